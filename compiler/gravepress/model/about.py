"""What any source may say of itself. All of it is public."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace

from gravepress.core.places import Text
from gravepress.core.problems import Log
from gravepress.parse.prose import Prose
from gravepress.schema.values import Value


@dataclass(frozen=True)
class Players:
    """`most` is None for `4+`."""

    fewest: int
    most: int | None

    @classmethod
    def read(cls, value: Value, log: Log) -> Players | None:
        numbers = [int(number) for number in re.findall(r"\d+", value.text)]
        if not numbers:
            return None
        if numbers[0] > numbers[-1]:
            help = f"write {numbers[-1]}-{numbers[0]}"
            log.report("invalid-value", value.place, "this range runs backwards", help)
            value.reject()
            return None
        return cls(numbers[0], None if value.text.endswith("+") else numbers[-1])

    def overlaps(self, other: Players) -> bool:
        return all(a.most is None or b.fewest <= a.most for a, b in ((self, other), (other, self)))

    def __str__(self) -> str:
        if self.most is None:
            return f"{self.fewest}+"
        return str(self.most) if self.most == self.fewest else f"{self.fewest}–{self.most}"


@dataclass(frozen=True, kw_only=True)
class About:
    title: Text
    blurb: Prose
    players: Players | None
    minutes: int | None
    authors: tuple[Text, ...]
    content_warnings: tuple[Text, ...]
    license: Text
    credits: tuple[Prose, ...]
    based_on: Prose
    version: Text
    date: Text
    lang: str
    frame: str = ""

    @classmethod
    def read(cls, front: Value, log: Log, usual_lang: str = "") -> About:
        return cls(
            title=front["title"].text,
            blurb=front["blurb"].prose,
            players=Players.read(front["players"], log),
            minutes=front["minutes"].number,
            authors=front["authors"].texts,
            content_warnings=front["content_warnings"].texts,
            license=front["license"].text,
            credits=tuple(line.prose for line in front["credits"]),
            based_on=front["based_on"].prose,
            version=front["version"].text,
            date=front["date"].text,
            lang=front["lang"].text.replace("_", "-") or usual_lang or "en",
        )

    def for_cast(self, size: int) -> About:
        """With a player for each character, unless the writer has said how many."""
        return replace(self, players=Players(size, size)) if size and not self.players else self
