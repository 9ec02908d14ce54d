// The scenario's lists, each entry with a name by which saved play can find it again.

import { uniquelyNamed } from "../../play/lists.js";
import { _, pgettext } from "../../play/messages.js";
import { shown, useLanguage } from "./names.js";

/** @import { Group, Row, Story } from "./types.js" */

/** @param {Pick<Group, "weapon" | "cult" | "note">} group */
export function bearing({ weapon, cult, note }) {
  const asides = [cult, note].filter(Boolean).map(shown).join(", ");
  const armed = weapon && ` ${pgettext("after a monster", "with %(weapon)s", { weapon: shown(weapon) })}`;
  return `${armed}${asides ? ` (${asides})` : ""}`;
}

/** @param {Omit<Group, "card" | "count"> & {count: {written: string}}} group */
export function described(group) {
  const disguise = shown(group.human_form);
  const disguised = disguise && ` ${pgettext("after a monster", "as %(disguise)s", { disguise })}`;
  return `${group.count.written} × ${shown(group.monster)}${disguised}${bearing(group)}`;
}

/** A group as a saved game has it, in English whatever the page's language. @param {Group} group */
export function recorded({ count, monster, human_form, weapon, cult, note }) {
  const asides = [cult, note].filter(Boolean).join(", ");
  const words = [monster, human_form && `as ${human_form}`, weapon && `with ${weapon}`, asides && `(${asides})`];
  return `${count.written} × ${words.filter(Boolean).join(" ")}`;
}

/** @param {string} record what `recorded` gave */
export function describedFrom(record) {
  const parts = /^(\S+) × (.+?)(?: as (.+?))?(?: with (.+?))?(?: \((.+)\))?$/.exec(record);
  if (!parts) return record;
  const [, written, monster, human_form = "", weapon = "", cult = ""] = parts;
  return described({ count: { written }, monster, human_form, weapon, cult, note: "" });
}

/** A row's name is English, and all that a saved game has of a row that is gone. @param {string} name */
export function rowLabel(name) {
  const parts = /^(.*?) at (.*), (on guard|from the start|turn (\d+))( \(\d+\))?$/.exec(name);
  if (!parts) return name;
  const [, monsters, location, when, turn, repeat = ""] = parts;
  const values = { what: monsters.split(", ").map(shown).join(", "), location, turn };
  if (turn) return _("%(what)s at %(location)s, turn %(turn)s", values) + repeat;
  if (when === "on guard") return _("%(what)s at %(location)s, on guard", values) + repeat;
  return _("%(what)s at %(location)s, from the start", values) + repeat;
}

/** Without counts or weapons, so that a correction to those is no renaming. @param {Omit<Row, "name">} row @param {string} when */
const withName = (row, when) => ({
  ...row,
  name: `${[...new Set(row.models.map(({ monster }) => monster))].join(", ") || row.item || row.note} at ${row.location}, ${when}`,
});

/** @param {any} data what the template gave @returns {Story} */
export function readScenario(data) {
  useLanguage(data.language);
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
