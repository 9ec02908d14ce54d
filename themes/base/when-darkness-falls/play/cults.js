// Two cults that meet.

import { _ } from "../../play/messages.js";
import { listed } from "../../play/words.js";
import { says, shown } from "./names.js";
import { resultOn, shownOn, tableCalled, totalOn } from "./turns.js";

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
  const [one, other] = cults.map(shown);
  return areEnemies(story, cults)
    ? _("%(one)s meets %(other)s: they attack on sight.", { one, other })
    : _("%(one)s meets %(other)s: they are neutral.", { one, other });
}

/** @param {Table} table @param {Meeting} meeting @param {RollTable} chart @param {number[]} faces */
export function rollMeeting({ game }, meeting, chart, faces) {
  const total = totalOn(chart, faces);
  const result = resultOn(chart, total);
  const isHostile = /\benem|attack on sight|other column/i.test(result) || says(result, "hostile");
  const turnsHostile = (chart.role || chart.name) !== ON_SIGHT && isHostile;
  Object.assign(meeting, turnsHostile ? { table: ON_SIGHT, result: "" } : { result }, { turn: game.turn });
  return _("%(cults)s roll %(dice)s: %(result)s.", {
    cults: listed(meeting.cults.map(shown)),
    dice: faces.join(" "),
    result: shownOn(chart, total),
  });
}

/** @param {Table} table @param {Meeting} meeting */
export const isDue = ({ game }, meeting) =>
  !meeting.result ||
  (meeting.turn < game.turn && (/roll again/i.test(meeting.result) || says(meeting.result, "again")));
