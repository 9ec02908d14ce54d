// One game in progress. Every change passes through here, so every change can be undone, and is saved.

import { _ } from "./messages.js";
import { Store, withChanges } from "./saving.js";
import { quoted } from "./words.js";

/** @import { LogEntry, News, Rules, Step, View } from "./types.js" */

const MOST_STEPS = 400;
const FEWEST_STEPS = 10;
// In letters. Each step is a whole game, and a site's stories share about five million.
const ROOM_FOR_STEPS = 1_500_000;

/** @template S, G */
export class Session {
  /** Called after each change, with what to tell a screen reader. @type {(said: string, before: G) => void} */
  onChange = () => {};

  /** @param {Rules<S, G>} rules @param {S} story @param {() => Storage} storage */
  constructor(rules, story, storage) {
    this.rules = rules;
    this.story = story;
    this.store = new Store(/** @type {any} */ (story), storage);
    this.game = rules.newGame(story);
    /** @type {Step<G>[]} */
    this.steps = [];
    /** @type {LogEntry[]} */
    this.log = [];
    /** @type {View} */
    this.view = { tab: "", scroll: 0, typed: {} };
    /** @type {string[]} */
    this.changes = [];
    Object.assign(this, this.store.load(rules));
  }

  /** Takes over what another tab has played, and keeps this one's place. */
  reload() {
    const { game, view } = this;
    Object.assign(this, this.store.load(this.rules), { view });
    this.#dropStaleTyping(game);
  }

  save() {
    this.store.save(this);
  }

  /**
   * Something happens at the table.
   * @param {() => News} action changes the game, and returns its line for the log
   */
  act(action) {
    this.#mergeChoices();
    const before = structuredClone(this.game);
    const news = action();
    const entry = { stage: this.rules.stage(this.game), ...(typeof news === "string" ? { text: news } : news) };
    this.log.push(entry);
    this.#record({ before, text: entry.text, logged: true }, entry.text);
  }

  /**
   * A choice that is not worth a line in the log.
   * @param {string} text what it is, for Undo
   * @param {() => unknown} change
   */
  choose(text, change) {
    const before = structuredClone(this.game);
    const roll = rollIn(this.game);
    change();
    // The same roll may have been taken up afresh.
    if (rollIn(this.game) !== roll) this.view.typed = {};
    this.#record({ before, text, logged: false }, "");
  }

  /** Takes back the last step, and returns what it was. */
  undo() {
    const step = this.steps.pop();
    if (!step) return "";
    if (step.logged) this.log.pop();
    const undone = this.game;
    this.game = step.before;
    const [was, now] = [undone, this.game].map(rollIn);
    // What is typed is no step of its own, so Undo leaves it.
    if (was && now?.written === was.written) now.goal = was.goal;
    this.rules.undone?.(this, undone);
    this.#changed(undone, "");
    return was?.written === null && !now && was.goal ? `${step.text} ${quoted(was.goal)}` : step.text;
  }

  /** @param {string[]} changes that a correction to the story has made */
  tell(changes) {
    this.changes = withChanges(this.changes, changes);
  }

  clearChanges() {
    this.changes = [];
    this.#changed(this.game, "");
  }

  restart() {
    this.act(() => {
      this.game = this.rules.newGame(this.story);
      return _("A new game is set up.");
    });
  }

  /** The choices that led up to a roll become one step, so that a whole evening's fit in storage. */
  #mergeChoices() {
    const { steps } = this;
    while (steps.at(-1)?.logged === false && rollIn(steps.at(-1)?.before) && steps.at(-2)?.logged === false) {
      steps.pop();
      const merged = steps[steps.length - 1];
      if (rollIn(merged.before)) merged.text = _("the choices for the roll");
    }
  }

  /** @param {Step<G>} step @param {string} said */
  #record(step, said) {
    const room = Math.floor(ROOM_FOR_STEPS / JSON.stringify(step).length);
    this.steps = [...this.steps, step].slice(-Math.max(Math.min(room, MOST_STEPS), FEWEST_STEPS));
    this.#changed(step.before, said);
  }

  /** @param {G} before @param {string} said */
  #changed(before, said) {
    this.rules.changed?.(this, before);
    this.#dropStaleTyping(before);
    this.save();
    this.onChange(said, before);
  }

  /** Empties each box that was typed in for something that is no longer in hand. @param {G} before */
  #dropStaleTyping(before) {
    const { rules, view } = this;
    const usual = (/** @type {G} */ game) => [rules.stage(game), rollIn(game)?.written, rollIn(game)?.rolled];
    for (const box of Object.keys(view.typed)) {
      const [was, now] = [before, this.game].map((game) => JSON.stringify((rules.occasion ?? usual)(game, box)));
      if (was !== now) delete view.typed[box];
    }
  }
}

/** A game that has rolls keeps the one in hand as `roll`. @param {any} game @returns {import("./types.js").Roll | null} */
export const rollIn = (game) => game?.roll ?? null;
