"""The contract between the core and a game."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from gravepress.languages.language import ENGLISH, Language
from gravepress.languages.starters import in_language
from gravepress.lint.rule import Rule
from gravepress.model.source import Kind, Source
from gravepress.plugins.questions import OddsQuery, Topic


@dataclass(frozen=True, kw_only=True)
class GameSystem:
    """A game. Name one in the `gravepress.systems` entry point, under its `id`.

    `credit` says whose game it is. The first of `kinds` is the scenario, and the default; the others are read before
    it. `templates` holds the editions' templates, `roll.html` and `game.css`. `built_in` is a folder of sources that
    every project has. `settings` is the schema of the game's house rules. `odds` and `balance` serve the commands of
    those names; `balance` is given a scenario with no errors.

    `starter_text` is the Markdown source that `new` writes, without its `title` and `system`. A game with a kind named
    `frame` may give a function instead, which makes it from the chosen frame, or from `default_frame`. Words
    between ⟦ and ⟧ in it are translated.

    `importer` serves `import`. It is given a document's paragraphs, its asides (such as comments), and the project's
    frames. A paragraph is one block of Markdown, or one item of a list, and keeps its line ends. It returns the title
    (empty if unknown), the text of a source that holds every word, and a sentence for each thing that it guessed.
    """

    id: str
    title: str
    credit: str
    kinds: tuple[Kind, ...]
    templates: Path
    starter_text: str | Callable[[Source | None], str]
    rules: tuple[Rule, ...] = ()
    built_in: Path | None = None
    default_frame: str | None = None
    settings: Path | None = None
    odds: OddsQuery | None = None
    balance: Callable[[Source], Sequence[Topic]] | None = None
    importer: Callable[[Sequence[str], Sequence[str], Sequence[Source]], tuple[str, str, Sequence[str]]] | None = None

    def starter(self, title: str, frame: Source | None, language: Language = ENGLISH) -> str:
        text = self.starter_text if isinstance(self.starter_text, str) else self.starter_text(frame)
        head = f"---\ntitle: {json.dumps(title, ensure_ascii=False)}\nsystem: {self.id}\n"
        return head + in_language(text, language).removeprefix("---\n")
