// Changes a page in place. That is quicker than loading it again, does not flicker, and moves nothing else.

/**
 * False if the page must be loaded again instead: it has other styles, or scripts whose work would be undone.
 * A script that is `data-patchable` starts again when it hears `gravepress-patched`.
 * @param {string} html
 * @param {Element} overlay
 */
export function patch(html, overlay) {
  const next = new DOMParser().parseFromString(html, "text/html");
  const hasScripts = [document, next].some((page) => page.querySelector("script:not([data-patchable])"));
  if (hasScripts || loads(next) !== loads(document)) return false;
  document.title = next.title;
  document.documentElement.lang = next.documentElement.lang;
  document.body.className = next.body.className;
  patchChildren(document.body, next.body, overlay);
  document.dispatchEvent(new Event("gravepress-patched"));
  return true;
}

/** @param {Document} page */
function loads(page) {
  const tags = [...page.querySelectorAll("link[rel=stylesheet], script")];
  return tags.map((tag) => tag.getAttribute("href") ?? tag.getAttribute("src")).join("\n");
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
  // What follows an added or removed paragraph is kept as it is.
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
  // A PDF's page stays in view until its new picture has come.
  if (shown instanceof HTMLImageElement && wanted instanceof HTMLImageElement && shown.matches(".pdf img")) {
    shown.src = wanted.getAttribute("src") ?? "";
  }
  const isAlike = shown instanceof Element && wanted instanceof Element && opening(shown) === opening(wanted);
  if (isAlike) patchChildren(shown, wanted, overlay);
  else shown.replaceWith(wanted);
}

/** @param {Element} element */
function opening(element) {
  return JSON.stringify([element.tagName, ...[...element.attributes].map(({ name, value }) => [name, value])]);
}
