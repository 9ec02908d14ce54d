"""What XML and EPUB allow in text, ids, language codes and addresses; and small jobs on trees."""

import re
from urllib.parse import quote, urlsplit
from xml.etree.ElementTree import Element, SubElement, tostring

from gravepress.core.apostrophes import curl_name
from gravepress.core.digests import digest

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_PLAIN_ID = re.compile(r"[A-Za-z][A-Za-z0-9_.-]*")
# The grammar of BCP 47, without its extensions.
_LANGUAGE = re.compile(
    r"[a-z]{2,3}(-[a-z]{3}){0,3}(-[a-z]{4})?(-[a-z]{2}|-[0-9]{3})?(-[a-z0-9]{5,8}|-[0-9][a-z0-9]{3})*", re.I | re.A
)
_RIGHT_TO_LEFT = ("ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi")
_HOST = re.compile(r"([a-z0-9]([a-z0-9-]*[a-z0-9])?\.)*[a-z]([a-z0-9-]*[a-z0-9])?")
_STRAY_PER_CENT = re.compile("%(?![0-9A-Fa-f]{2})")


def as_xml(root: Element) -> str:
    return _NOT_XML.sub("", tostring(root, encoding="unicode"))


def one_line(text: str) -> str:
    return _NOT_XML.sub("", re.sub(r"[ \t-\r]+", " ", text)).strip()


def as_name(text: str) -> str:
    """With the quotes that the pages have."""
    return curl_name(one_line(text))


def safe_id(name: str) -> str:
    """Some readers follow no link that needs escaping."""
    return name if _PLAIN_ID.fullmatch(name) else f"id-{digest(name.encode(errors='replace'))[:12]}"


def language(code: str) -> str:
    """As much of it as is well formed."""
    parts = code.strip().replace("_", "-").split("-")
    shorter = ("-".join(parts[:count]) for count in range(len(parts), 0, -1))
    return next((each for each in shorter if _LANGUAGE.fullmatch(each)), "und")


def direction(code: str) -> str:
    first, *rest = code.lower().split("-")
    script = next((each for each in rest if len(each) == 4 and each.isalpha()), "")
    return "rtl" if (script in ("arab", "hebr") if script else first in _RIGHT_TO_LEFT) else "ltr"


def in_language(code: str) -> dict[str, str]:
    code = language(code)
    return {"lang": code, "xml:lang": code, "dir": direction(code)}


def web_address(typed: str) -> str | None:
    """Escaped as strictly as shops ask. None if it names no host or mailbox."""
    try:
        parts = urlsplit(typed.strip())
        host, port = (parts.hostname or "").encode("idna").decode(), f":{parts.port}" if parts.port else ""
    except ValueError:
        return None
    path, query, fragment = (
        quote(_STRAY_PER_CENT.sub("%25", each), safe="%/?:@!$&'()*+,;=", errors="replace") for each in parts[2:]
    )
    rest = path + (f"?{query}" if query else "") + (f"#{fragment}" if fragment else "")
    if parts.scheme == "mailto":
        return f"mailto:{rest}" if "@" in path and not path.startswith("/") else None
    return f"{parts.scheme}://{host}{port}{rest}" if _HOST.fullmatch(host) and not parts.username else None


def classes(element: Element) -> list[str]:
    return element.get("class", "").split()


def add_class(element: Element, name: str) -> None:
    element.set("class", " ".join([*classes(element), name]))


def words_in(element: Element) -> str:
    return one_line("".join(element.itertext()))


def add_text(parent: Element, text: str | None) -> None:
    if text and len(parent):
        parent[-1].tail = (parent[-1].tail or "") + text
    elif text:
        parent.text = (parent.text or "") + text


def add(parent: Element, tag: str, text: str = "", attributes: dict[str, str] | None = None) -> Element:
    child = SubElement(parent, tag, attributes or {})
    child.text = text
    return child
