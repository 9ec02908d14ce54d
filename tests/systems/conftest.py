import shutil
from functools import cache

import pytest

import gravepress
from browser import browser, open_page  # noqa: F401
from keepers import HastyKeeper
from support import REPOSITORY, Workspace, edited


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """A story's play page, after any edits. Each is built once."""

    @cache
    def build(source, *edits, slug="story", settings="format: 1", folder=None, files=()):
        """`folder` is one of the samples', for its pictures, decks and bestiaries. `files` are written over those."""
        project = Workspace(tmp_path_factory.mktemp("library"))
        if folder:
            shutil.copytree(REPOSITORY / "installments" / folder, project.root / "installments")
        for name, text in files:
            project.write(f"installments/{name}", text)
        project.write("gravepress.yaml", settings)
        project.write(f"installments/{slug}.md", edited(source, *edits))
        result = gravepress.build(project.root / f"installments/{slug}.md", only="html")
        assert result.ok, result.diagnostics
        return project.read(f"build/library/{slug}/play.html")

    return build


@pytest.fixture
def usual_keeper():
    return HastyKeeper


@pytest.fixture
def play(open_page, tmp_path, usual_keeper):  # noqa: F811
    """Opens a page that is alone in its folder, as it would be on a phone."""

    def open_alone(html, keeper=usual_keeper, **options):
        file = tmp_path / "play.html"
        file.write_text(html, encoding="utf-8")
        return keeper(open_page(file, **options), file)

    return open_alone
