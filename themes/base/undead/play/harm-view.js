// The Harm tab: a blow, those whom it has felled, and the NPCs' hit points.

import {
  announcement,
  block,
  button,
  diceEntry,
  heading,
  hint,
  menu,
  notice,
  oneOf,
  row,
  stepper,
  toggle,
} from "../../play/controls.js";
import { h } from "../../play/dom.js";
import { named } from "../../play/lists.js";
import { postBox } from "../../play/post-view.js";
import { setter, tray } from "../../play/rolls-view.js";
import { listed } from "../../play/words.js";
import { forArmour, HARM_NAMES, newBlow, rise, stayDown, strike, weigh } from "./blows.js";
import { sheetOf, standing } from "./characters.js";

/** @import { Blow, Harm, Npc, Pc, Session } from "./types.js" */

/** @param {Session} session */
export function harmView(session) {
  const { game, log, steps } = session;
  if (game.blow) return blowView(session, game.blow);
  const [first = "", second = first] = [standing(game)[0], game.npcs[0]].flatMap((each) => each?.name ?? []);
  const last = steps.at(-1)?.logged && steps.at(-1)?.before.blow ? log.at(-1) : null;
  const begin = () =>
    session.choose("the blow", () => (game.blow = newBlow(session, first === second ? "" : first, second)));
  return [
    heading("Harm"),
    last?.post && [announcement("The blow", false, h("p", {}, last.text)), postBox("blow", last.post)],
    game.pcs.map((pc) => fallen(session, pc)),
    button("new-blow", "Strike a blow", begin, { main: true, disabled: !second }),
    game.npcs.length > 0 &&
      block(
        "NPCs",
        game.npcs.map((npc) => npcRow(session, npc)),
      ),
  ];
}

/** @param {Session} session @param {Pc} pc */
export function fallen(session, pc) {
  if (!pc.playing || pc.fate !== "down") return null;
  return notice(
    h(
      "p",
      {},
      `${pc.name} is at 0 hit points. `,
      pc.felledBy === "bane" ? "It was a Bane, which may be final: you decide." : "The undead may rise again.",
    ),
    row(
      button(`rise-${pc.name}`, "Rise again", () => session.act(() => rise(session, pc)), {
        main: true,
        said: `Rise again: ${pc.name}`,
      }),
      button(`stay-${pc.name}`, "Stay down", () => session.act(() => stayDown(pc)), { said: `Stay down: ${pc.name}` }),
    ),
  );
}

/** @param {Session} session @param {Npc} npc */
function npcRow(session, npc) {
  const { hit_points: full, armour, innocent, prey, secret } = named(session.story.npcs, npc.name);
  const set = setter(session, npc);
  const note = [
    full ? `hit points, of ${full}` : "damage taken",
    armour.total && `armour ${armour.total}`,
    innocent && "innocent",
    prey && "prey",
  ];
  const change = (/** @type {number} */ value) => set("lost", `${npc.name}’s hit points`)(full ? full - value : value);
  return [
    stepper(`npc-${npc.name}`, npc.name, full ? Math.max(full - npc.lost, 0) : npc.lost, change, {
      most: full ?? 999,
      note: note.filter(Boolean).join(" · "),
    }),
    secret &&
      toggle(`known-${npc.name}`, `Posts may name ${npc.name}`, npc.revealed, set("revealed", "naming the NPC")),
  ];
}

/** @param {Session} session @param {Blow} blow */
function blowView(session, blow) {
  const { story, game } = session;
  const { attacker, target, written, dice, armour, range, isRefused } = weigh(session, blow);
  const set = setter(session, blow);
  const names = [
    ...new Set([...standing(game), ...game.npcs].map(({ name }) => name).concat(blow.attacker || [], blow.target)),
  ];
  const options = names.map((name) => /** @type {[string, string]} */ ([name, name]));
  const banes = target.pc ? sheetOf(story, target.pc).banes : [];
  const deal = (/** @type {number[]} */ faces) => strike(session, blow, faces);
  return [
    heading("A blow"),
    menu("attacker", "From", [...options, ["", "Something else"]], blow.attacker, (name) =>
      session.choose("the attacker", () => (game.blow = newBlow(session, name, blow.target))),
    ),
    menu("target", "To", options, blow.target, set("target", "the target")),
    !written && stepper("amount", "Damage", blow.amount, set("amount", "the damage")),
    attacker?.magicDamage &&
      toggle("by-magic", `By magic, for ${attacker.magicDamage}`, blow.byMagic, set("byMagic", "the magic")),
    attacker?.incorporeal
      ? hint("An incorporeal attacker ignores armour.")
      : target.armour.total !== 0 && [
          target.armour.from_behind !== target.armour.total &&
            toggle("behind", "From behind", blow.behind, set("behind", "the side")),
          toggle("through", "Armour is no help", blow.throughArmour, set("throughArmour", "the armour")),
        ],
    target.pc &&
      oneOf(
        "harm",
        "What kind",
        /** @type {[Harm, string][]} */ (Object.entries(HARM_NAMES)),
        blow.harm,
        set("harm", "the kind of harm"),
      ),
    banes.length > 0 && hint(`${target.name}’s Banes: ${listed(banes)}.`),
    attacker?.pc &&
      target.innocent &&
      toggle("consent", `${target.name} freely consents`, blow.consent, set("consent", "the consent")),
    button("no-blow", "Put it aside", () => session.choose("putting the blow aside", () => (game.blow = null))),
    tray(
      isRefused
        ? notice(`${target.name} is innocent, and cannot be attacked without consent.`)
        : [
            h("p", { class: "pick-up" }, `${range} damage`),
            armour !== 0 && hint(`${written || blow.amount}${forArmour(armour)}`),
            dice.count > 0
              ? diceEntry(session, "damage", [{ ...dice, label: `${dice.count}d${dice.sides}` }], ([faces]) =>
                  deal(faces),
                )
              : row(button("deal", "Deal it", () => session.act(() => deal([])), { main: true })),
          ],
    ),
  ];
}
