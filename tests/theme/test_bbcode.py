"""`export --format bbcode`: a post that any forum takes, in which a writer's text stays text."""

import re
import subprocess
import sys

import pytest

from gravepress.theme.bbcode import to_bbcode
from support import DRAWING, EXAMPLES, FERRY_PATH, STORY_LINE

TAG = re.compile(r"\[(/?)(b|i|u|quote|list|url|code)(?:=1|=https?://[^\s\[\]\"'<>]+)?\]|\[\*\]")
AUDIENCES = ("public", "players", "handout", "keeper")
TYPED_TAGS = "[b]x[/b] [url=https://example.org]y[/url] [/quote] [/code] [img]z[/img] [*] &#91;u&#93;"


def post(project, *arguments, path=FERRY_PATH):
    """The post, once its tags are known to be portable and properly nested, with no other bracket among them."""
    result = project.run("export", path, "--format", "bbcode", *arguments)
    assert result.exit_code == 0, result.output
    opened = []
    for closes, name in TAG.findall(result.stdout):
        if closes:
            assert opened.pop() == name
        elif name:
            opened.append(name)
        else:
            assert opened[-1] == "list"
    assert not opened
    assert not re.search(r"[\[\]]|\n\n\n", TAG.sub("x", result.stdout))
    return result.stdout


def keepers_post(project, prose):
    project.ferry((STORY_LINE, f"{prose}\n\n"))
    return post(project, "--audience", "keeper")


def test_a_post_is_for_players_unless_another_audience_is_named(project):
    project.ferry()
    text = post(project)
    assert text == post(project, "--audience", "players")
    assert text.startswith("[b][u]The Last Ferry[/u][/b]\n[i]Stories from the Grave · Hapless · 2 players · 1 hour[/i]")
    for words in ("one passenger too many", "Content warnings:[/b] drowning", "[b]Odile Marsh[/b]", "unofficial aid"):
        assert words in text
    assert project.export()["audience"] == "keeper"


@pytest.mark.parametrize("audience", AUDIENCES)
def test_each_audience_gets_only_its_own(project, audience):
    handout = "## Handout: Slip\n\nFound words.\n\n> [!keeper]\n> Hushed words.\n\n## After\n\n"
    project.ferry((STORY_LINE, f"{STORY_LINE}\n\n{handout}"))
    text = post(project, "--audience", audience)
    assert ("A night nurse" in text) == (audience in ("players", "keeper"))
    assert ("Found words" in text) == (audience in ("handout", "keeper"))
    for secret in ("Hushed words", "Drowned Pilot", STORY_LINE, "Skull Modifiers"):
        assert (secret in text) == (audience == "keeper")


def test_a_roll_is_a_quotation_with_its_odds(project):
    project.ferry()
    rolls = re.findall(r"\[quote\]\[b\](?:Grave )?Intention.*?\[/quote\]", post(project, "--audience", "keeper"), re.S)
    assert len(rolls) == project.read(FERRY_PATH).count("```intention")
    assert all(re.search(r"10\+: [<>]?\d+%", roll) for roll in rolls)


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("*a* **b** <u>c</u> ***d***", "[i]a[/i] [b]b[/b] [u]c[/u] [i][b]d[/b][/i]"),
        ("- one\n  - two\n- three", "[list]\n[*]one\n[list]\n[*]two\n[/list]\n[*]three\n[/list]"),
        ("1. one\n2. two", "[list=1]\n[*]one\n[*]two\n[/list]"),
        ("4. four\n5. five", "[*]4. four\n[*]5. five"),
        ("> [!read-aloud]\n> Fog.\n>\n> More.", "[quote][b]Read aloud[/b]\nFog.\n\nMore.[/quote]"),
        ("> > > > > deep", "[quote][quote][quote]deep[/quote][/quote][/quote]"),
        ("~~no~~ yes", "(struck out: no) yes"),
        ("H<sub>2</sub>O on the 4<sup>th</sup><br>next", "H₂O on the 4th\nnext"),
        ("Fog.[^a]\n\n[^a]: Thick.", "Fog.¹"),
        ("Fog.[^a]\n\n[^a]: Thick.", "\n¹ Thick."),
        ("![The deck](deck.svg)", "(Picture: The deck)"),
        ("```\n a  b\n\nc\n```", "[code] a  b\n\nc[/code]"),
        ("[a map](https://example.org/a?b=1&c=2)", "[url=https://example.org/a?b=1&c=2]a map[/url]"),
        ("[me](mailto:me@example.org), [near](near.html), [[Odile]]", "me (me@example.org), near, Odile"),
        ("|Who|Has|\n|-|-|\n|Al|Rope|\n|Bo|Oar|", "[b]Who[/b] — [b]Has[/b]\n[list]\n[*][b]Al[/b] — Rope\n"),
        ("|d6|Sound|\n|-|-|\n|1-2|Bell|\n|3-6|Horn|", "[*][b]1-2[/b] — Sound: Bell · Odds: 33%\n"),
    ],
)
def test_prose_reads_as_it_was_meant(project, typed, expected):
    project.write("installments/deck.svg", DRAWING)
    assert expected in keepers_post(project, typed)


@pytest.mark.parametrize(
    "typed",
    ["{}", "> {}", "`{}`", "```\n{}\n```", "### {}", "|A|B|\n|-|-|\n|{}|c|", "[^a]\n\n[^a]: see {}"],
)
def test_typed_tags_stay_text(project, typed):
    assert "［b］x［/b］ ［url=" in keepers_post(project, typed.format(TYPED_TAGS))


def test_typed_tags_stay_text_in_the_front_matter(project):
    project.ferry(("title: The Last Ferry", f'title: "{TYPED_TAGS}"'), ("Triage", '"[/b]Triage"'))
    text = post(project)
    assert text.startswith("[b][u]［b］x［/b］")
    assert "［/b］Triage" in text


def test_an_address_cannot_break_out_of_its_tag():
    link = '<a href="https://example.org/]x[/url][b] &quot;q\'\n">words</a> <a href="mailto:%5Bb%5D">me</a>'
    assert to_bbcode(link) == "[url=https://example.org/%5Dx%5B/url%5D%5Bb%5D%20%22q%27]words[/url] me (［b］)"
    assert to_bbcode('<a href="javascript:alert(1)">words</a>') == "words"


def test_no_control_character_reaches_the_terminal():
    assert to_bbcode("<p>a\x1b[2Jb\x9bc\u202ed</p><pre>e\x07\tf\rg</pre>") == "a ［2Jb c d\n\n[code]e   f\ng[/code]"


def test_form_fields_become_blanks_and_drawings_go():
    html = '<p>Name<input type="text"><input type="checkbox"><span class="bar"><span></span></span><b> </b></p>'
    assert to_bbcode(f"<style>p {{}}</style>{html}") == "Name ________ ☐"


def test_careless_html_still_gives_closed_tags():
    assert to_bbcode("<ul><li><b>a</ul></i><p>b</b><p>c") == "[list]\n[*][b]a[/b]\n[/list]\n\n[b]b[/b]\n\nc"
    assert to_bbcode("<b><div>" * 2000 + "a") == "[b]a[/b]"


@pytest.mark.parametrize("audience", AUDIENCES)
def test_a_frame_has_a_post(project, audience):
    text = post(project, "--audience", audience, path=EXAMPLES / "the-locked-room.yaml")
    assert ("Act One" in text) == (audience == "keeper")


def use_template(project, template):
    project.ferry()
    project.write("gravepress.yaml", "theme: mine\n")
    project.write("mine/stories-from-the-grave/post.html", template)


def test_the_shared_template_lists_any_games_content(project):
    use_template(project, '{% extends "post.html" %}')
    text = post(project, "--audience", "keeper")
    for words in ("[b][u]Primary characters[/u][/b]", "[*][b]Odile Marsh[/b]", "[i]Flesh:[/i] 0", "Triage, Counts"):
        assert words in text
    assert not re.search(r"None|False|Passage|\{", text)


def test_a_broken_template_is_reported_at_its_line(project):
    use_template(project, "<p>\n{{ edition.nothing.here }}")
    result = project.run("export", FERRY_PATH, "--format", "bbcode")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "mine/stories-from-the-grave/post.html:2:1: error" in result.stderr


def test_other_commands_do_not_wait_for_the_templates():
    probe = "import sys, gravepress.cli.main; sys.exit('gravepress.theme.bbcode' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", probe], check=False).returncode == 0
