"""Turns the `[[links]]` of a new source that lead nowhere, as most of a vault's do, into their words."""

import re
from pathlib import Path

from gravepress.core.problems import listed
from gravepress.engine.evaluation import Engine
from gravepress.engine.inputs import View, source_files
from gravepress.engine.queries import Context
from gravepress.engine.sources import loaded
from gravepress.parse.prose import Tag
from gravepress.project.discovery import find_project


def _dead_links(context: Context) -> list[tuple[int, int]]:
    return sorted(
        {
            each.place.in_file()[1:]
            for source in loaded(context, (name for name, is_chosen in source_files(context).items() if is_chosen))
            for each in source.elements()
            if each.tag is Tag.REFERENCE and len(source.directory.fitting(each.attrs["name"])) != 1
        }
    )


def without_dead_links(path: Path, text: str) -> tuple[str, list[str]]:
    """`text` is what the file at `path` holds. Only the source as it is read can say what a name leads to."""
    with Engine(View(find_project(path))) as engine:
        dead = engine.run(_dead_links)
    names: dict[str, None] = {}
    pieces, done = [], 0
    for start, end in dead:
        if start >= done and (link := re.fullmatch(r"\[\[([^|]*?)(?:\\?\|(.*))?\]\]", text[start:end])):
            name = link[1].partition("#^")[0].rpartition("/")[2].strip("# ").replace("#", ", ")
            pieces += [text[done:start], (link[2] or name or "above").strip()]
            names[f"“{link[1]}”"], done = None, end
    said = f"Links to what is not in this project, whose words stay: {listed(list(names), 'and', most=len(names))}."
    return "".join([*pieces, text[done:]]), [said] if names else []
