"""Turns the `[[links]]` of a new source that lead nowhere, as most of a vault's do, into their words."""

import re
from pathlib import Path

from gravepress.core.problems import listed
from gravepress.parse.prose import Tag
from gravepress.project.discovery import find_project
from gravepress.project.library import Library


def without_dead_links(path: Path, text: str) -> tuple[str, list[str]]:
    """`text` is what the file at `path` holds. Only the source as it is read can say what a name leads to."""
    library = Library(find_project(path))
    source = next((library.check(each).source for each in library.project.chosen), None)
    if source is None:
        return text, []
    dead = sorted(
        {
            each.place.in_file()[1:]
            for each in source.elements()
            if each.tag is Tag.REFERENCE and len(list(source.directory.fitting(each.attrs["name"]))) != 1
        }
    )
    names: dict[str, None] = {}
    pieces, done = [], 0
    for start, end in dead:
        if start >= done and (link := re.fullmatch(r"\[\[([^|]*?)(?:\\?\|(.*))?\]\]", text[start:end])):
            name = link[1].partition("#^")[0].rpartition("/")[2].strip("# ").replace("#", ", ")
            pieces += [text[done:start], (link[2] or name or "above").strip()]
            names[f"“{link[1]}”"], done = None, end
    said = f"Links to what is not in this project, whose words stay: {listed(list(names), 'and', most=len(names))}."
    return "".join([*pieces, text[done:]]), [said] if names else []
