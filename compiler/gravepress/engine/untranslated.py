"""What a project's catalogues get wrong, and what they leave to be printed in English."""

from pathlib import Path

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
from gravepress.languages.catalogues import FOLDER, code_of
from gravepress.languages.extraction import Found, in_file
from gravepress.languages.language import ENGLISH, Language, base_of
from gravepress.plugins.no_game import game_of
from gravepress.plugins.registry import installed_games
from gravepress.project.messages import messages_of

_MOST_UNKNOWN = 20


@cached_query
def language_findings(context: Context) -> list[Finding]:
    log, first_in = Log(), _languages_in_use(context)
    broken = [each for name in own_catalogues(context) for each in own_catalogue(context, name)[1]]
    for code in first_in if not any(each.diagnostic.severity == "error" for each in broken) else ():
        if missing := _missing(context, code, tuple(sorted(set(first_in[code].values())))):
            are = "is" if len(missing) == 1 else "are"
            message = f"{counted(len(missing), 'message')} {are} not translated for {quoted(code)}, and {are} printed "
            message += f"in English, such as {quoted(missing[0].english)}"
            help = _misnamed(context, code) or f"run gravepress translate {code}, and fill in {FOLDER}/{code}.po"
            log.report("untranslated", _place(context, code, next(iter(first_in[code]))), message, help)
    unknown = [each for name in own_catalogues(context) for each in _unknown_messages(context, name)]
    return [*broken, *unknown, *settings.judged(context, log)]


@cached_query
def _unknown_messages(context: Context, name: str) -> list[Finding]:
    """A slip in an entry's English would otherwise change nothing, in silence."""
    from gravepress.languages.po_files import places_of  # Babel is slow to load.

    entries, log = own_catalogue(context, name)[0], Log()
    found = (each for game in ("", *installed_games()) for each in messages(context, game))
    known = {each.key: None for each in (*found, *theme_messages(context))} if entries else {}
    unknown = [key for key in entries if key not in known]
    file = catalogue_file(context, name, Log()) if unknown else None
    places = places_of(file, code_of(Path(name))) if file else {}
    ours = language(context, code_of(Path(name)), "") if unknown else ENGLISH
    for key in unknown[:_MOST_UNKNOWN]:
        message = f"Gravepress has no message {quoted(key.english)}, so this entry changes nothing"
        log.report("unknown-message", places[key], message, _how_to_mend(key, list(known), ours))
    return settings.judged(context, log)


def _how_to_mend(typed: Key, known: list[Key], ours: Language) -> str:
    from rapidfuzz import fuzz, process  # Slow to load.

    names = {words: key for key in reversed(known) for words in (*ours.wordings(key), key.english)}
    near = process.extractOne(typed.english, list(names), scorer=fuzz.ratio, processor=str.casefold, score_cutoff=80)
    if not near:
        return "remove it; gravepress translate lists the messages that there are"
    meant = names[typed.english if typed.english in names else near[0]]
    context = f'msgctxt "{meant.context}" and ' if meant.context else ""
    return f'write {context}msgid "{meant.english}"'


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


def _misnamed(context: Context, code: str) -> str:
    """Notepad adds `.txt`, and a translator's tool may add a country."""
    files = RecordedFiles(context)
    others = (path.name for path in files.matching(files.root / FOLDER, "*.[pP][oO]*") if path.suffix != ".pot")
    name = next((each for each in others if base_of(each.partition(".")[0]) == base_of(code)), None)
    is_unread = name and not own_serving(context, code)
    return f"{FOLDER}/{name} is not read for {quoted(code)}: rename it {code}.po" if is_unread else ""


def _place(context: Context, code: str, source: str) -> Place:
    """The catalogue to fill in, or else where the language was asked for."""
    if (own := own_serving(context, code)) and (file := catalogue_file(context, own[-1], Log())):
        return file.place(0, 0)
    return (labels.entry(context, source).lang or settings.all_settings(context)[0].lang).place
