"""How a PC fares over a whole installment, with each set of Traits that they could have."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import permutations
from math import prod

from gravepress.systems.stories_from_the_grave.characters import PrimaryCharacter
from gravepress.systems.stories_from_the_grave.installment import Installment
from gravepress.systems.stories_from_the_grave.intentions import Intention, rating_of
from gravepress.systems.stories_from_the_grave.odds import Odds, game_ending_on_table, odds
from gravepress.systems.stories_from_the_grave.rulebook import TRAIT_OPTIONS, TRAITS
from gravepress.systems.stories_from_the_grave.working import Table

_LEGAL_TRAITS = [
    dict(zip(TRAITS, ratings, strict=True))
    for ratings in sorted({order for option in TRAIT_OPTIONS.values() for order in permutations(option)})
]


@dataclass(frozen=True)
class Attempt:
    """A PC's best way to roll one Intention. `against` is the effective rating of the other PC in a contest."""

    trait: str
    rating: int
    effective: int
    rerolled: bool
    against: int | None = None

    def odds(self, modifier: int = 0) -> Odds:
        return odds(self.effective, modifier, self.rerolled)

    def facing_the_table(self, modifier: int = 0) -> Fraction:
        other = None if self.against is None else odds(self.against, 0, self.rerolled)
        return self.odds(modifier).facing_the_table(other)


@dataclass(frozen=True)
class Prospect:
    """One PC with one set of Traits. `attempts` has the Intentions that they may roll, in the story's order.

    `defences` are the contests that another PC starts, and that put this one at risk. `order` has both sorts.
    """

    table: Table
    attempts: Mapping[Intention, Attempt]
    defences: Mapping[Intention, Attempt]
    order: tuple[Intention, ...]

    def game_ending(self, intention: Intention, tokens: int = 0, modifier: int = 0) -> Fraction:
        if intention not in self.attempts or not self.table.can_end_pc(intention):
            return Fraction(0)
        on_table = game_ending_on_table(intention.act, tokens, self.table.rulebook)
        return self.attempts[intention].facing_the_table(modifier) * on_table

    def _risk(self, intention: Intention, tokens: int = 0) -> Fraction:
        """On the worse side of it, for a PC who may be on either."""
        risk = self.game_ending(intention, tokens)
        if defence := self.defences.get(intention):
            on_table = game_ending_on_table(intention.act, tokens, self.table.rulebook)
            return max(risk, defence.facing_the_table() * on_table)
        return risk

    def gets_through(self, intentions: Iterable[Intention], tokens: int) -> Fraction:
        return prod((1 - self._risk(each, tokens) for each in intentions), start=Fraction(1))

    def later_costs(self, tokens: int) -> dict[Intention, Fraction]:
        """For each Intention, what tokens taken there add to the chance of Game Ending in all those after it."""
        costs, without, holding = {}, Fraction(1), Fraction(1)
        for intention in reversed(self.order):
            costs[intention] = without - holding
            without *= 1 - self._risk(intention)
            holding *= 1 - self._risk(intention, tokens)
        return costs


def prospects_of(pc: PrimaryCharacter, story: Installment) -> list[Prospect]:
    """One if the writer gave the Traits; otherwise one for each legal choice.

    If there are Grave contests, each comes twice: with the kindest opponents, and with the harshest.
    """
    table, intentions = story.table, list(story.intentions.values())
    rolled = {each: table.changes(each) for each in intentions if pc in each.rollers}
    met = {each: table.met_by(pc, each) for each in rolled if each.grave}
    at_risk = (each for each in intentions if pc in each.rivals and table.can_end_rival(each))
    met_as_rival = {each: others for each in at_risk if (others := table.met_by(pc, each, as_rival=True))}
    opposed = {each: table.rival_changes(each) for each in met_as_rival}
    prospects = []
    for traits in [pc.traits] if pc.traits else _LEGAL_TRAITS:
        ratings = {name: rating + pc.enhancements.get(name, 0) for name, rating in traits.items()}
        ratings |= pc.special_abilities
        attempts, defences = _best(table, ratings, rolled), _best(table, ratings, opposed, as_rival=True)
        order = tuple(each for each in intentions if each in attempts or each in defences)
        for pick in (min, max) if defences or any(met.values()) else (min,):
            # At best, a PC who may be the killer is not.
            faced = {each: way for each, way in defences.items() if pick is max or len(each.rivals) == 1}
            prospects.append(Prospect(table, _against(attempts, met, pick), _against(faced, met_as_rival, pick), order))
    return prospects


def _best(
    table: Table, ratings: Mapping[str, int], changes: Mapping[Intention, Mapping[str, int]], as_rival: bool = False
) -> dict[Intention, Attempt]:
    attempts = {}
    for intention, by_trait in changes.items():
        fixed = intention.using_rating if as_rival else None
        options = [
            Attempt(trait, rating, rating + change, table.rerolled_by(intention) is not None)
            for trait, change in by_trait.items()
            if (rating := rating_of(ratings, trait) if fixed is None else fixed) is not None
        ]
        if options:
            attempts[intention] = max(options, key=lambda attempt: attempt.effective)
    return attempts


def _against(
    attempts: Mapping[Intention, Attempt], met: Mapping[Intention, list[int]], pick: Callable[[list[int]], int]
) -> dict[Intention, Attempt]:
    return {each: replace(way, against=pick(met[each])) if met.get(each) else way for each, way in attempts.items()}


def unconditional(story: Installment) -> list[Intention]:
    """Those that every game meets: in an Act that has no branches, and with no `when`."""
    times = Counter(section.key for section in story.sections)
    return [each for each in story.intentions.values() if each.act and times[each.act] == 1 and not each.when]
