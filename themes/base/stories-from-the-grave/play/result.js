// A roll once its dice have fallen: rerolls, the outcome, and the Grave Failure table.

import { sum } from "../../play/dice.js";
import { _, ngettext } from "../../play/messages.js";
import { colon, figure, quoted, sentences } from "../../play/words.js";
import { living, pcOf } from "./characters.js";
import { bandOf, both, either, gameEndingChance, graveChange, highest, isGameEnding, keptTotal } from "./dice.js";
import { intentionsLeft, unmask } from "./killer.js";
import { isRolled, oddsFor, poolAfter, termLabel, tokensTaken, work } from "./plan.js";
import { has, rerolledBy } from "./special-rules.js";
import { OUTCOME_NAMES, totalLine, traitName } from "./words.js";

/** @type {Band[]} */
const BANDS = ["failure", "partial", "success"];

/** @param {Side} side */
export const totalOf = (side) => keptTotal(side.dice, side.rating, side.killerDie) + side.modifier;

/**
 * Pays for the plan, and takes each side's dice.
 * @param {Table} table
 * @param {Roll} roll
 * @param {number[][]} dice
 */
export function cast(table, roll, dice) {
  const { story, game } = table;
  game.pool = poolAfter(game, roll);
  const left = intentionsLeft(game);
  if (left) game.countdown = left - 1;
  // Both sides' Killer Dice fall at once, so one that unmasks the killer does not cancel the other.
  const wasHidden = !game.killerKnown;
  const lines = roll.sides.map((side, index) => {
    const pc = pcOf(game, side);
    const { rating, modifier, toTotal } = work(table, roll, side);
    Object.assign(side, { rating, modifier, dice: dice[index] });
    if (rerolledBy(story, game.act, roll.grave)) side.due = [highest(side.dice)];
    pc.tokens += tokensTaken(side) - side.penalties;
    pc.flawUsed ||= side.flaw;
    pc.setback = false;
    const thrown = [side.dice.join(" "), ...toTotal.map(termLabel)].join(", ");
    return [
      side.penalties > 0 &&
        ngettext(
          "The Grave Keeper removes %(num)s token from %(name)s.",
          "The Grave Keeper removes %(num)s tokens from %(name)s.",
          side.penalties,
          { name: pc.name },
        ),
      _("%(name)s rolls %(trait)s at %(rating)s: %(dice)s.", {
        name: pc.name,
        trait: traitName(side.trait),
        rating: figure(rating),
        dice: thrown,
      }),
      side.due.length === 0 && totalLine(totalOf(side)),
      side.killerDie && wasHidden && useKillerDie(table, side, pc),
    ];
  });
  return lines.flat().filter(Boolean).join(" ");
}

/** @param {Table} table @param {Side} side @param {Pc} pc */
function useKillerDie(table, side, pc) {
  side.unmasked = pc.name === table.game.killer;
  side.cleared = pc.cleared = !side.unmasked;
  return side.unmasked ? unmask(table) : _("The Killer Die shows that %(name)s is not the killer.", { name: pc.name });
}

/**
 * Whether the dice can still be changed: nothing has been made of them yet.
 * @param {Roll} roll
 */
export const isOpen = (roll) => roll.choice === null && roll.graveRolls.length === 0;

/**
 * How many dice the Grave Keeper can afford to have rerolled.
 * @param {Table} table
 * @param {Side} side
 */
export const mostRerolls = ({ story, game }, side) =>
  side.forced ? 0 : Math.floor(pcOf(game, side).tokens / story.rules.tokens_per_reroll);

/** @param {Table} table @param {Side} side */
export function forceReroll({ story, game }, side) {
  const cost = side.marked.length * story.rules.tokens_per_reroll;
  pcOf(game, side).tokens -= cost;
  Object.assign(side, { due: side.marked.toSorted((a, b) => a - b), marked: [], forced: true });
  const dice = ngettext("%(num)s die", "%(num)s dice", side.due.length);
  return ngettext(
    "The Grave Keeper removes %(num)s token from %(name)s, to have %(dice)s rerolled.",
    "The Grave Keeper removes %(num)s tokens from %(name)s, to have %(dice)s rerolled.",
    cost,
    { name: side.pc, dice },
  );
}

/** @param {Side} side @param {number[]} faces */
export function reroll(side, faces) {
  const old = side.due.map((position) => side.dice[position]);
  for (const [index, position] of side.due.entries()) side.dice[position] = faces[index];
  side.due = [];
  const line = _("%(name)s rerolls %(old)s and gets %(dice)s.", {
    name: side.pc,
    old: old.join(" "),
    dice: faces.join(" "),
  });
  return sentences(line, totalLine(totalOf(side)));
}

/** @param {Table} table @param {Side} side */
export function afterBoost({ story, game }, side) {
  const cost = story.rules.tokens_per_after_boost;
  game.pool -= cost;
  pcOf(game, side).tokens += cost;
  side.modifier += story.rules.boost;
  const line = ngettext(
    "%(name)s collects %(num)s token to boost after the roll.",
    "%(name)s collects %(num)s tokens to boost after the roll.",
    cost,
    { name: side.pc },
  );
  return sentences(line, totalLine(totalOf(side)));
}

/**
 * PC against PC. `winner` is 0 or 1, or null for neither. `setBack` and `beaten` say of each side whether it takes the
 * penalty, and whether it faces the Grave Failure table if it is at risk.
 * @param {Band[]} bands
 */
export function contest(bands) {
  const [first, second] = bands.map((band) => BANDS.indexOf(band));
  const winner = first === second ? null : Number(second > first);
  const partly = BANDS[Math.max(first, second)] === "partial";
  return {
    winner,
    partly,
    setBack: [0, 1].map((side) => partly && side !== winner),
    beaten: [0, 1].map((side) => (winner === null ? bands[side] === "failure" : side !== winner)),
  };
}

/** @param {Story} story @param {Roll} roll */
export const bandsOf = (story, roll) => roll.sides.map((side) => bandOf(story.rules, totalOf(side)));

/** @param {string} name @param {boolean} partly */
const victory = (name, partly) => (partly ? _("%(name)s partly wins", { name }) : _("%(name)s wins", { name }));

/**
 * What came of it, or null while a reroll or the player's choice is awaited. `outcome` picks the writer's text.
 * @param {Story} story @param {Roll} roll
 * @returns {{title: string, outcome: Outcome | null, setBack: boolean[], beaten: boolean[]} | null}
 */
export function verdict(story, roll) {
  if (!isRolled(roll) || roll.sides.some((side) => side.due.length > 0)) return null;
  const bands = bandsOf(story, roll);
  if (bands.length === 1) {
    const outcome = bands[0] === "partial" ? roll.choice : bands[0];
    const beaten = [outcome === "failure", outcome === "success" || outcome === "conditional_success"];
    return outcome && { title: OUTCOME_NAMES[outcome], outcome, setBack: [], beaten };
  }
  const { winner, partly, setBack, beaten } = contest(bands);
  const tie = beaten[0] ? _("Both fail") : _("A draw");
  const title = winner === null ? tie : victory(roll.sides[winner].pc, partly);
  const won = partly ? "conditional_success" : "success";
  return { title, outcome: winner === 0 ? won : beaten[0] ? "failure" : null, setBack, beaten };
}

/**
 * Why this PC cannot get a Game Ending result from this roll, or “”. It goes by how things stood before the dice
 * fell, so that it makes no difference which side is dealt with first.
 * @param {Table} table @param {Roll} roll @param {Side} side
 */
function shelter({ story, game }, roll, side) {
  if (game.act !== "two") return "";
  if (roll.sides.length === 1 && living(game).every((pc) => pc.name === side.pc))
    return _("A lone PC always gets Non-Game Ending in Act Two.");
  const unmasks = roll.sides.some((each) => each.unmasked);
  if (!has(story, "killer_dice") || (game.killerKnown && !unmasks)) return "";
  // Before the roll the odds must not show who the killer is, so whoever takes the die is taken to be innocent.
  if (pcOf(game, side).cleared || (side.killerDie && !isRolled(roll))) return "";
  return unmasks
    ? _("Until this roll is over, only an innocent who has used a Killer Die can die.")
    : _("Until the killer is known, only an innocent who has used a Killer Die can die.");
}

/** @param {Roll} roll @param {number} position 0 for the PC, 1 for the opponent */
const isAtRisk = (roll, position) => roll.grave && roll.atRisk !== (position === 0 ? "opponent" : "pc");

/**
 * The chance that a planned roll ends this PC; null if they are not at risk.
 * @param {Table} table
 * @param {Roll} roll
 * @param {Side} side
 */
export function peril(table, roll, side) {
  const { story, game } = table;
  const position = roll.sides.indexOf(side);
  if (!isAtRisk(roll, position)) return null;
  const pc = pcOf(game, side);
  const why = shelter(table, roll, side);
  const own = oddsFor(table, roll, side);
  const rival = roll.sides[1 - position];
  const beaten = rival ? either(own.failure, both(own.partial, oddsFor(table, roll, rival).success)) : own.failure;
  const change = graveChange(story.rules, game.act, pc.tokens + tokensTaken(side) - side.penalties);
  return { why, chance: why ? { ways: 0n, of: 1n } : both(beaten, gameEndingChance(story.rules, change)) };
}

/**
 * One who faces the Grave Failure table. `fixed` is a result that needs no dice; `rolls` are those made so far.
 * @typedef {{name: string, pc: Pc | null, change: number, fixed: {ending: boolean, why: string} | null, rolls: GraveRoll[]}} Victim
 */

/** It is saved, so it is English. @param {Roll} roll */
export const opponentOf = (roll) => roll.against.join(", ") || "The opponent";

/** As it is shown. @param {Roll} roll @param {Victim} victim */
export const victimName = (roll, { name, pc }) => (pc || roll.against.length > 0 ? name : _("The opponent"));

/** @param {Table} table @param {Roll} roll @returns {Victim[]} */
export function victims(table, roll) {
  const { story, game } = table;
  const beaten = verdict(story, roll)?.beaten ?? [];
  return [0, 1]
    .filter((position) => beaten[position] && isAtRisk(roll, position))
    .map((position) => {
      const pc = roll.sides[position] ? pcOf(game, roll.sides[position]) : null;
      const name = pc?.name ?? opponentOf(roll);
      const rolls = roll.graveRolls.filter((each) => each.name === name);
      const fixed = rolls.length > 0 ? null : fixedResult(table, roll, roll.sides[position]);
      return { name, pc, change: graveChange(story.rules, game.act, pc?.tokens ?? 0), fixed, rolls };
    });
}

/** @param {Table} table @param {Roll} roll @param {Side | undefined} side */
function fixedResult(table, roll, side) {
  const { scs, rules } = table.story;
  if (side) {
    const why = shelter(table, roll, side);
    return why ? { ending: false, why } : null;
  }
  const mundane = scs.filter((sc) => sc.rating !== null).map((sc) => sc.name);
  const areMundane = roll.against.length > 0 && roll.against.every((name) => mundane.includes(name));
  return areMundane && rules.mundane_always_game_ending
    ? { ending: true, why: _("A Mundane SC always gets Game Ending.") }
    : null;
}

/** @param {boolean} ending */
export const endingName = (ending) => (ending ? _("Game Ending") : _("Non-Game Ending"));

/** @param {Table} table @param {Roll} roll @param {Victim} victim @param {number[]} dice */
export function faceTheGrave(table, roll, victim, dice) {
  const { name, pc, change } = victim;
  const ending = isGameEnding(table.story.rules, dice, change);
  roll.graveRolls.push({ name, dice, change, ending, heir: null });
  if (pc && ending) pc.out = true;
  const line = _("Grave Failure for %(name)s: %(dice)s, total %(total)s. %(ending)s.", {
    name: victimName(roll, victim),
    dice: dice.join(" "),
    total: figure(sum(dice) + change),
    ending: endingName(ending),
  });
  const heir = passOnKiller(table, roll);
  return sentences(line, heir && table.game.killerKnown && _("%(name)s is now the killer.", { name: heir }));
}

/**
 * Only once both sides have faced the table, since a PC who dies with the killer inherits nothing.
 * @param {Table} table
 * @param {Roll} roll
 */
function passOnKiller(table, roll) {
  const { story, game } = table;
  const death = roll.graveRolls.find(({ name, ending }) => ending && name === game.killer);
  const slayer = living(game).find((pc) => roll.sides.some((side) => side.pc === pc.name));
  if (!death || !slayer || !has(story, "killer_passes") || !isSettled(table, roll)) return null;
  game.killer = death.heir = slayer.name;
  return slayer.name;
}

/** @param {Table} table @param {Roll} roll */
export const isSettled = (table, roll) =>
  verdict(table.story, roll) !== null && victims(table, roll).every(({ fixed, rolls }) => fixed || rolls.length > 0);

/**
 * Puts a settled roll away.
 * @param {Table} table
 * @param {Roll} roll
 */
export function finish(table, roll) {
  const { story, game } = table;
  const { title = "", setBack = [] } = verdict(story, roll) ?? {};
  const unrolled = victims(table, roll).map(
    (victim) => victim.fixed && `${colon(victimName(roll, victim))} ${endingName(victim.fixed.ending)}.`,
  );
  for (const [index, side] of roll.sides.entries()) pcOf(game, side).setback = setBack[index] ?? false;
  const unmatched = game.unmatched.filter(({ list }) => list === "played").map(({ entry }) => entry);
  const played = /** @type {Game["played"]} */ ([...game.played, ...unmatched]).find(
    ({ name }) => name === roll.written,
  );
  if (played) played.result = roll.sides[1] ? title : `${colon(roll.sides[0].pc)} ${title}`;
  game.roll = null;
  return sentences(`${colon(roll.goal ? quoted(roll.goal) : _("The Intention"))} ${title}.`, ...unrolled);
}
