// The page's controls. Each takes a `key` that is unique on the page, by which it keeps the focus when redrawn.

import { thrown, typedFaces } from "./dice.js";
import { h } from "./dom.js";
import { bandRanges, counted, figure, percent } from "./words.js";

/** @typedef {import("./dom.js").Child} Child */
/** @typedef {import("./session.js").Session} Session */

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
    button(`${key}-less`, "−", () => set(value - 1), { disabled: value <= least, said: `${label}: one less` }),
    h("b", {}, figure(value)),
    button(`${key}-more`, "+", () => set(value + 1), { disabled: value >= most, said: `${label}: one more` }),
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

/** @param {number} face */
export const die = (face, counts = true) =>
  h("span", {
    class: `die face-${face}${counts ? "" : " dropped"}`,
    role: "img",
    "aria-label": `${face}${counts ? "" : ", not counted"}`,
  });

/** @param {Rulebook} rules @param {Record<Band, Chance>} odds */
export function oddsBar(rules, odds) {
  const bands = /** @type {[Band, string][]} */ (Object.entries(bandRanges(rules)));
  const width = (/** @type {Band} */ band) => Number((odds[band].ways * 9990n) / odds[band].of) / 100;
  return h(
    "div",
    { class: "chances" },
    h(
      "span",
      { class: "bar" },
      bands.map(([band]) => h("span", { class: band, style: `width: ${width(band)}%` })),
    ),
    row(bands.map(([band, range]) => h("span", {}, h("b", {}, percent(odds[band])), " ", range))),
  );
}

/**
 * Asks for one or more handfuls of dice: typed in from the table, or rolled here.
 * @param {Session} session @param {string} key
 * @param {{count: number, whose?: string}[]} handfuls @param {(dice: number[][]) => string} action
 */
export function diceEntry(session, key, handfuls, action) {
  const { typed } = session.view;
  const problem = h("p", { class: "problem", role: "alert" });
  const boxes = handfuls.map((_, index) => {
    const id = `${key}-${index}`;
    const input = () => {
      typed[id] = box.value;
      problem.textContent = "";
      box.removeAttribute("aria-invalid");
      session.save();
    };
    const box = h("input", {
      id,
      type: "text",
      inputmode: "numeric",
      autocomplete: "off",
      "data-key": id,
      value: typed[id],
      input,
    });
    return box;
  });
  const take = (/** @type {number[][]} */ dice) => {
    for (const box of boxes) delete typed[box.id];
    session.act(() => action(dice));
  };
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const dice = boxes.map((box, index) => typedFaces(box.value, handfuls[index].count));
    if (dice.every((faces) => faces !== null)) return take(dice);
    const wrong = dice.indexOf(null);
    boxes[wrong].focus();
    boxes[wrong].setAttribute("aria-invalid", "true");
    problem.textContent = `Type ${counted(handfuls[wrong].count, "digit")} from 1 to 6: one for each die.`;
  };
  const labels = handfuls.map(
    ({ count, whose }) => `${whose ? `${whose}’s` : "Your"} ${count === 1 ? "die" : `${count} dice`}`,
  );
  return h(
    "form",
    { class: `dice-entry${handfuls.length > 1 ? " several" : ""}`, submit },
    boxes.map((box, index) => h("div", { class: "labelled" }, h("label", { for: box.id }, labels[index]), box)),
    h("button", { class: "button quiet", "data-key": `${key}-enter` }, "Enter"),
    button(`${key}-throw`, "Roll for me", () => take(handfuls.map(({ count }) => thrown(count))), { main: true }),
    problem,
  );
}
