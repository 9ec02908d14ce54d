"""A deck, and the keywords that a project's decks define between them."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property

from gravepress.system import Audience, Content, Fields, Names, Reading, Source, Text, fold, message
from gravepress.systems.horror_cards.cards import Card
from gravepress.systems.horror_cards.odds import Makeup
from gravepress.systems.horror_cards.rulebook import CHECK, DECKS, DRAWS, GAME_WORDS, Rulebook
from gravepress.systems.horror_cards.sheets import GRIDS
from gravepress.systems.horror_cards.vocabulary import Glossary, Vocabulary

# Every copy is laid out, so these bound the time that a deck can take to print.
MOST_CARDS = 1_200
MOST_LETTERS = 150_000
_AROUND_A_KEYWORD = re.compile(r"\Athe\s+|(?:\s+wounds?)?(?:\s+(?:deck|cards?))?\Z", re.IGNORECASE)
_DECK = message("deck, cards", context="read:title of a deck")
# Both are dropped, so that “Paquet des Brûlures” is the Burn deck.
_FILLERS = Glossary({"": message("the, of, wound", context="read:title of a deck"), " ": _DECK})


@dataclass(frozen=True, eq=False)
class Deck(Content):
    """`reading` is kept because decks name each other's tags, and so can ask for each other only once all are read."""

    keyword: Text
    size: str
    cards: tuple[Card, ...]
    reading: Reading

    @classmethod
    def read(cls, reading: Reading) -> Deck:
        front, keyword = reading.front, reading.about.title
        cards = tuple(Card.read(each, keyword, Vocabulary(reading.language), reading.log) for each in front["cards"])
        deck = cls(keyword, str(front["size"].text or "poker"), cards, reading)
        deck._refuse_if_too_large()
        return deck

    def _refuse_if_too_large(self) -> None:
        letters = sum(card.copies * (card.letters + len(self.keyword)) for card in self.cards)
        for size, most, of in ((self.makeup.cards, MOST_CARDS, "cards"), (letters, MOST_LETTERS, "letters")):
            if size > most:
                message = f"with every copy, this deck has {size:,} {of}, but the most is {most:,}"
                help = "use fewer copies, and print the sheets more than once"
                self.reading.log.report("limit", self.reading.front["cards"].key.place, message, help)
                return

    @property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self.reading.language)

    @cached_property
    def known_as(self) -> str:
        """Which of the game's ten decks it is; empty for one of the writer's own."""
        # “Burns”, “Burn Wounds” and “The Burn Deck” are all the Burn deck.
        word = fold(_AROUND_A_KEYWORD.sub("", self.keyword[:100]))
        in_english = next((name for name in DECKS if word in _singular_and_plural(name)), "")
        names = Names(self.vocabulary.aliases(DECKS))
        bare = self.vocabulary.in_english(self.keyword[:100], _FILLERS)
        return in_english or names.exact(self.keyword) or names.exact(bare) or ""

    @property
    def name(self) -> str:
        if fold(self.keyword).endswith(("deck", "cards")) or self.vocabulary.says(self.keyword, _DECK):
            return self.keyword
        return message("%(keyword)s deck", keyword=self.keyword)

    @cached_property
    def makeup(self) -> Makeup:
        return Makeup(
            cards=sum(card.copies for card in self.cards),
            successes=sum(card.copies for card in self.cards if card.success and not card.conditional),
            good=sum(card.copies for card in self.cards if card.side_effect == "good"),
            bad=sum(card.copies for card in self.cards if card.side_effect == "bad"),
            conditional=sum(card.copies for card in self.cards if card.conditional),
            redraws=sum(card.copies for card in self.cards if card.redraw and not (card.success or card.conditional)),
        )

    @property
    def sound(self) -> bool:
        return self.reading.front["cards"].sound

    @property
    def tags_lost(self) -> bool:
        cards = self.reading.front["cards"]
        names = (card[key] for card in cards.children for key in ("title", "tags"))
        return not self.keyword or cards.broken or not all(name.sound for name in names)

    def odds_by_draw(self) -> list[Fields]:
        return [{"drawn": drawn, "odds": self.makeup.odds(drawn)} for drawn in DRAWS]

    def keywords(self) -> Iterable[str]:
        rulebook = Rulebook.of_project(self.reading.settings)
        return keywords_of(self._with_the_others(), rulebook, self.vocabulary)

    def keywords_lost(self) -> bool:
        return some_keywords_lost(self._with_the_others(), self.reading)

    def _with_the_others(self) -> list[Deck]:
        return [self, *(deck for _, deck in project_decks(self.reading))]

    def view(self, audience: Audience) -> Fields:
        return {"size": self.size, "cards": self.cards} if audience == "keeper" else {}

    def aids(self, audience: Audience) -> Fields:
        if audience != "keeper":
            return {}
        return {
            "known_as": self.known_as,
            "makeup": self.makeup,
            "odds_by_draw": self.odds_by_draw() if self.known_as == CHECK else [],
            "grids": GRIDS[self.size],
            "faces": [self._face(card) for card in self.cards],
        }

    def _face(self, card: Card) -> Fields:
        site, boxes = card.site, card.recovery.boxes
        healing = boxes and {"count": boxes.count, "each": boxes.each, "time": boxes.time}
        return {"body_part": site.body_part, "side": site.side, "healing": healing, "cited_as": self._cited_as(card)}

    def _cited_as(self, card: Card) -> str:
        """Words by which `overflow` finds this card in the file, even if its title is there more than once."""
        return card.title if self._mentions[fold(card.title)] == 1 else next(card.text.lines(), card.title)

    @cached_property
    def _mentions(self) -> Counter[str]:
        return Counter(fold(text) for value in self.reading.front.walk() for text in (value.key, value.text))


def _singular_and_plural(name: str) -> tuple[str, str]:
    return fold(name), re.sub("y$", "ie", fold(name)) + "s"


def project_decks(reading: Reading) -> list[tuple[Source, Deck]]:
    return [(source, source.content) for source in reading.companions("deck") if isinstance(source.content, Deck)]


def keywords_of(decks: Collection[Deck], rulebook: Rulebook, vocabulary: Vocabulary) -> list[str]:
    """All that rules text may name."""
    own = (name for keyword in (*rulebook.stats, *GAME_WORDS) for name in vocabulary.usual_names(keyword))
    return [*rulebook.stats, *_held(decks), *own]


def countable(decks: Collection[Deck], vocabulary: Vocabulary) -> Names[str]:
    """What a player can hold some number of, and so what a check can subtract."""
    own = ((name, keyword) for keyword in GAME_WORDS for name in vocabulary.usual_names(keyword))
    return Names([*((word, word) for word in _held(decks)), *own])


def _held(decks: Collection[Deck]) -> list[str]:
    cards = [card for deck in decks for card in deck.cards]
    tags = (tag for card in cards for tag in card.tags)
    return [*(deck.keyword for deck in decks), *tags, *GAME_WORDS, *(card.title for card in cards)]


def some_keywords_lost(decks: Iterable[Deck], reading: Reading) -> bool:
    """A file that cannot be read counts only if its name or title says that it is a deck."""
    vocabulary = Vocabulary(reading.language)
    words = [word for name in (*DECKS, "deck") for word in _singular_and_plural(name)]
    words += [*(alias for alias, _ in vocabulary.aliases(DECKS)), *vocabulary.words(_DECK)]
    is_deck_broken = any(map(reading.unreadable.fitting, words))
    return is_deck_broken or not Rulebook.of_project(reading.settings).stats or any(deck.tags_lost for deck in decks)
