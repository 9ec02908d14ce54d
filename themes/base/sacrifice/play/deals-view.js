// The Owed tab: Devil Deals that are still to be paid, and all that is Doomed.

import { block, button, fold, heading, hint, row, textEntry } from "../../play/controls.js";
import { h } from "../../play/dom.js";
import { _ } from "../../play/messages.js";
import { copyOf } from "../../play/story.js";
import { shortNames } from "../../play/words.js";
import { shown } from "./names.js";
import { living, partsOf } from "./sheets.js";

/** @import { Deal, Game, Session } from "./types.js" */

/** @param {Game} game */
export const doomed = (game) =>
  game.pcs.flatMap((pc) => pc.marks.filter(({ doom }) => doom === "doomed").map((marks) => ({ pc, marks })));

/** The game's own Deals are put in words only now, so that a saved game has no language. @param {Deal} deal */
function termsOf({ terms, goal, means, injury }) {
  if (injury) return _("An injury, with no penalty: %(injury)s", { injury });
  if (goal) return _("A Failure, for the Success at “%(goal)s”", { goal });
  return means ? _("A Failure, for the Success with %(means)s", { means: shown(means) }) : terms;
}

/** @param {string} title @param {string} words @param {HTMLElement} control */
const owed = (title, words, control) =>
  h("div", { class: "stepper tally" }, h("div", {}, title, h("small", {}, words)), control);

/** @param {Session} session */
export function dealsView(session) {
  const { story, game } = session;
  const settle = (/** @type {Deal} */ deal) => () =>
    session.act(() => {
      game.deals = game.deals.filter((each) => each !== deal);
      return _("%(name)s’s Devil Deal is settled: %(terms)s", { name: deal.who, terms: termsOf(deal) });
    });
  const deals = game.deals.map((deal, index) => {
    const terms = termsOf(deal);
    const said = _("Settled: %(terms)s", { terms });
    return owed(deal.who, terms, button(`settle-${index}`, _("Settled"), settle(deal), { said }));
  });
  const dooms = doomed(game).map(({ pc, marks }) => {
    const part = shown(marks.name);
    const destroy = () =>
      session.act(() => {
        marks.doom = "destroyed";
        return _("Doom falls on %(part)s.", { part });
      });
    const words = partsOf(story, pc).find(({ name }) => name === marks.name)?.doom ?? "";
    return owed(
      `${part} (${pc.name})`,
      words,
      button(`destroy-${pc.name}-${marks.name}`, _("Destroyed"), destroy, { said: _("Destroyed: %(part)s", { part }) }),
    );
  });
  return [
    heading(_("Still owed")),
    block(_("Devil Deals"), deals.length > 0 ? deals : hint(_("None is owed."))),
    block(_("Doomed"), dooms.length > 0 ? dooms : hint(_("Nothing is waiting for its Doom."))),
    living(game).length > 0 && offers(session),
  ];
}

/** @param {Session} session */
function offers(session) {
  const { game } = session;
  const strike = (/** @type {string} */ who, /** @type {string} */ terms) => {
    game.deals.push({ who, terms, isFailure: false });
    return _("%(name)s takes a Devil Deal: %(terms)s", { name: who, terms });
  };
  const names = shortNames(living(game).map(({ name }) => name));
  const written = [...document.querySelectorAll("#reading .box.devil-deal")].map((box, index) => {
    const [title, ...words] = [...box.children].map((each) => each.textContent?.trim() ?? "");
    // The writer's name for it follows the box's own title.
    const name = title.slice(_("Devil Deal").length).replace(/^\s*[:：]?\s*/, "");
    const terms = [name && `${name}.`, ...words].join(" ").trim();
    const takers = living(game).map((pc, at) =>
      button(`take-${index}-${pc.name}`, _("%(name)s takes it", { name: names[at] }), () =>
        session.act(() => strike(pc.name, terms)),
      ),
    );
    return fold(`deal-${index}`, name || `${terms.slice(0, 60)}…`, copyOf(box), row(takers));
  });
  const own = living(game).map((pc) =>
    textEntry(session, `deal-${pc.name}`, _("What %(name)s will owe", { name: pc.name }), _("Add"), (terms) =>
      strike(pc.name, terms),
    ),
  );
  return block(_("Offer a Deal"), written, fold("own-deal", _("One of your own"), own));
}
