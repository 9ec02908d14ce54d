// The game's own names, as they are shown. The story and a saved game hold them in English, whatever the language.

import { _, N_, pgettext, translated } from "../../play/messages.js";

/** @param {Record<string, string>} names */
const from = (names) => (/** @type {string} */ name) => (Object.hasOwn(names, name) ? names[name] : name);

export const statName = from({
  Forceful: pgettext("stat", "Forceful"),
  Agile: pgettext("stat", "Agile"),
  Insightful: pgettext("stat", "Insightful"),
  "Charming/Intimidating": pgettext("stat", "Charming/Intimidating"),
  Charming: pgettext("stat", "Charming"),
  Magic: pgettext("stat", "Magic"),
});

/** For a narrow place, Charming/Intimidating goes by its first half. @param {string} stat */
export const shortStatName = (stat) => statName(stat.split("/")[0]);

/** With a place for the line to break. @param {string} stat */
export const statLabel = (stat) => statName(stat).replace("/", " / ");

export const playbookName = from({
  Banshee: pgettext("playbook", "Banshee"),
  "Death Knight": pgettext("playbook", "Death Knight"),
  Draugr: pgettext("playbook", "Draugr"),
  "Drowned Ghost": pgettext("playbook", "Drowned Ghost"),
  Ghost: pgettext("playbook", "Ghost"),
  Ghoul: pgettext("playbook", "Ghoul"),
  Lich: pgettext("playbook", "Lich"),
  Mummy: pgettext("playbook", "Mummy"),
  Revenant: pgettext("playbook", "Revenant"),
  Skeleton: pgettext("playbook", "Skeleton"),
  "Snow Woman": pgettext("playbook", "Snow Woman"),
  Vampire: pgettext("playbook", "Vampire"),
  Zombie: pgettext("playbook", "Zombie"),
});

export const fateName = from({
  down: pgettext("undead’s fate", "down"),
  destroyed: pgettext("undead’s fate", "destroyed"),
  retired: pgettext("undead’s fate", "retired"),
  "a mentor": pgettext("undead’s fate", "a mentor"),
});

/** Why something is added to a roll, if it is not a stat or another's narration. */
export const REASONS = {
  modifier: N_("GM’s modifier"),
  need: N_("Need"),
  armour: N_("armour"),
  reward: N_("Need fulfilled"),
  narration: N_("narration"),
  given: N_("from the GM"),
};

const NARRATED = "’s narration";

/** The reason for a share in another's triumph. @param {string} name */
export const narratedBy = (name) => name + NARRATED;

/** @param {string} reason */
export function reasonName(reason) {
  if (reason.endsWith(NARRATED)) return _("%(name)s’s narration", { name: reason.slice(0, -NARRATED.length) });
  return /** @type {string[]} */ (Object.values(REASONS)).includes(reason) ? translated(reason) : statName(reason);
}
