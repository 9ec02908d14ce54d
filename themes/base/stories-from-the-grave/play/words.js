// Numbers and names as the page prints them.

export const ACT_NAMES = { one: "Act One", two: "Act Two", three: "Act Three" };
export const OUTCOME_NAMES = {
  success: "Success",
  conditional_success: "Conditional Success",
  controlled_failure: "Controlled Failure",
  failure: "Failure",
};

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

/**
 * The first word of each, after any title, if that is enough to tell them apart.
 * @param {string[]} names
 */
export function shortNames(names) {
  const firsts = names.map((name) => name.replace(/^(the|mr|mrs|ms|miss|dr)\.? +/i, "").split(" ")[0]);
  return new Set(firsts).size === names.length ? firsts : names;
}

/**
 * The totals that give each band.
 * @param {Rulebook} rules
 */
export const bandRanges = (rules) => ({
  failure: `${rules.partial_from - 1} or less`,
  partial: `${rules.partial_from}–${rules.success_from - 1}`,
  success: `${rules.success_from} or more`,
});
