"""Prose as one audience may read it: without hidden boxes or places, and with its links and footnotes settled."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import quote

from gravepress.core.apostrophes import curl_name
from gravepress.core.names import fold
from gravepress.core.places import Place, Text
from gravepress.edition.figures import set_apart
from gravepress.edition.maps import heading_numbers, map_data
from gravepress.files.images import Image
from gravepress.model.about import Players
from gravepress.model.exposure import shown_fields, withheld_captions
from gravepress.model.links import WEB_SCHEMES, link_target, names_a_source
from gravepress.model.pictures import has_bare_caption
from gravepress.model.roll_tables import covered, dice_to_roll
from gravepress.model.sections import Section
from gravepress.model.source import Audience, Footnote, Source
from gravepress.model.things import Keyword, Listing, Thing
from gravepress.parse.prose import LINES, Element, Prose, Tag

_PLAIN = {str, int, bool, type(None)}
_SHOWN_AS_TEXT = (Tag.TEXT, Tag.RAW_HTML, Tag.OPEN_COMMENT, Tag.STRAY_BOX_MARK)
_BEFORE_A_GAP = LINES | {Tag.LINE_BREAK}
# In CSS pixels, for a drawing that has no size of its own.
_PAGE_WIDTH = 816
_KEPT_ATTRIBUTES = ("type", "start", "number", "ticked", "tight", "align", "href")


class Origin(int):
    """Which of its copier's `places` a block came from."""

    def __reduce__(self) -> tuple[type[int], tuple[()]]:
        """In the cache it is 0, for none: it would mean another place in a pack, and change with every edit."""
        return int, ()


@dataclass(frozen=True, slots=True)
class Block:
    tag: Tag
    children: tuple[Block, ...] = ()
    text: str = ""
    attrs: Mapping[str, Any] = field(default_factory=dict)
    origin: int = field(default=0, compare=False, repr=False)

    @property
    def plain_text(self) -> str:
        return self.text + "".join([child.plain_text for child in self.children]) + " " * (self.tag in _BEFORE_A_GAP)


@dataclass(frozen=True)
class Passage:
    """Its footnotes come last, as blocks of their own."""

    blocks: tuple[Block, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.blocks)

    def __str__(self) -> str:
        return " ".join("".join(block.plain_text for block in self.blocks).split())


class EditionCopier:
    """Copies values out for one audience, and collects the images that they use and the credits for those.

    A portrait goes with its character's name, so an edition without the character cannot have it.
    Only the keeper's copier has the `source`, which rolls, links and the game's boxes need.
    """

    def __init__(
        self,
        images: Mapping[Element, Image],
        footnotes: Mapping[str, Footnote],
        anchors: Mapping[Section | Element, str],
        source: Source | None = None,
        withheld: Collection[Element] = (),
    ) -> None:
        self._loaded, self._footnotes, self._anchors, self._source = images, footnotes, anchors, source
        self._is_keeper = source is not None
        self._numbers: dict[str, int] = {}
        self._waiting: list[str] = []
        self._level = 0
        self._withheld = withheld
        self._portraits = {
            each.attrs["portrait_of"].place: each
            for each in images
            if "portrait_of" in each.attrs and (self._is_keeper or each.attrs["for_players"])
        }
        self._pins = heading_numbers(source) if source else {}
        self.places: dict[int, Place] = {}
        self.images: dict[str, Image] = {}
        self.credits: dict[str, None] = {}
        self.portraits: dict[str, dict[str, Any]] = {}

    @classmethod
    def of(cls, source: Source, audience: Audience) -> EditionCopier:
        if audience != "keeper":
            return cls(source.images, source.footnotes, source.anchors)
        withheld = set(withheld_captions(source)) if source.images else ()
        return cls(source.images, source.footnotes, source.anchors, source, withheld)

    def copy(self, value: object) -> Any:
        """Plain data, with nothing that leads back to the source."""
        if type(value) in _PLAIN:
            return value
        if isinstance(value, Prose):
            return self.passage(value)
        if self._portraits and isinstance(value, Text) and (portrait := self._portraits.get(value.place)):
            image, origin = self._loaded[portrait], self._origin(portrait)
            self.images[image.file_name] = image
            self.portraits[str(value)] = {"file": image.file_name, "see_through": image.see_through, "origin": origin}
        if isinstance(value, (str, Players)):
            return str(value)
        if isinstance(value, (list, tuple)):
            return [self.copy(item) for item in value]
        if (parts := shown_fields(value)) is not None:
            return {self.copy(key): self.copy(part) for key, part in parts.items()}
        return value

    def passage(self, prose: Prose) -> Passage:
        outer, self._waiting, self._level = (self._waiting, self._level), [], 0
        blocks = self._blocks(prose.blocks)
        # A footnote may call for another, so the list grows as it is read.
        notes = [self._note(label) for label in self._waiting]
        self._waiting, self._level = outer
        return Passage((*blocks, *notes))

    def uncalled_notes(self) -> Passage:
        """Footnotes that no mark leads to are still the writer's words."""
        labels = [label for label in self._footnotes if label not in self._numbers] if self._is_keeper else []
        self._numbers |= {label: number for number, label in enumerate(labels, len(self._numbers) + 1)}
        return Passage(tuple(self._note(label) for label in labels))

    def _note(self, label: str) -> Block:
        children = self._blocks(self._footnotes[label].element.children)
        return Block(Tag.FOOTNOTE, children, attrs={"number": self._numbers[label]})

    def _blocks(self, elements: Iterable[Element]) -> tuple[Block, ...]:
        if self._loaded:
            elements = [
                part for each in elements for part in (set_apart(each) if each.tag is Tag.PARAGRAPH else [each])
            ]
        return tuple(block for element in elements for block in self._block(element))

    def _block(self, element: Element) -> Iterator[Block]:
        match element.tag:
            case tag if tag in _SHOWN_AS_TEXT:
                yield Block(Tag.TEXT, text=element.text)
            case Tag.FOOTNOTE:
                pass
            case Tag.BOX if element.is_keepers and not self._is_keeper:
                pass
            case Tag.FOOTNOTE_MARK:
                yield from self._mark(element)
            case Tag.ROLL | Tag.MAP:
                yield from self._fence(element)
            case Tag.REFERENCE:
                yield self._reference(element)
            case Tag.LINK if not element.attrs["href"].lower().startswith(WEB_SCHEMES):
                yield from self._relative_link(element)
            case Tag.IMAGE:
                yield self._image(element)
            case Tag.TABLE:
                yield self._table(element)
            case Tag.HEADING:
                yield self._heading(element)
            case Tag.BOX if title := self._games_box(kind := element.attrs["type"]):
                yield Block(Tag.BOX, self._blocks(element.children), attrs={"type": kind, "title": title})
            case tag:
                attrs = {name: element.attrs[name] for name in _KEPT_ATTRIBUTES if name in element.attrs}
                origin = self._origin(element) if tag in LINES or tag is Tag.CODE_BLOCK else 0
                yield Block(tag, self._blocks(element.children), element.text, attrs, origin)

    def _origin(self, element: Element) -> Origin:
        self.places[len(self.places) + 1] = element.place
        return Origin(len(self.places))

    def _games_box(self, typed: str) -> str | None:
        boxes = self._source.kind.boxes if self._source else ()
        return next((title for name, title in boxes if fold(typed) in (fold(name), fold(title))), None)

    def _heading(self, element: Element) -> Block:
        """No level is skipped, since a screen reader would take that for a missing section."""
        self._level = min(element.attrs["level"], self._level + 1)
        anchor = {"anchor": self._anchors[element]} if element in self._anchors else {}
        pin = {"pin": number} if (number := self.pin(element)) else {}
        attrs = {"level": self._level, **anchor, **pin}
        return Block(Tag.HEADING, self._blocks(element.children), "", attrs, self._origin(element))

    def pin(self, heading: Section | Element) -> int | None:
        """The number of the place on a map that has this heading's name."""
        return self._pins.get(self._anchors.get(heading, ""))

    def _fence(self, fence: Element) -> Iterator[Block]:
        if fence.tag is Tag.ROLL and self._source:
            yield self._roll(fence, self._source)
        elif "map" in fence.attrs:
            picture = self._loaded.get(fence.attrs.get("copy_of", fence))
            self.images |= {picture.file_name: picture} if picture else {}
            data = map_data(fence, picture, self._source)
            if picture or data["places"]:
                self.credits |= {curl_name(data["credit"]): None} if "credit" in data else {}
                yield Block(Tag.MAP, attrs=data, origin=self._origin(fence))

    def _mark(self, mark: Element) -> Iterator[Block]:
        """A label means nothing outside its own file, so prose from a frame or the like comes without its marks."""
        label = mark.attrs["label"]
        note = self._footnotes.get(label)
        if note and note.element.place.in_file()[0] is mark.place.in_file()[0] and (self._is_keeper or note.shareable):
            if label not in self._numbers:
                self._numbers[label] = len(self._numbers) + 1
                self._waiting.append(label)
            yield Block(Tag.FOOTNOTE_MARK, attrs={"number": self._numbers[label]})

    def _roll(self, element: Element, source: Source) -> Block:
        roll, content = source.rolls.get(element), source.content
        if roll is None:
            return Block(Tag.CODE_BLOCK, text=element.attrs["source"].text)
        return Block(Tag.ROLL, attrs=self.copy({"roll": content.roll_view(roll), "aids": content.roll_aids(roll)}))

    def _reference(self, element: Element) -> Block:
        target = self._source.directory.find(element.attrs["name"]) if self._source else None
        if isinstance(target, Keyword):
            return Block(Tag.REFERENCE, text=element.text, attrs={"name": self.copy(target.name), "keyword": True})
        if isinstance(target, Thing):
            attrs = {"name": self.copy(target.name), "anchor": target.anchor, "kind": target.kind}
            return Block(Tag.REFERENCE, text=element.text, attrs=attrs)
        if isinstance(target, Listing) and target.page:
            return Block(Tag.REFERENCE, text=element.text, attrs={"name": self.copy(target.title), "page": target.page})
        return Block(Tag.TEXT, text=curl_name(element.text))

    def _relative_link(self, link: Element) -> Iterator[Block]:
        """A link to a source's file is like `[[ ]]`, so players get only its words."""
        href, words = link.attrs["href"], self._blocks(link.children)
        if self._source and (target := link_target(href, self._source)):
            # All pages with the keeper's links lie in the source's own folder.
            href = f"#{quote(target.anchor)}" if isinstance(target, Thing) else f"../../{quote(target.page)}/index.html"
        is_hidden = names_a_source(href) and not self._is_keeper
        yield from words if is_hidden else [Block(Tag.LINK, words, attrs={"href": href})]

    def _image(self, element: Element) -> Block:
        image = self._loaded.get(element)
        if image is None:
            return Block(Tag.TEXT, text=element.text)
        self.images[image.file_name] = image
        # Of `300x200`, the side that is reached first holds, so that nothing is stretched.
        widths = [side * scale for side, scale in zip(element.attrs["size"], (1, image.aspect), strict=False)]
        width = max(round(min(widths)), 1) if widths else image.width
        attrs: dict[str, Any] = {name: element.attrs.get(name) for name in ("placing", "share")}
        attrs |= {"file": image.file_name, "width": width, "aspect": image.aspect, "see_through": image.see_through}
        attrs |= {"size": bool(widths), "natural_width": image.pixels[0] if image.pixels else _PAGE_WIDTH}
        attrs |= {key: self._blocks(element.attrs[key].blocks)[0] for key in self._words_shown(element)}
        if "credit" in attrs:
            self.credits[" ".join(attrs["credit"].plain_text.split())] = None
        attrs = {name: value for name, value in attrs.items() if value}
        return Block(Tag.IMAGE, (), element.text, attrs, self._origin(element))

    def _words_shown(self, picture: Element) -> list[str]:
        is_withheld = has_bare_caption(picture) and (not self._is_keeper or picture in self._withheld)
        return [] if is_withheld else [key for key in ("caption", "credit") if key in picture.attrs]

    def _table(self, table: Element) -> Block:
        rows, dice = self._blocks(table.children), dice_to_roll(table)
        if dice is None:
            return Block(Tag.TABLE, rows)
        chances = [dice.chance(covered(row.children[0], dice) or set()) for row in table.children[1:]]
        return Block(Tag.TABLE, rows, attrs={"dice": True, "chances": chances if self._is_keeper else []})
