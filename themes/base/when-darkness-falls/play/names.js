// The story and the game hold the English of all that is built in. This puts it in the page's language.

import { colon, fold } from "../../play/words.js";

/** @import { Cue, Language } from "./types.js" */

/** @type {Language} */
let language = { shown: {}, cues: {} };

/** @param {Language | undefined} given */
export function useLanguage(given) {
  language = given ?? language;
}

/** A writer's own words are left as they are. @param {string} words */
export const shown = (words) => (Object.hasOwn(language.shown, words) ? language.shown[words] : words);

/** What a writer may say for it in their own language, in lower case. @param {Cue} cue */
export const wordsFor = (cue) => (language.cues[cue] ?? []).map((words) => words.toLowerCase());

/** @param {string} words @param {Cue} cue */
export const says = (words, cue) => wordsFor(cue).some((each) => fold(words).includes(fold(each)));

/** @param {string} words @param {Cue} cue */
export const startsWith = (words, cue) => wordsFor(cue).some((each) => fold(words).startsWith(fold(each)));

/** `Label: words`. @param {string} label @param {string} words */
export const labelled = (label, words) => `${colon(label)} ${words}`;
