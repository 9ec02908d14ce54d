// The Clues tab: what each leads to, and whether it has been found.

import { block, heading, hint, toggle } from "../../play/controls.js";
import { h } from "../../play/dom.js";
import { named } from "../../play/lists.js";
import { _, pgettext } from "../../play/messages.js";
import { colon } from "../../play/words.js";
import { shown } from "./names.js";
import { described } from "./scenario.js";
import { bringOnControl } from "./turn-view.js";

/** @import { Clue, Session } from "./types.js" */

/** @param {Session} session */
export const cluesView = (session) => [heading(_("Clues")), session.story.clues.map((clue) => clueView(session, clue))];

/** @param {Session} session @param {Clue} clue */
function clueView(session, clue) {
  const { story, game } = session;
  const { number, location } = clue;
  const state = named(game.clues, clue.name);
  const guards = clue.guards ? named(story.rows, clue.guards) : null;
  const find = (/** @type {boolean} */ found) =>
    session.act(() => {
      state.found = found;
      return found
        ? _("Clue %(number)s is found: %(location)s.", { number, location })
        : _("Clue %(number)s is not found after all: %(location)s.", { number, location });
    });
  const facts = [
    [pgettext("at a clue", "Hidden"), clue.hides],
    [_("Cult"), shown(clue.cult)],
    [pgettext("at a clue", "Protection"), clue.protection],
    [pgettext("at a clue", "Also"), clue.other],
  ];
  return block(
    [_("Clue %(number)s", { number }), h("small", {}, clue.location)],
    hint(clue.riddle),
    facts.map(([label, words]) => words && h("p", {}, h("b", {}, `${colon(label)} `), words)),
    guards &&
      (named(game.rows, guards.name).state
        ? hint(_("Its guards have been brought on."))
        : bringOnControl(
            session,
            guards,
            _("Bring on %(models)s", { models: guards.models.map(described).join(", ") }),
          )),
    toggle(`found-${clue.number}`, pgettext("clue", "Found"), state.found, find),
  );
}
