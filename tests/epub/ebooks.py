"""An EPUB, read back; and a project with a story of each game, and all that a writer may put in one."""

import io
import zipfile
from functools import cached_property
from xml.etree.ElementTree import fromstring

import PIL.Image

from matter import SAFETY, SAFETY_PATH, page
from support import DRAWING, EXAMPLES, STORY_LINE, edited

FERRY_BOOK = "library/the-last-ferry/the-last-ferry-keeper.epub"
PACK_BOOK = "packs/wet-graves.epub"
OTHER_GAMES = ("sacrifice-night-shift", "undead-the-toll", "wdf-the-quarry", "horror-cards-the-survey")
ODD_TITLE = 'Salt & <b>Iron</b> "Tales" 💀'
ODD_NAME = 'O\'Hara & <Sons> "Ltd" 👻'

PROSE = """\
A bell.[^bell] It rings again.[^bell] See [[The Toll]], [[Safety Tools#The Card]], [[#Act Three]] and
[the tides](<https://example.org/high water?a=1&b=é>).

![[Safety Tools#Lines and Veils]]

![A wide pier](pier.svg "The *pier* at dusk"){.wide credit="Pia Painter"}

![A whole page](clear.png){.page}

![To the left](photo.jpg){.left width=30%}
Words run round it, and round ![a small one|20](pier.svg) too.

![To the right](photo.webp "Weed"){.right width=2in}
More words run round that.

### Café & \\<Bar> 💀

- [x] Cut the hose
- [ ] Tell the widow

3. Third
4. Fourth

> [!verse] The Count
> One for the air,
>   two for the line.

| Watch | Who stands it | What they hear | What they see |
|---|---|---|---|
| First | A stoker who has not slept since the armistice | Knocking from underneath the coal, in threes[^coal] | Fog |

```map
title: The Deck
handout: true
image: photo.jpg
alt: The deck from above
places:
  - {name: Wheelhouse, at: [20, 30]}
  - {name: Bilge, at: [70, 60], secret: true}
```

[^bell]: Cast in *Whitechapel*.
[^coal]: Welsh anthracite.
"""

PACK = f"""\
packs:
  - title: Wet Graves
    subtitle: '{ODD_TITLE}'
    editors: [Ed Itor]
    publisher: Cellar & Sons
    isbn: 978-3-16-148410-0
    blurb: Five *wet* tales.
    cover: installments/photo.webp
    foreword: Come in.
    front: [safety-tools]
    installments: [the-last-ferry, {", ".join(OTHER_GAMES)}]
    index: true
"""


def picture(format, mode="RGB", colour="teal", size=(120, 80)):
    file = io.BytesIO()
    PIL.Image.new(mode, size, colour).save(file, format)
    return file.getvalue()


def write_anthology(project):
    project.write("gravepress.yaml", PACK)
    project.write(SAFETY_PATH, page("Safety Tools", SAFETY, "license: CC-BY-4.0"))
    project.write("installments/pier.svg", DRAWING)
    project.write("installments/clear.png", picture("PNG", "RGBA", (0, 0, 0, 0)))
    project.write("installments/photo.jpg", picture("JPEG"))
    project.write("installments/photo.webp", picture("WEBP", colour="olive"))
    quoted = ODD_NAME.replace("'", "''")
    project.ferry(
        ("title: The Last Ferry", f"title: '{ODD_TITLE}'\nlang: en-GB\ndate: 2024-02-29"),
        ("authors: [Gravepress]", f"authors: ['{quoted}']\ncover: {{image: photo.jpg, credit: Cora Cover}}"),
        ("name: Wim Tanner", f"portrait: photo.jpg\n    name: 'Wim {quoted}'"),
        (STORY_LINE, f"{PROSE}\n{STORY_LINE}"),
    )
    for name in OTHER_GAMES:
        text = (EXAMPLES / f"{name}.md").read_text(encoding="utf-8")
        project.write(f"installments/{name}.md", edited(text, ("blurb:", "cover: photo.webp\nblurb:")))
    for deck in EXAMPLES.glob("horror-cards-*.yaml"):
        project.write(f"installments/{deck.name}", deck.read_bytes())


def built_book(project, path=FERRY_BOOK, **options):
    project.build(only="html", epub=True, **options)
    return Book(project.root / "build" / path)


def words(element):
    return " ".join("".join(element.itertext()).split())


class Book:
    def __init__(self, path):
        with zipfile.ZipFile(path) as archive:
            self.files = {name.removeprefix("EPUB/"): archive.read(name) for name in archive.namelist()}
        self.package = fromstring(self.files["package.opf"])

    @cached_property
    def pages(self):
        """The body of each document, by its name, in reading order."""
        names = {each.get("id"): each.get("href") for each in self.package.findall(".//{*}item")}
        order = [names[each.get("idref")] for each in self.package.findall(".//{*}itemref")]
        return {name: fromstring(self.files[name]).find("{*}body") for name in order}

    @property
    def text(self):
        return " ".join(map(words, self.pages.values()))

    @property
    def contents(self):
        """The titles under each main one."""
        items = self.pages["contents.xhtml"].findall("{*}nav[@id='contents']/{*}ol/{*}li")
        return {words(item[0]): [words(each) for each in item.findall("{*}ol/{*}li/{*}a")] for item in items}

    @property
    def cover(self):
        return self.picture(self.package.find(".//{*}item[@properties='cover-image']").get("href"))

    def picture(self, address):
        return PIL.Image.open(io.BytesIO(self.files[address]))

    def said(self, name):
        return [each.text for each in self.package.findall(f"{{*}}metadata/{{*}}{name}")]

    def all(self, tag):
        return [each for body in self.pages.values() for each in body.findall(f".//{{*}}{tag}")]

    def links(self, label):
        return [each for each in self.all("a") if words(each) == label]

    def follow(self, link):
        name, _, id = link.get("href").partition("#")
        return self.pages[name].find(f".//*[@id='{id}']") if id else self.pages[name]
