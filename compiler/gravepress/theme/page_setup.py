"""What a page is being made for, and the style sheets and variables that follow from that."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from gravepress.core.messages import joined, message
from gravepress.core.papers import SMALL_PAPERS
from gravepress.languages.language import ENGLISH, Language

# The typesetter puts the page in place of the 0.
PAGE_REFERENCE = message("p.%(page)s", page=0)
# Each is a variable for the style sheets, which have the English to fall back on.
_WORDS_IN_CSS = {
    "page-reference": PAGE_REFERENCE,
    "see-rules": joined("", ("\xa0", message("(see\xa0Rules)"))),
    "continued": message("continued", context="after the heading of a box that is split"),
    "scroll-sideways": message("Scroll sideways for the rest"),
    "video-play": message("Play", context="on a video recorder’s screen"),
}
# They join words into one, which may be wider than a column.
_WITH_LONG_WORDS = ("da", "de", "et", "fi", "hu", "is", "nb", "nl", "nn", "no", "sv")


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
    # By its code, for the words of a source that is not in the page's.
    other_language: Callable[[str], Language] = lambda _: ENGLISH

    @property
    def conditions(self) -> tuple[str, ...]:
        """Each calls for the built-in style sheets named like `if-small.print.css`, in this order."""
        holding: dict[str, object] = {"small": self.paper in SMALL_PAPERS, self.paper or "": self.paper}
        holding |= {"printer": self.printer, self.printer or "": self.printer, "stamped": self.stamp}
        holding |= {"picture": self.picture, "long-words": self.language.base in _WITH_LONG_WORDS}
        holding |= {f"no-{part}": True for part in self.in_pack.leave_out}
        return tuple(name for name, holds in holding.items() if holds)

    @property
    def variables(self) -> str:
        """CSS for the head of the page, where a theme's own `layout.html` gets it too."""
        said = f"--gutter: {self.gutter}in; " if self.printer else ""
        texts = {"stamp": self.stamp} if self.stamp else {}
        texts |= {name: words for name, each in _WORDS_IN_CSS.items() if (words := self.language.say(each)) != each}
        for name, text in texts.items():
            escaped = "".join(each if each.isalnum() else f"\\{ord(each):06x}" for each in text)
            said += f'--{name}: "{escaped}"; '
        return f"<style>:root {{ {said}}}</style>\n" if said else ""
