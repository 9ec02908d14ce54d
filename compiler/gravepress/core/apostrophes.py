"""Tells an apostrophe from a quotation mark without looking for a partner."""

import re

_APOSTROPHE = re.compile(
    r"""'(?<=[^\W_]')(?=[^\W\d_])                               # O'Brien
      | '(?<=[^\s(\["'“‘–—-]')(?=s\b)                           # Jr.'s
      | '(?<!\w')(?=\d0'?s\b|(?i:tis|twas|twere|twill|em|til)\b(?!')|n'(?!\w))
      | '(?<=\W'n')
      | '(?:(?<=\bof\ ')|(?<=\b[Ii]n\ ')|(?<=\b[Ss]ince\ '))(?=\d\d\b(?!'))""",
    re.VERBOSE,
)
_NICKNAME = re.compile(r"""(?<!\S)(["'])(\w[^"'<>=]{0,60})\1(?![^\s,.])""")
_AFTER_A_WORD = re.compile(r"(?<=[^\W\d_])'(?=\s|$)")


def curl_apostrophes(text: str) -> str:
    return _APOSTROPHE.sub("’", text)


def curl_name(name: str) -> str:
    """`Jack "Lucky" O'Brien` as a book prints it. What could be code, such as `url('a')`, is left alone."""
    if "'" not in name and '"' not in name:
        return name
    name = _NICKNAME.sub(lambda said: f"“{said[2]}”" if said[1] == '"' else f"‘{said[2]}’", curl_apostrophes(name))
    return _AFTER_A_WORD.sub("’", name) if name.count("'") == 1 else name
