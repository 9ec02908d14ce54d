// The story's pane: following its links, and keeping the reader's place in it.

const SCROLL_REST_MS = 200;

/** @param {HTMLElement} pane */
const blocksOf = (pane) => /** @type {HTMLElement[]} */ ([...pane.querySelectorAll(":scope > :not(nav)")]);

/**
 * How far a pane is scrolled, counted in blocks of text. Unlike pixels, this still holds once a phone has been turned.
 * @param {HTMLElement} pane
 */
function placeIn(pane) {
  const blocks = blocksOf(pane);
  const index = blocks.findIndex(
    (block) => block.offsetHeight > 0 && block.offsetTop + block.offsetHeight > pane.scrollTop,
  );
  return index < 0 ? 0 : index + Math.max(pane.scrollTop - blocks[index].offsetTop, 0) / blocks[index].offsetHeight;
}

/** @param {HTMLElement} pane @param {number} place */
function returnTo(pane, place) {
  const block = blocksOf(pane)[Math.floor(place)];
  pane.scrollTop = block && place > 0 ? block.offsetTop + (place % 1) * block.offsetHeight : 0;
}

/** @param {HTMLElement} pane @param {import("./session.js").Session<any, any>} session */
export function keepPlace(pane, session) {
  let [resting, width] = [0, innerWidth];
  pane.addEventListener("scroll", () => {
    session.view.scroll = placeIn(pane);
    clearTimeout(resting);
    resting = setTimeout(() => session.save(), SCROLL_REST_MS);
  });
  addEventListener("resize", () => {
    // A phone's keyboard and address bar change only the height, which moves no text.
    if (innerWidth !== width) returnTo(pane, session.view.scroll);
    width = innerWidth;
  });
  document.fonts.ready.then(() => returnTo(pane, session.view.scroll));
}

/**
 * Links are followed here rather than through the address, whose fragment would move the story on the next reload.
 * @param {(address: string) => boolean} turnTo shows the pane that an address is in, and says if that is the story
 */
export function followLinks(turnTo) {
  const follow = (/** @type {string} */ address) => {
    const target = document.getElementById(decodeURIComponent(address.slice(1)));
    if (!turnTo(address) || !target) return;
    target.closest("details")?.setAttribute("open", "");
    target.tabIndex = -1;
    target.focus({ preventScroll: true });
    target.scrollIntoView();
  };
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("main a[href^='#']") : null;
    if (!link || event.defaultPrevented) return;
    event.preventDefault();
    // So that Back returns to the words that were left.
    history.pushState(null, "");
    follow(link.getAttribute("href") ?? "");
  });
  document.addEventListener("gravepress-follow", (event) => {
    event.preventDefault();
    follow(/** @type {CustomEvent<string>} */ (event).detail);
  });
  // A copy that has been carried away from its folder has no pictures beside it.
  for (const link of /** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll("a[data-href]"))) {
    link.href = link.dataset.href ?? "";
    link.hidden = !link.href.startsWith(new URL(".", location.href).href);
  }
}
