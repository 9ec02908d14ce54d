"""A source's pictures. Each is for the widest audience that is shown it."""

from collections.abc import Iterator

from gravepress.engine.plan import Output, Site, ready
from gravepress.engine.queries import Context


def outputs(context: Context, site: Site) -> Iterator[Output]:
    for each in site.publications:
        is_keepers = each.is_page and all(kind.audience == "keeper" for kind in each.kinds)
        for name, audience, file in {picture.name: picture for picture in reversed(each.pictures)}.values():
            path = f"{each.folder}/images/{name}"
            widest = "keeper" if is_keepers else audience
            yield Output(path=path, kind="image", audience=widest, source=each.path, query=ready.of(file))
