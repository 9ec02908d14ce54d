"""What a language prints can be typed: dice, ranges, Traits, fixed values and names."""

import pytest

import gravepress
from marking import front, story
from support import REPOSITORY, edited, visible_text

STAT_LINE = "F4, B2, T0, G3"


def table(head, *results):
    return story(f"| {head} | Was |\n|---|---|\n" + "".join(f"| {each} | x |\n" for each in results))


def findings(project, lang, *edits):
    project.ferry(front(f"lang: {lang}"), *edits)
    return [(each.rule, each.severity) for each in project.problems()]


@pytest.mark.parametrize(
    ("lang", "head", "results", "found"),
    [
        ("de", "2W6", ["6 oder weniger", "7 bis 9", "10 oder mehr"], []),
        ("de", "Wurf: W20", ["1-10"], [("table-gap", "warning")]),
        ("de", "W6", ["1-4", "4-6"], [("table-overlap", "warning")]),
        ("de", "99999W6", ["1"], []),
        ("de", "d6", ["1 bis 3"], [("table-gap", "error")]),
        ("fr", "d6", ["1 à 3", "4 ou 5", "6 et plus"], []),
        ("fr", "d6", ["1-6", "1 à 3"], [("table-overlap", "warning")]),
        ("es", "1d6", ["1 a 3", "4 or more"], []),
        ("en", "W6", ["1"], []),
    ],
)
def test_a_roll_table_is_read_in_the_language_and_gains_no_error(project, lang, head, results, found):
    assert findings(project, lang, table(head, *results)) == found


def test_a_table_for_german_dice_has_odds(project):
    project.ferry(front("lang: de"), table("W8", "1 bis 3", "4 bis 8"))
    project.build(only="html")
    assert "38" in visible_text(project.read("build/library/the-last-ferry/keeper.html")).partition("1 bis 3")[2][:20]


@pytest.mark.parametrize(
    ("lang", "line", "english"),
    [
        ("de", "F1, H2, Z0, M3", "F1, B2, T0, G3"),
        ("de", "Fleisch 1, Mumm 3; Biss 4", "F1, G3; Biss 4"),
        ("de", "F3; Zunge 2", "F3; Zunge 2"),
        ("de", "F1, B2, T0, G3, Mumm 4", "F1, B2, T0, G3, Mumm 4"),
        ("fr", "Ch3, Tê0, La1, Tr2", "F3, B0, T1, G2"),
        ("fr", "Chair 3; Tete 0; Langue 1; Tripes 2", "F3, B0, T1, G2"),
    ],
)
def test_a_line_of_traits_is_read_as_it_is_printed(project, lang, line, english):
    read = []
    for code, typed in ((lang, line), ("en", english)):
        project.ferry(front(f"lang: {code}"), (STAT_LINE, typed))
        read.append([(each["traits"], each["special_abilities"]) for each in project.export()["supporting_characters"]])
    assert read[0] == read[1]


def test_a_trait_and_a_frame_are_found_by_their_printed_names(project):
    project.ferry(front("lang: fr"))
    english = project.export()
    project.ferry(front("lang: fr"), ("trait: brains", "trait: Tête"), ("frame: hapless", "frame: Les infortunés"))
    assert project.export() == english


def test_a_playbook_a_stat_and_damage_are_found_in_the_sources_language_only(project):
    base = (REPOSITORY / "tests/lint/rule_bases/undead.md").read_text(encoding="utf-8")
    text = edited(base, ("skeleton", "Wiedergänger"), ("prey: false", "damage: 1W6"))
    text += "\n```roll\ngoal: Klettern\nstat: Kraft\n```\n"
    for lang, errors in (("de", 0), ("fr", 3)):
        project.write("installments/well.md", text.replace("title:", f"lang: {lang}\ntitle:"))
        assert sum(each.severity == "error" for each in gravepress.check(project.root).diagnostics) == errors


@pytest.mark.parametrize(
    ("names", "typed", "fits"),
    [
        (["Les Sœurs Huet"], "Soeurs Huet", True),
        (["Église"], "Eglise", True),
        (["Rosé", "Rose"], "Rose", True),
        (["Pêche", "Péché"], "Peche", False),
    ],
)
def test_a_name_is_found_without_its_accents_if_only_one_fits(project, names, typed, fits):
    cast = "supporting_characters:\n"
    added = cast + "".join(f"  - {{name: {name}, rating: 0}}\n" for name in names)
    roll = f"[[{typed}]]\n\n```roll\ngoal: Fuir\ntrait: guts\nagainst: {typed}\n```"
    found = findings(project, "fr", (cast, added), story(roll))
    assert found.count(("unknown-reference", "error")) == (0 if fits else 2)
