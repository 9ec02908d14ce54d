// The Threat tab: a Life-or-Death scene, round by round.

import { announcement, block, button, heading, hint, row, stepper } from "../../play/controls.js";
import { h } from "../../play/dom.js";
import { setter, tray } from "../../play/rolls-view.js";
import { quote } from "../../play/story.js";
import { beginFight, endFight, endTurn, mayMove, move, nextRound, RANGES, threatActs } from "./fights.js";
import { callUp } from "./pools.js";
import { living } from "./sheets.js";
import { harmControls } from "./trauma-view.js";

/** @import { Pc, Session } from "./types.js" */

/** @param {Session} session */
export function fightView(session) {
  const { game } = session;
  const { fight } = game;
  const step = (/** @type {string} */ label, /** @type {(game: Session["game"]) => string} */ action, main = true) =>
    button(main ? "fight-step" : "fight-end", label, () => session.act(() => action(game)), { main });
  const tally = stepper(
    "threat-trauma",
    "Trauma dealt",
    game.threatTrauma,
    setter(session, game)("threatTrauma", "the Trauma dealt"),
    {
      most: 999,
      note: "By harmful rolls",
    },
  );
  if (!fight) return [heading("The Threat"), step("Begin a Life-or-Death scene", beginFight), tally, quote("moves")];
  return [
    heading(fight.round ? `Round ${fight.round}` : "Life-or-Death"),
    fight.threatDue
      ? h(
          "div",
          { "data-asks": "" },
          announcement("The Threat acts", true, quote("moves"), hint("Mark any Trauma, and change any range.")),
        )
      : hint(
          fight.round
            ? "Players go in any order. A turn is one move and one Action."
            : "Set how far each of them is from the Threat.",
        ),
    living(game).map((pc) => turn(session, pc)),
    tally,
    step("End the scene", endFight, false),
    fight.round === 0 && tray(row(step("Begin round 1", nextRound))),
    fight.threatDue && tray(row(step("The Threat has acted", threatActs))),
    fight.round > 0 &&
      !fight.threatDue &&
      living(game).every((pc) => pc.acted) &&
      tray(row(step("Begin the next round", nextRound))),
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
      h("span", {}, name.split(" ")[0]),
    ),
  );
  const isUp = Boolean(game.fight?.round) && !game.fight?.threatDue && !pc.acted;
  return block(
    [pc.name, pc.acted && h("small", {}, "has acted")],
    row(ranges),
    isUp &&
      row(
        button(`roll-${pc.name}`, "Roll", () => session.choose("whose turn it is", () => callUp(session, pc)), {
          said: `Roll: ${pc.name}`,
        }),
        button(`turn-${pc.name}`, "End turn", () => session.act(() => endTurn(game, pc)), {
          main: true,
          said: `End turn: ${pc.name}`,
        }),
      ),
    (game.fight?.threatDue || pc.owes > 0) && harmControls(session, pc),
  );
}
