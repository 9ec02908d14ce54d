// The parts of a Roll tab that every game has.

import { button, hint, notice, textBox } from "./controls.js";
import { h } from "./dom.js";
import { named } from "./lists.js";
import { _ } from "./messages.js";
import { planned, startRoll } from "./rolls.js";
import { quote, rollPanels } from "./story.js";

/** @import { Child } from "./dom.js" */
/** @import { Played, Roll, Written } from "./types.js" */
/** @typedef {import("./session.js").Session<any, any>} Session */

/**
 * The writer's rolls, and a way to make one up.
 * @param {Session} session @param {(written: any) => string} about
 */
export function rollChoices(session, about) {
  const obstacleTo = (/** @type {Written | null} */ written) => {
    const roll = planned(session, written);
    return typeof roll === "string" ? roll : "";
  };
  const choices = /** @type {Written[]} */ (session.story.rolls).map((written, index) => {
    const obstacle = obstacleTo(written);
    const { result } = named(/** @type {Played[]} */ (session.game.played), written.name);
    const label = [written.goal, " ", h("small", {}, [about(written), obstacle || result].filter(Boolean).join(" · "))];
    return button(`roll-${index}`, label, () => startRoll(session, written), { disabled: Boolean(obstacle) });
  });
  const obstacle = obstacleTo(null);
  return [
    obstacle && notice(obstacle),
    button("make-up", _("Make one up"), () => startRoll(session, null), { disabled: Boolean(obstacle) }),
    choices.length > 0 ? h("div", { class: "stack choices" }, choices) : hint(_("The writer gives none.")),
  ];
}

/**
 * The writer's words for the roll in hand.
 * @param {Session} session @param {string} name an outcome, or `when`
 */
export function writersText({ story, game }, name) {
  const panel = rollPanels()[story.rolls.findIndex((/** @type {Written} */ each) => each.name === game.roll.written)];
  return panel ? quote(name, panel) : null;
}

/** @param {Session} session @param {Roll} roll @param {string} kind */
export function rollHeading(session, roll, kind) {
  const condition = roll.rolled ? null : writersText(session, "when");
  const isTyped = roll.written === null && !roll.rolled;
  return [
    h("h2", { class: "roll-title" }, h("small", {}, kind), " ", !isTyped && roll.goal),
    isTyped &&
      textBox(session, "goal", _("What is tried (if you want it in the log)"), roll.goal, (text) => (roll.goal = text)),
    condition && notice(condition),
  ];
}

/** @param {Session} session */
export const putAside = (session) =>
  button("put-aside", _("Put it aside"), () =>
    session.choose(_("putting the roll aside"), () => (session.game.roll = null)),
  );

/**
 * For a control that changes one field of something, in a step that Undo can take back.
 * @template {object} T
 * @param {Session} session @param {T} target
 */
export const setter =
  (session, target) =>
  /** @template {keyof T} K @param {K} key @param {string} what */
  (key, what) =>
  (/** @type {T[K]} */ value) =>
    session.choose(what, () => (target[key] = value));

/** It stays in sight at the foot of the desk. @param {Child[]} children */
export const tray = (...children) => h("div", { class: "tray" }, children);
