"""What a name may be the plural of."""

import re

_ENDINGS = (
    ("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ives", "ife"), ("men", "man"), ("children", "child"),
    ("people", "person"), ("mice", "mouse"), ("geese", "goose"), ("teeth", "tooth"), ("feet", "foot"), ("oxen", "ox"),
    ("ubi", "ubus"), ("uli", "ulus"), ("ungi", "ungus"), ("ae", "a"),
)  # fmt: skip
# The word before one of these takes the plural: Hounds of the Moor, Men-at-Arms.
_PREPOSITION = re.compile(r"[ -](?:of|in|from|at|on|under|beneath|below|beyond|without|o['’]?|that|who)[ -]", re.I)


def singulars(name: str) -> list[str]:
    """The name, then what it may be the plural of."""
    within = _PREPOSITION.search(name)
    heads = [head + name[within.start() :] for head in _with_singular_ending(name[: within.start()])] if within else []
    return [name, *heads, *_with_singular_ending(name)]


def _with_singular_ending(words: str) -> list[str]:
    forms = []
    for many, one in _ENDINGS:
        stem, ending = words[: -len(many)], words[-len(many) :]
        if ending.lower() == many:
            forms.append(stem + (one.upper() if ending.isupper() else one.title() if ending.istitle() else one))
    return forms
