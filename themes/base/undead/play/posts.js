// BBCode. Every square bracket in a post is written here, so that no name can become a tag.

/** @param {unknown} text */
const harmless = (text) => String(text).replaceAll("[", "［").replaceAll("]", "］");

/** @param {string} text */
export const strong = (text) => ({ code: `[b]${harmless(text)}[/b]` });

/**
 * A template tag.
 * @param {TemplateStringsArray} words @param {(string | number | {code: string})[]} values
 */
export const post = (words, ...values) =>
  String.raw({ raw: words }, ...values.map((value) => (typeof value === "object" ? value.code : harmless(value))));
