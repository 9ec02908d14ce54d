"""However a map is mistyped, and whichever map it is on, a secret place stays with the keeper."""

import pytest

import gravepress
from maps import FERRY_MAP, with_map
from support import FERRY_OUT, FERRY_PATH

IN_A_HANDOUT = "We cannot put in until the figures agree."
NEAR_MISSES = [
    f"```map\n{key}- {{name: Hall}}\n- {{name: Crypt, secret: true}}\n```" for key in ("place:\n", "rooms:\n", "")
]


def post(project, audience):
    return project.run("export", FERRY_PATH, "--format", "bbcode", "--audience", audience).stdout


@pytest.mark.parametrize("fence", [*NEAR_MISSES, FERRY_MAP.replace("```map", "```yaml")])
def test_a_map_that_would_print_its_secret_as_code_is_refused(project, fence):
    with_map(project, fence=fence, at=IN_A_HANDOUT)
    assert project.rules() == ["unsafe-handout"]


@pytest.mark.parametrize("fence", NEAR_MISSES)
def test_in_the_story_a_near_miss_is_only_advice(project, fence):
    with_map(project, fence=fence)
    assert project.problems() == []
    assert "unread-map" in [each.rule for each in gravepress.check(project.root).diagnostics]


@pytest.mark.parametrize("words", ["title: Over the Hold\nplaces: [Mast]", "title: Top\nplaces: [Mast, Hold]"])
def test_a_place_that_is_secret_on_one_map_is_a_spoiler_on_another(project, words):
    with_map(project, ("handout: true\n", ""), after=f"```map\nhandout: true\n{words}\n```")
    assert project.rules() == ["spoiler"]


@pytest.mark.parametrize(
    "name",
    ["Crypt (secret)", "Crypt [Hidden]", "Crypt - SECRET", "Crypt (GM only)", "Keeper: Crypt", "Crypt, secret: true"],
)
def test_a_name_that_calls_itself_secret_is_refused(project, name):
    with_map(project, ("Wheelhouse", f"'{name}'"))
    assert project.rules() == ["unsafe-handout"]


@pytest.mark.parametrize("way", ["Boy", "Deckhand", "'[[Deckhand|Boy]]'"])
def test_a_link_shows_only_its_words(project, way):
    edits = [("Wheelhouse", "'[[Deckhand|Boy]]'"), ("{Saloon: a hatchway}", f"[{way}]")]
    with_map(project, *edits, ("a ladder", "'to [[Deckhand|his]] *Agia* **Marina**'"))
    project.build(only="html")
    copy = project.read(f"{FERRY_OUT}/handouts/the-boat.html")
    assert "Boy leads to Saloon (to his Agia Marina)" in copy
    assert "deckhand" not in copy.lower()
    assert 'href="#to-deckhand">Boy<' in project.read(f"{FERRY_OUT}/keeper.html")


@pytest.mark.parametrize(("more", "rules"), [("", []), ("      casting: Tall\n", ["unsafe-handout"])])
def test_a_map_in_a_background_has_its_own_keys(project, more, rules):
    lines = [
        "Tuner.",
        "",
        "```map",
        "title: Home",
        "places:",
        "  - name: Hall",
        "  - name: Crypt",
        "    secret: true",
        "```",
    ]
    block = "|\n" + "".join(f"      {line}\n" for line in lines) + more
    project.ferry(("A piano tuner carrying his late brother's ashes to the far shore.\n", block))
    assert project.rules() == rules
    if not rules:
        assert "Hall" in post(project, "players")
        assert "Crypt" not in post(project, "players")
        assert "Crypt" in post(project, "keeper")


def test_a_credit_goes_with_the_editions_that_show_the_map(project):
    with_map(project, ("handout: true", "handout: true\ncredit: Gravepress Charts"))
    for audience, credits in (("keeper", ["Gravepress Charts"]), ("handout", ["Gravepress Charts"]), ("players", [])):
        assert project.export("--audience", audience).get("picture_credits", []) == credits
    assert "[/list]\n\n(Gravepress Charts)" in post(project, "keeper")
    with_map(project, ("handout: true", "handout: true\ncredit: Drawn in the Hold"))
    assert project.rules() == ["spoiler"]


def test_a_label_with_a_comma_is_told_to_take_quotes(project):
    with_map(project, ("a ladder", "locked, from inside"))
    (problem,) = project.problems()
    assert "in quotes" in problem.help


def test_a_description_ends_its_sentence(project):
    with_map(project, ("forward.", "forward"))
    assert "forward. Wheelhouse leads" in post(project, "keeper")
