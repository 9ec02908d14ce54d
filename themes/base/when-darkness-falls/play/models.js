// The models on the table: how they arrive, and their Hits.

import { readDice, sum } from "../../play/dice.js";
import { named } from "../../play/lists.js";
import { _, ngettext } from "../../play/messages.js";
import { fold, listed, sentences } from "../../play/words.js";
import { labelled, says, shown } from "./names.js";
import { bearing, described, describedFrom, recorded, rowLabel } from "./scenario.js";

/** @import { Game, Group, Model, Row, Story, Table } from "./types.js" */

/** @param {Story} story @param {Model} model */
export const cardOf = (story, model) => story.monsters.find(({ name }) => name === model.monster);

/** Empty for a monster that has only its name. @param {Story} story @param {Model} model */
export function lineOf(story, model) {
  const card = cardOf(story, model);
  return (model.human && card?.humanLine.hits ? card.humanLine : card?.line) ?? {};
}

/** @param {Story} story @param {Model} model @returns {number | null} */
export const fullHits = (story, model) => lineOf(story, model).hits ?? model.hits;

/** @param {Story} story @param {Model} model */
export const isSlain = (story, model) => model.lost >= (fullHits(story, model) ?? Infinity);

/** @param {Table} table */
export const onTable = ({ story, game }) => game.models.filter((model) => !model.gone && !isSlain(story, model));

/** Numbered, if there has been more than one. @param {Game} game @param {Model} model */
export const nameOf = (game, model) =>
  game.models.some((other) => other !== model && fold(other.monster) === fold(model.monster))
    ? `${shown(model.monster)} ${model.number}`
    : shown(model.monster);

/** The rows whose turn has come, and that are not settled yet. @param {Table} table */
export const dueRows = ({ story, game }) =>
  story.rows.filter(({ name, turn }) => turn !== null && turn <= game.turn && !named(game.rows, name).state);

/** The groups whose number is left to the dice. @param {Row} row */
export const rolledGroups = (row) =>
  row.models.flatMap((group) => {
    const { written, least, most } = group.count;
    // A range such as 2–4 is one die.
    const dice = readDice(written) ?? { count: Number(most > least), sides: most - least + 1, bonus: least - 1 };
    return dice.count ? [{ group, ...dice }] : [];
  });

/** @param {Game} game @param {Pick<Model, "monster"> & Partial<Model>} given */
export function addModel(game, given) {
  const number = game.models.filter(({ monster }) => fold(monster) === fold(given.monster)).length + 1;
  const plain = { row: "", group: 0, weapon: "", cult: "", note: "", lost: 0, hits: null, human: false, gone: false };
  game.models.push({ id: game.models.length, number, ...plain, ...given });
}

/** What each model of a group is. A name with no card is as the roster has it, often in the plural. @param {Group} group */
function oneOf({ monster, card, count, weapon, cult, note }) {
  const singular = monster
    .replace(/(?<=[mpr])ies$/, "y")
    .replace(/(?<=[lr])ves$/, "f")
    .replace(/men$/, "man")
    .replace(/(?<=[cs]h|ss|x)es$|(?<![su])s$/, "");
  const name = card || count.most < 2 ? monster : singular;
  return { monster: card || name.replace(/^./u, (first) => first.toUpperCase()), weapon, cult, note };
}

/** @param {Table} table @param {Row} row @param {number[][]} dice for each of its `rolledGroups` */
export function bringOn({ story, game }, row, dice) {
  const rolled = new Map(
    rolledGroups(row).map(({ group, bonus }, index) => [group, Math.max(sum(dice[index]) + bonus, 0)]),
  );
  const brought = row.models.map((group, index) => {
    const { monster, note, human_form } = group;
    const hasDisguise = Boolean(story.monsters.find(({ name }) => name === monster)?.human_form);
    const words = `${row.motivation} ${note}`;
    const human = Boolean(human_form) || (hasDisguise && (/\bin human form\b/i.test(words) || says(words, "human")));
    const count = rolled.get(group) ?? group.count.most;
    for (let made = 0; made < count; made++) addModel(game, { ...oneOf(group), human, row: row.name, group: index });
    return `${count} × ${shown(monster)}${bearing(group)}`;
  });
  Object.assign(named(game.rows, row.name), { state: "in", brought: row.models.map(recorded) });
  return labelled(row.location || _("On the table"), listed(brought) || row.item || row.note || "").replace(
    /\.?$/,
    ".",
  );
}

/** @param {Table} table @param {Row} row */
export function skip({ game }, row) {
  named(game.rows, row.name).state = "skipped";
  return _("Left out: %(arrival)s.", { arrival: rowLabel(row.name) });
}

/** @param {Table} table @param {Model} model @param {number} damage */
export function wound({ story, game }, model, damage) {
  const full = fullHits(story, model);
  model.lost = Math.min(model.lost + damage, full ?? Infinity);
  const name = nameOf(game, model);
  if (full === null) {
    return ngettext(
      "%(name)s takes %(num)s damage, %(total)s in all.",
      "%(name)s takes %(num)s damage, %(total)s in all.",
      damage,
      { name, total: model.lost },
    );
  }
  if (isSlain(story, model)) {
    return ngettext(
      "%(name)s takes %(num)s damage, and is slain.",
      "%(name)s takes %(num)s damage, and is slain.",
      damage,
      { name },
    );
  }
  return ngettext(
    "%(name)s takes %(num)s damage, and has %(left)s of %(full)s Hits.",
    "%(name)s takes %(num)s damage, and has %(left)s of %(full)s Hits.",
    damage,
    { name, left: full - model.lost, full },
  );
}

/**
 * After a correction, models take their row's new names and weapons. How many there are is left to the umpire.
 * @param {Table} table
 * @returns {string[]} what to tell the umpire
 */
export function followModels({ story, game }) {
  const changes = [];
  for (const state of game.rows) {
    const { models, location } = named(story.rows, state.name);
    const [was, now] = [state.brought, models.map(recorded)];
    if (!was || was.join() === now.join()) continue;
    for (const model of game.models.filter(({ row }) => row === state.name && was.length === now.length)) {
      if (!was.includes(now[model.group])) Object.assign(model, oneOf(models[model.group]));
    }
    const [before, after] = [was, now].map((groups) => groups.map((group) => group.split(" ×")[0]).join());
    const news = _("What came on at %(location)s is now %(models)s.", {
      location,
      models: listed(models.map(described)),
    });
    const advice = _("It was %(models)s: add models or take them off, if you wish.", {
      models: listed(was.map(describedFrom)),
    });
    changes.push(sentences(news, before !== after && advice));
    state.brought = now;
  }
  for (const model of game.models.filter(({ gone, seenHits }) => !gone && seenHits)) {
    if (isSlain(story, model) === model.lost >= (model.seenHits ?? 0)) continue;
    const name = nameOf(game, model);
    changes.push(
      isSlain(story, model)
        ? _("%(name)s’s Hits have changed, and so it is slain.", { name })
        : _("%(name)s’s Hits have changed, and so it is on the table again.", { name }),
    );
  }
  noteHits({ story, game });
  return changes;
}

/** @param {Table} table */
export function noteHits({ story, game }) {
  for (const model of game.models) model.seenHits = fullHits(story, model);
}
