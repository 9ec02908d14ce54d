"""One card of a deck."""

from __future__ import annotations

from dataclasses import dataclass

from gravepress.system import Fields, Log, Prose, Text, Value, fold, hidden
from gravepress.systems.horror_cards.healing import Healing
from gravepress.systems.horror_cards.locations import Site
from gravepress.systems.horror_cards.vocabulary import Vocabulary
from gravepress.systems.records import from_keys

_SHOWN_BOXES = ("note", "read-aloud", "verse")


@dataclass(frozen=True)
class Card:
    title: Text
    copies: int
    tags: tuple[Text, ...]
    text: Prose
    flavour: Prose
    success: bool
    conditional: bool
    redraw: bool
    side_effect: Text
    location: Text
    degree: int | None
    healing: Text
    site: Site = hidden()
    recovery: Healing = hidden()
    value: Value = hidden()

    @classmethod
    def read(cls, value: Value, keyword: str, vocabulary: Vocabulary, log: Log) -> Card:
        _refuse_hidden_boxes(value, log)
        tags = {fold(tag): tag for tag in value["tags"].texts if fold(tag) != fold(keyword)}
        return from_keys(
            cls,
            value,
            copies=value["copies"].number or 1,
            tags=tuple(tags.values()),
            site=Site.read(value["location"].text, vocabulary),
            recovery=Healing.read(value["healing"].text, vocabulary),
        )

    def in_play(self) -> Fields:
        """For a scenario's play page. Its text is plain words, since its links and pictures are the deck's."""
        keys = ("title", "copies", "tags", "success", "conditional", "redraw", "side_effect", "location", "degree")
        healing = {"healing": self.healing, "boxes": self.recovery.boxes}
        return {**{key: getattr(self, key) for key in keys}, "text": self.text.plain_text, **healing}

    @property
    def letters(self) -> int:
        return sum(len(value.text) for value in self.value.walk())


def _refuse_hidden_boxes(card: Value, log: Log) -> None:
    """The sheets are the GM's to print, but players hold the cards."""
    for element in (element for key in ("text", "flavour") for element in card[key].prose.walk()):
        if element.tag == "box" and element.attrs["type"] not in _SHOWN_BOXES:
            help = "move it to a section of the deck, or to a key of your own such as x-note"
            log.report("unsafe-handout", element.place, "this box would be printed on a card that players hold", help)
