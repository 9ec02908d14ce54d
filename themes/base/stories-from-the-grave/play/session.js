// One game in progress. Every change passes through here, so every change can be undone, and is saved.

import { newGame } from "./game.js";
import { tidy } from "./plan.js";

const MOST_STEPS = 400;

export class Session {
  /** Called after each change, with what to tell a screen reader. @type {(said: string) => void} */
  onChange = () => {};

  /** @param {Story} story @param {import("./saving.js").Shelf} shelf */
  constructor(story, shelf) {
    this.story = story;
    this.shelf = shelf;
    this.game = newGame(story);
    /** @type {Step[]} */
    this.steps = [];
    /** @type {LogEntry[]} */
    this.log = [];
    /** @type {View} */
    this.view = { tab: "table", scroll: 0, typed: {} };
    this.load();
  }

  load() {
    Object.assign(this, this.shelf.load());
    tidy(this);
  }

  save() {
    this.shelf.save(this);
  }

  /**
   * Something happens at the table.
   * @param {() => string} action changes the game, and returns its line for the log
   */
  act(action) {
    // The choices that led up to this become one step, so that a whole evening's fit in storage.
    while (this.steps.at(-1)?.logged === false && this.steps.at(-2)?.logged === false) this.steps.pop();
    const before = structuredClone(this.game);
    const text = action();
    this.log.push({ act: this.game.phase === "setup" ? null : this.game.act, text });
    this.#record({ before, text, logged: true }, text);
  }

  /**
   * A choice that is not worth a line in the log.
   * @param {string} text what it is, for Undo
   * @param {() => unknown} change
   */
  choose(text, change) {
    const before = structuredClone(this.game);
    change();
    this.#record({ before, text, logged: false }, "");
  }

  /** Takes back the last step, and returns what it was. */
  undo() {
    const step = this.steps.pop();
    if (!step) return "";
    if (step.logged) this.log.pop();
    this.game = step.before;
    this.#changed("");
    return step.text;
  }

  restart() {
    this.act(() => {
      this.game = newGame(this.story);
      return "A new game is set up.";
    });
  }

  /** @param {Step} step @param {string} said */
  #record(step, said) {
    this.steps = [...this.steps, step].slice(-MOST_STEPS);
    this.#changed(said);
  }

  /** @param {string} said */
  #changed(said) {
    tidy(this);
    this.save();
    this.onChange(said);
  }
}
