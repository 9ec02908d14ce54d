// A game in the browser's storage, and back again, perhaps into a story that has been corrected since.

import { newGame, newPc } from "./game.js";

export const FORMAT = 1;

const ALIKE = 0.5;

/** @param {string} text */
function letterPairs(text) {
  const letters = [...text.toLowerCase()];
  return new Set(letters.slice(1).map((letter, index) => letters[index] + letter));
}

/**
 * From 0 to 1.
 * @param {string} a
 * @param {string} b
 */
function likeness(a, b) {
  const [ours, theirs] = [letterPairs(a), letterPairs(b)];
  return (2 * [...ours].filter((pair) => theirs.has(pair)).length) / (ours.size + theirs.size || 1);
}

/**
 * Which name each old one has now: itself, or else the most alike of those that are new.
 * @param {{name: string}[]} before @param {{name: string}[]} now
 */
function renamings(before, now) {
  const [old, current] = [before, now].map((things) => things.map(({ name }) => name));
  const found = new Map(old.filter((name) => current.includes(name)).map((name) => [name, name]));
  const pairs = old
    .filter((from) => !found.has(from))
    .flatMap((from) => current.map((to) => ({ from, to, score: likeness(from, to) })))
    .filter(({ score }) => score >= ALIKE)
    .sort((a, b) => b.score - a.score);
  for (const { from, to } of pairs) {
    if (!found.has(from) && ![...found.values()].includes(to)) found.set(from, to);
  }
  return found;
}

/**
 * A PC may get a wholly new name. In a cast of the same size, one who is new takes over from whoever had that place.
 * @param {{name: string}[]} before @param {{name: string}[]} now
 */
function recastings(before, now) {
  const found = renamings(before, now);
  if (before.length !== now.length) return found;
  for (const [index, { name }] of before.entries()) {
    if (!found.has(name) && ![...found.values()].includes(now[index].name)) found.set(name, now[index].name);
  }
  return found;
}

/**
 * The fresh list, with each entry's saved state if it has one.
 * @template {{name: string}} T
 * @param {T[]} saved
 * @param {T[]} fresh
 */
function carried(saved, fresh, names = renamings(saved, fresh)) {
  return fresh.map((each) => ({
    ...each,
    ...saved.find(({ name }) => names.get(name) === each.name),
    name: each.name,
  }));
}

/** @param {Game} game @param {Story} story @returns {Roll | null} null if it involves what the story has lost */
function carriedRoll({ roll, pcs, played }, story) {
  if (!roll) return null;
  const [pcNames, scNames] = [
    recastings(pcs, story.pcs),
    renamings(
      roll.against.map((name) => ({ name })),
      story.scs,
    ),
  ];
  const written = roll.written === null ? null : renamings(played, story.intentions).get(roll.written);
  const sides = roll.sides.map((side) => ({ ...side, pc: pcNames.get(side.pc) ?? "" }));
  const against = roll.against.map((name) => scNames.get(name) ?? "");
  if (written === undefined || against.includes("") || sides.some((side) => !side.pc)) return null;
  const graveRolls = roll.graveRolls.map((each) => ({
    ...each,
    name: pcNames.get(each.name) ?? scNames.get(each.name) ?? each.name,
  }));
  return { ...roll, waived: roll.waived ?? [], written, sides, against, graveRolls };
}

/**
 * A saved game, fitted to the story as it is now.
 * @param {Game} game
 * @param {Story} story
 * @returns {Game}
 */
export function fitted(game, story) {
  const fresh = newGame(story);
  // A PC whom the writer has just added did not sit down with the others.
  const pcs = game.phase === "setup" ? fresh.pcs : story.pcs.map((sheet) => newPc({ ...sheet, optional: true }));
  const pcNames = recastings(game.pcs, story.pcs);
  const killer = pcNames.get(game.killer ?? "") ?? null;
  return {
    ...fresh,
    ...game,
    pcs: carried(game.pcs, pcs, pcNames),
    played: carried(game.played, fresh.played),
    clues: carried(game.clues, fresh.clues),
    skulls: carried(game.skulls, fresh.skulls).map(({ name, ticks }, index) => {
      const { amounts, repeatable } = story.skulls[index];
      return { name, ticks: ticks.filter((tick) => tick < amounts.length).slice(0, repeatable ? undefined : 1) };
    }),
    roll: carriedRoll(game, story),
    killer,
    killerKnown: game.killerKnown && killer !== null,
  };
}

export class Shelf {
  /** What the Grave Keeper should know about saving, or “”. */
  warning = "";

  /** @param {Story} story @param {() => Storage} storage a function, since merely asking for it can be refused */
  constructor(story, storage) {
    this.story = story;
    this.storage = storage;
    this.key = `gravepress:${story.id}`;
  }

  /** @returns {Saved | null} */
  load() {
    let text = null;
    try {
      text = this.storage().getItem(this.key);
      if (text === null) return null;
      const { format, game, steps, log, view } = JSON.parse(text);
      if (format !== FORMAT) throw new Error(`the saved game has format ${format}`);
      const names = recastings(game.pcs, this.story.pcs);
      const gone = /** @type {Game} */ (game).pcs.filter((pc) => pc.playing && !names.has(pc.name));
      if (game.phase !== "setup" && gone.length > 0) {
        this.warning = `The story has changed, and no longer has ${gone.map((pc) => pc.name).join(" or ")}.`;
      }
      return {
        game: fitted(game, this.story),
        steps: steps.map((/** @type {Step} */ step) => ({ ...step, before: fitted(step.before, this.story) })),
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

  /** @param {Saved} saved */
  save({ game, steps, log, view }) {
    // With little room, the game matters more than the way back through it.
    const fits = [steps, steps.slice(-10)].some((kept) =>
      this.#put(this.key, JSON.stringify({ format: FORMAT, game, steps: kept, log, view })),
    );
    if (!fits) this.warning = "This browser is not saving the game. You can play on, but a reload will lose it.";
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
