// What the dice did, in the writer's words where there are any.

import { announcement, block, button, diceEntry, die, fold, hint, notice, row, toggle } from "../../play/controls.js";
import { sum } from "../../play/dice.js";
import { h } from "../../play/dom.js";
import { _, ngettext, pgettext, withParts } from "../../play/messages.js";
import { figure, percent, signed } from "../../play/words.js";
import { living } from "./characters.js";
import { gameEndingChance, kept } from "./dice.js";
import { noKillerLeft } from "./killer-view.js";
import { including, rollHeading } from "./plan-view.js";
import {
  afterBoost,
  endingName,
  faceTheGrave,
  finish,
  forceReroll,
  isOpen,
  isSettled,
  mostRerolls,
  reroll,
  totalOf,
  verdict,
  victimName,
  victims,
} from "./result.js";
import { has, rerolledBy } from "./special-rules.js";
import { writersText } from "./story.js";
import { timeIsUp } from "./table-view.js";
import { allOf, OUTCOME_NAMES, traitName } from "./words.js";

const GRAVE_DICE = 2;
const NARRATION = {
  success: _("The player narrates."),
  conditional_success: _("It works, and you add a complication."),
  controlled_failure: _("It fails, and the player narrates."),
  failure: _("You narrate, and the PC ends up worse off."),
};

/** @param {Session} session @param {Roll} roll */
export function resultView(session, roll) {
  const awaitsDice = roll.sides.some((side) => side.due.length > 0);
  return [
    rollHeading(roll),
    roll.sides.map((side, index) => sideResult(session, roll, side, index)),
    !awaitsDice && (outcome(session, roll) ?? choice(session, roll)),
    victims(session, roll).map((victim, index) => graveFailure(session, roll, victim, index)),
    isSettled(session, roll) && [
      living(session.game).length > 0 && succession(session, roll),
      timeIsUp(session.game),
      button("finish", _("Done"), () => session.act(() => finish(session, roll)), { main: true }),
    ],
  ];
}

/**
 * While the killer is hidden, every death in a contest gets the same words.
 * @param {Session} session
 * @param {Roll} roll
 */
function succession({ story, game }, roll) {
  const deaths = roll.graveRolls.filter(({ ending }) => ending);
  if (deaths.length === 0) return null;
  const heir = deaths.find((each) => each.heir)?.heir;
  if (game.killerKnown)
    return heir ? notice(h("b", {}, _("%(name)s is now the killer.", { name: heir }))) : noKillerLeft(game);
  return (
    has(story, "killer_passes") &&
    roll.sides.length > 1 &&
    deaths.length === 1 &&
    hint(_("If that was the killer, the role has passed on in secret. The envelope is on the Table tab."))
  );
}

/** @param {number[]} dice @param {number[]} counting @param {number} change @param {number | null} total */
const thrownDice = (dice, counting, change, total) =>
  h(
    "div",
    { class: "thrown" },
    dice.map((face, position) => die(face, counting.includes(position))),
    h(
      "span",
      { class: "total" },
      change !== 0 && `${signed(change)} `,
      "= ",
      h("b", {}, total === null ? "?" : figure(total)),
    ),
  );

/** @param {Session} session @param {Roll} roll @param {Side} side @param {number} index */
function sideResult(session, roll, side, index) {
  const { story, game } = session;
  const cause = side.forced ? _("Your reroll") : rerolledBy(story, game.act, roll.grave);
  const name = side.pc;
  const rolled = _("%(name)s, %(trait)s at rating %(rating)s", {
    trait: traitName(side.trait),
    rating: figure(side.rating),
  });
  return h(
    "div",
    { class: "stack" },
    h("p", {}, withParts(rolled, { name: h("b", {}, name) })),
    // A total shown before its reroll would be read out as the result.
    side.due.length > 0
      ? thrownDice(side.dice, [...side.dice.keys()], side.modifier, null)
      : thrownDice(side.dice, kept(side.dice, side.rating, side.killerDie), side.modifier, totalOf(side)),
    side.unmasked &&
      notice(h("b", {}, _("%(name)s is the killer.", { name })), " ", _("Hand over the inner envelope.")),
    side.cleared && notice(withBold(_("<b>%(name)s is not the killer,</b> and can now die."), name)),
    side.due.length > 0
      ? h(
          "div",
          { class: "stack", "data-next": true, tabindex: -1 },
          notice(rerollRequest(cause ?? pgettext("noun", "Reroll"), side)),
          diceEntry(session, `reroll-${index}`, [{ count: side.due.length }], ([faces]) => reroll(side, faces)),
        )
      : isOpen(roll) && secondThoughts(session, side, index),
  );
}

/** The name goes in last, so that nothing in it is taken for a tag. @param {string} sentence @param {string} name */
const withBold = (sentence, name) =>
  sentence.split(/<\/?b>/).map((piece, index) => {
    const words = withParts(piece, { name });
    return index % 2 ? h("b", {}, words) : words;
  });

/** @param {string} cause @param {Side} side */
function rerollRequest(cause, side) {
  const dice = allOf(
    side.due.map((position) => pgettext("a die to reroll", "the %(face)s", { face: side.dice[position] })),
  );
  return _("%(cause)s: roll %(dice)s again.", { cause, dice });
}

/** @param {Session} session @param {Side} side @param {number} index */
function secondThoughts(session, side, index) {
  const { rules } = session.story;
  const most = mostRerolls(session, side);
  const marks = side.dice.map((face, position) => {
    const marked = side.marked.includes(position);
    const mark = (/** @type {boolean} */ now) =>
      session.choose(_("the dice to reroll"), () => (side.marked = including(side.marked, position, now)));
    return toggle(`mark-${index}-${position}`, String(face), marked, mark, !marked && side.marked.length >= most);
  });
  return [
    rules.after_boosting &&
      button(
        `after-${index}`,
        ngettext(
          "Boost %(boost)s now, for %(num)s token",
          "Boost %(boost)s now, for %(num)s tokens",
          rules.tokens_per_after_boost,
          { boost: signed(rules.boost) },
        ),
        () => session.act(() => afterBoost(session, side)),
        {
          disabled: session.game.pool < rules.tokens_per_after_boost,
        },
      ),
    most > 0 &&
      fold(
        `force-${index}`,
        _("Force a reroll"),
        h(
          "fieldset",
          {},
          h(
            "legend",
            {},
            ngettext(
              "Which dice? Each removes %(num)s token.",
              "Which dice? Each removes %(num)s tokens.",
              rules.tokens_per_reroll,
            ),
          ),
          row(marks),
        ),
        button(`force-${index}-now`, _("Have them rerolled"), () => session.act(() => forceReroll(session, side)), {
          disabled: side.marked.length === 0 || side.marked.length > most,
        }),
      ),
  ];
}

/** @param {Session} session @param {Roll} roll */
function outcome({ story }, roll) {
  const found = verdict(story, roll);
  if (!found) return null;
  const setBack = roll.sides.filter((_side, index) => found.setBack[index]).map((side) => side.pc);
  const narration = found.beaten[0] === found.beaten[1] ? _("You narrate.") : _("The winner narrates.");
  return announcement(
    found.title,
    found.outcome === "failure",
    found.outcome && writersText(story, roll, found.outcome),
    hint(roll.sides.length === 1 && found.outcome ? NARRATION[found.outcome] : narration),
    setBack.length > 0 &&
      hint(
        _("%(penalty)s on the next roll for %(names)s.", {
          penalty: signed(story.rules.contest_setback),
          names: allOf(setBack),
        }),
      ),
  );
}

/** @param {Session} session @param {Roll} roll */
function choice(session, roll) {
  /** @type {Outcome[]} */
  const options = ["conditional_success", "controlled_failure"];
  const name = roll.sides[0].pc;
  const choose = (/** @type {Outcome} */ option) =>
    session.act(() => {
      roll.choice = option;
      return option === "conditional_success"
        ? _("%(name)s takes a Conditional Success.", { name })
        : _("%(name)s takes a Controlled Failure.", { name });
    });
  return announcement(
    _("The player picks"),
    false,
    options.map((option) => [
      button(option, OUTCOME_NAMES[option], () => choose(option), { main: true }),
      writersText(session.story, roll, option) ?? hint(NARRATION[option]),
    ]),
  );
}

/** @param {Session} session @param {Roll} roll @param {import("./result.js").Victim} victim @param {number} index */
function graveFailure(session, roll, victim, index) {
  const { story } = session;
  const { pc, change, fixed, rolls } = victim;
  // Where both sides are at risk, the writer's endings are taken to be the PC's.
  const isWrittenFor = pc !== null || roll.atRisk === "opponent";
  const result = (/** @type {boolean} */ ending, why = "") =>
    announcement(
      endingName(ending),
      ending,
      isWrittenFor && writersText(story, roll, ending ? "game_ending" : "non_game_ending"),
      why && hint(why),
    );
  const entry = diceEntry(session, `grave-${index}`, [{ count: GRAVE_DICE }], ([dice]) =>
    faceTheGrave(session, roll, victim, dice),
  );
  const chance = percent(gameEndingChance(story.rules, change));
  return block(
    _("Grave Failure: %(name)s", { name: victimName(roll, victim) }),
    fixed && result(fixed.ending, fixed.why),
    rolls.map((each) => [
      thrownDice(each.dice, [...each.dice.keys()], each.change, sum(each.dice) + each.change),
      result(each.ending),
    ]),
    !fixed &&
      rolls.length === 0 && [
        h(
          "p",
          {},
          change ? _("Two dice, %(change)s.", { change: signed(change) }) : _("Two dice."),
          " ",
          _("A total of %(total)s or less is Game Ending (%(chance)s).", {
            total: story.rules.game_ending_up_to,
            chance,
          }),
        ),
        entry,
      ],
    !pc && rolls.length > 0 && rolls.length < roll.count && fold("another", _("Roll for another of them"), entry),
  );
}
