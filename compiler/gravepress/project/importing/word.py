"""Reads a Word file. mammoth parses it; its own Markdown has no tables, so its tree is walked here."""

import re
from collections.abc import Iterator
from typing import Any
from urllib.parse import quote

import mammoth.docx
from mammoth import documents

from gravepress.core import limits
from gravepress.core.problems import UsageError, counted
from gravepress.files.images import decode_image
from gravepress.files.reader import FileError
from gravepress.project.importing.archive import HIDDEN, open_archive
from gravepress.project.importing.manuscript import PICTURE_FOLDER, Manuscript, split_bullets, tidy
from gravepress.project.importing.pages import list_lone_numbers
from gravepress.project.importing.spans import Span, as_markdown

_HEADING_STYLE = re.compile(r"title|heading ?([1-9])", re.IGNORECASE)
_SUFFIXES = {"image/png": ".png", "image/jpeg": ".jpg", "image/gif": ".gif", "image/webp": ".webp"}
# Word's own limit.
_MOST_COLUMNS = 63
_MOST_PICTURES = 100


def read_word(content: bytes, name: str) -> Manuscript:
    try:
        archive = open_archive(content, name)
        result = mammoth.docx.read(archive.file, external_file_access=False)
        reader = _Reader(result.value)
        manuscript = reader.read()
    except UsageError:
        raise
    except Exception:  # zipfile, the XML parser and mammoth raise many types for a damaged file.
        raise UsageError(
            f"{name} is damaged, or is not a Word file. Open it in Word, and save it again as .docx."
        ) from None
    manuscript.asides += [f"Header or footer: {as_markdown([Span(tidy(line))])}" for line in archive.margins]
    list_lone_numbers(manuscript.paragraphs, manuscript)
    saved, lost = len(manuscript.pictures), reader.pictures_lost
    said = {
        "Word's comments, hidden text, headers and footers are under General Notes.": manuscript.asides,
        "The document has tracked changes. They were read as if you had accepted them all.": archive.has_changes,
        f"{counted(saved, 'picture')} went into a folder beside the source. Only the keeper sees them.": saved,
        f"{counted(lost, 'picture')} could not be copied, being only linked or not PNG, JPEG, GIF or WebP. "
        "A TODO marks the place.": lost,
        "The document has something that cannot be read, such as an equation. Compare it with the source.": any(
            "oMath" in message.message or "altChunk" in message.message for message in result.messages
        ),
    }
    manuscript.guesses += [guess for guess, applies in said.items() if applies]
    return manuscript


class _Reader:
    def __init__(self, document: Any) -> None:
        self._document = document
        self._manuscript = Manuscript()
        self._notes: list[Any] = []
        self._note_numbers: dict[tuple[str, str], int] = {}
        self._hidden: list[Span] = []
        self._picture_names: dict[bytes, str] = {}
        self._pictures_seen = 0
        self.pictures_lost = 0

    def read(self) -> Manuscript:
        manuscript = self._manuscript
        manuscript.paragraphs += self._blocks(self._document.children)
        for comment in self._document.comments:
            manuscript.asides.append(f"Comment: {self._one_line(comment.body)}")
        # A note may call for another, which joins the list as it is read.
        for number, note in enumerate(self._notes, 1):
            manuscript.paragraphs.append(f"[^{number}]: {self._one_line(note.body)}")
        hidden = as_markdown(self._hidden).split("\n")
        manuscript.asides += [f"Hidden text: {line.strip()}" for line in hidden if line.strip()]
        return manuscript

    def _blocks(self, elements: list[Any]) -> Iterator[str]:
        counts: list[int] = []
        for element in elements:
            if isinstance(element, documents.Table):
                yield from self._table(element)
                continue
            text = as_markdown(self._spans(element, ()))
            self._hidden.append(Span("\n"))
            numbering = getattr(element, "numbering", None)
            heading = _HEADING_STYLE.fullmatch(getattr(element, "style_name", None) or "")
            if not text:
                continue
            if heading:
                yield f"{'#' * min(int(heading[1] or 0) + 1, 6)} {' '.join(text.split())}"
                counts = []
                continue
            marker = ""
            if numbering:
                # An item can be no more than one level deeper than the one before it.
                level = min(int(numbering.level_index), len(counts), 8)
                counts = [*counts[:level], sum(counts[level : level + 1]) + 1]
                marker = "    " * level + (f"{counts[-1]}. " if numbering.is_ordered else "- ")
            else:
                counts = []
            yield from (block.replace("\n", "<br>\n") for block in split_bullets(text, marker))

    def _table(self, table: Any) -> Iterator[str]:
        rows = [row.children for row in table.children if isinstance(row, documents.TableRow)]
        if len(rows) < 2 or all(len(row) < 2 for row in rows):
            # A box around some text, or columns side by side.
            for cell in (cell for row in rows for cell in row):
                yield from self._blocks(getattr(cell, "children", []))
            return
        grid: list[list[str]] = []
        merged_until: dict[int, int] = {}
        for index, row in enumerate(rows):
            cells: list[str] = []
            for cell in (cell for cell in row if isinstance(cell, documents.TableCell)):
                while merged_until.get(len(cells), 0) > index:
                    cells.append("")
                width = max(min(cell.colspan, _MOST_COLUMNS - len(cells)), 1)
                merged_until |= {len(cells) + column: index + cell.rowspan for column in range(width)}
                cells += [self._one_line(cell.children), *[""] * (width - 1)]
            grid.append(cells)
        width = max(map(len, grid))
        lines = [grid[0] + [""] * (width - len(grid[0])), ["---"] * width, *grid[1:]]
        yield "\n".join(f"| {' | '.join(cells)} |" for cells in lines)

    def _one_line(self, elements: list[Any]) -> str:
        """For a cell or a note, which can hold no paragraphs."""
        lines = (
            "• " * bool(getattr(element, "numbering", None)) + as_markdown(self._spans(element, ()))
            for element in elements
        )
        return "<br>".join(line.replace("\n", "<br>") for line in lines if line)

    def _spans(self, element: Any, styles: tuple[str, ...]) -> Iterator[Span]:
        if isinstance(element, documents.Run):
            spans = (span for child in element.children for span in self._spans(child, _styles(element)))
            if element.highlight == HIDDEN:
                self._hidden += list(spans)
            else:
                yield from spans
        elif isinstance(element, documents.Hyperlink):
            yield from self._link(element, styles)
        elif isinstance(element, documents.HasChildren):
            for child in element.children:
                yield from self._spans(child, styles)
            yield Span("\n")
        elif isinstance(element, documents.Text):
            yield Span(tidy(element.value.replace("\n", " ")), styles)
        elif isinstance(element, documents.Tab | documents.Break):
            yield Span("\n" if isinstance(element, documents.Break) else " ")
        elif isinstance(element, documents.NoteReference):
            yield Span(f"[^{self._note_number(element)}]", is_markdown=True)
        elif isinstance(element, documents.Image):
            yield Span(self._picture(element), is_markdown=True)

    def _link(self, link: Any, styles: tuple[str, ...]) -> list[Span]:
        spans = [span for child in link.children for span in self._spans(child, styles)]
        words = " ".join(as_markdown(spans).split())
        if not words or "•" in words or not re.match("https?:|mailto:", link.href or ""):
            return spans
        lead, trail = (" " * edge.isspace() for edge in (spans[0].text[:1], spans[-1].text[-1:]))
        return [Span(f"{lead}[{words}]({quote(tidy(link.href), safe=':/?#@=&+,;%')}){trail}", is_markdown=True)]

    def _note_number(self, reference: Any) -> int:
        key = reference.note_type, reference.note_id
        if key not in self._note_numbers:
            self._notes.append(self._document.notes.resolve(reference))
            self._note_numbers[key] = len(self._notes)
        return self._note_numbers[key]

    def _picture(self, image: Any) -> str:
        alt = " ".join(re.sub(r"[\[\]|•\\<%]", " ", tidy(image.alt_text or "")).split())
        self._pictures_seen += 1
        name = self._save(image) if self._pictures_seen <= _MOST_PICTURES else None
        if name is None:
            self.pictures_lost += 1
            return as_markdown([Span(f"(TODO a picture was here{': ' * bool(alt)}{alt})")])
        return f"![{alt}]({PICTURE_FOLDER}/{name})"

    def _save(self, image: Any) -> str | None:
        if image.content_type not in _SUFFIXES:
            return None
        try:
            with image.open() as file:
                content = file.read(limits.IMAGE_BYTES + 1)
            if content not in self._picture_names and len(content) <= limits.IMAGE_BYTES:
                name = f"picture-{len(self._picture_names) + 1}{_SUFFIXES[image.content_type]}"
                decode_image(content, name)
                self._picture_names[content], self._manuscript.pictures[name] = name, content
        # mammoth refuses a linked file with ValueError, and a missing part is a KeyError.
        except (FileError, KeyError, ValueError):
            return None
        return self._picture_names.get(content)


def _styles(run: Any) -> tuple[str, ...]:
    style = (run.style_name or "").lower()
    styles = {
        "sup": run.vertical_alignment == "superscript",
        "sub": run.vertical_alignment == "subscript",
        "u": run.is_underline and style != "hyperlink",
        "s": run.is_strikethrough,
        "i": run.is_italic or "emphasis" in style,
        "b": run.is_bold or style == "strong",
    }
    return tuple(tag for tag, is_on in styles.items() if is_on)
