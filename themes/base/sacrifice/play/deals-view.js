// The Owed tab: Devil Deals that are still to be paid, and all that is Doomed.

import { block, button, fold, heading, hint, row, textEntry } from "../../play/controls.js";
import { h } from "../../play/dom.js";
import { copyOf } from "../../play/story.js";
import { shortNames } from "../../play/words.js";
import { living, partsOf } from "./sheets.js";

/** @import { Deal, Game, Session } from "./types.js" */

/** @param {Game} game */
export const doomed = (game) =>
  game.pcs.flatMap((pc) => pc.marks.filter(({ doom }) => doom === "doomed").map((marks) => ({ pc, marks })));

/** @param {string} title @param {string} words @param {HTMLElement} control */
const owed = (title, words, control) =>
  h("div", { class: "stepper tally" }, h("div", {}, title, h("small", {}, words)), control);

/** @param {Session} session */
export function dealsView(session) {
  const { story, game } = session;
  const settle = (/** @type {Deal} */ deal) => () =>
    session.act(() => {
      game.deals = game.deals.filter((each) => each !== deal);
      return `${deal.who}’s Devil Deal is settled: ${deal.terms}`;
    });
  const deals = game.deals.map((deal, index) =>
    owed(deal.who, deal.terms, button(`settle-${index}`, "Settled", settle(deal), { said: `Settled: ${deal.terms}` })),
  );
  const dooms = doomed(game).map(({ pc, marks }) => {
    const destroy = () =>
      session.act(() => {
        marks.doom = "destroyed";
        return `Doom falls on ${marks.name}.`;
      });
    const words = partsOf(story, pc).find(({ name }) => name === marks.name)?.doom ?? "";
    return owed(
      `${marks.name} (${pc.name})`,
      words,
      button(`destroy-${pc.name}-${marks.name}`, "Destroyed", destroy, { said: `Destroyed: ${marks.name}` }),
    );
  });
  return [
    heading("Still owed"),
    block("Devil Deals", deals.length > 0 ? deals : hint("None is owed.")),
    block("Doomed", dooms.length > 0 ? dooms : hint("Nothing is waiting for its Doom.")),
    living(game).length > 0 && offers(session),
  ];
}

/** @param {Session} session */
function offers(session) {
  const { game } = session;
  const strike = (/** @type {string} */ who, /** @type {string} */ terms) => {
    game.deals.push({ who, terms, isFailure: false });
    return `${who} takes a Devil Deal: ${terms}`;
  };
  const names = shortNames(living(game).map(({ name }) => name));
  const written = [...document.querySelectorAll("#reading .box.devil-deal")].map((box, index) => {
    const [title, ...words] = [...box.children].map((each) => each.textContent?.trim() ?? "");
    const name = title.replace(/^Devil Deal:?\s*/, "");
    const terms = [name && `${name}.`, ...words].join(" ").trim();
    const takers = living(game).map((pc, at) =>
      button(`take-${index}-${pc.name}`, `${names[at]} takes it`, () => session.act(() => strike(pc.name, terms))),
    );
    return fold(`deal-${index}`, name || `${terms.slice(0, 60)}…`, copyOf(box), row(takers));
  });
  const own = living(game).map((pc) =>
    textEntry(session, `deal-${pc.name}`, `What ${pc.name} will owe`, "Add", (terms) => strike(pc.name, terms)),
  );
  return block("Offer a Deal", written, fold("own-deal", "One of your own", own));
}
