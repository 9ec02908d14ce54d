"""One mistake gives one diagnostic, of the right rule, at the value to change."""

import pytest

from marking import assert_fault, assert_one_problem, at, front, handout, roll, short, skull, story, title, wim
from support import EXAMPLES, edited

TABLE = "| d6 | What |\n|---|---|\n"
FAULTS = {
    "front-matter": [("---\ntitle", "‸# Notes\n---\ntitle"), ("---\ntitle", "\n‸title")],
    "merge-conflict": [
        front("‸<<<<<<< HEAD\nminutes: 1\n=======\nminutes: 2\n>>>>>>> main"),
        story("Fog.\n‸>>>>>>> 1a2b3c4 (Rework the ending)"),
    ],
    "yaml-syntax": [
        ("    rating: 1", "‸\trating: 1"),
        ("    rating: 1", "      ‸rating: 1"),
        ("    rating: 1", "   ‸rating: 1"),
        ("    rating: 1", "    ‸rating 1"),
        ("    rating: 1", "    ‸rating:1"),
        ("  - -1/+1", "  ‸-1"),
        ("  - +1 if", "  ‸+1 if"),
        ("  - +1 if", "   ‸- +1 if"),
        ("  - +1 if", "    ‸+1 if"),
        (" [drowning]", "\n  -drowning\n  ‸-rats"),
        (" [drowning]", "\n  1. drowning\n  ‸2. rats"),
        ("[drowning]", "‸[drowning"),
        ("{Undertow: 4}", "‸{Undertow: 4"),
        front("‸minutes:60"),
        front("‸minutes = 60"),
        front("‸minutes：60"),
        roll("trait: guts\n  ‸grave: true"),
        roll("trait: guts\n‸grave true"),
        roll("trait: guts\nobstacles: ‸{Fog: 1"),
        ("```intention\ngoal: Hold on", "‸```intention\ngoal: Hold on\n\n```intention\ngoal: Hold on"),
    ],
    "cut-off-text": [
        title("‸Cabin #9 # a comment"),
        title("‸#1 Fan"),
        ("blurb: A night", "blurb: ‸A #2 night"),
        skull("‸+1 if they open door #3"),
        skull("‸+1 if she says: door #3"),
        roll("trait: guts\nsuccess: ‸Key #4 turns."),
        roll("trait: guts\nsuccess: ‸The key\n  to door #4 turns."),
        roll("trait: guts\ntags: ‸#desire"),
        ("  - name: Wim Tanner", "  - name: ‸Passenger #12"),
        ("[drowning]", "\n  - ‸#1 fear"),
    ],
    "duplicate-key": [
        front("minutes: 60\n‸Minutes: 70"),
        ("brains: 2,", "brains: 2, ‸Brains: 1,"),
        ("  - name: Wim", "    ‸name: Wim"),
        roll("trait: guts\n‸trait: flesh"),
    ],
    "unknown-key": [
        ("title:", "‸titel:"),
        ("frame:", "‸Story Frame:"),
        ("primary_characters", "‸pcs"),
        ("supporting_characters", "‸monsters"),
        ("authors", "‸author"),
        ("license", "‸licence"),
        ("    secret", "    ‸secert"),
        ("    descriptors", "    ‸descriptor"),
        ("guts: 1}", "‸gut: 1}"),
        ("name: Deckhand", "‸nmae: Deckhand"),
        roll("‸triat: guts"),
        roll("trait: guts\n‸difficulty: 3"),
        front("‸mood: grim"),
    ],
    "missing-key": [
        ("title: The Last Ferry\n", "‸"),
        ("title: The Last Ferry\n", "‸title: ''\n"),
        ("  - name: Wim Tanner\n    background", "  - ‸name: Wim Tanner\n    casting"),
        ("traits: {flesh: 0, ", "‸traits: {"),
        ("```intention\ngoal: Hold on as the deck tilts\n", "‸```intention\n"),
        roll("trait: guts\n‸count: 2"),
        roll("trait: ‸[]"),
        ("  - name: Deckhand", "  - ‸Deckhand:"),
        ("  - name: Deckhand", "  - ‸Cook (SC rating: 0)\n  - name: Deckhand"),
    ],
    "invalid-value": [
        front("minutes: ‸1:30"),
        front("minutes: ‸0"),
        front("minutes: ‸6²"),
        roll("trait: guts\nwho: Odile\nagainst: ‸Odile"),
        front("draft: ‸maybe"),
        front("lang: ‸English (UK)"),
        front("system: ‸stories-from-the-crypt"),
        front("kind: ‸fraem"),
        front("ignore: [‸sumary-length]"),
        ("players: 2", "players: ‸two"),
        ("players: 2", "players: ‸3-1"),
        ("rating: 1", "rating: ‸1.5"),
        ("brains: 2,", "brains: ‸two,"),
        ("F4, B2, T0, G3", "‸F4, B2, B0, G3"),
        ("{Undertow: 4}", "‸Undertow"),
        ("{Undertow: 4}", "{Undertow: ‸high}"),
        ("(ticket)", "(‸tiket)"),
        ("at_risk: pc", "at_risk: ‸everyone"),
        roll("trait: guts\nobstacles: ‸-1"),
        roll("trait: guts\nagainst: ‸[Odile, Deckhand]"),
        story("```‸intentoin\ngoal: Swim\ntrait: flesh\n```"),
        story("| A | B |\n|---|---|\n‸| 1 | 2 | 3 |"),
    ],
    "unsafe-handout": [
        *(handout(f"> ‸[!{name}]\n> Forged.") for name in ("warning", "gm-only", "keepr|wide")),
        handout("‸[!keeper]\nForged."),
        handout("‸```roll\ngoal: Spot it\ntrait: brains\n```"),
        handout("Fine. ‸<!-- forged"),
        handout("Fine. ‸%% forged"),
        handout("Fine. ‸<!– forged –>"),
        handout("Fine. ‸<!— forged —>"),
        handout("‸> [keeper] Forged."),
        handout("‸> [！keeper] Forged."),
        handout("> **‸[!keeper]** Forged."),
        handout("> ‸[!keeper]\n- Forged."),
        handout("> ‸[!keeper]\n\n> Forged."),
        handout("‸> !keeper Forged."),
        handout("‸    > [!keeper]\n    > Forged."),
        ("): The Log", "): The Log ‸%% forged"),
        ("No returns.\n\n## Handout (letter): The Log\n", "No returns. ‸<!-- a\n\n## Handout: The Log\n<!-- b -->\n"),
        wim("private: Hush. ‸%% he lies"),
        ("too many.", "too many. ‸<!-- the pilot"),
        ("[Gravepress]", "[Ann ‸%% unpaid]"),
        ("The Log\n\n", "The Log\n\n> Fine.\n>\n> > ‸[!spoiler]\n\n"),
    ],
    "spoiler": [
        ("one passenger", "a ‸drowned pilot"),
        ("one passenger", "the ‸DROWNED-PILOT’s ghost"),
        ("one passenger", "two ‸Drowned Pilots"),
        ("one passenger", "the ‸Drowned *Pilot*"),
        ("one passenger", "[[‸Pilot]]"),
        ("[drowning]", "[drowning, ‸Drowned Pilot]"),
        ("[Has seen worse]", "[Saw the ‸Drowned Pilot]"),
        wim("casting: Son of the ‸Drowned\n  Pilot."),
    ],
    "missing-section": [("## Act Two", typed) for typed in ("## ‸Act Tow", "‸**Act Two**", "## ‸Act 2 The Hold")],
    "duplicate-section": [("## Act Two", "## ‸Act 1"), ("## Act Two", "## ‸General notes\n\nMore.\n\n## Act Two")],
    "misplaced-section": [
        ("## Act One", f"## ‸{name}\n\n- Fog\n\n## Act One")
        for name in ("SKULL MODIFIERS:", "Supporting Characters", "Clues")
    ],
    "empty-section": [("## Act One", "## ‸Weather\n\n%% later %%\n\n## Act One")],
    "unknown-reference": [
        story("Ask [[‸Odille]]."),
        story("> - Ask\n>   *the* [[‸Captain|him]]."),
        story("| A | B |\n|---|---|\n| [[Odile]] | [[‸Nobody\\|x]] |"),
        story("Ask <!-- a\n\nb --> é😀 [[‸Nobody]]."),
        story("Fog.‸[^9]"),
        story("Ask [[‸The]]."),
        ("A boy in", "A boy, like [[‸Nobody]], in"),
        roll("trait: ‸strength"),
        roll("trait: flesh or ‸gust"),
        roll("trait: guts\nwho: ‸Deckhand"),
        roll("trait: guts\nagainst: [Deckhand, ‸Captain]"),
        roll("trait: guts\nagainst: Deckhand\nusing: ‸Bite"),
        roll('trait: guts\nsuccess: "A \\"key\\" for [[‸Nobody]]"'),
        roll("trait: guts\nsuccess: >\n  A key\n  for [[‸Nobody]]"),
        skull("+1 if [[‸Nobody]] sings"),
    ],
    "duplicate-name": [("name: Wim Tanner", "name: ‸odile-marsh")],
    "raw-html": [story("A ‸<div>b</div>"), story('A ‸<b class="x">b</b>'), story("A ‸<!-- never closed")],
    "table-gap": [story(f"{TABLE}| 1-2 | A |\n| ‸4-6 | B |"), story(f"{TABLE}| 1-5 | A |\n| ‸six | B |")],
    "table-overlap": [story(f"{TABLE}| 1-4 | A |\n| ‸4+ | B |")],
    "stat-mismatch": [
        story("Odile (‸Brains 1) counts."),
        story("[[Odile]]'s ‸Guts: 2 holds."),
        story("The Drowned Pilot (F4, ‸B3, T0, G3) waits."),
        story("The Deckhand (‸SC rating: 2) waits."),
        story("Beware his **‸Undertow** 5."),
    ],
    "placeholder": [story("Then ‸TODO."), title("‸TODO"), skull("+1 if ‸TODO")],
    "unknown-frame": [("frame: hapless", "frame: ‸Haunted House")],
    "trait-range": [("tongue: -1", "tongue: ‸−2"), wim("traits: F‸3, B0, T0, G-1")],
    "trait-options": [("{flesh: 0", "‸{flesh: 1"), wim("traits: ‸F0 B0 T0 G0")],
    "descriptor-count": [("[Has seen worse]", "‸[A, B]"), ("      guts: [", "      flesh: ‸[")],
    "flaw-count": [("tongue: Says what she thinks", "tongue: ‸[A, B]"), wim("‸flaws: {guts: Timid}")],
    "sc-rating": [
        ("T0", "T‸-1"),
        ("Undertow\ngrave", "{Undertow: ‸-1}\ngrave"),
        ("secret: true", "rating: ‸2"),
        ("Deckhand\n    rating: 1", "‸Deckhand"),
    ],
    "skull-syntax": [skull(f"‸{typed}") for typed in ("½ if she sings", "+1", "Plus one if so", "+1-2 if she sings")],
    "skull-amount": [skull(f"‸{amount} if she sings") for amount in ("+0", "-6", "+¼", "+0,3", "+1/0", "-1/+7")],
    "skull-duplicate": [skull("frame\n  - ‸Frame"), skull("frame\n  - ‸+1 If someone is heroic")],
    "gratuitous-skull": [skull("‸+½ for gratuitous content"), skull("‸+9 for gratuitous content")],
    "player-count": [("players: 2", "players: ‸1"), ("players: 2", "players: ‸3+")],
    "frame-fit": [("frame: hapless", "frame: ‸revenge")],
    "frame-requirement": [("frame: hapless", "frame: ‸one of us")],
    "unused-character": [("  - name: Deckhand", "  - {name: ‸The Cook, rating: 0}\n  - name: Deckhand")],
}  # fmt: skip


@pytest.mark.parametrize(("rule", "edit"), [(rule, edit) for rule in FAULTS for edit in FAULTS[rule]], ids=short)
def test_a_fault(project, rule, edit):
    assert_fault(project, rule, edit)


@pytest.mark.parametrize(
    "typed",
    [
        "Harvest: The Return",
        '"Go," she says.',
        "'Tis the Season",
        "*Wet* Graves",
        "[Untitled] No. 2",
        "& Then There Were None",
        "!Help",
        "@Midnight",
        "% Proof",
        "`Rats`",
        "- or Else",
        "? and Answers",
        "> Less",
        "Wanted:",
        '"Go" and "Stay"',
    ],
)
def test_text_that_is_not_yaml_is_read_as_typed_and_can_be_fixed(project, typed):
    assert_fault(project, "unquoted-text", title(f"‸{typed}"))
    assert project.export()["title"] == typed
    project.run("check", "--fix")
    assert project.problems() == []
    assert project.export()["title"] == typed


@pytest.mark.parametrize(
    ("edit", "path", "expected"),
    [
        (roll("trait: guts\nfailure: ‸He says: no,\n  and goes."), "outcomes.failure", "He says: no, and goes."),
        (roll("trait: guts\nfailure: ‸Key #4\n  turns."), "outcomes.failure", "Key #4 turns."),
        (roll("trait: guts\nfailure: ‸**Splash.** # loud"), "outcomes.failure", "**Splash.**"),
        (roll("trait: guts\nwho: ‸[[Odile]], [[Wim]]"), "who", ["Odile Marsh", "Wim Tanner"]),
    ],
    ids=short,
)
def test_unquoted_text_in_a_roll(project, edit, path, expected):
    assert_fault(project, "unquoted-text", edit)
    assert at(project.export(), f"sections.4.rolls.0.{path}") == expected


@pytest.mark.parametrize(
    ("rule", "edit"),
    [
        ("unknown-key", ("premise", "‸permise")),
        ("missing-key", ("acts:\n  one: The door closes, and the PCs learn that they are not alone.\n", "‸acts:\n")),
        ("skull-amount", ("+1 if", "‸+7 if")),
        ("invalid-value", ("trait: brains", "trait: ‸brawn")),
        ("yaml-syntax", ("  two: Every", "‸\ttwo: Every")),
    ],
)
def test_a_fault_in_a_frame_is_not_blamed_on_the_installment_that_uses_it(project, rule, edit):
    project.ferry(("hapless", "The Locked Room"))
    frame = (EXAMPLES / "the-locked-room.yaml").read_text(encoding="utf-8")
    assert_one_problem(project, rule, edited(frame, edit), "installments/room.yaml")


YAML_SOURCE = """\
title: The Well
frame: hapless
primary_characters: {name: Hester, background: A surveyor.}
sections:
  Quick Summary: It is deep.
  Intro: Well, well.
  Act One: |
    The rope creaks.

    ```roll
    goal: Climb
    trait: flesh
    ```
  Act Two: The rope frays.
  Act Three: The rope snaps.
"""


@pytest.mark.parametrize(
    ("rule", "edit"),
    [
        ("grave-in-act-one", ("trait: flesh", "trait: flesh\n    grave: ‸true")),
        ("unknown-reference", ("trait: flesh", "trait: ‸flash")),
        ("unknown-reference", ("rope frays", "[[‸rope]] frays")),
        ("unquoted-text", ("The rope frays.", "‸The rope: frayed.")),
        ("cut-off-text", ("The rope frays.", "‸Rope #2 frays.")),
        ("duplicate-section", ("  Act Three:", "  ‸Act II: More.\n  Act Three:")),
        ("empty-section", ("Act Two: The rope frays.", "‸Act Two:")),
        ("unknown-key", ("sections:", "‸section:")),
        ("invalid-value", ("Act Two: The rope frays.", "Act Two:\n    ‸- One\n    - Two")),
        ("yaml-syntax", ("    The rope creaks.\n", "    The rope creaks.\n‸It is old.\n")),
    ],
    ids=short,
)
def test_a_fault_in_a_yaml_source(project, rule, edit):
    assert_one_problem(project, rule, edited(YAML_SOURCE, edit), "installments/well.yaml")


@pytest.mark.parametrize(
    ("heading", "path"), [("Act Two: The Drop", "sections.3"), ("Handout: The Will", "handouts.0")]
)
def test_a_yaml_heading_with_a_colon_needs_no_quotes(project, heading, path):
    added = f"  {heading}: |\n    Long.\n" + ("  Act Two: Frayed.\n" if "Will" in heading else "")
    project.write("installments/well.yaml", edited(YAML_SOURCE, ("  Act Two: The rope frays.\n", added)))
    assert set(project.rules()) <= {"unquoted-text"}
    read = at(project.export(path="installments/well.yaml"), path)
    assert read["text"] == "Long."
    assert heading.endswith(read.get("subtitle") or read["title"])


@pytest.mark.parametrize(
    ("rule", "name", "text"),
    [
        ("front-matter", "a.yaml", "‸"),
        ("front-matter", "a.md", "‸"),
        ("front-matter", "a.md", "‸---\ntitle: A\n\n## Intro\n\nWell, well.\n"),
        ("front-matter", "a.md", "‸---\ntitle: A\n\n## Intro\n\nWell, well.\n\n---\n"),
        ("yaml-syntax", "a.yaml", f"‸```yaml\n{YAML_SOURCE}```\n"),
    ],
)
def test_a_fault_in_the_shape_of_a_file(project, rule, name, text):
    assert_one_problem(project, rule, text, f"installments/{name}")


def test_all_problems_come_in_one_run_in_order(project):
    project.ferry(("rating: 1", "rating: -1"), ("trait: tongue", "trait: [tongue"), story("[[Nobody]]"), title("A: B"))
    assert project.rules() == ["unquoted-text", "sc-rating", "yaml-syntax", "unknown-reference"]


def test_a_shortened_name_that_fits_two_names_both(project):
    found = assert_fault(project, "unknown-reference", ("Wim Tanner", "Wim Marsh"), story("[[‸Marsh]]"))
    assert "“Odile Marsh” or “Wim Marsh”" in found.message


def test_a_guts_intention_needs_the_tag_desire(project):
    wish = ("hapless", "careful-what-you-wish-for")
    assert_fault(project, "frame-requirement", wish, roll("trait: ‸guts"))
    project.ferry(wish, roll("trait: guts\ntags: Desire"))
    assert project.problems() == []


def test_a_misspelt_handout_is_not_silently_a_section(project):
    assert_fault(project, "invalid-value", ("## Handout (letter)", "## ‸Hanout (letter)"))
