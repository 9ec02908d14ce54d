// The page for Undead.

import { _, pgettext } from "../../play/messages.js";
import { start, tabForRoll } from "../../play/page.js";
import { readStory } from "../../play/story.js";
import { signed } from "../../play/words.js";
import { added } from "./attempts.js";
import { castView } from "./cast-view.js";
import { hitPoints } from "./characters.js";
import { harmView } from "./harm-view.js";
import { rollView } from "./roll-view.js";
import { RULES } from "./rules.js";

/** @param {import("./types.js").Session} session */
function status({ story, game }) {
  const each = game.pcs
    .filter((pc) => pc.playing)
    .map((pc) => ({
      name: pc.name,
      value: pc.fate
        ? pc.fate === "down"
          ? "0"
          : pgettext("undead’s fate", "out")
        : `${hitPoints(story, pc)}${pc.bonuses.length > 0 ? ` ${signed(added(pc.bonuses))}` : ""}`,
      out: Boolean(pc.fate),
    }));
  return {
    stage: "Undead",
    note: _("Hit points, and bonuses carried"),
    holdings: { label: _("Hit points and bonuses"), each },
  };
}

start({
  story: readStory(),
  rules: RULES,
  tabs: [
    { id: "roll", label: _("Roll"), view: rollView },
    { id: "harm", label: _("Harm"), view: harmView },
    { id: "cast", label: _("Cast"), view: castView },
  ],
  opensOn: "cast",
  status,
  nextTab: (before, game) =>
    Boolean(game.blow) !== Boolean(before.blow) && !game.roll ? "harm" : tabForRoll(before, game),
});
