// Games in progress, for the tests of the rules.

import { Session } from "../../../themes/base/play/session.js";
import * as course from "../../../themes/base/stories-from-the-grave/play/game.js";
import * as plan from "../../../themes/base/stories-from-the-grave/play/plan.js";
import * as result from "../../../themes/base/stories-from-the-grave/play/result.js";
import { RULES } from "../../../themes/base/stories-from-the-grave/play/rules.js";
import { storyOf } from "./stories.js";

export function tableAt(frame, act, houseRules) {
  const story = storyOf(frame, houseRules);
  const table = { rules: RULES, story, game: course.newGame(story) };
  course.begin(table);
  while (table.game.act !== act) nextAct(table);
  return table;
}

export function nextAct(table) {
  course.endAct(table);
  course.beginNextAct(table);
}

/** Ada's roll, on Flesh 0 unless `side` says otherwise. */
export function planned(table, { side = {}, rival, ...choices } = {}) {
  plan.takeUp(table, null);
  const roll = Object.assign(table.game.roll, choices);
  Object.assign(roll.sides[0], side);
  if (rival) roll.sides.push(plan.newSide(rival));
  plan.tidy(table);
  return roll;
}

export function rolled(table, choices, ...dice) {
  const roll = planned(table, choices);
  result.cast(table, roll, dice);
  return roll;
}

export const books = ({ game }) => [game.pool, ...game.pcs.map((pc) => pc.tokens)];

export function sessionOn(items, story = storyOf("revenge")) {
  const storage = { getItem: (key) => items.get(key) ?? null, setItem: (key, text) => items.set(key, text) };
  return new Session(RULES, story, () => storage);
}
