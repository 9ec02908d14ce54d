"""Writes mammoth's tree as Markdown. mammoth's own Markdown has no tables."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from mammoth import documents

from gravepress.authoring.importing.manuscript import MOST_PICTURES, PICTURE_FOLDER, Manuscript, escape, tidy
from gravepress.authoring.importing.markdown import tables
from gravepress.authoring.importing.word.boxes import Box, flattened, keepers_boxes, with_boxes
from gravepress.authoring.importing.word.conversion import HIDDEN_HIGHLIGHT, KEEPERS_HIGHLIGHT, LABEL_HIGHLIGHT
from gravepress.authoring.importing.word.drawings import BOX_END, BOX_START
from gravepress.authoring.importing.word.lists import Blocks
from gravepress.authoring.importing.word.spans import WEB_ADDRESS, Span, as_markdown
from gravepress.authoring.importing.word.styles import HEADING_STYLE
from gravepress.core import limits
from gravepress.files.reader import FileError

_SUFFIXES = {"image/png": ".png", "image/jpeg": ".jpg", "image/gif": ".gif", "image/webp": ".webp"}


class Markdown:
    """A document's `paragraphs`, with its notes at the end, and apart from them its `comments` and `hidden` lines."""

    def __init__(self, document: Any, manuscript: Manuscript) -> None:
        self._manuscript = manuscript
        self._pictures_seen = 0
        self.lost_pictures = 0
        self.hidden: list[str] = []
        # Of links that a source cannot keep.
        self.addresses: dict[str, None] = {}
        # The keeper's words from the paragraph or table that is being read.
        self._apart: list[str] = []
        self._document = document
        self._notes: list[Any] = []
        self._note_numbers: dict[tuple[str, str], int] = {}
        self.paragraphs = with_boxes(self._blocks(iter(document.children)))
        self.comments = [text for comment in document.comments if (text := self._one_line(comment.body))]
        # A note may call for another, which joins the list as it is read.
        for number, note in enumerate(self._notes, 1):
            self.paragraphs.append(f"[^{number}]: {self._one_line(note.body)}")
        self.hidden += self._apart

    def _blocks(self, elements: Iterator[Any]) -> list[str | Box]:
        """Up to the end of the text box, if these are in one."""
        written: list[str | Box] = []
        blocks, keepers, anchor = Blocks(), Blocks(), ""
        for element in elements:
            if isinstance(element, documents.Bookmark) and element.name == BOX_END:
                break
            if isinstance(element, documents.Bookmark) and element.name == BOX_START:
                inside = flattened(self._blocks(elements))
                whole: list[str | Box] = [Box(inside, anchor)] if inside else []
            elif isinstance(element, documents.Table):
                whole, anchor = list(self._table(element)), ""
            else:
                whole = []
                level, label, content = _label_apart(element)
                anchor = self._shown(span for each in content for span in self._spans(each, Span("")))
                if not anchor and self._apart:
                    _add(keepers, element, level, label, self._apart.pop())
                elif anchor or label:
                    if keepers.written:
                        blocks.add(*keepers_boxes(keepers.written))
                        keepers = Blocks()
                    _add(blocks, element, level, label, anchor)
            if whole:
                written += [*blocks.written, *keepers_boxes(keepers.written), *whole]
                blocks, keepers = Blocks(), Blocks()
            for text in self._apart:
                keepers.add_paragraph(text)
            self._apart = []
        return [*written, *blocks.written, *keepers_boxes(keepers.written)]

    def _table(self, table: Any) -> Iterator[str | Box]:
        rows = [row.children for row in table.children if isinstance(row, documents.TableRow)]
        if len(rows) < 2 or all(len(row) < 2 for row in rows):
            # A box around some text, or columns side by side.
            for cell in (cell for row in rows for cell in row):
                yield from self._blocks(iter(getattr(cell, "children", [])))
        elif {run.highlight for run in _written_runs(table)} - {HIDDEN_HIGHLIGHT} == {KEEPERS_HIGHLIGHT}:
            # None of it is for players, so it can stay a table.
            for run in (run for run in _written_runs(table) if run.highlight == KEEPERS_HIGHLIGHT):
                run.highlight = None
            yield from keepers_boxes(list(self._grid(rows)))
        else:
            yield from self._grid(rows)

    def _grid(self, rows: list[list[Any]]) -> Iterator[str]:
        grid: list[list[str]] = []
        for row in rows:
            cells: list[str] = []
            hidden_before = len(self.hidden) + len(self._apart)
            for cell in (cell for cell in row if isinstance(cell, documents.TableCell)):
                width = max(min(cell.colspan, tables.MOST_COLUMNS - len(cells)), 1)
                cells += [self._one_line(cell.children), *[""] * (width - 1)]
            # An empty row would show where a secret was.
            if any(cells) or len(self.hidden) + len(self._apart) == hidden_before:
                grid.append(cells or [""])
        if any(map(any, grid)):
            yield tables.table(grid)

    def _one_line(self, elements: list[Any]) -> str:
        """For a cell or a note, which can hold no paragraphs."""
        lines = (self._shown(self._spans(element, Span(""))) for element in _paragraphs(elements))
        return "<br>".join(line.replace("\n", "<br>") for line in lines if line)

    def _shown(self, spans: Iterable[Span]) -> str:
        """What a paragraph shows. What it hides, and what is the keeper's, is put aside."""
        spans = [span for span in spans if span.text]
        if any(span.is_hidden for span in spans):
            hidden = as_markdown(span if span.is_hidden else Span(" ") for span in spans)
            self.hidden += filter(None, map(str.strip, hidden.split("\n")))
        spans = [span for span in spans if not span.is_hidden]
        if any(span.is_keepers for span in spans):
            self._apart += filter(None, [as_markdown(span if span.is_keepers else Span(" ") for span in spans)])
        return as_markdown(Span(" " * span.text.isspace()) if span.is_keepers else span for span in spans)

    def _spans(self, element: Any, around: Span) -> Iterator[Span]:
        """`around` has all that the element's text takes from the runs and links that it is in."""
        if isinstance(element, documents.Run):
            is_hidden = around.is_hidden or element.highlight == HIDDEN_HIGHLIGHT
            is_keepers = around.is_keepers or element.highlight == KEEPERS_HIGHLIGHT
            around = around._replace(styles=_styles(element, around), is_hidden=is_hidden, is_keepers=is_keepers)
        elif isinstance(element, documents.Hyperlink):
            around = around._replace(address=element.anchor)
            if not WEB_ADDRESS.match(element.anchor):
                self.addresses[element.anchor] = None
        if isinstance(element, documents.HasChildren):
            for child in element.children:
                yield from self._spans(child, around)
        elif isinstance(element, documents.Text):
            yield around._replace(text=tidy(element.value.replace("\n", " ")))
        elif isinstance(element, documents.Tab | documents.Break):
            yield around._replace(text="\n" if isinstance(element, documents.Break) else " ", styles=())
        elif isinstance(element, documents.NoteReference):
            yield around._replace(text=self._note_mark(element), styles=(), is_markdown=True, address="")
        elif isinstance(element, documents.Image):
            yield around._replace(text=self._picture(element), styles=(), is_markdown=True)

    def _picture(self, image: Any) -> str:
        """Copies it, or marks the place of one that cannot be copied."""
        alt = " ".join(re.sub(r"[\[\]|•\\<%]", " ", tidy(image.alt_text or "")).split())
        self._pictures_seen += 1
        if self._pictures_seen <= MOST_PICTURES and (suffix := _SUFFIXES.get(image.content_type)):
            # mammoth refuses a linked file with ValueError, and a missing part is a KeyError.
            with suppress(FileError, KeyError, ValueError), image.open() as file:
                name = self._manuscript.add_picture(file.read(limits.IMAGE_BYTES + 1), "picture", suffix)
                return f"![{alt}]({PICTURE_FOLDER}/{name})"
        self.lost_pictures += 1
        return f"(TODO a picture was here{': ' * bool(alt)}{escape(re.sub('[()]', '', alt))})"

    def _note_mark(self, reference: Any) -> str:
        key = reference.note_type, reference.note_id
        if key not in self._note_numbers:
            try:
                self._notes.append(self._document.notes.resolve(reference))
            except KeyError:
                return ""
            self._note_numbers[key] = len(self._notes)
        return f"[^{self._note_numbers[key]}]"


def _add(blocks: Blocks, paragraph: Any, level: int, label: str, text: str) -> None:
    heading = HEADING_STYLE.fullmatch(getattr(paragraph, "style_name", None) or "")
    if heading and (words := f"{escape(label) * (label != '•')} {text}".split()):
        blocks.add(f"{'#' * min(int(heading[1] or 0) + 1, 6)} {' '.join(words)}")
    elif label:
        blocks.add_item(level, label, text)
    elif text:
        blocks.add_paragraph(text)


def _written_runs(element: Any) -> Iterator[Any]:
    for child in getattr(element, "children", []):
        if isinstance(child, documents.Run) and child.children:
            yield child
        yield from _written_runs(child)


def _label_apart(element: Any) -> tuple[int, str, list[Any]]:
    """A paragraph's level in a list, its number or bullet if it has one, and the rest of it."""
    content = element.children if isinstance(element, documents.Paragraph) else [element]
    highlight = getattr(content[0], "highlight", None) or "" if content else ""
    if not highlight.startswith(LABEL_HIGHLIGHT):
        return 0, "", content
    return int(highlight.removeprefix(LABEL_HIGHLIGHT)), tidy(content[0].children[0].value).strip(), content[1:]


def _paragraphs(elements: list[Any]) -> Iterator[Any]:
    for element in elements:
        if isinstance(element, documents.Table | documents.TableRow | documents.TableCell):
            yield from _paragraphs(element.children)
        else:
            yield element


def _styles(run: Any, around: Span) -> tuple[str, ...]:
    style = (run.style_name or "").lower()
    styles = {
        "sup": run.vertical_alignment == "superscript",
        "sub": run.vertical_alignment == "subscript",
        "u": run.is_underline and style != "hyperlink",
        "s": run.is_strikethrough,
        "i": run.is_italic or "emphasis" in style,
        "b": run.is_bold or style == "strong",
    }
    return tuple(tag for tag, is_on in styles.items() if is_on or tag in around.styles)
