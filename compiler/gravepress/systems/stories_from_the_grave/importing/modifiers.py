"""The Skull Modifiers, each as a sentence that starts with its amount."""

import re
from collections.abc import Iterator

from gravepress.system import SIGN
from gravepress.systems.stories_from_the_grave.importing.wording import (
    MARK,
    WHOLE,
    Report,
    after_separator,
    bare,
    one_line,
    piece,
)

_SIZE = r"(?:\d ?)?½|(?:\d )?1 ?[/⁄] ?2|\d?[.,]5|\d"
_ONE = rf"(?:±|\+/{SIGN}|{SIGN}) ?(?:{_SIZE})"
_AMOUNT = re.compile(
    rf"(?<![^\s*_>(:])\\?(?P<amount>{_ONE}(?: ?(?:/|or) ?{_ONE})?)(?![\w½]|[-–.,/]\d)(?P<unit>\s(?i:skulls?)\b)?"
)
_CONDITION = re.compile(rf"{MARK}{{0,4}}(?::|\s+(?:if|for|per|when|each)\b|\s+[A-Z])")
_OPENS = re.compile(rf"(?:[.!?][\"”’)]{{0,2}}|<br>|;)(?:\s|{MARK})*$")
_JOINS = re.compile(r"(?:[,(:]|\b(?:or|and|but|instead|else|otherwise|of|to|an?|another|extra|additional|is|at))\s*$")
_LAST = re.compile(rf"[\s).]*{MARK}{{0,4}}\.?")
# The boxes that the keeper ticks.
_BOXES = re.compile(r"[☐□❑❏❒◻▢■○◯\ue000-\uf8ff](?<![^\W\d].)|\\\[ ?\\\]|\[ \]")
_WHERE = "Among the Skull Modifiers"


def read_modifiers(blocks: list[str], report: Report) -> list[str]:
    modifiers: list[str] = []
    for block in blocks:
        if WHOLE.search(block):
            rows = [row for row in block.split("\n") if row.strip("|-: ")] if block.startswith("|") else []
            read = [list(_split(" ".join(re.split(r"(?<!\\)\|", row)).strip())) for row in rows]
            if len(read) < 2 or not all(len(row) == 1 and all(row[0]) for row in read[1:]):
                report.keep(_WHERE, block)
                continue
            found = [each for row in read for each in row]
        else:
            found = list(_split(bare(block)))
        if not any(amount for amount, _ in found):
            report.keep(_WHERE, block if _BOXES.sub("", block).strip() else "")
            continue
        for amount, words in found:
            if amount and any(map(str.isalpha, words)):
                modifiers.append(one_line(f"{amount} {words}"))
            else:
                report.keep(_WHERE, piece(f"{amount} {words}"))
    if not modifiers:
        report.guesses.append("No Skull Modifiers were found, so the Story Frame's own apply.")
    elif _WHERE in report.unplaced:
        report.guesses.append(
            "A Skull Modifier needs an amount such as +1 or -½. Other text there is in General Notes."
        )
    return modifiers


def _split(text: str) -> Iterator[tuple[str, str]]:
    """Each amount with its words. Words before the first have no amount."""
    text = _BOXES.sub("", text).strip()
    amounts = list(_AMOUNT.finditer(text))
    if len(amounts) == 1 and amounts[0].start() > 9 and _LAST.fullmatch(text[amounts[0].end() :]):
        yield _amount(amounts[0]), piece(text[: amounts[0].start()].rstrip(" \n(:,–—*"))
        return
    starts = [amount for amount in amounts if _starts_one(amount)]
    if lead := piece(text[: starts[0].start()] if starts else text):
        yield "", lead
    for amount, end in zip(starts, [*(each.start() for each in starts[1:]), len(text)], strict=False):
        yield _amount(amount), after_separator(text[amount.end() : end]).removesuffix(";")


def _amount(match: re.Match[str]) -> str:
    return re.sub(rf"({SIGN}) ?", lambda sign: "+" if sign[1] == "+" else "-", match["amount"]) + (match["unit"] or "")


def _starts_one(amount: re.Match[str]) -> bool:
    """Not the second amount in “-1 if none survive (+1 if they deserved it)”."""
    before = amount.string[max(amount.start() - 200, 0) : amount.start()]
    if not piece(before[-12:]) and amount.start() < 12:
        return True
    if before.rfind("(") > before.rfind(")") or _JOINS.search(before[-16:]):
        return False
    # A dash between words is not a minus sign.
    is_dash = amount["amount"][0] != "+" and amount["amount"][1] == " "
    return bool(_OPENS.search(before[-16:]) or (_CONDITION.match(amount.string, amount.end()) and not is_dash))
