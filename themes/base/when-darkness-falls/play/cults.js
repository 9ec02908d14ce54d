// Two cults that meet.

import { resultOn, tableCalled, totalOn } from "./turns.js";

/** @import { Meeting, RollTable, Story, Table } from "./types.js" */

export const CULT_TABLES = ["Attack on Sight", "Neutral Cults"];
const [ON_SIGHT, NEUTRAL] = CULT_TABLES;

/** @param {Story} story @param {[string, string]} cults */
export const areEnemies = (story, [one, other]) =>
  story.cults.some(({ name, enemies }) => name === one && enemies.includes(other));

/** @param {Story} story @param {Meeting} meeting */
export const tableFor = (story, meeting) =>
  tableCalled(story, meeting.table || (areEnemies(story, meeting.cults) ? ON_SIGHT : NEUTRAL));

/** @param {Table} table @param {[string, string]} cults */
export function meet({ story, game }, cults) {
  const others = game.meetings.filter((meeting) => !meeting.cults.every((name) => cults.includes(name)));
  game.meetings = [...others, { cults: [...cults], table: "", result: "", turn: game.turn }];
  return `${cults.join(" meets ")}: ${areEnemies(story, cults) ? "they attack on sight" : "they are neutral"}.`;
}

/** @param {Table} table @param {Meeting} meeting @param {RollTable} chart @param {number[]} faces */
export function rollMeeting({ game }, meeting, chart, faces) {
  const result = resultOn(chart, totalOn(chart, faces));
  const turnsHostile = chart.name !== ON_SIGHT && /\benem|attack on sight|other column/i.test(result);
  Object.assign(meeting, turnsHostile ? { table: ON_SIGHT, result: "" } : { result }, { turn: game.turn });
  return `${meeting.cults.join(" and ")} roll ${faces.join(" ")}: ${result}.`;
}

/** @param {Table} table @param {Meeting} meeting */
export const isDue = ({ game }, meeting) =>
  !meeting.result || (meeting.turn < game.turn && /roll again/i.test(meeting.result));
