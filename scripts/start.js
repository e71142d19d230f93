// Shows the built page. With a display it opens the file, since stored work belongs to that address.

import { join } from "node:path";
import { preview } from "vite";
import { hasDisplay, openPage } from "../cli/page.js";
import { giveUp, ROOT, say } from "./setup/shell.js";

async function serve() {
  const server = await preview({
    root: join(ROOT, "www"),
    // A cloud editor forwards the port under a host name of its own, and the page holds no secret.
    preview: { host: "127.0.0.1", port: 5427, allowedHosts: true },
  });
  say("There is no display here, so the page is served until you press Ctrl-C. Over SSH, forward its port.");
  console.log(server.resolvedUrls?.local[0]);
}

if (hasDisplay()) {
  await openPage().catch((error) => giveUp(error.message));
} else {
  await serve();
}
