"""The variables that style sheets set for a whole page."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

_WHOLE_PAGE = {":root", "html:root", "body"}


def page_variables(sheets: Iterable[str], medium: str, dark: bool = False) -> dict[str, str]:
    """Without their dashes, as `print` or `screen` has them. With `dark`, only what is said for dark screens."""
    said = (each for text in sheets if ":root" in text or "body" in text for each in _declared(text))
    other = "screen" if medium == "print" else "print"
    return {
        name: value
        for media, name, value in said
        if ("dark" in media) == dark and (other not in media or medium in media) and "width" not in media
    }


@lru_cache(maxsize=64)
def _declared(text: str) -> tuple[tuple[str, str, str], ...]:
    if "--" not in text:
        return ()
    import tinycss2  # Slow to load, and only a look of the project's own needs it.

    def walk(rules: list[Any], media: str) -> Iterator[tuple[str, str, str]]:
        for rule in rules:
            prelude = tinycss2.serialize(getattr(rule, "prelude", [])).lower()
            if rule.type == "at-rule" and rule.lower_at_keyword == "media" and rule.content and not media:
                yield from walk(tinycss2.parse_rule_list(rule.content, skip_comments=True), prelude)
            elif rule.type == "qualified-rule" and _WHOLE_PAGE & {each.strip() for each in prelude.split(",")}:
                for each in tinycss2.parse_blocks_contents(rule.content, skip_comments=True):
                    if each.type == "declaration" and each.name.startswith("--"):
                        yield media, each.name[2:], tinycss2.serialize(each.value).strip()

    return tuple(walk(tinycss2.parse_stylesheet(text, skip_comments=True), ""))
