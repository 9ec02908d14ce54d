// The game, as the shell's session runs it.

import { differs } from "../../play/lists.js";
import { N_ } from "../../play/messages.js";
import { followRoll, PLAYED, unplayed } from "../../play/rolls.js";
import { plan, statChoices } from "./attempts.js";
import { fighter } from "./blows.js";
import { newPc } from "./characters.js";

/** @import { Game, Story } from "./types.js" */

/** @param {string} name */
const newNpc = (name) => ({ name, lost: 0, revealed: false });

/** @param {Game} game @param {string} from @param {string} to */
function rename({ roll, blow, level }, from, to) {
  for (const each of [roll, level]) if (each?.who === from) each.who = to;
  if (blow?.attacker === from) blow.attacker = to;
  if (blow?.target === from) blow.target = to;
}

/** @param {Game} game @param {string} name */
const isNamed = ({ roll, blow }, name) => [roll?.who, blow?.attacker, blow?.target].includes(name);

/** @type {import("../../play/types.js").Rules<Story, Game>} */
export const RULES = {
  newGame: (story) => ({
    pcs: story.pcs.map(({ name }) => newPc(name)),
    npcs: story.npcs.map(({ name }) => newNpc(name)),
    played: unplayed(story),
    roll: null,
    blow: null,
    level: null,
  }),
  stage: () => "",
  lists: {
    pcs: {
      noun: N_("character"),
      holdsPlay: ({ game }, pc) => differs(pc, newPc("")) || isNamed(game, pc.name),
      rename,
    },
    npcs: {
      noun: N_("NPC"),
      holdsPlay: ({ game }, npc) => differs(npc, newNpc("")) || isNamed(game, npc.name),
      rename,
    },
    played: PLAYED,
  },
  plan,
  followUp(table) {
    const { story, game } = table;
    const { roll, blow } = game;
    if (blow && [blow.attacker, blow.target].some((name) => name && !fighter(table, name))) game.blow = null;
    const pc = game.pcs.find(({ name }) => name === roll?.who);
    const hasStat = pc && statChoices(story, pc, null).some(({ reason }) => reason === roll?.stat);
    return followRoll({ ...table, rules: RULES }, Boolean(pc && (roll?.rolled || hasStat)));
  },
  occasion: ({ roll, blow }, box) =>
    box.startsWith("damage") ? [blow?.attacker, blow?.target] : [roll?.written, roll?.rolled],
};
