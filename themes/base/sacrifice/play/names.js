// The game's own Actions and Reactions. A story and a saved game have them in English, whatever the page's language.

import { _, pgettext } from "../../play/messages.js";
import { fold } from "../../play/words.js";

const SHOWN = new Map([
  ["Aim", pgettext("rating", "Aim")],
  ["Convince", pgettext("rating", "Convince")],
  ["Force", pgettext("rating", "Force")],
  ["Improvise", pgettext("rating", "Improvise")],
  ["Investigate", pgettext("rating", "Investigate")],
  ["Rush", pgettext("rating", "Rush")],
  ["Sneak", pgettext("rating", "Sneak")],
  ["Notice", pgettext("rating", "Notice")],
  ["React", pgettext("rating", "React")],
  ["Think", pgettext("rating", "Think")],
  ["Withstand", pgettext("rating", "Withstand")],
  ["Luck", _("Luck")],
]);

/** A name that the writer or a player made up is left as it is. @param {string} name */
export const shown = (name) => SHOWN.get(name) ?? name;

/**
 * The one that the Director means, by its English name or by the page's.
 * @template {{name: string}} T
 * @param {T[]} parts @param {string} typed
 */
export const typedAs = (parts, typed) =>
  parts.find(({ name }) => fold(name) === fold(typed)) ?? parts.find(({ name }) => fold(shown(name)) === fold(typed));
