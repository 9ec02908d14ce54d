"""Translates the text that `new` writes. Its words are between MARKS, and all else is YAML or Markdown to be kept."""

import json
import re
import textwrap

from gravepress.core.messages import READ, Key, filled
from gravepress.languages.language import Language
from gravepress.languages.word_lists import phrases_in

MARKS = re.compile(r"\u27e6([^\u27e6\u27e7]*)\u27e7")

_WIDTH = 110
_SECTION = re.compile(r"^#+ \u27e6(?!Handout\u27e7)([^\u27e7]*)", re.MULTILINE)
_BEFORE_A_TITLE = re.compile(r"^(#+ [^:\n()]*)(?:\((\w+)\))?: (?=\u27e6)", re.MULTILINE)
_PLAIN_WORDS = r"[^\W_]+(?:[ -][^\W_]+)*"
_WHOLE_COMMENT = re.compile(r"\s*# ")
_BEFORE_A_VALUE = re.compile(r"(?:^\s*#?(?:- )?|[{,] )\w+: \[?$|^\s*- $|\[[^\[\]]*, $|(?<!\[)\[$|: \{$")
# Also `no`, which YAML would take for false.
_MEANS_MORE = re.compile(r"""[:#,\[\]{}]|^[^\w]|^(?i:no|yes|on|off|true|false|null|[\d.]+)$""")


def key_for(marked: str) -> Key:
    return Key(" ".join(re.sub(r"\n\s*# ", " ", marked).split()))


def in_language(starter: str, language: Language) -> str:
    def words(english: str) -> str | None:
        found = language.pattern(key_for(english))
        return found and filled(found, {}).replace("\n", " ")

    def translated(piece: re.Match[str]) -> str:
        text = words(piece[1]) or piece[1]
        # A link must go on naming what it leads to, whichever of the two has been translated.
        text = re.sub(r"(?<=\[\[)[^\[\]|]+(?=\]\]|\|)", lambda name: words(name[0]) or name[0], text)
        before = starter[starter.rfind("\n", 0, piece.start()) + 1 : piece.start()]
        return piece[1] if text == piece[1] else _fitted(text, MARKS.sub(r"\1", before))

    # Among English sections, only the English word makes a handout.
    sections = {english: words(english) for english in _SECTION.findall(starter)}
    if not all(sections.values()) or list(sections) == list(sections.values()):
        starter = starter.replace("# \u27e6Handout\u27e7", "# Handout")
    starter = _BEFORE_A_TITLE.sub(lambda heading: _before_a_title(heading[1], heading[2], language), starter)
    return MARKS.sub(translated, starter)


def _before_a_title(start: str, style: str | None, language: Language) -> str:
    """A heading's start, with the language's name for a handout's style, and its colon if a heading can have that."""
    if style:
        names = phrases_in(language.pattern(Key(style, f"{READ}handout style")) or "")
        start += f"({next((name for name in names if re.fullmatch(_PLAIN_WORDS, name)), style)})"
    colon = re.fullmatch(r"%\(label\)s(\s?)([:：])", language.pattern(Key("%(label)s:")) or "")
    return f"{start}{' ' * len(colon[1])}{colon[2]} " if colon else f"{start}: "


def _fitted(text: str, before: str) -> str:
    """So that it is only words, wherever it stands."""
    text = text.replace("-->", "->").replace("<!--", "<!-")
    if comment := _WHOLE_COMMENT.match(before):
        return _wrapped(re.sub(r"\n\s*# ", " ", text), before, comment[0])
    if _BEFORE_A_VALUE.search(before):
        return json.dumps(text, ensure_ascii=False) if _MEANS_MORE.search(text) else text
    return _wrapped(text, before, "") if before in ("", "<!-- ") else text


def _wrapped(text: str, before: str, indent: str) -> str:
    lines = textwrap.TextWrapper(_WIDTH, before, indent, break_long_words=False, break_on_hyphens=False)
    # A link cannot be broken across lines.
    whole_links = re.sub(r"\[\[.*?\]\]", lambda link: link[0].replace(" ", "\0"), text)
    return lines.fill(whole_links).replace("\0", " ")[len(before) :]
