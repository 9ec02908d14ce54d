// What is typed is no step of its own, so it needs rules for when it stays and when it goes.

import { isRolled } from "./plan.js";

/**
 * Keeps names, Descriptors and Flaws through an Undo.
 * @param {Game} now
 * @param {Game} restored
 */
export function keepTypedText(now, restored) {
  const undoesARestart = now.phase === "setup" && restored.phase !== "setup";
  if (undoesARestart) return;
  for (const { name, player, notes, flaws } of now.pcs) {
    Object.assign(restored.pcs.find((pc) => pc.name === name) ?? {}, { player, notes, flaws });
  }
}

/**
 * What the dice in a box are for.
 * @param {Game} game
 * @param {string} box such as `reroll-1-0`
 */
export function occasion({ phase, act, roll }, box) {
  const [kind, side] = box.split("-");
  const due = kind === "reroll" && roll?.sides[Number(side)]?.due;
  return [phase, act, roll && [roll.written, isRolled(roll), roll.choice], due];
}
