// Who the killer is. Whatever the page shows unasked goes by `knownKiller`, so that a hidden one changes nothing on it.

import { _ } from "../../play/messages.js";
import { living } from "./characters.js";
import { countdownFrom } from "./special-rules.js";

/** @param {Game} game */
export const knownKiller = (game) => (game.killerKnown ? game.killer : null);

/**
 * Whether the table knows that there is no killer left.
 * @param {Game} game
 */
export const killerIsOut = (game) => game.killerKnown && !living(game).some((pc) => pc.name === game.killer);

/**
 * The countdown is the killer's hunt, so it waits while there is no killer.
 * @param {Game} game
 */
export const intentionsLeft = (game) => (killerIsOut(game) ? null : game.countdown);

/** @param {Game} game @param {string} name */
export function nameKiller(game, name) {
  game.killer = name;
  return game.killerKnown ? _("%(name)s is now the killer.", { name }) : _("The killer’s name goes on the envelope.");
}

/** @param {Table} table */
export function unmask({ story, game }) {
  game.killerKnown = true;
  if (game.act === "two" && game.phase === "act") game.countdown = countdownFrom(story, "two", living(game).length);
  return _("%(name)s is found out as the killer.", { name: String(game.killer) });
}
