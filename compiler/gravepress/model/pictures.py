"""Pictures that keys name, a cover and portraits; and the words that go with any picture."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from gravepress.core.places import Text
from gravepress.parse.prose import Element, Prose, Tag
from gravepress.schema.values import Value


@dataclass(frozen=True)
class CoverChoice:
    """`cover: a.png`, or `cover: {image: a.png, credit: Ida Crow, as_is: true}`."""

    image: Text
    credit: Text
    as_is: bool

    @classmethod
    def read(cls, cover: Value) -> CoverChoice:
        return cls(_path(cover["image"].text or cover.text), cover["credit"].text, cover["as_is"].flag)


def portraits_in(front: Value) -> Iterator[Element]:
    """An IMAGE for each key that its schema marks with `x-portrait`. It is a `portrait_of` the `name` beside it."""
    for owner in front.walk():
        for value in owner.children if isinstance(owner.data, dict) else ():
            if (audience := value.schema.get("x-portrait")) and value.text and owner["name"].text:
                attrs = {"path": _path(value.text), "by_name": False, "portrait_of": owner["name"].text}
                yield Element(Tag.IMAGE, value.place, attrs=attrs | {"for_players": audience == "players"})


def _path(typed: Text) -> Text:
    """Obsidian's `![[a.png]]` is `[[a.png]]`."""
    return Text(typed[1:], typed.place) if typed.startswith("![[") else typed


def picture_words(elements: Iterable[Element]) -> Iterator[Prose]:
    """The captions and credits among these that anyone who sees their pictures may read."""
    for element in elements:
        if element.tag is Tag.IMAGE and element.attrs.get("has_options"):
            yield from (element.attrs[key] for key in ("caption", "credit") if key in element.attrs)


def has_bare_caption(element: Element) -> bool:
    """Most tools show a title only as a tooltip, so without braces it may be a note that players should not get."""
    return element.tag is Tag.IMAGE and "caption" in element.attrs and not element.attrs.get("has_options")
