"""The resources that a page, a form or a pattern really uses. WeasyPrint gives each page those of its whole PDF."""

import re
from collections.abc import Iterator

import pikepdf

from gravepress.core.digests import digest, key_of

KINDS = {"Do": "/XObject", "gs": "/ExtGState", "sh": "/Shading", "Tf": "/Font"}
KINDS |= {"scn": "/Pattern", "SCN": "/Pattern", "cs": "/ColorSpace", "CS": "/ColorSpace"}
# Far quicker than parsing, and a chance match within a string only keeps a resource that could have gone.
_USE = re.compile(rb"(/[^\s/\[\]()<>]+)\s+(?:[-\d.]+\s+(?=Tf))?(Do|gs|sh|Tf|scn|SCN|cs|CS)\b")


def content_of(holder: pikepdf.Object) -> bytes:
    return (holder if isinstance(holder, pikepdf.Stream) else holder.Contents).read_bytes()


def used_by(holder: pikepdf.Object) -> Iterator[tuple[str, str, pikepdf.Object]]:
    """Each with its kind and its name. A picture or a shading has none."""
    if "/Resources" not in holder:
        return
    for name, operator in sorted(set(_USE.findall(content_of(holder)))):
        kind, key = KINDS[operator.decode()], name.decode("latin-1")
        if (found := holder.Resources.get(kind, {}).get(key)) is not None:
            yield kind, key, found


def resource_dictionary(resources: Iterator[tuple[str, str, pikepdf.Object]]) -> pikepdf.Dictionary:
    by_kind: dict[str, dict[str, pikepdf.Object]] = {}
    for kind, name, resource in resources:
        by_kind.setdefault(kind, {})[name] = resource
    return pikepdf.Dictionary(by_kind)


class Names:
    """Names each resource of one PDF for all that it holds, so that the same content stream is the same drawing."""

    def __init__(self, pdf: pikepdf.Pdf) -> None:
        self.pdf = pdf
        self._digests: dict[tuple[int, int], str] = {}
        self._named: dict[str, tuple[str, pikepdf.Object]] = {}

    def name(self, kind: str, resource: pikepdf.Object) -> str:
        name = f"/R{key_of([kind, self._digest(resource)])[:20]}"
        self._named.setdefault(name, (kind, resource))
        return name

    def __getitem__(self, name: str) -> pikepdf.Object:
        return self._named[name][1]

    def resources_for(self, content: bytes) -> pikepdf.Dictionary:
        names = sorted({name.decode("latin-1") for name, _ in _USE.findall(content)} & self._named.keys())
        return resource_dictionary((self._named[name][0], name, self[name]) for name in names)

    def _digest(self, value: object) -> str:
        if not isinstance(value, pikepdf.Dictionary | pikepdf.Array | pikepdf.Stream):
            return repr(value)
        if value.is_indirect and value.objgen in self._digests:
            return self._digests[value.objgen]
        parts: list[object]
        if isinstance(value, pikepdf.Array):
            parts = list(map(self._digest, value.as_list()))
        else:
            parts = [(key, self._digest(each)) for key, each in sorted(value.items()) if key != "/Resources"]
            parts += [(name, self._digest(each)) for _, name, each in used_by(value)]
            parts += [digest(value.read_raw_bytes())] if isinstance(value, pikepdf.Stream) else []
        found = key_of(parts)
        if value.is_indirect:
            self._digests[value.objgen] = found
        return found
