"""How long `gravepress serve` takes from a save to the page that shows it, in a real browser."""

import os
import re
import shutil
import subprocess
import sys
import threading
import time
from pathlib import Path
from urllib.parse import quote

from playwright.sync_api import sync_playwright

from gravepress.core.names import slugify

_BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
_SECONDS_BETWEEN_SAVES = 1.0
# The first word of the first plain paragraph under a heading.
_A_WORD = re.compile(rb"^#+ .*\n\s*^([A-Za-z]+)\b", re.MULTILINE)
# The time is taken in the page, after the frame that has the word is drawn, so that Playwright's delay is not counted.
_NOTE_EACH_WORD = """
window.shownAt = {};
new MutationObserver(() => {
  const word = document.body?.textContent.match(/Saved\\d+x/)?.[0];
  if (word) requestAnimationFrame(() => setTimeout(() => (shownAt[word] ??= Date.now())));
}).observe(document, { childList: true, characterData: true, subtree: true });
"""


def save_to_screen(project: Path, source: Path, cache: Path, saves: int = 9) -> list[float]:
    """The seconds for each save of `source`, a Markdown scenario, which is left as it was."""
    source = source if source.exists() else project / source
    original = source.read_bytes()
    place = _A_WORD.search(original)
    if place is None:
        raise ValueError(f"{source} has no paragraph to change")
    command = [sys.executable, "-m", "gravepress", "serve", "--port", "0"]
    environment = {**os.environ, "GRAVEPRESS_CACHE": str(cache.absolute())}
    seconds = []
    with subprocess.Popen(command, cwd=project, env=environment, stdout=subprocess.PIPE) as server:
        try:
            home = next(found[0] for line in server.stdout if (found := re.search(r"http://\S+/", line.decode())))
            # A full pipe would stop the server.
            threading.Thread(target=server.stdout.read, daemon=True).start()
            with sync_playwright() as playwright:
                program = next(filter(None, map(shutil.which, _BROWSERS)), None)
                browser = playwright.chromium.launch(executable_path=program, args=["--disable-background-networking"])
                page = browser.new_page()
                page.add_init_script(_NOTE_EACH_WORD)
                page.goto(f"{home}library/{quote(slugify(source.stem))}/keeper.html")
                for number in range(saves):
                    time.sleep(_SECONDS_BETWEEN_SAVES)
                    # No earlier run has left this text in the cache.
                    word = f"Saved{time.time_ns()}{number}x"
                    saved = time.time()
                    source.write_bytes(original[: place.start(1)] + word.encode() + original[place.end(1) :])
                    shown = page.wait_for_function("word => shownAt[word]", arg=word, polling=100).json_value()
                    seconds.append(shown / 1000 - saved)
        finally:
            server.terminate()
            server.wait()
            source.write_bytes(original)
    return seconds
