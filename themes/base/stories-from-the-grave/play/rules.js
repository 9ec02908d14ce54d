// The game, as the shell's session runs it.

import { questions } from "../../play/corrections.js";
import { _ } from "../../play/messages.js";
import { followUp, LISTS, places } from "./corrections.js";
import { newGame, skullScore } from "./game.js";
import { saveScore } from "./last-score.js";
import { fillIn } from "./older-saves.js";
import { tidy } from "./plan.js";
import { keepTypedText, occasion } from "./typed-text.js";
import { ACT_NAMES } from "./words.js";

/** @type {import("../../play/types.js").Rules<Story, Game>} */
export const RULES = {
  newGame,
  stage: (game) => (game.phase === "setup" ? _("Set-up") : ACT_NAMES[game.act]),
  lists: LISTS,
  places,
  followUp,
  upgrade: fillIn,
  upgradeLog: (entry) => ({ stage: ACT_NAMES[/** @type {Act} */ (entry.act)] ?? _("Set-up"), ...entry }),
  occasion,
  changed(session, before) {
    // Until the questions are answered, a plan may name what the story no longer has.
    if (questions(session).length === 0) tidy(session);
    const [was, now] = [before, session.game].map((game) =>
      game.scored ? skullScore({ story: session.story, game }).skulls : null,
    );
    if (now !== null && now !== was) saveScore(session, now);
  },
  undone(session, undone) {
    keepTypedText(undone, session.game);
    if (undone.scored && !session.game.scored) saveScore(session, null);
  },
};
