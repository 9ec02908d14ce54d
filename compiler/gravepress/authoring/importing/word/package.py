"""Finds the parts of a Word file, and what each one refers to."""

import posixpath
import re
from functools import cache
from typing import NamedTuple
from xml.etree.ElementTree import Element

from gravepress.authoring.importing.word.markup import parse

_GRAPHIC_REFERENCES = {"dgm:relIds": "r:dm", "c:chart": "r:id", "cx:chart": "r:id", "c:userShapes": "r:id"}
_USUAL_NAMES = {
    "header": r"word/header\d*\.xml",
    "footer": r"word/footer\d*\.xml",
    "diagramData": r"word/diagrams/data\d*\.xml",
    "chart": r"word/charts/chart\d*\.xml",
}


class Relationship(NamedTuple):
    kind: str
    target: str


class Package:
    def __init__(self, parts: dict[str, bytes]) -> None:
        self.parts = parts
        self.relationships = cache(self._relationships)
        self.main = next(iter(self._related("", "officeDocument")), "word/document.xml")
        # Where programs disagree on what a file means, its writer saw it as their own program shows it.
        self.is_from_word = b"Application>Microsoft" in parts.get("docProps/app.xml", b"")
        self._embedded: set[str] = set()

    def names(self, kind: str) -> list[str]:
        """The parts of one kind, such as `footnotes`, by the document's word for it or by their usual names."""
        usual = re.compile(_USUAL_NAMES.get(kind, rf"word/{kind}\.xml"))
        return list(dict.fromkeys([*self._related(self.main, kind), *filter(usual.fullmatch, self.parts)]))

    def first(self, kind: str) -> Element | None:
        return next((parse(self.parts[name]) for name in self.names(kind)), None)

    def read(self, name: str) -> Element:
        """A part, with each SmartArt's and chart's own part inside the element that first refers to it."""
        root = parse(self.parts[name])
        for element in [each for each in root.iter() if each.tag in _GRAPHIC_REFERENCES]:
            found = self.relationships(name).get(element.get(_GRAPHIC_REFERENCES[element.tag], ""))
            path = _path(name, found.target) if found else ""
            if path in self.parts and path not in self._embedded:
                self._embedded.add(path)
                element.append(self.read(path))
        return root

    def loose_graphics(self) -> list[str]:
        """The SmartArt and charts to which nothing that was read has referred."""
        return [name for name in (*self.names("diagramData"), *self.names("chart")) if name not in self._embedded]

    def _related(self, name: str, kind: str) -> list[str]:
        paths = (_path(name, each.target) for each in self.relationships(name).values() if each.kind == kind)
        return [path for path in paths if path in self.parts]

    def _relationships(self, name: str) -> dict[str, Relationship]:
        folder, file = posixpath.split(name)
        data = self.parts.get(posixpath.join(folder, "_rels", f"{file}.rels"))
        return {
            each.get("Id", ""): Relationship(each.get("Type", "").rpartition("/")[2], each.get("Target", ""))
            for each in (parse(data) if data else ())
        }


def _path(source: str, target: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(source), target)).lstrip("/")
