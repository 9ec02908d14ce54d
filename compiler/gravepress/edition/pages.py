"""A page's prose, cut into sections at its largest headings so that a template can set it as it sets a story."""

from dataclasses import replace
from typing import Any

from gravepress.edition.passages import Block, EditionCopier, Passage
from gravepress.model.source import Source
from gravepress.parse.prose import Tag


def page_sections(page: Source, copier: EditionCopier) -> list[dict[str, Any]]:
    [whole] = page.sections
    runs: list[tuple[Block, list[Block]]] = [(Block(Tag.HEADING, attrs={"anchor": page.anchors[whole]}), [])]
    for block in copier.passage(whole.body).blocks:
        if block.tag is not Tag.HEADING:
            runs[-1][1].append(block)
        elif block.attrs["level"] == 1:
            runs.append((block, []))
        else:
            runs[-1][1].append(replace(block, attrs={**block.attrs, "level": block.attrs["level"] - 1}))
    return [
        {
            "key": "",
            "title": " ".join(heading.plain_text.split()),
            "subtitle": "",
            "who": "",
            "anchor": heading.attrs["anchor"],
            "pin": heading.attrs.get("pin"),
            "body": Passage(tuple(blocks)),
        }
        for heading, blocks in runs
        if blocks or heading.children
    ]
