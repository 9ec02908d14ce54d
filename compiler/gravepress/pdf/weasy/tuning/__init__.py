"""Spares WeasyPrint work that it would do more than once. The pages are the same, and a test holds them to that.

Each shortcut stands in for an internal function of the pinned release.
"""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from gravepress.pdf.weasy.tuning import lines, painting, sheets, styles

_MODULES = (lines, painting, sheets, styles)


@contextmanager
def tuned() -> Iterator[None]:
    """Only for as long as one job takes, since the program that called us may use WeasyPrint too."""
    with ExitStack() as undo:
        for owner, name, shortcut in (each for module in _MODULES for each in module.SHORTCUTS):
            undo.callback(setattr, owner, name, vars(owner)[name])
            setattr(owner, name, shortcut)
        try:
            yield
        except BaseException:
            # The style sheets' warnings are lost with the job, and would not be given again.
            sheets.forget()
            raise
