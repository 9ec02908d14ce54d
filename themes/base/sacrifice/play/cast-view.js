// The Cast tab: each character's Adrenaline, Trauma and parts.

import { whoIsPlaying } from "../../play/cast-view.js";
import { block, button, fold, heading, hint, menu, row, stepper, textEntry, toggle } from "../../play/controls.js";
import { h } from "../../play/dom.js";
import { setter } from "../../play/rolls-view.js";
import { listed, fold as plain } from "../../play/words.js";
import { meansOf } from "./pools.js";
import { mark, newPc, partsOf, sheetOf, tearOff } from "./sheets.js";
import { harmControls } from "./trauma-view.js";

/** @import { Marks, Part, Pc, Session } from "./types.js" */

/** @param {Session} session */
export const castView = (session) => [
  heading("The cast"),
  whoIsPlaying(session, newPc),
  session.game.pcs.filter((pc) => pc.playing).map((pc) => character(session, pc)),
];

/** @param {Session} session @param {Pc} pc */
function character(session, pc) {
  const parts = partsOf(session.story, pc);
  const named = (/** @type {string} */ label, /** @type {typeof parts} */ some) =>
    some.length > 0 && h("p", {}, h("b", {}, `${label}: `), listed(some.map(({ name }) => name)));
  return block(
    [pc.name, pc.dead && h("small", {}, "dead")],
    !pc.dead && [
      stepper(
        `adrenaline-${pc.name}`,
        "Adrenaline",
        pc.adrenaline,
        setter(session, pc)("adrenaline", `${pc.name}’s Adrenaline`),
      ),
      harmControls(session, pc),
    ],
    named(
      "Torn off",
      parts.filter((part) => part.torn),
    ),
    named(
      "Blacked out",
      parts.filter((part) => part.blacked && !part.torn),
    ),
    Object.entries(pc.overwritten).map(([line, words]) => h("p", {}, h("b", {}, `${line}: `), words)),
    parts.filter((part) => part.locked).map((part) => locked(session, pc, part)),
    fold(
      `parts-${pc.name}`,
      "Parts, and the Black Marker",
      parts.map((part) => partRow(session, pc, part)),
      gain(session, pc),
      ["Motive", "Fear"].map((line) =>
        textEntry(session, `${line}-${pc.name}`, `Write over the ${line}`, "Write", (words) => {
          pc.overwritten[line] = words;
          return `${pc.name}’s ${line} is now: ${words}`;
        }),
      ),
    ),
    adjustments(session, pc),
  );
}

/** @param {Session} session @param {Pc} pc @param {string} name @param {Omit<Marks, "name">} marks @param {string} news */
const marking = (session, pc, name, marks, news) => () =>
  session.act(() => {
    mark(pc, name, marks);
    return `${pc.name}: ${name} ${news}.`;
  });

/** @param {Session} session @param {Pc} pc @param {Part} part */
const locked = (session, pc, { name, unlock }) =>
  h(
    "div",
    { class: "stepper tally" },
    h("div", {}, `Locked: ${name}`, h("small", {}, unlock)),
    button(`unlock-${pc.name}-${name}`, "Unlock", marking(session, pc, name, { unlocked: true }, "is unlocked"), {
      said: `Unlock ${name}`,
    }),
  );

/** @param {Session} session @param {Pc} pc @param {ReturnType<typeof partsOf>[number]} part */
function partRow(session, pc, { name, torn, blacked, locked: isLocked }) {
  const key = `${pc.name}-${name}`;
  const blacken = marking(session, pc, name, { blacked: !blacked }, blacked ? "is good again" : "is blacked out");
  return h(
    "div",
    { class: "stepper tally", role: "group", "aria-label": name },
    h("div", {}, torn ? h("s", {}, name) : name),
    torn
      ? button(`mend-${key}`, "Put back", marking(session, pc, name, { torn: false, doom: "" }, "is put back"))
      : row(
          toggle(`black-${key}`, "Blacked", Boolean(blacked), blacken),
          button(`tear-now-${key}`, "Tear", () => session.act(() => tearOff(session.story, pc, name)), {
            disabled: isLocked,
          }),
        ),
  );
}

/** @param {Session} session @param {Pc} pc */
function gain(session, pc) {
  const add = (/** @type {string} */ name) => {
    pc.gained.push({ name, locked: false, unlock: "", doom: "", action: "", bonus_dice: 0 });
    return `${pc.name} now stands to lose ${name}.`;
  };
  const refusal = (/** @type {string} */ name) =>
    [...partsOf(session.story, pc), ...meansOf(session.story, pc)].some((part) => plain(part.name) === plain(name))
      ? "That is on the sheet already."
      : "";
  return textEntry(session, `gain-${pc.name}`, "A part that is gained in play", "Add", add, refusal);
}

/** @param {Session} session @param {Pc} pc */
function adjustments(session, pc) {
  const { story } = session;
  const [sheet, set] = [sheetOf(story, pc), setter(session, pc)];
  const rated = meansOf(story, pc).filter(({ kind }) => kind === "action" || kind === "reaction");
  const actions = sheet.actions.map(({ name }) => /** @type {[string, string]} */ ([name, name]));
  return fold(
    `adjust-${pc.name}`,
    pc.own ? "The sheet" : "Adjust by hand",
    rated.map(({ name, dice }) =>
      stepper(`circles-${pc.name}-${name}`, name, dice, setter(session, pc.circles)(name, name), { least: 1, most: 5 }),
    ),
    pc.gained.map((part) => [
      menu(
        `action-${pc.name}-${part.name}`,
        `${part.name}, as a weapon`,
        [["", "It is no weapon"], ...actions],
        part.action ?? "",
        setter(session, part)("action", part.name),
      ),
      part.action &&
        stepper(
          `bonus-${pc.name}-${part.name}`,
          `${part.name}: bonus dice`,
          part.bonus_dice ?? 0,
          setter(session, part)("bonus_dice", part.name),
          { most: 4 },
        ),
    ]),
    stepper(`marked-${pc.name}`, "Trauma marked", pc.trauma, set("trauma", "the Trauma"), { most: sheet.boxes.trauma }),
    stepper(`owes-${pc.name}`, "Sacrifices to make", pc.owes, set("owes", "the Sacrifices"), { most: pc.owes }),
    toggle(`dead-${pc.name}`, "Dead", pc.dead, set("dead", `${pc.name}’s death`)),
    hint("A change here forces no Sacrifice."),
  );
}
