"""Finding the typesetter's libraries, and the advice when it is the wrong release, for each way of installing."""

import os
import sys

import pytest

from gravepress.core.problems import UsageError
from gravepress.pdf import loading

DLL_FOLDERS = "WEASYPRINT_DLL_DIRECTORIES"


@pytest.fixture
def prefix(tmp_path, monkeypatch):
    """An empty folder, which passes for the one that Python is installed in."""
    loading.load_typesetter()
    folder = tmp_path / "gravepress"
    folder.mkdir()
    monkeypatch.setattr(sys, "prefix", str(folder))
    monkeypatch.setattr(os, "environ", {name: value for name, value in os.environ.items() if name != DLL_FOLDERS})
    return folder


@pytest.mark.parametrize(
    ("mark", "python", "command"),
    [
        ("pipx_metadata.json", "/tools/python", "pipx runpip gravepress install"),
        ("uv-receipt.toml", "/tools/python", "uv pip install --python /tools/python"),
        ("pyvenv.cfg", "/tools/python", "/tools/python -m pip install"),
        ("pyvenv.cfg", "/my tools/python", '"/my tools/python" -m pip install'),
    ],
)
def test_the_cure_for_another_release_reaches_our_own_python(prefix, monkeypatch, mark, python, command):
    (prefix / mark).touch()
    monkeypatch.setattr(sys, "executable", python)
    monkeypatch.setattr(loading, "_installed", lambda: "99.1")
    with pytest.raises(UsageError) as refusal:
        loading.load_typesetter()
    assert f"“{command} weasyprint=={loading.WEASYPRINT}”" in str(refusal.value)


def test_condas_windows_libraries_are_offered_only_if_they_hold_pango_and_no_others_were_chosen(prefix):
    libraries = prefix / "Library" / "bin"
    libraries.mkdir(parents=True)
    loading.load_typesetter()
    assert DLL_FOLDERS not in os.environ
    (libraries / "pango-1.0-0.dll").touch()
    loading.load_typesetter()
    assert os.environ[DLL_FOLDERS] == str(libraries)
    os.environ[DLL_FOLDERS] = "mine"
    loading.load_typesetter()
    assert os.environ[DLL_FOLDERS] == "mine"
