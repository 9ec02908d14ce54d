// Changes a page in place. That is quicker than loading it again, does not flicker, and moves nothing else.

/**
 * False if the page must be loaded again instead: it has scripts, whose work would be undone, or other styles.
 * @param {string} html
 * @param {Element} overlay
 */
export function patch(html, overlay) {
  const next = new DOMParser().parseFromString(html, "text/html");
  if (document.scripts.length > 0 || next.scripts.length > 0 || styles(next) !== styles(document)) return false;
  document.title = next.title;
  document.documentElement.lang = next.documentElement.lang;
  document.body.className = next.body.className;
  patchChildren(document.body, next.body, overlay);
  return true;
}

/** @param {Document} page */
function styles(page) {
  return [...page.querySelectorAll("link[rel=stylesheet]")].map((link) => link.getAttribute("href")).join("\n");
}

/**
 * @param {Element} shown
 * @param {Element} wanted
 * @param {Element} overlay
 */
function patchChildren(shown, wanted, overlay) {
  const olds = [...shown.childNodes].filter((node) => node !== overlay);
  const news = [...wanted.childNodes];
  /** @type {Node | null} */
  let following = overlay.parentNode === shown ? overlay : null;
  // What follows an added or removed paragraph is kept, so the browser holds the reader's place in it.
  while (olds.length > 0 && olds[olds.length - 1].isEqualNode(news.at(-1) ?? null)) {
    following = olds.pop() ?? null;
    news.pop();
  }
  news.forEach((node, index) => {
    if (index >= olds.length) shown.insertBefore(node, following);
    else if (!olds[index].isEqualNode(node)) patchNode(olds[index], node, overlay);
  });
  for (const node of olds.slice(news.length)) node.remove();
}

/**
 * @param {ChildNode} shown
 * @param {ChildNode} wanted
 * @param {Element} overlay
 */
function patchNode(shown, wanted, overlay) {
  if (shown instanceof HTMLDetailsElement && wanted instanceof HTMLDetailsElement) wanted.open = shown.open;
  const isAlike = shown instanceof Element && wanted instanceof Element && opening(shown) === opening(wanted);
  if (isAlike) patchChildren(shown, wanted, overlay);
  else shown.replaceWith(wanted);
}

/** @param {Element} element */
function opening(element) {
  return JSON.stringify([element.tagName, ...[...element.attributes].map(({ name, value }) => [name, value])]);
}
