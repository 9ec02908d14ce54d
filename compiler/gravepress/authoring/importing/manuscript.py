"""A document as Markdown paragraphs, and what every format needs to get there."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from gravepress.core import limits
from gravepress.core.problems import UsageError, listed
from gravepress.files.images import decode_image
from gravepress.files.reader import FileError
from gravepress.parse.decoding import readable

# Stands for the pictures' folder until the source has a name. Decoding leaves none in a text.
PICTURE_FOLDER = "\ufdd1"
MOST_PICTURES = 100
# The last two are Word's bullets, as its symbol fonts encode them.
BULLETS = "•◦▪●‣\uf0b7\uf0a7"

_PLAIN = {
    **{code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)},
    **dict.fromkeys((0xAD, 0x200B, 0x2060, 0xFEFF), ""),
    **dict.fromkeys(map(ord, BULLETS), "•"),
}
_MARKUP = re.compile(r"[\\`*\[\]|]|(?<![^\W_])_|_(?![^\W_])|<(?=\S|$)|&(?=#?\w{1,32};)|%(?=%)|(?<=%)%|~(?=~)|(?<=~)~")
_OPENING = re.compile(r"\d{1,9}(?=[.)](?:\s|$))|(?=[#>]|[-+](?:\s|$)|[-=–—:][-=–—:\s]*$)(?![–—])")


@dataclass
class Manuscript:
    """`asides` have words but no place in the text, as a comment or a page's header has none.

    `dropped` lists, by kind, what is in neither.
    """

    paragraphs: list[str] = field(default_factory=list)
    asides: list[str] = field(default_factory=list)
    guesses: list[str] = field(default_factory=list)
    pictures: dict[str, bytes] = field(default_factory=dict)
    dropped: list[str] = field(default_factory=list)

    def guess(self, about: str, items: Iterable[str], most: int = 20) -> None:
        """Says nothing if there are no items."""
        if items := list(items):
            self.guesses.append(f"{about}: {listed(items, 'and', most)}.")

    def drop(self, kind: str, items: Iterable[str]) -> None:
        """Lists them all, since they are nowhere else."""
        if items := list(items):
            self.dropped.append(f"{kind}: {listed(items, 'and', most=len(items))}.")

    def add_picture(self, content: bytes, stem: str, suffix: str) -> str:
        """Its name in the pictures' folder. Raises FileError if it is damaged or too large."""
        for name, saved in self.pictures.items():
            if saved == content:
                return name
        # The number keeps a name clear of those that Windows reserves, such as con.png.
        name = f"{stem}-{len(self.pictures) + 1}{suffix}"
        if len(content) > limits.IMAGE_BYTES:
            raise FileError("limit", name, "")
        decode_image(content, name)
        self.pictures[name] = content
        return name


def refuse_long(size: int, path: Path) -> None:
    if size > limits.SOURCE_BYTES:
        most = limits.SOURCE_BYTES // 1_000_000
        raise UsageError(f"{path} has more text than the {most} MB that a source may hold. Import one story at a time.")


def tidy(text: str) -> str:
    """Ligatures as their letters, one kind of bullet, and nothing invisible."""
    return readable(text.translate(_PLAIN))


def escape(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text)


def escape_opening(line: str) -> str:
    """Keeps a line from starting a heading, a quote or a list."""
    mark = _OPENING.match(line)
    return f"{mark[0]}\\{line[mark.end() :]}" if mark else line


def split_bullets(paragraph: str, marker: str = "") -> list[str]:
    """What comes before the first bullet, under its own list `marker` if it has one, then an item for each bullet."""
    blocks = []
    for index, part in enumerate(paragraph.split("•")):
        if lines := [escape_opening(line.strip()) for line in part.split("\n") if line.strip()]:
            blocks.append(("- " if index else marker) + "\n".join(lines))
    return blocks
