"""Whether a Check card's text lets the player pay to succeed, or draw again."""

import re

from gravepress.system import message
from gravepress.systems.horror_cards.vocabulary import Vocabulary

_PAY = r"(?:take|pay|spend|draw|suffer|accept|discard|lose|gain|give)"
_OFFERS_SUCCESS = re.compile(
    rf"\b{_PAY}\b[^.]* to succeed\b|\bif you do(?: so)?,? (?:you |the check )?succeeds?\b"
    rf"|\bmay {_PAY}\b[^.]* and succeed\b|\bsucceeds? (?:only )?(?:if you {_PAY}|by (?:tak|pay|spend|draw)ing)\b"
    r"|\bmay succeed\b",
    re.IGNORECASE,
)
_OFFERS_REDRAW = re.compile(
    r"(?<!not )(?<!never )(?<!n['’]t )\b(?:draw again|re-?draw"
    r"|draw (?:another|(?:an?|one|1) (?:more|new|extra|further|fresh))(?: check| card|(?=[.,;]| instead|\Z)))\b",
    re.IGNORECASE,
)
_SUCCESS_PHRASES = message("to succeed, may succeed, if you do you succeed", context="read:text of a card")
_REDRAW_PHRASES = message("may draw again, to draw again, to draw another card", context="read:text of a card")


def offers_success(text: str, vocabulary: Vocabulary) -> bool:
    return bool(_OFFERS_SUCCESS.search(text)) or vocabulary.says(text.replace(",", ""), _SUCCESS_PHRASES)


def offers_redraw(text: str, vocabulary: Vocabulary) -> bool:
    return bool(_OFFERS_REDRAW.search(text)) or vocabulary.says(text, _REDRAW_PHRASES)
