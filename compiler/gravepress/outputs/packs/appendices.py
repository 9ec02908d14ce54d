"""What a pack prints once for each of its games: the rules, and such things as its stories' frames."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from gravepress.edition.editions import Data
from gravepress.engine.queries import Context
from gravepress.engine.themes import templates
from gravepress.outputs.packs.anthology import FOLDER, Anthology, pack_edition


def appendices(context: Context, book: Anthology) -> Iterator[tuple[str, str]]:
    """Each game that has one, with its template."""
    names = templates(context)
    for game in (game for game in book.games if f"{game}/reference.html" in names):
        has_own = f"{game}/appendix.html" in names
        if book.has("rules") or (book.has("frames") and has_own):
            yield game, f"{game}/appendix.html" if has_own else "appendix.html"


def appendix_values(context: Context, book: Anthology, game: str) -> tuple[Data, dict[str, str]]:
    """With the cache's name for each picture that it may show."""
    stories = [story for story in book.stories if story.system == game]
    editions = [replace(each.abstract(context, "keeper"), picture_credits=[*each.picture_credits]) for each in stories]
    # Frames may have pictures, which the templates look for in the pack's own folder.
    pictures = {path: name for story in stories for path, name in story.shown_to("keeper", FOLDER).items()}
    portraits = [pair for each in editions for pair in each.portraits.items()]
    uses = Counter(name for name, _ in portraits)
    # It is in the book's language, unless none of the stories that it serves is.
    first = next((each for each in editions if each.about["lang"] == book.lang), editions[0])
    edition = pack_edition(context, book)[0]
    edition = replace(edition, game=first.game, aids=first.aids, about=edition.about | {"lang": first.about["lang"]})
    # Of two characters with one name, neither gets the other's face.
    edition = replace(edition, portraits={name: found for name, found in portraits if uses[name] == 1})
    return {"edition": edition, "stories": editions}, pictures
