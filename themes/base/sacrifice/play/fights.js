// A Life-or-Death scene: rounds, turns and ranges.

import { _ } from "../../play/messages.js";
import { sentences } from "../../play/words.js";
import { living } from "./sheets.js";

/** @import { Game, Pc } from "./types.js" */

/** In English, for a theme's own scripts. */
export const RANGES = ["Close", "Far", "Out of the Scene"];

/** @param {Game} game */
export function beginFight(game) {
  game.fight = { round: 0, threatDue: false };
  for (const pc of game.pcs) Object.assign(pc, { range: 1, moved: false, acted: false });
  return _("A Life-or-Death scene begins.");
}

/** @param {Game} game */
export function nextRound(game) {
  const round = (game.fight?.round ?? 0) + 1;
  game.fight = { round, threatDue: false };
  for (const pc of game.pcs) Object.assign(pc, { moved: false, acted: false });
  return _("Round %(number)s begins.", { number: round });
}

/** Before the first round, and when the Threat acts, the Director puts anyone anywhere. @param {Game} game */
const isDirectors = ({ fight }) => fight?.round === 0 || Boolean(fight?.threatDue);

/** @param {Game} game @param {Pc} pc @param {number} range */
export const mayMove = (game, pc, range) =>
  isDirectors(game) || (!pc.moved && !pc.acted && Math.abs(range - pc.range) === 1);

/** @param {Game} game @param {Pc} pc @param {number} range */
export function move(game, pc, range) {
  pc.range = range;
  pc.moved ||= !isDirectors(game);
  const { name } = pc;
  if (range === 0) return _("%(name)s is Close.", { name });
  return range === 1 ? _("%(name)s is Far.", { name }) : _("%(name)s is Out of the Scene.", { name });
}

/** @param {Game} game @param {Pc} pc */
export function endTurn({ fight }, pc) {
  pc.acted = true;
  if (fight) fight.threatDue = true;
  return _("%(name)s’s turn ends.", { name: pc.name });
}

/** @param {Game} game */
export function threatActs(game) {
  if (game.fight) game.fight.threatDue = false;
  return sentences(_("The Threat acts."), living(game).every((pc) => pc.acted) && nextRound(game));
}

/** @param {Game} game */
export function endFight(game) {
  game.fight = null;
  return _("The Life-or-Death scene ends.");
}
