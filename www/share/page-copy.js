// The page as one file to hand out, which opens on a given lesson. It is made from the document, since a page
// that is opened from disk cannot read its own file.

const START = "escape-bfs-start";

/** The text that this copy of the page opens on, if it has one. */
export function startingText() {
  return document.querySelector(`meta[name="${START}"]`)?.getAttribute("content");
}

/** @param {string} text it is opened as if it were pasted */
export function pageStartingWith(text) {
  const page = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));
  page.removeAttribute("class");
  page.removeAttribute("style");
  page.querySelector("#page")?.replaceChildren();
  for (const added of page.querySelectorAll(`body > :not(noscript, #page), meta[name="${START}"]`)) {
    added.remove();
  }
  page
    .querySelector("head")
    ?.append(Object.assign(document.createElement("meta"), { name: START, content: text }));
  // The licence notices stand in a comment at the very end.
  const notices = [...document.childNodes].filter((node) => node instanceof Comment);
  return ["<!doctype html>", page.outerHTML, ...notices.map(({ data }) => `<!--${data}-->`)].join("\n");
}
