"""What the server refuses, what it survives, and how it ends."""

import os
import shutil
import signal
import socket
import time
from functools import partial
from pathlib import Path

import pytest
from live_server import BAD_TRAITS, KEEPER, KEEPER_PDF, STORY, eventually, serve  # noqa: F401

from gravepress.engine.cache import Cache
from gravepress.engine.evaluation import Engine
from gravepress.engine.inputs import View
from gravepress.project.discovery import find_project
from gravepress.serve import pages
from pdfs import page_texts
from support import FERRY, FERRY_PATH, STORY_LINE, edited

pytestmark = pytest.mark.slow

NO_PANGO = """
import cffi
def no_library(self, name, *flags):
    raise OSError(f"cannot load library {name}")
cffi.FFI.dlopen = no_library
"""
on_linux = pytest.mark.skipif(not Path("/proc/self/task").exists(), reason="it finds the workers in /proc")


def test_only_the_preview_is_served_and_only_to_this_computer(project, serve):  # noqa: F811
    project.ferry()
    project.write("gravepress.yaml", "title: Mine")
    project.write("notes.txt", "private")
    server = serve()

    page = server.get(KEEPER, Host=f"localhost:{server.port}")
    assert (page.status, page.headers["Cache-Control"]) == (200, "no-store")
    names = (FERRY_PATH, "gravepress.yaml", "notes.txt", "assets/../notes.txt", "assets/%2e%2e/notes.txt", "%00%ff")
    more = (str(project.root / "notes.txt"), "_preview/../server.py", "assets/layout.html", "packs/none-letter.pdf")
    assert {server.get(f"/{name}").status for name in (*names, *more)} == {404}
    for headers in ({"Host": "tales.example"}, {"Origin": "http://tales.example"}, {"Sec_Fetch_Site": "cross-site"}):
        assert server.get(KEEPER, **headers).status == 403


def test_a_port_that_is_taken_is_named(project):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = project.run("serve", "--port", port)
    assert result.exit_code == 2
    assert f"port {port}: another program" in result.stderr and "--port" in result.stderr


def test_it_outlives_its_cache(project, serve, tmp_path):  # noqa: F811
    project.ferry()
    cache = tmp_path / "cache"
    server = serve(GRAVEPRESS_CACHE=str(cache))
    server.settled("/")

    for file in cache.glob("*/" + "?" * 64):
        file.write_bytes(b"damaged")
    assert STORY_LINE in server.get(KEEPER).text
    project.ferry(BAD_TRAITS)
    server.reports("trait-options")
    cache.rename(tmp_path / "gone")
    assert STORY_LINE in server.get(KEEPER).text

    def block_the_cache():
        shutil.rmtree(cache, ignore_errors=True)
        return not cache.exists() and cache.write_text("not a folder")

    eventually(block_the_cache)
    project.ferry((STORY_LINE, "Still here."))
    server.shows("Still here.")
    assert "Going on without the cache" in server.output


def test_a_long_session_prunes_the_cache_and_keeps_little(project, tmp_path, monkeypatch):
    monkeypatch.setattr("gravepress.engine.cache.PRUNING_SECONDS", 0)
    cache = Cache(tmp_path / "cache")
    for content in (b"one", b"two"):
        name = cache.add(content)
        os.utime(cache.folder / name[:2] / name, (0, time.time() - 40 * 24 * 60 * 60))
        cache.prune_if_due(time.time())
        assert not cache.has([name])

    for name in "abc":
        project.write(f"installments/{name}.md", FERRY)
    site, paths = pages.Pages(), [f"library/{name}/players.html" for name in "abac"]
    with Engine(View(find_project(None))) as engine:
        for path in paths:
            size = len(engine.run(partial(site.answer, path=path)).content)
            monkeypatch.setattr(pages, "_RECENT_BYTES", 2.5 * size)
    assert [site.without_a_project(path, "Gone.").held for path in paths[1:]] == [False, True, True]


def test_pdfs_are_those_of_a_build(project, serve, tmp_path):  # noqa: F811
    project.write("gravepress.yaml", "paper: letter\ntheme: ink-saver")
    project.write("installments/unfinished.md", edited(FERRY, ("minutes: 60", "draft: true"), ("The Last", "A Later")))
    project.ferry((STORY_LINE, "See [[A Later Ferry]]."))
    server = serve(GRAVEPRESS_CACHE=str(tmp_path / "cache"))

    offered = server.settled("/")["html"] + server.get(f"{STORY}/index.html").text
    assert server.children() == []
    project.build()
    built = {path: content for path, content in project.built().items() if path.endswith(".pdf")}
    assert len(built) == 7 and KEEPER_PDF[1:] in built
    for path, content in built.items():
        assert path in offered
        assert server.get(f"/{path}").content == content, path

    draft = project.write("draft.pdf", server.get("/library/unfinished/unfinished-handouts-letter.pdf").content)
    assert "No returns" in " ".join(page_texts(draft))
    assert server.get(f"{STORY}/the-last-ferry-cards-letter.pdf").status == 404
    project.ferry(BAD_TRAITS)
    assert server.reports("trait-options", path=KEEPER_PDF)["held"]
    assert server.get(KEEPER_PDF).status == 422


def test_a_missing_pango_is_explained(project, serve, tmp_path):  # noqa: F811
    project.ferry((STORY_LINE, "With no Pango."))
    project.write("../python/sitecustomize.py", NO_PANGO)
    server = serve(PYTHONPATH=str(tmp_path / "python"))

    assert "apt-get install libpango" in server.settled(KEEPER_PDF)["failures"][0]
    assert server.get(KEEPER).status == 200


@on_linux
def test_a_stuck_or_dead_worker_stops_no_page_and_ctrl_c_leaves_no_process(project, serve):  # noqa: F811
    project.ferry((STORY_LINE, "Never printed."))
    server = serve()

    assert server.state(KEEPER_PDF)["busy"]
    [worker] = eventually(server.workers)
    os.kill(worker, signal.SIGSTOP)
    assert "Never printed." in server.get(KEEPER).text
    os.kill(worker, signal.SIGKILL)
    eventually(lambda: "Reload its page to try again" in server.output)

    server.get(KEEPER_PDF, Accept="text/html")
    eventually(server.workers)
    children = server.children()
    os.killpg(server.process.pid, signal.SIGINT)
    assert server.process.wait(60) == 0
    assert [each for each in children if Path(f"/proc/{each}").exists()] == []
