import random
import secrets
from functools import partial

import pytest

from game.modes.friends.net import handshake
from tests.friends.computers import Pair


@pytest.fixture
def pair(tmp_path, monkeypatch):
    """The tables' secrets are seeded, so every run has the same deals. So are the guesses at a PIN."""
    monkeypatch.setattr(secrets, "token_bytes", random.Random(1).randbytes)
    for side in ("SPAKE2_A", "SPAKE2_B"):
        monkeypatch.setattr(handshake, side, partial(getattr(handshake, side), entropy_f=random.Random(side).randbytes))
    monkeypatch.setattr("os.fsync", lambda _: None)
    pair = Pair(tmp_path)
    yield pair
    pair.close()
