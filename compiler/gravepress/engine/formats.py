"""The papers and variants that a PDF comes in."""

from dataclasses import dataclass

BLEED, BOOKLET = "bleed", "booklet"


@dataclass(frozen=True, order=True)
class Format:
    """`variant` is empty for the ordinary PDF."""

    paper: str
    variant: str = ""

    @property
    def suffix(self) -> str:
        return "-".join(filter(None, (self.paper, self.variant)))

    @property
    def label(self) -> str:
        return f"{self.paper.capitalize()} {({BLEED: 'with bleed', BOOKLET: 'booklet'}).get(self.variant, 'PDF')}"

    @property
    def laid_out(self) -> "Format":
        """A booklet is folded from the ordinary PDF."""
        return Format(self.paper) if self.variant == BOOKLET else self
