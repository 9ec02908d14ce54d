// What the dice did, in the writer's words where there are any.

import { announcement, block, button, diceEntry, die, fold, hint, notice, row, toggle } from "../../play/controls.js";
import { sum } from "../../play/dice.js";
import { h } from "../../play/dom.js";
import { counted, figure, percent, signed } from "../../play/words.js";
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
  victims,
} from "./result.js";
import { has, rerolledBy } from "./special-rules.js";
import { writersText } from "./story.js";
import { timeIsUp } from "./table-view.js";
import { OUTCOME_NAMES } from "./words.js";

const GRAVE_DICE = 2;
const NARRATION = {
  success: "The player narrates.",
  conditional_success: "It works, and you add a complication.",
  controlled_failure: "It fails, and the player narrates.",
  failure: "You narrate, and the PC ends up worse off.",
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
      button("finish", "Done", () => session.act(() => finish(session, roll)), { main: true }),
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
  if (game.killerKnown) return heir ? notice(h("b", {}, `${heir} is now the killer.`)) : noKillerLeft(game);
  return (
    has(story, "killer_passes") &&
    roll.sides.length > 1 &&
    deaths.length === 1 &&
    hint("If that was the killer, the role has passed on in secret. The envelope is on the Table tab.")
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
  const cause = side.forced ? "Your reroll" : rerolledBy(story, game.act, roll.grave);
  return h(
    "div",
    { class: "stack" },
    h("p", {}, h("b", {}, side.pc), `, ${side.trait} at rating ${figure(side.rating)}`),
    // A total shown before its reroll would be read out as the result.
    side.due.length > 0
      ? thrownDice(side.dice, [...side.dice.keys()], side.modifier, null)
      : thrownDice(side.dice, kept(side.dice, side.rating, side.killerDie), side.modifier, totalOf(side)),
    side.unmasked && notice(h("b", {}, `${side.pc} is the killer.`), " Hand over the inner envelope."),
    side.cleared && notice(h("b", {}, `${side.pc} is not the killer,`), " and can now die."),
    side.due.length > 0
      ? h(
          "div",
          { class: "stack", "data-next": true, tabindex: -1 },
          notice(
            `${cause ?? "Reroll"}: roll the ${side.due.map((position) => side.dice[position]).join(" and the ")} again.`,
          ),
          diceEntry(session, `reroll-${index}`, [{ count: side.due.length }], ([faces]) => reroll(side, faces)),
        )
      : isOpen(roll) && secondThoughts(session, side, index),
  );
}

/** @param {Session} session @param {Side} side @param {number} index */
function secondThoughts(session, side, index) {
  const { rules } = session.story;
  const most = mostRerolls(session, side);
  const marks = side.dice.map((face, position) => {
    const marked = side.marked.includes(position);
    const mark = (/** @type {boolean} */ now) =>
      session.choose("the dice to reroll", () => (side.marked = including(side.marked, position, now)));
    return toggle(`mark-${index}-${position}`, String(face), marked, mark, !marked && side.marked.length >= most);
  });
  return [
    rules.after_boosting &&
      button(
        `after-${index}`,
        `Boost ${signed(rules.boost)} now, for ${counted(rules.tokens_per_after_boost, "token")}`,
        () => session.act(() => afterBoost(session, side)),
        {
          disabled: session.game.pool < rules.tokens_per_after_boost,
        },
      ),
    most > 0 &&
      fold(
        `force-${index}`,
        "Force a reroll",
        h(
          "fieldset",
          {},
          h("legend", {}, `Which dice? Each removes ${counted(rules.tokens_per_reroll, "token")}.`),
          row(marks),
        ),
        button(`force-${index}-now`, "Have them rerolled", () => session.act(() => forceReroll(session, side)), {
          disabled: side.marked.length === 0 || side.marked.length > most,
        }),
      ),
  ];
}

/** @param {Session} session @param {Roll} roll */
function outcome({ story }, roll) {
  const found = verdict(story, roll);
  if (!found) return null;
  const setBack = roll.sides.filter((_, index) => found.setBack[index]).map((side) => side.pc);
  const narration = found.beaten[0] === found.beaten[1] ? "You narrate." : "The winner narrates.";
  return announcement(
    found.title,
    found.outcome === "failure",
    found.outcome && writersText(story, roll, found.outcome),
    hint(roll.sides.length === 1 && found.outcome ? NARRATION[found.outcome] : narration),
    setBack.length > 0 && hint(`${signed(story.rules.contest_setback)} on the next roll for ${setBack.join(" and ")}.`),
  );
}

/** @param {Session} session @param {Roll} roll */
function choice(session, roll) {
  /** @type {Outcome[]} */
  const options = ["conditional_success", "controlled_failure"];
  const choose = (/** @type {Outcome} */ option) =>
    session.act(() => {
      roll.choice = option;
      return `${roll.sides[0].pc} takes a ${OUTCOME_NAMES[option]}.`;
    });
  return announcement(
    "The player picks",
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
  const { name, pc, change, fixed, rolls } = victim;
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
    `Grave Failure: ${name}`,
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
          `Two dice${change ? `, ${signed(change)}` : ""}. A total of ${story.rules.game_ending_up_to} or less is Game Ending (${chance}).`,
        ),
        entry,
      ],
    !pc && rolls.length > 0 && rolls.length < roll.count && fold("another", "Roll for another of them", entry),
  );
}
