"""One card of a deck."""

from __future__ import annotations

import re
from dataclasses import dataclass

from gravepress.system import Fields, Log, Prose, Text, Value, fold, hidden
from gravepress.systems.horror_cards.healing import HealingBoxes
from gravepress.systems.horror_cards.rulebook import NOT_EXTREMITIES
from gravepress.systems.records import from_keys

# The parts of the figure that a Wound card prints, each with the words for it.
_BODY_PARTS = {
    "head": "head face skull scalp jaw eye ear nose mouth cheek temple forehead brow eyebrow eyelid lip chin tongue",
    "neck": "neck throat nape windpipe",
    "shoulder": "shoulder collarbone",
    "chest": "chest torso trunk rib ribcage breast breastbone sternum lung back spine",
    "abdomen": "abdomen belly stomach tummy gut side flank waist midriff navel",
    "hip": "hip pelvis groin",
    "arm": "arm forearm elbow",
    "hand": "hand wrist palm finger thumb",
    "thigh": "thigh",
    "leg": "leg knee shin calf",
    "foot": "foot feet ankle heel toe",
}
_PART_CALLED = {word: part for part, words in _BODY_PARTS.items() for word in words.split()}
# These only place the mark: no burn is refused for them.
_FINER_PARTS = {
    "head": "tooth teeth gum nostril eyeball eardrum earlobe cheekbone jawbone cranium brain crown",
    "neck": "larynx trachea jugular carotid gullet",
    "shoulder": "clavicle scapula armpit deltoid",
    "chest": "heart pectoral nipple backbone vertebra vertebrae",
    "abdomen": "kidney liver spleen bowel intestine bladder diaphragm plexus",
    "hip": "buttock backside rump crotch genital tailbone coccyx",
    "arm": "bicep tricep humerus radius ulna",
    "hand": "knuckle fist fingertip fingernail forefinger",
    "thigh": "hamstring femur femoral quadricep",
    "leg": "kneecap patella calves shinbone tibia fibula",
    "foot": "achilles sole instep arch toenail",
}
_ANY_PART_CALLED = _PART_CALLED | {word: part for part, words in _FINER_PARTS.items() for word in words.split()}
# In “hand, back” these only say where on the hand.
_ASPECTS = ("back", "side")
_PAIRED = ("shoulder", "hip", "arm", "hand", "thigh", "leg", "foot")
# “Right above the knee” names no side.
_SIDE = re.compile(r"\b(left|right|l|r)\b(?! (?:above|below|under|over|through|across|behind|in|on|at)\b)", re.I)
_BOTH = re.compile(r"\b(?:both|and|feet|calves|(?:shoulder|hip|arm|hand|thigh|leg|knee|wrist|ankle)s)\b", re.I)
_SHOWN_BOXES = ("note", "read-aloud", "verse")


@dataclass(frozen=True)
class Card:
    title: Text
    copies: int
    tags: tuple[Text, ...]
    text: Prose
    flavour: Prose
    success: bool
    conditional: bool
    redraw: bool
    side_effect: Text
    location: Text
    degree: int | None
    healing: Text
    value: Value = hidden()

    @classmethod
    def read(cls, value: Value, keyword: str, log: Log) -> Card:
        _refuse_hidden_boxes(value, log)
        tags = {fold(tag): tag for tag in value["tags"].texts if fold(tag) != fold(keyword)}
        return from_keys(cls, value, copies=value["copies"].number or 1, tags=tuple(tags.values()))

    def in_play(self) -> Fields:
        """For a scenario's play page. Its text is plain words, since its links and pictures are the deck's."""
        keys = ("title", "copies", "tags", "success", "conditional", "redraw", "side_effect", "location", "degree")
        healing = {"healing": self.healing, "boxes": HealingBoxes.for_time(self.healing)}
        return {**{key: getattr(self, key) for key in keys}, "text": self.text.plain_text, **healing}

    @property
    def letters(self) -> int:
        return sum(len(value.text) for value in self.value.walk())

    @property
    def is_on_extremity(self) -> bool:
        return set(self._parts(_PART_CALLED)).isdisjoint(NOT_EXTREMITIES)

    @property
    def body_part(self) -> str:
        """Where to mark the figure; empty for a location that it does not know."""
        return next(iter(self._parts(_ANY_PART_CALLED)), "")

    @property
    def side(self) -> str:
        """The wounded person's `left`, `right` or `both`. For a limb whose side is not given, `either`."""
        sides = {"left" if word[0] in "lL" else "right" for word in _SIDE.findall(self.location)}
        if len(sides) == 1:
            return sides.pop()
        if self.body_part not in _PAIRED:
            return ""
        return "both" if _BOTH.search(self.location) else "either"

    def _parts(self, called: dict[str, str]) -> list[str]:
        # The back of the hand is on the hand.
        typed = re.findall(r"\w+", self.location.casefold().rpartition(" of ")[2])
        words = (word if word in called else word.removesuffix("s") for word in typed)
        known = [word for word in words if word in called]
        return [called[word] for word in [word for word in known if word not in _ASPECTS] or known]


def _refuse_hidden_boxes(card: Value, log: Log) -> None:
    """The sheets are the GM's to print, but players hold the cards."""
    for element in (element for key in ("text", "flavour") for element in card[key].prose.walk()):
        if element.tag == "box" and element.attrs["type"] not in _SHOWN_BOXES:
            help = "move it to a section of the deck, or to a key of your own such as x-note"
            log.report("unsafe-handout", element.place, "this box would be printed on a card that players hold", help)
