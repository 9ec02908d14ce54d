"""A map to put in the example story."""

from support import STORY_LINE, edited

FERRY_MAP = """\
```map
title: The Boat
alt: Two decks, and a wheelhouse forward.
handout: true
places:
  - {name: The Hold, at: [40, 80], secret: true, leads_to: {Saloon: a hatchway}}
  - {name: Wheelhouse, at: [62, 18], leads_to: {Saloon: a ladder}}
  - {name: Saloon, at: [40, 45]}
```
"""


def with_map(project, *edits, fence=FERRY_MAP, after="", at=STORY_LINE):
    """Saves the example with the map, edited, after the line `at`."""
    return project.ferry((at, f"{at}\n\n{edited(fence, *edits)}\n{after}\n\n"))
