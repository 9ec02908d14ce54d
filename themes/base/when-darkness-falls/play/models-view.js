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
import { startRoll } from "../../play/rolls.js";
import { setter } from "../../play/rolls-view.js";
import { copyOf } from "../../play/story.js";
import { fold as plain } from "../../play/words.js";
import { addModel, cardOf, fullHits, lineOf, nameOf, onTable, wound } from "./models.js";
import { bearing } from "./scenario.js";
import { motivation } from "./turn-view.js";

/** @import { Model, Session } from "./types.js" */

/** @param {Session} session */
export function modelsView(session) {
  const { story, game } = session;
  const here = onTable(session);
  const gone = game.models.filter((model) => !here.includes(model));
  const add = (/** @type {string} */ typed) => {
    const monster = story.monsters.find(({ name }) => plain(name) === plain(typed))?.name ?? typed;
    addModel(game, { monster });
    return `${monster} is put on the table.`;
  };
  /** @type {[string, string][]} */
  const known = story.monsters.map(({ name }) => [name, name]);
  return [
    heading("Models"),
    here.length > 0
      ? here.map((model, index) => modelView(session, model, here[index - 1]))
      : hint("None is on the table. They arrive on the Turn tab."),
    fold(
      "add-model",
      "Add a model",
      known.length > 0 &&
        menu(
          "add-known",
          "A monster with a card",
          [["", "Choose…"], ...known],
          "",
          (name) => name && session.act(() => add(name)),
        ),
      textEntry(session, "add-named", "A Character, or any other", "Add", add),
    ),
    gone.length > 0 &&
      fold(
        "gone",
        `Slain or gone: ${gone.length}`,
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
      : set("lost", `${name}’s Hits`)(lost);
  const save = () => {
    if (game.roll?.rolled) session.choose("finishing the save", () => (game.roll = null));
    startRoll(session, null, { who: model.id });
  };
  const leave = () =>
    session.act(() => {
      model.gone = true;
      return `${name} leaves the table.`;
    });
  const panel = card && document.getElementById(card.anchor)?.closest(".panel");
  const lines = [...(panel?.querySelectorAll(".stat-table") ?? [])];
  const note = [from?.location && `From ${from.location}`, full !== null && `of ${full}`].filter(Boolean).join(" · ");
  return block(
    [name, h("small", {}, model.human ? card?.human_form?.name : bearing(model))],
    (above?.monster !== model.monster || above.human !== model.human) && copyOf(lines.at(model.human ? -1 : 0)),
    full === null
      ? stepper(`${key}-hits`, "Damage taken", model.lost, setLost, { note })
      : stepper(`${key}-hits`, "Hits", full - model.lost, (left) => setLost(full - left), { most: full, note }),
    card && secret(`${key}-card`, "Its card", () => copyOf(panel)),
    fold(
      `${key}-more`,
      from?.motivation ? "Motivation, save, and more" : "Save, and more",
      from && motivation(story, from.motivation),
      card?.human_form &&
        toggle(`${key}-human`, `In human form, as ${card.human_form.name}`, model.human, set("human", "its form")),
      !line.hits &&
        stepper(
          `${key}-full`,
          "Its Hits when whole",
          model.hits ?? 0,
          (hits) => set("hits", "its Hits")(Math.max(hits, model.lost + 1)),
          { least: model.lost + 1 },
        ),
      row(button(`${key}-save`, "Make a save", save), button(`${key}-leave`, "Take it off", leave)),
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
      return `${name} is back on the table.`;
    });
  return h(
    "div",
    { class: "stepper tally" },
    h("div", {}, name),
    button(`back-${model.id}`, "Bring back", back, { said: `Bring back ${name}` }),
  );
}
