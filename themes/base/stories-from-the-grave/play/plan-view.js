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
import { ACT_NAMES, bandRanges } from "./words.js";

/** @param {Roll} roll */
export const rollHeading = (roll) =>
  h(
    "h2",
    { class: `roll-title${roll.grave ? " grave" : ""}` },
    h("small", {}, roll.grave ? "Grave Intention" : "Intention"),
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
      notice(`This is written for ${ACT_NAMES[written.act]}, but the rules of ${ACT_NAMES[game.act]} are in force.`),
    intentionsLeft(game) === 0 &&
      notice(`${ACT_NAMES[game.act]} has no Intentions left. This one is beyond the rules.`),
    isAgainstKiller(written) &&
      !game.killerKnown &&
      notice("The killer is not known yet, so the page has not picked them. Choose who opposes."),
    writersText(story, roll, "when"),
    eventFolds(session),
    !written && textBox(session, "goal", "What is the PC trying to do?", roll.goal, (text) => (roll.goal = text)),
    roll.sides.map((side, index) => {
      const choices = [
        whoAndWhat(session, roll, side, index),
        index === 0 && (written ? writtenCircumstances(session, roll) : madeUp(session, roll)),
        tokens(session, roll, side, index),
        circumstances(session, roll, side, index),
      ];
      return isContest ? block(side.pc, choices, prospects(session, roll, side)) : choices;
    }),
    button("drop-roll", "Put this Intention aside", () =>
      session.choose("putting the Intention aside", () => (game.roll = null)),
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
      index === 0 ? "Who rolls" : "Who opposes",
      pcs.map((pc) => [pc.name, pc.name]),
      side.pc,
      (name) => session.choose("who rolls", () => changePc(session, roll, side, name)),
    ),
    traits.length > 1 &&
      oneOf(
        `trait-${index}`,
        "Trait",
        traits.map(({ name, rating }) => [name, `${name} ${figure(rating)}`]),
        side.trait,
        setter(session, side)("trait", "the Trait"),
      ),
  ];
}

/**
 * A writer's Benefit, such as a torch, often has to be earned.
 * @param {Session} session
 * @param {Roll} roll
 */
function writtenCircumstances(session, roll) {
  const names = writtenTerms(session.story, roll).flatMap((term) => (term.circumstance ? [termName(term)] : []));
  const boxes = names.map((name, index) =>
    toggle(`holds-${index}`, name, !roll.waived.includes(name), (holds) =>
      setter(session, roll)("waived", name)(including(roll.waived, name, !holds)),
    ),
  );
  return boxes.length > 0 && h("fieldset", {}, h("legend", {}, "Obstacles and Benefits that hold"), row(boxes));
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
  if (otherPc) opponents.push(["pc", "Another PC"]);
  const oppose = (/** @type {Sc | "pc" | null} */ opponent) =>
    session.choose("the opponent", () => {
      roll.sides = opponent === "pc" && otherPc ? [first, newSide(otherPc)] : [first];
      Object.assign(roll, { against: opponent && opponent !== "pc" ? [opponent.name] : [], using: "", count: 1 });
    });
  const ratings = sc ? opposingRatings(story.rules, sc) : [];
  /** @type {[AtRisk, string][]} */
  const risks = [
    ["pc", "The PC"],
    ["opponent", "The opponent"],
    ["both", "Both"],
  ];
  return [
    menu("against", "Against", [[null, "Nobody"], ...opponents], rival ? "pc" : (sc ?? null), oppose),
    ratings.length > 1 &&
      oneOf(
        "using",
        "Opposing with",
        ratings.map(({ name, rating }) => [name, `${name || "SC rating"} ${rating}`]),
        opposition(story, roll).name,
        set("using", "the opposition"),
      ),
    sc && stepper("count", "Opponents", roll.count, set("count", "the number of opponents"), { least: 1 }),
    game.act !== "one" &&
      toggle("grave", "Grave: life or sanity is at stake", roll.grave, set("grave", "whether it is Grave")),
    roll.grave && oneOf("risk", "At risk", risks, roll.atRisk, set("atRisk", "who is at risk")),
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
      set("exploits", `exploiting ${reason}`)(including(side.exploits, id, now));
    return toggle(`exploit-${index}-${id}`, `${reason} ${signed(amount)}`, taken, exploit, !taken && left === 0);
  });
  const exploited = elementsOf(story, pc).flatMap(({ id, reason }) => (side.exploits.includes(id) ? [reason] : []));
  return [
    flaw !== null &&
      toggle(
        `flaw-${index}`,
        pc.flawUsed ? "The Flaw has been used in this Act" : `Trigger the Flaw ${signed(rules.flaw_penalty)}: ${flaw}`,
        side.flaw,
        set("flaw", "the Flaw"),
        pc.flawUsed,
      ),
    mayTakeKillerDie(session, pc) &&
      toggle(
        `killer-die-${index}`,
        game.killerKnown ? "Take a Killer Die" : "Take a Killer Die, to unmask the killer",
        side.killerDie,
        set("killerDie", "the Killer Die"),
      ),
    stepper(`boosts-${index}`, "Boost", side.boosts, set("boosts", "a boost"), {
      most: side.boosts + left,
      note: `${signed(rules.boost)} a token; ${left} left in the pool`,
    }),
    fold(
      `exploits-${index}`,
      exploited.length > 0 ? `Exploiting: ${exploited.join(", ")}` : "Exploit, for a token each",
      row(exploits),
    ),
    mostPenalties(session, side) > 0 &&
      stepper(`penalties-${index}`, "Keeper’s penalty", side.penalties, set("penalties", "a penalty"), {
        most: mostPenalties(session, side),
        note: "each removes a token, for −1 rating",
      }),
  ];
}

/** @param {Session} session @param {Roll} roll @param {Side} side @param {number} index */
function circumstances(session, roll, side, index) {
  const { story, game } = session;
  const set = setter(session, side);
  const steppers = [
    stepper(`obstacles-${index}`, "Obstacles", side.obstacles, set("obstacles", "an Obstacle")),
    stepper(`benefits-${index}`, "Benefits", side.benefits, set("benefits", "a Benefit")),
  ];
  const isMadeUp = !writtenAs(story, roll);
  const tags = index === 0 && isMadeUp ? tagsThatMatter(story, game.act, side.trait) : [];
  return [
    tags.map(({ name, tag }) =>
      toggle(`tag-${name}`, `${name}: it touches “${tag}”`, roll.tags.includes(tag), (now) =>
        setter(session, roll)("tags", name)(including(roll.tags, tag, now)),
      ),
    ),
    named(game.pcs, side.pc).setback &&
      toggle(
        `setback-${index}`,
        `${signed(story.rules.contest_setback)} from the last contest`,
        side.setback,
        set("setback", "the last contest’s penalty"),
      ),
    isMadeUp ? steppers : fold(`more-${index}`, "More Obstacles or Benefits", steppers),
  ];
}

/** @param {Session} session @param {Roll} roll @param {Side} side */
function prospects(session, roll, side) {
  const { story, game } = session;
  const { base, changes, rating, modifier } = work(session, roll, side);
  const reroll = rerolledBy(story, game.act, roll.grave);
  const risk = peril(session, roll, side);
  const keep =
    rating < 0
      ? `, ${side.killerDie ? "drop the lowest, " : ""}keep the 2 lowest`
      : rating > 0 || side.killerDie
        ? ", keep the 2 highest"
        : "";
  return h(
    "div",
    { class: "prospects", "aria-live": "polite" },
    h(
      "p",
      { class: "pick-up" },
      `${diceFor(rating, side.killerDie)} dice${keep}${modifier ? `, ${modifier > 0 ? "add" : "take off"} ${Math.abs(modifier)}` : ""}`,
    ),
    hint(
      `${side.trait} ${figure(base)}`,
      changes.map((term) => `, ${termName(term)}`),
      changes.length > 0 && `: rating ${figure(rating)}`,
      reroll && `. ${reroll} rerolls the highest die.`,
    ),
    bandsBar(story.rules, oddsFor(session, roll, side)),
    risk && h("p", { class: "peril" }, risk.why || ["Chance of Game Ending: ", h("b", {}, percent(risk.chance))]),
  );
}

/** @param {Rulebook} rules @param {Record<Band, Chance>} odds */
const bandsBar = (rules, odds) =>
  oddsBar(Object.entries(bandRanges(rules)).map(([band, range]) => [band, range, odds[/** @type {Band} */ (band)]]));
