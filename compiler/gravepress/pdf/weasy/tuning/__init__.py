"""Spares WeasyPrint work that it would do more than once. The pages are the same, and a test holds them to that.

Each shortcut stands in for an internal function of the pinned release.
"""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from gravepress.pdf.weasy.tuning import columns, lines, markers, painting, sheets

_MODULES = (columns, lines, markers, painting, sheets)


@contextmanager
def tuned() -> Iterator[None]:
    """Only for as long as one job takes, since the program that called us may use WeasyPrint too."""
    with ExitStack() as undo:
        for module in _MODULES:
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
