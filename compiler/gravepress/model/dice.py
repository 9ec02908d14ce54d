"""Dice, whose arithmetic is icepool's. It is slow to load, so it is imported only when a chance is asked for."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from icepool import Die


@cache
def rolled(count: int, sides: int) -> Die[int]:
    """The total of `count` dice."""
    import icepool

    return count @ icepool.d(sides)
