import shutil

import pytest

from editors import Editor
from support import EXAMPLES


@pytest.fixture(scope="session")
def running_editor():
    editor = Editor()
    yield editor
    editor.quit()


@pytest.fixture
def editor(running_editor):
    """One server serves all the tests, each with a project of its own. A fault that it logs fails the test."""
    yield running_editor
    running_editor.close_all()
    faults, running_editor.faults[:] = list(running_editor.faults), []
    assert faults == []


@pytest.fixture
def folder(project):
    """The sources' folder of a project that has the examples of all five games."""
    shutil.copytree(EXAMPLES, project.root / "installments", dirs_exist_ok=True)
    project.write("gravepress.yaml", "format: 1\n")
    return project.root / "installments"


@pytest.fixture
def ferry(folder):
    return folder / "the-last-ferry.md"
