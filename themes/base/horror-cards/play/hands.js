// What a character holds, and how cards come and go: Stress, Shock, Insanity and Wounds.

import { named } from "../../play/lists.js";
import { _ } from "../../play/messages.js";
import { fold, listed, sentences } from "../../play/words.js";
import { cardOf, inDeck, INSANITY, SHOCK, shuffle, takeOut, WITH_LOCATIONS, WOUNDS } from "./decks.js";
import { labelOf } from "./keywords.js";

/** @import { Card, Drawing, Game, Pc, Sheet, Story, Table } from "./types.js" */

const ORDINARY = 1;

/** @param {string} name @returns {Pc} */
export const newPc = (name) => ({
  name,
  playing: true,
  stress: 0,
  hand: [],
  adjusted: {},
  armour: "",
  dead: false,
  stressed: 0,
  shocks: 0,
  offered: false,
  peeking: null,
  discarding: false,
});

/** @param {Story} story @param {Pc} pc @returns {Sheet} */
export const sheetOf = (story, pc) =>
  pc.own ? { name: pc.name, stats: {}, skills: [], equipment: [] } : named(story.pcs, pc.name);

/** @param {Story} story @param {Pc} pc @param {string} stat */
export const levelOf = (story, pc, stat) => (sheetOf(story, pc).stats[stat] ?? ORDINARY) + (pc.adjusted[stat] ?? 0);

/** @param {Story} story @param {Pc} pc */
export const heldCards = (story, pc) => pc.hand.map(({ card }) => cardOf(story, card));

/** What a card counts as, apart from its title. @param {Card} card */
export const tagsOf = (card) => [
  ...new Set([card.deck, ...(WOUNDS.includes(card.deck) ? ["Wound"] : []), ...card.tags]),
];

/** A tag, a deck, a card's title, or Stress. @param {Story} story @param {Pc} pc @param {string} word */
export function countHeld(story, pc, word) {
  const wanted = fold(word).replace(/^wounds$/, "wound");
  const keywordOf = (/** @type {Card} */ card) => story.decks.find(({ name }) => name === card.deck)?.keyword ?? "";
  if (wanted === "stress") return pc.stress;
  return heldCards(story, pc).filter((card) =>
    [...tagsOf(card), card.title, keywordOf(card)].map(fold).includes(wanted),
  ).length;
}

/** @param {Story} story @param {Pc} pc @param {string} deck */
export const heldFrom = (story, pc, deck) => heldCards(story, pc).filter((card) => card.deck === deck);

/** Why a character is out of play, or “”. @param {Story} story @param {Pc} pc */
export function fateOf(story, pc) {
  if (pc.dead) return "dead";
  if (heldFrom(story, pc, INSANITY).length >= story.rules.last_insanity) return "insane";
  return story.rules.stats.some((stat) => levelOf(story, pc, stat) < 0) ? "disabled" : "";
}

/** @param {Table} table */
export const able = ({ story, game }) => game.pcs.filter((pc) => pc.playing && !fateOf(story, pc));

/** @param {Table} table @param {NonNullable<Game["giving"]>} giving */
export function giveStress(table, { who, amount, sudden }) {
  const pcs = able(table).filter(({ name }) => who.includes(name));
  for (const pc of pcs)
    Object.assign(pc, { stress: pc.stress + amount, stressed: pc.stressed + Number(amount > 0), offered: sudden });
  table.game.giving = null;
  const names = listed(pcs.map(({ name }) => name));
  if (amount <= 0) return _("A sudden disturbance for %(names)s.", { names });
  return sudden
    ? _("%(amount)s Stress for %(names)s, and it is sudden.", { amount, names })
    : _("%(amount)s Stress for %(names)s.", { amount, names });
}

/** @param {Table} table @param {Pc} pc */
export const mustGoInsane = ({ story }, pc) => pc.stress >= story.rules.insanity_cost;

/** Why a sudden disturbance offers this character no Shock, or “”. @param {Table} table @param {Pc} pc */
export function barToShock(table, pc) {
  const { shock_cost, most_shock } = table.story.rules;
  if (pc.stress < shock_cost) return _("it takes %(amount)s Stress", { amount: shock_cost });
  if (heldFrom(table.story, pc, SHOCK).length >= most_shock)
    return _("%(most)s is the most that anyone holds", { most: most_shock });
  if (pc.shocks >= Math.max(pc.stressed, 1)) return _("a scene brings another only if it gives Stress again");
  return pc.peeking || inDeck(table, SHOCK).length > 0 ? "" : _("the deck is empty");
}

/** @param {Table} table @param {Drawing} drawing @param {string} name */
export function draw(table, drawing, name) {
  const { story, game } = table;
  const [pc, card] = [named(game.pcs, drawing.who), cardOf(story, name)];
  takeOut(table, name);
  if (game.roll?.rolled) game.roll.ordered.push(card.deck);
  pc.hand.push({ card: name, healed: 0 });
  game.drawing = { ...drawing, card: name, armour: WITH_LOCATIONS.includes(card.deck) ? null : "none" };
  const isLast = card.deck === INSANITY && fateOf(story, pc) === "insane";
  return sentences(
    _("%(name)s draws %(cards)s.", { name: pc.name, cards: labelOf(card) }),
    isLast && _("That is the end of this character."),
  );
}

/** @param {Table} table @param {Pc} pc @param {string | null} name null if the deck is empty */
export function goInsane(table, pc, name) {
  const spent = _("%(name)s spends %(amount)s Stress.", { name: pc.name, amount: table.story.rules.insanity_cost });
  pc.stress -= table.story.rules.insanity_cost;
  return sentences(
    spent,
    name
      ? draw(table, { who: pc.name, deck: INSANITY, card: null, armour: null }, name)
      : _("No Insanity is left to draw."),
  );
}

/** @param {Table} table @param {Pc} pc @param {string} name */
export function peek(table, pc, name) {
  takeOut(table, name);
  pc.peeking = name;
  return _("%(name)s peeks at the top Shock.", { name: pc.name });
}

/** @param {Table} table @param {Pc} pc @param {boolean} takes */
export function decideOnShock({ story, game }, pc, takes) {
  const card = pc.peeking ?? "";
  Object.assign(pc, { offered: false, peeking: null });
  if (!takes) {
    game.under.push(card);
    return _("%(name)s puts the Shock under its deck.", { name: pc.name });
  }
  pc.hand.push({ card, healed: 0 });
  pc.stress -= story.rules.shock_cost;
  pc.shocks += 1;
  const values = { name: pc.name, amount: story.rules.shock_cost, card: labelOf(cardOf(story, card)) };
  return _("%(name)s pays %(amount)s Stress, and takes %(card)s.", values);
}

/** @param {Table} table @param {Pc} pc @param {number} place in the hand */
export function discard(table, pc, place) {
  const [{ card }] = pc.hand.splice(place, 1);
  const held = cardOf(table.story, card);
  const [deck, label] = [held.deck, labelOf(held)];
  shuffle(table, deck);
  pc.discarding = false;
  return _("%(name)s discards %(card)s.", { name: pc.name, card: label });
}

/** @param {Table} table @param {Drawing} drawing */
export function rejectByArmour(table, drawing) {
  const pc = named(table.game.pcs, drawing.who);
  discard(
    table,
    pc,
    pc.hand.findLastIndex(({ card }) => card === drawing.card),
  );
  table.game.drawing = null;
  const label = labelOf(cardOf(table.story, drawing.card ?? ""));
  return _("%(name)s’s armour rejects %(card)s.", { name: pc.name, card: label });
}

/** Whoever holds two different Shocks is asked which to discard. @param {Table} table */
export function endScene(table) {
  const { story, game } = table;
  const discards = game.pcs.flatMap((pc) => {
    const shocks = new Set(heldFrom(story, pc, SHOCK).map(({ name }) => name));
    const isChoice = shocks.size > 1 && able(table).includes(pc);
    Object.assign(pc, { stressed: 0, shocks: 0, discarding: isChoice });
    return shocks.size > 0 && !isChoice
      ? [
          discard(
            table,
            pc,
            pc.hand.findIndex(({ card }) => shocks.has(card)),
          ),
        ]
      : [];
  });
  game.scene += 1;
  return sentences(_("Scene %(number)s ends.", { number: game.scene - 1 }), ...discards);
}
