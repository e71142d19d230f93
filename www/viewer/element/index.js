// dist/escape-bfs.js starts here. All the elements on a page share one engine.

import { startEngine, VIEWER_PHRASES } from "../index.js";
import { EscapeBfsElement } from "./element.jsx";

const NAME = "escape-bfs";

startEngine().then((obstacle) => {
  if (obstacle) {
    // The element stays undefined, so readers see its text.
    console.error(`<${NAME}>: ${VIEWER_PHRASES.en[`noEngine.${obstacle}`]}`);
  } else if (!customElements.get(NAME)) {
    customElements.define(NAME, EscapeBfsElement);
  }
});
