// The page for Stories from the Grave.

import { heading, hint } from "../../play/controls.js";
import { _, ngettext, pgettext } from "../../play/messages.js";
import { start } from "../../play/page.js";
import { intentionsLeft } from "./killer.js";
import { scoreKey } from "./last-score.js";
import { isRolled } from "./plan.js";
import { rollView, startRoll } from "./roll-view.js";
import { RULES } from "./rules.js";
import { setupView } from "./setup-view.js";
import { skullsView } from "./skulls-view.js";
import { intentionPanels, readInstallment } from "./story.js";
import { intervalView, tableView, timeIsUp } from "./table-view.js";
import { SHORT_ACT_NAMES } from "./words.js";

const story = readInstallment();

/** Set-up and the intervals take the place of both the Roll tab and the Table tab. @param {Session} session */
const betweenActs = (session) =>
  (session.game.phase === "setup" && setupView(session)) ||
  (session.game.phase === "interval" && intervalView(session));

/** @param {Session} session */
const rollTab = (session) =>
  betweenActs(session) ||
  (session.game.phase === "end" ? [heading(_("Intentions")), hint(_("The story is over."))] : rollView(session));

/** @param {Session} session @returns {import("../../play/types.js").Status} */
function status({ game }) {
  const left = intentionsLeft(game);
  const each = game.pcs
    .filter((pc) => pc.playing)
    .map(({ name, out, tokens }) => ({ name, out, value: out ? pgettext("of the story", "out") : String(tokens) }));
  return {
    stage: { setup: _("Set-up"), act: SHORT_ACT_NAMES[game.act], interval: _("Interval"), end: _("The End") }[
      game.phase
    ],
    note: left !== null && ngettext("%(num)s Intention left", "%(num)s Intentions left", left),
    figure: game.phase !== "setup" && [_("Pool"), String(game.pool)],
    holdings: game.phase !== "setup" && { label: _("Tokens collected"), each },
  };
}

/** @param {Game} before @param {Game} game */
function nextTab(before, game) {
  const [was, now] = [before, game].map(({ roll }) => roll && (isRolled(roll) ? "rolled" : "planned"));
  if (now && (now !== was || game.roll?.written !== before.roll?.written)) return "roll";
  if (game.phase !== before.phase)
    return { setup: "table", act: "story", interval: "table", end: "skulls" }[game.phase];
  if (now === was) return null;
  // A written Intention leads back to its place in the text; after any other, or the last, there is more to decide.
  return before.roll?.written === null || timeIsUp(game) ? "roll" : "story";
}

/** @param {Game} before @param {Game} game */
function nextPlace(before, { phase, act }) {
  if (phase !== "act" || before.phase === "act") return null;
  return act === "one" ? ".section.intro, .section.one" : `.section.${act}`;
}

start({
  story,
  rules: RULES,
  tabs: [
    { id: "roll", label: pgettext("noun", "Roll"), view: rollTab },
    { id: "table", label: pgettext("tab", "Table"), view: (session) => betweenActs(session) || tableView(session) },
    { id: "skulls", label: _("Skulls"), view: skullsView },
  ],
  opensOn: "table",
  status,
  rolls: {
    panels: intentionPanels(),
    written: story.intentions,
    start: startRoll,
    leadsToDesk: ({ phase }) => phase !== "act",
  },
  nextTab,
  nextPlace,
  links: { "#run-skulls": "skulls" },
  watches: ({ game }, key) => key === scoreKey(story) && game.phase === "setup",
});
