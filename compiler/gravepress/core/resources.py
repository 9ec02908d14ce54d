"""Where the schemas and themes that come with the product are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel has its own copy inside the package; an editable install reads the checkout, so that edits show at once.
_HOME = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent.parent

SCHEMAS = _HOME / "schemas"
THEMES = _HOME / "themes"
