"""`manifest.json`: every file that a build left in the output folder."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import PurePosixPath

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
