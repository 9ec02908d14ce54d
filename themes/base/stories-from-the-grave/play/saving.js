// A game in the browser's storage, and back again, perhaps into a story that has been corrected since.

import { fit } from "./corrections.js";
import { fillIn } from "./older-saves.js";

export const FORMAT = 1;

/**
 * Each once, where it last came, since a correction may have been made, taken back and made again.
 * @param {string[]} unread
 * @param {string[]} changes
 */
export const withChanges = (unread, changes) => [...unread.filter((text) => !changes.includes(text)), ...changes];

export class Shelf {
  /** What the Grave Keeper should know about saving, or “”. */
  warning = "";

  /** @param {Story} story @param {() => Storage} storage a function, since merely asking for it can be refused */
  constructor(story, storage) {
    this.story = story;
    this.storage = storage;
    this.key = `gravepress:${story.id}`;
    // One for all of this game's stories on a site.
    this.scoreKey = `gravepress:last-score:${story.id.split("/")[0]}`;
  }

  /** @returns {Saved | null} */
  load() {
    let text = null;
    try {
      text = this.storage().getItem(this.key);
      if (text === null) return null;
      const { format, game, steps, log, view, changes = [] } = JSON.parse(text);
      if (format !== FORMAT) throw new Error(`the saved game has format ${format}`);
      for (const step of steps) this.#fit(step.before);
      return {
        changes: withChanges(changes, this.#fit(game)),
        game,
        steps,
        log: [...log],
        view: { tab: view.tab, scroll: view.scroll, typed: { ...view.typed } },
      };
    } catch {
      if (text !== null && this.#put(`${this.key}:unread`, text)) {
        this.warning = "A saved game could not be read by this page. It has been set aside, and this is a new one.";
      }
      return null;
    }
  }

  /** @param {Game} game */
  #fit(game) {
    fillIn(game);
    return fit({ story: this.story, game });
  }

  /** @param {Saved} saved */
  save({ game, steps, log, view, changes }) {
    // With little room, the game matters more than the way back through it.
    const fits = [steps, steps.slice(-10)].some((kept) =>
      this.#put(this.key, JSON.stringify({ format: FORMAT, game, steps: kept, log, view, changes })),
    );
    if (!fits) this.warning = "This browser is not saving the game. You can play on, but a reload will lose it.";
  }

  /** @returns {LastScore | null} */
  lastScore() {
    try {
      const { title, skulls } = JSON.parse(this.storage().getItem(this.scoreKey) ?? "");
      const isScore = typeof skulls === "number" && skulls >= 0 && skulls <= this.story.rules.most_skulls;
      return typeof title === "string" && isScore ? { title, skulls } : null;
    } catch {
      return null;
    }
  }

  /** @param {number | null} skulls null to take this story's score back */
  saveScore(skulls) {
    const { title } = this.story;
    if (skulls !== null || this.lastScore()?.title === title)
      this.#put(this.scoreKey, JSON.stringify({ title, skulls }));
  }

  /** @param {string} key @param {string} text */
  #put(key, text) {
    try {
      this.storage().setItem(key, text);
      return true;
    } catch {
      return false;
    }
  }
}
