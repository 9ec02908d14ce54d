"""Where pictures stand on the page, measured in the PDF."""

import io
import shutil
import subprocess

import pikepdf
import PIL.Image
import pypdfium2
import pytest
from fontTools.ttLib import TTFont

from browser import assert_reads_on_a_phone, browser, open_page, unavailable  # noqa: F401
from gravepress.files.fonts import SYMBOL_FACES
from pdfs import MARGIN, bookmarks, page_texts, pages_of, picture_of
from support import FERRY_OUT, STORY_LINE

SYMBOLS = "☐ ○ ● ◆ ★ → ☠"
FOG = "The fog comes down, and a bell is heard from the far shore. " * 6
TEXT_WIDTH = 612 - 2 * MARGIN
COLUMN = (TEXT_WIDTH - 7 / 25.4 * 72) / 2
OWN_FONTS = ("Noto-Serif", "PT-Serif", "Fira", "Folio", "Anton", "Abril", "Luckiest", "IBM-Plex")
BACKGROUND = "A piano tuner carrying his late brother's ashes to the far shore."


def picture(project, name, width, height, colour="teal"):
    saved = io.BytesIO()
    PIL.Image.new("RGBA", (width, height), colour).save(saved, "PNG")
    project.write(f"installments/{name}", saved.getvalue())


def pdf(project, edition="keeper", suffix=""):
    return project.root / FERRY_OUT / f"the-last-ferry-{edition}-letter{suffix}.pdf"


def placed(path, pixels):
    """The page, left, top, width and height, in points, of each picture that has that many pixels."""
    found = []
    with pypdfium2.PdfDocument(path) as document:
        for number, page in enumerate(document, 1):
            for each in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]):
                if each.get_px_size() == pixels:
                    left, bottom, right, top = each.get_bounds()
                    found.append((number, left, 792 - top, right - left, top - bottom))
    return found


@pytest.mark.parametrize(
    ("braces", "width"),
    [
        ("{}", COLUMN),
        ("{width=60%}", 0.6 * COLUMN),
        ("{width=1in}", 72),
        ("{.wide}", TEXT_WIDTH),
        ("{.wide width=50%}", TEXT_WIDTH / 2),
        ("{.right}", 0.45 * COLUMN),
    ],
)
def test_a_picture_is_as_wide_as_asked_with_its_caption_under_it(project, braces, width):
    picture(project, "a.png", 1500, 500)
    project.ferry((STORY_LINE, f'![a](a.png "Zebra"){braces}\n{FOG}'))
    project.print_ferry(strict=True)
    ((page, left, top, *size),) = placed(pdf(project), (1500, 500))
    assert size == pytest.approx([width, width / 3], abs=1)
    caption = next(word for word in pages_of(pdf(project))[page - 1].words if word.text == "Zebra")
    indent = left + size[0] - caption.right if "right" in braces else caption.left - left
    assert (indent, caption.top) == pytest.approx((0, top + size[1] + 3), abs=4)


@pytest.mark.parametrize("side", ["left", "right"])
def test_text_runs_round_a_picture(project, side):
    picture(project, "a.png", 600, 600)
    project.ferry(("Count the passengers", f"![a](a.png){{.{side}}} Zebra. {FOG}"))
    project.print_ferry(strict=True)
    ((page, left, top, width, height),) = placed(pdf(project), (600, 600))
    word = next(word for word in pages_of(pdf(project))[page - 1].words if word.text == "Zebra.")
    assert top - 5 < word.top < top + height
    assert word.left > left + width if side == "left" else word.right < left


@pytest.mark.parametrize("braces", ["{}", "{.wide}", "{.left}", "{.page}"])
def test_a_very_tall_picture_and_its_caption_share_a_page_unstretched(project, braces):
    picture(project, "a.png", 600, 2400)
    project.ferry((STORY_LINE, f'\\page\n\n![a](a.png "{FOG} Zebra"){braces}\n\n'))
    project.print_ferry(strict=True)
    ((page, _, top, width, height),) = placed(pdf(project), (600, 2400))
    last = next(word for word in pages_of(pdf(project))[page - 1].words if word.text == "Zebra")
    assert height == pytest.approx(4 * width, abs=1)
    assert 50 < top < top + height < last.bottom < 792 - 53
    assert (height > 550) == (braces == "{.page}")


@pytest.mark.parametrize("count", [1, 8])
def test_pictures_in_a_background_leave_the_sheet_on_one_page(project, count):
    picture(project, "a.png", 1200, 2400)
    pictures = ['![a](a.png "Him"){.page}', "![a](a.png)"] * 4
    project.ferry((BACKGROUND, "|\n      " + "\n\n      ".join(pictures[:count]) + "\n    portrait: a.png"))
    project.print_ferry(strict=True)
    assert [page for page, *_ in placed(pdf(project, "players"), (1200, 2400))] == [2] * count
    assert len(page_texts(pdf(project, "players"))) == 3


def test_a_cover_as_it_is_reaches_every_edge_and_still_names_the_book(project):
    picture(project, "a.png", 2000, 2400, "#008080")
    project.ferry(("minutes: 60", "cover: {image: a.png, credit: Ida Crow, as_is: true}"))
    project.print_ferry(strict=True, bleed=True)
    for path in (pdf(project), pdf(project, suffix="-bleed")):
        page, texts = picture_of(path, 1, scale=1), page_texts(path)
        assert page.crop((0, 0, page.width - 1, page.height - 1)).getcolors() == [
            ((page.width - 1) * (page.height - 1), (0, 128, 128))
        ]
        assert (texts[0], bookmarks(path)[0]) == ("", (0, "The Last Ferry", 1))
        assert "THE LAST FERRY" in texts[2]
        assert "Cover: Ida Crow." in texts[-1]
        assert "drowning" in texts[-1]


@pytest.mark.parametrize("face", SYMBOL_FACES, ids=lambda face: face.package)
def test_a_symbol_font_has_all_that_it_is_named_for(face):
    assert set(map(ord, face.letters)) <= TTFont(io.BytesIO(face.installed.read_bytes())).getBestCmap().keys()


@pytest.fixture
def everything(project):
    picture(project, "a.png", 1500, 500, (0, 0, 0, 40))
    markup = (
        f"\n\n### {SYMBOLS}\n\n{SYMBOLS} Ωμέγα **{SYMBOLS}** *{SYMBOLS}* `{SYMBOLS}`\n\n- [ ] Rope\n- [x] Lamp\n\n"
        "> [!verse] Song\n> One\n> Two\n\n"
        f'![a](a.png "The *pier*"){{.left credit="[Ida](https://example.org)"}} {FOG}\n\n'
        '![a](a.png "Wide"){.wide}\n\nIn ![a|90](a.png "line"){} too.\n\n'
    )
    project.ferry(
        ("minutes: 60", "cover: {image: a.svg, as_is: true}"),
        ("  - name: Wim Tanner", "  - name: Wim Tanner\n    portrait: a.png"),
        (STORY_LINE, markup),
        ("Twelve embarked.", markup),
    )
    project.write("installments/a.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>')
    return project


def test_symbols_print_in_our_own_fonts_and_all_of_this_meets_pdf_ua(everything):
    assert everything.print_ferry(strict=True).diagnostics == ()
    paths = [pdf(everything, name) for name in ("keeper", "players", "handouts")]
    for path in paths[::2]:
        assert "".join(page_texts(path)).replace(" ", "").count(SYMBOLS.replace(" ", "")) >= 5
        with pikepdf.open(path) as document:
            fonts = [
                str(each.BaseFont)
                for each in document.objects
                if isinstance(each, pikepdf.Dictionary) and "/BaseFont" in each
            ]
        assert not [name for name in fonts if not any(own in name for own in OWN_FONTS)]
    if not shutil.which("verapdf"):
        unavailable("veraPDF is not on PATH: run make tools")
    done = subprocess.run(["verapdf", "-f", "ua1", "--format", "text", "-v", *paths], capture_output=True, text=True)
    assert [line.split()[0] for line in done.stdout.splitlines()] == ["PASS"] * 3, done.stdout


@pytest.mark.parametrize(("scheme", "backing"), [("light", "rgba(0, 0, 0, 0)"), ("dark", "rgb(241, 236, 226)")])
def test_it_reads_on_a_phone_with_a_backing_in_the_dark(everything, open_page, scheme, backing):  # noqa: F811
    everything.build(only="html")
    for name in ("players", "index", "keeper"):
        page = open_page(everything.root / FERRY_OUT / f"{name}.html", color_scheme=scheme)
        assert_reads_on_a_phone(page)
    faces = page.evaluate(
        "[...document.fonts].filter(face => face.unicodeRange.includes(',')).map(face => face.status)"
    )
    assert faces == ["loaded", "loaded"]
    assert page.evaluate("getComputedStyle(document.querySelector('figure img')).backgroundColor") == backing


def test_a_pack_credits_every_picture_in_it_and_may_leave_its_cover_as_it_is(project):
    picture(project, "a.png", 2000, 2400)
    shown = "![a](a.png){{.left credit={}}}".format
    project.ferry(
        (STORY_LINE, shown("Storier")),
        ("  - name: Wim Tanner", f"  - name: Wim Tanner\n    private: '{shown('Whisperer')}'"),
    )
    cover = "{image: installments/a.png, credit: Coverer, as_is: true}"
    foreword = "![a](installments/a.png){credit=Opener}"
    settings = f"packs:\n- title: Wet\n  installments: the-last-ferry\n  cover: {cover}\n  foreword: '{foreword}'\n"
    project.write("gravepress.yaml", settings)
    project.build(only="pdf", paper="letter", strict=True)
    texts = page_texts(project.root / "build/packs/wet-letter.pdf")
    assert texts[0] == ""
    assert "Cover: Coverer. Pictures: Opener." in texts[-1]
    assert "Pictures: Storier; Whisperer." in texts[-1]


def test_a_narrow_caption_cuts_no_word(project):
    picture(project, "a.png", 900, 900)
    captions = [
        "The wreck of the *Marina*, as the *Gazette* showed it",
        "Mr Hale of the *Agia Marina*, in *Kalymnos* bay",
    ]
    floats = [f'![a](a.png "{each}"){{.right width={share}%}}\n{FOG}' for each in captions for share in (20, 28, 45)]
    project.ferry((STORY_LINE, "\n\n".join(floats)))
    project.print_ferry()
    text = " ".join(page_texts(pdf(project)))
    assert [text.count(word) for word in ("Marina,", "Gazette", "Kalymnos")] == [6, 3, 3]


def test_text_comes_close_to_a_tall_picture_that_was_narrowed(project):
    picture(project, "a.png", 600, 1800)
    project.ferry((STORY_LINE, f"![a](a.png){{.left width=66%}}\nZebra {FOG}"))
    project.print_ferry()
    ((page, left, _, width, _),) = placed(pdf(project), (600, 1800))
    word = next(word for word in pages_of(pdf(project))[page - 1].words if word.text == "Zebra")
    assert 0 < word.left - left - width < 12


def test_a_picture_in_a_link_keeps_its_place_and_its_link(project):
    picture(project, "a.png", 1500, 500)
    project.ferry((STORY_LINE, f"[![a](a.png){{.wide}}](https://example.org/a)\n{FOG}"))
    project.build(paper="letter")
    ((*_, width, _),) = placed(pdf(project), (1500, 500))
    assert width == pytest.approx(TEXT_WIDTH, abs=1)
    assert '<a href="https://example.org/a"><img' in project.read(f"{FERRY_OUT}/keeper.html")


def test_verse_keeps_its_indentation(project):
    verse = "> [!verse]\n> Zebra one\n>   *Zebra* two\n>     Zebra three\n> Zebra four\n>\n>     Zebra five\n\n"
    project.ferry((STORY_LINE, verse))
    project.print_ferry(strict=True)
    one, two, three, four, five = (
        word.left for page in pages_of(pdf(project)) for word in page.words if word.text == "Zebra"
    )
    assert one + 12 < two + 6 < three
    assert (four, five) == pytest.approx((one, three))


@pytest.mark.slow
def test_bold_greek_and_lists_of_paragraphs_meet_pdf_ua(project):
    lists = "- One.\n\n- Two.\n\n  > [!keeper]\n  > Three.\n\n  1. Four\n\n- [ ] Five\n\n  Six.\n\n"
    project.ferry((STORY_LINE, f"She is the **Αγία Μαρίνα**.\n\n{lists}"))
    project.print_ferry(strict=True)
    if not shutil.which("verapdf"):
        unavailable("veraPDF is not on PATH: run make tools")
    done = subprocess.run(["verapdf", "-f", "ua1", "--format", "text", pdf(project)], capture_output=True, text=True)
    assert done.stdout.startswith("PASS")
