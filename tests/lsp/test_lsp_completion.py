"""What is offered at the cursor."""

import re

import pytest

from editors import Editor
from gravepress.lsp.snippets import without_blanks
from support import DRAWING, EXAMPLES, FERRY, STORY_LINE, edited

PCS = {"Odile Marsh", "Wim Tanner"}


def example(name):
    return (EXAMPLES / name).read_text(encoding="utf-8")


def with_roll(text, roll):
    return f"{text}\n## More\n\n```roll\ngoal: Try\n{roll}\n```\n"


@pytest.mark.parametrize(
    ("old", "new", "offered", "not_offered"),
    [
        ("minutes: 60", "min▮", {"minutes", "clues"}, {"title", "skull_modifiers", "sections", "background"}),
        ("    casting: Fifty", "    ▮\n    casting: Fifty", {"private", "optional"}, {"casting", "name", "title"}),
        ("  - name: Wim", "  - ▮\n  - name: Wim", {"name", "background", "- new PC"}, {"title"}),
        ("{flesh: 0, brains: 2, tongue: -1, guts: 1}", "{flesh: 0, b▮", {"brains", "guts"}, {"flesh"}),
        ("    secret: true", "    secret: ▮", {"true", "false"}, {"name"}),
        ("frame: hapless", "frame: ▮", {"hapless", "the-locked-room"}, {"the-last-ferry"}),
        ("frame: hapless", "system: ▮", {"undead", "sacrifice"}, set()),
        ("frame: hapless", "ignore: [spoiler, ▮", {"summary-length"}, set()),
        ("frame: hapless", "cover: ▮", {"art/old map.svg"}, set()),
        (STORY_LINE, "See [[▮", {*PCS, "Deckhand", "Act One", "The Toll"}, {"The Last Ferry"}),
        ("blurb: A night", "blurb: With [[O▮ a night", PCS, set()),
        (STORY_LINE, "[[the-last-ferry#▮", {"the-last-ferry#Act Two"}, PCS),
        (STORY_LINE, "![A map](▮", {"art/old map.svg"}, set()),
        (STORY_LINE, "![[▮", {"old map.svg"}, PCS),
        (STORY_LINE, "\n> [!▮", {"read-aloud", "keeper"}, set()),
        ("## Act Three", "## ▮\n\n## Later", {"Act Three", "Handout: "}, {"Act One"}),
        (STORY_LINE, "\n\n▮\n", {"roll", "box: keeper", "handout", "map"}, set()),
        (STORY_LINE, "\n```map\nplaces:\n  - {name: Hall}\n  - {name: Loft, ▮}\n```\n", {"at", "secret"}, {"name"}),
        (STORY_LINE, "\n```map\nplaces:\n  - {name: Hall}\n  - {name: Loft, leads_to: [▮\n```\n", {"Hall"}, PCS),
        (STORY_LINE, "\n> [!keeper]\n> ```roll\n> goal: Go\n> ▮\n> ```\n", {"trait", "who"}, {"goal"}),
    ],
)
def test_offers(editor, project, ferry, old, new, offered, not_offered):
    project.write("installments/art/old map.svg", DRAWING)
    editor.check(ferry, FERRY)
    found = editor.completions(ferry, FERRY.replace(old, new, 1)).keys()
    assert (offered - found, not_offered & found) == (set(), set())


@pytest.mark.parametrize(
    ("first", "offered"), [("Acte I", {"Acte III", "Aide de jeu (lettre): "}), ("Act One", {"Act Three", "Handout: "})]
)
def test_headings_are_offered_in_the_language_that_the_story_is_headed_in(editor, ferry, first, offered):
    text = edited(FERRY, ("minutes: 60", "lang: fr"), ("## Act One", f"## {first}"))
    editor.check(ferry, text)
    assert offered <= editor.completions(ferry, text.replace("## Act Three", "## ▮")).keys()


@pytest.mark.parametrize("typed", ["A sentence ▮", "Ro▮", "```python\n[[▮\n```"])
def test_nothing_is_offered_in_plain_prose_or_code(editor, ferry, typed):
    assert editor.completions(ferry, f"{FERRY}\n{typed}\n") == {}


@pytest.mark.parametrize(
    ("name", "roll", "names"),
    [
        ("the-last-ferry.md", "trait: guts\nwho: ▮", PCS),
        ("the-last-ferry.md", "who: [Wim, O▮", PCS),
        ("the-last-ferry.md", "against: Pilot\nusing: ▮", {"Undertow", "Flesh", "Brains", "Tongue", "Guts"}),
        ("the-last-ferry.md", "at_risk: ▮", {"pc", "opponent", "both"}),
        ("sacrifice-night-shift.md", "reaction: ▮", {"Notice", "React", "Think", "Withstand"}),
        ("horror-cards-the-survey.md", "stat: ▮", {"Physique", "Dexterity"}),
    ],
)
def test_a_roll_is_offered_just_what_the_game_would_take(editor, folder, name, roll, names):
    assert editor.completions(folder / name, with_roll(example(name), roll)).keys() == names


def test_each_game_offers_its_own_names(editor, folder):
    def offered(name, roll):
        return editor.completions(folder / name, with_roll(example(name), roll)).keys()

    assert {"Deckhand", "The Drowned Pilot"} <= offered("the-last-ferry.md", "trait: guts\nagainst: ▮")
    assert "Stress" in offered("horror-cards-the-survey.md", "stat: Physique minus ▮")
    assert "Minotaur" in offered("wdf-the-quarry.md", "save: Int\nwho: ▮")
    toll = example("undead-the-toll.md")
    npcs = re.findall(r"^  - name: (.+)", toll.partition("npcs:")[2].partition("---")[0], re.M)
    assert offered("undead-the-toll.md", "stat: agile\nagainst: ▮") == set(npcs) != set()
    assert "Ghoul" in editor.completions(
        folder / "undead-the-toll.md", re.sub("playbook: .*", "playbook: ▮", toll, count=1)
    )


def test_an_offer_replaces_what_was_typed_and_is_explained(editor, project, ferry):
    project.write("installments/art/old map.svg", DRAWING)

    def taken(old, new, label):
        item = editor.completions(ferry, FERRY.replace(old, new, 1))[label]
        return editor.edited(ferry.as_uri(), [item.text_edit]), item

    assert "😱 [[Odile Marsh]] goes" in taken(STORY_LINE, "😱 [[Odile M▮ goes", "Odile Marsh")[0]
    assert "[[Odile Marsh]] goes" in taken(STORY_LINE, "[[▮]] goes", "Odile Marsh")[0]
    assert "![Map](art/old%20map.svg)" in taken(STORY_LINE, "![Map](ar▮)", "art/old map.svg")[0]
    assert "[[Wim Tanner|her]] goes" in taken(STORY_LINE, "[[Od▮ile Marsh|her]] goes", "Wim Tanner")[0]
    assert "frame: mystery\n" in taken("frame: hapless", "frame: ha▮pless", "mystery")[0]
    assert "frame: mystery\n" in taken("frame: hapless", "frame:▮", "mystery")[0]
    assert "\nlang: 60\n" in taken("minutes: 60", "min▮utes: 60", "lang")[0]
    text, item = taken("minutes: 60", "min▮60", "minutes")
    assert text == FERRY
    assert item.documentation.value.startswith("How long it takes to play")


def test_settings_and_yaml_sources_are_known_too(editor, project, folder):
    settings = project.root / "gravepress.yaml"
    assert "after_boosting" in editor.completions(settings, "systems:\n  stories-from-the-grave:\n    ▮")
    assert "the-last-ferry" in editor.completions(settings, "packs:\n- title: A\n  installments:\n  - ▮")
    story = (
        "title: Y\nframe: hapless\nprimary_characters: [{name: Ann, background: B}]\nsections:\n  Intro: |\n    Hi.\n"
    )
    assert {"Act One"} == editor.completions(folder / "y.yaml", f"{story}  ▮").keys() & {"Act One", "Intro"}
    assert "Ann" in editor.completions(folder / "y.yaml", f"{story}    ```roll\n    goal: Go\n    who: ▮\n    ```\n")


@pytest.mark.parametrize(
    ("name", "cast"),
    [
        ("the-last-ferry.md", "supporting_characters"),
        ("sacrifice-night-shift.md", "cast"),
        ("undead-the-toll.md", "npcs"),
        ("horror-cards-the-survey.md", "characters"),
        ("wdf-the-quarry.md", "monsters"),
    ],
)
def test_each_snippet_is_sound_once_its_blanks_are_filled(editor, folder, name, cast):
    path, text = folder / name, example(name)
    if f"\n{cast}:\n" not in text:
        text = text.replace("\ntitle:", f"\n{cast}:\ntitle:", 1)
    [entry] = (
        item
        for label, item in editor.completions(path, edited(text, (f"\n{cast}:\n", f"\n{cast}:\n  ▮\n"))).items()
        if label.startswith("new ")
    )
    prose = editor.completions(path, f"{text}\n## More\n\n▮")
    assert entry.text_edit.new_text.count("$") < 16
    answers = {"trait": "guts", "action": "Aim", "stat": "Physique", "damage": "1d6", "move": "4"}

    def filled(item):
        body = without_blanks(item.text_edit.new_text).replace("> \n", "> Words.\n")
        return re.sub(r"(\w+): $", lambda key: key[0] + answers.get(key[1], "Newcomer"), body, flags=re.M)

    text = edited(text, (f"\n{cast}:\n", f"\n{cast}:\n  " + filled(entry).replace("\n", "\n  ") + "\n"))
    text += (
        "\n## More\n\n"
        + "\nWords.\n\n".join(filled(prose[label]) for label in ("roll", "map", "box: keeper", "handout"))
        + "Words.\n"
    )
    assert [each.message for each in editor.check(path, text) if each.severity == 1] == []


def test_an_editor_with_no_snippets_gets_plain_text(ferry):
    editor = Editor(like="neovim@v0.6.1")
    item = editor.completions(ferry, edited(FERRY, ("  - name: Wim", "  ▮\n  - name: Wim")))["new PC"]
    assert item.text_edit.new_text == "- name: \n    background: \n    casting: "
    editor.quit()


@pytest.mark.parametrize(
    ("typed", "label", "kept"),
    [
        ("```roll\ntrait: fl▮ or guts\n```", "Flesh", " or guts"),
        ("```roll\ntrait: fl▮or guts\n```", "Flesh", "or guts"),
        ("```roll\ntrait: guts\nwho: Sa▮lt and Pepper\n```", "Salt and Pepper", ""),
        ("[[▮Y#Act One]]", "Odile Marsh", "#Act One]]"),
        ("| [[Od▮ile\\|her]] |", "Odile Marsh", "\\|her]] |"),
    ],
)
def test_an_offer_leaves_what_follows_the_name(editor, ferry, typed, label, kept):
    text = f"{FERRY.replace('Wim Tanner', 'Salt and Pepper')}\n## More\n\n{typed}\n"
    end = editor.completions(ferry, text)[label].text_edit.range.end
    assert text.replace("▮", "").split("\n")[end.line][end.character :] == kept
