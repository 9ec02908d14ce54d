"""All the words that mark a keeper's aside in one source: the English, its language's, and its catalogues'."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from gravepress.core.messages import Key
from gravepress.languages.language import Language
from gravepress.languages.word_lists import NOTHING, WordList, any_of, loosely, unaccented
from gravepress.model.keepers_idioms import IDIOMS, NO_IDIOM, Idiom
from gravepress.model.keepers_words import AT_THE_TABLE, MATTER, POSSESSIVE, for_the_keeper, names_for_keeper, own_names
from gravepress.model.source import Kind

_NAMES = WordList(
    "keeper",
    "GM, game master",
    "More names for whoever runs the game. Where players read, “GM:” is refused as an aside that they would see. "
    "So is a heading or a label of a few short words that ends in one, such as “Only for the GM:”.",
)
_MATTER = WordList(
    "keeper's matter",
    "note, information, tip",
    "More words that make a label with a name for the keeper, as in “GM note:” or “Note for the GM:”.",
)
_PHRASES = WordList(
    "keeper's aside",
    "for the GM only, not for players",
    "More whole phrases that are refused where players read, if they stand alone or before a colon.",
)
_HIDDEN = WordList(
    "secret",
    "secret, hidden",
    "More words that are refused where players read, as a heading or as a label such as “Secret:”.",
)

# For a language whose grammar we do not know: “Solo per il”, at the start of a label or a heading.
_SHORT_WORDS = r"(?:(?<=[(\[])|(?-i:(?![a-z])))\w{1,6}[ '](?:\w{1,4}[ ']){0,2}"
_END_OF_LABEL = r"(?=[*_ ]{0,4}(?:[:：)\]]|\Z))"
_ENGLISH_SECRET = rf"(?:(?:secrets?|hidden|private)(?: {MATTER})?|truth|ooc|(?<=[*_(\[])the truth)"
_ENGLISH_HONORIFIC = r"[A-Z]\. |(?:Mrs?|Ms|Miss|Dr|Sir|Capt|Rev)\b"


@dataclass(frozen=True, kw_only=True)
class Vocabulary:
    """Regular expressions, for text as `reads` gives it. `Idiom` explains those that are not made of others."""

    who: str
    at_the_table: str = AT_THE_TABLE
    initials: str = "g[mk]"
    matter: str = MATTER
    only: str = "only"
    hidden: str = "(?:secrets?|hidden)"
    to_the: str = "to (?:the )?"
    unmistakable: str = r"g[mk] note\b|(?-i:G[MK] ONLY)\b"
    remark: str = rf"g[mk]{POSSESSIVE} \w{{1,20}}"
    secret: str = _ENGLISH_SECRET
    for_the_keeper: str
    for_the_table: str
    cue: str
    # These keep their case. A word that is `never_a_field` of a form is an aside whatever follows it.
    never_a_field: str = r"\bg[mk]s?\b|Secret|[Hh]idden|[Tt]ruth|\bG[MK]s?\b"
    stamp: str = "SECRET|PRIVATE"
    games_own: str = "Grave Keeper|(?i:master)"
    honorific: str = _ENGLISH_HONORIFIC
    is_english: bool = True

    def reads(self, text: str) -> str:
        return text if self.is_english else unaccented(text)

    @property
    def tag(self) -> str:
        """One word that says as much as the `keeper` of `[!keeper]`."""
        return f"(?:{self.who}|{self.hidden})"

    def is_all(self, pattern: str, text: str) -> bool:
        return bool(re.fullmatch(pattern, self.reads(text), re.IGNORECASE))


def own_name_lists(kind: Kind | None) -> list[WordList]:
    note = "What this game calls whoever runs it, for finding asides such as “{} only:” where players read."
    return [WordList("keeper", name, note.format(name)) for name in own_names(kind)]


@lru_cache(maxsize=64)
def vocabularies(kind: Kind | None, language: Language) -> tuple[Vocabulary, ...]:
    """The English, and then one more for each catalogue that adds words.

    A text is searched with each in turn. With only the last, a project's word could hide a label that overlaps it.
    """
    who = names_for_keeper(kind)
    english = Vocabulary(
        who=who,
        for_the_keeper=for_the_keeper(who),
        for_the_table=for_the_keeper(AT_THE_TABLE),
        cue=f"{who}|director|narrator|player|spoiler|self|screen|{_ENGLISH_SECRET}",
    )
    counts = range(1, len(language.layers) + 1) or [0]
    so_far = (Language(language.code, layers=language.layers[:count]) for count in counts)
    return tuple(dict.fromkeys([english, *(_widened(english, kind, each) for each in so_far)]))


def beyond_english(kind: Kind | None, language: Language) -> tuple[Vocabulary, ...]:
    return vocabularies(kind, language)[1:]


def idiom_of(language: Language) -> Idiom:
    return IDIOMS.get(language.base, NO_IDIOM)


def _either(*patterns: str) -> str:
    return f"(?:{'|'.join(each for each in patterns if each != NOTHING) or NOTHING})"


def _new(words: list[str], known: str) -> str:
    return any_of(each for each in words if not re.fullmatch(known, unaccented(each), re.IGNORECASE))


def _widened(english: Vocabulary, kind: Kind | None, language: Language) -> Vocabulary:
    own = idiom_of(language)
    patterns: dict[str, Any] = {name: loosely(each) for name, each in vars(own).items() if isinstance(each, str)}
    idiom = replace(own, **patterns)
    table = _either(AT_THE_TABLE, idiom.initials, idiom.games_own, idiom.at_the_table)
    names, phrases = _new(_NAMES.words(language), table), _PHRASES.pattern(language)
    new_matter, new_hidden = _new(_MATTER.words(language), idiom.matter), _new(_HIDDEN.words(language), idiom.hidden)
    lists = own_name_lists(kind)
    games = [word for each in lists for word in (*language.wordings(Key(each.english)), *each.words(language))]
    games_names = _new(games, _either(english.who, table, idiom.jobs))
    if own is NO_IDIOM and {names, phrases, new_matter, new_hidden, games_names} == {NOTHING}:
        return english
    table, hidden = _either(table, names), _either(english.hidden, idiom.hidden, new_hidden)
    who, matter = _either(english.who, table, idiom.jobs, games_names), _either(MATTER, idiom.matter, new_matter)

    def phrases_for(name: str) -> str:
        # Of a catalogue's language, we know only that short words may stand between.
        listed = rf"{new_matter} (?:\w{{1,6}}[ ']){{0,2}}{name}|{name}{new_matter}"
        return _either(for_the_keeper(name, matter), own_phrases(name), listed, phrases)

    def own_phrases(name: str) -> str:
        # What is put in is fit already, and may be a catalogue's, so only the frame is loosened.
        frame = loosely(own.phrases("\0", "\1", "\2"))
        return frame.translate({0: name, 1: table, 2: matter})

    is_unknown = own is NO_IDIOM and language.base != "en"
    ends_in_name = f"{_SHORT_WORDS}{names}{_END_OF_LABEL}" if is_unknown else NOTHING
    kept = _either(hidden, idiom.private)
    secret = _either(
        f"{kept}(?: {matter})?|{matter} {kept}", idiom.truth, rf"(?<=[*_(\[])(?:{idiom.the})(?:{idiom.truth})"
    )
    return Vocabulary(
        who=who,
        at_the_table=table,
        initials=_either(english.initials, idiom.initials),
        matter=matter,
        only=_either(english.only, idiom.only),
        hidden=hidden,
        to_the=_either(english.to_the, idiom.to_the),
        unmistakable=idiom.unmistakable,
        remark=idiom.remark,
        secret=secret,
        for_the_keeper=_either(phrases_for(_either(who, idiom.tellers)), ends_in_name),
        for_the_table=phrases_for(table),
        cue=_either(who, idiom.tellers, idiom.cue, "spoiler|director", kept, idiom.truth, phrases),
        never_a_field=rf"(?i:\b(?:{idiom.initials})s?\b|{names}|{new_hidden})"
        rf"|^(?=[A-Z][a-z]).*(?i:{hidden}|{idiom.truth})",
        stamp=rf"(?![^a-z]*[a-z])(?i:{kept})",
        games_own=f"(?i:{idiom.games_own}|{idiom.seldom_a_field})",
        honorific=_either(_ENGLISH_HONORIFIC, idiom.honorific),
        is_english=False,
    )
