// The game, as the shell's session runs it.

import { questions } from "../../play/corrections.js";
import { differs } from "../../play/lists.js";
import { _, N_ } from "../../play/messages.js";
import { followRoll, PLAYED, unplayed } from "../../play/rolls.js";
import { plan } from "./checks.js";
import { cardsOut, holders } from "./decks.js";
import { able, newPc } from "./hands.js";

/** @import { Game, Story } from "./types.js" */

/** @param {string} from @param {string} to */
const swap = (from, to) => (/** @type {string} */ name) => (name === from ? to : name);

/** @param {Game} game @param {string} from @param {string} to */
function renameCard(game, from, to) {
  const renamed = swap(from, to);
  for (const pc of holders(game)) {
    for (const held of pc.hand) held.card = renamed(held.card);
    pc.peeking &&= renamed(pc.peeking);
  }
  game.under = game.under.map(renamed);
  if (game.roll) game.roll.cards = game.roll.cards.map(renamed);
  if (game.drawing) game.drawing.card &&= renamed(game.drawing.card);
}

/** @param {Game} game @param {string} from @param {string} to */
function renamePc({ roll, drawing, giving }, from, to) {
  for (const each of [roll, drawing]) if (each?.who === from) each.who = to;
  if (giving) giving.who = giving.who.map(swap(from, to));
}

/** @param {Story} story @param {string} from @param {string} to */
function isInRenamedDeck(story, from, to) {
  const [was, now] = [from, to].map((name) => /^(.*) \((.*)\)$/.exec(name) ?? []);
  return was[1] === now[1] && !story.decks.some(({ name, standIn }) => name === was[2] && !standIn);
}

/** @type {import("../../play/types.js").Rules<Story, Game>} */
export const RULES = {
  newGame: (story) => ({
    pcs: story.pcs.map(({ name }) => newPc(name)),
    cards: [...story.cards.keys()].map((name) => ({ name })),
    played: unplayed(story),
    scene: 1,
    under: [],
    roll: null,
    drawing: null,
    giving: null,
  }),
  stage: (game) => _("Scene %(number)s", { number: game.scene }),
  lists: {
    pcs: {
      noun: N_("character"),
      holdsPlay: ({ game }, pc) => differs(pc, newPc("")) || game.roll?.who === pc.name,
      rename: renamePc,
    },
    cards: {
      noun: N_("card"),
      holdsPlay: ({ game }, card) => cardsOut(game).includes(card.name),
      rename: renameCard,
      isSame: isInRenamedDeck,
    },
    played: PLAYED,
  },
  plan,
  followUp({ story, game }) {
    const { roll, drawing } = game;
    const isHere = (/** @type {string | undefined} */ who) => game.pcs.some(({ name }) => name === who);
    if (!isHere(drawing?.who) || !story.decks.some(({ name }) => name === drawing?.deck)) game.drawing = null;
    const hasStat = !roll?.stat || roll.rolled || story.rules.stats.includes(roll.stat);
    return followRoll({ story, game, rules: RULES }, isHere(roll?.who) && hasStat);
  },
  changed(session) {
    const { game } = session;
    const isPlanned = game.roll?.rolled === false && questions(session).length === 0;
    if (isPlanned && !able(session).some(({ name }) => name === game.roll?.who)) game.roll = null;
  },
};
