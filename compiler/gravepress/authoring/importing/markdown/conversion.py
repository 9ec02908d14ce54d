"""What every step of a conversion shares: text that is set aside for now, and the list of what was left out."""

import re
from dataclasses import dataclass, field

from gravepress.authoring.importing.manuscript import Manuscript
from gravepress.authoring.importing.markdown.styles import hidden_names
from gravepress.core.problems import UsageError

# Each starts a token that stands for held text. Decoding leaves none of them in a document.
INLINE, COMMENT, BLOCK, _END = "\ufdd3", "\ufdd4", "\ufdd5", "\ufdd6"
COMMENT_TOKEN = re.compile(rf"{COMMENT}\d+{_END}")
BLOCK_TOKEN = re.compile(rf"{BLOCK}\d+{_END}")
_TOKEN = re.compile(rf"[{INLINE}{COMMENT}{BLOCK}](\d+){_END}")


@dataclass
class Conversion:
    """`line` is the one being read, for messages. `is_brew` if the document is Homebrewery's.

    `hidden` are the classes, ids and tags that its CSS hides.
    """

    name: str
    manuscript: Manuscript
    is_brew: bool = False
    line: int = 1
    hidden: set[str] = field(default_factory=set)
    _held: list[str] = field(default_factory=list)
    _dropped: dict[str, dict[str, None]] = field(default_factory=dict)
    _doubts: dict[str, dict[str, None]] = field(default_factory=dict)

    def hold(self, text: str, kind: str = INLINE) -> str:
        """A token for text that no later step may change."""
        self._held.append(self.restore(text))
        return f"{kind}{len(self._held) - 1}{_END}"

    def restore(self, text: str) -> str:
        return _TOKEN.sub(lambda token: self._held[int(token[1])], text) if _END in text else text

    def drop(self, kind: str, words: str = "") -> None:
        """Lists the words in full, since they are nowhere else. Without any, it lists the line."""
        words = " ".join(self.restore(words).split())
        self._dropped.setdefault(kind, {})[f"“{words}”" if words else f"line {self.line}"] = None

    def drop_css(self, css: str) -> None:
        self.hidden.update(hidden_names(css))
        self.drop("CSS")

    def doubt(self, guess: str, words: str = "", line: int = 0) -> None:
        self._doubts.setdefault(guess, {})[f"“{self.restore(words)}”" if words else f"line {line or self.line}"] = None

    def refusal(self, reason: str) -> UsageError:
        return UsageError(f"{self.name}, line {self.line}: {reason}.")

    def report(self) -> None:
        for kind, items in self._dropped.items():
            self.manuscript.drop(kind, items)
        for guess, items in self._doubts.items():
            self.manuscript.guess(guess, items)
