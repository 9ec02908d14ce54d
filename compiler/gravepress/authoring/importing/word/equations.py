"""Writes an equation on one line, as it would be typed: `(a+b)/2`, `x^2`."""

import re
from xml.etree.ElementTree import Element

from gravepress.authoring.importing.word.markup import local_name, value

# What goes before each part of a structure, in the order in which the file has them.
_BEFORE = {"m:sub": "_", "m:sup": "^", "m:lim": "_", "m:den": "/"}
_BETWEEN = {"m:m": "; ", "m:mr": ", ", "m:eqArr": "; ", "m:func": " "}
_FIELD_TOKEN = re.compile(
    r'\\\* ?(?:"[^"]*"|\S+)|(?P<switch>\\[lrbpvf]c ?\\.|\\(?:up|do|ai|di|fo|ba|co|vs|hs) ?-?\d+|\\[a-z]+) ?'
    r"|\\?(?P<text>.)",
    re.IGNORECASE | re.DOTALL,
)
_DEEPEST = 20


def equation_text(element: Element) -> str:
    if local_name(element) == "t":
        return element.text or ""
    parts = [each for each in element if not each.tag.endswith("Pr")]
    texts = [equation_text(each) for each in parts]
    match element.tag:
        case "m:d":
            marks = {"m:begChr": "(", "m:sepChr": "|", "m:endChr": ")"}
            start, between, end = (_mark(element, name, usual) for name, usual in marks.items())
            return start + between.join(texts) + end
        case "m:nary":
            return f"{_mark(element, 'm:chr', '∫')}{''.join(texts[:-1])} {''.join(texts[-1:])}"
        case "m:rad":
            degree = "".join(texts[:-1])
            return f"√({degree}{', ' * bool(degree)}{''.join(texts[-1:])})"
        case "m:num":
            return _grouped("".join(texts))
        case tag if tag in _BEFORE:
            return _BEFORE[tag] + _grouped("".join(texts)) if any(texts) else ""
    return _BETWEEN.get(element.tag, "").join(texts)


def field_equation_text(code: str) -> str:
    """Of an older equation, which is a field such as `EQ \\f(1,2)`."""
    # For each open bracket, the switches before it and the pieces inside it.
    opened: list[tuple[str, list[str]]] = [("", [])]
    switches: list[str] = []
    for token in _FIELD_TOKEN.finditer(code):
        if token["switch"]:
            switches.append(token["switch"].lower())
        elif token[0] == "(" and len(opened) < _DEEPEST:
            opened.append(("".join(switches), []))
            switches = []
        elif token[0] == ")" and opened[1:]:
            closed = _structure(*opened.pop())
            opened[-1][1].append(closed)
        elif token["text"]:
            opened[-1][1].append(token[0])
    return " ".join("(".join(_unescaped(pieces) for _, pieces in opened).split())


def _structure(switches: str, pieces: list[str]) -> str:
    # Where the comma is the decimal mark, a semicolon parts the two halves.
    cut = next((pieces.index(mark) for mark in ";," if mark in pieces), None)
    whole = _unescaped(pieces)
    first, last = ("", whole) if cut is None else (_unescaped(pieces[:cut]), _unescaped(pieces[cut + 1 :]))
    if switches == "\\f" and first:
        return f"{_grouped(first)}/{_grouped(last)}"
    if switches == "\\r":
        return f"√({first}{', ' * bool(first)}{last})"
    if switches.startswith(("\\s\\up", "\\s\\do")):
        return "^_"["\\do" in switches] + _grouped(whole)
    return f"({whole})"


def _unescaped(pieces: list[str]) -> str:
    return "".join(piece[-1] if piece[:-1] == "\\" else piece for piece in pieces).strip()


def _mark(element: Element, name: str, usual: str) -> str:
    chosen = value(element, f"{element.tag}Pr", name)
    return usual if chosen is None else chosen[:2]


def _grouped(text: str) -> str:
    return text if text.isalnum() else f"({text})"
