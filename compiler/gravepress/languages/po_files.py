"""Reads a gettext catalogue, and refuses an entry that would lose a value or break a page."""

import gettext
import re
from collections.abc import Iterator

from babel.messages.catalog import Catalog
from babel.messages.catalog import Message as PoMessage
from babel.messages.pofile import PoFileError, read_po

from gravepress.core import limits
from gravepress.core.messages import VALUE, Key
from gravepress.core.places import Place, SourceFile
from gravepress.core.problems import Log, ReadError, listed, quoted
from gravepress.languages.language import PLURALS_LISTED, Entry
from gravepress.languages.markup import TAG, is_balanced

RULE = "broken-translation"

_STRING = r'"(?>(?:[^"\\]|\\.)*)"'
_LINE = re.compile(rf"\s*(?:#.*|(?P<word>msgctxt|msgid|msgid_plural|msgstr(?:\[\d\])?)?\s*(?P<text>{_STRING}))?\s*")
_MAY_FOLLOW = {
    "": ("msgctxt", "msgid"),
    "msgctxt": ("msgid",),
    "msgid": ("msgid_plural", "msgstr"),
    "msgid_plural": ("msgstr[]",),
    "msgstr": ("msgctxt", "msgid"),
    "msgstr[]": ("msgctxt", "msgid", "msgstr[]"),
}
_HALF_A_VALUE = re.compile(r"%\([^()]{0,40}\)?|%[sd]\b")
_FORM = 'write each entry as msgid "the English" and, on the next line, msgstr "your words"'


def read_entries(file: SourceFile, code: str, log: Log) -> dict[Key, Entry]:
    """Without those that are empty, marked as fuzzy, or broken."""
    try:
        _refuse_other_charsets(file, log)
        catalog = read_catalog(file, code)
        plurals = _plurals(catalog, file)
    except ReadError as error:
        log.add(error.rule, error.problem)
        return {}
    entries = {}
    for each in catalog:
        forms = (each.string or "",) if isinstance(each.string, str | None) else tuple(each.string)
        if not each.id or each.fuzzy or not any(map(str.strip, forms)):
            continue
        if fault := next(_faults(each, forms), None):
            form, message, help = fault
            log.report(RULE, _place_of(file, each, form), message, help)
        else:
            entries[key_of(each)] = Entry(forms, plurals if each.pluralizable else b"")
    return entries


def places_of(file: SourceFile, code: str) -> dict[Key, Place]:
    """The `msgid` of each entry, in a file that `read_entries` has read."""
    return {key_of(each): _line(file, (each.lineno or 1) - 1) for each in read_catalog(file, code) if each.id}


def key_of(message: PoMessage) -> Key:
    return Key(message.id if isinstance(message.id, str) else message.id[0], message.context or "")


def read_catalog(file: SourceFile, code: str | None) -> Catalog:
    lines = list(_checked_lines(file))
    try:
        catalog = read_po(lines, locale=code and code.replace("-", "_"), abort_invalid=True)
    except PoFileError as error:
        help = "remove the last one, or correct Plural-Forms at the top of the file"
        raise ReadError(RULE, _line(file, error.lineno), "this entry has more forms than the language", help) from None
    except (ValueError, LookupError):
        help = 'remove the first entry, whose msgid is "", and run gravepress translate to write it again'
        raise ReadError(RULE, _line(file, 0), "this catalogue's header cannot be read", help) from None
    _refuse_repeats(file, lines)
    return catalog


def _refuse_other_charsets(file: SourceFile, log: Log) -> None:
    """A file that is not Unicode has been read as Windows-1252, which its header may show to be wrong."""
    said = re.search(r"charset=([\w-]+)", file.text) if any(rule == "encoding" for rule, _ in log.entries) else None
    if said and not re.fullmatch(r"(?i)utf-?8|charset|.*(1252|8859-1|latin-?1)", said[1]):
        help = "save it as UTF-8 (in most editors: Save As, then Encoding), and write charset=UTF-8 here"
        raise ReadError(RULE, file.place(*said.span(1)), f"a catalogue in {said[1]} cannot be read", help)


def _checked_lines(file: SourceFile) -> Iterator[str]:
    """Babel would drop the last letter of a line that has no closing quote, and pair entries wrongly, in silence."""
    last, last_number = "", 0
    for number, line in enumerate(file.text.removeprefix("\u2060").split("\n")):
        parts = _LINE.fullmatch(line)
        if not parts:
            raise ReadError(RULE, _line(file, number), *_why_unreadable(line))
        word = re.sub(r"\d", "", parts["word"] or "")
        if (word and word not in _MAY_FOLLOW[last]) or (parts["text"] and not word and not last):
            wanted = listed([each.replace("[]", "[0]") for each in _MAY_FOLLOW[last]])
            raise ReadError(RULE, _line(file, number), f"a line that starts with {wanted} must come here", _FORM)
        last, last_number = (word, number) if word else (last, last_number)
        # Comments would end an entry halfway. Only the flags and the entries that were put by mean anything.
        is_kept = last.startswith("msgstr") or not last
        yield f"{parts['word'] or ''} {parts['text']}" if parts["text"] else line * (is_kept and line[:2] != "#-")
    if last and not last.startswith("msgstr"):
        raise ReadError(RULE, _line(file, last_number), "this entry has no msgstr", _FORM)


def _why_unreadable(line: str) -> tuple[str, str]:
    if line.startswith(("<<<<<<<", "=======", ">>>>>>>")):
        return "git left two versions here", "keep one of them, and delete the markers"
    if re.match(r'\s*(msg\S+\s*)?"', line):
        return "the quotation marks on this line do not pair up", 'put one " at each end, and write any other as \\"'
    if re.match(r"\s*msg(ctxt|id|id_plural|str(\[\d\])?)(\s|$)", line):
        return "these words are not between straight quotation marks", 'put a " at each end: curled ones will not do'
    return f"{quoted(line)} is not a line of a catalogue", f"{_FORM}; start a remark with #"


def _refuse_repeats(file: SourceFile, lines: list[str]) -> None:
    """Babel would keep the first, and whoever added the second would wonder why nothing changed."""
    seen: dict[tuple[str, str], int] = {}
    said, word, start = {"msgctxt": "", "msgid": ""}, "", 0
    for number, line in enumerate(lines):
        if line and not line.lstrip().startswith("#"):
            first, _, text = line.partition(" ")
            start = number if first == "msgid" else start
            if word == "msgid" and first:
                key, said = (said["msgctxt"], said["msgid"]), dict.fromkeys(said, "")
                if seen.setdefault(key, start) != start:
                    message = f"{quoted(key[1])} already has an entry, on line {seen[key] + 1}"
                    raise ReadError(RULE, _line(file, start), message, "keep one of the two")
            word = first or word
            said[word] = said.get(word, "") + text[1:-1]


def _plurals(catalog: Catalog, file: SourceFile) -> bytes:
    try:
        plurals = bytes(map(gettext.c2py(catalog.plural_expr), range(PLURALS_LISTED)))
        if max(plurals) < catalog.num_plurals:
            return plurals
    except (ValueError, ArithmeticError):
        pass
    start = max(file.text.lower().find("plural-forms"), 0)
    help = "write it as gettext does, such as: Plural-Forms: nplurals=2; plural=(n != 1);"
    raise ReadError(RULE, file.place(start, start + 12), "this rule does not choose a form for every number", help)


def _faults(message: PoMessage, forms: tuple[str, ...]) -> Iterator[tuple[int, str, str]]:
    originals = [message.id] if isinstance(message.id, str) else message.id
    offered = _values(" ".join(originals))
    needed = set.intersection(*map(_values, originals)) - ({"num"} if message.pluralizable else set())
    tags = set(TAG.findall(" ".join(originals)))
    choices = f"it may use {listed([f'%({name})s' for name in sorted(offered)], 'and')}" if offered else "remove it"
    for number, form in enumerate(forms):
        if not form.strip():
            yield number, "this form is empty, but others are filled in", "fill in all of them, or none"
        if len(form) > limits.TRANSLATION_LETTERS:
            yield number, f"this is over {limits.TRANSLATION_LETTERS:,} characters long", "shorten it"
        for name in sorted(_values(form) - offered):
            yield number, f"the English has no value %({name})s", choices
        if (half := _HALF_A_VALUE.search(VALUE.sub("", form))) and half[0] not in VALUE.sub("", " ".join(originals)):
            yield number, f"{quoted(half[0])} is not a whole value", choices
        for name in sorted(needed - _values(form)):
            yield number, f"%({name})s is left out, so what it stands for would be lost", f"put %({name})s in"
        if not is_balanced(tag for tag in TAG.findall(form) if tag in tags):
            yield number, "these tags do not pair up", f"use {listed(sorted(tags), 'and')} as the English does"


def _values(text: str) -> set[str]:
    return set(VALUE.findall(text)) - {""}


def _place_of(file: SourceFile, message: PoMessage, form: int) -> Place:
    start = file.offset((message.lineno or 1) - 1)
    found = re.compile(rf"^\s*msgstr\[{form}\]|^\s*msgstr(?!\[)|^\s*msgid\s", re.MULTILINE).search(file.text, start + 1)
    is_own = found and "msgstr" in found[0]
    return _line(file, file.position(found.end() if found and is_own else start)[0] - 1)


def _line(file: SourceFile, number: int) -> Place:
    start = file.offset(number)
    return file.place(start, start + len(file.text[start : file.offset(number + 1)].rstrip()))
