import { pageTranslator } from "../../common/language.js";
import { VIEWER_PHRASES } from "../../viewer/index.js";
import en from "./en.js";
import ko from "./ko.js";

export const SHARE_PHRASES = { en, ko };
export const t = pageTranslator(SHARE_PHRASES, VIEWER_PHRASES);
