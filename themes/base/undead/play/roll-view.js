// The Roll tab.

import {
  announcement,
  button,
  diceEntry,
  die,
  heading,
  hint,
  notice,
  oddsBar,
  oneOf,
  row,
  stepper,
  toggle,
} from "../../play/controls.js";
import { sum } from "../../play/dice.js";
import { h } from "../../play/dom.js";
import { named } from "../../play/lists.js";
import { _, ngettext, pgettext } from "../../play/messages.js";
import { postBox } from "../../play/post-view.js";
import { writtenAs } from "../../play/rolls.js";
import { putAside, rollChoices, rollHeading, setter, tray, writersText } from "../../play/rolls-view.js";
import { colon, figure, listed, signed } from "../../play/words.js";
import * as attempts from "./attempts.js";
import { fighter, newBlow } from "./blows.js";
import { MAGIC, sheetOf } from "./characters.js";
import { statLabel, statName } from "./names.js";

/** @import { Attempt, Roll, Session } from "./types.js" */

/** @param {Attempt | null} written */
const kindOf = (written) => (written?.attack ? pgettext("noun", "Attack") : written?.feed ? _("Feeding") : _("Roll"));

/** @param {Attempt | null} written */
function titleOf(written) {
  if (!written?.against.length) return kindOf(written);
  const names = listed(written.against);
  if (written.attack) return _("Attack against %(names)s", { names });
  return written.feed ? _("Feeding against %(names)s", { names }) : _("Roll against %(names)s", { names });
}

/** @param {Session} session */
export function rollView(session) {
  const { roll } = session.game;
  if (roll) return roll.rolled ? resultView(session, roll) : planView(session, roll);
  return [
    heading(pgettext("noun", "Rolls")),
    rollChoices(session, (written) => `${colon(kindOf(written))} ${listed(written.stat.map(statName), "or")}`),
  ];
}

/** @param {Session} session @param {Roll} roll */
function planView(session, roll) {
  const { story, game } = session;
  const [written, pc, set] = [writtenAs(story, roll), named(game.pcs, roll.who), setter(session, roll)];
  const [terms, stats] = [attempts.termsOf(session, roll), attempts.statChoices(story, pc, written)];
  const { success, partial, failure } = attempts.odds(attempts.added(terms));
  const innocents = attempts.innocents(story, roll).map(({ name }) => name);
  const reasons = Object.entries(written?.reasons ?? {}).map(([reason, amount]) => ({ reason, amount }));
  const { need } = sheetOf(story, pc);
  const forNeed = _("For the Need %(bonus)s", { bonus: signed(story.rules.need_bonus) });
  return [
    rollHeading(session, roll, titleOf(written)),
    innocents.length > 0 &&
      toggle(
        "consent",
        _("Free consent is given, by %(names)s", { names: listed(innocents) }),
        roll.consent,
        set("consent", _("the consent")),
      ),
    oneOf(
      "who",
      _("Who rolls"),
      attempts.rollersFor(session, written).map((each) => [each, each.name]),
      pc,
      (other) => session.choose(_("who rolls"), () => Object.assign(roll, attempts.choicesOf(story, other, written))),
    ),
    stats.length > 1 &&
      oneOf(
        "stat",
        _("Stat"),
        stats.map(({ reason, amount }) => [reason, `${statLabel(reason)} ${signed(amount)}`]),
        roll.stat,
        set("stat", _("the stat")),
      ),
    stepper("modifier", _("GM’s modifier"), roll.modifier, set("modifier", _("the modifier")), {
      least: -99,
      note:
        reasons.length > 0
          ? _("As written: %(modifiers)s", { modifiers: attempts.inWords(reasons, String) })
          : _("Below 0 is harder"),
    }),
    toggle("need", need ? `${colon(forNeed)} ${need}` : forNeed, roll.need, set("need", _("the Need"))),
    putAside(session),
    tray(
      h("p", { class: "pick-up" }, _("2d6 %(modifier)s against 2d6", { modifier: signed(attempts.added(terms)) })),
      hint(attempts.inWords(terms)),
      oddsBar([
        ["failure", pgettext("after a percentage", "fail"), failure],
        ["partial", pgettext("after a percentage", "partial"), partial],
        ["success", pgettext("after a percentage", "succeed"), success],
      ]),
      innocents.length > 0 && !roll.consent
        ? notice(_("This cannot be done to the innocent without their free consent."))
        : diceEntry(
            session,
            "dice",
            [
              { count: 2, label: _("The player’s 2 dice") },
              { count: 2, label: _("The GM’s 2 dice") },
            ],
            (dice) => attempts.cast(session, roll, dice),
          ),
    ),
  ];
}

/** @param {string} whose @param {number[]} dice @param {number} total */
const thrown = (whose, dice, total) =>
  h(
    "div",
    { class: "thrown" },
    dice.map((face) => die(face)),
    h("p", { class: "total" }, `${whose} `, h("b", {}, figure(total))),
  );

/** @param {Session} session @param {Roll} roll */
function resultView(session, roll) {
  const { story } = session;
  const [outcome, reward] = [attempts.outcomeOf(roll), attempts.reward(story, roll)];
  return [
    rollHeading(session, roll, `${roll.who} · ${statName(roll.stat)}`),
    thrown(`${signed(attempts.added(roll.terms))} =`, roll.dice[0], attempts.totalOf(roll)),
    thrown(_("The GM"), roll.dice[1], sum(roll.dice[1])),
    announcement(
      attempts.OUTCOME_NAMES[outcome],
      outcome === "failure",
      writersText(session, outcome),
      reward && h("p", {}, reward),
    ),
    postBox("result", attempts.postFor(story, roll)),
    narration(session, named(session.game.pcs, roll.who)),
    tray(
      row(
        blowsAfter(session, roll),
        button("done", _("Done"), () => session.choose(_("finishing the roll"), () => attempts.finish(session, roll)), {
          main: true,
        }),
      ),
    ),
  ];
}

/** @param {Session} session @param {import("./types.js").Pc} pc */
export function narration(session, pc) {
  const { story, game } = session;
  if (!pc.toNarrate) return null;
  const others = game.pcs.filter((each) => each.playing && each !== pc && ["", "down"].includes(each.fate));
  const sharers = pc.toNarrate === "triumph" && others.length > 0 ? others : [null];
  return [
    hint(
      ngettext(
        "If you invite it, and the player narrates the last roll in %(num)s sentence or more:",
        "If you invite it, and the player narrates the last roll in %(num)s sentences or more:",
        story.rules.narration_sentences,
      ),
    ),
    row(
      sharers.map((other) =>
        button(
          `narrated-${pc.name}-${other?.name}`,
          other
            ? _("Narrated, and %(bonus)s to %(name)s", { bonus: signed(story.rules.triumph_bonus), name: other.name })
            : _("Narrated"),
          () => session.act(() => attempts.narrate(story, pc, other)),
        ),
      ),
    ),
  ];
}

/** The rules leave it to the GM who is hurt by a partial success, so it offers both. @param {Session} session @param {Roll} roll */
function blowsAfter(session, roll) {
  const [written, outcome] = [writtenAs(session.story, roll), attempts.outcomeOf(roll)];
  const foe = written?.against.find((name) => fighter(session, name));
  if (!written?.attack || !foe) return null;
  const leadTo = (/** @type {import("./types.js").Blow} */ blow) => () =>
    session.choose(_("finishing the roll"), () => {
      attempts.finish(session, roll);
      session.game.blow = blow;
    });
  const how = { byMagic: roll.stat === MAGIC, behind: written.from_behind, consent: roll.consent };
  return [
    outcome !== "failure" && button("deal", _("Deal damage"), leadTo({ ...newBlow(session, roll.who, foe), ...how })),
    outcome !== "success" && button("take", _("Take a blow"), leadTo(newBlow(session, foe, roll.who))),
  ];
}
