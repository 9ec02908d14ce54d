"""The dice rules done the slow way, one roll at a time, with nothing from the product."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

FACES = range(1, 7)

# Rating, dice, what is added to the total, and the total.
WORKED_ROLLS = [
    (2, [2, 3, 5, 6], 0, 11),
    (1, [1, 2, 3], 0, 5),
    (3, [1, 1, 2, 3, 4], 0, 7),
    (-1, [4, 4, 6], -2, 6),
    (1, [1, 1, 2], 3, 6),
    (-1, [4, 5, 5], 0, 9),
    (-3, [2, 2, 3, 6, 6], 2, 6),
]


def total(dice, rating, killer_die=False):
    dice = sorted(dice)[1:] if killer_die else sorted(dice)
    return sum(dice[:2] if rating < 0 else dice[-2:])


@cache
def _totals(rating, reroll_highest, killer_die):
    rolls = product(FACES, repeat=2 + abs(rating) + killer_die)
    if reroll_highest:
        rolls = ([*sorted(dice)[:-1], face] for dice in rolls for face in FACES)
    return Counter(total(dice, rating, killer_die) for dice in rolls)


def chances(rating, modifier=0, reroll_highest=False, killer_die=False):
    totals, found = _totals(rating, reroll_highest, killer_die), Counter()
    for kept, ways in totals.items():
        found["failure" if kept + modifier <= 6 else "partial" if kept + modifier <= 9 else "success"] += ways
    return {band: Fraction(found[band], totals.total()) for band in ("failure", "partial", "success")}


def game_ending(act, tokens=0, penalty=-2):
    change = (penalty if act == 3 else 0) - tokens // 2
    return Fraction(sum(a + b + change <= 4 for a, b in product(FACES, repeat=2)), 36)


def shown(chance):
    whole = int(chance * 100 + Fraction(1, 2))
    return "<1%" if chance > 0 == whole else ">99%" if chance < 1 and whole == 100 else f"{whole}%"
