// The books: tokens, clues, the killer, and the way from one Act to the next.

import { block, button, diceEntry, die, fold, hint, notice, row, stepper, toggle } from "../../play/controls.js";
import { h } from "../../play/dom.js";
import { quote } from "../../play/story.js";
import { counted, signed } from "../../play/words.js";
import { choosesTraits, living } from "./characters.js";
import { beginNextAct, collect, endAct, join, NEXT_ACT, purge, purgesOn, takeToken, understand } from "./game.js";
import { intentionsLeft, killerIsOut, knownKiller } from "./killer.js";
import { killerBlock, killerChoice } from "./killer-view.js";
import { isRolled } from "./plan.js";
import { blanks, ratingLine, traitChooser } from "./setup-view.js";
import { easierPurge, hasKiller, isAboutClues, tokenEvents } from "./special-rules.js";
import { ACT_NAMES } from "./words.js";

/** @param {Session} session */
export function tableView(session) {
  const { story, game } = session;
  const setPool = (/** @type {number} */ pool) =>
    session.act(() => {
      const line = pool > game.pool ? "adds a token to" : "takes a token out of";
      game.pool = pool;
      return `The Grave Keeper ${line} the pool.`;
    });
  return [
    h("h2", { class: "section" }, ACT_NAMES[game.act]),
    !killerIsOut(game) && quote(`purpose-${game.act}`),
    timeIsUp(game),
    stepper("pool", "The pool", game.pool, setPool, { note: "add a token for good play" }),
    game.pcs.map((pc, index) => pc.playing && pcBlock(session, pc, index)),
    newcomers(session),
    events(session).map(({ name, controls }) => block(name, controls)),
    hasKiller(story) && game.act !== "one" && killerBlock(session),
    game.clues.length > 0 &&
      block(
        "Clues",
        game.clues.map((clue, index) => clueRow(session, clue, index)),
      ),
    game.phase === "act" && endActButton(session),
  ];
}

/** @param {Game} game */
export function timeIsUp(game) {
  if (game.phase === "act" && living(game).length === 0) return notice("No PC is left. The story is over.");
  const next = game.act === "two" ? "Act Two is over." : "The survivors are rescued.";
  return intentionsLeft(game) === 0 && notice(`That was the last Intention. ${next}`);
}

/** @param {Session} session */
export function endActButton(session) {
  const { game } = session;
  const busy = game.roll !== null && isRolled(game.roll);
  const label = NEXT_ACT[game.act] && living(game).length > 0 ? `End ${ACT_NAMES[game.act]}` : "End the story";
  return [
    busy && hint("Finish the roll before ending the Act."),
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
    pc.player && `Played by ${pc.player}`,
    pc.out && "Out of the story",
    pc.flawUsed && "Flaw used in this Act",
    pc.setback && `${signed(story.rules.contest_setback)} on the next roll`,
    pc.cleared && `Used a Killer Die as an innocent${game.killerKnown || pc.out ? "" : ", and can die"}`,
    knownKiller(game) === pc.name && "The killer",
  ].filter(Boolean);
  const take = (/** @type {string} */ label, /** @type {string} */ reason) =>
    button(`${label}-${index}`, label, () => session.act(() => takeToken(game, pc, reason)), {
      disabled: game.pool === 0,
      said: `${label}: ${pc.name}`,
    });
  const setTokens = (/** @type {number} */ tokens) =>
    session.act(() => {
      pc.tokens = tokens;
      return `${pc.name} is set to ${counted(tokens, "token")}.`;
    });
  const setOut = (/** @type {boolean} */ out) =>
    session.act(() => {
      pc.out = out;
      return `${pc.name} is ${out ? "out of" : "back in"} the story.`;
    });
  return block(
    [h("span", {}, pc.name), " ", h("span", { class: "held" }, counted(pc.tokens, "token"))],
    ratingLine(story, pc),
    marks.length > 0 && hint(marks.join(" · ")),
    !pc.out && row(take("Scene edit", "a scene edit"), take("Rewrite", "a Rewrite")),
    fold(
      `adjust-${index}`,
      "Adjust by hand",
      stepper(`tokens-${index}`, "Tokens collected", pc.tokens, setTokens),
      toggle(`out-${index}`, "Dead or mad", pc.out, setOut),
      choosesTraits(story, pc) ? traitChooser(session, pc, index) : blanks(session, pc, index),
    ),
  );
}

/** @param {Session} session */
function newcomers(session) {
  const absent = session.game.pcs.filter((pc) => !pc.playing);
  const buttons = absent.map((pc) => button(`join-${pc.name}`, pc.name, () => session.act(() => join(session, pc))));
  return session.game.phase === "act" && absent.length > 0 && fold("join", "Bring in another PC", row(buttons));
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
  events(session).map(({ name, controls }, index) => fold(`event-${index}`, `${name}: a token?`, controls));

/** @param {Session} session @param {string} name @param {NonNullable<Effects["collect_token"]>} effect @param {number} index */
function eventControls(session, name, effect, index) {
  const pcs = living(session.game);
  const isForAll = effect.who !== "involved";
  const buttons = (isForAll ? [pcs] : pcs.map((pc) => [pc])).map((who, number) =>
    button(`event-${index}-${number}`, isForAll ? "Every PC" : who[0].name, () =>
      session.act(() => collect(who, name)),
    ),
  );
  const event = isAboutClues(effect) ? "A clue is understood" : effect.event;
  return [h("p", {}, `${event}: a token, not from the pool, for`), row(buttons)];
}

/** @param {Session} session @param {Game["clues"][number]} clue @param {number} index */
function clueRow(session, clue, index) {
  const setFound = (/** @type {boolean} */ found) =>
    session.act(() => {
      clue.found = found;
      return `“${clue.name}” is ${found ? "found" : "not found after all"}.`;
    });
  return h(
    "div",
    { role: "group", "aria-label": clue.name },
    fold(`clue-${index}`, clue.name, quote(`clue-${index}`)),
    row(
      toggle(`found-${index}`, "Found", clue.found, setFound, clue.understood),
      toggle(`understood-${index}`, "Understood", clue.understood, (now) =>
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
    h("h2", { class: "section" }, `After ${ACT_NAMES[game.act]}`),
    hint(purges.length > 0 ? "Each PC may purge, by rolling a die for each token." : "Nobody has a token to purge."),
    purges,
    needsKiller && killerChoice(session),
    button(
      "next-act",
      `Begin ${ACT_NAMES[NEXT_ACT[game.act] ?? game.act]}`,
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
    return block(pc.name, dice, h("p", {}, `${counted(gone, "token")} purged, and ${pc.tokens} left.`));
  }
  return block(
    pc.name,
    easier?.effect.when &&
      toggle(`deserving-${index}`, `${easier.name}: ${easier.effect.when}`, pc.deserving, (deserving) =>
        session.choose(easier.name, () => (pc.deserving = deserving)),
      ),
    h("p", {}, `Each ${from} or more removes a token.`),
    diceEntry(session, `purge-${index}`, [{ count: pc.tokens }], ([dice]) => purge(session, pc, dice)),
  );
}
