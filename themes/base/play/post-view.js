// A result, ready to be pasted into a forum.

import { button } from "./controls.js";
import { h } from "./dom.js";
import { _ } from "./messages.js";

/** @param {string} key @param {string} post */
export function postBox(key, post) {
  const box = h("textarea", { "aria-label": _("The post"), rows: 6, spellcheck: "false" }, post);
  const said = h("span", { class: "hint", role: "status" });
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(box.value);
      said.textContent = _("Copied.");
    } catch {
      // A browser keeps its clipboard from a page on a plain http site, or one that it has been told not to trust.
      box.select();
      said.textContent = _("It is selected: copy it as you would any text.");
    }
  };
  return h("div", { class: "post" }, box, button(`${key}-copy`, _("Copy"), copy), said);
}
