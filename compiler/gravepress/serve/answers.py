"""What the preview answers with: a file, and what the script in a page is to lay over it."""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from html import escape
from http import HTTPStatus
from urllib.parse import quote

from gravepress.core.digests import digest
from gravepress.core.findings import Finding, distinct
from gravepress.core.problems import UsageError, printable
from gravepress.engine.cache import CacheFaultError
from gravepress.engine.pool import WorkerDiedError
from gravepress.engine.queries import DiagnosedError

# No source is published in a folder that starts with an underscore.
OWN_FOLDER = "_preview"

_HOME = (("All stories", ""),)
_MOST_FINDINGS = 200
_SEVERITIES = ("error", "warning", "info")


@dataclass
class Problems:
    """`failures` are what no diagnostic explains."""

    findings: list[Finding] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)

    @contextmanager
    def noted(self, name: str) -> Iterator[None]:
        """One source's trouble must not end the preview of the others."""
        try:
            yield
        except DiagnosedError as error:
            self.findings += error.findings
        except CacheFaultError:
            raise
        except Exception as error:
            self.failures.append(explained(error, name, "It cannot be shown"))


def explained(error: Exception, name: str, outcome: str) -> str:
    if isinstance(error, WorkerDiedError):
        return f"{outcome}: {error.args[0]} Reload its page to try again."
    if isinstance(error, UsageError):
        return f"{outcome}: {error}"
    if isinstance(error, OSError):
        return f"{outcome}: {error.filename or name} cannot be used ({error.strerror})."
    said = f"{type(error).__name__}: {error}"
    return f"Gravepress failed on {name} ({said}). That is a bug in Gravepress; please report it, with the file."


@dataclass(kw_only=True)
class Answer:
    """`look` is the key of the theme that a page needs. A `held` page is the last good one, and not the current one.

    `busy` says what is being worked on; the page asks again until it is empty. `links` lead to the files that have
    errors, by name.
    """

    content: bytes
    status: HTTPStatus = HTTPStatus.OK
    look: str = ""
    held: bool = False
    draft: bool = False
    is_pdf: bool = False
    busy: str = ""
    moved_to: str | None = None
    findings: list[Finding] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)
    links: dict[str, str] = field(default_factory=dict)

    @property
    def version(self) -> str:
        return digest(self.look.encode() + self.content)

    def state(self, version_shown: str) -> bytes:
        """For `static/state.d.ts`. It has the page itself only if that is not the one shown."""
        findings = distinct(self.findings)
        findings.sort(key=lambda each: _SEVERITIES.index(each.diagnostic.severity))
        state = {
            "version": self.version,
            "look": self.look,
            "html": None if version_shown == self.version else self.content.decode(),
            "held": self.held,
            "draft": self.draft,
            "isPdf": self.is_pdf,
            "busy": self.busy,
            "movedTo": self.moved_to and address(self.moved_to),
            "failures": list(self.failures),
            "counts": {level: sum(each.diagnostic.severity == level for each in findings) for level in _SEVERITIES},
            "problems": [asdict(each.diagnostic) | {"excerpt": each.excerpt} for each in findings[:_MOST_FINDINGS]],
            "links": {printable(name): address(path) for name, path in self.links.items()},
        }
        return json.dumps(state).replace("<", "\\u003c").encode()

    def with_overlay(self) -> bytes:
        """The scripts go last, since a page's import map must come before any module."""
        scripts = (
            b'<script type="application/json" id="gravepress-state">%s</script>'
            b'<script type="module" id="gravepress-script" src="/%s/preview.js"></script>'
        ) % (self.state(self.version), OWN_FOLDER.encode())
        before, end, after = self.content.rpartition(b"</body>")
        return before + scripts + end + after if end else self.content + scripts


def address(path: str) -> str:
    return f"/{quote(path, errors='replace')}"


def plain_page(title: str, words: str, links: Iterable[tuple[str, str]] = ()) -> bytes:
    """A page that needs no theme. `links` are pairs of words and a path."""
    items = "".join(f'<li><a href="{address(path)}">{_text(label)}</a></li>' for label, path in links or _HOME)
    return _document(title, f"<main><h1>{_text(title)}</h1><p>{_text(words)}</p><ul>{items}</ul></main>")


def missing_page(links: Iterable[tuple[str, str]] = ()) -> Answer:
    words = "It may have been renamed or deleted. If it comes back, so will this page."
    return Answer(content=plain_page("There is no such page", words, links), status=HTTPStatus.NOT_FOUND)


def pdf_page(path: str, back: str, stored: str, sizes: Sequence[tuple[float, float]], words: str) -> bytes:
    """A PDF's pages as pictures, under its progress and its warnings. A browser's own viewer would lose the place."""
    name, file = _text(path.rpartition("/")[2]), f"{address(path)}?file={stored[:16]}"
    save = f'<a href="{file}">Open the PDF itself</a><a href="{file}" download>Save this PDF</a>' if stored else ""
    pages = (
        f'<img loading="lazy" alt="Page {number}" width="{width * 4 / 3:.0f}" height="{height * 4 / 3:.0f}" '
        f'src="{file}&amp;page={number}">'
        for number, (width, height) in enumerate(sizes, 1)
    )
    sheet = "".join(pages) or f"<p>{_text(words)}</p>"
    head = f'<header><a href="{address(back)}">Downloads</a><h1>{name}</h1>{save}</header>'
    return _document(path.rpartition("/")[2], f'{head}<main class="pdf">{sheet}</main>')


def _document(title: str, body: str) -> bytes:
    return (
        '<!DOCTYPE html><html lang="en"><head><meta charset="utf-8">'
        f'<meta name="viewport" content="width=device-width, initial-scale=1"><title>{_text(title)}</title>'
        f'<link rel="icon" href="data:,"><link rel="stylesheet" href="/{OWN_FOLDER}/plain.css"></head>'
        f"<body>{body}</body></html>"
    ).encode()


def _text(words: str) -> str:
    return escape(printable(words))
