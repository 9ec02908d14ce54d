// The page for When Darkness Falls.

import { _, pgettext } from "../../play/messages.js";
import { start, tabForRoll } from "../../play/page.js";
import { readStory } from "../../play/story.js";
import { cluesView } from "./clues-view.js";
import { dueRows, onTable } from "./models.js";
import { modelsView } from "./models-view.js";
import { shown } from "./names.js";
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
    { name: _("Models"), value: String(onTable(session).length) },
    ...(dueRows(session).length > 0
      ? [{ name: pgettext("to arrive", "Waiting"), value: String(dueRows(session).length) }]
      : []),
    ...(story.clues.length > 0 ? [{ name: _("Clues"), value: `${found}/${story.clues.length}` }] : []),
  ];
  return {
    note: game.weather !== null && shown(weatherAt(story, game.weather)?.name ?? ""),
    holdings: { label: _("On the table"), each },
  };
}

start({
  story,
  rules: RULES,
  tabs: [
    { id: "turn", label: pgettext("of the game", "Turn"), view: turnView },
    { id: "models", label: _("Models"), view: modelsView },
    { id: "roll", label: pgettext("tab", "Roll"), view: rollView },
    ...(story.clues.length > 0 ? [{ id: "clues", label: _("Clues"), view: cluesView }] : []),
  ],
  status,
  nextTab: (/** @type {Game} */ before, /** @type {Game} */ game) =>
    game.turn !== before.turn ? "turn" : tabForRoll(before, game),
});
