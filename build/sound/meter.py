"""Loudness after ITU-R BS.1770, peaks between samples, and a loop's seam."""

import numpy as np
from scipy import signal

from build.sound.dsp import samples

_K_WEIGHTING = [  # the shelf and the high-pass, at 44.1 kHz
    [1.53084123, -2.65097999, 1.16907908, 1, -1.66365511, 0.71259543],
    [1, -2, 1, 1, -1.98916967, 0.98919904],
]


def _power(x):
    return (signal.sosfilt(_K_WEIGHTING, x, axis=0) ** 2).sum(axis=1)


def loudest_moment(x):
    """LUFS of the loudest 400 ms."""
    window = samples(0.4)
    energy = np.cumsum(np.pad(_power(x), window))
    return -0.691 + 10 * np.log10((energy[window:] - energy[:-window]).max() / window)


def mean_loudness(x):
    """LUFS of the whole, ungated: the music has no silences."""
    return -0.691 + 10 * np.log10(_power(x).mean())


def _blocks(x, seconds):
    power, size = _power(x), samples(seconds)
    return power[: len(power) // size * size].reshape(-1, size).mean(axis=1)


def playing_loudness(x):
    """LUFS of one player, leaving out the rests."""
    blocks = _blocks(x, 0.4)
    return -0.691 + 10 * np.log10(blocks[blocks > blocks.max() / 30].mean())


def loudness_range(x):
    """LU from the quietest 3 s to the loudest."""
    blocks = _blocks(x, 3)
    return 10 * np.log10(blocks.max() / blocks.min())


def true_peak(x):
    return 20 * np.log10(np.abs(signal.resample_poly(x.astype(np.float32), 4, 1, axis=0)).max())


def seam_step(x):
    """The kink where the loop's end meets its start, as a share of the largest within 20 ms."""
    half = samples(0.02)
    kinks = np.abs(np.diff(np.concatenate([x[-half:], x[:half]]), 2, axis=0)).max(axis=1)
    join = [half - 2, half - 1]
    return kinks[join].max() / np.delete(kinks, join).max()
