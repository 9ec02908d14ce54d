"""The game's names and numbers."""

from __future__ import annotations

from dataclasses import dataclass

from gravepress.system import Log, Value, message

ACTIONS = ("Aim", "Convince", "Force", "Improvise", "Investigate", "Rush", "Sneak")
REACTIONS = ("Notice", "React", "Think", "Withstand")
# The rules call Sneak by this name once.
OTHER_NAMES = {"Stealth": "Sneak"}
_RATINGS = (
    message("Aim", context="rating"),
    message("Convince", context="rating"),
    message("Force", context="rating"),
    message("Improvise", context="rating"),
    message("Investigate", context="rating"),
    message("Rush", context="rating"),
    message("Sneak", context="rating"),
    message("Notice", context="rating"),
    message("React", context="rating"),
    message("Think", context="rating"),
    message("Withstand", context="rating"),
)

CIRCLES = range(1, 6)
POOL = range(1, 6)
DIRECTORS_DICE = 2
NEED = range(1, POOL[-1] + DIRECTORS_DICE + 1)
TRAUMA_PER_SACRIFICE = 3

# The most that a sheet has room for.
_ADRENALINE_BOXES = range(1, 25)
_TRAUMA_BOXES = range(TRAUMA_PER_SACRIFICE, 31, TRAUMA_PER_SACRIFICE)


def printed(name: str) -> str:
    """The game's own Actions and Reactions are translated, but only for printing: saved games go by the English."""
    return next((each for each in _RATINGS if each == name), name)


def number_within(value: Value, allowed: range, what: str, log: Log) -> int | None:
    """The number, if there is one and it is allowed. `what` finishes the sentence that says what is."""
    if value.number is None or value.number in allowed:
        return value.number
    number = value.number
    nearest = min(allowed, key=lambda each: abs(each - number))
    log.report("invalid-value", value.place, f"this is {number}, but {what}", f"write {nearest}")
    value.reject()
    return None


@dataclass(frozen=True)
class Boxes:
    """How many a sheet has. The rules do not say, so these are a ruling."""

    adrenaline: int = 8
    trauma: int = 12

    def changed_by(self, owner: Value, log: Log) -> Boxes:
        """With the numbers that the house rules, an episode or a character gives."""
        adrenaline = number_within(
            owner["adrenaline_boxes"], _ADRENALINE_BOXES, "a sheet has from 1 to 24 Adrenaline boxes", log
        )
        trauma = number_within(owner["trauma_boxes"], _TRAUMA_BOXES, "Trauma boxes come in threes, from 3 to 30", log)
        return Boxes(adrenaline or self.adrenaline, trauma or self.trauma)
