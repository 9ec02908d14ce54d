"""Which design each drawn cover has. A story's is a query of its own, so a new story redraws only those it unseats."""

from gravepress.engine.labels import labels
from gravepress.engine.packs import pack_lists
from gravepress.engine.queries import Context, cached_query
from gravepress.theme.cover_designs import Design, choose_designs


@cached_query
def _story_designs(context: Context, system: str) -> dict[str, Design]:
    """Drafts count too, so that a cover is the same in a build with them."""
    stories = (each for each in labels(context).values() if each.system == system and not each.is_companion)
    return choose_designs({each.slug: each.frame for each in stories})


@cached_query
def story_design(context: Context, system: str, slug: str) -> Design | None:
    """None for a source that is no story, such as a frame."""
    return _story_designs(context, system).get(slug)


@cached_query
def pack_design(context: Context, stem: str) -> Design:
    return choose_designs({each.stem: None for each in pack_lists(context)})[stem]
