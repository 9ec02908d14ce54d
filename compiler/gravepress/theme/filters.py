"""Small conversions that templates use."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Any

from markupsafe import Markup

from gravepress.model.things import anchor_for


def signed(amount: int | Fraction) -> str:
    """`+1`, `−½`, `+1½`."""
    whole, rest = divmod(abs(Fraction(amount)), 1)
    size = f"{whole or ''}½" if rest == Fraction(1, 2) else str(abs(amount))
    return f"−{size}" if amount < 0 else f"+{size}"


def rating(number: int) -> str:
    return str(number).replace("-", "−")


def percent(chance: Fraction) -> Markup:
    """Never 0% or 100% for something that is only nearly so."""
    rounded = int(chance * 100 + Fraction(1, 2))
    if 0 < chance < 1 and rounded in (0, 100):
        return Markup("&lt;1%" if rounded == 0 else "&gt;99%")
    return Markup(f"{rounded}%")


def by_key(odds: Iterable[Mapping[str, Any]]) -> dict[str, Fraction]:
    return {each["key"]: each["chance"] for each in odds}


def duration(minutes: int) -> str:
    hours, rest = divmod(minutes, 60)
    if minutes < 120 and rest:
        return f"{minutes} min"
    return f"{hours} hr {rest} min" if rest else f"{hours} hour{'s' if hours > 1 else ''}"


def file_size(size: int) -> str:
    return f"{size / 1_000_000:.1f} MB" if size >= 1_000_000 else f"{max(size // 1000, 1)} kB"


FILTERS = {"anchor": anchor_for} | {f.__name__: f for f in (signed, rating, percent, by_key, duration, file_size)}
