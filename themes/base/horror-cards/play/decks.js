// The decks. One is all its cards that are not out, in no order but for those put under it, so it fits any correction.

import { sum, thrown } from "../../play/dice.js";
import { named, uniquelyNamed } from "../../play/lists.js";
import { _, N_, translated } from "../../play/messages.js";
import { fold } from "../../play/words.js";
import { mentions, shown } from "./keywords.js";

/** @import { Card, Deck, Face, Game, Pc, Story, Table } from "./types.js" */

export const [CHECK, SHOCK, INSANITY, DISCRETIONARY] = ["Check", "Shock", "Insanity", "Discretionary"];
export const WITH_LOCATIONS = ["Ballistic", "Blunt", "Burn", "Cut"];
export const DEEP_WOUNDS = ["Head", "Torso"];
export const WOUNDS = [...WITH_LOCATIONS, ...DEEP_WOUNDS, DISCRETIONARY];

/** @param {string} title @param {Partial<Face>} rest @returns {Face} */
const plainFace = (title, rest) => ({
  title,
  copies: 99,
  tags: [],
  text: "",
  success: false,
  conditional: false,
  redraw: false,
  side_effect: "",
  location: "",
  degree: null,
  healing: "",
  boxes: null,
  ...rest,
});

/** @param {string} name */
const standIns = (name) =>
  name === CHECK
    ? [
        plainFace(N_("No success"), {}),
        plainFace(N_("Success"), { success: true }),
        plainFace(N_("No success, good side effect"), { side_effect: "good" }),
        plainFace(N_("Success, good side effect"), { success: true, side_effect: "good" }),
        plainFace(N_("No success, bad side effect"), { side_effect: "bad" }),
        plainFace(N_("Success, bad side effect"), { success: true, side_effect: "bad" }),
      ]
    : [plainFace(name, { text: _("From a deck of your own.") })];

/**
 * Its title, with what differs if another has the same, so that their order does not matter.
 * @param {Face} face @param {Face[]} deck @param {(degree: number) => string} degreeWords
 */
function toldApart(face, deck, degreeWords) {
  const twins = deck.filter((other) => other !== face && other.title === face.title);
  const own = [
    (/** @type {Face} */ each) => each.location,
    (/** @type {Face} */ each) => each.degree && degreeWords(each.degree),
    (/** @type {Face} */ each) => each.text,
  ]
    .filter((fact) => twins.some((twin) => fact(twin) !== fact(face)))
    .slice(0, 2);
  return [face.title, ...own.map((fact) => String(fact(face) || "").slice(0, 60))].filter(Boolean).join(", ");
}

/**
 * A card's `name` is the same in every language, since saved games hold it. Its `label` is that name as it is shown.
 * @param {{name: string, standIn: boolean, cards: Face[]}} deck
 * @returns {Card[]}
 */
function namedCards({ name: deck, standIn, cards }) {
  const namesOf = (
    /** @type {Face[]} */ faces,
    /** @type {string} */ keyword,
    /** @type {(degree: number) => string} */ degreeWords,
  ) => uniquelyNamed(faces.map((face) => ({ name: `${toldApart(face, faces, degreeWords)} (${keyword})` })));
  const titleOf = deck === CHECK ? translated : shown;
  const faces = standIn ? cards.map((face) => ({ ...face, title: titleOf(face.title) })) : cards;
  const names = namesOf(cards, deck, (degree) => `degree ${degree}`);
  const labels = namesOf(faces, shown(deck), (degree) => _("degree %(degree)s", { degree }));
  return faces.map((face, place) => ({ ...face, name: names[place].name, label: labels[place].name, deck }));
}

/**
 * Gives each card a name, and stands in for each of the game's decks that the project lacks.
 * @param {Omit<Story, "decks" | "cards"> & {decks: {keyword: string, known_as: string, cards: Face[]}[]}} story
 * @returns {Story}
 */
export function withDecks(story) {
  const own = uniquelyNamed(
    story.decks.map((deck) => ({ ...deck, name: deck.known_as || deck.keyword, standIn: false })),
  );
  const lacking = [CHECK, SHOCK, INSANITY, ...WOUNDS].filter((name) => !own.some((deck) => deck.name === name));
  const decks = [...own, ...lacking.map((name) => ({ name, keyword: name, standIn: true, cards: standIns(name) }))].map(
    (deck) => ({ ...deck, cards: namedCards(deck) }),
  );
  return { ...story, decks, cards: new Map(decks.flatMap((deck) => deck.cards.map((card) => [card.name, card]))) };
}

/** A card that a correction has removed stays in the hand that holds it. @param {Story} story @param {string} name @returns {Card} */
export function cardOf(story, name) {
  const [, title = name, deck = "", copy = ""] = /^(.*) \((.*?)\)( \(\d+\))?$/.exec(name) ?? [];
  const [text, label] = [_("This card is no longer in the decks."), deck ? `${title} (${shown(deck)})${copy}` : name];
  return story.cards.get(name) ?? { ...plainFace(title, { text }), name, label, deck };
}

/** With any who are set aside by a correction, and still hold their cards. @param {Game} game @returns {Pc[]} */
export const holders = (game) => [
  ...game.pcs,
  ...(game.unmatched ?? []).flatMap(({ list, entry }) => (list === "pcs" ? [/** @type {Pc} */ (entry)] : [])),
];

/** @param {Game} game */
export const cardsOut = (game) => [
  ...holders(game).flatMap((pc) => [...pc.hand.map(({ card }) => card), ...(pc.peeking ? [pc.peeking] : [])]),
  ...(game.roll?.cards ?? []),
];

/**
 * Each card that is in the deck, with how many `copies` of it are.
 * @param {Table} table @param {string} deck @param {string[]} apart copies to leave out as well
 */
export function inDeck({ story, game }, deck, apart = []) {
  const out = [...cardsOut(game), ...apart];
  return named(story.decks, deck)
    .cards.map((card) => ({ ...card, copies: card.copies - out.filter((name) => name === card.name).length }))
    .filter(({ copies }) => copies > 0);
}

/** @param {{copies: number}[]} cards */
export const copiesIn = (cards) => sum(cards.map(({ copies }) => copies));

/** The name of the top card, which is any of those that have not been put under. @param {Table} table @param {string} deck */
export function topCard(table, deck) {
  const shuffled = inDeck(table, deck, table.game.under);
  if (shuffled.length === 0)
    return table.game.under.find((name) => inDeck(table, deck).some((card) => card.name === name)) ?? null;
  let [place] = thrown(1, copiesIn(shuffled));
  return shuffled.find(({ copies }) => (place -= copies) <= 0)?.name ?? null;
}

/** Call it before the card is put anywhere. @param {Table} table @param {string} name */
export function takeOut(table, name) {
  const { story, game } = table;
  const isShuffledIn = inDeck(table, cardOf(story, name).deck, game.under).some((card) => card.name === name);
  if (!isShuffledIn && game.under.includes(name)) game.under.splice(game.under.indexOf(name), 1);
}

/** As a deck is whenever a card returns to it. @param {Table} table @param {string} deck */
export function shuffle({ story, game }, deck) {
  game.under = game.under.filter((name) => cardOf(story, name).deck !== deck);
}

/**
 * The decks that a card's text names, and so may order a draw from. “Wound” is any that has hit locations.
 * @param {Story} story @param {Pick<Card, "text" | "deck">} card
 * @returns {Deck[]}
 */
export function decksNamed(story, card) {
  const others = story.decks.filter(({ name }) => name !== CHECK && fold(name) !== fold(card.deck));
  const direct = others.filter((deck) => mentions(card.text, deck.name, deck.keyword));
  const isAnyWound =
    mentions(card.text, "Wound", "Wounds") && card.deck === CHECK && !direct.some(({ name }) => WOUNDS.includes(name));
  return [...direct, ...others.filter(({ name }) => isAnyWound && WITH_LOCATIONS.includes(name))];
}
