"""Primary and supporting characters."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from gravepress.system import (
    RATING_LIMIT,
    SIGN,
    Language,
    Log,
    Place,
    Prose,
    Stat,
    Text,
    Thing,
    Value,
    fold,
    hidden,
    listed,
    message,
    quoted,
    unaccented,
    whole_number,
)
from gravepress.systems.cast import CastMember, PlayerCharacter
from gravepress.systems.records import from_keys
from gravepress.systems.stories_from_the_grave.rulebook import TRAITS, printed_trait

_PRINTED_RATING = re.compile(
    rf"[\s,;/(\[]*(?P<label>[^\W\d][^,;:()]{{0,80}}?)\s?[:=]?\s?(?P<number>{SIGN}?\d+)[\s,;/.)\]]*(?=[^\W\d]|$)"
)
_TRAIT_BY_LABEL = {label: trait for trait in TRAITS for label in (fold(trait), fold(trait[0]))}
_SHORT_TRAITS = (
    message("F", context="short for Flesh"),
    message("B", context="short for Brains"),
    message("T", context="short for Tongue"),
    message("G", context="short for Guts"),
)


@dataclass(frozen=True)
class Ratings:
    """Traits and Special Abilities, however they were written. `traits` has all four, or none.

    A Principal may leave some out, which are then 0, and have no place.
    """

    traits: Mapping[str, int]
    abilities: Mapping[str, int]
    places: Mapping[str, Place]

    @classmethod
    def read(cls, character: Value, log: Log, language: Language, needs_all: bool = True) -> Ratings:
        given, found = character["traits"], []
        if given.text:
            found = _printed(given, log, language, needs_all)
        elif given.sound:
            found = [(trait.key.title(), trait.number or 0, trait.place) for trait in given]
        traits = {name: rating for trait in TRAITS for name, rating, _ in found if name == trait}
        found += [(ability.key, ability.number or 0, ability.place) for ability in character["special_abilities"]]
        abilities: dict[str, int] = {}
        places: dict[str, Place] = {}
        taken = set()
        for index, (name, rating, place) in enumerate(found):
            is_trait = index < len(traits)
            if fold(name) in taken or (not is_trait and name.title() in TRAITS):
                help = "rate it once; to raise a PC's Trait, use enhancements"
                log.report("duplicate-key", place, f"{quoted(name)} already has a rating", help)
                continue
            taken.add(fold(name))
            places[name] = place
            if not is_trait:
                abilities[name] = rating
        if given.given and given.sound:
            traits = {trait: traits.get(trait, 0) for trait in TRAITS}
        return cls(traits, abilities, places)


def _trait_labels(line: str, language: Language) -> Mapping[str, str]:
    """The English, and those that the language prints if the line uses them. “F3; Zunge 2” has an ability."""
    local = dict(_TRAIT_BY_LABEL)
    for trait, short in zip(TRAITS, _SHORT_TRAITS, strict=True):
        keys = filter(None, (getattr(each, "key", None) for each in (printed_trait(trait), short)))
        local |= {_plain(words): trait for key in keys for words in language.wordings(key)}

    def traits_in(text: str, labels: Mapping[str, str]) -> list[str]:
        return [labels[each] for part in _ratings_in(text) if (each := _plain(part["label"])) in labels]

    found, first_part = traits_in(line, local), line.partition(";")[0]
    is_used = len(found) == len(TRAITS) or len(traits_in(first_part, local)) > len(
        traits_in(first_part, _TRAIT_BY_LABEL)
    )
    is_english = len(set(traits_in(line, _TRAIT_BY_LABEL))) == len(TRAITS)
    # In “Ch3, T0, La1, Tr2” the English T is a slip, and must be reported as a Trait that comes twice.
    is_mostly_local = len(found) - len(traits_in(line, _TRAIT_BY_LABEL)) >= len(TRAITS) - 1
    is_sound = len(set(found)) == len(found)
    return local if is_used and not is_english and (is_sound or is_mostly_local) else _TRAIT_BY_LABEL


def _plain(label: str) -> str:
    return fold(unaccented(label))


def _ratings_in(line: str) -> Iterator[re.Match[str]]:
    position = 0
    while part := _PRINTED_RATING.match(line, position):
        position = part.end()
        yield part


def _printed(value: Value, log: Log, language: Language, needs_all: bool) -> list[tuple[str, int, Place]]:
    """`F4, B2, T3, G3; Bite 4`, with the Traits first."""
    text, position = value.text, 0
    traits: list[tuple[str, int, Place]] = []
    abilities: list[tuple[str, int, Place]] = []
    labels = _trait_labels(text, language) if language.layers else _TRAIT_BY_LABEL
    for part in _ratings_in(text):
        label, position = text.part(*part.span("label")), part.end()
        rating, place = whole_number(part["number"]) or 0, text.part(*part.span("number")).place
        if abs(rating) > RATING_LIMIT:
            log.report("limit", place, f"a rating cannot be beyond {RATING_LIMIT}", "4 is already supernatural")
            value.reject()
            return []
        trait = labels.get(fold(label) if labels is _TRAIT_BY_LABEL else _plain(label))
        (traits if trait else abilities).append((trait or label, rating, place))
    names = [name for name, _, _ in traits]
    missing = [trait for trait in TRAITS if trait not in names] if needs_all or not names else []
    if position == len(text) and not missing and len(set(names)) == len(names):
        return [*traits, *abilities]
    if position < len(text):
        place, problem = text.part(position).place, f"{quoted(text[position:])} is not a name and a rating"
    else:
        place = value.place
        problem = f"these Traits lack {listed(missing, 'and')}" if missing else "a Trait comes twice"
    log.report("invalid-value", place, problem, "write them as printed: F4, B2, T3, G3; Bite 4")
    value.reject()
    return []


@dataclass(frozen=True, eq=False)
class PrimaryCharacter(PlayerCharacter):
    background: Prose
    casting: Prose
    traits: Mapping[str, int]
    descriptors: Mapping[str, tuple[Text, ...]]
    flaws: Mapping[str, tuple[Text, ...]]
    special_abilities: Mapping[str, int]
    enhancements: Mapping[str, int]
    optional: bool
    places: Mapping[str, Place] = hidden()

    @classmethod
    def read(cls, value: Value, log: Log, language: Language) -> PrimaryCharacter:
        ratings = Ratings.read(value, log, language)
        return from_keys(
            cls,
            value,
            traits=ratings.traits,
            descriptors={each.key.title(): each.texts for each in value["descriptors"] if each.texts},
            flaws={each.key.title(): each.texts for each in value["flaws"] if each.texts},
            special_abilities=ratings.abilities,
            enhancements={each.key.title(): each.number or 0 for each in value["enhancements"]},
            places=ratings.places,
        )

    def thing(self) -> Thing:
        enhanced = {name: (rating + self.enhancements.get(name, 0),) for name, rating in self.traits.items()}
        return Thing(self.name, "PC", stats=_stats(self.traits, self.special_abilities, enhanced))


@dataclass(frozen=True, eq=False)
class SupportingCharacter(CastMember):
    """Mundane with a `rating`, or Principal with `traits`."""

    rating: int | None
    traits: Mapping[str, int]
    special_abilities: Mapping[str, int]
    description: Prose
    secret: bool
    origin: Value = hidden()
    places: Mapping[str, Place] = hidden()

    @classmethod
    def read(cls, value: Value, log: Log, language: Language) -> SupportingCharacter:
        ratings = Ratings.read(value, log, language, needs_all=False)
        return from_keys(cls, value, traits=ratings.traits, special_abilities=ratings.abilities, places=ratings.places)

    def thing(self, overrides: Mapping[str, tuple[int, ...]] | None = None) -> Thing:
        stats = _stats(self.traits, self.special_abilities, overrides or {})
        if self.rating is not None:
            stats += (Stat("rating", (self.rating,)), Stat("SC rating", (self.rating,)))
        return Thing(self.name, "SC", secret=self.secret, must_appear=True, stats=stats)


def _stats(
    traits: Mapping[str, int], abilities: Mapping[str, int], also: Mapping[str, tuple[int, ...]]
) -> tuple[Stat, ...]:
    """`also` has the other numbers that prose may rightly give: enhanced, or changed for one roll."""
    own = [Stat(label, (rating, *also.get(name, ()))) for name, rating in traits.items() for label in (name, name[0])]
    return (*own, *(Stat(name, (rating, *also.get(name, ())), distinctive=True) for name, rating in abilities.items()))
