"""Brings each catalogue in assets/locale up to date with the game's English, compiles it, and lists what is wrong."""

import argparse
import sys

from babel.messages import Catalog

from build.words import catalogues
from build.words.check import faults
from build.words.extract import template, unmarked
from game.language import CATALOGUES


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 -m build.words", description=__doc__)
    parser.add_argument("--new", metavar="CODE", help="begin a catalogue for another language, such as es")
    if code := parser.parse_args().new:
        if (path := CATALOGUES / f"{code}.po").exists():
            parser.error(f"there is already a catalogue for {code}")
        catalogues.write(Catalog(locale=code, project="Bezique", fuzzy=False), path)
    english, found = template(), [f"not marked as a message: {place}" for place in unmarked()]
    for path in sorted(CATALOGUES.glob("*.po")):
        catalog = catalogues.read(path)
        catalog.update(english, update_creation_date=False)
        catalogues.write(catalog, path)
        found += [f"{path.name}: {fault}" for fault in faults(catalog, english)]
    print("\n".join(found) or "Every catalogue is complete.")
    return bool(found)


if __name__ == "__main__":
    sys.exit(main())
