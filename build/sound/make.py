"""Synthesize every file in sounds/, or only the cues named: python build/sound/make.py [CUE...]"""

import io
import sys
import zlib

import cards
import interface
import motifs
import music
import numpy as np
import soundfile
from dsp import RATE, db
from meter import loudest_moment, mean_loudness
from mix import FILES, LOUDNESS, SOUNDS


def render(name, take):
    rng = np.random.default_rng([zlib.crc32(name.encode()), take])  # so that changing one sound alters no other
    recipe = next(getattr(module, name) for module in (cards, interface, motifs, music) if hasattr(module, name))
    x = recipe(rng, take) if name == "count" else recipe(rng)
    meter = mean_loudness if name == "music" else loudest_moment
    return x * db(LOUDNESS[name] - meter(x))


def write(path, x):
    encoded = io.BytesIO()
    with soundfile.SoundFile(encoded, "w", RATE, 2, format="OGG", subtype="VORBIS", compression_level=0.6) as file:
        for start in range(0, len(x), RATE):  # libsndfile overflows its stack on one long write
            file.write(x[start : start + RATE])
    encoded.seek(0)
    # Each encoding has a random serial number: keep the old file if it sounds the same, or git sees a change.
    if not (path.exists() and np.array_equal(soundfile.read(path)[0], soundfile.read(encoded)[0])):
        path.write_bytes(encoded.getvalue())


def main(names):
    if unknown := set(names) - set(FILES):
        sys.exit(f"No such cue: {', '.join(sorted(unknown))}. Choose from: {', '.join(FILES)}")
    SOUNDS.mkdir(exist_ok=True)
    for name in names or FILES:
        for take, file in enumerate(FILES[name]):
            write(SOUNDS / file, render(name, take))


if __name__ == "__main__":
    main(sys.argv[1:])
