// The scenario's lists, each entry with a name by which saved play can find it again.

import { uniquelyNamed } from "../../play/lists.js";

/** @import { Group, Row, Story } from "./types.js" */

/** @param {Pick<Group, "weapon" | "cult" | "note">} group */
export function bearing({ weapon, cult, note }) {
  const asides = [cult, note].filter(Boolean).join(", ");
  return `${weapon ? ` with ${weapon}` : ""}${asides ? ` (${asides})` : ""}`;
}

/** @param {Group} group */
export const described = (group) =>
  `${group.count.written} × ${group.monster}${group.human_form ? ` as ${group.human_form}` : ""}${bearing(group)}`;

/** Without counts or weapons, so that a correction to those is no renaming. @param {Omit<Row, "name">} row @param {string} when */
const withName = (row, when) => ({
  ...row,
  name: `${[...new Set(row.models.map(({ monster }) => monster))].join(", ") || row.item || row.note} at ${row.location}, ${when}`,
});

/** @param {any} data what the template gave @returns {Story} */
export function readScenario(data) {
  /** @type {(Omit<Story["clues"][number], "name" | "guards"> & {models: Group[]})[]} */
  const clues = data.clues;
  const guards = clues.map(({ location, models, cult }) =>
    withName(
      { turn: null, location, models: models.map((group) => ({ ...group, cult: group.cult || cult })), motivation: "" },
      "on guard",
    ),
  );
  const rows = uniquelyNamed([
    ...guards,
    ...data.placings.map((/** @type {Row} */ row) => withName({ ...row, turn: 0 }, "from the start")),
    ...data.roster.map((/** @type {Row} */ row) => withName(row, `turn ${row.turn}`)),
  ]);
  return {
    ...data,
    rows: rows.filter((row) => row.turn !== null || row.models.length > 0),
    clues: uniquelyNamed(
      clues.map((clue, index) => ({
        ...clue,
        name: clue.riddle,
        guards: clue.models.length > 0 ? rows[index].name : "",
      })),
    ),
    monsters: data.monsters.map((/** @type {object} */ monster, /** @type {number} */ index) => ({
      ...monster,
      anchor: `monster-${data.anchors[index]}`,
      humanLine: lineOf(data.humanLines[index]),
    })),
    tables: uniquelyNamed(data.tables),
  };
}

/** A card's columns, such as `["M/R", "4/8"]`, as numbers. @param {[string, string][]} columns */
const lineOf = (columns) =>
  Object.fromEntries(
    columns
      .filter(([label, figure]) => label !== "Damage" && /^\d/.test(figure))
      .map(([label, figure]) => [label === "M/R" ? "move" : label.toLowerCase(), parseInt(figure)]),
  );
