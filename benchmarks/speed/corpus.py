"""Seeded installments of 2,500 words, and the same words as each peer takes them.

The prose is a random walk over the samples' word pairs, so it sets like English and no two paragraphs are the same.
"""

import html
import random
import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from pathlib import Path

WORDS = 2_500

_SAMPLES = Path(__file__).resolve().parents[2] / "installments"
_FRAMES = ("hapless", "revenge", "consequences", "the-item")
_TRAITS = ("flesh", "brains", "tongue", "guts")
_PCS, _SCS = ("Hester Vane", "Amos Pell"), ("Widow Quill", "Doctor Sorrel", "The Lamplighter")
_ACTS = ("Act One", "Act Two", "Act Three")
_SHEET = """\
    traits: {flesh: 0, brains: 2, tongue: -1, guts: 1}
    descriptors: {brains: [Surveyor, Reads Latin], guts: [Stubborn]}
    flaws: {tongue: Blurts it out}
"""


@dataclass(frozen=True)
class Installment:
    """`blocks` are its headings and paragraphs, each with its role: `h1`, `h2`, `p`, `goal` and so on."""

    slug: str
    source: str
    blocks: tuple[tuple[str, str], ...]

    def plain(self, mark: str) -> str:
        """As headings and paragraphs, where `mark` starts a heading."""
        starts = {"h1": f"{mark} ", "h2": f"{mark * 2} "}
        return "".join(f"{starts.get(role, '')}{text}\n\n" for role, text in self.blocks)

    def html(self) -> str:
        tags = ((role if role in ("h1", "h2") else "p", html.escape(text)) for role, text in self.blocks)
        body = "".join(f"<{tag}>{text}</{tag}>\n" for tag, text in tags)
        style = "@page { size: letter; margin: 20mm 15mm } body { columns: 2; font: 10pt/1.36 serif }"
        return f'<!DOCTYPE html><html lang="en"><meta charset="utf-8"><style>{style}</style>{body}</html>'


@cache
def _followers() -> dict[str, list[str]]:
    text = " ".join(path.read_text(encoding="utf-8") for path in sorted(_SAMPLES.glob("*.md")))
    words = re.findall(r"(?<= )[a-z]+(?=[ ,.])", text)
    followers = defaultdict(list)
    for word, following in zip(words, [*words[1:], words[0]], strict=True):
        followers[word].append(following)
    return followers


class _Writer:
    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.blocks: list[tuple[str, str]] = []

    @property
    def written(self) -> int:
        return sum(len(text.split()) for _, text in self.blocks)

    def prose(self, count: int, role: str = "p") -> str:
        words, word, opens = [], "the", True
        for number in range(count, 0, -1):
            word = self.random.choice(_followers()[word])
            closes = number == 1 or (not opens and self.random.random() < 0.08)
            words.append((word.capitalize() if opens else word) + "." * closes)
            opens = closes
        self.blocks.append((role, " ".join(words)))
        return self.blocks[-1][1]

    def heading(self, text: str, level: int = 2) -> str:
        self.blocks.append((f"h{level}", text))
        return f"{'#' * level} {text}"

    def front(self, title: str) -> str:
        pcs = "".join(f"  - name: {name}\n    background: {self.prose(45, 'cast')}\n{_SHEET}" for name in _PCS)
        scs = "".join(f"  - name: {name}\n    rating: 1\n    description: {self.prose(30, 'cast')}\n" for name in _SCS)
        keys = f"title: {title}\nframe: {self.random.choice(_FRAMES)}\nminutes: 60\nblurb: {self.prose(18, 'blurb')}\n"
        return f"---\n{keys}primary_characters:\n{pcs}supporting_characters:\n{scs}ignore: [frame-fit]\n---"

    def intention(self, grave: bool) -> str:
        keys = {"goal": self.prose(7, "goal"), "trait": self.random.choice(_TRAITS), "grave": str(grave).lower()}
        keys |= {"success": self.prose(20, "success"), "failure": self.prose(20, "failure")}
        return "```intention\n" + "".join(f"{key}: {value}\n" for key, value in keys.items()) + "```"

    def act(self, number: int, until: int) -> list[str]:
        parts = [self.heading(_ACTS[number]), f"> [!read-aloud]\n> {self.prose(50, 'aloud')}"]
        parts += [f"[[{_SCS[number]}]] waits. {self.prose(80)}", self.intention(False), self.prose(90)]
        parts += [self.intention(number > 0)]
        while self.written < until:
            parts.append(self.prose(min(self.random.randint(50, 110), until - self.written)))
        return parts


def installment(number: int) -> Installment:
    """Two PCs, three SCs, six Intentions, three read-aloud boxes and a handout."""
    writer, title = _Writer(number), f"Tale {number:04}"
    writer.heading(title, 1)
    parts = [writer.front(title)]
    for heading, words in (("Quick Summary", 70), ("Intro", 90), ("General Notes", 110)):
        parts += [writer.heading(heading), writer.prose(words, "summary" if heading == "Quick Summary" else "p")]
    start, end = writer.written, WORDS - 83
    for act in range(len(_ACTS)):
        parts += writer.act(act, start + (end - start) * (act + 1) // len(_ACTS))
    parts += [writer.heading("Handout: The Letter"), writer.prose(80, "handout")]
    return Installment(f"tale-{number:04}", "\n\n".join(parts) + "\n", tuple(writer.blocks))


def write_project(folder: Path, installments: list[Installment]) -> None:
    (folder / "installments").mkdir(parents=True)
    (folder / "gravepress.yaml").write_text("format: 1\ntitle: A Hundred Tales\npaper: letter\n", encoding="utf-8")
    for each in installments:
        (folder / "installments" / f"{each.slug}.md").write_text(each.source, encoding="utf-8")
