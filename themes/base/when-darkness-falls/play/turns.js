// The turn, and the sky over it.

import { sum, within } from "../../play/dice.js";
import { _, N_, translated } from "../../play/messages.js";
import { fold, sentences } from "../../play/words.js";
import { labelled, shown, startsWith, wordsFor } from "./names.js";

/** @import { RollTable, Story, Table } from "./types.js" */

export const [WEATHER, WIND, DIRECTION] = ["Weather", "Wind", "Wind Direction"];
export const NO_ROW = N_("The table has no row for that");

/** @param {Story} story @param {string} name */
export const tableCalled = (story, name) => story.tables.find((table) => fold(table.role || table.name) === fold(name));

/** A d66 is two dice, read as tens and units. @param {RollTable} table */
export const diceFor = ({ dice }) => (dice.count === 1 && dice.sides === 66 ? { count: 2, sides: 6 } : dice);

/** @param {RollTable} table @param {number[]} faces */
export const totalOn = ({ dice }, faces) =>
  (faces.length > dice.count ? faces[0] * 10 + faces[1] : sum(faces)) + dice.modifier;

/**
 * A row that lists its own numbers, as “1 N, 2 NE” does, gives only the one that fell.
 * @param {RollTable} table @param {number} total @param {(cells: string[]) => string} worded
 */
export function resultOn(table, total, worded = (cells) => cells.join(": ") || NO_ROW) {
  const row = table.rows.find(({ on }) => on.includes(total));
  const words = worded(row?.cells.filter(Boolean) ?? []);
  const parts = words.split(/[,;] /).map((part) => /^(\d+):? (.+)/.exec(part));
  const isList = parts.length > 1 && parts.map((part) => part?.[1]).join() === row?.on.join();
  return isList ? (parts.find((part) => Number(part?.[1]) === total)?.[2] ?? words) : words;
}

/** As `resultOn`, in the page's language. @param {RollTable} table @param {number} total */
export const shownOn = (table, total) =>
  resultOn(table, total, (cells) => (cells.length > 0 ? cells.map(shown).reduce(labelled) : translated(NO_ROW)));

/** @param {Story} story @param {number} number */
export const weatherAt = (story, number) => story.weather.find(({ numbers }) => numbers.includes(number));

/** 2d6 at first; then down on an odd d6, and up on an even one. @param {number | null} number @param {number[]} dice */
export const nextWeather = (number, dice) =>
  number === null ? sum(dice) : within(number + (dice[0] % 2 ? -1 : 1), 1, 12);

/** Its own effect, and that of each weather that it is “as”. @param {Story} story @param {number} number */
export function effectsAt(story, number) {
  const found = new Set([weatherAt(story, number) ?? []].flat());
  for (const { effect } of found) {
    for (const other of story.weather) {
      const phrases = ["as", ...wordsFor("as")].map((word) => `${word} ${other.name.toLowerCase()}`);
      if (phrases.some((phrase) => effect.toLowerCase().includes(phrase))) found.add(other);
    }
  }
  const nothing = ["none", ...wordsFor("none")].map(fold);
  return [...found].filter(({ effect }) => effect && !nothing.includes(fold(effect)));
}

/** @param {Table} table @param {number[]} dice */
export function rollWeather({ story, game }, dice) {
  game.weather = nextWeather(game.weather, dice);
  const [number, weather] = [game.weather, weatherAt(story, game.weather)];
  return weather
    ? _("The weather is %(number)s: %(weather)s.", { number, weather: shown(weather.name) })
    : _("The weather is %(number)s: not in the table.", { number });
}

/** @param {Table} table @param {number[] | null} dice null in a game without weather */
export function nextTurn(table, dice) {
  table.game.turn += 1;
  table.game.rolled = null;
  return sentences(_("Turn %(turn)s begins.", { turn: table.game.turn }), dice && rollWeather(table, dice));
}

/** @param {Table} table @param {RollTable} wind @param {number[]} faces */
export function rollWind({ game }, wind, faces) {
  game.wind = { force: totalOn(wind, faces), direction: null };
  return _("The wind: %(result)s.", { result: shownOn(wind, totalOn(wind, faces)) });
}

/** @param {Table} table @param {RollTable} directions @param {number[]} faces */
export function rollDirection({ game }, directions, faces) {
  const total = totalOn(directions, faces);
  const result = resultOn(directions, total);
  game.wind.direction = /^roll again/i.test(result) || startsWith(result, "again") ? null : total;
  return _("The wind’s direction: %(result)s.", { result: shownOn(directions, total) });
}

/** Still air has no direction. @param {RollTable} wind @param {number} force */
export function isBlowing(wind, force) {
  const result = resultOn(wind, force);
  return !(/^(still|calm|none|no wind)/i.test(result) || startsWith(result, "still"));
}
