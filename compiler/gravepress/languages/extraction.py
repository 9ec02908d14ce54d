"""Finds the messages in templates, scripts and Python."""

import ast
import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from gravepress.core.messages import READ, Key
from gravepress.languages.starters import MARKS, key_for
from gravepress.languages.word_lists import HOW_TO_LIST, WordList

_LITERAL = r""""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'"""
# Babel's own reader of JavaScript misses a message that is among the values of another.
_CALL = re.compile(rf"(?<![\w$.])(_|N_|[np]gettext)\(\s*({_LITERAL})(?:\s*,\s*({_LITERAL}))?")
_IN_STARTER = "Only in the file that gravepress new writes. Leave TODO, keys and [[links]] as they are."
_IN_TEMPLATES = ("_", "N_", "gettext", "ngettext", "pgettext")


class Found(NamedTuple):
    """`where` names a file, and `note` is for the translator."""

    key: Key
    plural: str = ""
    where: str = ""
    note: str = ""

    @property
    def is_optional(self) -> bool:
        """No page lacks it: these words are only looked for in a source, or start one off."""
        return self.key.context.startswith(READ) or self.where.endswith(("starter.py", "scaffolding.py"))


def found_for(words: WordList) -> Found:
    return Found(words.key, note=f"{words.note} {HOW_TO_LIST}".strip())


def in_file(name: str, text: str) -> list[Found]:
    reader = {".html": _in_template, ".js": _in_script, ".py": _in_python}.get(Path(name).suffix)
    return [each._replace(where=name) for each in reader(text) if each.key.english] if reader else []


def in_files(paths: Iterable[Path], root: Path) -> Iterator[Found]:
    for path in sorted(path for path in paths if path.suffix in (".html", ".js", ".py")):
        yield from in_file(path.relative_to(root).as_posix(), path.read_text("utf-8-sig"))


def _of_call(function: str, first: str, second: str | None) -> Found:
    if function == "pgettext":
        return Found(Key(second or "", first))
    return Found(Key(first), (second or "") if function == "ngettext" else "")


def _in_template(text: str) -> Iterator[Found]:
    from jinja2 import Environment, TemplateSyntaxError
    from jinja2.ext import extract_from_ast

    jinja = Environment(extensions=["jinja2.ext.i18n"], trim_blocks=True, lstrip_blocks=True)
    jinja.policies["ext.i18n.trimmed"] = True
    jinja.newstyle_gettext = True  # type: ignore[attr-defined]
    try:
        tree = jinja.parse(text)
    except TemplateSyntaxError:
        return  # It is reported when the template is run.
    for _, function, strings in extract_from_ast(tree, _IN_TEMPLATES):
        first, second = (*strings, None, None)[:2] if isinstance(strings, tuple) else (strings, None)
        yield _of_call(function, first or "", second)


def _in_script(text: str) -> Iterator[Found]:
    for function, first, second in _CALL.findall(re.sub(r"(?m)^\s*(?://|/?\*).*", "", text)):
        yield _of_call(function, _unquoted(first), _unquoted(second))


def _unquoted(literal: str) -> str:
    inner = re.sub(r"""\\.|\"""", lambda found: {"\\'": "'", '"': '\\"'}.get(found[0], found[0]), literal[1:-1])
    try:
        return str(json.loads(f'"{inner}"', strict=False))
    except ValueError:
        return ""


def _in_python(text: str) -> Iterator[Found]:
    if "message(" not in text and "WordList(" not in text and not MARKS.search(text):
        return
    nodes = list(ast.walk(ast.parse(text)))
    docstrings = {each.value for each in nodes if isinstance(each, ast.Expr)}
    strings = (each for each in nodes if isinstance(each, ast.Constant) and each not in docstrings)
    for string in sorted(strings, key=lambda each: (each.lineno, each.col_offset)):
        # What is filled in later is a frame's, and is listed with that.
        pieces = (each for each in MARKS.findall(_constant(string)) if not re.search(r"\{\w*\}", each))
        yield from (Found(key_for(each), note=_IN_STARTER) for each in pieces)
    calls = (each for each in nodes if isinstance(each, ast.Call))
    for call in sorted(calls, key=lambda each: (each.lineno, each.col_offset)):
        function = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
        first, second = (*map(_constant, call.args), "", "")[:2]
        if function == "message":
            context = next((_constant(each.value) for each in call.keywords if each.arg == "context"), "")
            yield Found(Key(first, context), note=HOW_TO_LIST if context.startswith(READ) else "")
        elif function == "counted_message":
            yield Found(Key(first), second)
        elif function == "WordList" and second:
            yield found_for(WordList(*map(_constant, call.args[:3])))


def _constant(node: ast.expr) -> str:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""
