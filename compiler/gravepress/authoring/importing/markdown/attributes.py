"""The classes and styles that braces give: `{wide,color:red}` in Homebrewery, `{.wide #id k=v}` elsewhere."""

import re

from gravepress.authoring.importing.markdown.boxes import Role, role_of
from gravepress.authoring.importing.markdown.conversion import Conversion

_PART = re.compile(r"""(?>(?:[^\s,;"'(]|"[^"]*+"|'[^']*+'|\([^()]*+\)|["'(])+)""")
_VALUE = r"""(?>(?:[^\s,;{}"'(]|"[^"\n]{0,300}+"|'[^'\n]{0,300}+'|\([^()\n]{0,300}+\))+)"""
_SETTING = rf"(?:[.#][^\W\d][\w.:#-]*+|[\w-]++[:=]{_VALUE}|(?:color|width|height|margin[\w-]*+|position): {_VALUE})"
_SURELY = re.compile(rf"-|=\w+|:? *(?>(?:[\w-]++,)*){_SETTING}(?>(?:[ ,;]++(?:{_SETTING}|[\w-]++))*)[ ;]*")
_PERHAPS = re.compile(r"[\w-]++(?>(?:,[\w-]++)*)")


def are_attributes(inside: str, is_expected: bool) -> bool:
    """A bare word in braces is prose, unless it stands where attributes are expected, as after a picture."""
    return bool(_SURELY.fullmatch(inside.replace("\n", " ")) or (is_expected and _PERHAPS.fullmatch(inside)))


def read_attributes(inside: str, conversion: Conversion) -> Role:
    """Lists them as dropped, and says what they made of their text."""
    parts = _PART.findall(inside.lstrip(": "))
    settings = [part for part in parts if re.search("[:=#]", part)]
    classes = [name for part in parts if not re.search("[:=#]", part) for name in part.split(".")]
    classes += [name for part in settings if part.startswith("class=") for name in part[6:].strip("\"'").split()]
    drop_styles(parts, conversion)
    return role_of(classes, " ".join(settings), conversion.hidden)


def drop_styles(parts: list[str], conversion: Conversion) -> None:
    """A book has hundreds of measurements, so those are listed by their names alone."""
    for part in filter(str.strip, parts):
        conversion.drop("Styles and attributes", re.sub(r"""[:=] ?["']?[-+.]*\d[\d.]*[a-z%]{0,4}["']?$""", "", part))
