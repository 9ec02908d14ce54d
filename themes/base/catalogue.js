// Search and filters for the catalogue. Not a module, since browsers refuse those from file://.
"use strict";

/**
 * @typedef {object} Facts
 * @property {string} game
 * @property {string} frame
 * @property {string | null} players "2", "1–3" or "4+"
 * @property {number | null} minutes
 * @property {string[]} warnings
 * @property {string[]} authors
 */

/** @param {string} text */
function withoutAccents(text) {
  return text
    .normalize("NFKD")
    .replace(/[\p{M}'’]/gu, "")
    .toLowerCase();
}

/**
 * The page curls quotation marks, and the facts have them as typed.
 * @param {string} text
 */
function straightened(text) {
  return text.replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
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
 * @param {string} text
 * @param {FormData} wishes
 */
function suits(facts, text, wishes) {
  const wish = (/** @type {string} */ name) => String(wishes.get(name) ?? "");
  const is = (/** @type {string} */ fact, /** @type {string} */ wished) => straightened(fact) === straightened(wished);
  return (
    withoutAccents(wish("words"))
      .split(/\s+/)
      .every((word) => text.includes(word)) &&
    (!wish("game") || is(facts.game, wish("game"))) &&
    (!wish("frame") || is(facts.frame, wish("frame"))) &&
    (!wish("players") || seats(facts.players, Number(wish("players")))) &&
    (!wish("minutes") || (facts.minutes !== null && facts.minutes <= Number(wish("minutes")))) &&
    !wishes.getAll("avoid").some((warning) => facts.warnings.some((fact) => is(fact, String(warning))))
  );
}

/** @param {HTMLFormElement} form */
function startFinder(form) {
  const status = /** @type {HTMLElement} */ (form.querySelector("[role=status]"));
  const reset = /** @type {HTMLElement} */ (form.querySelector("[type=reset]"));
  const cards = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".card"))].map((card) => {
    const facts = /** @type {Facts} */ (JSON.parse(card.dataset.facts ?? ""));
    return { card, facts, text: withoutAccents([card.textContent, facts.game, ...facts.authors].join(" ")) };
  });

  function update() {
    const wishes = new FormData(form);
    for (const { card, facts, text } of cards) card.hidden = !suits(facts, text, wishes);
    const shown = cards.filter(({ card }) => !card.hidden).length;
    status.textContent = shown
      ? `${shown} of ${cards.length} ${cards.length === 1 ? "story" : "stories"}.`
      : "No story fits.";
    reset.hidden = ![...wishes.values()].some(Boolean);
  }

  form.addEventListener("input", update);
  form.addEventListener("submit", (event) => event.preventDefault());
  // The fields are emptied only after this event, and the button that has the focus is about to be hidden.
  form.addEventListener("reset", () => {
    form.querySelector("input")?.focus();
    setTimeout(update);
  });
  // Going back to this page restores the fields without an input event.
  window.addEventListener("pageshow", update);
  form.hidden = cards.length === 0;
  update();
}

startFinder(/** @type {HTMLFormElement} */ (document.querySelector(".finder")));
