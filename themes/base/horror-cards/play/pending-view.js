// What must be settled before play goes on, one thing at a time and in the order of the rules.

import { announcement, button, hint, row, stepper, toggle } from "../../play/controls.js";
import { h } from "../../play/dom.js";
import { named } from "../../play/lists.js";
import { setter, tray } from "../../play/rolls-view.js";
import { listed } from "../../play/words.js";
import { cardView, drawControls, orderedDraws } from "./cards-view.js";
import { cardOf, DEEP_WOUNDS, inDeck, INSANITY, SHOCK, topCard } from "./decks.js";
import * as hands from "./hands.js";

/** @import { Child } from "../../play/dom.js" */
/** @import { Drawing, Game, Pc, Session } from "./types.js" */

/** @param {Session} session @returns {{what: string, view: () => Child} | null} */
export function pending(session) {
  const { story, game } = session;
  const { drawing, giving } = game;
  const first = (/** @type {(pc: Pc) => unknown} */ test) => hands.able(session).find(test);
  if (drawing) return { what: `${drawing.who}: ${drawing.deck}`, view: () => drawingView(session, drawing) };
  if (giving) return { what: "Stress", view: () => givingView(session, giving) };
  const insane = first((pc) => hands.mustGoInsane(session, pc));
  if (insane) return { what: `${insane.name}: Insanity`, view: () => insanityView(session, insane) };
  const shocked = first((pc) => pc.offered);
  if (shocked) return { what: `${shocked.name}: Shock`, view: () => shockView(session, shocked) };
  const calmer = first((pc) => pc.discarding && hands.heldFrom(story, pc, SHOCK).length > 0);
  return calmer ? { what: `${calmer.name}: discard a Shock`, view: () => discardView(session, calmer) } : null;
}

/** @param {string} title @param {Child[]} children */
const asked = (title, ...children) =>
  h("div", { class: "asked", "data-asks": title }, announcement(title, false, children));

/** @param {Session} session @param {Pc} pc */
export const stressStepper = (session, pc, note = "") =>
  stepper(`stress-${pc.name}`, "Stress", pc.stress, setter(session, pc)("stress", `${pc.name}’s Stress`), { note });

/** @param {Session} session @param {Drawing} drawing */
function drawingView(session, drawing) {
  const { story, game } = session;
  const pc = named(game.pcs, drawing.who);
  const close = (/** @type {string} */ label, main = false) =>
    button("close-drawing", label, () => session.choose("closing the card", () => (game.drawing = null)), { main });
  if (!drawing.card) {
    const draw = (/** @type {string | null} */ real) =>
      hands.draw(session, drawing, real ?? topCard(session, drawing.deck) ?? "");
    return [
      asked(drawing.deck, h("p", {}, `For ${pc.name}.`)),
      drawControls(session, drawing.deck, "Draw for me", draw),
      close("Draw nothing"),
    ];
  }
  const card = cardOf(story, drawing.card);
  const worn = [pc.armour, ...hands.sheetOf(story, pc).equipment].filter(Boolean);
  const setArmour = setter(session, drawing)("armour", "the armour");
  if (drawing.armour === null)
    return [
      asked(pc.name, cardView(card)),
      h("p", {}, h("b", {}, "Is there armour where it hits? "), worn.length > 0 && `${pc.name} has: ${listed(worn)}.`),
      row(
        button("no-armour", "None", () => setArmour("none"), { main: true }),
        button("doubtful-armour", "Doubtful", () => setArmour("doubtful")),
        button("effective-armour", "Effective", () => session.act(() => hands.rejectByArmour(session, drawing))),
      ),
    ];
  const isSpared = drawing.armour === "doubtful";
  const fate = hands.fateOf(story, pc);
  return [
    asked(
      pc.name,
      cardView(card),
      isSpared && hint("The armour spares any Head or Torso Wound that it orders."),
      fate && h("p", {}, h("b", {}, `${pc.name} is ${fate}, and out of play.`)),
    ),
    card.deck !== INSANITY && orderedDraws(session, pc.name, [card], isSpared ? DEEP_WOUNDS : []),
    tray(row(close("Go on", true))),
  ];
}

/** @param {Session} session @param {NonNullable<Game["giving"]>} giving */
function givingView(session, giving) {
  const set = setter(session, giving);
  const pcs = hands.able(session);
  const isEmpty = !pcs.some(({ name }) => giving.who.includes(name)) || (giving.amount === 0 && !giving.sudden);
  return [
    asked("Stress", h("p", {}, "Who takes it?")),
    pcs.map(({ name, stress }) =>
      toggle(`gets-${name}`, `${name}, who has ${stress}`, giving.who.includes(name), (gets) =>
        set("who", "who takes it")([...giving.who.filter((each) => each !== name), ...(gets ? [name] : [])]),
      ),
    ),
    stepper("amount", "How much", giving.amount, set("amount", "the Stress"), {
      note: "0 if a player finds it disturbing by choice",
    }),
    toggle("sudden", "It is sudden: offer a Shock", giving.sudden, set("sudden", "whether it is sudden")),
    tray(
      row(
        button("give-none", "Give none", () => session.choose("giving no Stress", () => (session.game.giving = null))),
        button("give", "Give it", () => session.act(() => hands.giveStress(session, giving)), {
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
      "Insanity",
      h(
        "p",
        {},
        `${pc.name} has ${pc.stress} Stress, and must spend ${session.story.rules.insanity_cost} on an Insanity.`,
      ),
    ),
    drawControls(session, INSANITY, "Draw for me", go),
    inDeck(session, INSANITY).length === 0 &&
      button("spend", "Spend the Stress", () => session.act(() => go(null)), { main: true }),
  ];
}

/** @param {Session} session @param {Pc} pc */
function shockView(session, pc) {
  const { story } = session;
  const bar = hands.barToShock(session, pc);
  const decide = (/** @type {boolean} */ takes) => () => session.act(() => hands.decideOnShock(session, pc, takes));
  const pass = () => setter(session, pc)("offered", "passing over the Shock")(false);
  if (pc.peeking)
    return [
      asked(pc.name, cardView(cardOf(story, pc.peeking))),
      tray(
        row(
          button("under", "Put it under", decide(false)),
          button("take", `Pay ${story.rules.shock_cost} Stress, and take it`, decide(true), {
            main: true,
            disabled: Boolean(bar),
          }),
        ),
      ),
    ];
  if (bar)
    return [
      asked("No Shock", h("p", {}, `${pc.name} cannot take one: ${bar}.`)),
      button("pass", "Go on", pass, { main: true }),
    ];
  return [
    asked("Shock", h("p", {}, `${pc.name} has ${pc.stress} Stress, and may peek at the top card.`)),
    drawControls(session, SHOCK, "Peek", (real) => hands.peek(session, pc, real ?? topCard(session, SHOCK) ?? "")),
    button("pass", "No, thank you", pass),
  ];
}

/** @param {Session} session @param {Pc} pc */
const discardView = (session, pc) => [
  asked("The scene ends", h("p", {}, `${pc.name} discards one Shock.`)),
  hands.heldCards(session.story, pc).map(
    (card, place) =>
      card.deck === SHOCK &&
      cardView(
        card,
        button(`discard-${place}`, "Discard", () => session.act(() => hands.discard(session, pc, place))),
      ),
  ),
];
