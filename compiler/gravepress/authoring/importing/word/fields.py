"""Leaves each field as the text that it shows, and gives each run of a link its address."""

import re
from collections import Counter
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from gravepress.authoring.importing.archive import TooLargeError
from gravepress.authoring.importing.word.characters import symbol
from gravepress.authoring.importing.word.equations import field_equation_text
from gravepress.authoring.importing.word.hidden import hide
from gravepress.authoring.importing.word.markup import (
    ADDRESS,
    CONTENTS,
    child,
    children,
    is_hidden,
    is_true,
    new,
    new_run,
    new_text,
    rewrite,
    value,
    whole_number,
)
from gravepress.authoring.importing.word.numerals import numeral
from gravepress.authoring.importing.word.package import Relationship
from gravepress.core import limits

_ARGUMENT = re.compile(r'"((?>(?:\\.|[^"\\])*))"?|(\\.|[^\s"]+)', re.DOTALL)
_TAKES_ARGUMENT = ("\\l", "\\o", "\\t", "\\f", "\\r", "\\s", "\\*", "\\#", "\\@")
_FORMS = {"roman": "lowerRoman", "ROMAN": "upperRoman", "alphabetic": "lowerLetter", "ALPHABETIC": "upperLetter"}
_COUNTING = ("SEQ", "AUTONUM", "AUTONUMLGL", "AUTONUMOUT", "LISTNUM")
# These should show something, which only Word can work out.
_WORKED_OUT = re.compile(r"(?:PAGE|NOTE|STYLE)?REF|\w*DATE|TIME|AUTHOR|TITLE|SUBJECT|DOC\w+|MERGEFIELD|INCLUDETEXT|=")


class _Code:
    """A field's instruction, such as `HYPERLINK "https://example.org" \\l "maps"`."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.switches: dict[str, str] = {}
        words: list[str] = []
        switch = ""
        for quoted, bare in _ARGUMENT.findall(text):
            word = bare or re.sub(r'\\([\\"])', r"\1", quoted)
            if bare.startswith("\\"):
                switch = bare.lower()
                self.switches.setdefault(switch, "")
            elif switch in _TAKES_ARGUMENT:
                self.switches[switch], switch = self.switches[switch] or word, ""
            else:
                words.append(word)
        self.name, self.arguments = "".join(words[:1]).upper(), words[1:]


@dataclass
class _Field:
    start: Element
    # Of the link that this is, or is inside.
    address: str = ""
    # The field in whose instruction this is, if any.
    code_around: "_Field | None" = None
    texts_before: int = 0
    runs_before: int = 0
    is_showing: bool = False
    code: list[str] = field(default_factory=list)
    # Runs in the instruction, such as the values from which an IF chooses.
    unshown: list[Element] = field(default_factory=list)

    @property
    def open_code(self) -> "_Field | None":
        return self.code_around if self.is_showing else self


class Fields:
    def __init__(self) -> None:
        self.blank = 0
        self._counts: Counter[str] = Counter()
        self._open: list[_Field] = []
        self._texts = 0
        # Those in fields, until they are known to be in a table of contents.
        self._runs: list[Element] = []
        self._address_letters = 0

    def resolve(self, root: Element, relationships: dict[str, Relationship]) -> None:
        rewrite(root, _as_marks)
        self._open = []
        self._walk(root, "", relationships)

    def _walk(self, parent: Element, address: str, relationships: dict[str, Relationship]) -> None:
        for element in parent:
            if element.tag == "w:r":
                self._read_run(element, address)
            if element.tag == "w:hyperlink":
                target = relationships.get(element.get("r:id", ""))
                whole = _address(target.target if target else "", element.get("w:anchor", ""))
                self._count(whole)
                self._walk(element, whole, relationships)
            elif element.tag == "w:txbxContent":
                around, self._open = self._open, []
                self._walk(element, "", relationships)
                self._open = around
            elif len(element):
                self._walk(element, address, relationships)

    def _read_run(self, run: Element, address: str) -> None:
        for index, part in enumerate(run):
            current = self._open[-1] if self._open else None
            step = part.get("w:fldCharType")
            if step == "begin":
                opened = _Field(part, current.address, current.open_code) if current else _Field(part)
                self._open.append(opened)
            elif part.tag == "w:t" and part.text:
                self._texts += 1
            if current is None or step == "begin":
                continue
            if step and not current.is_showing:
                self._end_code(current)
            if step == "end":
                run[index] = self._end(self._open.pop(), is_hidden(run))
            elif part.tag == "w:instrText":
                current.code.append(part.text or "")
            elif part.tag == "w:t":
                address = current.address or address
                if owner := current.open_code:
                    owner.unshown.append(run)
        if self._open:
            self._runs.append(run)
        if address := address or (self._open[-1].address if self._open else ""):
            self._count(address)
            run.set(ADDRESS, address)

    def _count(self, address: str) -> None:
        """One long address can be used any number of times."""
        self._address_letters += len(address)
        if self._address_letters > 10 * limits.SOURCE_BYTES:
            raise TooLargeError

    def _end_code(self, current: _Field) -> None:
        current.is_showing, current.texts_before, current.runs_before = True, self._texts, len(self._runs)
        code = _Code("".join(current.code))
        if code.name == "HYPERLINK":
            current.address = _address("".join(code.arguments[:1]), code.switches.get("\\l", ""))
        for run in current.unshown:
            if not is_hidden(run):
                hide(run)

    def _end(self, ended: _Field, hidden: bool) -> Element:
        """What stands at a field's end: its text, if the file has not kept that."""
        code = _Code("".join(ended.code))
        text = self._text(code, child(ended.start, "w:ffData"))
        while code.name == "TOC" and len(self._runs) > ended.runs_before:
            self._runs.pop().set(CONTENTS, "")
        if self._texts > ended.texts_before or ended.code_around:
            return new_text("")
        self.blank += bool(_WORKED_OUT.fullmatch(code.name))
        return new_run(text, hidden or is_hidden(ended.start))

    def _text(self, code: _Code, form: Element | None) -> str:
        if code.name in _COUNTING:
            return self._next_number(code)
        match code.name:
            case "FORMCHECKBOX":
                states = (value(form, "w:checkBox", tag) for tag in ("w:checked", "w:default"))
                return "☒" if is_true(next((each for each in states if each is not None), None)) else "☐"
            case "FORMDROPDOWN":
                choices = [value(each) or "" for each in children(child(form, "w:ddList"), "w:listEntry")]
                chosen = whole_number(value(form, "w:ddList", "w:result") or value(form, "w:ddList", "w:default"))
                return "".join(choices[chosen : chosen + 1])
            case "FORMTEXT":
                return value(form, "w:textInput", "w:default") or ""
            case "MACROBUTTON" | "GOTOBUTTON":
                return "".join(code.text.split(None, 2)[2:]).strip()
            case "QUOTE":
                return " ".join(code.arguments)
            case "SYMBOL":
                typed = "".join(code.arguments[:1])
                number = int(typed, 16) if re.fullmatch("0[xX][0-9A-Fa-f]{1,6}", typed) else whole_number(typed)
                return symbol(code.switches.get("\\f"), max(number, 0))
            case "EQ":
                return field_equation_text(code.text.strip()[2:])
        return ""

    def _next_number(self, code: _Code) -> str:
        name = " ".join([code.name, *code.arguments[:1]]).lower()
        following = self._counts[name] + ("\\c" not in code.switches)
        self._counts[name] = whole_number(code.switches.get("\\r"), following)
        number = numeral(self._counts[name], _FORMS.get(code.switches.get("\\*", ""), "decimal"))
        return "" if "\\h" in code.switches else number if code.name == "SEQ" else f"{number}."


def _address(target: str, anchor: str) -> str:
    return f"{target.partition('#')[0]}#{anchor}" if anchor and target else target


def _as_marks(element: Element) -> list[Element] | None:
    """A simple field, in the form that the others have."""
    if element.tag != "w:fldSimple":
        return None
    begin, separate, end = (new("w:fldChar", fldCharType=step) for step in ("begin", "separate", "end"))
    code = Element("w:instrText")
    code.text = element.get("w:instr", "")
    runs = [new("w:r", begin, code, separate), new("w:r", end)]
    for run in runs if is_hidden(element) or any(map(is_hidden, element)) else ():
        hide(run)
    return [runs[0], *element, runs[1]]
