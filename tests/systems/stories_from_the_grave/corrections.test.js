// A game whose story is corrected under it.

import assert from "node:assert/strict";
import { test } from "node:test";

import { answer, fit, questions } from "../../../themes/base/play/corrections.js";
import * as course from "../../../themes/base/stories-from-the-grave/play/game.js";
import * as plan from "../../../themes/base/stories-from-the-grave/play/plan.js";
import * as result from "../../../themes/base/stories-from-the-grave/play/result.js";
import { RULES } from "../../../themes/base/stories-from-the-grave/play/rules.js";
import { intention, sheet, storyOf } from "./stories.js";
import { books, nextAct, planned, rolled } from "./tables.js";

const SHOVE = intention("Shove past the guard", { against: ["Guard"] });
const STORY = { ...storyOf("consequences"), intentions: [SHOVE] };
const [SCREAM, ENDING] = STORY.skulls;
const cast = (...names) => ({ pcs: names.map(sheet) });

/** In Act Three, with something played in every list, and Ada's two boosts in hand. */
function played(dice = [1, 1]) {
  const table = { rules: RULES, story: STORY, game: course.newGame(STORY) };
  course.begin(table);
  nextAct(table);
  nextAct(table);
  const { game } = table;
  game.killer = "Ada Lovell";
  game.clues[0].found = true;
  game.skulls[0].ticks = [0, 0];
  game.skulls[1].ticks = [1];
  plan.takeUp(table, SHOVE);
  game.roll.sides[0].boosts = 2;
  if (dice) result.cast(table, game.roll, [dice]);
  return table;
}

function corrected({ game }, edits) {
  const table = { rules: RULES, story: { ...STORY, ...edits }, game: JSON.parse(JSON.stringify(game)) };
  return { ...table, changes: fit(table) };
}

const asked = (table) => questions(table).map(({ entry, candidates }) => [entry.name, ...candidates]);

function answerAll(table, pick) {
  while (questions(table).length > 0) answer(table, questions(table)[0], pick(questions(table)[0]));
  return table;
}

const REWRITTEN = {
  ...cast("Zoe Quist", "Ben Okri", "Cy Marsh"),
  clues: [{ name: "A Locket" }],
  skulls: [
    { ...SCREAM, name: "for each whimper" },
    { ...ENDING, name: "if it is tidy" },
  ],
  intentions: [intention("Get through", { against: ["Guard"] })],
};

test("the same story changes nothing, and says nothing", () => {
  const table = played();
  const { game, changes } = corrected(table, {});
  assert.deepEqual([game, changes], [table.game, []]);
});

test("a plain renaming is followed, and told", () => {
  const table = corrected(played(), {
    ...cast("Di Vane", "Cy Marsh", "Ben Okri", "Ada Lovel"),
    clues: [{ name: "The Keys" }],
    scs: [{ ...STORY.scs[0], name: "Sentry" }],
    intentions: [intention("Shove past the guards", { against: ["Sentry"] })],
  });
  const { killer, roll, clues, pcs } = table.game;
  assert.deepEqual(
    [killer, roll.sides[0].pc, roll.goal, clues[0].found],
    ["Ada Lovel", "Ada Lovel", "Shove past the guards", true],
  );
  assert.deepEqual([books(table), pcs[0].playing, asked(table)], [[3, 0, 0, 0, 2], false, []]);
  assert.deepEqual(table.changes, [
    "The PC “Ada Lovell” is now “Ada Lovel”.",
    "The Intention “Shove past the guard” is now “Shove past the guards”.",
    "The clue “The Key” is now “The Keys”.",
    "The roll in hand is now against Sentry.",
  ]);
});

test("a renaming that could be either of two is asked about", () => {
  const table = corrected(played(), { clues: [{ name: "The Key, A" }, { name: "The Key, B" }] });
  assert.deepEqual(asked(table), [["The Key", "The Key, A", "The Key, B"]]);
});

test("a Skull Modifier with other words or another amount inherits no tick unasked", () => {
  for (const edit of [{ name: "for each non-scream" }, { amounts: [-0.5] }]) {
    const table = corrected(played(), { skulls: [{ ...SCREAM, ...edit }, ENDING] });
    assert.deepEqual([table.game.skulls[0].ticks, asked(corrected(table, table.story)).length], [[], 1]);
  }
});

test("a tick keeps its worth when the modifier's other amount goes", () => {
  const table = corrected(played(), {
    skulls: [
      { ...ENDING, amounts: [1] },
      { ...SCREAM, name: "For each scream!" },
    ],
  });
  assert.deepEqual([course.skullScore(table).total, asked(table)], [2, []]);
});

test("each answer carries the play over", () => {
  const skulls = { [SCREAM.name]: "for each whimper", [ENDING.name]: "if it is tidy" };
  const table = answerAll(
    corrected(played(), REWRITTEN),
    ({ entry, candidates }) => skulls[entry.name] ?? candidates[0],
  );
  const { killer, roll, clues, unmatched } = table.game;
  assert.deepEqual(
    [killer, roll.sides[0].pc, roll.goal, clues[0].found],
    ["Zoe Quist", "Zoe Quist", "Get through", true],
  );
  assert.deepEqual([books(table), course.skullScore(table).total, unmatched], [[3, 2, 0, 0], 2, []]);
});

test("taking a correction back brings everything back, whatever was answered", () => {
  const table = played();
  const emptied = { ...cast("Ben Okri"), clues: [], skulls: [], intentions: [], scs: [] };
  for (const edits of [REWRITTEN, emptied]) {
    for (const pick of [null, () => null]) {
      const changed = corrected(corrected(table, edits), edits);
      assert.deepEqual(corrected(pick ? answerAll(changed, pick) : changed, {}).game, table.game);
    }
  }
});

test("what is set aside is told once, and asked about when something new comes", () => {
  const gone = corrected(played(), { clues: [] });
  assert.match(gone.changes.join(), /“The Key” is no longer in the story/);
  assert.deepEqual(corrected(gone, { clues: [] }).changes, []);
  assert.deepEqual(asked(corrected(gone, { clues: [{ name: "A Locket" }] })), [["The Key", "A Locket"]]);
});

test("dice that have fallen can be played out, though their PC, SC and Intention are gone", () => {
  const table = corrected(played([6, 6]), { ...cast("Ben Okri", "Cy Marsh"), intentions: [], scs: [] });
  assert.equal(result.finish(table, table.game.roll), "“Shove past the guard”: Success.");
  assert.equal(corrected(table, {}).game.played[0].result, "Ada Lovell: Success");
});

test("a roll in hand becomes Grave, with the reroll that that brings", () => {
  const table = corrected(played([1, 2]), { intentions: [{ ...SHOVE, grave: true }] });
  const { roll } = table.game;
  assert.deepEqual([table.changes, roll.sides[0].due], [["The roll in hand is now Grave, with the PC at risk."], [1]]);
  result.reroll(roll.sides[0], [1]);
  assert.equal(result.victims(table, roll)[0].name, "Ada Lovell");
});

test("a new sum changes a plan, but not dice that have fallen", () => {
  const harder = { intentions: [{ ...SHOVE, sums: [{ traits: ["Flesh"], terms: [{ reason: "Ice", amount: -2 }] }] }] };
  const [before, after] = [played(null), played()].map((table) => corrected(table, harder));
  assert.deepEqual(
    [plan.work(before, before.game.roll, before.game.roll.sides[0]).rating, after.game.roll.sides[0].rating],
    [-2, 0],
  );
  assert.match(before.changes.join(), /Check it before you roll/);
  assert.match(after.changes.join(), /Its dice stand/);
});

test("a plan follows who may roll, and who opposes", () => {
  const told = (edit) => corrected(played(null), { intentions: [{ ...SHOVE, ...edit }] }).changes.at(-1);
  assert.equal(told({ who: ["Cy Marsh"] }), "The roll in hand is now made by Cy Marsh.");
  assert.match(told({ against: ["Cy Marsh"], betweenPcs: true }), /Ada Lovell against Cy Marsh/);
  assert.match(told({ traits: ["Flight"] }), /put aside.*Nothing was spent/);
});

test("a made-up roll asks after its SC", () => {
  const scs = [{ ...STORY.scs[0], name: "Sentry" }, STORY.scs[1]];
  const table = played();
  planned(table, { against: ["Guard"] });
  assert.deepEqual(asked(corrected(table, { scs })), [["Guard", "Sentry"]]);

  const roll = rolled(table, { against: ["Guard"], grave: true, atRisk: "opponent" }, [6, 6, 6]);
  result.reroll(roll.sides[0], [6]);
  result.faceTheGrave(table, roll, result.victims(table, roll)[0], [1, 1]);
  const renamed = answerAll(corrected(table, { scs }), () => "Sentry");
  assert.deepEqual(
    result.victims(renamed, renamed.game.roll).map(({ name, rolls }) => [name, rolls.length]),
    [["Sentry", 1]],
  );
});

test("a PC whose Traits the writer has taken away is named", () => {
  const table = corrected(played(), { pcs: STORY.pcs.with(1, { ...STORY.pcs[1], traits: {} }) });
  assert.match(table.changes.join(), /Ben Okri has no Traits now/);
});
