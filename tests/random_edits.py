"""A small project, and the things that a writer might do to it."""

import io
import os
import re
import shutil
from pathlib import PurePosixPath

from jinja2 import Environment
from PIL import Image

from gravepress.engine import editions, labels, printing
from gravepress.pdf.loading import load_typesetter
from gravepress.theme.standalone import _Packer
from support import EXAMPLES, REPOSITORY

# Each edit changes a number that follows its own word, so that edits can come in any order.
STORY = """\
---
title: {title}
frame: The Locked Room
draft: false
blurb: Something waits.
{extra}primary_characters:
  - {{name: Ann Lee, background: A nurse.}}
  - {{name: Bo Ray, background: A tuner.}}
supporting_characters:
  - {{name: Warden, rating: 1, secret: true}}
  - {{name: Porter, rating: 2, secret: false}}
---

## Quick Summary

The [[Warden]] and the [[Porter]] have prose1 keys.

## Intro from the Grave Hag

Come in.

## Act One

{prose}

## Act Two

It gets worse.

## Act Three

```intention
goal: Force the door
trait: brains
grave: true
```
"""
SETTINGS = """\
title: Library title1
paper: letter
theme: look
rules: {unknown-reference: warning, missing-alt-text: warning}
systems:
  stories-from-the-grave: {act_three_penalty: -2}
  when-darkness-falls: {equal_saves: false}
  horror-cards: {stats: [Physique, Dexterity]}
  sacrifice: {trauma_boxes: 12}
packs:
  - title: Pack pack1
    installments: [well, attic]
    cover: art/pack.png
    foreword: Mind foreword1 steps. ![A step](art/foreword.png)
"""
BESTIARY = """\
system: when-darkness-falls
kind: bestiary
title: Local Beasts
draft: false
monsters:
  - {name: Bog Cat, att: 7, def: 2, arm: 1, act: 3, int: 4, move: 6, hits: 5, damage: 1d6,
     description: "It has beast1 tails. ![Its track](../art/beast.svg)"}
"""
FRAME = "installments/the-locked-room.yaml"
ATTIC = "installments/attic.md"
DECK = "installments/check.yaml"
BEASTS = "installments/beasts.yaml"
PICTURES = ("map.svg", "cover.svg", "frame.png", "beast.svg", "pack.png", "foreword.png")
THEME_FILES = ("look/extra.css", "look/extra.print.css", "look/extra.screen.css")
TEMPLATES = ("layout.html", "about.html", "stories-from-the-grave/roll.html")
FAULT = "no_such_key: 1\n"


_PRINTED, _COMPILED, _PACKED = {}, {}, {}


def prepare_themes_once(monkeypatch):
    """Compiling templates and packing style sheets are most of a clean build, and depend only on the theme's bytes."""
    stock, stock_style = Environment.compile, _Packer._style

    def style(packer, path):
        assets = tuple(each for each in packer._resources.items() if each[0].startswith("assets/"))
        whole = path, packer._sheets, hash(assets)
        if whole not in _PACKED:
            _PACKED[whole] = stock_style(packer, path)
        return _PACKED[whole]

    def compile(environment, *template):
        if template not in _COMPILED:
            _COMPILED[template] = stock(environment, *template)
        return _COMPILED[template]

    monkeypatch.setattr(Environment, "compile", compile)
    monkeypatch.setattr(_Packer, "_style", style)


def watch_reading(monkeypatch):
    """Two lists, which gain the name of each file that is opened, and of each source that is made into editions."""
    opened, composed, open_entry, make_edition = [], [], labels.open_entry, editions.make_edition
    monkeypatch.setattr(labels, "open_entry", lambda path, *rest: opened.append(path.stem) or open_entry(path, *rest))
    monkeypatch.setattr(
        editions, "make_edition", lambda source, *rest: composed.append(source.slug) or make_edition(source, *rest)
    )
    return opened, composed


def watch_typesetter(monkeypatch):
    """A list that gains the path of each PDF laid out.

    To save time, a job that is like an earlier one in every byte is given that one's result.
    """
    paths, stock = [], load_typesetter()

    def typeset(job):
        paths.append(job.path)
        whole = job.path, job.html, job.fingerprint, hash(tuple(job.resources.items()))
        if whole not in _PRINTED:
            _PRINTED[whole] = stock(job)
        return _PRINTED[whole]

    monkeypatch.setattr(printing, "load_typesetter", lambda: typeset)
    return paths


def example(name):
    return (EXAMPLES / name).read_text(encoding="utf-8")


def picture(name, shade):
    if name.endswith(".svg"):
        shape = f'<path d="M0 0H90V40z" fill="#{shade:06x}"/>'
        return f'<svg xmlns="http://www.w3.org/2000/svg" width="90" height="40">{shape}</svg>'.encode()
    saved = io.BytesIO()
    Image.new("RGB", (1400, 20), f"#{shade:06x}").save(saved, "PNG")
    return saved.getvalue()


def story(title, prose="It begins.", extra=""):
    return STORY.format(title=title, prose=prose, extra=extra)


def start(project, stories=True, other_games=False):
    """One story links to the other, and the other to nothing."""
    project.write("gravepress.yaml", SETTINGS if stories else SETTINGS.partition("packs:")[0])
    project.write("look/own.css", "h2 { color: #100 }")
    for shade, name in enumerate(PICTURES):
        project.write(f"art/{name}", picture(name, shade))
    if stories:
        project.write("installments/well.md", story("The Well", "See [[attic]], [[Far Room]]. ![](../art/map.svg)"))
        project.write(ATTIC, story("The Attic", extra="cover: ../art/cover.svg\n"))
        frame = example("the-locked-room.yaml").replace("a price.", "frame1 prices. ![A door](../art/frame.png)")
        project.write(FRAME, f"draft: false\n{frame}")
    if other_games:
        deck = example("horror-cards-check-deck.yaml").replace("copies: 4", "copies: 4, tags: [Dread]")
        project.write(DECK, f"draft: false\n{deck}")
        project.write(
            "installments/survey.md", example("horror-cards-the-survey.md").replace("twice.", "in [[Dread]].")
        )
        project.write(BEASTS, BESTIARY)
        project.write(
            "installments/quarry.md", example("wdf-the-quarry.md").replace("monster: Earth Spirit", "monster: Bog Cat")
        )
        for name in ("early", "late"):
            project.write(f"installments/{name}-shift.md", example("sacrifice-night-shift.md"))


class Writer:
    """Each method that is named in EDITS is one edit. It does nothing if what it would change is gone."""

    def __init__(self, project, random):
        self.project, self.random, self.audience = project, random, None
        self.history = []
        self.remember()

    def remember(self):
        self.history.append({name: (self.project.root / name).read_bytes() for name in self._files("**/*.*")})

    def go_back(self, files):
        for name in self._files("**/*.*"):
            (self.project.root / name).unlink()
        for name, content in files.items():
            self.project.write(name, content)

    def _files(self, pattern):
        root = self.project.root
        names = (path.relative_to(root).as_posix() for path in root.glob(pattern) if path.is_file())
        return sorted(name for name in names if not name.startswith("build/"))

    def _any(self, holding="", pattern="installments/**/*.*"):
        names = [name for name in self._files(pattern) if holding in self.project.read(name)]
        return self.random.choice(names) if names else None

    def _change(self, name, change):
        if name and (self.project.root / name).exists():
            self.project.write(name, change(self.project.read(name)))

    def _count(self, name, word):
        self._change(name, lambda text: re.sub(rf"(?<={word})\d", lambda digit: str(int(digit[0]) % 9 + 1), text))

    def _swap(self, name, one, other):
        either = f"{re.escape(one)}|{re.escape(other)}"
        self._change(name, lambda text: re.sub(either, lambda found: other if found[0] == one else one, text))

    def _toggle(self, name, content):
        if (self.project.root / name).exists():
            (self.project.root / name).unlink()
        else:
            self.project.write(name, content)

    def _repaint(self, name):
        self.project.write(f"art/{name}", picture(name, self.random.randrange(1 << 24)))

    def prose(self):
        self._count(self._any("Quick Summary"), "prose")

    def length(self):
        self._swap("installments/well.md", "It gets worse.", "It gets\n\n\\page\n\nworse.")

    def same_size_and_time(self):
        if name := self._any("Quick Summary"):
            before = (self.project.root / name).stat()
            self._count(name, "prose")
            os.utime(self.project.root / name, ns=(before.st_atime_ns, before.st_mtime_ns))

    def linked_title(self):
        self._swap(ATTIC, "title: The Attic", "title: Far Room")

    def draft(self):
        self._swap(self._any("draft:"), "draft: false", "draft: true")

    def error(self):
        self._swap(self._any("draft:"), "draft:", f"{FAULT}draft:")

    def unreadable(self):
        self._swap(self._any("draft:"), "draft:", "{]\ndraft:")

    def secret(self):
        self._swap(self._any("secret:"), "secret: true", "secret: false")

    def spoiler(self):
        self._swap(self._any("secret:"), "Something waits", "The Porter waits")

    def frame_text(self):
        self._count(FRAME, "frame")

    def frame_rule(self):
        self._swap(FRAME, "three: -2", "three: -1")

    def deck_odds(self):
        self._swap(DECK, "copies: 3", "copies: 5")

    def deck_tag(self):
        self._swap(DECK, "[Dread]", "[Panic]")

    def bestiary(self):
        self._count(BEASTS, "beast")

    def own_picture(self):
        self._repaint("map.svg")

    def cover(self):
        self._repaint("cover.svg")

    def frame_picture(self):
        self._repaint("frame.png")

    def bestiary_picture(self):
        self._repaint("beast.svg")

    def pack_cover(self):
        self._repaint("pack.png")

    def foreword_picture(self):
        self._repaint("foreword.png")

    def picture_lost(self):
        name = self.random.choice(PICTURES)
        self._toggle(f"art/{name}", picture(name, 0))

    def picture_spoilt(self):
        self.project.write(f"art/{self.random.choice(PICTURES)}", "Not a picture.")

    def house_rule(self):
        self._swap("gravepress.yaml", "act_three_penalty: -2", "act_three_penalty: -3")

    def other_house_rule(self):
        choices = [("saves: false", "saves: true"), ("Dexterity]", "Dexterity, Wits]"), ("boxes: 12", "boxes: 9")]
        self._swap("gravepress.yaml", *self.random.choice(choices))

    def severity(self):
        self._swap("gravepress.yaml", "alt-text: warning", "alt-text: off")

    def library_title(self):
        self._count("gravepress.yaml", "title")

    def pack_text(self):
        self._count("gravepress.yaml", self.random.choice(["pack", "foreword"]))

    def pack_order(self):
        self._swap("gravepress.yaml", "[well, attic]", "[attic, well]")

    def style(self):
        self.project.write("look/own.css", f"p {{ color: #{self.random.randrange(1 << 24):06x} !important }}")

    def style_added_or_removed(self):
        self._toggle(self.random.choice(THEME_FILES), "h1 { letter-spacing: 2px }")

    def template_added_or_removed(self):
        name = self.random.choice(TEMPLATES)
        self._toggle(f"look/{name}", self._template(name))

    def template(self):
        self.project.write("look/layout.html", self._template("layout.html"))

    def _template(self, name):
        built_in = (REPOSITORY / "themes" / "base" / name).read_text(encoding="utf-8")
        return f"{built_in}<p>Printing {self.random.randrange(1000)}</p>"

    def rename(self):
        if name := self._any():
            path = PurePosixPath(name)
            self.project.write(path.with_stem(f"{path.stem}-2"), self.project.read(name))
            (self.project.root / name).unlink()
            self._change("gravepress.yaml", lambda text: re.sub(rf"\b{path.stem}(?=[],])", r"\g<0>-2", text))

    def move(self):
        """The slug stays, and so does the text unless it has pictures, but the manifest names another file."""
        if name := self._any(pattern="installments/*.md"):
            self.project.write(name.replace("/", "/old/"), self.project.read(name).replace("../art", "../../art"))
            (self.project.root / name).unlink()

    def add_or_remove(self):
        self._toggle("installments/far-room.md", story("Beyond"))

    def delete(self):
        if name := self._any():
            (self.project.root / name).unlink()

    def duplicate_slug(self):
        self._toggle("installments/a/Attic.md", story("Another Attic"))

    def revert(self):
        self.go_back(self.random.choice(self.history))

    def output_damaged(self):
        files = sorted(path for path in self.project.root.glob("build/*/**/*") if path.is_file())
        for number, file in enumerate(self.random.sample(files, min(len(files), 6))):
            if number % 2:
                file.unlink()
            else:
                file.write_bytes(file.read_bytes()[::-1])

    def output_deleted(self):
        shutil.rmtree(self.project.root / "build", ignore_errors=True)

    def change_audience(self):
        self.audience = None if self.audience else "players"


EDITS = [name for name in vars(Writer) if name[0] != "_" and name not in ("remember", "go_back")]
OTHER_GAMES_EDITS = ["deck_odds", "deck_tag", "bestiary", "bestiary_picture", "other_house_rule"]
# Each of these has every source read again, which takes time.
SETTINGS_EDITS = ["house_rule", "severity", "library_title", "pack_text", "pack_order"]
THEME_EDITS = ["style", "style_added_or_removed", "template", "template_added_or_removed"]
