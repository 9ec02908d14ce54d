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
import { _, pgettext, withParts } from "../../play/messages.js";
import { writtenAs } from "../../play/rolls.js";
import { putAside, rollChoices, rollHeading, setter, tray, writersText } from "../../play/rolls-view.js";
import { figure } from "../../play/words.js";
import { CULT_TABLES } from "./cults.js";
import { onTable } from "./models.js";
import { labelled, shown } from "./names.js";
import * as saves from "./saves.js";
import { diceFor, DIRECTION, shownOn, tableCalled, totalOn, WEATHER, WIND } from "./turns.js";

/** @import { Roll, RollTable, Session } from "./types.js" */

const DICE = [4, 6, 8, 10, 12, 20];

/** @param {Session} session */
export function rollView(session) {
  const { story, game } = session;
  if (game.roll) return game.roll.rolled ? resultView(session, game.roll) : planView(session, game.roll);
  const elsewhere = [WEATHER, WIND, DIRECTION, ...CULT_TABLES].map((name) => tableCalled(story, name));
  return [
    heading(_("Saves")),
    rollChoices(session, (written) =>
      _("%(stat)s, on a %(die)s", { stat: saves.STAT_LABELS[written.save], die: `d${written.die}` }),
    ),
    story.tables.map((table, index) => !elsewhere.includes(table) && tableView(session, table, index)),
  ];
}

/** @param {Session} session @param {RollTable} table @param {number} index */
function tableView(session, table, index) {
  const { game } = session;
  const total = game.rolled?.table === table.name ? game.rolled.total : null;
  const roll = (/** @type {number[][]} */ [faces]) => {
    game.rolled = { table: table.name, total: totalOn(table, faces) };
    return labelled(`${shown(table.name)}, ${figure(game.rolled.total)}`, shownOn(table, game.rolled.total));
  };
  return block(
    shown(table.name),
    table.notes && hint(shown(table.notes)),
    total !== null && announcement(figure(total), false, h("p", {}, shownOn(table, total))),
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
  const [stat, values] = [saves.STAT_LABELS[roll.stat], { die: `d${roll.die}`, target: figure(target) }];
  const aim = story.equalSaves ? _("%(die)s: at or under %(target)s", values) : _("%(die)s: under %(target)s", values);
  return [
    rollHeading(session, roll, _("Save %(stat)s", { stat })),
    menu("who", _("Who saves"), savers, roll.who, set("who", _("who saves"))),
    roll.written === null && [
      h(
        "div",
        { class: "compact" },
        oneOf(
          "stat",
          pgettext("of a model", "Stat"),
          Object.entries(saves.STAT_LABELS),
          roll.stat,
          set("stat", _("the stat")),
        ),
      ),
      menu(
        "die",
        pgettext("to roll", "Die"),
        DICE.map((sides) => [sides, `d${sides}`]),
        roll.die,
        set("die", _("the die")),
      ),
    ],
    saves.knownStat(session, roll) === undefined &&
      stepper("value", _("Their %(stat)s", { stat }), roll.value, set("value", _("the stat"))),
    stepper("modifier", _("Modifier"), roll.modifier, set("modifier", _("the modifier")), {
      least: -99,
      note: _("Added to the stat"),
    }),
    putAside(session),
    tray(
      h("p", { class: "pick-up" }, aim),
      oddsBar([
        ["failure", pgettext("after a chance", "fail"), { ways: saved.of - saved.ways, of: saved.of }],
        ["success", pgettext("after a chance", "save"), saved],
      ]),
      diceEntry(session, "dice", [{ count: 1, sides: roll.die }], ([[face]]) => saves.cast(session, roll, face)),
    ),
  ];
}

/** @param {Session} session @param {Roll} roll */
function resultView(session, roll) {
  const isSaved = saves.isSaved(session, roll);
  const thrown = _("%(face)s against %(target)s", { target: figure(roll.target) });
  return [
    rollHeading(session, roll, `${saves.saverOf(session, roll)} · ${saves.STAT_LABELS[roll.stat]}`),
    h(
      "div",
      { class: "thrown" },
      h("p", { class: "total" }, withParts(thrown, { face: h("b", {}, String(roll.face)) })),
    ),
    announcement(
      isSaved ? pgettext("a save", "Saved") : pgettext("a save", "Failed"),
      !isSaved,
      writersText(session, isSaved ? "success" : "failure"),
    ),
    tray(
      row(
        button("done", _("Done"), () => session.choose(_("finishing the save"), () => saves.finish(session, roll)), {
          main: true,
        }),
      ),
    ),
  ];
}
