"""Lines such as `[name]: value`, which are links' addresses or Homebrewery's variables, and what refers to them."""

import ast
import math
import operator
import re
from collections.abc import Callable

from gravepress.authoring.importing.markdown.boxes import says_keeper
from gravepress.authoring.importing.markdown.conversion import COMMENT, Conversion
from gravepress.core import limits

_DEFINITION = re.compile(r"^[ \t>]{0,12}[!$]?\[([^\[\]^!\n][^\[\]\n]{0,200}+)\]:[ \t]*+(\S.*)", re.MULTILINE)
_USE = re.compile(r"(?=([\]$]?)\[([^\[\]\n]{1,200}+)\](\[\]|:)?)")
_VARIABLE = re.compile(r"\$\[([^\[\]\n]{1,200}+)\](?:\(((?>(?:[^()\n]|\([^()\n]{0,200}+\)){1,500}))\))?")
_TITLED = re.compile(r"""(?:<[^<>]*+>|\S++)(?:\s++(?:"[^"]*+"|'[^']*+'|\([^()]*+\)))?\s*""")
_ADDRESS = re.compile(
    r"<?(?:https?://|mailto:|data:)|(?:<[^<>]{1,500}|[^<>\s]{1,500})\.(?:png|jpe?g|gif|webp|svg|md)\b", re.IGNORECASE
)
_REMARK = re.compile(r"""(?:#|<>)(?:\s++[("']?(.*?)[)"']?)?""")
_OPERATORS: dict[type, Callable[[float, float], float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}
_FUNCTIONS: dict[str, Callable[[float], float]] = {
    "floor": math.floor,
    "ceil": math.ceil,
    "abs": abs,
    "round": lambda number: math.floor(number + 0.5),
}
_DEEPEST = 5


def _key(label: str) -> str:
    return " ".join(label.casefold().split())


class Definitions:
    """`secrets` are the variables that are defined in a keeper's box. It adds those that it finds."""

    def __init__(self, text: str, conversion: Conversion, secrets: set[str]) -> None:
        self._conversion, self._secrets, self._is_keepers = conversion, secrets, False
        # Each may be used before it is defined.
        self._values = {_key(label): value.strip() for label, value in reversed(_DEFINITION.findall(text))}
        self._variables: set[str] = set()
        self._links: set[str] = set()
        for before, label, after in _USE.findall(text) if self._values else ():
            if before == "$" and after != ":":
                self._variables.update([_key(label), *re.findall(r"\w+", label.casefold())])
            elif before == "]" or after == "[]":
                self._links.add(_key(label))
        self._room = limits.SOURCE_BYTES

    def enter(self, line: str, is_in_keepers_box: bool) -> None:
        """Called with each line, before its variables are written out."""
        self._is_keepers = is_in_keepers_box
        if is_in_keepers_box or any(map(says_keeper, re.findall(r"\{\{[^\s{]++|<\w[^<>]*+", line))):
            self._secrets.update(_key(label) for label, _ in _DEFINITION.findall(line))
            self._secrets.update(_key(label) for label, value in _VARIABLE.findall(line) if value)

    def instead_of(self, line: str) -> str | None:
        """What stands in the place of a definition. `[Radio]: Help.` is a line of the story, and gives None."""
        found = _DEFINITION.match(line)
        if found is None:
            return None
        key, value = _key(found[1]), found[2].strip()
        if len(value) < 2000 and (remark := _REMARK.fullmatch(value)):
            label = "" if key in ("//", "comment") else f"{found[1]}: "
            return self._conversion.hold(f"<!-- {label}{(remark[1] or '').replace('-->', '->')} -->", COMMENT)
        if key not in self._variables and not self._is_address(key, value):
            return None
        self._values[key] = value
        shown = "a picture" if "data:" in value[:6] else value
        self._conversion.drop("Definitions, which are now written out where they are used", f"{found[1]}: {shown}")
        return ""

    def address(self, label: str) -> str | None:
        value = self._values.get(_key(label))
        return self._spend(value) if value and self._is_address(_key(label), value) else None

    def _is_address(self, key: str, value: str) -> bool:
        return bool((key in self._links or _ADDRESS.match(value)) and len(value) < 5000 and _TITLED.fullmatch(value))

    def with_values(self, line: str, depth: int = 0) -> str:
        return _VARIABLE.sub(lambda use: self._value(use, depth), line) if "$[" in line and depth < _DEEPEST else line

    def _value(self, use: re.Match[str], depth: int) -> str:
        key = _key(use[1])
        if use[2]:
            self._values[key] = self.with_values(use[2], depth + 1)
        if key == "hb_pagenumber":
            self._conversion.drop("Page numbers, footers and tables of contents", use[0])
            return ""
        value = self._values.get(key) or self._worked_out(key, depth)
        if value is None:
            self._conversion.doubt("These variables have no value, and were kept as their names", use[1])
            return use[1]
        self._conversion.drop("Names of variables", use[1])
        value = self.with_values(self._spend(value), depth + 1)
        if self._is_keepers or self._secrets.isdisjoint([key, *re.findall(r"\w+", key)]):
            return value
        # Words in square brackets never go where players read.
        self._conversion.doubt("These variables are from a keeper's box, so their values are in brackets", use[1])
        return self._conversion.hold("\\[") + value + self._conversion.hold("\\]")

    def _spend(self, value: str) -> str:
        """Definitions that use each other can multiply without end."""
        self._room -= len(value) + 10
        if self._room < 0:
            raise self._conversion.refusal("its variables and links come to more text than a source may hold")
        return value

    def _worked_out(self, formula: str, depth: int) -> str | None:
        try:
            return f"{self._number(ast.parse(formula, mode='eval').body, depth):.12g}"
        except (SyntaxError, ValueError, KeyError, ArithmeticError, MemoryError):
            return None

    def _number(self, node: ast.expr, depth: int) -> float:
        match node:
            case ast.Constant(value=int(number) | float(number)):
                return float(number)
            case ast.Name(id=name):
                return float(self.with_values(self._spend(self._values[name]), depth + 1))
            case ast.UnaryOp(op=ast.USub(), operand=operand):
                return -self._number(operand, depth)
            case ast.BinOp(left=left, op=sign, right=right):
                return _OPERATORS[type(sign)](self._number(left, depth), self._number(right, depth))
            case ast.Call(func=ast.Name(id=name), args=[argument]):
                return _FUNCTIONS[name](self._number(argument, depth))
        raise ValueError(node)
