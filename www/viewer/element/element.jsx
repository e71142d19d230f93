// <escape-bfs>: a viewer in a shadow root. docs/api.md has its attributes, properties and events.

import { computed, effect, signal } from "@preact/signals";
import { render } from "preact";
import controlsSheet from "../../common/controls.css?inline";
import { applyTheme } from "../../common/theme.js";
import { asRefusal, createViewer, mistakesOf, readCases } from "../index.js";
import viewerSheet from "../viewer.css?inline";
import { textIn } from "./content.js";
import elementSheet from "./element.css?inline";
import { Figure, Refused } from "./Figure.jsx";
import { watchHost } from "./host.js";

/** @import { Case, Refusal, Viewer } from "../index.js" */

/** The page's own root size. A `rem` would be the host's, and let its styles in. */
const PIXELS_PER_REM = 15;
const MOST_UNDONE = 50;

function makeStyleSheet() {
  const rules = controlsSheet + viewerSheet + elementSheet;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(rules.replace(/([\d.]+)rem\b/g, (_, size) => `${size * PIXELS_PER_REM}px`));
  return sheet;
}

/** @type {(text: string, mistake: string | undefined) => { map?: Case, refusal?: Refusal }} */
function read(text, mistake) {
  try {
    const [map, second] = readCases(text);
    if (second) {
      return { refusal: { kind: "figure-maps" } };
    }
    const known = mistakesOf(map.problem);
    if (mistake && !known.includes(mistake)) {
      return { refusal: { kind: "mistake", details: { mistake, known: known.join(", ") } } };
    }
    return { map };
  } catch (error) {
    return { refusal: asRefusal(error) };
  }
}

export class EscapeBfsElement extends HTMLElement {
  static observedAttributes = ["map", "step", "mistake", "editable", "autoplay"];
  static #styleSheet = makeStyleSheet();

  #text = signal("");
  #mistake = signal(/** @type {string | undefined} */ (undefined));
  #isEditable = signal(false);
  #reading = computed(() => read(this.#text.value, this.#mistake.value));
  /** The map before each of the user's edits. */
  #earlier = signal(/** @type {string[]} */ ([]));
  /** The step, and whether to play, for as long as there is no viewer to hold them. */
  #step = 0;
  #isAskedToPlay = false;
  /** @type {number | undefined} The step that listeners last heard of. */
  #announced;
  #stopAnnouncing = () => {};
  /** @type {Viewer | undefined} */
  #viewer;
  /** @type {(() => void)[]} */
  #stops = [];
  /** The element's text as it was last read. A map that is set or drawn later stands until that changes. */
  #content = "";
  #probe = document.createElement("span");
  #frame = document.createElement("div");

  constructor() {
    super();
    const shadow = this.attachShadow({ mode: "open" });
    shadow.adoptedStyleSheets = [EscapeBfsElement.#styleSheet];
    this.#probe.className = "probe";
    this.#frame.className = "frame";
    shadow.append(this.#probe, this.#frame);
  }

  get map() {
    this.#followContent();
    return this.#reading.value.map?.text ?? this.#text.value;
  }

  set map(text) {
    this.#content = textIn(this);
    this.#showText(String(text));
  }

  get step() {
    return this.#viewer?.playhead.step.value ?? this.#step;
  }

  set step(step) {
    this.#step = Math.max(0, Math.floor(Number(step))) || 0;
    this.#isAskedToPlay = false;
    this.#viewer?.playhead.seekStep(this.#step);
  }

  get playing() {
    return this.#viewer?.playhead.isPlaying.value ?? false;
  }

  play() {
    this.#isAskedToPlay = !this.#viewer;
    if (!this.playing) {
      this.#viewer?.player.play();
    }
  }

  pause() {
    this.#isAskedToPlay = false;
    this.#viewer?.playhead.pause();
  }

  get answer() {
    this.#followContent();
    return this.#reading.value.map?.answer ?? null;
  }

  /** @type {(name: string, old: string | null, value: string | null) => void} */
  attributeChangedCallback(name, _, value) {
    this.#mistake.value = this.getAttribute("mistake") || undefined;
    this.#isEditable.value = this.hasAttribute("editable");
    if (name === "map") {
      this.map = value ?? textIn(this);
    }
    if (name === "step") {
      this.step = Number(value);
    }
    if (name === "autoplay") {
      this.#playIfAsked();
    }
  }

  connectedCallback() {
    this.#followContent();
    this.#adoptEarlyProperties();
    // The parser may not have come to the element's text yet, and a script may change it.
    const content = new MutationObserver(() => this.#followContent());
    content.observe(this, { childList: true, characterData: true, subtree: true });
    const host = watchHost(this, this.#probe);
    const stopTheming = effect(() => {
      applyTheme(this.#frame, host.colours.value);
      this.#frame.lang = host.language.value;
    });
    const refusal = computed(() => this.#reading.value.refusal);
    const stopShowing = refusal.subscribe((found) => this.#show(host, found));
    this.#stops = [() => content.disconnect(), host.stop, stopTheming, stopShowing];
  }

  disconnectedCallback() {
    for (const stop of this.#stops) {
      stop();
    }
    this.#dropViewer();
  }

  /** A script may have set these before the element was defined, and they would hide its own. */
  #adoptEarlyProperties() {
    for (const name of /** @type {const} */ (["map", "step"])) {
      if (Object.hasOwn(this, name)) {
        const value = this[name];
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
    }
  }

  #followContent() {
    const content = textIn(this);
    if (content !== this.#content && !this.hasAttribute("map")) {
      this.#content = content;
      this.#showText(content);
    }
  }

  /**
   * A map that replaces another opens at the step that the attribute names. The first keeps any step that was set for it.
   * @param {string} text
   */
  #showText(text) {
    const isReplacing = this.#text.value.trim() !== "";
    this.#earlier.value = [];
    this.#text.value = text;
    if (isReplacing) {
      this.step = Number(this.getAttribute("step"));
    }
    this.#playIfAsked();
  }

  /** @param {string} text */
  #showEdited(text) {
    this.#text.value = text;
    queueMicrotask(() => this.dispatchEvent(new Event("change", { bubbles: true })));
  }

  #undo() {
    const text = this.#earlier.value.at(-1);
    if (text !== undefined) {
      this.#earlier.value = this.#earlier.value.slice(0, -1);
      this.#showEdited(text);
    }
  }

  /**
   * Returns the way to stop.
   * @param {Viewer} viewer
   */
  #announceSteps({ playhead }) {
    let request = 0;
    const announce = () => {
      request = 0;
      if (playhead.step.value !== this.#announced) {
        this.#announced = playhead.step.value;
        this.dispatchEvent(new Event("stepchange", { bubbles: true }));
      }
    };
    this.#announced ??= playhead.step.value;
    const stop = playhead.step.subscribe(() => {
      request ||= requestAnimationFrame(announce);
    });
    return () => {
      stop();
      cancelAnimationFrame(request);
    };
  }

  #playIfAsked() {
    if (this.#viewer && (this.#isAskedToPlay || this.hasAttribute("autoplay"))) {
      this.play();
    }
  }

  #dropViewer() {
    this.#step = this.step;
    this.#stopAnnouncing();
    render(null, this.#frame);
    this.#viewer?.rest();
    this.#viewer = undefined;
  }

  /** @type {(host: import("./host.js").Host, refusal: Refusal | undefined) => void} */
  #show(host, refusal) {
    this.#dropViewer();
    if (refusal) {
      render(<Refused language={host.language} text={this.#text.value} refusal={refusal} />, this.#frame);
      return;
    }
    this.#viewer = this.#makeViewer(host);
    this.#viewer.playhead.seekStep(this.#step);
    this.#stopAnnouncing = this.#announceSteps(this.#viewer);
    render(<Figure viewer={this.#viewer} earlier={this.#earlier} undo={() => this.#undo()} />, this.#frame);
    this.#playIfAsked();
  }

  /** @param {import("./host.js").Host} host */
  #makeViewer({ language, colours, isOnScreen }) {
    // A viewer is dropped when its text is refused, and until then keeps the last that was good.
    let good = { map: "", mistake: this.#mistake.value };
    const shown = computed(() => {
      const { map } = this.#reading.value;
      good = map ? { map: map.text, mistake: this.#mistake.value } : good;
      return good;
    });
    return createViewer({
      map: computed(() => shown.value.map),
      mistake: computed(() => shown.value.mistake),
      display: computed(() => ({ isEditable: this.#isEditable.value, isFigure: true })),
      language,
      colours,
      isOnScreen,
      onEdit: (text) => {
        this.#earlier.value = [...this.#earlier.value, this.#text.value].slice(-MOST_UNDONE);
        this.#showEdited(text);
      },
    });
  }
}
