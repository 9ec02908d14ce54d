"""A writer's quotation marks and spaces, as a language prints them.

Markdown is curled in the English way before its language is known, so this starts from that and from what was typed.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from gravepress.core.apostrophes import curl_apostrophes, curl_name
from gravepress.core.messages import Message, message
from gravepress.languages.language import Language

# Stands for code, a picture or the like, in a line that is being set.
OPAQUE = "\ufffc"

_NO_BREAK = "\u00a0"
_DOUBLE, _SINGLE = '"“”', "'‘’"
_QUOTED_NAME = re.compile(r"""(?<![^\s('’])" ?([\w¿¡][^"<>=]{0,80}?) ?"(?![^\s,.:;!?)])""")
_ELISION = re.compile(r"(?<=[^\W\d_])'(?=[\"«])")
_TYPED_GAP = re.compile(r"(?<=\S) (?=[:;!?]+(?!\w))")
# Only at the end of a word, which leaves out 12:30, a web address and a smiley.
_NO_GAP = r"(?<=[^\s:;!?(\[«“‘\"'])(?=[{}][!?]*(?:$|[\s»”’\"'\].,…]|(?<=[!?])\)))"
_GAP_IN_GUILLEMETS = re.compile(r"(?<=«) ?(?=\S)|(?<=\S) ?(?=»)")
_CLOSES = re.compile(r"[.,…)\]]|\s*$")


@dataclass(frozen=True)
class Typography:
    """`outer` and `inner` are pairs of quotation marks, with any space inside them. `colon` has any space before it.

    `spaced` are the marks that are given a space before them. One that was typed never ends a line.
    """

    outer: tuple[str, str] = ("“", "”")
    inner: tuple[str, str] = ("‘", "’")
    colon: str = ":"
    spaced: str = ""

    @cached_property
    def is_english(self) -> bool:
        return self == IN_ENGLISH

    def name(self, text: str) -> str:
        """For a title or any other plain text. It may be CSS, so a colon or a semicolon is given no space."""
        if self.is_english:
            return curl_name(text)
        if '"' in text or "'" in text:
            text = _ELISION.sub("’", curl_apostrophes(text))
            text = _QUOTED_NAME.sub(lambda said: said[1].join(self.outer), text)
            text = self.line([curl_name(text)], text, is_plain=True)[0]
        elif self.spaced:
            text = self.line([text], text, is_plain=True)[0]
        return text

    def line(self, pieces: Sequence[str], typed: str, is_plain: bool = False) -> list[str]:
        """The `pieces` of one paragraph or the like, each as it is printed. `typed` is their Markdown."""
        text = "".join(pieces)
        changes = self._gaps(text, self.spaced.strip(":;") if is_plain else self.spaced) | self._quotes(text, typed)
        printed, start = [], 0
        for piece in pieces if changes else ():
            printed.append("".join(changes.get(at, letter) for at, letter in enumerate(piece, start)))
            start += len(piece)
        return printed or list(pieces)

    def _gaps(self, text: str, spaced: str) -> dict[int, str]:
        """What to print in place of the character at each offset."""
        if not self.spaced:
            return {}
        changes = {each.start(): _NO_BREAK for each in _TYPED_GAP.finditer(text)}
        for each in re.finditer(_NO_GAP.format(spaced), text) if spaced else ():
            changes[each.start()] = _NO_BREAK + text[each.start()]
        for each in _GAP_IN_GUILLEMETS.finditer(text) if self.outer[0] == f"«{_NO_BREAK}" else ():
            at = each.start() - (not each[0] and text[each.start()] != "»")
            changes[at] = _NO_BREAK if each[0] else f"«{_NO_BREAK}" if text[at] == "«" else f"{_NO_BREAK}»"
        return changes

    def _quotes(self, text: str, typed: str) -> dict[int, str]:
        """Only those that were typed straight. The rest still count, so that a quotation within one is an inner one."""
        straight = _typed_straight(text, typed, _DOUBLE) | _typed_straight(text, typed, _SINGLE)
        opening, closing = (each.strip() for each in self.outer)
        changes: dict[int, str] = {}
        doubles: list[tuple[str, str]] = []
        single = None
        for at, mark in enumerate(text) if straight else ():
            if at not in straight:
                if mark == closing and doubles:
                    doubles.pop()
                elif mark == opening:
                    doubles.append(self.outer)
            elif mark == "‘":
                single = at
            elif mark == "’":
                if single is not None and not text[at + 1 : at + 2].isalnum() and not text[at - 1].isspace():
                    changes[single], changes[at] = self.inner
                    single = None
            elif _opens(text, at, is_quoting=bool(doubles)):
                doubles.append(self.inner if doubles else self.outer)
                changes |= {at: doubles[-1][0]} | ({at + 1: ""} if text[at + 1 : at + 2] == " " else {})
            else:
                changes[at] = (doubles.pop() if doubles else self.outer)[1]
                changes |= {at - 1: ""} if text[at - 1 : at] == " " else {}
        return changes


IN_ENGLISH = Typography()


def _typed_straight(text: str, typed: str, marks: str) -> set[int]:
    """The offsets of those `marks`. If the two have not as many, as with a link's title, it is all or none."""
    if marks[0] not in typed:
        return set()
    offsets, as_typed = [at for at, each in enumerate(text) if each in marks], [each for each in typed if each in marks]
    if len(offsets) == len(as_typed):
        return {at for at, mark in zip(offsets, as_typed, strict=True) if mark == marks[0] != text[at]}
    return set() if marks[1] in typed else {at for at in offsets if text[at] != marks[0]}


def _opens(text: str, at: int, is_quoting: bool) -> bool:
    """English has no spaces inside its marks, and so turns both of `" bonjour "` the wrong way."""
    if at and not text[at - 1].isspace():
        return text[at] == "“"
    if text[at + 1 : at + 2].isspace() or (is_quoting and _CLOSES.match(text, at + 1) and text[at + 1 : at + 2] != "…"):
        return not is_quoting
    return at + 1 < len(text)


@lru_cache(maxsize=64)
def typography_of(language: Language) -> Typography:
    def around(said: Message) -> tuple[str, str]:
        pattern = (said.key and language.pattern(said.key)) or said.pattern
        before, after = (*re.split(r"%\(\w+\)s", pattern), "")[:2]
        return before, after

    outer = around(message("“%(words)s”"))
    inner = around(message("‘%(words)s’", context="a quotation within another"))
    # In Canada, only the colon has one.
    spaced = "" if language.base != "fr" else ":" if language.code.lower().endswith("-ca") else ":!?;"
    return Typography(outer, inner, around(message("%(label)s:"))[1], spaced)
