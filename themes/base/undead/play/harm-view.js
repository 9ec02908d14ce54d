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
import { _, pgettext } from "../../play/messages.js";
import { postBox } from "../../play/post-view.js";
import { setter, tray } from "../../play/rolls-view.js";
import { colon, listed } from "../../play/words.js";
import { damageInWords, HARM_NAMES, newBlow, rise, stayDown, strike, weigh, withArmour } from "./blows.js";
import { sheetOf, standing } from "./characters.js";

/** @import { Blow, Harm, Npc, Pc, Session } from "./types.js" */

/** @param {Session} session */
export function harmView(session) {
  const { game, log, steps } = session;
  if (game.blow) return blowView(session, game.blow);
  const [first = "", second = first] = [standing(game)[0], game.npcs[0]].flatMap((each) => each?.name ?? []);
  const last = steps.at(-1)?.logged && steps.at(-1)?.before.blow ? log.at(-1) : null;
  const begin = () =>
    session.choose(_("the blow"), () => (game.blow = newBlow(session, first === second ? "" : first, second)));
  return [
    heading(_("Harm")),
    last?.post && [announcement(_("The blow"), false, h("p", {}, last.text)), postBox("blow", last.post)],
    game.pcs.map((pc) => fallen(session, pc)),
    button("new-blow", _("Strike a blow"), begin, { main: true, disabled: !second }),
    game.npcs.length > 0 &&
      block(
        _("NPCs"),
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
      _("%(name)s is at 0 hit points.", { name: pc.name }),
      " ",
      pc.felledBy === "bane" ? _("It was a Bane, which may be final: you decide.") : _("The undead may rise again."),
    ),
    row(
      button(`rise-${pc.name}`, _("Rise again"), () => session.act(() => rise(session, pc)), {
        main: true,
        said: `${colon(_("Rise again"))} ${pc.name}`,
      }),
      button(`stay-${pc.name}`, _("Stay down"), () => session.act(() => stayDown(pc)), {
        said: `${colon(_("Stay down"))} ${pc.name}`,
      }),
    ),
  );
}

/** @param {Session} session @param {Npc} npc */
function npcRow(session, npc) {
  const { hit_points: full, armour, innocent, prey, secret } = named(session.story.npcs, npc.name);
  const set = setter(session, npc);
  const note = [
    full ? _("hit points, of %(full)s", { full }) : _("damage taken"),
    armour.total && _("armour %(points)s", { points: armour.total }),
    innocent && _("innocent"),
    prey && _("prey"),
  ];
  const change = (/** @type {number} */ value) =>
    set("lost", _("%(name)s’s hit points", { name: npc.name }))(full ? full - value : value);
  return [
    stepper(`npc-${npc.name}`, npc.name, full ? Math.max(full - npc.lost, 0) : npc.lost, change, {
      most: full ?? 999,
      note: note.filter(Boolean).join(" · "),
    }),
    secret &&
      toggle(
        `known-${npc.name}`,
        _("Posts may name %(name)s", { name: npc.name }),
        npc.revealed,
        set("revealed", _("naming the NPC")),
      ),
  ];
}

/** @param {Session} session @param {Blow} blow */
function blowView(session, blow) {
  const { story, game } = session;
  const { attacker, target, written, dice, armour, most, range, isRefused } = weigh(session, blow);
  const set = setter(session, blow);
  const names = [
    ...new Set([...standing(game), ...game.npcs].map(({ name }) => name).concat(blow.attacker || [], blow.target)),
  ];
  const options = names.map((name) => /** @type {[string, string]} */ ([name, name]));
  const banes = target.pc ? sheetOf(story, target.pc).banes : [];
  const deal = (/** @type {number[]} */ faces) => strike(session, blow, faces);
  return [
    heading(_("A blow")),
    menu("attacker", pgettext("a blow", "From"), [...options, ["", _("Something else")]], blow.attacker, (name) =>
      session.choose(_("the attacker"), () => (game.blow = newBlow(session, name, blow.target))),
    ),
    menu("target", pgettext("a blow", "To"), options, blow.target, set("target", _("the target"))),
    !written && stepper("amount", _("Damage"), blow.amount, set("amount", _("the damage"))),
    attacker?.magicDamage &&
      toggle(
        "by-magic",
        _("By magic, for %(damage)s", { damage: attacker.magicDamage }),
        blow.byMagic,
        set("byMagic", _("the magic")),
      ),
    attacker?.incorporeal
      ? hint(_("An incorporeal attacker ignores armour."))
      : target.armour.total !== 0 && [
          target.armour.from_behind !== target.armour.total &&
            toggle("behind", _("From behind"), blow.behind, set("behind", pgettext("a blow", "the side"))),
          toggle("through", _("Armour is no help"), blow.throughArmour, set("throughArmour", _("the armour"))),
        ],
    target.pc &&
      oneOf(
        "harm",
        _("What kind"),
        /** @type {[Harm, string][]} */ (Object.entries(HARM_NAMES)),
        blow.harm,
        set("harm", _("the kind of harm")),
      ),
    banes.length > 0 && hint(_("%(name)s’s Banes: %(banes)s.", { name: target.name, banes: listed(banes) })),
    attacker?.pc &&
      target.innocent &&
      toggle(
        "consent",
        _("%(name)s freely consents", { name: target.name }),
        blow.consent,
        set("consent", _("the consent")),
      ),
    button("no-blow", _("Put it aside"), () => session.choose(_("putting the blow aside"), () => (game.blow = null))),
    tray(
      isRefused
        ? notice(_("%(name)s is innocent, and cannot be attacked without consent.", { name: target.name }))
        : [
            h("p", { class: "pick-up" }, damageInWords(most, range)),
            armour !== 0 && hint(withArmour(written || blow.amount, armour)),
            dice.count > 0
              ? diceEntry(session, "damage", [{ ...dice, label: `${dice.count}d${dice.sides}` }], ([faces]) =>
                  deal(faces),
                )
              : row(button("deal", pgettext("a blow", "Deal it"), () => session.act(() => deal([])), { main: true })),
          ],
    ),
  ];
}
