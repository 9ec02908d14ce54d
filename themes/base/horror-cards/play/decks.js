// The decks. One is all its cards that are not out, in no order but for those put under it, so it fits any correction.

import { sum, thrown } from "../../play/dice.js";
import { named, uniquelyNamed } from "../../play/lists.js";
import { fold } from "../../play/words.js";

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
        plainFace("No success", {}),
        plainFace("Success", { success: true }),
        ...["good", "bad"].flatMap((side_effect) => [
          plainFace(`No success, ${side_effect} side effect`, { side_effect }),
          plainFace(`Success, ${side_effect} side effect`, { success: true, side_effect }),
        ]),
      ]
    : [plainFace(name, { text: "From a deck of your own." })];

/** Its title, with what differs if another has the same, so that their order does not matter. @param {Face} face @param {Face[]} deck */
function toldApart(face, deck) {
  const twins = deck.filter((other) => other !== face && other.title === face.title);
  const own = [
    (/** @type {Face} */ each) => each.location,
    (/** @type {Face} */ each) => each.degree && `degree ${each.degree}`,
    (/** @type {Face} */ each) => each.text,
  ]
    .filter((fact) => twins.some((twin) => fact(twin) !== fact(face)))
    .slice(0, 2);
  return [face.title, ...own.map((fact) => String(fact(face) || "").slice(0, 60))].filter(Boolean).join(", ");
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
    (deck) => ({
      ...deck,
      cards: uniquelyNamed(
        deck.cards.map((face) => ({ ...face, name: `${toldApart(face, deck.cards)} (${deck.name})`, deck: deck.name })),
      ),
    }),
  );
  return { ...story, decks, cards: new Map(decks.flatMap((deck) => deck.cards.map((card) => [card.name, card]))) };
}

/** A card that a correction has removed stays in the hand that holds it. @param {Story} story @param {string} name @returns {Card} */
export function cardOf(story, name) {
  const [, title = name, deck = ""] = /^(.*) \((.*?)\)(?: \(\d+\))?$/.exec(name) ?? [];
  return story.cards.get(name) ?? { ...plainFace(title, { text: "This card is no longer in the decks." }), name, deck };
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
  const words = ` ${card.text.replace(/[^\p{L}\p{N}]+/gu, " ")} `;
  const says = (/** @type {string} */ word) => words.includes(` ${word} `) || words.includes(` ${word}s `);
  const others = story.decks.filter(({ name }) => name !== CHECK && fold(name) !== fold(card.deck));
  const direct = others.filter((deck) => says(deck.name) || says(deck.keyword));
  const isAnyWound = says("Wound") && card.deck === CHECK && !direct.some(({ name }) => WOUNDS.includes(name));
  return [...direct, ...others.filter(({ name }) => isAnyWound && WITH_LOCATIONS.includes(name))];
}
