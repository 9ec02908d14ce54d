"""The same installment, however it was laid out or mangled, gives the same source."""

import re
import textwrap

import pytest
from import_support import MILL, WELL, imported, mill

RUN_ON = " ".join(MILL.split())
LABEL = re.compile(r"^((?:Title|Story|Quick|Primary|Supporting|Intro|General|Act|Skull)[\w ]*): ?", re.MULTILINE)


def test_the_tutorials_installment(project):
    result = project.run("import", WELL)
    assert result.stdout.startswith("Wrote installments/the-well.md")
    assert "“Act ree” as Act Three" in result.stdout and "14, 15 and 16" in result.stdout
    assert project.rules() == ["placeholder"]
    story = project.export(path="installments/the-well.md")
    assert [each["key"] for each in story["sections"]] == ["summary", "intro", "notes", "one", "two", "three"]
    assert story["sections"][4]["subtitle"] == "A Long Way Down"
    assert "her brother never knew." in story["sections"][4]["text"]
    assert story["primary_characters"][0]["background"].endswith("coffin. She still carries her brother’s hazel rod.")


def test_every_part_finds_its_place(project):
    result = mill(project)
    story = result.view()
    assert project.problems() == []
    assert (story["title"], story["frame"]) == ("The Mill", "The Item")
    assert [(pc["name"], pc["background"]) for pc in story["primary_characters"]] == [
        ("Ida Crane", "A widow with debts."),
        ("Tom Reed", "Her lodger."),
    ]
    carter, stone = story["supporting_characters"]
    assert (carter["name"], carter["rating"], carter["description"]) == ("Carter", 0, "Never stays for tea.")
    assert (stone["name"], stone["special_abilities"]) == ("The Stone", {"Grind": 4, "Slow Turn": 2})
    assert "  - +1 if anyone bakes.\n  - -½ for each sack that is sold.\n" in result.text
    assert result.sections["two"] == "The Stone turns by itself."


LAYOUTS = {
    "one paragraph": RUN_ON,
    "no bullets": MILL.replace("• ", ""),
    "one paragraph, no bullets": RUN_ON.replace("• ", ""),
    "no blank lines": MILL.replace("\n\n", "\n"),
    "dashes for bullets": MILL.replace("•", "-"),
    "Word's bullets": MILL.replace("•", "\uf0b7"),
    "labels alone": LABEL.sub(r"\1\n", MILL),
    "capitals": LABEL.sub(lambda label: f"{label[1].upper()}\n", MILL),
    "no colons": LABEL.sub(r"\1 ", RUN_ON.replace("Title: ", "")).replace("Act One:", "Act One"),
    "numerals": MILL.replace("Act One", "Act 1").replace("Act Two", "ACT II").replace("Act Three", "Act III"),
    "ligatures": MILL.replace("fi", "ﬁ"),
    "lost ligatures": RUN_ON.replace("Modifi", "Modi").replace("Three", "ree").replace("The Item", "e Item"),
    "gaps for ligatures": MILL.replace("Modifi", "Modi ").replace("Three", "\ufffdree").replace("The Item", "\0e Item"),
    "slips": MILL.replace("Supporting", "Suporting").replace("Summary", "Sumary"),
    "narrow headings": MILL.replace("Primary Character Backgrounds:", "Primary\nCharacter\nBackgrounds"),
    "wrapped title": RUN_ON.replace("The Mill", "The\nMill"),
    "spaced letters": MILL.replace("Act Two: ", "A C T  T W O\n\n"),
    "pages": MILL.replace("\nAct Two", "\n7\n\fAct Two").replace("turns by", "turns\n\nPage 8 of 9\n\n\fby"),
    "UTF-16": MILL.encode("utf-16"),
    "Windows": MILL.replace("\n", "\r\n").encode("cp1252"),
    **{f"wrapped at {width}": textwrap.fill(RUN_ON, width, break_on_hyphens=False) for width in range(30, 70, 5)},
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_layouts_agree(project, layout):
    assert imported(project, LAYOUTS[layout]).text == mill(project).text


def test_text_in_two_encodings_is_read_as_typed(project):
    text = MILL.replace("grist", "“gristé”")
    assert "“gristé”" in imported(project, text.encode().replace("é".encode(), b"\xe9")).text


@pytest.mark.parametrize("form", [r"## \1\n\n", r"**\1:** ", r"**\1**: ", r"\1\n-----\n"])
def test_markdown_labels(project, form):
    assert imported(project, LABEL.sub(form, MILL), "draft.md").text == mill(project).text


@pytest.mark.parametrize(
    "mention",
    [
        "It returns in Act Two. Be ready.",
        "It returns in\nAct Two\nand stays.",
        "Save this for Act Three: the stone is hollow.",
        "Act Two is the longest. Act Three Grave Intentions are harder.",
        "Act One: set it up. Act Two: turn it. Act Three: end it.",
        "See the Skull Modifiers: they reward baking.",
        "She finds a book. Title: The Miller Did It.",
    ],
)
@pytest.mark.parametrize("text", [MILL, RUN_ON], ids=["paragraphs", "run-on"])
def test_a_mention_is_not_a_label(project, text, mention):
    sections = imported(project, text.replace("Keep it turning.", mention)).sections
    assert sections["notes"] == " ".join(mention.split())
    assert [sections[act] for act in ("one", "three")] == ["The Carter brings it.", "It stops."]


def test_a_mention_does_not_stand_in_for_a_missing_act(project):
    result = mill(project, ("Act Two: The Stone turns by itself.", "It returns in Act Two: The Stone turns."))
    assert result.sections["two"].startswith("TODO") and "Nothing was found for Act Two" in result.said


def test_hosts_branches_and_another_order(project):
    result = mill(
        project,
        ("the Grave Hag", "Dr. Uncle Mort"),
        ("General Notes: Keep it turning.", ""),
        ("Act Three: It stops.", "Act Three: If They Stay\n\nIt stops.\n\nAct Three: If They Run\n\nIt rolls."),
        ("is sold.", "is sold.\n\nGeneral Notes: Last of all."),
    )
    sections = result.view()["sections"]
    assert [(each["key"], each["who"] or each["subtitle"]) for each in sections if each["who"] or each["subtitle"]] == [
        ("intro", "Dr. Uncle Mort"),
        ("three", "If They Stay"),
        ("three", "If They Run"),
    ]
    assert result.sections["notes"] == "Last of all." and project.problems() == []


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("The PC is a banker. He lives alone.", "name: PC 1\n    background: The PC is a banker. He lives alone."),
        ("• Ida Crane, a widow, is late.", "name: Ida Crane\n    background: Ida Crane, a widow, is late."),
        ("Ida Crane\n\nA widow.", "name: Ida Crane\n    background: A widow."),
        ("Name: Ida\nBackground: A widow.\nCasting: Tall.", "name: Ida\n    background: A widow.\n    casting: Tall."),
        ("• Ida (optional): A widow.", "name: Ida\n    background: A widow.\n    optional: true"),
        ("• Ida (F0, B2, T-1, G1) – A widow.", "name: Ida\n    background: A widow."),
    ],
)
def test_backgrounds(project, typed, written):
    result = mill(project, ("• Ida Crane: A widow with debts.\n\n• Tom Reed: Her lodger.", typed))
    assert f"primary_characters:\n  - {written}\n" in result.text and not result.errors


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("Mr. J. Pike (SC Rating 2): Tall.", "name: Mr. J. Pike\n    rating: 2\n    description: Tall."),
        ("Rats (SC rating: 1, each) – Many.", 'rating: 1\n    description: "(each) Many."'),
        ("Owl (Flesh 1, Brains 2, Tongue 0, Guts 3)\n\nWise.", "traits: F1, B2, T0, G3\n    description: Wise."),
        ("Owl (F1 B2 T0 G3; Hoot 4, flies)", 'traits: F1, B2, T0, G3; Hoot 4\n    description: "(flies)"'),
        ("Al (SC rating: 0) A boy Old Nan (SC rating: 1)", "description: A boy\n  - name: Old Nan\n    rating: 1"),
    ],
)
def test_supporting_characters(project, typed, written):
    result = mill(project, ("Carter (SC rating: 0) Never stays for tea.", typed))
    assert written in result.text and not result.errors


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("–1 if none survive (+1 if they were wicked)", ["-1 if none survive (+1 if they were wicked)"]),
        ("+1/2 for each cake ☐☐☐ -1/+1 for the ending", ["+1/2 for each cake", "-1/+1 for the ending"]),
        ("Someone is heroic: +1", ["+1 Someone is heroic"]),
        ("+1 Skull: Gratuitous content", ["+1 Skull Gratuitous content"]),
    ],
)
def test_skull_modifiers(project, typed, written):
    result = mill(project, ("+1 if anyone bakes.", typed))
    assert "skull_modifiers:\n" + "".join(f"  - {each}\n" for each in written) in result.text and not result.errors


def test_frames_of_the_project_and_unknown_ones(project):
    result = mill(project, ("The Item", "Revenge of the Thing"))
    assert "no Story Frame “Revenge of the Thing”" in result.said and project.rules() == ["unknown-frame"]
    frame = "kind: frame\ntitle: Revenge of the Thing\npremise: It is back.\nacts: {one: A., two: B., three: C.}\n"
    project.write("installments/thing.yaml", frame)
    assert "frame: thing\n" in mill(project, ("The Item", "Revenge of the ing")).text


def test_whatever_is_missing_is_a_todo(project):
    result = imported(project, "Some thoughts about a mill, and nothing more.")
    assert set(project.rules()) == {"placeholder"}
    assert "Some thoughts about a mill" in result.sections["notes"] and "Hapless stands in" in result.said


def test_hyphens_at_the_ends_of_lines(project):
    cut = "A mill-race, a mill-\nrace, self-\nmade and Non-\nGame, turn-\ning for-\nward, un\u00ad\nseen."
    result = mill(project, ("Keep it turning.", cut))
    assert result.sections["notes"] == "A mill-race, a mill-race, self-made and Non-Game, turning forward, unseen."


def test_a_tables_numbers_are_not_page_numbers_and_a_running_head_is_kept_once(project):
    head = "\n\fTales of Flour {}\n\nAct {}"
    pages = [(f"\nAct {act}", head.format(page, act)) for page, act in enumerate(("One", "Two", "Three"), 2)]
    result = mill(project, ("Keep it turning.", "Roll:\n\n1\n\nDust\n\n2\n\nChaff"), *pages)
    assert result.sections["notes"].split()[:5] == ["Roll:", "1", "Dust", "2", "Chaff"]
    assert result.text.count("Tales of Flour") == 1


def test_a_second_installment_is_kept_apart(project):
    result = imported(project, MILL + "\n" + MILL.replace("Ida Crane", "Eve Stark").replace("It stops", "It burns"))
    assert result.sections["three"] == "It stops." and "Eve Stark" in result.sections["notes"]
    assert "second installment" in result.said and not result.errors
