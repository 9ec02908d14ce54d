"""Whether the time that `import` takes grows in step with the text, for shapes that could make it grow faster.

    python benchmarks/import_growth.py

Prints how many times longer eight times the text takes: 8 if the work is linear, and 64 if it is quadratic.
Exits with 1 if any ratio is over 24.
"""

import re
import sys
import time
import timeit
from pathlib import Path

from gravepress.authoring.importing.text import read_text
from gravepress.systems.stories_from_the_grave import GAME

STORY = """\
Title: The Mill §

Story Frame: The Item §

Primary Character Backgrounds:

• Tom Reed: A lodger. §

Supporting Characters:

• The Stone (F4, B2, T3, G3) Always warm. §

Act One: It **turns**. §

Skull Modifiers:

• +1 if anyone bakes. §
"""
TEXT = ["Act Two: ", "a-\n", "1\n\f", "(F1 ", "*", " ", "• A: ", "A. B", "+1 if ", "A (SC 1) ", "a) b\nb) c\n", "#a "]
MARKDOWN = ["{{A b}} ", "{# ", ":a: ", "<style>.a{color:#fff}</style>", "\n\\page\n{{footnote GM only}}\n", "\n\n(GM)"]
WORST = 24


def seconds(unit, name, size):
    content = re.sub("§", lambda _: unit * (size // len(unit)), STORY).encode()

    def run():
        manuscript = read_text(content, name, may_be_markdown=Path(name).suffix == ".md")
        GAME.importer(manuscript.paragraphs, manuscript.asides, [])

    return min(timeit.repeat(run, timer=time.process_time, number=1, repeat=3))


def main():
    ratios = []
    for name, units in (("draft.txt", TEXT), ("draft.md", MARKDOWN)):
        for unit in units:
            ratios.append(seconds(unit, name, 16_000) / seconds(unit, name, 2_000))
            print(f"{name:10} {unit!r:40} {ratios[-1]:5.1f}", flush=True)
    return int(max(ratios) > WORST)


if __name__ == "__main__":
    sys.exit(main())
