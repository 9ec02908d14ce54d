// The Roll tab.

import {
  announcement,
  button,
  diceEntry,
  die,
  fold,
  heading,
  hint,
  menu,
  notice,
  oddsBar,
  oneOf,
  row,
  stepper,
  toggle,
} from "../../play/controls.js";
import { h } from "../../play/dom.js";
import { named } from "../../play/lists.js";
import { _, ngettext } from "../../play/messages.js";
import { writtenAs } from "../../play/rolls.js";
import { putAside, rollChoices, rollHeading, setter, tray, writersText } from "../../play/rolls-view.js";
import { listed, sentences, signed } from "../../play/words.js";
import { diceFor, held, odds, succeedsFrom } from "./dice.js";
import { shown } from "./names.js";
import * as pools from "./pools.js";
import { sheetOf } from "./sheets.js";
import { harmControls } from "./trauma-view.js";

/** @import { Roll, Session, Written } from "./types.js" */

/** @param {Written | null} written */
const calledFor = (written) => (written ? listed(written.choices.map(shown), "or") || shown(pools.LUCK) : _("A roll"));

/** @param {Session} session */
export function rollView(session) {
  const { roll } = session.game;
  if (roll) return roll.rolled ? resultView(session, roll) : planView(session, roll);
  return [heading(_("Rolls")), rollChoices(session, calledFor)];
}

/** @param {number} dice @param {Roll} roll */
function needs(dice, roll) {
  const values = { need: roll.need, faces: listed(["4", "5", "6"].slice(succeedsFrom(roll) - 4), "or") };
  if (roll.need === 1) {
    return roll.directors_dice
      ? ngettext("%(num)s die: needs a %(faces)s, and no 1", "%(num)s dice: needs a %(faces)s, and no 1", dice, values)
      : ngettext("%(num)s die: needs a %(faces)s", "%(num)s dice: needs a %(faces)s", dice, values);
  }
  return roll.directors_dice
    ? ngettext(
        "%(num)s die: %(need)s must show %(faces)s, and no 1",
        "%(num)s dice: %(need)s must show %(faces)s, and no 1",
        dice,
        values,
      )
    : ngettext("%(num)s die: %(need)s must show %(faces)s", "%(num)s dice: %(need)s must show %(faces)s", dice, values);
}

/** @param {import("./pools.js").Means} means */
function onMenu({ name, kind, dice }) {
  const values = { name: shown(name), dice };
  if (kind === "action") return _("%(name)s %(dice)s (action)", values);
  if (kind === "reaction") return _("%(name)s %(dice)s (reaction)", values);
  return kind === "weapon" ? _("%(name)s %(dice)s (weapon)", values) : values.name;
}

/** @param {number} pool @param {Roll} roll */
function prospects(pool, roll) {
  const { success, failure, twist } = odds(pool, roll);
  return [
    h("p", { class: "pick-up" }, needs(diceFor(pool, roll), roll)),
    oddsBar([
      ["failure", _("fail"), failure],
      ["", _("Twist"), twist],
      ["success", _("succeed"), success],
    ]),
  ];
}

/** @param {Session} session @param {Roll} roll */
function planView(session, roll) {
  const { story, game } = session;
  const [written, pc, set] = [writtenAs(story, roll), named(game.pcs, roll.who), setter(session, roll)];
  const [means, { terms, asked, pool }] = [pools.meansFor(session, roll), pools.work(session, roll)];
  const box = (
    /** @type {"motive" | "flow" | "disadvantage" | "blessed" | "cursed" | "directors_dice" | "no_risk" | "harm"} */ key,
    /** @type {string} */ label,
  ) => toggle(key, label, roll[key], set(key, label));
  const chooseMeans = (/** @type {string} */ name) =>
    session.choose(_("what is rolled"), () => {
      roll.means = name;
      if (!written) roll.harm = pools.meansFor(session, roll).kind === "weapon";
    });
  const reasons = (written?.circumstances ?? [])
    .filter(({ reason }) => reason)
    .map(({ reason, dice }) => `${signed(dice)} ${reason}`);
  const motive = pc.overwritten.Motive || sheetOf(story, pc).motive;
  const special = fold(
    "special",
    _("Blessed, Cursed, Big, No-Risk or harmful"),
    row(
      box("blessed", _("Blessed")),
      box("cursed", _("Cursed")),
      box("no_risk", _("No-Risk")),
      means.kind !== "reaction" && box("harm", _("Harmful")),
    ),
    stepper("need", _("Dice that must succeed"), roll.need, set("need", _("the Big Roll")), { least: 1, most: 7 }),
  );
  special.open = roll.blessed || roll.cursed || roll.no_risk || roll.harm || roll.need > 1;
  return [
    rollHeading(session, roll, calledFor(written)),
    oneOf(
      "who",
      _("Who rolls"),
      [...new Set([...pools.rollersFor(session, written), pc])].map((each) => [each, each.name]),
      pc,
      (other) => session.choose(_("who rolls"), () => Object.assign(roll, pools.choicesOf(story, other, written))),
    ),
    written?.choices.length && !pools.meansOf(story, pc).some((each) => pools.isCalledFor(written, each))
      ? notice(
          _("%(name)s lacks what this calls for, and falls back on %(means)s.", {
            name: pc.name,
            means: shown(pools.choicesOf(story, pc, written).means),
          }),
        )
      : null,
    menu(
      "means",
      _("What is rolled"),
      pools.meansOf(story, pc).map((each) => [each.name, onMenu(each)]),
      means.name,
      chooseMeans,
    ),
    means.kind === "luck" &&
      stepper("luck", _("Dice for Luck"), roll.luck, set("luck", _("the dice for Luck")), { least: 1, most: 5 }),
    pools.isAction(means) &&
      row(box("motive", motive ? _("Motive: %(motive)s", { motive }) : _("Motive")), box("flow", _("Flow"))),
    row(box("disadvantage", _("Disadvantage")), box("directors_dice", _("Director’s Dice"))),
    stepper("advantage", _("Advantage"), roll.advantage, set("advantage", _("Advantage")), {
      most: 4,
      note: _("Motive or Flow gives 1 at least"),
    }),
    stepper("circumstances", _("Circumstances"), roll.circumstances, set("circumstances", _("the circumstances")), {
      least: -99,
      note: reasons.join(", "),
    }),
    special,
    putAside(session),
    tray(
      hint(
        terms.map(({ reason, amount }, index) => (index ? `, ${signed(amount)} ${reason}` : `${reason} ${amount}`)),
        asked !== pool && `, ${_("held at %(number)s", { number: pool })}`,
        roll.directors_dice && `, ${_("+2 Director’s Dice")}`,
      ),
      prospects(pool, roll),
      diceEntry(session, "dice", [{ count: diceFor(pool, roll) }], ([dice]) => pools.cast(session, roll, dice)),
    ),
  ];
}

/** @param {Session} session @param {Roll} roll */
function resultView(session, roll) {
  const pc = named(session.game.pcs, roll.who);
  const { success, spoilt, twist, trauma, gainsAdrenaline, words } = pools.resultOf(roll);
  const twists = !twist
    ? []
    : ["twist", ...(roll.directors_dice ? [success ? "good_twist" : "bad_twist"] : ["good_twist", "bad_twist"])];
  const notes = sentences(
    roll.dealt ? _("That is by a Devil Deal.") : spoilt && _("A 1 spoils the Director’s Dice."),
    twist &&
      (roll.no_risk
        ? _("On a No-Risk roll, a Twist is usually passed over.")
        : _("Each player may suggest a Twist, and you pick.")),
    trauma > 0 && pools.harmInWords(trauma),
    gainsAdrenaline && _("If it stands, %(name)s gains an Adrenaline.", { name: pc.name }),
  );
  const reroll = (/** @type {boolean} */ now) => () => setter(session, roll)("rerolling", _("the reroll"))(now);
  return [
    rollHeading(session, roll, `${roll.who} · ${shown(roll.means)}`),
    h(
      "div",
      { class: "thrown" },
      roll.dice.map((face) => die(face, face >= succeedsFrom(roll))),
    ),
    announcement(
      words,
      !success,
      [success ? "success" : "failure", ...twists].map((name) => labelled(session, name)),
      notes && hint(notes),
    ),
    !roll.dealt &&
      !roll.rerolling &&
      row(
        pc.adrenaline > 0 &&
          button("reroll", _("Spend an Adrenaline (%(number)s)", { number: pc.adrenaline }), reroll(true)),
        success
          ? pools.failureOwed(session, roll) &&
              button("collect", _("Collect the Failure that is owed"), () =>
                session.act(() => pools.collectFailure(session, roll)),
              )
          : button("deal", _("Deal: succeed now, fail later"), () =>
              session.act(() => pools.succeedNow(session, roll)),
            ),
      ),
    roll.rerolling
      ? button("no-reroll", _("Keep this result"), reroll(false))
      : !roll.no_risk && !pc.dead && harmControls(session, pc),
    roll.rerolling
      ? tray(
          prospects(held(roll.pool + 1), roll),
          diceEntry(session, "reroll", [{ count: diceFor(held(roll.pool + 1), roll) }], ([dice]) =>
            pools.reroll(session, roll, dice),
          ),
        )
      : tray(row(button("done", _("Done"), () => session.act(() => pools.finish(session, roll)), { main: true }))),
  ];
}

/** @param {Session} session @param {string} outcome */
function labelled(session, outcome) {
  const text = writersText(session, outcome);
  text?.classList.toggle("named", outcome.endsWith("twist"));
  return text;
}
