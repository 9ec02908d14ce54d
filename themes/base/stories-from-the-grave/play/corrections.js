// Fitting a saved game to a story that has been corrected since. Play that has no match is kept in `game.unmatched`.

import { followIntention } from "./corrected-roll.js";
import { lackingTraits, newGame } from "./game.js";
import { isPlainRenaming, likeness } from "./likeness.js";
import { writtenAs } from "./plan.js";
import { fold } from "./words.js";

/** In this order, since a roll's Intention decides whether its SC matters. @type {ListName[]} */
const LISTS = ["pcs", "played", "scs", "clues", "skulls"];
const NOUNS = { pcs: "PC", played: "Intention", scs: "SC", clues: "clue" };

/**
 * A Skull Modifier's words are secret.
 * @param {ListName} list
 * @param {string} name
 */
export const described = (list, name) =>
  list === "skulls" ? "A Skull Modifier that you marked" : `The ${NOUNS[list]} “${name}”`;

/**
 * Whether anything would be lost with it.
 * @param {Table} table @param {ListName} list @param {Entry} entry
 */
function holdsPlay({ story, game }, list, entry) {
  const { phase, roll } = game;
  if (list === "pcs")
    return Boolean(phase === "setup" ? entry.player || Object.keys(entry.traits ?? {}).length : entry.playing);
  if (list === "played") return Boolean(entry.result) || roll?.written === entry.name;
  if (list === "scs") return roll !== null && !writtenAs(story, roll) && roll.against.includes(entry.name);
  return Boolean(entry.found || entry.ticks?.length);
}

/**
 * What each tick on a Skull Modifier was worth when it was made.
 * @param {Entry} entry
 * @param {number[]} otherwise the amounts to go by, for a save that has none
 */
export const tickedAmounts = ({ ticks = [], amounts = [] }, otherwise) =>
  ticks.map((tick) => (amounts.length > 0 ? amounts : otherwise)[tick]);

/**
 * Pairs saved entries with the story's, where there is no doubt. Earlier entries have the first claim.
 * @param {ListName} list @param {Entry[]} entries @param {Entry[]} places
 */
function matches(list, entries, places) {
  /** Each place, with its entry. @type {Map<Entry, Entry>} */
  const found = new Map();
  const entriesLeft = () => entries.filter((entry) => ![...found.values()].includes(entry));
  const placesLeft = () => places.filter((place) => !found.has(place));
  const pair = (/** @type {(from: string, to: string) => boolean} */ isSame) => {
    for (const entry of entriesLeft()) {
      const place = placesLeft().find(
        ({ name, amounts = [] }) =>
          isSame(entry.name, name) && tickedAmounts(entry, amounts).every((each) => amounts.includes(each)),
      );
      if (place) found.set(place, entry);
    }
  };
  pair((from, to) => from === to);
  pair((from, to) => fold(from) === fold(to));
  const [gone, come] = [entriesLeft(), placesLeft()].map((things) => things.map(({ name }) => name));
  // One word can turn a Skull Modifier into its opposite, so likeness is never enough for those.
  if (list !== "skulls") pair((from, to) => isPlainRenaming(from, to, gone, come));
  return found;
}

/** @param {Game} game @param {ListName} list @param {string} from @param {string} to */
function rename(game, list, from, to) {
  const renamed = (/** @type {string} */ name) => (name === from ? to : name);
  const { roll } = game;
  if (list === "pcs") game.killer &&= renamed(game.killer);
  if (!roll) return;
  if (list === "played") roll.written &&= renamed(roll.written);
  if (list === "scs") roll.against = roll.against.map(renamed);
  if (list !== "pcs") return;
  for (const side of roll.sides) side.pc = renamed(side.pc);
  for (const each of roll.graveRolls) {
    each.name = renamed(each.name);
    each.heir &&= renamed(each.heir);
  }
}

/**
 * Gives an entry's play to its place in the story as it is now.
 * @param {Table} table @param {ListName} list @param {Entry} entry @param {Entry} place
 */
function carry({ story, game }, list, entry, place) {
  const { name, amounts } = place;
  rename(game, list, entry.name, name);
  Object.assign(place, entry, { name });
  if (!amounts) return;
  const nearest = (/** @type {number} */ was) =>
    amounts.indexOf(amounts.toSorted((a, b) => Math.abs(a - was) - Math.abs(b - was))[0]);
  const most = story.skulls.find((each) => each.name === name)?.repeatable ? undefined : 1;
  Object.assign(place, { amounts, ticks: tickedAmounts(entry, amounts).map(nearest).slice(0, most) });
}

/**
 * @param {Table} table @param {ListName} list @param {Entry[]} places the story's, with no play in them
 * @returns {string[]} what to tell the Grave Keeper
 */
function fitList(table, list, places) {
  const { game } = table;
  const kept = new Map(game.unmatched.filter((each) => each.list === list).map((each) => [each.entry, each]));
  const entries = [...game[list], ...kept.keys()];
  const played = entries.filter((entry) => holdsPlay(table, list, entry));
  const found = matches(list, [...new Set([...played, ...entries])], places);
  const changes = [];
  Object.assign(game, { [list]: places, unmatched: game.unmatched.filter((each) => each.list !== list) });
  for (const [place, entry] of found) {
    carry(table, list, entry, place);
    if (!played.includes(entry)) continue;
    if (kept.has(entry)) changes.push(`${described(list, place.name)} is back, as you left it.`);
    else if (fold(entry.name) !== fold(place.name))
      changes.push(`${described(list, entry.name)} is now “${place.name}”.`);
  }
  for (const entry of played.filter((each) => ![...found.values()].includes(each))) {
    const candidates = places
      .filter((place) => !found.has(place) || kept.get(entry)?.candidates.includes(found.get(place)?.name ?? ""))
      .map(({ name }) => name)
      .sort((a, b) => likeness(entry.name, b) - likeness(entry.name, a));
    game.unmatched.push({ list, entry, candidates });
    if (candidates.length === 0 && kept.get(entry)?.candidates.length !== 0) changes.push(keptAside(list, entry));
  }
  return changes;
}

/** @param {ListName} list @param {Entry} entry */
const keptAside = (list, entry) =>
  `${described(list, entry.name)} is no longer in the story. What was played is kept, in case it comes back.`;

/**
 * The doubtful matches, which the Grave Keeper must settle before play goes on.
 * @param {Table} table
 */
export const questions = (table) =>
  table.game.unmatched.filter(({ list, entry, candidates }) => candidates.length > 0 && holdsPlay(table, list, entry));

/** @param {Table} table */
function followUp(table) {
  if (questions(table).length > 0 || table.game.phase === "setup") return [];
  const lacking = lackingTraits(table).map((pc) => `${pc.name} has no Traits now. Choose them under Adjust by hand.`);
  return [...lacking, ...followIntention(table)];
}

/**
 * Fits the game to the story, in place.
 * @param {Table} table
 * @returns {string[]} what to tell the Grave Keeper
 */
export function fit(table) {
  const fresh = newGame(table.story);
  // A PC whom the writer has just added did not sit down with the others.
  if (table.game.phase !== "setup") for (const pc of fresh.pcs) pc.playing = false;
  return [...LISTS.flatMap((list) => fitList(table, list, fresh[list])), ...followUp(table)];
}

/**
 * @param {Table} table @param {Unmatched} question @param {string | null} name a candidate, or null for none of them
 * @returns {string[]} the line for the log, and then whatever else has changed by it
 */
export function answer(table, question, name) {
  const { game } = table;
  const { list, entry } = question;
  const place = game[list].find((each) => each.name === name);
  if (!place) {
    question.candidates = [];
    return [keptAside(list, entry), ...followUp(table)];
  }
  carry(table, list, entry, place);
  game.unmatched = game.unmatched.filter((each) => each !== question);
  const rivals = questions(table).filter((each) => each.list === list);
  for (const each of rivals) each.candidates = each.candidates.filter((candidate) => candidate !== name);
  return [
    `${described(list, entry.name)} ${list === "skulls" ? "keeps its mark" : `is now “${name}”`}.`,
    ...rivals.filter((each) => each.candidates.length === 0).map((each) => keptAside(list, each.entry)),
    ...followUp(table),
  ];
}
