"""A record and its readable score, written where the player can find it."""

import os
from itertools import count
from pathlib import Path

import platformdirs

from game.language import Phrase
from game.rules.errors import Refused
from game.rules.record import Record, write_record
from game.store.disk import cause, write_atomically


def export(record: Record, folder: Path) -> Path:
    return _write_new(folder, f"Bezique {record.notes.id}", ".json", write_record(record))  # English only: a name


def export_score(text: str, beside: Path) -> Path:
    """Writes a score beside its record, with a byte order mark and the system's line ends, for any editor."""
    return _write_new(beside.parent, beside.stem, ".txt", text.replace("\n", os.linesep).encode("utf-8-sig"))


def export_folder(home: Path) -> Path:
    """Exports go to Documents, unless the player has chosen a data folder or has no Documents."""
    documents = platformdirs.user_documents_path()
    return documents if os.path.isdir(documents) and not os.environ.get("BEZIQUE_HOME") else home / "exports"


def _write_new(folder: Path, stem: str, suffix: str, data: bytes) -> Path:
    """Numbers the name if it is taken by a file with other contents."""
    try:
        names = (folder / f"{stem}{f' ({n})' if n > 1 else ''}{suffix}" for n in count(1))
        path = next(path for path in names if not path.exists() or path.read_bytes() == data)
        write_atomically(path, data)
    except OSError as error:
        raise Refused(
            Phrase("The file could not be written ({cause}) to {folder}", cause=cause(error), folder=folder)
        ) from None
    return path
