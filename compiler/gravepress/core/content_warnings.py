"""Content warnings that are about one thing, however they are worded.

Whoever leaves a subject out must not be offered it, so a doubtful word counts: gunfire is among the fires.
"""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

# Each is the start of a word; with a `*` before it, any part of one; with a `.` after it, all of one but an s.
_SUBJECTS = {
    "Abuse and cruelty": "*abus cruel bully bullie bulli neglect gaslight humiliat beating domestic coerc",
    "Addiction": "addict alcohol drunk drink drug overdos opium substance gambl",
    "Animals": "animal pet. dog. puppy puppies cat. kitten horse livestock cattle",
    "Bigotry": "racis racial sexis misogyn *phobic homophob transphob xenophob bigot antisemit ableis slur. slave",
    "Blood and bodies": "*blood gore gory mutilat dismember amputat decapitat wound injur corpse remains cadaver "
    "body. bodies cannibal crush",
    "Children": "*child kid. baby babies infant toddler newborn boy. girl. teen minor. youth orphan son. daughter",
    "Confinement": "confin claustrophob *prison captiv locked trapped buried burial entomb kidnap abduct restrain cage",
    "Death": "death dead die. died dying fatal kill *murder *cide. execut corpse grief griev bereave mourn funeral",
    "Drowning and suffocation": "drown suffocat asphyxi chok strangl strangul smother breath buried burial hanging",
    "Fire": "*fire *burn arson flame blaze immolat scald smoke explosion",
    "Hunger": "starv hunger hungry famine anorexi bulimi eating",
    "Illness and medicine": "ill. illness sick diseas plague infect epidemic pandemic cancer medic surg hospital "
    "needle inject paralys poison radiation heart. vomit",
    "Insects and spiders": "insect spider arachn bug. maggot *worm larva beetle wasp ant. roach cockroach parasit",
    "Loss of self": "possess mind. brainwash hypno amnesi memory memories dementia madness insan mental "
    "psycho hallucin",
    "Pregnancy": "pregnan *birth stillborn miscarr abortion",
    "Sex and sexual violence": "sex. sexual rape. raped incest molest nud",
    "Suicide and self-harm": "suicid selfharm selfinjur overdos",
    "Violence": "violen *murder kill homicid tortur assault attack stab gun shoot weapon war. massacre beating",
}
_SMALL_WORDS = "a an the of in on at to by for with and or from between being be is are its their some"
# They tell one warning from another, but are no subject.
_VAGUE_WORDS = "danger past loss implied mention mentioned mild brief graphic threat difficulty horror theme depiction"
_PLURALS = {"children": "child", "men": "man", "women": "woman", "teeth": "tooth", "mice": "mouse", "lice": "louse"}


class Subject(NamedTuple):
    """`warnings` are all those that it leaves out."""

    name: str
    warnings: tuple[str, ...]


def subjects_of(warnings: Iterable[str]) -> list[Subject]:
    """A warning that fits no listed subject is its own, with every other that shares a word with it."""
    distinct = sorted(set(warnings))
    found = {name: [each for each in distinct if _pattern(name).search(_spaced(each))] for name in _SUBJECTS}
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
    return sorted(Subject(name, tuple(fitting)) for name, fitting in found.items() if fitting)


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
def _pattern(subject: str) -> re.Pattern[str]:
    starts = (word[1:] if word[0] == "*" else rf"\b{word}" for word in _SUBJECTS[subject].split())
    return re.compile("|".join(word.replace(".", r"s?\b") for word in starts))


def _gist(warning: str) -> frozenset[str]:
    """The stems of the words that matter."""
    # Imported here so that a project with no warnings does not wait for it.
    import snowballstemmer

    words = [_PLURALS.get(word, word) for word in _spaced(warning).split() if word not in _SMALL_WORDS.split()]
    return frozenset(snowballstemmer.stemmer("english").stemWords(words) or [warning])
