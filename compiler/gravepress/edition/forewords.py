"""A pack's foreword and blurb, which belong to no source, as the public may read them."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from gravepress.core.places import Place
from gravepress.edition.passages import EditionCopier, Passage
from gravepress.files.images import Image
from gravepress.languages.language import ENGLISH, Language
from gravepress.model.source import Footnote
from gravepress.parse.prose import Element, Prose, Tag


class Forewords(NamedTuple):
    passages: list[Passage]
    images: dict[str, Image]
    places: dict[int, Place]


def copy_forewords(proses: Iterable[Prose], images: Mapping[Element, Image], language: Language = ENGLISH) -> Forewords:
    """Each has its own footnotes."""
    made = Forewords([], {}, {})
    for prose in proses:
        notes = (each for each in prose.walk() if each.tag is Tag.FOOTNOTE)
        footnotes = {each.attrs["label"]: Footnote(each, shareable=True) for each in notes}
        copier = EditionCopier(images, footnotes, {}, language=language)
        copier.images, copier.places = made.images, made.places
        made.passages.append(copier.passage(prose))
    return made
