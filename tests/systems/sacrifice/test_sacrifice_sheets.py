"""The sheet really tears: its lines and words are read back from the PDFs. And it reads on a phone."""

from dataclasses import dataclass
from itertools import groupby, pairwise

import pikepdf
import pytest
from night_shift import CAST, OUT, save, with_keys

from browser import assert_reads_on_a_phone, browser, open_page  # noqa: F401
from gravepress.systems.sacrifice.rulebook import ACTIONS
from pdfs import everything_in, pages_of, picture_of
from support import Workspace

pytestmark = pytest.mark.slow

MM = 72 / 25.4
UNPRINTED = 6 * MM
SCALE = 2
HOARD = [f"Keepsake{number:02}" for number in range(15)]
HOARDER = f"""\
  - name: Ivo Marsh
    description: |
      {"He has a long history, and tells it. " * 10}

      > [!keeper]
      > zqhidden
    actions: {{aim: 1, convince: 1, force: 1, improvise: 1, investigate: 1, rush: 1, sneak: 5}}
    reactions: {{notice: 1, react: 1, think: 1, withstand: 1}}
    adrenaline_boxes: 24
    trauma_boxes: 30
    stakes: [{", ".join(HOARD)}]
"""
PLAYERS = f"{OUT}/night-shift-players-letter.pdf"
PLAYERS_A4 = f"{OUT}/night-shift-players-a4.pdf"
BLANK = "build/sheets/sacrifice-blank-character-sheet-letter.pdf"
PACK = "build/packs/sacrifice-letter.pdf"


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    project = Workspace(tmp_path_factory.mktemp("sacrifice"))
    save(project, (CAST, CAST + HOARDER), ("locked: true", "unlock: zqhidden"))
    assert not project.build(paper="letter", jobs=1).diagnostics
    assert not project.build(paper="a4", audience="players", only="pdf", out=project.root / "a4", jobs=1).diagnostics
    (project.root / PLAYERS_A4).write_bytes((project.root / PLAYERS_A4.replace("build", "a4", 1)).read_bytes())
    return project.root


@dataclass(frozen=True)
class Piece:
    left: float
    right: float
    top: float
    bottom: float

    def holds(self, word):
        return self.left < word.left and word.right < self.right and self.top < word.top and word.bottom < self.bottom

    def touches(self, word):
        return self.left < word.right and word.left < self.right and self.top < word.bottom and word.top < self.bottom


def is_dotted(pixels):
    runs = [len(list(run)) for _, run in groupby(pixel < 160 for pixel in pixels)]
    return len(runs) > 8 and max(runs) < 2 * MM * SCALE


def pieces(path, page):
    """What has a dotted line above it, below it and on its inner side, and the paper's edge on the other."""
    picture = picture_of(path, page.number, SCALE).convert("L")
    width, height = picture.size
    for edge, inward in ((0, 1), (width - 1, -1)):
        across = [edge + inward * step for step in range(width // 3)]
        rows = [y for y in range(height) if is_dotted(picture.getpixel((x, y)) for x in across[: 30 * 3])]
        reaching = [y for y in rows if min(picture.getpixel((x, y)) for x in across[:10]) < 160]
        lines = [y for y in reaching if y - 1 not in reaching]
        for top, bottom in pairwise(lines):
            inner = next(x for x in across if is_dotted(picture.getpixel((x, y)) for y in range(top, bottom)))
            yield Piece(*sorted((edge / SCALE, inner / SCALE)), top / SCALE, bottom / SCALE)


def sheets_in(path):
    return [page for page in pages_of(path) if "Crease a dotted line" in page.text]


def words_on_pieces(path, page):
    found = list(pieces(path, page))
    assert all(piece.holds(word) for piece in found for word in page.words if piece.touches(word))
    assert all(piece.bottom - piece.top > 20 * MM for piece in found)
    return [" ".join(word.text for word in page.words if piece.holds(word)) for piece in found]


@pytest.mark.parametrize("name", [PLAYERS, PLAYERS_A4, PACK])
def test_each_part_is_alone_on_a_piece_at_the_edge(printed, name):
    bea, ivo, ivos_second = (words_on_pieces(printed / name, page) for page in sheets_in(printed / name)[:3])
    circles = zip(ACTIONS, ("2 dice", "1 die", "3 dice", "2 dice", "1 die", "2 dice", "1 die"), strict=True)
    assert bea == [
        *(f"ACTION {action.upper()} {dice}" for action, dice in circles),
        "WEAPON Bolt gun Aim +1 die",
        "AT STAKE Her brother Sam",
        "AT STAKE The family van LOCKED unlocked",
    ]
    assert [words.split()[1] for words in ivo[:7]] == [action.upper() for action in ACTIONS]
    assert [*ivo[7:], *ivos_second] == [f"AT STAKE {each}" for each in HOARD]


@pytest.mark.parametrize("name", [PLAYERS, PLAYERS_A4])
def test_a_crowded_middle_is_set_smaller_and_loses_nothing(printed, name):
    assert "any 1 fails" in sheets_in(printed / name)[1].text


def test_the_blank_sheet_tears_and_can_be_filled_in(printed):
    (page,) = sheets_in(printed / BLANK)
    labels = [words.split()[0] for words in words_on_pieces(printed / BLANK, page)]
    assert labels == ["ACTION"] * 7 + ["SPECIAL"] + ["WEAPON"] * 2 + ["PERSON,"] * 5
    with pikepdf.open(printed / BLANK) as pdf:
        names = [str(field.T) for field in pdf.Root.AcroForm.Fields]
    assert len(set(names)) == len(names) > 12 * 5 + 2 * 8 + 12


@pytest.mark.parametrize(("name", "count"), [(PLAYERS, 3), (PLAYERS_A4, 3), (BLANK, 1), (PACK, 4)])
def test_each_sheet_is_on_a_front_with_nothing_on_its_back(printed, name, count):
    sheets = sheets_in(printed / name)
    assert len(sheets) == count
    for page in sheets:
        assert page.number % 2 == 1
        assert picture_of(printed / name, page.number + 1, 1).convert("L").getextrema() == (255, 255)
        margins = (min(w.left, w.top, page.width - w.right, page.height - w.bottom) for w in page.words)
        assert min(margins) > UNPRINTED


def test_no_sheet_has_the_directors_words_even_in_a_pack(printed):
    assert "zqhidden" in everything_in(printed / PACK)
    assert not [page.number for page in sheets_in(printed / PACK) if "zqhidden" in page.text]
    assert "zqhidden" not in everything_in(printed / PLAYERS)
    assert "Bea" not in everything_in(printed / BLANK)


def test_the_run_sheet_is_one_page(printed):
    _, run_sheet, story, *_ = (page.text for page in pages_of(printed / f"{OUT}/night-shift-keeper-letter.pdf"))
    assert all(words in run_sheet for words in ("THE HOOK MAN", "Ivo Marsh", "The Cold Store", "The door opens"))
    assert "THE CAST" in story


def test_what_is_too_long_for_its_place_is_reported(project):
    endless = "It goes on and on. " * 200
    save(project, ("locked: true", f"note: {endless}"), with_keys(f"description: {endless}"))
    found = project.build("installments/night-shift.md", paper="letter", audience="players", only="pdf", jobs=1)
    assert {each.rule for each in found.diagnostics} == {"overflow"}
    assert {"“Bea Okoro”", "“The family van”"} <= {each.message.split(" does not fit")[0] for each in found.diagnostics}


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("name", ["players", "keeper"])
def test_the_pages_suit_a_phone(printed, open_page, name, scheme):  # noqa: F811
    assert_reads_on_a_phone(open_page(printed / OUT / f"{name}.html", color_scheme=scheme))
