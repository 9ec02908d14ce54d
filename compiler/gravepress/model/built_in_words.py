"""The words of a source that comes with a game are ours, and so are translated. The game still reads the English."""

import re
from collections.abc import Iterator

from gravepress.core.messages import Key, Message
from gravepress.core.places import Excerpt, Text
from gravepress.model.source import Source
from gravepress.parse.prose import LINES

_WORD = re.compile(r"[^\W\d_]{2}|\b[NESW]\b")
_NOT_PRINTED = ("kind", "system", "lang", "also_called")


def mark_words(source: Source) -> None:
    for holder, words in _words(source):
        holder.message = Message.of(Key(words), words.replace("%", "%%"), {})


def words_of(source: Source) -> list[Key]:
    return [Key(words) for _, words in _words(source)]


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
