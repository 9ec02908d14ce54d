"""The manual's examples pass `check`, and between them they show every key."""

import json
import re
from functools import cache
from typing import ClassVar

import pytest
import yaml
from markdown_it import MarkdownIt
from PIL import Image

from gravepress.schema.library import load_schema
from support import REPOSITORY

DOCS, SCHEMAS = REPOSITORY / "docs", REPOSITORY / "schemas"
GAMES = sorted(folder.name for folder in SCHEMAS.iterdir() if folder.is_dir())
SOURCE_PAGES = ["sources.md", *(f"games/{game}.md" for game in GAMES)]
SHARED_PAGES = {
    "source.json": ["sources.md", "pages.md"],
    "page.json": ["sources.md", "pages.md"],
    "map.json": ["pictures.md"],
    "project.json": ["projects.md", "packs.md", "look.md"],
}
YAML_FENCES = ("intention", "roll", "check", "map")
# The words that come before a complete source.
SAVE_AS = re.compile(r"Save this as `([^`]+)`")
FRONT_MATTER = re.compile(r"\A---\n(.*?)^---\n", re.DOTALL | re.MULTILINE)


class AsTyped(yaml.SafeDumper):
    """Writes `2` and `true` back as the manual has them, with no quotes."""

    yaml_implicit_resolvers: ClassVar = {}


def read_yaml(text):
    """With every value as text, so that `on` and `1.10` stay as they were typed."""
    return yaml.load(text, yaml.BaseLoader)


def fences(markdown):
    return [token for token in MarkdownIt().parse(markdown) if token.type == "fence"]


@cache
def page_text(page):
    return (DOCS / page).read_text(encoding="utf-8")


def examples(page):
    """Each fence's language and text, and the file to save it as if it is a complete source."""
    lines = page_text(page).splitlines()
    for fence in fences(page_text(page)):
        named = SAVE_AS.match(lines[fence.map[0] - 2])
        yield fence.info, fence.content, named and named[1]


def complete_sources(page):
    return {path: text for _, text, path in examples(page) if path}


def facts_and_prose(language, text):
    if language == "yaml":
        return read_yaml(text), ""
    front = FRONT_MATTER.match(text)
    return (read_yaml(front[1]), text[front.end() :]) if front else ({}, text)


def blocks(prose):
    return [fence for fence in fences(prose) if fence.info in YAML_FENCES]


def yaml_shown(page):
    for language, text, _ in examples(page):
        if language in ("yaml", "markdown"):
            facts, prose = facts_and_prose(language, text)
            yield facts
            yield from (read_yaml(block.content) for block in blocks(prose))


def merged(old, new):
    """As the manual says to: new lines go under the key, or the name, that is already there."""
    if isinstance(old, dict) and isinstance(new, dict):
        return old | {key: merged(old.get(key), value) for key, value in new.items()}
    if isinstance(old, list) and isinstance(new, list):
        items = {}
        for item in old + new:
            name = item.get("name", repr(item)) if isinstance(item, dict) else item
            items[name] = merged(items.get(name), item)
        return list(items.values())
    return new


def grown_sources(page):
    """Each complete source, with the keys and the rolls that are shown after it."""
    sources, path = {}, None
    for language, text, named in examples(page):
        if named:
            path = named
            sources[path] = facts_and_prose(language, text)
        elif language == "yaml" and "systems" not in read_yaml(text):
            sources[path] = merged(sources[path][0], read_yaml(text)), sources[path][1]
        elif language == "markdown" and blocks(text):
            sources[path] = sources[path][0], f"{sources[path][1]}\n{text}"
    for path, (facts, prose) in sources.items():
        written = yaml.dump(facts, Dumper=AsTyped, allow_unicode=True, sort_keys=False)
        yield path, f"---\n{written}---\n{prose}" if prose else written


def keys(schema, value=..., path=()):
    """The path of each key in a schema, or of those that a value uses, by what tells it from other keys.

    A definition that several keys share, such as that of an Action, need be shown only once.
    """
    found = {}
    if isinstance(schema.get("items"), dict):
        for item in value if isinstance(value, list) else [value]:
            found |= keys(schema["items"], item, path)
    properties = schema.get("properties", {})
    for key, child in properties.items():
        if value is ... or (isinstance(value, dict) and key in value):
            found[key, json.dumps(child), tuple(properties) if path else ()] = (*path, key)
            found |= keys(child, ... if value is ... else value[key], (*path, key))
    return found


def shown_in_a_sentence(path, page):
    """A key inside another may be shown in passing, as in `flaws: {flesh: Short of breath}`."""
    return len(path) > 1 and re.search(rf"`{path[-2]}: {{[^`]*\b{path[-1]}: ", page_text(page))


def keys_not_shown(schema_files, pages):
    wanted, shown = {}, {}
    values = [value for page in pages for value in yaml_shown(page)]
    for schema in map(load_schema, schema_files):
        wanted |= keys(schema)
        for value in values:
            shown |= keys(schema, value)
    paths = (path for key, path in wanted.items() if key not in shown)
    return {path for path in paths if not any(shown_in_a_sentence(path, page) for page in pages)}


@pytest.mark.parametrize("page", SOURCE_PAGES)
def test_the_complete_sources_have_no_errors_or_warnings(project, page):
    sources = complete_sources(page)
    assert any(path.endswith(".md") for path in sources)
    for path, text in sources.items():
        project.write(path, text)
        assert project.problems() == []


@pytest.mark.parametrize("page", SOURCE_PAGES)
def test_the_shorter_examples_can_be_added_to_the_source_before_them(project, page):
    (project.root / "installments/art").mkdir()
    for picture in re.findall(r"art/[\w-]+\.png", page_text(page)):
        Image.new("RGB", (8, 8)).save(project.root / "installments" / picture)
    for path, text in grown_sources(page):
        project.write(path, text)
    # An example may show a character whom the short story does not go on to use.
    assert [each for each in project.problems() if each.rule != "unused-character"] == []


@pytest.mark.parametrize("game", GAMES)
def test_every_key_of_a_game_has_an_example_on_its_page(game):
    common = {*load_schema(SCHEMAS / "source.json")["properties"], "sections"}
    files = sorted((SCHEMAS / game).glob("*.json"))
    house_rules = [file for file in files if file.stem in ("house-rules", "settings")]
    page = f"games/{game}.md"
    missing = keys_not_shown([file for file in files if file not in house_rules], [page])
    assert {path for path in missing if path[0] not in common} == set()
    settings = {key for value in yaml_shown(page) for key in value.get("systems", {}).get(game, {})}
    assert settings == {key for file in house_rules for key in load_schema(file)["properties"]}


@pytest.mark.parametrize("schema", SHARED_PAGES)
def test_every_key_that_the_games_share_has_an_example(schema):
    assert keys_not_shown([SCHEMAS / schema], SHARED_PAGES[schema]) == set()


def test_no_shared_schema_is_passed_over():
    # Each game's rolls take in the keys of roll.json.
    assert {file.name for file in SCHEMAS.glob("*.json")} == {*SHARED_PAGES, "roll.json"}
