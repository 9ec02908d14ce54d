"""Prose as one audience may read it: without hidden boxes or places, and with its links and footnotes settled."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping
from copy import copy
from dataclasses import replace
from itertools import count
from typing import Any

from gravepress.core import limits
from gravepress.core.apostrophes import curl_name
from gravepress.core.messages import english
from gravepress.core.names import fold
from gravepress.core.places import Place, Text
from gravepress.core.problems import Log
from gravepress.edition.blocks import Block, Origin, Passage
from gravepress.edition.figures import set_apart
from gravepress.edition.links import Links
from gravepress.edition.maps import heading_numbers, map_data
from gravepress.edition.typesetting import typeset
from gravepress.files.images import Image
from gravepress.languages.language import ENGLISH, Language
from gravepress.languages.typography import typography_of
from gravepress.model.about import Players
from gravepress.model.embeds import Embed, is_circle
from gravepress.model.exposure import shown_fields, withheld_captions
from gravepress.model.links import WEB_SCHEMES
from gravepress.model.outlines import Outlines
from gravepress.model.pictures import has_bare_caption
from gravepress.model.roll_tables import covered, dice_to_roll
from gravepress.model.sections import Section
from gravepress.model.source import Audience, Footnote, Source
from gravepress.parse.markdown.parser import parse_field
from gravepress.parse.prose import LINES, Element, Prose, Tag, walk

__all__ = ["Block", "EditionCopier", "Passage"]

_PLAIN = {str, int, bool, type(None)}
_SHOWN_AS_TEXT = (Tag.TEXT, Tag.RAW_HTML, Tag.OPEN_COMMENT, Tag.STRAY_BOX_MARK)
# In CSS pixels, for a drawing that has no size of its own.
_PAGE_WIDTH = 816
_KEPT_ATTRIBUTES = ("type", "start", "number", "ticked", "tight", "align", "href")


class EditionCopier:
    """Copies values out for one audience, and collects the images that they use and the credits for those.

    A portrait goes with its character's name, so an edition without the character cannot have it.
    Only the keeper's copier has the `source`, which rolls, maps and the game's boxes need.
    """

    def __init__(
        self,
        images: Mapping[Element, Image],
        footnotes: Mapping[str, Footnote],
        anchors: Mapping[Section | Element, str],
        source: Source | None = None,
        withheld: Collection[Element] = (),
        links: Links | None = None,
        language: Language = ENGLISH,
    ) -> None:
        self.links, self.language = links or Links(), language
        self._typography = typography_of(language)
        self._loaded, self._footnotes, self._anchors, self._source = images, footnotes, anchors, source
        self._is_keeper = source is not None
        self._numbers: dict[Footnote, int] = {}
        self._waiting: list[tuple[EditionCopier, Footnote]] = []
        self._level = 0
        # For a page's prose: the embeds that led to it, the level that it stands under, and the levels that it skips.
        self._chain: tuple[Embed, ...] = ()
        self._above = self._skipped = 0
        self._embed_numbers = count(1)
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
    def of(cls, source: Source, audience: Audience, outlines: Outlines, language: Language = ENGLISH) -> EditionCopier:
        links = Links(source, source, audience == "keeper", outlines)
        if audience != "keeper":
            return cls(source.images, source.footnotes, source.anchors, links=links, language=language)
        withheld = set(withheld_captions(source)) if source.images else ()
        return cls(source.images, source.footnotes, source.anchors, source, withheld, links, language)

    def copy(self, value: object) -> Any:
        """Plain data, with nothing that leads back to the source."""
        if type(value) in _PLAIN:
            return value
        if isinstance(value, Prose):
            return self.passage(value)
        if self._portraits and isinstance(value, Text) and (portrait := self._portraits.get(value.place)):
            image, origin = self._loaded[portrait], self._origin(portrait)
            self.images[image.file_name] = image
            self.portraits[self.language.say(value)] = {
                "file": image.file_name,
                "see_through": image.see_through,
                "origin": origin,
            }
        if isinstance(value, (str, Players)):
            return self.language.say(value)
        if isinstance(value, (list, tuple)):
            return [self.copy(item) for item in value]
        if (parts := shown_fields(value)) is not None:
            return {english(self.copy(key)): self.copy(part) for key, part in parts.items()}
        return value

    def passage(self, prose: Prose) -> Passage:
        outer, self._waiting, self._level = (self._waiting, self._level), [], 0
        blocks = self._blocks(prose.blocks)
        # A footnote may call for another, so the list grows as it is read.
        notes = [copier._note(note) for copier, note in self._waiting]
        self._waiting, self._level = outer
        return Passage((*blocks, *notes))

    def uncalled_notes(self) -> Passage:
        """Footnotes that no mark leads to are still the writer's words."""
        notes = [each for each in self._footnotes.values() if each not in self._numbers] if self._is_keeper else []
        self._numbers |= {note: number for number, note in enumerate(notes, len(self._numbers) + 1)}
        self._waiting = [(self, note) for note in notes]
        return Passage(tuple([copier._note(note) for copier, note in self._waiting]))

    def _note(self, note: Footnote) -> Block:
        return Block(Tag.FOOTNOTE, self._blocks(note.element.children), attrs={"number": self._numbers[note]})

    def _blocks(self, elements: Iterable[Element]) -> tuple[Block, ...]:
        parts = (part for each in elements for part in (set_apart(each) if each.tag is Tag.PARAGRAPH else [each]))
        return tuple(block for element in parts for block in self._block(element))

    def _block(self, element: Element) -> Iterator[Block]:
        match element.tag:
            case tag if tag in _SHOWN_AS_TEXT:
                yield Block(Tag.TEXT, text=element.text)
            case tag if tag is Tag.FOOTNOTE or (element.is_keepers and not self._is_keeper):
                pass
            case Tag.FOOTNOTE_MARK:
                yield from self._mark(element)
            case Tag.ROLL | Tag.MAP:
                yield from self._fence(element)
            case Tag.PARAGRAPH if inner := self._copier_within(element):
                yield from inner._blocks(inner._chain[-1].blocks or ())
            case Tag.REFERENCE:
                yield self._reference(element)
            case Tag.LINK if not element.attrs["href"].lower().startswith(WEB_SCHEMES):
                yield from self.links.relative(element, self._blocks(element.children))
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
                yield Block(tag, self._children(element), element.text, attrs, origin)

    def _children(self, element: Element) -> tuple[Block, ...]:
        blocks, typed = self._blocks(self._in_language(element)), element.typed
        if (ours := element.attrs.get("printed_as")) and (words := self.language.say(ours)) != ours:
            return (Block(Tag.TEXT, text=element.plain_text, attrs={"printed": str(words)}),)
        if self._typography.is_english or not typed or typed.message or element.tag not in LINES:
            return blocks
        return typeset(blocks, typed.text, self._typography)

    def _reference(self, element: Element) -> Block:
        block = self.links.reference(element)
        if block.tag is not Tag.TEXT:
            return block
        curled, printed = curl_name(block.text), self._typography.name(block.text)
        return Block(Tag.TEXT, text=curled, attrs={} if printed == curled else {"printed": printed})

    def _in_language(self, line: Element) -> tuple[Element, ...]:
        """A built-in source's line. Its translation is Markdown only if the English has some."""
        said = line.typed and line.typed.message
        if not said or (words := self.language.say(said)) == said:
            return line.children
        is_marked = any(each.tag is not Tag.TEXT for each in line.children)
        blocks = parse_field(line.place.holding(words), Log()).blocks if is_marked else ()
        is_line = len(blocks) == 1 and blocks[0].tag is Tag.PARAGRAPH
        return blocks[0].children if is_line else (Element(Tag.TEXT, line.place, text=str(words)),)

    def _origin(self, element: Element) -> Origin:
        self.places[len(self.places) + 1] = element.place
        return Origin(len(self.places))

    def _copier_within(self, paragraph: Element) -> EditionCopier | None:
        """For the page that a paragraph puts in place, if it does and this audience may read it.

        It looks names and pictures up in the page, and shares this copier's footnote numbers, images and credits.
        """
        embed: Embed | None = paragraph.children[0].attrs.get("embed") if paragraph.children else None
        if not (embed and embed.blocks is not None and (page := embed.page)):
            return None
        chain, is_keeper = (*self._chain, embed), self._is_keeper and not embed.held
        if (page.is_keepers_page and not is_keeper) or is_circle(chain) or len(chain) > limits.EMBED_DEPTH:
            return None
        inner, elements = copy(self), list(walk(embed.blocks, is_keeper))
        inner._chain, inner._is_keeper, inner._source = chain, is_keeper, page if is_keeper else None
        inner._loaded, inner._footnotes = page.images, page.footnotes
        inner._withheld = set(withheld_captions(page))
        inner._above, inner._level = self._above + self._level, 0
        inner._skipped = min((each.attrs["level"] for each in embed.blocks if each.tag is Tag.HEADING), default=1) - 1
        # What is not straight in a section may be printed more than once, and so cannot have anchors.
        has_anchors = all(each.free for each in chain) and self.links.are_followed
        prefix = f"in{next(self._embed_numbers)}-"
        inner._anchors = {
            each: prefix + page.anchors[each] for each in elements if has_anchors and each in page.anchors
        }
        moved = {page.anchors[each]: anchor for each, anchor in inner._anchors.items()}
        inner.links = replace(self.links, source=page, is_keeper=is_keeper, moved=moved)
        pins = heading_numbers(page) if is_keeper and page.maps and set(page.maps) <= set(elements) else {}
        inner._pins = {moved[anchor]: number for anchor, number in pins.items() if anchor in moved}
        return inner

    def _games_box(self, typed: str) -> str | None:
        boxes = self._source.kind.boxes if self._source else ()
        return next(
            (self.language.label(title) for name, title in boxes if fold(typed) in (fold(name), fold(title))), None
        )

    def _heading(self, element: Element) -> Block:
        """No level is skipped, since a screen reader would take that for a missing section."""
        self._level = max(min(element.attrs["level"] - self._skipped, self._level + 1), 1)
        anchor = {"anchor": self._anchors[element]} if element in self._anchors else {}
        pin = {"pin": number} if (number := self.pin(element)) else {}
        attrs = {"level": self._above + self._level, **anchor, **pin}
        return Block(Tag.HEADING, self._children(element), "", attrs, self._origin(element))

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
            if (moved := self.links.moved) is not None:
                data = _map_in_place(data, moved, all(each.free for each in self._chain))
            if picture or data["places"]:
                self.credits |= {self._typography.name(data["credit"]): None} if "credit" in data else {}
                yield Block(Tag.MAP, attrs=data, origin=self._origin(fence))

    def _mark(self, mark: Element) -> Iterator[Block]:
        """A label means nothing outside its own file, so prose from a frame or the like comes without its marks."""
        note = self._footnotes.get(mark.attrs["label"])
        if note and note.element.place.in_file()[0] is mark.place.in_file()[0] and (self._is_keeper or note.shareable):
            if note not in self._numbers:
                self._numbers[note] = len(self._numbers) + 1
                self._waiting.append((self, note))
            yield Block(Tag.FOOTNOTE_MARK, attrs={"number": self._numbers[note]})

    def _roll(self, element: Element, source: Source) -> Block:
        roll, content = source.rolls.get(element), source.content
        if roll is None:
            return Block(Tag.CODE_BLOCK, text=element.attrs["source"].text)
        return Block(Tag.ROLL, attrs=self.copy({"roll": content.roll_view(roll), "aids": content.roll_aids(roll)}))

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
            self.credits[Passage((attrs["credit"],)).printed] = None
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


def _map_in_place(data: dict[str, Any], moved: Mapping[str, str], is_free: bool) -> dict[str, Any]:
    """A page's map in another source. Its key leads only to the headings that came with it."""
    places = [
        {key: value for key, value in place.items() if key != "anchor"}
        | ({"anchor": moved[place["anchor"]]} if place.get("anchor") in moved else {})
        for place in data["places"]
    ]
    rest = {key: value for key, value in data.items() if key != "anchor"}
    return rest | {"places": places, "confined": data["confined"] or not is_free}
