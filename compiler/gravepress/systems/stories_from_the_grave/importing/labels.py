"""Finds what may be a label, such as “Act Two”, and judges how surely it is one and not a mention."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import IntEnum

from gravepress.system import closest, fold
from gravepress.systems.stories_from_the_grave.importing.wording import HEADING, ITEM, MARK, WHOLE, bare, is_name, plain

# In the published order.
TITLES = {
    "title": "Title",
    "frame": "Story Frame",
    "summary": "Quick Summary",
    "pcs": "Primary Character Backgrounds",
    "scs": "Supporting Characters",
    "intro": "Intro from the Grave Hag",
    "notes": "General Notes",
    "one": "Act One",
    "two": "Act Two",
    "three": "Act Three",
    "skulls": "Skull Modifiers",
    "collection": "Skull Collection",
}
ACTS = ("one", "two", "three")

# What a ligature may have become: nothing, a space, or a character that means nothing.
_LOST = r"[\s\ufffd\ue000-\uf8ff?]?"
_PLURAL = r"(?:s|\(s\))?"
_PATTERNS = {
    "title": "(?:installment |story )?title",
    "frame": "story ?frame",
    "summary": "quick ?summary",
    "pcs": rf"(?:(?:primary|player) character(?:['’]?s['’]?|\(s\))?(?: \(PCs?\))?|PCs?) background{_PLURAL}"
    rf"|(?:primary|player) character{_PLURAL}",
    "scs": rf"suppor(?:ti|{_LOST})ng (?:character{_PLURAL}|cast)(?: \(SCs?\))?",
    "intro": rf"intro(?:duc(?:ti|{_LOST})on)? (?:from|by)|(?:the )?grave hag['’]s intro(?:duction)?",
    "notes": "general ?notes?",
    "one": "act ?(?:one|1)|act [iⅰ]",
    "two": "act ?(?:two|2)|act (?:ii|ⅱ)",
    "three": rf"act ?(?:(?:th|{_LOST})ree|3)|act (?:iii|ⅲ)",
    "skulls": rf"skull ?modi(?:fi|f|{_LOST})ers?",
    "collection": rf"skull ?collec(?:ti|{_LOST})on",
    # Everyday words, which count only where nothing but a label would stand.
    "short_frame": "frame",
    "short_summary": "summary|synopsis",
    "short_pcs": "(?:character )?backgrounds|PCs",
    "short_scs": "NPCs|SCs",
    "short_intro": "intro(?:duction)?",
    "short_notes": "notes",
}
_ANY = "|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _PATTERNS.items())
_SPACED = _ANY.replace(" ?", r"\s{0,3}").replace(" ", r"\s{1,3}")
_LABEL = re.compile(rf"(?<![^\W_])(?:{_SPACED})(?![^\W_])", re.IGNORECASE)
_HOST = re.compile(
    rf"\s{{1,3}}(?:(?i:(?:the|\S?e)\s+grave\s+hag)\b"
    rf"|[^:\n*<]{{1,60}}?(?={MARK}{{0,6}}(?::|<br>|\n|$| [–—-] )))"
)
_AFTER = re.compile(
    rf"(?P<aside> ?\([^()]{{1,60}}\))?(?P<marks>{MARK}{{0,6}})"
    rf"(?:(?P<colon> ?[:：]|\s?[–—]|\s-{{1,2}}(?=\s)|\.(?={MARK}{{0,6}}\Z)){MARK}{{0,6}}(?=\s|<br>|$)"
    r"|(?P<tight>[:：]))?"
    r"[^\S\n]{0,9}(?P<end>(?:<br>)?(?:\n|\Z))?"
)
_TRAILING = re.compile(rf"(?:{MARK}|[^\S\n]|#)*$")
_SENTENCE_END = re.compile(rf"(?:[.!?…:)☐□][\"'”’)]{{0,2}}|<br>|\[\^\d+\]){MARK}{{0,6}}(?:\s+\d{{1,3}})?\s*$")
# What stands under a label that has nothing to say. It takes no full stop.
_NOTHING = re.compile(
    rf"(?:[:–—]|notes?|characters?|modi\w+|\A){MARK}{{0,4}}\s*{MARK}{{0,4}}"
    r"(?:\(?(?:none|nothing|nil|n/?a|tb[acd]|no notes)(?: yet| needed| given| here| so far)?\)?|\\?[-–—]+)\s*$",
    re.IGNORECASE,
)
_LEADS_TO_MENTION = re.compile(
    r"(?:\b(?:in|of|to|for|from|by|at|on|into|until|till|during|before|after|through|throughout|see|and|or|the|a|an|with"
    r"|as|is|than|like|since|begins?|starts?|ends?|this|that|his|her|its|their|your|under|about|See|In|During)|[,(“‘\"])\s*$"
)
_NEW_SENTENCE = re.compile(
    rf"{MARK}{{0,4}}(?:[A-Z“\"‘]|[-+−–]\d|[+]½|e )"
    r"(?<!\bI(?=ntention))(?!(?<=G)(?:rave [IT]|uts)|(?<=[PS])Cs?\b|(?<=F)(?:lesh|ailure|law)|(?<=B)rains|(?<=T)ongue)"
)
_BY_SPELLING = {fold(title): kind for kind, title in TITLES.items()}
_MISSPELLABLE = [spelling for spelling in _BY_SPELLING if len(spelling) > 9]
_START = re.compile(r"[^:\n]{3,70}(?::|\Z)")


class Sureness(IntEnum):
    UNPUNCTUATED = 1
    RUN_ON = 2
    OPENS_LINE = 3
    ALONE = 4


@dataclass(frozen=True)
class Label:
    """It runs from `start` to `end` of paragraph number `block`. `extra` is the host, or words in brackets."""

    kind: str
    block: int
    start: int
    end: int
    sureness: Sureness
    typed: str
    extra: str = ""
    is_short: bool = False
    is_mid_sentence: bool = False
    ends_line: bool = False


def possible_labels(block: str, index: int) -> Iterator[Label]:
    if WHOLE.search(block):
        return
    opening = len(block) - len(bare(block))
    found = [label for match in _LABEL.finditer(block) if (label := _judge(match, index, opening))]
    if not (found and found[0].start == 0) and (label := _misspelt(block, index)):
        found = [label, *(each for each in found if each.start >= label.end)]
    end, may_be_empty = 0, False
    for label in found:
        # The space between “General Notes:” and “Act One” belongs to both.
        is_next = may_be_empty and not label.is_short and label.end > end and not plain(block[label.start : end])
        if label.start >= end or is_next:
            yield replace(label, start=max(label.start, end))
            end, may_be_empty = label.end, label.kind in ("scs", "notes", "skulls")


def _judge(match: re.Match[str], index: int, opening: int) -> Label | None:
    block, group = match.string, match.lastgroup or ""
    kind, is_short, end, extra = group.removeprefix("short_"), group.startswith("short_"), match.end(), ""
    if group == "intro" and match[0].lower().endswith(("from", "by")):
        host = _HOST.match(block, end)
        if host is None or not (len(host[0].split()) <= 4 or is_name(plain(host[0]), 8)):
            return None
        end, extra = host.end(), plain(host[0])
    elif group == "intro":
        extra = "the Grave Hag"
    after = _AFTER.match(block, end)
    assert after is not None
    lead = block[max(match.start() - 60, opening) : match.start()]
    before = _TRAILING.sub("", lead, count=1)
    opens_block = match.start() - opening < 20 and not before.strip(" 0123456789.\\")
    has_colon, ends_line = bool(after["colon"] or after["tight"]), after["end"] is not None
    opens_sentence = opens_block or bool(_SENTENCE_END.search(before) or _NOTHING.search(before))
    sentence_follows = _NEW_SENTENCE.match(block, after.end())
    opens_line = opens_block or (opens_sentence and before.endswith("\n"))
    start = match.start() - len(lead) + len(before) if before or not opens_block else 0
    if not opens_block and (match[0].islower() or _LEADS_TO_MENTION.search(before)):
        return None
    if (ends_line or (opens_block and HEADING.match(block) and has_colon)) and (opens_line or before.endswith("\n")):
        carries_on = not has_colon and block[after.end() : after.end() + 1].islower() and kind != "title"
        sureness = None if carries_on and block[after.end() : after.end() + 2] != "e " else Sureness.ALONE
    elif has_colon:
        is_aside = not opens_line and after["colon"] and after["colon"].strip() not in ":："
        sureness = Sureness.OPENS_LINE if opens_line else Sureness.RUN_ON
        sureness = None if is_aside and not sentence_follows else sureness
    elif opens_sentence and not is_short and (ends_line or sentence_follows):
        is_set_off = after["marks"] or match[0].isupper() or HEADING.match(block)
        sureness = Sureness.OPENS_LINE if is_set_off and opens_line else Sureness.UNPUNCTUATED
    else:
        # As in “The Well Story Frame Revenge Quick Summary A man…”, where headings have lost their line ends.
        sureness = Sureness.UNPUNCTUATED if sentence_follows and kind != "title" and not is_short else None
    if sureness is None or (is_short and not opens_sentence and kind != "summary"):
        return None
    # A list under General Notes may well outline the Acts.
    if opens_block and ITEM.match(block) and not ends_line and kind in ACTS:
        sureness = Sureness.UNPUNCTUATED
    extra = extra or plain(after["aside"] or "")[1:-1]
    end = after.start() if kind == "intro" and after["aside"] else after.end()
    typed = plain(block[match.start() : after.start()])
    return Label(kind, index, start, end, sureness, typed, extra, is_short, not opens_sentence, ends_line)


def _misspelt(block: str, index: int) -> Label | None:
    """A label with a slip in it, or with its letters spaced out, at the start of a paragraph."""
    start = _START.match(block)
    if start is None or start[0].lstrip("#*_ ")[:1] not in tuple("TSQPIGA"):
        return None
    typed = plain(bare(start[0])).rstrip(":")
    spelling = fold(typed)
    if spelling not in _BY_SPELLING:
        alike = [each for each in _MISSPELLABLE if each[0] == spelling[:1] and abs(len(each) - len(spelling)) < 3]
        spelling = closest(spelling, alike, at_least=0.87)
    if not spelling or typed.endswith((".", "?", "!")):
        return None
    kind, ends_line = _BY_SPELLING[spelling], not plain(block[start.end() : start.end() + 20])
    sureness = Sureness.ALONE if ends_line else Sureness.OPENS_LINE
    return Label(kind, index, 0, start.end(), sureness, typed, "the Grave Hag" * (kind == "intro"), ends_line=ends_line)
