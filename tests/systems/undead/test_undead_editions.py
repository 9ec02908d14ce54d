"""What Undead publishes, and who sees which part."""

import re
import shutil

import pikepdf
import pytest

import gravepress
from browser import assert_reads_on_a_phone, browser, open_page  # noqa: F401
from pdfs import bookmarks, everything_in, page_texts
from support import EXAMPLES, REPOSITORY, Workspace, edited, visible_text

pytestmark = pytest.mark.slow

SLUG = "the-corpse-road"
TOLL = (EXAMPLES / "undead-the-toll.md").read_text(encoding="utf-8")
PATH = f"installments/{SLUG}.md"
PCS = ("Sergeant Hale", "Linnet Ford", "The Widow Rime", "Mumchance")
# From an NPC, the team goal, a private note, a scene and a handout.
SECRETS = ("Lovell", "Crake", "poisoned", "cordial", "hot drink", "toothache", "Fellside")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    workspace = Workspace(tmp_path_factory.mktemp("undead"))
    shutil.copytree(REPOSITORY / "installments/undead", workspace.root / "installments")
    result = gravepress.build(workspace.root, paper="letter", strict=True)
    assert result.diagnostics == ()
    return result


def pdf(site, edition):
    return site.out / "library" / SLUG / f"{SLUG}-{edition}-letter.pdf"


def test_the_run_sheet_and_the_rules_take_a_page_each(site):
    marks = {title: page for _, title, page in bookmarks(pdf(site, "keeper"))}
    pages = page_texts(pdf(site, "keeper"))
    assert (marks["Run Sheet"], marks["The Undead"], marks["Rules of the Unquiet"]) == (2, 3, len(pages))
    for words in (*PCS, "Beadle Crake", "Team goal", "The Lychgate", "−1 on every roll", "1d3+1 fire"):
        assert words in pages[1]


def test_each_player_has_one_page_with_the_sums_done(site):
    *sheets, rules = page_texts(pdf(site, "players"))
    assert [name in sheet for name, sheet in zip(PCS, sheets, strict=True)] == [True] * 4
    assert "2d2" in sheets[0]
    assert "you ignore armour" in sheets[1]
    assert ["Too heavy" in sheet for sheet in sheets] == [False, False, False, True]
    assert "Death Knight 2d3" in rules


def test_the_blank_sheet_is_one_fillable_page(site):
    with pikepdf.open(site.out / "sheets" / "undead-blank-character-sheet-letter.pdf") as sheet:
        names = [str(field.T) for field in sheet.Root.AcroForm.Fields]
        assert len(sheet.pages) == 1
    assert len(set(names)) == len(names) > 20


def test_the_pack_has_the_rules_once(site):
    assert sum("Rules of the Unquiet" in page for page in page_texts(site.out / "packs" / "undead-letter.pdf")[2:]) == 1


def test_no_secret_reaches_players(site):
    post = Workspace(site.out.parent).run("export", site.out.parent / PATH, "--format", "bbcode").stdout
    assert all(words in post for words in (*PCS, "How to Play", "Deals 2d2"))
    shared = [site.out / file.path for file in site.files if file.audience in ("public", "players")]
    texts = [everything_in(path) for path in shared if path.suffix == ".pdf"]
    texts += [path.read_text(encoding="utf-8") for path in shared if path.suffix == ".html"]
    keeper = (site.out / "library" / SLUG / "keeper.html").read_text(encoding="utf-8")
    for secret in SECRETS:
        assert secret in keeper
        assert not any(secret in text for text in (post, *texts))


def test_named_playbooks_are_printed_and_every_link_lands(project):
    prose = (
        "[[Draugr]], [[Lich]], [[Zombie]], [[Need]], [[Armour]], [[Magic]], [[Prey]], [[Bane]], [[Mentor]], [[Agile]]."
    )
    project.write(PATH, edited(TOLL, ("hit_points: 6", "playbook: lich"), ("wears the ring.", prose)))
    project.build(only="html")
    page = project.read(f"build/library/{SLUG}/keeper.html")
    assert re.findall(r'id="playbook-(\w+)"', page) == ["draugr", "lich"]
    assert set(re.findall(r'href="#([^"]+)"', page)) <= set(re.findall(r'id="([^"]+)"', page))


def test_players_may_bring_their_own_characters(project):
    project.write(PATH, TOLL[: TOLL.index("characters:")] + TOLL[TOLL.index("npcs:") :])
    project.build(only="html")
    assert "Your Character" in project.read(f"build/library/{SLUG}/players.html")
    assert "Stat +2 2d6+1" in visible_text(project.read(f"build/library/{SLUG}/keeper.html"))


def test_a_project_may_allow_a_playbook_of_its_own(project):
    project.write("gravepress.yaml", "rules: {unknown-playbook: off}\n")
    project.write(PATH, edited(TOLL, ("draugr", "Wight")))
    project.build(only="html")
    assert "Playbook Wight" in visible_text(project.read(f"build/library/{SLUG}/players.html"))


@pytest.mark.parametrize(("name", "scheme"), [("keeper", "light"), ("keeper", "dark"), ("players", "dark")])
def test_pages_read_on_a_phone(site, open_page, name, scheme):  # noqa: F811
    assert_reads_on_a_phone(open_page(site.out / "library" / SLUG / f"{name}.html", color_scheme=scheme))
