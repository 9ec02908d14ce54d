// What is typed is no step of its own, so it needs rules for when it stays and when it goes.

import { isRolled } from "./plan.js";

/**
 * Keeps names, Descriptors, Flaws and a made-up goal through an Undo.
 * @param {Game} now
 * @param {Game} restored
 */
export function keepTypedText(now, restored) {
  const undoesARestart = now.phase === "setup" && restored.phase !== "setup";
  if (undoesARestart) return;
  for (const { name, player, notes, flaws } of now.pcs) {
    Object.assign(restored.pcs.find((pc) => pc.name === name) ?? {}, { player, notes, flaws });
  }
  if (now.roll && restored.roll?.written === now.roll.written) restored.roll.goal = now.roll.goal;
}

/**
 * What the dice in a box are for.
 * @param {Game} game
 * @param {string} box such as `reroll-1-0`
 */
function occasion({ phase, act, roll }, box) {
  const [kind, side] = box.split("-");
  const due = kind === "reroll" && roll?.sides[Number(side)]?.due;
  return JSON.stringify([phase, act, roll && [roll.written, isRolled(roll), roll.choice], due]);
}

/**
 * Empties each box whose dice were typed for a roll or a purge that is no longer the one in hand.
 * @param {View["typed"]} typed @param {Game} before @param {Game} now
 */
export function dropStaleDice(typed, before, now) {
  for (const box of Object.keys(typed)) {
    if (occasion(before, box) !== occasion(now, box)) delete typed[box];
  }
}
