// The course of a game, apart from its rolls. An action changes the game in place, and returns its line for the log.

import { sum } from "../../play/dice.js";
import { _, ngettext } from "../../play/messages.js";
import { sentences } from "../../play/words.js";
import { chooseOption, living, optionOf, traitsOf } from "./characters.js";
import { countdownFrom, easierPurge, isAboutClues, tokenEvents } from "./special-rules.js";

/** @type {Record<Act, Act | null>} */
export const NEXT_ACT = { one: "two", two: "three", three: null };

/** @param {Sheet} sheet @returns {Pc} */
export const newPc = ({ name, optional }) => ({
  name,
  playing: !optional,
  player: "",
  traits: {},
  notes: {},
  flaws: {},
  tokens: 0,
  out: false,
  flawUsed: false,
  setback: false,
  cleared: false,
  deserving: false,
  purged: [],
});

/** @param {Story} story @returns {Game} */
export const newGame = (story) => ({
  phase: "setup",
  act: "one",
  lastSkulls: null,
  pool: 0,
  pcs: story.pcs.map(newPc),
  scs: story.scs.map(({ name }) => ({ name })),
  roll: null,
  played: story.intentions.map(({ name }) => ({ name, result: "" })),
  clues: story.clues.map(({ name }) => ({ name, found: false, understood: false })),
  skulls: story.skulls.map(({ name, amounts }) => ({ name, amounts, ticks: [] })),
  unlistedSkulls: 0,
  scored: false,
  killer: null,
  killerKnown: false,
  countdown: null,
  unmatched: [],
});

/** @param {Table} table */
export const startingPool = ({ story, game }) =>
  game.lastSkulls === null ? living(game).length + story.rules.pool_beyond_players : Math.floor(game.lastSkulls);

/**
 * Those in the game whose Traits are still to be chosen.
 * @param {Table} table
 */
export const lackingTraits = ({ story, game }) =>
  game.pcs.filter((pc) => pc.playing && !optionOf(story.rules, traitsOf(story, pc)));

/** @param {Table} table */
export function begin(table) {
  const { game } = table;
  game.phase = "act";
  game.pool = startingPool(table);
  const cast = living(game).map((pc) => (pc.player ? `${pc.name} (${pc.player})` : pc.name));
  return ngettext(
    "The story begins with %(names)s, and %(num)s token in the pool.",
    "The story begins with %(names)s, and %(num)s tokens in the pool.",
    game.pool,
    { names: cast.join(", ") },
  );
}

/**
 * A PC comes in after the start. One who lacks Traits gets a legal set, to be adjusted by hand.
 * @param {Table} table
 * @param {Pc} pc
 */
export function join(table, pc) {
  const { rules } = table.story;
  pc.playing = true;
  if (!lackingTraits(table).includes(pc)) return _("%(name)s joins the story.", { name: pc.name });
  chooseOption(rules, pc, Object.keys(rules.trait_options)[0]);
  return _("%(name)s joins the story, with Traits to adjust by hand.", { name: pc.name });
}

/** @param {Table} table */
export function endAct({ game }) {
  // Tokens do not outlast the story, so there is nothing to purge for after the last Act.
  game.phase = NEXT_ACT[game.act] && living(game).length > 0 ? "interval" : "end";
  game.roll = null;
  game.countdown = null;
  if (game.phase === "end") return _("The story ends.");
  return game.act === "one" ? _("Act One ends.") : _("Act Two ends.");
}

/** @param {Table} table */
export function beginNextAct({ story, game }) {
  game.phase = "act";
  game.act = NEXT_ACT[game.act] ?? game.act;
  for (const pc of game.pcs) Object.assign(pc, { flawUsed: false, deserving: false, purged: [] });
  const waitsForKiller = game.act === "two" && !game.killerKnown;
  game.countdown = waitsForKiller ? null : countdownFrom(story, game.act, living(game).length);
  return game.act === "two" ? _("Act Two begins.") : _("Act Three begins.");
}

/**
 * The lowest face that removes a token.
 * @param {Table} table
 * @param {Pc} pc
 */
export function purgesOn({ story, game }, pc) {
  const easier = easierPurge(story, game.act)?.effect;
  return easier && (pc.deserving || !easier.when) ? easier.on : story.rules.purge_from;
}

/** @param {Table} table @param {Pc} pc @param {number[]} dice */
export function purge(table, pc, dice) {
  const removed = dice.filter((face) => face >= purgesOn(table, pc)).length;
  pc.tokens -= removed;
  pc.purged = dice;
  return ngettext(
    "%(name)s rolls %(dice)s and purges %(num)s token.",
    "%(name)s rolls %(dice)s and purges %(num)s tokens.",
    removed,
    { name: pc.name, dice: dice.join(" ") },
  );
}

/** @param {Game} game @param {Pc} pc @param {"a scene edit" | "a Rewrite"} reason */
export function takeToken(game, pc, reason) {
  game.pool -= 1;
  pc.tokens += 1;
  return reason === "a Rewrite"
    ? _("%(name)s collects a token from the pool, for a Rewrite.", { name: pc.name })
    : _("%(name)s collects a token from the pool, for a scene edit.", { name: pc.name });
}

/**
 * Tokens that do not come from the pool.
 * @param {Pc[]} pcs
 * @param {string} rule
 */
export function collect(pcs, rule) {
  for (const pc of pcs) pc.tokens += 1;
  if (pcs.length > 1) return _("%(rule)s: every PC collects a token.", { rule });
  if (pcs.length === 0) return _("%(rule)s: nobody collects a token.", { rule });
  return _("%(rule)s: %(name)s collects a token.", { rule, name: pcs[0].name });
}

/** @param {Table} table @param {Game["clues"][number]} clue @param {boolean} understood */
export function understand({ story, game }, clue, understood) {
  clue.understood = understood;
  clue.found ||= understood;
  const rules = tokenEvents(story, game.act).filter(({ effect }) => isAboutClues(effect) && effect.who !== "involved");
  if (understood) {
    const collected = rules.map(({ name }) => collect(living(game), name));
    return sentences(_("“%(clue)s” is understood.", { clue: clue.name }), ...collected);
  }
  // Otherwise a box ticked by mistake, cleared, and ticked again in earnest would pay twice.
  for (const pc of living(game)) pc.tokens = Math.max(pc.tokens - rules.length, 0);
  return rules.length > 0
    ? _("“%(clue)s” is not understood after all, and its tokens are taken back.", { clue: clue.name })
    : _("“%(clue)s” is not understood after all.", { clue: clue.name });
}

/** @param {Table} table */
export function skullScore({ story, game }) {
  const ticked = game.skulls.flatMap(({ ticks, amounts }) => ticks.map((tick) => amounts[tick]));
  const total = sum(ticked) + game.unlistedSkulls;
  return { total, skulls: Math.min(Math.max(total, 0), story.rules.most_skulls) };
}
