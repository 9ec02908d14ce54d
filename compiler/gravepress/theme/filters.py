"""Small conversions that templates use."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Any

from markupsafe import Markup, escape

from gravepress.core.messages import english, plural
from gravepress.core.names import fold
from gravepress.edition.passages import Block, Passage
from gravepress.model.things import anchor_for
from gravepress.parse.prose import Tag

_INTRO = re.compile(
    r"(?:intro(?:duction|ducción)?|einleitung|einführung)"
    r"(?:\s+(?:(?:from|by|par|de|du|del|por|von|vom|de[sr])\s+|d['’])(.+))?",
    re.IGNORECASE,
)
_ARTICLE = re.compile(r"^(?:(?:the|l[ae]|el|de[mr]|die|das)\s+|l['’])", re.IGNORECASE)


def signed(amount: int | Fraction) -> str:
    """`+1`, `−½`, `+1½`."""
    whole, rest = divmod(abs(Fraction(amount)), 1)
    size = f"{whole or ''}½" if rest == Fraction(1, 2) else str(abs(amount))
    return f"−{size}" if amount < 0 else f"+{size}"


def rating(number: int) -> str:
    return str(number).replace("-", "−")


def per_hundred(chance: Fraction) -> str:
    """Never 0 or 100 for something that is only nearly so."""
    rounded = int(chance * 100 + Fraction(1, 2))
    return {0: "<1", 100: ">99"}.get(rounded, str(rounded)) if 0 < chance < 1 else str(rounded)


def percent(chance: Fraction) -> Markup:
    """In English. A page has the one in `Wording`."""
    return escape(f"{per_hundred(chance)}%")


def brief_odds(rows: Iterable[Mapping[str, Any]]) -> dict[str, Any]:
    """The `results` that matter most, each with everyone's chance; and who is `best`, if only one or two are."""
    able = [(row["who"], by_key(row["odds"]), row["odds"]) for row in rows if row["odds"]]
    labels = {each["key"]: each["label"] for _, _, odds in able for each in odds}
    # With only two results, one chance gives the other.
    wanted = ("success", "failure", "game_ending") if "partial" in labels else ("success",)
    keys = [key for key in wanted if key in labels]
    keys = keys if "success" in keys else list(labels)[:3]
    results = [(labels[key], [odds[key] for _, odds, _ in able if key in odds]) for key in keys]
    chances = [(who, odds["success"]) for who, odds, _ in able if "success" in odds]
    most = max((chance for _, chance in chances), default=0)
    best = list(dict.fromkeys(who for who, chance in chances if chance == most and who))
    return {"results": results, "best": best if len(best) <= 2 and any(each < most for _, each in chances) else []}


def is_intro_by(section: Mapping[str, Any], host: Mapping[str, Any] | None) -> bool:
    """Whether a section is headed as an introduction, and names that host or nobody."""
    heading = _INTRO.fullmatch(english(section["title"]) or "") if host else None
    if not (host and heading):
        return False
    named = section["who"] or heading[1]
    return not named or fold(_ARTICLE.sub("", named)) == fold(_ARTICLE.sub("", host["name"]))


def maps_apart(passage: Passage) -> tuple[Passage, Passage]:
    """It without its maps, and those alone, for a card that has no room for them."""
    maps: list[Block] = []

    def without(blocks: tuple[Block, ...]) -> tuple[Block, ...]:
        maps.extend(each for each in blocks if each.tag is Tag.MAP)
        return tuple(replace(each, children=without(each.children)) for each in blocks if each.tag is not Tag.MAP)

    return Passage(without(passage.blocks)), Passage(tuple(maps))


def contents_entries(
    sections: Iterable[Mapping[str, Any]], by: str = "subtitle", colon: str = ":"
) -> list[tuple[str, str]]:
    """The id and the words for each, as short as will tell it from the rest. `by` is the name to prefer."""
    titled = [each for each in sections if each["title"]]
    names = [each[by] or each["title"] for each in titled]
    uses = Counter(names)
    names = [_full_title(each, colon) if uses[name] > 1 else name for each, name in zip(titled, names, strict=True)]
    uses, so_far, entries = Counter(names), Counter[str](), []
    for each, name in zip(titled, names, strict=True):
        so_far[name] += 1
        entries.append((each["anchor"], f"{name} ({so_far[name]})" if uses[name] > 1 else name))
    return entries


def _full_title(section: Mapping[str, Any], colon: str) -> str:
    return f"{colon} ".join(filter(None, (section["title"], section["subtitle"])))


def by_key(odds: Iterable[Mapping[str, Any]]) -> dict[str, Fraction]:
    return {each["key"]: each["chance"] for each in odds}


def only(entries: Iterable[Mapping[str, Any]], *keys: str, **renamed: str) -> list[dict[str, Any]]:
    """Each entry with just these keys, and with the `renamed` ones under their new names."""
    wanted = {key: key for key in keys} | renamed
    return [{new: entry[old] for new, old in wanted.items()} for entry in entries]


def plain_data(value: object) -> object:
    """What JSON can hold: prose becomes its words, and a fraction a number."""
    if isinstance(value, Mapping):
        return {key: plain_data(each) for key, each in value.items()}
    if isinstance(value, (list, tuple)):
        return list(map(plain_data, value))
    return str(value) if isinstance(value, Passage) else float(value) if isinstance(value, Fraction) else value


def printed(words: object) -> str:
    """Prose as its words alone. Unlike `string`, it has the quotation marks and spaces of its language."""
    return words.printed if isinstance(words, Passage) else str(words)


_NAMED = (signed, rating, brief_odds, is_intro_by, maps_apart, by_key)
FILTERS = {"anchor": lambda name: anchor_for(english(name))} | {
    each.__name__: each for each in (*_NAMED, plural, printed, contents_entries, only, plain_data)
}
