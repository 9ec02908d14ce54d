// A save: one die, rolled under a stat.

import { within } from "../../play/dice.js";
import { _, pgettext } from "../../play/messages.js";
import { noteResult } from "../../play/rolls.js";
import { fold } from "../../play/words.js";
import { lineOf, nameOf, onTable } from "./models.js";
import { shown } from "./names.js";

/** @import { Roll, Save, Table } from "./types.js" */

/** @type {Record<string, string>} */
export const STAT_LABELS = {
  Att: pgettext("stat", "Att"),
  Def: pgettext("stat", "Def"),
  Arm: pgettext("stat", "Arm"),
  Act: pgettext("stat", "Act"),
  Int: pgettext("stat", "Int"),
  Move: pgettext("stat", "Move"),
  Hits: pgettext("stat", "Hits"),
};
export const STATS = Object.keys(STAT_LABELS);
const USUAL_DIE = 12;
const USUAL_STAT = 7;

/** @param {number} target @param {number} sides @param {boolean} equalSaves */
export const chance = (target, sides, equalSaves) => ({
  ways: BigInt(within(target - 1 + Number(equalSaves), 0, sides)),
  of: BigInt(sides),
});

/** @param {Table} table @param {Save | null} written */
export function plan(table, written) {
  const model = onTable(table).find(({ monster }) => written?.who.map(fold).includes(fold(monster)));
  const { save: stat = "Int", die = USUAL_DIE, modifier = 0 } = written ?? {};
  return { who: model?.id ?? written?.who[0] ?? null, stat, value: USUAL_STAT, die, modifier, face: 0, target: 0 };
}

/** Undefined if the umpire must give it. A save of Hits is of those that are left. @param {Table} table @param {Roll} roll */
export function knownStat({ story, game }, roll) {
  if (typeof roll.who === "string")
    return story.monsters.find(({ name }) => name === roll.who)?.line[roll.stat.toLowerCase()];
  const model = roll.who === null ? null : game.models[roll.who];
  const stat = model ? lineOf(story, model)[roll.stat.toLowerCase()] : undefined;
  return model && stat !== undefined && roll.stat === "Hits" ? stat - model.lost : stat;
}

/** @param {Table} table @param {Roll} roll */
export const targetOf = (table, roll) => (knownStat(table, roll) ?? roll.value) + roll.modifier;

/** @param {Table} table @param {Roll} roll */
export const isSaved = ({ story }, roll) => roll.face < roll.target + Number(story.equalSaves);

/** @param {Table} table @param {Roll} roll */
export const saverOf = ({ game }, roll) =>
  typeof roll.who === "number" ? nameOf(game, game.models[roll.who]) : shown(roll.who ?? _("A Character"));

/** @param {Table} table @param {Roll} roll @param {number} face */
export function cast(table, roll, face) {
  Object.assign(roll, { rolled: true, face, target: targetOf(table, roll) });
  const stat = STAT_LABELS[roll.stat] + (roll.goal ? ` (${roll.goal})` : "");
  const values = { who: saverOf(table, roll), stat, face, target: roll.target };
  return isSaved(table, roll)
    ? _("%(who)s saves %(stat)s: %(face)s against %(target)s. Saved.", values)
    : _("%(who)s saves %(stat)s: %(face)s against %(target)s. Failed.", values);
}

/** @param {Table} table @param {Roll} roll */
export function finish(table, roll) {
  const who = saverOf(table, roll);
  noteResult(table.game, isSaved(table, roll) ? _("%(who)s: saved", { who }) : _("%(who)s: failed", { who }));
}
