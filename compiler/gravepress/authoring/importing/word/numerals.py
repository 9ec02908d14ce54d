"""A number in one of Word's formats."""

import re

from num2words import num2words
from roman import toRoman

# Past its last sign, each starts again with the sign doubled: y, z, aa, bb.
_ALPHABETS = {
    "Letter": "abcdefghijklmnopqrstuvwxyz",
    "russian": "абвгдежзиклмнопрстуфхцчшщыэюя",
    "chicago": "*†‡§",
}
_CASE = re.compile("^(?:upper|lower)|(?:Upper|Lower)$")
_PADDED = re.compile("0{1,8}1(?=,)")


def numeral(number: int, form: str) -> str:
    """`form` is such as `upperRoman`, or a pattern such as `001, 002, …`. One that is not known gives digits."""
    text = _lower_case(number, _CASE.sub("", form))
    return text.upper() if "upper" in form.lower() else text


def _lower_case(number: int, form: str) -> str:
    if form in ("none", "bullet"):
        return ""
    if form == "Roman" and 0 < number < 4000:
        return toRoman(number).lower()
    if form in _ALPHABETS and 0 < number <= 780:
        rounds, index = divmod(number - 1, len(_ALPHABETS[form]))
        return _ALPHABETS[form][index] * (rounds + 1)
    if form in ("cardinalText", "ordinalText") and 0 <= number < 100:
        return str(num2words(number, ordinal=form == "ordinalText")).capitalize()
    if form in ("ordinal", "ordinalText") and number >= 0:
        return str(num2words(number, to="ordinal_num"))
    if form == "decimalEnclosedCircle" and 0 < number <= 20:
        return chr(ord("①") + number - 1)
    padded = _PADDED.match("01," if form == "decimalZero" else form)
    return str(number).zfill(padded.end() if padded else 1)
