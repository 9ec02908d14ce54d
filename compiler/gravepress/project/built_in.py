"""The sources that come with a game. They depend on no project, so each is read once."""

from functools import cache, partial

from gravepress.core.names import Names
from gravepress.core.places import Text
from gravepress.files.images import Images
from gravepress.files.reader import ProjectFiles
from gravepress.model.assembly import Setting, assemble
from gravepress.model.built_in_words import mark_words
from gravepress.model.source import Source
from gravepress.plugins.registry import installed_games
from gravepress.project.entries import open_entry
from gravepress.schema.values import Value


@cache
def built_in_sources(system: str) -> tuple[Source, ...]:
    folder = installed_games()[system].built_in
    if folder is None:
        return ()
    files, sources = ProjectFiles(folder), []
    for path in files.walk(files.root):
        entry = open_entry(path, files, system)
        if entry.reader:
            document, _, kind = entry.reader
            setting = Setting(
                slug=entry.slug,
                path=None,
                system=system,
                kind=kind,
                game_settings=Value(Text(system, entry.file.place()), entry.file.place()),
                companions=lambda kind: (),
                companion=lambda kind, name: None,
                unreadable=Names(()),
                others=Names(()),
                load_image=partial(Images(files).load, path.parent),
                images={},
            )
            sources.append(assemble(document, setting, entry.log))
            mark_words(sources[-1])
        # No user could mend it, so it is the game's bug rather than a diagnostic.
        if entry.log.entries:
            raise ValueError(f"the built-in source {path} is faulty: {entry.log.entries[0][1].message}")
    return tuple(sources)
