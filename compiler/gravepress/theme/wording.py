"""What templates call to put words in a page's language: gettext's functions, and the filters that follow it."""

import html
import re
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Any, Literal

from markupsafe import Markup, escape

from gravepress.core.messages import LIST, Key, Translation, counted_message, english, filled, for_plural, message
from gravepress.languages.language import Language
from gravepress.languages.markup import TAG
from gravepress.languages.typography import typography_of
from gravepress.theme.filters import per_hundred

_ENTITY = re.compile(r"&(?:\w+|#\w+);")


class Wording:
    def __init__(self, language: Language) -> None:
        self._language, self._curl = language, typography_of(language).name

    @property
    def functions(self) -> dict[str, Any]:
        named = {each.__name__: each for each in (self.gettext, self.ngettext, self.pgettext, self.npgettext)}
        # `N_` only marks a label for the catalogue. The filter `translated` prints it.
        return named | {"_": self.gettext, "N_": str, "lang": self._language.code}

    @property
    def filters(self) -> dict[str, Callable[..., Any]]:
        named = (self.translated, self.listed, self.people, self.colon, self.quoted, self.percent, self.percent_range)
        return {each.__name__: each for each in (*named, self.duration, self.file_size, english)}

    def gettext(self, text: str, /, **values: object) -> str:
        return self._said(text, self._language.pattern(Key(text)), values)

    def pgettext(self, context: str, text: str, /, **values: object) -> str:
        return self._said(text, self._language.pattern(Key(text, context)), values)

    def ngettext(self, one: str, many: str, number: int | Fraction, /, **values: object) -> str:
        return self.npgettext("", one, many, number, **values)

    def npgettext(self, context: str, one: str, many: str, number: int | Fraction, /, **values: object) -> str:
        whole = for_plural(number)
        found = self._language.pattern(Key(one, context), whole)
        return self._said(one if whole == 1 else many, found, {"num": number} | values)

    def _said(self, original: str, found: str | None, values: Mapping[str, object]) -> str:
        """Plain text if it can be, so that it may go into an attribute or a script's data."""
        if _is_html(original) or any(hasattr(each, "__html__") for each in values.values()):
            return Markup(filled(_as_html(found or original, original), values, self._escaped))
        text = filled(found or original, values, self._curled)
        return Translation.of(text, filled(original, values, lambda each: str(english(each)))) if found else text

    def _curled(self, value: object) -> str:
        return self._curl(value) if type(value) is str else str(value)

    def _escaped(self, value: object) -> str:
        return escape(self._curl(value) if type(value) is str else value)

    def translated(self, label: str, context: str = "") -> str:
        """For a label in a variable. Unlike `_`, it never takes the text for HTML."""
        return self._language.say(label) if hasattr(label, "message") else self._language.label(label, context)

    def listed(self, items: Iterable[object], last: Literal["and", "or"] = "and") -> str:
        *others, final = list(items) or [""]
        if not others:
            return final if isinstance(final, str) else str(final)
        is_html = any(hasattr(each, "__html__") for each in others)
        first = Markup(", ".join(map(self._escaped, others))) if is_html else ", ".join(map(self._curled, others))
        original = f"%(others)s {last} %(last)s"
        found = self._language.pattern(Key(original, LIST))
        found = found and self._language.before(found, TAG.sub("", str(final)))
        return self._said(original, found, {"others": first, "last": final})

    def people(self, names: Iterable[object]) -> str:
        """For a byline, where only English does without a word before the last."""
        has_word = self._language.base != "en" and self._language.pattern(Key("%(others)s and %(last)s", LIST))
        return self.listed(names) if has_word else ", ".join(map(str, names))

    def colon(self, label: object) -> str:
        """French has a space before it."""
        return self.gettext(message("%(label)s:").pattern, label=label)

    def quoted(self, words: object) -> str:
        return self.gettext(message("“%(words)s”").pattern, words=words)

    def percent(self, chance: Fraction) -> Markup:
        return self._as_percentage(per_hundred(chance))

    def percent_range(self, chances: Iterable[Fraction]) -> Markup:
        """`17–42%`, or `42%` if that is what they all come to."""
        ordered = sorted(chances)
        least, most = per_hundred(ordered[0]), per_hundred(ordered[-1])
        return self._as_percentage(most if least == most else f"{least}–{most}")

    def _as_percentage(self, number: str) -> Markup:
        return escape(self.gettext(message("%(number)s%%").pattern, number=number))

    def duration(self, minutes: int) -> str:
        hours, rest = divmod(minutes, 60)
        if minutes < 120 and rest:
            return self._language.say(message("%(minutes)s min", minutes=minutes))
        if rest:
            return self._language.say(message("%(hours)s hr %(minutes)s min", hours=hours, minutes=rest))
        return self._language.say(counted_message("%(num)s hour", "%(num)s hours", hours))

    def file_size(self, size: int) -> str:
        if size >= 1_000_000:
            return self._language.say(message("%(size)s MB", size=self._language.decimal(size / 1_000_000)))
        return self._language.say(message("%(size)s kB", size=max(size // 1000, 1)))


@lru_cache(maxsize=4096)
def _is_html(original: str) -> bool:
    return bool(TAG.search(original) or _ENTITY.search(original))


@lru_cache(maxsize=4096)
def _as_html(pattern: str, original: str) -> str:
    """Only the very tags that the English has are tags."""
    tags, has_entities = set(TAG.findall(original)), _ENTITY.search(original)
    pieces = re.split(f"({TAG.pattern})", pattern)
    return "".join(each if each in tags else escape(html.unescape(each) if has_entities else each) for each in pieces)
