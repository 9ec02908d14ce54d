// What a handful of dice means, and its exact odds.

import { combinations, within } from "../../play/dice.js";

/** @typedef {Pick<import("./types.js").Terms, "need" | "blessed" | "cursed" | "directors_dice">} Throw */

const DIRECTORS_DICE = 2;
const HARMS_FROM = 5;

/** A pool never has fewer than one die, or more than five. @param {number} dice */
export const held = (dice) => within(dice, 1, 5);

/** @param {number} pool @param {Throw} how */
export const diceFor = (pool, how) => pool + (how.directors_dice ? DIRECTORS_DICE : 0);

/** Blessed and Cursed together cancel. @param {Throw} how */
export const succeedsFrom = (how) => 5 - Number(how.blessed) + Number(how.cursed);

/** `trauma` is what it deals if it is harmful and succeeds. @param {number[]} dice @param {Throw} how */
export function read(dice, how) {
  const spoilt = how.directors_dice && dice.includes(1);
  return {
    spoilt,
    success: !spoilt && dice.filter((face) => face >= succeedsFrom(how)).length >= how.need,
    twist: how.directors_dice || new Set(dice).size < dice.length,
    trauma: dice.filter((face) => face >= HARMS_FROM).length,
  };
}

/** @param {number} pool @param {Throw} how */
export function odds(pool, how) {
  const count = diceFor(pool, how);
  const good = BigInt(7 - succeedsFrom(how));
  const harmless = (how.directors_dice ? 5n : 6n) - good;
  const of = 6n ** BigInt(count);
  let [successes, allDifferent] = [0n, 1n];
  for (let showing = how.need; showing <= count; showing++) {
    successes += combinations(count, showing) * good ** BigInt(showing) * harmless ** BigInt(count - showing);
  }
  for (let index = 0; index < count; index++) allDifferent *= BigInt(6 - index);
  return {
    success: { ways: successes, of },
    failure: { ways: of - successes, of },
    twist: { ways: how.directors_dice ? of : of - allDifferent, of },
  };
}
