"""A pack's foreword, which belongs to no source, as the public may read it."""

from collections.abc import Mapping

from gravepress.edition.passages import EditionCopier, Passage
from gravepress.files.images import Image
from gravepress.model.source import Footnote
from gravepress.parse.prose import Element, Prose, Tag


def copy_foreword(prose: Prose, images: Mapping[Element, Image]) -> tuple[Passage, EditionCopier]:
    notes = {each.attrs["label"]: Footnote(each, shareable=True) for each in prose.walk() if each.tag is Tag.FOOTNOTE}
    copier = EditionCopier(images, notes, anchors={})
    return copier.passage(prose), copier
