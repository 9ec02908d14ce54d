"""Content warnings that are about one thing, however they are worded.

Whoever leaves a subject out must not be offered it, so a doubtful word counts: gunfire is among the fires.
"""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from gravepress.core.warning_subjects import SUBJECTS
from gravepress.core.warning_words import IN_OTHER_LANGUAGES

_SMALL_WORDS = "a an the of in on at to by for with and or from between being be is are its their some"
# They tell one warning from another, but are no subject.
_VAGUE_WORDS = "danger past loss implied mention mentioned mild brief graphic threat difficulty horror theme depiction"
_SAME_AS = {"children": "child", "kid": "child", "kids": "child", "men": "man", "women": "woman", "teeth": "tooth"}
_SAME_AS |= {"mice": "mouse", "lice": "louse"} | dict.fromkeys(
    ("peril", "risk", "endangered", "endangerment"), "danger"
)


class Subject(NamedTuple):
    """`warnings` are all those that it leaves out. One that `is_usual` is in our list."""

    name: str
    warnings: tuple[str, ...]
    is_usual: bool


def subjects_of(warnings: Iterable[str], languages: Iterable[tuple[str, str]] = ()) -> list[Subject]:
    """A warning that fits no listed subject is its own, with every other that shares a word with it.

    Each is read as English, and in any language that it is paired with in `languages`.
    """
    known: dict[str, tuple[str, ...]] = defaultdict(tuple)
    for each, language in sorted(set(languages)):
        known[each] += (language,) if language in IN_OTHER_LANGUAGES else ()
    distinct = sorted(set(warnings))
    spaced = {each: _spaced(each) for each in distinct}
    found = {name: [each for each in distinct if _pattern(name, known[each]).search(spaced[each])] for name in SUBJECTS}
    listed = {each for fitting in found.values() for each in fitting}
    with_word: dict[str, set[str]] = defaultdict(set)
    for each in distinct:
        for word in _gist(each):
            with_word[word].add(each)
    others = {_gist(each): each for each in reversed(distinct) if each not in listed}
    for gist, each in others.items():
        words = gist - _gist(_VAGUE_WORDS) or gist
        name = each[:1].upper() + each[1:]
        found[name] = sorted({*found.get(name, ()), *(other for word in words for other in with_word[word])})
    return sorted(Subject(name, tuple(fitting), name in SUBJECTS) for name, fitting in found.items() if fitting)


def usual_wordings(warnings: Iterable[str]) -> dict[str, str]:
    """Each that says the same as a commoner one, in lower case, with that one."""
    counts = Counter(each.lower() for each in warnings)
    usual: dict[frozenset[str], str] = {}
    in_order = sorted(counts, key=lambda each: (-counts[each], each)) if len(counts) > 1 else []
    found = {each: usual.setdefault(_gist(each), each) for each in in_order}
    return {each: other for each, other in found.items() if _spaced(each) != _spaced(other)}


def _spaced(warning: str) -> str:
    """Its words, without their accents."""
    letters = (each for each in unicodedata.normalize("NFKD", warning.casefold()) if not unicodedata.combining(each))
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"['’]|(?<=\bself)\W+", "", "".join(letters))))


@cache
def _pattern(subject: str, languages: tuple[str, ...]) -> re.Pattern[str]:
    words = " ".join([SUBJECTS[subject], *(IN_OTHER_LANGUAGES[each][subject] for each in languages)]).split()
    starts = (word[1:] if word[0] == "*" else rf"\b{word}" for word in words)
    return re.compile("|".join(word.replace(".", r"s?\b").replace("_", " ") for word in starts))


def _gist(warning: str) -> frozenset[str]:
    """The stems of the words that matter."""
    # Imported here so that a project with no warnings does not wait for it.
    import snowballstemmer

    words = [_SAME_AS.get(word, word) for word in _spaced(warning).split() if word not in _SMALL_WORDS.split()]
    return frozenset(snowballstemmer.stemmer("english").stemWords(words) or [warning])
