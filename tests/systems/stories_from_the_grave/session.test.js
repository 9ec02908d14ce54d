// Undo, typed text and saving.

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  assignRating,
  chooseOption,
  descriptorsOf,
  flawOf,
} from "../../../themes/base/stories-from-the-grave/play/characters.js";
import * as course from "../../../themes/base/stories-from-the-grave/play/game.js";
import { lastScore } from "../../../themes/base/stories-from-the-grave/play/last-score.js";
import * as plan from "../../../themes/base/stories-from-the-grave/play/plan.js";
import * as result from "../../../themes/base/stories-from-the-grave/play/result.js";
import { sheet, storyOf } from "./stories.js";
import { planned, sessionOn } from "./tables.js";

test("undo goes back through a reload, and takes the log with it", () => {
  const items = new Map();
  const first = sessionOn(items);
  const start = structuredClone(first.game);
  first.act(() => course.begin(first));
  first.choose("a plan", () => plan.takeUp(first, null));
  first.act(() => result.cast(first, first.game.roll, [[3, 3]]));
  const second = sessionOn(items);
  assert.deepEqual([second.game, second.log.length], [first.game, 2]);
  while (second.undo());
  assert.deepEqual([second.game, second.log], [start, []]);
});

test("a save that cannot be read is set aside, not lost", () => {
  const items = new Map();
  sessionOn(items).save();
  const later = items.get("gravepress:a-story").replace('"format":1', '"format":2');
  for (const text of [later, '{"format":1}', "{"]) {
    items.set("gravepress:a-story", text);
    assert.match(sessionOn(items).store.warning, /set aside/);
    assert.equal(items.get("gravepress:a-story:unread"), text);
  }
});

const withBlankSheet = () => ({ ...storyOf("revenge"), pcs: [{ ...sheet("Di"), traits: {} }] });

function begun(items = new Map(), story = storyOf("revenge")) {
  const session = sessionOn(items, story);
  session.act(() => course.begin(session));
  return session;
}

test("undo keeps what was typed, even across a restart", () => {
  const session = begun();
  Object.assign(session.game.pcs[0], { player: "Sam", notes: { Brains: ["Sums"] }, flaws: { Tongue: "Rude" } });
  session.restart();
  while (session.undo());
  const { player, notes, flaws } = session.game.pcs[0];
  assert.deepEqual([player, notes, flaws], ["Sam", { Brains: ["Sums"] }, { Tongue: "Rude" }]);
});

test("a goal stays with its own roll, and undo names it when the roll goes", () => {
  const session = begun();
  session.choose("taking up", () => plan.takeUp(session, null));
  session.game.roll.goal = "Hide";
  session.choose("putting aside", () => (session.game.roll = null));
  session.choose("taking up", () => plan.takeUp(session, null));
  session.choose("a boost", () => (session.game.roll.sides[0].boosts = 1));
  session.game.roll.goal = "Run";
  session.act(() => result.cast(session, session.game.roll, [[3, 3]]));
  session.undo();
  assert.deepEqual(
    [session.undo(), session.undo(), session.game.roll.goal],
    ["taking up “Run”", "putting aside", "Hide"],
  );
});

test("a Descriptor never becomes the Flaw", () => {
  const story = withBlankSheet();
  const [pc] = course.newGame(story).pcs;
  chooseOption(story.rules, pc, "A");
  pc.notes.Flesh = ["Strong"];
  pc.flaws.Guts = "Timid";
  assignRating(story.rules, pc, "Flesh", -1);
  assert.deepEqual(
    [flawOf(story, pc, "Flesh"), descriptorsOf(story, pc, "Guts")[0]],
    ["Flesh Flaw", "Guts Descriptor 1"],
  );
  assignRating(story.rules, pc, "Flesh", 2);
  assert.deepEqual([flawOf(story, pc, "Guts"), descriptorsOf(story, pc, "Flesh")[0]], ["Timid", "Strong"]);
});

test("no token is paid for a Descriptor that the PC no longer has", () => {
  const session = begun();
  assert.deepEqual(planned(session, { side: { exploits: ["Flesh0", "Guts0"] } }).sides[0].exploits, ["Guts0"]);
});

test("typed dice last as long as what they were typed for", () => {
  const left = (change) => {
    const session = begun();
    session.choose("a plan", () => plan.takeUp(session, null));
    session.view.typed["dice-0"] = "66";
    change(session);
    return session.view.typed["dice-0"];
  };
  const changes = [
    (session) => session.choose("a boost", () => (session.game.roll.sides[0].boosts = 1)),
    (session) => session.choose("another", () => plan.takeUp(session, null)),
    (session) => session.act(() => course.endAct(session)),
    (session) => session.act(() => (session.game.pcs[0].out = true)),
    (session) => session.undo(),
  ];
  assert.deepEqual(changes.map(left), ["66", undefined, undefined, undefined, undefined]);
});

test("a score is offered after a restart, but not once it is undone", () => {
  const session = begun();
  session.act(() => Object.assign(session.game, { phase: "end", scored: true, unlistedSkulls: 2 }));
  session.restart();
  assert.deepEqual(lastScore(session), { title: "A Story", skulls: 2 });
  session.undo();
  session.undo();
  assert.equal(lastScore(session), null);
});

test("a save from before a field was added gets it", () => {
  const [items, story] = [new Map(), withBlankSheet()];
  const first = begun(items, story);
  const [pc] = first.game.pcs;
  chooseOption(story.rules, pc, "A");
  pc.notes = { Flesh: ["Strong"], Guts: ["Timid"] };
  first.game.skulls[1].ticks = [1];
  planned(first, { against: ["Guard"] });
  first.save();
  const added = ["waived", "sum", "flaws", "scs", "amounts", "scored", "unmatched", "changes"];
  const older = JSON.stringify(JSON.parse(items.get("gravepress:a-story")), (key, value) =>
    added.includes(key) ? undefined : value,
  );
  const reopened = (as) => sessionOn(new Map([["gravepress:a-story", older]]), as);
  const second = reopened(story);
  assert.deepEqual([second.changes, second.game.roll], [[], first.game.roll]);
  assert.deepEqual([flawOf(story, second.game.pcs[0], "Guts"), course.skullScore(second).skulls], ["Timid", 1]);

  items.set("gravepress:a-story", older);
  sessionOn(items, { ...story, skulls: [] }).save();
  assert.equal(course.skullScore(sessionOn(items, story)).skulls, 1);
});
