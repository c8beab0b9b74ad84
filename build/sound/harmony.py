"""Proof-read a room's piece for wrong notes and clashes."""

import numpy as np

from build.sound.dsp import RATE, hertz, samples

_PASSING = 0.32  # seconds: a dissonance any longer is heard as part of the harmony
_SIXTH, _NINTH = 9, 2


def _bar(piece, step):
    return f"bar {int(step // piece.steps) + 1}"


def wrong_notes(piece):
    """A note belongs to each chord under it, or is its sixth or ninth, or is brief and moves on by step."""
    for part in (part for part in piece.parts if part.role != "drum"):
        for note, following in zip(part.notes, part.notes[1:] + part.notes[:1], strict=True):
            steps = [note.step + ahead for ahead in range(max(1, int(note.length)))]
            outside = [
                chord
                for chord in map(piece.chord_at, steps)
                if note.pitch % 12 not in (*chord.tones, chord.bass)
                and (note.pitch - chord.tones[0]) % 12 not in (_SIXTH, _NINTH)
            ]
            if outside and not (note.length <= 1 and abs(following.pitch - note.pitch) in (1, 2)):
                yield f"wrong note in {_bar(piece, note.step)} ({part.instrument.__name__})"


def clashes(piece):
    """Semitones and minor ninths that are held, and any second or third low enough to be muddy."""
    for one, other, seconds in piece.sounding_together():
        apart = abs(one.pitch - other.pitch)
        muddy = 0 < apart < 4 and min(one.pitch, other.pitch) < 48
        if seconds > _PASSING and (apart in (1, 13) or muddy):
            yield f"clash in {_bar(piece, max(one.step, other.step))} ({one.pitch} against {other.pitch})"


def unheard_notes(piece, x, lead_in):
    """Notes of the tune that in the decoded sound are no stronger than a semitone to either side."""
    mono = x.mean(axis=1)
    for note in (note for part in piece.parts if part.role == "tune" for note in part.notes):
        heard = mono[samples(lead_in + piece.when(note.step)) : samples(lead_in + piece.when(note.end))]
        heard = heard * np.hanning(len(heard))
        turns = -2j * np.pi * np.arange(len(heard)) / RATE
        below, on, above = (abs((heard * np.exp(turns * hertz(note.pitch + up))).sum()) for up in (-1, 0, 1))
        if on <= max(below, above):
            yield f"tune not heard in {_bar(piece, note.step)}"
