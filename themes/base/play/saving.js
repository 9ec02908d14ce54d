// A game in the browser's storage, and back again, perhaps into a story that has been corrected since.

import { fit } from "./corrections.js";
import { _ } from "./messages.js";

/** @import { Rules, Saved, Story } from "./types.js" */

const FORMAT = 1;

/**
 * Each once, where it last came, since a correction may have been made, taken back and made again.
 * @param {string[]} unread
 * @param {string[]} changes
 */
export const withChanges = (unread, changes) => [...unread.filter((text) => !changes.includes(text)), ...changes];

export class Store {
  /** What the keeper should know about saving, or “”. */
  warning = "";

  /** @param {Story} story @param {() => Storage} storage a function, since merely asking for it can be refused */
  constructor(story, storage) {
    this.story = story;
    this.storage = storage;
    this.key = `gravepress:${story.id}`;
  }

  /** @param {Rules<any, any>} rules @returns {Saved<any> | null} */
  load(rules) {
    const text = this.get(this.key);
    if (text === null) return null;
    const fitted = (/** @type {unknown} */ game) => {
      rules.upgrade?.(game);
      return fit({ rules, story: this.story, game });
    };
    try {
      const { format, game, steps, log, view, changes = [] } = JSON.parse(text);
      if (format !== FORMAT) throw new Error(`the saved game has format ${format}`);
      for (const step of steps) fitted(step.before);
      return {
        changes: withChanges(changes, fitted(game)),
        game,
        steps,
        log: log.map(rules.upgradeLog ?? Object),
        view: { tab: view.tab, scroll: view.scroll, typed: { ...view.typed } },
      };
    } catch {
      if (this.put(`${this.key}:unread`, text)) {
        this.warning = _("A saved game could not be read by this page. It has been set aside, and this is a new one.");
      }
      return null;
    }
  }

  /** @param {Saved<any>} saved */
  save({ game, steps, log, view, changes }) {
    // With little room, the game matters more than the way back through it.
    const fits = [steps, steps.slice(-10)].some((kept) =>
      this.put(this.key, JSON.stringify({ format: FORMAT, game, steps: kept, log, view, changes })),
    );
    if (!fits) this.warning = _("This browser is not saving the game. You can play on, but a reload will lose it.");
  }

  /** @param {string} key */
  get(key) {
    try {
      return this.storage().getItem(key);
    } catch {
      return null;
    }
  }

  /** @param {string} key @param {string} text */
  put(key, text) {
    try {
      this.storage().setItem(key, text);
      return true;
    } catch {
      return false;
    }
  }
}
