import pytest

from tests.ui.player import Player


@pytest.fixture
def player(tmp_path):
    with Player(tmp_path, warnings=False) as seated:
        yield seated
