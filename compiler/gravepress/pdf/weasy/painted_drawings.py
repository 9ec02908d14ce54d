"""Lets a theme paint an inline SVG, such as a map, which WeasyPrint draws without the page's style sheets.

WeasyPrint knows no `fill` or `stroke` in those sheets, so a theme sets variables, which become attributes here.
`maps.screen.css` does the same for a browser.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import tinycss2
from weasyprint import css, html

_SVG = "{http://www.w3.org/2000/svg}svg"
_ATTRIBUTES = {
    "--map-fill": "fill",
    "--map-stroke": "stroke",
    "--map-weight": "stroke-width",
    "--map-dashes": "stroke-dasharray",
    "--map-ends": "stroke-linecap",
    "--map-corner": "rx",
}
_VARIABLES = {name: tinycss2.parse_one_component_value(f"var({variable})") for variable, name in _ATTRIBUTES.items()}


def _painted(element: Any, box: Any, get_image_from_uri: Any, base_url: str) -> Any:
    style_for = get_image_from_uri.keywords["context"].style_for
    for part in element.iter() if element.get("class") == "map-drawing" else ():
        for name, variable in _VARIABLES.items() if part.get("class") else ():
            if tokens := css.resolve_var(style_for(part), variable, None):
                part.set(name, " ".join(token.serialize() for token in tokens))
    return html.handle_svg(element, box, get_image_from_uri, base_url)


@contextmanager
def painted_drawings() -> Iterator[None]:
    stock, html.HTML_HANDLERS[_SVG] = html.HTML_HANDLERS[_SVG], _painted
    try:
        yield
    finally:
        html.HTML_HANDLERS[_SVG] = stock
