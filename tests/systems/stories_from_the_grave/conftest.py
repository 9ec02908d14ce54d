from functools import cache

import pytest
from playing import HastyKeeper

import gravepress
from browser import browser, open_page  # noqa: F401
from support import Workspace, edited


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """A story's play page, after any edits. Each is built once."""

    @cache
    def build(source, *edits, slug="story", settings="format: 1"):
        project = Workspace(tmp_path_factory.mktemp("library"))
        project.write("gravepress.yaml", settings)
        project.write(f"installments/{slug}.md", edited(source, *edits))
        result = gravepress.build(project.root, only="html")
        assert result.ok, result.diagnostics
        return project.read(f"build/library/{slug}/play.html")

    return build


@pytest.fixture
def play(open_page, tmp_path):  # noqa: F811
    """Opens a page that is alone in its folder, as it would be on a phone."""

    def open_alone(html, keeper=HastyKeeper, **options):
        file = tmp_path / "play.html"
        file.write_text(html, encoding="utf-8")
        return keeper(open_page(file, **options), file)

    return open_alone
