// The page for Sacrifice.

import { _ } from "../../play/messages.js";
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
      value: dead ? _("dead") : `${adrenaline}·${trauma}${owes ? "!" : ""}`,
    }));
  const owing = game.pcs.find((pc) => pc.playing && pc.owes > 0);
  const owed = deals.length + doomed(game).length;
  return {
    stage: !fight ? "Sacrifice" : fight.round ? _("Round %(number)s", { number: fight.round }) : _("Life-or-Death"),
    note: owing
      ? _("%(name)s must Sacrifice", { name: owing.name })
      : fight?.threatDue
        ? _("The Threat acts")
        : _("Adrenaline · Trauma"),
    figure: owed > 0 && [_("Owed"), String(owed)],
    holdings: { label: _("Adrenaline and Trauma"), each },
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
    { id: "roll", label: _("Roll"), view: rollView },
    { id: "cast", label: _("Cast"), view: castView },
    { id: "threat", label: _("Threat"), view: fightView },
    { id: "owed", label: _("Owed"), view: dealsView },
  ],
  opensOn: "cast",
  status,
  nextTab,
});
