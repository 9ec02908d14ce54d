"""Where a link leads for one audience, and the words that it is printed as."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any
from urllib.parse import quote

from gravepress.core.names import fold
from gravepress.edition.blocks import Block
from gravepress.model.links import link_target, names_a_source
from gravepress.model.outlines import Outlines, OutwardLink, Target, outward_link, public_anchors
from gravepress.model.source import Source
from gravepress.model.things import Keyword, Listing, Thing
from gravepress.parse.prose import Element, Tag

Attrs = dict[str, Any]

# “Room #3” has a space before it.
_HEADING_MARK = re.compile(r"(?<=\S)#+\^? ?(?=\S)")
_KEEPERS_COPY = "keeper.html"


@dataclass(frozen=True)
class Links:
    """The links of `source`, as they are printed in `host`. The two differ for a page that is put in place.

    `moved` then has the new anchors of the headings that came with it. `folders` gathers the sources that are led to.
    """

    source: Source | None = None
    host: Source | None = None
    is_keeper: bool = False
    outlines: Outlines = lambda _: None
    moved: Mapping[str, str] | None = None
    folders: set[str] = field(default_factory=set)

    @property
    def are_followed(self) -> bool:
        """Players get only a link's words; but on a public page, it may lead to what is public."""
        return self.is_keeper or bool(self.host and self.host.is_page)

    def reference(self, element: Element) -> Block:
        name, source = element.attrs["name"], self.source
        is_plain = not self.are_followed and "#" not in name
        found = source.directory.find(name) if source and not is_plain else None
        words, attrs = element.text, None
        if isinstance(found, Listing) and source and (link := outward_link(element, source)):
            target = self._target(link)
            words = words if element.attrs["renamed"] or "#" not in name else self._words(link, target)
            attrs = self._to_source(link.listing, target)
        elif isinstance(found, Keyword) and self.is_keeper:
            attrs = {"name": str(found.name), "keyword": True, "homes": list(self._homes(found))}
        elif not element.attrs["renamed"] and not (isinstance(found, (Thing, Keyword)) and "#" in found.name):
            words = _HEADING_MARK.sub(", ", words) if "#" in words else words
        if isinstance(found, Thing):
            attrs = self._to_thing(found)
        return Block(Tag.REFERENCE, text=words, attrs=attrs) if attrs else Block(Tag.TEXT, text=words)

    def relative(self, link: Element, words: tuple[Block, ...]) -> Iterator[Block]:
        """A link to a source's file is like `[[ ]]`, so players get only its words."""
        href, source = link.attrs["href"], self.source
        found = link_target(href, source) if source and self.are_followed else None
        if isinstance(found, Thing):
            attrs = self._to_thing(found)
        elif source and found and (outward := outward_link(link, source)):
            attrs = self._to_source(outward.listing, self._target(outward))
        else:
            is_hidden = (names_a_source(href) and not self.is_keeper) or (self.moved is not None and href[:1] == "#")
            yield from words if is_hidden else [Block(Tag.LINK, words, attrs={"href": href})]
            return
        if attrs is None:
            yield from words
        elif "anchor" in attrs:
            yield Block(Tag.LINK, words, attrs={"href": f"#{quote(attrs['anchor'])}"})
        else:
            # All pages with such links lie in a source's own folder.
            yield Block(Tag.REFERENCE, words, attrs=attrs | {"href": f"../../{address(attrs)}"})

    def _homes(self, keyword: Keyword) -> Iterator[Attrs]:
        for slug, words in keyword.homes:
            if self.source and (listing := self.source.directory.other_source(slug)):
                yield {"name": self.source.language.say(words), "page": listing.page, "file": listing.file}

    def _target(self, link: OutwardLink) -> Target | None:
        """For players, nothing of the keeper's is so much as looked up."""
        is_sought = link.heading and link.listing.page and (self.is_keeper or link.listing.public)
        outline = self.outlines(link.listing.page) if is_sought else None
        target = outline.find(link.heading) if outline else None
        return target if target and (self.is_keeper or target.public) else None

    def _words(self, link: OutwardLink, target: Target | None) -> str:
        listing = link.listing
        is_known = listing.title and (self.is_keeper or listing.public or fold(link.note) == fold(listing.title))
        # Obsidian's `^a1b2` names a paragraph, and means nothing to a reader.
        typed = _HEADING_MARK.sub(", ", link.heading) if self.is_keeper and link.heading[:1] != "^" else ""
        return ", ".join(filter(None, (listing.title if is_known else link.note, target.name if target else typed)))

    def _to_thing(self, thing: Thing) -> Attrs | None:
        if not (self.source and self.are_followed and (self.is_keeper or thing.anchor in self._public)):
            return None
        if self.moved is None or thing.anchor in self.moved:
            anchor = self.moved[thing.anchor] if self.moved else thing.anchor
            return {"name": str(thing.name), "anchor": anchor, "kind": thing.kind}
        page = self.source
        own = Listing(page.slug, page.about.title, f"{page.kind.folder}/{page.slug}", public=not page.is_keepers_page)
        return self._to_source(own, Target(str(thing.name), thing.anchor, thing.anchor in self._public))

    def _to_source(self, listing: Listing, target: Target | None) -> Attrs | None:
        if not (listing.page and self.are_followed and (self.is_keeper or listing.public)):
            return None
        attrs = {"name": str(listing.title), "page": listing.page, "at": ""}
        if target and target.anchor:
            if self.host and listing.slug == self.host.slug:
                return {"name": target.name, "anchor": target.anchor, "kind": "heading"}
            file = _KEEPERS_COPY if listing.public and not target.public else listing.file
            attrs |= {"at": target.anchor, "heading": target.name, "file": file}
        self.folders.add(listing.page)
        return attrs

    @cached_property
    def _public(self) -> set[str]:
        return public_anchors(self.source) if self.source else set()


def address(link: Mapping[str, Any]) -> str:
    """Of a REFERENCE to another source, from the site's root."""
    path = quote(f"{link['page']}/{link.get('file', 'index.html')}")
    return f"{path}#{quote(link['at'])}" if link.get("at") else path
