"""markdown-it's flat tokens to a tree of elements, each with its place."""

import re
import unicodedata
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Any

from markdown_it.token import Token

from gravepress.core import limits
from gravepress.core.names import fold
from gravepress.core.places import Excerpt, Place, Text
from gravepress.core.problems import Problem
from gravepress.parse.markdown.block_rules import too_deep
from gravepress.parse.markdown.comments import ROLL_FENCES
from gravepress.parse.markdown.inline_rules import LINK_BAR
from gravepress.parse.markdown.picture_rules import Words
from gravepress.parse.markdown.verse import with_indents
from gravepress.parse.prose import KEEPER_BOX, READ_ALOUD_BOX, VERSE_BOX, Element, Prose, Tag

_CONTAINERS = {
    "paragraph": Tag.PARAGRAPH,
    "heading": Tag.HEADING,
    "blockquote": Tag.QUOTE,
    "box_mark": Tag.TITLE,
    "bullet_list": Tag.LIST,
    "ordered_list": Tag.LIST,
    "list_item": Tag.ITEM,
    "table": Tag.TABLE,
    "tr": Tag.ROW,
    "th": Tag.CELL,
    "td": Tag.CELL,
    "footnote_reference": Tag.FOOTNOTE,
    "em": Tag.EMPHASIS,
    "strong": Tag.STRONG,
    "s": Tag.STRUCK,
    "link": Tag.LINK,
}
_LEAVES = {
    "hr": Tag.RULE,
    "page_break": Tag.PAGE_BREAK,
    "column_break": Tag.COLUMN_BREAK,
    "code_block": Tag.CODE_BLOCK,
    "fence": Tag.CODE_BLOCK,
    "code_inline": Tag.CODE,
    "hardbreak": Tag.LINE_BREAK,
    "raw_html": Tag.RAW_HTML,
    "open_comment": Tag.OPEN_COMMENT,
    "stray_box_mark": Tag.STRAY_BOX_MARK,
}
_PLAIN_TAGS = {
    "sub": Tag.SUBSCRIPT,
    "sup": Tag.SUPERSCRIPT,
    "u": Tag.UNDERLINE,
    "i": Tag.EMPHASIS,
    "em": Tag.EMPHASIS,
    "b": Tag.STRONG,
    "strong": Tag.STRONG,
}
_BOX_TYPES = {"readaloud": READ_ALOUD_BOX, **dict.fromkeys(("keeper", "gk", "gm", "secret"), KEEPER_BOX)}
_NESTING = {*Tag} - {Tag.ITEM, Tag.PARAGRAPH, Tag.TITLE, Tag.ROW, Tag.CELL}
_PLACES = re.compile(r"""(?:^|[{,])[ \t]*+["']?(places)["']? *:""", re.IGNORECASE | re.MULTILINE)
_SAFE_LINK = re.compile(r"(?:https?|mailto):|(?!//|%5C|/%5C)[^:/?#]*(?:[/?#]|$)", re.IGNORECASE)
_PICTURE_SIZE = re.compile(r"\\?\| ?([1-9][0-9]{0,4})(?: ?[x×] ?([1-9][0-9]{0,4}))?(?:px)? ?$")
_SLIPS = {"slip": ", so the braces print as typed", "long_caption": ""}
_PICTURE_OPTION = re.compile(r"\\?\| ?(?:left|right|cent(?:er|re)) ?$")


@dataclass
class _Open:
    """An element whose end has not been met. `html_name` is set if a tag such as `<u>` opened it.

    A quote `keeps_lines` from its `[!verse]` on, and so does all that is opened in it.
    """

    tag: Tag
    place: Place
    depth: int = 0
    attrs: dict[str, Any] = field(default_factory=dict)
    children: list[Element] = field(default_factory=list)
    html_name: str = ""
    typed: Excerpt | None = None
    keeps_lines: bool = False


def build_tree(tokens: list[Token], source: Excerpt) -> tuple[Element, ...]:
    return _Builder(source).build(tokens)


def _clean(text: str) -> str:
    return unicodedata.normalize("NFC", text.replace(LINK_BAR, "|"))


class _Builder:
    def __init__(self, source: Excerpt) -> None:
        self._source = source
        self._stack = [_Open(Tag.QUOTE, source.place())]
        # The cells of a row share a line, so each is looked for after the one before.
        self._cursor = 0

    def build(self, tokens: list[Token]) -> tuple[Element, ...]:
        for token in tokens:
            self._block(token)
        self._close_html()
        return tuple(self._stack[0].children)

    def _block(self, token: Token) -> None:
        if token.type == "inline":
            self._inline(token)
        elif token.type == "fence" and (tag := _yaml_fence(token)) and token.map:
            body = self._lines([token.map[0] + 1, token.map[1]]).holding(token.content.replace(LINK_BAR, "|"))
            self._add(tag, self._lines([token.map[0], token.map[0] + 1]), "", source=body)
        else:
            place = self._source.place(*token.meta["span"]) if "span" in token.meta else self._lines(token.map)
            self._token(token, place)

    def _lines(self, lines: list[int] | None) -> Place:
        if lines is None:
            return self._stack[-1].place
        start, end = self._source.offset(lines[0]), self._source.offset(lines[1])
        return self._source.place(start, end - 1 if end > start and self._source.text[end - 1] == "\n" else end)

    def _inline(self, inline: Token) -> None:
        lines, content = self._lines(inline.map), inline.content.replace(LINK_BAR, "|")
        first_line = content.partition("\n")[0]
        start = self._source.text.find(first_line, max(lines.start, self._cursor), lines.end)
        place = self._source.place(start, lines.end) if start >= 0 else lines
        if start >= 0 and first_line == content:
            place = self._source.place(start, start + len(content))
            self._cursor = place.end
        if self._stack[-1].tag in (Tag.PARAGRAPH, Tag.CELL, Tag.HEADING):
            self._stack[-1].place = place
        words = self._stack[-1].typed = place.holding(content)
        is_verse = self._stack[-1].keeps_lines and self._stack[-1].tag is Tag.PARAGRAPH and start >= 0
        for token in (
            with_indents(inline, self._source.text[lines.start : start]) if is_verse else inline.children or ()
        ):
            here = words.place(*token.meta["span"]) if "span" in token.meta else place
            if token.type == "wikilink":
                target, at = _clean(token.meta["target"]), token.meta["start"]
                name = Text(" ".join(target.split()), words.place(at, at + len(token.meta["target"])))
                shown = _clean(token.meta["shown"])
                more = token.meta.get("embeds", {})
                self._add(Tag.REFERENCE, here, shown or name.lstrip("#"), name=name, renamed=bool(shown), **more)
            else:
                self._token(token, here)

    def _token(self, token: Token, place: Place) -> None:
        if token.nesting:
            self._container(token, place)
        elif token.type in ("picture", "image"):
            self._picture(token, place)
        elif token.type == "footnote_ref":
            self._add(Tag.FOOTNOTE_MARK, place, "", label=token.meta["label"].casefold())
        elif token.type == "plain_tag":
            self._plain_tag(token.meta["name"], token.meta["closes"], place)
        elif token.type == "fence":
            self._add(Tag.CODE_BLOCK, place, token.content, info=token.info.strip())
        elif token.type in _LEAVES:
            self._add(_LEAVES[token.type], place, token.content)
        elif token.type == "softbreak" and self._stack[-1].keeps_lines:
            self._add(Tag.LINE_BREAK, place, "")
        elif text := " " if token.type == "softbreak" else token.content:
            self._add(Tag.TEXT, place, text)

    def _picture(self, token: Token, place: Place) -> None:
        text, by_name = _clean(token.content), "shown" in token.meta
        size = _PICTURE_SIZE.search(text)
        description = _PICTURE_OPTION.sub("", text[by_name : size.start() if size else None]).strip()
        path = token.meta.get("target", token.attrs.get("src"))
        pixels = tuple(int(side) for side in size.groups() if side) if size else ()
        attrs = {"path": path, "by_name": by_name, "size": pixels} | _options(token.meta, place)
        self._add(Tag.IMAGE, place, description, **attrs)

    def _add(self, tag: Tag, place: Place, text: str, **attrs: Any) -> None:
        self._stack[-1].children.append(Element(tag, place, text=_clean(text), attrs=attrs))

    def _container(self, token: Token, place: Place) -> None:
        tag = _CONTAINERS.get(token.type.rpartition("_")[0])
        if tag is None:
            return
        if token.nesting == -1:
            self._close_html()
            self._close()
            return
        if token.hidden:
            self._stack[-2].attrs["tight"] = True
        self._open(tag, place).attrs = _attributes(token, tag)
        if tag is Tag.TITLE:
            self._stack[-2].keeps_lines = self._stack[-1].attrs["type"] == VERSE_BOX
        if tag is Tag.QUOTE and token.map:
            next_line = self._lines([token.map[1], token.map[1] + 1]).raw
            self._stack[-1].attrs["runs_on"] = bool(next_line.strip(" \t>\n\u00a0"))

    def _open(self, tag: Tag, place: Place) -> _Open:
        outer = self._stack[-1]
        self._stack.append(_Open(tag, place, outer.depth + (tag in _NESTING), keeps_lines=outer.keeps_lines))
        if self._stack[-1].depth > limits.NESTING:
            raise too_deep(place)
        return self._stack[-1]

    def _close(self) -> None:
        done = self._stack.pop()
        siblings = self._stack[-1].children
        blocks, boxes = _boxes(done.children, runs_on=done.attrs.get("runs_on", False))
        if done.tag is Tag.LINK and not _SAFE_LINK.match(done.attrs["href"]):
            siblings += done.children
        elif done.tag is Tag.QUOTE:
            siblings += [Element(Tag.QUOTE, done.place, tuple(blocks)), *boxes] if blocks else boxes
        elif done.tag is Tag.LIST and "start" in done.attrs:
            siblings.append(Element(Tag.LIST, done.place, _numbered(blocks), attrs=done.attrs))
        else:
            siblings.append(Element(done.tag, done.place, (*blocks, *boxes), attrs=done.attrs, typed=done.typed))

    def _close_html(self) -> None:
        while self._stack[-1].html_name:
            self._close()

    def _plain_tag(self, name: str, closes: bool, place: Place) -> None:
        if name == "br":
            self._add(Tag.LINE_BREAK, place, "")
        elif not closes:
            self._open(_PLAIN_TAGS[name], place).html_name = name
        elif any(entry.html_name == name for entry in self._stack):
            while open_name := self._stack[-1].html_name:
                self._close()
                if open_name == name:
                    break


def _yaml_fence(fence: Token) -> Tag | None:
    """A map that is drawn in letters is code, even with a legend headed “Places:”."""
    info = fence.info.strip().lower()
    if info == "map" and (places := _PLACES.search(fence.content)):
        return Tag.MAP if places[1].islower() or "name:" in fence.content.lower() else None
    return Tag.ROLL if info in ROLL_FENCES else None


def _attributes(token: Token, tag: Tag) -> dict[str, Any]:
    match tag:
        case Tag.HEADING:
            return {"level": int(token.tag[1])}
        case Tag.LIST if token.type == "ordered_list_open":
            return {"start": int(token.attrs.get("start", 1))}
        case Tag.ITEM:
            return dict(token.meta) | ({"number": token.info} if token.info else {})
        case Tag.PARAGRAPH:
            return dict(token.meta)
        case Tag.CELL:
            return {"align": str(token.attrs.get("style", "")).removeprefix("text-align:")}
        case Tag.LINK:
            return {"href": token.attrs["href"]}
        case Tag.TITLE:
            return _box_attributes(token.meta["type"]) | {"folded": token.meta["folded"]}
        case Tag.FOOTNOTE:
            return {"label": token.meta["label"].casefold()}
    return {}


def _options(meta: dict[str, Any], picture: Place) -> dict[str, Any]:
    attrs: dict[str, Any] = {key: _caption(meta[key], picture) for key in ("caption", "credit") if key in meta}
    attrs |= {key: meta[key] for key in ("alone", "braces") if key in meta}
    slips = [(meta[key], outcome) for key, outcome in _SLIPS.items() if key in meta]
    attrs["slips"] = [
        Problem(picture.within.place(*slip.span), slip.message + outcome, slip.help) for slip, outcome in slips
    ]
    if options := meta.get("options"):
        attrs |= {"has_options": True, "placing": options.placing, "share": options.share}
        if options.pixels:
            attrs["size"] = (options.pixels,)
    return attrs


def _caption(words: Words, picture: Place) -> Prose:
    typed = (picture.within.place(*words.span) if words.span else picture).holding(words.text.replace(LINK_BAR, "|"))
    return Prose((Element(Tag.PARAGRAPH, typed.place(), build_tree(words.tokens, typed), typed=typed),))


def _box_attributes(mark: str) -> dict[str, Any]:
    """Obsidian's themes take options after a bar. `[!note|gm]` is as much the keeper's as `[!gm|wide]`."""
    name, _, after = mark.lower().partition("|")
    options = tuple(after.replace("|", " ").replace(",", " ").split())
    is_keepers = any(_BOX_TYPES.get(fold(option)) == KEEPER_BOX for option in options)
    return {"type": KEEPER_BOX if is_keepers else _BOX_TYPES.get(fold(name), name.strip()), "options": options}


def _numbered(items: list[Element]) -> tuple[Element, ...]:
    """Markdown counts up from the first number, which would turn 1931, 1945 into 1931, 1932."""
    typed = [item.attrs["number"] for item in items]
    counts_up = typed == [str(number) for number in range(int(typed[0]), int(typed[0]) + len(typed))]
    # Two items may share a date, but `1. 1. 1.` is a way of leaving the counting to Markdown.
    repeats = len(typed[0]) == 1 and any(one == other for one, other in pairwise(typed))
    if not (counts_up or repeats):
        return tuple(items)
    return tuple(replace(each, attrs={k: v for k, v in each.attrs.items() if k != "number"}) for each in items)


def _boxes(blocks: list[Element], runs_on: bool) -> tuple[list[Element], list[Element]]:
    """The blocks before the first `[!type]` line, and the boxes from there on.

    Each such line starts a box, as writers forget the blank line between two; but nothing ends a keeper's box early.
    """
    groups: list[list[Element]] = [[]]
    for block in blocks:
        if block.tag is Tag.TITLE:
            groups.append([])
        groups[-1].append(block)
    boxes = [Element(Tag.BOX, group[0].place, tuple(group), attrs=group[0].attrs) for group in groups[1:]]
    for index, box in enumerate(boxes):
        if box.is_keepers:
            children = (*box.children, *boxes[index + 1 :])
            return groups[0], [*boxes[:index], replace(box, children=children, attrs={**box.attrs, "runs_on": runs_on})]
    return groups[0], boxes
