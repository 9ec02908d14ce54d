// All that has happened, the latest first.

import { button, fold, heading, hint } from "./controls.js";
import { h } from "./dom.js";
import { _ } from "./messages.js";
import { postBox } from "./post-view.js";

/** @param {import("./session.js").Session<any, any>} session */
export function logView(session) {
  const lines = session.log.map(({ stage, text, post }, index) =>
    h(
      "li",
      {},
      stage && h("small", {}, stage),
      " ",
      text,
      post && fold(`post-${index}`, _("For the forum"), postBox(`post-${index}`, post)),
    ),
  );
  return [
    heading(_("Log")),
    lines.length > 0 &&
      fold(
        "restart",
        _("Start again"),
        hint(_("This clears the table. Undo brings the game back.")),
        button("restart-now", _("Set up a new game"), () => session.restart()),
      ),
    lines.length > 0
      ? h("ol", { class: "log", reversed: true }, lines.reverse())
      : hint(_("Nothing has happened yet.")),
  ];
}
