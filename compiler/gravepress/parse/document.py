"""A file, split into its YAML and its Markdown."""

import re
from dataclasses import dataclass

from gravepress.core.places import Excerpt, SourceFile
from gravepress.core.problems import ReadError
from gravepress.parse.nodes import Mapping, NodeBudget, Scalar

# Word processors turn three hyphens into a dash.
_FENCE = r"(?:-{3,}|[—–][—–-]*)[^\S\n]*$"
_OPENING = re.compile(rf"[\s\u2060]*{_FENCE}\n?", re.MULTILINE)
_CLOSING = re.compile(rf"^(?:{_FENCE}|\.\.\.[^\S\n]*$)\n?", re.MULTILINE)
_CODE_FENCE = re.compile(r"\s*(```.*)")
_CONFLICT = re.compile(r"<(?<![^\n]<)<{6}(?: .*)?$|>(?<![^\n]>)>{6} \S+(?: \(.*\))?$", re.MULTILINE)


@dataclass(frozen=True)
class Document:
    """`body` is the Markdown after the front matter; a YAML file has none."""

    file: SourceFile
    front: Mapping
    body: Excerpt | None
    budget: NodeBudget


def parse_document(file: SourceFile, is_markdown: bool) -> Document:
    from gravepress.parse.yaml_reader import read_yaml  # PyYAML is slow to load.

    if conflict := _CONFLICT.search(file.text):
        raise ReadError(
            "merge-conflict",
            file.place(*conflict.span()),
            "git could not merge two versions of this passage, and left both",
            "keep the words that you want, and delete the <<<<<<<, ======= and >>>>>>> lines",
        )
    head, body = _split(file) if is_markdown else (file, None)
    budget = NodeBudget()
    if fence := _CODE_FENCE.match(head.text):
        message = "these backticks are for showing YAML on a page, and are not part of it"
        raise ReadError("yaml-syntax", head.place(*fence.span(1)), message, "delete this line, and the closing one")
    try:
        front = read_yaml(head, budget)
    except ReadError as error:
        # With its own --- forgotten, the front matter runs on to the first rule in the story.
        above = head.text[: error.problem.place.start].rstrip().rpartition("\n")[2]
        if is_markdown and error.rule == "yaml-syntax" and above.startswith("## "):
            raise _never_ends(file) from None
        raise
    if isinstance(front, Scalar) and not front.text:
        front = Mapping(front.place, (), inline=False)
    if not isinstance(front, Mapping):
        message = "this should be lines in the form “key: value”"
        raise ReadError("front-matter", front.place, message, "start with a line such as title: The Well")
    return Document(file, front, body, budget)


def _split(file: SourceFile) -> tuple[Excerpt, Excerpt]:
    opening = _OPENING.match(file.text)
    if opening is None:
        start = len(file.text) - len(file.text.lstrip()) if file.text.strip() else 0
        raise ReadError(
            "front-matter",
            file.place(start, start + 1),
            "this file does not start with front matter",
            "begin with a --- line, keys such as title, and another --- line; "
            "if the file is only notes, start its name with _",
        )
    closing = _CLOSING.search(file.text, opening.end())
    if closing is None:
        raise _never_ends(file)
    return file.part(opening.end(), closing.start()), file.part(closing.end())


def _never_ends(file: SourceFile) -> ReadError:
    start = len(file.text) - len(file.text.lstrip())
    return ReadError(
        "front-matter",
        file.place(start, start + 3),
        "the front matter that starts here never ends",
        "add a --- line, not indented, between the last key and the story",
    )
