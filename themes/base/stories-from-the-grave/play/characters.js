// A PC is the writer's sheet, and whatever the player has filled in.

import { named } from "../../play/lists.js";
import { _ } from "../../play/messages.js";
import { fold } from "../../play/words.js";
import { descriptorLabel, flawLabel } from "./words.js";

/**
 * A PC whom a correction has taken out of the story may still have a roll to finish.
 * @param {Game} game
 * @param {Side} side
 */
export function pcOf(game, side) {
  const gone = game.unmatched.flatMap(({ list, entry }) => (list === "pcs" ? [/** @type {Pc} */ (entry)] : []));
  return named([...game.pcs, ...gone], side.pc);
}

/** @param {Game} game */
export const living = (game) => game.pcs.filter((pc) => pc.playing && !pc.out);

/** @param {Story} story @param {Pc} pc */
export const choosesTraits = (story, pc) => Object.keys(named(story.pcs, pc.name).traits).length === 0;

/**
 * Before Enhancements.
 * @param {Story} story
 * @param {Pc} pc
 */
export const traitsOf = (story, pc) => (choosesTraits(story, pc) ? pc.traits : named(story.pcs, pc.name).traits);

/**
 * What the PC rolls with: Traits, enhanced, and then Special Abilities.
 * @param {Story} story
 * @param {Pc} pc
 */
export function ratingsOf(story, pc) {
  const { abilities, enhancements } = named(story.pcs, pc.name);
  const traits = traitsOf(story, pc);
  return [
    ...story.rules.traits.map((name) => ({ name, rating: (traits[name] ?? 0) + (enhancements[name] ?? 0) })),
    ...Object.entries(abilities).map(([name, rating]) => ({ name, rating })),
  ];
}

/** @param {Story} story @param {Pc} pc @param {string} trait */
export const ratingOf = (story, pc, trait) =>
  ratingsOf(story, pc).find(({ name }) => fold(name) === fold(trait))?.rating;

/**
 * The Trait's Flaw, or null if it has none.
 * @param {Story} story
 * @param {Pc} pc
 * @param {string} trait
 */
export function flawOf(story, pc, trait) {
  if (!(traitsOf(story, pc)[trait] < 0)) return null;
  return named(story.pcs, pc.name).flaws[trait]?.[0] || pc.flaws[trait] || flawLabel(trait);
}

/**
 * One for each point of the Trait.
 * @param {Story} story
 * @param {Pc} pc
 * @param {string} trait
 */
export function descriptorsOf(story, pc, trait) {
  const written = named(story.pcs, pc.name).descriptors[trait];
  return Array.from(
    { length: Math.max(traitsOf(story, pc)[trait] ?? 0, 0) },
    (_point, index) => written?.[index] || pc.notes[trait]?.[index] || descriptorLabel(trait, index),
  );
}

/**
 * All that the PC can exploit, each for one token.
 * @param {Story} story
 * @param {Pc} pc
 */
export function elementsOf(story, pc) {
  const { background_boost, descriptor_boost, traits } = story.rules;
  const descriptors = traits.flatMap((trait) =>
    descriptorsOf(story, pc, trait).map((reason, index) => ({ id: trait + index, reason, amount: descriptor_boost })),
  );
  const sheet = [
    { id: "Background", reason: _("Background"), amount: background_boost },
    { id: "Casting", reason: _("Casting"), amount: background_boost },
  ];
  return [...sheet, ...descriptors];
}

/**
 * The letter of the option that these Traits are, if they are legal.
 * @param {Rulebook} rules
 * @param {Ratings} traits
 */
export function optionOf(rules, traits) {
  const sorted = (/** @type {number[]} */ ratings) => ratings.toSorted((a, b) => a - b).join();
  const chosen = sorted(Object.values(traits));
  return Object.keys(rules.trait_options).find((letter) => sorted(rules.trait_options[letter]) === chosen);
}

/** @param {Rulebook} rules @param {Pc} pc @param {string} letter */
export function chooseOption(rules, pc, letter) {
  pc.traits = Object.fromEntries(rules.traits.map((trait, index) => [trait, rules.trait_options[letter][index]]));
}

/**
 * Trades with a Trait that has the rating, so the four are always a legal option. It trades with the last one, since
 * people fill a sheet in from the top, and what they have settled should stay.
 * @param {Rulebook} rules @param {Pc} pc @param {string} trait @param {number} rating
 */
export function assignRating(rules, pc, trait, rating) {
  const other = rules.traits.findLast((each) => pc.traits[each] === rating);
  if (other) [pc.traits[other], pc.traits[trait]] = [pc.traits[trait], rating];
}
