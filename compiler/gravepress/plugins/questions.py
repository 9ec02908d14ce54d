"""What `odds` and `balance` ask of a game, and the forms that its answers take. The core parses and prints."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from fractions import Fraction
from typing import Any, Literal

from gravepress.model.odds import Likelihood
from gravepress.schema.values import Value


@dataclass(frozen=True)
class Parameter:
    """`dire_climax` is typed as `--dire-climax`. It takes a whole number in a range, or is a flag.

    A `source` is a file named without an option, which the game is given as a Source with no errors.
    """

    name: str
    help: str
    takes: range | Literal["flag", "source"]
    _: KW_ONLY
    required: bool = False


@dataclass(frozen=True)
class OddsAnswer:
    """`summary` says back what was asked, in the game's words."""

    summary: str
    odds: Sequence[Likelihood]


@dataclass(frozen=True)
class OddsQuery:
    """`answer` is given each parameter by name (None for a number left out), and the project's house rules.

    It raises UsageError for parameters that do not go together.
    """

    help: str
    parameters: tuple[Parameter, ...]
    answer: Callable[[Mapping[str, Any], Value], OddsAnswer]


# A chance; the least and the most that one can be; or words.
Cell = Fraction | tuple[Fraction, Fraction] | str


@dataclass(frozen=True)
class Topic:
    """A part of a balance report: paragraphs, then any table. Its last column is for words; the others line up."""

    heading: str
    paragraphs: Sequence[str] = ()
    columns: Sequence[str] = ()
    rows: Sequence[Sequence[Cell]] = ()
