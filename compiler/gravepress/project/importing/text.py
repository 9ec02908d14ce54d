"""Reads plain text, as copied from a PDF, and Markdown."""

import re
from collections.abc import Iterator

from gravepress.core.problems import UsageError
from gravepress.parse.decoding import LINE_END, SavedText
from gravepress.project.importing.line_ends import KEPT_END, RULE, paragraphs
from gravepress.project.importing.manuscript import Manuscript, escape, escape_opening, split_bullets, tidy
from gravepress.project.importing.pages import (
    list_lone_numbers,
    mend_hyphens,
    without_page_furniture,
)

_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1b-\x1f]")
# Where a PDF's font had a ligature that it could not name.
_LOST_LIGATURE = re.compile("[\x00-\x08\x0e-\x1f]|(?<=[a-z])[\x0b\x0c](?=[a-z])")
_MARKDOWN = re.compile(r"^#{1,6} \S|^```|^\|? ?:?-{3,}:? ?\||\*\*\w|\]\(|\w\n[-=]{3,}$|<!--|^> \[!", re.MULTILINE)
_FRONT_MATTER = re.compile(r"\s{0,20}---\n(?:.{0,500}\n){0,30}?title:")
_MARKDOWN_ITEM = re.compile(r" *(?:[-*+]|\d{1,9}[.)]) +(?=\S)")
_HEADING = re.compile(r"#{1,6} ")
_UNDERLINE = re.compile(r"={3,}|-{3,}")
_VERBATIM = re.compile(r" {0,3}(`{3,}(?!.*`)|~{3,})")
_COMMENT_MARK = re.compile("<!--|-->|%%")


def read_text(content: bytes, name: str, may_be_markdown: bool) -> Manuscript:
    manuscript = Manuscript()
    text = _decode(content, name, manuscript)
    if _FRONT_MATTER.match(text) and may_be_markdown:
        raise UsageError(f"{name} is a source already. Put it in the installments folder, and run gravepress check.")
    if may_be_markdown and _MARKDOWN.search(text):
        manuscript.paragraphs = list(_markdown_blocks(tidy(text.replace("\f", "\n")).split("\n")))
        list_lone_numbers(manuscript.paragraphs, manuscript)
        return manuscript
    pages = [[_tidy_line(line) for line in page.split("\n")] for page in text.split("\f")]
    lines = mend_hyphens(without_page_furniture(pages, manuscript), manuscript)
    for marker, paragraph in paragraphs(lines):
        words = escape(_joined(paragraph).replace("\u00ad", "")).replace(KEPT_END, "<br>")
        manuscript.paragraphs += ["***"] if RULE.fullmatch(paragraph[0]) else split_bullets(words, marker)
    return manuscript


def _decode(content: bytes, name: str, manuscript: Manuscript) -> str:
    try:
        saved = SavedText.of(content)
    except UnicodeDecodeError:
        saved = None
    if saved is None or len(_CONTROL.findall(saved.text)) * 25 > len(saved.text):
        raise UsageError(f"{name} is not a text file, or it is damaged. Save it as plain text (UTF-8) or as .docx.")
    if saved.codec == "cp1252":
        manuscript.guesses.append("The file is not UTF-8, and was read as Windows-1252. Check its accents and quotes.")
    text = _LOST_LIGATURE.sub("", LINE_END.sub("\n", saved.text))
    return re.sub("[\x0b\x85\u2028]", "\n", text).replace("\u2029", "\n\n")


def _tidy_line(line: str) -> str:
    return " ".join(tidy(line).split()) + "\u00ad" * line.rstrip().endswith("\u00ad")


def _joined(lines: list[str]) -> str:
    """A line that starts like a list or a heading stays with the one above, and so needs no backslash."""
    return "".join(("\n" if escape_opening(line) == line else " ") + line for line in lines)[1:]


def _markdown_blocks(lines: list[str]) -> Iterator[str]:
    """Cut at blank lines, headings and list items, but never inside code or a comment."""
    current: list[str] = []
    fence, comment = "", ""
    for line in lines:
        if not (fence or comment):
            line = line.rstrip() + "<br>" * (line.endswith("  ") and bool(line.strip()) and line[0] not in "#|`~")
            if len(current) == 1 and _UNDERLINE.fullmatch(line) and current[0][0].isalnum():
                current, line = [f"## {current[0]}"], ""
            starts = not line or _HEADING.match(line) or _MARKDOWN_ITEM.match(line) or _VERBATIM.match(line)
            if current and (starts or _HEADING.match(current[0])):
                yield from _markdown_block(current)
                current = []
        if fence:
            fence = "" if line.strip().startswith(fence) else fence
        elif not comment and (opening := _VERBATIM.match(line)):
            fence = opening[1]
        else:
            comment = _comment_after(line, comment)
        if line or current:
            current.append(line)
    yield from _markdown_block([*current, fence] if fence else current)


def _comment_after(line: str, closer: str) -> str:
    """What will close the comment that is open at the end of this line, if one is."""
    for mark in _COMMENT_MARK.findall(line):
        closer = ("" if mark == closer else closer) if closer else {"<!--": "-->", "%%": "%%"}.get(mark, "")
    return closer


def _markdown_block(lines: list[str]) -> list[str]:
    block = "\n".join(lines).removesuffix("<br>")
    if "•" in block and block.lstrip()[0] not in "#>|`~-" and not _COMMENT_MARK.search(block):
        return split_bullets(block)
    return [block] if block else []
