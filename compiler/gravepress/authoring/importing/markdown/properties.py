"""What comes before the text: front matter, Homebrewery's metadata and CSS, or Pandoc's title lines."""

import re

from gravepress.authoring.importing.manuscript import escape
from gravepress.authoring.importing.markdown.conversion import Conversion
from gravepress.core.problems import UsageError
from gravepress.plugins.registry import installed_games

_OPENING = re.compile(r"\s*+(?:(?P<dashes>---) *+\n(?=[\w\"'#][^\n:]{0,60}+:|---|# )|```(?P<fence>metadata|css) *+\n)")
_TITLE_LINES = re.compile(r"% (?P<title>.*)\n(?:%(?!%)(?P<author>.*)\n)?(?:%(?!%)(?P<date>.*)\n)?")
_KEY = re.compile(r"^([^\s:#-][^:\n]{0,60}+):(?=\s|$)", re.MULTILINE)
_SETTINGS = re.compile(
    r"renderer|theme|systems?|tags?|alias(?:es)?|css(?:class(?:es)?)?|created|updated|modified|date.*|lang(?:uage)?|id"
    r"|(?:dg-)?publish(?:ed)?|permalink|hide|template|layout|icon|status|draft|type|toc.*|format|output|geometry|uid"
    r"|.*font.*|documentclass|classoption|papersize|header-includes|colorlinks|number-?sections|snippets|search|slug",
    re.IGNORECASE,
)
_OWN_TITLE = re.compile(r"^[#*_ ]{0,9}(?:\w+ )?title[*_]{0,3}(?::|$)", re.IGNORECASE | re.MULTILINE)
_LINK = re.compile(r"\[\[(?:[^\[\]]{0,300}[|/])?([^\[\]|/]{1,300}+)\]\]")
_CAST = re.compile(r"^\s++-\s++\{?name:", re.MULTILINE)


def without_properties(text: str, conversion: Conversion) -> tuple[str, list[tuple[str, str]]]:
    """The text with blank lines in their place, and each one's key and value as typed."""
    properties: list[tuple[str, str]] = []
    start = 0
    if lines := _TITLE_LINES.match(text):
        properties, start = [(key, value) for key, value in lines.groupdict().items() if value], lines.end()
    # Front matter, metadata and CSS: one of each.
    for _ in range(3):
        opening = _OPENING.match(text, start)
        if opening is None or (opening["dashes"] and start):
            break
        closer = r"^(?:---|\.\.\.) *+$" if opening["dashes"] else r"^``` *+$"
        closing = re.compile(closer, re.MULTILINE).search(text, opening.end())
        inside = text[opening.end() : closing.start()] if closing else ""
        if closing is None or (opening["dashes"] and not _is_yaml(inside)):
            break
        if opening["fence"] == "css":
            conversion.line = text.count("\n", 0, opening.end())
            conversion.drop_css(inside)
        else:
            before, *parts = _KEY.split(inside)
            properties += [("comment", before), *zip(parts[::2], parts[1::2], strict=True)]
        if opening["dashes"] and _is_source(dict(properties)):
            raise UsageError(
                f"{conversion.name} is a source already. Put it in the installments folder, and run gravepress check."
            )
        start = closing.end()
    conversion.line = 1
    return "\n" * text.count("\n", 0, start) + text[start:], properties


def _is_yaml(text: str) -> bool:
    """A document may open with a rule, and have another further down."""
    lines = [line for line in text.split("\n") if line[:1] not in ("", " ", "\t", "-", "#")]
    return all(_KEY.match(line) for line in lines) and not re.search(r"^##+ ", text, re.MULTILINE)


def _is_source(properties: dict[str, str]) -> bool:
    has_cast = any(_CAST.search(value) for key, value in properties.items() if not key.startswith("author"))
    is_games = properties.get("system", "").strip(" \n\"'") in installed_games() or "frame" in properties
    return "title" in properties and (is_games or has_cast)


def _values(typed: str) -> list[str]:
    """Read as typed, since notes' front matter is often not valid YAML."""
    typed = re.sub(r"\A\s*+[>|][-+]?\n", "", typed).strip()
    is_list = typed.startswith("- ")
    is_flow = re.fullmatch(r"\[(?!\[(?!\[)).*\]", typed, re.DOTALL)
    items = re.split(r"(?m)^ *+- ", typed) if is_list else typed[1:-1].split(",") if is_flow else [typed]
    values = [" ".join(item.split()) for item in items]
    values = [v[1:-1].replace(v[0] * 2, v[0]) if v[:1] in ("'", '"') and v[-1] == v[0] else v for v in values]
    return [value.replace('\\"', '"') for value in values if value]


def place_properties(properties: list[tuple[str, str]], conversion: Conversion) -> None:
    """The title and the writers open the manuscript. Other words are its asides, and a tool's settings are dropped."""
    manuscript = conversion.manuscript
    has_own_title = any(_OWN_TITLE.search(block) for block in manuscript.paragraphs[:10] if block[0] not in "`~<%")
    title: list[str] = []
    byline = []
    for key, typed in properties:
        values = _values(typed)
        words = ", ".join(values)
        words = escape(_LINK.sub(r"\1", words) if key.lower() in ("title", "author", "authors") else words)
        if not values:
            if typed and key != "comment":
                conversion.drop("Properties", key)
        elif key.lower() == "title" and not has_own_title and not title:
            title.append(f"Title: {words}")
        elif key.lower() in ("author", "authors"):
            byline.append(f"By {words.replace(';', ',').replace('name: ', '')}")
        elif _SETTINGS.fullmatch(key):
            conversion.drop("Properties", f"{key}: {', '.join(values)}")
        else:
            manuscript.asides.append(f"{escape(key)}: {words}")
    manuscript.paragraphs[:0] = title + byline
