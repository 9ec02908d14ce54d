"""Tells a misspelling from a different name, since a name that fits nothing may be the base game's."""

from gravepress.system import fold, same_numbers, within_edits

_SHORT_WORD = 4
_LONG_WORD = 7
_LONGEST_NAME = 60


def is_slip(typed: str, name: str) -> bool:
    """`Earth Sprit` is a slip for `Earth Spirit`. `Ice Spirit` is none for `Fire Spirit`, nor `Rat 2` for `Rat 1`."""
    wrong, right = fold(typed), fold(name)
    if len(wrong) > _LONGEST_NAME or abs(len(wrong) - len(right)) > 3 or len(set(wrong) ^ set(right)) > 4:
        return False
    if not same_numbers(wrong, right):
        return False
    wrong_words, right_words = ([fold(word) for word in each.split()] for each in (typed, name))
    if len(wrong_words) != len(right_words) or len(right_words) == 1:
        wrong_words, right_words = [wrong], [right]
    return all(map(_is_near, wrong_words, right_words))


def _is_near(word: str, meant: str) -> bool:
    # A Bat is no Rat.
    if len(word) == len(meant) <= _SHORT_WORD and word[1:] == meant[1:]:
        return word == meant
    return within_edits(1 if len(meant) < _LONG_WORD else 2, word, meant)
