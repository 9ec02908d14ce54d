"""The game's numbers and names."""

from __future__ import annotations

from dataclasses import dataclass

from gravepress.system import Names, Value

CHECK = "Check"
DECKS_WITH_LOCATIONS = ("Ballistic", "Blunt", "Burn", "Cut")
DECKS = (CHECK, "Shock", "Insanity", *DECKS_WITH_LOCATIONS, "Head", "Torso", "Discretionary")
# What rules text may name whichever decks a project has.
GAME_WORDS = (*DECKS, "Stress", "Wound", "Wounds")
STAT_LEVELS = range(4)
DRAWS = range(1, 6)
BURN_DEGREES = range(2, 5)
NOT_EXTREMITIES = ("head", "neck", "chest", "abdomen")
POINTS = 10


@dataclass(frozen=True)
class Rulebook:
    """`stats` is empty if the project's setting could not be read."""

    stats: tuple[str, ...] = ("Physique", "Dexterity")
    points: int = POINTS
    highest_stat: int = STAT_LEVELS[-1]
    most_cards: int = DRAWS[-1]
    insanity_cost: int = 5
    last_insanity: int = 3
    shock_cost: int = 2
    most_shock: int = 2

    @classmethod
    def of_project(cls, settings: Value) -> Rulebook:
        if not settings["stats"].sound:
            return cls(stats=())
        names = Names((name, name) for name in settings["stats"].texts).names
        return cls(tuple(name[0].upper() + name[1:] for name in names)) if names else cls()
