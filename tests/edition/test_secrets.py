"""A marker put anywhere in the keeper's text reaches no other audience."""

import json
import tempfile
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from pdfs import everything_in
from support import DRAWING, FERRY, FERRY_PATH, Workspace, edited

# Each edit puts `@` where only the keeper may read. Those marked True take Markdown.
KEEPERS_PLACES = [
    ("The ashes would do", "@ The ashes would do", True),
    ("All aboard,", "@ All aboard,", True),
    ("Count the passengers", "@ Count the passengers", True),
    ("> The gangway", "> @ The gangway", True),
    ("| 6 | begin", "| 6 | @ begin", True),
    ("goal: Hold on", "goal: So @ Hold on", True),
    ("failure: He bolts", "failure: So @ He bolts", True),
    ("when: Nobody", "when: So @ Nobody", True),
    ("description: A boy", "description: So @ A boy", True),
    ("+1 if anyone", "+1 if @ anyone", True),
    ("No returns.\n", "No returns.\n\n> [!keeper]\n> @\n", True),
    ("Valid for one crossing, 9", "Valid\n> [!GM]- @\n\nfor one crossing, 9", True),
    ("Twelve embarked.", "Twelve embarked.\n\n> [!secret]\nAnd @\n\n", True),
    ("Eleven accounted for.", "Eleven.\n\n- An item\n  > [!gk]\n  > - @\n\n", True),
    ("We cannot put in", "\n\n> [!keeper]\n> One.\n> [!note]\n> @\n\nWe cannot put in", True),
    ("## Act One\n", "Too.[^k]\n\n[^k]: @\n\n## Act One\n", True),
    ("figures agree.", "figures agree.[^early]\n\n## Appendix\n\n[^early]: @\n", True),
    ("background: A piano tuner", "background: |\n      > [!keeper]\n      > @\n\n      A piano tuner", True),
    ("blurb: A night crossing", "blurb: |\n  > [!keeper]\n  > @\n\n  A night crossing", True),
    ("minutes: 60", "minutes: 60\nclues: [{name: A clue, text: '@', means: Little}]", True),
    ("players: 2", "players: 2\nspecial_rules: [{name: Fog, text: '@'}]", True),
    ("license:", "killer: {trigger: Fog, motive: '@'}\nlicense:", False),
    ("supporting_characters:\n", "supporting_characters:\n  - {name: Mr @, rating: 1}\n", False),
    ("{Undertow: 4}", "{Undertow: 4, Dread @: 1}", False),
    ("Failing light", "Failing @", False),
    ("## Act Two", "## Act Two: @", False),
    ("from the Grave Hag", "from Uncle @", False),
    ("## Act Three", "## A Section On @\n\nText.\n\n### And @\n\n## Act Three", False),
]
DRESSES = [
    "{}",
    "**{}**",
    "`{}`",
    "[{}](https://example.org)",
    "[a](https://example.org/{})",
    "![{}](map.svg)",
    "[[Deckhand|{}]]",
]
SECRET, REVEAL, PRIVATE = "zqsecret", "zqreveal", "zqprivate"


def write_marked(project, places):
    edits = [
        (old, new.replace("@", (dress if is_prose else "{}").format(SECRET))) for (old, new, is_prose), dress in places
    ]
    edits += [("**Single.**", REVEAL), ("(letter): The Log", f"(letter): The Log {REVEAL}")]
    edits += [("    casting: Fifty", f"    private: {PRIVATE}\n    casting: Fifty")]
    project.write(FERRY_PATH, edited(FERRY, *edits))
    project.write("installments/map.svg", DRAWING.replace("<rect", f"<title>{SECRET}</title><rect"))


def assert_kept(project, files):
    def holds(file, marker):
        path = project.root / "build" / file.path
        text = everything_in(path) if path.suffix == ".pdf" else path.read_text("utf-8", errors="ignore")
        return marker in f"{file.path} {text}".lower()

    assert {file.audience for file in files if holds(file, SECRET)} == {"keeper"}
    for marker in (REVEAL, PRIVATE):
        assert {file.audience for file in files if holds(file, marker)} == {"keeper", "handout"}


@settings(max_examples=12, derandomize=True, deadline=None, database=None)
@given(
    st.lists(
        st.tuples(st.sampled_from(KEEPERS_PLACES), st.sampled_from(DRESSES)),
        min_size=1,
        max_size=5,
        unique_by=lambda each: each[0],
    )
)
def test_no_page_or_export_leaks(places):
    with tempfile.TemporaryDirectory() as folder:
        project = Workspace(Path(folder))
        write_marked(project, places)
        assert_kept(project, project.build(only="html").files)
        for audience in ("public", "players", "handout"):
            assert SECRET not in json.dumps(project.export("--audience", audience, path=project.root / FERRY_PATH))


def test_no_pdf_leaks(project):
    write_marked(project, [(place, DRESSES[number % len(DRESSES)]) for number, place in enumerate(KEEPERS_PLACES)])
    files = project.build(paper="letter").files
    assert_kept(project, [file for file in files if file.path.endswith(".pdf")])
    assert_kept(project, [file for file in files if not file.path.endswith(".pdf")])


def test_a_template_is_given_nothing_to_leak(project):
    write_marked(project, [(place, "{}") for place in KEEPERS_PLACES])
    project.write("gravepress.yaml", "theme: nosy")
    for name in ("stories-from-the-grave/players.html", "about.html", "handouts.html"):
        project.write(f"nosy/{name}", "{{ edition | pprint }} {{ page | pprint }}")
    project.write("nosy/catalogue.html", "{{ stories | pprint }} {{ others | pprint }}")
    assert_kept(project, project.build(only="html").files)
    assert "Triage" in project.read("build/library/the-last-ferry/players.html")


def test_a_handouts_page_shows_no_other_handout_and_only_keepers_link_to_it(project):
    project.ferry()
    files = project.build(only="html").files
    assert "Twelve embarked" not in project.read("build/library/the-last-ferry/handouts/the-ticket.html")
    pages = [file for file in files if file.path.endswith(".html")]
    assert {file.audience for file in pages if "handouts/" in project.read(f"build/{file.path}")} == {"keeper"}
