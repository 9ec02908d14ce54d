import pytest

from support import Workspace


@pytest.fixture
def project(tmp_path, monkeypatch):
    """An empty project, which is the current folder."""
    root = tmp_path / "project"
    (root / "installments").mkdir(parents=True)
    monkeypatch.chdir(root)
    return Workspace(root)
