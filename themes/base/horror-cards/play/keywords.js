// The game's own words, which a saved game holds in English, as the page shows them and as a card's text has them.

import { ngettext, pgettext } from "../../play/messages.js";

const KEYWORDS = new Map([
  ["Physique", pgettext("keyword", "Physique")],
  ["Dexterity", pgettext("keyword", "Dexterity")],
  ["Check", pgettext("keyword", "Check")],
  ["Shock", pgettext("keyword", "Shock")],
  ["Insanity", pgettext("keyword", "Insanity")],
  ["Ballistic", pgettext("keyword", "Ballistic")],
  ["Blunt", pgettext("keyword", "Blunt")],
  ["Burn", pgettext("keyword", "Burn")],
  ["Cut", pgettext("keyword", "Cut")],
  ["Head", pgettext("keyword", "Head")],
  ["Torso", pgettext("keyword", "Torso")],
  ["Discretionary", pgettext("keyword", "Discretionary")],
  ["Stress", pgettext("keyword", "Stress")],
  ["Wound", pgettext("keyword", "Wound")],
  ["Wounds", pgettext("keyword", "Wounds")],
]);

/** A stat, a deck or a tag. A writer's own is left as it is. @param {string} keyword */
export const shown = (keyword) => KEYWORDS.get(keyword) ?? keyword;

/** @param {string} list */
const wordsIn = (list) => list.split(",").map((word) => word.trim());

const ENDINGS = ["", "s", ...wordsIn(pgettext("read:endings that a word may take", "s"))];
const CHECKING = wordsIn(pgettext("read:text of a card", "check").toLowerCase());

/** @param {string} text */
const spaced = (text) => ` ${text.normalize().replace(/[^\p{L}\p{N}]+/gu, " ")} `;

/** In the singular or the plural, and in English or the page's language. @param {string} text @param {string[]} keywords */
export function mentions(text, ...keywords) {
  const words = spaced(text);
  const forms = keywords.flatMap((keyword) => [keyword, shown(keyword)]);
  return forms.some((form) => ENDINGS.some((ending) => words.includes(` ${form}${ending} `)));
}

/** @param {string} text */
export const speaksOfChecks = (text) => mentions(text.toLowerCase(), "check", ...CHECKING);

/** What one box of healing stands for. @param {string} each such as “week” or “3 days” */
export function timeOf(each) {
  const number = Number(each.replace(/\D/g, "")) || 1;
  /** @type {Record<string, string>} */
  const times = {
    scene: ngettext("one scene", "%(num)s scenes", number),
    session: ngettext("one session", "%(num)s sessions", number),
    minute: ngettext("one minute", "%(num)s minutes", number),
    hour: ngettext("one hour", "%(num)s hours", number),
    night: ngettext("one night", "%(num)s nights", number),
    day: ngettext("one day", "%(num)s days", number),
    week: ngettext("one week", "%(num)s weeks", number),
    month: ngettext("one month", "%(num)s months", number),
    season: ngettext("one season", "%(num)s seasons", number),
    year: ngettext("one year", "%(num)s years", number),
  };
  return times[each.replace(/^\S+ |s$/g, "")] ?? each;
}

/** A theme's own decks.js may give a card no label. @param {import("./types.js").Card} card */
export const labelOf = (card) => card.label ?? card.name;
