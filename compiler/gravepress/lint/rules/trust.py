"""Rules that keep a build inside its project, and secrets away from players."""

import re
import textwrap
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from gravepress.core.names import fold, without_article, words
from gravepress.core.places import Text
from gravepress.core.problems import Log, Problem, ReadError, quoted
from gravepress.lint.mentions import Grammar, grammar_of
from gravepress.lint.rule import found_while_reading, rule
from gravepress.lint.secret_places import (
    hidden_handouts,
    is_common_knowledge,
    is_used_as_name,
    maps_closed_early,
    plurals,
    secret_names,
    singulars,
)
from gravepress.lint.swallowed_keys import swallowed_keys
from gravepress.lint.unread_maps import printed_secret
from gravepress.lint.unsafe_embeds import embedded_lines, unsafe_embeds
from gravepress.lint.unsafe_prose import UnsafeProse
from gravepress.lint.unsafe_text import unsafe_in_plain_text
from gravepress.model.exposure import (
    elements_on_cards,
    elements_seen_by_players,
    keepers_notes,
    maps_seen_by_players,
    seen_before_play,
    seen_by_players,
    texts_seen_by_players,
)
from gravepress.model.keepers_headings import keepers_section
from gravepress.model.keepers_labels import Label
from gravepress.model.keepers_vocabulary import beyond_english
from gravepress.model.sections import heading_text
from gravepress.model.source import Source
from gravepress.model.things import Thing
from gravepress.parse.markdown.parser import parse_markdown
from gravepress.parse.prose import Element, Prose, Tag
from gravepress.schema.values import Value

# Credits may mention a game master, and a note for one player is the place for that player's secret.
_LABELS_IN_CREDITS = Label.OF_THE_TABLE | Label.SET_OFF | Label.SECRET
_LABELS_IN_PRIVATE_NOTES = Label.ANY & ~Label.SECRET
_HIDDEN = r"(?:secret|hidden|spoiler|(?:gm|gk|dm|keeper)(?:['’]?s)?(?: only)?)"


@found_while_reading()
def limit() -> None:
    """CI builds sources from strangers, so sizes have limits, and past one the answer is this error rather than a long
    wait. No real scenario comes near them.

    Bad, in the story:
        | 5000d6 | Rats |
        |---|---|
        | 1+ | Too many |
    Good, in the story:
        | 2d6 | Rats |
        |---|---|
        | 2+ | Too many |
    """


@found_while_reading()
def outside_project() -> None:
    """A source or theme may use only files in the project, and none under a folder whose name starts with a dot.
    Nothing is fetched from the web.

    Bad, in the story:
        ![The well](../../Pictures/well.svg)
    Good, in the story:
        ![The well](art/well.svg)
    """


@found_while_reading()
def missing_file() -> None:
    """An image's path starts from the source's own folder. Capitals matter on the machines that run CI.

    Bad, in the story:
        ![The well](art/wel.svg)
    Good, in the story:
        ![The well](art/well.svg)
    """


@found_while_reading()
def bad_image() -> None:
    """An image must be a whole PNG, JPEG, GIF, WebP or SVG file, so that no other file is published as one.

    Bad, in the story:
        ![The well](art/notes.txt)
    Good, in the story:
        ![The well](art/well.svg)
    """


@rule()
def unsafe_handout(source: Source) -> Iterator[Problem]:
    """Where players can read, only what is known to be safe is allowed. So these are refused: a box other than
    `keeper` (taken out), `read-aloud`, `verse` or `note` (shown); a keeper's box that ends too soon; another tool's
    markup; a label or a subheading that says that it is the keeper's; a roll; a comment that would print; a map
    with a secret place that would print as typed; a key that is indented into the text above it; and a page that is
    not public.

    Bad, in the story:
        ## Handout: The Will

        > [!keepr]
        > It is a forgery.
    Good, in the story:
        ## Handout: The Will

        > [!keeper]
        > It is a forgery.
    """
    keys = [key for key, leaks in swallowed_keys(source) if leaks]
    for key in keys:
        message = f"{quoted(key)} is indented so far that it is part of the text above, which players would see"
        yield Problem(key.place, message, "line it up with the other keys; or, if it is part of the text, reword it")
    if not keys:  # Much else would be said of the same lines.
        yield from _unsafe_writing(source)
    yield from unsafe_embeds(source)


def _unsafe_writing(source: Source) -> Iterator[Problem]:
    about, skipped = source.about, keepers_notes(source)
    labels = dict.fromkeys((*about.credits, about.based_on), _LABELS_IN_CREDITS)
    labels |= {each.body: _LABELS_IN_PRIVATE_NOTES for each in source.handouts if not each.linkable}
    # By place, since a section's body is a copy of its value's prose.
    by_block = {value.prose.blocks[0].place: value for value in source.front.walk() if value.prose}
    for prose in dict.fromkeys(seen_by_players(source)):
        swallowed = partial(_swallowed_section, prose=prose, source=source)
        check = UnsafeProse(prose, source.kind, labels.get(prose, Label.ANY), skipped, swallowed, source.language)
        problems = list(check.problems())
        if not problems and prose and (value := by_block.get(prose.blocks[0].place)) and (lines := _unfolded(value)):
            problems = list(replace(check, prose=lines, more=partial(_folded_heading, otherwise=swallowed)).problems())
        yield from problems
    titles = {about.title, about.license, about.version, *about.authors, source.cover_choice.credit}
    copies = [each.for_players() for each in maps_seen_by_players(source)]
    titles |= {each.credit for each in copies}
    on_maps = {text.place for each in copies for text in each.texts()}
    for text in texts_seen_by_players(source):
        refused = Label.OF_THE_TABLE if text in titles else Label.ANY
        if problem := unsafe_in_plain_text(text, source.kind, source.language, refused):
            yield problem
        elif text.place in on_maps and (mark := _marked_secret(text, source)):
            message = f"{quoted(mark)} hides nothing here, so players would see this on the map"
            yield Problem(mark.place, message, "give the place “secret: true”; or else reword this")
    for element in elements_on_cards(source):
        if (problem := printed_secret(element)) and element not in elements_seen_by_players(source):
            yield problem
    yield from hidden_handouts(source)
    yield from maps_closed_early(source)


def _marked_secret(name: Text, source: Source) -> Text | None:
    """As the keeper's key marks a place. “Secret Garden” is only a name."""
    forms = [(name, "(?:secret|hidden)", _HIDDEN, "true|yes")]
    for each in beyond_english(source.kind, source.language):
        forms.append((Text(each.reads(name), name.place), each.hidden, each.tag, "true|yes|oui|ja|si"))
    for text, secret, mark, yes in forms:
        pattern = (
            rf"[(\[{{] ?(?:{secret}\b[^()\[\]{{}}]{{0,60}}|{mark}[ !]?)[)\]}}]|(?:[,;:–—]| -) ?{mark}!?$"
            rf"|^{mark} ?:|\b{secret} ?[:=]? ?(?:{yes})$"
        )
        if found := re.search(pattern, text, re.IGNORECASE):
            return name.part(*found.span())
    return None


def _unfolded(value: Value) -> Prose | None:
    """A text's lines as typed, if YAML joined any. Markup that must start a line is found only in this."""
    first, _, rest = value.place.raw.partition("\n")
    if first.startswith("|") or not rest.strip():
        return None
    lines = textwrap.dedent(rest) if first.startswith(">") else f"{first}\n{textwrap.dedent(rest)}"
    try:
        return parse_markdown(value.place.holding(lines), Log())
    except ReadError:
        return None


def _folded_heading(element: Element, otherwise: Callable[[Element], Problem | None]) -> Problem | None:
    if element.tag is Tag.HEADING and element.attrs["level"] == 1:
        message = "in the middle of a text, # starts no comment, so players would see this"
        return Problem(element.place, message, "put it between <!-- and -->")
    return otherwise(element)


def _swallowed_section(element: Element, prose: Prose, source: Source) -> Problem | None:
    if element.tag is not Tag.HEADING:
        return None
    heading = heading_text(element)
    own = source.headings.kind_of(heading)
    is_lost = own and all(section.kind is not own for section in source.sections)
    if not (is_lost or keepers_section(heading, source)):
        return None
    around = "section" if any(section.body is prose for section in source.sections) else "handout"
    message = f"{quoted(heading)} is inside the {around} above it, where players would read it"
    help = f"give it as many # as the {around}'s heading has; or, if it is for players, reword it"
    return Problem(element.place, message, help)


@rule()
def spoiler(source: Source) -> Iterator[Problem]:
    """Players read the blurb, the content warnings and their own sheets before play, so a name marked `secret` must
    not be in them, nor in the words on the players' copy of a map. That goes for a place that is secret on any map in
    the source too.

    Bad, in the front matter:
        blurb: Something calls from the well. It is the Wet Bride.
        supporting_characters:
          - {name: The Wet Bride, rating: 3, secret: true}
    Good, in the front matter:
        blurb: Something calls from the well.
        supporting_characters:
          - {name: The Wet Bride, rating: 3, secret: true}
    """
    secrets = [thing for thing in source.directory.things if thing.secret and words(thing.name)]
    yield from _spoilers_on_maps(source, secrets)
    yield from _places_named_before_play(source, secrets)
    yield from _spoilers_in_pages(source, secrets) if secrets and source.embeds else ()
    index = _index(secrets, source)
    for writing in seen_before_play(source) if secrets else ():
        lines = writing.lines(keepers=False) if isinstance(writing, Prose) else [writing]
        met = [found for line in lines for found in _mentions(line, index)]
        met += _secret_links(writing, source) if isinstance(writing, Prose) else []
        for thing, text in dict(reversed(met)).items():
            message = f"{quoted(thing.name)} is secret, but players read this before play"
            yield Problem(text.place, message, "leave the name out here, or remove “secret: true” from it")


class _Index(NamedTuple):
    """The things by their bare names, and the most words that a mention of one can take."""

    by_name: dict[str, Thing]
    longest: int
    grammar: Grammar


def _index(secrets: list[Thing], source: Source) -> _Index:
    grammar = grammar_of(source.language)
    by_name = {each: thing for thing in secrets for each in grammar.spellings(thing.name)}
    by_name |= {"".join(without_article(words(thing.name))): thing for thing in secrets}
    return _Index(by_name, min(max((len(grammar.words(each.name)) + 2 for each in secrets), default=0), 12), grammar)


def _as_things(places: list[str], grammar: Grammar, *, also_singular: list[str]) -> dict[Thing, str]:
    """In small letters and in either number, so that the secret Crypt is found in “stairs to the crypts”."""
    forms = {form: name for name in places for form in plurals(name, grammar)}
    forms |= {form: name for name in also_singular for form in singulars(name, grammar)}
    return {Thing(form.lower(), "place"): name for form, name in (forms | {each: each for each in places}).items()}


def _places_named_before_play(source: Source, secrets: list[Thing]) -> Iterator[Problem]:
    names = [name for name in secret_names(source) if not is_common_knowledge(name, source)]
    places = _as_things(names, grammar_of(source.language), also_singular=names)
    # A place that has a secret thing's name is reported as that.
    index = _index([*places, *secrets], source)
    for writing in seen_before_play(source) if places else ():
        met: dict[str, Text] = {}
        for line in writing.lines(keepers=False) if isinstance(writing, Prose) else [writing]:
            for thing, start, end in _spans(line, index):
                if thing in places and is_used_as_name(places[thing], line, start, end, index.grammar):
                    met.setdefault(places[thing], line.part(start, end))
        for name, text in met.items():
            message = f"{quoted(name)} is secret on a map, but players read this before play"
            yield Problem(text.place, message, "leave the name out here, or remove “secret: true” from the place")


def _spoilers_in_pages(source: Source, secrets: list[Thing]) -> Iterator[Problem]:
    index, seen = _index(secrets, source), elements_seen_by_players(source)
    before = {each for prose in seen_before_play(source) if isinstance(prose, Prose) for each in prose.walk(False)}
    for element in (each for each in source.embeds if each in seen):
        lines = embedded_lines([element], only_maps=element not in before)
        met = [(thing, (embed, text)) for embed, line in lines for thing, text in _mentions(line, index)]
        for thing, (embed, text) in dict(reversed(met)).items():
            where = f"line {text.place.line} of {text.place.in_file()[0].name}"
            message = f"{quoted(thing.name)} is secret, but {quoted(embed.file.title)} shows it to players here"
            yield Problem(element.place, message, f"leave the name out of {where}, or remove “secret: true” from it")


def _spoilers_on_maps(source: Source, secrets: list[Thing]) -> Iterator[Problem]:
    names, grammar = secret_names(source), grammar_of(source.language)
    # On a map any case counts, and “work” does not give away the Works.
    places = _as_things(names, grammar, also_singular=[name for name in names if len(grammar.bare(name)) > 1])
    index = _index([*secrets, *places], source)
    for whole in maps_seen_by_players(source):
        for line in whole.for_players().texts():
            for thing, text in dict(_mentions(line, index)).items():
                message = f"{quoted(places.get(thing, thing.name))} is secret, but players see this on the map"
                yield Problem(text.place, message, "reword this; or, if it is a place, mark it “secret: true”")


def _mentions(line: Text, index: _Index) -> Iterator[tuple[Thing, Text]]:
    return ((thing, line.part(start, end)) for thing, start, end in _spans(line, index))


def _spans(line: Text, index: _Index) -> Iterator[tuple[Thing, int, int]]:
    by_name, longest, grammar = index
    found = list(grammar.word.finditer(line))
    for number, first in enumerate(found):
        joined = ""
        for last in found[number : number + longest]:
            joined += fold(last[0])
            singular = joined if last is first else joined.removesuffix("s")
            if (thing := by_name.get(joined) or by_name.get(singular)) is None:
                continue
            # “Will” is secret in “Will returns”, and not in “they will return”.
            name, before = grammar.words(thing.name), fold(found[number - 1][0]) if number else ""
            has_article = len(name) > 1 and (before == name[0] or {before, name[0]} <= {*grammar.definite})
            is_long = len(grammar.bare(thing.name)) > 1
            if is_long or has_article or not first[0][0].islower() or thing.name.islower():
                yield thing, first.start(), last.end()


def _secret_links(prose: Prose, source: Source) -> list[tuple[Thing, Text]]:
    links = [each for each in prose.walk(keepers=False) if each.tag is Tag.REFERENCE and not each.attrs["renamed"]]
    targets = [(source.directory.find(link.attrs["name"]), link.attrs["name"]) for link in links]
    return [(thing, name) for thing, name in targets if isinstance(thing, Thing) and thing.secret]
