// The roll in hand, from taking it up to noting how it went. What it is made of is the game's business.

import { questions } from "./corrections.js";
import { _, N_ } from "./messages.js";

/** @import { List, Played, Roll, Written } from "./types.js" */
/** @import { RuledTable } from "./corrections.js" */
/** @import { Session } from "./session.js" */

/** @type {List<any, {roll: {written: string | null} | null}>} */
export const PLAYED = {
  noun: N_("roll"),
  holdsPlay: ({ game }, entry) => Boolean(entry.result) || game.roll?.written === entry.name,
  rename({ roll }, from, to) {
    if (roll?.written === from) roll.written = to;
  },
};

/** @param {{rolls: Written[]}} story @returns {Played[]} */
export const unplayed = (story) => story.rolls.map(({ name }) => ({ name, result: "" }));

/**
 * @template {Written} W
 * @param {{rolls: W[]}} story @param {Roll} roll
 */
export const writtenAs = (story, roll) => story.rolls.find(({ name }) => name === roll.written) ?? null;

/** @param {Written | null} written */
const figuresOf = (written) => JSON.stringify({ ...written, name: "", goal: "" });

/** @param {RuledTable} table @param {Written | null} written @returns {Roll | string} */
export function planned(table, written) {
  const plan = table.rules.plan?.(table, written) ?? {};
  if (typeof plan === "string") return plan;
  return {
    written: written?.name ?? null,
    goal: written?.goal ?? "",
    asWritten: figuresOf(written),
    rolled: false,
    ...plan,
  };
}

/**
 * Takes up a roll, unless it returns a reason why not.
 * @param {Session<any, any>} session @param {Written | null} written null for one that is made up
 * @param {object} choices in place of the plan's
 */
export function startRoll(session, written, choices = {}) {
  const { roll } = session.game;
  if (questions(session).length > 0) return _("Settle what has changed in the story first.");
  if (roll?.rolled) return _("Finish this roll first.");
  if (roll?.written === null && roll.goal) return _("Make the roll that you made up, or put it aside.");
  const next = planned(session, written);
  if (typeof next === "string") return next;
  session.choose(_("taking up the roll"), () => (session.game.roll = { ...next, ...choices }));
  return "";
}

/** @param {{roll: Roll | null, played: Played[]}} game @param {string} result */
export function noteResult(game, result) {
  Object.assign(game.played.find(({ name }) => name === game.roll?.written) ?? {}, { result });
  game.roll = null;
}

/**
 * After a correction. Dice that have fallen stand, and a roll that is only planned starts afresh if it must.
 * @param {RuledTable} table @param {boolean} isSound whether the story still has all that the roll names
 * @returns {string[]} what to tell the keeper
 */
export function followRoll(table, isSound) {
  const { story, game } = table;
  const { roll } = game;
  if (!roll) return [];
  /** @type {Written | null} */
  const written = writtenAs(story, roll);
  const isChanged = written !== null && roll.asWritten !== figuresOf(written);
  if (written) Object.assign(roll, { goal: written.goal, asWritten: figuresOf(written) });
  if (isSound && !isChanged) return [];
  if (isSound && roll.rolled) return [_("The roll in hand has been corrected. Its result stands, unless you undo it.")];
  const next = roll.rolled || !written ? "" : planned(table, written);
  game.roll = typeof next === "string" ? null : next;
  if (game.roll) return [_("The roll in hand has been corrected, and starts afresh. Check it before you roll.")];
  return [_("The roll in hand is put aside, since the story no longer has all that it names.")];
}
