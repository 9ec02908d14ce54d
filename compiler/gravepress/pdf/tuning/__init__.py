"""Spares WeasyPrint work that it would do more than once. The pages are the same, and a test holds them to that.

Each shortcut stands in for an internal function of one release, and falls back on it. Another release runs untuned.
"""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

import weasyprint

from gravepress.pdf.tuning import columns, lines, markers, painting, sheets

TUNED_FOR = "70.0"


@contextmanager
def tuned() -> Iterator[None]:
    """Only for as long as one job takes, since the program that called us may use WeasyPrint too."""
    with ExitStack() as undo:
        for module in (columns, lines, markers, painting, sheets) if weasyprint.__version__ == TUNED_FOR else ():
            shortcuts: list[tuple[Any, str, Any]] = module.SHORTCUTS
            for owner, name, shortcut in shortcuts:
                if not isinstance(owner, dict):
                    undo.callback(setattr, owner, name, vars(owner)[name])
                    setattr(owner, name, shortcut)
                else:
                    undo.callback(owner.__setitem__, name, owner[name])
                    owner[name] = shortcut
        try:
            yield
        except BaseException:
            # The style sheets' warnings are lost with the job, and would not be given again.
            sheets.forget()
            raise
