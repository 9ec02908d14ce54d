// Numbers and names as a page prints them.

/** @import { Chance } from "./types.js" */

/**
 * `2`, `−1`, `1½`.
 * @param {number} amount
 */
export function figure(amount) {
  const whole = Math.trunc(Math.abs(amount));
  return (amount < 0 ? "−" : "") + (Number.isInteger(amount) ? whole : `${whole || ""}½`);
}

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
  if (rounded === 0n && ways > 0n) return "<1%";
  return rounded === 100n && ways < of ? ">99%" : `${rounded}%`;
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

const TITLES = /^((the|mr|mrs|ms|miss|dr|sir|dame|lord|lady|old|widow|sister|brother|father|captain|sergeant)\.? +)+/i;

/**
 * The first word of each, after any title, if that is enough to tell them apart.
 * @param {string[]} names
 */
export function shortNames(names) {
  const firsts = names.map((name) => name.replace(TITLES, "").split(" ")[0]);
  return new Set(firsts).size === names.length ? firsts : names;
}

/** @param {string[]} words @param {string} last */
export const listed = (words, last = "and") =>
  words.length > 1 ? `${words.slice(0, -1).join(", ")} ${last} ${words.at(-1)}` : words.join("");

/** @param {(string | false | null | undefined)[]} parts */
export const sentences = (...parts) => parts.filter(Boolean).join(" ");
