// The story's Intentions, as the build left them in the page.

import { uniquelyNamed } from "../../play/lists.js";
import { quote, readStory } from "../../play/story.js";

export const intentionPanels = () =>
  /** @type {HTMLElement[]} */ ([...document.querySelectorAll("#reading [data-intention]")]);

/** @returns {Story} */
export function readInstallment() {
  const story = readStory();
  const intentions = intentionPanels().map((panel) => JSON.parse(panel.dataset.intention ?? ""));
  return {
    ...story,
    skulls: uniquelyNamed(story.skulls),
    intentions: uniquelyNamed(intentions.map((each) => ({ ...each, name: each.goal }))),
  };
}

/** @param {Story} story @param {Roll} roll @param {string} name an outcome, or `when` */
export function writersText(story, roll, name) {
  const panel = intentionPanels()[story.intentions.findIndex((each) => each.name === roll.written)];
  return panel ? quote(name, panel) : null;
}
