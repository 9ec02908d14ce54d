"""A small anthology with every kind of matter."""

import PIL.Image

from matter import attic, page
from pdfs import bookmarks
from support import STORY_LINE

SETTINGS = """\
paper: 6x9
packs:
  - title: Wet Graves
    subtitle: Two tales of the shore
    editors: [Editor One]
    publisher: Cellar Press
    isbn: 978-3-16-148410-0
    blurb: The tide brings everything back.
    front: [how-to-use]
    installments: [the-last-ferry, the-attic]
    back: [afterword]
    index: true
"""
MAP = "```map\ntitle: The House\nplaces: [{name: Éaves, leads_to: [Zinc Bath]}, {name: Zinc Bath}]\n```"


def write_book(project, more_settings=""):
    project.write("gravepress.yaml", SETTINGS + more_settings)
    ghost = PIL.Image.new("RGBA", (600, 300), (0, 0, 255, 0))
    ghost.paste((0, 0, 255, 128), (100, 50, 500, 250))
    ghost.save(project.write("installments/ghost.png", ""))
    boxed = '> [!read-aloud]\n> ![A ghost](ghost.png "Ghostly"){credit="Painter Two" width=50%}'
    project.ferry(
        (STORY_LINE, f"Toward [[The Attic#The Trunk|trunkward]] they go.\n\n{boxed}\n\n![[Safety]]\n\n"),
        ("[Gravepress]\nlicense: CC0-1.0", "[Writer Three]\nlicense: CC-BY-4.0"),
    )
    attic(project, MAP, ("Deckhand", "Lodger"))
    project.write("installments/how-to-use.md", page("How to Use", "Begin [[The Attic|atticward]]."))
    project.write("installments/safety.md", page("Safety", "Agree first.", "authors: [Writer Five]\nlicense: OGL"))
    project.write("installments/afterword.md", page("Afterword", "That is all.", "authors: [Writer Four]"))


def chapters(path):
    """The first page of each, by its title."""
    return {title: number for depth, title, number in bookmarks(path) if depth == 0}
