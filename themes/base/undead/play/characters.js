// The undead as they stand: their sheets, with what play has added.

import { named } from "../../play/lists.js";
import { _ } from "../../play/messages.js";
import { fold, sentences } from "../../play/words.js";
import { statName } from "./names.js";
import { forPost, news, strong } from "./posts.js";

/** @import { Game, Level, Pc, Sheet, Story, Table } from "./types.js" */

export const MAGIC = "Magic";

/** @param {string} name @returns {Pc} */
export const newPc = (name) => ({
  name,
  playing: true,
  playbook: "",
  lost: 0,
  fate: "",
  felledBy: "",
  bonuses: [],
  toNarrate: "",
  levels: [],
  adjusted: {},
  burdened: null,
});

/** @param {Game} game */
export const standing = (game) => game.pcs.filter((pc) => pc.playing && !pc.fate);

/** @param {Story} story @param {Pc} pc @returns {Sheet} */
function startingSheet(story, { name, own, playbook: chosen }) {
  if (!own) return named(story.pcs, name);
  const playbook = story.playbooks.find((each) => each.name === chosen) ?? story.playbooks[0];
  return {
    name,
    playbook,
    stats: Object.fromEntries(story.stats.map((stat) => [stat, 0])),
    need: "",
    banes: [],
    levels: [],
    hit_points: story.rules.hit_points,
    armour: { total: 0, from_behind: 0 },
    penalty: 0,
    magic: playbook.magic,
    incorporeal: playbook.incorporeal,
  };
}

/** @param {Level[]} levels @param {Level} level */
const sameAs = (levels, { stat, power }) =>
  levels.filter((each) => each.stat === stat && fold(each.power) === fold(power));

/** Those gained in play, but for any that the writer has since put on the sheet. @param {Story} story @param {Pc} pc */
export const levelsGained = (story, pc) =>
  pc.levels.filter((level) => sameAs(startingSheet(story, pc).levels, level).length <= level.written);

/** @param {Story} story @param {Pc} pc @returns {Sheet} */
export function sheetOf(story, pc) {
  const sheet = startingSheet(story, pc);
  const raised = (/** @type {string} */ stat) =>
    sheet.stats[stat] +
    (pc.adjusted[stat] ?? 0) +
    levelsGained(story, pc).filter((level) => level.stat === stat).length;
  const [total, from_behind] = [sheet.armour.total, sheet.armour.from_behind].map(
    (points) => points + (pc.adjusted.armour ?? 0),
  );
  return {
    ...sheet,
    stats: Object.fromEntries(story.stats.map((stat) => [stat, raised(stat)])),
    armour: { total, from_behind },
    penalty: (pc.burdened ?? sheet.penalty !== 0) ? story.rules.armour_penalty : 0,
    magic: sheet.magic || (pc.levels.find((level) => level.magic)?.magic ?? ""),
  };
}

/** @param {Story} story @param {Pc} pc */
export const hitPoints = (story, pc) => Math.max(sheetOf(story, pc).hit_points - pc.lost, 0);

/** @param {Table} table @param {Pc} pc @param {string} power */
export function gainLevel({ story, game }, pc, power) {
  const { stat = "", magic = "" } = game.level ?? {};
  const written = sameAs([...startingSheet(story, pc).levels, ...levelsGained(story, pc)], { stat, power }).length;
  pc.levels.push({ stat, power, magic, written });
  game.level = null;
  const gains = sentences(
    _("%(name)s gains a level: +1 %(stat)s, and %(power)s."),
    magic && _("Magic is now rolled with %(magic)s."),
  );
  return news(gains, { name: pc.name, stat: statName(stat), power, magic: statName(magic) });
}

/** With the Need met, in place of a level. @param {Game} game @param {Pc} pc @param {"retired" | "a mentor"} fate */
export function retire(game, pc, fate) {
  pc.fate = fate;
  game.level = null;
  const { name } = pc;
  const [text, sentence] =
    fate === "retired"
      ? [_("%(name)s retires.", { name }), _("%(name)s, whose Need is met, retires.")]
      : [_("%(name)s becomes a mentor.", { name }), _("%(name)s, whose Need is met, becomes a mentor.")];
  return { text, post: forPost(sentence, { name: strong(name) }) };
}
