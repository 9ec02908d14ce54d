"""A YAML text with its lines as they were typed, before YAML joined them."""

import textwrap

from gravepress.core.problems import Log, ReadError
from gravepress.parse.markdown.parser import parse_markdown
from gravepress.parse.prose import Prose
from gravepress.schema.values import Value


def unfolded(value: Value) -> Prose | None:
    """None if no lines were joined. Markup that must start a line is found only in this."""
    first, _, rest = value.place.raw.partition("\n")
    if first.startswith("|") or not rest.strip():
        return None
    lines = textwrap.dedent(rest) if first.startswith(">") else f"{first}\n{textwrap.dedent(rest)}"
    try:
        return parse_markdown(value.place.holding(lines), Log())
    except ReadError:
        return None
