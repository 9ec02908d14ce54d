"""Sets aside code, escapes and comments, which stay as typed, and takes out styles and scripts."""

import re
from bisect import bisect_right
from html import unescape

from gravepress.authoring.importing.markdown.conversion import BLOCK, COMMENT, Conversion
from gravepress.parse.markdown.comments import borrows_closer, code_span_end

# Stands where a line was taken out, so that later lines keep their numbers.
GONE = "\ufdd7"
BOX_FENCE = re.compile(r"ad-(?P<type>[\w-]+)|\{(?P<directive>=html|(?!code|r\b|python|mermaid)[a-z][\w-]*)\}", re.I)

_LANDMARK = re.compile(
    r"^(?P<prefix>[ \t>]*+(?:(?:[-*+]|\d{1,9}[.)]) {1,4})?)(?P<fence>`{3,}+(?![^`\n]*+`)|~{3,}+)(?P<info>.*)"
    r"|(?P<escape>\\[!-/:-@\[-`{-~])|(?P<ticks>`++)|(?P<comment><!--|%%|<%|\{#(?=[\s-]))"
    r"|<![-–—]{1,2}(?P<dashed>.{0,500}?)[-–—]{1,2}>"
    r"|<(?P<element>(?i:style|script|svg|pre|code|kbd))(?:\s[^<>]{0,1000}+)?>",
    re.MULTILINE,
)
_CLOSERS = {"<!--": "-->", "%%": "%%", "<%": "%>", "{#": "#}"}
_TAG = re.compile(r"</?[A-Za-z][^<>]{0,1000}+>")
# A plug-in draws these, and here nothing does.
_DRAWN = re.compile(r"\{?(?:mermaid|dataview(?:js)?|leaflet|statblock|tasks|query|base|dice)\b", re.IGNORECASE)
# What is indented under one of these is its content, and not code.
_HOLDS_INDENT = re.compile(r" {0,3}(?:[-*+] |\d{1,9}[.)] |[<{:~]|!!!|\?\?\?|===|\[\^)")
_COLUMN_SETTINGS = ("column-settings", "multi-column-settings", "start-multi-column", "multi-column-start")


class Verbatim:
    def __init__(self, text: str, conversion: Conversion) -> None:
        self._text, self._conversion = text, conversion
        self._box_fences: list[str] = []
        self._code_edges = _indented_code(text)
        self._next: dict[str, tuple[int, int]] = {}

    def held(self) -> str:
        """The text with a token for each such thing, on as many lines as it had."""
        text, pieces, done, position, counted = self._text, [], 0, 0, 0
        while mark := _LANDMARK.search(text, position):
            self._conversion.line += text.count("\n", counted, mark.start())
            counted = mark.start()
            token, position = self._read(mark)
            if token is not None:
                pieces += [text[done : mark.start()], token, GONE * text.count("\n", mark.start(), position)]
                done = position
        return "".join([*pieces, text[done:]])

    def _read(self, mark: re.Match[str]) -> tuple[str | None, int]:
        """What stands for it, if anything does, and where it ends."""
        hold = self._conversion.hold
        if mark["fence"]:
            return self._fence(mark)
        if bisect_right(self._code_edges, mark.start()) % 2:
            return None, mark.end()
        if mark["escape"]:
            return hold(mark[0]), mark.end()
        if mark["ticks"]:
            end = code_span_end(mark)
            return (hold(self._text[mark.start() : end]) if end > mark.end() else None), end
        if mark["element"]:
            return self._element(mark)
        if mark["comment"]:
            return self._comment(mark)
        return hold(f"<!--{mark['dashed']}-->", COMMENT), mark.end()

    def _find(self, closer: str, start: int) -> tuple[int, int]:
        """Remembered, so that many openers do not each search the rest of the text."""
        if closer not in self._next or 0 <= self._next[closer][0] < start:
            found = re.compile(closer, re.IGNORECASE).search(self._text, start)
            self._next[closer] = found.span() if found else (-1, -1)
        return self._next[closer]

    def _comment(self, mark: re.Match[str]) -> tuple[str | None, int]:
        text, opener = self._text, mark[0]
        closer, end = self._find(_CLOSERS[opener], mark.end())
        if closer < 0 or borrows_closer(text, mark.end(), closer, opener):
            return None, mark.end()
        if opener == "<%":
            self._conversion.drop("Template code", text[mark.start() : end])
            return "", end
        if opener == "{#":
            return self._conversion.hold(f"<!--{text[mark.end() : closer].replace('-->', '->')}-->", COMMENT), end
        return self._conversion.hold(text[mark.start() : end], COMMENT), end

    def _element(self, mark: re.Match[str]) -> tuple[str | None, int]:
        name = mark["element"].lower()
        closer, end = self._find(rf"</{name}\s{{0,9}}>", mark.end())
        if closer < 0:
            return None, mark.end()
        inside = self._text[mark.end() : closer]
        if name == "style":
            self._conversion.drop_css(inside)
        elif name == "script":
            self._conversion.drop("Scripts")
        elif name == "svg":
            self._conversion.drop("Drawings in HTML (save each as an .svg file)", _TAG.sub(" ", inside))
        else:
            return self._html_code(name, inside), end
        return "", end

    def _html_code(self, name: str, inside: str) -> str:
        code = unescape(re.sub(r"(?i)</?(?:code|span|kbd)\b[^<>]{0,1000}+>", "", inside))
        if name == "pre":
            return self._conversion.hold(fenced(code.strip("\n").split("\n")), BLOCK)
        ticks = "`" * (max(map(len, re.findall("`+", code)), default=0) + 1)
        pad = " " * (len(ticks) > 1)
        return self._conversion.hold(f"{ticks}{pad}{' '.join(code.split())}{pad}{ticks}") if code.strip() else ""

    def _fence(self, mark: re.Match[str]) -> tuple[str | None, int]:
        fence, info, conversion = mark["fence"], mark["info"].strip(), self._conversion
        if BOX_FENCE.match(info):
            self._box_fences.append(fence)
            return None, mark.end("fence")
        if not info and self._box_fences and fence.startswith(self._box_fences[-1]):
            self._box_fences.pop()
            return None, mark.end()
        body, end = self._fenced_lines(mark)
        if not (info or any(map(str.strip, body))) or info in _COLUMN_SETTINGS:
            conversion.drop("Page and column breaks, and spacers", " ".join(body))
            return mark["prefix"], end
        if info == "css" and conversion.is_brew:
            conversion.drop_css("\n".join(body))
            return mark["prefix"], end
        if info.startswith("{="):
            conversion.drop("Code for other formats", " ".join(body))
            return mark["prefix"], end
        if _DRAWN.match(info):
            conversion.doubt("These cannot be drawn here, and were kept as plain code. A picture would serve better")
            conversion.drop("Styles and attributes", info)
            info = ""
        return mark["prefix"] + conversion.hold("\n".join([fence + info, *body, fence]), BLOCK), end

    def _fenced_lines(self, mark: re.Match[str]) -> tuple[list[str], int]:
        """Without the marks of the quote or the list that they are in."""
        text, prefix, fence = self._text, mark["prefix"], mark["fence"]
        quotes, indent = prefix.count(">"), len(prefix.rpartition(">")[2])
        margin = re.compile(rf"(?:[ \t]*+>){{{quotes}}}[ \t]{{0,{indent}}}")
        body: list[str] = []
        end = mark.end()
        while end < len(text) and (start := margin.match(text, end + 1)):
            end = found if (found := text.find("\n", start.end())) >= 0 else len(text)
            line = text[start.end() : end]
            if line.strip().startswith(fence) and not line.strip().strip(fence[0]) and not line.startswith("    "):
                return body, end
            body.append(line)
        self._conversion.doubt("A code block is never closed, so it takes all that follows it")
        return body, end


def _indented_code(text: str) -> list[int]:
    """Where each such line starts and ends."""
    edges: list[int] = []
    start, is_held, may_be_code = 0, False, True
    for line in text.split("\n"):
        if not line.strip():
            may_be_code = True
        elif line.startswith("    "):
            edges += [start, start + len(line)] if may_be_code and not is_held else []
        else:
            is_held = bool(_HOLDS_INDENT.match(line)) or (is_held and (line[0] in " \t" or not may_be_code))
            may_be_code = line[0] == "#"
        start += len(line) + 1
    return edges


def fenced(lines: list[str]) -> str:
    fence = "`" * (max((len(run) for line in lines for run in re.findall("`{3,}", line)), default=2) + 1)
    return "\n".join([fence, *lines, fence])
