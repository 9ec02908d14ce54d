"""Nothing is lost, nothing is misread, and no secret reaches the players."""

import json
import re
import textwrap

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from import_support import MILL, OUT, docx, imported, mill, paragraph, run

from gravepress.authoring.importing.text import read_text
from gravepress.systems.stories_from_the_grave import GAME
from support import visible_text

PIECES = [
    *(f"{label}{end}" for label in re.findall(r"^[A-Z][\w ]+(?=:)", MILL, re.MULTILINE) for end in (":", "\n", "")),
    *("Skull Collection:", "Skull Modiers", "Act ree", "Intro from @:", "Revenge", "e Item", "By @", "Casting:"),
    *("@ (SC rating: 1)", "@ (F1, B2, T3, G4; @ 2, @)", "• @:", "• @ @: @.", "+1 if", "-½ for each", "(@)", "GK only:"),
    *("@", "@.", "@ @ @.", "@:", "“@”", "@ – @", "*@*", "[[@]]", "<!-- @", "%% @", "# @", "> @", "| @ |", "```", "<@>"),
    *("Handout: @", "[^@]", "![@](@)", "1. @", "---", "•", "\n", "\n", "\n\n", "\n\n", "\n\n", "\f", "Name: @"),
]
pieces = st.lists(st.sampled_from(PIECES), max_size=40)


def with_words(text):
    """Each @ becomes a word of its own."""
    letters = "bcdfghjkmnpqrsvwxz"
    words = []
    for number in range(text.count("@")):
        words.append(f"{'Zz'[number % 3 == 2]}q{letters[number % 18]}{letters[number // 18]}y")
        text = text.replace("@", words[-1], 1)
    return text, words


@settings(max_examples=60, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
@given(pieces, st.integers(0, MILL.count("\n")), st.sampled_from(["alone", "inside", "wrapped", "word"]))
def test_no_word_is_lost_and_there_are_no_errors(project, chosen, line, form):
    lines = MILL.split("\n") if form != "alone" else []
    text, words = with_words("\n".join([*lines[:line], " ".join([*chosen, "@"]), *lines[line:]]))
    if form == "word":
        runs = ([run(f"{word} ", *["b"] * (len(word) % 2)) for word in each.split()] for each in text.split("\n"))
        result = imported(project, docx("".join(paragraph(*each) for each in runs)), "draft.docx")
    else:
        result = imported(project, textwrap.fill(text, 50, break_on_hyphens=False) if form == "wrapped" else text)
    # A frame that the project lacks is the one error that it would be dishonest to hide.
    assert [each for each in result.errors if "no Story Frame" not in each] == []
    kept = result.text if result.errors else json.dumps(result.view())
    assert [word for word in words if word not in kept] == []


MARKDOWN = [
    "**",
    "**@:**",
    "\n## ",
    "\n- ",
    "\n    - @",
    "<br>",
    "-->",
    "\n| Title | @ |\n|-|-|\n| Story Frame | @ |\n",
]


@settings(max_examples=100, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from([*PIECES, *MARKDOWN * 3]), max_size=40), st.integers(0, MILL.count("\n")))
def test_no_word_of_markdown_is_lost(chosen, line):
    lines = MILL.split("\n")
    text, words = with_words("\n".join([*lines[:line], " ".join(chosen), *lines[line:]]))
    manuscript = read_text(text.encode(), "draft.md", may_be_markdown=True)
    _, source, _ = GAME.importer(manuscript.paragraphs, manuscript.asides, [])
    assert [word for word in words if word not in source] == []


def test_plain_text_prints_as_it_was_typed(project):
    lines = [
        "A *star*, _under_, `tick`, [[Nobody]], [x](y), ![a](b.png), [^1], <b>, <!-- c -->, %% d %%, ~~e~~, &amp; a|b",
        "# no heading", "> [!keeper] no box", "```intention", "\\page", "1931. A bad year", "+ plus", "<<<<<<< HEAD",
    ]  # fmt: skip
    mill(project, ("Keep it turning.", "\n\n".join(lines)))
    assert project.problems() == []
    project.build(OUT, only="html")
    page = visible_text(project.read("build/library/out/keeper.html"))
    assert [line for line in lines if line.replace("--", "–") not in page] == []


def test_markdown_is_left_alone(project):
    notes = "A *quiet* [[Carter]].\n\n<!-- old\n\nAct Two: no\n-->\n\n```\nAct Three\n\nx\n```\n\n- a\n  - b"
    result = mill(project, ("Keep it turning.", notes), name="draft.md")
    assert notes in result.text and project.problems() == []


LODGER = "• Tom Reed: Her lodger."


@pytest.mark.parametrize(
    "edit",
    [
        (LODGER, f"{LODGER} GK only: he is a ghoul."),
        (LODGER, f"{LODGER} Secretly a ghoul."),
        (LODGER, f"{LODGER} He does not know that he is a ghoul."),
        (LODGER, f"{LODGER} (Note: a ghoul.)"),
        (LODGER, f"{LODGER} [A ghoul.]"),
        (LODGER, f"{LODGER} Afterwards: a ghoul."),
        (LODGER, f"{LODGER}\n\nHe is a ghoul."),
        (LODGER, f"{LODGER}\n\nFor your eyes:\n\n• Ned: A ghoul."),
        (LODGER, f"{LODGER}\n\nWhat Went Before\n\n• A ghoul came."),
        (LODGER, f"{LODGER}\n\n• The Twist: A ghoul."),
        (LODGER, f"{LODGER}\n\n• The Ghoul (SC rating: 3) Hungry."),
        ("Supporting Characters:\n\n• Carter", "• The Ghoul"),
        ("Supporting Characters:\n\n• Carter", "Other Folk:\n\n• The Ghoul"),
        ("Backgrounds:", "Backgrounds (GK only):\n\n• Ned: A ghoul."),
        ("Title: The Mill", "Title: The Mill (the one with the ghoul)"),
        ("Title: The Mill", "Title: The Mill\nTom is a ghoul."),
        ("Title: The Mill", "Title: The Mill. Tom is a ghoul."),
        ("Title: The Mill", "Tom is the ghoul"),
        ("Title: The Mill", "The Ghoul Version\n\nThe Mill"),
        (LODGER, f"{LODGER}\n\n• +1 if the ghoul is found."),
        (LODGER, f"{LODGER}\n\n• The Ghoul (F4, B2, T3, G3): Hungry."),
        (f"• Ida Crane: A widow with debts.\n\n{LODGER}", "Ida: A widow. GK only: she lies. Ned: A ghoul."),
        ("Frame: The Item", "Frame: The Item, but with a ghoul."),
        ("Frame: The Item", "Frame: my own, in which Tom is a ghoul."),
        ("Quick Summary: The millstone", "The ghoul"),
        ("Keep it turning.", "Background: A ghoul built it.\n\nBackgrounds\n\n• Ned: A ghoul."),
        ("It stops.", "It stops.\n\n## Handout: A Bill\n\nPay up.\n\nTom is a ghoul."),
    ],
)
def test_secrets_stay_with_the_keeper(project, edit):
    result = mill(project, edit, name="draft.md")
    assert "ghoul" in json.dumps(result.view()).lower()
    assert "ghoul" not in json.dumps([result.view("players"), result.view("handout")]).lower()
