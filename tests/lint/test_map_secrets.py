"""However a map is mistyped, and whichever map it is on, a secret place stays with the keeper."""

import pytest

import gravepress
from maps import FERRY_MAP, with_map
from support import FERRY_OUT, FERRY_PATH, STORY_LINE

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


PLACES = "places:\n  - {name: Hall}\n  - {name: Crypt, leads_to: {Hall: a ladder}, secret: true}"
BACKGROUND = "A piano tuner carrying his late brother's ashes to the far shore."
BROKEN_FENCES = [
    *(f"{mark}map\n{PLACES}\n{mark}" for mark in ("'''", "´´´", "`", "``")),
    PLACES,
    "'''map\nplaces:\n  - {name: Crypt, secret = true}\n'''",
    "``map\nplaces: [{name: Hall}, {name: Crypt, secret: true}]\n``",
    *(
        f"```map\nplaces:\n  - {{name: Hall}}\n```\n{rest}"
        for rest in (
            "  - {name: Crypt, secret: true}",
            "    - {secret: yes, name: Crypt}",
            '- {"name": "Crypt", "secret": true}',
            "- {name: Crypt, secret}",
            "- name: Crypt, hidden: true",
        )
    ),
]


@pytest.mark.parametrize("fence", BROKEN_FENCES)
def test_a_map_that_would_print_its_secret_as_text_is_refused(project, fence):
    with_map(project, fence=fence, at=IN_A_HANDOUT)
    assert "unsafe-handout" in project.rules()
    project.ferry((BACKGROUND, "|" + "".join(f"\n      {line}" for line in fence.splitlines())))
    assert "unsafe-handout" in project.rules()


@pytest.mark.parametrize(
    "words",
    [
        "Of all places: it is no secret: true love waits.",
        "I give my name: Ann. And is it secret: yes, and so it stays.",
        "- {name: Hall, secret: false}",
        '```json\n{"name": "ORCHID", "secret": true}\n```',
        "Sail. <!-- {name: Crypt, secret: true} -->",
        "> [!keeper]\n> {name: Crypt, secret: true}",
    ],
)
def test_words_that_are_only_like_a_secret_place_pass(project, words):
    with_map(project, fence=words, at=IN_A_HANDOUT)
    assert project.rules() == []


@pytest.mark.parametrize(("handout", "rules"), [("true", ["unsafe-handout"]), ("false", [])])
def test_a_map_that_a_handout_hides_cannot_be_handed_out(project, handout, rules):
    boxed = "".join(f"> {line}\n" for line in ["[!keeper]", *FERRY_MAP.splitlines()])
    with_map(project, ("handout: true", f"handout: {handout}"), fence=boxed, at=IN_A_HANDOUT)
    assert project.rules() == rules


@pytest.mark.parametrize(
    ("place", "words", "rules"),
    [
        ("The Hold", "You know of the Hold.", ["spoiler"]),
        ("Ossuary", "Ossuary is a word you dread.", ["spoiler"]),
        ("Ossuary", "You dream of Ossuaries.", ["spoiler"]),
        ("Chain Locker", "You slept in the chain locker.", ["spoiler"]),
        ("The Hold", "Hold your breath. You hold on, and fear the hold he has.", []),
        ("Bone Pits", "You fell into the Bone Pit.", ["spoiler"]),
        ("The Well", "You grew up in Tunbridge Wells.", []),
        ("The Well", "You read H. G. Wells.", []),
        ("Hidden Galleries", "You found the Hidden Gallery.", ["spoiler"]),
        ("Witch Ditches", "You fell in the Witch Ditch.", ["spoiler"]),
        ("The Catacombs", "You know of the Catacomb.", ["spoiler"]),
        ("Halls of the Dead", "You found the Hall of the Dead.", ["spoiler"]),
        ("Hidden Shelves", "You found the Hidden Shelf.", ["spoiler"]),
        ("The Works", "Work is all you have, and you are out of work.", []),
        ("The Graves", "Grave news came from Mr. Grave. Tell the Grave Keeper.", []),
        ("The Falls", "You enrolled in the Fall of 1926.", []),
        ("Well", "Well, you are not well.", []),
        ("Deckhand", "You know the Deckhand.", []),
        ("Last Ferry", "You caught the last ferry.", []),
    ],
)
def test_a_secret_place_is_not_named_before_play(project, place, words, rules):
    fence = FERRY_MAP.replace("The Hold", place)
    project.ferry((STORY_LINE, f"{STORY_LINE}\n\n{fence}\n"), (BACKGROUND, words))
    assert project.rules() == rules


def test_the_plural_of_a_secret_place_is_a_spoiler_on_a_map(project):
    with_map(project, ("Wheelhouse", "Holds"))
    assert project.rules() == ["spoiler"]


@pytest.mark.parametrize("at", [STORY_LINE, IN_A_HANDOUT])
@pytest.mark.parametrize("rest", ["    secret: true", "secret: yes", "Secret: yes", "    at: [1, 2]\n    secret: true"])
def test_a_fence_that_is_closed_just_before_a_secret_is_refused(project, at, rest):
    fence = "```map\ntitle: Below\nhandout: true\nplaces:\n  - name: Hall\n  - name: Ossuary\n```\n"
    with_map(project, fence=fence + rest, at=at)
    assert set(project.rules()) == {"unsafe-handout"}
    with_map(project, fence=fence + "Its secret: true bones.", at=at)
    assert project.rules() == []
