// A character's sheet as it stands: Trauma, and the parts that are torn off for it.

import { isPlainRenaming } from "../../play/likeness.js";
import { named } from "../../play/lists.js";
import { _ } from "../../play/messages.js";
import { fold, sentences } from "../../play/words.js";
import { shown } from "./names.js";

/** @import { Game, Marks, Part, Pc, Story, Table } from "./types.js" */

const TRAUMA_PER_SACRIFICE = 3;

/** @param {string} name @returns {Pc} */
export const newPc = (name) => ({
  name,
  playing: true,
  adrenaline: 0,
  trauma: 0,
  owes: 0,
  dead: false,
  marks: [],
  gained: [],
  overwritten: {},
  circles: {},
  range: 1,
  moved: false,
  acted: false,
});

/** @param {Game} game */
export const living = (game) => game.pcs.filter((pc) => pc.playing && !pc.dead);

/** @param {Story} story @param {Pc} pc */
export const sheetOf = (story, pc) => (pc.own ? story.blank : named(story.pcs, pc.name));

/**
 * All that lies behind a dotted line, with what has happened to it.
 * @param {Story} story @param {Pc} pc
 * @returns {(Part & Omit<Marks, "doom"> & {isAction: boolean, fate: Marks["doom"]})[]}
 */
export function partsOf(story, pc) {
  const { actions, weapons, stakes } = sheetOf(story, pc);
  return [...actions, ...weapons, ...stakes, ...pc.gained].map((part) => {
    const { doom: fate, ...marks } = pc.marks.find(({ name }) => name === part.name) ?? {};
    return {
      ...part,
      ...marks,
      fate,
      isAction: "circles" in part,
      locked: part.locked && !Reflect.get(marks, "unlocked"),
    };
  });
}

/** @param {Pc} pc @param {string} name @param {Omit<Marks, "name">} marks */
export function mark(pc, name, marks) {
  if (!pc.marks.some((each) => each.name === name)) pc.marks.push({ name });
  Object.assign(named(pc.marks, name), marks);
}

/** @param {Story} story @param {Pc} pc */
export const tearable = (story, pc) => partsOf(story, pc).filter((part) => !part.torn && !part.locked);

/** @param {Table} table @param {Pc} pc */
export function takeTrauma({ story, game }, pc) {
  const hasBox = pc.trauma < sheetOf(story, pc).boxes.trauma;
  const hasPart = tearable(story, pc).length > pc.owes;
  if (!hasBox && !hasPart) {
    Object.assign(pc, { dead: true, owes: 0 });
    if (game.roll?.who === pc.name && !game.roll.rolled) game.roll = null;
    return _("%(name)s can neither mark Trauma nor Sacrifice, and dies.", { name: pc.name });
  }
  if (hasBox) pc.trauma += 1;
  const isForced = !hasBox || pc.trauma % TRAUMA_PER_SACRIFICE === 0;
  if (isForced && hasPart) pc.owes += 1;
  return sentences(
    hasBox
      ? _("%(name)s marks Trauma %(number)s.", { name: pc.name, number: pc.trauma })
      : _("%(name)s has no box left for this Trauma.", { name: pc.name }),
    isForced && (hasPart ? _("It forces a Sacrifice.") : _("There is nothing left to Sacrifice.")),
  );
}

/** @param {Story} story @param {Pc} pc */
function settle(story, pc) {
  pc.owes = Math.min(Math.max(pc.owes - 1, 0), tearable(story, pc).length);
}

/** @param {Story} story @param {Pc} pc @param {string} name */
export function tearOff(story, pc, name) {
  const { isAction, fate } = named(partsOf(story, pc), name);
  mark(pc, name, { torn: true, doom: isAction ? "" : fate || "doomed" });
  settle(story, pc);
  return sentences(
    _("%(name)s Sacrifices %(part)s.", { name: pc.name, part: shown(name) }),
    isAction ? _("It is Luck from now on.") : !fate && _("It is Doomed."),
  );
}

/** A Devil Deal. @param {Story} story @param {Pc} pc @param {string} name a part, or anything else in the story */
export function doomInstead(story, pc, name) {
  mark(pc, name, { doom: "doomed", missing: !partsOf(story, pc).some((part) => part.name === name) });
  settle(story, pc);
  return _("A Devil Deal: %(name)s tears nothing off, but %(part)s is Doomed.", { name: pc.name, part: shown(name) });
}

/** A Devil Deal. @param {Table} table @param {Pc} pc @param {string} injury */
export function injuryInstead({ story, game }, pc, injury) {
  game.deals.push({ who: pc.name, terms: `An injury, with no penalty: ${injury}`, injury, isFailure: false });
  settle(story, pc);
  return _("A Devil Deal: %(name)s tears nothing off, but is injured: %(injury)s", { name: pc.name, injury });
}

/** @param {Story} story @param {Pc} pc */
export function noteParts(story, pc) {
  if (pc.marks.length > 0) pc.known = partsOf(story, pc).map(({ name }) => name);
}

/**
 * After a correction, marks follow a part that is plainly the same one.
 * @param {Story} story @param {Pc} pc
 * @returns {string[]} what to tell the Director
 */
export function followParts(story, pc) {
  const names = partsOf(story, pc).map(({ name }) => name);
  const gone = pc.marks.filter(({ name, missing }) => !missing && !names.includes(name));
  const [goneNames, newNames] = [gone.map(({ name }) => name), names.filter((name) => !pc.known?.includes(name))];
  for (const marks of pc.marks) marks.missing &&= !names.includes(marks.name);
  const changes = gone.map((marks) => {
    const from = marks.name;
    const to = newNames.find((name) => fold(name) === fold(from) || isPlainRenaming(from, name, goneNames, newNames));
    Object.assign(marks, to ? { name: to } : { missing: true });
    return to
      ? _("%(name)s’s “%(old)s” is now “%(new)s”.", { name: pc.name, old: from, new: to })
      : sentences(
          _("“%(part)s” is no longer on %(name)s’s sheet.", { name: pc.name, part: from }),
          _("What happened to it is kept, in case it comes back; if it has a new name, mark that one by hand."),
        );
  });
  pc.owes = Math.min(pc.owes, tearable(story, pc).length);
  noteParts(story, pc);
  return changes;
}
