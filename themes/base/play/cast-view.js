// Who is at the table.

import { fold, row, textEntry, toggle } from "./controls.js";
import { fold as plain } from "./words.js";

/** @typedef {{name: string, playing: boolean}} Pc */

/**
 * It starts open, until something has happened.
 * @param {import("./session.js").Session<any, any>} session @param {(name: string) => Pc} newPc
 */
export function whoIsPlaying(session, newPc) {
  /** @type {Pc[]} */
  const pcs = session.game.pcs;
  const seat = (/** @type {Pc} */ pc, /** @type {boolean} */ playing) =>
    session.choose(`${playing ? "seating" : "leaving out"} ${pc.name}`, () => {
      pc.playing = playing;
      const { roll } = session.game;
      if (!playing && roll?.who === pc.name && !roll.rolled) session.game.roll = null;
    });
  const add = (/** @type {string} */ name) => {
    session.game.pcs.push({ ...newPc(name), own: true });
    return `${name} joins the story.`;
  };
  const refusal = (/** @type {string} */ name) =>
    pcs.some((pc) => plain(pc.name) === plain(name)) ? "Someone has that name already." : "";
  const folded = fold(
    "who-is-playing",
    "Who is playing",
    row(pcs.map((pc) => toggle(`playing-${pc.name}`, pc.name, pc.playing, (playing) => seat(pc, playing)))),
    textEntry(session, "new-pc", "A player’s own character", "Add", add, refusal),
  );
  folded.open = session.log.length === 0;
  return folded;
}
