"""Loads the typesetter, or says what it lacks."""

import contextlib
import importlib
import io
import os
import sys
from collections.abc import Callable
from functools import cache
from importlib.metadata import version
from pathlib import Path

from gravepress.core.problems import UsageError
from gravepress.pdf.jobs import Printed, PrintJob

# As in pyproject.toml. Another release may lay pages out differently, or lack what `weasy` replaces in it.
WEASYPRINT = "70.0"

_NO_PANGO = """\
PDFs need the Pango library, which could not be found. To get it:
  Debian or Ubuntu:  sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
  macOS:             brew install weasyprint
                     and, if that is not enough: export DYLD_FALLBACK_LIBRARY_PATH="$(brew --prefix)/lib"
  Windows:           install MSYS2, and run “pacman -S mingw-w64-ucrt-x86_64-pango” in its UCRT64 shell;
                     if MSYS2 is not in C:\\msys64, set WEASYPRINT_DLL_DIRECTORIES to its ucrt64\\bin folder
The steps for macOS and Windows follow WeasyPrint’s own, and have not been tested with Gravepress.
You can also install Gravepress with conda-forge, which brings Pango along: its docs/installing.md says how.
Until then, “gravepress check” and “gravepress build --only html” work without it."""


@cache
def _installed() -> str:
    return version("weasyprint")


def _install_command(requirement: str) -> str:
    """A bare `pip` would reach another Python than ours, if pipx or uv has given us one of our own."""
    home = Path(sys.prefix)
    if (home / "pipx_metadata.json").exists():
        return f"pipx runpip {home.name} install {requirement}"
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    if (home / "uv-receipt.toml").exists():
        return f"uv pip install --python {python} {requirement}"
    return f"{python} -m pip install {requirement}"


def _offer_conda_libraries() -> None:
    """On Windows, WeasyPrint names only the folders of MSYS2 and GTK, and conda keeps Pango in neither."""
    folder = Path(sys.prefix, "Library", "bin")
    if any(folder.glob("*pango-1.0-0.dll")):
        os.environ.setdefault("WEASYPRINT_DLL_DIRECTORIES", str(folder))


def load_typesetter() -> Callable[[PrintJob], Printed]:
    if (installed := _installed()) != WEASYPRINT:
        cure = _install_command(f"weasyprint=={WEASYPRINT}")
        raise UsageError(f"PDFs need WeasyPrint {WEASYPRINT}, but {installed} is installed. Run “{cure}”.")
    # Without HarfBuzz's subsetter, fontTools stamps each font with the time unless it is given one.
    os.environ.setdefault("SOURCE_DATE_EPOCH", "0")
    _offer_conda_libraries()
    try:
        # Without Pango, the import prints advice of its own to standard output.
        with contextlib.redirect_stdout(io.StringIO()):
            typeset: Callable[[PrintJob], Printed] = importlib.import_module("gravepress.pdf.weasy.typesetter").typeset
    except OSError:
        raise UsageError(_NO_PANGO) from None
    return typeset
