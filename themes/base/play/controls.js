// The page's controls. Each takes a `key` that is unique on the page, by which it keeps the focus when redrawn.

import { thrown, typedFaces } from "./dice.js";
import { h } from "./dom.js";
import { _, ngettext } from "./messages.js";
import { figure, percent } from "./words.js";

/** @import { Child } from "./dom.js" */
/** @import { Chance, News } from "./types.js" */
/** @typedef {import("./session.js").Session<any, any>} Session */

/**
 * @param {string} key
 * @param {Child} label
 * @param {() => void} click
 * @param {{main?: boolean, disabled?: boolean, said?: string}} options
 */
export const button = (key, label, click, { main, disabled, said } = {}) =>
  h(
    "button",
    { type: "button", class: main ? "button" : "button quiet", "data-key": key, "aria-label": said, disabled, click },
    label,
  );

/** A tab's. @param {Child} title */
export const heading = (title) => h("h2", { class: "section" }, title);

/** @param {Child} title @param {Child[]} children */
export const block = (title, ...children) =>
  h("section", { class: "panel" }, h("h3", { class: "panel-head" }, title), h("div", { class: "stack" }, children));

/** @param {string} key @param {Child} title @param {Child[]} children */
export const fold = (key, title, ...children) =>
  h(
    "details",
    { "data-key": key },
    h("summary", { "data-key": `${key}-summary` }, title),
    h("div", { class: "stack" }, children),
  );

/**
 * A fold that holds nothing until it is opened, and that any change to the game closes again.
 * @param {string} key @param {Child} title @param {() => Child} content
 */
export function secret(key, title, content) {
  const summary = h("summary", { "data-key": `${key}-summary` }, title);
  const toggled = () => {
    summary.nextElementSibling?.remove();
    if (details.open) details.append(h("div", { class: "stack" }, content()));
  };
  const details = h("details", { toggle: toggled }, summary);
  return details;
}

/** @param {Child[]} children */
export const row = (...children) => h("div", { class: "row" }, children);

/** @param {Child[]} children */
export const hint = (...children) => h("p", { class: "hint" }, children);

/** @param {Child[]} children */
export const notice = (...children) => h("div", { class: "notice" }, children);

/** @param {string} key @param {Child} label @param {boolean} checked @param {(checked: boolean) => void} set */
export const toggle = (key, label, checked, set, disabled = false) =>
  h(
    "label",
    { class: "chip" },
    h("input", { type: "checkbox", "data-key": key, checked, disabled, change: () => set(!checked) }),
    h("span", {}, label),
  );

/**
 * One of a few, all in sight.
 * @template T
 * @param {string} key @param {string} legend @param {[T, Child][]} options @param {T | undefined} chosen @param {(value: T) => void} set
 */
export function oneOf(key, legend, options, chosen, set) {
  const chips = options.map(([value, label], index) =>
    h(
      "label",
      { class: "chip" },
      h("input", {
        type: "radio",
        name: key,
        "data-key": `${key}-${index}`,
        checked: value === chosen,
        change: () => set(value),
      }),
      h("span", {}, label),
    ),
  );
  return h("fieldset", {}, h("legend", {}, legend), row(chips));
}

/**
 * One of many.
 * @template T
 * @param {string} key @param {string} label @param {[T, string][]} options @param {T} chosen @param {(value: T) => void} set
 */
export function menu(key, label, options, chosen, set) {
  const select = h(
    "select",
    { id: key, "data-key": key, change: () => set(options[select.selectedIndex][0]) },
    options.map(([value, text]) => h("option", { selected: value === chosen }, text)),
  );
  return h("div", { class: "labelled" }, h("label", { for: key }, label), select);
}

/**
 * @param {string} key @param {string} label @param {number} value @param {(value: number) => void} set
 * @param {{least?: number, most?: number, note?: string}} options
 */
export function stepper(key, label, value, set, { least = 0, most = 99, note } = {}) {
  return h(
    "div",
    { class: "stepper", role: "group", "aria-label": label },
    h("div", {}, label, note && h("small", {}, note)),
    button(`${key}-less`, "−", () => set(value - 1), {
      disabled: value <= least,
      said: _("%(label)s: one less", { label }),
    }),
    h("b", {}, figure(value)),
    button(`${key}-more`, "+", () => set(value + 1), {
      disabled: value >= most,
      said: _("%(label)s: one more", { label }),
    }),
  );
}

/**
 * Saved with each letter, and never redrawn under the typist.
 * @param {Session} session
 * @param {string} key
 * @param {string} label
 * @param {string} value
 * @param {(text: string) => void} set
 */
export function textBox(session, key, label, value, set) {
  const input = () => {
    set(box.value);
    session.save();
  };
  const box = h("input", { type: "text", "data-key": key, value, maxlength: 200, autocomplete: "off", input });
  return h("label", { class: "labelled" }, h("span", {}, label), box);
}

/**
 * Asks for some words, and does something with them.
 * @param {Session} session @param {string} key @param {string} label @param {string} verb
 * @param {(text: string) => News} action @param {(text: string) => string} refusal
 */
export function textEntry(session, key, label, verb, action, refusal = () => "") {
  const problem = h("p", { class: "problem", role: "alert" });
  const box = typedBox(session, key, problem, { maxlength: 200 });
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const text = box.value.trim().replace(/\s+/g, " ");
    problem.textContent = text ? refusal(text) : _("Type something first.");
    if (problem.textContent) return box.focus();
    delete session.view.typed[key];
    session.act(() => action(text));
  };
  return h(
    "form",
    { class: "text-entry", submit },
    h("div", { class: "labelled" }, h("label", { for: key }, label), box),
    h("button", { class: "button quiet", "data-key": `${key}-enter` }, verb),
    problem,
  );
}

/**
 * A box whose text is no part of the game yet, but outlasts a reload.
 * @param {Session} session @param {string} id @param {HTMLElement} problem @param {Record<string, string | number>} attributes
 */
function typedBox(session, id, problem, attributes) {
  const { typed } = session.view;
  const input = () => {
    typed[id] = box.value;
    problem.textContent = "";
    box.removeAttribute("aria-invalid");
    session.save();
  };
  const box = h("input", {
    id,
    type: "text",
    autocomplete: "off",
    "data-key": id,
    value: typed[id],
    input,
    ...attributes,
  });
  return box;
}

/** @param {number} face */
export const die = (face, counts = true) =>
  h("span", {
    class: `die face-${face}${counts ? "" : " dropped"}`,
    role: "img",
    "aria-label": counts ? String(face) : _("%(face)s, not counted", { face }),
  });

/**
 * A result, which takes the focus from the control that gave it.
 * @param {string} title @param {boolean} bad @param {Child[]} children
 */
export const announcement = (title, bad, ...children) =>
  h(
    "div",
    { class: `verdict${bad ? " bad" : ""}`, "data-next": true, tabindex: -1 },
    h("p", { class: "verdict-title" }, title),
    children,
  );

/**
 * The bar shows those whose kind is `failure`, `partial` or `success`.
 * @param {[kind: string, label: string, chance: Chance][]} odds
 */
export const oddsBar = (odds) =>
  h(
    "div",
    { class: "chances" },
    h(
      "span",
      { class: "bar" },
      odds.map(
        ([kind, , { ways, of }]) =>
          kind && h("span", { class: kind, style: `width: ${Number((ways * 9990n) / of) / 100}%` }),
      ),
    ),
    row(odds.map(([, label, chance]) => h("span", {}, h("b", {}, percent(chance)), " ", label))),
  );

/** @param {number} count @param {number} sides */
const howToType = (count, sides) =>
  sides > 9
    ? ngettext(
        "Type %(num)s number from 1 to %(sides)s: one for each die.",
        "Type %(num)s numbers from 1 to %(sides)s: one for each die, with a space or a point between.",
        count,
        { sides },
      )
    : ngettext(
        "Type %(num)s digit from 1 to %(sides)s: one for each die.",
        "Type %(num)s digits from 1 to %(sides)s: one for each die.",
        count,
        { sides },
      );

/**
 * Asks for one or more handfuls of dice: typed in from the table, or rolled here.
 * @param {Session} session @param {string} key
 * @param {{count: number, sides?: number, whose?: string, label?: string}[]} handfuls
 * @param {(dice: number[][]) => News} action
 */
export function diceEntry(session, key, handfuls, action, rollWords = _("Roll for me")) {
  const problem = h("p", { class: "problem", role: "alert" });
  // Some phones' keypads have a mark to put between numbers only when decimals are asked for.
  const areApart = handfuls.map(({ count, sides = 6 }) => count > 1 && sides > 9);
  const boxes = areApart.map((isApart, index) =>
    typedBox(session, `${key}-${index}`, problem, { inputmode: isApart ? "decimal" : "numeric" }),
  );
  const take = (/** @type {number[][]} */ dice) => {
    for (const box of boxes) delete session.view.typed[box.id];
    session.act(() => action(dice));
  };
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const dice = handfuls.map(({ count, sides }, index) => typedFaces(boxes[index].value, count, sides));
    if (dice.every((faces) => faces !== null)) return take(dice);
    const wrong = dice.indexOf(null);
    const { count, sides = 6 } = handfuls[wrong];
    boxes[wrong].focus();
    boxes[wrong].setAttribute("aria-invalid", "true");
    problem.textContent = howToType(count, sides);
  };
  const labels = handfuls.map(
    ({ count, whose: name, label }) =>
      label ??
      (name
        ? ngettext("%(name)s’s die", "%(name)s’s %(num)s dice", count, { name })
        : ngettext("Your die", "Your %(num)s dice", count)),
  );
  const roll = () => take(handfuls.map(({ count, sides }) => thrown(count, sides)));
  return h(
    "form",
    { class: `dice-entry${handfuls.length > 1 ? " several" : ""}`, submit },
    boxes.map((box, index) => h("div", { class: "labelled" }, h("label", { for: box.id }, labels[index]), box)),
    h("button", { class: "button quiet", "data-key": `${key}-enter` }, _("Enter")),
    button(`${key}-throw`, rollWords, roll, { main: true }),
    problem,
  );
}
