// Shows what a name stands for in place, and brings Back to where the reader was. Not a module, for file://.
"use strict";

{
  /** @type {Record<string, string>} */
  const MESSAGES = JSON.parse(document.getElementById("messages")?.textContent ?? "{}").messages ?? {};
  const _ = (/** @type {string} */ text) => MESSAGES[text] ?? text;
  const BLOCKS = ".stat-block, .panel, .handout-copy, .special, .entry, .power, .threat";
  const SETTLED_MS = 200;
  let timer = 0;

  /** The play page scrolls its story by itself. */
  const scroller = () => /** @type {Element} */ (document.querySelector(".live #reading") ?? document.scrollingElement);

  // Left to itself, Chromium goes back to the heading that the address names, and not to the place that was left.
  const notePlace = () => history.replaceState({ ...history.state, place: scroller().scrollTop }, "");

  const returnToPlace = () => {
    const top = history.state?.place;
    if (top === undefined) return;
    const go = () => scroller().scrollTo({ top, behavior: "instant" });
    go();
    requestAnimationFrame(go);
  };

  const opened = () => /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog.in-place[open]"));

  /** @param {Element} block */
  const copyOf = (block) => {
    const copy = /** @type {Element} */ (block.cloneNode(true));
    for (const each of [copy, ...copy.querySelectorAll("[id]:not(svg *)")]) each.removeAttribute("id");
    for (const each of copy.querySelectorAll("input, textarea, button")) each.setAttribute("disabled", "");
    return copy;
  };

  /** It has an entry in the history, since on a phone Back is the way to close things. */
  const newDialog = () => {
    const dialog = Object.assign(document.createElement("dialog"), { className: "in-place" });
    dialog.addEventListener("close", () => {
      dialog.remove();
      if (history.state?.inPlace && !opened()) history.back();
    });
    const onClick = (/** @type {MouseEvent} */ event) => {
      // The second tap of a double tap on a name lands here.
      if (event.detail > 1) event.preventDefault();
      else if (event.target === dialog || event.target === dialog.querySelector(".close")) dialog.close();
    };
    dialog.addEventListener("click", onClick);
    history.pushState({ inPlace: true }, "");
    return document.body.appendChild(dialog);
  };

  /**
   * @param {Element} block
   * @param {HTMLAnchorElement} link
   */
  const show = (block, link) => {
    const dialog = opened() ?? newDialog();
    const [content, buttons] = [document.createElement("div"), document.createElement("p")];
    const close = Object.assign(document.createElement("button"), {
      className: "button close",
      textContent: _("Close"),
    });
    const go = Object.assign(document.createElement("a"), { className: "button quiet", textContent: _("Go to it") });
    go.href = link.hash;
    buttons.className = "links";
    buttons.append(close, go);
    content.append(copyOf(block), buttons);
    dialog.replaceChildren(content);
    dialog.setAttribute("aria-label", link.textContent ?? "");
    if (!dialog.open) dialog.showModal();
    close.focus({ preventScroll: true });
    dialog.scrollTop = 0;
  };

  document.addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest("a[href^='#']");
    if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const address = link.getAttribute("href") ?? "";
    const target = link.matches("a.thing") && document.getElementById(decodeURIComponent(address.slice(1)));
    const [block, dialog] = [target && !target.matches(".subheading") && target.closest(BLOCKS), opened()];
    if (!dialog) notePlace();
    if (block) {
      event.preventDefault();
      show(block, /** @type {HTMLAnchorElement} */ (link));
    } else if (dialog) {
      event.preventDefault();
      history.replaceState(null, "");
      dialog.close();
      // The play page has its own way to follow a link.
      const asked = new CustomEvent("gravepress-follow", { detail: address, cancelable: true });
      if (document.dispatchEvent(asked)) location.replace(address);
    }
  });
  addEventListener("popstate", () => {
    clearTimeout(timer);
    opened()?.close();
    returnToPlace();
  });
  document.addEventListener(
    "scroll",
    () => {
      clearTimeout(timer);
      timer = setTimeout(notePlace, SETTLED_MS);
    },
    { capture: true, passive: true },
  );
}
