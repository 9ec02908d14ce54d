"""The editor's documents, each in its project, and what the editor can do."""

from dataclasses import dataclass
from pathlib import Path

from lsprotocol.types import ClientCapabilities
from pygls.uris import from_fs_path, to_fs_path

from gravepress.core.places import SourceFile
from gravepress.lsp.positions import Units, as_read
from gravepress.lsp.projects import OpenProject
from gravepress.project.discovery import find_root


@dataclass(frozen=True)
class Document:
    """A source or the settings, by its path from the project's folder."""

    project: OpenProject
    name: str

    @property
    def file(self) -> SourceFile:
        return self.project.file(self.name)


class Workspace:
    def __init__(self) -> None:
        self.units = Units()
        self.capabilities = ClientCapabilities()
        self.projects: dict[Path, OpenProject] = {}
        # The editor must be answered in its own spelling of a path, which may go through a link.
        self._roots_as_given: dict[OpenProject, Path] = {}
        self._uris: dict[Document, str] = {}

    def document(self, uri: str) -> Document | None:
        """None for a file that is in no project."""
        path = Path(given) if (given := to_fs_path(uri)) and uri.startswith("file:") else None
        if not (path and (root := find_root(path))) or root == path:
            return None
        if root.resolve() not in self.projects:
            self.projects[root.resolve()] = OpenProject(root)
        project = self.projects[root.resolve()]
        self._roots_as_given.setdefault(project, root)
        return Document(project, path.relative_to(root).as_posix())

    def known(self, uri: str) -> Document | None:
        """None too for a file of the project that Gravepress does not read, such as its README."""
        document = self.document(uri)
        return document if document and document.project.knows(document.name) else None

    def set_text(self, uri: str, text: str | None) -> Document | None:
        if document := self.document(uri):
            self._uris[document] = uri
            document.project.set_text(document.name, None if text is None else as_read(text))
        return document

    def uri(self, document: Document) -> str:
        return (
            self._uris.get(document) or from_fs_path(str(self._roots_as_given[document.project] / document.name)) or ""
        )
