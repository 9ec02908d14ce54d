"""A language whose every letter is an accented vowel, so that any English among it stands out."""

import re
import unicodedata
from functools import cache
from html.parser import HTMLParser

from gravepress.languages.markup import TAG
from gravepress.plugins.no_game import NO_GAME
from gravepress.plugins.registry import installed_games
from gravepress.project.messages import messages_of

# Kept by ISO 639 for private use.
CODE = "qaa"

_KEPT = re.compile(rf"(%\(\w+\)s|{TAG.pattern}|\[\[[^|\]]*\|)")
_RUN = re.compile(r"(?<![^\W\d_])[A-Za-z]+(?:[ '’-][A-Za-z]+)*(?![^\W\d_])")
_SPOKEN = ("title", "alt", "aria-label", "placeholder", "data-label", "label", "aria-description")
# Names, notation and an index's letters, which no language changes.
_NO_WORDS = re.compile(r"(?i:gravepress|pdf|epub|png|html|isbn|a[45]|\d*d\d*|[a-z]|[ivx]+)")
_TITLES = [game.title for game in installed_games().values()]


def made_up(english):
    def vowel(letter):
        made = "àéïõüâèîöù"[ord(letter[0].lower()) % 10]
        return made.upper() if letter[0].isupper() else made

    pieces = _KEPT.split(re.sub(r"\[\[([^|\]]*)\]\]", r"[[\1|\1]]", english))
    return "".join(each if number % 2 else re.sub("[A-Za-z]", vowel, each) for number, each in enumerate(pieces))


@cache
def catalogue():
    """The text of `locales/qaa.po`, with every message of every game."""

    def quoted(text):
        return '"' + text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n") + '"'

    found = {each.key: each for game in (NO_GAME, *installed_games().values()) for each in messages_of(game)}
    lines = []
    for (english, context), each in found.items():
        lines += [f"msgctxt {quoted(context)}"] * bool(context) + [f"msgid {quoted(english)}"]
        if each.plural:
            lines += [f"msgid_plural {quoted(each.plural)}", f"msgstr[0] {quoted(made_up(english))}"]
        lines.append(f"msgstr{'[1]' * bool(each.plural)} {quoted(made_up(each.plural or english))}\n")
    return "\n".join(lines)


def speak_it(project):
    """Every source of the project that names no language is then in this one."""
    project.write(f"locales/{CODE}.po", catalogue())
    settings = project.root / "gravepress.yaml"
    project.write("gravepress.yaml", f"lang: {CODE}\n" + (settings.read_text("utf-8") if settings.exists() else ""))


class _Texts(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.found, self._in_code = [], False
        # A drop capital is part of its word.
        self.feed(re.sub(r'<span class="initial[^>]*>([^<]*)</span>', r"\1", page))

    def handle_starttag(self, tag, attrs):
        self._in_code = tag in ("script", "style")
        self.found += [value for name, value in attrs if name in _SPOKEN and value]

    def handle_endtag(self, tag):
        self._in_code = False

    def handle_data(self, data):
        self.found += [] if self._in_code else [data]


def texts_of(page):
    """All that a reader of this HTML sees or hears, piece by piece."""
    return _Texts(page).found


def _plain(text):
    return " " + " ".join(re.findall(r"[^\W\d_]+", unicodedata.normalize("NFKC", text).casefold())) + " "


class Writing:
    """What the writers wrote. Any other English on a page is ours."""

    def __init__(self, *sources):
        # A link prints only the words after its bar.
        shown = [re.sub(r"\[\[[^|\]]*\||\]\([^)]*\)|</?\w+>|\[\^\w+\]", " ", each) for each in sources]
        self._words = _plain(" ".join([*sources, *shown, *_TITLES]))

    def english_in(self, texts):
        """Each run of English words that the writers did not write, one after the other."""
        runs = {run for text in texts for run in _RUN.findall(" ".join(text.replace("\u00ad", "").split()))}
        return sorted(run for run in runs if not self._has(run))

    def has_in_a_word(self, letters):
        return letters.casefold() in self._words

    def _has(self, run):
        words = [word for word in _plain(run).split() if not _NO_WORDS.fullmatch(word)]
        phrase = " ".join(words)
        # One of a writer's “Three cultists” is a “Cultist”.
        return not words or any(each in self._words for each in (f" {phrase} ", f" {phrase}s ", _plain(run)))
