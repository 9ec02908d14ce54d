"""A scenario: what it holds, and who may see which part."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from gravepress.system import Audience, Fields, Reading, Roll, fold, message
from gravepress.systems.cast import Cast, ContentWithCast, StatlessCharacter
from gravepress.systems.horror_cards.characters import Character
from gravepress.systems.horror_cards.checks import Check
from gravepress.systems.horror_cards.deck import Deck, countable, keywords_of, project_decks, some_keywords_lost
from gravepress.systems.horror_cards.rulebook import CHECK, DECKS, GAME_WORDS, Rulebook
from gravepress.systems.horror_cards.sheets import GRIDS
from gravepress.systems.horror_cards.vocabulary import Vocabulary
from gravepress.systems.records import from_keys


@dataclass(frozen=True, eq=False)
class Scenario(ContentWithCast[Character, StatlessCharacter]):
    """`decks` are the project's, by slug. Without a `check_deck`, `why_no_odds` tells the GM so."""

    rulebook: Rulebook
    checks: Mapping[Roll, Check]
    decks: Mapping[str, Deck]
    some_keywords_lost: bool
    vocabulary: Vocabulary

    @classmethod
    def read(cls, reading: Reading) -> Scenario:
        rulebook, vocabulary = Rulebook.of_project(reading.settings), Vocabulary(reading.language)
        characters = tuple(
            Character.read(each, rulebook, vocabulary, reading.log) for each in reading.front["characters"]
        )
        cast = Cast(characters, tuple(from_keys(StatlessCharacter, each, kind="NPC") for each in reading.front["npcs"]))
        decks = {source.slug: deck for source, deck in sorted(project_decks(reading), key=lambda pair: _rank(pair[1]))}
        are_lost = some_keywords_lost(decks.values(), reading)
        tags = None if are_lost else countable(decks.values(), vocabulary)
        checks = {roll: Check.read(roll, cast, rulebook, tags, reading) for roll in reading.rolls}
        return cls(cast, rulebook, checks, decks, are_lost, vocabulary)

    @property
    def check_deck(self) -> Deck | None:
        return next((deck for deck in self.decks.values() if deck.known_as == CHECK and deck.sound), None)

    @property
    def why_no_odds(self) -> str:
        if self.check_deck:
            return ""
        if any(deck.known_as == CHECK for deck in self.decks.values()):
            return message("There are no odds, because the Check deck has errors.")
        return message("There are no odds, because the project has no deck titled Check.")

    def keywords(self) -> Mapping[str, Mapping[str, str]]:
        """The GM must find a card that is named, unless its name is already that of a deck or a stat."""
        homes: dict[str, dict[str, str]] = defaultdict(dict)
        for slug, deck in self.decks.items():
            for card in deck.cards:
                homes[fold(card.title)][slug] = deck.name
        plain = set(map(fold, (*self.rulebook.stats, *GAME_WORDS, *(deck.keyword for deck in self.decks.values()))))
        words = keywords_of(self.decks.values(), self.rulebook, self.vocabulary)
        return {word: {} if fold(word) in plain else homes[fold(word)] for word in words}

    def keywords_lost(self) -> bool:
        return self.some_keywords_lost

    def view(self, audience: Audience) -> Fields:
        return {"characters": self.cast.pcs, **({"npcs": self.cast.npcs} if audience == "keeper" else {})}

    def aids(self, audience: Audience) -> Fields:
        shared = {"rules": self.rulebook, "grids": GRIDS}
        if audience != "keeper":
            return shared
        decks = [
            {"slug": slug, "keyword": deck.keyword, "known_as": deck.known_as, "cards": deck.makeup.cards}
            | {"contents": [card.in_play() for card in deck.cards]}
            for slug, deck in self.decks.items()
        ]
        odds = self.check_deck.odds_by_draw() if self.check_deck else []
        return {**shared, "decks": decks, "odds_by_draw": odds, "why_no_odds": self.why_no_odds}

    def roll_view(self, roll: Roll) -> Check:
        return self.checks[roll]

    def roll_aids(self, roll: Roll) -> Fields:
        check, deck = self.checks[roll], self.check_deck
        rows = [draw.row(deck.makeup.results if deck else None) for draw in check.draws()]
        return {"arithmetic": check.arithmetic, "rows": rows, "why_no_odds": self.why_no_odds}


def _rank(deck: Deck) -> int:
    """The game's decks in the rules' order, then the writer's own."""
    return DECKS.index(deck.known_as) if deck.known_as else len(DECKS)
