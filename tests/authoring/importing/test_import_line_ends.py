"""A line's end in plain text is kept where the writer meant it, and undone where the page made it."""

import random
import textwrap

import pytest
from import_support import MILL, imported, mill

from gravepress.authoring.importing.text import read_text
from gravepress.systems.stories_from_the_grave import GAME

NOTES = "Keep it turning."
FULL = "The miller says that the knocking in the loft is only the wind, but"
PAGE = (
    "The wheel turns all night, though the race has been dry since the spring,\n"
    "and nobody in the village will say when they last saw the miller's wife.\n"
)


def notes(project, text):
    source = mill(project, (NOTES, f"Slowly.\n\n{text}")).text
    return source.partition("Slowly.\n\n")[2].partition("\n\n## Act One")[0]


@pytest.mark.parametrize(
    "rest",
    [
        "he\n- who fears nothing - will not go up there again.",
        "he\n- Silas, that is - will not go up there again.",
        "he\n– and his wife – will not go up there again.",
        "it\n- of all the things that it could be, on a night as still as this one\n- is not the wind.",
        "in\n1. Nobody has slept there since.",
        "in\n2) nobody has slept since.",
        "a\n* marks the place.",
    ],
)
def test_a_wrapped_line_starts_no_list(project, rest):
    assert notes(project, f"{FULL} {rest}").replace("\\", "") == " ".join(f"{FULL} {rest}".split())


@pytest.mark.parametrize(
    "text",
    [
        "They need:\n- a rope\n- a lamp",
        "They need\n- a rope",
        f"{FULL} bring\n- a rope\n- a lamp",
        f"{FULL} first\n1. Climb.\n2. Listen.",
        f"{FULL} no.\n1. Climb.",
        f"- {FULL} no\n- {FULL} yes",
        "Rooms:\n3. Loft\n4. Cellar",
    ],
)
def test_a_list_is_still_a_list(project, text):
    assert notes(project, text).split("\n")[-1] == text.split("\n")[-1]


@pytest.mark.parametrize("text", ["They may:\na) ring the bell\nb) run", f"{FULL} at\ni. dusk\nii. dawn"])
def test_a_lettered_item_is_a_paragraph(project, text):
    assert notes(project, text) == text.replace("\n", "\n\n")


def test_each_line_of_an_unwrapped_export_is_a_paragraph():
    lines = ["The ground floor of the old church", "d4", "Rats come out of the walls and bite all they can", "Bats"]
    assert read_text("\n".join(lines).encode("utf-8-sig"), "draft.txt", may_be_markdown=False).paragraphs == lines


@pytest.mark.parametrize("words", ["The clock strikes", "The dial now points at figure", "The old gauge registers"])
def test_numbers_that_end_their_sentences_stay_though_a_page_apart(project, words):
    kept = notes(project, "".join(f"{words} {hour}\n\n{PAGE * 8}\n" for hour in (9, 10, 11)))
    assert all(f"{words} {hour}" in kept for hour in (9, 10, 11))


def test_an_item_may_wrap_before_a_dash(project):
    text = f"- {FULL} he\n- a coward - stays below.\n- Nobody else comes."
    assert notes(project, text) == f"- {FULL} he - a coward - stays below.\n- Nobody else comes."


@pytest.mark.parametrize("around", ["", PAGE * 3], ids=["alone", "among wrapped prose"])
@pytest.mark.parametrize(
    "text",
    [
        "Grind the barley, grind the rye,\nWho is that a-passing by?\nGrind the wheat and grind the bone,\nMiller never eats alone.",  # noqa: E501
        "One for the stone\nTwo for the wheel\nThree for the man\nWho is ground for the meal",
        "round goes the wheel,\nand round goes the stone,\nand down goes the miller,\nall on his own.",
        "ring a ring of roses\na pocket full of posies\nwe all fall down",
        "Hush, little miller,\nThe water is near.",
        "Dear Ida,\nthe stone is warm again, and I dare not sleep in the house tonight.",
        "Yours ever,\nTom",
        "I remain, madam,\nyour obedient servant,\nThomas Reed",
        "Mrs Ida Crane,\n12 Mill Lane,\nWhitby",
    ],
)
def test_verse_and_letters_keep_their_lines(project, around, text):
    assert notes(project, f"{around}\n{text}").endswith(text.replace("\n", "<br>\n"))


def test_a_letter_without_blank_lines(project):
    letter = f"12 Mill Lane\nWhitby\nMy dear Ida,\n{PAGE}Your loving brother,\nTom"
    body = " ".join(PAGE.split())
    assert (
        notes(project, letter) == f"12 Mill Lane\n\nWhitby\n\nMy dear Ida,<br>\n{body}\n\nYour loving brother,<br>\nTom"
    )


PROSE = (
    "At dusk, Ida Crane comes down to the Mill with Tom Reed, her lodger. The Carter is there before them, and he "
    "will not say why. Inside, the Stone is warm. If Ida asks, Tom lies; if Tom asks, the Carter laughs. On Sunday the "
    "Vicar calls, and I think that he knows. Nobody sleeps - not even the dog - until the wheel has stopped at last."
)


@pytest.mark.parametrize("width", range(28, 100, 3))
def test_wrapped_prose_gets_no_breaks_and_no_lists(width):
    paragraphs = read_text(textwrap.fill(PROSE, width).encode(), "draft.txt", may_be_markdown=False).paragraphs
    assert " ".join(" ".join(paragraphs).split()) == PROSE and not any(each[0] == "-" for each in paragraphs)


MODIFIERS = [
    "+1 if Ida tells Tom Reed the truth about the Carter",
    "-½ for each time that the PCs lose a Skull to the Stone",
    "+1 if anyone who was at the Mill survives Act Three",
    "-1 if Tom rolls 2 or more dice against The Stone",
]


@pytest.mark.parametrize("bullet", ["• ", ""])
@pytest.mark.parametrize("stop", [".", ""])
@pytest.mark.parametrize("gap", ["\n", "\n\n"], ids=["wrapped", "over a page"])
def test_a_modifier_is_whole_wherever_it_wraps(bullet, stop, gap):
    whole = [each + stop for each in MODIFIERS]
    cut = []
    for which, modifier in enumerate(whole):
        words = modifier.split()
        for at in range(2, len(words)):
            # After a blank line, these may as well be a heading, or a footer after the last modifier.
            if gap == "\n\n" and (words[at] == "Act" or (which == 3 and not stop and words[at] == "The")):
                continue
            lines = [*whole[:which], " ".join(words[:at]) + gap + " ".join(words[at:]), *whole[which + 1 :]]
            text = MILL.partition("• +1")[0] + "".join(f"{bullet}{line}\n" for line in lines)
            source = GAME.importer(read_text(text.encode(), "a.txt", may_be_markdown=False).paragraphs, [], [])[1]
            cut += [] if "".join(f"  - {each}\n" for each in whole) in source else [lines[which]]
    assert cut == []


@pytest.mark.parametrize("colon", ["", ":"])
@pytest.mark.parametrize(
    "nothing", [": None", ": none", ": N/A", " None", ": (none)", ": —", ": Keep it slow", ":", ""]
)
def test_an_act_is_found_after_notes_without_a_full_stop(project, nothing, colon):
    text = " ".join(MILL.split()).replace(f": {NOTES}", nothing).replace("Act One:", f"Act One{colon}")
    assert imported(project, text).sections["one"] == "The Carter brings it."


def test_other_labels_are_found_after_none(project):
    text = " ".join(MILL.split())
    text = text[: text.index("• Carter")] + "None " + text[text.index("Intro from") :].replace("Hag:", "Hag")
    assert imported(project, text).sections["intro"] == "Back to the grind, my dears."


@pytest.mark.parametrize("gap", ["\n", "\n\n", "\n\f"])
def test_page_numbers_leave_the_lines_that_they_end(project, gap):
    text = f"{PAGE}{FULL} 28{gap}nobody believes him.\n{PAGE}By morning the work is done. 29{gap}Then it rains."
    result = mill(project, (NOTES, text))
    assert "wind, but nobody believes" in result.text and "28" not in result.text and "29" not in result.text
    assert "“…wind, but 28” and “…is done. 29”" in result.said


def test_such_a_number_counts_up_with_one_that_stands_alone(project):
    result = mill(project, (NOTES, f"{PAGE}\n7\n\n{PAGE}It is all prom- 8\nised to the Stone."))
    assert "promised to" in result.text and "7" not in result.text and "page numbers: 7." in result.said


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("The key is kept in room 28\nand nowhere else.", "The body is lying in room 29\nunder a sheet."),
        ("When he died the miller was 28\nand unmarried.", "The loft is reached by 29\nsteps."),
        ("The stair goes down another 28\nfeet into the dark.", "The work is done. 29\nmen have died."),
        ("The clock in the hall says 11\nwhen they come.", "The clock in the hall says 12\nwhen they go."),
        ("The work is done. 28\nNobody rests.", "The work is done. 41\nNobody rests."),
    ],
)
def test_ordinary_numbers_stay_at_the_ends_of_lines(project, first, second):
    kept = " ".join(notes(project, f"{PAGE}{first}\n{PAGE}{second}").split())
    assert " ".join(first.split()) in kept and " ".join(second.split()) in kept


@pytest.mark.parametrize("seed", range(20))
def test_every_page_number_of_a_long_text_is_found(seed):
    chance = random.Random(seed)
    prose = ". ".join(chance.choices(PROSE.rstrip(".").split(". "), k=150))
    lines = textwrap.wrap(prose, chance.randrange(50, 80))
    feet = range(19, len(lines) - 1, 20)
    for number, foot in enumerate(feet, 28):
        lines[foot] += f" {number}"
    manuscript = read_text("\n".join(lines).encode(), "draft.txt", may_be_markdown=False)
    words = " ".join(manuscript.paragraphs).split()
    assert words == prose.split()
    assert all(f" {number}”" in manuscript.guesses[0] for number in range(28, 28 + len(feet)))
