// Damage, armour, and what becomes of the undead at 0 hit points.

import { readDice, sum } from "../../play/dice.js";
import { named } from "../../play/lists.js";
import { _, ngettext, pgettext } from "../../play/messages.js";
import { sentences, signed } from "../../play/words.js";
import { hitPoints, sheetOf } from "./characters.js";
import { forLog, forPost, news, strong } from "./posts.js";

/** @import { Blow, Harm, Pc, Table } from "./types.js" */

export const HARM_NAMES = {
  "": pgettext("kind of harm", "Ordinary"),
  holy: pgettext("kind of harm", "Holy or blessed"),
  fire: pgettext("kind of harm", "Fire"),
  bane: pgettext("kind of harm", "A Bane"),
};

/**
 * A PC or an NPC, as far as a blow tells them apart.
 * @param {Table} table @param {string} name
 */
export function fighter({ story, game }, name) {
  const pc = game.pcs.find((each) => each.name === name);
  if (pc) {
    const sheet = sheetOf(story, pc);
    const { damage, magic_damage } = sheet.playbook;
    const magicDamage = sheet.magic ? magic_damage : "";
    return { ...sheet, pc, state: pc, damage, magicDamage, harm: [], innocent: false, isVeiled: false, called: name };
  }
  const sheet = story.npcs.find((each) => each.name === name);
  if (!sheet) return null;
  const state = named(game.npcs, name);
  const isVeiled = sheet.secret && !state.revealed;
  return { ...sheet, pc: null, state, magicDamage: "", isVeiled, called: isVeiled ? _("Something unknown") : name };
}

/** @param {Table} table @param {string} attacker @param {string} target @returns {Blow} */
export function newBlow(table, attacker, target) {
  /** @type {string[]} */
  const harms = fighter(table, attacker)?.harm ?? [];
  /** @type {Harm} */
  const harm = harms.includes("fire") ? "fire" : harms.length > 0 ? "holy" : "";
  return { attacker, target, harm, byMagic: false, behind: false, consent: false, amount: 1, throughArmour: false };
}

/** A cursed piece may be worth less than nothing. @param {string | number} damage @param {number} armour */
export function withArmour(damage, armour) {
  if (armour > 0) return _("%(damage)s, less %(armour)s for armour", { damage, armour });
  return armour < 0 ? _("%(damage)s, plus %(armour)s for armour", { damage, armour: -armour }) : `${damage}`;
}

/** In English, for a theme's own scripts. @param {number} armour */
export const forArmour = (armour) => (armour ? `, ${armour > 0 ? "less" : "plus"} ${Math.abs(armour)} for armour` : "");

/** @param {number} most @param {string} range */
export const damageInWords = (most, range = `${most}`) =>
  ngettext("%(num)s damage", "%(num)s damage", most, { num: range });

/** @param {Table} table @param {Blow} blow */
export function weigh(table, blow) {
  const [attacker, target] = [fighter(table, blow.attacker), fighter(table, blow.target)];
  if (!target) throw new Error(`there is no “${blow.target}”`);
  const written = (blow.byMagic && attacker?.magicDamage) || attacker?.damage || "";
  const dice = readDice(written) ?? { count: 0, sides: 0, bonus: blow.amount };
  const isIgnored = attacker?.incorporeal || blow.throughArmour;
  const armour = isIgnored ? 0 : blow.behind ? target.armour.from_behind : target.armour.total;
  const [least, most] = [dice.count, dice.count * dice.sides].map((total) => Math.max(total + dice.bonus - armour, 0));
  const isRefused = Boolean(attacker?.pc) && target.innocent && !blow.consent;
  const range = least === most ? `${most}` : `${least}–${most}`;
  return { attacker, target, written, dice, armour, most, range, isRefused };
}

/** @param {Table} table @param {Pc} pc @param {number} lost @param {Harm} harm */
export function setLost({ story, game }, pc, lost, harm = "") {
  pc.lost = Math.min(lost, sheetOf(story, pc).hit_points);
  if (hitPoints(story, pc) > 0) return void Object.assign(pc, { fate: "", felledBy: "" });
  Object.assign(pc, { fate: harm === "holy" || harm === "fire" ? "destroyed" : "down", felledBy: harm });
  if (game.roll?.who === pc.name && !game.roll.rolled) game.roll = null;
}

/** With its values still to fill in. @param {boolean} hasAttacker @param {boolean} hasWorking */
function blowSentence(hasAttacker, hasWorking) {
  if (!hasAttacker) return hasWorking ? _("%(name)s takes %(damage)s: %(working)s.") : _("%(name)s takes %(damage)s.");
  return hasWorking
    ? _("%(name)s takes %(damage)s from %(attacker)s: %(working)s.")
    : _("%(name)s takes %(damage)s from %(attacker)s.");
}

/** @param {Table} table @param {Blow} blow @param {number[]} faces */
export function strike(table, blow, faces) {
  const { attacker, target, dice, armour } = weigh(table, blow);
  const dealt = Math.max(sum(faces) + dice.bonus - armour, 0);
  const { pc, state, hit_points } = target;
  if (pc) setLost(table, pc, pc.lost + dealt, blow.harm);
  else state.lost = Math.min(state.lost + dealt, hit_points ?? Infinity);
  table.game.blow = null;
  const rolled =
    faces.length > 0
      ? `${dice.count}d${dice.sides} (${faces.join(" + ")})${dice.bonus ? ` ${signed(dice.bonus)}` : ""}`
      : `${dice.bonus}`;
  const [damage, working] = [damageInWords(dealt), withArmour(rolled, armour)];
  const hasWorking = faces.length > 0 || armour !== 0;
  const left =
    hit_points === null ? "" : ngettext("%(num)s hit point left.", "%(num)s hit points left.", hit_points - state.lost);
  const fate =
    pc?.fate === "destroyed"
      ? _("There is no rising from that.")
      : state.lost === hit_points && pgettext("undead’s fate", "Down.");
  const text = forLog(blowSentence(Boolean(attacker), hasWorking), {
    name: target.name,
    attacker: attacker?.name ?? "",
    damage,
    working,
  });
  // How much an NPC has left is the GM's to know, as are a secret one's dice and armour.
  const isVeiled = attacker?.isVeiled || target.isVeiled;
  const post = forPost(blowSentence(Boolean(attacker), hasWorking && !isVeiled), {
    name: strong(target.called),
    attacker: attacker?.called ?? "",
    damage: strong(damage),
    working,
  });
  return { text: sentences(text, fate || left), post: sentences(post, forPost(fate || (pc ? left : ""))) };
}

/** @param {Table} table @param {Pc} pc */
export function rise(table, pc) {
  setLost(table, pc, 0);
  const sentence = ngettext(
    "%(name)s rises again, with %(num)s hit point.",
    "%(name)s rises again, with %(num)s hit points.",
    hitPoints(table.story, pc),
  );
  return news(sentence, { name: pc.name });
}

/** @param {Pc} pc */
export function stayDown(pc) {
  pc.fate = "destroyed";
  return news(_("%(name)s does not rise again."), { name: pc.name });
}
