"""SVG from a stranger: refused if it reaches outside itself, and rid of anything that could run."""

import re
from collections.abc import Callable
from xml.etree import ElementTree

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from gravepress.core import limits
from gravepress.core.problems import quoted
from gravepress.files import css
from gravepress.files.data_addresses import read_data_address
from gravepress.files.reader import FileError

_SVG = "http://www.w3.org/2000/svg"
_XLINK = "http://www.w3.org/1999/xlink"
_DROPPED = {"script", "foreignObject", "metadata", "set", "animate", "handler"}
_EMBEDDED_PICTURE = re.compile(r"data:(?:image|img)/(?:png|jpeg|jpg|gif|webp)[;,]")
_EMBEDDED_FONT = re.compile(r"data:(?:font/|application/(?:x-)?font)")
_LENGTH = re.compile(r"\s*(\d{1,9}(?:\.\d+)?(?:e[-+]?\d)?|\.\d+)\s*(px|pt|pc|mm|cm|in|em|)\s*", re.IGNORECASE)
_PIXELS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96, "em": 16}

ElementTree.register_namespace("xlink", _XLINK)


def clean_drawing(content: bytes, name: str, check_picture: Callable[[bytes], object]) -> bytes:
    """A theme's drawing, as it is safe to publish. `check_picture` is given each picture embedded in it."""
    root = parse_drawing(content, name)
    make_safe(root, name, lambda address: check_picture(embedded_picture(address, name)))
    return serialise(root)


def parse_drawing(content: bytes, name: str) -> ElementTree.Element:
    def check_entity(_name: str, _is_parameter: int, text: str | None, *_: object) -> None:
        """Illustrator names its namespaces and styles with entities. Those hold no other, and name no file."""
        if text is None or "&" in text or "<" in text or len(text) * references > limits.IMAGE_BYTES:
            raise DefusedXmlException

    if content.count(b"<") > 2 * limits.DRAWING_SHAPES:
        raise too_complex(name)
    parser, references = DefusedXMLParser(target=ElementTree.TreeBuilder()), content.count(b"&")
    parser.parser.EntityDeclHandler = check_entity
    try:
        root = ElementTree.fromstring(content.lstrip(), parser)
    except (ElementTree.ParseError, DefusedXmlException, LookupError, ValueError):
        root = None
    if root is None or root.tag not in ("svg", f"{{{_SVG}}}svg"):
        raise FileError("bad-image", f"{quoted(name)} is not an SVG drawing that can be read", "export it as plain SVG")
    if root.tag == "svg":
        for element in root.iter():
            element.tag = element.tag if element.tag[0] == "{" else f"{{{_SVG}}}{element.tag}"
    return root


def make_safe(root: ElementTree.Element, name: str, check_other: Callable[[str], object]) -> int:
    """Gives the number of shapes painted. `check_other` must refuse or accept each address that leads outside."""
    _strip(root, name, depth=0)
    for element in root.iter():
        for address in map(str.strip, _addresses(element)):
            # Anywhere else, a renderer might look inside the “font” and find another drawing.
            is_font = local_name(element.tag) == "style" and _EMBEDDED_FONT.match(address)
            if address and not address.startswith("#") and not is_font:
                check_other(address)
    return _Expansion(root, name).size(root, depth=0)


def serialise(root: ElementTree.Element) -> bytes:
    # The default namespace cannot be registered instead: importing WeasyPrint takes it over.
    for element in root.iter():
        element.tag = local_name(element.tag)
    root.attrib = {"xmlns": _SVG} | root.attrib
    return bytes(ElementTree.tostring(root, encoding="utf-8"))


def embedded_picture(address: str, name: str) -> bytes:
    if not _EMBEDDED_PICTURE.match(address):
        help = "a drawing must be complete in itself: export it again with its pictures and fonts embedded, or as a PNG"
        raise FileError("outside-project", f"the drawing {quoted(name)} loads {quoted(address)}", help)
    return read_data_address(address)


def local_name(name: str) -> str:
    return name.rpartition("}")[2]


def in_pixels(length: str) -> float:
    """0 for one that is absent, or is a share of the space around it."""
    match = _LENGTH.fullmatch(length)
    return float(match[1]) * _PIXELS[match[2].lower()] if match else 0


def _strip(element: ElementTree.Element, name: str, depth: int) -> None:
    if depth > limits.NESTING:
        raise too_complex(name)
    for key in list(element.attrib):
        is_link = local_name(element.tag) == "a" and local_name(key) == "href"
        is_foreign = key[0] == "{" and local_name(key) not in ("href", "space", "lang")
        if is_link or is_foreign or local_name(key).lower().startswith("on"):
            del element.attrib[key]
    element[:] = [child for child in element if child.tag.startswith(f"{{{_SVG}}}")]
    element[:] = [child for child in element if local_name(child.tag) not in _DROPPED]
    for child in element:
        _strip(child, name, depth + 1)


def _addresses(element: ElementTree.Element) -> list[str]:
    found = [value for key, value in element.attrib.items() if local_name(key) == "href"]
    styles = [value for key, value in element.attrib.items() if "(" in value and local_name(key) != "href"]
    if local_name(element.tag) == "style":
        styles.append("".join(element.itertext()))
    return found + [address for style in styles for address, _, _ in css.references(style)]


class _Expansion:
    """Counts the shapes that a drawing paints, since a few `<use>` of `<use>` can make billions."""

    def __init__(self, root: ElementTree.Element, name: str) -> None:
        self._name = name
        self._by_id = {f"#{element.get('id')}": element for element in root.iter()}
        self._sizes: dict[ElementTree.Element, int] = {}

    def size(self, element: ElementTree.Element, depth: int) -> int:
        if element not in self._sizes:
            if depth > limits.NESTING:
                raise too_complex(self._name)
            used = [self._by_id[address] for address in _addresses(element) if address in self._by_id]
            parts = [*element, *(used if local_name(element.tag) != "style" else ())]
            self._sizes[element] = 1 + sum(self.size(part, depth + 1) for part in parts)
            if self._sizes[element] > limits.DRAWING_SHAPES:
                raise too_complex(self._name)
        return self._sizes[element]


def too_complex(name: str) -> FileError:
    message = f"{quoted(name)} has more than {limits.DRAWING_SHAPES:,} shapes, or nests them over {limits.NESTING} deep"
    return FileError("limit", message, "simplify the drawing, or export it as a PNG")
