// Damage, armour, and what becomes of the undead at 0 hit points.

import { readDice, sum } from "../../play/dice.js";
import { named } from "../../play/lists.js";
import { counted, sentences, signed } from "../../play/words.js";
import { hitPoints, sheetOf } from "./characters.js";
import { post, strong } from "./posts.js";

/** @import { Blow, Harm, Pc, Table } from "./types.js" */

export const HARM_NAMES = { "": "Ordinary", holy: "Holy or blessed", fire: "Fire", bane: "A Bane" };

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
    return { ...sheet, pc, state: pc, damage, magicDamage, harm: [], innocent: false, called: name };
  }
  const sheet = story.npcs.find((each) => each.name === name);
  if (!sheet) return null;
  const state = named(game.npcs, name);
  const called = sheet.secret && !state.revealed ? "Something unknown" : name;
  return { ...sheet, pc: null, state, magicDamage: "", called };
}

/** @param {Table} table @param {string} attacker @param {string} target @returns {Blow} */
export function newBlow(table, attacker, target) {
  /** @type {string[]} */
  const harms = fighter(table, attacker)?.harm ?? [];
  /** @type {Harm} */
  const harm = harms.includes("fire") ? "fire" : harms.length > 0 ? "holy" : "";
  return { attacker, target, harm, byMagic: false, behind: false, consent: false, amount: 1, throughArmour: false };
}

/** A cursed piece may be worth less than nothing. @param {number} armour */
export const forArmour = (armour) => (armour ? `, ${armour > 0 ? "less" : "plus"} ${Math.abs(armour)} for armour` : "");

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
  return { attacker, target, written, dice, armour, range: least === most ? `${most}` : `${least}–${most}`, isRefused };
}

/** @param {Table} table @param {Pc} pc @param {number} lost @param {Harm} harm */
export function setLost({ story, game }, pc, lost, harm = "") {
  pc.lost = Math.min(lost, sheetOf(story, pc).hit_points);
  if (hitPoints(story, pc) > 0) return void Object.assign(pc, { fate: "", felledBy: "" });
  Object.assign(pc, { fate: harm === "holy" || harm === "fire" ? "destroyed" : "down", felledBy: harm });
  if (game.roll?.who === pc.name && !game.roll.rolled) game.roll = null;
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
  const working = faces.length > 0 || armour ? `: ${rolled}${forArmour(armour)}` : "";
  const left = hit_points === null ? "" : `${counted(hit_points - state.lost, "hit point")} left.`;
  const fate = pc?.fate === "destroyed" ? "There is no rising from that." : state.lost === hit_points && "Down.";
  const isVeiled = [attacker, target].some((each) => each && each.called !== each.name);
  const from = (/** @type {string | undefined} */ name) => (name ? ` from ${name}` : "");
  return {
    text: sentences(`${target.name} takes ${dealt} damage${from(attacker?.name)}${working}.`, fate || left),
    // How much an NPC has left is the GM's to know, as are a secret one's dice and armour.
    post: sentences(
      post`${strong(target.called)} takes ${strong(`${dealt} damage`)}${from(attacker?.called)}${isVeiled ? "" : working}.`,
      fate || (pc && left),
    ),
  };
}

/** @param {Table} table @param {Pc} pc */
export function rise(table, pc) {
  setLost(table, pc, 0);
  const words = `rises again, with ${counted(hitPoints(table.story, pc), "hit point")}.`;
  return { text: `${pc.name} ${words}`, post: post`${strong(pc.name)} ${words}` };
}

/** @param {Pc} pc */
export function stayDown(pc) {
  pc.fate = "destroyed";
  return { text: `${pc.name} does not rise again.`, post: post`${strong(pc.name)} does not rise again.` };
}
