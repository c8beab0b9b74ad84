"""Measure the decoded files, plot them to out/sound/, and exit with 1 on any fault."""

import sys

import numpy as np
import soundfile
from scipy.ndimage import maximum_filter1d

from build.sound.dsp import RATE, hertz, highpass, samples
from build.sound.harmony import clashes, unheard_notes, wrong_notes
from build.sound.interface import COLD_NOTES, COUNT_NOTES, STRIKE_NOTES
from build.sound.meter import loudest_moment, loudness_range, mean_loudness, seam_step, true_peak
from build.sound.mix import FILES, LOUDNESS, MELDS, MUSIC, ROOT, SOUNDS
from build.sound.perform import LEAD_IN
from build.sound.plots import rolls, sheet
from build.sound.rooms import PIECES
from build.sound.stakes import TIMES_NOTES
from game.ui.audio.loops import join_ends

BUDGET = 4_800_000
PEAK = -3.0  # dBTP: SDL clips the sum of its channels, so each needs headroom
PERCUSSIVE = ("shuffle", "deal", "slide", "snap", "gather", "flip", "hover", "click", "tick", "brisque", "count")
PERCUSSIVE += (
    "pick",
    "coin",
    "pour",
    "stamp",
    "strike",
    "strike_cold",
    "pot",
    "pay_great",
    "spoil",
    "shatter",
    "buy",
    "sell",
)
STEPS = {"count": COUNT_NOTES, "strike": STRIKE_NOTES, "strike_cold": COLD_NOTES, "times": TIMES_NOTES}


def clicks(x):
    """Times of treble spikes that tower over the 10 ms on both sides. A note's attack rings on; a glitch does not."""
    treble = np.abs(highpass(x, 9000, 4)).max(axis=1)
    reach = samples(0.006)
    nearby = np.pad(maximum_filter1d(treble, samples(0.01)), reach, mode="edge")
    around = np.maximum(nearby[: -2 * reach], nearby[2 * reach :])
    return np.flatnonzero((treble > 4 * around) & (treble > 0.002)) / RATE


def inspect(name, take, x):
    """The measurements as text, and the faults."""
    loudness = mean_loudness(x) if name in MUSIC else loudest_moment(x)
    peak, dc = true_peak(x), np.abs(x.mean(axis=0)).max()
    text = f"{len(x) / RATE:6.2f} s {loudness:6.1f} LUFS {peak:6.1f} dBTP  DC {dc:.5f}"
    mono = np.repeat(x.mean(axis=1, keepdims=True), 2, axis=1)
    faults = {
        "loudness": abs(loudness - LOUDNESS[name]) > 1,
        "peak": peak > PEAK,
        "DC": dc > 0.001,
        "cancels in mono": mean_loudness(x) - mean_loudness(mono) > 2,
        "click": name not in PERCUSSIVE and len(clicks(x)) > 0,
    }
    if name in MUSIC:
        edge = samples(0.02)
        step, jump = seam_step(x), 20 * np.log10(x[:edge].std() / x[-edge:].std())
        text += f"  seam: kink {step:.2f}, level {jump:+.1f} dB  range {loudness_range(x):.1f} LU"
        faults["seam"] = step > 1 or abs(jump) > 4
        faults["length"] = not 50 <= len(x) / RATE <= 80
        faults["uneven"] = loudness_range(x) > 7
    else:
        size = np.abs(x).max(axis=1)
        faults["abrupt start"] = size[0] > 0.05 * size.max()
        faults["abrupt end"] = size[-samples(0.002) :].max() > 0.001
        faults["late start"] = np.argmax(size > 0.03 * size.max()) > samples(0.03)
    if name in STEPS:
        heard = np.abs(np.fft.rfft(x.mean(axis=1), RATE)).argmax()
        faults["pitch"] = abs(heard / hertz(STEPS[name][take]) - 1) > 0.01
    if name in PIECES:
        piece = PIECES[name]()
        faults |= dict.fromkeys([*wrong_notes(piece), *clashes(piece), *unheard_notes(piece, x, LEAD_IN)], True)
    return text, [fault for fault, found in faults.items() if found]


def main():
    faults, decoded = [], {}
    for name, files in FILES.items():
        for take, file in enumerate(files):
            if not (SOUNDS / file).exists():
                faults.append(f"{file}: missing")
                continue
            x = soundfile.read(SOUNDS / file)[0]
            x = join_ends(x) if name in MUSIC else x
            decoded.setdefault(name, x)
            text, found = inspect(name, take, x)
            print(f"{file:22}{text}")
            faults += [f"{file}: {fault}" for fault in found]
    size = sum(path.stat().st_size for path in SOUNDS.iterdir())
    if size > BUDGET:
        faults.append("over the size budget")

    out = ROOT / "out" / "sound"
    loops = {name: decoded.pop(name) for name in MUSIC if name in decoded}
    seams = {f"{name}, at 2 s": np.concatenate([x[-2 * RATE :], x[: 2 * RATE]]) for name, x in loops.items()}
    sheet(out / "music.png", loops, columns=2)
    sheet(out / "seams.png", seams, columns=2)
    rolls(out / "rolls.png", {name: piece() for name, piece in PIECES.items()})
    tunes = {name: decoded.pop(name) for name in (*MELDS, "best", "win", "loss") if name in decoded}
    sheet(out / "motifs.png", tunes, columns=4)
    sheet(out / "effects.png", decoded, columns=5)
    print(f"{size:,} bytes in all", *(faults or ["no faults"]), sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
