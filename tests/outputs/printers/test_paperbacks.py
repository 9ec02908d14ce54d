"""A printer's files, measured. Lengths are in points."""

import dataclasses

import pikepdf
import PIL.ImageChops
import pypdfium2
import pytest

import gravepress
from books import write_book
from gravepress.core.printers import PRINTERS
from pdfs import picture_of
from support import Workspace

pytestmark = pytest.mark.slow

WIDTH, HEIGHT, BLEED, SAFE = 432, 648, 9, 36
both_printers = pytest.mark.parametrize("printer", ["lulu", "kdp"])


@pytest.fixture(scope="module")
def packs(tmp_path_factory):
    project = Workspace(tmp_path_factory.mktemp("paperback"))
    write_book(project)
    assert project.build(only="pdf", strict=True, printer=["lulu", "kdp"]).ok
    return project.root / "build/packs"


def file_of(packs, printer, piece):
    return packs / f"wet-graves-6x9-{printer}-{piece}.pdf"


def box(values):
    return [round(float(each), 1) for each in values]


def lettering(path):
    """For each page, its text, and the left, bottom, right and top of each letter's ink."""
    with pypdfium2.PdfDocument(path) as pdf:
        for letters in (page.get_textpage() for page in pdf):
            text = [chr(pypdfium2.raw.FPDFText_GetUnicode(letters, n)) for n in range(letters.count_chars())]
            yield "".join(text), [(each, letters.get_charbox(n)) for n, each in enumerate(text) if each.isalnum()]


@both_printers
def test_every_page_has_its_trim_and_bleeds_where_the_printer_wants(packs, printer):
    inner = BLEED if printer == "lulu" else 0
    with pikepdf.open(file_of(packs, printer, "interior")) as pdf:
        assert len(pdf.pages) % 2 == 0
        assert len(pdf.pages) >= 32
        for number, page in enumerate(pdf.pages, 1):
            left, right = (inner, BLEED) if number % 2 else (BLEED, inner)
            assert box(page.obj.TrimBox) == [0, 0, WIDTH, HEIGHT]
            assert box(page.obj.MediaBox) == [-left, -BLEED, WIDTH + right, HEIGHT + BLEED]


def assert_within_margins(path, gutter, width=WIDTH, height=HEIGHT):
    for number, (_, letters) in enumerate(lettering(path), 1):
        left, right = (gutter, width - SAFE) if number % 2 else (SAFE, width - gutter)
        outside = [
            each for each, at in letters if at[0] < left or at[2] > right or at[1] < SAFE or at[3] > height - SAFE
        ]
        assert outside == [], number


def test_margins_are_mirrored_and_page_numbers_are_at_the_outer_foot(packs):
    path, numbered = file_of(packs, "lulu", "interior"), 0
    assert_within_margins(path, 0.625 * 72)
    for number, (_, letters) in enumerate(lettering(path), 1):
        if foot := [(each, at) for each, at in letters if at[3] < SAFE + 14]:
            assert "".join(each for each, _ in foot) == str(number)
            assert all(at[0] > WIDTH - 65 if number % 2 else at[2] < 65 for _, at in foot)
            numbered += 1
    assert numbered > 25


def test_it_starts_with_the_title_page_and_stories_open_on_the_right_where_the_contents_say(packs):
    texts = [" ".join(text.upper().split()) for text, _ in lettering(file_of(packs, "lulu", "interior"))]
    assert ("CELLAR PRESS" in texts[0], "ISBN" in texts[1], "CONTENTS" in texts[2]) == (True, True, True)
    assert not any("THE TIDE BRINGS" in each or "UNOFFICIAL TALES" in each for each in texts)
    covers = [number for number, text in enumerate(texts, 1) if "GRAVE KEEPER’S EDITION" in text]
    assert [each % 2 for each in covers] == [1, 1]
    assert f"THE LAST FERRY {covers[0]}" in texts[2]
    assert f"THE ATTIC {covers[1]}" in texts[2]


def see_through(path):
    with pikepdf.open(path) as pdf:
        pending, found = [each for each in pdf.objects if isinstance(each, pikepdf.Object)], set()
        while pending:
            if isinstance(each := pending.pop(), pikepdf.Dictionary | pikepdf.Stream):
                found |= {"/SMask", "/Group", "/ca", "/CA", "/BM", "/Mask"} & set(each.keys())
                inner = (each[key] for key in each.keys())  # noqa: SIM118 (a stream is not iterable)
                pending += [one for one in inner if isinstance(one, pikepdf.Dictionary) and not one.is_indirect]
        return found


@both_printers
@pytest.mark.parametrize("piece", ["interior", "cover"])
def test_there_is_nothing_but_ink(packs, printer, piece):
    assert "/SMask" in see_through(packs / "wet-graves-6x9.pdf")
    assert see_through(file_of(packs, printer, piece)) == set()
    with pikepdf.open(file_of(packs, printer, piece)) as pdf:
        assert not {"/AcroForm", "/Outlines", "/Names"} & set(pdf.Root.keys())
        assert not any("/Annots" in page for page in pdf.pages)


def test_a_see_through_picture_looks_as_it_did(packs):
    def ghost(path):
        [number] = (number for number, (text, _) in enumerate(lettering(path), 1) if "Ghostly" in text)
        counts = picture_of(path, number, 1).getcolors(1_000_000)
        return max((count, colour) for count, colour in counts if colour[2] > colour[0] + 50)

    (area, colour), (flat_area, flat_colour) = (
        ghost(packs / "wet-graves-6x9.pdf"),
        ghost(file_of(packs, "lulu", "interior")),
    )
    assert (flat_area, flat_colour) == (pytest.approx(area, rel=0.15), pytest.approx(colour, abs=3))


@pytest.mark.parametrize(("printer", "spine"), [("lulu", lambda n: n / 444 + 0.06), ("kdp", lambda n: n * 0.002252)])
def test_the_cover_is_one_piece_with_the_spine_for_its_pages_and_room_for_a_barcode(packs, printer, spine):
    path = file_of(packs, printer, "cover")
    with pikepdf.open(file_of(packs, printer, "interior")) as inside, pikepdf.open(path) as cover:
        [page], thick = cover.pages, spine(len(inside.pages)) * 72
        assert box(page.obj.MediaBox) == pytest.approx([0, 0, 2 * (WIDTH + BLEED) + thick, HEIGHT + 2 * BLEED], abs=0.1)
    [(text, letters)], fold = lettering(path), BLEED + WIDTH
    assert all(words in text for words in ("The tide brings", "978-3-16-148410-0"))
    for each, (left, bottom, right, top) in letters:
        start = BLEED if left < fold else fold + thick
        assert start + SAFE <= left < right <= start + WIDTH - SAFE, each
        assert BLEED + SAFE <= bottom < top <= BLEED + HEIGHT - SAFE, each
    foot = BLEED + HEIGHT - 20
    barcode = picture_of(path, 1, 1).crop((fold - 20 - 144, foot - 87, fold - 20, foot))
    assert PIL.ImageChops.invert(barcode).getbbox() is None


def test_the_formulas_give_the_printers_own_example():
    assert round((2 * 6 + PRINTERS["lulu"].spine(210) + 0.25) * 72) == 920
    assert [PRINTERS["lulu"].gutter(pages) for pages in (58, 60, 150, 152, 402, 602)] == [
        0.5,
        0.625,
        0.625,
        1,
        1.125,
        1.25,
    ]


def test_a_thick_book_has_a_wider_gutter_and_words_on_the_spine_that_it_is_given(project, monkeypatch):
    monkeypatch.setitem(
        PRINTERS,
        "thick",
        dataclasses.replace(PRINTERS["lulu"], gutters={20: 0.5, 800: 1.25}, fewest_pages_for_spine_words=20),
    )
    write_book(project, "    spine: 12.7mm\n")
    project.build(only="pdf", strict=True, printer="thick")
    assert_within_margins(file_of(project.root / "build/packs", "thick", "interior"), 1.25 * 72)
    [(_, letters)] = lettering(file_of(project.root / "build/packs", "thick", "cover"))
    on_spine = [each for each, at in letters if at[0] >= BLEED + WIDTH + 4.5 and at[2] <= BLEED + WIDTH + 36 - 4.5]
    assert "".join(on_spine) == "WETGRAVESEDITORONECELLARPRESS"


def test_a_thin_pack_is_passed_over_beside_a_book_and_is_an_error_alone(project, packs):
    zine = "  - {title: A Taste, installments: [the-attic], leave_out: [rules, frames, blank-sheets]}\n"
    write_book(project, zine)
    result = project.build(only="pdf", printer="lulu")
    assert [(each.rule, each.line) for each in result.diagnostics if each.severity != "info"] == [("thin-pack", 13)]
    assert [each.path for each in result.files if "interior" in each.path] == ["packs/wet-graves-6x9-lulu-interior.pdf"]
    project.write("gravepress.yaml", f"paper: 6x9\npacks:\n{zine}")
    [error] = (each for each in gravepress.build(only="pdf", printer="lulu").diagnostics if each.severity == "error")
    assert (error.rule, error.line, error.message.endswith("Lulu binds at least 32")) == ("limit", 3, True)


def test_a_book_that_is_too_long_is_an_error(project, monkeypatch, packs):
    monkeypatch.setitem(PRINTERS, "slim", dataclasses.replace(PRINTERS["lulu"], most_pages={"6x9": 34}))
    write_book(project)
    result = gravepress.build(only="pdf", printer="slim")
    assert [each.message[-21:] for each in result.diagnostics if each.severity == "error"] == ["Lulu binds at most 34"]
    assert not (project.root / "build/packs").exists()


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["--paper", "a5"], "A5 is not one of KDP’s standard sizes"),
        (["--only", "html"], "cannot go with --only html"),
        (["--audience", "players"], "cannot go with --audience players"),
        (["installments/the-attic.md"], "only when the whole project is built"),
    ],
)
def test_what_a_printer_cannot_go_with_is_said(project, arguments, says):
    write_book(project)
    result = project.run("build", "--printer", "kdp", *arguments)
    assert (result.exit_code, says in result.output) == (2, True)
