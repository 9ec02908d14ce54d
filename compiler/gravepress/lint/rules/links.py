"""Rules about names, and the links to them."""

from collections.abc import Iterator
from urllib.parse import unquote

from gravepress.core.names import Names, fold, near_misses, words
from gravepress.core.places import Text
from gravepress.core.problems import Problem, quoted
from gravepress.lint.mentions import grammar_of
from gravepress.lint.rule import found_while_reading, rule
from gravepress.model.links import is_published, link_target
from gravepress.model.source import Source, unresolved
from gravepress.parse.prose import Tag

# Each suggestion costs a comparison with every name, and nobody reads the thousandth.
_MOST_SUGGESTIONS = 100


@rule()
def unknown_reference(source: Source) -> Iterator[Problem]:
    """A link, a name in a roll or a footnote mark must lead to exactly one thing. A name may be shortened to whole
    words, if no other name has them.

    Bad, in the story:
        [[Hestor]] lowers the bucket.
    Good, in the story:
        [[Hester]] lowers the bucket.
    """
    unknown = 0
    names_lost = source.names_lost or source.content.keywords_lost()
    for element in source.elements():
        if element.tag is Tag.FOOTNOTE_MARK and (label := element.attrs["label"]) not in source.footnotes:
            yield Problem(element.place, f"there is no footnote [^{label}]", f"add a line that starts with [^{label}]:")
        elif element.tag is Tag.REFERENCE and not names_lost and "embed" not in element.attrs:
            fits = [name for name, _ in source.directory.fitting(element.attrs["name"])]
            if len(fits) != 1:
                unknown += 1
                # Asked for only now, since it makes this source depend on every other's title.
                choices = source.directory.names if unknown <= _MOST_SUGGESTIONS else []
                what = "the name of a page or a picture" if "embeds" in element.attrs else "the name of anything here"
                yield unresolved(_without_heading(element.attrs["name"], choices), fits, choices, what)


def _without_heading(name: Text, choices: list[str]) -> Text:
    """In `[[The Atic#Act Two]]`, the slip is before the #."""
    note = name.part(0, name.find("#")) if name.find("#") > 0 else name
    return note if near_misses(note, choices) and not any("#" in each for each in near_misses(name, choices)) else name


@found_while_reading("info")
def unknown_heading() -> None:
    """A link may name a heading, a character or a handout in another source, after a `#`. If that source has no such
    thing, the link leads to its start.

    Bad, in the story:
        See [[Safety Tools#Lines and Vales]].
    Good, in the story:
        See [[Safety Tools#Lines and Veils]].
    """


@rule("info")
def dead_link(source: Source) -> Iterator[Problem]:
    """A relative link works if it names a heading, another source's file, or a page of the site. No other file of
    the project is published.

    Bad, in the story:
        See [the ending](#act-nine).
    Good, in the story:
        See [the ending](#act-three).
    """
    for link in (element for element in source.elements() if element.tag is Tag.LINK):
        href = link.attrs["href"]
        if not (is_published(href, source) or link_target(href, source)):
            help = "link to a heading or a source with [[its name]]; start a web address with https://"
            yield Problem(link.place, f"the link to {quoted(unquote(href))} leads nowhere", help)


@rule()
def duplicate_name(source: Source) -> Iterator[Problem]:
    """Characters, clues and handouts are found by name, so no two in a source may share one.

    Bad, in the story:
        ## Handout: Hester Vane

        A photograph, its face scratched out.
    Good, in the story:
        ## Handout: The Photograph

        A photograph, its face scratched out.
    """
    named = [(each.name, each.kind) for each in source.directory.things if isinstance(each.name, Text) and each.name]
    seen: dict[str, tuple[Text, str]] = {}
    for name, kind in named:
        first, first_kind = seen.setdefault(fold(name), (name, kind))
        if first is not name:
            message = f"{quoted(name)} is already the name of the {first_kind} on line {first.place.line}"
            yield Problem(name.place, message, "give one of them another name")


@rule("info")
def unused_character(source: Source) -> Iterator[Problem]:
    """A supporting character whom the story never mentions may be left over from an earlier draft.

    Bad, in the front matter:
        supporting_characters:
          - {name: The Sexton, rating: 0}
    Good, in the story:
        The Sexton watches from the gate.
    """
    things = source.directory.things
    expected = [thing for thing in things if thing.must_appear]
    if not expected:
        return
    bodies = [*(section.body for section in source.sections), *(handout.body for handout in source.handouts)]
    lines = [line for body in bodies for line in body.lines()]
    lines += [value.text for roll in source.rolls.values() for value in roll.value.walk()]
    links = [element.attrs["name"] for element in source.elements() if element.tag is Tag.REFERENCE]
    lines += links
    names = Names((thing.name, thing) for thing in things)
    story = " ".join(lines).replace("’s ", " ").replace("'s ", " ")
    grammar = grammar_of(source.language)
    spoken = {*words(story), *grammar.words(story)}
    for thing in expected:
        heard = [word for word in grammar.bare(thing.name) if word in spoken or f"{word}s" in spoken]
        is_named = spoken.issuperset(words(thing.name)) or any(names.find(word) is thing for word in heard[:12])
        # A link may leave out the accents.
        is_named = is_named or (
            not thing.name.isascii() and any(source.directory.find(each) is thing for each in links)
        )
        if not is_named and isinstance(thing.name, Text):
            message = f"the story never mentions {quoted(thing.name)}"
            yield Problem(thing.name.place, message, f"bring them in with [[{thing.name}]], or remove them")
