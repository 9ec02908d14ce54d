// The page for Sacrifice.

import { start, tabForRoll } from "../../play/page.js";
import { readStory } from "../../play/story.js";
import { castView } from "./cast-view.js";
import { dealsView, doomed } from "./deals-view.js";
import { fightView } from "./fight-view.js";
import { rollView } from "./roll-view.js";
import { RULES } from "./rules.js";

/** @import { Game, Session } from "./types.js" */

/** @param {Session} session @returns {import("../../play/types.js").Status} */
function status({ game }) {
  const { fight, deals } = game;
  const each = game.pcs
    .filter((pc) => pc.playing)
    .map(({ name, dead, adrenaline, trauma, owes }) => ({
      name,
      out: dead,
      value: dead ? "dead" : `${adrenaline}·${trauma}${owes ? "!" : ""}`,
    }));
  const owing = game.pcs.find((pc) => pc.playing && pc.owes > 0);
  const owed = deals.length + doomed(game).length;
  return {
    stage: !fight ? "Sacrifice" : fight.round ? `Round ${fight.round}` : "Life-or-Death",
    note: owing ? `${owing.name} must Sacrifice` : fight?.threatDue ? "The Threat acts" : "Adrenaline · Trauma",
    figure: owed > 0 && ["Owed", String(owed)],
    holdings: { label: "Adrenaline and Trauma", each },
  };
}

/** In a Life-or-Death scene, a roll leads back to the round. @param {Game} before @param {Game} game */
function nextTab(before, game) {
  if ((game.up?.asked ?? 0) > (before.up?.asked ?? 0)) return "roll";
  return game.fight && before.roll?.rolled && !game.roll ? "threat" : tabForRoll(before, game);
}

start({
  story: readStory(),
  rules: RULES,
  tabs: [
    { id: "roll", label: "Roll", view: rollView },
    { id: "cast", label: "Cast", view: castView },
    { id: "threat", label: "Threat", view: fightView },
    { id: "owed", label: "Owed", view: dealsView },
  ],
  opensOn: "cast",
  status,
  nextTab,
});
