"""Models of one kind, armed alike."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from gravepress.system import fold, hidden
from gravepress.systems.when_darkness_falls.amounts import Amount
from gravepress.systems.when_darkness_falls.entries import Monster
from gravepress.systems.when_darkness_falls.plurals import singulars


@dataclass(frozen=True, eq=False)
class Group:
    """`known` is None for a monster that has only its name. Otherwise `card` is its name, and `line` its stats.

    `human_form` is the disguise by which the writer named it, and `note` is whatever else they put with its name.
    The note names any `alternatives`, which are not counted.
    """

    monster: str
    count: Amount
    card: str
    line: Mapping[str, int]
    known: Monster | None = hidden()
    human_form: str = ""
    weapon: str = ""
    cult: str = ""
    note: str = ""
    alternatives: tuple[Group, ...] = hidden(default=())

    @classmethod
    def of(cls, name: str, count: Amount, known: Monster | None, human_form: str = "") -> Group:
        if known is None:
            return cls(name, count, "", {}, None)
        return cls(known.name, count, known.name, known.line, known, human_form)

    @property
    def hits(self) -> Amount | None:
        return self.count.times(self.line["hits"]) if "hits" in self.line else None

    @property
    def described(self) -> str:
        weapon = f" with {self.weapon}" if self.weapon else ""
        asides = ", ".join(filter(None, (self.cult, self.note)))
        return f"{self.count.written} × {self.monster}{weapon}{f' ({asides})' if asides else ''}"


def distinct_names(groups: Iterable[Group]) -> list[str]:
    """Each once, though one row has a Ghoul and another has Ghouls."""
    names = {fold(group.monster): group.monster for group in groups}
    return [name for name in names.values() if not any(fold(one) in names for one in singulars(name)[1:])]
