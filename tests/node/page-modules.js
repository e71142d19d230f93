// Lets Node import the page's modules, which are written for Vite and a browser.

import { register } from "node:module";

register("./page-loader.js", import.meta.url);
globalThis.matchMedia = () => Object.assign(new EventTarget(), { matches: false });
globalThis.devicePixelRatio = 1;

export const fromPage = (path) => import(`../../www/${path}`);
