// The rules that only the play page knows: tokens, contests and the frames' bookkeeping.

import assert from "node:assert/strict";
import { test } from "node:test";

import { assignRating, chooseOption, optionOf } from "../../../themes/base/stories-from-the-grave/play/characters.js";
import * as course from "../../../themes/base/stories-from-the-grave/play/game.js";
import * as plan from "../../../themes/base/stories-from-the-grave/play/plan.js";
import * as result from "../../../themes/base/stories-from-the-grave/play/result.js";
import { sheet, storyOf } from "./stories.js";
import { books, nextAct, planned, rolled, tableAt } from "./tables.js";

test("the pool starts from the players, or from whole Skulls", () => {
  const table = tableAt("revenge", "one");
  assert.equal(table.game.pool, 5);
  assert.deepEqual(
    [0, 2.5].map((lastSkulls) => course.startingPool({ ...table, game: { ...table.game, lastSkulls } })),
    [0, 2],
  );
});

test("no choice of ratings is illegal", () => {
  const { rules } = storyOf("revenge");
  for (const option of Object.keys(rules.trait_options)) {
    const pc = course.newPc(sheet("Di"));
    chooseOption(rules, pc, option);
    for (const trait of rules.traits) {
      for (const rating of rules.trait_options[option]) {
        assignRating(rules, pc, trait, rating);
        assert.deepEqual([pc.traits[trait], optionOf(rules, pc.traits)], [rating, option]);
      }
    }
  }
});

test("boosts and a Flaw change the total, and a Flaw comes once an Act", () => {
  const table = tableAt("revenge", "one");
  const side = { trait: "Tongue", boosts: 1, exploits: ["Casting", "Brains1"], flaw: true };
  assert.equal(result.totalOf(rolled(table, { side }, [2, 3, 6]).sides[0]), 5 + 1 + 2 + 3 - 2);
  assert.deepEqual(books(table), [3, 3, 0, 0]);
  const flawed = (trait) => planned(table, { side: { trait, flaw: true } }).sides[0].flaw;
  assert.equal(flawed("Tongue"), false);
  nextAct(table);
  assert.deepEqual([flawed("Tongue"), flawed("Flesh")], [true, false]);
});

test("a plan cannot overdraw the pool, or take more than three penalties", () => {
  const table = tableAt("revenge", "one");
  const [side] = rolled(table, { side: { boosts: 9, penalties: 9 } }, [1, 1, 6, 6, 6]).sides;
  assert.deepEqual([side.rating, side.modifier, books(table)], [-3, 5, [0, 2, 0, 0]]);
});

test("made-up opposition", () => {
  const table = tableAt("revenge", "one");
  const rating = (choices) => plan.work(table, planned(table, choices), table.game.roll.sides[0]).rating;
  assert.equal(rating({ against: ["Guard"], count: 9 }), -4);
  assert.equal(rating({ against: ["Ghoul"], side: { trait: "Guts" } }), -1);
  assert.equal(rating({ against: ["Ghoul"], using: "Bite", side: { benefits: 2, obstacles: 1 } }), -3);
});

test("forced rerolls cost three each and come once; an after-boost costs two", () => {
  const table = tableAt("revenge", "one");
  table.game.pcs[0].tokens = 10;
  const [side] = rolled(table, {}, [6, 5]).sides;
  side.marked = [1, 0];
  result.forceReroll(table, side);
  result.reroll(side, [1, 2]);
  result.afterBoost(table, side);
  assert.deepEqual([result.totalOf(side), books(table), result.mostRerolls(table, side)], [4, [3, 6, 0, 0], 0]);
});

test("PC against PC, and its penalty", () => {
  const dice = [
    [1, 1],
    [4, 4],
    [6, 6],
  ];
  const cell = (a, b) => {
    const table = tableAt("revenge", "one");
    const roll = rolled(table, { rival: table.game.pcs[1] }, a, b);
    const { title } = result.verdict(table.story, roll);
    result.finish(table, roll);
    const next = planned(table, { rival: table.game.pcs[1] });
    return `${title.replace(/ Lovell| Okri/, "")} ${next.sides.map((side) => plan.work(table, next, side).rating)}`;
  };
  assert.deepEqual(
    dice.map((b) => dice.map((a) => cell(a, b))),
    [
      ["Both fail 0,0", "Ada partly wins 0,-1", "Ada wins 0,0"],
      ["Ben partly wins -1,0", "A draw -1,-1", "Ada wins 0,0"],
      ["Ben wins 0,0", "Ben wins 0,0", "A draw 0,0"],
    ],
  );
});

test("who faces the Grave Failure table", () => {
  const facing = (act, atRisk, dice, choice = null) => {
    const table = tableAt("revenge", act);
    const roll = rolled(table, { grave: true, atRisk, against: ["Guard"], side: { benefits: 1 } }, dice);
    roll.choice = choice;
    return result.victims(table, roll).map(({ name }) => name);
  };
  assert.deepEqual(facing("one", "both", [1, 1]), []);
  assert.deepEqual(facing("two", "both", [1, 1]), ["Ada Lovell"]);
  assert.deepEqual(facing("two", "opponent", [1, 1]), []);
  assert.deepEqual(facing("two", "pc", [6, 6]), []);
  assert.deepEqual(facing("two", "both", [4, 4], "controlled_failure"), []);
  assert.deepEqual(facing("two", "both", [4, 4], "conditional_success"), ["Guard"]);
});

test("the last PC is spared in Act Two only", () => {
  const spared = (act) => {
    const table = tableAt("revenge", act);
    table.game.pcs[1].out = table.game.pcs[2].out = true;
    return result.victims(table, rolled(table, { grave: true }, [1, 1]))[0].fixed?.ending;
  };
  assert.deepEqual([spared("two"), spared("three")], [false, undefined]);
});

test("by a house rule, only a Mundane SC needs no roll", () => {
  const table = tableAt("revenge", "two", { mundane_always_game_ending: true });
  const ending = (name) =>
    result.victims(table, rolled(table, { grave: true, atRisk: "opponent", against: [name] }, [6, 6, 6]))[0].fixed
      ?.ending;
  assert.deepEqual([ending("Guard"), ending("Ghoul")], [true, undefined]);
});

test("Dire Climax rerolls the highest of all the dice", () => {
  const table = tableAt("consequences", "three");
  const roll = rolled(table, { grave: true, side: { trait: "Tongue" } }, [5, 6, 5]);
  assert.equal(result.verdict(table.story, roll), null);
  result.reroll(roll.sides[0], [1]);
  assert.equal(result.verdict(table.story, roll).title, "Failure");
});

test("Good Karma eases one purge, for the deserving", () => {
  const left = (act, deserving) => {
    const table = tableAt("hapless", act);
    course.purge(table, Object.assign(table.game.pcs[0], { tokens: 3, deserving }), [3, 4, 5]);
    return books(table).slice(0, 2);
  };
  assert.deepEqual(
    [left("one", true), left("two", false), left("two", true)],
    [
      [5, 2],
      [5, 2],
      [5, 1],
    ],
  );
});

test("Deeper and Deadlier pays each living PC once for a clue", () => {
  const table = tableAt("mystery", "two");
  table.game.pcs[2].out = true;
  for (const understood of [true, false, true]) course.understand(table, table.game.clues[0], understood);
  assert.deepEqual(books(table), [5, 1, 1, 0]);
});

test("in One of Us's Act Two, a Killer Die clears an innocent and lets them die", () => {
  const table = tableAt("one-of-us", "two");
  const [ada, ben] = table.game.pcs;
  table.game.killer = ben.name;
  assert.equal(result.victims(table, rolled(table, { grave: true }, [1, 1]))[0].fixed.ending, false);
  assert.equal(
    result.victims(table, rolled(table, { grave: true, side: { killerDie: true } }, [1, 1, 1]))[0].fixed,
    null,
  );
  assert.deepEqual(
    [ada, ben].map((pc) => plan.mayTakeKillerDie(table, pc)),
    [false, true],
  );
  assert.equal(table.game.countdown, null);
});

test("Skulls are added up before they are clamped", () => {
  const table = tableAt("revenge", "three");
  const score = (screams, ending) => {
    table.game.skulls[0].ticks = Array(screams).fill(0);
    table.game.skulls[1].ticks = ending;
    return course.skullScore(table).skulls;
  };
  assert.deepEqual([score(1, [0]), score(3, [1]), score(11, [0]), score(20, [])], [0, 2.5, 4.5, 5]);
});
