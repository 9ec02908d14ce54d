"""A map as HTML: its title, its drawing and its key."""

import math
from collections.abc import Callable, Mapping, Sequence
from html import escape
from typing import Any
from urllib.parse import quote

from gravepress.core.messages import message
from gravepress.languages.language import Language
from gravepress.languages.typography import typography_of
from gravepress.theme.maps.drawing import draw
from gravepress.theme.maps.layout import COLUMN, PAGE, Layout, Line, Sketch, lay_out
from gravepress.theme.maps.lettering import NAME

Data = Mapping[str, Any]

# What a figure may take of the shorter paper, with room to spare for a heading.
_TALLEST = 610
_SHORTEST_DRAWING = 150
_TALLEST_IN_A_COLUMN = 400
# A character sheet has width to spare, and little height.
_TALLEST_ON_A_SHEET = 230
_KEY_ROW = 13.5
_TITLE = 26
# In the key: for a number, for a page's number, and for the word “secret”.
_BESIDE_NAME = (20, 28, 32)


def map_figure(data: Data, images: str, for_print: bool, language: Language) -> str:
    """`data` is an edition's, and `images` the address of its pictures."""
    if for_print and "original" in data:
        return _leading_to(data["original"], language)
    data = _curled(data, typography_of(language).name)
    places, sketch = data["places"], _sketch(data)
    layout = lay_out(sketch)
    columns, rows = _key_shape(places, layout.wide)
    notes = _notes(layout, language)
    credit = data.get("credit", "")
    rest = _TITLE + _KEY_ROW * (
        rows + bool(credit) + NAME.width(" ".join([*notes, credit])) / (PAGE if layout.wide else COLUMN)
    )
    style = f"--map-width: {layout.size[0]:.0f}; --map-share: {layout.share:.1%}; --map-rest: {rest / 10:.1f}rem"
    style += f"; --map-usual-rest: {rest:.0f}pt"
    classes = f"map {'pinned' if 'file' in data else 'plan'}{' wide' if layout.wide else ''}"
    anchor = f' id="{escape(data["anchor"])}"' if "anchor" in data else ""
    # A handout has its title for a heading.
    is_titled = data["title"] and not data["is_copy"]
    title = f'<figcaption class="map-title">{escape(data["title"])}</figcaption>' if is_titled else ""
    # On a phone a wide map scrolls sideways, which a keyboard must be able to do too.
    focus = ' tabindex="0"' if not for_print and layout.size[0] > COLUMN else ""
    entries = "".join(_entry(place, language) for place in places)
    key = f'<ol class="map-key across-{columns}">{entries}</ol>' if entries else ""
    key += f'<p class="map-notes">{" · ".join(map(escape, notes))}</p>' if notes else ""
    key += f'<p class="map-credit"><span class="figure-credit">{escape(credit)}</span></p>' if credit else ""
    return (
        f'<figure class="{classes}"{anchor}>{title}<div class="map-sheet" style="{style}"{focus}>'
        f"{_svg(data, sketch, layout, images, for_print, language)}</div>{key}</figure>\n"
    )


def _leading_to(anchor: str, language: Language) -> str:
    said = message("The players’ copy of <a>the map</a>, which has nothing that is marked secret.")
    words = escape(language.say(said)).replace("&lt;/a&gt;", "</a>")
    return "<p>{}</p>\n".format(words.replace("&lt;a&gt;", f'<a class="thing" href="#{quote(anchor)}">'))


def _curled(data: Data, curl: Callable[[str], str]) -> Data:
    return {
        **data,
        **{key: curl(data[key]) for key in ("title", "alt", "credit") if key in data},
        "places": [each | {"name": curl(each["name"])} for each in data["places"]],
        "lines": [each | {"label": curl(each["label"])} for each in data["lines"]],
    }


def _lines(data: Data) -> tuple[Line, ...]:
    """Two places that lead to each other share a line, unless each way has a label of its own."""
    lines: dict[tuple[int, int], Line] = {}
    for each in data["lines"]:
        start, end, label = each["from"] - 1, each["to"] - 1, each["label"]
        back = lines.get((end, start))
        if back and (label == back.label or not (label and back.label)):
            lines[end, start] = Line(end, start, label or back.label, both_ways=True)
        else:
            lines[start, end] = Line(start, end, label)
    return tuple(lines.values())


def _sketch(data: Data) -> Sketch:
    places = data["places"]
    column, page = (_TALLEST - _TITLE - _KEY_ROW * _key_shape(places, wide)[1] for wide in (False, True))
    tallest = max(min(column, _TALLEST_IN_A_COLUMN), _SHORTEST_DRAWING), max(page, _SHORTEST_DRAWING)
    return Sketch(
        names=tuple(place["name"] for place in places),
        ats=tuple((place["at"][0], place["at"][1]) if place["at"] else None for place in places),
        lines=_lines(data),
        wide=(data["wide"] or column < _SHORTEST_DRAWING * 1.5) and not data["confined"],
        aspect=data.get("aspect"),
        tallest=(_TALLEST_ON_A_SHEET, _TALLEST_ON_A_SHEET) if data.get("on_sheet") else tallest,
        may_widen=not data["confined"],
    )


def _key_shape(places: Sequence[Data], wide: bool) -> tuple[int, int]:
    """The number of columns that makes it shortest, with few names on two lines; and how many lines it has then."""
    number, page, secret = _BESIDE_NAME
    widths = [
        NAME.width(each["name"]) + number + page * ("anchor" in each) + secret * each.get("secret", 0)
        for each in places
    ]
    shapes = []
    for columns in range(1, 5 if wide else 3):
        lines = [math.ceil(width * columns / (PAGE if wide else COLUMN)) for width in widths]
        rows = sum(max(lines[first : first + columns]) for first in range(0, len(lines), columns))
        shapes.append((rows + 2 * sum(each > 1 for each in lines), -columns, rows))
    _, fewer, rows = min(shapes)
    return -fewer, rows


def _entry(place: Data, language: Language) -> str:
    name = escape(place["name"])
    if "anchor" in place:
        name = f'<a class="thing" href="#{quote(place["anchor"])}">{name}</a>'
    secret = escape(language.say(message("secret", context="a place on a map")))
    marked, tag = (' class="secret"', f' <span class="tag">{secret}</span>') if place.get("secret") else ("", "")
    return f'<li{marked}><span class="map-pin">{place["number"]}</span> {name}{tag}</li>'


def _notes(layout: Layout, language: Language) -> list[str]:
    """The labels that found no room in the drawing."""
    notes = []
    for line in layout.unlabelled:
        ends = {"one": line.start + 1, "other": line.end + 1}
        both_ways = message("%(one)s and %(other)s", context="places on a map", **ends)
        one_way = message("%(one)s to %(other)s", context="places on a map", **ends)
        way = language.say(both_ways if line.both_ways else one_way).replace(" ", "\xa0")
        notes.append(f"{way}{typography_of(language).colon} {line.label}")
    return notes


def _ways_from(index: int, lines: Sequence[Line], places: Sequence[Data]) -> str:
    ends = [(line.end, line.label) for line in lines if line.start == index]
    ends += [(line.start, line.label) for line in lines if line.end == index and line.both_ways]
    return ", ".join(places[end]["name"] + (f" ({label})" if label else "") for end, label in ends)


def _description(data: Data, lines: Sequence[Line], language: Language) -> str:
    """The key has the names, so this has what only the drawing shows."""
    places = data["places"]
    ways = ((place["name"], _ways_from(index, lines, places)) for index, place in enumerate(places))
    usual = message("A map, with a key to its numbered places.") if places else message("A map.")
    opening = data["alt"] or language.say(usual)
    opening += "" if opening.rstrip('”“’»\xa0")').endswith((".", "!", "?", "…")) else "."
    leads = (message("%(place)s leads to %(others)s.", place=name, others=ends) for name, ends in ways if ends)
    return " ".join([opening, *map(language.say, leads)])


def _svg(data: Data, sketch: Sketch, layout: Layout, images: str, for_print: bool, language: Language) -> str:
    places, (width, height) = data["places"], layout.size
    # The key has the same links, so a keyboard is spared these.
    links = [
        f'<a href="#{quote(each["anchor"])}" tabindex="-1">' if "anchor" in each and not for_print else ""
        for each in places
    ]
    picture = f' style="background-image: url({escape(images + data["file"])})"' if "file" in data else ""
    description = escape(_description(data, sketch.lines, language))
    # A PDF takes the description from a title, which a browser would show under the pointer.
    role = "" if for_print else f' role="{"group" if any(links) else "img"}" aria-label="{description}"'
    title = f"<title>{description}</title>" if for_print else ""
    drawing = draw(layout, [each.get("secret", False) for each in places], links, is_plan="file" not in data)
    return (
        f'<svg class="map-drawing" viewBox="0 0 {width:.1f} {height:.1f}" font-family="Fira Sans Condensed,Noto Serif"'
        f"{role}{picture}>{title}{drawing}</svg>"
    )
