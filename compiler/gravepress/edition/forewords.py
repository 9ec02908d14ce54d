"""A pack's foreword, which belongs to no source, as the public may read it."""

from collections.abc import Mapping

from gravepress.edition.passages import Binder, Passage
from gravepress.files.images import Image
from gravepress.model.source import Footnote
from gravepress.parse.prose import Element, Prose, Tag


def bind_foreword(prose: Prose, images: Mapping[Element, Image]) -> tuple[Passage, dict[str, Image]]:
    notes = {each.attrs["label"]: Footnote(each, shareable=True) for each in prose.walk() if each.tag is Tag.FOOTNOTE}
    binder = Binder(images, notes, anchors={})
    return binder.passage(prose), binder.images
