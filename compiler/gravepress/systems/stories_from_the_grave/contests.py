"""PC against PC: both roll, and the two results are read together."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from gravepress.system import Likelihood
from gravepress.systems.stories_from_the_grave.characters import PrimaryCharacter
from gravepress.systems.stories_from_the_grave.intentions import Intention
from gravepress.systems.stories_from_the_grave.odds import Odds, dice_for, odds
from gravepress.systems.stories_from_the_grave.working import Table, possible_ratings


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
        Likelihood("wins", "Wins", own.success * (1 - other.success)),
        Likelihood("partly_wins", "Partly wins", own.partial * other.failure),
        Likelihood("draw", "Draw", own.success * other.success + own.partial * other.partial),
        Likelihood("both_fail", "Both fail", own.failure * other.failure),
        Likelihood("partly_loses", "Partly loses", own.failure * other.partial),
        Likelihood("loses", "Loses", (1 - own.success) * other.success),
    ]


def contests(intention: Intention, table: Table) -> list[Contest]:
    """One for each pair of ratings that can meet. Obstacles and Benefits are the roller's; special rules touch both."""
    if not intention.rivals:
        return []
    own = {trait: sum(term.amount for term in table.terms(intention, trait)) for trait in intention.trait}
    other = {
        trait: sum(term.amount for term in table.terms(intention, trait) if term.special)
        for trait in ((intention.using,) if intention.using else intention.trait)
    }
    rollers = _sides(intention.rollers, own, None)
    rivals = _sides(intention.rivals, other, intention.using_rating)
    is_rerolled = table.rerolled_by(intention) is not None
    return [
        Contest(roller, rival, joint_odds(*(odds(each.effective, 0, is_rerolled) for each in (roller, rival))))
        for (roller, some), (rival, others) in product(rollers, rivals)
        # Nobody rolls against themselves.
        if len(some | others) > 1
    ]


def _sides(
    pcs: tuple[PrimaryCharacter, ...], changes: dict[str, int], fixed: int | None
) -> list[tuple[Side, set[PrimaryCharacter]]]:
    """Each way in which one of them may roll, with all who might."""
    able: dict[tuple[int, int, str], list[tuple[PrimaryCharacter, bool]]] = defaultdict(list)
    for pc in pcs:
        for trait, rating, is_known in _choices(pc, changes, fixed):
            able[rating + changes[trait], rating, trait].append((pc, is_known))
    sides = []
    for (effective, rating, trait), some in sorted(able.items()):
        who = tuple(str(pc.name) for pc, is_known in some if is_known)
        sides.append((Side(trait, rating, effective, dice_for(effective), who), {pc for pc, _ in some}))
    return sides


def _choices(pc: PrimaryCharacter, changes: dict[str, int], fixed: int | None) -> Iterator[tuple[str, int, bool]]:
    """A PC takes their best Trait. One whose player chooses the Traits may have any rating in it."""
    options = {trait: possible_ratings(pc, trait) if fixed is None else [fixed] for trait in changes}
    if had := [trait for trait in options if options[trait]]:
        best = max(had, key=lambda trait: max(options[trait]) + changes[trait])
        yield from ((best, rating, len(options[best]) == 1) for rating in options[best])
