"""An edition as JSON: the source, normalised, with its prose as plain Markdown."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from typing import Any

from gravepress.edition.editions import Data, Edition
from gravepress.edition.maps import as_written
from gravepress.edition.passages import Block, Passage
from gravepress.parse.prose import Tag

_AROUND = {
    Tag.EMPHASIS: ("*", "*"),
    Tag.STRONG: ("**", "**"),
    Tag.STRUCK: ("~~", "~~"),
    Tag.UNDERLINE: ("<u>", "</u>"),
    Tag.SUBSCRIPT: ("<sub>", "</sub>"),
    Tag.SUPERSCRIPT: ("<sup>", "</sup>"),
}
_FIXED = {Tag.RULE: "---", Tag.PAGE_BREAK: "\\page", Tag.COLUMN_BREAK: "\\column", Tag.LINE_BREAK: "<br>"}
_TICK_BOXES = {None: "", False: "[ ] ", True: "[x] "}
_ALIGNMENTS = {"": "---", "left": ":--", "center": ":-:", "right": "--:"}


def as_json(edition: Edition) -> Data:
    sections = [
        {name: section[name] for name in ("key", "title", "subtitle", "who")} | _body(section["body"])
        for section in edition.sections
    ]
    handouts = [{"title": each["title"], "style": each["style"]} | _body(each["body"]) for each in edition.handouts]
    head = {"format": 1, "system": edition.game["id"] or None, "kind": edition.kind, "audience": edition.audience}
    data: Data = _plain(head | edition.about | edition.content | {"sections": sections, "handouts": handouts})
    portraits = {name: portrait["file"] for name, portrait in edition.portraits.items()}
    extras = {"notes": edition.notes, "portraits": portraits, "picture_credits": edition.picture_credits}
    if edition.cover:
        extras["cover"] = {"image": edition.cover, "credit": edition.cover_credit, "as_is": edition.cover_as_is}
    return data | {key: _plain(value) for key, value in extras.items() if value}


def _body(passage: Passage) -> Data:
    rolls = [each.attrs["roll"] for each in _found(Tag.ROLL, passage.blocks)]
    maps = [as_written(each.attrs) for each in _found(Tag.MAP, passage.blocks)]
    return {"text": passage, "rolls": rolls} | ({"maps": maps} if maps else {})


def _found(tag: Tag, blocks: Iterable[Block]) -> Iterator[Block]:
    for block in blocks:
        yield from [block] if block.tag is tag else _found(tag, block.children)


def _plain(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_plain(item) for item in value]
    if isinstance(value, Passage):
        return _blocks(value.blocks)
    return str(value) if isinstance(value, Fraction) else value


def _blocks(blocks: Iterable[Block]) -> str:
    return "\n\n".join(map(_block, blocks))


def _block(block: Block) -> str:
    match block.tag:
        case Tag.HEADING:
            return f"{'#' * min(block.attrs['level'] + 2, 6)} {_line(block)}"
        case Tag.QUOTE:
            return _hanging("> ", "> ", _blocks(block.children))
        case Tag.BOX:
            mark = f"[!{block.attrs['type']}] {_line(block.children[0])}".strip()
            return _hanging("> ", "> ", f"{mark}\n{_blocks(block.children[1:])}")
        case Tag.LIST:
            items = []
            for number, item in enumerate(block.children, block.attrs.get("start", 0)):
                mark = f"{item.attrs.get('number', number)}. " if "start" in block.attrs else "- "
                box = _TICK_BOXES[item.attrs.get("ticked")]
                items.append(_hanging(mark + box, " " * len(mark), _blocks(item.children)))
            return ("\n" if block.attrs.get("tight") else "\n\n").join(items)
        case Tag.TABLE:
            rows = [[_line(cell).replace("|", "\\|") for cell in row.children] for row in block.children]
            rows.insert(1, [_ALIGNMENTS[cell.attrs["align"]] for cell in block.children[0].children])
            return "\n".join(f"| {' | '.join(row)} |" for row in rows)
        case Tag.CODE_BLOCK:
            return f"~~~~\n{block.text}~~~~"
        case Tag.ROLL | Tag.MAP:
            keys = as_written(block.attrs) if block.tag is Tag.MAP else _plain(block.attrs["roll"])
            return f"```{block.tag}\n{json.dumps(keys, ensure_ascii=False)}\n```"
        case Tag.FOOTNOTE:
            return _hanging(f"[^{block.attrs['number']}]: ", "    ", _blocks(block.children))
    return _FIXED.get(block.tag) or _line(block)


def _hanging(first: str, rest: str, text: str) -> str:
    return "\n".join(f"{rest if number else first}{line}".rstrip() for number, line in enumerate(text.split("\n")))


def _line(block: Block) -> str:
    return re.sub("  +", " ", "".join(map(_inline, block.children))).strip()


def _inline(block: Block) -> str:
    text, inner = re.sub(r"[\\*_`\[\]<]", r"\\\g<0>", block.text), "".join(map(_inline, block.children))
    match block.tag:
        case Tag.CODE:
            return f"`` {block.text} ``" if "`" in block.text else f"`{block.text}`"
        case Tag.LINK | Tag.REFERENCE if "href" in block.attrs:
            return f"[{inner}](<{block.attrs['href']}>)"
        case Tag.REFERENCE:
            parts = [block.attrs[key] for key in ("name", "heading") if key in block.attrs]
            name = "#".join(parts)
            return f"[[{name}]]" if block.text == ", ".join(parts) else f"[[{name}|{block.text}]]"
        case Tag.IMAGE:
            return _picture(text, block.attrs)
        case Tag.FOOTNOTE_MARK:
            return f"[^{block.attrs['number']}]"
    before, after = _AROUND.get(block.tag, ("", ""))
    return _FIXED.get(block.tag) or f"{before}{text}{inner}{after}"


def _picture(description: str, attrs: Mapping[str, Any]) -> str:
    """A caption always comes with braces, so that it is one wherever this is pasted."""
    caption, credit = (_line(attrs[key]).replace('"', '\\"') if key in attrs else "" for key in ("caption", "credit"))
    options = [
        *([f".{attrs['placing']}"] if "placing" in attrs else []),
        *([f"width={attrs['share']:g}%"] if "share" in attrs else []),
        *([f'credit="{credit}"'] if credit else []),
    ]
    title, braces = f' "{caption}"' if caption else "", f"{{{' '.join(options)}}}" if options or caption else ""
    return f"![{description}]({attrs['file']}{title}){braces}"
