// What a correction to the story has changed in the game, and the matches that only the keeper can make.

import { button, hint, secret } from "./controls.js";
import { answer, described, listOf, questions, shownIn } from "./corrections.js";
import { h } from "./dom.js";
import { _ } from "./messages.js";

/** @import { Unmatched } from "./types.js" */
/** @typedef {import("./session.js").Session<any, any>} Session */

/** @param {Session} session */
export const hasCorrections = (session) => session.changes.length > 0 || questions(session).length > 0;

/** @param {Session} session */
export function correctionsView(session) {
  if (!hasCorrections(session)) return null;
  const [question] = questions(session);
  // As a block, but it comes before the tab's own heading, so it is of the same level.
  return h(
    "section",
    { class: "panel" },
    h("h2", { class: "panel-head" }, _("The story has changed")),
    h(
      "div",
      { class: "stack" },
      session.changes.map((text) => h("p", {}, text)),
      question ? asked(session, question) : button("changes-read", _("Carry on"), () => session.clearChanges()),
    ),
  );
}

/** @param {Session} session @param {Unmatched} question */
function asked(session, question) {
  const [{ entry, candidates }, list] = [question, listOf(session, question.list)];
  const choice = (/** @type {string | null} */ name, /** @type {string} */ label) =>
    button(`match-${question.list}-${entry.name}-${name}`, label, () =>
      session.act(() => {
        const [line, ...others] = answer(session, question, name);
        session.tell(others);
        return line;
      }),
    );
  const choices = () => [
    h(
      "div",
      { class: "stack candidates" },
      candidates.map((name) => choice(name, list.secret?.label(session.story, name) ?? shownIn(list, name))),
    ),
    choice(null, _("No, set it aside")),
    hint(_("What is set aside comes back if the story has it again.")),
  ];
  const ask = h("b", {}, candidates.length > 1 ? _("Is it now one of these?") : _("Is it now this one?"));
  const thing = described(list, entry.name);
  if (!list.secret) return [h("p", {}, _("%(thing)s is no longer in the story.", { thing }), " ", ask), choices()];
  return [
    h("p", {}, _("%(thing)s has changed.", { thing })),
    secret("changed-secret", _("Show it, and decide"), () => [
      h("p", {}, _("You marked “%(words)s”", { words: list.secret?.marked(entry) ?? "" }), " ", ask),
      choices(),
    ]),
  ];
}
