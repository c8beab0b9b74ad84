"""Signal building blocks. Mono is shape (n,), stereo (n, 2)."""

from functools import cache

import numpy as np
from scipy import signal

RATE = 44100
TAU = 2 * np.pi


def samples(seconds):
    return round(seconds * RATE)


def clock(seconds):
    return np.arange(samples(seconds)) / RATE


def db(decibels):
    return 10 ** (decibels / 20)


def pitch(name):
    """The MIDI number of a name such as "Bb4"."""
    return 12 * (int(name[-1]) + 1) + "C D EF G A B".index(name[0]) + name.count("#") - name[1:].count("b")


def hertz(note):
    return 440 * 2 ** ((note - 69) / 12)


def _butter(x, edges, kind, order):
    return signal.sosfilt(signal.butter(order, edges, kind, fs=RATE, output="sos"), x, axis=0)


def lowpass(x, edge, order=2):
    return _butter(x, edge, "lowpass", order)


def highpass(x, edge, order=2):
    return _butter(x, edge, "highpass", order)


def noise(rng, seconds, low, high):
    """A band of noise with unit power."""
    x = _butter(rng.standard_normal(samples(seconds) + 2000), (low, high), "bandpass", 2)
    return x[2000:] / x.std()


def wander(rng, seconds, per_second):
    """A slow random curve around zero, for the unsteadiness of a hand or a lip."""
    knots = rng.standard_normal(int(seconds * per_second) + 2)
    return np.interp(clock(seconds) * per_second, np.arange(len(knots)), knots)


def fade(x, start=0.0, end=0.0):
    gain = np.ones(len(x))
    head, tail = min(samples(start), len(x)), min(samples(end), len(x))
    gain[:head] = np.sin(np.linspace(0, np.pi / 2, head)) ** 2
    gain[len(x) - tail :] *= np.cos(np.linspace(0, np.pi / 2, tail)) ** 2
    return (x.T * gain).T


def swell(seconds, peak):
    """A smooth hump that tops out at the given share of its length."""
    return np.sin(np.interp(clock(seconds), [0, peak * seconds, seconds], [0, np.pi / 2, np.pi])) ** 2


def burst(rng, low, high, decay, attack=0.0005):
    """Noise that is struck and dies away."""
    seconds = attack + 8 * decay
    return fade(noise(rng, seconds, low, high) * np.exp(-clock(seconds) / decay), attack, decay)


def modes(seconds, partials, attack=0.001):
    """A struck body, from (frequency, level, decay time) for each mode."""
    t = clock(seconds)
    x = np.zeros(len(t))
    for frequency, level, decay in partials:
        if frequency < 15000:
            live = t[: samples(11 * decay)]
            x[: len(live)] += level * np.sin(TAU * frequency * live) * np.exp(-live / decay)
    return fade(x, attack, seconds / 4)


def layer(*parts):
    """The sum of mono sounds that start together."""
    x = np.zeros(max(map(len, parts)))
    for part in parts:
        x[: len(part)] += part
    return x


@cache
def _room(decay):
    """A panelled room: a few early reflections, then a tail whose treble dies first."""
    rng = np.random.default_rng(1924)
    t = clock(decay * 1.1)
    sides = []
    for _ in range(2):
        bands = ((150, 700, 0.5, 1.0), (700, 2800, 0.7, 0.85), (2800, 8000, 0.45, 0.5))
        tail = sum(
            level * noise(rng, decay * 1.1, low, high) * np.exp(-6.9 * t / (decay * share))
            for low, high, level, share in bands
        )
        tail = fade(tail, 0.025, 0.05)
        early = np.zeros(len(t))
        early[rng.integers(samples(0.002), samples(0.03), 7)] = rng.uniform(3, 8, 7) * rng.choice([-1, 1], 7)
        sides.append(np.pad(tail + lowpass(early, 4500), (samples(0.008), 0)))
    response = np.stack(sides, axis=1)
    return response / np.sqrt((response**2).sum(axis=0)) * 0.5


class Track:
    """A stereo timeline. A looped one wraps whatever passes its end, reverberation included, round to its start."""

    def __init__(self, seconds, looped=False):
        self.length = samples(seconds)
        self.looped = looped
        self.data = np.zeros((self.length + (samples(6) if looped else 0), 2))

    def add(self, at, sound, gain=1.0, pan=0.0):
        start = samples(at) % self.length if self.looped else max(0, samples(at))
        angle = (pan + 1) * np.pi / 4
        span = self.data[start : start + len(sound)]
        span += np.outer(sound[: len(span)] * gain, (np.cos(angle), np.sin(angle)))
        return self

    def render(self, wet, decay):
        tail = signal.oaconvolve(self.data.mean(axis=1, keepdims=True), _room(decay), axes=0)[: len(self.data)]
        x = highpass(self.data + wet * tail, 32)
        if not self.looped:
            # Vorbis smears an attack backward: 4 ms of silence keeps that off the first sample.
            return np.pad(fade(x, end=self.length / RATE * 0.22), ((samples(0.004), 0), (0, 0)))
        x[: len(x) - self.length] += x[self.length :]
        return x[: self.length]
