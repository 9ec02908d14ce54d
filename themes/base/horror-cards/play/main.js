// The page for Horror Cards.

import { _, pgettext } from "../../play/messages.js";
import { start, tabForRoll } from "../../play/page.js";
import { readStory } from "../../play/story.js";
import { checkView } from "./check-view.js";
import { withDecks } from "./decks.js";
import { fateOf } from "./hands.js";
import { decksView, handsView } from "./hands-view.js";
import { pending } from "./pending-view.js";
import { RULES } from "./rules.js";

/** @import { Session } from "./types.js" */

/** @param {Session} session */
function status(session) {
  const each = session.game.pcs
    .filter((pc) => pc.playing)
    .map((pc) => {
      const out = Boolean(fateOf(session.story, pc));
      return { name: pc.name, out, value: out ? pgettext("of play", "out") : `${pc.stress}·${pc.hand.length}` };
    });
  return {
    note: pending(session)?.what ?? _("Stress · cards held"),
    holdings: { label: _("Stress and cards held"), each },
  };
}

/** @param {(session: Session) => import("../../play/dom.js").Child} view */
const afterPending = (view) => (/** @type {Session} */ session) => pending(session)?.view() ?? view(session);

// The decks' own pages are not with a copy that has been carried away.
for (const link of document.querySelectorAll(".keyword-home a")) link.setAttribute("href", "#the-decks");

start({
  links: { "#the-decks": "decks" },
  story: withDecks(readStory()),
  rules: RULES,
  tabs: [
    { id: "roll", label: pgettext("keyword", "Check"), view: afterPending(checkView) },
    { id: "hands", label: pgettext("of cards", "Hands"), view: afterPending(handsView) },
    { id: "decks", label: _("Decks"), view: decksView },
  ],
  opensOn: "hands",
  takeUp: _("Check this"),
  status,
  nextTab: (before, game) => (game.giving ? null : tabForRoll(before, game)),
});
