// The Threat tab: a Life-or-Death scene, round by round.

import { announcement, block, button, heading, hint, row, stepper } from "../../play/controls.js";
import { h } from "../../play/dom.js";
import { _, pgettext } from "../../play/messages.js";
import { setter, tray } from "../../play/rolls-view.js";
import { quote } from "../../play/story.js";
import { beginFight, endFight, endTurn, mayMove, move, nextRound, threatActs } from "./fights.js";
import { callUp } from "./pools.js";
import { living } from "./sheets.js";
import { harmControls } from "./trauma-view.js";

/** @import { Pc, Session } from "./types.js" */

const RANGES = [pgettext("range", "Close"), pgettext("range", "Far"), pgettext("range", "Out")];

/** @param {Session} session */
export function fightView(session) {
  const { game } = session;
  const { fight } = game;
  const step = (/** @type {string} */ label, /** @type {(game: Session["game"]) => string} */ action, main = true) =>
    button(main ? "fight-step" : "fight-end", label, () => session.act(() => action(game)), { main });
  const tally = stepper(
    "threat-trauma",
    _("Trauma dealt"),
    game.threatTrauma,
    setter(session, game)("threatTrauma", _("the Trauma dealt")),
    {
      most: 999,
      note: _("By harmful rolls"),
    },
  );
  if (!fight)
    return [heading(_("The Threat")), step(_("Begin a Life-or-Death scene"), beginFight), tally, quote("moves")];
  return [
    heading(fight.round ? _("Round %(number)s", { number: fight.round }) : _("Life-or-Death")),
    fight.threatDue
      ? h(
          "div",
          { "data-asks": "" },
          announcement(_("The Threat acts"), true, quote("moves"), hint(_("Mark any Trauma, and change any range."))),
        )
      : hint(
          fight.round
            ? _("Players go in any order. A turn is one move and one Action.")
            : _("Set how far each of them is from the Threat."),
        ),
    living(game).map((pc) => turn(session, pc)),
    tally,
    step(_("End the scene"), endFight, false),
    fight.round === 0 && tray(row(step(_("Begin round 1"), nextRound))),
    fight.threatDue && tray(row(step(_("The Threat has acted"), threatActs))),
    fight.round > 0 &&
      !fight.threatDue &&
      living(game).every((pc) => pc.acted) &&
      tray(row(step(_("Begin the next round"), nextRound))),
  ];
}

/** @param {Session} session @param {Pc} pc */
function turn(session, pc) {
  const { game } = session;
  const ranges = RANGES.map((name, range) =>
    h(
      "label",
      { class: "chip" },
      h("input", {
        type: "radio",
        name: `range-${pc.name}`,
        "data-key": `range-${pc.name}-${range}`,
        checked: range === pc.range,
        disabled: range !== pc.range && !mayMove(game, pc, range),
        change: () => session.act(() => move(game, pc, range)),
      }),
      h("span", {}, name),
    ),
  );
  const isUp = Boolean(game.fight?.round) && !game.fight?.threatDue && !pc.acted;
  return block(
    [pc.name, pc.acted && h("small", {}, _("has acted"))],
    row(ranges),
    isUp &&
      row(
        button(
          `roll-${pc.name}`,
          pgettext("verb", "Roll"),
          () => session.choose(_("whose turn it is"), () => callUp(session, pc)),
          {
            said: _("Roll: %(name)s", { name: pc.name }),
          },
        ),
        button(`turn-${pc.name}`, _("End turn"), () => session.act(() => endTurn(game, pc)), {
          main: true,
          said: _("End turn: %(name)s", { name: pc.name }),
        }),
      ),
    (game.fight?.threatDue || pc.owes > 0) && harmControls(session, pc),
  );
}
