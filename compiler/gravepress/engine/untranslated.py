"""What a project's catalogues get wrong, and what they leave to be printed in English."""

from gravepress.core import limits
from gravepress.core.findings import Finding
from gravepress.core.messages import Key
from gravepress.core.places import Place
from gravepress.core.problems import Log, counted, quoted
from gravepress.engine import labels, settings
from gravepress.engine.inputs import RecordedFiles
from gravepress.engine.languages import catalogue_file, language, own_catalogue, own_catalogues, own_serving
from gravepress.engine.queries import Context, cached_query
from gravepress.files.reader import FileError
from gravepress.languages.catalogues import FOLDER
from gravepress.languages.extraction import Found, in_file
from gravepress.languages.language import base_of
from gravepress.plugins.no_game import game_of
from gravepress.project.messages import messages_of


@cached_query
def language_findings(context: Context) -> list[Finding]:
    log, first_in = Log(), _languages_in_use(context)
    broken = [each for name in own_catalogues(context) for each in own_catalogue(context, name)[1]]
    for code in first_in if not any(each.diagnostic.severity == "error" for each in broken) else ():
        if missing := _missing(context, code, tuple(sorted(set(first_in[code].values())))):
            are = "is" if len(missing) == 1 else "are"
            message = f"{counted(len(missing), 'message')} {are} not translated for {quoted(code)}, and {are} printed "
            message += f"in English, such as {quoted(missing[0].english)}"
            help = f"run gravepress translate {code}, and fill in {FOLDER}/{code}.po"
            log.report("untranslated", _place(context, code, next(iter(first_in[code]))), message, help)
    return [*broken, *settings.judged(context, log)]


def _languages_in_use(context: Context) -> dict[str, dict[str, str]]:
    """For each but English, the game of each source that is in it."""
    usual, used = settings.lang(context), dict[str, dict[str, str]]()
    spellings: dict[str, str] = {}
    for name, label in labels.labels(context).items():
        if label.kind and (code := label.lang or usual) and base_of(code) != "en":
            used.setdefault(spellings.setdefault(code.lower(), code), {})[name] = label.system
    return used


@cached_query
def _missing(context: Context, code: str, games: tuple[str, ...]) -> list[Key]:
    missing: dict[Key, None] = {}
    for game in games:
        known = language(context, code, game).entries
        wanted = (*messages(context, ""), *(messages(context, game) if game else ()), *theme_messages(context))
        missing |= {each.key: None for each in wanted if each.key not in known and not each.is_optional}
    return list(missing)


@cached_query
def messages(context: Context, game: str) -> list[Found]:
    return messages_of(game_of(game))


@cached_query
def theme_messages(context: Context) -> list[Found]:
    files, folder, found = RecordedFiles(context), settings.theme_choice(context).own_folder, []
    for path in files.walk(files.root / folder) if folder else ():
        if path.suffix in (".html", ".js"):
            try:
                text = files.read(path, limits.SOURCE_BYTES).decode("utf-8-sig", "replace")
            except FileError:
                continue  # The theme reports it.
            found += in_file(path.relative_to(files.root).as_posix(), text)
    return found


def _place(context: Context, code: str, source: str) -> Place:
    """The catalogue to fill in, or else where the language was asked for."""
    if (own := own_serving(context, code)) and (file := catalogue_file(context, own[-1], Log())):
        return file.place(0, 0)
    return (labels.entry(context, source).lang or settings.all_settings(context)[0].lang).place
