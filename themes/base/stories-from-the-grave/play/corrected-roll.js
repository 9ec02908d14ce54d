// The roll in hand, when its story has been corrected. Dice that have fallen stand, so what they cost is never wasted.

import { _ } from "../../play/messages.js";
import { sentences } from "../../play/words.js";
import { living } from "./characters.js";
import { highest } from "./dice.js";
import { changePc, isRolled, newSide, rivalFor, rollersFor, sumOf, tidy, writtenAs } from "./plan.js";
import { isOpen, opponentOf } from "./result.js";
import { rerolledBy } from "./special-rules.js";

const NOW_GRAVE = {
  pc: _("The roll in hand is now Grave, with the PC at risk."),
  opponent: _("The roll in hand is now Grave, with the opponent at risk."),
  both: _("The roll in hand is now Grave, with both sides at risk."),
};

/**
 * @param {Table} table
 * @returns {string[]} what to tell the Grave Keeper
 */
export function followIntention(table) {
  const { story, game } = table;
  const { roll } = game;
  if (!roll) return [];
  const intention = writtenAs(story, roll);
  const changes = [
    ...(intention ? [...followOpposition(roll, intention), ...followRisk(table, roll, intention)] : []),
    ...(isRolled(roll) ? [] : followCast(table, roll, intention)),
  ];
  for (const each of roll.graveRolls) {
    if (!roll.sides.some((side) => side.pc === each.name)) each.name = opponentOf(roll);
  }
  tidy(table);
  return game.roll
    ? changes
    : [_("The roll in hand is put aside, since no PC in play can make it. Nothing was spent.")];
}

/** @param {Roll} roll @param {Intention} intention */
function followOpposition(roll, intention) {
  const staysAContest = roll.sides.length > 1 && isRolled(roll);
  const against = intention.betweenPcs || staysAContest ? [] : intention.against;
  const changes = [];
  if (against.join() !== roll.against.join()) {
    const names = against.join(", ");
    changes.push(
      names ? _("The roll in hand is now against %(names)s.", { names }) : _("The roll in hand is now against no SC."),
    );
  }
  if (roll.sum && roll.sum !== sumOf(intention)) {
    const upshot = isRolled(roll) ? _("Its dice stand, unless you undo them.") : _("Check it before you roll.");
    changes.push(sentences(_("The sum for the roll in hand has changed."), upshot));
  }
  const { goal, count, tags } = intention;
  Object.assign(roll, { goal, against, count: count || 1, tags, sum: sumOf(intention) });
  return changes;
}

/** @param {Table} table @param {Roll} roll @param {Intention} intention */
function followRisk({ story, game }, roll, intention) {
  const [grave, { atRisk }] = [intention.grave && game.act !== "one", intention];
  // A roll on the Grave Failure table stands, as other dice do.
  if (roll.graveRolls.length > 0) return [];
  const isChanged = grave !== roll.grave || (grave && atRisk !== roll.atRisk);
  const [rerolled, rerolls] = [roll.grave, grave].map((each) => Boolean(rerolledBy(story, game.act, each)));
  if (rerolled !== rerolls && isRolled(roll) && isOpen(roll)) {
    for (const side of roll.sides.filter((each) => !each.forced)) side.due = rerolls ? [highest(side.dice)] : [];
  }
  Object.assign(roll, { grave, atRisk });
  if (!isChanged) return [];
  return [grave ? NOW_GRAVE[atRisk] : _("The roll in hand is no longer Grave.")];
}

/** @param {Table} table @param {Roll} roll @param {Intention | null} intention */
function followCast(table, roll, intention) {
  const cast = () =>
    roll.sides.map((side) => side.pc).reduce((roller, rival) => _("%(roller)s against %(rival)s", { roller, rival }));
  const [before, [first]] = [cast(), roll.sides];
  const rollers = rollersFor(table, intention).map((pc) => pc.name);
  const isContest = intention ? intention.betweenPcs : roll.sides.length > 1;
  if (rollers.length > 0 && !rollers.includes(first.pc)) changePc(table, roll, first, rollers[0]);
  const others = living(table.game).filter((pc) => pc.name !== first.pc);
  if (!isContest) roll.sides = [first];
  else if (others.length === 0) table.game.roll = null;
  else if (!others.some((pc) => pc.name === roll.sides[1]?.pc))
    roll.sides = [first, newSide(rivalFor(table, intention, first.pc))];
  return cast() === before ? [] : [_("The roll in hand is now made by %(who)s.", { who: cast() })];
}
