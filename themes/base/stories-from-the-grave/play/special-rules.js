// The frame's and the story's special rules. They are data, so a writer's own frame works as a built-in one does.

import { fold } from "../../play/words.js";
import { shown } from "./words.js";

/**
 * The rules that have this effect, each as the effect with the rule's `name` as it is shown, and its English as `id`.
 * @template {keyof Effects} K
 * @param {Story} story @param {K} key
 * @returns {{id: string, name: string, effect: NonNullable<Effects[K]>}[]}
 */
function having(story, key) {
  return story.specialRules.flatMap(({ name, effects }) => {
    const effect = effects[key];
    return effect ? [{ id: name, name: shown(story, name), effect }] : [];
  });
}

/** @param {{act?: Act}} effect @param {Act} act */
const holdsIn = (effect, act) => (effect.act ?? act) === act;

/** @param {Story} story @param {"secret_killer" | "killer_dice" | "killer_passes"} key */
export const has = (story, key) => having(story, key).length > 0;

/** @param {Story} story */
export const hasKiller = (story) =>
  has(story, "secret_killer") || has(story, "killer_dice") || has(story, "killer_passes");

/** @param {Story} story @param {Act} act @param {string} trait @param {string[]} tags @returns {Term[]} */
export function ratingTerms(story, act, trait, tags) {
  return having(story, "rating_modifier")
    .filter(({ effect }) => fold(effect.trait ?? trait) === fold(trait))
    .filter(({ effect }) => effect.tag === undefined || tags.map(fold).includes(fold(effect.tag)))
    .map(({ name, effect }) => ({ reason: name, amount: effect[act] ?? 0 }))
    .filter((term) => term.amount !== 0);
}

/**
 * The tags that would change this roll's rating.
 * @param {Story} story
 * @param {Act} act
 * @param {string} trait
 */
export function tagsThatMatter(story, act, trait) {
  return having(story, "rating_modifier").flatMap(({ id, name, effect }) =>
    effect.tag && effect[act] && fold(effect.trait ?? trait) === fold(trait) ? [{ id, name, tag: effect.tag }] : [],
  );
}

/**
 * The name of the rule that rerolls the highest die, if any.
 * @param {Story} story
 * @param {Act} act
 * @param {boolean} grave
 */
export const rerolledBy = (story, act, grave) =>
  having(story, "reroll_highest").find(({ effect }) => holdsIn(effect, act) && (grave || !effect.grave_only))?.name;

/** @param {Story} story @param {Act} act */
export const easierPurge = (story, act) => having(story, "easier_purge").find(({ effect }) => holdsIn(effect, act));

/** @param {NonNullable<Effects["collect_token"]>} effect */
export const isAboutClues = (effect) => fold(effect.event) === "clue";

/** @param {Story} story @param {Act} act */
export const tokenEvents = (story, act) => having(story, "collect_token").filter(({ effect }) => holdsIn(effect, act));

/**
 * How many Intentions an Act has left when its countdown starts.
 * @param {Story} story
 * @param {Act} act
 * @param {number} living
 */
export function countdownFrom(story, act, living) {
  for (const { effect } of having(story, "countdown")) {
    if (act === "two" && effect.two_per_living_pc !== undefined) return effect.two_per_living_pc * living;
    if (act === "three" && effect.three !== undefined) return effect.three;
  }
  return null;
}
