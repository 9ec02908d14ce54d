// A roll: the pool that a character has for it, and what comes of the dice.

import { sum } from "../../play/dice.js";
import { named } from "../../play/lists.js";
import { _, ngettext } from "../../play/messages.js";
import { noteResult, writtenAs } from "../../play/rolls.js";
import { fold, sentences } from "../../play/words.js";
import { held, read } from "./dice.js";
import { shown } from "./names.js";
import { living, partsOf, sheetOf } from "./sheets.js";

/** @import { Kind, Pc, Roll, Story, Table, Terms, Written } from "./types.js" */
/** @typedef {{name: string, kind: Kind, dice: number}} Means */

export const LUCK = "Luck";

/** @type {Terms} */
const PLAIN = {
  advantage: 0,
  disadvantage: false,
  flow: false,
  blessed: false,
  cursed: false,
  need: 1,
  directors_dice: false,
  no_risk: false,
  harm: false,
};

/** @param {Story} story @param {Pc} pc @returns {Means[]} */
export function reactionsOf(story, pc) {
  const reactions = Object.entries(sheetOf(story, pc).reactions);
  return reactions.map(([name, circles]) => ({ name, kind: "reaction", dice: pc.circles[name] ?? circles ?? 1 }));
}

/**
 * All that a character can roll now. A weapon whose Action is gone adds its dice to Luck's one.
 * @param {Story} story @param {Pc} pc
 * @returns {Means[]}
 */
export function meansOf(story, pc) {
  const parts = partsOf(story, pc).filter((part) => !part.torn && !part.blacked && part.fate !== "destroyed");
  /** @type {Means[]} */
  const actions = parts
    .filter((part) => part.isAction)
    .map(({ name, circles }) => ({ name, kind: "action", dice: pc.circles[name] ?? circles ?? 1 }));
  /** @type {Means[]} */
  const weapons = parts
    .filter((part) => part.action)
    .map(({ name, action, bonus_dice = 0 }) => ({
      name,
      kind: "weapon",
      dice: (actions.find((each) => each.name === action)?.dice ?? 1) + bonus_dice,
    }));
  return [...actions, ...weapons, ...reactionsOf(story, pc), { name: LUCK, kind: "luck", dice: 1 }];
}

/** @param {Written} written @param {{name: string}} part */
export const isCalledFor = (written, { name }) => written.choices.some((choice) => fold(choice) === fold(name));

/**
 * Anyone who ever had what it calls for, and whoever's turn it is, since Luck stands in for what they lack.
 * @param {Table} table @param {Written | null} written
 */
export const rollersFor = ({ story, game }, written) =>
  living(game).filter(
    (pc) =>
      !written ||
      ((written.who.length === 0 || written.who.includes(pc.name)) &&
        (written.kind === "luck" ||
          (game.fight && !pc.acted && game.up?.who === pc.name) ||
          [...partsOf(story, pc), ...reactionsOf(story, pc)].some((part) => isCalledFor(written, part)))),
  );

/** Of a written choice, the best. @param {Story} story @param {Pc} pc @param {Written | null} written */
export function choicesOf(story, pc, written) {
  const all = meansOf(story, pc);
  const [best] = written ? all.filter((means) => isCalledFor(written, means)).sort((a, b) => b.dice - a.dice) : all;
  // A weapon that is lost leaves its Action.
  const weapon = partsOf(story, pc).find((part) => part.action && written && isCalledFor(written, part));
  const bare = all.find(({ name }) => name === weapon?.action);
  const motive = written?.motive ?? false;
  return {
    who: pc.name,
    means: (best ?? bare)?.name ?? LUCK,
    motive: Array.isArray(motive) ? motive.includes(pc.name) : motive,
  };
}

/** @param {Table} table @param {Written | null} written */
export function plan(table, written) {
  const rollers = rollersFor(table, written);
  const waiting = rollers.filter((each) => table.game.fight && !each.acted);
  const pc = waiting.find(({ name }) => name === table.game.up?.who) ?? waiting[0] ?? rollers[0];
  if (!pc)
    return written
      ? _("Nobody who may roll this is in play.")
      : _("Nobody is in play. Bring someone in on the Cast tab.");
  return {
    ...Object.fromEntries(Object.keys(PLAIN).map((key) => [key, Reflect.get(written ?? PLAIN, key)])),
    ...choicesOf(table.story, pc, written),
    luck: written?.luck_dice || 1,
    circumstances: sum(written?.circumstances.map(({ dice }) => dice) ?? []),
    pool: 0,
    dice: [],
    rerolling: false,
    dealt: "",
  };
}

/** A roll that is in hand passes to them, or is put aside if it cannot be theirs. @param {Table} table @param {Pc} pc */
export function callUp(table, pc) {
  const { story, game } = table;
  game.up = { who: pc.name, asked: (game.up?.asked ?? 0) + 1 };
  if (!game.roll || game.roll.rolled || game.roll.who === pc.name) return;
  const written = writtenAs(story, game.roll);
  if (rollersFor(table, written).includes(pc)) Object.assign(game.roll, choicesOf(story, pc, written));
  else game.roll = null;
}

/** What is rolled, which is Luck if the one that was chosen has just been lost. @param {Table} table @param {Roll} roll */
export function meansFor({ story, game }, roll) {
  const all = meansOf(story, named(game.pcs, roll.who));
  return all.find(({ name }) => name === roll.means) ?? all[all.length - 1];
}

/** @param {Means} means */
export const isAction = ({ kind }) => kind === "action" || kind === "weapon";

/** Advantage counts once, however many things give it. @param {Table} table @param {Roll} roll */
export function work(table, roll) {
  const means = meansFor(table, roll);
  const terms = [
    { reason: shown(means.name), amount: means.kind === "luck" ? roll.luck : means.dice },
    { reason: _("Advantage"), amount: Math.max(roll.advantage, Number(isAction(means) && (roll.motive || roll.flow))) },
    { reason: _("Disadvantage"), amount: -roll.disadvantage },
    { reason: _("circumstances"), amount: roll.circumstances },
  ].filter(({ amount }) => amount);
  const asked = sum(terms.map(({ amount }) => amount));
  return { terms, asked, pool: held(asked) };
}

/** @param {boolean} success @param {boolean} twist @param {boolean} isDirectors */
function inWords(success, twist, isDirectors) {
  if (!twist) return success ? _("Success") : _("Failure");
  if (isDirectors) return success ? _("Success, with a good Twist") : _("Failure, with a bad Twist");
  return success ? _("Success, with a Twist") : _("Failure, with a Twist");
}

/** @param {number} trauma */
export const harmInWords = (trauma) => ngettext("It deals %(num)s Trauma.", "It deals %(num)s Trauma.", trauma);

/** @param {Roll} roll */
export function resultOf(roll) {
  const { success: fell, spoilt, twist, trauma } = read(roll.dice, roll);
  const success = roll.dealt ? roll.dealt === "success" : fell;
  return {
    success,
    spoilt,
    twist,
    trauma: success && roll.harm && !roll.no_risk ? trauma : 0,
    gainsAdrenaline: !success && !roll.no_risk,
    words: inWords(success, twist, roll.directors_dice),
  };
}

/** @param {Table} table @param {Roll} roll @param {number[]} dice */
export function cast(table, roll, dice) {
  const [means, { pool }] = [meansFor(table, roll), work(table, roll)];
  Object.assign(roll, { rolled: true, dice, pool, means: means.name, harm: roll.harm && means.kind !== "reaction" });
  const values = { name: roll.who, means: shown(roll.means), dice: dice.join(" "), result: resultOf(roll).words };
  return roll.goal
    ? _("%(name)s rolls %(means)s (%(goal)s): %(dice)s. %(result)s.", { ...values, goal: roll.goal })
    : _("%(name)s rolls %(means)s: %(dice)s. %(result)s.", values);
}

/** @param {Table} table @param {Roll} roll @param {number[]} dice */
export function reroll({ game }, roll, dice) {
  named(game.pcs, roll.who).adrenaline -= 1;
  Object.assign(roll, { dice, pool: held(roll.pool + 1), rerolling: false });
  const values = { name: roll.who, dice: dice.join(" "), result: resultOf(roll).words };
  return _("%(name)s spends an Adrenaline, and rolls again: %(dice)s. %(result)s.", values);
}

/** A Devil Deal. @param {Table} table @param {Roll} roll */
export function succeedNow({ game }, roll) {
  roll.dealt = "success";
  const terms = `A Failure, for the Success ${roll.goal ? `at “${roll.goal}”` : `with ${roll.means}`}`;
  game.deals.push({ who: roll.who, terms, goal: roll.goal, means: roll.means, isFailure: true });
  return _("A Devil Deal: %(name)s succeeds now, and owes a Failure.", { name: roll.who });
}

/** @param {Table} table @param {Roll} roll */
export const failureOwed = ({ game }, roll) => game.deals.find((deal) => deal.isFailure && deal.who === roll.who);

/** @param {Table} table @param {Roll} roll */
export function collectFailure(table, roll) {
  const owed = failureOwed(table, roll);
  roll.dealt = "failure";
  table.game.deals = table.game.deals.filter((deal) => deal !== owed);
  return _("The Director collects: %(name)s fails after all.", { name: roll.who });
}

/** Only a result that stands gives Adrenaline, or no reroll would ever cost any. @param {Table} table @param {Roll} roll */
export function finish({ game }, roll) {
  const { words, trauma, gainsAdrenaline } = resultOf(roll);
  named(game.pcs, roll.who).adrenaline += Number(gainsAdrenaline);
  game.threatTrauma += trauma;
  noteResult(game, _("%(label)s: %(value)s", { label: roll.who, value: words }));
  return sentences(
    _("%(name)s’s result stands: %(result)s.", { name: roll.who, result: words }),
    gainsAdrenaline && _("It gives one Adrenaline."),
    trauma > 0 && harmInWords(trauma),
  );
}
