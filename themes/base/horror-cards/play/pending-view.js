// What must be settled before play goes on, one thing at a time and in the order of the rules.

import { announcement, button, hint, row, stepper, toggle } from "../../play/controls.js";
import { h } from "../../play/dom.js";
import { named } from "../../play/lists.js";
import { _, pgettext } from "../../play/messages.js";
import { setter, tray } from "../../play/rolls-view.js";
import { colon, listed } from "../../play/words.js";
import { cardView, drawControls, orderedDraws } from "./cards-view.js";
import { cardOf, DEEP_WOUNDS, inDeck, INSANITY, SHOCK, topCard } from "./decks.js";
import * as hands from "./hands.js";
import { shown } from "./keywords.js";

/** @import { Child } from "../../play/dom.js" */
/** @import { Drawing, Game, Pc, Session } from "./types.js" */

/** @param {string} who @param {string} deck */
const due = (who, deck) => `${colon(who)} ${shown(deck)}`;

/** @param {Session} session @returns {{what: string, view: () => Child} | null} */
export function pending(session) {
  const { story, game } = session;
  const { drawing, giving } = game;
  const first = (/** @type {(pc: Pc) => unknown} */ test) => hands.able(session).find(test);
  if (drawing) return { what: due(drawing.who, drawing.deck), view: () => drawingView(session, drawing) };
  if (giving) return { what: shown("Stress"), view: () => givingView(session, giving) };
  const insane = first((pc) => hands.mustGoInsane(session, pc));
  if (insane) return { what: due(insane.name, INSANITY), view: () => insanityView(session, insane) };
  const shocked = first((pc) => pc.offered);
  if (shocked) return { what: due(shocked.name, SHOCK), view: () => shockView(session, shocked) };
  const calmer = first((pc) => pc.discarding && hands.heldFrom(story, pc, SHOCK).length > 0);
  if (!calmer) return null;
  return { what: _("%(name)s: discard a Shock", { name: calmer.name }), view: () => discardView(session, calmer) };
}

/** @param {string} title @param {Child[]} children */
const asked = (title, ...children) =>
  h("div", { class: "asked", "data-asks": title }, announcement(title, false, children));

/** @param {Session} session @param {Pc} pc */
export const stressStepper = (session, pc, note = "") =>
  stepper(
    `stress-${pc.name}`,
    shown("Stress"),
    pc.stress,
    setter(session, pc)("stress", _("%(name)s’s Stress", { name: pc.name })),
    { note },
  );

/** @param {string} name */
const outOfPlay = (name) => ({
  dead: _("%(name)s is dead, and out of play.", { name }),
  insane: _("%(name)s is insane, and out of play.", { name }),
  disabled: _("%(name)s is disabled, and out of play.", { name }),
});

/** @param {Session} session @param {Drawing} drawing */
function drawingView(session, drawing) {
  const { story, game } = session;
  const pc = named(game.pcs, drawing.who);
  const close = (/** @type {string} */ label, main = false) =>
    button("close-drawing", label, () => session.choose(_("closing the card"), () => (game.drawing = null)), { main });
  if (!drawing.card) {
    const draw = (/** @type {string | null} */ real) =>
      hands.draw(session, drawing, real ?? topCard(session, drawing.deck) ?? "");
    return [
      asked(shown(drawing.deck), h("p", {}, _("For %(name)s.", { name: pc.name }))),
      drawControls(session, drawing.deck, _("Draw for me"), draw),
      close(_("Draw nothing")),
    ];
  }
  const card = cardOf(story, drawing.card);
  const worn = [pc.armour, ...hands.sheetOf(story, pc).equipment].filter(Boolean);
  const setArmour = setter(session, drawing)("armour", _("the armour"));
  if (drawing.armour === null)
    return [
      asked(pc.name, cardView(card)),
      h(
        "p",
        {},
        h("b", {}, _("Is there armour where it hits?"), " "),
        worn.length > 0 && _("%(name)s has: %(things)s.", { name: pc.name, things: listed(worn) }),
      ),
      row(
        button("no-armour", pgettext("armour", "None"), () => setArmour("none"), { main: true }),
        button("doubtful-armour", pgettext("armour", "Doubtful"), () => setArmour("doubtful")),
        button("effective-armour", pgettext("armour", "Effective"), () =>
          session.act(() => hands.rejectByArmour(session, drawing)),
        ),
      ),
    ];
  const isSpared = drawing.armour === "doubtful";
  const fate = hands.fateOf(story, pc);
  return [
    asked(
      pc.name,
      cardView(card),
      isSpared && hint(_("The armour spares any Head or Torso Wound that it orders.")),
      fate && h("p", {}, h("b", {}, outOfPlay(pc.name)[fate])),
    ),
    card.deck !== INSANITY && orderedDraws(session, pc.name, [card], isSpared ? DEEP_WOUNDS : []),
    tray(row(close(_("Go on"), true))),
  ];
}

/** @param {Session} session @param {NonNullable<Game["giving"]>} giving */
function givingView(session, giving) {
  const set = setter(session, giving);
  const pcs = hands.able(session);
  const isEmpty = !pcs.some(({ name }) => giving.who.includes(name)) || (giving.amount === 0 && !giving.sudden);
  return [
    asked(shown("Stress"), h("p", {}, _("Who takes it?"))),
    pcs.map(({ name, stress }) =>
      toggle(
        `gets-${name}`,
        _("%(name)s, who has %(amount)s", { name, amount: stress }),
        giving.who.includes(name),
        (gets) =>
          set("who", _("who takes it"))([...giving.who.filter((each) => each !== name), ...(gets ? [name] : [])]),
      ),
    ),
    stepper("amount", _("How much"), giving.amount, set("amount", _("the Stress")), {
      note: _("0 if a player finds it disturbing by choice"),
    }),
    toggle("sudden", _("It is sudden: offer a Shock"), giving.sudden, set("sudden", _("whether it is sudden"))),
    tray(
      row(
        button("give-none", _("Give none"), () =>
          session.choose(_("giving no Stress"), () => (session.game.giving = null)),
        ),
        button("give", _("Give it"), () => session.act(() => hands.giveStress(session, giving)), {
          main: true,
          disabled: isEmpty,
        }),
      ),
    ),
  ];
}

/** @param {Session} session @param {Pc} pc */
function insanityView(session, pc) {
  const go = (/** @type {string | null} */ real) => hands.goInsane(session, pc, real ?? topCard(session, INSANITY));
  return [
    asked(
      shown(INSANITY),
      h(
        "p",
        {},
        _("%(name)s has %(amount)s Stress, and must spend %(cost)s on an Insanity.", {
          name: pc.name,
          amount: pc.stress,
          cost: session.story.rules.insanity_cost,
        }),
      ),
    ),
    drawControls(session, INSANITY, _("Draw for me"), go),
    inDeck(session, INSANITY).length === 0 &&
      button("spend", _("Spend the Stress"), () => session.act(() => go(null)), { main: true }),
  ];
}

/** @param {Session} session @param {Pc} pc */
function shockView(session, pc) {
  const { story } = session;
  const bar = hands.barToShock(session, pc);
  const decide = (/** @type {boolean} */ takes) => () => session.act(() => hands.decideOnShock(session, pc, takes));
  const pass = () => setter(session, pc)("offered", _("passing over the Shock"))(false);
  if (pc.peeking)
    return [
      asked(pc.name, cardView(cardOf(story, pc.peeking))),
      tray(
        row(
          button("under", _("Put it under"), decide(false)),
          button("take", _("Pay %(amount)s Stress, and take it", { amount: story.rules.shock_cost }), decide(true), {
            main: true,
            disabled: Boolean(bar),
          }),
        ),
      ),
    ];
  if (bar)
    return [
      asked(_("No Shock"), h("p", {}, _("%(name)s cannot take one: %(reason)s.", { name: pc.name, reason: bar }))),
      button("pass", _("Go on"), pass, { main: true }),
    ];
  return [
    asked(
      shown(SHOCK),
      h(
        "p",
        {},
        _("%(name)s has %(amount)s Stress, and may peek at the top card.", { name: pc.name, amount: pc.stress }),
      ),
    ),
    drawControls(session, SHOCK, _("Peek"), (real) => hands.peek(session, pc, real ?? topCard(session, SHOCK) ?? "")),
    button("pass", _("No, thank you"), pass),
  ];
}

/** @param {Session} session @param {Pc} pc */
const discardView = (session, pc) => [
  asked(_("The scene ends"), h("p", {}, _("%(name)s discards one Shock.", { name: pc.name }))),
  hands.heldCards(session.story, pc).map(
    (card, place) =>
      card.deck === SHOCK &&
      cardView(
        card,
        button(`discard-${place}`, pgettext("verb", "Discard"), () =>
          session.act(() => hands.discard(session, pc, place)),
        ),
      ),
  ),
];
