// The killer, and the envelope that keeps a hidden one's name.

import { block, button, hint, notice, row, secret } from "../../play/controls.js";
import { h } from "../../play/dom.js";
import { _, withParts } from "../../play/messages.js";
import { quote } from "../../play/story.js";
import { living } from "./characters.js";
import { killerIsOut, nameKiller, unmask } from "./killer.js";
import { has } from "./special-rules.js";

/** @param {Game} game @param {string} sentence */
const aboutKiller = (game, sentence) => h("p", {}, withParts(sentence, { name: h("b", {}, game.killer) }));

/** @param {Session} session */
function envelope(session) {
  const { game } = session;
  return secret("envelope", game.killer === null ? _("Choose the killer") : _("Look in the envelope"), () => {
    const index = game.pcs.findIndex((pc) => pc.name === game.killer);
    const isOut = !living(game).includes(game.pcs[index]);
    const names = living(game).map(({ name }) =>
      button(`killer-${name}`, name, () => session.act(() => nameKiller(game, name))),
    );
    return [
      game.killer === null
        ? quote("trigger")
        : [
            aboutKiller(
              game,
              isOut ? _("%(name)s was the killer, and is out of the story.") : _("%(name)s is the killer."),
            ),
            quote(`motive-${index}`) ?? quote("motive"),
          ],
      h("fieldset", {}, h("legend", {}, game.killer === null ? _("The killer is") : _("Change it to")), row(names)),
    ];
  });
}

/**
 * After Act One.
 * @param {Session} session
 */
export const killerChoice = (session) =>
  block(
    _("For your eyes only"),
    envelope(session),
    session.game.killer !== null &&
      h(
        "p",
        { class: "hint", "data-next": true, tabindex: -1 },
        _("The killer is chosen. Write the name on the envelope, and seal it in a second."),
      ),
  );

/** @param {Game} game */
export const noKillerLeft = (game) =>
  game.phase === "act" &&
  killerIsOut(game) &&
  notice(_("The killer is out of the story. Play on to an ending, or name a new killer on the Table tab."));

/** @param {Session} session */
export function killerBlock(session) {
  const { story, game } = session;
  const isOut = killerIsOut(game);
  const state = isOut
    ? _("%(name)s was the killer, and nobody has taken over.")
    : _("%(name)s is the killer, and may try to kill any PC.");
  return block(
    _("The killer"),
    game.killerKnown && aboutKiller(game, state),
    game.killerKnown &&
      !isOut &&
      has(story, "killer_passes") &&
      hint(_("Whoever kills the killer becomes the killer.")),
    envelope(session),
    !game.killerKnown &&
      button("unmask", _("The killer is found out"), () => session.act(() => unmask(session)), {
        disabled: !game.killer,
      }),
  );
}
