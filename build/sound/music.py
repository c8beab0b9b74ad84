"""Perform the score as a loop: piano, then vibraphone on the tune, over bass and brushes."""

from itertools import groupby

from build.sound.dsp import Track, burst, pitch
from build.sound.instruments import bass, brush_sweep, brush_tap, cymbal, piano, vibes
from build.sound.score import BARS, FILLS, VOICINGS

BEAT = 60 / 96
SECONDS = len(BARS) * 4 * BEAT
_SWING = 0.64
_LEAD_IN = 0.04  # the file begins just before the downbeat, so that the seam does not cut an attack


def _when(beat):
    whole, part = divmod(beat, 1)
    return _LEAD_IN + BEAT * (whole + (_SWING if part == 0.5 else part))


def _notes(line, beat):
    for word in line.split():
        name, _, beats = word.partition(":")
        length = float(beats or 0.5)
        if name != "-":
            yield beat, length, pitch(name)
        beat += length


def _play(track, rng, instrument, beat, length, note, force, gain, pan):
    """One note, with a player's unevenness of time and touch."""
    sound = instrument(rng, note, _when(beat + length) - _when(beat), force * rng.uniform(0.92, 1.08))
    track.add(_when(beat) + rng.uniform(-0.006, 0.012), sound, gain, pan)


def _tune(track, rng, bar, line):
    section = bar // 8
    piano_seat, vibes_seat = (piano, -0.2), (vibes, 0.35)
    (lead, lead_pan), (other, other_pan) = (piano_seat, vibes_seat) if section < 2 else (vibes_seat, piano_seat)
    for beat, length, note in _notes(line, 4 * bar):
        force = 0.52 + (note - 72) * 0.008 - (0.06 if length < 1 else 0)  # phrases swell as they rise
        _play(track, rng, lead, beat, length, note, force, 1.55 if lead is piano else 0.85, lead_pan)
        if section in (1, 3) and (length >= 1 or section == 3):  # each return of the tune is dressed differently
            _play(track, rng, piano, beat, length, note + 12, force * 0.8, 0.75, -0.1)
    for beat, length, note in _notes(FILLS.get(bar, ""), 4 * bar):
        _play(track, rng, other, beat, length, note, 0.4, 1.4 if other is piano else 0.6, other_pan)


def _chords(track, rng, bar, chords):
    first, second = chords.split()
    if bar // 8 == 2:  # held through the bridge
        runs = [(name, 2 * len(list(run))) for name, run in groupby((first, second))]
        strokes = [(2 * index, length, name) for index, (name, length) in enumerate(runs)]
    elif first == second and bar // 8 != 1:  # the Charleston
        strokes = [(0, 1, first), (1.5, 2, first)]
    else:  # a light stride, against the bass on one and three
        strokes = [(1, 0.8, first), (3, 0.8, second)] if bar // 8 else [(0, 1.8, first), (2, 1.8, second)]
    for beat, length, name in strokes:
        for note in VOICINGS[name].split():
            _play(track, rng, piano, 4 * bar + beat, length, pitch(note), 0.38, 0.75, -0.35)


def _bass(track, rng, bar, line):
    names = line.split()
    length = 4 / len(names)
    for index, name in enumerate(names):
        _play(track, rng, bass, 4 * bar + index * length, length * 0.88, pitch(name), 0.6, 0.55, 0.05)


def _brushes(track, rng, bar):
    for beat in range(4 * bar, 4 * bar + 4):
        touch = rng.uniform(0.8, 1.15)
        track.add(_when(beat) - 0.12, brush_sweep(rng, BEAT * 1.1), 0.009 * touch, 0.1 + 0.25 * (beat % 2))
        if beat % 2:
            track.add(_when(beat), brush_tap(rng), 0.036 * touch, 0.2)
            track.add(_when(beat), burst(rng, 5000, 10000, 0.012, 0.002), 0.016, 0.45)  # the hi-hat's pedal
            if bar >= 8 or beat % 8 == 7:
                track.add(_when(beat + 0.5), brush_tap(rng), 0.016 * touch, 0.2)
    if bar in (8, 16, 24):
        track.add(_when(4 * bar), cymbal(rng, 0.6), 0.014, 0.45)


def music(rng):
    track = Track(SECONDS, looped=True)
    for bar, (chords, bass_line, tune) in enumerate(BARS):
        _tune(track, rng, bar, tune)
        _chords(track, rng, bar, chords)
        _bass(track, rng, bar, bass_line)
        _brushes(track, rng, bar)
    return track.render(wet=0.45, decay=1.1)
