"""What a page is being made for, and the style sheets and variables that follow from that."""

from dataclasses import dataclass
from typing import NamedTuple

from gravepress.core.papers import SMALL_PAPERS
from gravepress.languages.language import ENGLISH, Language


class InPack(NamedTuple):
    """What a pack leaves out of a source, and the folders of those that it links to in the same pack."""

    leave_out: tuple[str, ...] = ()
    bound_with: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class PageSetup:
    """`paper` is set only for a PDF. `gutter` is a printer's inside margin, in inches."""

    paper: str | None = None
    bleed: bool = False
    picture: bool = False
    printer: str | None = None
    gutter: float = 0
    stamp: str = ""
    in_pack: InPack = InPack()  # noqa: RUF009
    language: Language = ENGLISH

    @property
    def conditions(self) -> tuple[str, ...]:
        """Each calls for the built-in style sheets named like `if-small.print.css`, in this order."""
        holding: dict[str, object] = {"small": self.paper in SMALL_PAPERS, self.paper or "": self.paper}
        holding |= {"printer": self.printer, self.printer or "": self.printer, "stamped": self.stamp}
        holding |= {"picture": self.picture}
        holding |= {f"no-{part}": True for part in self.in_pack.leave_out}
        return tuple(name for name, holds in holding.items() if holds)

    @property
    def variables(self) -> str:
        """CSS for the head of the page, where a theme's own `layout.html` gets it too."""
        said = f"--gutter: {self.gutter}in; " if self.printer else ""
        if self.stamp:
            escaped = "".join(each if each.isalnum() else f"\\{ord(each):06x}" for each in self.stamp)
            said += f'--stamp: "{escaped}"; '
        return f"<style>:root {{ {said}}}</style>\n" if said else ""
