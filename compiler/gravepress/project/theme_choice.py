"""Which theme a name means."""

from dataclasses import dataclass

from gravepress.core.names import fold
from gravepress.core.places import Text
from gravepress.core.problems import Log, quoted
from gravepress.core.resources import THEMES
from gravepress.core.spelling import misspelt
from gravepress.files.reader import FileError, ProjectFiles


@dataclass(frozen=True)
class ThemeChoice:
    """A built-in look, and perhaps a folder to lay over it, by its path from the project's."""

    look: str = "pulp"
    own_folder: str = ""


def choose_theme(name: Text, files: ProjectFiles, log: Log) -> ThemeChoice:
    looks = sorted(folder.name for folder in THEMES.iterdir() if folder.is_dir() and folder.name != "base")
    if not name:
        return ThemeChoice()
    if look := next((look for look in looks if fold(look) == fold(name) and "/" not in name), None):
        return ThemeChoice(look)
    try:
        folder = files.confine(files.root / name.replace("\\", "/"))
        if files.is_folder(folder) and folder != files.root:
            return ThemeChoice(own_folder=folder.relative_to(files.root).as_posix())
    except FileError as error:
        error.report(name.place, log)
        return ThemeChoice()
    except (OSError, ValueError):
        pass
    folders = sorted({each.parent.name for each in files.matching(files.root, "[!.]*/*.css")})
    message = f"{quoted(name)} is neither a built-in theme nor a folder in the project"
    log.add("missing-file", misspelt(name, [*looks, *folders], message))
    return ThemeChoice()
