"""Makes a source of an installment in the rulebook's layout."""

from collections.abc import Sequence

from gravepress.system import Source


def importer(paragraphs: Sequence[str], asides: Sequence[str], frames: Sequence[Source]) -> tuple[str, str, list[str]]:
    # Imported here so that only `import` waits for its patterns to compile.
    from gravepress.systems.stories_from_the_grave.importing.source import write_source

    return write_source(paragraphs, asides, frames)
