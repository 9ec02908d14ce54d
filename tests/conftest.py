import os

import pytest

from support import Workspace


@pytest.fixture(scope="session", autouse=True)
def shared_cache(tmp_path_factory):
    """The tests share one cache, as a user's projects do, and leave the user's own alone."""
    own = tmp_path_factory.getbasetemp()
    # Parallel workers' folders lie side by side in the run's, and so the samples are laid out only once.
    run = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GRAVEPRESS_CACHE", str(run / "shared-cache"))
        yield


@pytest.fixture
def own_cache(tmp_path, monkeypatch):
    """For a test of what is recalled, since the tests that run beside it add answers and push others out."""
    monkeypatch.setenv("GRAVEPRESS_CACHE", str(tmp_path / "cache"))


@pytest.fixture
def project(tmp_path, monkeypatch):
    """An empty project, which is the current folder."""
    root = tmp_path / "project"
    (root / "installments").mkdir(parents=True)
    monkeypatch.chdir(root)
    return Workspace(root)
