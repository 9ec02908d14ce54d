"""Telling a misspelling from another name, and the problem of a name that fits nothing."""

import re
from collections.abc import Iterable, Sequence

from gravepress.core.names import fold, likeness, near_misses, shared_letters, unlinked
from gravepress.core.places import Text
from gravepress.core.problems import Edit, Problem, listed

# Anything else could change how YAML or Markdown reads the line.
_SAFE_TO_WRITE = re.compile(r"\w[\w .’-]*")


def misspelt(typed: Text, names: Sequence[str], message: str, otherwise: str = "") -> Problem:
    """Suggest the nearest names, else `otherwise` or the list of them; and a fix, if there is one reading."""
    near = near_misses(unlinked(typed), names)
    if not near:
        return Problem(typed.place, message, otherwise or f"write {listed(list(names))}", choices=tuple(names))
    fix = respell(typed, near[0]) if len(near) == 1 else ()
    return Problem(typed.place, message, f"did you mean {listed([f'“{name}”' for name in near[:3]])}?", fix)


def respell(typed: Text, name: str) -> tuple[Edit, ...]:
    wrong = unlinked(typed)
    start = typed.place.raw.find(wrong)
    # A shortened name stays short, since a link's name is also its words in the sentence.
    forms = (name.removeprefix("The "), name, *name.split()[:4])
    right = next((form for form in forms if _is_slip(fold(wrong), fold(form))), None)
    if start < 0 or right is None or not _SAFE_TO_WRITE.fullmatch(right):
        return ()
    start += typed.place.start
    return (Edit(typed.place.within.place(start, start + len(wrong)), right),)


def _is_slip(wrong: str, right: str) -> bool:
    """Whether a letter or two went astray."""
    astray = max(len(wrong), len(right)) - shared_letters(wrong[:80], right[:80])
    return same_numbers(wrong, right) and astray <= (1 if len(right) < 8 else 2)


def same_numbers(one: str, other: str) -> bool:
    """`Room 12` for `Room 13` may be meant, so another number is never a slip."""
    return re.findall(r"\d+", one) == re.findall(r"\d+", other)


def within_edits(edits: int, one: str, other: str) -> bool:
    """An edit adds, drops or changes a letter, or swaps two."""
    if one == other or abs(len(one) - len(other)) > edits or len(set(one) ^ set(other)) > 2 * edits:
        return one == other
    from rapidfuzz.distance import OSA

    return OSA.distance(one, other, score_cutoff=edits) <= edits


def closest(typed: str, spellings: Iterable[str], at_least: float) -> str:
    """The spelling with the most `likeness`, or nothing if none has enough."""
    score, spelling = max(((likeness(each, typed, at_least), each) for each in spellings), default=(0, ""))
    return spelling if score else ""
