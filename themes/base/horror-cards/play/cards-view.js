// A card as it is shown, and the controls for drawing one.

import { button, hint, menu, row } from "../../play/controls.js";
import { h } from "../../play/dom.js";
import { named } from "../../play/lists.js";
import { _ } from "../../play/messages.js";
import { colon } from "../../play/words.js";
import { decksNamed, DISCRETIONARY, inDeck } from "./decks.js";
import { labelOf, shown } from "./keywords.js";

/** @import { Child } from "../../play/dom.js" */
/** @import { Card, Deck, Session } from "./types.js" */

/** @param {Card} card @param {Child[]} more */
export function cardView(card, ...more) {
  const facts = [
    card.conditional ? _("Success, if paid") : card.success && _("Success"),
    card.redraw && _("Draw again"),
    card.side_effect && (card.side_effect === "good" ? _("Good side effect") : _("Bad side effect")),
    card.location && _("On the %(location)s", { location: card.location.replace(/^the /i, "") }),
    card.degree && _("Degree %(degree)s", { degree: card.degree }),
    ...card.tags,
    card.healing && _("Heals: %(time)s", { time: card.healing }),
  ].filter(Boolean);
  return h(
    "div",
    {
      class: `held-card${card.success && !card.conditional ? " succeeds" : ""}`,
      role: "group",
      "aria-label": card.title,
    },
    h("p", {}, h("b", {}, card.title), " ", h("small", {}, shown(card.deck))),
    facts.length > 0 && h("p", {}, h("b", {}, facts.join(" · "))),
    card.text && h("p", {}, card.text),
    more,
  );
}

/** @param {Card} card */
function inMenu(card) {
  const [{ title, location }, label] = [card, labelOf(card)];
  if (label.startsWith(`${title}, `)) return label;
  return location ? `${colon(title)} ${location}` : title;
}

/**
 * Draws here, or takes the card that was drawn at the table.
 * @param {Session} session @param {string} deck @param {string} label
 * @param {(real: string | null) => string} action
 */
export function drawControls(session, deck, label, action) {
  const cards = inDeck(session, deck);
  if (cards.length === 0) return hint(_("The %(keyword)s deck is empty.", { keyword: shown(deck) }));
  const { standIn } = named(session.story.decks, deck);
  const draw = (/** @type {string | null} */ real) => session.act(() => action(real));
  if (standIn && cards.length === 1)
    return row(button("draw", _("It is drawn from your own deck"), () => draw(cards[0].name), { main: true }));
  const isPicked = standIn || deck === DISCRETIONARY;
  /** @type {[string, string][]} */
  const titles = cards.map((card) => [card.name, inMenu(card)]);
  return h(
    "div",
    { class: "text-entry" },
    menu(
      "real-card",
      deck === DISCRETIONARY ? _("The card that you hand out") : _("A real card that was drawn"),
      [["", _("Choose…")], ...titles],
      "",
      (name) => name && draw(name),
    ),
    !isPicked && button("draw", label, () => draw(null), { main: true }),
  );
}

/** @param {Session} session @param {string} who @param {Deck[]} decks */
export const drawButtons = (session, who, decks, label = shown) =>
  decks.length > 0 &&
  row(
    decks.map(({ name }) =>
      button(`draw-${who}-${name}`, label(name), () =>
        session.choose(
          _("the %(keyword)s deck", { keyword: shown(name) }),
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
    (name) => _("Draw %(keyword)s", { keyword: shown(name) }),
  );
}
