"""How a PC fares over a whole installment, with each set of Traits that they could have."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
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
    """A PC's best way to roll one Intention."""

    trait: str
    rating: int
    effective: int
    rerolled: bool

    def odds(self, modifier: int = 0) -> Odds:
        return odds(self.effective, modifier, self.rerolled)


@dataclass(frozen=True)
class Prospect:
    """One PC with one set of Traits. `attempts` has the Intentions that they may roll, in the story's order."""

    table: Table
    attempts: Mapping[Intention, Attempt]

    def game_ending(self, intention: Intention, tokens: int = 0, modifier: int = 0) -> Fraction:
        if intention not in self.attempts or not self.table.can_end_pc(intention):
            return Fraction(0)
        on_table = game_ending_on_table(intention.act, tokens, self.table.rulebook)
        return self.attempts[intention].odds(modifier).failure * on_table

    def gets_through(self, intentions: Iterable[Intention], tokens: int) -> Fraction:
        return prod((1 - self.game_ending(each, tokens) for each in intentions), start=Fraction(1))

    def later_costs(self, tokens: int) -> dict[Intention, Fraction]:
        """For each Intention, what tokens taken there add to the chance of Game Ending in all those after it."""
        costs, without, holding = {}, Fraction(1), Fraction(1)
        for intention in reversed(list(self.attempts)):
            costs[intention] = without - holding
            without *= 1 - self.game_ending(intention)
            holding *= 1 - self.game_ending(intention, tokens)
        return costs


def prospects_of(pc: PrimaryCharacter, story: Installment) -> list[Prospect]:
    """One if the writer gave the Traits; otherwise one for each legal choice."""
    table = story.table
    changes = {
        intention: {trait: sum(term.amount for term in table.terms(intention, trait)) for trait in intention.trait}
        for intention in story.intentions.values()
        if pc in intention.rollers
    }
    prospects = []
    for traits in [pc.traits] if pc.traits else _LEGAL_TRAITS:
        ratings = {name: rating + pc.enhancements.get(name, 0) for name, rating in traits.items()}
        attempts = {}
        for intention, by_trait in changes.items():
            options = [
                Attempt(trait, rating, rating + change, table.rerolled_by(intention) is not None)
                for trait, change in by_trait.items()
                if (rating := rating_of({**ratings, **pc.special_abilities}, trait)) is not None
            ]
            if options:
                attempts[intention] = max(options, key=lambda attempt: attempt.effective)
        prospects.append(Prospect(table, attempts))
    return prospects


def unconditional(story: Installment) -> list[Intention]:
    """Those that every game meets: in an Act that has no branches, and with no `when`."""
    times = Counter(section.key for section in story.sections)
    return [each for each in story.intentions.values() if each.act and times[each.act] == 1 and not each.when]
