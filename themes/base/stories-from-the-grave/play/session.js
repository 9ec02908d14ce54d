// One game in progress. Every change passes through here, so every change can be undone, and is saved.

import { questions } from "./corrections.js";
import { newGame, skullScore } from "./game.js";
import { tidy } from "./plan.js";
import { withChanges } from "./saving.js";
import { dropStaleDice, keepTypedText } from "./typed-text.js";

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
    /** @type {string[]} */
    this.changes = [];
    Object.assign(this, shelf.load());
  }

  /** Takes over what another tab has played, and keeps this one's place. */
  reload() {
    const { game, view } = this;
    Object.assign(this, this.shelf.load(), { view });
    dropStaleDice(view.typed, game, this.game);
  }

  save() {
    this.shelf.save(this);
  }

  /**
   * Something happens at the table.
   * @param {() => string} action changes the game, and returns its line for the log
   */
  act(action) {
    this.#mergeChoices();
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
    const { roll } = this.game;
    change();
    // The same Intention may have been taken up afresh.
    if (this.game.roll !== roll) this.view.typed = {};
    this.#record({ before, text, logged: false }, "");
  }

  /** Takes back the last step, and returns what it was. */
  undo() {
    const step = this.steps.pop();
    if (!step) return "";
    if (step.logged) this.log.pop();
    const undone = this.game;
    keepTypedText(undone, step.before);
    this.game = step.before;
    if (undone.scored && !this.game.scored) this.shelf.saveScore(null);
    this.#changed(undone, "");
    const lostGoal = undone.roll?.written === null && !this.game.roll && undone.roll.goal;
    return lostGoal ? `${step.text} “${lostGoal}”` : step.text;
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
      this.game = newGame(this.story);
      return "A new game is set up.";
    });
  }

  /** The choices that led up to a roll become one step, so that a whole evening's fit in storage. */
  #mergeChoices() {
    const { steps } = this;
    while (steps.at(-1)?.logged === false && steps.at(-1)?.before.roll && steps.at(-2)?.logged === false) {
      steps.pop();
      const merged = steps[steps.length - 1];
      if (merged.before.roll) merged.text = "the choices for the roll";
    }
  }

  /** @param {Step} step @param {string} said */
  #record(step, said) {
    this.steps = [...this.steps, step].slice(-MOST_STEPS);
    this.#changed(step.before, said);
  }

  /** @param {Game} before @param {string} said */
  #changed(before, said) {
    // Until the questions are answered, a plan may name what the story no longer has.
    if (questions(this).length === 0) tidy(this);
    dropStaleDice(this.view.typed, before, this.game);
    const [was, now] = [before, this.game].map((game) =>
      game.scored ? skullScore({ story: this.story, game }).skulls : null,
    );
    if (now !== null && now !== was) this.shelf.saveScore(now);
    this.save();
    this.onChange(said);
  }
}
