"""What a key's value may be, where that is a name."""

from functools import partial

from gravepress.core.names import fold
from gravepress.core.places import SourceFile
from gravepress.engine import labels, settings, sources
from gravepress.lsp.cursor import Cursor, front_matter_end
from gravepress.lsp.keys import game_and_kind, is_markdown
from gravepress.lsp.workspace import Document
from gravepress.model.pages import PAGE
from gravepress.model.source import Source
from gravepress.plugins.registry import installed_games
from gravepress.project.settings import SETTINGS_FILE

# It is near to no name, so a game's answer is its whole list.
_UNHEARD_OF = "Qzxqv"
_ANYONE = ("who", "against")


def names_for(document: Document, cursor: Cursor) -> dict[str, str]:
    """Each, with what it is."""
    key, ask = fold(cursor.path[-1]) if cursor.path else "", document.project.ask_quickly
    if document.name == SETTINGS_FILE:
        found = ask(labels.labels).values() if key in ("installments", "front", "back") else ()
        return {
            each.slug: each.title for each in found if each.is_page or (key == "installments" and not each.is_companion)
        }
    game, _ = game_and_kind(document)
    if cursor.region == "front" and len(cursor.path) == 1:
        if key == "system":
            return {each.id: each.title for each in installed_games().values()}
        if key == "kind":
            return dict.fromkeys((kind.name for kind in (*game.kinds, PAGE)), "")
        if key == "contentwarnings":
            return {warning: "" for each in ask(labels.labels).values() for warning in each.warnings}
        if key == "ignore":
            return dict.fromkeys(ask(settings.severities), "rule")
        if any(fold(kind.name) == key for kind in game.kinds[1:]):
            found_as = ask(lambda context: labels.companions(context, game.id, key, True))
            return {slug: title for title, slug in found_as.values()}
    source = document.project.last_read(document.name)
    kinds = {str(thing.name): thing.kind for thing in source.directory.things} if source else {}
    if choices := games_choices(document, cursor):
        return {name: kinds.get(name, "") for name in choices}
    return _likely(source, key) if source and key not in ("name", "title") else {}


def games_choices(document: Document, cursor: Cursor) -> tuple[str, ...]:
    """Only the game knows who may stand under `who`. It is given a name that is nobody's, and says what would do."""
    text = document.file.text
    line_end = (text + "\n").find("\n", cursor.start)
    before, after = text[: cursor.start], text[line_end:]
    if is_markdown(document):
        # The rest of the story would only take time.
        front, (start, end) = front_matter_end(text), cursor.span
        opening = text.rfind("\n", 0, start) + 1
        if cursor.region == "front":
            after = text[line_end:front]
        elif opening > front:
            margin = text[opening:start].partition("`")[0].partition("~")[0]
            before, after = f"{text[:front]}\n{text[opening : cursor.start]}", f"{text[line_end:end]}\n{margin}```"
    file = SourceFile(document.name, f"{before}{_UNHEARD_OF}{cursor.closers}{after}\n")
    problems = document.project.ask_quickly(partial(sources.problems_if, name=document.name, text=file.text))
    return next((each.choices for each in problems if each.place.raw.strip("\"' ") == _UNHEARD_OF and each.choices), ())


def _likely(source: Source, key: str) -> dict[str, str]:
    """Where any name will do: things of that kind, and what the key has elsewhere in the file."""
    wanted = {key, key.removesuffix("s")}
    things = (*source.directory.things, *source.directory.terms)
    found = {
        str(thing.name): thing.kind
        for thing in things
        if fold(thing.kind) in wanted or (key in _ANYONE and (thing.stats or thing.must_appear))
    }
    roots = (source.front, *(roll.value for roll in source.rolls.values()))
    used = (value for root in roots for value in root.walk() if fold(value.key).removesuffix("s") in wanted)
    return found | {str(value.text): "" for value in used if 0 < len(value.text) < 60 and value.text not in found}
