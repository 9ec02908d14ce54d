// The Hands tab, with what each character holds; and the Decks tab, with what is left.

import { whoIsPlaying } from "../../play/cast-view.js";
import { block, button, fold, heading, hint, row, secret, stepper, textBox, toggle } from "../../play/controls.js";
import { h } from "../../play/dom.js";
import { _, ngettext, pgettext } from "../../play/messages.js";
import { setter } from "../../play/rolls-view.js";
import { figure } from "../../play/words.js";
import { cardView, drawButtons } from "./cards-view.js";
import { CHECK, copiesIn, inDeck } from "./decks.js";
import { able, countHeld, discard, endScene, fateOf, heldCards, levelOf, newPc, sheetOf, tagsOf } from "./hands.js";
import { shown, timeOf } from "./keywords.js";
import { stressStepper } from "./pending-view.js";

/** @import { Card, Pc, Session } from "./types.js" */

const FATES = {
  "": "",
  dead: pgettext("character", "dead"),
  insane: pgettext("character", "insane"),
  disabled: pgettext("character", "disabled"),
};

/** @param {Session} session */
export function handsView(session) {
  const { game } = session;
  const who = able(session).map(({ name }) => name);
  const give = () => session.choose(_("giving Stress"), () => (game.giving = { who, amount: 1, sudden: false }));
  return [
    heading(pgettext("of cards", "Hands")),
    row(
      button("give-stress", _("Give Stress"), give, { main: true, disabled: who.length === 0 }),
      button("end-scene", _("End scene %(number)s", { number: game.scene }), () =>
        session.act(() => endScene(session)),
      ),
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
      names.map((name) => h("span", {}, `${shown(name)} `, h("b", {}, figure(value(name))), " ")),
    );
  const held = cards.map((card, place) =>
    cardView(
      card,
      card.boxes &&
        stepper(
          `healed-${pc.name}-${place}`,
          pgettext("of a Wound", "Healing"),
          pc.hand[place].healed,
          setter(session, pc.hand[place])("healed", _("the healing")),
          {
            most: card.boxes.count,
            note: _("of %(boxes)s; each is %(time)s", { boxes: card.boxes.count, time: timeOf(card.boxes.each) }),
          },
        ),
      button(`discard-${pc.name}-${place}`, pgettext("verb", "Discard"), () =>
        session.act(() => discard(session, pc, place)),
      ),
    ),
  );
  const stats = story.rules.stats.map((stat) => {
    const level = levelOf(story, pc, stat);
    const change = (/** @type {number} */ value) =>
      setter(session, pc.adjusted)(stat, shown(stat))((pc.adjusted[stat] ?? 0) + value - level);
    return stepper(`${stat}-${pc.name}`, shown(stat), level, change, { least: -9, most: 9 });
  });
  const isOpen = Object.keys(sheetOf(story, pc).stats).length === 0;
  return block(
    [pc.name, h("small", {}, FATES[fateOf(story, pc)])],
    figures(story.rules.stats, (stat) => levelOf(story, pc, stat)),
    stressStepper(session, pc),
    figures([...new Set(cards.flatMap(tagsOf))], (tag) => countHeld(story, pc, tag)),
    held,
    fold(
      `draw-${pc.name}`,
      _("Draw a Wound, or another card"),
      drawButtons(
        session,
        pc.name,
        story.decks.filter(({ name }) => name !== CHECK),
      ),
    ),
    fold(
      `adjust-${pc.name}`,
      isOpen ? _("Choose the stats; armour, death") : _("Stats, armour, death"),
      stats,
      hint(_("Change a stat here while a card says so. Below 0, the character is disabled.")),
      textBox(session, `armour-${pc.name}`, _("Armour, and where it is"), pc.armour, (text) => (pc.armour = text)),
      toggle(
        `dead-${pc.name}`,
        pgettext("character", "Dead"),
        pc.dead,
        set("dead", _("%(name)s’s death", { name: pc.name })),
      ),
    ),
  );
}

/** @param {Session} session */
export function decksView(session) {
  const [own, lacking] = [false, true].map((isStandIn) =>
    session.story.decks.filter((deck) => deck.standIn === isStandIn),
  );
  return [
    heading(_("Decks")),
    own.map((deck) => {
      const left = inDeck(session, deck.name);
      const values = { keyword: deck.keyword, left: copiesIn(left) };
      const copiesLeft = (/** @type {Card} */ card) => left.find(({ name }) => name === card.name)?.copies ?? 0;
      return secret(
        `deck-${deck.name}`,
        ngettext(
          "%(keyword)s: %(left)s of %(num)s card",
          "%(keyword)s: %(left)s of %(num)s cards",
          copiesIn(deck.cards),
          values,
        ),
        () =>
          deck.cards.map((card) =>
            cardView(
              card,
              hint(_("%(left)s of %(copies)s in the deck", { left: copiesLeft(card), copies: card.copies })),
            ),
          ),
      );
    }),
    lacking.length > 0 &&
      hint(
        _("The project has no deck for these, so bring your own: %(decks)s.", {
          decks: lacking.map(({ name }) => shown(name)).join(", "),
        }),
      ),
  ];
}
