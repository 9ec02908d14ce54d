"""Finds an aside such as `**GM note:**` or `(Keeper only: …)` in running text.

A label is a phrase that stands alone, so `**Lighthouse keeper:**` and “the keeper of this ticket” are none.
"""

import re
from collections.abc import Iterator
from enum import Flag, auto
from functools import cache

from gravepress.model.keepers_words import AT_THE_TABLE, MATTER, POSSESSIVE, for_the_keeper

_MARKS = r"(?:[*_`~=\"“”]|</?\w{1,6}>){0,6}"
_START = rf"(?:^|(?<=[.!?;:)] )|(?<=[(\[{{<（【*_|>–—])|(?<=[-–—] ))[^\w\n]{{0,6}}?{_MARKS}"
_COLON = rf"{_MARKS}(?: ?\([^()\n]{{1,30}}\){_MARKS})?[ \u00a0]?[:：]"
_DASH = rf"{_MARKS} ?(?:[–—→]|--|-> |- )"
_END = rf"{_MARKS}(?:[)\]}}>）】.!;]|(?P<comma>,)|[ =~#-]*$|<br)|[*_]|</|{_DASH}"
_SECRET = rf"(?:(?:secrets?|hidden|private)(?: {MATTER})?|truth|ooc|(?<=[*_(\[])the truth)"
# What follows a label on a form: nothing, a blank, a figure or a name.
_FORM_ENTRY = re.compile(
    r"[\W\d_]*(?:[^\W\d_a-z][^\s*_.]{0,30}(?:[ \t.,&]+(?:and |de |van |von )?|[*_]*$)){0,5}[\W\d_]*"
)
_NAME_FIRST = re.compile(r"\W*(?:[A-Z]\. |(?:Mrs?|Ms|Miss|Dr|Sir|Capt|Rev)\b)")
_SHOUTING = re.compile(r"[A-Z]{3,} [A-Z]{2,} [A-Z]{2,}")


class Label(Flag):
    """The forms of a label, from the least ambiguous."""

    OF_THE_TABLE = auto()  # GM note: …
    SET_OFF = auto()  # Keeper only: … (for the keeper)
    SENTENCE = auto()  # Not for players.
    NAME = auto()  # Keeper: …
    SECRET = auto()  # Secret: …
    ANY = OF_THE_TABLE | SET_OFF | SENTENCE | NAME | SECRET


@cache
def _labels(who: str) -> re.Pattern[str]:
    return re.compile(
        rf"(?<![^\W_])(?P<sure>{for_the_keeper(AT_THE_TABLE)}(?={_COLON})|g[mk] note\b|(?-i:G[MK] ONLY)\b)"
        rf"|{_START}(?:(?P<phrase>{for_the_keeper(who)})(?=(?P<colon>{_COLON})|{_END})"
        rf"|(?P<name>(?:to (?:the )?)?{who}{POSSESSIVE}(?: ?/ ?{who})?|g[mk]{POSSESSIVE} \w{{1,20}}(?={_COLON}))"
        rf"(?={_COLON}|{_DASH}|{_MARKS}[\])】]|[*_]+$|(?<=\Ag[mk])\Z)"
        rf"|(?P<secret>{_SECRET})(?={_COLON}))",
        re.IGNORECASE | re.MULTILINE,
    )


def keepers_labels(text: str, who: str) -> Iterator[tuple[Label, tuple[int, int]]]:
    """The form and the span of each label. `who` matches the names for the keeper."""
    if not re.search(f"{who}|director|narrator|player|spoiler|self|screen|{_SECRET}", text, re.IGNORECASE):
        return
    for match in _labels(who).finditer(text):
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
        elif _is_aside(match[group], before, text[end : end + 200].partition("\n")[0]):
            yield Label.NAME if group == "name" else Label.SECRET, (start, end)


def _is_aside(word: str, before: str, after: str) -> bool:
    """Whether a lone word is followed by a remark, and is not a field of a form such as `Keeper: J. Marsh`."""
    if after.lstrip("*_").startswith(")"):  # “Tom Hale (keeper)”
        return not before.strip("(*_ ")
    if word.islower() and not before.endswith(("(", "[")) and ":" not in after[:4]:
        return False
    if before.endswith("(") or re.search(r"\bg[mk]s?\b|Secret|[Hh]idden|[Tt]ruth|\bG[MK]s?\b", word):
        return True
    is_stamp, is_called_to = word in ("SECRET", "PRIVATE"), after.startswith("—") and not before
    entry = re.split("<br|[|)]", after)[0]
    heads_next_lines = not entry.strip(" :：]*_") and "___" not in entry
    is_sentence = entry.rstrip().endswith((".", "!")) or _SHOUTING.search(entry)
    # A graveyard has a keeper, but in capitals it is the game's own word.
    is_sentence = is_sentence or re.search("Grave Keeper|(?i:master)", word)
    is_form = _NAME_FIRST.match(entry) or (_FORM_ENTRY.fullmatch(entry) and not is_sentence)
    return not (is_stamp or is_called_to or (is_form and not heads_next_lines))
