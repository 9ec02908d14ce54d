"""A content stream as a list of marks, each with all its graphics state, so that it can be drawn without the rest."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Any

import pikepdf

from gravepress.pdf.press.resources import KINDS, Names

_PATH = {"m", "l", "c", "v", "y", "h", "re"}
_FILLS, _STROKES = {"f", "F", "f*", "B", "B*", "b", "b*"}, {"S", "s", "B", "B*", "b", "b*"}
_SHOWS = {"TJ", "Tj", "'", '"'}
_IN_TEXT = {"Td", "TD", "T*", "Tf", "Tc", "Tw", "Tz", "TL", "Ts"}
_SETTINGS = {name: name for name in ("w", "J", "j", "M", "d", "ri", "i", "Tf", "Tc", "Tw", "Tz", "TL", "Tr", "Ts")}
_SETTINGS |= dict.fromkeys(("rg", "g", "k", "cs"), "fill") | dict.fromkeys(("RG", "G", "K", "CS"), "stroke")
_IN_THE_FIRST_LETTER = 2.0, 2.0
_COMPONENTS = {"sc": "fill", "scn": "fill", "SC": "stroke", "SCN": "stroke"}


@dataclass(frozen=True)
class State:
    """`space` has the transformations, clips, masks and blend modes, in order. `paints` names the patterns in use."""

    space: tuple[bytes, ...] = ()
    matrix: pikepdf.Matrix = field(default_factory=pikepdf.Matrix)
    settings: dict[str, bytes] = field(default_factory=dict)
    alphas: dict[str, float] = field(default_factory=lambda: {"fill": 1, "stroke": 1})
    paints: dict[str, str] = field(default_factory=dict)
    is_blended: bool = False

    def with_setting(self, slot: str, written: bytes) -> "State":
        return replace(self, settings=self.settings | {slot: written})


@dataclass(frozen=True)
class Mark:
    """`inks` are `fill`, `stroke` or both. `shown` names its picture or form. Text `starts` at that point."""

    state: State
    drawing: bytes
    inks: tuple[str, ...] = ("fill",)
    shown: str | None = None
    starts: tuple[float, float] | None = None

    @property
    def alpha(self) -> float:
        return min(self.state.alphas[ink] for ink in self.inks)

    @property
    def is_invisible(self) -> bool:
        return not any(self.state.alphas[ink] for ink in self.inks)

    @property
    def resources(self) -> list[str]:
        """The names of what it is drawn with that may have transparency of its own."""
        return (
            [self.shown] if self.shown else [self.state.paints[ink] for ink in self.inks if self.state.paints.get(ink)]
        )


def written(marks: Iterable[Mark]) -> bytes:
    lines: list[bytes] = []
    for space, together in groupby(marks, lambda mark: mark.state.space):
        lines += [b"q", *space]
        for mark in together:
            lines += [b"q", *mark.state.settings.values(), mark.drawing, b"Q"]
        lines.append(b"Q")
    return b"\n".join(lines)


def marks_in(holder: pikepdf.Object, names: Names, state: State | None = None) -> list[Mark]:
    """Those of a page, a form or a pattern, with its resources renamed by `names`."""
    return list(_Reader(holder, names, state or State()).read())


def inside(form: pikepdf.Object, state: State) -> State:
    """The state that the content of a form starts in."""
    matrix = pikepdf.Matrix(*map(float, form.get("/Matrix", (1, 0, 0, 1, 0, 0))))
    left, bottom, right, top = map(float, form.BBox.as_list())
    clip = f"{left:f} {bottom:f} {right - left:f} {top - bottom:f} re W n".encode()
    return replace(state, space=(*state.space, matrix.encode() + b" cm", clip), matrix=matrix @ state.matrix)


class _Reader:
    def __init__(self, holder: pikepdf.Object, names: Names, state: State) -> None:
        self._holder, self._names, self._state = holder, names, state
        self._saved: list[State] = []
        self._path: list[bytes] = []
        self._clip = b""
        # A run of text, from one text matrix to the next, and the state that its first letters have.
        self._text: list[bytes] = []
        self._text_state: State | None = None
        self._text_matrix = pikepdf.Matrix()

    def read(self) -> Iterator[Mark]:
        for instruction in pikepdf.parse_content_stream(self._holder):
            operator, operands = str(instruction.operator), self._renamed(instruction)
            line = pikepdf.unparse_content_stream([(operands, instruction.operator)])
            yield from self._text_step(operator, operands, line)
            yield from self._path_step(operator, line)
            if operator in ("Do", "sh"):
                yield Mark(self._state, line, shown=str(operands[0]) if operator == "Do" else None)
            self._state = self._changed(self._state, operator, operands, line)

    def _renamed(self, instruction: Any) -> list[Any]:
        operands, kind = list(instruction.operands), KINDS.get(str(instruction.operator))
        named: Any = self._holder.Resources.get(kind, {}) if kind else {}
        return [
            pikepdf.Name(self._names.name(kind, named[each]))
            if kind and isinstance(each, pikepdf.Name) and each in named
            else each
            for each in operands
        ]

    def _text_step(self, operator: str, operands: list[Any], line: bytes) -> Iterator[Mark]:
        if operator in ("BT", "ET", "Tm"):
            if state := self._text_state:
                mode = state.settings.get("Tr", b"0")[:1]
                inks = {b"1": ("stroke",), b"2": ("fill", "stroke")}.get(mode, ("fill",))
                starts = (self._text_matrix @ state.matrix).transform(_IN_THE_FIRST_LETTER)
                yield Mark(state, b"\n".join([b"BT", *self._text, b"ET"]), inks, starts=starts)
            self._text, self._text_state = [line] if operator == "Tm" else [], None
            self._text_matrix = pikepdf.Matrix(*map(float, operands))
        elif operator in _SHOWS:
            self._text.append(line)
            self._text_state = self._text_state or self._state
        elif operator in _IN_TEXT:
            self._text.append(line)

    def _path_step(self, operator: str, line: bytes) -> Iterator[Mark]:
        if operator in _PATH:
            self._path.append(line)
        elif operator in ("W", "W*"):
            self._clip = line
        elif operator == "n" or operator in _FILLS or operator in _STROKES:
            inks = (*["fill"] * (operator in _FILLS), *["stroke"] * (operator in _STROKES))
            if inks and self._path:
                yield Mark(self._state, b"\n".join([*self._path, line]), inks)
            if self._clip:
                clip = b"\n".join([*self._path, self._clip, b"n"])
                self._state = replace(self._state, space=(*self._state.space, clip))
            self._path, self._clip = [], b""

    def _changed(self, state: State, operator: str, operands: list[Any], line: bytes) -> State:
        if operator == "q":
            self._saved.append(state)
        elif operator == "Q" and self._saved:
            return self._saved.pop()
        elif operator == "cm":
            return replace(
                state, space=(*state.space, line), matrix=pikepdf.Matrix(*map(float, operands)) @ state.matrix
            )
        elif operator == "gs":
            return _with_effects(state, self._names[str(operands[0])], line)
        elif slot := _SETTINGS.get(operator):
            paints = state.paints | {slot: ""} if slot in state.paints else state.paints
            return replace(state.with_setting(slot, line), paints=paints)
        elif ink := _COMPONENTS.get(operator):
            space = state.settings.get(ink, b"").partition(b"\n")[0]
            pattern = str(operands[-1]) if isinstance(operands[-1], pikepdf.Name) else ""
            return replace(state.with_setting(ink, space + b"\n" + line), paints=state.paints | {ink: pattern})
        return state


def blends(effects: pikepdf.Object) -> bool:
    return effects.get("/SMask", "/None") != "/None" or effects.get("/BM", "/Normal") not in ("/Normal", "/Compatible")


def _with_effects(state: State, effects: pikepdf.Object, line: bytes) -> State:
    if blends(effects):
        # A mask lies in the space that it was set in.
        state = replace(state, space=(*state.space, line), is_blended=True)
    for key, ink in (("/ca", "fill"), ("/CA", "stroke")):
        if key in effects:
            state = replace(state, alphas=state.alphas | {ink: float(effects[key])})
            state = state.with_setting(key, b"" if blends(effects) else line)
    return state
