import pytest

from support import Workspace


@pytest.fixture(scope="session", autouse=True)
def shared_cache(tmp_path_factory):
    """The tests share one cache, as a user's projects do, and leave the user's own alone."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GRAVEPRESS_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture
def project(tmp_path, monkeypatch):
    """An empty project, which is the current folder."""
    root = tmp_path / "project"
    (root / "installments").mkdir(parents=True)
    monkeypatch.chdir(root)
    return Workspace(root)
