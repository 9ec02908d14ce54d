// The Models tab: the Hits of each, with its card.

import {
  block,
  button,
  fold,
  heading,
  hint,
  menu,
  row,
  secret,
  stepper,
  textEntry,
  toggle,
} from "../../play/controls.js";
import { h } from "../../play/dom.js";
import { _, pgettext } from "../../play/messages.js";
import { startRoll } from "../../play/rolls.js";
import { setter } from "../../play/rolls-view.js";
import { copyOf } from "../../play/story.js";
import { fold as plain } from "../../play/words.js";
import { addModel, cardOf, fullHits, lineOf, nameOf, onTable, wound } from "./models.js";
import { shown } from "./names.js";
import { bearing } from "./scenario.js";
import { motivation } from "./turn-view.js";

/** @import { Model, Session } from "./types.js" */

/** @param {Session} session */
export function modelsView(session) {
  const { story, game } = session;
  const here = onTable(session);
  const gone = game.models.filter((model) => !here.includes(model));
  const add = (/** @type {string} */ typed) => {
    const monster =
      story.monsters.find(({ name }) => [name, shown(name)].map(plain).includes(plain(typed)))?.name ?? typed;
    addModel(game, { monster });
    return _("%(name)s is put on the table.", { name: shown(monster) });
  };
  /** @type {[string, string][]} */
  const known = story.monsters.map(({ name }) => [name, shown(name)]);
  return [
    heading(_("Models")),
    here.length > 0
      ? here.map((model, index) => modelView(session, model, here[index - 1]))
      : hint(_("None is on the table. They arrive on the Turn tab.")),
    fold(
      "add-model",
      _("Add a model"),
      known.length > 0 &&
        menu(
          "add-known",
          _("A monster with a card"),
          [["", _("Choose…")], ...known],
          "",
          (name) => name && session.act(() => add(name)),
        ),
      textEntry(session, "add-named", _("A Character, or any other"), _("Add"), add),
    ),
    gone.length > 0 &&
      fold(
        "gone",
        _("Slain or gone: %(number)s", { number: gone.length }),
        gone.map((model) => goneView(session, model)),
      ),
  ];
}

/** @param {Session} session @param {Model} model @param {Model | undefined} above */
function modelView(session, model, above) {
  const { story, game } = session;
  const [card, line, full] = [cardOf(story, model), lineOf(story, model), fullHits(story, model)];
  const [key, name, set] = [`model-${model.id}`, nameOf(game, model), setter(session, model)];
  const from = story.rows.find((each) => each.name === model.row);
  const setLost = (/** @type {number} */ lost) =>
    full !== null && lost >= full
      ? session.act(() => wound(session, model, lost - model.lost))
      : set("lost", _("%(name)s’s Hits", { name }))(lost);
  const save = () => {
    if (game.roll?.rolled) session.choose(_("finishing the save"), () => (game.roll = null));
    startRoll(session, null, { who: model.id });
  };
  const leave = () =>
    session.act(() => {
      model.gone = true;
      return _("%(name)s leaves the table.", { name });
    });
  const disguise = shown(card?.human_form?.name ?? "");
  const panel = card && document.getElementById(card.anchor)?.closest(".panel");
  const lines = [...(panel?.querySelectorAll(".stat-table") ?? [])];
  const note = [
    from?.location && _("From %(location)s", { location: from.location }),
    full !== null && pgettext("Hits", "of %(full)s", { full }),
  ]
    .filter(Boolean)
    .join(" · ");
  return block(
    [name, h("small", {}, model.human ? disguise : bearing(model))],
    (above?.monster !== model.monster || above.human !== model.human) && copyOf(lines.at(model.human ? -1 : 0)),
    full === null
      ? stepper(`${key}-hits`, _("Damage taken"), model.lost, setLost, { note })
      : stepper(`${key}-hits`, pgettext("stat", "Hits"), full - model.lost, (left) => setLost(full - left), {
          most: full,
          note,
        }),
    card && secret(`${key}-card`, _("Its card"), () => copyOf(panel)),
    fold(
      `${key}-more`,
      from?.motivation ? _("Motivation, save, and more") : _("Save, and more"),
      from && motivation(story, from.motivation),
      card?.human_form &&
        toggle(
          `${key}-human`,
          _("In human form, as %(disguise)s", { disguise }),
          model.human,
          set("human", _("its form")),
        ),
      !line.hits &&
        stepper(
          `${key}-full`,
          _("Its Hits when whole"),
          model.hits ?? 0,
          (hits) => set("hits", _("its Hits"))(Math.max(hits, model.lost + 1)),
          { least: model.lost + 1 },
        ),
      row(button(`${key}-save`, _("Make a save"), save), button(`${key}-leave`, _("Take it off"), leave)),
    ),
  );
}

/** @param {Session} session @param {Model} model */
function goneView(session, model) {
  const name = nameOf(session.game, model);
  const back = () =>
    session.act(() => {
      Object.assign(model, {
        gone: false,
        lost: Math.min(model.lost, (fullHits(session.story, model) ?? Infinity) - 1),
      });
      return _("%(name)s is back on the table.", { name });
    });
  return h(
    "div",
    { class: "stepper tally" },
    h("div", {}, name),
    button(`back-${model.id}`, _("Bring back"), back, { said: _("Bring back %(name)s", { name }) }),
  );
}
