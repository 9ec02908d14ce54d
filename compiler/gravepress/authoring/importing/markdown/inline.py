"""Converts what stands inside a paragraph: pictures, links, attributes, highlights and the like."""

import re
from itertools import count
from pathlib import PurePosixPath
from urllib.parse import unquote

from gravepress.authoring.importing.markdown.attributes import are_attributes, read_attributes
from gravepress.authoring.importing.markdown.boxes import Role, boxed, is_keepers_label, says_keeper
from gravepress.authoring.importing.markdown.conversion import COMMENT, INLINE, Conversion
from gravepress.authoring.importing.markdown.definitions import Definitions
from gravepress.authoring.importing.markdown.pictures import Pictures
from gravepress.core.media_types import IMAGE_SUFFIXES
from gravepress.parse.markdown.picture_options import read_options

_WORDS = r"(?>(?:[^\[\]]|\[[^\[\]]{0,300}+\]){0,2000})"
_TARGET = r"(?:\((?P<target>(?>(?:[^()]|\([^()]{0,200}+\)){0,2000}))\)|\[(?P<label>[^\[\]]{0,200}+)\])?"
_BRACES = r"\{(?P<attributes>[^{}]{1,600}+)\}"
_EMBED = re.compile(rf"!\[\[(?P<name>[^\[\]\n]{{1,500}}+)\]\](?: ?{_BRACES})?")
_WIKILINK = re.compile(r"\[\[[^\[\]\n]{1,500}+\]\]")
_PICTURE = re.compile(rf"!\[(?P<words>{_WORDS})\]{_TARGET}(?: ?{_BRACES})?")
_LINK = re.compile(rf"\[(?!\^)(?P<words>{_WORDS})\]{_TARGET}")
_TITLE = re.compile(r"""\s(?:"([^"]*+)"|'([^']*+)'|\(([^()]*+)\))$""")
_SPAN = re.compile(rf"(?<![!\]])\[(?P<words>{_WORDS})\]{_BRACES}")
_ATTRIBUTES = re.compile(rf"(?P<after>(?<=[*_)\]>]) ?|^)?{_BRACES}", re.MULTILINE)
_SPOILER = re.compile(r"\|\|(?=[^\s|])([^|]{1,2000}+)\|\||>!((?>(?:[^!>]|!(?!<)){1,2000}))!<")
_CRITIC = re.compile(r"\{(\+\+|--|~~|==|>>)([^{}]{2,2000}+)\}")
_FIELD = re.compile(r"\[([\w -]{1,40}+):: ?([^\[\]]{0,500}+)\]|\(([\w -]{1,40}+):: ([^()]{0,500}+)\)")
_NOTE = re.compile(rf"\^\[({_WORDS})\]")
_BLOCK_ID = re.compile(r"(?:^|(?<=[\s.!?\]]))\^([A-Za-z0-9][A-Za-z0-9-]{0,60}+)(?=(?:<br>)?$)", re.MULTILINE)
_URL = re.compile(r"<?\bhttps?://[^\s<>|]++>?")
_ICONS = re.compile(r"(?<![\w:/])(?>(?::(?:[a-z][a-z0-9_+-]{1,60}+|[+-]1):)+)(?![\w:/])")
_ICON_FONT = re.compile(r"(?:df|ei|gi|fa[bsr]?)_|(?:material|fontawesome|octicons|simple)-")
_SECRET_SIGN = re.compile(r"(?<![a-z])(?:(?:pad)?lock(?:ed)?|eye.(?:slash|off|closed)|incognito)(?![a-z])")
_PAIRS = (
    (re.compile(r"(?<!=)==(?=[^\s=])((?>(?:[^=]|=(?!=)){1,2000}))(?<!\s)==(?!=)"), "b"),
    (re.compile(r"\^\^(?=[^\s^])([^^]{1,500}+)(?<!\s)\^\^"), "u"),
    (re.compile(r"(?<!\[)\^([^\s^\[\]]{1,40}+)\^"), "sup"),
    (re.compile(r"(?<=\w)~(\w{1,12}+)~(?!~)"), "sub"),
)
# What a source would take for markup, and these tools did not.
_LOOKALIKE = re.compile(r"<(?=[A-Za-z/!])(?!/?(?:br|su[bp]|[biu])>|[\w.+-]{1,64}+@|mailto:)|\[(?= ?![^\[\]\n]{1,40}\])")


class Inline:
    def __init__(self, conversion: Conversion, definitions: Definitions, pictures: Pictures) -> None:
        self.conversion, self._definitions, self._pictures = conversion, definitions, pictures
        self._note_numbers = count(1)
        self._apart: list[str] = []
        self._is_keepers = False

    def blocks(self, text: str) -> tuple[str, list[str], bool]:
        """The paragraph; the boxes and notes that were taken out of it; and whether all of it is the keeper's."""
        self._apart, self._is_keepers = [], False
        return self._converted(text), self._apart, self._is_keepers

    def without_icons(self, line: str) -> str:
        """An emoji's code, such as `:skull:`, reads well enough and may be a clue, so it stays."""

        def converted(run: re.Match[str]) -> str:
            names = run[0].strip(":").split("::")
            return " ".join(filter(None, (self.icon(n) if _ICON_FONT.match(n) else f":{n}:" for n in names)))

        return _ICONS.sub(converted, line)

    def icon(self, name: str) -> str:
        """A die says something, and so does a sign that marks a secret."""
        self.conversion.drop("Icons and emoji codes", name)
        die = re.fullmatch(r"df_(?:solid_|dot_|small_)*(d\d+)(?:_\d+)?", name)
        return die[1] if die else "(Secret) " if says_keeper(name) or _SECRET_SIGN.search(name) else ""

    def picture(self, address: str, alt: str, title: str = "", is_embed: bool = False) -> str:
        restore = self.conversion.restore
        address = re.sub(r"\\([ ()_*\[\]])", r"\1", restore(address).strip())
        return self.conversion.hold(self._pictures.markdown(address, restore(alt), restore(title), is_embed))

    def _converted(self, text: str) -> str:
        hold = self.conversion.hold
        text = _CRITIC.sub(self._critic, text)
        if not re.match(r"\|(?!\|)|.*\n[ |:]*+-+[ :]*+\|", text):
            text = _SPOILER.sub(lambda found: self._set_apart(found[1] or found[2]), text)
        text = _SPAN.sub(self._span, text)
        text = _WIKILINK.sub(lambda link: hold(link[0]), _EMBED.sub(self._embed, text))
        text = _FIELD.sub(lambda field: f"{field[1] or field[3]}: {field[2] or field[4] or ''}", text)
        text = _PICTURE.sub(self._picture, text)
        text = _ATTRIBUTES.sub(self._attributes, text)
        text = _LINK.sub(self._link, _NOTE.sub(self._note, text))
        text = _BLOCK_ID.sub(self._block_id, _URL.sub(lambda url: hold(url[0]), text))
        for pattern, tag in _PAIRS:
            tag = "sub" if tag == "u" and self.conversion.is_brew else tag
            text = pattern.sub(rf"<{tag}>\1</{tag}>", text)
        text = re.sub(r"(?<![\w*])<b>(\w[^<*]{0,2000}+)(?<=\w)</b>(?![\w*])", r"**\1**", text)
        return _LOOKALIKE.sub(r"\\\g<0>", text)

    def _set_apart(self, words: str) -> str:
        if is_keepers_label(words):
            self._is_keepers = True
            return words
        self._apart.append(boxed(Role.KEEPER, [self._converted(words).strip() or "…"]))
        return ""

    def _critic(self, change: re.Match[str]) -> str:
        mark, words = change[1], change[2][:-2]
        if change[2][-2:] != {">>": "<<"}.get(mark, mark):
            return change[0]
        if mark == ">>":
            self._apart.append(self.conversion.hold(f"<!-- {words.replace('-->', '->')} -->", COMMENT))
            return ""
        old, _, new = words.partition("~>") if mark in ("--", "~~") else ("", "", words)
        if old.strip():
            self.conversion.drop("Words marked as deleted", old)
        return new

    def _span(self, span: re.Match[str]) -> str:
        if not are_attributes(span["attributes"], is_expected=True):
            return span[0]
        role = read_attributes(span["attributes"], self.conversion)
        before = span.string[max(span.start() - 5, 0) : span.start()]
        return self._set_apart(span["words"]) if stands_apart(role, before, span["words"]) else span["words"]

    def _attributes(self, braces: re.Match[str]) -> str:
        inside = braces["attributes"]
        is_expected = braces["after"] is not None and self.conversion.is_brew
        if not are_attributes(inside, is_expected or says_keeper(inside)):
            return braces[0]
        self._is_keepers |= read_attributes(inside, self.conversion) is Role.KEEPER
        return ""

    def _with_options(self, picture: str, found: re.Match[str]) -> str:
        """Braces that a source understands are kept, unless they have a word that may hide the picture."""
        inside = self.conversion.restore(found["attributes"] or "")
        options = read_options(f"{{{inside}}}", 0, len(inside) + 2) if inside else None
        may_hide = says_keeper(inside) or any(
            name in self.conversion.hidden for name in re.findall(r"[\w-]+", inside.lower())
        )
        written = self.conversion.restore(picture)
        # Other tools take a width too, and hide a title, which any braces would show to players.
        may_hide = may_hide or (written.endswith('")') and not (options and (options.placing or options.words)))
        if options and not (options.slip or may_hide) and written.startswith("!["):
            return picture + self.conversion.hold(f"{{{inside}}}")
        return picture + self._after_picture(found)

    def _after_picture(self, found: re.Match[str]) -> str:
        if not found["attributes"]:
            return ""
        if not are_attributes(found["attributes"], is_expected=True):
            return f" {{{found['attributes']}}}"
        self._is_keepers |= read_attributes(found["attributes"], self.conversion) is Role.KEEPER
        return ""

    def _embed(self, embed: re.Match[str]) -> str:
        name, description = [*re.split(r"\\?\|", self.conversion.restore(embed["name"]), maxsplit=1), ""][:2]
        if (
            name.partition("#")[0]
            .strip()
            .lower()
            .endswith((*IMAGE_SUFFIXES, ".bmp", ".avif", ".tif", ".tiff", ".heic"))
        ):
            return self._with_options(self.picture(name, description, is_embed=True), embed)
        self.conversion.drop("Other notes and files that were embedded (paste in what you need)", embed["name"])
        words = re.sub(r"[#^|<%]+", " ", name)
        return self.conversion.hold(f"(TODO “{words}” was embedded here)") + self._after_picture(embed)

    def _target(self, found: re.Match[str]) -> tuple[str, str] | None:
        """The address and the title."""
        target = found["target"]
        if target is None:
            target = self._definitions.address(found["label"] or found["words"])
        if target is None:
            return None
        target = " ".join(target.split())
        title = _TITLE.search(target)
        address = re.sub(r" =\d*x\d*$", "", target[: title.start()] if title else target)
        return address.removeprefix("<").removesuffix(">"), title[title.lastindex or 0] if title else ""

    def _picture(self, found: re.Match[str]) -> str:
        target = self._target(found)
        return self._with_options(self.picture(target[0], found["words"], target[1]), found) if target else found[0]

    def _link(self, link: re.Match[str]) -> str:
        target, words, conversion = self._target(link), link["words"], self.conversion
        if target is None:
            return link[0]
        address, title = target
        if title:
            conversion.drop("Titles of links", title)
        # A link cannot hold another, which is what a picture on the web has become.
        if re.match(r"https?://|mailto:", address) and "](http" not in conversion.restore(words):
            address = f"<{address}>" if " " in address else address
            return f"[{words}]{conversion.hold(f'({address})')}" if words.strip() else conversion.hold(address)
        if address:
            conversion.drop("Addresses of links", address)
        file, _, heading = unquote(address).partition("#")
        name = PurePosixPath(file).stem if file.endswith(".md") else "" if file else heading
        if re.fullmatch(r"[\w -]{1,200}", name) and re.fullmatch(rf"[^\[\]*_<|\n{INLINE}]{{1,200}}", words):
            return conversion.hold(f"[[{name}|{words}]]")
        return words

    def _note(self, note: re.Match[str]) -> str:
        mark = f"[^note-{next(self._note_numbers)}]"
        self._apart.append(f"{mark}: {self._converted(' '.join(note[1].split()))}")
        return mark

    def _block_id(self, found: re.Match[str]) -> str:
        self.conversion.drop("Block ids", found[1])
        self._is_keepers |= says_keeper(found[1])
        return ""


def stands_apart(role: Role, before: str, words: str) -> bool:
    """Whether marked words leave their paragraph for a box. With an unknown mark, only a whole sentence can."""
    if role is not Role.UNKNOWN:
        return role not in (Role.LAYOUT, Role.FURNITURE)
    words, before = words.strip(" *_"), before.rstrip(" *_\n")
    starts = not before or before[-1] in '.!?…"”)'
    return (starts and words.endswith((".", "!", "?", "…"))) or (words[:1], words[-1:]) == ("(", ")")
