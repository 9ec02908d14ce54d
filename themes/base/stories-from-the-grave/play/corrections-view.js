// What a correction to the story has changed in the game, and the matches that only the Grave Keeper can make.

import { named } from "./characters.js";
import { button, hint, secret } from "./controls.js";
import { answer, described, questions, tickedAmounts } from "./corrections.js";
import { h } from "./dom.js";
import { signed } from "./words.js";

/** @typedef {import("./session.js").Session} Session */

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
    h("h2", { class: "panel-head" }, "The story has changed"),
    h(
      "div",
      { class: "stack" },
      session.changes.map((text) => h("p", {}, text)),
      question ? asked(session, question) : button("changes-read", "Carry on", () => session.clearChanges()),
    ),
  );
}

/** @param {Session} session @param {Unmatched} question */
function asked(session, question) {
  const { list, entry, candidates } = question;
  const choice = (/** @type {string | null} */ name, /** @type {string} */ label) =>
    button(`match-${list}-${entry.name}-${name}`, label, () =>
      session.act(() => {
        const [line, ...others] = answer(session, question, name);
        session.tell(others);
        return line;
      }),
    );
  const worded = (/** @type {number[]} */ amounts, /** @type {string} */ name) =>
    `${[...new Set(amounts)].map(signed).join("/")} ${name}`.trim();
  const choices = () => [
    h(
      "div",
      { class: "stack candidates" },
      candidates.map((name) =>
        choice(name, list === "skulls" ? worded(named(session.story.skulls, name).amounts, name) : name),
      ),
    ),
    choice(null, "No, set it aside"),
    hint("What is set aside comes back if the story has it again."),
  ];
  const ask = h("b", {}, candidates.length > 1 ? "Is it now one of these?" : "Is it now this one?");
  if (list !== "skulls")
    return [h("p", {}, `${described(list, entry.name)} is no longer in the story. `, ask), choices()];
  return [
    h("p", {}, `${described(list, entry.name)} has changed.`),
    secret("changed-skull", "Show it, and decide", () => [
      h("p", {}, `You marked “${worded(tickedAmounts(entry, []).filter(Number.isFinite), entry.name)}” `, ask),
      choices(),
    ]),
  ];
}
