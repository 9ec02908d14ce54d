"""Writes an equation on one line, as it would be typed: `(a+b)/2`, `x^2`."""

from xml.etree.ElementTree import Element

from gravepress.project.importing.word.markup import local_name, value

# What goes before each part of a structure, in the order in which the file has them.
_BEFORE = {"m:sub": "_", "m:sup": "^", "m:lim": "_", "m:den": "/"}
_BETWEEN = {"m:m": "; ", "m:mr": ", ", "m:eqArr": "; ", "m:func": " "}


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


def _mark(element: Element, name: str, usual: str) -> str:
    chosen = value(element, f"{element.tag}Pr", name)
    return usual if chosen is None else chosen[:2]


def _grouped(text: str) -> str:
    return text if text.isalnum() else f"({text})"
