// The Turn tab: the sky, who arrives, and the way to the next turn.

import { block, button, diceEntry, fold, heading, hint, row, stepper } from "../../play/controls.js";
import { h } from "../../play/dom.js";
import { named } from "../../play/lists.js";
import { _, pgettext } from "../../play/messages.js";
import { setter, tray } from "../../play/rolls-view.js";
import { colon, fold as plain, signed } from "../../play/words.js";
import { meetings } from "./cults-view.js";
import { bringOn, dueRows, rolledGroups, skip } from "./models.js";
import { labelled, shown } from "./names.js";
import { described, rowLabel } from "./scenario.js";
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
    heading(
      game.ended
        ? _("The End")
        : game.turn
          ? _("Turn %(turn)s of %(turns)s", { turn: game.turn, turns: story.turns })
          : _("Set-up"),
    ),
    due.length > 0
      ? block(
          game.turn ? _("Arriving") : _("In place from the start"),
          due.map((each) => arrival(session, each)),
        )
      : game.turn > 0 && !game.ended && hint(_("Nothing is waiting to arrive.")),
    meetings(session),
    game.turn > 0 && (game.turn === 1 ? [wind(session), weather(session)] : [weather(session), wind(session)]),
    later.length > 0 &&
      fold(
        "later",
        _("Still to come, or left out"),
        later.map((each) => arrival(session, each)),
      ),
    game.turn > 0 &&
      !game.ended &&
      game.turn < story.turns &&
      fold("early-end", _("End the game early"), endButton(session)),
    onward(session),
  ];
}

/** @param {Story} story @param {string} words that may be a stock motivation, typed in English */
function inLanguage(story, words) {
  const stock = story.motivations.find(({ name }) => plain(name) === plain(words));
  return stock && shown(stock.name) !== stock.name ? shown(stock.name) : words;
}

/** The stock motivations that some words name, with what they mean. @param {Story} story @param {string} words */
export const motivation = (story, words) => [
  words && h("p", {}, inLanguage(story, words)),
  story.motivations
    .filter(({ name }) => [name, shown(name)].some((each) => plain(words).includes(plain(each))))
    .map(({ effect }) => hint(shown(effect))),
];

/** @param {Session} session @param {Row} each */
export function bringOnControl(session, each, label = _("Bring on")) {
  const key = `row-${session.story.rows.indexOf(each)}`;
  const handfuls = rolledGroups(each).map(({ group, count, sides, bonus }) => {
    const dice = `${count}d${sides}`;
    const rolled = bonus ? _("%(dice)s (then %(bonus)s)", { dice, bonus: signed(bonus) }) : dice;
    return { count, sides, label: labelled(rolled, shown(group.monster)) };
  });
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
    each.turn !== game.turn && (each.turn ? _("turn %(turn)s", { turn: each.turn }) : _("from the start")),
    each.optional && pgettext("arrival", "optional"),
    state && _("left out"),
  ];
  const bring = bringOnControl(session, each, each.turn ? _("Bring on") : pgettext("arrival", "Placed"));
  const leave =
    !state &&
    each.models.length > 0 &&
    button(`skip-${each.name}`, _("Leave out"), () => session.act(() => skip(session, each)));
  return h(
    "div",
    { class: "stack item", role: "group", "aria-label": rowLabel(each.name) },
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
      _("Roll for weather after all"),
      diceEntry(session, "first-weather", [{ count: 2, label: "2d6" }], ([dice]) => turns.rollWeather(session, dice)),
    );
  const [now, effects] = [turns.weatherAt(story, game.weather), turns.effectsAt(story, game.weather)];
  return block(
    [_("Weather"), h("span", {}, now && shown(now.name))],
    effects.map((each) => h("p", {}, each !== now && h("b", {}, `${colon(shown(each.name))} `), shown(each.effect))),
    effects.length === 0 && hint(_("It has no effect.")),
    stepper("weather", _("Its number"), game.weather, setter(session, game)("weather", _("the weather")), {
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
      [{ ...turns.diceFor(table), label: labelled(label, `${table.dice.count}d${table.dice.sides}`) }],
      ([faces]) => action(session, table, faces),
    );
  const rollWind = entry("wind", winds, _("Wind"), turns.rollWind);
  if (force === null)
    return game.turn > 1 ? fold("late-wind", _("Roll for wind"), rollWind) : block(_("Wind"), rollWind);
  const isBlowing = turns.isBlowing(winds, force);
  const blows = [turns.shownOn(winds, force), directions && direction !== null && turns.shownOn(directions, direction)];
  return block(
    [_("Wind"), h("span", {}, blows.filter(Boolean).join(", "))],
    isBlowing &&
      directions &&
      direction === null &&
      entry("direction", directions, _("Direction"), turns.rollDirection),
    isBlowing && winds.notes && h("p", {}, shown(winds.notes)),
    fold("new-wind", _("Roll it afresh"), rollWind),
  );
}

/** @param {Session} session */
const endButton = (session) =>
  button("end-game", _("End the game"), () =>
    session.act(() => {
      session.game.ended = true;
      return _("The game ends.");
    }),
  );

/** @param {Session} session */
function onward(session) {
  const { story, game } = session;
  const found = game.clues.filter((clue) => clue.found).length;
  if (game.ended) {
    const tally = { turn: game.turn, found, clues: game.clues.length };
    return hint(_("The game ended on turn %(turn)s, with %(found)s of %(clues)s clues found.", tally));
  }
  const next = { turn: game.turn + 1 };
  const plainly = (/** @type {string} */ label, main = false) =>
    button("next-turn", label, () => session.act(() => turns.nextTurn(session, null)), { main });
  const count = game.turn === 0 ? 2 : 1;
  const rolled = diceEntry(
    session,
    "weather",
    [{ count, label: `${count}d6` }],
    ([dice]) => turns.nextTurn(session, dice),
    _("Roll and begin"),
  );
  const step = game.turn > 0 && game.weather === null ? row(plainly(_("Begin turn %(turn)s", next), true)) : rolled;
  if (game.turn >= story.turns) return [fold("play-on", _("Play another turn"), step), tray(row(endButton(session)))];
  return [
    game.turn === 0 && plainly(_("Begin without weather")),
    tray(
      game.weather !== null || game.turn === 0
        ? h("p", { class: "pick-up" }, _("Next: Turn %(turn)s, and its weather", next))
        : null,
      step,
    ),
  ];
}
