"""Which part goes on which edge of which piece of paper.

Parts are stacked down the two long edges. So each has an edge of the paper on one side, hangs from the middle of the
sheet by the other, and can be torn off whatever has gone before it.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

from gravepress.system import Prose, joined, message
from gravepress.systems.sacrifice.characters import Action, Character, Part, Stake, Weapon
from gravepress.systems.sacrifice.dice import in_words
from gravepress.systems.sacrifice.rulebook import ACTIONS, REACTIONS, Boxes, printed

# On Letter, ten leave each part 22 mm: enough for three lines, and for a finger and thumb.
MOST_ON_AN_EDGE = 10

_ACTION = message("Action")
_SPECIAL_ACTION = message("Special Action")
_WEAPON = message("Weapon")
_STAKE = message("Person, place or thing")
_STAKES = {"person": message("Person"), "place": message("Place"), "thing": message("Thing")}


@dataclass(frozen=True)
class Tab:
    """A part as it is printed. `kind` is `action`, `weapon` or `stake`. The player fills in what is missing."""

    kind: str
    label: str
    name: str = ""
    circles: int | None = None
    use: str = ""
    note: str = ""
    locked: bool = False


@dataclass(frozen=True)
class Leaf:
    """One piece of paper."""

    left: Sequence[Tab]
    right: Sequence[Tab]


@dataclass(frozen=True)
class Sheet:
    """Plain words, and only those that players may read, since a pack prints it from the Director's edition."""

    leaves: Sequence[Leaf]
    boxes: Boxes
    name: str = ""
    description: str = ""
    motive: str = ""
    fear: str = ""
    reactions: dict[str, int | None] = field(default_factory=lambda: dict.fromkeys(REACTIONS))


def sheet_for(character: Character) -> Sheet:
    spares = [Tab("stake", message("Gained in play"))] * character.spare_parts
    return Sheet(
        leaves=_leaves([*map(_tab, character.parts), *spares]),
        boxes=character.boxes,
        name=character.name,
        description=_words(character.description),
        motive=_words(character.motive),
        fear=_words(character.fear),
        reactions=character.reactions,
    )


def blank_sheet(boxes: Boxes) -> Sheet:
    actions = [*(Tab("action", _ACTION, printed(name)) for name in ACTIONS), Tab("action", _SPECIAL_ACTION)]
    return Sheet(_leaves([*actions, *[Tab("weapon", _WEAPON)] * 2, *[Tab("stake", _STAKE)] * 5]), boxes)


def _leaves(tabs: Sequence[Tab]) -> list[Leaf]:
    """Actions go on the left and the rest on the right, until one edge is full and borrows from the other."""
    leaves = []
    for start in range(0, len(tabs), 2 * MOST_ON_AN_EDGE):
        own = tabs[start : start + 2 * MOST_ON_AN_EDGE]
        actions = sum(tab.kind == "action" for tab in own)
        on_left = min(max(actions, len(own) - MOST_ON_AN_EDGE), MOST_ON_AN_EDGE)
        leaves.append(Leaf(own[:on_left], own[on_left:]))
    return leaves


def _tab(part: Part) -> Tab:
    note = _words(part.note)
    if isinstance(part, Action):
        label = _SPECIAL_ACTION if part.special else _ACTION
        return Tab("action", label, printed(part.name), part.circles, note=note, locked=part.locked)
    if isinstance(part, Weapon):
        action = printed(part.action)
        use = joined(" +", (action, in_words(part.bonus_dice))) if part.bonus_dice else action
        return Tab("weapon", _WEAPON, part.name, use=use, note=note, locked=part.locked)
    label = _STAKES[part.kind] if isinstance(part, Stake) and part.kind in _STAKES else message("At stake")
    return Tab("stake", label, part.name, note=note, locked=part.locked)


def _words(prose: Prose) -> str:
    return " ".join(" ".join(prose.lines(keepers=False)).split())
