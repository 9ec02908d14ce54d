"""Where on the body a Wound is."""

from __future__ import annotations

import re
from dataclasses import dataclass

from gravepress.system import Message, message
from gravepress.systems.horror_cards.rulebook import NOT_EXTREMITIES
from gravepress.systems.horror_cards.vocabulary import Glossary, Vocabulary

# The parts of the figure that a Wound card prints, each with the words for it.
_BODY_PARTS = {
    "head": message(
        "head, face, skull, scalp, jaw, eye, ear, nose, mouth, cheek, temple, forehead, brow, eyebrow, eyelid, lip, "
        "chin, tongue",
        context="read:location",
    ),
    "neck": message("neck, throat, nape, windpipe", context="read:location"),
    "shoulder": message("shoulder, collarbone", context="read:location"),
    "chest": message(
        "chest, torso, trunk, rib, ribcage, breast, breastbone, sternum, lung, spine", context="read:location"
    ),
    "abdomen": message("abdomen, belly, stomach, tummy, gut, flank, waist, midriff, navel", context="read:location"),
    "hip": message("hip, pelvis, groin", context="read:location"),
    "arm": message("arm, forearm, elbow", context="read:location"),
    "hand": message("hand, wrist, palm, finger, thumb", context="read:location"),
    "thigh": message("thigh", context="read:location"),
    "leg": message("leg, knee, shin, calf", context="read:location"),
    "foot": message("foot, feet, ankle, heel, toe", context="read:location"),
}
# These only place the mark: no burn is refused for them.
_FINER_PARTS = {
    "head": message(
        "tooth, teeth, gum, nostril, eyeball, eardrum, earlobe, cheekbone, jawbone, cranium, brain, crown",
        context="read:location",
    ),
    "neck": message("larynx, trachea, jugular, carotid, gullet", context="read:location"),
    "shoulder": message("clavicle, scapula, armpit, deltoid", context="read:location"),
    "chest": message("heart, pectoral, nipple, backbone, vertebra, vertebrae", context="read:location"),
    "abdomen": message("kidney, liver, spleen, bowel, intestine, bladder, diaphragm, plexus", context="read:location"),
    "hip": message("buttock, backside, rump, crotch, genital, tailbone, coccyx", context="read:location"),
    "arm": message("bicep, tricep, humerus, radius, ulna", context="read:location"),
    "hand": message("knuckle, fist, fingertip, fingernail, forefinger", context="read:location"),
    "thigh": message("hamstring, femur, femoral, quadricep", context="read:location"),
    "leg": message("kneecap, patella, calves, shinbone, tibia, fibula", context="read:location"),
    "foot": message("achilles, sole, instep, arch, toenail", context="read:location"),
}
# In “hand, back” these only say where on the hand.
_ASPECTS = {"back": "chest", "side": "abdomen"}
_OTHER_WORDS = (
    message("back", context="read:location"),
    message("side", context="read:location"),
    message("left", context="read:location"),
    message("right", context="read:location"),
    message("both", context="read:location"),
    message("and", context="read:location"),
    message("of", context="read:location"),
    # Or the French “l’épaule” would be on the left.
    message("the", context="read:location"),
)


def _part_called(parts: dict[str, Message]) -> dict[str, str]:
    return {word: part for part, words in parts.items() for word in words.split(", ")}


_PART_CALLED = _part_called(_BODY_PARTS) | _ASPECTS
_ANY_PART_CALLED = _PART_CALLED | _part_called(_FINER_PARTS)
_GLOSSARY = Glossary(
    {each.split(", ")[0]: each for each in (*_FINER_PARTS.values(), *_BODY_PARTS.values(), *_OTHER_WORDS)}
)
_PAIRED = ("shoulder", "hip", "arm", "hand", "thigh", "leg", "foot")
# “Right above the knee” names no side.
_SIDE = re.compile(r"\b(left|right|l|r)\b(?! (?:above|below|under|over|through|across|behind|in|on|at)\b)", re.I)
_BOTH = re.compile(r"\b(?:both|and|feet|calves|(?:shoulder|hip|arm|hand|thigh|leg|knee|wrist|ankle)s)\b", re.I)


@dataclass(frozen=True)
class Site:
    """A card's location, in English `words`."""

    words: str

    @classmethod
    def read(cls, location: str, vocabulary: Vocabulary) -> Site:
        return cls(vocabulary.in_english(location, _GLOSSARY))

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
        sides = {"left" if word[0] in "lL" else "right" for word in _SIDE.findall(self.words)}
        if len(sides) == 1:
            return sides.pop()
        if self.body_part not in _PAIRED:
            return ""
        return "both" if _BOTH.search(self.words) else "either"

    def _parts(self, called: dict[str, str]) -> list[str]:
        # The back of the hand is on the hand.
        typed = re.findall(r"\w+", self.words.casefold().rpartition(" of ")[2])
        words = (word if word in called else word.removesuffix("s") for word in typed)
        known = [word for word in words if word in called]
        return [called[word] for word in [word for word in known if word not in _ASPECTS] or known]
