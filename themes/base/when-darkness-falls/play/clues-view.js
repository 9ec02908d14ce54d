// The Clues tab: what each leads to, and whether it has been found.

import { block, heading, hint, toggle } from "../../play/controls.js";
import { h } from "../../play/dom.js";
import { named } from "../../play/lists.js";
import { described } from "./scenario.js";
import { bringOnControl } from "./turn-view.js";

/** @import { Clue, Session } from "./types.js" */

/** @param {Session} session */
export const cluesView = (session) => [heading("Clues"), session.story.clues.map((clue) => clueView(session, clue))];

/** @param {Session} session @param {Clue} clue */
function clueView(session, clue) {
  const { story, game } = session;
  const state = named(game.clues, clue.name);
  const guards = clue.guards ? named(story.rows, clue.guards) : null;
  const find = (/** @type {boolean} */ found) =>
    session.act(() => {
      state.found = found;
      return `Clue ${clue.number} is ${found ? "found" : "not found after all"}: ${clue.location}.`;
    });
  const facts = Object.entries({ Hidden: clue.hides, Cult: clue.cult, Protection: clue.protection, Also: clue.other });
  return block(
    [`Clue ${clue.number}`, h("small", {}, clue.location)],
    hint(clue.riddle),
    facts.map(([label, words]) => words && h("p", {}, h("b", {}, `${label}: `), words)),
    guards &&
      (named(game.rows, guards.name).state
        ? hint("Its guards have been brought on.")
        : bringOnControl(session, guards, `Bring on ${guards.models.map(described).join(", ")}`)),
    toggle(`found-${clue.number}`, "Found", state.found, find),
  );
}
