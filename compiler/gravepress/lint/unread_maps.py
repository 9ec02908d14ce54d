"""Code or text that was surely meant as a map, and so would print its keys, secrets and all."""

import re

from gravepress.core.problems import Problem
from gravepress.parse.prose import LINES, Element, Tag, walk

HOW_TO_START = "open it with ```map, and list its places under a line “places:”"

_SECRET = re.compile(r"""\bsecret["']? *:|\bhidden["']? *: *["']?(?:true|yes|on)\b""", re.IGNORECASE)
_PLACES = re.compile(r"""\bplaces["']? *:""")
_KEYS = re.compile(r"""\b(?:name|leads_to|handout|image|secret)["']? *:|^(?:place|rooms?|locations?):""", re.MULTILINE)
_QUOTE = """["'“”‘’]?"""
_IN_BRACES = re.compile(rf"\{{\s*{_QUOTE}(?:name|at|leads_to|secret|hidden){_QUOTE} *:", re.IGNORECASE)
_BARE_KEY = re.compile(r"\b(?:name|leads_to|places) *:")
_SECRET_KEY = re.compile(rf"[{{,]\s*{_QUOTE}secret{_QUOTE} *(?:}}|[:=](?! *{_QUOTE}(?:false|no|off)\b))", re.IGNORECASE)
_REST_OF_A_MAP = re.compile(r"[\s{-]*(?:name|at|leads_to|secret|hidden) *[:=]")
# It ends as a value does, which “no secret: true love waits” does not.
_FLAG = re.compile(
    rf"\b(?:secret|hidden){_QUOTE} *[:=] *{_QUOTE}(?:true|yes|on){_QUOTE}(?= *(?:[}}\]#`´']|$|-? \w+:|, *\w+:))",
    re.IGNORECASE | re.MULTILINE,
)


def _is_tagged(code: Element) -> bool:
    return code.tag is Tag.CODE_BLOCK and code.attrs.get("info", "").lower().split()[:1] in (["map"], ["maps"])


def is_unread_map(code: Element) -> bool:
    return _is_tagged(code) and bool(_KEYS.search(code.text))


def printed_secret(element: Element) -> Problem | None:
    """For an element that players read."""
    message = "this is not read as a map, so players would see its secret places"
    is_code, text = element.tag is Tag.CODE_BLOCK, element.text
    if (_is_tagged(element) or (is_code and _PLACES.search(text) and "name:" in text)) and _SECRET.search(text):
        return Problem(element.place, message, HOW_TO_START)
    # Code in a language of its own is a prop.
    is_plain = element.tag in LINES or (is_code and element.attrs.get("info", "").lower() in ("", "yaml", "text"))
    if is_plain and _has_secret_place(element.plain_text):
        return Problem(element.place, message, "put all of the map between a line ```map and a line ```")
    return None


def lost_secret(after: Element) -> Problem | None:
    """For the element after a map that players get."""
    text = "\n".join(each.plain_text for each in walk([after]) if each.tag in LINES or each.tag is Tag.CODE_BLOCK)
    if not (_REST_OF_A_MAP.match(text) and _FLAG.search(text)):
        return None
    message = "this is outside the map above it, so players may see the place that it should hide"
    return Problem(after.place, message, "move the map's closing ``` below this")


def _has_secret_place(text: str) -> bool:
    if opening := _IN_BRACES.search(text):
        return bool(_SECRET_KEY.search(text, opening.start()) or _FLAG.search(text))
    return bool(_BARE_KEY.search(text) and _FLAG.search(text))
