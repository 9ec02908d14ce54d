// The game, as the shell's session runs it.

import { questions } from "../../play/corrections.js";
import { differs } from "../../play/lists.js";
import { _, N_ } from "../../play/messages.js";
import { followRoll, PLAYED, unplayed } from "../../play/rolls.js";
import { plan } from "./pools.js";
import { followParts, newPc, noteParts } from "./sheets.js";

/** @import { Game, Story } from "./types.js" */

/** @param {Game} game @param {string} name */
const mentions = ({ roll, deals }, name) => [...(roll ? [roll] : []), ...deals].filter(({ who }) => who === name);

/** @type {import("../../play/types.js").Rules<Story, Game>} */
export const RULES = {
  newGame: (story) => ({
    pcs: story.pcs.map(({ name }) => newPc(name)),
    played: unplayed(story),
    roll: null,
    deals: [],
    threatTrauma: 0,
    up: null,
    fight: null,
  }),
  stage: ({ fight }) => (fight?.round ? _("Round %(number)s", { number: fight.round }) : ""),
  lists: {
    pcs: {
      noun: N_("character"),
      holdsPlay: ({ game }, pc) => differs(pc, newPc("")) || mentions(game, pc.name).length > 0,
      rename: (game, from, to) => mentions(game, from).forEach((each) => (each.who = to)),
    },
    played: PLAYED,
  },
  plan,
  followUp: ({ story, game }) => [
    ...game.pcs.flatMap((pc) => followParts(story, pc)),
    ...followRoll(
      { story, game, rules: RULES },
      game.pcs.some(({ name }) => name === game.roll?.who),
    ),
  ],
  changed(session) {
    if (questions(session).length === 0) for (const pc of session.game.pcs) noteParts(session.story, pc);
  },
  occasion: ({ roll }, box) => /^(dice|reroll)-/.test(box) && [roll?.written, roll?.dice],
};
