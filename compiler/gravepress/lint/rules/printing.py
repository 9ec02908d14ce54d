"""Rules that only `build` can apply, as they need the fonts and the laid-out page."""

from gravepress.lint.rule import found_while_reading


@found_while_reading("warning")
def missing_glyph() -> None:
    """The fonts that come with Gravepress have accented Latin, Greek and Cyrillic, and symbols such as ☐ ● ★ → ☠. Any
    other character prints in whatever font the machine has, or as an empty box.

    Bad, in the story:
        The lid is marked 死.
    Good, in the story:
        The lid is marked ☠.
    """


@found_while_reading("warning")
def overflow() -> None:
    """Some text cannot be made to fit, and prints over its neighbour; or a page that should stand alone, such as the
    run sheet, runs on to a second.

    Bad, in the story:
        |W|W|W|W|W|W|W|W|W|W|W|W|W|W|W|W|W|W|W|W|W|W|W|W|W|W|W|W|W|W|W|W|W|W|W|W|W|W|W|W|W|W|W|W|W|W|W|W|W|W|W|W|W|W|W|
        |-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|
    Good, in the story:
        |W|W|W|W|W|W|W|W|
        |-|-|-|-|-|-|-|-|
    """


@found_while_reading("warning")
def low_resolution() -> None:
    """Below 150 pixels an inch a picture prints blurred. One that fills a column needs about 1,000 pixels across, and a
    cover about 2,300.

    Bad, in the story:
        ![The well](art/well-200-pixels.png)
    Good, in the story:
        ![The well](art/well-1200-pixels.png)
    """


@found_while_reading("warning")
def pack_page_numbers() -> None:
    """A pack is put together from its stories' finished PDFs, and finds their page numbers by the font `Folio`. In
    any other font, or as letters, each story's pages would still count from 1, and not match the contents.

    Bad, in the theme:
        @page { @bottom-center { font-family: "Anton"; } }
    Good, in the theme:
        @page { @bottom-center { font-size: 14pt; } }
    """


@found_while_reading("warning")
def thin_pack() -> None:
    """A printer cannot glue a spine to only a few pages, so `--printer` makes no paperback of this pack. If no pack of
    the project is thick enough, that is a `limit` error instead.

    Bad, in gravepress.yaml:
        packs:
          - {title: Wet Graves, installments: [the-last-ferry, the-well, the-attic]}
          - {title: A Taste, installments: [the-last-ferry]}
    Good, in gravepress.yaml:
        packs:
          - {title: Wet Graves, installments: [the-last-ferry, the-well, the-attic]}
    """


@found_while_reading("warning")
def print_warning() -> None:
    """The typesetter, WeasyPrint, could not do something that a theme or a drawing asks for. Styles that only browsers
    know belong in a file whose name ends in `.screen.css`.

    Bad, in the theme:
        h1 { text-shadow: 1px 1px red; }
    Good, in the theme:
        h1 { color: red; }
    """
