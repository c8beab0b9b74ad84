"""The messages in the lessons and the rule book."""

from collections.abc import Iterator
from pathlib import Path


def asset_messages(root: Path) -> Iterator[tuple[str, str]]:
    """Each with the path of its file."""
    yield from ()
