// The page for When Darkness Falls.

import { start, tabForRoll } from "../../play/page.js";
import { readStory } from "../../play/story.js";
import { cluesView } from "./clues-view.js";
import { dueRows, onTable } from "./models.js";
import { modelsView } from "./models-view.js";
import { rollView } from "./roll-view.js";
import { RULES } from "./rules.js";
import { readScenario } from "./scenario.js";
import { turnView } from "./turn-view.js";
import { weatherAt } from "./turns.js";

/** @import { Game, Session } from "./types.js" */

const story = readScenario(readStory());

/** @param {Session} session @returns {import("../../play/types.js").Status} */
function status(session) {
  const { game } = session;
  const found = game.clues.filter((clue) => clue.found).length;
  const each = [
    { name: "Models", value: String(onTable(session).length) },
    ...(dueRows(session).length > 0 ? [{ name: "Waiting", value: String(dueRows(session).length) }] : []),
    ...(story.clues.length > 0 ? [{ name: "Clues", value: `${found}/${story.clues.length}` }] : []),
  ];
  return {
    note: game.weather !== null && weatherAt(story, game.weather)?.name,
    holdings: { label: "On the table", each },
  };
}

start({
  story,
  rules: RULES,
  tabs: [
    { id: "turn", label: "Turn", view: turnView },
    { id: "models", label: "Models", view: modelsView },
    { id: "roll", label: "Roll", view: rollView },
    ...(story.clues.length > 0 ? [{ id: "clues", label: "Clues", view: cluesView }] : []),
  ],
  status,
  nextTab: (/** @type {Game} */ before, /** @type {Game} */ game) =>
    game.turn !== before.turn ? "turn" : tabForRoll(before, game),
});
