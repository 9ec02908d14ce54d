"""The Skull Modifiers, each as a sentence that starts with its amount."""

import re
from collections.abc import Iterator
from itertools import pairwise

from gravepress.system import SIGN, fold, listed
from gravepress.systems.stories_from_the_grave.importing.wording import (
    MARK,
    SENTENCE_BREAK,
    WHOLE,
    Report,
    after_separator,
    bare,
    may_be_apart,
    one_line,
    opening_words,
    piece,
    plain,
)

_SIZE = r"(?:\d ?)?½|(?:\d )?1 ?[/⁄] ?2|\d?[.,]5|\d"
_ONE = rf"(?:±|\+/{SIGN}|{SIGN}) ?(?:{_SIZE})"
_AMOUNT = re.compile(
    rf"(?<![^\s*_>(:])\\?(?P<amount>{_ONE}(?: ?(?:/|or) ?{_ONE})?)(?![\w½]|[-–.,/]\d)(?P<unit>\s(?i:skulls?)\b)?"
)
_NUMBERS = {"a": "1", "one": "1", "two": "2", "three": "3", "four": "4", "five": "5"}
_IN_WORDS = re.compile(
    r"\b(?:(?:the |each )?(?:players?|PCs?|they|you) )?"
    r"(?:(?P<plus>add|gain|award|earn|give|plus)|subtract|lose|deduct|remove|take\s(?:away|off)|minus)s?\s+"
    rf"(?:(?P<half>(?:a\s|one[\s-])?half(?:\s(?:of\s)?a)?)|(?P<size>{_SIZE})(?:\sa)?"
    rf"|(?P<word>{'|'.join(_NUMBERS)})(?P<more>\sand\sa\shalf)?)"
    rf"(?=\sskulls?\b|\s(?:if|for|per|when|each|unless)\b|{MARK}{{0,4}}(?::|\.?$))",
    re.IGNORECASE | re.MULTILINE,
)
_GAP = re.compile(rf"{SENTENCE_BREAK.pattern}|\n|;\s+")
_CONDITION = re.compile(rf"{MARK}{{0,4}}(?::|\s+(?:if|for|per|when|each)\b|\s+[A-Z])")
_OPENS = re.compile(rf"(?:[.!?][\"”’)]{{0,2}}|<br>|;)(?:\s|{MARK})*$")
_JOINS = re.compile(r"(?:[,(:]|\b(?:or|and|but|instead|else|otherwise|of|to|an?|another|extra|additional|is|at))\s*$")
# The words that follow are its verb, as in “for each time that the PCs lose a Skull”.
_SUBJECT = re.compile(r"\b(?:PCs?|players?|they|s?he|who|that|must|can|will|would|not|never|ever|them|then)\s*$")
_UNFINISHED = re.compile(r"\b(?:[Tt]he|if|when|unless|that|for|per|each|every|with|by|from|about|against)\s*$")
_FINISHED = re.compile(rf"[.!?…][\"”’)]{{0,2}}{MARK}{{0,4}}$")
_LAST = re.compile(rf"[\s).]*{MARK}{{0,4}}\.?")
# The boxes that the keeper ticks.
_BOXES = re.compile(r"[☐□❑❏❒◻▢■○◯\ue000-\uf8ff](?<![^\W\d].)|\\\[ ?\\\]|\[ \]")
_WHERE = "Among the Skull Modifiers"


def read_modifiers(blocks: list[str], report: Report) -> list[str]:
    modifiers: list[str] = []
    joined: list[str] = []
    for block in _with_their_ends(blocks):
        if WHOLE.search(block):
            rows = [row for row in block.split("\n") if row.strip("|-: ")] if block.startswith("|") else []
            read = [list(_read(" ".join(re.split(r"(?<!\\)\|", row)).strip(), report)) for row in rows]
            if len(read) < 2 or not all(len(row) == 1 and all(row[0]) for row in read[1:]):
                report.keep(_WHERE, block)
                continue
            found = [each for row in read for each in row]
        else:
            found = list(_read(bare(block), report))
        if not any(amount for amount, _ in found):
            report.keep(_WHERE, block if _BOXES.sub("", block).strip() else "")
            continue
        for amount, words in found:
            if amount and any(map(str.isalpha, words)):
                modifiers.append(one_line(f"{amount} {words}".replace("<br>", " ")))
                joined += [line for above, line in pairwise(words.split("\n")) if may_be_apart(above, line)]
                joined += [words[again.start() :] for again in _IN_WORDS.finditer(words)][:1]
            else:
                report.keep(_WHERE, piece(f"{amount} {words}"))
    if joined:
        starts = listed(list(dict.fromkeys(map(opening_words, joined))), "and", most=20)
        report.guesses.append(
            f"Each of these was joined to the Skull Modifier before it, but may be its own: {starts}."
        )
    if not modifiers:
        report.guesses.append("No Skull Modifiers were found, so the Story Frame's own apply.")
    elif _WHERE in report.unplaced:
        report.guesses.append(
            "A Skull Modifier needs an amount such as +1 or -½. Other text there is in General Notes."
        )
    return modifiers


def _with_their_ends(blocks: list[str]) -> list[str]:
    """A line's end, or a page's, may have made two paragraphs of one sentence."""
    groups: list[list[str]] = []
    is_open = False
    for block, following in pairwise([*blocks, ""]):
        is_prose = bare(block) == block and not WHOLE.search(block) and not _AMOUNT.match(block)
        if is_open and is_prose and _is_the_rest(groups[-1][-1], block, following):
            groups[-1].append(block.strip())
        else:
            groups.append([block])
            is_open = _has_amount(block) and not WHOLE.search(block)
        is_open = is_open and not _FINISHED.search(block[-12:])
    return ["\n".join(group) for group in groups]


def _has_amount(text: str) -> bool:
    return bool(_AMOUNT.search(text) or _IN_WORDS.search(text))


def _is_the_rest(above: str, block: str, following: str) -> bool:
    if not plain(block[:20])[:1].isalnum() or block.endswith(":"):
        return False
    if _UNFINISHED.search(above[-16:]) or _SUBJECT.search(above[-16:]) or not may_be_apart(above, block):
        return True
    if re.match(r"\d+ [a-z]", block):
        return True
    if amount := _AMOUNT.search(block):
        # The next modifier came along with it.
        return amount.start() < 200 and not _LAST.fullmatch(block[amount.end() :].partition("\n")[0])
    # After the last modifier, only the end of a sentence is likelier than a footer or a credit.
    is_short_end = _FINISHED.search(block[-12:]) and not SENTENCE_BREAK.search(block) and len(block) < 100
    return not _has_amount(block) and bool(_has_amount(following[:20]) or is_short_end)


def _read(text: str, report: Report) -> Iterator[tuple[str, str]]:
    """Cut first at each line or sentence that is a modifier though it does not start with a sign."""
    text = _BOXES.sub("", text).strip()
    edges = [0, *(gap.end() for gap in _GAP.finditer(text)), len(text)]
    starts = [
        start
        for start, end in pairwise(edges[1:])
        if _stands_alone(text[max(start - 200, 0) : start], text[start:end].strip())
    ]
    for start, end in pairwise([0, *starts, len(text)]):
        yield from _split(_in_figures(text[start:end].strip(), report))


def _stands_alone(before: str, line: str) -> bool:
    if before.rfind("(") > before.rfind(")") or _JOINS.search(before[-16:]):
        return False
    if _UNFINISHED.search(before[-16:]) or (line[:1].islower() and _SUBJECT.search(before[-16:])):
        return False
    above = _IN_WORDS.sub("+1", before.rstrip().rpartition("\n")[2]).removesuffix("<br>")
    ends_in_amount = any(map(_is_last, _AMOUNT.finditer(above)))
    if _IN_WORDS.match(line.lstrip("*_")) or (ends_in_amount and _AMOUNT.match(line)):
        return True
    amount = _AMOUNT.search(_IN_WORDS.sub("+1", line).removesuffix("<br>"))
    # With no amount above it, the line is the end of a wrapped sentence.
    return bool(amount and _is_last(amount) and may_be_apart(before, line) and _has_amount(before))


def _is_last(amount: re.Match[str]) -> bool:
    return amount.start() > 9 and bool(_LAST.fullmatch(amount.string[amount.end() :]))


def _in_figures(text: str, report: Report) -> str:
    """“Subtract one Skull” as “-1 Skull”, where it opens the text or is its only amount and ends it."""
    match = _IN_WORDS.search(text)
    if match is None:
        return text
    before, after = text[: match.start()], text[match.end() :]
    is_last = re.match(rf"(?i)(?:\sskulls?)?{_LAST.pattern}(?:<br>)?(?:\n|$)", after) and not _AMOUNT.search(before)
    if before.strip("*_ ") and not is_last:
        return text
    size = "½" if match["half"] else match["size"] or _NUMBERS[fold(match["word"])] + "½" * bool(match["more"])
    amount = ("+" if match["plus"] else "-") + size
    report.guesses.append(f"In the Skull Modifier {opening_words(text)}, the amount was read as {amount}.")
    return before + amount + after


def _split(text: str) -> Iterator[tuple[str, str]]:
    """Each amount with its words. Words before the first have no amount."""
    text = text.removesuffix("<br>")
    amounts = list(_AMOUNT.finditer(text))
    if len(amounts) == 1 and _is_last(amounts[0]):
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
