"""The words of a source that comes with a game are ours, and so are translated. The game still reads the English."""

import re
from collections.abc import Iterator
from typing import Any, cast

from gravepress.core.messages import Key, Message
from gravepress.core.places import Excerpt, Text
from gravepress.model.source import Source
from gravepress.parse.prose import LINES, Prose, Tag

_WORD = re.compile(r"[^\W\d_]{2}|\b[NESW]\b")
_NOT_PRINTED = ("kind", "system", "lang")
_DETAIL = re.compile(r"(.+) \(([^()]+)\)")


def mark_words(source: Source) -> None:
    for holder, message in _messages(source):
        holder.message = message


def print_as(prose: Prose, ours: Message) -> None:
    """For a writer's line that is one of our names in English. Exports and saved games keep it as it was typed."""
    if len(prose.blocks) == 1 and [each.tag for each in prose.blocks[0].children] == [Tag.TEXT]:
        cast(dict[str, Any], prose.blocks[0].attrs)["printed_as"] = ours


def words_of(source: Source) -> list[Key]:
    parts = (part for _, message in _messages(source) for part in (message, *message.values.values()))
    return [part.key for part in parts if isinstance(part, Message) and part.key]


def _messages(source: Source) -> Iterator[tuple[Text | Excerpt, Message]]:
    """“Achilles Heel (tail)” is two, so that the name has the same translation as where it stands alone."""
    found = list(_words(source))
    known = {words for _, words in found}
    for holder, words in found:
        if (parts := _DETAIL.fullmatch(words)) and parts[1] in known:
            values = {"name": _message(parts[1]), "detail": _message(parts[2])}
            yield holder, Message.of(None, "%(name)s (%(detail)s)", values)
        else:
            yield holder, _message(words)


def _message(words: str) -> Message:
    return Message.of(Key(words), words.replace("%", "%%"), {})


def _words(source: Source) -> Iterator[tuple[Text | Excerpt, str]]:
    lines = [each.typed for each in source.elements() if each.tag in LINES and each.typed]
    starts = [line.place().in_file()[1] for line in lines]
    hidden = {each for value in source.front.walk() if value.key in _NOT_PRINTED for each in value.walk()}
    for value in source.front.walk():
        _, start, end = value.place.in_file()
        is_prose = value.prose or any(start <= each < end for each in starts)
        if _WORD.search(value.text) and not (is_prose or value in hidden or "enum" in value.schema):
            yield value.text, str(value.text)
    yield from ((line, " ".join(line.text.split())) for line in lines if _WORD.search(line.text))
