import os
import shutil

import pytest
from filelock import FileLock

import gravepress
from support import REPOSITORY, Workspace


def pytest_collection_modifyitems(items):
    """Files with slow tests go first, so that no worker is left alone with a long one at the end."""
    slow = {item.path for item in items if item.get_closest_marker("slow")}
    items.sort(key=lambda item: item.path not in slow)


@pytest.fixture(scope="session")
def run_folder(tmp_path_factory):
    """Shared by all the workers, whose own folders lie side by side in it."""
    own = tmp_path_factory.getbasetemp()
    return own.parent if "PYTEST_XDIST_WORKER" in os.environ else own


@pytest.fixture(scope="session", autouse=True)
def shared_cache(run_folder):
    """The tests share one cache, as a user's projects do, and leave the user's own alone."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GRAVEPRESS_CACHE", str(run_folder / "shared-cache"))
        yield


def samples_built_once(out, **options):
    """The first worker to ask builds them, and any other waits. A faulty build is not kept, so it fails them all."""
    with FileLock(out.with_suffix(".lock")):
        if not (out / "manifest.json").exists():
            result = gravepress.build(REPOSITORY, out=out, strict=True, jobs=2, **options)
            if result.diagnostics:
                shutil.rmtree(out, ignore_errors=True)
            assert result.diagnostics == ()
    return out


@pytest.fixture(scope="session")
def samples(run_folder):
    """The samples' whole site, with PDFs on Letter. Every test gets the same folder, so none may write to it."""
    return samples_built_once(run_folder / "samples", paper="letter")


@pytest.fixture(scope="session")
def samples_on_a4(run_folder):
    """The same, but only the PDFs."""
    return samples_built_once(run_folder / "samples-on-a4", paper="a4", only="pdf")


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
