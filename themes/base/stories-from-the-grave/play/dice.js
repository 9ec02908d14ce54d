// Dice, and their exact odds.

import { sum } from "../../play/dice.js";

const FACES = [1, 2, 3, 4, 5, 6];
const KEPT = 2;
// Only this many dice at the kept end can matter: two to keep, one to reroll and one to drop.
const DECIDING = 4;

/** @param {number} rating @param {boolean} killerDie */
export const diceFor = (rating, killerDie) => KEPT + Math.abs(rating) + Number(killerDie);

/**
 * The positions of the two dice that count.
 * @param {number[]} dice
 * @param {number} rating
 * @param {boolean} killerDie
 */
export function kept(dice, rating, killerDie) {
  const rising = [...dice.keys()].sort((a, b) => dice[a] - dice[b]).slice(Number(killerDie));
  return rating < 0 ? rising.slice(0, KEPT) : rising.slice(-KEPT);
}

/** @param {number[]} dice @param {number} rating @param {boolean} killerDie */
export const keptTotal = (dice, rating, killerDie) => sum(kept(dice, rating, killerDie).map((index) => dice[index]));

/** @param {number[]} dice */
export const highest = (dice) => dice.indexOf(Math.max(...dice));

/** @param {Rulebook} rules @param {number} total @returns {Band} */
export function bandOf(rules, total) {
  if (total >= rules.success_from) return "success";
  return total >= rules.partial_from ? "partial" : "failure";
}

/**
 * Every way that the deciding dice can fall, with how many whole rolls give it.
 * @param {number} count dice whose faces are not yet settled
 * @param {number[]} faces that they may still show, starting from the kept end
 * @param {number[]} hand
 * @returns {Generator<[number[], bigint]>}
 */
function* hands(count, faces, hand = [], ways = 1n) {
  if (count === 0 || hand.length === DECIDING) {
    yield [hand, ways * BigInt(faces.length) ** BigInt(count)];
    return;
  }
  const [face, ...others] = faces;
  let choices = 1n;
  for (let showing = 0; showing <= count; showing++) {
    if (others.length > 0 || showing === count) {
      const longer = [...hand, ...Array(Math.min(showing, DECIDING - hand.length)).fill(face)];
      yield* hands(count - showing, others, longer, ways * choices);
    }
    choices = (choices * BigInt(count - showing)) / BigInt(showing + 1);
  }
}

/**
 * @param {Rulebook} rules
 * @param {{rating: number, modifier: number, rerollHighest: boolean, killerDie: boolean}} roll
 * @returns {Record<Band, Chance>}
 */
export function odds(rules, { rating, modifier, rerollHighest, killerDie }) {
  const tally = { failure: 0n, partial: 0n, success: 0n };
  for (const [hand, ways] of hands(diceFor(rating, killerDie), rating < 0 ? FACES : FACES.toReversed())) {
    for (const dice of rerollHighest ? FACES.map((face) => hand.with(highest(hand), face)) : [hand]) {
      tally[bandOf(rules, keptTotal(dice, rating, killerDie) + modifier)] += ways;
    }
  }
  const of = tally.failure + tally.partial + tally.success;
  return {
    failure: { ways: tally.failure, of },
    partial: { ways: tally.partial, of },
    success: { ways: tally.success, of },
  };
}

/** @param {Chance} a @param {Chance} b @returns {Chance} */
export const both = (a, b) => ({ ways: a.ways * b.ways, of: a.of * b.of });

/**
 * For two things that cannot both happen.
 * @param {Chance} a
 * @param {Chance} b
 * @returns {Chance}
 */
export const either = (a, b) => ({ ways: a.ways * b.of + b.ways * a.of, of: a.of * b.of });

/**
 * What is added to a roll on the Grave Failure table.
 * @param {Rulebook} rules
 * @param {Act} act
 * @param {number} tokens
 */
export const graveChange = (rules, act, tokens) =>
  (act === "three" ? rules.act_three_penalty : 0) - Math.floor(tokens / rules.tokens_per_grave_penalty);

/** @param {Rulebook} rules @param {number[]} dice @param {number} change */
export const isGameEnding = (rules, dice, change) => sum(dice) + change <= rules.game_ending_up_to;

/** @param {Rulebook} rules @param {number} change @returns {Chance} */
export function gameEndingChance(rules, change) {
  const rolls = FACES.flatMap((first) => FACES.map((second) => [first, second]));
  return { ways: BigInt(rolls.filter((dice) => isGameEnding(rules, dice, change)).length), of: BigInt(rolls.length) };
}
