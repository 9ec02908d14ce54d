"""Whole numbers, as people and word processors type them."""

import re
import unicodedata

MINUS_SIGNS = "-−–—‐‑‒"
SIGN = f"[{MINUS_SIGNS}+]"

_WHOLE = re.compile(rf"({SIGN}?) ?(\d+)(?:\.0)?")
_MOST_DIGITS = 12


def whole_number(text: str) -> int | None:
    match = _WHOLE.fullmatch(unicodedata.normalize("NFKC", text).strip())
    # Normalising would make 62 of 6².
    if match is None or any(character.isdigit() and not character.isdecimal() for character in text):
        return None
    # Python refuses to convert very long numbers, and every caller treats this one as too large already.
    size = int(match[2]) if len(match[2]) <= _MOST_DIGITS else 10**_MOST_DIGITS
    return -size if match[1] not in ("", "+") else size
