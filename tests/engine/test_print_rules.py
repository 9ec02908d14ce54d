"""The warnings that only a build can give."""

import io
import random

import pikepdf
import PIL.Image
import pytest

from gravepress.lint.engine import CORE_RULES
from gravepress.lint.rules.printing import pack_page_numbers, thin_pack
from pdfs import page_texts
from support import FERRY_OUT, FERRY_PATH, STORY_LINE

pytestmark = pytest.mark.slow

KEEPER = f"{FERRY_OUT}/the-last-ferry-keeper-letter.pdf"


def picture(width, height, format="PNG"):
    saved = io.BytesIO()
    PIL.Image.linear_gradient("L").resize((width, height)).save(saved, format)
    return saved.getvalue()


def warnings(project):
    return [each for each in project.print_ferry().diagnostics if each.severity == "warning"]


@pytest.mark.parametrize(
    "rule",
    [rule for rule in CORE_RULES["Print"] if rule not in (pack_page_numbers, thin_pack)],
    ids=lambda rule: rule.name,
)
def test_a_print_rules_examples_do_what_they_say(project, rule):
    for width in (200, 1200):
        project.write(f"installments/art/well-{width}-pixels.png", picture(width, width // 2))
    project.write("gravepress.yaml", "theme: mine")
    for example, expected in ((rule.bad, [rule.name]), (rule.good, [])):
        in_story = example.where == "in the story"
        project.write("mine/theme.css", "" if in_story else example.text)
        project.ferry((STORY_LINE, f"{example.text}\n\n" if in_story else ""))
        found = warnings(project)
        assert [each.rule for each in found] == expected
        for each in found if in_story else ():
            assert project.read(FERRY_PATH).splitlines()[each.line - 1] in example.text


@pytest.mark.parametrize(
    ("css", "says"),
    [
        (pack_page_numbers.bad.text, "Anton"),
        ("@page { @top-left { content: counter(page); } }", "Fira Sans Condensed"),
        ("@page { @bottom-center { content: counter(page, lower-roman); } }", "lower-roman"),
        ("a.thing::after { font-family: Anton; }", "Anton"),
        ("a::after { font-family: serif !important; }", "serif"),
        ('@page { @bottom-center { content: counter(page) " of " counter(pages); } }', "number of pages"),
        ("p { font-family: Folio; font-style: italic; }", "other words"),
        (pack_page_numbers.good.text, None),
    ],
)
def test_page_numbers_that_a_pack_cannot_change_are_reported_in_the_theme(project, css, says):
    project.write("gravepress.yaml", "theme: mine\npaper: letter")
    project.write("mine/theme.css", f"p {{ color: black; }}\n{css}")
    project.ferry()
    found = [each for each in project.build(only="pdf").diagnostics if each.severity == "warning"]
    expected = [("pack-page-numbers", "mine/theme.css", 2, True)] if says else []
    assert [(each.rule, each.file, each.line, says in each.message) for each in found] == expected
    # Without a pack, the numbers are right.
    assert [each for each in project.print_ferry(out="alone").diagnostics if each.severity == "warning"] == []


def test_bold_page_numbers_run_through_a_pack(project):
    project.write("gravepress.yaml", "theme: mine\npaper: letter")
    project.write("mine/z.print.css", "@page { @bottom-center { font-weight: bold; } }")
    project.ferry()
    assert [each for each in project.build(only="pdf").diagnostics if each.severity == "warning"] == []
    pages = page_texts(project.root / "build/packs/stories-from-the-grave-letter.pdf")
    assert [pages[number - 1].split()[-1] for number in (4, 5, len(pages))] == ["4", "5", str(len(pages))]


def test_a_warning_is_heard_again_when_nothing_has_changed(project):
    project.write("installments/small.png", picture(300, 300))
    project.ferry(("minutes: 60", "cover: small.png"))
    first = warnings(project)
    assert [(each.rule, each.line) for each in first] == [("low-resolution", 5)]
    assert warnings(project) == first


def test_accented_latin_greek_and_cyrillic_print_in_the_products_own_fonts(project):
    words = "Łódź Đặng Ελλάδα Жуть"
    project.ferry(
        ("title: The Last Ferry", f"title: {words}"),
        ("name: Wim Tanner", f"name: {words}"),
        (STORY_LINE, f"### {words}\n\n{words} *{words}* **{words}** `{words}`"),
        (
            "No returns.",
            f"\n\n## Handout (diary): {words} 2\n\n{words}\n\n"
            f"## Handout (newspaper): {words} 3\n\n### {words}\n\n{words}",
        ),
    )
    assert warnings(project) == []
    assert words in " ".join(page_texts(KEEPER))
    own = ("PT-Serif", "Noto-Serif", "Fira-Sans", "Folio", "Luckiest", "Anton", "Abril", "IBM-Plex", "Kalam")
    for path in (project.root / FERRY_OUT).glob("*.pdf"):
        with pikepdf.open(path) as pdf:
            names = {str(font.BaseFont).partition("+")[2] for _, font in pdf.pages[0].Resources.Font.items()}
        assert [name for name in names if name and not name.startswith(own)] == []


def test_a_large_photo_is_scaled_down(project):
    project.write("installments/large.jpg", picture(6000, 4000, "JPEG"))
    project.ferry((STORY_LINE, "![Fog](large.jpg)"))
    assert warnings(project) == []
    with pikepdf.open(KEEPER) as pdf:
        sizes = [
            (each.Width, each.Height) for each in pdf.objects if isinstance(each, pikepdf.Stream) and "/Width" in each
        ]
    assert sizes == [(2550, 1700)]


def code_blocks():
    chance = random.Random(11)
    gaps = [[" "], [" ", "  ", " " * 12], ["\t"], [" ", "-", ", "]]
    lines = ["".join("x" * chance.randint(1, 9) + chance.choice(each) for _ in range(80)) for each in gaps * 3]
    return "".join(f"```\n{line}\n```\n\n" for line in [*lines, "x" * 200, "short" + " " * 200])


def test_code_that_wraps_does_not_overflow(project):
    project.ferry((STORY_LINE, code_blocks()), ("No returns.", f"No returns.\n\n{code_blocks()}"))
    assert warnings(project) == []


def test_code_that_cannot_wrap_overflows_even_if_it_ends_in_a_space(project):
    project.write("gravepress.yaml", "theme: mine")
    project.write("mine/theme.css", "pre { overflow-wrap: normal; hyphens: manual }")
    project.ferry((STORY_LINE, f"```\n{'x' * 70} and on\n```\n"))
    assert [each.rule for each in warnings(project)] == ["overflow"]
