// Words in the page's language. The build puts in the page those that its scripts hold as whole strings.

/** @typedef {Record<string, string | number>} Values */
/** @typedef {{ lang: string, plurals: string[], messages: Record<string, string | [number, ...string[]]> }} Catalogue */

const VALUE = /%(?:\((\w+)\)s|%)/g;

/** @type {Catalogue} */
const catalogue = JSON.parse(
  globalThis.document?.getElementById("messages")?.textContent ?? '{"lang": "en", "plurals": [], "messages": {}}',
);

export const { lang } = catalogue;

/** @param {string} key @param {number} number */
function found(key, number = 1) {
  const entry = Object.hasOwn(catalogue.messages, key) ? catalogue.messages[key] : undefined;
  if (!Array.isArray(entry)) return entry;
  const [rule, ...forms] = entry;
  return forms[Number(catalogue.plurals[rule][number < 200 ? number : 100 + (number % 100)])];
}

/** With no values, it is left for `withParts`. @param {string} pattern @param {Values} [values] */
const filled = (pattern, values) =>
  pattern.replace(VALUE, (whole, name) => (name ? String(values?.[name] ?? whole) : "%"));

/** @param {string} text @param {Values} [values] */
export const _ = (text, values) => filled(found(text) ?? text, values);

/** The context tells apart two messages that are the same in English. @param {string} context @param {string} text @param {Values} [values] */
export const pgettext = (context, text, values) => filled(found(`${context}\x04${text}`) ?? text, values);

/**
 * The number is the value `num`. Half a die is one, and one and a half are several.
 * @param {string} one @param {string} many @param {number} number @param {Values} [values]
 */
export function ngettext(one, many, number, values) {
  const whole = Math.ceil(Math.abs(number));
  return filled(found(one, whole) ?? (whole === 1 ? one : many), { num: figure(number), ...values });
}

/** Marks a label that is kept in English, in a saved game for instance. `translated` shows it. @template {string} T @param {T} text */
export const N_ = (text) => text;

/** For a label in a variable. @param {string} label */
export const translated = (label) => found(label) ?? label;

/**
 * A sentence as an element's children, for when some of its values are elements.
 * @template T
 * @param {string} sentence translated, with those values still to fill in
 * @param {Record<string, T>} parts
 */
export const withParts = (sentence, parts) =>
  sentence.split(/%\((\w+)\)s/).map((piece, index) => (index % 2 ? (parts[piece] ?? `%(${piece})s`) : piece));

/**
 * `2`, `−1`, `1½`.
 * @param {number} amount
 */
export function figure(amount) {
  const whole = Math.trunc(Math.abs(amount));
  return (amount < 0 ? "−" : "") + (Number.isInteger(amount) ? whole : `${whole || ""}½`);
}
