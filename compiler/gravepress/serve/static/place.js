// The reader's place, by the words in view. A save may add or remove text anywhere above them.

const BLOCKS = "p, li, h1, h2, h3, h4, h5, h6, td, th, pre, figure, img, .goal, .outcome, .entry";
const MOST_MARKS = 40;

/**
 * `before` and `after` count the blocks with the same words on either side of this one.
 * @typedef {{words: string, before: number, after: number, top: number}} Mark
 * @typedef {{marks: Mark[], left: number, top: number}} Place
 */

/** The play page scrolls its story by itself. */
function scroller() {
  return /** @type {Element} */ (document.querySelector(".live #reading") ?? document.scrollingElement);
}

/** Each block that is shown, by its words, or a picture by its description. */
function blocksByWords() {
  /** @type {Map<string, Element[]>} */
  const found = new Map();
  for (const block of scroller().querySelectorAll(BLOCKS)) {
    const words = block.getAttribute("alt") ?? block.textContent ?? "";
    if (!words.trim() || block.getClientRects().length === 0) continue;
    if (!found.has(words)) found.set(words, []);
    found.get(words)?.push(block);
  }
  return found;
}

/**
 * Those in view come first, from the top; then the nearest others, in case all that was in view is rewritten.
 * @returns {Place}
 */
export function currentPlace() {
  const marks = [...blocksByWords()].flatMap(([words, blocks]) =>
    blocks.map((block, before) => {
      const { top, bottom } = block.getBoundingClientRect();
      const distance = top >= 0 ? top : innerHeight + Math.max(-bottom, 0);
      return { words, before, after: blocks.length - 1 - before, top, distance };
    }),
  );
  const { scrollLeft: left, scrollTop: top } = scroller();
  return { marks: top > 0 ? marks.sort((a, b) => a.distance - b.distance).slice(0, MOST_MARKS) : [], left, top };
}

/** @param {Place} place */
export function returnTo({ marks, left, top }) {
  const blocks = blocksByWords();
  // Words that are there more or less often than before do not say which of them was meant.
  const isSure = (/** @type {Mark} */ mark) => blocks.get(mark.words)?.length === mark.before + 1 + mark.after;
  const mark = marks.find((each) => isSure(each) && each.before + each.after === 0) ?? marks.find(isSure);
  const block = mark && blocks.get(mark.words)?.[mark.before];
  const wanted = block ? scroller().scrollTop + block.getBoundingClientRect().top - mark.top : top;
  scroller().scrollTo({ left, top: wanted, behavior: "instant" });
}
