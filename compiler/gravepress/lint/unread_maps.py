"""Code that was surely meant as a map, and so would print its keys, secrets and all."""

import re

from gravepress.core.problems import Problem
from gravepress.parse.prose import Element, Tag

HOW_TO_START = "open it with ```map, and list its places under a line “places:”"

_SECRET = re.compile(r"""\bsecret["']? *:|\bhidden["']? *: *["']?(?:true|yes|on)\b""", re.IGNORECASE)
_PLACES = re.compile(r"""\bplaces["']? *:""")
_KEYS = re.compile(r"""\b(?:name|leads_to|handout|image|secret)["']? *:|^(?:place|rooms?|locations?):""", re.MULTILINE)


def _is_tagged(code: Element) -> bool:
    return code.tag is Tag.CODE_BLOCK and code.attrs.get("info", "").lower().split()[:1] in (["map"], ["maps"])


def is_unread_map(code: Element) -> bool:
    return _is_tagged(code) and bool(_KEYS.search(code.text))


def printed_secret(code: Element) -> Problem | None:
    """For an element that players read."""
    is_meant = _is_tagged(code) or (code.tag is Tag.CODE_BLOCK and _PLACES.search(code.text) and "name:" in code.text)
    if not (is_meant and _SECRET.search(code.text)):
        return None
    return Problem(code.place, "this is not read as a map, so players would see its secret places", HOW_TO_START)
