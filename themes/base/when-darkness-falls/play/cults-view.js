// Cults that meet.

import { block, button, diceEntry, fold, hint, menu } from "../../play/controls.js";
import { h } from "../../play/dom.js";
import { _, pgettext, translated, withParts } from "../../play/messages.js";
import { setter } from "../../play/rolls-view.js";
import { listed } from "../../play/words.js";
import { areEnemies, isDue, meet, rollMeeting, tableFor } from "./cults.js";
import { labelled, shown } from "./names.js";
import { diceFor, NO_ROW } from "./turns.js";

/** @import { Meeting, Session } from "./types.js" */

/** Those that are going on, and a way to add one. @param {Session} session */
export const meetings = (session) => [
  session.game.meetings.length > 0 &&
    block(
      _("Cults"),
      session.game.meetings.map((each, index) => meeting(session, each, index)),
    ),
  session.game.turn > 0 && session.story.cults.length > 1 && newMeeting(session),
];

/** @param {Session} session @param {Meeting} each @param {number} index */
function meeting(session, each, index) {
  const { story, game } = session;
  const chart = tableFor(story, each);
  const names = listed(each.cults.map(shown));
  const [cults, result] = [h("b", {}, names), each.result === NO_ROW ? translated(NO_ROW) : shown(each.result)];
  const outcome = _("%(cults)s, on turn %(turn)s: %(result)s.", { turn: each.turn });
  const part = () =>
    setter(session, game)("meetings", _("the meeting’s end"))(game.meetings.filter((other) => other !== each));
  return h(
    "div",
    { class: "stack item", role: "group", "aria-label": names },
    h("p", {}, result ? withParts(outcome, { cults, result }) : cults),
    chart &&
      isDue(session, each) &&
      diceEntry(
        session,
        `meeting-${index}`,
        [{ ...diceFor(chart), label: labelled(shown(chart.name), `d${chart.dice.sides}`) }],
        ([faces]) => rollMeeting(session, each, chart, faces),
      ),
    button(`part-${index}`, _("It is over"), part),
  );
}

/** @param {Session} session */
function newMeeting(session) {
  const { story, game } = session;
  const names = story.cults.map(({ name }) => name);
  const first = names.includes(game.cults[0]) ? game.cults[0] : names[0];
  const others = names.filter((name) => name !== first);
  /** @type {[string, string]} */
  const cults = [first, others.includes(game.cults[1]) ? game.cults[1] : others[0]];
  const choice = (/** @type {0 | 1} */ side, /** @type {string} */ label, /** @type {string[]} */ from) =>
    menu(
      `cult-${side}`,
      label,
      from.map((name) => [name, shown(name)]),
      cults[side],
      setter(session, game.cults)(side, _("the cult")),
    );
  return fold(
    "meet",
    _("Two cults meet"),
    choice(0, _("One cult"), names),
    choice(1, pgettext("cult", "The other"), others),
    hint(areEnemies(story, cults) ? _("They attack on sight.") : _("They are neutral.")),
    button("meet-now", _("They are within 10″, and in sight"), () => session.act(() => meet(session, cults))),
  );
}
