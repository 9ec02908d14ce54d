// A check: how many cards are drawn, their odds, and what they come to.

import { combinations, sum } from "../../play/dice.js";
import { named } from "../../play/lists.js";
import { _, pgettext } from "../../play/messages.js";
import { noteResult, writtenAs } from "../../play/rolls.js";
import { colon, fold } from "../../play/words.js";
import { cardOf, CHECK, copiesIn, inDeck, takeOut, topCard } from "./decks.js";
import { able, countHeld, levelOf, sheetOf } from "./hands.js";
import { shown } from "./keywords.js";

/** @import { Check, Face, Pc, Roll, Story, Table } from "./types.js" */

/** @param {string} skill */
const plain = (skill) => fold(skill.replace(/^(the|an?) /i, ""));

/** French Literature is not French. @param {Story} story @param {Pc} pc @param {Check | null} written */
export const isSkilled = (story, pc, written) =>
  sheetOf(story, pc).skills.some((skill) => written?.skills.map(plain).includes(plain(skill)));

/** @param {Table} table @param {Check | null} written */
export const rollersFor = (table, written) =>
  able(table).filter(({ name }) => !written?.who.length || written.who.includes(name));

/** @param {Table} table @param {Check | null} written */
export function plan(table, written) {
  const rollers = rollersFor(table, written);
  const pc = rollers.find((each) => isSkilled(table.story, each, written)) ?? rollers[0];
  if (!pc)
    return written
      ? _("Nobody who may try this is in play.")
      : _("Nobody is in play. Bring someone in on the Hands tab.");
  const { stat = "", minus = [], equipment = "", modifier = 0 } = written ?? {};
  const skill = isSkilled(table.story, pc, written);
  return {
    who: pc.name,
    stat,
    minus,
    skill,
    equipment: Boolean(equipment),
    modifier,
    count: 0,
    cards: [],
    redrawn: [],
    ordered: [],
    paid: null,
  };
}

/** @param {Table} table @param {Roll} roll */
export function work({ story, game }, roll) {
  const pc = named(game.pcs, roll.who);
  const terms = [
    { reason: shown(roll.stat), amount: roll.stat ? levelOf(story, pc, roll.stat) : 0 },
    ...roll.minus.map((tag) => ({ reason: shown(tag), amount: -countHeld(story, pc, tag) })),
    { reason: pgettext("adds or takes cards", "skill"), amount: Number(roll.skill) },
    { reason: pgettext("adds or takes cards", "equipment"), amount: Number(roll.equipment) },
    {
      reason:
        roll.modifier > 0 ? pgettext("adds or takes cards", "ease") : pgettext("adds or takes cards", "difficulty"),
      amount: roll.modifier,
    },
  ].filter(({ amount }) => amount);
  const count = 1 + sum(terms.map(({ amount }) => amount));
  return { terms, count, isCancelled: count < 1 || count > story.rules.most_cards };
}

/** @param {number} marked @param {number} cards @param {number} drawn */
function atLeastOne(marked, cards, drawn) {
  const of = combinations(cards, Math.min(drawn, cards));
  return { ways: of - combinations(cards - marked, Math.min(drawn, cards)), of };
}

/** `best` is for a player who always pays, and always draws again. @param {Face[]} deck @param {number} drawn */
export function odds(deck, drawn) {
  const copies = (/** @type {(card: Face) => unknown} */ test) => copiesIn(deck.filter(test));
  const [all, redraws] = [copiesIn(deck), copies((card) => card.redraw && !card.success && !card.conditional)];
  return {
    success: atLeastOne(
      copies((card) => card.success && !card.conditional),
      all,
      drawn,
    ),
    best: atLeastOne(
      copies((card) => card.success || card.conditional),
      all - redraws,
      drawn,
    ),
  };
}

/** How many are still to be drawn. @param {Table} table @param {Roll} roll */
export const cardsDue = (table, roll) =>
  Math.min(
    (roll.rolled ? roll.count : work(table, roll).count) + roll.redrawn.length - roll.cards.length,
    copiesIn(inDeck(table, CHECK)),
  );

/** @param {Table} table @param {Roll} roll @param {string | null} real a card from the table, or null to draw all that are due */
export function drawFor(table, roll, real) {
  const before = roll.cards.length;
  if (!roll.rolled) Object.assign(roll, { count: work(table, roll).count, rolled: true });
  for (let left = real ? 1 : cardsDue(table, roll); left > 0; left--) {
    const name = real ?? topCard(table, CHECK) ?? "";
    takeOut(table, name);
    roll.cards.push(name);
  }
  const titles = roll.cards.slice(before).map((name) => cardOf(table.story, name).title);
  const values = { name: roll.who, cards: titles.join(", "), goal: roll.goal };
  return roll.goal ? _("%(name)s draws %(cards)s (%(goal)s).", values) : _("%(name)s draws %(cards)s.", values);
}

/** @param {boolean} success @param {string[]} effects */
function resultWords(success, effects) {
  if (effects.length > 1)
    return success ? _("Success, with good and bad side effects") : _("Failure, with good and bad side effects");
  if (effects[0] === "good")
    return success ? _("Success, with a good side effect") : _("Failure, with a good side effect");
  if (effects[0] === "bad")
    return success ? _("Success, with a bad side effect") : _("Failure, with a bad side effect");
  return success ? _("Success") : _("Failure");
}

/** @param {Story} story @param {Roll} roll */
export function resultOf(story, roll) {
  const cards = roll.cards.map((name) => cardOf(story, name));
  const success = roll.paid !== null || cards.some((card) => card.success && !card.conditional);
  const effects = ["good", "bad"].filter((kind) => cards.some((card) => card.side_effect === kind));
  return { cards, success, effects, words: resultWords(success, effects) };
}

/** The cards go back, and any Stress that the writer set is offered. @param {Table} table @param {Roll} roll */
export function finish({ story, game }, roll) {
  const [written, words] = [
    writtenAs(story, roll),
    roll.rolled ? resultOf(story, roll).words : pgettext("check", "Cancelled"),
  ];
  if (written?.stress || written?.shock)
    game.giving = { who: [roll.who], amount: written.stress, sudden: written.shock };
  noteResult(game, `${colon(roll.who)} ${words}`);
  const values = { name: roll.who, goal: roll.goal, result: words };
  return roll.goal ? _("%(name)s’s check (%(goal)s): %(result)s.", values) : _("%(name)s’s check: %(result)s.", values);
}
