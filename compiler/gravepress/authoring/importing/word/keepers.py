"""Marks the text that is the keeper's by the name of its style, or by a label that is itself hidden."""

from collections.abc import Iterator
from itertools import groupby, pairwise
from xml.etree.ElementTree import Element

from gravepress.authoring.importing.markdown.boxes import is_keepers_label, opens_for_keeper
from gravepress.authoring.importing.word.markup import HIDDEN, KEEPERS, is_hidden, own_runs, text_of
from gravepress.authoring.importing.word.styles import STYLED, Styles


def mark_keepers(root: Element, styles: Styles) -> None:
    for element in root.iter():
        if element.tag in STYLED and KEEPERS not in element.attrib and "keeper" in styles.of(element):
            _mark(element)
    paragraphs = [runs for each in root.iter("w:p") if text_of(runs := list(own_runs(each))).strip()]
    for runs, following in pairwise([*paragraphs, []]):
        for run in _labelled(runs, following):
            _mark(run)


def _mark(element: Element) -> None:
    for each in element.iter():
        each.set(KEEPERS, "")


def _labelled(runs: list[Element], following: list[Element]) -> Iterator[Element]:
    """The runs that a hidden label speaks of, and the label, which then stays with them."""
    written = [run for run in runs if text_of([run]).strip() or is_hidden(run)]
    groups = [list(group) for _, group in groupby(written, is_hidden)]
    for group in (group for group in groups if is_hidden(group[0])):
        words = text_of(group).strip().strip("()[]{}–— ")
        if len(groups) == 1:
            is_label = is_keepers_label(words) and opens_for_keeper(words) and not all(map(is_hidden, following))
        else:
            is_label = words.endswith(":") or is_keepers_label(words)
        if is_label:
            for run in group:
                del run.attrib[HIDDEN]
            # With no colon, it may as well speak of the words before it.
            yield from runs[runs.index(group[0]) :] if words.endswith(":") and group is not groups[-1] else runs
            return
