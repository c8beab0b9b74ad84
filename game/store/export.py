"""A record written where the player can find it."""

from itertools import count
from pathlib import Path

from game.rules.errors import Refused
from game.rules.record import Record, write_record
from game.store.folder import cause, write_atomically


def export(record: Record, folder: Path) -> Path:
    """Never over another file."""
    data = write_record(record)
    try:
        names = (folder / f"Bezique {record.notes.id}{f' ({n})' if n > 1 else ''}.json" for n in count(1))
        path = next(path for path in names if not path.exists() or path.read_bytes() == data)
        write_atomically(path, data)
    except OSError as error:
        raise Refused(f"The record could not be written ({cause(error)}) to {folder}") from None
    return path
