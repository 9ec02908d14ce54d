"""The game's numbers. The lint rules, the odds and the printed rules reference all take them from here."""

from dataclasses import dataclass, field, replace

from gravepress.system import Value, message

TRAITS = ("Flesh", "Brains", "Tongue", "Guts")
ACTS = ("one", "two", "three")
PC_RATINGS = (-1, 0, 1, 2)
TRAIT_OPTIONS = {"A": (2, 1, 0, -1), "B": (1, 1, 1, -1), "C": (1, 1, 0, 0)}
CASTING_WORDS = 25
SUMMARY_WORDS = 100

_PRINTED_TRAITS = (message("Flesh"), message("Brains"), message("Tongue"), message("Guts"))


def printed_trait(name: str) -> str:
    """To be translated, unless it is a Special Ability. As a key or in play, a Trait is always its English."""
    return _PRINTED_TRAITS[TRAITS.index(name)] if name in TRAITS else name


@dataclass(frozen=True)
class Rulebook:
    traits: tuple[str, ...] = TRAITS
    trait_options: dict[str, tuple[int, ...]] = field(default_factory=lambda: dict(TRAIT_OPTIONS))
    casting_words: int = CASTING_WORDS
    partial_from: int = 7
    success_from: int = 10
    most_extra_opponents: int = 3
    contest_setback: int = -1
    game_ending_up_to: int = 4
    tokens_per_grave_penalty: int = 2
    pool_beyond_players: int = 2
    boost: int = 1
    background_boost: int = 2
    descriptor_boost: int = 3
    tokens_per_after_boost: int = 2
    flaw_penalty: int = -2
    most_keeper_penalties: int = 3
    tokens_per_reroll: int = 3
    purge_from: int = 5
    most_skulls: int = 5
    # House rules.
    act_three_penalty: int = -2
    after_boosting: bool = False
    mundane_always_game_ending: bool = False

    def with_house_rules(self, settings: Value) -> "Rulebook":
        penalty = settings["act_three_penalty"].number
        return replace(
            self,
            act_three_penalty=self.act_three_penalty if penalty is None else penalty,
            after_boosting=settings["after_boosting"].flag,
            mundane_always_game_ending=settings["mundane_always_game_ending"].flag,
        )


RULEBOOK = Rulebook()
