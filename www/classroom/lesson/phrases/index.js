import { pageTranslator } from "../../../common/language.js";
import { VIEWER_PHRASES } from "../../../viewer/index.js";
import turnEn from "../turn/phrases/en.js";
import turnKo from "../turn/phrases/ko.js";
import en from "./en.js";
import ko from "./ko.js";

const LESSON_PHRASES = { en: { ...en, ...turnEn }, ko: { ...ko, ...turnKo } };
export const t = pageTranslator(LESSON_PHRASES, VIEWER_PHRASES);
