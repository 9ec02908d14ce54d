"""What the preview answers with: a file, and what the script in a page is to lay over it."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, field
from html import escape
from http import HTTPStatus
from urllib.parse import quote

from gravepress.core.digests import digest
from gravepress.core.problems import printable
from gravepress.lint.engine import Finding

# No source is published in a folder that starts with an underscore.
OWN_FOLDER = "_preview"

_MOST_FINDINGS = 200
_CONTEXT = 80
_SEVERITIES = ("error", "warning", "info")


@dataclass(kw_only=True)
class View:
    """`look` is the key of the theme that a page needs. A `held` page is the last good one, and not the current one.

    `failures` are what went wrong outside any source. `busy` says what is being worked on; the page asks again until
    it is empty. `links` lead to the files that have errors, by name.
    """

    content: bytes
    status: HTTPStatus = HTTPStatus.OK
    look: str = ""
    held: bool = False
    draft: bool = False
    is_proof: bool = False
    busy: str = ""
    moved_to: str | None = None
    findings: Sequence[Finding] = ()
    failures: Sequence[str] = ()
    links: dict[str, str] = field(default_factory=dict)

    @property
    def version(self) -> str:
        return digest(self.look.encode() + self.content)

    def state(self, version_shown: str) -> bytes:
        """For `static/state.d.ts`. It has the page itself only if that is not the one shown."""
        findings = list({each.diagnostic: each for each in self.findings}.values())
        findings.sort(key=lambda each: _SEVERITIES.index(each.diagnostic.severity))
        state = {
            "version": self.version,
            "look": self.look,
            "html": None if version_shown == self.version else self.content.decode(),
            "held": self.held,
            "draft": self.draft,
            "isProof": self.is_proof,
            "busy": self.busy,
            "movedTo": self.moved_to and address(self.moved_to),
            "failures": list(self.failures),
            "counts": {level: sum(each.diagnostic.severity == level for each in findings) for level in _SEVERITIES},
            "problems": [asdict(each.diagnostic) | {"excerpt": _excerpt(each)} for each in findings[:_MOST_FINDINGS]],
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


def plain_page(title: str, words: str, links: Iterable[tuple[str, str]] = (("All stories", ""),)) -> bytes:
    """A page that needs no theme. `links` are pairs of words and a path."""
    items = "".join(f'<li><a href="{address(path)}">{_text(label)}</a></li>' for label, path in links)
    return _document(title, f"<main><h1>{_text(title)}</h1><p>{_text(words)}</p><ul>{items}</ul></main>")


def missing_page() -> View:
    words = "Its file may have been renamed or deleted. If it comes back, so will this page."
    return View(content=plain_page("There is no such page", words), status=HTTPStatus.NOT_FOUND)


def proof_page(path: str, back: str, stored: str | None, words: str) -> bytes:
    """A PDF in a page, so that there is somewhere to show its progress and its warnings."""
    name, file = _text(path.rpartition("/")[2]), f"{address(path)}?file={(stored or '')[:16]}"
    save = f'<a href="{file}" download>Save this PDF</a>' if stored else ""
    sheet = f"<p>{_text(words)}</p>"
    if stored:
        sheet = f'<object data="{file}" type="application/pdf" aria-label="{name}">{sheet}</object>'
    head = f'<header><a href="{address(back)}">Downloads</a><h1>{name}</h1>{save}</header>'
    return _document(path.rpartition("/")[2], f'{head}<main class="proof">{sheet}</main>')


def _document(title: str, body: str) -> bytes:
    return (
        '<!DOCTYPE html><html lang="en"><head><meta charset="utf-8">'
        f'<meta name="viewport" content="width=device-width, initial-scale=1"><title>{_text(title)}</title>'
        f'<link rel="icon" href="data:,"><link rel="stylesheet" href="/{OWN_FOLDER}/plain.css"></head>'
        f"<body>{body}</body></html>"
    ).encode()


def _text(words: str) -> str:
    return escape(printable(words))


def _excerpt(finding: Finding) -> list[str]:
    """The line in three parts, around the place. A paragraph is one line, so only what is near is given."""
    file, start, end = finding.problem.place.in_file()
    line_start = file.offset(finding.diagnostic.line - 1)
    line_end = line_start + len(file.text[line_start : file.offset(finding.diagnostic.line)].rstrip("\n"))
    start = min(start, line_end)
    end = min(end, line_end, start + 2 * _CONTEXT)
    first, last = max(line_start, start - _CONTEXT), min(line_end, end + _CONTEXT)
    before, marked, after = (printable(file.text[a:b]) for a, b in ((first, start), (start, end), (end, last)))
    return ["…" * (first > line_start) + before, marked, after + "…" * (last < line_end)]
