// Marking Trauma, and choosing the Sacrifice that it forces.

import { button, fold, hint, row, textEntry } from "../../play/controls.js";
import { h } from "../../play/dom.js";
import { counted, fold as plain } from "../../play/words.js";
import { doomInstead, injuryInstead, partsOf, sheetOf, takeTrauma, tearable, tearOff } from "./sheets.js";

/** @import { Pc, Session } from "./types.js" */

/** @param {Session} session @param {Pc} pc */
export function harmControls(session, pc) {
  const take = () => session.act(() => takeTrauma(session, pc));
  return [
    h(
      "div",
      { class: "stepper tally" },
      h(
        "div",
        {},
        "Trauma",
        h("small", {}, `${pc.name} has ${pc.trauma} of ${sheetOf(session.story, pc).boxes.trauma}`),
      ),
      button(`trauma-${pc.name}`, "Mark one", take, { said: `Mark one Trauma: ${pc.name}` }),
    ),
    pc.owes > 0 && sacrifice(session, pc),
  ];
}

/** @param {Session} session @param {Pc} pc */
function sacrifice(session, pc) {
  const { story } = session;
  const doom = (/** @type {string} */ typed) =>
    doomInstead(story, pc, partsOf(story, pc).find(({ name }) => plain(name) === plain(typed))?.name ?? typed);
  return h(
    "div",
    { class: "notice stack", role: "group", "data-asks": pc.name, "aria-label": `${pc.name}’s Sacrifice` },
    h("p", {}, h("b", {}, `${pc.name} must make ${counted(pc.owes, "Sacrifice")}.`), " Tear off:"),
    row(
      tearable(story, pc).map(({ name }) =>
        button(`tear-${pc.name}-${name}`, name, () => session.act(() => tearOff(story, pc, name))),
      ),
    ),
    fold(
      `instead-${pc.name}`,
      "Offer a Devil Deal instead",
      textEntry(session, `doom-${pc.name}`, "Doom: who or what?", "Doom it", doom),
      textEntry(session, `injury-${pc.name}`, "An injury: which?", "Injure", (injury) =>
        injuryInstead(session, pc, injury),
      ),
      hint("Either one takes the place of a Sacrifice."),
    ),
  );
}
