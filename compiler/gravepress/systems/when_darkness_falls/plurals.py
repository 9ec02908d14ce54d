"""What a name may be the plural of."""

import re
from collections.abc import Iterable
from itertools import product

_ENDINGS = (
    ("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ives", "ife"), ("men", "man"), ("children", "child"),
    ("people", "person"), ("mice", "mouse"), ("geese", "goose"), ("teeth", "tooth"), ("feet", "foot"), ("oxen", "ox"),
    ("ubi", "ubus"), ("uli", "ulus"), ("ungi", "ungus"), ("ae", "a"),
)  # fmt: skip
# The word before one of these takes the plural: Hounds of the Moor, Men-at-Arms.
_PREPOSITION = re.compile(r"[ -](?:of|in|from|at|on|under|beneath|below|beyond|without|o['’]?|that|who)[ -]", re.I)
_LOCAL_ENDINGS = {
    "fr": (("s", ""), ("x", ""), ("aux", "al")),
    "es": (("s", ""), ("es", ""), ("ces", "z"), ("ones", "ón"), ("anes", "án")),
    "de": (("n", ""), ("e", ""), ("en", ""), ("er", ""), ("ern", ""), ("en", "us"), ("innen", "in")),
}
_NO_UMLAUTS = str.maketrans("äöüÄÖÜ", "aouAOU")
_MOST_PLURAL_WORDS = 3


def singulars(name: str) -> list[str]:
    """The name, then what it may be the plural of."""
    within = _PREPOSITION.search(name)
    heads = [head + name[within.start() :] for head in _with_singular_ending(name[: within.start()])] if within else []
    return [name, *heads, *_with_singular_ending(name)]


def local_singulars(name: str, language: str) -> list[str]:
    """Any of the first few words may be in the plural: Esprits de l’air, Loups-garous, Erdgeister."""
    endings = _LOCAL_ENDINGS.get(language)
    if not endings:
        return []
    choices = []
    for word in re.split(r"(?<=[ -])", name, maxsplit=_MOST_PLURAL_WORDS - 1):
        bare = word.rstrip(" -")
        forms = [each + word[len(bare) :] for each in _with_singular_ending(bare, endings)]
        without_umlauts = [each.translate(_NO_UMLAUTS) for each in forms] if language == "de" else []
        choices.append(dict.fromkeys([word, *forms, *without_umlauts]))
    return ["".join(words) for words in product(*choices)][1:]


def _with_singular_ending(words: str, endings: Iterable[tuple[str, str]] = _ENDINGS) -> list[str]:
    forms = []
    for many, one in endings:
        stem, ending = words[: -len(many)], words[-len(many) :]
        if ending.lower() == many:
            forms.append(stem + (one.upper() if ending.isupper() else one.title() if ending.istitle() else one))
    return forms
