import { pageTranslator } from "../../../common/language.js";
import en from "./en.js";
import ko from "./ko.js";

export const t = pageTranslator({ en, ko });
