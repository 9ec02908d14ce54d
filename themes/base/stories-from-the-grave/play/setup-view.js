// Before play: who is playing, their Traits, and the pool.

import { block, button, fold, hint, menu, notice, oneOf, textBox, toggle } from "../../play/controls.js";
import { h } from "../../play/dom.js";
import { named } from "../../play/lists.js";
import { _, ngettext, withParts } from "../../play/messages.js";
import { figure } from "../../play/words.js";
import { assignRating, chooseOption, choosesTraits, living, optionOf, ratingsOf, traitsOf } from "./characters.js";
import { begin, lackingTraits, startingPool } from "./game.js";
import { lastScore } from "./last-score.js";
import { allOf, descriptorLabel, flawLabel, skullCount, traitName } from "./words.js";

/** @param {Session} session */
export function setupView(session) {
  const { story, game } = session;
  const lacking = lackingTraits(session).map((pc) => pc.name);
  const missing =
    living(game).length === 0
      ? _("Choose at least one PC.")
      : lacking.length > 0 && _("Choose Traits for %(names)s.", { names: allOf(lacking) });
  const pool = ngettext("%(num)s Grave Token", "%(num)s Grave Tokens", startingPool(session));
  /** @type {[number, string][]} */
  const scores = Array.from({ length: story.rules.most_skulls * 2 + 1 }, (_score, halves) => [
    halves / 2,
    ngettext("The last one earned %(num)s Skull", "The last one earned %(num)s Skulls", halves / 2),
  ]);
  return [
    h("h2", { class: "section" }, _("Who is playing?")),
    game.pcs.map((pc, index) => pcSetup(session, pc, index)),
    block(
      _("The pool"),
      scoreOffer(session),
      menu(
        "last-skulls",
        _("Has this group played a story before?"),
        [[null, _("No, this is their first")], ...scores],
        game.lastSkulls,
        (skulls) => session.choose(_("the starting pool"), () => (game.lastSkulls = skulls)),
      ),
      h("p", {}, withParts(_("The pool starts with %(tokens)s."), { tokens: h("b", {}, pool) })),
    ),
    missing && hint(missing),
    button("begin", _("Begin Act One"), () => session.act(() => begin(session)), {
      main: true,
      disabled: Boolean(missing),
    }),
  ];
}

/**
 * Only an offer, since tonight's group may be another.
 * @param {Session} session
 */
function scoreOffer(session) {
  const last = lastScore(session);
  if (!last || last.skulls === session.game.lastSkulls) return null;
  const skulls = skullCount(last.skulls);
  return [
    notice(_("The last story played here, “%(title)s”, earned %(skulls)s.", { title: last.title, skulls })),
    button(
      "take-score",
      ngettext("Same group: start from %(num)s Skull", "Same group: start from %(num)s Skulls", last.skulls),
      () => session.choose(_("the starting pool"), () => (session.game.lastSkulls = last.skulls)),
    ),
  ];
}

/** @param {Session} session @param {Pc} pc @param {number} index */
function pcSetup(session, pc, index) {
  const { story } = session;
  const label = named(story.pcs, pc.name).optional ? _("In this game (optional)") : _("In this game");
  return block(
    pc.name,
    toggle(`playing-${index}`, label, pc.playing, (playing) =>
      session.choose(_("who is playing"), () => (pc.playing = playing)),
    ),
    pc.playing && [
      textBox(session, `player-${index}`, _("Played by"), pc.player, (text) => (pc.player = text)),
      choosesTraits(story, pc) ? traitChooser(session, pc, index) : [ratingLine(story, pc), blanks(session, pc, index)],
    ],
  );
}

/** @param {Story} story @param {Pc} pc */
export const ratingLine = (story, pc) =>
  h(
    "p",
    { class: "ratings" },
    ratingsOf(story, pc).map(({ name, rating }) =>
      h("span", {}, `${traitName(name)} `, h("b", {}, figure(rating)), " "),
    ),
  );

/** @param {Session} session @param {Pc} pc @param {number} index */
export function traitChooser(session, pc, index) {
  const { rules } = session.story;
  const option = optionOf(rules, pc.traits);
  const choose = (/** @type {() => void} */ change) =>
    session.choose(_("%(name)s’s Traits", { name: pc.name }), change);
  /** @type {[string, string][]} */
  const options = Object.entries(rules.trait_options).map(([letter, ratings]) => [
    letter,
    ratings.map(figure).join(" "),
  ]);
  const sets = oneOf(`option-${index}`, _("Ratings to share out"), options, option, (letter) =>
    choose(() => chooseOption(rules, pc, letter)),
  );
  if (!option) return sets;
  /** @type {[number, string][]} */
  const ratings = [...new Set(rules.trait_options[option])].map((rating) => [rating, figure(rating)]);
  const rows = rules.traits.map((trait) =>
    oneOf(`${trait}-${index}`, traitName(trait), ratings, pc.traits[trait], (rating) =>
      choose(() => assignRating(rules, pc, trait, rating)),
    ),
  );
  return [sets, h("div", { class: "trait-rows" }, rows), blanks(session, pc, index)];
}

/** For a PC whose Descriptors and Flaw the writer left to the player. @param {Session} session @param {Pc} pc @param {number} index */
export function blanks(session, pc, index) {
  const { descriptors, flaws } = named(session.story.pcs, pc.name);
  if (Object.values({ ...descriptors, ...flaws }).flat().length > 0 && !choosesTraits(session.story, pc)) return null;
  const boxes = session.story.rules.traits.map((trait) => noteBoxes(session, pc, index, trait));
  return fold(`notes-${index}`, _("Name the Descriptors and Flaw"), boxes);
}

/** @param {Session} session @param {Pc} pc @param {number} index @param {string} trait */
function noteBoxes(session, pc, index, trait) {
  const rating = traitsOf(session.story, pc)[trait];
  if (rating < 0) {
    const set = (/** @type {string} */ text) => (pc.flaws[trait] = text);
    return textBox(session, `flaw-${index}-${trait}`, flawLabel(trait), pc.flaws[trait] ?? "", set);
  }
  return Array.from({ length: rating }, (_point, number) => {
    const label = descriptorLabel(trait, number);
    return textBox(session, `note-${index}-${trait}-${number}`, label, pc.notes[trait]?.[number] ?? "", (text) => {
      (pc.notes[trait] ??= [])[number] = text;
    });
  });
}
