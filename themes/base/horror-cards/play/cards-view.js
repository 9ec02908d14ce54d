// A card as it is shown, and the controls for drawing one.

import { button, hint, menu, row } from "../../play/controls.js";
import { h } from "../../play/dom.js";
import { named } from "../../play/lists.js";
import { decksNamed, DISCRETIONARY, inDeck } from "./decks.js";

/** @import { Child } from "../../play/dom.js" */
/** @import { Card, Deck, Session } from "./types.js" */

/** @param {Card} card @param {Child[]} more */
export function cardView(card, ...more) {
  const facts = [
    card.conditional ? "Success, if paid" : card.success && "Success",
    card.redraw && "Draw again",
    card.side_effect && `${card.side_effect === "good" ? "Good" : "Bad"} side effect`,
    card.location && `On the ${card.location.replace(/^the /i, "")}`,
    card.degree && `Degree ${card.degree}`,
    ...card.tags,
    card.healing && `Heals: ${card.healing}`,
  ].filter(Boolean);
  return h(
    "div",
    {
      class: `held-card${card.success && !card.conditional ? " succeeds" : ""}`,
      role: "group",
      "aria-label": card.title,
    },
    h("p", {}, h("b", {}, card.title), " ", h("small", {}, card.deck)),
    facts.length > 0 && h("p", {}, h("b", {}, facts.join(" · "))),
    card.text && h("p", {}, card.text),
    more,
  );
}

/**
 * Draws here, or takes the card that was drawn at the table.
 * @param {Session} session @param {string} deck @param {string} label
 * @param {(real: string | null) => string} action
 */
export function drawControls(session, deck, label, action) {
  const cards = inDeck(session, deck);
  if (cards.length === 0) return hint(`The ${deck} deck is empty.`);
  const { standIn } = named(session.story.decks, deck);
  const draw = (/** @type {string | null} */ real) => session.act(() => action(real));
  if (standIn && cards.length === 1)
    return row(button("draw", "It is drawn from your own deck", () => draw(cards[0].name), { main: true }));
  const isPicked = standIn || deck === DISCRETIONARY;
  /** @type {[string, string][]} */
  const titles = cards.map((card) => [
    card.name,
    card.name.startsWith(`${card.title}, `) ? card.name : [card.title, card.location].filter(Boolean).join(": "),
  ]);
  return h(
    "div",
    { class: "text-entry" },
    menu(
      "real-card",
      deck === DISCRETIONARY ? "The card that you hand out" : "A real card that was drawn",
      [["", "Choose…"], ...titles],
      "",
      (name) => name && draw(name),
    ),
    !isPicked && button("draw", label, () => draw(null), { main: true }),
  );
}

/** @param {Session} session @param {string} who @param {Deck[]} decks */
export const drawButtons = (session, who, decks, verb = "") =>
  decks.length > 0 &&
  row(
    decks.map(({ name }) =>
      button(`draw-${who}-${name}`, `${verb}${name}`, () =>
        session.choose(
          `the ${name} deck`,
          () => (session.game.drawing = { who, deck: name, card: null, armour: null }),
        ),
      ),
    ),
  );

/** For the draws that cards may order. @param {Session} session @param {string} who @param {Pick<Card, "text" | "deck">[]} cards @param {string[]} spared */
export function orderedDraws(session, who, cards, spared = []) {
  const decks = new Set(cards.flatMap((card) => decksNamed(session.story, card)));
  return drawButtons(
    session,
    who,
    [...decks].filter(({ name }) => !spared.includes(name)),
    "Draw ",
  );
}
