"""Links to a heading in another source. Only the engine can read that source, so it asks for these problems."""

from collections.abc import Iterator

from gravepress.core.names import near_misses
from gravepress.core.places import Text
from gravepress.core.problems import Problem, listed, quoted
from gravepress.core.spelling import misspelt
from gravepress.model.outlines import Outlines, outward_link
from gravepress.model.source import Source
from gravepress.parse.prose import Element, Tag

# Each suggestion costs a comparison with every name.
_MOST_SUGGESTIONS = 100
_MOST_LISTED = 8


def unknown_headings(source: Source, outlines: Outlines) -> Iterator[Problem]:
    unknown = 0
    for element in filter(_has_heading, source.elements()):
        link = outward_link(element, source)
        outline = outlines(link.listing.page) if link and link.heading and link.listing.page else None
        if link and outline and not outline.find(link.heading):
            unknown += 1
            first_names = {each.anchor: each.name for each in reversed(outline.targets)}
            names = outline.names.names if unknown <= _MOST_SUGGESTIONS else []
            names = names if near_misses(link.heading, names) else [n for n in names if n in first_names.values()]
            yield no_such_heading(element, link.heading, link.listing.title, names)


def _has_heading(element: Element) -> bool:
    if element.tag is Tag.REFERENCE:
        return "#" in element.attrs["name"] and not ("embed" in element.attrs and element.attrs["embed"].in_place)
    return element.tag is Tag.LINK and "#" in element.attrs["href"]


def no_such_heading(link: Element, heading: str, title: str, names: list[str]) -> Problem:
    name = link.attrs.get("name")
    typed = name.part(name.rfind(heading)) if name else Text(heading, link.place)
    choices = (
        f"it has {listed([quoted(each) for each in names], 'and', _MOST_LISTED)}"
        if names
        else "remove the # and what follows it"
    )
    problem = misspelt(typed, names, f"{quoted(title)} has no heading {quoted(heading)}", choices)
    # An address cannot have the spaces that a heading has.
    return problem if name else Problem(problem.place, problem.message, problem.help)
