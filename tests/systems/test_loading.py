"""The libraries for dice and spelling are slow to load, so they wait until they are needed."""

import subprocess
import sys

import pytest

from support import REPOSITORY

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("code", "loaded"),
    [
        ("from gravepress.plugins.registry import installed_games; installed_games()", []),
        ("from gravepress.systems.undead.odds import odds; odds(0)", ["icepool"]),
        ("import gravepress; assert gravepress.check().ok", ["icepool"]),
        ("from gravepress.core.names import near_misses; near_misses('Odlie', ['Odile'])", ["rapidfuzz"]),
    ],
)
def test_dice_and_spelling_libraries_load_only_when_used(code, loaded, own_cache):
    code += "; import sys; print(*(name for name in ('icepool', 'rapidfuzz') if name in sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=REPOSITORY, text=True).split() == loaded
