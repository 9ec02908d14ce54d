// The game, as the shell's session runs it.

import { questions } from "../../play/corrections.js";
import { _, N_ } from "../../play/messages.js";
import { followRoll, PLAYED, unplayed } from "../../play/rolls.js";
import { followModels, noteHits } from "./models.js";
import { shown } from "./names.js";
import { plan } from "./saves.js";
import { rowLabel } from "./scenario.js";

/** @import { Game, Story } from "./types.js" */

/** @param {Game} game @param {string} from @param {string} to */
function renameRow(game, from, to) {
  for (const model of game.models) if (model.row === from) model.row = to;
}

/** A row's name begins with its monsters', so it follows theirs. @param {Game} game @param {string} from @param {string} to */
function renameMonster(game, from, to) {
  for (const model of game.models) if (model.monster === from) model.monster = to;
  for (const row of game.rows) {
    const name = row.name.replace(/^.*?(?= at )/, (monsters) =>
      monsters
        .split(", ")
        .map((each) => (each === from ? to : each))
        .join(", "),
    );
    renameRow(game, row.name, name);
    row.name = name;
  }
}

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
  stage: ({ turn, ended }) => (ended ? _("The End") : turn ? _("Turn %(turn)s", { turn }) : _("Set-up")),
  lists: {
    monsters: {
      noun: N_("monster"),
      shown,
      holdsPlay: ({ game }, { name }) => game.models.some(({ monster }) => monster === name),
      rename: renameMonster,
    },
    rows: { noun: N_("arrival"), shown: rowLabel, holdsPlay: (table, row) => Boolean(row.state), rename: renameRow },
    clues: { noun: N_("clue"), holdsPlay: (table, clue) => clue.found },
    played: { ...PLAYED, noun: N_("save") },
  },
  plan,
  followUp: (table) => [...followModels(table), ...followRoll({ ...table, rules: RULES }, true)],
  changed(session) {
    if (questions(session).length === 0) noteHits(session);
  },
};
