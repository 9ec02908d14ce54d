// Making elements. Text is only ever added as text, so nothing that a writer or a player types can become markup.

/** @typedef {Node | string | false | null | undefined | Child[]} Child */

/** @param {Child} child @returns {(Node | string)[]} */
const nodes = (child) => (Array.isArray(child) ? child.flatMap(nodes) : child ? [child] : []);

/**
 * An attribute that is a function listens for the event of that name; one that is false or undefined is left out.
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Record<string, string | number | boolean | undefined | ((event: Event) => void)>} attributes
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== false && value !== undefined) element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...nodes(children));
  return element;
}

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

/**
 * Replaces what is in a container, keeping the focus and the open folds, which are known by their `data-key`.
 * @param {HTMLElement} container @param {Child} content
 * @returns {boolean} whether the focus was on something that has now gone
 */
export function redraw(container, content) {
  const keyed = () => /** @type {HTMLElement[]} */ ([...container.querySelectorAll("[data-key]")]);
  const hadFocus = container.contains(document.activeElement);
  const focused = keyed().find((each) => each === document.activeElement)?.dataset.key;
  const folds = new Map(keyed().map((each) => [each.dataset.key, each.hasAttribute("open")]));
  container.replaceChildren(...nodes(content));
  for (const each of keyed()) {
    if (each instanceof HTMLDetailsElement) each.open = folds.get(each.dataset.key) ?? each.open;
  }
  keyed()
    .find((each) => each.dataset.key === focused)
    ?.focus({ preventScroll: true });
  return hadFocus && !container.contains(document.activeElement);
}
