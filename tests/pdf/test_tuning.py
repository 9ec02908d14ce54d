"""The shortcuts into WeasyPrint change no page, and carry nothing from one PDF to the next."""

import base64
import gc
import inspect
import io
import os
import re
from dataclasses import replace

import pikepdf
import pytest
import weasyprint
from weasyprint.formatting_structure import boxes
from weasyprint.layout import block
from weasyprint.text import fonts, line_break

from gravepress import UsageError
from gravepress.engine import printing
from gravepress.pdf import loading
from gravepress.pdf.jobs import PrintJob
from gravepress.pdf.loading import load_typesetter
from gravepress.pdf.weasy import tuning, typesetter
from gravepress.pdf.weasy.tuning import lines, painting, sheets, styles
from gravepress.theme.fonts import font_assets
from random_edits import story as small_story
from support import REPOSITORY

pytestmark = pytest.mark.slow

SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="60">{}</svg>'
SHAPES = """
<marker id="dot" markerWidth="4" markerHeight="4"><circle cx="2" cy="2" r="2"/></marker>
<path d="M5 5L40 20Q60 50 80 10a9 9 0 0 1 9 9z"/>
<path d="M5 5L40 20Q60 50 80 10a9 9 0 0 1 9 9z" transform="translate(60 9)" marker-mid="url(#dot)"/>
<text x="5" y="55" font-family="PT Serif" letter-spacing="2">The far shore</text>
"""
PARAGRAPH = "The *uncomfortable* passengers, **overwhelmingly** ~~alive~~ silent, face [[Ann Lee]]. " * 6 + "\n\n"
WIDE_TABLE = "".join(f"|{f' {cell} |' * 7}\n" for cell in ("Heading", "---", "A long cell of many words", "Short"))
STORY = f"{PARAGRAPH}A bell.[^bell]\n\n\\column\n\n![Chart](chart.svg)\n\n{PARAGRAPH}{WIDE_TABLE}\n{PARAGRAPH * 6}"


def start_afresh():
    sheets.forget()
    for remembered in (painting._traced, painting._stock_size, painting._compressed, styles._solved):
        remembered.cache_clear()


def typeset(job):
    return load_typesetter()(job)


def untuned(job):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(tuning, "_MODULES", ())
        patch.setattr(typesetter, "fonts_for", lambda html, key: fonts.FontConfiguration())
        return typeset(job)


def drawn(printed):
    """Each page's operators, and those of the drawings that the pages call on."""
    with pikepdf.open(io.BytesIO(printed.content)) as pdf:
        forms = [each for each in pdf.objects if isinstance(each, pikepdf.Stream) and each.get("/Subtype") == "/Form"]
        return [stream.read_bytes() for stream in (*(page.Contents for page in pdf.pages), *forms)]


def small_job(body, css="", drawing=""):
    resources = {
        "serif.ttf": font_assets()["fonts/PT_Serif-Web-Regular.ttf"],
        "drawing.svg": drawing.encode(),
        "look.css": f"@font-face {{ font-family: Text; src: url(serif.ttf) }} p {{ font-family: Text }} {css}".encode(),
    }
    html = f'<html lang="en"><title>Small</title><link rel="stylesheet" href="look.css"><body>{body}'
    return PrintJob("small.pdf", html, resources, assets_key=css, fingerprint="0" * 32)


def drawing_job(width, shapes):
    return small_job('<p>Below</p><img alt="A drawing" src="drawing.svg">', drawing=SVG.format(width, shapes))


def test_a_story_is_the_same_untuned_and_whatever_came_before(project, monkeypatch):
    project.write("installments/chart.svg", SVG.format(200, SHAPES))
    source = small_story("The Well", f"{STORY}[^bell]: It rings twelve times.").replace("The Locked Room", "hapless")
    project.write("installments/well.md", source)
    made = {}
    monkeypatch.setattr(
        printing, "load_typesetter", lambda: lambda job: made.setdefault(job.path, (job, typeset(job)))[1]
    )
    start_afresh()
    project.build("installments/well.md", only="pdf", paper="letter", cache=False)
    (story, first), *others = made.values()
    assert "keeper" in story.path
    assert all(mark in story.html for mark in ("column-break", "wide", "It rings twelve times", ".png"))

    plain = untuned(story)
    assert drawn(first) == drawn(plain)
    assert first.flaws == plain.flaws

    start_afresh()
    for job, printed in (others[-1], (story, first)):
        assert typeset(job) == printed, job.path


@pytest.mark.parametrize(
    "css",
    [
        "p { line-height: 3ex; tab-size: 4ch; letter-spacing: .1ch; hyphenate-limit-zone: 2ch }",
        "p { text-align: justify; hyphens: auto; word-spacing: 2px } p + p { font-variant: small-caps }",
        "p::first-line { font-size: 20px } p::first-letter { font-size: 40px } p + p { text-decoration: underline }",
        "p { white-space: nowrap; overflow: hidden; text-overflow: ellipsis } p + p { overflow: visible }",
        "div { columns: 2; column-fill: auto; height: 200px } b { float: footnote } i { float: left }",
        "div { columns: 2; column-fill: auto } div p { columns: 2 } i { float: right }",
        '@counter-style marks { system: cyclic; symbols: "†" } p { display: list-item; list-style: marks inside }',
        'i::before { content: "x"; display: list-item } ::marker { color: red } b { position: note(side) }',
        "p { margin-inline: 9px 40px; border-block-start: solid } p + p { direction: rtl; padding-inline-end: 2em }",
        "p { --edge: 1px solid red; border: var(--edge) } p + p { --edge: .3em dotted; font-size: 9px }",
        "div { text-indent: calc(5% + 1em); text-decoration: underline; page: wide } @page wide { size: 500px 300px }",
    ],
)
def test_a_themes_own_css_is_set_as_it_would_be_untuned(css):
    paragraph = "<p>Uncomfortable <i>passengers</i> stand\tabout, <b>overwhelmingly</b> silent, in the fog.</p>"
    job = small_job(f"<div>{paragraph * 6}</div>", f"@page {{ size: 340px 300px; margin: 20px }} {css}")
    first = typeset(job)
    assert drawn(first) == drawn(untuned(job))
    assert typeset(job) == first


def test_a_font_inside_a_drawing_reaches_no_other_pdf():
    font = base64.b64encode(font_assets()["fonts/Anton-Regular.ttf"]).decode()
    words = '<text y="30" font-family="Scrawl">Keep out</text>'
    face = f"<style>@font-face {{ font-family: Scrawl; src: url(data:font/ttf;base64,{font}) }}</style>"
    assert_independent(drawing_job(200, face + words), drawing_job(200, words))


def test_a_path_in_relative_units_is_traced_for_each_drawing():
    shape = '<path d="M0 0L50% 50%L0 60"/>'
    assert_independent(drawing_job(100, shape), drawing_job(300, shape))


@pytest.mark.parametrize("name", ["background-image", "border-image-source"])
@pytest.mark.parametrize("stop", ["red 1em", "var(--stop)"])
def test_a_gradient_is_measured_in_the_type_of_each_pdf(name, stop):
    css = f"p {{ --stop: red 1em; border: 9px solid; {name}: linear-gradient(to right, {stop}, blue 2em) }}"
    assert_independent(*(small_job(f'<p style="font-size: {size}px">One</p>', css) for size in (10, 30)))


def test_a_finished_pdfs_boxes_are_not_kept_until_a_full_collection():
    gc.collect()
    typeset(small_job("<p>One</p>" * 200))
    gc.collect(0)
    assert not [each for each in gc.get_objects() if type(each) is boxes.TextBox]


def test_every_pdf_is_given_the_warnings_of_a_shared_style_sheet():
    job = small_job("<p>One</p>", "p { no-such-property: 1 }")
    assert typeset(job).flaws.warnings
    assert_independent(job, replace(job, html=f"{job.html}<p>Two</p>"))


def test_a_pdf_that_fails_does_not_swallow_the_next_ones_warnings(monkeypatch):
    job = small_job("<p>One</p>", "p { no-such-property: 2 }")
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(typesetter, "number_links", lambda document: 1 / 0)
        typeset(job)
    assert typeset(job).flaws.warnings


def assert_independent(one, other):
    start_afresh()
    forwards = [typeset(one), typeset(other)]
    start_afresh()
    assert [typeset(other), typeset(one)][::-1] == forwards


@pytest.mark.skipif(not hasattr(os, "fork"), reason="there are no forks here")
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_fork_neither_uses_nor_removes_its_parents_fonts():
    html = weasyprint.HTML(string="<p>One</p>")
    own = sheets.fonts_for(html, "forked")
    own.add_font_face({"src": [], "font_family": "None"}, None)
    if (child := os.fork()) == 0:
        status = 1
        try:
            own.__del__()
            status = int(sheets.fonts_for(html, "forked") is own)
        finally:
            os._exit(status)
    assert os.waitpid(child, 0)[1] == 0
    assert own._folder.is_dir()


def test_forgetting_removes_the_fonts_temporary_files():
    job = small_job("<p>One</p>")
    typeset(job)
    folder = sheets.fonts_for(weasyprint.HTML(string=job.html, base_url=f"{typesetter._SITE}small.pdf"), "")._folder
    assert folder.is_dir()
    sheets.forget()
    gc.collect()
    assert not folder.exists()


def test_the_pinned_release_is_the_one_that_the_shortcuts_are_for():
    assert f'"weasyprint=={loading.WEASYPRINT}"' in (REPOSITORY / "pyproject.toml").read_text()


def test_another_release_is_refused_with_the_command_that_mends_it(monkeypatch):
    monkeypatch.setattr(loading, "_installed", lambda: "99.1")
    with pytest.raises(UsageError, match=f"pip install weasyprint=={loading.WEASYPRINT}"):
        load_typesetter()


def test_a_line_is_remembered_by_every_property_that_shapes_it():
    code = inspect.getsource(line_break) + inspect.getsource(fonts.get_font_description)
    read = re.findall(r"style\[(.*?)\]", code)
    assert len(read) > 50
    assert {name.strip("'") for name in read} <= set(lines.TYPE_PROPERTIES)


def test_weasyprint_is_left_as_it_was_found():
    def in_use():
        owners = [each[:2] for module in (lines, painting, sheets, styles) for each in module.SHORTCUTS]
        owners.append((block, "columns_layout"))
        return [vars(owner)[name] for owner, name in owners]

    before = in_use()
    assert not any(getattr(each, "__module__", "").startswith("gravepress") for each in before)
    typeset(small_job("<div><p>One</p></div>", "div { columns: 2; column-fill: auto }"))
    assert in_use() == before
    with pytest.raises(KeyboardInterrupt), tuning.tuned():
        assert in_use() != before
        raise KeyboardInterrupt
    assert in_use() == before
