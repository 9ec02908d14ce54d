"""What `check`, `export` and `new` make of scenarios and decks."""

import pytest

from support import EXAMPLES, edited, visible_text

PATHS = {"survey": "the-survey.md", "check": "check-deck.yaml", "burn": "burn-deck.yaml"}
TEXTS = {name: (EXAMPLES / f"horror-cards-{path}").read_text(encoding="utf-8") for name, path in PATHS.items()}
SURVEY = "installments/the-survey.md"
STATS = "systems:\n  horror-cards: {stats: %s}\n"


def save(project, **edits):
    for name, text in TEXTS.items():
        project.write(f"installments/{PATHS[name]}", edited(text, *edits.get(name, ())))


def found(project):
    """Each problem's rule, with the text from where it points."""
    return [
        (each.rule, project.read(each.file).splitlines()[each.line - 1][each.column - 1 :])
        for each in project.problems()
    ]


@pytest.mark.parametrize(
    ("file", "old", "new", "rule", "at"),
    [
        ("survey", "physique: 1", "physique: 9", "stat-range", "9,"),
        ("survey", "dexterity: 2", "dexterity: -1", "stat-range", "-1"),
        ("survey", "dexterity: 2", "dexterity: 101", "limit", "101"),
        ("survey", "dexterity: 2", "dexterity: high", "invalid-value", "high"),
        ("survey", "dexterity: 2", "dexterty: 2", "unknown-key", "dexterty"),
        ("survey", ", dexterity: 2", "", "missing-key", "{physique"),
        ("survey", "{physique: 1, dexterity: 2}", "[1, 2]", "invalid-value", "[1, 2]"),
        ("survey", "First Aid]", "First Aid, A, B, C, D, E]", "point-budget", "[Surveying"),
        ("survey", "modifier: -1", "modifier: 2", "cancelled-check", "2"),
        ("survey", "modifier: -1", "modifier: -4", "cancelled-check", "-4"),
        ("survey", "stat: dexterity\nskill: Surveying", "stat: dextrity", "unknown-reference", "dextrity"),
        ("survey", "stress: 1", "who: Agnes", "unknown-reference", "Agnes"),
        ("survey", "stress: 1", "stress: -1", "invalid-value", "-1"),
        ("survey", "measures the wall", "draws 1 [[Dread]]", "unknown-reference", "Dread"),
        ("survey", "]] measures", "]] (Dexterity 3) measures", "stat-mismatch", "Dexterity 3"),
        ("burn", "location: hand", "location: Upper Back", "burn-degree", "4"),
        ("burn", "location: hand", "location: back of the head", "burn-degree", "4"),
        ("burn", "degree: 2", "degree: 1", "burn-degree", "1"),
        ("burn", "    location: hand\n", "", "hit-location", "Charred Hand"),
        ("burn", "location: hand", "locaton: hand", "unknown-key", "locaton"),
        ("burn", "[[Strain]]", "[[Stain]]", "unknown-reference", "Stain"),
        ("burn", "[[Strain]]", "[[Forearm]]", "unknown-reference", "Forearm"),
        ("burn", "[Strain]\n", "[Strain, Check]\n", "shared-keyword", "Check]"),
        ("burn", "copies: 2", "copies: 1001", "limit", "1001"),
        ("burn", "copies: 2", "copies: 0", "invalid-value", "0"),
        ("burn", "title: Burn", "title: Burn\nsize: tarot", "invalid-value", "tarot"),
        ("burn", "-1 [[Dexterity]].", "|\n      > [!keeper]\n      > It spreads.", "unsafe-handout", "[!keeper]"),
        ("check", "success: true, ", "", "no-success-card", "cards:"),
        ("check", "3, success: true", "3, success: maybe", "invalid-value", "maybe"),
        ("check", "side_effect: good", "side_effect: nice", "invalid-value", "nice"),
        ("check", "copies: ", "copies: 40", "limit", "cards:"),
        ("check", "4, text: No effect.", f"900, text: {'No effect. ' * 20}", "limit", "cards:"),
    ],
)
def test_one_mistake_gives_one_diagnostic_at_the_value(project, file, old, new, rule, at):
    save(project, **{file: [(old, new)]})
    [(found_rule, text)] = found(project)
    assert found_rule == rule
    assert text.lstrip("[").startswith(at.lstrip("["))


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("survey", "First Aid]", "First Aid, A, B, C, D]"),
        ("survey", "    stats: {physique: 1, dexterity: 2}\n", ""),
        ("survey", "skill: Surveying", "skill: [Caving, Diving]"),
        ("survey", "measures the wall", "has [[Strain]], [[Stress]], a [[burn]] and a [[Charred Hand]]"),
        ("burn", "location: hand", "location: back of the hand"),
        ("burn", "title: Charred Hand", "title: Blistered Forearm"),
        ("burn", "[Strain]\n", "[Strain, Burn]\n"),
        ("check", "No effect.", '"Discard 1 [[Strain]] or 1 [[Burn]]."'),
        ("check", "copies: 4", "copies: 1000"),
    ],
)
def test_good_work_passes(project, file, old, new):
    save(project, **{file: [(old, new)]})
    assert found(project) == []


def test_a_check_that_one_character_can_make_is_not_cancelled(project):
    second = "characters:\n  - {name: Bo, stats: {physique: 1, dexterity: 0}}"
    save(project, survey=[("modifier: -1", "modifier: 2"), ("characters:", second)])
    assert found(project) == []


def test_two_decks_with_one_title_are_one_error(project):
    save(project)
    project.write("installments/more.yaml", edited(TEXTS["check"], ("title: Check", "title: CHECK")))
    [problem] = project.problems()
    assert (problem.rule, problem.file, problem.line) == ("shared-keyword", "installments/more.yaml", 3)
    assert "check-deck.yaml" in problem.message


@pytest.mark.parametrize("fault", [("cards:", "cards: [\n"), ("tags: [Strain]", "tags: [Strain")])
def test_a_deck_that_cannot_be_read_does_not_break_the_links_to_its_tags(project, fault):
    save(project, burn=[fault], check=[("No effect.", '"Discard 1 [[Strain]]."')], survey=[("twice", "[[Strain]]")])
    assert [each.file for each in project.problems()] == ["installments/burn-deck.yaml"]


def test_a_project_lists_its_own_stats(project):
    project.write("gravepress.yaml", STATS % "[physique, dexterity, Second Sight]")
    save(project, burn=[("[[Dexterity]]", "[[Second Sight]]")])
    assert project.rules() == ["missing-key"]
    save(project, survey=[("{physique", "{second_sight: 3, physique"), ("stat: dexterity", "stat: sight")])
    assert project.rules() == []
    exported = project.export(path=SURVEY)
    assert list(exported["characters"][0]["stats"].items()) == [("Physique", 1), ("Dexterity", 2), ("Second Sight", 3)]
    assert exported["sections"][0]["rolls"][0]["stat"] == "Second Sight"


def test_stats_that_cannot_be_read_are_reported_only_in_the_settings(project):
    project.write("gravepress.yaml", STATS % "[]")
    save(project)
    assert [each.file for each in project.problems()] == ["gravepress.yaml"]


def test_players_get_their_cards_and_nothing_else(project):
    secrets = "    private: Owes the Sexton.\nnpcs:\n  - {name: The Sexton, description: Digs at night.}\n---\n\n"
    save(project, survey=[("---\n\n", secrets)])
    project.build(only="html", audience="players")
    everything = b"".join(content for path, content in project.built().items() if path.endswith(".html")).decode()
    everything += project.run("export", SURVEY, "--format", "bbcode").stdout
    everything += str(project.export("--audience", "players", path=SURVEY))
    assert "First Aid" in everything
    assert [word for word in ("Sexton", "Digs", "Squeeze", "Steady Hands", "Blistered") if word in everything] == []


def test_forum_posts(project):
    save(project)
    scenario = project.run("export", SURVEY, "--format", "bbcode", "--audience", "keeper").stdout
    assert "[b]Dexterity[/b] 2" in scenario
    assert "83%" in scenario
    deck = project.run("export", "installments/burn-deck.yaml", "--format", "bbcode", "--audience", "keeper").stdout
    assert "Burn · Strain · Arm · 2nd degree · Heals: 2 weeks" in deck
    assert "Check [b]Physique[/b] minus [b]Strain[/b]" in deck


@pytest.mark.parametrize("stats", ["[Physique, Dexterity]", "[Nerve]"])
def test_a_new_scenario_has_only_placeholders(project, stats):
    project.write("gravepress.yaml", STATS % stats)
    assert project.run("new", 'The "Ward"', "--system", "horror-cards").exit_code == 0
    assert set(project.rules()) == {"placeholder"}


def test_the_deck_that_a_new_scenario_suggests_gives_it_odds(project):
    project.run("new", "Ward", "--system", "horror-cards")
    suggested = project.read("installments/ward.md").split("with its odds:\n\n")[1].split("\n\n")[0]
    project.write("installments/check-deck.yaml", suggested)
    assert set(project.rules()) == {"placeholder"}
    assert "9 cards: 4 with a success" in project.run("balance", "installments/ward.md").stdout


@pytest.mark.parametrize(
    ("name", "title", "is_excused"), [("notes", "Notes", False), ("a", "Cut", True), ("omen-deck", "Omen", True)]
)
def test_only_an_unreadable_deck_excuses_an_unknown_keyword(project, name, title, is_excused):
    save(project)
    project.write(SURVEY, f"{TEXTS['survey']}\nIt is [[Bleeding]].\n")
    project.write(f"installments/{name}.yaml", f"title: {title}\nsystem: horor-cards\nkind: deck\n")
    assert len(project.rules()) == 2 - is_excused
    assert ("unknown-reference" in project.rules()) != is_excused


def test_a_card_that_a_scenario_names_says_which_deck_holds_it(project):
    save(project, survey=[("measures the wall twice.", "takes [[Charred Hand]], a [[Burn]] and [[Strain]].")])
    project.build(only="html")
    page = project.read("build/library/the-survey/keeper.html")
    assert "takes Charred Hand (Burn deck), a Burn and Strain." in visible_text(page)
    assert '<a href="../../library/burn-deck/cards.html">Burn deck</a>' in page
