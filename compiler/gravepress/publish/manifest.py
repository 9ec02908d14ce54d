"""`manifest.json`: every file that a build left in the output folder."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import PurePosixPath

from gravepress.core.digests import digest

MANIFEST = "manifest.json"


@dataclass(frozen=True)
class BuiltFile:
    """`path` is from the output folder, and `source` from the project's. A key that does not apply is None."""

    path: str
    source: str | None
    kind: str
    audience: str
    paper: str | None
    pages: int | None
    sha256: str


@dataclass(frozen=True)
class Output:
    """`content` is None for a file that is in the cache, under its digest."""

    entry: BuiltFile
    content: bytes | None = None


def output(
    path: str,
    content: bytes | str,
    kind: str,
    audience: str,
    source: str | None = None,
) -> Output:
    data = content.encode() if isinstance(content, str) else content
    return Output(BuiltFile(path, source, kind, audience, None, None, digest(data)), data)


def write_manifest(files: Iterable[BuiltFile]) -> bytes:
    entries = [vars(file) for file in sorted(files, key=lambda file: file.path)]
    return (json.dumps({"format": 1, "files": entries}, indent=1, ensure_ascii=False) + "\n").encode()


def read_manifest(content: bytes) -> dict[str, BuiltFile] | None:
    """None if it is not a manifest of ours. A path that could lead out of the folder is passed over."""
    try:
        manifest = json.loads(content)
        files = [BuiltFile(**{key: entry.get(key) for key in BuiltFile.__annotations__}) for entry in manifest["files"]]
        return {file.path: file for file in files if is_inside(file.path)} if manifest["format"] == 1 else None
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None


def is_inside(path: str) -> bool:
    parts = PurePosixPath(path).parts
    return bool(parts) and parts[0] != "/" and not any(part[0] == "." or {*"\\:\0"} & set(part) for part in parts)
