// Folds the bar of contents into a menu where it would take too much of the screen. Not a module, for file://.
"use strict";

{
  /** @type {Record<string, string>} */
  const MESSAGES = JSON.parse(document.getElementById("messages")?.textContent ?? "{}").messages ?? {};
  const _ = (/** @type {string} */ text) => MESSAGES[text] ?? text;
  const NARROW = matchMedia("(max-width: 40rem)");
  const toggle = Object.assign(document.createElement("button"), { type: "button", className: "contents-toggle" });
  const bar = () => document.querySelector("nav.contents");
  const links = () => [...(bar()?.querySelectorAll("a") ?? [])];

  /** @param {boolean} isOpen */
  const setOpen = (isOpen) => toggle.setAttribute("aria-expanded", String(isOpen));

  const showCurrent = () => {
    const edge = toggle.getBoundingClientRect().bottom + innerHeight / 4;
    const tops = links().map((link) => ({
      link,
      top: document.getElementById(decodeURIComponent(link.hash.slice(1)))?.getBoundingClientRect().top ?? Infinity,
    }));
    const current = tops.filter(({ top }) => top < edge).sort((a, b) => b.top - a.top)[0];
    toggle.textContent = current
      ? _("Contents: %(section)s")
          .split("%(section)s")
          .join(current.link.textContent ?? "")
      : _("Contents");
  };

  const fit = () => {
    const shown = bar();
    if (!shown) return;
    shown.classList.remove("folded");
    toggle.remove();
    const rows = new Set(links().map((link) => link.offsetTop)).size;
    if (rows > (NARROW.matches ? 1 : 2)) {
      shown.classList.add("folded");
      shown.prepend(toggle);
      showCurrent();
    }
    setOpen(false);
    shown.classList.add("pinned");
    document.documentElement.style.setProperty("--contents-height", `${shown.clientHeight}px`);
  };

  document.addEventListener("click", ({ target }) => setOpen(target === toggle && toggle.ariaExpanded === "false"));
  document.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || toggle.ariaExpanded === "false") return;
    setOpen(false);
    toggle.focus();
  });
  document.addEventListener("scroll", () => toggle.isConnected && showCurrent(), { capture: true, passive: true });
  document.addEventListener("gravepress-patched", fit);
  // A phone's height changes as it scrolls, and that must not shut the menu.
  let width = innerWidth;
  addEventListener("resize", () => {
    if (width !== innerWidth) fit();
    width = innerWidth;
  });
  document.fonts.ready.then(fit);
  fit();
}
