"""A Word file's XML, made to say outright what Word works out as it shows it."""

from xml.etree.ElementTree import Element

from gravepress.authoring.importing.word.characters import spelt_out
from gravepress.authoring.importing.word.colours import hide_unreadable
from gravepress.authoring.importing.word.contents import take_out_contents
from gravepress.authoring.importing.word.fields import Fields
from gravepress.authoring.importing.word.hidden import HiddenText
from gravepress.authoring.importing.word.keepers import mark_keepers
from gravepress.authoring.importing.word.markup import rewrite
from gravepress.authoring.importing.word.numbering import Numbering
from gravepress.authoring.importing.word.package import Package
from gravepress.authoring.importing.word.revisions import has_changes, join_paragraphs, keep_one_version
from gravepress.authoring.importing.word.styles import Styles


class Document:
    """`stories` are the text, its notes and its comments, by their parts' names. `margins` are headers and footers.

    No step here takes words out, but for those that were deleted or are in the file twice, and the `contents`.
    """

    def __init__(self, package: Package) -> None:
        self.has_changes = False
        self.fields = Fields()
        self.contents: list[str] = []
        self._package = package
        self._styles = Styles(package.first("styles"))
        self._numbering = Numbering(package.first("numbering"), self._styles, package.is_from_word)
        others = (name for kind in ("footnotes", "endnotes", "comments") for name in package.names(kind)[:1])
        self.stories = {name: self._read(name) for name in (package.main, *others)}
        self.margins = [self._read(name) for kind in ("header", "footer") for name in package.names(kind)]
        self.loose_graphics = [self._read(name) for name in package.loose_graphics()]

    def _read(self, name: str) -> Element:
        root = self._package.read(name)
        # The lines over the notes, and “continued on the next page”.
        root[:] = [each for each in root if each.get("w:type", "normal") == "normal"]
        self.has_changes = self.has_changes or has_changes(root)
        keep_one_version(root)
        HiddenText(self._styles, self._package.is_from_word).mark(root)
        hide_unreadable(root, self._styles)
        rewrite(root, spelt_out)
        self.fields.resolve(root, self._package.relationships(name))
        self.contents += take_out_contents(root, self._styles)
        join_paragraphs(root, self._styles)
        self._numbering.label(root)
        mark_keepers(root, self._styles)
        return root
