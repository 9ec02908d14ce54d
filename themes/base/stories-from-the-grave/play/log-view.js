// All that has happened, the latest first.

import { button, fold, hint } from "./controls.js";
import { h } from "./dom.js";
import { ACT_NAMES } from "./words.js";

/** @param {import("./session.js").Session} session */
export function logView(session) {
  const lines = session.log.map(({ act, text }) =>
    h("li", {}, h("small", {}, act ? ACT_NAMES[act] : "Set-up"), " ", text),
  );
  return [
    h("h2", { class: "section" }, "Log"),
    session.game.phase !== "setup" &&
      fold(
        "restart",
        "Start again",
        hint("This clears the table. Undo brings the game back."),
        button("restart-now", "Set up a new game", () => session.restart()),
      ),
    lines.length > 0 ? h("ol", { class: "log", reversed: true }, lines.reverse()) : hint("Nothing has happened yet."),
  ];
}
