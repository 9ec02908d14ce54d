"""Loads the typesetter, or says what it lacks."""

import contextlib
import importlib
import io
import os
from collections.abc import Callable
from functools import cache
from importlib.metadata import version

from gravepress.core.problems import UsageError
from gravepress.pdf.jobs import Printed, PrintJob

# As in pyproject.toml. Another release may lay pages out differently, or lack what `weasy` replaces in it.
WEASYPRINT = "70.0"

_NO_PANGO = """\
PDFs need the Pango library, which is not installed. To get it:
  Debian or Ubuntu:  sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
  macOS:             brew install pango
  Windows:           install MSYS2, run “pacman -S mingw-w64-x86_64-pango” in it,
                     and set WEASYPRINT_DLL_DIRECTORIES to C:\\msys64\\mingw64\\bin
Until then, “gravepress check” and “gravepress build --only html” work without it."""


@cache
def _installed() -> str:
    return version("weasyprint")


def load_typesetter() -> Callable[[PrintJob], Printed]:
    if (installed := _installed()) != WEASYPRINT:
        cure = f"pip install weasyprint=={WEASYPRINT}"
        raise UsageError(f"PDFs need WeasyPrint {WEASYPRINT}, but {installed} is installed. Run “{cure}”.")
    # Without HarfBuzz's subsetter, fontTools stamps each font with the time unless it is given one.
    os.environ.setdefault("SOURCE_DATE_EPOCH", "0")
    try:
        # Without Pango, the import prints advice of its own to standard output.
        with contextlib.redirect_stdout(io.StringIO()):
            typeset: Callable[[PrintJob], Printed] = importlib.import_module("gravepress.pdf.weasy.typesetter").typeset
    except OSError:
        raise UsageError(_NO_PANGO) from None
    return typeset
