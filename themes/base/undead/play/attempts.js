// A roll: 2d6 and all that is added to it, against the GM's plain 2d6.

import { sum } from "../../play/dice.js";
import { named } from "../../play/lists.js";
import { _, ngettext } from "../../play/messages.js";
import { noteResult, writtenAs } from "../../play/rolls.js";
import { colon, figure, sentences, signed } from "../../play/words.js";
import { MAGIC, sheetOf, standing } from "./characters.js";
import { narratedBy, reasonName, REASONS, statName } from "./names.js";
import { forPost, news, post, strong } from "./posts.js";

/** @import { Chance } from "../../play/types.js" */
/** @import { Attempt, Outcome, Pc, Roll, Story, Table, Term } from "./types.js" */

export const OUTCOME_NAMES = { success: _("Success"), partial: _("Partial success"), failure: _("Failure") };
const TOTALS = [...Array(36).keys()].map((index) => 2 + (index % 6) + Math.floor(index / 6));

/** @param {number} total @param {number} gms @returns {Outcome} */
const compared = (total, gms) => (total > gms ? "success" : total === gms ? "partial" : "failure");

/** @param {number} modifier @returns {Record<Outcome, Chance>} */
export function odds(modifier) {
  const all = TOTALS.flatMap((total) => TOTALS.map((gms) => compared(total + modifier, gms)));
  const [success, partial, failure] = Object.keys(OUTCOME_NAMES).map((outcome) => ({
    ways: BigInt(all.filter((each) => each === outcome).length),
    of: BigInt(all.length),
  }));
  return { success, partial, failure };
}

/**
 * What this character may roll, with what it adds.
 * @param {Story} story @param {Pc} pc @param {Attempt | null} written
 * @returns {Term[]}
 */
export function statChoices(story, pc, written) {
  const { stats, magic } = sheetOf(story, pc);
  return (written?.stat ?? [...story.stats, MAGIC])
    .filter((choice) => choice !== MAGIC || magic)
    .map((choice) => ({ reason: choice, amount: stats[choice === MAGIC ? magic : choice] }));
}

/** @param {Table} table @param {Attempt | null} written */
export const rollersFor = ({ story, game }, written) =>
  standing(game).filter(
    (pc) => (!written?.who.length || written.who.includes(pc.name)) && statChoices(story, pc, written).length > 0,
  );

/** Of a written choice, the best, and magic if it is as good. @param {Story} story @param {Pc} pc @param {Attempt | null} written */
export function choicesOf(story, pc, written) {
  const choices = statChoices(story, pc, written);
  const [best] = written
    ? choices.toSorted((a, b) => b.amount - a.amount || (a.reason === MAGIC ? -1 : +(b.reason === MAGIC)))
    : choices;
  return { who: pc.name, stat: best.reason, need: Boolean(written?.anyones_need || written?.need.includes(pc.name)) };
}

/** @param {Table} table @param {Attempt | null} written */
export function plan(table, written) {
  const [pc] = rollersFor(table, written);
  if (!pc)
    return written
      ? _("Nobody who may roll this is in play.")
      : _("Nobody is in play. Bring someone in on the Cast tab.");
  return {
    ...choicesOf(table.story, pc, written),
    modifier: written?.modifier ?? 0,
    terms: [],
    dice: [],
    consent: written?.consent ?? false,
  };
}

/** @param {Table} table @param {Roll} roll @returns {Term[]} */
export function termsOf({ story, game }, roll) {
  const pc = named(game.pcs, roll.who);
  const others = [
    { reason: REASONS.modifier, amount: roll.modifier },
    { reason: REASONS.need, amount: roll.need ? story.rules.need_bonus : 0 },
    { reason: REASONS.armour, amount: sheetOf(story, pc).penalty },
    ...pc.bonuses.map(({ reason, amount }) => ({ reason, amount })),
  ];
  return [
    ...statChoices(story, pc, null).filter(({ reason }) => reason === roll.stat),
    ...others.filter(({ amount }) => amount),
  ];
}

/** @param {Term[]} terms */
export const added = (terms) => sum(terms.map(({ amount }) => amount));

/** @param {Term[]} terms @param {(reason: string) => string} shown */
export const inWords = (terms, shown = reasonName) =>
  terms.map(({ reason, amount }) => `${signed(amount)} ${shown(reason)}`).join(", ");

/** @param {Roll} roll */
export const totalOf = (roll) => sum(roll.dice[0]) + added(roll.terms);

/** @param {Roll} roll */
export const outcomeOf = (roll) => compared(totalOf(roll), sum(roll.dice[1]));

/** @param {Story} story @param {Roll} roll */
export const reward = ({ rules }, roll) =>
  roll.need && outcomeOf(roll) === "success"
    ? ngettext(
        "For the Need: %(bonus)s on the next roll.",
        "For the Need: %(bonus)s on the next %(num)s rolls.",
        rules.need_reward_rolls,
        { bonus: signed(rules.need_reward) },
      )
    : "";

/**
 * The writer's goal and outcomes are the GM's, and stay out of it.
 * @param {Story} story @param {Roll} roll
 */
export function postFor(story, roll) {
  const [own, gms] = roll.dice.map((dice) => dice.join(" + "));
  const tried =
    roll.written === null && roll.goal ? _("%(name)s rolls %(stat)s: %(goal)s") : _("%(name)s rolls %(stat)s");
  return [
    forPost(tried, { name: strong(roll.who), stat: statName(roll.stat), goal: roll.goal }),
    post`2d6 (${own}), ${inWords(roll.terms)} = ${strong(figure(totalOf(roll)))}`,
    post`${_("The GM’s 2d6")} (${gms}) = ${strong(String(sum(roll.dice[1])))}`,
    sentences(post`${strong(`${OUTCOME_NAMES[outcomeOf(roll)]}.`)}`, forPost(reward(story, roll))),
  ].join("\n");
}

/** @param {Table} table @param {Roll} roll @param {number[][]} dice */
export function cast(table, roll, dice) {
  const { story, game } = table;
  const pc = named(game.pcs, roll.who);
  Object.assign(roll, { rolled: true, dice, terms: termsOf(table, roll) });
  pc.bonuses = pc.bonuses.map((each) => ({ ...each, rolls: each.rolls - 1 })).filter(({ rolls }) => rolls > 0);
  pc.toNarrate = outcomeOf(roll) === "success" && totalOf(roll) > story.rules.triumph_above ? "triumph" : "roll";
  if (reward(story, roll)) {
    const renewed = { reason: REASONS.reward, amount: story.rules.need_reward, rolls: story.rules.need_reward_rolls };
    pc.bonuses = [...pc.bonuses.filter(({ reason }) => reason !== REASONS.reward), renewed];
  }
  const values = {
    name: roll.who,
    stat: statName(roll.stat),
    goal: roll.goal,
    total: figure(totalOf(roll)),
    gms: sum(dice[1]),
  };
  const tried = roll.goal
    ? _("%(name)s rolls %(stat)s (%(goal)s): %(total)s against %(gms)s.", values)
    : _("%(name)s rolls %(stat)s: %(total)s against %(gms)s.", values);
  return {
    text: sentences(tried, `${OUTCOME_NAMES[outcomeOf(roll)]}.`, reward(story, roll)),
    post: postFor(story, roll),
  };
}

/** @param {Story} story @param {Pc} pc @param {Pc | null} other who shares in a triumph, unless the narrator is alone */
export function narrate({ rules }, pc, other) {
  const amount = pc.toNarrate === "triumph" && !other ? rules.solo_triumph_bonus : rules.narration_bonus;
  pc.toNarrate = "";
  pc.bonuses.push({ reason: REASONS.narration, amount, rolls: 1 });
  other?.bonuses.push({ reason: narratedBy(pc.name), amount: rules.triumph_bonus, rolls: 1 });
  const sentence = other
    ? _("%(name)s narrates, for %(bonus)s on the next roll; %(other)s gets %(shared)s.")
    : _("%(name)s narrates, for %(bonus)s on the next roll.");
  return news(sentence, {
    name: pc.name,
    bonus: signed(amount),
    other: other?.name ?? "",
    shared: signed(rules.triumph_bonus),
  });
}

/** @param {Table} table @param {Roll} roll */
export const finish = ({ game }, roll) => noteResult(game, `${colon(roll.who)} ${OUTCOME_NAMES[outcomeOf(roll)]}`);

/** Those who must consent to it. @param {Story} story @param {Roll} roll */
export function innocents(story, roll) {
  const written = writtenAs(story, roll);
  const isHarmful = written && (written.attack || written.feed);
  return isHarmful ? story.npcs.filter((npc) => npc.innocent && written.against.includes(npc.name)) : [];
}
