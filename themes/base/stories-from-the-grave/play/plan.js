// A roll before its dice fall: who rolls what, the tokens to be spent, and the sum. Nothing is paid yet.

import { sum } from "../../play/dice.js";
import { named } from "../../play/lists.js";
import { _, ngettext, pgettext } from "../../play/messages.js";
import { signed } from "../../play/words.js";
import { elementsOf, flawOf, living, pcOf, ratingOf, ratingsOf } from "./characters.js";
import { odds } from "./dice.js";
import { killerIsOut, knownKiller } from "./killer.js";
import { has, ratingTerms, rerolledBy } from "./special-rules.js";
import { traitName } from "./words.js";

const KILLER = "killer";

/** @param {Pc} pc @returns {Side} */
export const newSide = (pc, trait = "") => ({
  pc: pc.name,
  trait,
  obstacles: 0,
  benefits: 0,
  boosts: 0,
  exploits: [],
  flaw: false,
  penalties: 0,
  setback: pc.setback,
  killerDie: false,
  rating: 0,
  modifier: 0,
  dice: [],
  marked: [],
  due: [],
  forced: false,
  unmasked: false,
  cleared: false,
});

/**
 * Null for a roll that is made up, and for one whose Intention the story has lost, which goes on as if it were.
 * @param {Story} story
 * @param {Roll} roll
 */
export const writtenAs = (story, roll) => story.intentions.find(({ name }) => name === roll.written) ?? null;

/** It is saved and never shown, so it is English. @param {Intention} intention */
export const sumOf = ({ sums }) =>
  sums.map(({ traits, terms }) => [traits.join(" or "), ...terms.map(termName)].join(", ")).join("; ");

/** @param {Roll} roll */
export const isRolled = (roll) => roll.sides[0].dice.length > 0;

/** @param {Side} side */
export const tokensTaken = (side) => side.boosts + side.exploits.length;

/**
 * The living PCs who may roll it.
 * @param {Table} table
 * @param {Intention | null} intention
 */
export function rollersFor({ story, game }, intention) {
  return living(game).filter(
    (pc) =>
      !intention ||
      ((intention.who.length === 0 || intention.who.includes(pc.name)) &&
        !intention.against.includes(pc.name) &&
        intention.traits.some((trait) => ratingOf(story, pc, trait) !== undefined)),
  );
}

/**
 * What the writer says that a rival opposes with, if that PC has it.
 * @param {Table} table @param {Roll} roll @param {Side} side
 */
function writtenOpposition({ story, game }, roll, side) {
  const written = side !== roll.sides[0] && writtenAs(story, roll);
  if (!written || !written.using) return null;
  const rating = written.usingRating ?? ratingOf(story, pcOf(game, side), written.using);
  return rating === undefined ? null : { name: written.using, rating };
}

/**
 * What this PC may roll, with its rating. A rival may use anything, unless the writer says what.
 * @param {Table} table
 * @param {Roll} roll
 * @param {Side} side
 */
export function traitChoices({ story, game }, roll, side) {
  const pc = named(game.pcs, side.pc);
  const written = side === roll.sides[0] && writtenAs(story, roll);
  const opposing = writtenOpposition({ story, game }, roll, side);
  if (!written) return opposing ? [opposing] : ratingsOf(story, pc);
  return written.traits.flatMap((name) => {
    const rating = ratingOf(story, pc, name);
    return rating === undefined ? [] : [{ name, rating }];
  });
}

/**
 * Why an Intention cannot be taken up now, or “”.
 * @param {Table} table
 * @param {Intention | null} intention
 */
export function obstacleTo(table, intention) {
  if (table.game.phase !== "act") return _("Intentions are rolled during an Act.");
  if (rollersFor(table, intention).length === 0) return _("No PC who may roll this is in play.");
  if (!intention?.betweenPcs) return "";
  const [foe] = intention.against;
  if (foe === KILLER && killerIsOut(table.game)) return _("The killer is out of the story.");
  if (table.game.pcs.some((pc) => pc.name === foe && pc.out)) return _("%(name)s is out of the story.", { name: foe });
  return living(table.game).length < 2 ? _("This needs two PCs in play.") : "";
}

/** @param {Intention | null} intention */
export const isAgainstKiller = (intention) => Boolean(intention?.betweenPcs) && intention?.against[0] === KILLER;

/** @param {Game} game @param {Intention | null} intention */
const foeOf = (game, intention) => (isAgainstKiller(intention) ? knownKiller(game) : intention?.against[0]);

/** @param {Table} table @param {Intention | null} intention @param {string} roller */
export function rivalFor({ game }, intention, roller) {
  const others = living(game).filter((pc) => pc.name !== roller);
  return others.find((pc) => pc.name === foeOf(game, intention)) ?? others[0];
}

/** @param {Table} table @param {Intention | null} intention null to make one up */
export function takeUp(table, intention) {
  const { game } = table;
  const rollers = rollersFor(table, intention);
  const roller = rollers.find((pc) => pc.name !== foeOf(game, intention)) ?? rollers[0];
  const rivals = intention?.betweenPcs ? [rivalFor(table, intention, roller.name)] : [];
  game.roll = {
    written: intention?.name ?? null,
    goal: intention?.goal ?? "",
    against: intention && !intention.betweenPcs ? intention.against : [],
    using: "",
    count: intention?.count || 1,
    grave: intention?.grave ?? false,
    atRisk: intention?.atRisk ?? "pc",
    tags: intention?.tags ?? [],
    waived: [],
    sum: intention ? sumOf(intention) : "",
    sides: [roller, ...rivals].map((pc) => newSide(pc)),
    choice: null,
    graveRolls: [],
  };
  tidy(table);
}

/**
 * Another PC starts afresh, since tokens and Traits are each PC's own.
 * @param {Table} table
 * @param {Roll} roll
 * @param {Side} side
 * @param {string} name
 */
export function changePc({ story, game }, roll, side, name) {
  const other = roll.sides.find((each) => each !== side && each.pc === name);
  if (other) Object.assign(other, newSide(pcOf(game, side), other.trait));
  const trait = !writtenAs(story, roll) || side !== roll.sides[0] ? side.trait : "";
  Object.assign(side, newSide(named(game.pcs, name), trait), { obstacles: side.obstacles, benefits: side.benefits });
}

/**
 * What the pool would have left. A Flaw's token arrives in time to be taken.
 * @param {Game} game
 * @param {Roll} roll
 */
export const poolAfter = (game, roll) =>
  game.pool + sum(roll.sides.map((side) => Number(side.flaw) - tokensTaken(side)));

/** @param {Table} table @param {Side} side */
export const mostPenalties = ({ story, game }, side) =>
  Math.min(story.rules.most_keeper_penalties, named(game.pcs, side.pc).tokens + tokensTaken(side));

/** @param {Table} table @param {Pc} pc */
export const mayTakeKillerDie = ({ story, game }, pc) =>
  has(story, "killer_dice") && game.killer !== null && (game.killerKnown ? pc.name === game.killer : !pc.cleared);

/**
 * Drops from a plan whatever the rules no longer allow, after any change to the game.
 * @param {Table} table
 */
export function tidy(table) {
  const { story, game } = table;
  const { roll } = game;
  if (!roll || isRolled(roll)) return;
  const rollers = rollersFor(table, writtenAs(story, roll));
  const pcs = roll.sides.map((side) => pcOf(game, side));
  if (!rollers.includes(pcs[0]) || !pcs.every((pc) => living(game).includes(pc))) {
    game.roll = null;
    return;
  }
  roll.grave &&= game.act !== "one";
  for (const side of roll.sides) {
    const pc = named(game.pcs, side.pc);
    const choices = traitChoices(table, roll, side).map(({ name }) => name);
    if (!choices.includes(side.trait)) side.trait = firstTrait(table, roll, side, choices);
    side.flaw &&= !pc.flawUsed && flawOf(story, pc, side.trait) !== null;
    side.exploits = side.exploits.filter((id) => elementsOf(story, pc).some((each) => each.id === id));
    side.killerDie &&= mayTakeKillerDie(table, pc);
  }
  for (const side of roll.sides) {
    while (poolAfter(game, roll) < 0 && tokensTaken(side) > 0) {
      if (side.boosts > 0) side.boosts -= 1;
      else side.exploits.pop();
    }
    side.penalties = Math.min(side.penalties, mostPenalties(table, side));
  }
}

/**
 * Of a written choice, the best; for a rival, the one that they face.
 * @param {Table} table
 * @param {Roll} roll
 * @param {Side} side
 * @param {string[]} choices
 */
function firstTrait(table, roll, side, choices) {
  if (side !== roll.sides[0]) return choices.includes(roll.sides[0].trait) ? roll.sides[0].trait : choices[0];
  if (!writtenAs(table.story, roll)) return choices[0];
  const ratings = choices.map((trait) => work(table, roll, Object.assign(side, { trait })).rating);
  return choices[ratings.indexOf(Math.max(...ratings))];
}

/**
 * What an SC can oppose with; “” names a Mundane SC's one rating.
 * @param {Rulebook} rules
 * @param {Sc} sc
 */
export function opposingRatings(rules, sc) {
  const own =
    sc.rating === null
      ? rules.traits.map((name) => ({ name, rating: sc.traits[name] }))
      : [{ name: "", rating: sc.rating }];
  return [...own, ...Object.entries(sc.abilities).map(([name, rating]) => ({ name, rating }))];
}

/**
 * The one that the Grave Keeper picked, or else the PC's own Trait.
 * @param {Story} story
 * @param {Roll} roll
 */
export function opposition(story, roll) {
  const ratings = opposingRatings(story.rules, named(story.scs, roll.against[0]));
  return (
    ratings.find(({ name }) => name === roll.using) ??
    ratings.find(({ name }) => name === roll.sides[0].trait) ??
    ratings[0]
  );
}

/** What a saved game knows it by. @param {Term} term */
export const termName = ({ amount, reason }) => `${signed(amount)} ${reason}`;

/** @param {Term} term */
export const termLabel = ({ amount, reason, shown }) => `${signed(amount)} ${shown ?? reason}`;

/** @param {Story} story @param {Roll} roll */
export const writtenTerms = (story, roll) =>
  writtenAs(story, roll)?.sums.find(({ traits }) => traits.includes(roll.sides[0].trait))?.terms ?? [];

/** @param {Story} story @param {Roll} roll @returns {Term[]} */
function difficulty(story, roll) {
  if (writtenAs(story, roll))
    return writtenTerms(story, roll).filter((term) => !(term.circumstance && roll.waived.includes(termName(term))));
  if (!story.scs.some(({ name }) => name === roll.against[0])) return [];
  const { name, rating } = opposition(story, roll);
  const others = roll.count - 1;
  return [
    { reason: name ? `${roll.against[0]} (${traitName(name)})` : roll.against[0], amount: -rating },
    {
      reason: ngettext("%(num)s more opposing", "%(num)s more opposing", others),
      amount: -Math.min(others, story.rules.most_extra_opponents),
    },
  ];
}

/**
 * The sum for one side: what makes its rating, and what is added to its total.
 * @param {Table} table
 * @param {Roll} roll
 * @param {Side} side
 */
export function work({ story, game }, roll, side) {
  const { rules } = story;
  const pc = named(game.pcs, side.pc);
  const changes = [
    ...(side === roll.sides[0] ? difficulty(story, roll) : []),
    ...ratingTerms(story, game.act, side.trait, roll.tags),
    { reason: _("Obstacles"), amount: -side.obstacles },
    { reason: _("Benefits"), amount: side.benefits },
    { reason: _("Grave Keeper’s penalty"), amount: -side.penalties },
    { reason: _("the last contest"), amount: side.setback ? rules.contest_setback : 0 },
  ].filter((term) => term.amount !== 0);
  const toTotal = [
    { reason: pgettext("noun", "boost"), amount: side.boosts * rules.boost },
    ...elementsOf(story, pc).filter(({ id }) => side.exploits.includes(id)),
    { reason: _("Flaw"), amount: side.flaw ? rules.flaw_penalty : 0 },
  ].filter((term) => term.amount !== 0);
  const base = writtenOpposition({ story, game }, roll, side)?.rating ?? ratingOf(story, pc, side.trait) ?? 0;
  const rating = base + sum(changes.map((term) => term.amount));
  return { base, changes, rating, toTotal, modifier: sum(toTotal.map((term) => term.amount)) };
}

/** @param {Table} table @param {Roll} roll @param {Side} side */
export function oddsFor(table, roll, side) {
  const { rating, modifier } = work(table, roll, side);
  const rerollHighest = rerolledBy(table.story, table.game.act, roll.grave) !== undefined;
  return odds(table.story.rules, { rating, modifier, rerollHighest, killerDie: side.killerDie });
}
