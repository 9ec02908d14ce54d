"""A `map` fence is read as it was meant, or its mistake is pointed at."""

import pytest

from maps import FERRY_MAP, with_map
from support import DRAWING, FERRY_PATH

ON_A_PICTURE = ("handout: true", "handout: true\nimage: boat.svg")


def exported_map(project, *arguments):
    data = project.export(*arguments)
    (found,) = [each for part in data["sections"] or data["handouts"] for each in part.get("maps", ())]
    return found


def places_named(names, more=""):
    return "```map\nplaces:\n" + "".join(f"  - {{name: {name}{more}}}\n" for name in names) + "```\n"


@pytest.mark.parametrize(
    ("edits", "rule", "marked"),
    [
        ([("[62, 18]", "[62, 118]")], "invalid-value", "118"),
        ([("[62, 18]", "[-3, 18]")], "invalid-value", "-3"),
        ([("[62, 18]", "[62]")], "invalid-value", "[62]"),
        ([("[62, 18]", "[62, 18, 4]")], "invalid-value", "[62, 18, 4]"),
        ([("[62, 18]", "[]")], "invalid-value", "[]"),
        ([("[62, 18]", "[left, nan]")], "invalid-value", "[left, nan]"),
        ([("[62, 18]", "{x: 62, y: 18}")], "invalid-value", "{x: 62, y: 18}"),
        ([("{Saloon: a ladder}", "[Salon]")], "unknown-reference", "Salon"),
        ([("{Saloon: a ladder}", "{Galley: a ladder}")], "unknown-reference", "Galley"),
        ([("{Saloon: a ladder}", "[wheelhouse]")], "invalid-value", "wheelhouse"),
        ([("{Saloon: a ladder}", "[Saloon, saloon]")], "duplicate-name", "saloon"),
        ([("a ladder", "[a, b]")], "invalid-value", "[a, b]"),
        ([("45]}", "45]}\n  - SALOON")], "duplicate-name", "SALOON"),
        ([("title: The Boat", "title: The Ticket")], "duplicate-name", "The Ticket"),
        ([("title: The Boat\n", "")], "missing-key", "handout"),
        ([("name: Saloon, ", "")], "missing-key", "{at: [40, 45]}"),
        ([ON_A_PICTURE, (", at: [40, 45]", "")], "missing-key", "Saloon"),
        ([ON_A_PICTURE, ("boat.svg", "bot.svg")], "missing-file", "bot.svg"),
        ([ON_A_PICTURE, ("boat.svg", "../../boat.svg")], "outside-project", "../../boat.svg"),
        ([("secret: true", "secert: true")], "unknown-key", "secert"),
        ([("secret: true", "secret: ")], "invalid-value", "secret"),
        ([("secret: true", "secret: maybe")], "invalid-value", "maybe"),
        (
            [("18],", "18], secret: true,"), ("45]", "45], secret: true"), ("alt:", "x-alt:")],
            "invalid-value",
            "handout",
        ),
        ([("a ladder", "x" * 61)], "limit", "x" * 61),
        ([("title: The Boat", "title: Above the Hold")], "spoiler", "Hold"),
        ([("Two decks", "Two decks over the hold")], "spoiler", "hold"),
        ([("The Hold", "Crypt"), ("a ladder", "past the crypt")], "spoiler", "crypt"),
        ([("a ladder", "the Drowned Pilot climbs")], "spoiler", "Drowned Pilot"),
        ([("name: Wheelhouse", "name: Hold Stairs")], "spoiler", "Hold"),
        ([("a ladder", '"(GM: it is sawn through)"')], "unsafe-handout", "GM"),
    ],
)
def test_a_mistake_is_one_error_at_its_place(project, edits, rule, marked):
    project.write("installments/boat.svg", DRAWING)
    with_map(project, *edits)
    (problem,) = project.problems()
    line = project.read(FERRY_PATH).splitlines()[problem.line - 1]
    assert (problem.rule, problem.severity) == (rule, "error")
    assert marked in line[problem.column - 1 : problem.end_column - 1]
    assert problem.end_column - problem.column <= len(marked) + 3


@pytest.mark.parametrize(
    "edit", [("a hatchway", "the Drowned Pilot climbs"), ("handout: true", "handout: false\nx-note: The Hold")]
)
def test_a_secret_name_that_players_do_not_get_is_no_spoiler(project, edit):
    with_map(project, edit, ("Two decks", "Two decks" if "hatchway" in edit[0] else "The Hold"))
    assert project.problems() == []


@pytest.mark.parametrize(
    "fence",
    [
        places_named(range(51)),
        places_named(f"{'Long ' * 10}{number}" for number in range(45)),
        places_named("ABCDEFGHIJKL", ", leads_to: [M, N, O, P, Q, R, S, T, U]").replace(
            "places:\n", "places:\n" + "".join(f"  - {name}\n" for name in "MNOPQRSTU")
        ),
        places_named("A") * 41,
    ],
    ids=["places", "letters", "lines", "maps"],
)
def test_a_map_past_a_limit_is_refused(project, fence):
    with_map(project, fence=fence)
    assert project.rules() == ["limit"]


@pytest.mark.parametrize("at", ["[62.5, 18]", "62.5, 18", "[62.5%, 18%]", "(62.5, 18)", "62.5 18", "['62.5', '18']"])
def test_at_is_read_however_it_is_typed(project, at):
    with_map(project, fence=f"```map\nplaces:\n  - name: Saloon\n    at: {at}\n```")
    assert exported_map(project) == {"places": [{"name": "Saloon", "at": [62.5, 18]}]}


@pytest.mark.parametrize(
    ("typed", "label"),
    [
        ("Saloon, Hold", ""),
        ("[saloon, The Hold]", ""),
        ("{Saloon, Hold: a ladder}", "a ladder"),
        ("[Saloon, Hold: a ladder]", "a ladder"),
        ("\n      - '[[Saloon]]'\n      - Hold: 13", "13"),
    ],
)
def test_leads_to_is_read_however_it_is_typed(project, typed, label):
    with_map(project, fence=f"```map\nplaces:\n  - name: Deck\n    leads_to: {typed}\n  - Saloon\n  - The Hold\n```")
    assert exported_map(project)["places"][0]["leads_to"] == {"Saloon": "", "The Hold": label}


@pytest.mark.parametrize("drawing", ["+--+\n|  |\n+--+", "[A]--[B]\nPlaces:\n A the inn"])
def test_a_fence_without_places_is_code(project, drawing):
    with_map(project, fence=f"```map\n{drawing}\n```")
    assert f"~~~~\n{drawing}\n~~~~" in "".join(part["text"] for part in project.export()["sections"])


def test_an_exported_map_can_be_pasted_back(project):
    with_map(project)
    first = exported_map(project)
    assert [each["name"] for each in first["places"]] == ["Wheelhouse", "Saloon", "The Hold"]
    text = "".join(part["text"] for part in project.export()["sections"])
    with_map(project, fence=text[text.index("```map") :].partition("}\n```")[0] + "}\n```")
    assert exported_map(project) == first


def test_a_picture_without_alt_is_warned_of(project):
    project.write("installments/boat.svg", DRAWING)
    with_map(project, ("alt: Two decks, and a wheelhouse forward.", "image: boat.svg"))
    assert project.rules() == ["missing-alt-text"]


def test_a_map_in_a_foreword_is_refused(project):
    project.ferry()
    foreword = "".join(f"      {line}\n" for line in FERRY_MAP.splitlines())
    pack = f"packs:\n  - title: Wet\n    installments: [the-last-ferry]\n    foreword: |\n{foreword}"
    project.write("gravepress.yaml", pack)
    assert project.rules() == ["unsafe-handout"]
