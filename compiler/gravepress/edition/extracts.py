"""An edition cut down to the one handout or character that a page is for."""

from dataclasses import replace

from gravepress.edition.editions import Data, Edition
from gravepress.model.source import EditionKind


def one_handout(shown: Edition, name: str) -> Edition:
    """Its reader has been shown this one, and no other."""
    return replace(shown, handouts=[each for each in shown.handouts if each["name"] == name])


def characters_of(shown: Edition, kind: EditionKind) -> list[Data]:
    """Those that have a page of their own. A blank sheet has none."""
    part, _, key = kind.characters.partition(".")
    return [each for each in getattr(shown, part)[key] if each["name"]] if key else []


def one_character(shown: Edition, kind: EditionKind, number: int) -> tuple[Edition, str]:
    """With that character's name."""
    (part, _, key), character = kind.characters.partition("."), characters_of(shown, kind)[number]
    return replace(shown, **{part: getattr(shown, part) | {key: [character]}}), character["name"]
