"""What a writer types is what is printed."""

import random
import re

import pytest

import gravepress
from marking import assert_fault, front, handout, story
from pdfs import everything_in
from support import DRAWING, FERRY_OUT, edited, visible_text


def keepers_page(project, *edits):
    project.ferry(*edits)
    assert project.problems() == []
    project.build(only="html")
    return project.read(f"{FERRY_OUT}/keeper.html")


def exported(project, text):
    project.ferry(story(f"Before.\n\n{text}\n\nAfter."))
    act = next(section["text"] for section in project.export()["sections"] if "Before." in section["text"])
    return act.partition("Before.\n\n")[2].partition("\n\nAfter.")[0]


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("[Radio]: ...mayday...come.in", r"\[Radio\]: …mayday…come.in"),
        ("[Radio]: help/us\n\n[Radio] crackles.", "\\[Radio\\]: help/us\n\n\\[Radio\\] crackles."),
        ('[a]: https://a.org "Unused"', r"\[a\]: https://a.org “Unused”"),
        ("See [a].\n\n[a]: https://a.org\n[a]: https://b.org", "See [a](<https://a.org>).\n\n\\[a\\]: https://b.org"),
        ("See [it][A].\n\n[a]: here", "See [it](<here>)."),
        ("[Radio]: # of survivors unknown", r"\[Radio\]: # of survivors unknown"),
        ("1931. Sinks\n1945. Raised\n1945. Rings", "1931. Sinks\n1945. Raised\n1945. Rings"),
        ("12. Rain\n12. Fog", "12. Rain\n12. Fog"),
        ("3. Three\n2. Two\n1. One", "3. Three\n2. Two\n1. One"),
        ("0900. Wake\n1130. Sail", "0900. Wake\n1130. Sail"),
        ("1. Fore\n1. Midships\n1. Aft", "1. Fore\n2. Midships\n3. Aft"),
        ("    10 PRINT <!-- a --> %% b %%\n\nc %% d %%", "~~~~\n10 PRINT <!-- a --> %% b %%\n~~~~\n\nc"),
        ("    100%% sure\n\nc %% d %%", "~~~~\n100%% sure\n~~~~\n\nc"),
        ("- a\n\n      <!-- b -->\n\n    c <!-- d -->", "- a\n\n  ~~~~\n  <!-- b -->\n  ~~~~\n\n  c"),
        ("a\n    <!-- b -->\n    c", "a c"),
        ("<!--\n\n    a\n\n-->\nb", "b"),
        (
            "[[Deckhand]]'s cap, from the '30s, is the boys' now.",
            "[[Deckhand]]’s cap, from the ’30s, is the boys’ now.",
        ),
        ("'[[Deckhand]]!' and \"[[Deckhand]]\"", "‘[[Deckhand]]!’ and “[[Deckhand]]”"),
        ("'Tis rock 'n' roll, in '31; get 'em.", "’Tis rock ’n’ roll, in ’31; get ’em."),
        ("The *Mary*'s bell, <u>Jo</u>'s and `X`'s.", "The *Mary*’s bell, <u>Jo</u>’s and `X`’s."),
        ("'12 men,' he said.", "‘12 men,’ he said."),
        ("<em>a</em> <STRONG>b</STRONG>", "*a* **b**"),
    ],
)
def test_prose_is_read_as_it_was_meant(project, typed, printed):
    assert exported(project, typed) == printed


def test_a_lists_own_numbers_reach_the_page_the_pdf_and_a_forum(project):
    page = keepers_page(project, story("1931. Sinks\n1945. Raised"))
    assert re.findall(r'<li value="(\d+)"', page) == ["1931", "1945"]
    project.print_ferry()
    assert "1945." in everything_in(project.root / FERRY_OUT / "the-last-ferry-keeper-letter.pdf")
    assert (
        "1945. Raised"
        in project.run("export", "installments/the-last-ferry.md", "--format", "bbcode", "--audience", "keeper").stdout
    )


def test_in_print_a_links_page_comes_after_its_possessive(project):
    project.ferry(story("[[Deckhand]]'s cap."))
    project.print_ferry()
    assert "Deckhand’s" in everything_in(project.root / FERRY_OUT / "the-last-ferry-keeper-letter.pdf")


def test_a_name_is_curled_on_the_page_and_exported_as_typed(project):
    name = """Wim "Keys" O'Tanner"""
    page = visible_text(keepers_page(project, ("Wim Tanner", name), story("[[O'Tanner]] waits.")))
    assert ("Wim “Keys” O’Tanner" in page, "O’Tanner waits" in page, "O'Tanner" in page) == (True, True, False)
    assert project.export()["primary_characters"][1]["name"] == name


LINES = [
    "[@]: @", "[@]: ...@.@", "[@]: @/@ '@'", "[@]: <@>x", "[@]", "1931. @", "7) @", "- @", "    @ <!-- @ -->", "> @",
    "{{@ @}}", "::: @", "!!! @", "@ :: @", "@ ^@", "'@' \"@\"", "<em>@</em>", "### @", "```\n@ %% @ %%\n```", "==@==",
]  # fmt: skip


@pytest.mark.parametrize("seed", range(40))
def test_no_word_of_any_run_of_awkward_lines_is_lost(project, seed):
    chance, numbers = random.Random(seed), iter(range(1000))
    # A comment after a list item is a real one, so each line is set apart by a paragraph.
    text = "\n\nAnd.\n\n".join(chance.choices(LINES, k=12))
    text = re.sub("@", lambda _: f"w{next(numbers)}q", text)
    assert re.findall(r"w\d+q", exported(project, text)) == re.findall(r"w\d+q", text)


@pytest.mark.parametrize(
    ("text", "cure"),
    [
        ("‸{{descriptive\nThe bell.", "[!read-aloud]"),
        ("It is ‸{{color:red red}}.", "its words"),
        ("‸{{pageNumber,auto}}", "delete"),
        ("‸**Speed** :: 30 ft.", "**Name:**"),
        ("‸::", "delete"),
        ("‸\\pagebreak", "\\page"),
        ("‸!!! tip\n    Run.", "[!note]"),
        ('‸=== "Day"', "subheading"),
        ("‸::: warning\nRun.", "[!note]"),
        ("### The Bell ‸{#bell}", "delete"),
        ("It rings. ‸^a1b2c3", "delete"),
        ("‸```mermaid\ngraph TD\n```", "PNG"),
        ("‸```ad-note\nRun.\n```", "[!note]"),
        ("‸```dataview\nLIST\n```", "table"),
        ("‸[site]: https://example.org", "delete"),
        ("‸    <!-- check this -->", "indent"),
    ],
)
def test_another_tools_markup_is_named_with_our_way_to_write_it(project, text, cure):
    assert cure in assert_fault(project, "stray-markup", story(text)).help


def test_obsidians_dates_are_allowed_and_never_published(project):
    assert "2021-03" not in keepers_page(project, front("created: 2021-03-04T10:00\nupdated: 2021-03-05"))


@pytest.mark.parametrize(
    ("text", "width"),
    [
        ("![A plan](plan.svg)", 90),
        ("![A plan|200](plan.svg)", 200),
        ("![[plan.svg|A plan|300x200]]", 300),
        ("![[plan.svg#center|A plan|center|60]]", 60),
        ("![[plan.svg|A plan|300x80]]", 180),
        ("| A |\n|---|\n| ![[plan.svg\\|A plan\\|50]] |", 50),
        ("| A |\n|---|\n| ![A plan\\|50](plan.svg) |", 50),
    ],
)
def test_a_pictures_size_sets_its_width_and_is_no_part_of_its_description(project, text, width):
    project.write("installments/plan.svg", DRAWING)
    assert f'alt="A plan" style="width: {width}px;' in keepers_page(project, story(text))


@pytest.mark.parametrize("name", ["Old Plan.svg", "old plan.SVG", "maps/Old Plan.svg", "vault/maps/Old Plan.svg"])
def test_a_picture_in_double_brackets_is_found_anywhere_in_the_project(project, name):
    project.write("vault/maps/Old Plan.svg", DRAWING)
    for built in ("manifest.json", "index.html", "maps/Old Plan.svg"):
        project.write(f"site/{built}", "")
    assert 'alt="A plan"' in keepers_page(project, story(f"![[{name}|A plan]]"))


def test_a_picture_beside_the_source_wins_and_two_elsewhere_are_ambiguous(project):
    project.write("a/plan.svg", DRAWING)
    assert "width: 90px" in keepers_page(project, story("![[plan.svg|A plan]]"))
    project.write("b/plan.svg", DRAWING)
    problem = assert_fault(project, "missing-file", story("‸![[plan.svg|A plan]]"))
    assert "“../a/plan.svg” or “../b/plan.svg”" in problem.help
    assert not gravepress.build(project.root, only="html").ok
    project.write("installments/plan.svg", DRAWING.replace("90", "70"))
    assert "width: 70px" in keepers_page(project, story("![[plan.svg|A plan]]"))


@pytest.mark.parametrize("address", ["gone.md", "#act-nine", "notes.pdf", "www.example.org", "../gone/index.html"])
def test_a_relative_link_that_leads_nowhere_gets_advice(project, address):
    assert_fault(project, "dead-link", story(f"See ‸[this]({address})."))


@pytest.mark.parametrize(
    ("address", "published"),
    [
        ("old/The%20Attic.md#act-one", "../../library/the-attic/keeper.html#at-act-one"),
        ("#act-three", "#at-act-three"),
        ("#at-act-three", "#at-act-three"),
        ("../the-attic/keeper.html", "../the-attic/keeper.html"),
        ("handouts/the-ticket.html", "handouts/the-ticket.html"),
        ("../../index.html", "../../index.html"),
    ],
)
def test_a_relative_link_to_a_heading_a_source_or_a_page_works(project, address, published):
    project.write("installments/old/The Attic.md", edited(project.ferry().read_text(), ("The Last Ferry", "Upstairs")))
    assert f'<a href="{published}">this</a>' in keepers_page(project, story(f"See [this]({address})."))
    assert "dead-link" not in [each.rule for each in gravepress.check(project.root).diagnostics]


def test_players_get_only_the_words_of_a_link_to_a_source(project):
    keepers_page(project, handout("See [this](he-did-it.md)."))
    assert "he-did-it" not in project.read(f"{FERRY_OUT}/handouts/the-ticket.html")
