import { pageTranslator } from "../../../common/language.js";
import { VIEWER_PHRASES } from "../../../viewer/index.js";
import tableEn from "../table/phrases/en.js";
import tableKo from "../table/phrases/ko.js";
import en from "./en.js";
import ko from "./ko.js";

export const t = pageTranslator({ en, ko }, { en: tableEn, ko: tableKo }, VIEWER_PHRASES);
