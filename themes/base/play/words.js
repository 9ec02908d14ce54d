// Numbers and names as a page prints them.

import { _, figure, lang, pgettext } from "./messages.js";

export { figure };

/** @import { Chance } from "./types.js" */

/** @param {number} amount */
export const signed = (amount) => (amount < 0 ? "" : "+") + figure(amount);

/** @param {number} count @param {string} one */
export const counted = (count, one, many = `${one}s`) => `${figure(count)} ${count > 0 && count <= 1 ? one : many}`;

/**
 * Never 0% or 100% for something that is only nearly so.
 * @param {Chance} chance
 */
export function percent({ ways, of }) {
  const rounded = (ways * 200n + of) / (of * 2n);
  const nearly = rounded === 0n && ways > 0n ? "<1" : rounded === 100n && ways < of && ">99";
  return _("%(number)s%%", { number: nearly || String(rounded) });
}

/**
 * Names match whatever their case, spacing or punctuation.
 * @param {string} name
 */
export const fold = (name) =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\p{P}]/gu, "");

/** @type {Record<string, string>} */
const TITLES_IN = {
  en: "the|mr|mrs|ms|miss|dr|sir|dame|lord|lady|old|widow|sister|brother|father|captain|sergeant",
  fr: "le|la|m|mme|mlle|monsieur|madame|mademoiselle|docteur|maître|vieux|vieille|veuve|sœur|frère|père|mère|capitaine|sergent",
  de: "der|die|herr|frau|fräulein|doktor|alte|witwe|schwester|bruder|pater|kapitän|hauptmann",
  es: "el|la|don|doña|sr|sra|srta|señor|señora|doctor|doctora|viejo|vieja|viuda|sor|fray|padre|capitán|sargento",
};
const TITLES = new RegExp(
  `^((${TITLES_IN.en}|${TITLES_IN[lang.slice(0, 2).toLowerCase()] ?? TITLES_IN.en})\\.?\\s+)+`,
  "i",
);

/**
 * The first word of each, after any title, if that is enough to tell them apart.
 * @param {string[]} names
 */
export function shortNames(names) {
  const firsts = names.map((name) => name.replace(TITLES, "").split(" ")[0]);
  return new Set(firsts).size === names.length ? firsts : names;
}

/** @param {string[]} words @param {"and" | "or"} conjunction */
export function listed(words, conjunction = "and") {
  if (words.length < 2) return words.join("");
  const last = words[words.length - 1];
  const values = { others: words.slice(0, -1).join(", "), last };
  const list =
    conjunction === "or"
      ? pgettext("list", "%(others)s or %(last)s", values)
      : pgettext("list", "%(others)s and %(last)s", values);
  if (!/^es\b/i.test(lang)) return list;
  // Spanish says “Ana e Inés” and “siete u ocho”.
  const start = list.slice(0, -last.length);
  if (/^h?[ií](?![aeo])/i.test(last)) return start.replace(/ y $/, " e ") + list.slice(-last.length);
  return /^h?[oó]/i.test(last) ? start.replace(/ o $/, " u ") + list.slice(-last.length) : list;
}

/** French has a space before it. @param {string} label */
export const colon = (label) => _("%(label)s:", { label });

/** @param {string} words */
export const quoted = (words) => _("“%(words)s”", { words });

/** @param {(string | false | null | undefined)[]} parts */
export const sentences = (...parts) => parts.filter(Boolean).join(" ");
