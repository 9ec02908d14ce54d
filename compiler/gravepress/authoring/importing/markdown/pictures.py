"""Brings the pictures that a Markdown file names or holds. Nothing is fetched, or read from outside its own folders."""

import os
import re
import unicodedata
from collections import defaultdict
from functools import cached_property
from itertools import islice
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from gravepress.authoring.importing.manuscript import MOST_PICTURES, PICTURE_FOLDER, escape
from gravepress.authoring.importing.markdown.conversion import Conversion
from gravepress.core import limits
from gravepress.core.digests import digest
from gravepress.core.media_types import IMAGE_SUFFIXES
from gravepress.core.names import slugify
from gravepress.core.problems import counted
from gravepress.files.data_addresses import read_data_address
from gravepress.files.reader import FileError, ProjectFiles, loosely

MOST_BYTES = 200_000_000

_MOST_SEARCHED = 20_000
_DAMAGED = "Pictures that are damaged, or too large to use"
# A folder with one of these is the top of a vault, a site or a project.
_TOPS = (".obsidian", "mkdocs.yml", "mkdocs.yaml", "_quarto.yml", "gravepress.yaml", ".git")
_EMBEDDED = re.compile(
    rb"(data:image/[\w.+-]{1,20}+(?>(?:;[\w=-]{1,20}+){0,3}),)"
    rb"(%3[Cc][^\s\")>]++|(?>(?:[A-Za-z0-9+/=%]++(?:\r?\n(?=[A-Za-z0-9+/=]{60}|[A-Za-z0-9+/=]++[\"')>]))?)+))"
)
_SET_ASIDE = re.compile(r"(?<=,)set-aside-([0-9a-f]{16})")
_REMOTE = re.compile(r"(?:https?:|ftp:)?//", re.IGNORECASE)
_SIZE = re.compile(r"\d{1,4}(?:x\d{1,4})?")
# What Obsidian's themes read from a picture's description.
_LAYOUT = re.compile(
    r"left|right|cent(?:er|re)|cover|banner|sban|portrait|profile|circle|inline|float|clear|wide|border|invert|locl|locr"
    r"|[hw]?(?:micro|tiny|small|med|medium|tall|large|full)|[hw][ms]-(?:sm|med|tl)|p\+\w{1,3}"
)


class Embedded:
    """The text of `data:` pictures, which is set aside since it does not count towards the limit on words."""

    def __init__(self, content: bytes) -> None:
        self._payloads: dict[str, str] = {}
        self.rest = _EMBEDDED.sub(self._set_aside, content)

    def _set_aside(self, found: re.Match[bytes]) -> bytes:
        key = digest(found[2])[:16]
        self._payloads[key] = found[2].decode("latin-1")
        return found[1] + f"set-aside-{key}".encode()

    def restore(self, text: str) -> str:
        return _SET_ASIDE.sub(lambda key: self._payloads.get(key[1], key[0]), text)


class _NotBroughtError(Exception):
    """Its message is the heading that such pictures are listed under."""


class Pictures:
    def __init__(self, document: Path, embedded: Embedded, conversion: Conversion) -> None:
        self._folder = Path(os.path.realpath(document.parent))
        self._embedded, self._conversion = embedded, conversion
        self._outcomes: dict[str, str | _NotBroughtError] = {}
        self._tried, self._bytes = 0, 0

    @cached_property
    def _files(self) -> ProjectFiles:
        # Some people keep their whole home folder in git.
        home = Path(os.path.realpath(os.path.expanduser("~")))  # noqa: PTH111
        folders = [each for each in (self._folder, *self._folder.parents) if not home.is_relative_to(each)]
        tops = (folder for folder in folders if any(os.path.lexists(folder / name) for name in _TOPS))
        return ProjectFiles(next(tops, self._folder))

    @cached_property
    def _by_name(self) -> dict[str, list[Path]]:
        paths = defaultdict(list)
        for path in islice(self._files.walk(self._files.root), _MOST_SEARCHED):
            paths[loosely(path.name)].append(path)
        return paths

    def markdown(self, address: str, description: str, title: str = "", is_embed: bool = False) -> str:
        """The picture as a source writes it, or else what marks its place. An embed is found by its name alone."""
        parts = [part.strip() for part in re.split(r"\\?\|", description)]
        size = parts.pop() if _SIZE.fullmatch(parts[-1]) and (is_embed or len(parts) > 1) else ""
        for part in parts[not is_embed :]:
            if part and all(map(_LAYOUT.fullmatch, part.split())):
                self._conversion.drop("Styles and attributes", part)
                parts.remove(part)
        alt = " ".join(re.sub(r"\\?[\[\]<%]", " ", " ".join(parts)).split())
        is_data = address.lower().startswith("data:")
        if address not in self._outcomes:
            try:
                self._outcomes[address] = self._embed(address) if is_data else self._copy(address, is_embed)
            except _NotBroughtError as reason:
                self._outcomes[address] = reason
        name = self._outcomes[address]
        if isinstance(name, _NotBroughtError):
            self._conversion.drop(str(name), "" if is_data else address)
            words = " ".join(filter(None, (alt, escape(title))))
            if re.match(r"https?://[^\s<>()]+$", address):
                return f"[{words or 'Picture'}]({address})"
            return f"(TODO a picture was here{': ' * bool(words)}{words})"
        if not is_data:
            self._conversion.doubt("These pictures went into a folder beside the source, for the keeper alone", address)
        if size:
            self._conversion.drop("Styles and attributes", "size")
        caption = f' "{title.replace(chr(34), chr(39))}"' if title else ""
        return f"![{alt or ('' if is_data else self._described(address))}]({PICTURE_FOLDER}/{name}{caption})"

    def _described(self, address: str) -> str:
        words = " ".join(re.findall(r"[^\W_]+", PurePosixPath(unquote(address).replace("\\", "/")).stem))
        words = re.sub(r" \d{8,}", "", words)
        self._conversion.doubt("These pictures had no description, so their names stand in for one", words)
        return words

    def _embed(self, address: str) -> str:
        suffix = "." + re.split(r"[;+,]", address.lower().removeprefix("data:image/"))[0]
        self._count(suffix)
        name = self._save(read_data_address(self._embedded.restore(address)), "picture", suffix)
        self._conversion.doubt("Pictures that the file held went into a folder beside the source, as", name)
        return name

    def _copy(self, address: str, is_embed: bool) -> str:
        if _REMOTE.match(address):
            raise _NotBroughtError("Pictures on the web, which are not fetched (save a copy in the project)")
        path = self._find(address, is_embed)
        self._count(path.suffix.lower())
        try:
            content = self._files.read(path, limits.IMAGE_BYTES)
        except FileError as error:
            raise _NotBroughtError(_DAMAGED if error.rule == "limit" else "Pictures that cannot be read") from None
        return self._save(content, slugify(path.stem)[:50].strip("-") or "picture", path.suffix.lower())

    def _find(self, address: str, is_embed: bool) -> Path:
        outside = _NotBroughtError("Pictures outside the document's folder, vault or project (copy them in)")
        if re.match(r"[A-Za-z][\w+.-]*:|\\\\", address) or len(address) > limits.PATH_LENGTH:
            raise outside
        typed = address.replace("\\", "/")
        forms = [typed, unquote(re.split("[#?]", typed)[0]).replace("\0", "")]
        forms += [unicodedata.normalize(form, forms[1]) for form in ("NFC", "NFD")]
        root = self._files.root
        for folder in (self._folder, root, root / "docs"):
            for path in (folder / form.lstrip("/") for form in forms):
                try:
                    if os.path.isfile(self._files.confine(path)):  # noqa: PTH113
                        return path
                except FileError:
                    if folder is self._folder:
                        raise outside from None
        if is_embed or (root / ".obsidian").exists():
            ending = "/" + loosely(forms[1]).lstrip("./")
            named = self._by_name.get(ending.rpartition("/")[2], [])
            named = [path for path in named if loosely(path.as_posix()).endswith(ending)]
            nearest = [path for path in named if path.is_relative_to(self._folder)] or named
            if len(nearest) > 1:
                raise _NotBroughtError("Pictures whose name several files have (give the folder too)")
            if nearest:
                return nearest[0]
        raise _NotBroughtError("Pictures that were not found")

    def _count(self, suffix: str) -> None:
        if suffix not in IMAGE_SUFFIXES:
            raise _NotBroughtError("Pictures that are not PNG, JPEG, GIF, WebP or SVG")
        self._tried += 1
        if self._tried > MOST_PICTURES or self._bytes > MOST_BYTES:
            raise self._too_many()

    def _too_many(self) -> _NotBroughtError:
        return _NotBroughtError(
            f"Pictures past the limit of {counted(MOST_PICTURES, 'file')} or {MOST_BYTES // 10**6} MB"
        )

    def _save(self, content: bytes, stem: str, suffix: str) -> str:
        manuscript = self._conversion.manuscript
        if content not in manuscript.pictures.values():
            self._bytes += len(content)
        if self._bytes > MOST_BYTES:
            raise self._too_many()
        try:
            return manuscript.add_picture(content, stem, suffix)
        except FileError:
            raise _NotBroughtError(_DAMAGED) from None
