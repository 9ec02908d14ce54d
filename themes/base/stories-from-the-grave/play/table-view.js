// The books: tokens, clues, the killer, and the way from one Act to the next.

import { block, button, diceEntry, die, fold, hint, notice, row, stepper, toggle } from "../../play/controls.js";
import { h } from "../../play/dom.js";
import { _, N_, ngettext, pgettext, translated } from "../../play/messages.js";
import { quote } from "../../play/story.js";
import { colon, sentences, signed } from "../../play/words.js";
import { choosesTraits, living } from "./characters.js";
import { beginNextAct, collect, endAct, join, NEXT_ACT, purge, purgesOn, takeToken, understand } from "./game.js";
import { intentionsLeft, killerIsOut, knownKiller } from "./killer.js";
import { killerBlock, killerChoice } from "./killer-view.js";
import { isRolled } from "./plan.js";
import { blanks, ratingLine, traitChooser } from "./setup-view.js";
import { easierPurge, hasKiller, isAboutClues, tokenEvents } from "./special-rules.js";
import { ACT_NAMES, shown } from "./words.js";

/** @param {Session} session */
export function tableView(session) {
  const { story, game } = session;
  const setPool = (/** @type {number} */ pool) =>
    session.act(() => {
      const isAdded = pool > game.pool;
      game.pool = pool;
      return isAdded
        ? _("The Grave Keeper adds a token to the pool.")
        : _("The Grave Keeper takes a token out of the pool.");
    });
  return [
    h("h2", { class: "section" }, ACT_NAMES[game.act]),
    !killerIsOut(game) && quote(`purpose-${game.act}`),
    timeIsUp(game),
    stepper("pool", _("The pool"), game.pool, setPool, { note: _("add a token for good play") }),
    game.pcs.map((pc, index) => pc.playing && pcBlock(session, pc, index)),
    newcomers(session),
    events(session).map(({ name, controls }) => block(name, controls)),
    hasKiller(story) && game.act !== "one" && killerBlock(session),
    game.clues.length > 0 &&
      block(
        _("Clues"),
        game.clues.map((clue, index) => clueRow(session, clue, index)),
      ),
    game.phase === "act" && endActButton(session),
  ];
}

/** @param {Game} game */
export function timeIsUp(game) {
  if (game.phase === "act" && living(game).length === 0) return notice(_("No PC is left. The story is over."));
  const next = game.act === "two" ? _("Act Two is over.") : _("The survivors are rescued.");
  return intentionsLeft(game) === 0 && notice(sentences(_("That was the last Intention."), next));
}

/** @param {Session} session */
export function endActButton(session) {
  const { game } = session;
  const busy = game.roll !== null && isRolled(game.roll);
  const endThisAct = game.act === "one" ? _("End Act One") : _("End Act Two");
  const label = NEXT_ACT[game.act] && living(game).length > 0 ? endThisAct : _("End the story");
  return [
    busy && hint(_("Finish the roll before ending the Act.")),
    button("end-act", label, () => session.act(() => endAct(session)), {
      main: Boolean(timeIsUp(game)),
      disabled: busy,
    }),
  ];
}

/** @param {Session} session @param {Pc} pc @param {number} index */
function pcBlock(session, pc, index) {
  const { story, game } = session;
  const marks = [
    pc.player && _("Played by %(player)s", { player: pc.player }),
    pc.out && _("Out of the story"),
    pc.flawUsed && _("Flaw used in this Act"),
    pc.setback && _("%(penalty)s on the next roll", { penalty: signed(story.rules.contest_setback) }),
    pc.cleared &&
      (game.killerKnown || pc.out
        ? _("Used a Killer Die as an innocent")
        : _("Used a Killer Die as an innocent, and can die")),
    knownKiller(game) === pc.name && _("The killer"),
  ].filter(Boolean);
  const take = (/** @type {string} */ label, /** @type {"a scene edit" | "a Rewrite"} */ reason) =>
    button(`${label}-${index}`, translated(label), () => session.act(() => takeToken(game, pc, reason)), {
      disabled: game.pool === 0,
      said: `${colon(translated(label))} ${pc.name}`,
    });
  const setTokens = (/** @type {number} */ tokens) =>
    session.act(() => {
      pc.tokens = tokens;
      return ngettext("%(name)s is set to %(num)s token.", "%(name)s is set to %(num)s tokens.", tokens, {
        name: pc.name,
      });
    });
  const setOut = (/** @type {boolean} */ out) =>
    session.act(() => {
      pc.out = out;
      return out
        ? _("%(name)s is out of the story.", { name: pc.name })
        : _("%(name)s is back in the story.", { name: pc.name });
    });
  return block(
    [h("span", {}, pc.name), " ", h("span", { class: "held" }, ngettext("%(num)s token", "%(num)s tokens", pc.tokens))],
    ratingLine(story, pc),
    marks.length > 0 && hint(marks.join(" · ")),
    !pc.out && row(take(N_("Scene edit"), "a scene edit"), take(N_("Rewrite"), "a Rewrite")),
    fold(
      `adjust-${index}`,
      _("Adjust by hand"),
      stepper(`tokens-${index}`, _("Tokens collected"), pc.tokens, setTokens),
      toggle(`out-${index}`, _("Dead or mad"), pc.out, setOut),
      choosesTraits(story, pc) ? traitChooser(session, pc, index) : blanks(session, pc, index),
    ),
  );
}

/** @param {Session} session */
function newcomers(session) {
  const absent = session.game.pcs.filter((pc) => !pc.playing);
  const buttons = absent.map((pc) => button(`join-${pc.name}`, pc.name, () => session.act(() => join(session, pc))));
  return session.game.phase === "act" && absent.length > 0 && fold("join", _("Bring in another PC"), row(buttons));
}

/**
 * The special rules that hand out tokens in this Act.
 * @param {Session} session
 */
const events = (session) =>
  tokenEvents(session.story, session.game.act)
    // The checklist of clues hands these out by itself.
    .filter(({ effect }) => !(isAboutClues(effect) && effect.who !== "involved" && session.game.clues.length > 0))
    .map(({ name, effect }, index) => ({ name, controls: eventControls(session, name, effect, index) }));

/**
 * For the Roll tab: the event is often the roll itself, and its token counts on the Grave Failure table.
 * @param {Session} session
 */
export const eventFolds = (session) =>
  events(session).map(({ name, controls }, index) =>
    fold(`event-${index}`, _("%(rule)s: a token?", { rule: name }), controls),
  );

/** @param {Session} session @param {string} name @param {NonNullable<Effects["collect_token"]>} effect @param {number} index */
function eventControls(session, name, effect, index) {
  const pcs = living(session.game);
  const isForAll = effect.who !== "involved";
  const buttons = (isForAll ? [pcs] : pcs.map((pc) => [pc])).map((who, number) =>
    button(`event-${index}-${number}`, isForAll ? _("Every PC") : who[0].name, () =>
      session.act(() => collect(who, name)),
    ),
  );
  const event = isAboutClues(effect) ? _("A clue is understood") : shown(session.story, effect.event);
  return [h("p", {}, _("%(event)s: a token, not from the pool, for", { event })), row(buttons)];
}

/** @param {Session} session @param {Game["clues"][number]} clue @param {number} index */
function clueRow(session, clue, index) {
  const setFound = (/** @type {boolean} */ found) =>
    session.act(() => {
      clue.found = found;
      return found
        ? _("“%(clue)s” is found.", { clue: clue.name })
        : _("“%(clue)s” is not found after all.", { clue: clue.name });
    });
  return h(
    "div",
    { role: "group", "aria-label": clue.name },
    fold(`clue-${index}`, clue.name, quote(`clue-${index}`)),
    row(
      toggle(`found-${index}`, pgettext("clue", "Found"), clue.found, setFound, clue.understood),
      toggle(`understood-${index}`, pgettext("clue", "Understood"), clue.understood, (now) =>
        session.act(() => understand(session, clue, now)),
      ),
    ),
  );
}

/**
 * Between two Acts.
 * @param {Session} session
 */
export function intervalView(session) {
  const { story, game } = session;
  const needsKiller = hasKiller(story) && game.act === "one";
  const disabled = needsKiller && game.killer === null;
  const purges = game.pcs.flatMap((pc, index) =>
    pc.playing && !pc.out && (pc.tokens > 0 || pc.purged.length > 0) ? [purgeBlock(session, pc, index)] : [],
  );
  return [
    h("h2", { class: "section" }, game.act === "one" ? _("After Act One") : _("After Act Two")),
    hint(
      purges.length > 0 ? _("Each PC may purge, by rolling a die for each token.") : _("Nobody has a token to purge."),
    ),
    purges,
    needsKiller && killerChoice(session),
    button(
      "next-act",
      game.act === "one" ? _("Begin Act Two") : _("Begin Act Three"),
      () => session.act(() => beginNextAct(session)),
      { main: true, disabled },
    ),
  ];
}

/** @param {Session} session @param {Pc} pc @param {number} index */
function purgeBlock(session, pc, index) {
  const easier = easierPurge(session.story, session.game.act);
  const from = purgesOn(session, pc);
  if (pc.purged.length > 0) {
    const gone = pc.purged.filter((face) => face >= from).length;
    const dice = h(
      "div",
      { class: "thrown" },
      pc.purged.map((face) => die(face, face >= from)),
    );
    const tally = ngettext(
      "%(num)s token purged, and %(left)s left.",
      "%(num)s tokens purged, and %(left)s left.",
      gone,
      { left: pc.tokens },
    );
    return block(pc.name, dice, h("p", {}, tally));
  }
  return block(
    pc.name,
    easier?.effect.when &&
      toggle(
        `deserving-${index}`,
        `${colon(easier.name)} ${shown(session.story, easier.effect.when)}`,
        pc.deserving,
        (deserving) => session.choose(easier.name, () => (pc.deserving = deserving)),
      ),
    h("p", {}, _("Each %(face)s or more removes a token.", { face: from })),
    diceEntry(session, `purge-${index}`, [{ count: pc.tokens }], ([dice]) => purge(session, pc, dice)),
  );
}
