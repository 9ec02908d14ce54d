"""Works out a drawing's CSS as a browser would, and writes it on each shape in the plain form that resvg reads.

resvg skips a selector or a value that it does not know, and so would draw a layer that the writer saw hidden.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2
from tinycss2.color4 import Color, parse_color

from gravepress.core import limits
from gravepress.files.drawings import local_name

_Tokens = list[Any]

_LIGHT_SCREEN = re.compile(r"(?:^|,)\s*(?:only\s+)?(?:all|screen|\(\s*prefers-color-scheme\s*:\s*light\s*\))\s*(?:,|$)")
_KEYWORDS = ("display", "visibility")
_COLOURS = ("fill", "stroke", "color", "stop-color", "flood-color", "background-color")
# A family that we lack is replaced by one of ours of the same sort.
_SORTS_OF_FONT = (
    (re.compile(r"mono|courier|consol|typewriter|menlo|cascadia"), "monospace"),
    (re.compile(r"cursive|script|hand|comic|virgil|excalifont"), "cursive"),
    (re.compile(r"(?<!sans-)(?<!sans )serif|times|georgia|garamond|palatino|cambria|minion|book|baskerville"), "serif"),
)
_MOST_TOKENS = 1000


def font_faces(root: Element) -> Iterator[dict[str, _Tokens]]:
    for rule in _rules(root):
        if rule.type == "at-rule" and rule.lower_at_keyword == "font-face":
            yield {each.lower_name: each.value for each in _declarations(rule.content or [])}


def inline_styles(root: Element) -> None:
    matcher = cssselect2.Matcher()
    for rule in (rule for rule in _rules(root) if rule.type == "qualified-rule"):
        with suppress(cssselect2.SelectorError):
            for selector in cssselect2.compile_selector_list(rule.prelude):
                matcher.add_selector(selector, _declarations(rule.content))
    pending: list[tuple[Any, Mapping[str, _Tokens]]] = [(cssselect2.ElementWrapper.from_xml_root(root), {})]
    styles = {}
    while pending:
        shape, variables = pending.pop()
        element = shape.etree_element
        matched = [each for _, _, pseudo, declarations in matcher.match(shape) if not pseudo for each in declarations]
        cascade = sorted([*matched, *_declarations(element.get("style", ""))], key=lambda each: each.important)
        if own := {each.name: each.value for each in cascade if each.name.startswith("--")}:
            variables = {**variables, **own}
        attributes = (name for name in (*_COLOURS, *_KEYWORDS, "opacity", "font-family") if name in element.attrib)
        values = {name: tinycss2.parse_component_value_list(element.get(name)) for name in attributes}
        values |= {each.lower_name: each.value for each in cascade if not each.name.startswith("--")}
        styles[element] = ";".join(f"{name}:{_plain(name, value, variables)}" for name, value in values.items())
        pending += [(child, variables) for child in shape.iter_children()]
    for element, style in styles.items():
        element.attrib = {name: value for name, value in element.attrib.items() if name not in (*_COLOURS, "style")}
        element.attrib |= {"style": style} if style else {}
        element.text = "" if local_name(element.tag) == "style" else element.text


def _rules(root: Element) -> Iterator[Any]:
    sheets = ("".join(element.itertext()) for element in root.iter() if local_name(element.tag) == "style")
    pending = [rule for sheet in sheets for rule in tinycss2.parse_stylesheet(sheet, True, True)][::-1]
    while pending:
        yield (rule := pending.pop())
        if rule.type == "at-rule" and rule.content:
            keyword = rule.lower_at_keyword
            is_media = keyword == "media" and _LIGHT_SCREEN.search(tinycss2.serialize(rule.prelude).lower())
            if is_media or keyword in ("layer", "supports"):
                pending += tinycss2.parse_rule_list(rule.content, True, True)[::-1]


def _declarations(style: str | _Tokens) -> _Tokens:
    return [each for each in tinycss2.parse_blocks_contents(style, True, True) if each.type == "declaration"]


def _plain(name: str, value: _Tokens, variables: Mapping[str, _Tokens]) -> str:
    tokens = _resolved(value, variables, [_MOST_TOKENS])
    text = str(tinycss2.serialize(tokens)).strip()
    if name in ("font", "font-family") and text.lower() != "inherit":
        return f"{text},{next((sort for words, sort in _SORTS_OF_FONT if words.search(text.lower())), 'sans-serif')}"
    if name in _COLOURS and "(" in text and isinstance(colour := parse_color(text), Color):
        with suppress(NotImplementedError):
            # Figma gives each colour again in Display P3, which is near enough to sRGB.
            levels = (colour if colour.space == "display-p3" else colour.to("srgb")).coordinates
            red, green, blue = (round(255 * (level or 0)) for level in levels)
            return f"rgba({red},{green},{blue},{colour.alpha})"
    return text.lower() if name in _KEYWORDS else text


def _resolved(tokens: _Tokens, variables: Mapping[str, _Tokens], budget: list[int], depth: int = 0) -> _Tokens:
    """With each `var()` filled in, and the light half of each `light-dark()`. Variables may go round in a ring."""
    resolved = []
    for token in tokens:
        budget[0] -= 1
        if token.type != "function" or token.lower_name not in ("var", "light-dark"):
            resolved.append(token)
        elif budget[0] > 0 and depth < limits.NESTING:
            comma = next((n for n, each in enumerate(token.arguments) if each == ","), len(token.arguments))
            first, rest = token.arguments[:comma], token.arguments[comma + 1 :]
            meant = variables.get(tinycss2.serialize(first).strip(), rest) if token.lower_name == "var" else first
            resolved += _resolved(meant, variables, budget, depth + 1)
    return resolved
