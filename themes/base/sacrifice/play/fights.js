// A Life-or-Death scene: rounds, turns and ranges.

import { living } from "./sheets.js";

/** @import { Game, Pc } from "./types.js" */

export const RANGES = ["Close", "Far", "Out of the Scene"];

/** @param {Game} game */
export function beginFight(game) {
  game.fight = { round: 0, threatDue: false };
  for (const pc of game.pcs) Object.assign(pc, { range: 1, moved: false, acted: false });
  return "A Life-or-Death scene begins.";
}

/** @param {Game} game */
export function nextRound(game) {
  const round = (game.fight?.round ?? 0) + 1;
  game.fight = { round, threatDue: false };
  for (const pc of game.pcs) Object.assign(pc, { moved: false, acted: false });
  return `Round ${round} begins.`;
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
  return `${pc.name} is ${RANGES[range]}.`;
}

/** @param {Game} game @param {Pc} pc */
export function endTurn({ fight }, pc) {
  pc.acted = true;
  if (fight) fight.threatDue = true;
  return `${pc.name}’s turn ends.`;
}

/** @param {Game} game */
export function threatActs(game) {
  if (game.fight) game.fight.threatDue = false;
  return `The Threat acts.${living(game).every((pc) => pc.acted) ? ` ${nextRound(game)}` : ""}`;
}

/** @param {Game} game */
export function endFight(game) {
  game.fight = null;
  return "The Life-or-Death scene ends.";
}
