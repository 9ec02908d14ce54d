"""What writers try in each game, on top of its smallest source."""

from pathlib import Path

import pytest

from marking import assert_one_problem
from pdfs import pages_of
from support import edited

PATH = "installments/the-well.md"
BASES = {path.stem: path.read_text(encoding="utf-8") for path in (Path(__file__).parent / "rule_bases").iterdir()}
DARKNESS, CARDS = BASES["when-darkness-falls"], BASES["horror-cards"]
SACRIFICE, UNDEAD = BASES["sacrifice"], BASES["undead"]
LONG = "It smells of camphor and river water and there is something sewn into the lining that ticks at night. "


def roll(source, keys):
    return f"{source}\n```roll\ngoal: Try\n{keys}\n```\n"


def deck(title, card):
    return f"system: horror-cards\nkind: deck\ntitle: {title}\ncards:\n  - {card}\n"


def under_open(heading):
    return edited(DARKNESS, ("## Hidden", f"### {heading}\n\nIt is the vicar.\n\n## Hidden"))


def with_clue(keys):
    return edited(DARKNESS, ("roster:", f"clues:\n  - location: Well\n    {keys}\nroster:"))


def with_keys(keys):
    return edited(SACRIFICE, ("withstand: 3}\n", f"withstand: 3}}\n    {keys}\n"))


def clean(project, source, path=PATH):
    project.write(path, source)
    assert not project.problems()


def post(project, audience):
    return project.run("export", PATH, "--format", "bbcode", "--audience", audience).stdout


@pytest.mark.parametrize(
    "heading",
    ["Hidden", "Hidden notes", "Hidden: the truth", "For the umpire", "The Truth (GM only)", "Not for players"],
)
def test_a_keepers_subheading_among_the_players_words_is_refused(project, heading):
    project.write(PATH, under_open(heading))
    assert project.rules() == ["unsafe-handout"]


def test_a_swallowed_section_is_not_also_missing(project):
    project.write(PATH, edited(DARKNESS, ("## Hidden", "### Hidden notes")))
    assert project.rules() == ["unsafe-handout"]


@pytest.mark.parametrize(
    ("source", "line"),
    [(SACRIFICE, "### Director’s notes"), (CARDS, "### Scene 2 The Roof"), (UNDEAD, "**For the GM only**")],
    ids=["sacrifice", "horror-cards", "undead"],
)
def test_so_is_one_in_any_games_handout(project, source, line):
    project.write(PATH, f"{source}\n## Handout: A Note\n\nDear all.\n\n{line}\n\nIt is forged.\n")
    assert project.rules() == ["unsafe-handout"]


@pytest.mark.parametrize("heading", ["Hidden Valley", "The Keeper’s Log", "Tom Hale, Keeper", "Director’s notes"])
def test_a_heading_that_only_has_such_a_word_passes(project, heading):
    clean(project, under_open(heading))


@pytest.mark.parametrize(
    ("rule", "source", "said"),
    [
        ("point-budget", edited(CARDS, ("[Surveying, First Aid]", "‸A1, B1, C1, D1, E1, F1, G1, and H1")), "8 skills"),
        ("invalid-value", edited(CARDS, ("[Surveying, First Aid]", "‸{Locks: 2}")), "no levels"),
        ("invalid-value", edited(CARDS, ("[Surveying, First Aid]", "[Law, ‸Locks +1]")), "no levels"),
        ("misspelt-skill", roll(edited(CARDS, ("Surveying", "Locks")), "skill: ‸Lokcs"), "“Locks”"),
        ("misspelt-skill", roll(edited(CARDS, ("Surveying", "Sign Language")), "skill: ‸Sign Languages"), "mean"),
        ("unknown-reference", roll(CARDS, "who: Hester, ‸Nobody"), "“Nobody”"),
        ("invalid-value", roll(UNDEAD, "stat: magic\nwho: ‸Hester"), "Hester Vane has none"),
        ("invalid-value", edited(UNDEAD, ("    need:", "    powers: [‸Grip]\n    need:")), "{name: Grip}"),
        ("unknown-key", roll(SACRIFICE, "action: aim\n‸big_roll: true"), "from 2 to 7"),
        ("unknown-reference", roll(SACRIFICE, "action: [aim, ‸luck]"), "luck: true"),
        ("run-speed", edited(DARKNESS, ("move: 5", "move: 5/‸9")), "10"),
        ("invalid-value", edited(DARKNESS, ("move: 5", "move: ‸fast")), "5/10"),
        ("invalid-value", edited(DARKNESS, ("monster: Well Dweller", "monster: ‸2 Minotaurs, count: 3")), "once"),
        ("stat-mismatch", f"{DARKNESS}\nTwo Well Dwellers, ‸Att 9.\n", "is 7"),
    ],
    ids=lambda value: value[-20:],
)
def test_one_mistake_is_one_diagnostic(project, rule, source, said):
    found = assert_one_problem(project, rule, source, PATH)
    assert said in f"{found.message} {found.help}"


@pytest.mark.parametrize(
    "source",
    [
        roll(edited(CARDS, ("Surveying", "Driving, Formula 1")), "skill: Diving"),
        f"{CARDS}\nDraw 1 [[Shock]], then an [[Insanity]].\n",
        edited(UNDEAD, ("charming", "intimidating")),
        roll(UNDEAD, "stat: agile, forceful"),
        roll(SACRIFICE, "action: luck"),
        edited(DARKNESS, ("move: 5", "move: 5/10")),
        f"{DARKNESS}\nIf you see the Well Dweller, Move 3.\n",
    ],
    ids=range(7),
)
def test_good_work_passes(project, source):
    clean(project, source)


def test_commas_part_names_but_not_what_qualifies_one(project):
    banes = "Iron (cold, wrought), Running water, unless carried, Salt"
    clean(project, edited(UNDEAD, ("    need:", f"    banes: {banes}\n    need:")))
    assert project.export(path=PATH)["characters"][0]["banes"] == [
        "Iron (cold, wrought)",
        "Running water, unless carried",
        "Salt",
    ]


def test_two_right_values_are_explained(project):
    project.write(PATH, edited(UNDEAD, ("skeleton", "ghoul\n    armour: plate")) + "\nHester (Insightful 5) looks.\n")
    assert project.problems()[-1].message.endswith("is 2, or 1 with the penalty for armour")


@pytest.mark.parametrize(
    ("typed", "read"),
    [("2 Minotaurs", "2"), ("two Minotaurs", "2"), ("Minotaur x2", "2"), ("d3 Minotaurs", "1d3"), ("a Minotaur", "1")],
)
def test_a_monsters_count_may_stand_with_its_name(project, typed, read):
    clean(project, edited(DARKNESS, ("monster: Well Dweller", f"monster: {typed}")))
    assert f"{read} × [b]Minotaur[/b]" in post(project, "keeper")


@pytest.mark.parametrize(
    ("protection", "said"),
    [
        ("2 Minotaurs and a Jackanape", "2 × Minotaur, 1 × Jackanape"),
        ("d3 Ghouls", "1d3 × Ghoul"),
        ("A locked door", "No monster is counted for clue 1"),
    ],
)
def test_balance_accounts_for_every_protection(project, protection, said):
    clean(project, with_clue(f"riddle: Where?\n    protection: {protection}"))
    assert said in project.run("balance", PATH).stdout


def test_a_riddle_keeps_its_lines(project):
    clean(project, with_clue("riddle: |\n      One for salt,\n      two for rope,\n      three for me."))
    assert "salt,\ntwo for rope,\nthree" in post(project, "players")
    project.build(only="html")
    assert "salt,<br>two" in project.read("build/library/the-well/players.html")


@pytest.mark.parametrize("title", ["Burns", "The Burn Deck", "Burn Wounds"])
def test_a_deck_is_known_by_a_plain_variant_of_its_title(project, title):
    project.write("installments/deck.yaml", deck(title, "{title: Scald, tags: [Burn]}"))
    assert project.rules() == ["hit-location"]


def test_a_check_deck_gives_odds_and_its_absence_is_explained(project):
    clean(project, CARDS)
    assert "gravepress check" not in project.run("balance", PATH).stdout
    clean(project, deck("Check Deck", "{title: Steady, success: true}"), "installments/deck.yaml")
    assert "100%" in project.run("balance", PATH).stdout


@pytest.mark.parametrize(
    ("location", "is_extremity"), [("stomach", False), ("left cheek", False), ("ribs", False), ("hand (back)", True)]
)
def test_a_part_of_the_trunk_is_no_extremity(project, location, is_extremity):
    project.write("installments/deck.yaml", deck("Burn", f"{{title: Charred, location: {location}, degree: 4}}"))
    assert project.rules() == ([] if is_extremity else ["burn-degree"])


@pytest.mark.parametrize(
    ("heading", "title"),
    [
        ("Scene 11: The Roof (Life-or-Death)", "Life-or-Death Scene 11"),
        ("Scene Thirteen: The Roof", "Scene Thirteen"),
        ("Scene Twenty-One: The Roof", "Scene Twenty-One"),
    ],
)
def test_scene_headings(project, heading, title):
    clean(project, edited(SACRIFICE, ("Scene: The Rope", heading)))
    [section] = project.export(path=PATH)["sections"]
    assert (section["title"], section["subtitle"]) == (title, "The Roof")


def test_a_private_note_in_sacrifice_is_not_for_all_players(project):
    clean(project, with_keys("private: You cut the rope."))
    assert ["cut the rope" in post(project, audience) for audience in ("keeper", "players")] == [True, False]


def first_players_page(project, source):
    project.write(PATH, source)
    result = project.build(PATH, only="pdf", paper="letter", audience="players")
    assert "overflow" in {each.rule for each in result.diagnostics}
    page = pages_of(next(project.root.glob("build/**/the-well-players-letter.pdf")))[0]
    return {word.text.upper(): word for word in reversed(page.words) if word.left < page.width / 3}


def test_a_long_part_stays_behind_its_tear_line(project):
    weapon = f"weapons: [{{name: {LONG}, action: aim, locked: true, note: {LONG}}}]"
    stakes = f"stakes: [{', '.join(f'Thing {number}' for number in range(12))}]"
    words = first_players_page(project, with_keys(f"{weapon}\n    {stakes}"))
    assert words["WEAPON"].top < words["LOCKED"].bottom < words["STAKE"].top - 4


def test_a_long_description_leaves_room_for_the_equipment(project):
    keys = f"[Surveying, First Aid]\n    equipment: [crowbar]\n    description: {LONG * 16}"
    words = first_players_page(project, edited(CARDS, ("[Surveying, First Aid]", keys)))
    assert words["CROWBAR"].bottom < words["STRESS"].top - 4


def test_so_does_one_of_several_paragraphs(project):
    keys = "[Surveying, First Aid]\n    equipment: [crowbar]\n    description: |" + f"\n      {LONG * 2}\n" * 8
    words = first_players_page(project, edited(CARDS, ("[Surveying, First Aid]", keys)))
    assert words["CROWBAR"].bottom < words["STRESS"].top - 4
