"""Looking through the player's folders for a game's file."""

import os
import string
import sys
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import platformdirs

from game.language import Phrase
from game.rules.errors import printable
from game.store.disk import cause
from game.store.export import export_folder

_HIDDEN_ON_WINDOWS = 0x2 | 0x4  # the attributes of a hidden file and of a system file


class FolderEntry(NamedTuple):
    path: Path
    is_folder: bool
    changed: float = 0.0  # when a file was last written, in seconds since 1970

    @property
    def name(self) -> str:
        return printable(self.path.name or str(self.path))


class FolderContents(NamedTuple):
    entries: list[FolderEntry]
    trouble: Phrase | str = ""  # why the folder cannot be read


def usual_folders(home: Path) -> dict[str, Path]:
    """The usual places for a game's file that exist, by name. The one that exports go to comes first."""
    usual = {
        "documents": platformdirs.user_documents_path(),
        "downloads": platformdirs.user_downloads_path(),
        "desktop": platformdirs.user_desktop_path(),
        "home": Path(os.path.expanduser("~")),
    }
    exports = export_folder(home)
    found = usual if exports == usual["documents"] else {"exports": exports, **usual}
    return {name: path.absolute() for name, path in found.items() if os.path.isdir(path)}


def contents(folder: Path | None, every_file: bool) -> FolderContents:
    """Lists a folder's files, the newest first, and then its folders by name. None lists the drives. It may be slow."""
    if folder is None:
        return FolderContents([FolderEntry(path, True) for path in _drives()])
    try:
        with os.scandir(folder) as found:
            entries = [entry for each in found if (entry := _entry(each, every_file))]
    except OSError as error:
        return FolderContents([], cause(error))
    return FolderContents(sorted(entries, key=lambda each: (each.is_folder, -each.changed, each.name.casefold())))


def _entry(found: os.DirEntry[str], every_file: bool) -> FolderEntry | None:
    if found.name.startswith("."):
        return None
    with suppress(OSError):  # a broken link, or a file that has just gone
        status = found.stat()
        if getattr(status, "st_file_attributes", 0) & _HIDDEN_ON_WINDOWS:
            return None
        if found.is_dir():
            return FolderEntry(Path(found.path), True)
        if found.is_file() and (every_file or found.name.lower().endswith(".json")):
            return FolderEntry(Path(found.path), False, status.st_mtime)
    return None


def _drives() -> list[Path]:
    if sys.platform == "win32":
        return [Path(f"{letter}:\\") for letter in string.ascii_uppercase if os.path.isdir(f"{letter}:\\")]
    user = os.path.basename(os.path.expanduser("~"))
    mounts = ("/Volumes", f"/media/{user}", f"/run/media/{user}")
    return [Path("/"), *(each.path for mount in mounts for each in contents(Path(mount), False).entries)]
