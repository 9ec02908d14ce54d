"""Words in prose that may mean a thing, and what each becomes when it is renamed."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import combinations, dropwhile

from gravepress.core.names import ARTICLES, fold
from gravepress.lsp.symbols import pattern_for

_NOT_NAMES = {*ARTICLES, "of", "and", "mr", "mrs", "ms", "miss", "dr", "sir", "st"}
_RANKS = {
    *("captain", "colonel", "major", "lieutenant", "sergeant", "corporal", "private", "general", "admiral"),
    *("constable", "inspector", "detective", "officer", "sheriff", "deputy", "judge", "mayor", "doctor", "professor"),
    *("nurse", "matron", "father", "mother", "sister", "brother", "reverend", "lord", "lady", "widow", "aunt", "uncle"),
}
_SUFFIX = re.compile(r",? (?:[JS]n?r\.?|I{2,3}|IV|Esq\.?)$")
_LONGEST_NAME = 8
_PLURALS = (
    ("(?<=[^aeiou])y$", "ies"),
    ("(?<=[lr])f$", "ves"),
    ("(?<=\\b[Mm])an$", "en"),
    ("(?<=[sxz])$|(?<=[cs]h)$", "es"),
)
_FILE = r"\.(?:png|jpe?g|gif|webp|svg|md|ya?ml)\b"
_NOT_PROSE = re.compile(
    rf"""(?:://|\bwww\.|\bmailto:)\S+
    | \]\([^)"\n]* | <[^<>\n]*{_FILE}>  # where a link leads
    | (?:!\[\[|\b(?:portrait|image|cover):)[^\n:\[\]]*{_FILE}  # a file's name with spaces
    | (?<![\w/-])[\w/-]+{_FILE}
    | (?:```|~~~)[ ]?\w+""",
    re.IGNORECASE | re.VERBOSE,
)
_AFTER_AN_ARTICLE = re.compile(r"\b(?:the|an?)\s+\Z", re.IGNORECASE)


def short_forms(old_name: str, new_name: str) -> dict[str, str]:
    """Each run of a name's words, with the words that stand there in the new name."""
    old, new = (_SUFFIX.sub("", name).split()[:_LONGEST_NAME] for name in (old_name, new_name))
    own = [word for word in new if fold(word) not in _NOT_NAMES] or new
    own = list(dropwhile(lambda word: fold(word) in _RANKS, own)) or own
    forms = {}
    for start, end in combinations(range(len(old) + 1), 2):
        run = old[start:end]
        if len(run) == len(old) or fold(run[-1]) in _NOT_NAMES or fold(run[0]) in ("of", "and") or len(run[-1]) < 2:
            continue
        if all(word in new for word in run):
            words = run
        elif len(old) == len(new):
            words = new[start:end]
        else:
            words = own if len(run) > 1 or fold(old[0]) in ARTICLES else own[-1:] if end == len(old) else own[:1]
        forms[" ".join(run)] = " ".join(words).rstrip(",:;")
    return forms


def _plural(name: str, is_whole: bool) -> str:
    """Part of a name may be a surname, and the Kennedys are no Kennedies."""
    rules = _PLURALS if is_whole else _PLURALS[-1:]
    return next((re.sub(end, many, name) for end, many in rules if re.search(end, name)), f"{name}s")


def in_case_of(typed: str, old: str, new: str) -> str:
    if typed.isupper() and not old.isupper():
        return new.upper()
    is_lowered = typed[:1].islower() and old[:1].isupper() and fold(new.split()[0]) in ARTICLES
    return new[:1].lower() + new[1:] if is_lowered else new


def mentions(
    text: str, name: str, forms: Mapping[str, str], others: Iterable[str], taken: Iterable[tuple[int, int]]
) -> Iterator[tuple[int, int, str]]:
    """Where each stands, and its new words. None is within what is `taken`, or within one of the `others`' names."""
    longer = (
        other for other in others if fold(other) != fold(name) and any(fold(form) in fold(other) for form in forms)
    )
    blocked = [*taken, *(found.span() for found in _NOT_PROSE.finditer(text))]
    blocked += [found.span() for other in longer if other not in forms for found in _finder(other).finditer(text)]
    for form, new_form in sorted(forms.items(), key=lambda pair: -len(pair[0])):
        for old, new in ((_plural(form, form == name), _plural(new_form, form == name)), (form, new_form)):
            for found in _finder(old).finditer(text):
                start, end = found.span()
                # “The Sergeant” is a rank, and is no name for whoever Sergeant Hale becomes.
                is_rank = (
                    form != name and name.startswith(form) and _AFTER_AN_ARTICLE.search(text[max(start - 8, 0) : start])
                )
                if all(end <= first or last <= start for first, last in blocked) and not is_rank:
                    blocked.append((start, end))
                    if new != old:
                        written = in_case_of(found[0], old, new)
                        yield start, end, written.removesuffix(".") if text.startswith(".", end) else written


def _finder(name: str) -> re.Pattern[str]:
    """In small letters it is only a word, so its capitals must be there, but for an article's."""
    first, _, rest = name.partition(" ")
    spellings = {name, name.upper(), *([f"{first.lower()} {rest}"] if rest and fold(first) in ARTICLES else [])}
    return re.compile(rf"(?<![^\W_])(?:{'|'.join(map(pattern_for, sorted(spellings)))})(?![^\W_])")
