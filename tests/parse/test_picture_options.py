"""What is written with a picture is read as it was meant, and a slip is explained."""

import re

import pytest

import gravepress
from support import DRAWING, FERRY_OUT, FERRY_PATH, STORY_LINE


def typed_in_story(project, typed):
    project.write("installments/a.svg", DRAWING)
    project.ferry((STORY_LINE, f"START\n\n{typed}\n\nEND\n\n"))
    return gravepress.check(project.root).diagnostics


def normalised(project):
    text = next(each["text"] for each in project.export()["sections"] if "START" in each["text"])
    return re.sub(r"\w{16}\.png", "a.svg", text.partition("START")[2].partition("END")[0].strip())


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ('![a](a.svg "The harbour")', '![a](a.svg "The harbour"){}'),
        ("![a](a.svg “The *Gull* at sea”)", '![a](a.svg "The *Gull* at sea"){}'),
        ('![a](a.svg "The "Gull" at sea")', '![a](a.svg "The “Gull” at sea"){}'),
        ("![a](a.svg 'Wim's boat')", '![a](a.svg "Wim’s boat"){}'),
        ('![a](a.svg "Two\nlines")', '![a](a.svg "Two lines"){}'),
        ("![a](a.svg) { .Wide,  width = 60 % }", "![a](a.svg){.wide width=60%}"),
        ("![a](a.svg)\n{: .page}", "![a](a.svg){.page}"),
        ("![a](a.svg){.wide.page}", "![a](a.svg){.page}"),
        ('![a](a.svg){width="33.5%" align=right}', "![a](a.svg){.right width=33.5%}"),
        ("![a](a.svg){credit=“Ida Crow” left}", '![a](a.svg){.left credit="Ida Crow"}'),
        ("![a](a.svg){credit=Ida O'Crow, Jr. width=50%}", '![a](a.svg){width=50% credit="Ida O’Crow, Jr."}'),
        ("![a](a.svg){credit: Ida Page}", '![a](a.svg){credit="Ida Page"}'),
        ('![[a.svg|a]]{.wide caption="The pier"}', '![a](a.svg "The pier"){.wide}'),
        ('![a][pier]{.wide}\n\n[pier]: a.svg "The pier"', '![a](a.svg "The pier"){.wide}'),
        ("Before ![a](a.svg){.left} after.", "![a](a.svg){.left}\n\nBefore after."),
        ('Before.\n![a](a.svg "Pier")\nAfter.', 'Before.\n\n![a](a.svg "Pier"){}\n\nAfter.'),
        ("![a](a.svg) {sic}", "![a](a.svg) {sic}"),
        ("- [ ] Rope\n- [X] Lamp\n- [] Oil\n- Map", "- [ ] Rope\n- [x] Lamp\n- [ ] Oil\n- Map"),
        ("1. [x] Rope\n1. [ ] Lamp", "1. [x] Rope\n2. [ ] Lamp"),
        ("> [!verse]\n> One\n> *two\n> three*", "> [!verse]\n> One<br>*two<br>three*"),
        ("> [!verse]\n> One\n> [!note]\n> two\n> three", "> [!verse]\n> One\n\n> [!note]\n> two three"),
    ],
)
def test_it_is_read_as_meant_and_exported_so_as_to_read_the_same(project, typed, meant):
    assert typed_in_story(project, typed) == ()
    assert normalised(project) == meant
    assert typed_in_story(project, meant) == ()
    assert normalised(project) == meant


@pytest.mark.parametrize(
    ("braces", "blamed", "said"),
    [
        ("{.wdie}", ".wdie", "did you mean .wide?"),
        ("{.wide 60%}", "60%", "did you mean width=60%?"),
        ('{.wide credti="Ida"}', "credti", "did you mean credit=?"),
        ("{width=150%}", "width", "from 1% to 100%"),
        ("{width=half}", "width", "from 1% to 100%"),
        ("{.left .right}", ".right", "both .left and .right"),
        ("{width=10% width=20%}", "width=20", "given twice"),
        ('{credit="Ida}', "credit", "do not pair"),
        ("{.wide", "{", "never closed"),
        (f'{{credit="{"a" * 501}"}}', "credit", "more than 500"),
    ],
)
def test_a_slip_is_pointed_at_and_fails_no_check(project, braces, blamed, said):
    (found,) = typed_in_story(project, line := f"![a](a.svg){braces}")
    assert (found.rule, found.severity, found.column) == ("picture-options", "info", line.index(blamed) + 1)
    assert said in f"{found.message} {found.help}"
    assert braces[:5] in normalised(project)


def test_a_caption_and_a_credit_stay_text(project):
    typed_in_story(project, """![a](a.svg "<script>x</script>"){credit='"><img src=x>'}""")
    project.build(only="html")
    page = project.read(f"{FERRY_OUT}/keeper.html")
    assert "&lt;script&gt;x" in page
    assert "<script>x" not in page
    assert "<img src=x" not in page


def test_a_forum_post_has_captions_ticks_and_lines(project):
    typed_in_story(project, '![Boat](a.svg "At sea"){credit=Ida}\n\n- [x] Rope\n- [ ] Oil\n\n> [!verse]\n> One\n> Two')
    post = project.run("export", FERRY_PATH, "--format", "bbcode", "--audience", "keeper").stdout
    assert "(Picture: Boat)\n[i]At sea[/i] (Ida)" in post
    assert "[*]☑ Rope\n[*]☐ Oil" in post
    assert "[quote]One\nTwo[/quote]" in post
    assert "Pictures: Ida." in post
