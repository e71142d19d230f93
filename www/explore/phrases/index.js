import { pageTranslator } from "../../common/language.js";
import { VIEWER_PHRASES } from "../../viewer/index.js";
import en from "./en.js";
import ko from "./ko.js";

export const t = pageTranslator({ en, ko }, VIEWER_PHRASES);
