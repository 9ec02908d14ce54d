"""No text is lost, doubled or clipped, however awkward its shape."""

from collections import Counter
from itertools import pairwise

import pytest

from pdfs import MARGIN, MARKER, Markers, marker_counts, page_texts, pages_of
from support import DRAWING, FERRY_OUT, STORY_LINE

pytestmark = pytest.mark.slow

KEEPER = f"{FERRY_OUT}/the-last-ferry-keeper-letter.pdf"
HANDOUTS = f"{FERRY_OUT}/the-last-ferry-handouts-letter.pdf"
PLAYERS = f"{FERRY_OUT}/the-last-ferry-players-letter.pdf"


def table(words, rows, columns, words_in_cell=1):
    lines = ["|" + " Heading |" * columns, "|" + "---|" * columns]
    lines += ["|" + "".join(f" {words(words_in_cell)} |" for _ in range(columns)) for _ in range(rows)]
    return "\n".join(lines)


def box(kind, text):
    return f"> [!{kind}]\n" + "\n".join(f"> {line}" for line in text.split("\n"))


STORIES = {
    "a table of 150 rows": lambda words: table(words, 150, 2, 2),
    "a wide table of 150 rows": lambda words: f"{words(30)}\n\n{table(words, 150, 7)}\n\n{words(30)}",
    "wide tables between short paragraphs": lambda words: "\n\n".join(
        f"### Scene\n\n{words(25)}\n\n{table(words, 9, 6)}" for _ in range(5)
    ),
    "a row taller than a column": lambda words: table(words, 2, 2, 260),
    "boxes taller than a column": lambda words: "\n\n".join(box(kind, words(620)) for kind in ("read-aloud", "keeper")),
    "a short box of very many lines": lambda words: box("keeper", "<br>".join(words() for _ in range(90))),
    "a table and a list inside a tall box": lambda words: box(
        "keeper", table(words, 70, 2) + "\n\n" + "\n".join(f"- {words(3)}" for _ in range(60))
    ),
    "an Intention taller than a column": lambda words: (
        f"```intention\ngoal: {words(40)}\ntrait: guts\nsuccess: {words(500)}\nfailure: {words(300)}\n```"
    ),
    "lists nested to the limit": lambda words: "\n".join(f"{'  ' * depth}- {words()}" for depth in range(49)),
    "a run of headings": lambda words: "\n\n".join("### Scene" for _ in range(70)) + f"\n\n{words(20)}",
    "tall pictures": lambda words: "\n\n".join(f"{words(60)}\n\n![A pole](pole.svg)" for _ in range(3)),
    "long code": lambda words: "```\n" + "\n".join(words(12) for _ in range(70)) + "\n```",
}


def assert_all_there(path, expected):
    assert marker_counts(path) == Counter(expected)
    for page in pages_of(path):
        markers = [word for word in page.words if MARKER.search(word.text)]
        for word in markers:
            assert MARGIN / 2 < word.left < word.right < page.width - MARGIN / 2, word
            assert 20 < word.top < word.bottom < page.height - 30, word
        for first, second in pairwise(sorted(markers, key=lambda word: (round(word.top), word.left))):
            assert round(first.top) != round(second.top) or first.right <= second.left + 1, (first, second)


@pytest.mark.parametrize("story", STORIES.values(), ids=STORIES)
def test_an_awkward_story_is_printed_whole(project, story):
    words = Markers()
    project.write("installments/pole.svg", DRAWING.replace('height="40"', 'height="4000"'))
    project.ferry((STORY_LINE, f"{story(words)}\n\n{words(3)}"))
    result = project.print_ferry()
    assert [each for each in result.diagnostics if each.severity != "info"] == []
    assert_all_there(KEEPER, words.issued)


def test_words_too_long_for_a_column_break_inside_it(project):
    long = "W" * 150
    project.ferry((STORY_LINE, f"{long}\n\n| A | B |\n|---|---|\n| {long} | {long} |\n\n### {long}\n\n`{long}`"))
    project.print_ferry()
    pieces = [word for page in pages_of(KEEPER) for word in page.words if set(word.text) == {"W"}]
    assert sum(len(word.text) for word in pieces) == 5 * len(long)
    assert all(word.right < 306 or 306 < word.left < word.right < 613 - MARGIN for word in pieces)


def test_a_cast_too_large_for_the_run_sheet_runs_on(project):
    words = Markers()
    scs = "".join(f"  - {{name: Extra {n}, rating: 0, description: {words(4)}}}\n" for n in range(70))
    skulls = "".join(f"  - +1 if {words(5)}\n" for _ in range(60))
    project.ferry(
        ("supporting_characters:\n", f"supporting_characters:\n{scs}"),
        ("  - frame\n", f"  - frame\n{skulls}"),
        ("The ashes would do", words(700)),
        ("with one passenger too many.", words(200)),
    )
    project.print_ferry()
    assert_all_there(KEEPER, words.issued)


def test_a_crowded_run_sheet_is_set_smaller_to_stay_on_one_page(project):
    skulls = "".join(f"  - +1 if the bell rings {n} times.\n" for n in range(24))
    project.ferry(("  - frame\n", f"  - frame\n{skulls}"))
    project.print_ferry()
    texts = page_texts(KEEPER)
    assert "rings 23 times" in texts[1]
    assert "PRIMARY CHARACTERS" in texts[2].upper()


def test_long_handouts_run_on_in_every_style(project):
    words = Markers()
    styles = ("letter", "newspaper", "telegram", "ticket", "diary", "note")
    bodies = ("\n\n".join(words(70) for _ in range(14 if style == "newspaper" else 8)) for style in styles)
    handouts = "".join(
        f"## Handout ({style}): A {style}\n\n### News\n\n{body}\n\n" for style, body in zip(styles, bodies, strict=True)
    )
    project.ferry(("## Handout (ticket)", f"{handouts}## Handout (ticket)"))
    project.print_ferry()
    assert_all_there(HANDOUTS, words.issued)


def test_a_long_background_runs_on_in_both_editions(project):
    words = Markers()
    project.ferry(("A piano tuner", words(900)))
    project.print_ferry()
    assert_all_there(KEEPER, words.issued)
    assert_all_there(PLAYERS, words.issued)


def test_breaks_move_the_text_to_the_next_column_and_page(project):
    project.ferry(("The [[Deckhand]] gives", "zq0001\n\n\\page\n\nzq0002\n\n\\column\n\nzq0003 The [[Deckhand]] gives"))
    project.print_ferry()
    at = {word.text: (page.number, word) for page in pages_of(KEEPER) for word in page.words}
    assert at["zq0002"][0] == at["zq0003"][0] == at["zq0001"][0] + 1
    assert at["zq0002"][1].left < 306 < at["zq0003"][1].left
    assert at["zq0002"][1].top < 70
    assert at["zq0003"][1].top < 70
