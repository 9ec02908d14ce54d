// The Roll tab: this Act's Intentions, or the one in hand.

import { button, hint } from "../../play/controls.js";
import { questions } from "../../play/corrections.js";
import { h } from "../../play/dom.js";
import { named } from "../../play/lists.js";
import { _, pgettext } from "../../play/messages.js";
import { noKillerLeft } from "./killer-view.js";
import { isRolled, obstacleTo, takeUp } from "./plan.js";
import { planView } from "./plan-view.js";
import { finish, isSettled } from "./result.js";
import { resultView } from "./result-view.js";
import { endActButton, timeIsUp } from "./table-view.js";
import { ACT_NAMES, eitherTrait } from "./words.js";

/**
 * Takes up an Intention, unless it returns a reason why not.
 * @param {Session} session
 * @param {Intention | null} intention
 */
export function startRoll(session, intention) {
  const { roll } = session.game;
  if (questions(session).length > 0) return _("Settle what has changed in the story first.");
  if (roll && isRolled(roll)) {
    if (!isSettled(session, roll)) return _("Finish this roll first.");
    session.act(() => finish(session, roll));
  }
  const isMadeUp = roll && !isRolled(roll) && roll.written === null && roll.goal;
  if (isMadeUp) return _("Roll the Intention that you made up, or put it aside.");
  const obstacle = obstacleTo(session, intention);
  if (!obstacle) session.choose(_("taking up the Intention"), () => takeUp(session, intention));
  return obstacle;
}

/** @param {Session} session */
export function rollView(session) {
  const { story, game } = session;
  if (game.roll) return isRolled(game.roll) ? resultView(session, game.roll) : planView(session, game.roll);
  const choices = story.intentions.map((intention, index) => {
    if ((intention.act ?? game.act) !== game.act) return null;
    const obstacle = obstacleTo(session, intention);
    const about = [
      intention.grave && pgettext("Intention", "Grave"),
      eitherTrait(intention.traits),
      obstacle || named(game.played, intention.name).result,
    ];
    const label = [intention.goal, " ", h("small", {}, about.filter(Boolean).join(" · "))];
    return button(`intention-${index}`, label, () => startRoll(session, intention), { disabled: Boolean(obstacle) });
  });
  return [
    h("h2", { class: "section" }, _("Intentions")),
    timeIsUp(game) || noKillerLeft(game),
    choices.some(Boolean)
      ? h("div", { class: "stack choices intentions" }, choices)
      : hint(_("The writer gives none for %(act)s.", { act: ACT_NAMES[game.act] })),
    button("make-up", pgettext("Intention", "Make one up"), () => startRoll(session, null), {
      disabled: Boolean(obstacleTo(session, null)),
    }),
    endActButton(session),
  ];
}
