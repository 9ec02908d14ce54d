// Setting up a roll. The sum, the odds and the dice to pick up stay in sight while the choices change.

import {
  block,
  button,
  diceEntry,
  fold,
  hint,
  menu,
  notice,
  oddsBar,
  oneOf,
  row,
  stepper,
  textBox,
  toggle,
} from "../../play/controls.js";
import { h } from "../../play/dom.js";
import { named } from "../../play/lists.js";
import { _, ngettext, pgettext, withParts } from "../../play/messages.js";
import { setter, tray } from "../../play/rolls-view.js";
import { figure, percent, signed } from "../../play/words.js";
import { elementsOf, flawOf, living } from "./characters.js";
import { diceFor } from "./dice.js";
import { intentionsLeft } from "./killer.js";
import {
  changePc,
  isAgainstKiller,
  mayTakeKillerDie,
  mostPenalties,
  newSide,
  oddsFor,
  opposingRatings,
  opposition,
  poolAfter,
  rollersFor,
  termLabel,
  termName,
  traitChoices,
  work,
  writtenAs,
  writtenTerms,
} from "./plan.js";
import { cast, peril } from "./result.js";
import { rerolledBy, tagsThatMatter } from "./special-rules.js";
import { writersText } from "./story.js";
import { eventFolds } from "./table-view.js";
import { ACT_NAMES, bandRanges, shown, traitName } from "./words.js";

/** @param {Roll} roll */
export const rollHeading = (roll) =>
  h(
    "h2",
    { class: `roll-title${roll.grave ? " grave" : ""}` },
    h("small", {}, roll.grave ? _("Grave Intention") : _("Intention")),
    " ",
    roll.goal,
  );

/** @param {Session} session @param {Roll} roll */
export function planView(session, roll) {
  const { story, game } = session;
  const written = writtenAs(story, roll);
  const isContest = roll.sides.length > 1;
  const handfuls = roll.sides.map((side) => ({
    count: diceFor(work(session, roll, side).rating, side.killerDie),
    whose: isContest ? side.pc : undefined,
  }));
  return [
    rollHeading(written ? roll : { ...roll, goal: "" }),
    written?.act &&
      written.act !== game.act &&
      notice(
        _("This is written for %(written)s, but the rules of %(current)s are in force.", {
          written: ACT_NAMES[written.act],
          current: ACT_NAMES[game.act],
        }),
      ),
    intentionsLeft(game) === 0 &&
      notice(_("%(act)s has no Intentions left. This one is beyond the rules.", { act: ACT_NAMES[game.act] })),
    isAgainstKiller(written) &&
      !game.killerKnown &&
      notice(_("The killer is not known yet, so the page has not picked them. Choose who opposes.")),
    writersText(story, roll, "when"),
    eventFolds(session),
    !written && textBox(session, "goal", _("What is the PC trying to do?"), roll.goal, (text) => (roll.goal = text)),
    roll.sides.map((side, index) => {
      const choices = [
        whoAndWhat(session, roll, side, index),
        index === 0 && (written ? writtenCircumstances(session, roll) : madeUp(session, roll)),
        tokens(session, roll, side, index),
        circumstances(session, roll, side, index),
      ];
      return isContest ? block(side.pc, choices, prospects(session, roll, side)) : choices;
    }),
    button("drop-roll", _("Put this Intention aside"), () =>
      session.choose(_("putting the Intention aside"), () => (game.roll = null)),
    ),
    tray(
      !isContest && prospects(session, roll, roll.sides[0]),
      diceEntry(session, "dice", handfuls, (dice) => cast(session, roll, dice)),
    ),
  ];
}

/** @param {Session} session @param {Roll} roll @param {Side} side @param {number} index */
function whoAndWhat(session, roll, side, index) {
  const pcs =
    index === 0
      ? rollersFor(session, writtenAs(session.story, roll))
      : living(session.game).filter((pc) => pc.name !== roll.sides[0].pc);
  const traits = traitChoices(session, roll, side);
  return [
    oneOf(
      `who-${index}`,
      index === 0 ? _("Who rolls") : _("Who opposes"),
      pcs.map((pc) => [pc.name, pc.name]),
      side.pc,
      (name) => session.choose(_("who rolls"), () => changePc(session, roll, side, name)),
    ),
    traits.length > 1 &&
      oneOf(
        `trait-${index}`,
        _("Trait"),
        traits.map(({ name, rating }) => [name, `${traitName(name)} ${figure(rating)}`]),
        side.trait,
        setter(session, side)("trait", _("the Trait")),
      ),
  ];
}

/**
 * A writer's Benefit, such as a torch, often has to be earned.
 * @param {Session} session
 * @param {Roll} roll
 */
function writtenCircumstances(session, roll) {
  const terms = writtenTerms(session.story, roll).filter((term) => term.circumstance);
  const boxes = terms.map((term, index) => {
    const [name, label] = [termName(term), termLabel(term)];
    return toggle(`holds-${index}`, label, !roll.waived.includes(name), (holds) =>
      setter(session, roll)("waived", label)(including(roll.waived, name, !holds)),
    );
  });
  return boxes.length > 0 && h("fieldset", {}, h("legend", {}, _("Obstacles and Benefits that hold")), row(boxes));
}

/**
 * What the writer would have settled.
 * @param {Session} session
 * @param {Roll} roll
 */
function madeUp(session, roll) {
  const { story, game } = session;
  const set = setter(session, roll);
  const [first, rival] = roll.sides;
  const otherPc = living(game).find((pc) => pc.name !== first.pc);
  const sc = story.scs.find(({ name }) => name === roll.against[0]);
  /** @type {[Sc | "pc" | null, string][]} */
  const opponents = story.scs.map((each) => [each, each.name]);
  if (otherPc) opponents.push(["pc", _("Another PC")]);
  const oppose = (/** @type {Sc | "pc" | null} */ opponent) =>
    session.choose(pgettext("undone choice", "the opponent"), () => {
      roll.sides = opponent === "pc" && otherPc ? [first, newSide(otherPc)] : [first];
      Object.assign(roll, { against: opponent && opponent !== "pc" ? [opponent.name] : [], using: "", count: 1 });
    });
  const ratings = sc ? opposingRatings(story.rules, sc) : [];
  /** @type {[AtRisk, string][]} */
  const risks = [
    ["pc", _("The PC")],
    ["opponent", _("The opponent")],
    ["both", _("Both")],
  ];
  return [
    menu("against", _("Against"), [[null, _("Nobody")], ...opponents], rival ? "pc" : (sc ?? null), oppose),
    ratings.length > 1 &&
      oneOf(
        "using",
        _("Opposing with"),
        ratings.map(({ name, rating }) => [name, `${traitName(name) || _("SC rating")} ${rating}`]),
        opposition(story, roll).name,
        set("using", _("the opposition")),
      ),
    sc && stepper("count", _("Opponents"), roll.count, set("count", _("the number of opponents")), { least: 1 }),
    game.act !== "one" &&
      toggle("grave", _("Grave: life or sanity is at stake"), roll.grave, set("grave", _("whether it is Grave"))),
    roll.grave && oneOf("risk", _("At risk"), risks, roll.atRisk, set("atRisk", _("who is at risk"))),
  ];
}

/**
 * @template T
 * @param {T[]} list
 * @param {T} item
 * @param {boolean} present
 */
export const including = (list, item, present) => [...list.filter((each) => each !== item), ...(present ? [item] : [])];

/** @param {Session} session @param {Roll} roll @param {Side} side @param {number} index */
function tokens(session, roll, side, index) {
  const { story, game } = session;
  const { rules } = story;
  const set = setter(session, side);
  const pc = named(game.pcs, side.pc);
  const left = poolAfter(game, roll);
  const flaw = flawOf(story, pc, side.trait);
  const exploits = elementsOf(story, pc).map(({ id, reason, amount }) => {
    const taken = side.exploits.includes(id);
    const exploit = (/** @type {boolean} */ now) =>
      set("exploits", _("exploiting %(element)s", { element: reason }))(including(side.exploits, id, now));
    return toggle(`exploit-${index}-${id}`, `${reason} ${signed(amount)}`, taken, exploit, !taken && left === 0);
  });
  const exploited = elementsOf(story, pc).flatMap(({ id, reason }) => (side.exploits.includes(id) ? [reason] : []));
  return [
    flaw !== null &&
      toggle(
        `flaw-${index}`,
        pc.flawUsed
          ? _("The Flaw has been used in this Act")
          : _("Trigger the Flaw %(penalty)s: %(flaw)s", { penalty: signed(rules.flaw_penalty), flaw }),
        side.flaw,
        set("flaw", _("the Flaw")),
        pc.flawUsed,
      ),
    mayTakeKillerDie(session, pc) &&
      toggle(
        `killer-die-${index}`,
        game.killerKnown ? _("Take a Killer Die") : _("Take a Killer Die, to unmask the killer"),
        side.killerDie,
        set("killerDie", _("the Killer Die")),
      ),
    stepper(`boosts-${index}`, pgettext("noun", "Boost"), side.boosts, set("boosts", _("a boost")), {
      most: side.boosts + left,
      note: _("%(boost)s a token; %(left)s left in the pool", { boost: signed(rules.boost), left }),
    }),
    fold(
      `exploits-${index}`,
      exploited.length > 0
        ? _("Exploiting: %(elements)s", { elements: exploited.join(", ") })
        : _("Exploit, for a token each"),
      row(exploits),
    ),
    mostPenalties(session, side) > 0 &&
      stepper(`penalties-${index}`, _("Keeper’s penalty"), side.penalties, set("penalties", _("a penalty")), {
        most: mostPenalties(session, side),
        note: _("each removes a token, for −1 rating"),
      }),
  ];
}

/** @param {Session} session @param {Roll} roll @param {Side} side @param {number} index */
function circumstances(session, roll, side, index) {
  const { story, game } = session;
  const set = setter(session, side);
  const steppers = [
    stepper(`obstacles-${index}`, _("Obstacles"), side.obstacles, set("obstacles", _("an Obstacle"))),
    stepper(`benefits-${index}`, _("Benefits"), side.benefits, set("benefits", _("a Benefit"))),
  ];
  const isMadeUp = !writtenAs(story, roll);
  const tags = index === 0 && isMadeUp ? tagsThatMatter(story, game.act, side.trait) : [];
  return [
    tags.map(({ id, name, tag }) =>
      toggle(
        `tag-${id}`,
        _("%(rule)s: it touches “%(tag)s”", { rule: name, tag: shown(story, tag) }),
        roll.tags.includes(tag),
        (now) => setter(session, roll)("tags", name)(including(roll.tags, tag, now)),
      ),
    ),
    named(game.pcs, side.pc).setback &&
      toggle(
        `setback-${index}`,
        _("%(penalty)s from the last contest", { penalty: signed(story.rules.contest_setback) }),
        side.setback,
        set("setback", _("the last contest’s penalty")),
      ),
    isMadeUp ? steppers : fold(`more-${index}`, _("More Obstacles or Benefits"), steppers),
  ];
}

/** @param {Session} session @param {Roll} roll @param {Side} side */
function prospects(session, roll, side) {
  const { story, game } = session;
  const { base, changes, rating, modifier } = work(session, roll, side);
  const reroll = rerolledBy(story, game.act, roll.grave);
  const risk = peril(session, roll, side);
  const rated = [`${traitName(side.trait)} ${figure(base)}`, ...changes.map(termLabel)].join(", ");
  return h(
    "div",
    { class: "prospects", "aria-live": "polite" },
    h("p", { class: "pick-up" }, steps(rating, modifier, side.killerDie).join(", ")),
    hint(
      changes.length > 0 ? _("%(sum)s: rating %(rating)s", { sum: rated, rating: figure(rating) }) : rated,
      reroll && [". ", _("%(rule)s rerolls the highest die.", { rule: reroll })],
    ),
    bandsBar(story.rules, oddsFor(session, roll, side)),
    risk &&
      h(
        "p",
        { class: "peril" },
        risk.why || withParts(_("Chance of Game Ending: %(chance)s"), { chance: h("b", {}, percent(risk.chance)) }),
      ),
  );
}

/**
 * What to pick up, and what to do with it.
 * @param {number} rating @param {number} modifier @param {boolean} killerDie
 */
const steps = (rating, modifier, killerDie) =>
  [
    ngettext("%(num)s die", "%(num)s dice", diceFor(rating, killerDie)),
    rating < 0 && killerDie && _("drop the lowest"),
    rating < 0 ? _("keep the 2 lowest") : (rating > 0 || killerDie) && _("keep the 2 highest"),
    modifier > 0 && _("add %(amount)s", { amount: modifier }),
    modifier < 0 && _("take off %(amount)s", { amount: -modifier }),
  ].filter(Boolean);

/** @param {Rulebook} rules @param {Record<Band, Chance>} odds */
const bandsBar = (rules, odds) =>
  oddsBar(Object.entries(bandRanges(rules)).map(([band, range]) => [band, range, odds[/** @type {Band} */ (band)]]));
