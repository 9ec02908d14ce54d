"""`check --fix`: applies the edits that problems carry, and changes no other byte."""

import os
import shutil
import tempfile
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from gravepress.core import limits
from gravepress.core.findings import Finding, Replacement
from gravepress.core.problems import UsageError
from gravepress.engine.evaluation import Engine
from gravepress.engine.inputs import View
from gravepress.engine.packs import settings_findings
from gravepress.engine.sources import check_sources
from gravepress.parse.decoding import LINE_END, SavedText, unmixed
from gravepress.project.discovery import Project
from gravepress.project.settings import SETTINGS_FILE

# One fix can uncover another, as when a frame's name is mended and its rules then apply.
_MOST_PASSES = 10


def fix_project(project: Project) -> int:
    """Gives the number of problems fixed."""
    with Engine(View(project)) as engine:
        changed, fixed = _fix(project, engine)
    for path, content in changed.items():
        save_over(project.files.confine(path), content)
    return fixed


def _fix(project: Project, engine: Engine) -> tuple[dict[Path, bytes], int]:
    def check(unsaved: dict[Path, bytes]) -> list[Finding]:
        engine.update(View(project.with_unsaved(unsaved)))
        return engine.run(lambda context: [*settings_findings(context), *check_sources(context).findings])

    paths = {project.files.display_name(path): path for path in (*project.chosen, project.files.root / SETTINGS_FILE)}
    changed: dict[Path, bytes] = {}
    given_up: set[str] = set()
    findings, fixed = check(changed), 0
    for _ in range(_MOST_PASSES):
        trial, counts = dict(changed), {}
        for name in {each.diagnostic.file for each in findings if each.fix} & set(paths) - given_up:
            content = changed.get(paths[name]) or project.files.read(paths[name], limits.SOURCE_BYTES)
            fixes = [each.fix for each in findings if each.diagnostic.file == name and each.fix]
            trial[paths[name]], counts[name] = _apply(content, fixes)
        if not any(counts.values()):
            break
        after = check(trial)
        # Quotes added inside other quotes can spoil a file. If so, it is left for the writer.
        if spoilt := set(_syntax_errors(after) - _syntax_errors(findings)):
            given_up |= spoilt
        else:
            changed, findings, fixed = trial, after, fixed + sum(counts.values())
    return changed, fixed


def _syntax_errors(findings: Iterable[Finding]) -> Counter[str]:
    return Counter(each.diagnostic.file for each in findings if each.diagnostic.rule in ("yaml-syntax", "front-matter"))


def _apply(content: bytes, fixes: list[tuple[Replacement, ...]]) -> tuple[bytes, int]:
    saved = SavedText.of(unmixed(content))
    line_starts = [0, *(end.end() for end in LINE_END.finditer(saved.text))]

    def as_saved(edit: Replacement) -> tuple[int, int, str]:
        start, end = (line_starts[line - 1] + column - 1 for line, column in (edit.start, edit.end))
        return start, end, edit.text

    pieces, done, count = [], 0, 0
    for edits in sorted([as_saved(edit) for edit in fix] for fix in fixes):
        # A fix that overlaps an earlier one waits for the next pass.
        if (edits[0][0] > done or not count) and all(_can_hold(saved, text) for _, _, text in edits):
            count += 1
            for start, end, text in edits:
                pieces += [saved.text[done:start], text]
                done = end
    return saved.encode("".join([*pieces, saved.text[done:]])), count


def _can_hold(saved: SavedText, text: str) -> bool:
    return text.encode(saved.codec, "ignore").decode(saved.codec) == text


def save_over(path: Path, content: bytes) -> None:
    """Beside the file first, so that a full disk cannot leave half a source."""
    try:
        handle, name = tempfile.mkstemp(dir=path.parent, prefix=".gravepress-")
        try:
            with os.fdopen(handle, "wb") as file:
                file.write(content)
            shutil.copymode(path, name)
            Path(name).replace(path)
        finally:
            Path(name).unlink(missing_ok=True)
    except OSError as error:
        raise UsageError(f"cannot save {path}: {error.strerror}. It is unchanged.") from None
