"""The theme's style sheets, scripts, fonts and drawings."""

from collections.abc import Iterator

from gravepress.engine.plan import Output, Site, ready
from gravepress.engine.queries import Context
from gravepress.engine.themes import assets


def outputs(context: Context, site: Site) -> Iterator[Output]:
    for path, file in assets(context, False).items():
        yield Output(path=path, kind="asset", audience="public", query=ready.of(file))
