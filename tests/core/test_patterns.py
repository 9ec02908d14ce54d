"""Regular expressions must mean the same on every Python that we allow."""

import ast
import re

from support import REPOSITORY


def test_no_group_is_repeated_possessively():
    """Before 3.11.5, and so on Debian 12, `(?:…)*+` keeps part of a repeat that failed. `(?>(?:…)*)` does not."""
    found = []
    for path in (REPOSITORY / "compiler").rglob("*.py"):
        strings = (each for each in ast.walk(ast.parse(path.read_text("utf-8"))) if isinstance(each, ast.Constant))
        for each in strings:
            if re.search(r"\(\?:.*(?<!\\)\)(?:[*+?]|\{[\d,]+\})\+", str(each.value)):
                found.append(f"{path.name}:{each.lineno}")
    assert found == []
