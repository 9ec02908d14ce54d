// Marking Trauma, and choosing the Sacrifice that it forces.

import { button, fold, hint, row, textEntry } from "../../play/controls.js";
import { h } from "../../play/dom.js";
import { _, ngettext } from "../../play/messages.js";
import { shown, typedAs } from "./names.js";
import { doomInstead, injuryInstead, partsOf, sheetOf, takeTrauma, tearable, tearOff } from "./sheets.js";

/** @import { Pc, Session } from "./types.js" */

/** @param {Session} session @param {Pc} pc */
export function harmControls(session, pc) {
  const boxes = { name: pc.name, marked: pc.trauma, boxes: sheetOf(session.story, pc).boxes.trauma };
  const take = () => session.act(() => takeTrauma(session, pc));
  return [
    h(
      "div",
      { class: "stepper tally" },
      h("div", {}, _("Trauma"), h("small", {}, _("%(name)s has %(marked)s of %(boxes)s", boxes))),
      button(`trauma-${pc.name}`, _("Mark one"), take, { said: _("Mark one Trauma: %(name)s", { name: pc.name }) }),
    ),
    pc.owes > 0 && sacrifice(session, pc),
  ];
}

/** @param {Session} session @param {Pc} pc */
function sacrifice(session, pc) {
  const { story } = session;
  const doom = (/** @type {string} */ typed) =>
    doomInstead(story, pc, typedAs(partsOf(story, pc), typed)?.name ?? typed);
  const who = { name: pc.name };
  const due = ngettext("%(name)s must make %(num)s Sacrifice.", "%(name)s must make %(num)s Sacrifices.", pc.owes, who);
  return h(
    "div",
    { class: "notice stack", role: "group", "data-asks": pc.name, "aria-label": _("%(name)s’s Sacrifice", who) },
    h("p", {}, h("b", {}, due), " ", _("Tear off:")),
    row(
      tearable(story, pc).map(({ name }) =>
        button(`tear-${pc.name}-${name}`, shown(name), () => session.act(() => tearOff(story, pc, name))),
      ),
    ),
    fold(
      `instead-${pc.name}`,
      _("Offer a Devil Deal instead"),
      textEntry(session, `doom-${pc.name}`, _("Doom: who or what?"), _("Doom it"), doom),
      textEntry(session, `injury-${pc.name}`, _("An injury: which?"), _("Injure"), (injury) =>
        injuryInstead(session, pc, injury),
      ),
      hint(_("Either one takes the place of a Sacrifice.")),
    ),
  );
}
