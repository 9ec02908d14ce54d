// BBCode. Every square bracket in a post is written here, so that no name or translation can become a tag.

import { withParts } from "../../play/messages.js";

/** @typedef {string | number | {code: string}} Part */

/** @param {unknown} text */
const harmless = (text) => String(text).replaceAll("[", "［").replaceAll("]", "］");

/** @param {string} text */
export const strong = (text) => ({ code: `[b]${harmless(text)}[/b]` });

/** @param {Part} part */
const coded = (part) => (typeof part === "object" ? part.code : harmless(part));

/** A template tag. @param {TemplateStringsArray} words @param {Part[]} values */
export const post = (words, ...values) => String.raw({ raw: words }, ...values.map(coded));

/** @param {string} sentence translated, with its values still to fill in @param {Record<string, Part>} values */
export const forPost = (sentence, values = {}) => withParts(sentence, values).map(coded).join("");

/** @param {string} sentence @param {Record<string, string | number>} values */
export const forLog = (sentence, values) => withParts(sentence, values).join("");

/**
 * One sentence for both the log and a post, where the `name` is bold.
 * @param {string} sentence @param {{name: string} & Record<string, string | number>} values
 */
export const news = (sentence, values) => ({
  text: forLog(sentence, values),
  post: forPost(sentence, { ...values, name: strong(values.name) }),
});
