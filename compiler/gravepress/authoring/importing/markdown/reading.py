"""Runs the steps of a conversion."""

import re
from pathlib import Path

from gravepress.authoring.importing.manuscript import Manuscript, tidy
from gravepress.authoring.importing.markdown.containers import Containers
from gravepress.authoring.importing.markdown.conversion import Conversion
from gravepress.authoring.importing.markdown.definitions import Definitions
from gravepress.authoring.importing.markdown.inline import Inline
from gravepress.authoring.importing.markdown.lines import Line, Lines
from gravepress.authoring.importing.markdown.pictures import Embedded, Pictures
from gravepress.authoring.importing.markdown.properties import place_properties, without_properties
from gravepress.authoring.importing.markdown.tables import without_marks
from gravepress.authoring.importing.markdown.verbatim import GONE, Verbatim
from gravepress.authoring.importing.pages import list_lone_numbers

_MARKDOWN = re.compile(
    r"^#{1,6} \S|^ {0,4}(?:```|~~~\w|:::|/// \w|(?:!!!|\?\?\?\+?) ?[a-z]|=== \"|> ?\[!|\\page|\[[^\]\n]{1,200}\]: )"
    r"|^\|? ?:?-{3,}:? ?\||\*\*\w|\]\(|\]\[|\[\[|\w\n[-=]{3,}$|<!--|%%|\{\{|</\w{1,20}>|<(?:img|br)\b|==\w|\w ?:: "
    r"|\{:? ?[.#]\w|\|\|\w|>!|\{>>| \^[\w-]{1,60}$|\A\s{0,20}---\n|\A% |\{#|^\*\[|^(?::-:?|-:) |^--- start-multi",
    re.MULTILINE,
)
_BREW = re.compile(
    r"\A\s{0,20}```(?:metadata|css)\n|^\\(?:page|column)\b|^ {0,8}\{\{(?:[a-z]\S{0,200} *+$|pageNumber|footnote)"
    r"|<div class=.(?:pageNumber|footnote|descriptive|wide|classTable)",
    re.MULTILINE,
)
_SURELY_BREW = re.compile(r"```metadata\n|^\}\} *+$|^\\page\n\s{0,9}#|</div>", re.MULTILINE)


def is_markdown(text: str, is_named_so: bool) -> bool:
    """Homebrewery saves its Markdown as .txt."""
    return bool(_MARKDOWN.search(text) if is_named_so else _BREW.search(text) and _SURELY_BREW.search(text))


def read_markdown(text: str, path: Path, embedded: Embedded, manuscript: Manuscript) -> None:
    text = tidy(text.replace("\f", "\n"))
    secrets: set[str] = set()
    if "$[" in text:
        # A variable may be used above the box that defines it.
        _convert(text, path, embedded, Manuscript(), secrets)
    _convert(text, path, embedded, manuscript, secrets)


def _convert(text: str, path: Path, embedded: Embedded, manuscript: Manuscript, secrets: set[str]) -> None:
    conversion = Conversion(str(path), manuscript, is_brew=bool(_BREW.search(text)))
    text, properties = without_properties(text, conversion)
    text = Verbatim(text, conversion).held()
    lines, number = [], 1
    for line in text.split("\n"):
        lines.append(Line(number, line.replace(GONE, "")))
        number += 1 + line.count(GONE)
    definitions = Definitions(text.replace(GONE, ""), conversion, secrets)
    inline = Inline(conversion, definitions, Pictures(path, embedded, conversion))
    containers = Containers(inline, number)
    Lines(text, inline, definitions, containers).read(lines)
    manuscript.paragraphs += [embedded.restore(conversion.restore(block)) for block in containers.finish()]
    place_properties(properties, conversion)
    conversion.report()
    for texts in (manuscript.paragraphs, manuscript.asides, manuscript.dropped, manuscript.guesses):
        texts[:] = map(without_marks, texts)
    list_lone_numbers(manuscript.paragraphs, manuscript)
