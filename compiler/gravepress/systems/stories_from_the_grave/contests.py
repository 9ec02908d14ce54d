"""PC against PC: both roll, and the two results are read together."""

from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction
from itertools import product

from gravepress.system import Likelihood, message
from gravepress.systems.stories_from_the_grave.characters import PrimaryCharacter
from gravepress.systems.stories_from_the_grave.intentions import Intention
from gravepress.systems.stories_from_the_grave.odds import Odds, dice_for, game_ending_on_table, odds
from gravepress.systems.stories_from_the_grave.working import Table, best_ratings

_RIVAL_FACES_THE_TABLE = ("wins", "partly_wins", "both_fail")


@dataclass(frozen=True)
class Side:
    """`who` names the PCs that are known to roll this `trait` at this `rating`."""

    trait: str
    rating: int
    effective: int
    dice: int
    who: tuple[str, ...]


@dataclass(frozen=True)
class Contest:
    """The `odds` are the roller's."""

    roller: Side
    rival: Side
    odds: list[Likelihood]


def joint_odds(own: Odds, other: Odds) -> list[Likelihood]:
    """The nine cells of the game's table, as six results."""
    return [
        Likelihood("wins", message("Wins"), own.success * (1 - other.success)),
        Likelihood("partly_wins", message("Partly wins"), own.partial * other.failure),
        Likelihood(
            "draw", message("Draw", context="contest"), own.success * other.success + own.partial * other.partial
        ),
        Likelihood("both_fail", message("Both fail", context="narrow column"), own.failure * other.failure),
        Likelihood("partly_loses", message("Partly loses"), own.failure * other.partial),
        Likelihood("loses", message("Loses"), (1 - own.success) * other.success),
    ]


def contests(intention: Intention, table: Table) -> list[Contest]:
    """One for each pair of ratings that can meet. Obstacles and Benefits are the roller's; special rules touch both."""
    if not intention.rivals:
        return []
    rollers = _sides(intention.rollers, table.changes(intention), None)
    rivals = _sides(intention.rivals, table.rival_changes(intention), intention.using_rating)
    is_rerolled = table.rerolled_by(intention) is not None
    return [
        Contest(roller, rival, joint_odds(*(odds(each.effective, 0, is_rerolled) for each in (roller, rival))))
        for (roller, some), (rival, others) in product(rollers, rivals)
        # Nobody rolls against themselves.
        if len(some | others) > 1
    ]


def rival_game_endings(intention: Intention, table: Table) -> list[Fraction]:
    """The other PC's chance of Game Ending, with no tokens, in each pair that can meet; none unless at risk."""
    if not intention.grave or intention.at_risk == "pc":
        return []
    on_table = game_ending_on_table(intention.act, 0, table.rulebook) if table.can_end_rival(intention) else 0
    return [
        on_table * sum((each.chance for each in pair.odds if each.key in _RIVAL_FACES_THE_TABLE), Fraction(0))
        for pair in contests(intention, table)
    ]


def _sides(
    pcs: tuple[PrimaryCharacter, ...], changes: dict[str, int], fixed: int | None
) -> list[tuple[Side, set[PrimaryCharacter]]]:
    """Each way in which one of them may roll, with all who might."""
    able: dict[tuple[int, int, str], list[tuple[PrimaryCharacter, bool]]] = defaultdict(list)
    for pc in pcs:
        for trait, rating, is_known in best_ratings(pc, changes, fixed):
            able[rating + changes[trait], rating, trait].append((pc, is_known))
    sides = []
    for (effective, rating, trait), some in sorted(able.items()):
        who = tuple(str(pc.name) for pc, is_known in some if is_known)
        sides.append((Side(trait, rating, effective, dice_for(effective), who), {pc for pc, _ in some}))
    return sides
