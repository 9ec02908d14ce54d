// The killer, and the envelope that keeps a hidden one's name.

import { block, button, hint, notice, row, secret } from "../../play/controls.js";
import { h } from "../../play/dom.js";
import { quote } from "../../play/story.js";
import { living } from "./characters.js";
import { killerIsOut, nameKiller, unmask } from "./killer.js";
import { has } from "./special-rules.js";

/** @param {Session} session */
function envelope(session) {
  const { game } = session;
  return secret("envelope", game.killer === null ? "Choose the killer" : "Look in the envelope", () => {
    const index = game.pcs.findIndex((pc) => pc.name === game.killer);
    const isOut = !living(game).includes(game.pcs[index]);
    const names = living(game).map(({ name }) =>
      button(`killer-${name}`, name, () => session.act(() => nameKiller(game, name))),
    );
    return [
      game.killer === null
        ? quote("trigger")
        : [
            h(
              "p",
              {},
              h("b", {}, game.killer),
              isOut ? " was the killer, and is out of the story." : " is the killer.",
            ),
            quote(`motive-${index}`) ?? quote("motive"),
          ],
      h("fieldset", {}, h("legend", {}, game.killer === null ? "The killer is" : "Change it to"), row(names)),
    ];
  });
}

/**
 * After Act One.
 * @param {Session} session
 */
export const killerChoice = (session) =>
  block(
    "For your eyes only",
    envelope(session),
    session.game.killer !== null &&
      h(
        "p",
        { class: "hint", "data-next": true, tabindex: -1 },
        "The killer is chosen. Write the name on the envelope, and seal it in a second.",
      ),
  );

/** @param {Game} game */
export const noKillerLeft = (game) =>
  game.phase === "act" &&
  killerIsOut(game) &&
  notice("The killer is out of the story. Play on to an ending, or name a new killer on the Table tab.");

/** @param {Session} session */
export function killerBlock(session) {
  const { story, game } = session;
  const isOut = killerIsOut(game);
  const state = isOut ? " was the killer, and nobody has taken over." : " is the killer, and may try to kill any PC.";
  return block(
    "The killer",
    game.killerKnown && h("p", {}, h("b", {}, game.killer), state),
    game.killerKnown && !isOut && has(story, "killer_passes") && hint("Whoever kills the killer becomes the killer."),
    envelope(session),
    !game.killerKnown &&
      button("unmask", "The killer is found out", () => session.act(() => unmask(session)), { disabled: !game.killer }),
  );
}
