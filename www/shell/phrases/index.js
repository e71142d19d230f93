import { pageTranslator } from "../../common/language.js";
import { SHARE_PHRASES } from "../../share/phrases/index.js";
import { VIEWER_PHRASES } from "../../viewer/index.js";
import en from "./en.js";
import ko from "./ko.js";

// The shell also says why a link was not opened.
export const t = pageTranslator({ en, ko }, SHARE_PHRASES, VIEWER_PHRASES);
