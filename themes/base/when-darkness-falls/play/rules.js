// The game, as the shell's session runs it.

import { followRoll, PLAYED, unplayed } from "../../play/rolls.js";
import { plan } from "./saves.js";

/** @import { Game, Story } from "./types.js" */

/** @param {"row" | "monster"} key */
const renameInModels = (key) => (/** @type {Game} */ game, /** @type {string} */ from, /** @type {string} */ to) => {
  for (const model of game.models) if (model[key] === from) model[key] = to;
};

/** @type {import("../../play/types.js").Rules<Story, Game>} */
export const RULES = {
  newGame: (story) => ({
    turn: 0,
    ended: false,
    weather: null,
    wind: { force: null, direction: null },
    rows: story.rows.map(({ name }) => ({ name, state: "" })),
    clues: story.clues.map(({ name }) => ({ name, found: false })),
    monsters: story.monsters.map(({ name }) => ({ name })),
    models: [],
    played: unplayed(story),
    roll: null,
    cults: ["", ""],
    meetings: [],
    rolled: null,
  }),
  stage: ({ turn, ended }) => (ended ? "The End" : turn ? `Turn ${turn}` : "Set-up"),
  lists: {
    monsters: {
      noun: "monster",
      holdsPlay: ({ game }, { name }) => game.models.some(({ monster }) => monster === name),
      rename: renameInModels("monster"),
    },
    rows: { noun: "arrival", holdsPlay: (_, row) => Boolean(row.state), rename: renameInModels("row") },
    clues: { noun: "clue", holdsPlay: (_, clue) => clue.found },
    played: { ...PLAYED, noun: "save" },
  },
  plan,
  followUp: (table) => followRoll({ ...table, rules: RULES }, true),
};
