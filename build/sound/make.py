"""Synthesize every file in sounds/, or only the cues named: python3 -m build.sound.make [CUE...]"""

import io
import sys
import zlib

import numpy as np
import soundfile

from build.sound import cards, interface, motifs, music
from build.sound.dsp import RATE, db
from build.sound.meter import loudest_moment, mean_loudness, seam_step
from build.sound.mix import FILES, LOUDNESS, SOUNDS


def render(name, take):
    rng = np.random.default_rng([zlib.crc32(name.encode()), take])  # so that changing one sound alters no other
    recipe = next(getattr(module, name) for module in (cards, interface, motifs, music) if hasattr(module, name))
    x = recipe(rng, take) if name == "count" else recipe(rng)
    meter = mean_loudness if name == "music" else loudest_moment
    return x * db(LOUDNESS[name] - meter(x))


def encode(x):
    encoded = io.BytesIO()
    with soundfile.SoundFile(encoded, "w", RATE, 2, format="OGG", subtype="VORBIS", compression_level=0.62) as file:
        for start in range(0, len(x), RATE):  # libsndfile can overflow its stack on one long write
            file.write(x[start : start + RATE])
    return encoded.getvalue()


def decode(data):
    return soundfile.read(io.BytesIO(data))[0]


def encode_loop(x):
    """Coding error leaves the two ends slightly apart, so move the cut back until they meet."""
    for shift in range(0, 2400, 100):
        data = encode(np.roll(x, shift, axis=0))
        if seam_step(decode(data)) < 0.9:
            return data
    sys.exit("No cut gives the music a clean seam.")


def write(path, data):
    # Each encoding has a random serial number: keep the old file if it sounds the same, or git sees a change.
    if not (path.exists() and np.array_equal(decode(path.read_bytes()), decode(data))):
        path.write_bytes(data)


def main(names):
    if unknown := set(names) - set(FILES):
        sys.exit(f"No such cue: {', '.join(sorted(unknown))}. Choose from: {', '.join(FILES)}")
    SOUNDS.mkdir(exist_ok=True)
    for name in names or FILES:
        for take, file in enumerate(FILES[name]):
            x = render(name, take)
            write(SOUNDS / file, encode_loop(x) if name == "music" else encode(x))


if __name__ == "__main__":
    main(sys.argv[1:])
