// How each of the game's lists follows a correction to the story.

import { named } from "../../play/lists.js";
import { _, N_ } from "../../play/messages.js";
import { PLAYED } from "../../play/rolls.js";
import { signed } from "../../play/words.js";
import { followIntention } from "./corrected-roll.js";
import { lackingTraits, newGame } from "./game.js";
import { writtenAs } from "./plan.js";
import { shown } from "./words.js";

/** @typedef {Game["skulls"][number]} Marked */

/**
 * What each tick on a Skull Modifier was worth when it was made.
 * @param {Marked} entry
 * @param {number[]} otherwise the amounts to go by, for a save that has none
 */
const tickedAmounts = ({ ticks, amounts }, otherwise) =>
  ticks.map((tick) => (amounts.length > 0 ? amounts : otherwise)[tick]);

/** @param {number[]} amounts @param {string} name */
const worded = (amounts, name) => `${[...new Set(amounts)].map(signed).join("/")} ${name}`.trim();

/** @param {Game} game @param {string} from @param {string} to */
function renamePc(game, from, to) {
  const renamed = (/** @type {string} */ name) => (name === from ? to : name);
  game.killer &&= renamed(game.killer);
  for (const side of game.roll?.sides ?? []) side.pc = renamed(side.pc);
  for (const each of game.roll?.graveRolls ?? []) {
    each.name = renamed(each.name);
    each.heir &&= renamed(each.heir);
  }
}

/**
 * In this order, since a roll's Intention decides whether its SC matters.
 * @type {Record<string, import("../../play/types.js").List<Story, Game>>}
 */
export const LISTS = {
  pcs: {
    noun: N_("PC"),
    holdsPlay: ({ game }, pc) =>
      Boolean(game.phase === "setup" ? pc.player || Object.keys(pc.traits).length : pc.playing),
    rename: renamePc,
  },
  played: { ...PLAYED, noun: N_("Intention") },
  scs: {
    noun: N_("SC"),
    holdsPlay: ({ story, game: { roll } }, sc) =>
      roll !== null && !writtenAs(story, roll) && roll.against.includes(sc.name),
    rename({ roll }, from, to) {
      if (roll) roll.against = roll.against.map((name) => (name === from ? to : name));
    },
  },
  clues: { noun: N_("clue"), holdsPlay: (_table, clue) => clue.found },
  skulls: {
    noun: N_("Skull Modifier"),
    holdsPlay: (_table, entry) => entry.ticks.length > 0,
    fits: (entry, { amounts }) => tickedAmounts(entry, amounts).every((each) => amounts.includes(each)),
    carried(story, entry, /** @type {Marked} */ { name, amounts }) {
      const nearest = (/** @type {number} */ was) =>
        amounts.indexOf(amounts.toSorted((a, b) => Math.abs(a - was) - Math.abs(b - was))[0]);
      const most = named(story.skulls, name).repeatable ? undefined : 1;
      return { ticks: tickedAmounts(entry, amounts).map(nearest).slice(0, most) };
    },
    // One word can turn a Skull Modifier into its opposite.
    secret: {
      called: N_("A Skull Modifier that you marked"),
      marked: (entry) => worded(tickedAmounts(entry, []).filter(Number.isFinite), entry.name),
      label: (story, name) => worded(named(story.skulls, name).amounts, shown(story, name)),
    },
  },
};

/** @param {Table} table */
export function places({ story, game }) {
  const fresh = newGame(story);
  // A PC whom the writer has just added did not sit down with the others.
  if (game.phase !== "setup") for (const pc of fresh.pcs) pc.playing = false;
  return fresh;
}

/** @param {Table} table */
export function followUp(table) {
  if (table.game.phase === "setup") return [];
  const lacking = lackingTraits(table).map((pc) =>
    _("%(name)s has no Traits now. Choose them under Adjust by hand.", { name: pc.name }),
  );
  return [...lacking, ...followIntention(table)];
}
