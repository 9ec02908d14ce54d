// The Roll tab: saves, and the scenario's tables.

import {
  announcement,
  block,
  button,
  diceEntry,
  heading,
  hint,
  menu,
  oddsBar,
  oneOf,
  row,
  stepper,
} from "../../play/controls.js";
import { diceName } from "../../play/dice.js";
import { h } from "../../play/dom.js";
import { writtenAs } from "../../play/rolls.js";
import { putAside, rollChoices, rollHeading, setter, tray, writersText } from "../../play/rolls-view.js";
import { figure } from "../../play/words.js";
import { CULT_TABLES } from "./cults.js";
import { onTable } from "./models.js";
import * as saves from "./saves.js";
import { diceFor, DIRECTION, resultOn, tableCalled, totalOn, WEATHER, WIND } from "./turns.js";

/** @import { Roll, RollTable, Session } from "./types.js" */

const DICE = [4, 6, 8, 10, 12, 20];

/** @param {Session} session */
export function rollView(session) {
  const { story, game } = session;
  if (game.roll) return game.roll.rolled ? resultView(session, game.roll) : planView(session, game.roll);
  const elsewhere = [WEATHER, WIND, DIRECTION, ...CULT_TABLES].map((name) => tableCalled(story, name));
  return [
    heading("Saves"),
    rollChoices(session, (written) => `${written.save}, on a d${written.die}`),
    story.tables.map((table, index) => !elsewhere.includes(table) && tableView(session, table, index)),
  ];
}

/** @param {Session} session @param {RollTable} table @param {number} index */
function tableView(session, table, index) {
  const { game } = session;
  const total = game.rolled?.table === table.name ? game.rolled.total : null;
  const roll = (/** @type {number[][]} */ [faces]) => {
    game.rolled = { table: table.name, total: totalOn(table, faces) };
    return `${table.name}, ${figure(game.rolled.total)}: ${resultOn(table, game.rolled.total)}`;
  };
  return block(
    table.name,
    table.notes && hint(table.notes),
    total !== null && announcement(figure(total), false, h("p", {}, resultOn(table, total))),
    diceEntry(session, `table-${index}`, [{ ...diceFor(table), label: diceName(table.dice) }], roll),
  );
}

/** @param {Session} session @param {Roll} roll */
function planView(session, roll) {
  const { story, game } = session;
  const [set, target] = [setter(session, roll), saves.targetOf(session, roll)];
  const models = game.models.filter((model) => model.id === roll.who || onTable(session).includes(model));
  const absent = (writtenAs(story, roll)?.who ?? []).filter(
    (name) => name === roll.who || !models.some(({ monster }) => monster === name),
  );
  const savers = [null, ...absent, ...models.map(({ id }) => id)].map(
    (who) => /** @type {[Roll["who"], string]} */ ([who, saves.saverOf(session, { ...roll, who })]),
  );
  const saved = saves.chance(target, roll.die, story.equalSaves);
  return [
    rollHeading(session, roll, `Save ${roll.stat}`),
    menu("who", "Who saves", savers, roll.who, set("who", "who saves")),
    roll.written === null && [
      h(
        "div",
        { class: "compact" },
        oneOf(
          "stat",
          "Stat",
          saves.STATS.map((stat) => [stat, stat]),
          roll.stat,
          set("stat", "the stat"),
        ),
      ),
      menu(
        "die",
        "Die",
        DICE.map((sides) => [sides, `d${sides}`]),
        roll.die,
        set("die", "the die"),
      ),
    ],
    saves.knownStat(session, roll) === undefined &&
      stepper("value", `Their ${roll.stat}`, roll.value, set("value", "the stat")),
    stepper("modifier", "Modifier", roll.modifier, set("modifier", "the modifier"), {
      least: -99,
      note: "Added to the stat",
    }),
    putAside(session),
    tray(
      h("p", { class: "pick-up" }, `d${roll.die}: ${story.equalSaves ? "at or under" : "under"} ${figure(target)}`),
      oddsBar([
        ["failure", "fail", { ways: saved.of - saved.ways, of: saved.of }],
        ["success", "save", saved],
      ]),
      diceEntry(session, "dice", [{ count: 1, sides: roll.die }], ([[face]]) => saves.cast(session, roll, face)),
    ),
  ];
}

/** @param {Session} session @param {Roll} roll */
function resultView(session, roll) {
  const isSaved = saves.isSaved(session, roll);
  return [
    rollHeading(session, roll, `${saves.saverOf(session, roll)} · ${roll.stat}`),
    h(
      "div",
      { class: "thrown" },
      h("p", { class: "total" }, h("b", {}, String(roll.face)), ` against ${figure(roll.target)}`),
    ),
    announcement(isSaved ? "Saved" : "Failed", !isSaved, writersText(session, isSaved ? "success" : "failure")),
    tray(
      row(
        button("done", "Done", () => session.choose("finishing the save", () => saves.finish(session, roll)), {
          main: true,
        }),
      ),
    ),
  ];
}
