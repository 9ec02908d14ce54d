"""Finds an aside such as `**GM note:**` or `(Keeper only: …)` in running text.

A label is a phrase that stands alone, so `**Lighthouse keeper:**` and “the keeper of this ticket” are none.
"""

import re
from collections.abc import Iterator
from enum import Flag, auto
from functools import lru_cache

from gravepress.model.keepers_vocabulary import Vocabulary
from gravepress.model.keepers_words import POSSESSIVE

_MARKS = r"(?:[*_`~=\"“”„«]| ?»|</?\w{1,6}>){0,6}"
_START = rf"(?:^|(?<=[.!?;:)] )|(?<=[(\[{{<（【*_|>–—])|(?<=[-–—] ))[^\w\n]{{0,6}}?{_MARKS}"
_COLON = rf"{_MARKS}(?: ?\([^()\n]{{1,30}}\){_MARKS})?[ \u00a0]?[:：]"
_DASH = rf"{_MARKS} ?(?:[–—→]|--|-> |- )"
_END = rf"{_MARKS}(?:[)\]}}>）】.!;]| [!;]|(?P<comma>,)|[ =~#-]*$|<br)|[*_]|</|{_DASH}"
# What follows a label on a form: nothing, a blank, a figure or a name.
_FORM_ENTRY = re.compile(
    r"[\W\d_]*(?:[^\W\d_a-z][^\s*_.]{0,30}(?:[ \t.,&]+(?:and |de |van |von |du |del )?|[*_]*$)){0,5}[\W\d_]*"
)
_SHOUTING = re.compile(r"[A-Z]{3,} [A-Z]{2,} [A-Z]{2,}")


class Label(Flag):
    """The forms of a label, from the least ambiguous."""

    OF_THE_TABLE = auto()  # GM note: …
    SET_OFF = auto()  # Keeper only: … (for the keeper)
    SENTENCE = auto()  # Not for players.
    NAME = auto()  # Keeper: …
    SECRET = auto()  # Secret: …
    ANY = OF_THE_TABLE | SET_OFF | SENTENCE | NAME | SECRET


@lru_cache(maxsize=64)
def _labels(words: Vocabulary) -> re.Pattern[str]:
    who = words.who
    return re.compile(
        rf"(?<![^\W_])(?P<sure>{words.for_the_table}(?={_COLON})|{words.unmistakable})"
        rf"|{_START}(?:(?P<phrase>{words.for_the_keeper})(?=(?P<colon>{_COLON})|{_END})"
        rf"|(?P<name>(?:(?:{words.to_the})?{who}{POSSESSIVE}(?: ?/ ?{who})?|(?:{words.remark})(?={_COLON}))"
        rf"(?={_COLON}|{_DASH}|{_MARKS}[\])】]|[*_]+$)|\A{words.initials}\Z)"
        rf"|(?P<secret>{words.secret})(?={_COLON}))",
        re.IGNORECASE | re.MULTILINE,
    )


def keepers_labels(typed: str, words: Vocabulary) -> Iterator[tuple[Label, tuple[int, int]]]:
    """The form and the span of each label."""
    text = words.reads(typed)
    if not re.search(words.cue, text, re.IGNORECASE):
        return
    for match in _labels(words).finditer(text):
        group = next(name for name in ("sure", "phrase", "name", "secret") if match[name])
        start, end = match.span(group)
        before = text[max(start - 200, 0) : start].rpartition("\n")[2].rstrip("*_ ")
        is_bracketed = before.endswith(tuple("([{<（【"))
        if group == "sure":
            yield Label.OF_THE_TABLE, (start, end)
        elif group == "phrase":
            # A wrapped line or an emphasis may start in the middle of a sentence.
            if match["colon"] or is_bracketed:
                yield Label.SET_OFF, (start, end)
            elif (start == 0 or text[start].isupper()) and not match["comma"]:
                yield Label.SENTENCE, (start, end)
        elif _is_aside(match[group], before, text[end : end + 200].partition("\n")[0], words):
            yield Label.NAME if group == "name" else Label.SECRET, (start, end)


def _is_aside(word: str, before: str, after: str, words: Vocabulary) -> bool:
    """Whether a lone word is followed by a remark, and is not a field of a form such as `Keeper: J. Marsh`."""
    if after.lstrip("*_").startswith(")"):  # “Tom Hale (keeper)”
        return not before.strip("(*_ ")
    if word.islower() and not before.endswith(("(", "[")) and ":" not in after[:4]:
        return False
    if before.endswith("(") or re.search(words.never_a_field, word):
        return True
    is_stamp, is_called_to = re.fullmatch(words.stamp, word), after.startswith("—") and not before
    entry = re.split("<br|[|)]", after)[0]
    heads_next_lines = not entry.strip(" :：]*_") and "___" not in entry
    is_sentence = entry.rstrip().endswith((".", "!")) or _SHOUTING.search(entry)
    # A graveyard has a keeper, but in capitals it is the game's own word.
    is_sentence = is_sentence or re.search(words.games_own, word)
    is_form = re.match(rf"\W*(?:{words.honorific})", entry) or (_FORM_ENTRY.fullmatch(entry) and not is_sentence)
    return not (is_stamp or is_called_to or (is_form and not heads_next_lines))
