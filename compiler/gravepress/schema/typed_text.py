"""Text as the writer typed it, where YAML would make something else of it."""

import re
import unicodedata

from gravepress.core.places import Place, Text
from gravepress.core.problems import Edit, Log, quoted
from gravepress.parse.markdown.comments import strip_comments
from gravepress.parse.nodes import Mapping, Node, Scalar, Sequence, unwrap_lines

# From the # to the end of the line, or to a real comment.
_CUT_OFF = re.compile(r"[ \t]++(#\S++(?>(?:[ \t]++(?!#(?:\s|\Z))\S++)*))")


def typed_text(node: Node, is_item: bool, log: Log) -> Text | None:
    """The node's text, or None if it truly is a list or a map."""
    if isinstance(node, Scalar):
        text, as_typed = node.text, node.as_typed
    elif node.inline or _is_one_line(node, is_item):
        last = node.pairs[-1][1] if isinstance(node, Mapping) and node.pairs else None
        text, as_typed = unwrap_lines(node.place.raw), isinstance(last, Scalar) and last.as_typed
    else:
        return None
    if as_typed:
        message = f"{quoted(text)} is not valid YAML without quotes, so it was read just as you typed it"
        log.report("unquoted-text", node.place, message, "put the whole text in quotes", _quoting(node.place))
    elif not isinstance(node, Scalar) or node.plain:
        report_cut_off(node, log)
    return Text(text, _inside_quotes(node))


def _is_one_line(node: Sequence | Mapping, is_item: bool) -> bool:
    """`- she says: sorry` is a map to YAML, and `- - 1 if it rains` a list."""
    parts = [value for _, value in node.pairs] if isinstance(node, Mapping) else list(node.items) if is_item else []
    return len(parts) == 1 and (isinstance(parts[0], Scalar) or parts[0].inline)


def _inside_quotes(node: Node) -> Place:
    """A block's text starts on the line after its `|`, which may have a comment with the same words."""
    place = node.place
    if isinstance(node, Scalar) and not node.plain and place.raw[:1] in "|>" and "\n" in place.raw:
        return place.within.place(place.end - len(place.raw.partition("\n")[2].lstrip()), place.end)
    return place


def report_cut_off(node: Node, log: Log) -> bool:
    source = node.place.within
    lost = _CUT_OFF.match(source.text, node.place.end)
    if lost is None:
        return False
    whole = source.place(node.place.start if node.place.raw else lost.start(1), lost.end(1))
    log.report(
        "cut-off-text",
        whole,
        f"YAML takes # for the start of a comment, so {quoted(lost[1])} would be lost",
        "put the whole text in quotes; or, if it is a comment, put a space after the #",
        _quoting(whole),
    )
    return True


def _quoting(place: Place) -> tuple[Edit, ...]:
    """Only insertions, so that every byte of the text stays as it was."""
    raw = place.raw
    mark = "'" if '"' in raw or "\\" in raw else '"'
    offsets = [0, *(inner.end() for inner in re.finditer(mark, raw)), len(raw)]
    return tuple(Edit(place.within.place(place.start + offset, place.start + offset), mark) for offset in offsets)


def one_line(text: Text) -> Text:
    """A name or a title: without comments, line breaks or doubled spaces."""
    words = strip_comments(text.place.holding(text)).text.split()
    return Text(unicodedata.normalize("NFC", " ".join(words)), text.place)
