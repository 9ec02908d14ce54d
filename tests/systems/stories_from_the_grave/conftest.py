import pytest
from playing import HastyKeeper


@pytest.fixture
def usual_keeper():
    return HastyKeeper
