// Dice, rolled here or typed in from the table.

/** @typedef {{count: number, sides: number, bonus: number}} Dice A fixed amount has a count of 0. */

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** @param {number} number @param {number} least @param {number} most */
export const within = (number, least, most) => Math.min(Math.max(number, least), most);

/** @param {number} count */
export const thrown = (count, sides = 6) => Array.from({ length: count }, () => 1 + Math.floor(Math.random() * sides));

/**
 * The faces in `2 5 6` or `256`; null unless there are just `count`. Dice of ten sides or more must be typed apart.
 * @param {string} typed
 * @param {number} count
 */
export function typedFaces(typed, count, sides = 6) {
  const words = typed.normalize("NFKC").split(/[\s,.+]+/);
  const faces = (sides < 10 ? [...words.join("")] : words.filter(Boolean)).map((word) =>
    word === "00" && sides === 100 ? sides : /^\d+$/.test(word) ? +word : 0,
  );
  return faces.length === count && faces.every((face) => face >= 1 && face <= sides) ? faces : null;
}

/** @param {{count: number, sides: number}} dice */
export const diceName = ({ count, sides }) => `${count === 1 && sides > 20 ? "" : count}d${sides}`;

/**
 * `2d3+1`, `d6` or `4`.
 * @param {string} written
 * @returns {Dice | null}
 */
export function readDice(written) {
  const text = written.normalize("NFKC").replace(/\s/g, "").replace(/[−–]/, "-");
  const dice = /^([1-9]\d?)?d([1-9]\d{0,2})([+-]\d{1,3})?$/i.exec(text);
  if (dice) return { count: Number(dice[1] ?? 1), sides: Number(dice[2]), bonus: Number(dice[3] ?? 0) };
  return /^\d{1,3}$/.test(text) ? { count: 0, sides: 0, bonus: Number(text) } : null;
}

/**
 * How many ways there are to take some of a number of things.
 * @param {number} count @param {number} taken
 */
export function combinations(count, taken) {
  let ways = 1n;
  for (let index = 0; index < taken; index++) ways = (ways * BigInt(Math.max(count - index, 0))) / BigInt(index + 1);
  return ways;
}
