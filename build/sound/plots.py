"""Contact sheets: each sound's waveform above its spectrogram."""

import numpy as np
from matplotlib.figure import Figure
from scipy import signal

from build.sound.dsp import RATE


def _draw(wave_axes, axes, name, x):
    mono, seconds = x.mean(axis=1), len(x) / RATE
    hop = max(16, len(mono) // 1000)
    blocks = mono[: len(mono) // hop * hop].reshape(-1, hop)
    wave_axes.fill_between(np.linspace(0, seconds, len(blocks)), blocks.min(axis=1), blocks.max(axis=1), linewidth=0.4)
    wave_axes.set(xlim=(0, seconds), xticks=[], title=name)
    window = 256 if seconds < 0.5 else 1024 if seconds < 1.1 else 2048 if seconds < 5 else 4096
    f, t, power = signal.spectrogram(mono, RATE, "blackmanharris", window, max(0, window - hop), 4096, detrend=False)
    rows = np.searchsorted(f, np.geomspace(40, 20000, 400))
    level = 10 * np.log10(power[rows] + 1e-20)
    extent = (t[0], t[-1], np.log10(40), np.log10(20000))
    axes.imshow(level, cmap="magma", vmin=level.max() - 75, origin="lower", aspect="auto", extent=extent)
    axes.set(xlim=(0, seconds), yticks=[2, 3, 4], yticklabels=["100", "1k", "10k"])


def sheet(path, sounds, columns):
    rows = max(1, -(-len(sounds) // columns))
    figure = Figure(figsize=(18, 12))
    margins = {"left": 0.04, "right": 0.99, "top": 0.97, "bottom": 0.03, "hspace": 0.5}
    grid = figure.subplots(2 * rows, columns, squeeze=False, height_ratios=[1, 3] * rows, gridspec_kw=margins)
    for index, (name, x) in enumerate(sounds.items()):
        row, column = divmod(index, columns)
        _draw(grid[2 * row, column], grid[2 * row + 1, column], name, x)
    path.parent.mkdir(parents=True, exist_ok=True)
    figure.savefig(path, dpi=100)


def rolls(path, pieces):
    """A piano roll of each piece, with a colour for each part and the chords along the top."""
    figure = Figure(figsize=(20, 3.2 * len(pieces)), layout="constrained")
    for axes, (name, piece) in zip(figure.subplots(len(pieces)), pieces.items(), strict=True):
        for index, part in enumerate(part for part in piece.parts if part.role != "drum"):
            spans = [(note.pitch, note.step / piece.steps + 1, note.end / piece.steps + 0.99) for note in part.notes]
            label = f"{part.instrument.__name__}: {part.role}"
            axes.hlines(*zip(*spans, strict=True), colors=f"C{index}", linewidth=3, label=label)
        for bar, (chords, *_) in enumerate(piece.bars, 1):
            axes.text(bar, 98, " ".join(chords), fontsize=7)
        axes.set(title=name, xlim=(1, len(piece.bars) + 1), ylim=(26, 103))
        axes.legend(loc="lower center", ncols=8, fontsize=7, borderaxespad=0)
    figure.savefig(path, dpi=100)
