// The story, as the build left it in the page: its data, and its text to be quoted.

import { byId } from "./dom.js";

export const intentionPanels = () => /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-intention]")]);

/**
 * Saved state goes by name, so two with the same words must be told apart.
 * @template {{name: string}} T
 * @param {T[]} things
 */
function uniquelyNamed(things) {
  return things.map((thing, index) => {
    const earlier = things.slice(0, index).filter(({ name }) => name === thing.name).length;
    return earlier > 0 ? { ...thing, name: `${thing.name} (${earlier + 1})` } : thing;
  });
}

/** @returns {Story} */
export function readStory() {
  const story = JSON.parse(byId("story-data").textContent ?? "");
  const intentions = intentionPanels().map((panel) => JSON.parse(panel.dataset.intention ?? ""));
  return {
    ...story,
    skulls: uniquelyNamed(story.skulls),
    intentions: uniquelyNamed(intentions.map((each) => ({ ...each, name: each.goal }))),
  };
}

/**
 * A copy of a piece of the writer's text, with its formatting and links.
 * @param {string} name
 * @param {ParentNode} within
 */
export function quote(name, within = document) {
  const original = within.querySelector(`[data-quote="${name}"]`);
  if (!original) return null;
  const copy = /** @type {HTMLElement} */ (original.cloneNode(true));
  for (const each of [copy, ...copy.querySelectorAll("[id]")]) each.removeAttribute("id");
  copy.removeAttribute("data-quote");
  return copy;
}

/** @param {Story} story @param {Roll} roll @param {string} name an outcome, or `when` */
export function writersText(story, roll, name) {
  const panel = intentionPanels()[story.intentions.findIndex((each) => each.name === roll.written)];
  return panel ? quote(name, panel) : null;
}
