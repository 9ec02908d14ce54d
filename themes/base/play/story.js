// The story, as the build left it in the page: its data, and its text to be quoted.

import { byId, h } from "./dom.js";
import { uniquelyNamed } from "./lists.js";

export const rollPanels = () => /** @type {HTMLElement[]} */ ([...document.querySelectorAll("#reading [data-roll]")]);

/** It also marks the panel's words for quoting, and makes room for its button. @param {HTMLElement} panel */
function readRoll(panel) {
  const { outcomes, when, ...roll } = JSON.parse(panel.dataset.roll ?? "");
  const texts = [...panel.querySelectorAll(".outcome")];
  texts.forEach((text, index) => text.setAttribute("data-quote", outcomes[index]));
  if (when) panel.querySelector(".condition")?.setAttribute("data-quote", "when");
  const room = h("p", { class: "take-up" }, h("span", { class: "played" }));
  if (texts.length > 0) texts[0].before(room);
  else (panel.querySelector(".panel-body") ?? panel).append(room);
  return roll;
}

/** What the template's `data` gave, with the story's `id`, its `title` and its `rolls`. */
export function readStory() {
  const rolls = rollPanels().map(readRoll);
  return {
    ...JSON.parse(byId("story-data").textContent ?? ""),
    rolls: uniquelyNamed(rolls.map((roll) => ({ ...roll, name: roll.goal }))),
  };
}

/**
 * A copy of a piece of the story, with its formatting and links.
 * @param {Element | null | undefined} original
 */
export function copyOf(original) {
  if (!original) return null;
  const copy = /** @type {HTMLElement} */ (original.cloneNode(true));
  for (const each of [copy, ...copy.querySelectorAll("[id]:not(svg *)")]) each.removeAttribute("id");
  for (const each of copy.querySelectorAll(".take-up")) each.remove();
  copy.removeAttribute("data-quote");
  return copy;
}

/**
 * A copy of what a template marked with `data-quote`.
 * @param {string} name
 * @param {ParentNode} within
 */
export const quote = (name, within = document) => copyOf(within.querySelector(`[data-quote="${name}"]`));
