"""A record written where the player can find it."""

import os
from itertools import count
from pathlib import Path

import platformdirs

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


def export_folder(home: Path) -> Path:
    """Documents, unless the player has chosen a data folder or has no Documents."""
    documents = platformdirs.user_documents_path()
    return documents if os.path.isdir(documents) and not os.environ.get("BEZIQUE_HOME") else home / "exports"
