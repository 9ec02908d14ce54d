// One of Us: who can die, who inherits, and that the order of a contest's sides decides nothing.

import assert from "node:assert/strict";
import { test } from "node:test";

import { intentionsLeft, nameKiller, unmask } from "../../../themes/base/stories-from-the-grave/play/killer.js";
import * as plan from "../../../themes/base/stories-from-the-grave/play/plan.js";
import * as result from "../../../themes/base/stories-from-the-grave/play/result.js";
import { intention } from "./stories.js";
import { rolled, tableAt } from "./tables.js";

const [ADA, BEN, CY] = ["Ada Lovell", "Ben Okri", "Cy Marsh"];
const [DIES, LIVES] = [
  [1, 1],
  [6, 6],
];
const FIGHT = intention("Fight", { against: ["killer"], betweenPcs: true });

function hunt(act, killer, isKnown = false) {
  const table = tableAt("one-of-us", act);
  nameKiller(table.game, killer);
  if (isKnown) unmask(table);
  return table;
}

/** Both fail, and face the table in the order of `fates`. Returns the log. */
function bothFail(table, pcs, fates, killerDie = false) {
  plan.takeUp(table, null);
  const sides = pcs.map((name) => ({ ...plan.newSide({ name, setback: false }, "Flesh"), killerDie }));
  const roll = Object.assign(table.game.roll, { grave: true, atRisk: "both", sides });
  const lines = [
    result.cast(
      table,
      roll,
      pcs.map(() => (killerDie ? [1, 1, 1] : [1, 1])),
    ),
  ];
  for (const [name, dice] of fates) {
    const victim = result.victims(table, roll).find((each) => each.name === name);
    if (!victim.fixed) lines.push(result.faceTheGrave(table, roll, victim, dice));
  }
  return lines.join(" ");
}

/** How the game stands, which must be the same whoever is listed first, and whoever faces the table first. */
function inEveryOrder(start, fates, killerDie = false) {
  const [first, ...others] = [
    [ADA, BEN],
    [BEN, ADA],
  ].flatMap((pcs) =>
    [fates, fates.toReversed()].map((order) => {
      const table = start();
      bothFail(table, pcs, order, killerDie);
      return { ...table.game, roll: null };
    }),
  );
  for (const other of others) assert.deepEqual(other, first);
  return first;
}

const who = (game, flag) => game.pcs.filter((pc) => pc[flag]).map((pc) => pc.name);

test("two Killer Dice in one contest both count", () => {
  const game = inEveryOrder(
    () => hunt("two", ADA),
    [
      [ADA, DIES],
      [BEN, DIES],
    ],
    true,
  );
  assert.deepEqual([game.killerKnown, who(game, "cleared"), who(game, "out"), game.countdown], [true, [BEN], [BEN], 3]);
});

test("the last two PCs can both die in Act Two", () => {
  const start = () => {
    const table = tableAt("revenge", "two");
    table.game.pcs[2].out = true;
    return table;
  };
  assert.deepEqual(
    who(
      inEveryOrder(start, [
        [ADA, DIES],
        [BEN, DIES],
      ]),
      "out",
    ),
    [ADA, BEN, CY],
  );
});

test("only a survivor inherits", () => {
  const killerAfter = (fate) =>
    inEveryOrder(
      () => hunt("three", ADA, true),
      [
        [ADA, DIES],
        [BEN, fate],
      ],
    ).killer;
  assert.deepEqual([killerAfter(LIVES), killerAfter(DIES)], [BEN, ADA]);
});

test("an heir is announced if and only if the killer is known, and their Killer Die still counts", () => {
  for (const isKnown of [false, true]) {
    const table = hunt("three", ADA, isKnown);
    table.game.pcs[1].cleared = true;
    const log = bothFail(
      table,
      [ADA, BEN],
      [
        [ADA, DIES],
        [BEN, LIVES],
      ],
    );
    const { killer, killerKnown } = table.game;
    assert.deepEqual(
      [killer, killerKnown, log.includes("killer"), who(table.game, "cleared")],
      [BEN, isKnown, isKnown, [BEN]],
    );
  }
});

test("once the killer is known, anyone can die in Act Two", () => {
  const dead = (isKnown) =>
    who(
      inEveryOrder(
        () => hunt("two", ADA, isKnown),
        [
          [ADA, DIES],
          [BEN, DIES],
        ],
      ),
      "out",
    );
  assert.deepEqual([dead(false), dead(true)], [[], [ADA, BEN]]);
});

test("only a known killer is picked to oppose", () => {
  const sides = (killer, isKnown) => {
    const table = hunt("three", killer, isKnown);
    plan.takeUp(table, FIGHT);
    return table.game.roll.sides.map((side) => side.pc);
  };
  assert.deepEqual(
    [sides(ADA, false), sides(CY, false), sides(ADA, true), sides(CY, true)],
    [
      [ADA, BEN],
      [ADA, BEN],
      [BEN, ADA],
      [ADA, CY],
    ],
  );
});

test("a killer who is known to be dead hunts no more, until there is another", () => {
  const table = hunt("three", CY);
  const state = () => [plan.obstacleTo(table, FIGHT), intentionsLeft(table.game)];
  table.game.pcs[2].out = true;
  assert.deepEqual(state(), ["", 10]);
  unmask(table);
  rolled(table, {}, [3, 3]);
  assert.deepEqual(state(), ["The killer is out of the story.", null]);
  nameKiller(table.game, BEN);
  assert.deepEqual(state(), ["", 10]);
});

test("nobody stands in for a dead PC whom an Intention names", () => {
  const table = tableAt("revenge", "three");
  table.game.pcs[2].out = true;
  assert.equal(plan.obstacleTo(table, { ...FIGHT, against: [CY] }), "Cy Marsh is out of the story.");
});
