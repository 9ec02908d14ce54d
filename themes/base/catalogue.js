// Search and filters for the catalogue. Not a module, since browsers refuse those from file://.
"use strict";

/**
 * @typedef {object} Facts
 * @property {string} [folder]
 * @property {string} game
 * @property {string} frame
 * @property {string | null} players "2", "1–3" or "4+"
 * @property {number | null} minutes
 * @property {string[]} warnings The boxes that leave it out
 * @property {string[]} authors
 */

/**
 * A pack has the `folders` of its stories. Anything else that is no story may be of a `game`.
 * @typedef {{folders?: string[], game?: string, words?: string[]}} Extra
 */

const WISHES_KEY = `gravepress-catalogue:${new URL(".", location.href).pathname}`;

/** @type {{ plurals?: string[], messages?: Record<string, string | [number, ...string[]]> }} */
const WORDING = JSON.parse(document.getElementById("messages")?.textContent ?? "{}");

/** @param {string} text */
function _(text) {
  return String(WORDING.messages?.[text] ?? text);
}

/**
 * As in play/messages.js, which only a module can import.
 * @param {string} one
 * @param {string} many
 * @param {number} num
 * @param {Record<string, number>} values
 */
function ngettext(one, many, num, values) {
  const entry = WORDING.messages?.[one];
  const [rule, ...forms] = Array.isArray(entry) ? entry : [0];
  const form = forms[Number(WORDING.plurals?.[rule]?.[num < 200 ? num : 100 + (num % 100)])];
  return (form ?? (num === 1 ? one : many)).replace(/%\((\w+)\)s/g, (whole, name) => String(values[name] ?? num));
}

/**
 * Without accents, case or punctuation.
 * @param {string} text
 */
function plainWords(text) {
  return text
    .normalize("NFKD")
    .replace(/[\p{M}'’]/gu, "")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .toLowerCase()
    .replace(/[ßœæ]/g, (letter) => ({ ß: "ss", œ: "oe" })[letter] ?? "ae");
}

/**
 * The page has its language's quotation marks and spaces, and the facts have them as typed.
 * @param {string} text
 */
function straightened(text) {
  return text.replace(/[\s"'\p{Pi}\p{Pf}„‚]/gu, "");
}

/**
 * @param {string | null} range
 * @param {number} players
 */
function seats(range, players) {
  if (range === null) return false;
  const [fewest = 0, most = fewest] = range.split("–").map((part) => parseInt(part, 10));
  return fewest <= players && (players <= most || range.endsWith("+"));
}

/**
 * @param {Facts} facts
 * @param {FormData} wishes
 */
function isAvoided(facts, wishes) {
  const avoided = wishes.getAll("avoid").map((each) => straightened(String(each)));
  return facts.warnings.some((warning) => avoided.includes(straightened(warning)));
}

/**
 * By all but the search.
 * @param {Facts} facts
 * @param {FormData} wishes
 */
function suits(facts, wishes) {
  const wish = (/** @type {string} */ name) => String(wishes.get(name) ?? "");
  const is = (/** @type {string} */ fact, /** @type {string} */ wished) => straightened(fact) === straightened(wished);
  return (
    (!wish("game") || is(facts.game, wish("game"))) &&
    (!wish("frame") || is(facts.frame, wish("frame"))) &&
    (!wish("players") || seats(facts.players, Number(wish("players")))) &&
    (!wish("minutes") || (facts.minutes !== null && facts.minutes <= Number(wish("minutes")))) &&
    !isAvoided(facts, wishes)
  );
}

/**
 * It lasts as long as the tab, so that neither a reload nor a visit to a story brings back what was left out.
 * @param {HTMLFormElement} form
 */
function recallWishes(form) {
  const wishes = new URLSearchParams(sessionStorage.getItem(WISHES_KEY) ?? "");
  for (const field of /** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll("input, select"))) {
    if (field.type === "checkbox") field.checked = wishes.getAll(field.name).includes(field.value);
    else field.value = wishes.get(field.name) ?? "";
  }
  for (const select of form.querySelectorAll("select")) select.selectedIndex = Math.max(select.selectedIndex, 0);
  if (wishes.has("avoid")) form.querySelector("details")?.setAttribute("open", "");
}

/** @param {() => void} use */
function ifStorageWorks(use) {
  try {
    use();
  } catch {
    // The filters still work, until the page is left.
  }
}

/** @param {HTMLFormElement} form */
function startFinder(form) {
  const status = /** @type {HTMLElement} */ (form.querySelector("[role=status]"));
  const reset = /** @type {HTMLElement} */ (form.querySelector("[type=reset]"));
  const cards = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".card"))].map((card) => {
    const facts = /** @type {Facts} */ (JSON.parse(card.dataset.facts ?? ""));
    return {
      card,
      facts,
      text: plainWords([card.textContent, facts.game, ...facts.authors, ...facts.warnings].join(" ")),
    };
  });
  const extras = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-extra]"))].map((item) => {
    const { folders, game, words = [] } = /** @type {Extra} */ (JSON.parse(item.dataset.extra ?? ""));
    const stories = cards.filter(
      ({ facts }) => folders?.includes(facts.folder ?? "") ?? (!game || facts.game === game),
    );
    const own = [item.querySelector("h3, a")?.textContent, game, ...words];
    const text = [plainWords(own.join(" ")), ...(folders ? stories.map((story) => story.text) : [])].join(" ");
    return { item, isPack: Boolean(folders), stories: stories.map(({ facts }) => facts), text };
  });

  function update() {
    const wishes = new FormData(form);
    const words = plainWords(String(wishes.get("words") ?? "")).split(" ");
    // “sixtyeight” finds Sixty-Eight. A short word would be found across any two.
    const isFound = (/** @type {string} */ text) =>
      words.every((word) => text.includes(word) || (word.length > 5 && text.replaceAll(" ", "").includes(word)));
    const isNarrowed = [...wishes].some(([name, value]) => name !== "words" && value);
    for (const { card, facts, text } of cards) card.hidden = !(isFound(text) && suits(facts, wishes));
    for (const { item, isPack, stories, text } of extras) {
      const isOfUse = !isNarrowed || stories.some((facts) => suits(facts, wishes));
      item.hidden = !(isFound(text) && isOfUse) || (isPack && stories.some((facts) => isAvoided(facts, wishes)));
    }
    for (const group of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".extras"))) {
      group.hidden = !group.querySelector("[data-extra]:not([hidden])");
    }
    const shown = cards.filter(({ card }) => !card.hidden).length;
    const counted = ngettext("%(shown)s of %(num)s story.", "%(shown)s of %(num)s stories.", cards.length, { shown });
    status.textContent = shown ? counted : cards.length > 0 ? _("No story fits.") : "";
    reset.hidden = ![...wishes.values()].some(Boolean);
    const query = new URLSearchParams([...wishes].map(([name, value]) => [name, String(value)]));
    ifStorageWorks(() => sessionStorage.setItem(WISHES_KEY, String(query)));
  }

  form.addEventListener("input", update);
  form.addEventListener("submit", (event) => event.preventDefault());
  // The fields are emptied only after this event, and the button that has the focus is about to be hidden.
  form.addEventListener("reset", () => {
    form.querySelector("input")?.focus();
    setTimeout(update);
  });
  const recall = () => {
    ifStorageWorks(() => recallWishes(form));
    update();
  };
  // Going back to this page restores the fields without an input event.
  window.addEventListener("pageshow", ({ persisted }) => (persisted ? recall() : update()));
  form.autocomplete = "off";
  form.hidden = cards.length + extras.length === 0;
  recall();
}

startFinder(/** @type {HTMLFormElement} */ (document.querySelector(".finder")));
