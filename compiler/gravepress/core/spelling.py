"""The problem of a name that fits nothing, with the likeliest next step."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher

from gravepress.core.names import fold, near_misses, unlinked
from gravepress.core.places import Text
from gravepress.core.problems import Edit, Problem, listed

# Anything else could change how YAML or Markdown reads the line.
_SAFE_TO_WRITE = re.compile(r"\w[\w .’-]*")


def misspelt(typed: Text, names: Sequence[str], message: str, otherwise: str = "") -> Problem:
    """Suggest the nearest names, else `otherwise` or the list of them; and a fix, if there is one reading."""
    near = near_misses(unlinked(typed), names)
    if not near:
        return Problem(typed.place, message, otherwise or f"write {listed(list(names))}")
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
    """Whether a letter or two went astray. `Room 12` for `Room 13` may be meant, so numbers never count."""
    if re.findall(r"\d+", wrong) != re.findall(r"\d+", right):
        return False
    same = sum(block.size for block in SequenceMatcher(a=wrong[:80], b=right[:80]).get_matching_blocks())
    return max(len(wrong), len(right)) - same <= (1 if len(right) < 8 else 2)
