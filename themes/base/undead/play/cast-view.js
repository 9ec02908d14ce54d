// The Cast tab: each of the undead, with hit points, bonuses and levels.

import { whoIsPlaying } from "../../play/cast-view.js";
import {
  block,
  button,
  fold,
  heading,
  hint,
  menu,
  oneOf,
  row,
  stepper,
  textEntry,
  toggle,
} from "../../play/controls.js";
import { h } from "../../play/dom.js";
import { setter } from "../../play/rolls-view.js";
import { counted, signed } from "../../play/words.js";
import { setLost } from "./blows.js";
import { gainLevel, hitPoints, levelsGained, newPc, retire, sheetOf } from "./characters.js";
import { fallen } from "./harm-view.js";
import { narration } from "./roll-view.js";

/** @import { Pc, Session } from "./types.js" */

const GIVEN = "from the GM";

/** @param {string[]} names @returns {[string, string][]} */
const options = (names) => names.map((name) => [name, name.replace("/", " / ")]);

/** @param {Session} session */
export const castView = (session) => [
  heading("The undead"),
  whoIsPlaying(session, newPc),
  session.game.pcs.filter((pc) => pc.playing).map((pc) => character(session, pc)),
];

/** @param {Session} session @param {Pc} pc */
function character(session, pc) {
  const { story, game } = session;
  const sheet = sheetOf(story, pc);
  const heal = (/** @type {number} */ points) =>
    session.choose(`${pc.name}’s hit points`, () => setLost(session, pc, sheet.hit_points - points));
  const startLevel = () =>
    session.choose("the level", () => (game.level = { who: pc.name, stat: story.stats[0], magic: "" }));
  const note = `armour ${sheet.armour.total} · damage ${sheet.playbook.damage}${sheet.penalty ? ` · ${signed(sheet.penalty)} on rolls` : ""}`;
  return block(
    [pc.name, h("small", {}, pc.fate || sheet.playbook.name)],
    h(
      "p",
      { class: "figures" },
      story.stats.map((stat) => h("span", {}, `${stat.split("/")[0]} `, h("b", {}, signed(sheet.stats[stat])), " ")),
    ),
    stepper(`hp-${pc.name}`, "Hit points", hitPoints(story, pc), heal, { most: sheet.hit_points, note }),
    fallen(session, pc),
    pc.bonuses.map(({ reason, amount, rolls }) =>
      h("p", {}, h("b", {}, signed(amount)), ` ${reason}, for ${counted(rolls, "more roll")}`),
    ),
    narration(session, pc),
    levelsGained(story, pc).map(({ stat, power }) => hint(`A level gained: ${signed(1)} ${stat}, and ${power}.`)),
    !pc.fate &&
      (game.level?.who === pc.name
        ? level(session, pc)
        : button(`level-${pc.name}`, "Gain a level", startLevel, { said: `Gain a level: ${pc.name}` })),
    adjustments(session, pc),
  );
}

/** @param {Session} session @param {Pc} pc */
function level(session, pc) {
  const { story, game } = session;
  if (!game.level) return null;
  const set = setter(session, game.level);
  return [
    oneOf("level-stat", "The stat that gains +1", options(story.stats), game.level.stat, set("stat", "the stat")),
    !sheetOf(story, pc).magic &&
      menu(
        "level-magic",
        "If the ability is magic, it is rolled with",
        [["", "It is not magic"], ...options(story.stats)],
        game.level.magic,
        set("magic", "the magic"),
      ),
    textEntry(session, "level-power", "The new or improved ability", "Gain it", (power) =>
      gainLevel(session, pc, power),
    ),
    hint("Or, if the Need is met:"),
    row(
      button("retire", "Retire", () => session.act(() => retire(game, pc, "retired"))),
      button("mentor", "Become a mentor", () => session.act(() => retire(game, pc, "a mentor"))),
      button("no-level", "Not yet", () => session.choose("putting the level off", () => (game.level = null))),
    ),
  ];
}

/** @param {Session} session @param {Pc} pc */
function adjustments(session, pc) {
  const { story } = session;
  const [sheet, set] = [sheetOf(story, pc), setter(session, pc)];
  const adjust = (/** @type {string} */ key, /** @type {string} */ label, /** @type {number} */ now) =>
    stepper(
      `${key}-${pc.name}`,
      label,
      now,
      (value) => setter(session, pc.adjusted)(key, label)((pc.adjusted[key] ?? 0) + value - now),
      { least: -99 },
    );
  const given = pc.bonuses.find(({ reason }) => reason === GIVEN);
  const give = (/** @type {number} */ amount) =>
    set(
      "bonuses",
      "the bonus",
    )([...pc.bonuses.filter((each) => each !== given), ...(amount ? [{ reason: GIVEN, amount, rolls: 1 }] : [])]);
  const folded = fold(
    `adjust-${pc.name}`,
    pc.own ? "The sheet" : "Adjust by hand",
    pc.own &&
      menu(
        `playbook-${pc.name}`,
        "Playbook",
        options(story.playbooks.map(({ name }) => name)),
        sheet.playbook.name,
        set("playbook", "the playbook"),
      ),
    story.stats.map((stat) => adjust(stat, stat.replace("/", " / "), sheet.stats[stat])),
    adjust("armour", "Armour", sheet.armour.total),
    toggle(
      `burdened-${pc.name}`,
      "Wears more than the playbook bears",
      sheet.penalty !== 0,
      set("burdened", "the armour’s penalty"),
    ),
    stepper(`bonus-${pc.name}`, "A bonus for the next roll", given?.amount ?? 0, give, { least: -99 }),
    pc.bonuses.length > 0 &&
      button(`no-bonus-${pc.name}`, "Clear the bonuses", () => set("bonuses", "clearing the bonuses")([])),
  );
  folded.open = Boolean(pc.own) && !pc.playbook;
  return folded;
}
