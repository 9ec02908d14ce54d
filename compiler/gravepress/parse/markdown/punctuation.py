"""Curled quotes and dashes, where markdown-it's own rule leaves them straight or turns them the wrong way."""

import re
from collections.abc import Iterator

from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from gravepress.core.apostrophes import curl_apostrophes

# Each pattern starts with its mark and only then looks behind, which `re` finds many times faster.
_OPENING_QUOTE = re.compile(r'"(?<=[\s(\[]")(?![\s,;:)])|"(?<=[–—]")(?=\w)')
# Without a partner and before a small letter or a digit, it stands for letters left out: 'ello, '31.
_OPENING_SINGLE_QUOTE = re.compile(r"'(?<=[\s(\[“]')(?![\s,;:)\da-z])")
_DASHES = re.compile(r"--(?<!---)-?(?!-)|\.\.\.(?<!\.{4})(?!\.)")
_CURLED = {"--": "–", "---": "—", "...": "…"}


def _texts(state: StateCore) -> Iterator[tuple[str, Token]]:
    """Each run of text but a web address, with the character before it."""
    for inline in state.tokens:
        in_address, before = False, " "
        for token in inline.children or ():
            if token.info == "auto":
                in_address = token.nesting == 1
            elif token.type == "text" and not in_address:
                yield before, token
            before = " " if token.type.endswith("break") else token.content[-1:] or before


def curl_sure_apostrophes(state: StateCore) -> None:
    """Before quotes are paired, so that none of these is taken for the start or the end of one."""
    for before, token in _texts(state) if "'" in state.src else ():
        token.content = curl_apostrophes(("x" if before == ">" else before) + token.content)[1:]


def curl_the_rest(state: StateCore) -> None:
    """Dashes, and quotes without a partner, as in a speech of several paragraphs.

    markdown-it's own replacements would also turn `(c)` into ©.
    """
    for before, token in _texts(state):
        text = before + _DASHES.sub(lambda mark: _CURLED[mark[0]], token.content)
        text = _OPENING_SINGLE_QUOTE.sub("‘", _OPENING_QUOTE.sub("“", text))
        token.content = text[1:].replace('"', "”").replace("'", "’")
