"""Each character's chances on a roll, as rows for a table."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from gravepress.system import Likelihood, OddsRow, counted_message, message
from gravepress.systems.sacrifice.dice import Throw, in_words, odds, success_with_reroll
from gravepress.systems.sacrifice.rolls import DiceRoll
from gravepress.systems.sacrifice.rulebook import CIRCLES, TRAUMA_PER_SACRIFICE, printed


@dataclass(frozen=True)
class Prospect:
    who: str
    throw: Throw

    @property
    def how(self) -> str:
        return in_words(self.throw.dice)


def prospects(roll: DiceRoll) -> Iterator[Prospect]:
    """One for each character who can make the roll; or, in an episode with no cast, for each number of circles."""
    if roll.kind == "luck":
        yield Prospect(", ".join(roll.who) or message("Anyone"), roll.throw(roll.luck_dice))
    elif not roll.rollers:
        for circles in CIRCLES:
            yield Prospect(counted_message("%(num)s circle", "%(num)s circles", circles), roll.throw(circles))
    else:
        for character in roll.rollers:
            if means := roll.best_means(character):
                with_choice = message("%(label)s: %(value)s", label=character.name, value=printed(means.name))
                who = with_choice if len(roll.choices) > 1 else character.name
                yield Prospect(who, roll.throw(means.dice, character.name))


def odds_rows(roll: DiceRoll) -> list[OddsRow]:
    """An Action may have been Sacrificed by the time that it is needed, so its last row is for Luck."""
    luck = Prospect(message("Luck, if torn off"), replace(roll, kind="luck").throw(1))
    fallback = [luck] if roll.kind == "action" else []
    return [OddsRow(each.who, each.how, list(_chances(each.throw))) for each in (*prospects(roll), *fallback)]


def trauma_rows(roll: DiceRoll) -> list[OddsRow]:
    return [OddsRow(each.who, each.how, list(_trauma(each.throw))) for each in prospects(roll) if roll.harm]


def _chances(throw: Throw) -> Iterator[Likelihood]:
    yield Likelihood("success", message("Success"), odds(throw).success)
    yield Likelihood("twist", message("Twist"), odds(throw).twist)
    yield Likelihood("reroll", message("Reroll", context="column"), success_with_reroll(throw))
    if not throw.directors_dice:
        chance = odds(replace(throw, directors_dice=True)).success
        yield Likelihood("directors_dice", message("Dir. Dice"), chance)


def _trauma(throw: Throw) -> Iterator[Likelihood]:
    """The last column is enough to force a Sacrifice from someone unhurt."""
    chances, most = odds(throw).trauma, TRAUMA_PER_SACRIFICE
    for dealt in range(most):
        yield Likelihood(f"trauma_{dealt}", str(dealt), sum(chances[dealt : dealt + 1], Fraction()))
    yield Likelihood(f"trauma_{most}_or_more", f"{most}+", sum(chances[most:], Fraction()))
