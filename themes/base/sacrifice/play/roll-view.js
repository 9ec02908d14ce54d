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
import { writtenAs } from "../../play/rolls.js";
import { putAside, rollChoices, rollHeading, setter, tray, writersText } from "../../play/rolls-view.js";
import { counted, listed, sentences, signed } from "../../play/words.js";
import { diceFor, held, odds, succeedsFrom } from "./dice.js";
import * as pools from "./pools.js";
import { sheetOf } from "./sheets.js";
import { harmControls } from "./trauma-view.js";

/** @import { Roll, Session, Written } from "./types.js" */

/** @param {Written | null} written */
const calledFor = (written) => (written ? listed(written.choices, "or") || pools.LUCK : "A roll");

/** @param {Session} session */
export function rollView(session) {
  const { roll } = session.game;
  if (roll) return roll.rolled ? resultView(session, roll) : planView(session, roll);
  return [heading("Rolls"), rollChoices(session, calledFor)];
}

/** @param {number} pool @param {Roll} roll */
function prospects(pool, roll) {
  const { success, failure, twist } = odds(pool, roll);
  const faces = listed(["4", "5", "6"].slice(succeedsFrom(roll) - 4), "or");
  const needs = `${roll.need > 1 ? `${roll.need} must show` : "needs a"} ${faces}${roll.directors_dice ? ", and no 1" : ""}`;
  return [
    h("p", { class: "pick-up" }, `${counted(diceFor(pool, roll), "die", "dice")}: ${needs}`),
    oddsBar([
      ["failure", "fail", failure],
      ["", "Twist", twist],
      ["success", "succeed", success],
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
    session.choose("what is rolled", () => {
      roll.means = name;
      if (!written) roll.harm = pools.meansFor(session, roll).kind === "weapon";
    });
  const reasons = (written?.circumstances ?? [])
    .filter(({ reason }) => reason)
    .map(({ reason, dice }) => `${signed(dice)} ${reason}`);
  const motive = pc.overwritten.Motive || sheetOf(story, pc).motive;
  const special = fold(
    "special",
    "Blessed, Cursed, Big, No-Risk or harmful",
    row(
      box("blessed", "Blessed"),
      box("cursed", "Cursed"),
      box("no_risk", "No-Risk"),
      means.kind !== "reaction" && box("harm", "Harmful"),
    ),
    stepper("need", "Dice that must succeed", roll.need, set("need", "the Big Roll"), { least: 1, most: 7 }),
  );
  special.open = roll.blessed || roll.cursed || roll.no_risk || roll.harm || roll.need > 1;
  return [
    rollHeading(session, roll, calledFor(written)),
    oneOf(
      "who",
      "Who rolls",
      [...new Set([...pools.rollersFor(session, written), pc])].map((each) => [each, each.name]),
      pc,
      (other) => session.choose("who rolls", () => Object.assign(roll, pools.choicesOf(story, other, written))),
    ),
    written?.choices.length && !pools.meansOf(story, pc).some((each) => pools.isCalledFor(written, each))
      ? notice(`${pc.name} lacks what this calls for, and falls back on ${pools.choicesOf(story, pc, written).means}.`)
      : null,
    menu(
      "means",
      "What is rolled",
      pools
        .meansOf(story, pc)
        .map(({ name, kind, dice }) => [name, kind === "luck" ? name : `${name} ${dice} (${kind})`]),
      means.name,
      chooseMeans,
    ),
    means.kind === "luck" &&
      stepper("luck", "Dice for Luck", roll.luck, set("luck", "the dice for Luck"), { least: 1, most: 5 }),
    pools.isAction(means) && row(box("motive", `Motive${motive ? `: ${motive}` : ""}`), box("flow", "Flow")),
    row(box("disadvantage", "Disadvantage"), box("directors_dice", "Director’s Dice")),
    stepper("advantage", "Advantage", roll.advantage, set("advantage", "Advantage"), {
      most: 4,
      note: "Motive or Flow gives 1 at least",
    }),
    stepper("circumstances", "Circumstances", roll.circumstances, set("circumstances", "the circumstances"), {
      least: -99,
      note: reasons.join(", "),
    }),
    special,
    putAside(session),
    tray(
      hint(
        terms.map(({ reason, amount }, index) => (index ? `, ${signed(amount)} ${reason}` : `${reason} ${amount}`)),
        asked !== pool && `, held at ${pool}`,
        roll.directors_dice && ", +2 Director’s Dice",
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
    roll.dealt ? "That is by a Devil Deal." : spoilt && "A 1 spoils the Director’s Dice.",
    twist &&
      (roll.no_risk
        ? "On a No-Risk roll, a Twist is usually passed over."
        : "Each player may suggest a Twist, and you pick."),
    trauma > 0 && `It deals ${trauma} Trauma.`,
    gainsAdrenaline && `If it stands, ${pc.name} gains an Adrenaline.`,
  );
  const reroll = (/** @type {boolean} */ now) => () => setter(session, roll)("rerolling", "the reroll")(now);
  return [
    rollHeading(session, roll, `${roll.who} · ${roll.means}`),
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
        pc.adrenaline > 0 && button("reroll", `Spend an Adrenaline (${pc.adrenaline})`, reroll(true)),
        success
          ? pools.failureOwed(session, roll) &&
              button("collect", "Collect the Failure that is owed", () =>
                session.act(() => pools.collectFailure(session, roll)),
              )
          : button("deal", "Deal: succeed now, fail later", () => session.act(() => pools.succeedNow(session, roll))),
      ),
    roll.rerolling
      ? button("no-reroll", "Keep this result", reroll(false))
      : !roll.no_risk && !pc.dead && harmControls(session, pc),
    roll.rerolling
      ? tray(
          prospects(held(roll.pool + 1), roll),
          diceEntry(session, "reroll", [{ count: diceFor(held(roll.pool + 1), roll) }], ([dice]) =>
            pools.reroll(session, roll, dice),
          ),
        )
      : tray(row(button("done", "Done", () => session.act(() => pools.finish(session, roll)), { main: true }))),
  ];
}

/** @param {Session} session @param {string} outcome */
function labelled(session, outcome) {
  const text = writersText(session, outcome);
  text?.classList.toggle("named", outcome.endsWith("twist"));
  return text;
}
