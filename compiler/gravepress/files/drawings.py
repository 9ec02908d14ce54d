"""SVG from a stranger: refused if it reaches outside itself, and rewritten without anything that could run."""

import base64
import binascii
import re
from collections.abc import Callable
from xml.etree import ElementTree

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from gravepress.core import limits
from gravepress.core.problems import quoted
from gravepress.files import css
from gravepress.files.reader import FileError

_SVG = "http://www.w3.org/2000/svg"
_XLINK = "http://www.w3.org/1999/xlink"
_DROPPED = {"script", "foreignObject", "metadata", "set", "animate", "handler"}
_EMBEDDED_PICTURE = re.compile(r"data:image/(?:png|jpeg|jpg|gif|webp);base64,(.*)", re.DOTALL)
_EMBEDDED_FONT = re.compile(r"data:(?:font/|application/(?:x-)?font)")

ElementTree.register_namespace("xlink", _XLINK)


def clean_drawing(content: bytes, name: str, check_picture: Callable[[bytes], object]) -> bytes:
    """The drawing as it is safe to publish. `check_picture` is given each picture embedded in it."""
    if content.count(b"<") > 2 * limits.DRAWING_SHAPES:
        raise _too_complex(name)
    try:
        root = fromstring(content)
    except (ElementTree.ParseError, DefusedXmlException, LookupError, ValueError):
        root = None
    if root is None or root.tag not in ("svg", f"{{{_SVG}}}svg"):
        raise FileError("bad-image", f"{quoted(name)} is not an SVG drawing that can be read", "export it as plain SVG")
    if root.tag == "svg":
        for element in root.iter():
            element.tag = element.tag if element.tag[0] == "{" else f"{{{_SVG}}}{element.tag}"
    _strip(root, name, depth=0)
    for element in root.iter():
        for address in _addresses(element):
            # Anywhere else, a renderer might look inside the “font” and find another drawing.
            if not (_local(element.tag) == "style" and _EMBEDDED_FONT.match(address)):
                _check_address(address.strip(), name, check_picture)
    _Expansion(root, name).size(root, depth=0)
    # The default namespace cannot be registered instead: importing WeasyPrint takes it over.
    for element in root.iter():
        element.tag = _local(element.tag)
    root.attrib = {"xmlns": _SVG} | root.attrib
    return bytes(ElementTree.tostring(root, encoding="utf-8"))


def _local(name: str) -> str:
    return name.rpartition("}")[2]


def _strip(element: ElementTree.Element, name: str, depth: int) -> None:
    if depth > limits.NESTING:
        raise _too_complex(name)
    for key in list(element.attrib):
        is_link = _local(element.tag) == "a" and _local(key) == "href"
        is_foreign = key[0] == "{" and _local(key) not in ("href", "space", "lang")
        if is_link or is_foreign or _local(key).lower().startswith("on"):
            del element.attrib[key]
    element[:] = [child for child in element if child.tag.startswith(f"{{{_SVG}}}")]
    element[:] = [child for child in element if _local(child.tag) not in _DROPPED]
    for child in element:
        _strip(child, name, depth + 1)


def _addresses(element: ElementTree.Element) -> list[str]:
    found = [value for key, value in element.attrib.items() if _local(key) == "href"]
    styles = [value for key, value in element.attrib.items() if "(" in value and _local(key) != "href"]
    if _local(element.tag) == "style":
        styles.append("".join(element.itertext()))
    return found + [address for style in styles for address, _, _ in css.references(style)]


def _check_address(address: str, name: str, check_picture: Callable[[bytes], object]) -> None:
    if picture := _EMBEDDED_PICTURE.match(address):
        try:
            check_picture(base64.b64decode(picture[1]))
        except (binascii.Error, ValueError):
            raise FileError("bad-image", f"a picture inside {quoted(name)} is damaged", "export it again") from None
    elif address and not address.startswith("#"):
        raise FileError(
            "outside-project",
            f"the drawing {quoted(name)} loads {quoted(address)}",
            "a drawing must be complete in itself: export it again with its pictures embedded",
        )


class _Expansion:
    """Counts the shapes that a drawing paints, since a few `<use>` of `<use>` can make billions."""

    def __init__(self, root: ElementTree.Element, name: str) -> None:
        self._name = name
        self._by_id = {f"#{element.get('id')}": element for element in root.iter()}
        self._sizes: dict[ElementTree.Element, int] = {}

    def size(self, element: ElementTree.Element, depth: int) -> int:
        if element not in self._sizes:
            if depth > limits.NESTING:
                raise _too_complex(self._name)
            used = [self._by_id[address] for address in _addresses(element) if address in self._by_id]
            parts = [*element, *(used if _local(element.tag) != "style" else ())]
            self._sizes[element] = 1 + sum(self.size(part, depth + 1) for part in parts)
            if self._sizes[element] > limits.DRAWING_SHAPES:
                raise _too_complex(self._name)
        return self._sizes[element]


def _too_complex(name: str) -> FileError:
    message = f"{quoted(name)} has more than {limits.DRAWING_SHAPES:,} shapes, or nests them over {limits.NESTING} deep"
    return FileError("limit", message, "simplify the drawing, or export it as a PNG")
