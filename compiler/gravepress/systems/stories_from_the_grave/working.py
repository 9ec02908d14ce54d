"""An Intention's arithmetic: from each PC's Trait to the dice to pick up, and the chances."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction

from gravepress.system import counted_message, joined, message
from gravepress.systems.stories_from_the_grave.characters import PrimaryCharacter
from gravepress.systems.stories_from_the_grave.frame import SpecialRule
from gravepress.systems.stories_from_the_grave.intentions import Intention, opposing_rating, rating_of
from gravepress.systems.stories_from_the_grave.odds import Odds, dice_for, game_ending_on_table, odds
from gravepress.systems.stories_from_the_grave.rulebook import PC_RATINGS, TRAITS, Rulebook, printed_trait


@dataclass(frozen=True)
class Term:
    """`special` if it comes from a special rule, and so depends on the Act.

    A `circumstance` is an Obstacle or a Benefit, which may not hold by the time that the roll is made.
    """

    reason: str
    amount: int
    special: bool = False
    circumstance: bool = False


@dataclass(frozen=True)
class Chance:
    """For the PCs who have this `rating`; `who` names those that are known to. `game_ending` is with no tokens.

    Between PCs, it is against the strongest rating that they may meet.
    """

    who: tuple[str, ...]
    rating: int
    effective: int
    dice: int
    odds: Odds
    game_ending: Fraction | None


@dataclass(frozen=True)
class Working:
    """For those of an Intention's Traits that have the same sum. Each PC is taken to pick their best.

    With `needs_killer_die`, only an innocent who has used one can get a Game Ending result.
    """

    traits: tuple[str, ...]
    terms: tuple[Term, ...]
    rerolled_by: str | None
    needs_killer_die: bool
    chances: tuple[Chance, ...]

    @property
    def change(self) -> int:
        return sum(term.amount for term in self.terms)


@dataclass(frozen=True)
class Table:
    """The rules in force for one installment."""

    rulebook: Rulebook
    special_rules: tuple[SpecialRule, ...]
    single_pc: bool

    def work_out(self, intention: Intention) -> list[Working]:
        rerolled_by, needs_killer_die = self.rerolled_by(intention), self.needs_killer_die(intention.act)
        workings = []
        alike: dict[tuple[Term, ...], list[str]] = {}
        for trait in intention.trait:
            alike.setdefault(self.terms(intention, trait), []).append(trait)
        for terms, traits in alike.items():
            change = sum(term.amount for term in terms)
            chances = [
                self._chance(intention, traits, who, rating, rating + change, rerolled_by is not None)
                for rating, who in sorted(_ratings(intention.rollers, traits).items())
            ]
            workings.append(Working(tuple(traits), terms, rerolled_by, needs_killer_die, tuple(chances)))
        return workings

    def rerolled_by(self, intention: Intention) -> str | None:
        rerolls = (rule.name for rule in self.special_rules if rule.rerolls_highest(intention.act, intention.grave))
        return next(rerolls, None)

    def can_end_pc(self, intention: Intention) -> bool:
        is_spared = self.single_pc and intention.act == "two"
        return intention.grave and intention.at_risk != "opponent" and not is_spared

    def can_end_rival(self, intention: Intention) -> bool:
        is_spared = self.single_pc and intention.act == "two"
        return intention.grave and intention.at_risk != "pc" and bool(intention.rivals) and not is_spared

    def changes(self, intention: Intention) -> dict[str, int]:
        """What is added to each Trait that may be rolled."""
        return {trait: sum(term.amount for term in self.terms(intention, trait)) for trait in intention.trait}

    def rival_changes(self, intention: Intention) -> dict[str, int]:
        """The same for the PC whom it is against. Obstacles and Benefits are not theirs."""
        traits = (intention.using,) if intention.using else intention.trait
        return {trait: sum(term.amount for term in self.terms(intention, trait) if term.special) for trait in traits}

    def met_by(self, pc: PrimaryCharacter, intention: Intention, as_rival: bool = False) -> list[int]:
        """The effective ratings that another PC may roll against this one."""
        if not intention.rivals:
            return []
        if as_rival:
            others, changes, fixed = intention.rollers, self.changes(intention), None
        else:
            others, changes, fixed = intention.rivals, self.rival_changes(intention), intention.using_rating
        ways = (way for other in others if other is not pc for way in best_ratings(other, changes, fixed))
        return [rating + changes[trait] for trait, rating, _ in ways]

    def needs_killer_die(self, act: str | None) -> bool:
        return act == "two" and any(rule.effects.get("killer_dice") for rule in self.special_rules)

    def opponent_game_ending(self, intention: Intention) -> Fraction | None:
        """The chance of Game Ending for an opponent at risk, once the PC has succeeded."""
        if not intention.grave or intention.at_risk == "pc":
            return None
        are_mundane = bool(intention.opposing) and not any(sc.traits for sc in intention.opposing)
        if are_mundane and self.rulebook.mundane_always_game_ending:
            return Fraction(1)
        return game_ending_on_table(intention.act, 0, self.rulebook)

    def terms(self, intention: Intention, trait: str) -> tuple[Term, ...]:
        changes = {rule.name: rule.rating_change(trait, intention.tags, intention.act) for rule in self.special_rules}
        obstacles, benefits = message("Obstacles"), message("Benefits")
        return (
            *self._opposition(intention, trait),
            *(Term(why or obstacles, -amount, circumstance=True) for why, amount in intention.obstacles.items()),
            *(Term(why or benefits, amount, circumstance=True) for why, amount in intention.benefits.items()),
            *(Term(name, change, special=True) for name, change in changes.items() if change),
        )

    def _opposition(self, intention: Intention, trait: str) -> list[Term]:
        options, using = [], intention.using
        for sc in intention.opposing:
            name, rating = _with_trait(sc.name, trait) if sc.traits else sc.name, opposing_rating(sc, trait)
            if using and (own := rating_of({**sc.traits, **sc.special_abilities}, using)) is not None:
                name = _with_trait(sc.name, using)
                rating = own if intention.using_rating is None else intention.using_rating
            options.append(Term(name, -(rating or 0)))
        if not options:
            return []
        others = intention.count - 1
        reason = counted_message("%(num)s more opposing", "%(num)s more opposing", others)
        extra = Term(reason, -min(others, self.rulebook.most_extra_opponents))
        return [min(options, key=lambda term: term.amount), *([extra] if others else [])]

    def _chance(
        self, intention: Intention, traits: list[str], who: list[str], rating: int, effective: int, reroll: bool
    ) -> Chance:
        chances = odds(effective, reroll_highest=reroll)
        game_ending = None
        if intention.grave and intention.at_risk != "opponent":
            on_table = game_ending_on_table(intention.act, 0, self.rulebook) if self.can_end_pc(intention) else 0
            able = (pc for pc in intention.rollers if intention.rivals and rating in _ratings([pc], traits))
            met = [each for pc in able for each in self.met_by(pc, intention)]
            game_ending = chances.facing_the_table(odds(max(met), 0, reroll) if met else None) * on_table
        return Chance(tuple(who), rating, effective, dice_for(effective), chances, game_ending)


def _with_trait(name: str, trait: str) -> str:
    return joined("", (name, " (", printed_trait(trait), ")"))


def possible_ratings(pc: PrimaryCharacter, trait: str) -> list[int]:
    """The one that a PC rolls with; or each that their player may choose; or none, for an ability that they lack."""
    own = rating_of({**pc.traits, **pc.special_abilities}, trait)
    ratings = [own] if own is not None else PC_RATINGS if trait in TRAITS else ()
    return [rating + pc.enhancements.get(trait, 0) for rating in ratings]


def best_ratings(pc: PrimaryCharacter, changes: dict[str, int], fixed: int | None) -> Iterator[tuple[str, int, bool]]:
    """A PC takes their best Trait. One whose player chooses the Traits may have any rating in it."""
    options = {trait: possible_ratings(pc, trait) if fixed is None else [fixed] for trait in changes}
    if had := [trait for trait in options if options[trait]]:
        best = max(had, key=lambda trait: max(options[trait]) + changes[trait])
        yield from ((best, rating, len(options[best]) == 1) for rating in options[best])


def _ratings(rollers: Iterable[PrimaryCharacter], traits: list[str]) -> Mapping[int, list[str]]:
    """Each rating that a roller has or may choose, with the names of those who have it."""
    ratings: dict[int, list[str]] = {}
    for pc in rollers:
        options = {trait: possible_ratings(pc, trait) for trait in traits}
        for rating in (rating for choices in options.values() if len(choices) > 1 for rating in choices):
            ratings.setdefault(rating, [])
        if known := {trait: choices[0] for trait, choices in options.items() if len(choices) == 1}:
            best = max(known, key=known.__getitem__)
            ratings.setdefault(known[best], []).append(_with_trait(pc.name, best) if len(traits) > 1 else pc.name)
    return ratings
