// The course of a game, apart from its rolls. An action changes the game in place, and returns its line for the log.

import { sum } from "../../play/dice.js";
import { counted } from "../../play/words.js";
import { chooseOption, living, optionOf, traitsOf } from "./characters.js";
import { countdownFrom, easierPurge, isAboutClues, tokenEvents } from "./special-rules.js";
import { ACT_NAMES } from "./words.js";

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
  return `The story begins with ${cast.join(", ")}, and ${counted(game.pool, "token")} in the pool.`;
}

/**
 * A PC comes in after the start. One who lacks Traits gets a legal set, to be adjusted by hand.
 * @param {Table} table
 * @param {Pc} pc
 */
export function join(table, pc) {
  const { rules } = table.story;
  pc.playing = true;
  if (!lackingTraits(table).includes(pc)) return `${pc.name} joins the story.`;
  chooseOption(rules, pc, Object.keys(rules.trait_options)[0]);
  return `${pc.name} joins the story, with Traits to adjust by hand.`;
}

/** @param {Table} table */
export function endAct({ game }) {
  // Tokens do not outlast the story, so there is nothing to purge for after the last Act.
  game.phase = NEXT_ACT[game.act] && living(game).length > 0 ? "interval" : "end";
  game.roll = null;
  game.countdown = null;
  return game.phase === "end" ? "The story ends." : `${ACT_NAMES[game.act]} ends.`;
}

/** @param {Table} table */
export function beginNextAct({ story, game }) {
  game.phase = "act";
  game.act = NEXT_ACT[game.act] ?? game.act;
  for (const pc of game.pcs) Object.assign(pc, { flawUsed: false, deserving: false, purged: [] });
  const waitsForKiller = game.act === "two" && !game.killerKnown;
  game.countdown = waitsForKiller ? null : countdownFrom(story, game.act, living(game).length);
  return `${ACT_NAMES[game.act]} begins.`;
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
  return `${pc.name} rolls ${dice.join(" ")} and purges ${counted(removed, "token")}.`;
}

/** @param {Game} game @param {Pc} pc @param {string} reason */
export function takeToken(game, pc, reason) {
  game.pool -= 1;
  pc.tokens += 1;
  return `${pc.name} collects a token from the pool, for ${reason}.`;
}

/**
 * Tokens that do not come from the pool.
 * @param {Pc[]} pcs
 * @param {string} rule
 */
export function collect(pcs, rule) {
  for (const pc of pcs) pc.tokens += 1;
  return `${rule}: ${pcs.length > 1 ? "every PC" : (pcs[0]?.name ?? "nobody")} collects a token.`;
}

/** @param {Table} table @param {Game["clues"][number]} clue @param {boolean} understood */
export function understand({ story, game }, clue, understood) {
  clue.understood = understood;
  clue.found ||= understood;
  const rules = tokenEvents(story, game.act).filter(({ effect }) => isAboutClues(effect) && effect.who !== "involved");
  if (understood)
    return [`“${clue.name}” is understood.`, ...rules.map(({ name }) => collect(living(game), name))].join(" ");
  // Otherwise a box ticked by mistake, cleared, and ticked again in earnest would pay twice.
  for (const pc of living(game)) pc.tokens = Math.max(pc.tokens - rules.length, 0);
  return `“${clue.name}” is not understood after all${rules.length > 0 ? ", and its tokens are taken back" : ""}.`;
}

/** @param {Table} table */
export function skullScore({ story, game }) {
  const ticked = game.skulls.flatMap(({ ticks, amounts }) => ticks.map((tick) => amounts[tick]));
  const total = sum(ticked) + game.unlistedSkulls;
  return { total, skulls: Math.min(Math.max(total, 0), story.rules.most_skulls) };
}
