// The script's arithmetic, against the compiler's.

import assert from "node:assert/strict";
import { test } from "node:test";

import { sum, typedFaces } from "../../../themes/base/play/dice.js";
import * as dice from "../../../themes/base/stories-from-the-grave/play/dice.js";
import { ratingTerms, rerolledBy } from "../../../themes/base/stories-from-the-grave/play/special-rules.js";
import { percent } from "../../../themes/base/play/words.js";
import { storyOf, vectors } from "./stories.js";

const { rules } = vectors;
const divisor = (a, b) => (b === 0n ? a : divisor(b, a % b));

function fraction({ ways, of }) {
  const common = divisor(ways, of);
  return of === common ? `${ways / common}` : `${ways / common}/${of / common}`;
}

test("the book's worked rolls", () => {
  for (const [rating, faces, modifier, total] of vectors.worked) {
    assert.equal(dice.diceFor(rating, false), faces.length);
    assert.equal(dice.keptTotal(faces, rating, false) + modifier, total);
  }
});

test("odds, exactly and as printed", () => {
  for (const [rating, modifier, rerollHighest, killerDie, expected] of vectors.odds) {
    const roll = { rating, modifier, rerollHighest, killerDie };
    const found = Object.values(dice.odds(rules, roll)).map((chance) => `${fraction(chance)} ${percent(chance)}`);
    assert.deepEqual(found, expected, JSON.stringify(roll));
  }
});

test("the Grave Failure table", () => {
  for (const [act, tokens, penalty, expected] of vectors.grave) {
    const house = { ...rules, act_three_penalty: penalty };
    assert.equal(fraction(dice.gameEndingChance(house, dice.graveChange(house, act, tokens))), expected);
  }
});

test("what each frame does to a roll", () => {
  for (const [frame, act, changes, rerolls] of vectors.effects) {
    const story = storyOf(frame);
    const change = (trait, tags) => sum(ratingTerms(story, act, trait, tags).map((term) => term.amount));
    assert.deepEqual(
      rules.traits.flatMap((trait) => [change(trait, []), change(trait, ["Desire"])]),
      changes,
    );
    assert.deepEqual(
      [false, true].map((grave) => rerolledBy(story, act, grave) !== undefined),
      rerolls,
    );
  }
});

test("typed dice", () => {
  assert.deepEqual(typedFaces(" 2, 5 6", 3), [2, 5, 6]);
  for (const typed of ["", "25", "2566", "257", "250", "2x6"]) assert.equal(typedFaces(typed, 3), null);
});
