"""The samples, built as a Grave Keeper gets them, and read back."""

import re
import shutil
import subprocess
from functools import cache

import pikepdf
import pytest

from browser import browser, open_page, unavailable  # noqa: F401
from pdfs import bookmarks, links, pages_of, picture_of
from support import REPOSITORY, Workspace

pytestmark = pytest.mark.slow

SOURCES = sorted(path for path in (REPOSITORY / "installments").iterdir() if path.is_file())
SLUGS = [path.stem for path in SOURCES]
# A tall heading's letters reach a little above the text's area.
TEXT_STARTS = 47
TEXT_ENDS = 792 - 19 / 25.4 * 72


def keeper(samples, slug):
    return samples / "library" / slug / f"{slug}-keeper-letter.pdf"


@cache
def exported(slug):
    return Workspace(REPOSITORY).export(path=SOURCES[SLUGS.index(slug)])


def letters(text):
    return re.sub(r"[\W_]", "", text).lower()


def columns(page):
    body = [word for word in page.words if TEXT_STARTS < word.top < TEXT_ENDS]
    return [word for word in body if word.left < 306], [word for word in body if word.left > 306]


def test_each_built_in_frame_has_a_sample():
    frames = (REPOSITORY / "compiler/gravepress/systems/stories_from_the_grave/frames").iterdir()
    used = {letters(exported(slug)["frame"]) for slug in SLUGS}
    assert {letters(frame.stem) for frame in frames} < used


@pytest.mark.parametrize("slug", SLUGS)
def test_a_splash_then_a_one_page_run_sheet_and_the_rules_last(samples, slug):
    source, pages = exported(slug), pages_of(keeper(samples, slug))
    marks = {title: page for depth, title, page in bookmarks(keeper(samples, slug)) if depth <= 1}
    assert (marks[source["title"]], marks["Run Sheet"], marks["Primary Characters"]) == (1, 2, 3)
    assert marks["Rules at the Table"] == len(pages)
    run_sheet = letters(pages[1].text)
    for character in (*source["primary_characters"], *source["supporting_characters"]):
        assert letters(character["name"]) in run_sheet
    for wanted in (*source["story_frame"]["acts"].values(), "Starting pool", "gratuitous content"):
        assert letters(wanted) in run_sheet
    assert "unofficial aid" in pages[-1].text
    assert "Cynthia Celeste Miller and Barak Blackburn" in pages[-1].text


@pytest.mark.parametrize("slug", SLUGS)
def test_story_pages_are_headed_numbered_and_full(samples, slug):
    story = pages_of(keeper(samples, slug))[2:-1]
    for page in story:
        assert letters(exported(slug)["title"]) in letters(
            " ".join(word.text for word in page.words if word.top < TEXT_STARTS)
        )
        assert [word.text for word in page.words if word.top > TEXT_ENDS] == [str(page.number)]
    assert len(story[-1].words) > 80, "the last page is more than a few lines"
    # A page may end with a wide picture, whose credit is its last word.
    for page in (page for page in story[:-1] if "GRAVEPRESS" not in page.text):
        assert all(max(word.bottom for word in column) > 0.66 * TEXT_ENDS for column in columns(page)), page.number


@pytest.mark.parametrize("slug", SLUGS)
def test_no_heading_is_stranded_and_no_stat_block_split(samples, slug):
    source, path = exported(slug), keeper(samples, slug)
    texts = [
        letters(" ".join(word.text for word in column)) for page in pages_of(path)[2:-1] for column in columns(page)
    ]
    headings = tuple(letters(title) for _, title, _ in bookmarks(path))
    ends = [column[-1] for page in pages_of(path)[2:-1] for column in columns(page) if column]
    assert not any(word.text.isupper() and any(each.endswith(letters(word.text)) for each in headings) for word in ends)
    for sc in source["supporting_characters"]:
        name, last_words = letters(sc["name"]), letters(re.split(r"[\[\]]", sc["description"])[-1])[-25:]
        assert any(re.search(f"{name}(secret)?(f\\d|scrating).*{last_words}", text) for text in texts), sc["name"]


@pytest.mark.parametrize("slug", SLUGS)
def test_each_line_of_the_story_is_printed(samples, slug):
    pages = pages_of(keeper(samples, slug))
    body = " ".join(
        word.text for page in pages[1:] for word in page.words if page.number == 2 or TEXT_STARTS < word.top < TEXT_ENDS
    )
    printed = letters(re.sub(r"p\.\d+|\(see\sRules\)", "", body))
    for section in exported(slug)["sections"]:
        prose = re.sub(
            r"```(?:roll|map).*?```|\[!.*?\]|\[\[[^\]|]*\||^\|.*?$", "", section["text"], flags=re.DOTALL | re.MULTILINE
        )
        prose = re.sub(r'!\[.*?\]\(\S+(?: "(.*?)")?\)(?:\{.*?\})?', r"\1\n", prose)
        outcomes = [
            re.sub(r"\[\[[^\]|]*\|", "", text) for roll in section["rolls"] for text in roll["outcomes"].values()
        ]
        for line in (*prose.splitlines(), *outcomes):
            assert letters(line.replace("<br>", "")) in printed


@pytest.mark.parametrize("path", [*(f"library/{slug}/{slug}-keeper" for slug in SLUGS), "packs/stories-from-the-grave"])
def test_each_cross_reference_prints_the_page_that_it_leads_to(samples, path):
    file = samples / f"{path}-letter.pdf"
    references = [(word, page) for page in pages_of(file) for word in page.words if re.search(r"p\.\d", word.text)]
    targets = links(file)
    assert references
    for word, page in references:
        printed = int(re.search(r"p\.(\d+)", word.text)[1])
        assert printed in {link.target for link in targets if link.page == page.number and link.touches(word)}


def test_a_cover_in_a_pack_is_the_same_picture_though_its_drawings_are_shared(samples):
    packs = {
        path: {title: page for depth, title, page in bookmarks(path) if not depth}
        for path in samples.glob("packs/*.pdf")
    }
    compared = set()
    for own in samples.glob("library/*/*-keeper-letter.pdf"):
        title = bookmarks(own)[0][1]
        for pack, pages in packs.items():
            # A bestiary has no cover, and starts on a numbered page.
            if title in pages and len(pages_of(own)[0].words) < 120:
                assert picture_of(pack, pages[title]).tobytes() == picture_of(own, 1).tobytes(), title
                compared.add(pack)
    assert len(compared) == 7


def test_the_pack_is_smaller_than_its_parts(samples):
    parts = [*samples.glob("library/*/*-keeper-letter.pdf"), *samples.glob("library/*/*-handouts-letter.pdf")]
    assert (samples / "packs/stories-from-the-grave-letter.pdf").stat().st_size < sum(
        part.stat().st_size for part in parts
    )


def test_sheets_are_forms_whose_fields_each_have_a_name_of_their_own(samples):
    patterns = ("library/*/*-keeper-*.pdf", "library/*/*-players-*.pdf", "sheets/*.pdf", "packs/*.pdf")
    for path in (path for pattern in patterns for path in samples.glob(pattern)):
        with pikepdf.open(path) as pdf:
            names = [str(field.T) for field in pdf.Root.get("/AcroForm", {}).get("/Fields", ())]
            widgets = [note for page in pdf.pages for note in page.get("/Annots", ()) if note.Subtype == "/Widget"]
        assert len(set(names)) == len(names) == len(widgets), path
        assert len(names) > 10 or path.parent.name not in (*SLUGS, "packs"), path


def test_installments_and_sheets_meet_pdf_ua(samples, project):
    if not shutil.which("verapdf"):
        unavailable("veraPDF is not on PATH: run make tools")
    project.write("installments/pier.svg", '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>')
    markup = "#### Deep\n\n[a **bold** link](https://example.org)[^1] ![A pier](pier.svg)\n\n"
    markup += "1. one\n   - two\n\n[^1]: Low.\n\n"
    project.ferry(
        ("The shore lights", f"{markup}### Shallow\n\n[[Flaws]] The shore lights"),
        ("No returns.", f"\n\n{markup}".replace("^1", "^2")),
    )
    project.print_ferry()
    paths = [
        *samples.glob("library/*/*.pdf"),
        *samples.glob("sheets/*.pdf"),
        *project.root.glob("build/library/*/*.pdf"),
    ]
    paths = [path for path in paths if "-table-" not in path.name]
    done = subprocess.run(
        ["verapdf", "-f", "ua1", "--format", "text", "-v", *paths], capture_output=True, text=True, check=False
    )
    verdicts = [line.split()[0] for line in done.stdout.splitlines()]
    assert verdicts == ["PASS"] * len(paths), done.stdout + done.stderr


def test_no_page_scrolls_sideways_on_the_narrowest_phone_and_each_name_leads_somewhere(samples, open_page):  # noqa: F811
    page = open_page(samples / "index.html", viewport={"width": 320, "height": 640})
    # Watching its requests would have each page load its fonts afresh.
    page.context.unroute_all()
    measure = """document.fonts.ready.then(() => [
      document.documentElement.scrollWidth - innerWidth,
      ...[...document.querySelectorAll("a.thing")].map(link => decodeURIComponent(link.hash.slice(1)))
        .filter(id => !document.getElementById(id)),
    ])"""
    for file in (file for file in sorted(samples.rglob("*.html")) if file.name != "play.html"):
        page.goto(file.as_uri())
        assert page.evaluate(measure) == [0], file


@pytest.mark.parametrize(
    ("slug", "secret"),
    [
        ("everybody-off-the-floor", "number 88"),
        ("everybody-off-the-floor", "climbing over people"),
        ("a-quick-passage-home", "four years’ wages"),
        ("a-quick-passage-home", "insured the diver"),
        ("sixty-eight-below", "sold"),
    ],
)
def test_a_characters_secret_is_in_a_note_and_on_no_sheet(samples, slug, secret):
    folder = samples / "library" / slug
    assert secret not in (folder / "players.html").read_text(encoding="utf-8")
    assert sum(secret in file.read_text(encoding="utf-8") for file in folder.glob("handouts/for-*.html")) == 1
