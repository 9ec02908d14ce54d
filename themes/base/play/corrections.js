// Fitting a saved game to a story that has been corrected since. Play that has no match is kept in `game.unmatched`.

import { isPlainRenaming, likeness } from "./likeness.js";
import { _, translated } from "./messages.js";
import { fold } from "./words.js";

/** @import { Entry, List, Rules, Table, Unmatched } from "./types.js" */
/** @typedef {Table<any, any> & {rules: Rules<any, any>}} RuledTable */

/** @param {RuledTable} table @param {string} key */
export const listOf = ({ rules }, key) => (rules.lists ?? {})[key];

/** @param {List<any, any>} list @param {string} name */
export const shownIn = (list, name) => list.shown?.(name) ?? name;

/** @param {List<any, any>} list @param {string} name */
export const described = (list, name) =>
  list.secret
    ? translated(list.secret.called)
    : _("The %(kind)s “%(name)s”", { kind: translated(list.noun), name: shownIn(list, name) });

/**
 * Pairs saved entries with the story's, where there is no doubt. Earlier entries have the first claim.
 * @param {unknown} story @param {List<any, any>} list @param {Entry[]} entries @param {Entry[]} places
 */
function matches(story, list, entries, places) {
  /** Each place, with its entry. @type {Map<Entry, Entry>} */
  const found = new Map();
  const [entriesLeft, placesLeft] = [new Set(entries), new Set(places)];
  const pair = (/** @type {(from: string, to: string) => boolean} */ isSame) => {
    for (const entry of entriesLeft) {
      for (const place of placesLeft) {
        if (!isSame(entry.name, place.name) || list.fits?.(entry, place) === false) continue;
        found.set(place, entry);
        entriesLeft.delete(entry);
        placesLeft.delete(place);
        break;
      }
    }
  };
  pair((from, to) => from === to);
  pair((from, to) => fold(from) === fold(to));
  pair((from, to) => Boolean(list.isSame?.(story, from, to)));
  for (const entry of entriesLeft) if (entry.own) entriesLeft.delete(entry);
  const [gone, come] = [entriesLeft, placesLeft].map((things) => [...things].map(({ name }) => name));
  if (!list.secret) pair((from, to) => isPlainRenaming(from, to, gone, come));
  return found;
}

/**
 * Gives an entry's play to its place in the story as it is now.
 * @param {RuledTable} table @param {List<any, any>} list @param {Entry} entry @param {Entry} place
 */
function carry({ story, game }, list, entry, place) {
  const { name } = place;
  if (entry.name !== name) list.rename?.(game, entry.name, name);
  Object.assign(place, list.carried?.(story, entry, place) ?? entry, { name });
  delete place.own;
}

/**
 * @param {RuledTable} table @param {string} key @param {Entry[]} places the story's, with no play in them
 * @returns {string[]} what to tell the keeper
 */
function fitList(table, key, places) {
  const [{ game }, list] = [table, listOf(table, key)];
  /** @type {Unmatched[]} */
  const unmatched = game.unmatched;
  const kept = new Map(unmatched.filter((each) => each.list === key).map((each) => [each.entry, each]));
  /** @type {Entry[]} */
  const entries = [...game[key], ...kept.keys()];
  const played = new Set(entries.filter((entry) => entry.own || list.holdsPlay(table, entry)));
  const found = matches(table.story, list, [...new Set([...played, ...entries])], places);
  const matched = new Set(found.values());
  const left = [...played].filter((entry) => !matched.has(entry));
  const changes = [];
  game[key] = [...places, ...left.filter((entry) => entry.own)];
  game.unmatched = unmatched.filter((each) => each.list !== key);
  for (const [place, entry] of found) {
    carry(table, list, entry, place);
    if (!played.has(entry)) continue;
    if (kept.has(entry)) changes.push(_("%(thing)s is back, as you left it.", { thing: described(list, place.name) }));
    else if (fold(entry.name) !== fold(place.name)) changes.push(renamed(list, entry, place));
  }
  for (const entry of left.filter((each) => !each.own)) {
    const candidates = places
      .filter((place) => !found.has(place) || kept.get(entry)?.candidates.includes(found.get(place)?.name ?? ""))
      .map(({ name }) => name)
      .sort((a, b) => likeness(entry.name, b) - likeness(entry.name, a));
    game.unmatched.push({ list: key, entry, candidates });
    if (candidates.length === 0 && kept.get(entry)?.candidates.length !== 0) changes.push(keptAside(list, entry));
  }
  return changes;
}

/** @param {List<any, any>} list @param {Entry} entry */
const keptAside = (list, entry) =>
  _("%(thing)s is no longer in the story. What was played is kept, in case it comes back.", {
    thing: described(list, entry.name),
  });

/** @param {List<any, any>} list @param {Entry} entry @param {Entry} place */
const renamed = (list, entry, place) =>
  _("%(thing)s is now “%(name)s”.", { thing: described(list, entry.name), name: shownIn(list, place.name) });

/**
 * The doubtful matches, which the keeper must settle before play goes on.
 * @param {RuledTable} table
 */
export const questions = (table) =>
  /** @type {Unmatched[]} */ (table.game.unmatched ?? []).filter(
    ({ list, entry, candidates }) => candidates.length > 0 && listOf(table, list).holdsPlay(table, entry),
  );

/** @param {RuledTable} table */
const followUp = (table) => (questions(table).length > 0 ? [] : (table.rules.followUp?.(table) ?? []));

/**
 * Fits the game to the story, in place.
 * @param {RuledTable} table
 * @returns {string[]} what to tell the keeper
 */
export function fit(table) {
  const { rules, story, game } = table;
  const fresh = rules.places?.(table) ?? rules.newGame(story);
  game.unmatched ??= [];
  return [...Object.keys(rules.lists ?? {}).flatMap((key) => fitList(table, key, fresh[key])), ...followUp(table)];
}

/**
 * @param {RuledTable} table @param {Unmatched} question @param {string | null} name a candidate, or null for none
 * @returns {string[]} the line for the log, and then whatever else has changed by it
 */
export function answer(table, question, name) {
  const [{ game }, { entry }, list] = [table, question, listOf(table, question.list)];
  const place = game[question.list].find((/** @type {Entry} */ each) => each.name === name);
  if (!place) {
    question.candidates = [];
    return [keptAside(list, entry), ...followUp(table)];
  }
  carry(table, list, entry, place);
  game.unmatched = game.unmatched.filter((/** @type {Unmatched} */ each) => each !== question);
  const rivals = questions(table).filter((each) => each.list === question.list);
  for (const each of rivals) each.candidates = each.candidates.filter((candidate) => candidate !== name);
  return [
    list.secret ? _("%(thing)s keeps its mark.", { thing: described(list, entry.name) }) : renamed(list, entry, place),
    ...rivals.filter((each) => each.candidates.length === 0).map((each) => keptAside(list, each.entry)),
    ...followUp(table),
  ];
}
