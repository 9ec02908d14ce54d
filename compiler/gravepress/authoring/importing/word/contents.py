"""Takes out a table of contents, whose entries would be read as the parts that they name."""

import re
from xml.etree.ElementTree import Element

from gravepress.authoring.importing.word.markup import CONTENTS, own_runs, rewrite, text_of
from gravepress.authoring.importing.word.styles import HEADING_STYLE, Styles

_STYLE = re.compile(r"(?:toc|contents) ?(?:[1-9]|heading)|table of figures", re.IGNORECASE)
_TITLE = re.compile(r"(?:table of )?contents:?", re.IGNORECASE)


def take_out_contents(root: Element, styles: Styles) -> list[str]:
    """Returns its lines."""
    taken: dict[Element, list[Element]] = {}
    title: dict[Element, list[Element]] = {}
    for paragraph in root.iter("w:p"):
        runs, style = list(own_runs(paragraph)), styles.of_paragraph(paragraph).get("name", "")
        if not (words := text_of(runs).strip()):
            continue
        # Writers do type on past the last entry, in its style or inside its frame.
        is_story = words.endswith((".", "!", "?", "”")) or HEADING_STYLE.fullmatch(style)
        is_entry = (CONTENTS in paragraph.attrib or _STYLE.fullmatch(style)) and not is_story
        if entry := [run for run in runs if is_entry or CONTENTS in run.attrib]:
            taken |= title | {paragraph: entry}
        title = {paragraph: runs} if _TITLE.fullmatch(words) else {}
    lines = [" ".join(text_of(runs).split()) for runs in taken.values()]
    # A picture or a text box that is anchored there stays.
    gone = {run for runs in taken.values() for run in runs if text_of([run])}
    for paragraph in taken:
        rewrite(paragraph, lambda each: [] if each in gone else None)
    return list(filter(None, lines))
