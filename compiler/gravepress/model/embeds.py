"""`![[A Page]]`, which puts a page's prose in place. The prose stays the page's own, and is checked there."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, cast

from gravepress.core import limits
from gravepress.core.names import Names, fold
from gravepress.core.problems import Problem, ReadError
from gravepress.model.sections import heading_text
from gravepress.model.source import Source
from gravepress.model.things import source_named
from gravepress.parse.prose import Element, Prose, Tag, walk
from gravepress.schema.values import Value


class PageFile(NamedTuple):
    """A page, or a file too broken to tell. One that is `left_out` is a draft, and not in this build."""

    path: str
    title: str
    left_out: bool


@dataclass(frozen=True)
class Pages:
    """The pages of a project. `load` gives None for one that cannot be read."""

    names: Names[PageFile]
    load: Callable[[str], Source | None]


NO_PAGES = Pages(Names(()), lambda _: None)


@dataclass(eq=False, kw_only=True)
class Embed:
    """Its page is read only when it is asked for, so that pages may name each other.

    One that is not `in_place` stands among other words, and is only a link. It is `free` if it is straight in a
    section or a handout, and `held` if it is on a card, which players hold though the keeper's edition prints it.
    """

    element: Element
    file: PageFile
    heading: str
    in_place: bool
    free: bool
    held: bool
    load: Callable[[str], Source | None]

    @cached_property
    def page(self) -> Source | None:
        return None if self.file.left_out else self.load(self.file.path)

    @cached_property
    def headings(self) -> Names[Element]:
        """One inside a box or a list does not start a part of the page."""
        blocks = self.page.sections[0].body.blocks if self.page else ()
        return Names((heading_text(each), each) for each in blocks if each.tag is Tag.HEADING)

    @cached_property
    def blocks(self) -> tuple[Element, ...] | None:
        """All of the page, or the heading and what is under it. None if there is nothing to put in place."""
        if not (self.page and self.in_place):
            return None
        blocks, last = self.page.sections[0].body.blocks, self.heading.rpartition("#")[2]
        first = self.headings.exact(self.heading) or self.headings.exact(last)
        if not first and fold(self.heading) in ("", fold(self.page.about.title)):
            return blocks
        if not (first := first or self.headings.find(last)):
            return None
        rest = blocks[blocks.index(first) + 1 :]
        ends = (
            n for n, each in enumerate(rest) if each.tag is Tag.HEADING and each.attrs["level"] <= first.attrs["level"]
        )
        return (first, *rest[: next(ends, None)])

    def prose(self, keepers: bool = True) -> Prose:
        """Its blocks, and the footnotes that they call for, wherever on the page those are."""
        found = [each for each in self.blocks or () if each.tag is not Tag.FOOTNOTE]
        notes = dict(self.page.footnotes) if self.page else {}
        # A footnote may call for another, so the list grows as it is read.
        for block in found if notes else ():
            for mark in (each for each in walk([block], keepers) if each.tag is Tag.FOOTNOTE_MARK):
                if (note := notes.pop(mark.attrs["label"], None)) and (keepers or note.shareable):
                    found.append(note.element)
        return Prose(tuple(found))

    @cached_property
    def letters(self) -> int:
        """Each element counts for one, so that an empty table is not free."""
        return sum(len(each.text) + 1 for each in self.prose().walk())

    @property
    def key(self) -> tuple[str, int]:
        """The same however often its own file is read."""
        file, start, _ = self.element.place.in_file()
        return file.name, start


def embeds_in(elements: Iterable[Element]) -> Iterator[Embed]:
    return (each.attrs["embed"] for each in elements if each.tag is Tag.REFERENCE and "embed" in each.attrs)


def find_embeds(prose: Collection[Prose], bodies: Iterable[Prose], front: Value, pages: Pages) -> tuple[Element, ...]:
    """Each `![[ ]]` that names a page is given its `embed`, which then goes with it into any source that uses it."""
    typed = [
        (parent, child)
        for each in prose
        for parent in each.walk()
        for child in parent.children
        if child.tag is Tag.REFERENCE and "embeds" in child.attrs
    ]
    if not typed:
        return ()
    held = {each for value in front.walk() if value.schema.get("x-handed-out") for each in value.prose.walk()}
    free, found = {block for body in bodies for block in body.blocks}, []
    for parent, element in typed:
        # Only a whole name counts, so that a new page cannot turn a link into pages of prose.
        if named := source_named(element.attrs["name"], pages.names, exactly=True):
            in_place = parent.tag is Tag.PARAGRAPH and element.attrs["alone"]
            where = {"in_place": in_place, "free": parent in free, "held": element in held}
            embed = Embed(element=element, file=named[0], heading=named[2], load=pages.load, **where)
            cast(dict[str, Any], element.attrs)["embed"] = embed
            found.append(element)
        if len(found) > limits.EMBEDS:
            problem = _too_many(element)
            raise ReadError("limit", problem.place, problem.message, problem.help)
    return tuple(found)


def chains(embed: Embed, keepers: bool = True, above: tuple[Embed, ...] = ()) -> Iterator[tuple[Embed, ...]]:
    """The way to each embed that this one brings in, itself first. One that comes round again ends its chain."""
    chain = (*above, embed)
    yield chain
    if not is_circle(chain) and len(chain) <= limits.EMBED_DEPTH:
        for inner in embeds_in(embed.prose(keepers).walk(keepers)):
            if inner.in_place:
                yield from chains(inner, keepers, chain)


def is_circle(chain: tuple[Embed, ...]) -> bool:
    return chain[-1].key in [each.key for each in chain[:-1]]


def all_chains(source: Source) -> Iterator[tuple[Embed, ...]]:
    """There may be no end of them unless `past_limit` has found nothing."""
    return (chain for embed in embeds_in(source.embeds) if embed.in_place for chain in chains(embed))


def embedded_prose(source: Source) -> list[Prose]:
    """All that other files add to the keeper's edition."""
    return [chain[-1].prose() for chain in all_chains(source) if not is_circle(chain)]


def past_limit(source: Source) -> Problem | None:
    letters = 0
    for count, chain in enumerate(all_chains(source), 1):
        place, is_printed = chain[0].element.place, not is_circle(chain)
        letters += chain[-1].letters if is_printed else 0
        if len(chain) > limits.EMBED_DEPTH and is_printed:
            message = f"this puts pages inside pages more than {limits.EMBED_DEPTH} deep"
            return Problem(place, message, "link to one of them instead, without the !")
        if count > limits.EMBEDS:
            return _too_many(chain[0].element)
        if letters > limits.EMBEDDED_LETTERS:
            message = f"the pages put into this source come to more than {limits.EMBEDDED_LETTERS:,} letters"
            return Problem(place, message, "link to this one instead, without the !; or take only one of its headings")
    return None


def _too_many(element: Element) -> Problem:
    message = f"a source can take in at most {limits.EMBEDS} pages, counting each time and those inside others"
    return Problem(element.place, message, "link to this one instead, without the !")
