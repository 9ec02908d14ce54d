// The Hands tab, with what each character holds; and the Decks tab, with what is left.

import { whoIsPlaying } from "../../play/cast-view.js";
import { block, button, fold, heading, hint, row, secret, stepper, textBox, toggle } from "../../play/controls.js";
import { h } from "../../play/dom.js";
import { setter } from "../../play/rolls-view.js";
import { counted, figure } from "../../play/words.js";
import { cardView, drawButtons } from "./cards-view.js";
import { CHECK, copiesIn, inDeck } from "./decks.js";
import { able, countHeld, discard, endScene, fateOf, heldCards, levelOf, newPc, sheetOf, tagsOf } from "./hands.js";
import { stressStepper } from "./pending-view.js";

/** @import { Pc, Session } from "./types.js" */

/** @param {Session} session */
export function handsView(session) {
  const { game } = session;
  const who = able(session).map(({ name }) => name);
  const give = () => session.choose("giving Stress", () => (game.giving = { who, amount: 1, sudden: false }));
  return [
    heading("Hands"),
    row(
      button("give-stress", "Give Stress", give, { main: true, disabled: who.length === 0 }),
      button("end-scene", `End scene ${game.scene}`, () => session.act(() => endScene(session))),
    ),
    whoIsPlaying(session, newPc),
    game.pcs.filter((pc) => pc.playing).map((pc) => character(session, pc)),
  ];
}

/** @param {Session} session @param {Pc} pc */
function character(session, pc) {
  const { story } = session;
  const [cards, set] = [heldCards(story, pc), setter(session, pc)];
  const figures = (/** @type {string[]} */ names, /** @type {(name: string) => number} */ value) =>
    names.length > 0 &&
    h(
      "p",
      { class: "figures" },
      names.map((name) => h("span", {}, `${name} `, h("b", {}, figure(value(name))), " ")),
    );
  const held = cards.map((card, place) =>
    cardView(
      card,
      card.boxes &&
        stepper(
          `healed-${pc.name}-${place}`,
          "Healing",
          pc.hand[place].healed,
          setter(session, pc.hand[place])("healed", "the healing"),
          {
            most: card.boxes.count,
            note: `of ${card.boxes.count}; each is ${card.boxes.each.includes(" ") ? "" : "one "}${card.boxes.each}`,
          },
        ),
      button(`discard-${pc.name}-${place}`, "Discard", () => session.act(() => discard(session, pc, place))),
    ),
  );
  const stats = story.rules.stats.map((stat) => {
    const level = levelOf(story, pc, stat);
    const change = (/** @type {number} */ value) =>
      setter(session, pc.adjusted)(stat, stat)((pc.adjusted[stat] ?? 0) + value - level);
    return stepper(`${stat}-${pc.name}`, stat, level, change, { least: -9, most: 9 });
  });
  const isOpen = Object.keys(sheetOf(story, pc).stats).length === 0;
  return block(
    [pc.name, h("small", {}, fateOf(story, pc))],
    figures(story.rules.stats, (stat) => levelOf(story, pc, stat)),
    stressStepper(session, pc),
    figures([...new Set(cards.flatMap(tagsOf))], (tag) => countHeld(story, pc, tag)),
    held,
    fold(
      `draw-${pc.name}`,
      "Draw a Wound, or another card",
      drawButtons(
        session,
        pc.name,
        story.decks.filter(({ name }) => name !== CHECK),
      ),
    ),
    fold(
      `adjust-${pc.name}`,
      isOpen ? "Choose the stats; armour, death" : "Stats, armour, death",
      stats,
      hint("Change a stat here while a card says so. Below 0, the character is disabled."),
      textBox(session, `armour-${pc.name}`, "Armour, and where it is", pc.armour, (text) => (pc.armour = text)),
      toggle(`dead-${pc.name}`, "Dead", pc.dead, set("dead", `${pc.name}’s death`)),
    ),
  );
}

/** @param {Session} session */
export function decksView(session) {
  const [own, lacking] = [false, true].map((isStandIn) =>
    session.story.decks.filter((deck) => deck.standIn === isStandIn),
  );
  return [
    heading("Decks"),
    own.map((deck) => {
      const left = inDeck(session, deck.name);
      return secret(
        `deck-${deck.name}`,
        `${deck.keyword}: ${copiesIn(left)} of ${counted(copiesIn(deck.cards), "card")}`,
        () =>
          deck.cards.map((card) =>
            cardView(
              card,
              hint(`${left.find(({ name }) => name === card.name)?.copies ?? 0} of ${card.copies} in the deck`),
            ),
          ),
      );
    }),
    lacking.length > 0 &&
      hint(`The project has no deck for these, so bring your own: ${lacking.map(({ name }) => name).join(", ")}.`),
  ];
}
