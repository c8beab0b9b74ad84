import pytest

from game.store.folder import Folder
from game.store.saves import Saves


@pytest.fixture
def start(tmp_path):
    """Starts a copy of the game's store in the test's folder."""
    started = []

    def start():
        started.append(Saves(Folder(tmp_path)))
        return started[-1]

    yield start
    for saves in started:
        saves.close()
