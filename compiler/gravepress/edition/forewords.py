"""A pack's foreword, which belongs to no source, as the public may read it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import cast

from gravepress.edition.passages import Binder, Passage
from gravepress.files.images import Image
from gravepress.model.source import Footnote, Source
from gravepress.parse.prose import Element, Prose, Tag


@dataclass(frozen=True)
class _Home:
    """As much of a Source as a public Binder reads."""

    images: Mapping[Element, Image]
    footnotes: Mapping[str, Footnote]
    anchors: Mapping[Element, str] = field(default_factory=dict)


def bind_foreword(prose: Prose, images: Mapping[Element, Image]) -> tuple[Passage, dict[str, Image]]:
    notes = {each.attrs["label"]: Footnote(each, shareable=True) for each in prose.walk() if each.tag is Tag.FOOTNOTE}
    binder = Binder(cast(Source, _Home(images, notes)), "public")
    return binder.passage(prose), binder.images
