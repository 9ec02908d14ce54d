"""What a writer types is read as they meant it, without a word of complaint."""

import pytest

from marking import at, clean_export, front, roll, short, skull, story, title, wim
from support import EXAMPLES, FERRY, FERRY_PATH, Workspace

ROLL = "sections.4.rolls.0"
PILOT = "supporting_characters.1"


@pytest.fixture(scope="module")
def original():
    return Workspace(EXAMPLES).export(path=EXAMPLES / "the-last-ferry.md")


@pytest.mark.parametrize(
    "typed",
    [
        "1984",
        "No",
        "12:30",
        "1.10",
        "null",
        "0x1F",
        "2026-10-31",
        "007",
        "1e3",
        "C# Minor",
        "[REDACTED]",
        "1,000",
        "Ωμέγα 夜",
    ],
)
def test_a_title_is_text_as_typed(project, typed):
    assert clean_export(project, title(typed))["title"] == typed


@pytest.mark.parametrize(
    ("edit", "path", "expected"),
    [
        (title("Cabin # a comment"), "title", "Cabin"),
        (title("'It''s #9'"), "title", "It's #9"),
        (title(">-\n  The Long\n  Night"), "title", "The Long Night"),
        (title("“The Well”"), "title", "“The Well”"),
        (title("Cafe\u0301"), "title", "Café"),
        (title("The Well %% or The Pit %%"), "title", "The Well"),
        (front("version: 1.10"), "version", "1.10"),
        (front("date: 2026-10-31"), "date", "2026-10-31"),
        (front("lang: no"), "lang", "no"),
        (front("lang: pt_BR"), "lang", "pt-BR"),
        (front("minutes: '090'"), "minutes", 90),
        (front("minutes: ９０"), "minutes", 90),
        (front("minutes:\u00a090"), "minutes", 90),
        (front("Based-On: A *true* story"), "based_on", "A *true* story"),
        (front("credits:\n- Art: Ann\n- Maps: Bo"), "credits", ["Art: Ann", "Maps: Bo"]),
        (("players: 2", "players: 1 – 2"), "players", "1–2"),
        (("players: 2\n", ""), "players", "2"),
        (("players: 2\n", "players:\n"), "players", "2"),
        (("[Gravepress]", "Ann O'Neil"), "authors", ["Ann O'Neil"]),
        (("[Gravepress]", "[No, 1984]"), "authors", ["No", "1984"]),
        ((" [Gravepress]", "\n  • Ann\n  • Bo"), "authors", ["Ann", "Bo"]),
        ((" [Gravepress]", "\n  * Ann\n  * Bo"), "authors", ["Ann", "Bo"]),
        (("[drowning]", "[drowning,\n  rats]"), "content_warnings", ["drowning", "rats"]),
        (("[drowning]", "[“drowning”, rats]"), "content_warnings", ["“drowning”", "rats"]),
        (front("based_on: 1931. A bad year."), "based_on", "1931. A bad year."),
        (("F4, B2, T0, G3", "{F: 4, B: 2, T: 0, G: 3}"), f"{PILOT}.traits.Guts", 3),
        (("F4, B2, T0, G3", "[F4, B2, T0, G3]"), f"{PILOT}.traits.Guts", 3),
        (roll("trait: guts\ntags: Desire, fear"), f"{ROLL}.tags", ["desire", "fear"]),
        (skull("+1 *for each* song"), "skull_modifiers.0.repeatable", True),
        (skull("-1 if there is no gratuitous content"), "skull_modifiers.4.text", "for gratuitous content."),
        (("Handout (letter): The Log", "Handout B: The Log"), "handouts.1.title", "The Log"),
        (("secret: true", "secret: Yes"), f"{PILOT}.secret", True),
        (("F4, B2, T0, G3", "f 4 / b 2 / t 0 / g 3"), f"{PILOT}.traits.Flesh", 4),
        (("F4, B2, T0, G3", "Flesh 4, Brains 2, Tongue 0, Guts 3"), f"{PILOT}.traits.Guts", 3),
        (("F4, B2, T0, G3", "(F4, B2, T0, G3; Cold Hands 2)"), f"{PILOT}.special_abilities.Cold Hands", 2),
        (("F4, B2, T0, G3", "{Flesh: 4, Brains: 2, Tongue: 0, Guts: 3}"), f"{PILOT}.traits.Brains", 2),
        (("{Undertow: 4}", "{Undertow: 4, X-Ray Eyes: 2}"), f"{PILOT}.special_abilities.X-Ray Eyes", 2),
        (wim("special abilities: {Perfect Pitch: 3}"), "primary_characters.1.special_abilities", {"Perfect Pitch": 3}),
        (wim("enhancements: {FLESH: +1}"), "primary_characters.1.enhancements", {"Flesh": 1}),
        (wim("private: You sank it."), "handouts.2.text", "You sank it."),
        (roll("trait: guts\nsuccess: [[The Log]]"), f"{ROLL}.outcomes.success", "[[The Log]]"),
        (roll("trait: guts\nfailure: No"), f"{ROLL}.outcomes.failure", "No"),
        (roll("trait: guts\nNon-Game Ending: Wet."), f"{ROLL}.outcomes.non_game_ending", "Wet."),
        (roll("trait: guts\nfailure: |\n  One: two\n\n  #3"), f"{ROLL}.outcomes.failure", "One: two\n\n#3"),
        (roll("trait: flesh or guts"), f"{ROLL}.trait", ["Flesh", "Guts"]),
        (roll("trait: Flesh OR Guts"), f"{ROLL}.trait", ["Flesh", "Guts"]),
        (roll("trait: Flesh, Brains, or Guts"), f"{ROLL}.trait", ["Flesh", "Brains", "Guts"]),
        (roll("trait: guts\nwho: Odile"), f"{ROLL}.who", ["Odile Marsh"]),
        (roll("trait: guts\nwho: [[Odile|the nurse]]"), f"{ROLL}.who", ["Odile Marsh"]),
        (roll("trait: guts\nwho: [[[Odile]], [[Wim]]]"), f"{ROLL}.who", ["Odile Marsh", "Wim Tanner"]),
        (roll("trait: guts\nwho: Odile & Wim"), f"{ROLL}.who", ["Odile Marsh", "Wim Tanner"]),
        (roll("trait: guts\nagainst: the deck-hand\ncount: 3"), f"{ROLL}.count", 3),
        (roll("trait: guts\nagainst: [Pilot, Deckhand]"), f"{ROLL}.count", 2),
        (roll("trait: guts\nagainst: Killer"), f"{ROLL}.against", ["killer"]),
        (roll("trait: guts\nagainst: Pilot\nusing: {undertow: 3}"), f"{ROLL}.using_rating", 3),
        (roll("trait: guts\nobstacles: 2"), f"{ROLL}.obstacles", {"": 2}),
        (roll("trait: guts\nobstacles: 0"), f"{ROLL}.obstacles", {}),
        (roll("trait: guts\nbenefits:\n  A rope, well tied: +1"), f"{ROLL}.benefits", {"A rope, well tied": 1}),
        (roll("trait: guts\ngrave: yes\nat risk: Both"), f"{ROLL}.at_risk", "both"),
        (("frame: hapless", "frame: the_item"), "frame", "The Item"),
        (("frame: hapless", "frame: [[The Item]]"), "frame", "The Item"),
        (story("## Act Two: The Hold\n\nWet."), "sections.5.subtitle", "The Hold"),
        (("## Act One", "## Act I — The Crossing"), "sections.3.subtitle", "The Crossing"),
        (("## Act One", "## Act One (The Crossing)"), "sections.3.subtitle", "The Crossing"),
        (("the Grave Hag", "Dr. Mortis"), "sections.1.who", "Dr. Mortis"),
        (("## Act Two", "## Weather\n\nFog.\n\n## Act Two"), "sections.4.title", "Weather"),
        (("No returns.", "No returns.\n\n### Small print\n\nNone."), "handouts.1.title", "The Log"),
        (("Handout (letter): The Log", "HANDOUT – The Log"), "handouts.1.style", "note"),
    ],
    ids=short,
)  # fmt: skip
def test_a_value(project, edit, path, expected):
    # A branch leaves the section above it empty.
    edits = [edit, ("## Act Two\n", "## Act Two\n\nDark.\n")] if "The Hold" in edit[1] else [edit]
    assert at(clean_export(project, *edits), path) == expected


@pytest.mark.parametrize(
    ("typed", "amounts", "repeatable"),
    [
        *((f"+{half} if she sings", ["1/2"], False) for half in ("½", "1/2", ".5", "0.5", "0,5", "1⁄2", " ½")),
        *((f"{minus}1 if she sings", ["-1"], False) for minus in ("-", "−", "–", "- ")),
        *((f"+{size} if she sings", ["3/2"], False) for size in ("1½", "1 1/2", "1.5")),
        ("-1/+1 if she sings", ["-1", "1"], False),
        ("±1 if she sings", ["-1", "1"], False),
        ("+1: if she sings", ["1"], False),
        ("+1. If she sings", ["1"], False),
        ("+1 if she says: sorry\n    twice", ["1"], False),
        ("+1 Skull if she sings", ["1"], False),
        ("**+1** if she sings", ["1"], False),
        ("+5 if she says: sorry: twice", ["5"], False),
        ("+1 For Every song", ["1"], True),
        ("+1 per song", ["1"], True),
        ("+1 perhaps, for each song", ["1"], False),
    ],
)
def test_a_skull_modifier(project, typed, amounts, repeatable):
    project.ferry(skull(typed))
    assert set(project.rules()) <= {"unquoted-text"}
    read = project.export()["skull_modifiers"][0]
    assert (read["amounts"], read["repeatable"]) == (amounts, repeatable)
    assert read["text"] and " ".join(typed.split()).endswith(read["text"]) and read["text"][0].isalpha()


def test_the_frames_skulls_apply_in_their_one_player_form(project):
    own = FERRY[FERRY.index("skull_modifiers:") : FERRY.index("---\n\n## Quick")]
    wish = [(own, "gratuitous_content: false\n"), ("hapless", "careful what you wish for")]
    several = clean_export(project, *wish)["skull_modifiers"]
    one = clean_export(project, *wish, ("players: 2", "players: 1"), wim("optional: true"))["skull_modifiers"]
    assert [each["amounts"] for each in several] == [["1"], ["1/2"], ["1"]]
    assert [each["amounts"] for each in one] == [["1"], ["1"], ["1"]]


def test_gratuitous_content_is_not_added_twice(project):
    modifiers = clean_export(project, skull("+1 for Gratuitous Content!"))["skull_modifiers"]
    assert sum("ratuitous" in each["text"] for each in modifiers) == 1


@pytest.mark.parametrize(
    "edit",
    [
        ("---\ntitle", "\n \n--- \ntitle"),
        ("---\n\n## Quick", "...\n## Quick"),
        ("---\n\n## Quick", "—\n\n# The Last Ferry\n\n## Quick"),
        ("\n## ", "\n# "),
        ("\n## ", "\n#### "),
        ("\n## ", "\n##"),
        ("## Act One", "Act One\n-------"),
        ("## Act One", "## **ACT 1.**"),
        ("## Act One", "## Act\u00a0One ##"),
        ("## Act One", "## Act One <!-- rework -->"),
        ("## Act One", "## Act One\u200b"),
        ("\n", "  \n\n"),
        ("content_warnings", "CONTENT-WARNINGS"),
        ("content_warnings", "contentWarnings"),
        ("content_warnings:", "content_warnings :"),
        ("    rating", "\u00a0\u00a0\u00a0\u00a0rating"),
        ("tongue: -1", "tongue: − 1"),
        ("flesh: 0, brains: 2", "brains:2, flesh:0"),
        ("[Has seen worse]", "Has seen worse"),
        ("license", "x-mine: {a: [1, 2]}\nTags: [horror]\naliases:\ncssclasses: wide\nlicense"),
        ("license", "x-system: mine\nx-kind: old\nlicense"),
        ("license", "tags: #horror\nlicense"),
        ("```intention", "```Roll"),
        ("```intention", "``` check"),
        ("```", "~~~"),
        ("[!keeper]", "[!GM]-"),
        ("[!keeper]", "[!secret]+"),
        ("[!read-aloud]", "[!Read Aloud]"),
        ("> ", ">"),
        ("go out.", "go out. %% one\n\n## Act Three\n\ntwo %%"),
        ("go out.", "go <!-- `a` --> out."),
        ("trait: brains", "trait: brains # or guts?\n%% why %%"),
        ("trait: brains", "trait: brains <!-- or guts? -->"),
        ("minutes: 60", "minutes: 60 %% about %%"),
        ("minutes: 60", "minutes: 60\n%% ask Ann %%"),
    ],
    ids=short,
)
def test_another_way_of_typing_gives_the_same(project, original, edit):
    if edit[0] == "\n":
        head = FERRY[: FERRY.index("## Quick")]
        edit = head, head.replace(*edit)
    assert clean_export(project, edit) == original


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("codec", "mark"),
    [("utf-8", "\ufeff"), ("utf-16-le", "\ufeff"), ("utf-16-be", "\ufeff"), ("utf-16-le", ""), ("cp1252", "")],
)
def test_any_encoding_and_line_end_gives_the_same(project, original, codec, mark, end):
    project.write(FERRY_PATH, (mark + FERRY.replace("\n", end)).encode(codec))
    assert project.rules() == (["encoding"] if codec == "cp1252" else [])
    assert project.export() == original


def test_a_yaml_source_gives_the_same_as_markdown(project, original):
    _, keys, body = FERRY.split("---\n", 2)
    parts = [part.partition("\n") for part in body.split("\n## ")[1:]]
    sections = "".join(f'  "{heading}": |' + text.replace("\n", "\n    ") + "\n" for heading, _, text in parts)
    project.write("installments/other.yml", f"{keys}sections:\n{sections}")
    assert project.problems() == []
    assert project.export(path="installments/other.yml") == original


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ('"Go" -- it\'s late --- now...', "“Go” – it’s late — now…"),
        ('"He said \'no\'," (c) 6\' tall', "“He said ‘no’,” (c) 6’ tall"),
        ('"One paragraph.\n\n"And the next."', "“One paragraph.\n\n“And the next.”"),
        ('"*Go*," she says. "[[Odile]]"', "“*Go*,” she says. “[[Odile Marsh|Odile]]”"),
        ("~~no~~ H<sub>2</sub>O<br/><B>x</B>", "~~no~~ H<sub>2</sub>O<br>**x**"),
        ("`%% a %%` and `<!-- b -->`", "`%% a %%` and `<!-- b -->`"),
        ("`\"a\" -- b`", "`\"a\" -- b`"),
        ("[a](https://example.org/a--b) [b](map.html)", "[a](<https://example.org/a--b>) [b](<map.html>)"),
        ("[a](javascript:alert(1)) [b](file:///c) [c](//example.org) [d](DATA:x)", "a b c d"),
        ("[[odile_marsh|her]] [[Act 3]]", "[[Odile Marsh|her]] [[Act Three|Act 3]]"),
        ("[[#Act One]] [[good karma]]", "[[Act One]] [[Good Karma|good karma]]"),
        ("[[the-last-ferry#Act One|back]]", "[[Act One|back]]"),
        ("> [!tip] Pace\n> Slowly.", "> [!tip] Pace\n> Slowly."),
        ("One\n\\page\nTwo\n\n\\column", "One\n\n\\page\n\nTwo\n\n\\column"),
        ("Fog.[^a]\n\n[^A]: Thick.", "Fog.[^1]"),
        ("&copy; &#233; &nothing; &#27;.", "© é &nothing; ."),
        ("[a [b [c]] d](e) [f][g]\n\n[g]: h", "[a \\[b \\[c\\]\\] d](<e>) [f](<h>)"),
        ("2 < 3 and 5 > 4, 50% & more", "2 \\< 3 and 5 > 4, 50% & more"),
        ("Flesh 1 will do; Odile (Brains 2).", "Flesh 1 will do; Odile (Brains 2)."),
        ("The Undertow 3 miles out.", "The Undertow 3 miles out."),
    ],
)  # fmt: skip
def test_prose(project, typed, expected):
    assert clean_export(project, story(typed))["sections"][4]["text"].startswith(f"{expected}\n\nRoll for")


@pytest.mark.parametrize(
    ("dice", "rows"),
    [
        ("2d6", ["2–6", "7 to 9", "10+"]),
        ("2D6", ["6 or less", "7, 8, 9", "10 or more"]),
        ("**d66**", ["11-36", "41-66"]),
        ("d%", ["01-50", "51-00"]),
        ("d6", ["1--3", "4 - 6"]),
        ("2d6", ["≤6", "7-9", "≥10"]),
        ("2d6", ["<7", "7-9", ">9"]),
        ("1d6+1", ["2-7"]),
        ("Deck", ["1", "1"]),
    ],
)
def test_a_whole_roll_table_passes(project, dice, rows):
    project.ferry(story(f"| {dice} | What |\n|---|---|\n" + "".join(f"| {row} | Fog |\n" for row in rows)))
    assert project.problems() == []


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("\tThe *fog* thickens.", "The *fog* thickens."),
        ("[Voice]: Help.", "\\[Voice\\]: Help."),
        ("[map]: https://example.org/map\n\nThe [map].", "The [map](<https://example.org/map>)."),
        ("    code\n\nThen.", "~~~~\ncode\n~~~~"),
    ],
)
def test_prose_that_only_looks_like_markup_stays_prose(project, typed, expected):
    source = clean_export(project, ("The shore lights go out.", f"{typed}\n\n"))
    assert source["sections"][4]["text"].startswith(expected)
