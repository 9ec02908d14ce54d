"""Finding what a style sheet would load."""

import posixpath
import re
from collections.abc import Iterator
from urllib.parse import unquote

_ELSEWHERE = re.compile(r"[a-z][a-z0-9+.-]*:|/", re.IGNORECASE)
_TAKE_ADDRESSES = {"url", "src", "image", "image-set", "-webkit-image-set"}


def references(css: str) -> Iterator[tuple[str, int, int]]:
    """Each address in `url()` or `@import`, with its line and column from 1."""
    import tinycss2  # Slow to load, and only a project's own theme needs it.

    pending = [(tinycss2.parse_component_value_list(css, skip_comments=True), False)]
    while pending:
        tokens, strings_are_addresses = pending.pop()
        after_import = False
        for token in tokens:
            if token.type == "url" or (token.type == "string" and (strings_are_addresses or after_import)):
                yield token.value, token.source_line, token.source_column
            elif token.type == "function":
                pending.append((token.arguments, token.lower_name in _TAKE_ADDRESSES))
            elif token.type.endswith("block"):
                pending.append((token.content, False))
            if token.type != "whitespace":
                after_import = token.type == "at-keyword" and token.lower_value == "import"


def is_absolute(address: str) -> bool:
    """Whether an address names a host, a scheme or a root, as a browser would read it."""
    return bool(_ELSEWHERE.match(re.sub(r"[\x00-\x20]", "", address).replace("\\", "/")))


def target(address: str | None, base: str) -> str:
    """The path from the site's root, or “” for an address that is not a file of the site."""
    file = re.split("[#?]", address or "")[0]
    if not file or is_absolute(file):
        return ""
    return posixpath.normpath(posixpath.join(posixpath.dirname(base), unquote(file)))
