// The Cast tab: each character's Adrenaline, Trauma and parts.

import { whoIsPlaying } from "../../play/cast-view.js";
import { block, button, fold, heading, hint, menu, row, stepper, textEntry, toggle } from "../../play/controls.js";
import { h } from "../../play/dom.js";
import { _ } from "../../play/messages.js";
import { setter } from "../../play/rolls-view.js";
import { colon, listed } from "../../play/words.js";
import { shown, typedAs } from "./names.js";
import { meansOf } from "./pools.js";
import { mark, newPc, partsOf, sheetOf, tearOff } from "./sheets.js";
import { harmControls } from "./trauma-view.js";

/** @import { Marks, Part, Pc, Session } from "./types.js" */

/** What the Black Marker can write over, by the names that a saved game has for them. */
const LINES = {
  Motive: {
    label: _("Motive"),
    prompt: _("Write over the Motive"),
    news: (/** @type {string} */ name, /** @type {string} */ words) =>
      _("%(name)s’s Motive is now: %(words)s", { name, words }),
  },
  Fear: {
    label: _("Fear"),
    prompt: _("Write over the Fear"),
    news: (/** @type {string} */ name, /** @type {string} */ words) =>
      _("%(name)s’s Fear is now: %(words)s", { name, words }),
  },
};

/** @param {Session} session */
export const castView = (session) => [
  heading(_("The cast")),
  whoIsPlaying(session, newPc),
  session.game.pcs.filter((pc) => pc.playing).map((pc) => character(session, pc)),
];

/** @param {Session} session @param {Pc} pc */
function character(session, pc) {
  const parts = partsOf(session.story, pc);
  const named = (/** @type {string} */ label, /** @type {typeof parts} */ some) =>
    some.length > 0 && h("p", {}, h("b", {}, `${colon(label)} `), listed(some.map(({ name }) => shown(name))));
  return block(
    [pc.name, pc.dead && h("small", {}, _("dead"))],
    !pc.dead && [
      stepper(
        `adrenaline-${pc.name}`,
        _("Adrenaline"),
        pc.adrenaline,
        setter(session, pc)("adrenaline", _("%(name)s’s Adrenaline", { name: pc.name })),
      ),
      harmControls(session, pc),
    ],
    named(
      _("Torn off"),
      parts.filter((part) => part.torn),
    ),
    named(
      _("Blacked out"),
      parts.filter((part) => part.blacked && !part.torn),
    ),
    Object.entries(LINES).map(
      ([line, { label }]) => pc.overwritten[line] && h("p", {}, h("b", {}, `${colon(label)} `), pc.overwritten[line]),
    ),
    parts.filter((part) => part.locked).map((part) => locked(session, pc, part)),
    fold(
      `parts-${pc.name}`,
      _("Parts, and the Black Marker"),
      parts.map((part) => partRow(session, pc, part)),
      gain(session, pc),
      Object.entries(LINES).map(([line, { prompt, news }]) =>
        textEntry(session, `${line}-${pc.name}`, prompt, _("Write"), (words) => {
          pc.overwritten[line] = words;
          return news(pc.name, words);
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
    return news;
  });

/** @param {Session} session @param {Pc} pc @param {Part} part */
function locked(session, pc, { name, unlock }) {
  const words = { name: pc.name, part: shown(name) };
  const release = marking(session, pc, name, { unlocked: true }, _("%(name)s: %(part)s is unlocked.", words));
  return h(
    "div",
    { class: "stepper tally" },
    h("div", {}, _("Locked: %(part)s", words), h("small", {}, unlock)),
    button(`unlock-${pc.name}-${name}`, _("Unlock"), release, { said: _("Unlock %(part)s", words) }),
  );
}

/** @param {Session} session @param {Pc} pc @param {ReturnType<typeof partsOf>[number]} part */
function partRow(session, pc, { name, torn, blacked, locked: isLocked }) {
  const key = `${pc.name}-${name}`;
  const words = { name: pc.name, part: shown(name) };
  const news = blacked ? _("%(name)s: %(part)s is good again.", words) : _("%(name)s: %(part)s is blacked out.", words);
  const blacken = marking(session, pc, name, { blacked: !blacked }, news);
  const mend = marking(session, pc, name, { torn: false, doom: "" }, _("%(name)s: %(part)s is put back.", words));
  return h(
    "div",
    { class: "stepper tally part-row", role: "group", "aria-label": shown(name) },
    h("div", {}, torn ? h("s", {}, shown(name)) : shown(name)),
    torn
      ? button(`mend-${key}`, _("Put back"), mend)
      : row(
          toggle(`black-${key}`, _("Blacked"), Boolean(blacked), blacken),
          button(`tear-now-${key}`, _("Tear"), () => session.act(() => tearOff(session.story, pc, name)), {
            disabled: isLocked,
          }),
        ),
  );
}

/** @param {Session} session @param {Pc} pc */
function gain(session, pc) {
  const add = (/** @type {string} */ name) => {
    pc.gained.push({ name, locked: false, unlock: "", doom: "", action: "", bonus_dice: 0 });
    return _("%(name)s now stands to lose %(part)s.", { name: pc.name, part: name });
  };
  const refusal = (/** @type {string} */ name) =>
    typedAs([...partsOf(session.story, pc), ...meansOf(session.story, pc)], name)
      ? _("That is on the sheet already.")
      : "";
  return textEntry(session, `gain-${pc.name}`, _("A part that is gained in play"), _("Add"), add, refusal);
}

/** @param {Session} session @param {Pc} pc */
function adjustments(session, pc) {
  const { story } = session;
  const [sheet, set] = [sheetOf(story, pc), setter(session, pc)];
  const rated = meansOf(story, pc).filter(({ kind }) => kind === "action" || kind === "reaction");
  const actions = sheet.actions.map(({ name }) => /** @type {[string, string]} */ ([name, shown(name)]));
  return fold(
    `adjust-${pc.name}`,
    pc.own ? _("The sheet") : _("Adjust by hand"),
    rated.map(({ name, dice }) =>
      stepper(`circles-${pc.name}-${name}`, shown(name), dice, setter(session, pc.circles)(name, shown(name)), {
        least: 1,
        most: 5,
      }),
    ),
    pc.gained.map((part) => [
      menu(
        `action-${pc.name}-${part.name}`,
        _("%(part)s, as a weapon", { part: part.name }),
        [["", _("It is no weapon")], ...actions],
        part.action ?? "",
        setter(session, part)("action", part.name),
      ),
      part.action &&
        stepper(
          `bonus-${pc.name}-${part.name}`,
          _("%(part)s: bonus dice", { part: part.name }),
          part.bonus_dice ?? 0,
          setter(session, part)("bonus_dice", part.name),
          { most: 4 },
        ),
    ]),
    stepper(`marked-${pc.name}`, _("Trauma marked"), pc.trauma, set("trauma", _("the Trauma")), {
      most: sheet.boxes.trauma,
    }),
    stepper(`owes-${pc.name}`, _("Sacrifices to make"), pc.owes, set("owes", _("the Sacrifices")), { most: pc.owes }),
    toggle(`dead-${pc.name}`, _("Dead"), pc.dead, set("dead", _("%(name)s’s death", { name: pc.name }))),
    hint(_("A change here forces no Sacrifice.")),
  );
}
