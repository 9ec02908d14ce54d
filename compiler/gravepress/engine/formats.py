"""The papers and variants that a PDF comes in."""

from dataclasses import dataclass, replace

from gravepress.core.messages import message
from gravepress.core.papers import SMALL_PAPERS, full_sheet, paper_title

BLEED, BOOKLET, PICTURE = "bleed", "booklet", "picture"


@dataclass(frozen=True, order=True)
class Format:
    """`variant` is empty for the ordinary PDF. It may name a printer, whose inside margin, in inches, is `gutter`."""

    paper: str
    variant: str = ""
    gutter: float = 0

    @property
    def printer(self) -> str | None:
        return None if self.variant in ("", BLEED, BOOKLET, PICTURE) else self.variant

    @property
    def suffix(self) -> str:
        return "-".join(filter(None, (self.paper, self.variant)))

    @property
    def label(self) -> str:
        paper = paper_title(self.paper)
        if self.variant == BLEED:
            return message("%(paper)s with bleed", paper=paper)
        if self.variant == BOOKLET:
            return message("%(paper)s booklet", paper=paper)
        return message("%(paper)s PDF", paper=paper)

    @property
    def laid_out(self) -> "Format":
        """A booklet is folded from the ordinary PDF."""
        return Format(self.paper) if self.variant == BOOKLET else self

    @property
    def is_small(self) -> bool:
        return self.paper in SMALL_PAPERS

    @property
    def on_full_sheet(self) -> "Format":
        return replace(self, paper=full_sheet(self.paper))
