"""A template's message may hold tags. A translation may use those very tags, and all else in it is text."""

import re
from collections.abc import Iterable

TAG = re.compile(r"</?[a-z][^<>]*>")

_VOID = ("br", "wbr", "img", "input", "hr")


def is_balanced(tags: Iterable[str]) -> bool:
    opened: list[str] = []
    for tag in tags:
        name = re.split(r"[\s/>]", tag.lstrip("</"))[0]
        if tag.startswith("</"):
            if not opened or opened.pop() != name:
                return False
        elif name not in _VOID:
            opened.append(name)
    return not opened
