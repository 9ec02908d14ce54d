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
import { _, ngettext, withParts } from "../../play/messages.js";
import { setter } from "../../play/rolls-view.js";
import { colon, signed } from "../../play/words.js";
import { setLost } from "./blows.js";
import { gainLevel, hitPoints, levelsGained, newPc, retire, sheetOf } from "./characters.js";
import { fallen } from "./harm-view.js";
import { fateName, playbookName, reasonName, REASONS, shortStatName, statLabel, statName } from "./names.js";
import { narration } from "./roll-view.js";

/** @import { Bonus, Pc, Session } from "./types.js" */

/** @param {string[]} names @param {(name: string) => string} shown @returns {[string, string][]} */
const options = (names, shown) => names.map((name) => [name, shown(name)]);

/** @param {Session} session */
export const castView = (session) => [
  heading(_("The undead")),
  whoIsPlaying(session, newPc),
  session.game.pcs.filter((pc) => pc.playing).map((pc) => character(session, pc)),
];

/** @param {Session} session @param {Pc} pc */
function character(session, pc) {
  const { story, game } = session;
  const sheet = sheetOf(story, pc);
  const heal = (/** @type {number} */ points) =>
    session.choose(_("%(name)s’s hit points", { name: pc.name }), () =>
      setLost(session, pc, sheet.hit_points - points),
    );
  const startLevel = () =>
    session.choose(_("the level"), () => (game.level = { who: pc.name, stat: story.stats[0], magic: "" }));
  const note = [
    _("armour %(points)s", { points: sheet.armour.total }),
    _("damage %(dice)s", { dice: sheet.playbook.damage }),
    sheet.penalty && _("%(penalty)s on rolls", { penalty: signed(sheet.penalty) }),
  ]
    .filter(Boolean)
    .join(" · ");
  return block(
    [pc.name, h("small", {}, pc.fate ? fateName(pc.fate) : playbookName(sheet.playbook.name))],
    h(
      "p",
      { class: "figures" },
      story.stats.map((stat) => h("span", {}, `${shortStatName(stat)} `, h("b", {}, signed(sheet.stats[stat])), " ")),
    ),
    stepper(`hp-${pc.name}`, _("Hit points"), hitPoints(story, pc), heal, { most: sheet.hit_points, note }),
    fallen(session, pc),
    pc.bonuses.map(bonus),
    narration(session, pc),
    levelsGained(story, pc).map(({ stat, power }) =>
      hint(_("A level gained: +1 %(stat)s, and %(power)s.", { stat: statName(stat), power })),
    ),
    !pc.fate &&
      (game.level?.who === pc.name
        ? level(session, pc)
        : button(`level-${pc.name}`, _("Gain a level"), startLevel, {
            said: `${colon(_("Gain a level"))} ${pc.name}`,
          })),
    adjustments(session, pc),
  );
}

/** @param {Bonus} held */
function bonus({ reason, amount, rolls }) {
  const words = ngettext(
    "%(bonus)s %(reason)s, for %(num)s more roll",
    "%(bonus)s %(reason)s, for %(num)s more rolls",
    rolls,
  );
  return h("p", {}, withParts(words, { bonus: h("b", {}, signed(amount)), reason: h("span", {}, reasonName(reason)) }));
}

/** @param {Session} session @param {Pc} pc */
function level(session, pc) {
  const { story, game } = session;
  if (!game.level) return null;
  const set = setter(session, game.level);
  return [
    oneOf(
      "level-stat",
      _("The stat that gains +1"),
      options(story.stats, statLabel),
      game.level.stat,
      set("stat", _("the stat")),
    ),
    !sheetOf(story, pc).magic &&
      menu(
        "level-magic",
        _("If the ability is magic, it is rolled with"),
        [["", _("It is not magic")], ...options(story.stats, statLabel)],
        game.level.magic,
        set("magic", _("the magic")),
      ),
    textEntry(session, "level-power", _("The new or improved ability"), _("Gain it"), (power) =>
      gainLevel(session, pc, power),
    ),
    hint(_("Or, if the Need is met:")),
    row(
      button("retire", _("Retire"), () => session.act(() => retire(game, pc, "retired"))),
      button("mentor", _("Become a mentor"), () => session.act(() => retire(game, pc, "a mentor"))),
      button("no-level", _("Not yet"), () => session.choose(_("putting the level off"), () => (game.level = null))),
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
  const given = pc.bonuses.find(({ reason }) => reason === REASONS.given);
  const give = (/** @type {number} */ amount) =>
    set(
      "bonuses",
      _("the bonus"),
    )([
      ...pc.bonuses.filter((each) => each !== given),
      ...(amount ? [{ reason: REASONS.given, amount, rolls: 1 }] : []),
    ]);
  const folded = fold(
    `adjust-${pc.name}`,
    pc.own ? _("The sheet") : _("Adjust by hand"),
    pc.own &&
      menu(
        `playbook-${pc.name}`,
        _("Playbook"),
        options(
          story.playbooks.map(({ name }) => name),
          playbookName,
        ),
        sheet.playbook.name,
        set("playbook", _("the playbook")),
      ),
    story.stats.map((stat) => adjust(stat, statLabel(stat), sheet.stats[stat])),
    adjust("armour", _("Armour"), sheet.armour.total),
    toggle(
      `burdened-${pc.name}`,
      _("Wears more than the playbook bears"),
      sheet.penalty !== 0,
      set("burdened", _("the armour’s penalty")),
    ),
    stepper(`bonus-${pc.name}`, _("A bonus for the next roll"), given?.amount ?? 0, give, { least: -99 }),
    pc.bonuses.length > 0 &&
      button(`no-bonus-${pc.name}`, _("Clear the bonuses"), () => set("bonuses", _("clearing the bonuses"))([])),
  );
  folded.open = Boolean(pc.own) && !pc.playbook;
  return folded;
}
