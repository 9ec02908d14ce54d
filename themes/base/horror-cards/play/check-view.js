// The Check tab.

import {
  announcement,
  button,
  heading,
  hint,
  menu,
  oddsBar,
  oneOf,
  row,
  stepper,
  toggle,
} from "../../play/controls.js";
import { h } from "../../play/dom.js";
import { named } from "../../play/lists.js";
import { _, N_, ngettext, pgettext, translated } from "../../play/messages.js";
import { writtenAs } from "../../play/rolls.js";
import { putAside, rollChoices, rollHeading, setter, tray, writersText } from "../../play/rolls-view.js";
import { figure, listed, signed } from "../../play/words.js";
import { cardView, drawControls, orderedDraws } from "./cards-view.js";
import * as checks from "./checks.js";
import { CHECK } from "./decks.js";
import { heldCards, levelOf, sheetOf, tagsOf } from "./hands.js";
import { shown, speaksOfChecks } from "./keywords.js";
import { stressStepper } from "./pending-view.js";

/** @import { Check, Roll, Session } from "./types.js" */

// What the compiler makes of `equipment: yes`.
const ANY_EQUIPMENT = N_("apt equipment");

/** @param {Check} written */
function about({ stat, minus, skills }) {
  const terms = [stat, ...minus].filter(Boolean).map(shown);
  return [terms.join(` ${pgettext("between a stat and a tag", "minus")} `), listed(skills, "or")]
    .filter(Boolean)
    .join(", ");
}

/** @param {Session} session */
export function checkView(session) {
  const { roll } = session.game;
  if (roll) return roll.rolled ? resultView(session, roll) : planView(session, roll);
  return [heading(_("Checks")), rollChoices(session, about)];
}

/** @param {Session} session @param {Roll} roll */
function draws(session, roll) {
  const label = _("Draw %(cards)s", { cards: checks.cardsDue(session, roll) });
  return drawControls(session, CHECK, label, (real) => checks.drawFor(session, roll, real));
}

/** @param {Session} session @param {number} count */
function chances({ story }, count) {
  const deck = named(story.decks, CHECK);
  if (deck.standIn) return hint(_("The project has no Check deck, so draw from your own."));
  const { success, best } = checks.odds(deck.cards, count);
  const failure = { ways: success.of - success.ways, of: success.of };
  /** @type {Parameters<typeof oddsBar>[0]} */
  const bound = deck.cards.some((card) => card.conditional || card.redraw)
    ? [["", pgettext("after a percentage", "at best"), best]]
    : [];
  return oddsBar([
    ["failure", pgettext("after a percentage", "fail"), failure],
    ["success", pgettext("after a percentage", "succeed"), success],
    ...bound,
  ]);
}

/** @param {Session} session @param {Roll} roll */
function planView(session, roll) {
  const { story, game } = session;
  const [written, pc, set] = [writtenAs(story, roll), named(game.pcs, roll.who), setter(session, roll)];
  const [{ terms, count, isCancelled }, sheet, held] = [
    checks.work(session, roll),
    sheetOf(story, pc),
    heldCards(story, pc),
  ];
  const tags = [...new Set([...roll.minus, ...held.flatMap(tagsOf), "Stress"])];
  const statNames = roll.stat ? [roll.stat, shown(roll.stat)] : [];
  const conditions = held.filter(
    (card) => statNames.some((name) => card.text.includes(name)) || speaksOfChecks(card.text),
  );
  const options = (/** @type {string[]} */ names) =>
    names.map((name) => /** @type {[string, string]} */ ([name, shown(name)]));
  const skills = listed(written?.skills.length ? written.skills : sheet.skills, "or");
  const equipment =
    written?.equipment === ANY_EQUIPMENT
      ? translated(ANY_EQUIPMENT)
      : written?.equipment || listed(sheet.equipment, "or");
  return [
    rollHeading(session, roll, shown(CHECK)),
    oneOf(
      "who",
      _("Who tries"),
      checks.rollersFor(session, written).map((each) => [each, each.name]),
      pc,
      (other) =>
        session.choose(_("who tries"), () =>
          Object.assign(roll, { who: other.name, skill: checks.isSkilled(story, other, written) }),
        ),
    ),
    oneOf(
      "stat",
      _("Stat"),
      [
        ["", pgettext("stat", "None")],
        ...story.rules.stats.map(
          (stat) => /** @type {[string, string]} */ ([stat, `${shown(stat)} ${figure(levelOf(story, pc, stat))}`]),
        ),
      ],
      roll.stat,
      set("stat", _("the stat")),
    ),
    !written &&
      menu(
        "minus",
        _("Minus what is held of"),
        [["", pgettext("tag", "Nothing")], ...options(tags)],
        roll.minus[0] ?? "",
        (tag) => set("minus", _("the tag"))(tag ? [tag] : []),
      ),
    toggle(
      "skill",
      skills ? _("A skill applies: %(skills)s", { skills }) : _("A skill applies: any"),
      roll.skill,
      set("skill", _("the skill")),
    ),
    toggle(
      "equipment",
      equipment ? _("Apt equipment: %(equipment)s", { equipment }) : _("Apt equipment: any"),
      roll.equipment,
      set("equipment", _("the equipment")),
    ),
    stepper("modifier", _("Ease or difficulty"), roll.modifier, set("modifier", _("the difficulty")), {
      least: -99,
      note: _("More cards is easier"),
    }),
    conditions.length > 0 && [
      hint(
        _("%(name)s holds cards that may bear on this. Allow for them above, or in the stat under Hands.", {
          name: pc.name,
        }),
      ),
      conditions.map((card) => cardView(card)),
    ],
    putAside(session),
    tray(
      h(
        "p",
        { class: "pick-up" },
        isCancelled
          ? _("%(cards)s cards: cancelled", { cards: figure(count) })
          : ngettext("%(num)s card", "%(num)s cards", count),
      ),
      hint(
        "1",
        terms.map(({ reason, amount }) => `, ${signed(amount)} ${reason}`),
        isCancelled && [
          ". ",
          count < 1 ? _("It is no challenge, being hopeless.") : _("It is no challenge, being sure."),
        ],
      ),
      isCancelled
        ? row(button("done", _("Done"), () => session.act(() => checks.finish(session, roll)), { main: true }))
        : [chances(session, count), draws(session, roll)],
    ),
  ];
}

/** @param {Session} session @param {Roll} roll */
function resultView(session, roll) {
  const { story, game } = session;
  const { cards, success, effects, words } = checks.resultOf(story, roll);
  const due = checks.cardsDue(session, roll);
  const choice = (
    /** @type {string} */ key,
    /** @type {string} */ label,
    /** @type {() => unknown} */ change,
    /** @type {string} */ news,
  ) =>
    button(key, label, () =>
      session.act(() => {
        change();
        return news;
      }),
    );
  const views = cards.map((card, place) =>
    cardView(
      card,
      card.conditional &&
        !success &&
        choice(
          `pay-${place}`,
          _("Pay to succeed"),
          () => (roll.paid = place),
          _("%(name)s pays for %(card)s.", { name: roll.who, card: card.title }),
        ),
      place === roll.paid && hint(_("Now take the price that it names.")),
      card.redraw &&
        !roll.redrawn.includes(place) &&
        choice(
          `again-${place}`,
          _("Draw again"),
          () => roll.redrawn.push(place),
          _("%(name)s will draw again, by %(card)s.", { name: roll.who, card: card.title }),
        ),
    ),
  );
  const texts = [success ? "success" : "failure", ...effects.map((kind) => `${kind}_side_effect`)].map((name) =>
    writersText(session, name),
  );
  for (const text of texts.slice(1)) text?.classList.add("named");
  if (due > 0)
    return [
      rollHeading(session, roll, roll.who),
      views,
      tray(
        h("p", { class: "pick-up" }, ngettext("%(num)s more card", "%(num)s more cards", due)),
        draws(session, roll),
      ),
    ];
  return [
    rollHeading(session, roll, roll.who),
    announcement(words, !success, texts),
    views,
    stressStepper(session, named(game.pcs, roll.who), _("Change it as the cards say")),
    orderedDraws(session, roll.who, [
      ...cards,
      ...texts.map((text) => ({ text: text?.textContent ?? "", deck: CHECK })),
    ]),
    roll.ordered.length > 0 && hint(_("Drawn so far: %(decks)s.", { decks: listed(roll.ordered.map(shown)) })),
    // Not in the tray, so that it comes only after all that the cards do.
    button("done", _("Done"), () => session.act(() => checks.finish(session, roll)), { main: true }),
  ];
}
