"""The cache saves all the work that it can, and whatever becomes of it, the output is right."""

import os
import shutil
import time
from random import Random
from types import SimpleNamespace

import pytest

from gravepress.engine import cache, tools
from gravepress.engine.cache import Cache
from random_edits import ATTIC, Writer, prepare_themes_once, start, story, watch_reading, watch_typesetter
from support import Workspace

pytestmark = pytest.mark.slow

DAY = 24 * 60 * 60
PACK = "packs/pack-pack1.pdf"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("GRAVEPRESS_CACHE", str(tmp_path / "cache"))
    prepare_themes_once(monkeypatch)
    return tmp_path / "cache"


@pytest.fixture
def work(project, folder, monkeypatch):
    """Builds the project, and says what that took."""
    start(project)
    laid_out, (opened, composed) = watch_typesetter(monkeypatch), watch_reading(monkeypatch)

    def build(where=project, **options):
        for each in (laid_out, opened, composed):
            each.clear()
        where.build(**options)
        return SimpleNamespace(opened=set(opened), composed=set(composed), laid_out=set(laid_out))

    return build


NOTHING = SimpleNamespace(opened=set(), composed=set(), laid_out=set())


def files_in(folder):
    return sorted(path for path in folder.rglob("*") if path.is_file())


def test_a_second_build_does_nothing_and_an_edit_only_what_it_must(project, work):
    assert PACK in work().laid_out
    assert work() == NOTHING
    writer = Writer(project, Random(0))

    writer.length()
    done = work()
    assert done.composed == {"well"}
    assert done.opened == {"well", "the-locked-room"}
    # The pack's contents have new page numbers, but its other stories are only bound again.
    assert done.laid_out == {"library/well/well-keeper.pdf", PACK}

    writer.length()
    assert work() == NOTHING

    writer.foreword_picture()
    done = work()
    assert (done.composed, done.laid_out) == (set(), {PACK})

    project.write("look/extra.screen.css", "h1 { color: red }")
    assert work().laid_out == set()


@pytest.mark.parametrize(
    ("edit", "composed"),
    [
        ("cover", {"attic"}),
        ("frame_picture", {"the-locked-room", "attic", "well"}),
        ("output_deleted", set()),
    ],
)
def test_only_the_sources_that_use_a_thing_are_read_again(project, work, edit, composed):
    work(only="html")
    getattr(Writer(project, Random(0)), edit)()
    assert work(only="html").composed == composed


def test_a_cache_restored_elsewhere_serves_a_fresh_clone(project, work, folder, tmp_path, monkeypatch):
    work()
    clone = Workspace(tmp_path / "runner" / "clone")
    shutil.copytree(project.root, clone.root, ignore=shutil.ignore_patterns("build"), copy_function=shutil.copy)
    shutil.move(folder, tmp_path / "restored")
    monkeypatch.setenv("GRAVEPRESS_CACHE", str(tmp_path / "restored"))
    monkeypatch.chdir(clone.root)
    assert work(clone) == NOTHING
    assert clone.built() == project.built()


def flip(files):
    for file in files:
        content = file.read_bytes()
        file.write_bytes(content[:-1] + bytes([content[-1] ^ 1]))


def truncate(files):
    for number, file in enumerate(files):
        os.truncate(file, file.stat().st_size // 2 * (number % 2))


def delete(files):
    for file in files:
        file.unlink()


def swap(files):
    contents = [file.read_bytes() for file in files]
    for file, content in zip(files, contents[1:] + contents[:1], strict=True):
        file.write_bytes(content)


@pytest.mark.parametrize("damage", [flip, truncate, delete, swap])
def test_a_damaged_cache_is_mended(project, work, folder, damage):
    work(path=ATTIC)
    expected = project.built()
    # Whole records that lead to damaged files are the harder case.
    for suffix in ("", ".record"):
        damage([file for file in files_in(folder) if file.suffix == suffix])
        shutil.rmtree("build")
        work(path=ATTIC)
        assert project.built() == expected
        assert work(path=ATTIC) == NOTHING


def test_damage_to_the_parts_of_a_pack_is_not_bound_into_it(project, work, folder):
    work()
    expected = project.built()
    writer = Writer(project, Random(0))
    writer.length()
    flip([file for file in files_in(folder) if file.read_bytes().startswith(b"%PDF")])
    work()
    writer.length()
    work()
    assert project.built() == expected


def file_for_a_shelf(folder):
    for shelf in list(folder.iterdir()):
        shutil.rmtree(shelf)
        shelf.write_text("Mine.")


def folder_for_a_file(folder):
    for file in files_in(folder):
        file.unlink()
        file.mkdir()


def file_for_the_cache(folder):
    shutil.rmtree(folder)
    folder.write_text("Mine.")


@pytest.mark.parametrize("obstruct", [file_for_a_shelf, folder_for_a_file, file_for_the_cache])
def test_a_cache_that_cannot_be_written_is_done_without(project, work, folder, obstruct):
    work(only="html")
    expected = project.built()
    shutil.rmtree("build")
    obstruct(folder)
    in_the_way = files_in(folder)
    result = project.run("build", "--only", "html", "--jobs", "2")
    assert result.exit_code == 0
    assert "Built without the cache" in result.stderr
    assert project.built() == expected
    assert files_in(folder) == in_the_way


def age(files, days):
    for file in files:
        os.utime(file, (time.time() - days * DAY,) * 2)


def test_what_is_long_unused_is_dropped_and_what_is_used_is_kept(project, work, folder):
    store = Cache(folder)
    old, recent = store.add(b"old"), store.add(b"recent")
    work(only="html")
    age(files_in(folder), cache.MOST_DAYS + 1)
    age(folder.rglob(recent), cache.MOST_DAYS - 1)
    assert work(only="html") == NOTHING
    assert (store.has([old]), store.has([recent])) == (False, True)
    assert work(only="html") == NOTHING


def test_past_its_bound_the_least_recently_used_goes_first(project, folder, monkeypatch):
    project.write("installments/well.md", story("The Well").replace("The Locked Room", "hapless"))
    project.build(only="html")
    bound = sum(file.stat().st_size for file in files_in(folder)) + 2500
    monkeypatch.setattr(cache, "MOST_BYTES", bound)
    store = Cache(folder)
    names = [store.add(bytes([days]) * 1000) for days in range(1, 6)]
    for days, name in enumerate(names, 1):
        age(folder.rglob(name), days)
    project.build(only="html")
    assert sum(file.stat().st_size for file in files_in(folder)) <= bound
    assert [store.has([name]) for name in names] == [True, True, False, False, False]


def test_it_never_removes_a_file_that_is_not_its_own(folder, monkeypatch):
    store, name = Cache(folder), "ab" * 32
    for path in ("notes.txt", name, "ab/notes.txt", f"ab/{name}.jpg", f"cd/{name}", f"photos/{name}", f"ab/ab/{name}"):
        Workspace(folder).write(path, "Mine.")
    theirs = files_in(folder)
    store.add(b"ours")
    age(files_in(folder), 1000)
    monkeypatch.setattr(cache, "MOST_BYTES", 0)
    store.sweep()
    store.prune(time.time())
    assert files_in(folder) == theirs


@pytest.fixture
def change_tools(monkeypatch):
    def change(name, value):
        monkeypatch.setattr(tools, name, value)
        tools.all_tools.cache_clear()
        tools.printing_tools.cache_clear()

    yield change
    tools.all_tools.cache_clear()
    tools.printing_tools.cache_clear()


@pytest.mark.parametrize("package", ["markdown-it-py", "weasyprint"])
def test_another_version_of_a_tool_misses(work, change_tools, package):
    first, version = work(path=ATTIC), tools.version
    change_tools("version", lambda name: "0.0" if name == package else version(name))
    assert first.laid_out
    assert work(path=ATTIC) == first


def test_other_code_and_other_fonts_are_other_tools(tmp_path, change_tools):
    places, keys = Workspace(tmp_path), set()
    names = ("package/pdf/loading.py", "package/lint/rule.py", "package/game/built_in/map.svg", "fonts/cjk/Song.ttf")
    for name in names:
        places.write(name, "New.")
        change_tools("_PACKAGE", tmp_path / "package")
        change_tools("_FONT_FOLDERS", [str(tmp_path / "fonts")])
        keys.add(tools.all_tools())
    assert len(keys) == len(names)


def test_no_cache_neither_reads_nor_touches_it(project, work, folder):
    def state():
        return [(file, file.stat().st_mtime_ns, file.read_bytes()) for file in files_in(folder)]

    first = work(only="html", cache=False)
    assert not folder.exists()
    work(only="html")
    age(files_in(folder), 1000)
    before = state()
    assert work(only="html", cache=False) == first
    assert project.run("build", "--only", "html", "--no-cache").exit_code == 0
    assert state() == before


def test_nothing_of_it_lands_in_the_project_or_the_output(project, work, tmp_path, monkeypatch):
    monkeypatch.delenv("GRAVEPRESS_CACHE")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "home"))
    sources = files_in(project.root)
    result = project.build(ATTIC)
    published = [project.root / "build" / path for path in ("manifest.json", *(each.path for each in result.files))]
    assert files_in(project.root) == sorted([*sources, *published])
    assert files_in(tmp_path / "home" / "gravepress")


def test_a_cache_inside_the_output_folder_is_refused(project, work, monkeypatch):
    monkeypatch.setenv("GRAVEPRESS_CACHE", "build/cache")
    assert project.run("build").exit_code == 2
    assert not project.built()


def test_a_new_source_is_read_with_only_those_that_link_to_others(project, work):
    work(only="html")
    Writer(project, Random(0)).add_or_remove()
    assert work(only="html").composed == {"far-room", "well"}
