"""The game in the guide, taken from its code blocks and registered from outside the package."""

import json
import os
import re
import subprocess
import sys
import tomllib

import pytest

from browser import browser, open_page  # noqa: F401
from editors import Editor
from keepers import HastyKeeper
from pdfs import bookmarks, everything_in
from support import REPOSITORY, Workspace, edited, visible_text

pytestmark = pytest.mark.slow

GUIDE = (REPOSITORY / "docs/adding-a-game.md").read_text(encoding="utf-8")
# A block is a file if the paragraph before it is only a path.
FILES = {
    match["path"]: match["text"]
    for match in re.finditer(r"^`(?P<path>\S+)`\n\n(?P<fence>`{3,})\w+\n(?P<text>.*?)^(?P=fence)$", GUIDE, re.M | re.S)
}
PATH = "installments/the-long-night.md"
OUT = "library/the-long-night"
SECRET = "Wickmother"


class Author(Workspace):
    """A project, with the game on the path of each command that is run in it."""

    @property
    def package(self):
        return Workspace(self.root.parent / "package")

    def register(self, name=None):
        """As pip would, from the guide's `pyproject.toml`."""
        project = tomllib.loads(FILES["pyproject.toml"])["project"]
        [(group, entries)] = project["entry-points"].items()
        folder = f"{project['name']}-{project['version']}.dist-info"
        lines = "".join(f"{name or own} = {target}\n" for own, target in entries.items())
        self.package.write(f"{folder}/METADATA", f"Name: {project['name']}\nVersion: {project['version']}\n")
        self.package.write(f"{folder}/entry_points.txt", f"[{group}]\n{lines}")

    def says(self, *arguments, exit_code=0):
        paths = filter(None, (str(self.package.root), os.environ.get("PYTHONPATH")))
        result = subprocess.run(
            [sys.executable, "-m", "gravepress", *arguments],
            cwd=self.root,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(paths), "PYTHONUTF8": "1"},
            capture_output=True,
            encoding="utf-8",
        )
        assert result.returncode == exit_code, result.stdout + result.stderr
        return result.stdout + result.stderr

    def found(self, exit_code):
        return json.loads(self.says("check", "--format", "json", exit_code=exit_code))["diagnostics"]

    def finish_story(self):
        self.write(PATH, edited(self.read(PATH), ("TODO what is really", f"The {SECRET} is"), ("TODO", "Here is")))


@pytest.fixture
def author(tmp_path):
    author = Author(tmp_path / "project")
    author.root.mkdir()
    for path, text in FILES.items():
        author.package.write(path, text)
    author.register()
    author.says("new", "The Long Night", "--system", "candlelight")
    return author


def test_the_starter_has_only_placeholders_and_the_rule_fires(author):
    assert {each["rule"] for each in author.found(exit_code=0)} == {"placeholder"}
    author.finish_story()
    author.write(PATH, edited(author.read(PATH), ("nerve: 4", "nerve: 6")))
    [found] = author.found(exit_code=1)
    assert found["rule"] == "nerve-range"
    assert author.read(PATH).splitlines()[found["line"] - 1][found["column"] - 1 :] == "6}"
    assert "the die decides nothing" in author.says("explain", "nerve-range")
    author.write(PATH, edited(author.read(PATH), ("nerve: 6", "nerve: steely")))
    assert [each["rule"] for each in author.found(exit_code=1)] == ["invalid-value"]


def test_odds_balance_and_posts(author):
    author.finish_story()
    odds = json.loads(author.says("odds", "candlelight", "--nerve", "4", "--format", "json"))["odds"]
    assert odds == {"failure": "1/3", "success": "2/3"}
    assert re.search(r"50% +50% +Ada \(3 or less\)", author.says("balance", PATH))
    players = author.says("export", PATH, "--format", "bbcode")
    keeper = author.says("export", PATH, "--format", "bbcode", "--audience", "keeper")
    assert "[b]Ada[/b]" in players
    assert [(word in keeper, word in players) for word in (SECRET, "50%")] == [(True, False)] * 2


def test_a_build_keeps_the_secret_and_follows_the_games_code(author):
    author.finish_story()
    author.says("build", "--strict", "--paper", "letter", "--jobs", "1")
    out = author.root / "build"
    files = json.loads(author.read("build/manifest.json"))["files"]
    texts = {
        each["path"]: everything_in(out / each["path"]) if each["pages"] else author.read(f"build/{each['path']}")
        for each in files
        if each["path"].endswith((".html", ".pdf"))
    }
    keepers_pdf, pack = f"{OUT}/the-long-night-keeper-letter.pdf", "packs/candlelight-letter.pdf"
    keepers = {f"{OUT}/keeper.html", f"{OUT}/play.html", f"{OUT}/the-long-night-table-letter.pdf", keepers_pdf, pack}
    assert {path for path, text in texts.items() if SECRET in text} == keepers
    assert "Nerve 4" in texts[f"{OUT}/the-long-night-players-letter.pdf"]
    assert {"The Long Night", "Rules"} <= {title for _, title, _ in bookmarks(out / pack)}
    assert "50%" in texts[keepers_pdf]

    author.package.write("candlelight/odds.py", edited(FILES["candlelight/odds.py"], ("SIDES = 6", "SIDES = 12")))
    author.says("build", "--strict", "--paper", "letter", "--jobs", "1")
    assert "Roll a d12" in visible_text(author.read(f"build/{OUT}/players.html"))
    assert all("75%" in everything_in(out / path) for path in (keepers_pdf, pack))


@pytest.mark.parametrize(
    ("declaration", "is_published"),
    [("field()", True), ("hidden()", False), ("hidden(default='')", False), ("field(repr=False)", False)],
)
def test_a_hidden_field_reaches_the_game_but_no_export_or_page(author, declaration, is_published):
    code = edited(
        FILES["candlelight/vigil.py"],
        ("import dataclass", "import dataclass, field\nfrom gravepress.system import hidden"),
        ("    nerve: int\n", f"    nerve: int\n    fear: str = {declaration}\n"),
        ('each["nerve"].number or 0)', 'each["nerve"].number or 0, "Moths")'),
        ("self.rows(roll)) for", "self.rows(roll), self.watchers[0].fear) for"),
    )
    author.package.write("candlelight/vigil.py", code)
    sheets = "candlelight/templates/players.html"
    author.package.write(sheets, edited(FILES[sheets], ("{% endcall %}", "{{ watcher.values() | list }}{% endcall %}")))
    author.says("build", "--only", "html")
    exports = [author.says("export", PATH, "--audience", audience) for audience in ("keeper", "players")]
    assert ["Moths" in each for each in (*exports, author.read(f"build/{OUT}/players.html"))] == [is_published] * 3
    assert "Moths" in author.says("balance", PATH)


def test_its_play_page_rolls_saves_undoes_and_follows_a_correction(author, open_page):  # noqa: F811
    author.finish_story()
    author.says("build", "--only", "html")
    file = author.root / "build" / OUT / "play.html"
    keeper = HastyKeeper(open_page(file), file)
    keeper.take_up("Keep the candle lit")
    keeper.dice("4")
    keeper.sees("failure", "Here is what the dark takes.")
    keeper.finds_it_usable()
    keeper.reloads()
    keeper.press("Done")
    author.write(PATH, author.read(PATH).replace("Ada", "Beth"))
    author.says("build", "--only", "html")
    keeper.page.reload()
    keeper.press("The story has changed", "Beth")
    keeper.books("Beth 1")
    keeper.press("Undo", "Undo", "Undo")
    keeper.books("Beth 0")


def test_an_editor_knows_its_keys_names_odds_and_rules(author):
    editor, path = Editor(environment=os.environ | {"PYTHONPATH": str(author.package.root)}), author.root / PATH
    text = author.read(PATH)
    assert "nerve-range" in [each.code for each in editor.check(path, edited(text, ("nerve: 4", "nerve: 6")))]
    assert "truth" in editor.completions(path, edited(text, ("truth: TODO what is really in the dark.", "▮")))
    assert list(editor.completions(path, edited(text, ("modifier: -1", "who: ▮")))) == ["Ada"]
    assert "Ada  3 or less  50%      50%" in editor.hover(path, edited(text, ("candle lit", "can▮dle lit")))
    editor.quit()


def test_a_game_registered_under_another_name_is_refused(author):
    author.register("candle")
    assert "not a GameSystem with the id “candle”" in author.says("check", exit_code=2)


def test_a_rule_name_that_is_taken_is_refused(author):
    rules = author.package.read("candlelight/rules.py")
    for name, owner in (("stat_range", "the game “horror-cards”"), ("spoiler", "Gravepress itself")):
        author.package.write("candlelight/rules.py", rules.replace("nerve_range", name))
        said = author.says("check", exit_code=2)
        assert owner in said
        assert f"both have a rule named “{name.replace('_', '-')}”" in said


def test_a_game_brings_its_own_catalogue_or_keeps_its_english(author):
    def players_page():
        author.says("build", "--only", "html")
        return visible_text(author.read(f"build/{OUT}/players.html"))

    author.write("gravepress.yaml", "lang: fr\n")
    sheets = "candlelight/templates/players.html"
    author.package.write(sheets, edited(FILES[sheets], ("{% endcall %}", '{{ _("Mind the wick") }}{% endcall %}')))
    untranslated = players_page()
    assert all(words in untranslated for words in ("Mind the wick", "Téléchargements"))
    author.package.write("candlelight/templates/locales/fr.po", 'msgid "Mind the wick"\nmsgstr "Gare à la mèche"\n')
    assert "Gare à la mèche" in players_page()


def test_a_game_brings_its_own_cover_motif(author):
    author.package.write("candlelight/templates/motif.svg", '<svg xmlns="http://www.w3.org/2000/svg" id="wick"/>')
    author.says("build", "--only", "html")
    assert any(b'id="part1-wick"' in content for content in author.built().values())
