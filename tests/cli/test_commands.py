"""`init`, `new`, `explain`, `export`, the API, and what happens without Pango."""

import json
import subprocess
import sys

import jsonschema
import pytest
import yaml

import gravepress
from gravepress.cli.explain import rule_reference
from gravepress.schema.library import load_schema
from support import EXAMPLES, FERRY, FERRY_PATH, REPOSITORY

FRAMES = ["careful-what-you-wish-for", "consequences", "hapless", "mystery", "one-of-us", "revenge", "the-item"]
WITHOUT_PANGO = """
import sys, cffi
def no_library(self, name, *flags):
    raise OSError(f"cannot load library {name}")
cffi.FFI.dlopen = no_library
from gravepress.cli.main import main
main(sys.argv[1:])
"""


@pytest.mark.parametrize("frame", FRAMES)
def test_a_new_source_teaches_its_frame_and_lacks_only_the_writers_words(project, frame):
    assert project.run("new", 'Cabin #9: "The Return"', "--frame", frame).exit_code == 0
    assert {each.rule for each in gravepress.check().diagnostics} == {"placeholder"}
    path = "installments/cabin-9-the-return.md"
    source = project.export(path=path)
    assert source["title"] == 'Cabin #9: "The Return"'
    assert all(f"<!-- {purpose}" in project.read(path) for purpose in source["story_frame"]["acts"].values())
    project.write(path, project.read(path).replace("TODO", "Say"))
    assert project.build(only="html", strict=True).diagnostics == ()


def test_the_hints_in_a_new_source_are_right_once_uncommented(project):
    project.run("new", "Hints")
    text = project.read("installments/hints.md")
    for key in ("casting", "traits", "descriptors", "flaws"):
        text = text.replace(f"#{key}:", f"{key}:")
    project.write("installments/hints.md", text)
    assert set(project.rules()) == {"placeholder"}


def test_new_uses_the_projects_own_frames(project):
    project.write("installments/room.yaml", (EXAMPLES / "the-locked-room.yaml").read_text())
    project.run("new", "Shut In", "--frame", "The Locked Room")
    assert "Every obvious exit fails." in project.read("installments/shut-in.md")


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["new", "The LAST ferry"], "already"),
        (["new", "???"], "letters"),
        (["new", "A", "--frame", "mistery"], "Did you mean mystery"),
        (["new", "A", "--system", "chess"], "stories-from-the-grave"),
        (["explain", "trait-optoins"], "Did you mean trait-options"),
        (["check", "absent.md"], "absent.md"),
        (["export", "installments"], "folder"),
        (["build", "--out", "installments/site"], "among the sources"),
        (["build", "--out", FERRY_PATH.replace("installments", "..")], "not a folder"),
    ],
)
def test_a_wrong_call_exits_2_and_says_why(project, arguments, says):
    project.ferry()
    project.write("../the-last-ferry.md", "")
    result = project.run(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert says in result.stderr
    assert project.read(FERRY_PATH) == FERRY


def test_a_build_says_which_drafts_it_left_out_and_how_to_publish_them(project):
    assert "no story to publish yet" in project.run("build", "--only", "html").stdout
    project.ferry(("minutes: 60", "draft: true"))
    for arguments in ([FERRY_PATH], []):
        said = project.run("build", *arguments, "--only", "html").stdout
        assert f"Left out {FERRY_PATH}, which is a draft" in said
        assert ("draft: true" in said, "no story" in said) == (True, False)


def test_init_keeps_what_is_there_and_gives_editors_working_schemas(project):
    project.write(".gitignore", "mine\n")
    assert project.run("init").exit_code == 0
    assert project.read(".gitignore") == "mine\n"
    assert gravepress.check().diagnostics == ()
    settings_schema, source_schema = (
        json.loads(project.read(path)) for path in json.loads(project.read(".vscode/settings.json"))["yaml.schemas"]
    )
    jsonschema.validate(yaml.safe_load(project.read("gravepress.yaml")), settings_schema)
    for path in (EXAMPLES / "the-locked-room.yaml", REPOSITORY / "installments/no-obligation.yaml"):
        source = yaml.safe_load(path.read_text(encoding="utf-8"))
        jsonschema.validate(source, source_schema)
        with pytest.raises(jsonschema.ValidationError):
            jsonschema.validate(source | {"titel": "A"}, source_schema)


def test_every_key_of_every_schema_is_described():
    def keys(part):
        if isinstance(part, dict):
            yield from part.get("properties", {}).items()
            yield from (pair for child in part.values() for pair in keys(child))

    for path in (REPOSITORY / "schemas").rglob("*.json"):
        jsonschema.Draft202012Validator.check_schema(json.loads(path.read_text(encoding="utf-8")))
        schema = load_schema(path)
        assert [key for key, child in keys(schema) if "description" not in child and key != "sections"] == [], path


def test_explain_and_the_manual_say_the_same(project):
    said = project.run("explain", "Cut Off Text").stdout
    assert 'title: "Cabin #9"' in said
    assert "grave-in-act-one" in project.run("explain").stdout
    assert (REPOSITORY / "docs/rules.md").read_text(encoding="utf-8") == rule_reference(), "run make docs"


def test_export_gives_each_audience_its_own(project):
    project.ferry()
    keeper, players = project.export(), project.export("--audience", "players")
    assert (keeper["format"], keeper["frame"], keeper["players"]) == (1, "Hapless", "2")
    assert keeper["sections"][3]["rolls"][0]["against"] == ["Deckhand"]
    assert "installments" not in json.dumps(keeper)
    assert players["primary_characters"] == keeper["primary_characters"]
    assert (players["sections"], players["handouts"], "supporting_characters" in players) == ([], [], False)


def test_the_api_gives_results_for_mistakes_and_raises_for_wrong_calls(project):
    project.ferry(("often", "TODO"))
    assert (gravepress.check(FERRY_PATH).ok, gravepress.check(FERRY_PATH, strict=True).ok) == (True, False)
    refused = gravepress.build(strict=True)
    assert (refused.ok, refused.files, refused.diagnostics[0].file) == (False, (), FERRY_PATH)
    with pytest.raises(gravepress.UsageError, match="letter, a4, half-letter, a5 or 6x9"):
        gravepress.build(paper="legal")


def test_without_pango_only_pdfs_are_refused(project, own_cache):
    def run(*arguments):
        return subprocess.run(
            [sys.executable, "-c", WITHOUT_PANGO, *arguments], capture_output=True, text=True, check=False
        )

    project.ferry()
    refused = run("build")
    assert (refused.returncode, refused.stdout, (project.root / "build").exists()) == (2, "", False)
    assert all(way in refused.stderr for way in ("apt-get install libpango", "brew install", "UCRT64", "conda-forge"))
    assert [run("check").returncode, run("build", "--only", "html").returncode] == [0, 0]


def test_check_never_loads_weasyprint(project):
    project.ferry()
    script = "import sys, gravepress.cli.main; assert gravepress.check().ok; print('weasyprint' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"
