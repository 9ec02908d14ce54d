"""An episode: what it holds, and who may see which part."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from gravepress.system import SCENE, Audience, Fields, Prose, Reading, Roll, SectionKind, Text, Thing, glossary, message
from gravepress.systems.cast import Cast, ContentWithCast, StatlessCharacter
from gravepress.systems.records import from_keys
from gravepress.systems.sacrifice.characters import Character, blank_character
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
        mark="Life-or-Death",
    ),
    SCENE,
)

# A link may give a word as it is translated. Those that no page prints alone are marked here.
_GLOSSARY = {
    "rules-rolling": ("Action", "Reaction", "Luck", "Success", "Failure", "Twist", *ACTIONS, *REACTIONS),
    "rules-pool": ("Advantage", "Disadvantage", "Motive", "Flow"),
    "rules-special": ("Blessed", "Cursed", "Big Roll", "No-Risk", "Director’s Dice"),
    "rules-adrenaline": ("Adrenaline",),
    "rules-harm": (
        "Trauma",
        message("Sacrifice", context="read:rule"),
        message("Sacrificed", context="read:rule"),
        message("Doom", context="read:rule"),
        "Doomed",
        "Locked",
    ),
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


@dataclass(frozen=True, eq=False)
class Episode(ContentWithCast[Character, StatlessCharacter]):
    """`house_boxes` are the project's, for its blank sheets, and `boxes` are this episode's."""

    synopsis: Prose
    threat: Threat
    rolls: Mapping[Roll, DiceRoll]
    house_boxes: Boxes
    boxes: Boxes

    @classmethod
    def read(cls, reading: Reading) -> Episode:
        front = reading.front
        house_boxes = Boxes().changed_by(reading.settings, reading.log)
        boxes = house_boxes.changed_by(front, reading.log)
        cast = Cast(
            tuple(Character.read(each, boxes, reading) for each in front["cast"]),
            tuple(from_keys(StatlessCharacter, each, kind="supporting character") for each in front["supporting_cast"]),
        )
        rolls = {roll: DiceRoll.read(roll, cast, reading) for roll in reading.rolls}
        name, moves = front["threat"].text or front["threat"]["name"].text, front["threat"]["moves"]
        threat = from_keys(Threat, front["threat"], name=name, moves=tuple(move.prose for move in moves))
        return from_keys(cls, front, cast=cast, threat=threat, rolls=rolls, house_boxes=house_boxes, boxes=boxes)

    def things(self) -> Iterable[Thing]:
        return [Thing(self.threat.name, "Threat", secret=self.threat.secret), *super().things()]

    def terms(self) -> Iterable[Thing]:
        """Parts are here and not among the things, since two characters may each stand to lose the same one."""
        yield from glossary(_GLOSSARY)
        for character in self.cast.pcs:
            anchor = character.thing().anchor
            yield from (Thing(part.name, "part", own_anchor=anchor) for part in character.parts)

    def view(self, audience: Audience) -> Fields:
        if audience != "keeper":
            return {"cast": [character.for_players() for character in self.cast.pcs]}
        return {
            "synopsis": self.synopsis,
            "threat": self.threat,
            "cast": self.cast.pcs,
            "supporting_cast": self.cast.npcs,
        }

    def aids(self, audience: Audience) -> Fields:
        return {
            "sheets": [sheet_for(character) for character in self.cast.pcs] or [blank_sheet(self.boxes)],
            "blank_sheet": blank_sheet(self.house_boxes),
            **({"blank_character": blank_character(self.boxes)} if audience == "keeper" else {}),
        }

    def roll_view(self, roll: Roll) -> DiceRoll:
        return self.rolls[roll]

    def roll_aids(self, roll: Roll) -> Fields:
        own = self.rolls[roll]
        return {"odds": odds_rows(own), "trauma": trauma_rows(own), "succeeds_from": own.throw(1).succeeds_from}
