// The Skull Modifiers, and the score.

import { button, fold, hint, row, stepper, toggle } from "../../play/controls.js";
import { h } from "../../play/dom.js";
import { _, ngettext } from "../../play/messages.js";
import { quote } from "../../play/story.js";
import { colon, figure, sentences, signed } from "../../play/words.js";
import { living } from "./characters.js";
import { skullScore } from "./game.js";
import { shown, skullCount } from "./words.js";

/** @param {Session} session */
export function skullsView(session) {
  const { story, game } = session;
  const isOver = game.phase === "end";
  const unlisted = (/** @type {number} */ amount) => tick(session, () => (game.unlistedSkulls = amount));
  const modifiers = fold(
    "modifiers",
    _("Show the Skull Modifiers"),
    hint(facts(game)),
    story.skulls.map((modifier, index) => modifierRow(session, modifier, index)),
    stepper("unlisted", _("Anything unlisted"), game.unlistedSkulls, unlisted, {
      least: -story.rules.most_skulls,
      most: story.rules.most_skulls,
    }),
    !isOver && h("p", {}, colon(_("So far")), " ", h("b", {}, skullCount(skullScore(session).skulls))),
  );
  modifiers.open = isOver && !game.scored;
  if (!isOver)
    return [
      h("h2", { class: "section" }, _("Skulls")),
      modifiers,
      hint(_("The players must not see these until the end.")),
    ];
  const showScore = () => session.choose(_("showing the score"), () => (game.scored = true));
  return [
    h("h2", { class: "section" }, _("The End")),
    hint(_("Tick what came true, then tell the players their score.")),
    modifiers,
    game.scored ? finalScore(session) : button("score", _("Show the score"), showScore, { main: true }),
  ];
}

/** @param {Session} session */
function finalScore(session) {
  const { total, skulls } = skullScore(session);
  const pictures = Array.from({ length: session.story.rules.most_skulls }, (_skull, index) =>
    h("span", { class: "skull" }, h("span", { style: `width: ${Math.min(Math.max(skulls - index, 0), 1) * 100}%` })),
  );
  return h(
    "div",
    { class: "verdict final", "data-next": true, tabindex: -1 },
    h("div", { class: "earned" }, pictures),
    h("p", { class: "verdict-title", "aria-live": "polite" }, skullCount(skulls)),
    hint(
      sentences(
        total !== skulls && _("The modifiers add up to %(total)s.", { total: figure(total) }),
        ngettext(
          "This group’s next story starts with %(num)s token.",
          "This group’s next story starts with %(num)s tokens.",
          Math.floor(skulls),
        ),
      ),
    ),
  );
}

/**
 * What the page knows that modifiers often ask about.
 * @param {Game} game
 */
function facts(game) {
  const count = (/** @type {boolean[]} */ flags) => flags.filter(Boolean).length;
  const [found, understood] = [
    count(game.clues.map((clue) => clue.found)),
    count(game.clues.map((clue) => clue.understood)),
  ];
  const cleared = count(game.pcs.map((pc) => pc.cleared));
  const playing = count(game.pcs.map((pc) => pc.playing));
  return sentences(
    ngettext(
      "%(num)s PC of %(playing)s still in the story.",
      "%(num)s PCs of %(playing)s still in the story.",
      living(game).length,
      { playing },
    ),
    game.clues.length > 0 &&
      ngettext(
        "%(num)s clue found, and %(understood)s understood.",
        "%(num)s clues found, and %(understood)s understood.",
        found,
        { understood },
      ),
    cleared > 0 && ngettext("%(num)s innocent used a Killer Die.", "%(num)s innocents used a Killer Die.", cleared),
  );
}

/**
 * The log does not say which, since it may be read over a shoulder.
 * @param {Session} session
 * @param {() => unknown} change
 */
const tick = (session, change) =>
  session.act(() => {
    change();
    session.game.scored = session.game.phase === "end";
    return _("A Skull Modifier is marked.");
  });

/** @param {Session} session @param {SkullModifier} modifier @param {number} index */
function modifierRow(session, { name, amounts, repeatable }, index) {
  const entry = session.game.skulls[index];
  const set = (/** @type {number[]} */ ticks) => tick(session, () => (entry.ticks = ticks));
  const controls = amounts.map((amount, which) => {
    const key = `skull-${index}-${which}`;
    const others = entry.ticks.filter((each) => each !== which);
    const times = entry.ticks.length - others.length;
    return repeatable
      ? stepper(
          key,
          amounts.length > 1 ? _("How many at %(amount)s", { amount: signed(amount) }) : _("How many"),
          times,
          (now) => set([...others, ...Array(now).fill(which)]),
        )
      : toggle(key, signed(amount), times > 0, (now) => set(now ? [which] : []));
  });
  const words = h("div", {}, repeatable && h("b", {}, `${amounts.map(signed).join("/")} `), quote(`skull-${index}`));
  const attributes = {
    class: `skull-modifier${repeatable ? " repeatable" : ""}`,
    role: "group",
    "aria-label": shown(session.story, name),
  };
  if (!repeatable && amounts.length === 1) {
    words.classList.add("ticks-it");
    words.addEventListener("click", ({ target }) => {
      if (!(target instanceof Element && target.closest("a"))) set(entry.ticks.length > 0 ? [] : [0]);
    });
  }
  return h("div", attributes, repeatable ? [words, controls] : [row(controls), words]);
}
