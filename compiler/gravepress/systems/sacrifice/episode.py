"""An episode: what it holds, and who may see which part."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from gravepress.system import (
    SCENE,
    About,
    Audience,
    Content,
    Fields,
    Handout,
    Prose,
    Reading,
    Roll,
    SectionKind,
    Text,
    Thing,
    Value,
    from_keys,
)
from gravepress.systems.sacrifice.characters import Character
from gravepress.systems.sacrifice.prospects import odds_rows, trauma_rows
from gravepress.systems.sacrifice.rolls import DiceRoll
from gravepress.systems.sacrifice.rulebook import ACTIONS, REACTIONS, Boxes
from gravepress.systems.sacrifice.sheets import blank_sheet, sheet_for

_DEADLY = r"life[\s-]*or[\s-]*death"
_MARKED_DEADLY = re.compile(rf"(?P<rest>.+?)\s*[(\[]{_DEADLY}(?:\s+scene)?[)\]]", re.IGNORECASE)


class _DeadlyScene(SectionKind):
    def match(self, heading: str) -> re.Match[str] | None:
        """The mark may also follow the title, of which it is no part."""
        if marked := _MARKED_DEADLY.fullmatch(heading[:500]):
            rest = marked["rest"]
            return SCENE.match(rest) or super().match(rest) or SCENE.match(f"Scene: {rest}")
        return super().match(heading)


SECTIONS = (
    # “Life-or-Death Scene 3”, or “Scene 3 (Life-or-Death)”, which would also pass for a plain scene.
    _DeadlyScene(
        "life-or-death",
        "Life-or-Death Scene",
        rf"(?:{_DEADLY}(?:\s+scene)?|scene(?=[^:(]*\({_DEADLY}\))){{number}}(?:\s*\({_DEADLY}\))?",
        branches=True,
    ),
    SCENE,
)

# The headings of the rules reference, by anchor, with the words that link to each.
_GLOSSARY = {
    "rules-rolling": ("Action", "Reaction", "Luck", "Success", "Failure", "Twist", *ACTIONS, *REACTIONS),
    "rules-pool": ("Advantage", "Disadvantage", "Motive", "Flow"),
    "rules-special": ("Blessed", "Cursed", "Big Roll", "No-Risk", "Director’s Dice"),
    "rules-adrenaline": ("Adrenaline",),
    "rules-harm": ("Trauma", "Sacrifice", "Sacrificed", "Doom", "Doomed", "Locked"),
    "rules-life-or-death": ("Life-or-Death", "Close", "Far", "Out of the Scene"),
    "rules-tricks": ("Devil Deal", "Black Marker"),
}


@dataclass(frozen=True)
class Threat:
    name: Text
    description: Prose
    wants: Prose
    moves: tuple[Prose, ...]
    weakness: Prose
    secret: bool

    @classmethod
    def read(cls, value: Value) -> Threat:
        return from_keys(
            cls, value, name=value.text or value["name"].text, moves=tuple(move.prose for move in value["moves"])
        )


@dataclass(frozen=True)
class SupportingCharacter:
    name: Text
    description: Prose
    secret: bool


@dataclass(frozen=True, eq=False)
class Episode(Content):
    """`house_boxes` are the project's, for its blank sheets, and `boxes` are this episode's."""

    synopsis: Prose
    threat: Threat
    cast: tuple[Character, ...]
    supporting_cast: tuple[SupportingCharacter, ...]
    rolls: Mapping[Roll, DiceRoll]
    house_boxes: Boxes
    boxes: Boxes

    @classmethod
    def read(cls, reading: Reading) -> Episode:
        front = reading.front
        house_boxes = Boxes().changed_by(reading.settings, reading.log)
        boxes = house_boxes.changed_by(front, reading.log)
        cast = tuple(Character.read(each, boxes, reading) for each in front["cast"])
        return cls(
            synopsis=front["synopsis"].prose,
            threat=Threat.read(front["threat"]),
            cast=cast,
            supporting_cast=tuple(
                SupportingCharacter(each["name"].text, each["description"].prose, each["secret"].flag)
                for each in front["supporting_cast"]
            ),
            rolls={roll: DiceRoll.read(roll, cast, reading) for roll in reading.rolls},
            house_boxes=house_boxes,
            boxes=boxes,
        )

    def about(self, about: About) -> About:
        return about.for_cast(len(self.cast))

    def things(self) -> Iterable[Thing]:
        yield Thing(self.threat.name, "Threat", secret=self.threat.secret)
        yield from (character.thing() for character in self.cast)
        for each in self.supporting_cast:
            yield Thing(each.name, "supporting character", secret=each.secret, must_appear=True)

    def terms(self) -> Iterable[Thing]:
        """Parts are here and not among the things, since two characters may each stand to lose the same one."""
        yield from (Thing(word, "rule", own_anchor=anchor) for anchor, words in _GLOSSARY.items() for word in words)
        for character in self.cast:
            anchor = character.thing().anchor
            yield from (Thing(part.name, "part", own_anchor=anchor) for part in character.parts)

    def handouts(self) -> Iterable[Handout]:
        return [Handout.for_player(each.name, each.private) for each in self.cast if each.private and each.name]

    def view(self, audience: Audience) -> Fields:
        if audience != "keeper":
            return {"cast": [character.for_players() for character in self.cast]}
        return {
            "synopsis": self.synopsis,
            "threat": self.threat,
            "cast": self.cast,
            "supporting_cast": self.supporting_cast,
        }

    def aids(self, audience: Audience) -> Fields:
        return {
            "sheets": [sheet_for(character) for character in self.cast] or [blank_sheet(self.boxes)],
            "blank_sheet": blank_sheet(self.house_boxes),
        }

    def roll_view(self, roll: Roll) -> DiceRoll:
        return self.rolls[roll]

    def roll_aids(self, roll: Roll) -> Fields:
        own = self.rolls[roll]
        return {"odds": odds_rows(own), "trauma": trauma_rows(own), "succeeds_from": own.throw(1).succeeds_from}
