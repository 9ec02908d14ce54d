"""The keys of a pack that need more checking than a schema gives."""

import re

from gravepress.core.problems import Log, quoted
from gravepress.schema.values import Value

_WIDTH = re.compile(r"""(\d*[.,]?\d+) ?(in|inch|inches|"|″|”|''|mm|cm|pt)?\.?""", re.IGNORECASE)
_UNITS_AN_INCH = {"mm": 25.4, "cm": 2.54, "pt": 72}
_THINNEST, _THICKEST = 0.03, 4
_ISBN_LABEL = re.compile(r"^ISBN(?:[- ]?1[03](?=[: ]))?:? *", re.IGNORECASE)


def read_isbn(value: Value, log: Log) -> str:
    """As typed, since only its publisher knows where the hyphens go."""
    if not value.text:
        return ""
    # Imported here, as few projects have one.
    from stdnum import ean, isbn

    typed = re.sub("[‐‑‒–—−]", "-", _ISBN_LABEL.sub("", value.text))
    if isbn.is_valid(typed):
        return typed
    digits = re.sub("[ -]", "", typed).upper()
    if re.fullmatch(r"97[89][0-9]{10}|[0-9]{9}[0-9X]", digits):
        right = ean.calc_check_digit(digits[:-1]) if len(digits) == 13 else _tenth_digit(digits)
        message = f"this ISBN ends in {digits[-1]}, but its other digits call for {right}"
        help = "one of its digits is mistyped; compare it with the number that you were given"
    else:
        message = f"{quoted(value.text)} is not an ISBN"
        help = "an ISBN has 13 digits and starts with 978 or 979, as 978-3-16-148410-0 does"
    log.report("invalid-value", value.place, message, help)
    return ""


def _tenth_digit(digits: str) -> str:
    return "0123456789X"[sum(place * int(digit) for place, digit in enumerate(digits[:9], 1)) % 11]


def read_spine(value: Value, log: Log) -> float | None:
    """In inches."""
    if not value.text:
        return None
    found = _WIDTH.fullmatch(value.text)
    if not found or not found[2]:
        message = f"{quoted(value.text)} " + ("has no unit" if found else "is not a width")
        log.report("invalid-value", value.place, message, "write it as 0.31in or 7.9mm")
        return None
    inches = float(found[1].replace(",", ".")) / _UNITS_AN_INCH.get(found[2].lower(), 1)
    if not _THINNEST <= inches <= _THICKEST:
        message = f"a spine cannot be {value.text} wide"
        log.report("invalid-value", value.place, message, f"give a width from {_THINNEST}in to {_THICKEST}in")
        return None
    return inches
