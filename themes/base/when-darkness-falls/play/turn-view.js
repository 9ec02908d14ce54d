// The Turn tab: the sky, who arrives, and the way to the next turn.

import { block, button, diceEntry, fold, heading, hint, row, stepper } from "../../play/controls.js";
import { h } from "../../play/dom.js";
import { named } from "../../play/lists.js";
import { setter, tray } from "../../play/rolls-view.js";
import { fold as plain, signed } from "../../play/words.js";
import { meetings } from "./cults-view.js";
import { bringOn, dueRows, rolledGroups, skip } from "./models.js";
import { described } from "./scenario.js";
import * as turns from "./turns.js";

/** @import { Row, Session, Story } from "./types.js" */

/** @param {Session} session */
export function turnView(session) {
  const { story, game } = session;
  const due = dueRows(session);
  const later = story.rows.filter(
    (each) => each.turn !== null && !due.includes(each) && named(game.rows, each.name).state !== "in",
  );
  return [
    heading(game.ended ? "The End" : game.turn ? `Turn ${game.turn} of ${story.turns}` : "Set-up"),
    due.length > 0
      ? block(
          game.turn ? "Arriving" : "In place from the start",
          due.map((each) => arrival(session, each)),
        )
      : game.turn > 0 && !game.ended && hint("Nothing is waiting to arrive."),
    meetings(session),
    game.turn > 0 && (game.turn === 1 ? [wind(session), weather(session)] : [weather(session), wind(session)]),
    later.length > 0 &&
      fold(
        "later",
        "Still to come, or left out",
        later.map((each) => arrival(session, each)),
      ),
    game.turn > 0 &&
      !game.ended &&
      game.turn < story.turns &&
      fold("early-end", "End the game early", endButton(session)),
    onward(session),
  ];
}

/** The stock motivations that some words name, with what they mean. @param {Story} story @param {string} words */
export const motivation = (story, words) => [
  words && h("p", {}, words),
  story.motivations.filter(({ name }) => plain(words).includes(plain(name))).map(({ effect }) => hint(effect)),
];

/** @param {Session} session @param {Row} each */
export function bringOnControl(session, each, label = "Bring on") {
  const key = `row-${session.story.rows.indexOf(each)}`;
  const handfuls = rolledGroups(each).map(({ group, count, sides, bonus }) => ({
    count,
    sides,
    label: `${count}d${sides}${bonus ? ` (then ${signed(bonus)})` : ""}: ${group.monster}`,
  }));
  return handfuls.length > 0
    ? diceEntry(session, key, handfuls, (dice) => bringOn(session, each, dice))
    : button(key, label, () => session.act(() => bringOn(session, each, [])), { main: true });
}

/** @param {Session} session @param {Row} each */
function arrival(session, each) {
  const { story, game } = session;
  const { state } = named(game.rows, each.name);
  const about = [
    each.location,
    each.turn !== game.turn && (each.turn ? `turn ${each.turn}` : "from the start"),
    each.optional && "optional",
    state && "left out",
  ];
  const bring = bringOnControl(session, each, each.turn ? "Bring on" : "Placed");
  const leave =
    !state &&
    each.models.length > 0 &&
    button(`skip-${each.name}`, "Leave out", () => session.act(() => skip(session, each)));
  return h(
    "div",
    { class: "stack item", role: "group", "aria-label": each.name },
    h(
      "p",
      {},
      each.models.map((group) => [h("b", {}, described(group)), h("br")]),
      about.filter(Boolean).join(" · "),
    ),
    each.item && h("p", {}, each.item),
    motivation(story, each.motivation),
    each.note && hint(each.note),
    bring instanceof HTMLFormElement ? [bring, leave] : row(bring, leave),
  );
}

/** @param {Session} session */
function weather(session) {
  const { story, game } = session;
  if (game.weather === null)
    return fold(
      "late-weather",
      "Roll for weather after all",
      diceEntry(session, "first-weather", [{ count: 2, label: "2d6" }], ([dice]) => turns.rollWeather(session, dice)),
    );
  const [now, effects] = [turns.weatherAt(story, game.weather), turns.effectsAt(story, game.weather)];
  return block(
    ["Weather", h("span", {}, now?.name)],
    effects.map((each) => h("p", {}, each !== now && h("b", {}, `${each.name}: `), each.effect)),
    effects.length === 0 && hint("It has no effect."),
    stepper("weather", "Its number", game.weather, setter(session, game)("weather", "the weather"), {
      least: 1,
      most: 12,
    }),
  );
}

/** @param {Session} session */
function wind(session) {
  const { story, game } = session;
  const [winds, directions] = [turns.WIND, turns.DIRECTION].map((name) => turns.tableCalled(story, name));
  if (!winds) return null;
  const { force, direction } = game.wind;
  const entry = (
    /** @type {string} */ key,
    /** @type {typeof winds} */ table,
    /** @type {string} */ label,
    /** @type {typeof turns.rollWind} */ action,
  ) =>
    diceEntry(
      session,
      key,
      [{ ...turns.diceFor(table), label: `${label}: ${table.dice.count}d${table.dice.sides}` }],
      ([faces]) => action(session, table, faces),
    );
  const rollWind = entry("wind", winds, "Wind", turns.rollWind);
  if (force === null) return game.turn > 1 ? fold("late-wind", "Roll for wind", rollWind) : block("Wind", rollWind);
  const isBlowing = turns.isBlowing(winds, force);
  const blows = [
    turns.resultOn(winds, force),
    directions && direction !== null && turns.resultOn(directions, direction),
  ];
  return block(
    ["Wind", h("span", {}, blows.filter(Boolean).join(", "))],
    isBlowing && directions && direction === null && entry("direction", directions, "Direction", turns.rollDirection),
    isBlowing && winds.notes && h("p", {}, winds.notes),
    fold("new-wind", "Roll it afresh", rollWind),
  );
}

/** @param {Session} session */
const endButton = (session) =>
  button("end-game", "End the game", () =>
    session.act(() => {
      session.game.ended = true;
      return "The game ends.";
    }),
  );

/** @param {Session} session */
function onward(session) {
  const { story, game } = session;
  const found = game.clues.filter((clue) => clue.found).length;
  if (game.ended)
    return hint(`The game ended on turn ${game.turn}, with ${found} of ${game.clues.length} clues found.`);
  const next = `Turn ${game.turn + 1}`;
  const plainly = (/** @type {string} */ label, main = false) =>
    button("next-turn", label, () => session.act(() => turns.nextTurn(session, null)), { main });
  const count = game.turn === 0 ? 2 : 1;
  const rolled = diceEntry(
    session,
    "weather",
    [{ count, label: `${count}d6` }],
    ([dice]) => turns.nextTurn(session, dice),
    "Roll and begin",
  );
  const step = game.turn > 0 && game.weather === null ? row(plainly(`Begin ${next.toLowerCase()}`, true)) : rolled;
  if (game.turn >= story.turns) return [fold("play-on", "Play another turn", step), tray(row(endButton(session)))];
  return [
    game.turn === 0 && plainly("Begin without weather"),
    tray(
      game.weather !== null || game.turn === 0 ? h("p", { class: "pick-up" }, `Next: ${next}, and its weather`) : null,
      step,
    ),
  ];
}
