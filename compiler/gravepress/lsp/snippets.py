"""Whole pieces to start from: a character, a roll, a box, a handout and a map. They follow the game's schemas."""

import re
from collections.abc import Iterator
from itertools import count

from gravepress.lsp.keys import allowed, entry_of
from gravepress.model.headings import HANDOUT_STYLES
from gravepress.model.source import Kind
from gravepress.schema.library import Schema, load_schema, types_of

BOXES = {
    "read-aloud": "Words to read out",
    "keeper": "A box that never reaches players",
    "note": "A plain note",
    "verse": "Lines that are kept as you break them",
}
_MAP = """\
```map
title: ${1:The House}
alt: ${2:What it shows, for someone who cannot see it.}
places:
  - {name: ${3:Hall}, at: [25, 50], leads_to: [${4:Cellar}]}
  - {name: ${4:Cellar}, at: [75, 50]}
```
"""
_PLACEHOLDER = re.compile(r"\$\{\d+(?::((?:\\.|[^\\}])*)|\|([^,|]*)[^|]*\|)\}|\$\d+")


def in_prose(kind: Kind) -> Iterator[tuple[str, str, str]]:
    """The label, the description and the body of each."""
    if kind.roll_schema:
        schema = load_schema(kind.roll_schema)
        keys = [*schema.get("required", ()), *schema.get("x-usual", ()), "success", "failure"]
        yield "roll", "A roll, with its outcomes", "\n".join(["```roll", *_lines(schema, keys, count(1)), "```\n"])
    for name, description in (*BOXES.items(), *kind.boxes):
        yield f"box: {name}", description, f"> [!{name}]\n> $0"
    styles = ",".join(HANDOUT_STYLES)
    yield "handout", "A prop to give to the players", f"## Handout (${{1|{styles}|}}): ${{2:Its Title}}\n\n$0"
    yield "map", "A keyed map", _MAP


def entry(schema: Schema) -> str:
    """An item of a list, with its dash."""
    keys = ["name", *schema.get("required", ()), *schema.get("x-usual", ())]
    return "- " + "\n  ".join(_lines(schema, keys, count(1)))


def _lines(schema: Schema, keys: list[str], numbers: Iterator[int]) -> list[str]:
    known = schema.get("properties", {})
    return [f"{key}: {_blank(known[key], numbers)}" for key in dict.fromkeys(keys) if key in known]


def _blank(schema: Schema, numbers: Iterator[int]) -> str:
    if choices := allowed(schema):
        return f"${{{next(numbers)}|{','.join(re.sub(r'[,|]', ' ', each) for each in choices)}|}}"
    whole = "integer" in types_of(entry_of(schema)) and "string" not in types_of(entry_of(schema))
    if (
        not whole
        and "object" in types_of(schema)
        and (keys := schema.get("required") or list(schema.get("properties", ()))[:8])
    ):
        return f"{{{', '.join(_lines(schema, keys, numbers))}}}"
    return f"${{{next(numbers)}:{max(schema.get('minimum', 1), 1)}}}" if whole else f"${next(numbers)}"


def without_blanks(body: str) -> str:
    """For an editor that has no snippets."""
    return _PLACEHOLDER.sub(lambda found: found[1] or found[2] or "", body)
