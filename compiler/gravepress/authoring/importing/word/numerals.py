"""A number in one of Word's formats."""

import re

_ROMAN = {
    "m": 1000, "cm": 900, "d": 500, "cd": 400, "c": 100, "xc": 90, "l": 50, "xl": 40, "x": 10, "ix": 9, "v": 5, "iv": 4,
    "i": 1,
}  # fmt: skip
_SMALL = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"),
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_ORDINAL_ENDINGS = {
    "one": "first", "two": "second", "three": "third", "five": "fifth", "eight": "eighth", "nine": "ninth",
    "twelve": "twelfth", "ty": "tieth", "": "th",
}  # fmt: skip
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
        return _roman(number)
    if form in _ALPHABETS and 0 < number <= 780:
        rounds, index = divmod(number - 1, len(_ALPHABETS[form]))
        return _ALPHABETS[form][index] * (rounds + 1)
    if form in ("cardinalText", "ordinalText") and 0 <= number < 100:
        return _words(number, form == "ordinalText").capitalize()
    if form in ("ordinal", "ordinalText"):
        return f"{number}{'th' if number % 100 // 10 == 1 else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"
    if form == "decimalEnclosedCircle" and 0 < number <= 20:
        return chr(ord("①") + number - 1)
    padded = _PADDED.match("01," if form == "decimalZero" else form)
    return str(number).zfill(padded.end() if padded else 1)


def _roman(number: int) -> str:
    text = ""
    for letters, worth in _ROMAN.items():
        times, number = divmod(number, worth)
        text += letters * times
    return text


def _words(number: int, is_ordinal: bool) -> str:
    tens, units = divmod(number, 10)
    words = _SMALL[number] if number < 20 else _TENS[tens - 2] + f"-{_SMALL[units]}" * bool(units)
    ending = next(each for each in _ORDINAL_ENDINGS if words.endswith(each))
    return words.removesuffix(ending) + _ORDINAL_ENDINGS[ending] if is_ordinal else words
