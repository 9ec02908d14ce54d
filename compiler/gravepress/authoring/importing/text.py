"""Reads plain text, as copied from a PDF, and hands Markdown on."""

import codecs
import re
from pathlib import Path

from gravepress.authoring.importing.line_ends import KEPT_END, RULE, is_unwrapped, paragraphs
from gravepress.authoring.importing.manuscript import (
    Manuscript,
    escape,
    escape_opening,
    refuse_long,
    split_bullets,
    tidy,
)
from gravepress.authoring.importing.markdown.pictures import Embedded
from gravepress.authoring.importing.markdown.reading import is_markdown, read_markdown
from gravepress.authoring.importing.pages import mend_hyphens, without_page_furniture
from gravepress.core.problems import UsageError
from gravepress.parse.decoding import LINE_END, SavedText, unmixed

_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1b-\x1f]")
# Where a PDF's font had a ligature that it could not name.
_LOST_LIGATURE = re.compile("[\x00-\x08\x0e-\x1f]|(?<=[a-z])[\x0b\x0c](?=[a-z])")
# How LibreOffice and Word save a list as text.
_EXPORTED_ITEM = re.compile(r"^(?: {4}(?:•|\d\.) |(?:[•*]|\d\.)\t)\S", re.MULTILINE)


def read_text(content: bytes, name: str, may_be_markdown: bool) -> Manuscript:
    """`name` is the file's path, from which Markdown's pictures are found."""
    manuscript, embedded = Manuscript(), Embedded(content)
    refuse_long(len(embedded.rest), Path(name))
    text = _decode(embedded.rest, name, manuscript)
    if is_markdown(text, may_be_markdown):
        read_markdown(text, Path(name), embedded, manuscript)
        return manuscript
    refuse_long(len(content), Path(name))
    text = embedded.restore(text)
    pages = [[_tidy_line(line) for line in page.split("\n")] for page in text.split("\f")]
    lines = mend_hyphens(without_page_furniture(pages, manuscript), manuscript)
    is_exported = content.startswith(codecs.BOM_UTF8) or bool(_EXPORTED_ITEM.search(text))
    for marker, paragraph in paragraphs(lines, is_wrapped=not is_unwrapped(lines, is_exported)):
        words = escape(_joined(paragraph).replace("\u00ad", "")).replace(KEPT_END, "<br>")
        manuscript.paragraphs += ["***"] if RULE.fullmatch(paragraph[0]) else split_bullets(words, marker)
    return manuscript


def _decode(content: bytes, name: str, manuscript: Manuscript) -> str:
    saved = SavedText.of(unmixed(content))
    if len(_CONTROL.findall(saved.text)) * 25 > len(saved.text):
        raise UsageError(f"{name} is not a text file, or it is damaged. Save it as plain text (UTF-8) or as .docx.")
    if not saved.is_unicode:
        manuscript.guesses.append("The file is not UTF-8, and was read as Windows-1252. Check its accents and quotes.")
    text = _LOST_LIGATURE.sub("", LINE_END.sub("\n", saved.text))
    return re.sub("[\x0b\x85\u2028]", "\n", text).replace("\u2029", "\n\n")


def _tidy_line(line: str) -> str:
    return " ".join(tidy(line).split()) + "\u00ad" * line.rstrip().endswith("\u00ad")


def _joined(lines: list[str]) -> str:
    """A line that starts like a list or a heading stays with the one above, and so needs no backslash."""
    return "".join(("\n" if escape_opening(line) == line else " ") + line for line in lines)[1:]
