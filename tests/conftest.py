"""The environment of the tests, and of the many processes that they start."""

import gc
import os
from contextlib import ExitStack
from functools import lru_cache
from unittest.mock import patch

import pytest
from nacl import bindings
from spake2 import ed25519_basic

from game import language

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as in the game; a second thread would only spin
os.environ["SDL_PREFERRED_LOCALES"] = "en"  # whatever the machine's language is
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each process compiles the whole game again


def pytest_collection_finish():
    """Otherwise every full collection of garbage goes through all the tests and all that they import."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def _in_english():
    """Whatever the last test chose."""
    language.use(language.ENGLISH)


@pytest.fixture(scope="session")
def answers(tmp_path_factory):
    """A folder for the answers to slow jobs, which lasts for this run and is shared by all of its processes."""
    own = tmp_path_factory.getbasetemp()
    (folder := (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "answers").mkdir(exist_ok=True)
    return folder


@pytest.fixture(scope="session", autouse=True)
def _each_point_is_multiplied_once():
    """The tables between two computers are seeded, so most of them make the same slow handshakes and shuffles."""
    with ExitStack() as stack:
        for module, name in (
            (bindings, "crypto_scalarmult_ed25519_noclamp"),
            (ed25519_basic, "scalarmult_element"),
            (ed25519_basic, "scalarmult_element_safe_slow"),
        ):
            stack.enter_context(patch.object(module, name, lru_cache(maxsize=20_000)(getattr(module, name))))
        yield
