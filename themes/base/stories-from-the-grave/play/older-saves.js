// Format 1 has only ever gained fields. A game that was saved without them gets them here.

/**
 * @param {Game} game as it was read, so the fields below may be missing
 */
export function fillIn(game) {
  const { roll } = game;
  game.unmatched ??= [];
  game.scs ??= (roll?.against ?? []).map((name) => ({ name }));
  game.scored ??= game.phase === "end" && (game.unlistedSkulls !== 0 || game.skulls.some(({ ticks }) => ticks.length));
  for (const entry of game.skulls) entry.amounts ??= [];
  for (const pc of game.pcs.filter(({ flaws }) => !flaws)) {
    // A Flaw used to be kept in the first Descriptor's place.
    const flawed = Object.keys(pc.notes).filter((trait) => pc.traits[trait] < 0);
    pc.flaws = Object.fromEntries(flawed.map((trait) => [trait, pc.notes[trait][0] ?? ""]));
    for (const trait of flawed) pc.notes[trait][0] = "";
  }
  if (!roll) return;
  roll.waived ??= [];
  roll.sum ??= "";
  for (const side of roll.sides) {
    side.cleared ??= side.killerDie && game.pcs.some((pc) => pc.name === side.pc && pc.cleared);
  }
}
