// The Check tab.

import {
  announcement,
  button,
  heading,
  hint,
  menu,
  oddsBar,
  oneOf,
  row,
  stepper,
  toggle,
} from "../../play/controls.js";
import { h } from "../../play/dom.js";
import { named } from "../../play/lists.js";
import { writtenAs } from "../../play/rolls.js";
import { putAside, rollChoices, rollHeading, setter, tray, writersText } from "../../play/rolls-view.js";
import { counted, figure, listed, signed } from "../../play/words.js";
import { cardView, drawControls, orderedDraws } from "./cards-view.js";
import * as checks from "./checks.js";
import { CHECK } from "./decks.js";
import { heldCards, levelOf, sheetOf, tagsOf } from "./hands.js";
import { stressStepper } from "./pending-view.js";

/** @import { Check, Roll, Session } from "./types.js" */

/** @param {Check} written */
const about = ({ stat, minus, skills }) =>
  [[stat, ...minus].filter(Boolean).join(" minus "), listed(skills, "or")].filter(Boolean).join(", ");

/** @param {Session} session */
export function checkView(session) {
  const { roll } = session.game;
  if (roll) return roll.rolled ? resultView(session, roll) : planView(session, roll);
  return [heading("Checks"), rollChoices(session, about)];
}

/** @param {Session} session @param {Roll} roll */
function draws(session, roll) {
  const label = `Draw ${checks.cardsDue(session, roll)}`;
  return drawControls(session, CHECK, label, (real) => checks.drawFor(session, roll, real));
}

/** @param {Session} session @param {number} count */
function chances({ story }, count) {
  const deck = named(story.decks, CHECK);
  if (deck.standIn) return hint("The project has no Check deck, so draw from your own.");
  const { success, best } = checks.odds(deck.cards, count);
  const failure = { ways: success.of - success.ways, of: success.of };
  /** @type {Parameters<typeof oddsBar>[0]} */
  const bound = deck.cards.some((card) => card.conditional || card.redraw) ? [["", "at best", best]] : [];
  return oddsBar([["failure", "fail", failure], ["success", "succeed", success], ...bound]);
}

/** @param {Session} session @param {Roll} roll */
function planView(session, roll) {
  const { story, game } = session;
  const [written, pc, set] = [writtenAs(story, roll), named(game.pcs, roll.who), setter(session, roll)];
  const [{ terms, count, isCancelled }, sheet, held] = [
    checks.work(session, roll),
    sheetOf(story, pc),
    heldCards(story, pc),
  ];
  const tags = [...new Set([...roll.minus, ...held.flatMap(tagsOf), "Stress"])];
  const conditions = held.filter(
    (card) => (roll.stat && card.text.includes(roll.stat)) || /\bchecks?\b/i.test(card.text),
  );
  const options = (/** @type {string[]} */ names) =>
    names.map((name) => /** @type {[string, string]} */ ([name, name]));
  return [
    rollHeading(session, roll, "Check"),
    oneOf(
      "who",
      "Who tries",
      checks.rollersFor(session, written).map((each) => [each, each.name]),
      pc,
      (other) =>
        session.choose("who tries", () =>
          Object.assign(roll, { who: other.name, skill: checks.isSkilled(story, other, written) }),
        ),
    ),
    oneOf(
      "stat",
      "Stat",
      [
        ["", "None"],
        ...story.rules.stats.map(
          (stat) => /** @type {[string, string]} */ ([stat, `${stat} ${figure(levelOf(story, pc, stat))}`]),
        ),
      ],
      roll.stat,
      set("stat", "the stat"),
    ),
    !written &&
      menu("minus", "Minus what is held of", [["", "Nothing"], ...options(tags)], roll.minus[0] ?? "", (tag) =>
        set("minus", "the tag")(tag ? [tag] : []),
      ),
    toggle(
      "skill",
      `A skill applies: ${listed(written?.skills.length ? written.skills : sheet.skills, "or") || "any"}`,
      roll.skill,
      set("skill", "the skill"),
    ),
    toggle(
      "equipment",
      `Apt equipment: ${written?.equipment || listed(sheet.equipment, "or") || "any"}`,
      roll.equipment,
      set("equipment", "the equipment"),
    ),
    stepper("modifier", "Ease or difficulty", roll.modifier, set("modifier", "the difficulty"), {
      least: -99,
      note: "More cards is easier",
    }),
    conditions.length > 0 && [
      hint(`${pc.name} holds cards that may bear on this. Allow for them above, or in the stat under Hands.`),
      conditions.map((card) => cardView(card)),
    ],
    putAside(session),
    tray(
      h("p", { class: "pick-up" }, isCancelled ? `${figure(count)} cards: cancelled` : counted(count, "card")),
      hint(
        "1",
        terms.map(({ reason, amount }) => `, ${signed(amount)} ${reason}`),
        isCancelled && `. It is no challenge, being ${count < 1 ? "hopeless" : "sure"}.`,
      ),
      isCancelled
        ? row(button("done", "Done", () => session.act(() => checks.finish(session, roll)), { main: true }))
        : [chances(session, count), draws(session, roll)],
    ),
  ];
}

/** @param {Session} session @param {Roll} roll */
function resultView(session, roll) {
  const { story, game } = session;
  const { cards, success, effects, words } = checks.resultOf(story, roll);
  const due = checks.cardsDue(session, roll);
  const choice = (
    /** @type {string} */ key,
    /** @type {string} */ label,
    /** @type {() => unknown} */ change,
    /** @type {string} */ news,
  ) =>
    button(key, label, () =>
      session.act(() => {
        change();
        return `${roll.who} ${news}.`;
      }),
    );
  const shown = cards.map((card, place) =>
    cardView(
      card,
      card.conditional &&
        !success &&
        choice(`pay-${place}`, "Pay to succeed", () => (roll.paid = place), `pays for ${card.title}`),
      place === roll.paid && hint("Now take the price that it names."),
      card.redraw &&
        !roll.redrawn.includes(place) &&
        choice(`again-${place}`, "Draw again", () => roll.redrawn.push(place), `will draw again, by ${card.title}`),
    ),
  );
  const texts = [success ? "success" : "failure", ...effects.map((kind) => `${kind}_side_effect`)].map((name) =>
    writersText(session, name),
  );
  for (const text of texts.slice(1)) text?.classList.add("named");
  if (due > 0)
    return [
      rollHeading(session, roll, roll.who),
      shown,
      tray(h("p", { class: "pick-up" }, `${counted(due, "more card")}`), draws(session, roll)),
    ];
  return [
    rollHeading(session, roll, roll.who),
    announcement(words, !success, texts),
    shown,
    stressStepper(session, named(game.pcs, roll.who), "Change it as the cards say"),
    orderedDraws(session, roll.who, [
      ...cards,
      ...texts.map((text) => ({ text: text?.textContent ?? "", deck: CHECK })),
    ]),
    roll.ordered.length > 0 && hint(`Drawn so far: ${listed(roll.ordered)}.`),
    // Not in the tray, so that it comes only after all that the cards do.
    button("done", "Done", () => session.act(() => checks.finish(session, roll)), { main: true }),
  ];
}
