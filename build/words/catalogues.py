"""Reads and writes the catalogues: a .po file for the translator, and the .mo file that the game reads."""

import io
from pathlib import Path

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file)


def compiled(catalog: Catalog) -> bytes:
    write_mo(file := io.BytesIO(), catalog)
    return file.getvalue()


def write(catalog: Catalog, path: Path) -> None:
    with path.open("wb") as file:
        write_po(file, catalog, width=120, ignore_obsolete=True, include_previous=True, include_lineno=False)
    path.with_suffix(".mo").write_bytes(compiled(read(path)))
