// How alike two wordings are.

const RELATED = 0.5;
const NEARLY_THE_SAME = 0.75;

/** Each of a game's Undo steps asks about the same pairs. @type {Map<string, Map<string, number>>} */
const measured = new Map();

/** @param {string} text */
function letterPairs(text) {
  const letters = [...text.toLowerCase()];
  return new Set(letters.slice(1).map((letter, index) => letters[index] + letter));
}

/**
 * From 0 to 1.
 * @param {string} a
 * @param {string} b
 */
export function likeness(a, b) {
  const known = measured.get(a)?.get(b);
  if (known !== undefined) return known;
  const [ours, theirs] = [letterPairs(a), letterPairs(b)];
  const score = (2 * [...ours].filter((pair) => theirs.has(pair)).length) / (ours.size + theirs.size || 1);
  measured.set(a, (measured.get(a) ?? new Map()).set(b, score));
  return score;
}

/**
 * Whether one of the names that have gone is beyond doubt one of those that have come: the two are nearly the same,
 * and neither is like any other.
 * @param {string} from @param {string} to @param {string[]} gone @param {string[]} come
 */
export const isPlainRenaming = (from, to, gone, come) =>
  likeness(from, to) >= NEARLY_THE_SAME &&
  gone.filter((name) => likeness(name, to) >= RELATED).length === 1 &&
  come.filter((name) => likeness(from, name) >= RELATED).length === 1;
