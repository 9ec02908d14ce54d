"""What a link from another source can lead to in this one, and the links that lead so."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple
from urllib.parse import unquote

from gravepress.core.names import Names, fold
from gravepress.model.headings import Headings
from gravepress.model.links import link_target
from gravepress.model.source import Source
from gravepress.model.things import Listing
from gravepress.parse.prose import Element, Tag


class Target(NamedTuple):
    """A heading or a thing, by one of its names. Without an `anchor`, it is the whole source."""

    name: str
    anchor: str
    public: bool


@dataclass(frozen=True)
class Outline:
    """It has no prose, so that most edits to its source leave it as it was."""

    title: str
    targets: tuple[Target, ...]
    understood: Headings

    @classmethod
    def of(cls, source: Source) -> Outline:
        named = [*source.directory.headings, *((each.name, each) for each in source.directory.things)]
        public = public_anchors(source)
        targets = (Target("".join(name), thing.anchor, thing.anchor in public) for name, thing in named if name)
        return cls("".join(source.about.title), tuple(targets), source.directory.understood)

    @cached_property
    def names(self) -> Names[Target]:
        return Names((each.name, each) for each in self.targets)

    def find(self, typed: str) -> Target | None:
        """Of Obsidian's `Act Two#The Cellar`, the last part counts."""
        return self._find(typed) or self._find(typed.rpartition("#")[2])

    def _find(self, typed: str) -> Target | None:
        if exact := self.names.exact(typed) or next((each for each in self.targets if each.anchor == typed), None):
            return exact
        if fold(typed) == fold(self.title):
            return Target("", "", False)
        fits = [each for _, each in self.names.fitting(typed)]
        if len({each.anchor for each in fits}) == 1:
            return fits[0]
        if meant := next(filter(None, map(self.names.exact, self.understood.english_names(typed))), None):
            is_english = self.understood.in_english.kind_of(typed)
            return meant if is_english else meant._replace(name="".join(typed))
        return self.names.exact(typed.removeprefix("handout"))


# By the folder that a source is published in. None if it cannot be read.
Outlines = Callable[[str], Outline | None]


def public_anchors(source: Source) -> set[str]:
    """Those that anyone may follow a link to: a public page's, outside its keeper's boxes."""
    elements = (each for section in source.sections if section.public for each in section.body.walk(keepers=False))
    return {source.anchors[each] for each in elements if each in source.anchors}


class OutwardLink(NamedTuple):
    """`note` and `heading` are as they were typed."""

    listing: Listing
    note: str
    heading: str


def outward_link(element: Element, source: Source) -> OutwardLink | None:
    """None unless it is a link, of either form, that names a source."""
    if element.tag is Tag.REFERENCE:
        found = source.directory.find(element.attrs["name"])
        return (
            OutwardLink(found, *source.directory.split(element.attrs["name"])) if isinstance(found, Listing) else None
        )
    if element.tag is Tag.LINK and isinstance(found := link_target(element.attrs["href"], source), Listing):
        return OutwardLink(found, found.title, unquote(element.attrs["href"].partition("#")[2]).strip())
    return None
