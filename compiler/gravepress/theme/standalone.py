"""A rendered page as one file that holds all that it loads, so that it works on a phone with no signal."""

import io
import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from html import escape
from html.parser import HTMLParser
from typing import Any
from urllib.parse import quote

import tinycss2
from tinycss2.ast import URLToken

from gravepress.core.media_types import media_type
from gravepress.files import css
from gravepress.files.data_addresses import data_address

# The lettering is what makes a look. Running text has the large fonts, and does well enough in the phone's own.
_LETTERING = re.compile(r"""(--display|--heading)\s*:\s*["']?([^"',;}]+)""")
_LARGEST_FONT = 200_000
_LARGEST_PICTURE = 150_000
_PICTURE_SIDE = 1280
_LARGE_PIECE = 30_000
# Base64 would make a script a third larger.
_LEFT_IN_SCRIPTS = " !\"$&'()*+,/:;=>?@[]^`{|}"
_IMPORT = re.compile(r"""^((?:import|export)\b[^;"'()=]*?\bfrom\s*|import\s*)(["'])(\.{1,2}/[^"']+)\2""", re.MULTILINE)
# These are long, and of no use to a phone.
_TYPE_COMMENT = re.compile(r"^ */\*\*(?>.*?\*/)\n", re.MULTILINE | re.DOTALL)
# A comment; or a start tag, with the text that follows it if that is a script or a style sheet.
_START_TAG = re.compile(
    r"""<!--.*?-->|(<(?:(script|style)\b|[a-z])(?>(?:[^>"']++|"[^"]*+"|'[^']*+')*)>)(?(2).*?(?=</\2))""",
    re.DOTALL | re.IGNORECASE,
)
_LOADS = re.compile(r"^<link|src|url\(", re.IGNORECASE)

_Attributes = dict[str, str | None]


def embed(html: str, path: str, resources: Mapping[str, bytes], packed_before: dict[object, str]) -> Iterator[str]:
    """`path` is the page's, and `resources` are what it may load, each by its path from the site's root.

    `packed_before` keeps style sheets and scripts for the next page that has the same ones. The large ones come as
    pieces of their own, so that a cache can hold them once for all stories.
    """
    tags = _Tags(html)
    sheets = [css.target(each.get("href"), path) for tag, each, _, _ in tags.found if _is_style_sheet(tag, each)]
    packer = _Packer(path, resources, [sheet for sheet in sheets if sheet in resources], packed_before)
    own, position = [], 0
    for tag, attributes, start, end in tags.found:
        if (packed := packer.tag(tag, attributes)) is not None:
            own.append(html[position:start])
            if len(packed) > _LARGE_PIECE:
                yield from ("".join(own), packed)
            own, position = [] if len(packed) > _LARGE_PIECE else [*own, packed], end
    yield "".join([*own, html[position:]])


class _Tags(HTMLParser):
    """Each start tag that may load something, with where it begins and ends."""

    def __init__(self, html: str) -> None:
        super().__init__()
        self.found: list[tuple[str, _Attributes, int, int]] = []
        # Parsing every tag of a long story would take longer than rendering it did.
        for tag in _START_TAG.finditer(html):
            if tag[1] and _LOADS.search(tag[1]):
                self._span = tag.span(1)
                self.reset()
                self.feed(tag[1])

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.found.append((tag, dict(attrs), *self._span))


class _Packer:
    def __init__(self, page: str, resources: Mapping[str, bytes], sheets: list[str], packed: dict[object, str]) -> None:
        self._page, self._resources, self._sheets, self._packed = page, resources, tuple(sheets), packed

    @cached_property
    def _families(self) -> set[str]:
        # A later sheet's choice replaces an earlier one's, as in the cascade.
        chosen = dict(_LETTERING.findall("\n".join(map(self._text, self._sheets))))
        return {family.strip() for family in chosen.values()}

    def tag(self, tag: str, attributes: _Attributes) -> str | None:
        """What to put in place of a start tag, if it loads anything."""
        key = "href" if tag == "link" else "src"
        target = css.target(attributes.get(key), self._page)
        packed = dict(attributes)
        if target in self._resources:
            if _is_style_sheet(tag, attributes):
                return self._once(self._style, target)
            if tag == "script" and attributes.get("type") == "module":
                return self._once(self._modules, target)
            packed[key] = self._data(target)
        if style := attributes.get("style"):
            packed["style"] = self._css(style, self._page)
        if packed == attributes:
            return None
        written = (name if value is None else f'{name}="{escape(value)}"' for name, value in packed.items())
        return f"<{tag} {' '.join(written)}>"

    def _once(self, pack: Callable[[str], str], path: str) -> str:
        key = pack.__name__, path, self._sheets
        if key not in self._packed:
            self._packed[key] = pack(path)
        return self._packed[key]

    def _style(self, path: str) -> str:
        # The only way out of a style element is `</`, and to CSS `\/` is the same as `/`.
        return "<style>\n{}</style>".format(self._sheet(path).replace("</", "<\\/"))

    def _text(self, path: str) -> str:
        return self._resources[path].decode("utf-8-sig", "replace")

    def _data(self, path: str) -> str:
        content, kind = self._resources[path], media_type(path).partition(";")[0]
        if kind.startswith("image/") and kind != "image/svg+xml" and len(content) > _LARGEST_PICTURE:
            content, kind = min((content, kind), _for_a_phone(content), key=lambda each: len(each[0]))
        return data_address(content, kind)

    def _sheet(self, path: str, importers: tuple[str, ...] = ()) -> str:
        rules = []
        for rule in tinycss2.parse_stylesheet(self._text(path), skip_comments=True, skip_whitespace=True):
            keyword = rule.lower_at_keyword if rule.type == "at-rule" else None
            if keyword == "import":
                target = css.target(next(_addresses(rule.prelude, or_strings=True), None), path)
                if target in self._resources and target not in (path, *importers):
                    rules.append(self._sheet(target, (path, *importers)))
            elif rule.type != "error" and (keyword != "font-face" or self._is_lettering(rule.content or [], path)):
                rules.append(self._css(rule.serialize(), path) + "\n")
        return "".join(rules)

    def _is_lettering(self, face: list[Any], sheet: str) -> bool:
        names = {token.value for token in face if token.type in ("string", "ident")}
        files = (self._resources.get(css.target(address, sheet), b"") for address in _addresses(face))
        return bool(names & self._families) and sum(map(len, files)) <= _LARGEST_FONT

    def _css(self, text: str, base: str) -> str:
        if "url(" not in text.lower():
            return text
        return str(tinycss2.serialize(self._inlined(tinycss2.parse_component_value_list(text), base)))

    def _inlined(self, tokens: list[Any], base: str) -> Iterator[Any]:
        for token in tokens:
            if (target := css.target(next(_addresses([token]), None), base)) in self._resources:
                data = self._data(target)
                token = URLToken(0, 0, data, f'url("{data}")')
            elif token.type == "function":
                token.arguments = list(self._inlined(token.arguments, base))
            elif token.type.endswith("block"):
                token.content = list(self._inlined(token.content, base))
            yield token

    def _modules(self, entry: str) -> str:
        """Each module stays a module, under its own path in an import map, so nothing has to be bundled."""
        modules: dict[str, str] = {}
        waiting = [entry]
        while waiting:
            path = waiting.pop()
            if path in self._resources and path not in modules:
                text, imported = _with_bare_imports(_TYPE_COMMENT.sub("", self._text(path)), path)
                modules[path] = "data:text/javascript," + quote(f"{text}\n//# sourceURL={path}\n", _LEFT_IN_SCRIPTS)
                waiting += imported
        import_map = _script_json({"imports": dict(sorted(modules.items()))})
        return f'<script type="importmap">{import_map}</script>\n<script type="module">import {_script_json(entry)};'


def _with_bare_imports(text: str, path: str) -> tuple[str, list[str]]:
    """A `data:` address has no folder for `./other.js` to be in."""
    imported = [css.target(match[3], path) for match in _IMPORT.finditer(text)]
    return _IMPORT.sub(lambda match: match[1] + json.dumps(css.target(match[3], path)), text), imported


def _addresses(tokens: Iterable[Any], or_strings: bool = False) -> Iterator[str]:
    for token in tokens:
        if token.type == "url" or (or_strings and token.type == "string"):
            yield token.value
        elif token.type == "function" and token.lower_name == "url":
            yield from _addresses(token.arguments, or_strings=True)


def _is_style_sheet(tag: str, attributes: _Attributes) -> bool:
    return tag == "link" and (attributes.get("rel") or "").lower() == "stylesheet"


def _for_a_phone(picture: bytes) -> tuple[bytes, str]:
    from PIL import Image, ImageOps  # Slow to load.

    with Image.open(io.BytesIO(picture)) as opened:
        image = ImageOps.exif_transpose(opened).convert("RGBA")
    image.thumbnail((_PICTURE_SIDE, _PICTURE_SIDE))
    smaller = io.BytesIO()
    image.save(smaller, "WEBP", quality=75)
    return smaller.getvalue(), "image/webp"


def _script_json(value: object) -> str:
    return json.dumps(value, indent=1).replace("<", "\\u003c")
