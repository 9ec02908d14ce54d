"""A Passage as HTML. Every piece of a writer's text is escaped here."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from html import escape
from itertools import groupby
from urllib.parse import quote

from markupsafe import Markup

from gravepress.core.book_links import BOOK_LINK
from gravepress.core.messages import english, message
from gravepress.core.names import slugify
from gravepress.edition.links import address
from gravepress.edition.passages import Block, Passage
from gravepress.languages.language import ENGLISH, Language
from gravepress.languages.typography import Typography, typography_of
from gravepress.model.links import WEB_SCHEMES
from gravepress.parse.prose import KEEPER_BOX, READ_ALOUD_BOX, VERSE_BOX, Tag
from gravepress.theme import figures
from gravepress.theme.wording import Wording

_ELEMENTS = {
    Tag.QUOTE: "blockquote",
    Tag.EMPHASIS: "em",
    Tag.STRONG: "strong",
    Tag.STRUCK: "s",
    Tag.UNDERLINE: "u",
    Tag.SUBSCRIPT: "sub",
    Tag.SUPERSCRIPT: "sup",
    Tag.CODE: "code",
    Tag.CODE_BLOCK: "pre",
}
_FIXED = {
    Tag.RULE: "<hr>",
    Tag.LINE_BREAK: "<br>",
    Tag.PAGE_BREAK: '<div class="page-break"></div>',
    Tag.COLUMN_BREAK: '<div class="column-break"></div>',
}
_BOX_TITLES = {READ_ALOUD_BOX: message("Read aloud"), KEEPER_BOX: message("For your eyes only")}
# The commonest of Obsidian's types. Any other is taken for a word of the writer's language.
_NOTE_TITLES = {
    title.lower(): title
    for title in (
        message("Note", context="box"),
        message("Info", context="box"),
        message("Tip", context="box"),
        message("Hint", context="box"),
        message("Important", context="box"),
        message("Warning", context="box"),
        message("Caution", context="box"),
        message("Danger", context="box"),
        message("Question", context="box"),
        message("Example", context="box"),
        message("Quote", context="box"),
        message("Summary", context="box"),
    )
}
# About a third of a column. A longer block may break, since holding it whole would leave a hole in the page.
_KEPT_WHOLE = 700
_STORY_LEVEL = 3
_NARROW_TABLE_COLUMNS = 4
_LETTERS_ACROSS = 32
_LONGEST_REPEATED_HEADING = 250
# Their font draws them no wider than a letter.
_SMALL_SYMBOLS = re.compile("[☐☑☒☠☹☺☻♠♣♥♦◉◎◐◑◒◓◕]+")
_LONGEST_LABEL = 200
_BELOW_FIGURE = '<div class="below-figure"></div>'
_POSSESSIVE = re.compile(r"’\w{0,2}(?!\w)")


def _with_possessives(blocks: Iterable[Block]) -> list[Block]:
    """In print a link is followed by its page, which must not come between a name and its ’s."""
    joined: list[Block] = []
    for block in blocks:
        ending = _POSSESSIVE.match(block.printed) if block.tag is Tag.TEXT and joined else None
        if ending and (longer := _link_ending_in(joined[-1], ending[0])):
            joined[-1], block = longer, Block(Tag.TEXT, text=block.printed[ending.end() :])
        joined.append(block)
    return joined


def _link_ending_in(block: Block, ending: str) -> Block | None:
    """None unless it is a link, or an emphasis that ends with one."""
    if block.tag is Tag.REFERENCE:
        return replace(block, text=block.text + ending)
    words = [each for each in block.children if each.text or each.children]
    last = _link_ending_in(words[-1], ending) if words else None
    return replace(block, children=(*words[:-1], last)) if last else None


def _column_widths(columns: list[tuple[str, ...]], longest: list[int], has_odds: bool) -> str:
    """Room for each column's longest word, and more where there is much to read. Letting WeasyPrint measure is slow."""
    wordiness = (3 * (sum(map(len, cells)) / len(cells)) ** 0.5 for cells in columns)
    needs = [max(min(word, 20) + 3, words) for word, words in zip(longest, wordiness, strict=True)] + [7] * has_odds
    return "<colgroup>" + "".join(f'<col style="width: {need / sum(needs):.1%}">' for need in needs) + "</colgroup>"


def _runs_round(block: Block, side: str) -> bool:
    """A list's bullets would be under a picture on its left."""
    if block.tag is Tag.PARAGRAPH:
        return figures.lone_picture(block) is None
    return block.tag is Tag.LIST and side == "right"


def _own_number(item: Block) -> str:
    """WeasyPrint ignores `value`, which would also drop the zero of `0900.`"""
    number = item.attrs.get("number")
    return f""" value="{number}" style="list-style-type: '{number}. '\"""" if number else ""


@dataclass(frozen=True)
class ProseWriter:
    """`root` and `images` are addresses from the page. `scope` keeps a page's sets of footnotes apart.

    `bound_with` are the folders of the sources in the same pack, whose pages a link can give.
    """

    root: str
    images: str
    for_print: bool
    _roll: Callable[[Block], str]
    top_level: int = 3
    scope: str = ""
    for_players: bool = False
    bound_with: tuple[str, ...] = ()
    language: Language = ENGLISH
    link: str = ""

    @property
    def _typography(self) -> Typography:
        return typography_of(self.language)

    def _say(self, words: str) -> str:
        return escape(self.language.say(words))

    def blocks(self, passage: Passage) -> Markup:
        return Markup(self._all(passage.blocks))

    def inline(self, passage: Passage) -> Markup:
        """Without the paragraph around it, if it is only one."""
        return Markup(self._tight(passage.blocks))

    def _all(self, blocks: Iterable[Block]) -> str:
        """Only running text goes round a figure. Anything else, and whatever follows these blocks, starts below it."""
        written, side = [], ""
        for block in _with_possessives(blocks) if self.for_print else blocks:
            if side and not _runs_round(block, side):
                written.append(_BELOW_FIGURE)
                side = ""
            side = side or figures.floats_to(block)
            written.append(self._traced(figures.lone_picture(block) or block, self._one(block)))
        return "".join(written) + (_BELOW_FIGURE if side else "")

    def _traced(self, block: Block, html: str) -> str:
        """So that what goes wrong in print can be shown in the source."""
        return html.replace(">", f' data-origin="{block.origin}">', 1) if block.origin and self.for_print else html

    def _tight(self, blocks: tuple[Block, ...]) -> str:
        if blocks and blocks[0].tag is Tag.PARAGRAPH and not figures.is_figure(blocks[0]):
            return self._all(blocks[0].children) + self._all(blocks[1:])
        return self._all(blocks)

    def _one(self, block: Block) -> str:
        if block.tag is Tag.TEXT:
            return self._words(block.printed)
        if name := _ELEMENTS.get(block.tag):
            return f"<{name}>{self._words(block.text)}{self._all(block.children)}</{name}>"
        if block.tag in _FIXED:
            return _FIXED[block.tag]
        write: Callable[[Block], str] = getattr(self, f"_{block.tag}")
        return write(block)

    def _paragraph(self, block: Block) -> str:
        picture = figures.lone_picture(block)
        if picture and figures.is_figure(block):
            return figures.figure(self._described(picture), self.images, self._picture_words(picture), self.for_print)
        return f"""<p{' class="figure"' if picture else ""}>{self._all(block.children)}</p>\n"""

    def _heading(self, block: Block) -> str:
        name = f"h{min(self.top_level + block.attrs['level'] - 1, 6)}"
        anchor = f' id="{escape(block.attrs["anchor"])}"' if "anchor" in block.attrs else ""
        pin = f'<span class="map-pin">{block.attrs["pin"]}</span> ' if "pin" in block.attrs else ""
        return f'<{name} class="subheading"{anchor}>{pin}{self._all(block.children)}</{name}>\n'

    def _map(self, block: Block) -> str:
        from gravepress.theme.maps.figure import map_figure  # Most projects have no map to wait for.

        # Prose under a lesser heading, as in the keeper's copy of a handout, is in a box of its own.
        confined = block.attrs["confined"] or self.top_level > _STORY_LEVEL
        on_sheet = self.for_print and self.for_players and self.top_level > _STORY_LEVEL
        data = {**block.attrs, "confined": confined and not on_sheet, "on_sheet": on_sheet}
        return map_figure(data, self.images, self.for_print, self.language)

    def _verse(self, block: Block) -> str:
        title, *body = block.children
        heading = self._traced(title, f'<p class="verse-title">{self._all(title.children)}</p>' * bool(title.children))
        is_stanza = [each.tag is Tag.PARAGRAPH and not figures.lone_picture(each) for each in body]
        parts = (self._stanza(each) if fits else self._all([each]) for each, fits in zip(body, is_stanza, strict=True))
        whole = " whole" if len(block.plain_text) < _KEPT_WHOLE else ""
        return f'<div class="verse{whole}">{heading}{"".join(parts)}</div>\n'

    def _stanza(self, block: Block) -> str:
        """Each line is a block, so that one that is too long can be indented where it turns."""
        runs = groupby(block.children, lambda each: each.tag is Tag.LINE_BREAK)
        lines = (f'<span class="verse-line">{self._all(run)}</span> ' for is_break, run in runs if not is_break)
        return self._traced(block, f"<p>{''.join(lines)}</p>")

    def _box(self, block: Block) -> str:
        if block.attrs["type"] == VERSE_BOX and "title" not in block.attrs:
            return self._verse(block)
        typed = block.attrs["type"]
        kind = typed if typed in _BOX_TITLES else "note"
        title = self._all(block.children[0].children)
        if games_title := block.attrs.get("title"):
            lead = escape(games_title + self._typography.colon) if title else escape(games_title)
            kind, title = slugify(english(games_title)), f"{lead} {title}".rstrip()
        title = title or self._say(_BOX_TITLES.get(kind) or _NOTE_TITLES.get(typed) or typed.capitalize())
        whole = " whole" if len(block.plain_text) < _KEPT_WHOLE else ""
        heading = self._traced(block.children[0], f'<p class="box-title">{title}</p>')
        return f'<div class="box {kind}{whole}">{heading}{self._all(block.children[1:])}</div>\n'

    def _list(self, block: Block) -> str:
        write = self._tight if block.attrs.get("tight") else self._all
        items = "".join(
            self._traced((*item.children, item)[0], self._item(item, write(item.children))) for item in block.children
        )
        if "start" not in block.attrs:
            return f"<ul>{items}</ul>\n"
        start = block.attrs["start"]
        digits = max(len(item.attrs.get("number", str(n))) for n, item in enumerate(block.children, start))
        # The theme leaves room for two digits.
        room = f"; padding-left: {digits + 1.5}ch" if digits > 2 else ""
        return f'<ol start="{start}" style="counter-reset: list-item {start - 1}{room}">{items}</ol>\n'

    def _item(self, item: Block, content: str) -> str:
        if "ticked" not in item.attrs:
            return f"<li{_own_number(item)}>{content}</li>"
        if self.for_print:
            box = f'<span class="list-tick">{"☑" if item.attrs["ticked"] else "☐"}</span>'
        else:
            label = self._say(item.plain_text.strip()[:_LONGEST_LABEL] or message("Done", context="a box to tick"))
            state = " checked" * item.attrs["ticked"]
            box = f'<input class="list-tick" type="checkbox" aria-label="{label}"{state}>'
        start = len("<p>") if content.startswith("<p>") else 0
        return f'<li class="to-tick"{_own_number(item)}>{content[:start]}{box}{content[start:]}</li>'

    def _table(self, block: Block) -> str:
        head, *rows = block.children
        percent = Wording(self.language).percent
        chances = [f'<td class="chance">{percent(chance)}</td>' for chance in block.attrs.get("chances", ())]
        odds = self._say(message("Odds", context="a narrow column"))
        heading = self._row(head, "th", f'<th class="chance" scope="col">{odds}</th>' if chances else "")
        body = "".join(self._row(row, "td", chances[index] if chances else "") for index, row in enumerate(rows))
        classes = ["table", *(["dice"] if block.attrs.get("dice") else [])]
        classes += ["wide"] if len(head.children) > _NARROW_TABLE_COLUMNS else []
        # Measuring a table letter by letter is slow, so words may break only in one that might not fit otherwise.
        columns = list(zip(*([cell.plain_text for cell in row.children] for row in block.children), strict=True))
        longest = [max((len(word) for cell in cells for word in cell.split()), default=0) for cells in columns]
        classes += ["tight"] if sum(length + 3 for length in longest) > _LETTERS_ACROSS else []
        classes += ["whole"] if len(block.plain_text) < _KEPT_WHOLE and len(rows) <= 8 else []
        # On a phone a wide table scrolls sideways, which a keyboard must be able to do too.
        focus = ' tabindex="0"' if "wide" in classes and not self.for_print else ""
        widths = _column_widths(columns, longest, bool(chances)) if "wide" in classes and self.for_print else ""
        # WeasyPrint drops a heading that it has no room to repeat.
        is_repeated = not self.for_print or len(head.plain_text) < _LONGEST_REPEATED_HEADING
        rows_html = f"<thead>{heading}</thead><tbody>{body}" if is_repeated else f"<tbody>{heading}{body}"
        table = f"<table>{widths}{rows_html}</tbody></table>"
        return f'<div class="{" ".join(classes)}"{focus}>{table}</div>\n'

    def _row(self, row: Block, name: str, last_cell: str) -> str:
        cells = []
        for cell in row.children:
            attributes = ' scope="col"' if name == "th" else ""
            attributes += f' class="{cell.attrs["align"]}"' if cell.attrs["align"] else ""
            cells.append(self._traced(cell, f"<{name}{attributes}>{self._all(cell.children)}</{name}>"))
        whole = ' class="whole"' if len(row.plain_text) < _KEPT_WHOLE else ""
        return f"<tr{whole}>{''.join(cells)}{last_cell}</tr>"

    def _link(self, block: Block) -> str:
        href = block.attrs["href"]
        if not self.for_print:
            return f'<a href="{escape(href)}">{self._all(block.children)}</a>'
        # A relative address means nothing once a PDF has been downloaded.
        is_absolute = href.lower().startswith(WEB_SCHEMES)
        return replace(self, link=href if is_absolute else "")._all(block.children)

    def _words(self, text: str) -> str:
        """A tagged PDF wants a link inside its emphasis, not around it."""
        words = escape(text, quote=False)
        if not words.isascii():
            words = _SMALL_SYMBOLS.sub(r'<span class="symbol">\g<0></span>', words)
        return f'<a href="{escape(self.link)}">{words}</a>' if self.link and words else words

    def _reference(self, block: Block) -> str:
        # One that was written as `[words](file.md)` has its words as children.
        words = self._all(block.children) + escape(self._typography.name(block.text))
        if "keyword" in block.attrs:
            homes = self._homes(block.attrs.get("homes", ()))
            return f'<b class="keyword">{words}</b>' + (
                f' <span class="keyword-home">({homes})</span>' if homes else ""
            )
        if "anchor" in block.attrs:
            kind = "term" if block.attrs["anchor"].startswith("rules") else "thing"
            return f'<a class="{kind}" href="#{quote(block.attrs["anchor"])}">{words}</a>'
        if block.attrs["page"] in self.bound_with:
            in_book = f"{BOOK_LINK}{quote(block.attrs['page'])}#{quote(block.attrs.get('at', ''))}"
            return f'<a class="thing elsewhere" href="{in_book}">{words}</a>'
        if self.for_print:
            return words if block.children else f"<em>{words}</em>"
        return f'<a href="{self.root}{address(block.attrs)}">{words}</a>'

    def _homes(self, homes: Iterable[Mapping[str, str]]) -> str:
        return Wording(self.language).listed((Markup(self._home(each)) for each in homes), "or")

    def _home(self, home: Mapping[str, str]) -> str:
        words = escape(self._typography.name(home["name"]))
        return words if self.for_print or not home["page"] else f'<a href="{self.root}{address(home)}">{words}</a>'

    def _image(self, block: Block) -> str:
        return figures.in_line(self._described(block), self.images, self._picture_words(block))

    def _described(self, picture: Block) -> Block:
        return picture if picture.text else replace(picture, text=self.language.say(message("An illustration")))

    def _picture_words(self, picture: Block) -> str:
        words = ((key, picture.attrs[key]) for key in ("caption", "credit") if key in picture.attrs)
        return " ".join(f'<span class="figure-{key}">{self._all(line.children)}</span>' for key, line in words)

    def _footnote_mark(self, block: Block) -> str:
        number = block.attrs["number"]
        return f'<sup><a class="note-mark" href="#note-{quote(self.scope)}{number}">{number}</a></sup>'

    def _footnote(self, block: Block) -> str:
        number, words = block.attrs["number"], self._tight(block.children)
        html = f'<div class="footnote" id="note-{escape(self.scope)}{number}"><sup>{number}</sup> {words}</div>\n'
        return self._traced((*block.children, block)[0], html)
