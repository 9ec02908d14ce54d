"""Where the cursor stands in a source. It goes by the lines alone, since half-typed YAML seldom parses."""

import re
from dataclasses import dataclass, field, replace
from typing import Literal

from gravepress.core.names import fold
from gravepress.parse.markdown.comments import ROLL_FENCES

Region = Literal["front", "roll", "map", "prose", "code"]

_RULE = re.compile(r"(?:-{3,}|[—–][—–-]*|\.\.\.)\s*")
_FENCE = re.compile(r"(?P<margin>[ \t>]*)(?P<marks>`{3,}|~{3,})\s*(?P<info>[^`\s]*)\s*")
_MARGIN = re.compile(r"(?:[ \t]*>)+ ?")
_LINE = re.compile(r"""(?P<indent> *)(?P<dashes>(?:-(?: +|$))*)(?:(?P<key>"[^"]*"|[^\s#\[{"][^:#]*?) ?:(?: +|$))?""")
_FLOW = re.compile(r"""\[\[[^\[\]]*(?:\]\]|$)|"[^"]*"|[\[\]{},]|:(?: +|$)""")


@dataclass(frozen=True)
class Cursor:
    """`path` has the keys that lead here, and `start` is where the key or the value under the cursor begins.

    `may_be_key` if a key could stand here. `siblings` are the keys beside it, folded. `is_in_item` if it is within an
    entry of a list. `closers` would end the brackets that are open, and `span` is all of the front matter or the fence.
    """

    region: Region
    start: int
    span: tuple[int, int] = (0, 0)
    path: tuple[str, ...] = ()
    may_be_key: bool = False
    siblings: frozenset[str] = field(default_factory=frozenset)
    is_in_item: bool = False
    closers: str = ""


def locate(text: str, offset: int, is_markdown: bool) -> Cursor:
    lines, number = text.split("\n"), text.count("\n", 0, offset)
    region, first, last = _region(lines, number, is_markdown)
    line_start = text.rfind("\n", 0, offset) + 1
    if region in ("prose", "code"):
        return Cursor(region, line_start)
    span = len("\n".join(lines[:first])), len("\n".join(lines[:last]))
    block = [_unquoted(line) if region != "front" else line for line in lines[first:last]]
    cursor = _in_yaml(block, number - first, offset - line_start)
    return replace(cursor, region=region, start=line_start + cursor.start, span=span)


def front_matter_end(text: str) -> int:
    lines = text.split("\n")
    return len("\n".join(lines[: _front_matter(lines)[1] + 1]))


def _front_matter(lines: list[str]) -> tuple[int, int]:
    """The numbers of its two rules. One that is never closed runs to the first heading."""
    opening = next((number for number, line in enumerate(lines) if line.strip(" \t\u2060")), 0)
    if not _RULE.fullmatch(lines[opening].strip("\u2060")):
        return -1, -1
    rest = list(enumerate(lines))[opening + 1 :]
    closing = next((number for number, line in rest if _RULE.fullmatch(line)), None)
    return opening, closing or next((number for number, line in rest if line.startswith("## ")), len(lines))


def _region(lines: list[str], number: int, is_markdown: bool) -> tuple[Region, int, int]:
    """With the lines that it has."""
    opening, closing = _front_matter(lines) if is_markdown else (-1, len(lines))
    fence: tuple[int, re.Match[str]] | None = None
    for index, line in enumerate(lines):
        found = _FENCE.fullmatch(line)
        ends = bool(fence and found and not found["info"] and found["marks"].startswith(fence[1]["marks"]))
        # A roll that is not closed yet ends at the next heading.
        if fence and (ends or (_kind(fence[1]) != "code" and line.startswith("## "))):
            if fence[0] < number < index:
                return _kind(fence[1]), fence[0] + 1, index
            fence = None
        elif found and not fence:
            if index >= number:
                break
            fence = index, found
    if fence and fence[0] < number:
        return _kind(fence[1]), fence[0] + 1, len(lines)
    return ("front", opening + 1, closing) if opening < number < closing else ("prose", 0, 0)


def _kind(fence: re.Match[str]) -> Region:
    info = fence["info"].lower()
    return "roll" if info in ROLL_FENCES else "map" if info == "map" else "code"


def _unquoted(line: str) -> str:
    """A fence may be in a box. Its marks become spaces, so that columns stay true."""
    margin = _MARGIN.match(line)
    return " " * margin.end() + line[margin.end() :] if margin else line


def _parsed(line: str) -> re.Match[str]:
    found = _LINE.match(line)
    assert found is not None
    return found


def _in_yaml(lines: list[str], number: int, column: int) -> Cursor:
    own = _parsed(lines[number][:column])
    depth, is_in_item = own.end("dashes"), bool(own["dashes"])
    path: list[str] = []
    siblings: set[str] = set()
    # A list's dashes may stand straight under its key.
    limit, is_dash, is_own_map = own.end("indent"), is_in_item, not is_in_item
    for above in (_parsed(line) for line in reversed(lines[:number]) if line.strip()[:1] not in ("", "#")):
        key, column_of_key = (above["key"] or "").strip('"'), above.end("dashes")
        if key and is_own_map and column_of_key == depth:
            siblings.add(fold(key))
        if key and (column_of_key < limit or (is_dash and column_of_key == limit)):
            path.insert(0, key)
            limit, is_dash, is_own_map = above.end("indent"), bool(above["dashes"]), False
        elif above["dashes"] and above.end("indent") < limit:
            is_in_item = is_in_item or not path
            limit, is_dash, is_own_map = above.end("indent"), True, False
    for below in (_parsed(line) for line in lines[number + 1 :] if line.strip()[:1] not in ("", "#")):
        if below.end("indent") < depth:
            break
        siblings |= (
            {fold(below["key"])} if below["key"] and below.end("indent") == depth and not below["dashes"] else set()
        )
    keys = (*path, own["key"].strip('"')) if own["key"] else tuple(path)
    cursor = Cursor("front", own.end(), (0, 0), keys, not own["key"], frozenset(siblings), is_in_item)
    rest = lines[number][own.end() : column]
    return _in_brackets(cursor, rest) if rest.startswith(("{", "[")) and not rest.startswith("[[") else cursor


def _in_brackets(cursor: Cursor, typed: str) -> Cursor:
    """For `{name: Odile, traits: {fl`."""
    # Each open bracket, with the keys that it has had, and the one whose value is being typed.
    opened: list[tuple[str, set[str], list[str]]] = []
    start = 0
    for mark in _FLOW.finditer(typed):
        sign = mark[0].strip()
        if sign in ("[", "{"):
            opened.append((sign, set(), []))
        elif sign in ("]", "}") and opened:
            opened.pop()
        elif sign == "," and opened:
            opened[-1][2].clear()
        elif sign == ":" and opened:
            opened[-1][2][:] = [typed[start : mark.start()].strip(' "')]
            opened[-1][1].add(fold(opened[-1][2][0]))
        else:
            continue
        start = mark.end()
    start += len(typed[start:]) - len(typed[start:].lstrip())
    if not opened:
        return replace(cursor, region="code", path=(), may_be_key=False)
    return replace(
        cursor,
        start=cursor.start + start,
        path=(*cursor.path, *(key for _, _, keys in opened for key in keys)),
        may_be_key=opened[-1][0] == "{" and not opened[-1][2],
        siblings=frozenset(opened[-1][1]),
        is_in_item=True,
        closers="".join("}" if sign == "{" else "]" for sign, _, _ in reversed(opened)),
    )
