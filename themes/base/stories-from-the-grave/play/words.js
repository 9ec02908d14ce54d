// The game's own words. A saved game holds only their English.

import { _, ngettext, pgettext } from "../../play/messages.js";
import { figure, listed } from "../../play/words.js";

/** @type {Record<Act, string>} */
export const ACT_NAMES = { one: _("Act One"), two: _("Act Two"), three: _("Act Three") };
/** For the top bar. @type {Record<Act, string>} */
export const SHORT_ACT_NAMES = {
  one: pgettext("short", "Act One"),
  two: pgettext("short", "Act Two"),
  three: pgettext("short", "Act Three"),
};
export const OUTCOME_NAMES = {
  success: _("Success"),
  conditional_success: _("Conditional Success"),
  controlled_failure: _("Controlled Failure"),
  failure: _("Failure"),
};

const TRAIT_NAMES = new Map([
  ["Flesh", _("Flesh")],
  ["Brains", _("Brains")],
  ["Tongue", _("Tongue")],
  ["Guts", _("Guts")],
]);

/** A Special Ability is rolled like a Trait, but its name is the writer's. @param {string} name */
export const traitName = (name) => TRAIT_NAMES.get(name) ?? name;

/** @param {string[]} traits */
export const eitherTrait = (traits) => traits.map(traitName).reduce((others, last) => listed([others, last], "or"));

/** @param {string[]} names */
export const allOf = (names) => names.reduce((others, last) => listed([others, last]));

/** @param {string} trait */
export const flawLabel = (trait) => _("%(trait)s Flaw", { trait: traitName(trait) });

/** @param {string} trait @param {number} index */
export const descriptorLabel = (trait, index) =>
  _("%(trait)s Descriptor %(number)s", { trait: traitName(trait), number: index + 1 });

/** @param {number} count */
export const skullCount = (count) => ngettext("%(num)s Skull", "%(num)s Skulls", count);

/** @param {number} total */
export const totalLine = (total) => _("Total %(total)s.", { total: figure(total) });

/**
 * Words of a built-in frame, which the story's data has in English. The writer's own are left as they are.
 * @param {Story} story
 * @param {string} words
 */
export const shown = ({ translations = {} }, words) =>
  Object.hasOwn(translations, words) ? translations[words] : words;

/**
 * The totals that give each band.
 * @param {Rulebook} rules
 */
export const bandRanges = (rules) => ({
  failure: _("%(total)s or less", { total: rules.partial_from - 1 }),
  partial: `${rules.partial_from}–${rules.success_from - 1}`,
  success: _("%(total)s or more", { total: rules.success_from }),
});
