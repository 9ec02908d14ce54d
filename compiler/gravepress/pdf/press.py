"""Loads the typesetter, or says what it lacks."""

import contextlib
import importlib
import io
import os
from collections.abc import Callable

from gravepress.core.problems import UsageError
from gravepress.pdf.jobs import Printed, PrintJob

_NO_PANGO = """\
PDFs need the Pango library, which is not installed. To get it:
  Debian or Ubuntu:  sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
  macOS:             brew install pango
  Windows:           install MSYS2, run “pacman -S mingw-w64-x86_64-pango” in it,
                     and set WEASYPRINT_DLL_DIRECTORIES to C:\\msys64\\mingw64\\bin
Until then, “gravepress check” and “gravepress build --only html” work without it."""


def load_typesetter() -> Callable[[PrintJob], Printed]:
    # Without HarfBuzz's subsetter, fontTools stamps each font with the time unless it is given one.
    os.environ.setdefault("SOURCE_DATE_EPOCH", "0")
    try:
        # Without Pango, the import prints advice of its own to standard output.
        with contextlib.redirect_stdout(io.StringIO()):
            typeset: Callable[[PrintJob], Printed] = importlib.import_module("gravepress.pdf.typesetter").typeset
    except OSError:
        raise UsageError(_NO_PANGO) from None
    return typeset
