"""Shares out cover designs among a game's stories, so that no two look alike. It needs no theme."""

import hashlib
from collections.abc import Mapping
from typing import NamedTuple

from gravepress.core.names import slugify

# Each built-in game has these, and as many palettes as motifs. A theme may have more or fewer.
_MOTIFS = 10
_BACKDROPS = 5
DESIGNS = _MOTIFS * _BACKDROPS


class Design(NamedTuple):
    """Two designs with different numbers share at most one of their motif, backdrop and palette.

    Of the stories on one frame, only one `shows_frame`, by the motif that is named after it.
    """

    number: int
    shows_frame: bool = True

    # Each of these is an index, to be wrapped round a list of any length.

    @property
    def motif(self) -> int:
        return self.number

    @property
    def backdrop(self) -> int:
        return self._stepped(_BACKDROPS)

    @property
    def palette(self) -> int:
        return self.number + 3 * (self.number // _MOTIFS)

    @property
    def arrangement(self) -> int:
        return self._stepped(1)

    @property
    def foreground(self) -> int:
        return self._stepped(3)

    @property
    def is_mirrored(self) -> bool:
        return self._stepped(1) % 2 == 1

    def _stepped(self, by_column: int) -> int:
        row, column = divmod(self.number, _MOTIFS)
        return row + column * by_column


def choose_designs(frames: Mapping[str, str | None]) -> dict[str, Design]:
    """A design for each story, given the frame of each, if any, by its slug.

    Every story bids for every design by a hash of the two, and the bids are granted from the lowest up. So order does
    not matter, and a new story unseats few others. Up to `DESIGNS` stories all differ; others take their first choice.
    """
    bids = {slug: _bids(slug) for slug in frames}
    in_order = sorted((bid, slug, number) for slug in frames for number, bid in enumerate(bids[slug]))
    numbers: dict[str, int] = {}
    taken: set[int] = set()
    uses = [0] * _MOTIFS
    # Ten stories repeat no motif, and twenty use each only twice.
    for most in (1, 2, _BACKDROPS):
        for _, slug, number in in_order:
            if slug not in numbers and number not in taken and uses[number % _MOTIFS] < most:
                numbers[slug] = number
                taken.add(number)
                uses[number % _MOTIFS] += 1
    first_on = {slugify(frames[slug] or ""): slug for slug in sorted(frames, key=lambda slug: bids[slug])}
    showing = set(first_on.values())
    return {
        slug: Design(numbers.get(slug, own.index(min(own))), slug in showing or not frames[slug])
        for slug, own in bids.items()
    }


def _bids(slug: str) -> list[bytes]:
    stream = hashlib.shake_128(slug.encode()).digest(4 * DESIGNS)
    return [stream[start : start + 4] for start in range(0, len(stream), 4)]
