"""Turns what stands in a line but is not plain text into plain text: symbols, ruby and equations."""

import re
from xml.etree.ElementTree import Element

from mammoth.docx.dingbats import dingbats

from gravepress.authoring.importing.word.equations import equation_text
from gravepress.authoring.importing.word.markup import child, children, is_hidden, new, new_run, new_text

UNKNOWN_SYMBOL = "\ufffd"

_CHARACTERS = {"w:noBreakHyphen": "\u2011", "w:softHyphen": "", "w:ptab": " "}
# Where Word puts the 224 characters of a font such as Wingdings.
_SYMBOL_CODES = re.compile("[\uf020-\uf0ff]")


def symbol(font: str | None, code: int) -> str:
    known: int | None = dingbats.get((font, code - 0xF000 if code in range(0xF020, 0xF100) else code))
    character = chr(known or (code if code <= 0x10FFFF else 0))
    return character if character.isprintable() else UNKNOWN_SYMBOL


def spelt_out(element: Element) -> list[Element] | None:
    match element.tag:
        case "w:sym":
            code = element.get("w:char", "")
            is_code = re.fullmatch("[0-9A-Fa-f]{1,6}", code)
            return [new_text(symbol(element.get("w:font"), int(code, 16) if is_code else 0))]
        case "w:r":
            _read_symbol_font(element)
        case "w:cr":
            return [new("w:br")]
        case "w:br":
            element.attrib.clear()
        case "w:ruby":
            return _ruby(element)
        case "m:oMath":
            hidden = any(is_hidden(run) for run in element.iter("m:r"))
            return [new_run(equation_text(element), hidden)]
        case "m:oMathPara":
            return [each for line in children(element, "w:r") for each in (new("w:r", new("w:br")), line)][1:]
        case tag if tag in _CHARACTERS:
            return [new_text(_CHARACTERS[tag])]
    return None


def _read_symbol_font(run: Element) -> None:
    fonts = child(run, "w:rPr", "w:rFonts")
    font = None if fonts is None else fonts.get("w:ascii", fonts.get("w:hAnsi"))
    if (font, 0x21) in dingbats:
        for text in children(run, "w:t"):
            text.text = _SYMBOL_CODES.sub(lambda found: symbol(font, ord(found[0])), text.text or "")


def _ruby(ruby: Element) -> list[Element]:
    """The small words above a word follow it, in brackets."""
    base, above = ([each for part in children(ruby, tag) for each in part] for tag in ("w:rubyBase", "w:rt"))
    is_shown = not all(map(is_hidden, above))
    return [*base, new_run(" ("), *above, new_run(")")] if is_shown else [*base, *above]
