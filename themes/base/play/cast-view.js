// Who is at the table.

import { fold, row, textEntry, toggle } from "./controls.js";
import { _ } from "./messages.js";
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
    session.choose(
      playing ? _("seating %(name)s", { name: pc.name }) : _("leaving out %(name)s", { name: pc.name }),
      () => {
        pc.playing = playing;
        const { roll } = session.game;
        if (!playing && roll?.who === pc.name && !roll.rolled) session.game.roll = null;
      },
    );
  const add = (/** @type {string} */ name) => {
    session.game.pcs.push({ ...newPc(name), own: true });
    return _("%(name)s joins the story.", { name });
  };
  const refusal = (/** @type {string} */ name) =>
    pcs.some((pc) => plain(pc.name) === plain(name)) ? _("Someone has that name already.") : "";
  const folded = fold(
    "who-is-playing",
    _("Who is playing"),
    row(pcs.map((pc) => toggle(`playing-${pc.name}`, pc.name, pc.playing, (playing) => seat(pc, playing)))),
    textEntry(session, "new-pc", _("A player’s own character"), _("Add"), add, refusal),
  );
  folded.open = session.log.length === 0;
  return folded;
}
