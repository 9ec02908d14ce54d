"""Takes the transparency out of a PDF, and leaves its pages looking the same.

A see-through mark is replaced by an opaque picture of it and of what lies under it. See-through text stays text, in the
colour that it came to. All else is as it was, and so is every page that has no such mark.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import cast

import pikepdf
from PIL import Image

from gravepress.core.digests import Memory, digest
from gravepress.pdf.press.marks import Mark, blends, inside, marks_in, written
from gravepress.pdf.press.rendering import Area, patches, rendered
from gravepress.pdf.press.resources import Names, resource_dictionary, used_by

# Each takes two renderings. Past this many on a page, the rest are made as one.
_MOST_PATCHES = 20
_EFFECTS = ("/ca", "/CA", "/SMask", "/BM", "/AIS")


def flatten(pdf: pikepdf.Pdf, remember: Memory) -> None:
    """Pictures are remembered by all that they show, so an edit on one page renders no other."""
    flattener = _Flattener(pdf, remember)
    for page in pdf.pages:
        flattener.flatten(page.obj)
    # Only now, as pages share resources, and each had to be rendered as it was.
    seen: set[tuple[int, int]] = set()
    for page in pdf.pages:
        _make_opaque(page.obj, seen)


def _make_opaque(holder: pikepdf.Object, seen: set[tuple[int, int]]) -> None:
    """Drops the groups and the masks that have no effect, and the resources that are not used."""
    for key in ("/Group", "/SMask"):
        if key in holder:
            del holder[key]
    used = list(used_by(holder))
    if "/Resources" in holder:
        holder.Resources = resource_dictionary(iter(used))
    for kind, _, resource in used:
        if kind == "/ExtGState":
            for key in (key for key in _EFFECTS if key in resource):
                del resource[key]
        elif isinstance(resource, pikepdf.Stream) and resource.objgen not in seen:
            seen.add(resource.objgen)
            _make_opaque(resource, seen)


class _Flattener:
    def __init__(self, pdf: pikepdf.Pdf, remember: Memory) -> None:
        self._pdf, self._remember, self._names = pdf, remember, Names(pdf)
        self._known: dict[tuple[int, int], bool] = {}

    def flatten(self, page: pikepdf.Object) -> None:
        if not self._shows_through(page):
            return
        area = Area.around([float(each) for each in page.MediaBox.as_list()])
        marks = [each for mark in marks_in(page, self._names) for each in self._opened(mark) if not each.is_invisible]
        marks = self._with_solid_text(marks, area)
        pieces, done = [], 0
        for first, last in self._runs(marks):
            through = [each for each in marks[first:last] if self._is_see_through(each)]
            pieces.append(written(each for each in marks[done:last] if not self._is_see_through(each)))
            pieces += self._patched(written(through), written(marks[:last]), area)
            done = last
        content = b"\n".join([*pieces, written(marks[done:])])
        page.Contents, page.Resources = self._pdf.make_stream(content), self._names.resources_for(content)

    def _shows_through(self, drawing: pikepdf.Object) -> bool:
        """Whether a page, a form, a pattern or a picture needs transparency to look as it does."""
        if not drawing.is_indirect:
            return False
        if drawing.objgen not in self._known:
            if "/SMask" in drawing:
                levels = pikepdf.PdfImage(cast(pikepdf.Stream, drawing.SMask)).as_pil_image().convert("L").getextrema()
                self._known[drawing.objgen] = levels != (255, 255)
            else:
                marks = marks_in(drawing, self._names) if self._is_suspect(drawing) else ()
                self._known[drawing.objgen] = any(map(self._is_see_through, marks))
        return self._known[drawing.objgen]

    def _is_suspect(self, drawing: pikepdf.Object) -> bool:
        """It saves parsing most pages."""
        return any(
            blends(each) or min(each.get("/ca", 1), each.get("/CA", 1)) < 1
            if kind == "/ExtGState"
            else isinstance(each, pikepdf.Stream) and self._shows_through(each)
            for kind, _, each in used_by(drawing)
        )

    def _is_see_through(self, mark: Mark) -> bool:
        drawn_with = (self._names[name] for name in mark.resources)
        return mark.alpha < 1 or mark.state.is_blended or any(map(self._shows_through, drawn_with))

    def _opened(self, mark: Mark) -> Iterator[Mark]:
        """A see-through form gives way to its own marks, if that looks the same and saves its words from a picture."""
        form = self._names[mark.shown] if mark.shown else None
        if form is None or "/Resources" not in form or mark.state.is_blended or not self._is_see_through(mark):
            yield mark
            return
        opaque = replace(mark.state, alphas={"fill": 1, "stroke": 1})
        opaque = opaque.with_setting("/ca", b"").with_setting("/CA", b"")
        own = [each for part in marks_in(form, self._names, inside(form, opaque)) for each in self._opened(part)]
        texts = [each for each in own if each.starts]
        # A pattern is placed from its form's corner, and a blend reaches no further down than its form.
        is_tied = any(each.state.is_blended or any(each.state.paints.values()) for each in own)
        if not texts or is_tied:
            yield mark
        elif mark.alpha == 1:
            yield from own
        elif len(texts) == len(own) and all(map(_plain_colour, texts)):
            for text in texts:
                yield replace(text, state=replace(text.state, alphas={"fill": text.alpha * mark.alpha, "stroke": 1}))
        else:
            yield mark

    def _with_solid_text(self, marks: list[Mark], area: Area) -> list[Mark]:
        """Faint words take the colour that they have where they start."""
        faint = {number for number, mark in enumerate(marks) if mark.alpha < 1 and _plain_colour(mark)}
        if not faint:
            return marks
        behind = written(mark for mark in marks[: max(faint)] if not mark.starts)
        key = "behind faint text", digest(behind), area
        ground = self._remember(key, partial(rendered, behind, self._names, area))
        return [_mixed(mark, ground, area) if number in faint else mark for number, mark in enumerate(marks)]

    def _runs(self, marks: list[Mark]) -> list[tuple[int, int]]:
        """Stretches of see-through marks. Words end one, so that they are drawn over its picture and not in it."""
        runs: list[tuple[int, int]] = []
        is_open = False
        for number, mark in enumerate(marks):
            if self._is_see_through(mark):
                first = runs.pop()[0] if is_open or len(runs) == _MOST_PATCHES else number
                runs.append((first, number + 1))
                is_open = True
            elif mark.starts:
                is_open = False
        return runs

    def _patched(self, changes: bytes, result: bytes, area: Area) -> Iterator[bytes]:
        key = "flattened", digest(changes), digest(result), area
        for patch in self._remember(key, partial(patches, changes, result, self._names, area)):
            picture = self._pdf.make_stream(
                patch.pixels,
                Type=pikepdf.Name.XObject,
                Subtype=pikepdf.Name.Image,
                Width=patch.size[0],
                Height=patch.size[1],
                ColorSpace=pikepdf.Name.DeviceRGB,
                BitsPerComponent=8,
                Filter=pikepdf.Name.FlateDecode,
            )
            yield b"q\n%s\n%s Do\nQ" % (patch.placing, self._names.name("/XObject", picture).encode())


def _plain_colour(mark: Mark) -> list[float] | None:
    """Red, green and blue, if it is text that is only filled with those."""
    *levels, operator = mark.state.settings.get("fill", b"0 0 0 rg").split()
    is_plain = mark.starts and mark.inks == ("fill",) and operator == b"rg" and not mark.state.is_blended
    return list(map(float, levels)) if is_plain else None


def _mixed(text: Mark, ground: Image.Image, area: Area) -> Mark:
    assert text.starts
    x, y = text.starts
    column, row = min(max(x - area.left, 0), ground.width - 1), min(max(area.top - y, 0), ground.height - 1)
    under = ground.crop((int(column), int(row), int(column) + 1, int(row) + 1)).tobytes()
    levels = zip(_plain_colour(text) or (), under, strict=True)
    colour = " ".join(f"{own * text.alpha + other / 255 * (1 - text.alpha):.4f}" for own, other in levels)
    state = text.state.with_setting("fill", f"{colour} rg".encode()).with_setting("/ca", b"")
    return replace(text, state=replace(state, alphas=state.alphas | {"fill": 1}))
