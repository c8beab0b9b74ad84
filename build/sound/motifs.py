"""The fanfares for melds and endings. All rise from C to a chord of F; those for more points are longer and fuller.

Bezique adds the blue note G♯ with which the music's tune begins.
"""

from build.sound.dsp import Track, pitch
from build.sound.instruments import bass, bell, brass, brush_tap, cymbal, cymbal_roll, marimba, piano, timpani, vibes

_SEATS = {piano: -0.2, vibes: 0.25, bell: 0.35, marimba: 0.1, brass: -0.05, bass: 0.0, timpani: -0.1}


class Band:
    """Plays runs and chords onto one track."""

    def __init__(self, rng, seconds):
        self.rng = rng
        self.track = Track(seconds)

    def run(self, instrument, at, names, apart, held, force, gain=1.0):
        for index, name in enumerate(names.split()):
            sound = instrument(self.rng, pitch(name), held, force * self.rng.uniform(0.94, 1.04))
            self.track.add(at + index * apart, sound, gain, _SEATS[instrument] + (pitch(name) - 70) / 90)
        return self

    def chord(self, instrument, at, names, held, force):
        # Each voice gives way a little, or a chord would bury the single notes that lead up to it.
        return self.run(instrument, at, names, 0.006, held, force, gain=len(names.split()) ** -0.25)

    def crash(self, at, ring, gain, roll=0.0):
        if roll:
            self.track.add(at - roll * 0.92, cymbal_roll(self.rng, roll), gain * 0.6, -0.3)
        self.track.add(at, cymbal(self.rng, ring), gain, 0.3)
        return self

    def taps(self, *times):
        for at in times:
            self.track.add(at, brush_tap(self.rng), 0.07, 0.2)
        return self

    def done(self):
        return self.track.render(wet=0.5, decay=1.2)


def seven(rng):
    band = Band(rng, 0.8).chord(vibes, 0, "C5", 0.08, 0.55).chord(vibes, 0.09, "F5", 0.2, 0.7)
    return band.chord(piano, 0.09, "A4", 0.2, 0.35).done()


def marriage(rng):
    """Two voices, in sixths."""
    band = Band(rng, 1.15).run(vibes, 0, "C5 F5", 0.11, 0.1, 0.6).run(piano, 0, "E4 A4", 0.11, 0.1, 0.5)
    return band.chord(vibes, 0.22, "A5", 0.45, 0.75).chord(piano, 0.22, "F3 F4 C5", 0.5, 0.5).done()


def royal_marriage(rng):
    band = Band(rng, 1.45).run(vibes, 0, "C5 F5 A5", 0.1, 0.1, 0.62).run(piano, 0, "E4 A4 C5", 0.1, 0.1, 0.55)
    band.chord(vibes, 0.32, "C6", 0.6, 0.75).chord(piano, 0.32, "F3 C4 A4 F5", 0.7, 0.55)
    return band.chord(bass, 0.32, "F2", 0.6, 0.45).run(bell, 0.32, "C6 F6", 0.1, 0.7, 0.35).done()


def _signature(band, at, up):
    """The swung pick-up: C, G♯, A, C."""
    for offset, name in ((0, "C4"), (0.13, "G#4"), (0.2, "A4"), (0.33, "C5")):
        for instrument, octave, force in ((piano, 0, 0.65), (vibes, 12, 0.5)):
            sound = instrument(band.rng, pitch(name) + up + octave, 0.07, force)
            band.track.add(at + offset, sound, pan=_SEATS[instrument])
    return band


def bezique(rng):
    band = _signature(Band(rng, 1.7), 0, 0).chord(piano, 0.46, "F3 A3 D4 G4 D5", 0.75, 0.62)
    band.chord(vibes, 0.46, "A5 D6", 0.7, 0.6).chord(bass, 0.46, "F2", 0.7, 0.55)
    return band.run(bell, 0.62, "A6 F6", 0.09, 0.6, 0.3).crash(0.46, 0.25, 0.02).done()


def four_jacks(rng):
    """Like every four of a kind it has four strokes, one for each card. The jacks' are jaunty."""
    band = Band(rng, 1.25).run(marimba, 0, "C5 D5 F5 A5", 0.11, 0.3, 0.75).run(piano, 0, "A3 Bb3 C4", 0.11, 0.05, 0.5)
    band.chord(piano, 0.33, "F3 D4 A4", 0.45, 0.55).chord(vibes, 0.33, "F5", 0.45, 0.5)
    return band.chord(bass, 0.33, "F2", 0.4, 0.5).taps(0.33).done()


def four_queens(rng):
    band = Band(rng, 1.6).run(vibes, 0, "C5 F5 A5", 0.12, 0.25, 0.6).chord(vibes, 0.36, "C6", 0.7, 0.75)
    band.run(piano, 0, "A4 C5 F5", 0.12, 0.12, 0.45).run(piano, 0.34, "F3 C4 G4 A4 E5", 0.022, 0.8, 0.58)
    return band.chord(bass, 0.36, "F2", 0.7, 0.55).run(bell, 0.5, "E6 G6 A6", 0.07, 0.6, 0.3).done()


def four_kings(rng):
    band = Band(rng, 1.75).run(brass, 0, "C4 F4 A4", 0.13, 0.085, 0.65).run(vibes, 0, "C5 F5 A5", 0.13, 0.1, 0.5)
    band.chord(brass, 0.39, "F4 A4 C5", 0.5, 0.6).chord(piano, 0.39, "F2 F3 C4 A4", 0.8, 0.6)
    return band.chord(vibes, 0.39, "C6", 0.75, 0.7).chord(timpani, 0.39, "F2", 0.7, 0.5).taps(0.39).done()


def four_aces(rng):
    band = Band(rng, 1.95).run(brass, 0, "F4 A4 C5", 0.13, 0.085, 0.7).run(vibes, 0, "C5 F5 A5", 0.13, 0.1, 0.55)
    band.chord(brass, 0.39, "F4 A4 D5 F5", 0.6, 0.65).chord(piano, 0.39, "F2 F3 C4 A4 F5", 0.9, 0.65)
    band.chord(timpani, 0, "C2", 0.3, 0.35).chord(timpani, 0.39, "F2", 0.8, 0.6).crash(0.39, 0.35, 0.04)
    return band.run(bell, 0.39, "F6 A6 C7 F7", 0.08, 0.7, 0.4).done()


def _tutti(band, at, horns, held):
    band.chord(brass, at, horns, held, 0.75).chord(piano, at, "F2 C3 A3 D4 G4 C5 F5", held + 0.25, 0.68)
    band.chord(timpani, at, "F2", 1.0, 0.75).chord(bass, at, "F1", held, 0.6).chord(vibes, at, "A5 C6", held, 0.55)
    return band.crash(at, 0.5, 0.085, roll=0.5)


def sequence(rng):
    """Five steps for five cards."""
    band = Band(rng, 2.3).run(brass, 0, "C4 F4 G4 A4 C5", 0.11, 0.08, 0.72).chord(timpani, 0, "C2", 0.4, 0.5)
    band.run(piano, 0, "C5 F5 G5 A5 C6", 0.11, 0.1, 0.65).taps(0.33, 0.44)
    _tutti(band, 0.58, "C4 F4 A4 D5 F5", 0.8)
    return band.run(bell, 0.72, "F6 G6 A6 C7 D7 F7", 0.07, 0.6, 0.42).done()


def double_bezique(rng):
    """The signature twice, the second a minor third up and out of the key, then home by D♭ and E♭."""
    band = _signature(_signature(Band(rng, 3.1), 0, 0), 0.46, 3)
    band.chord(timpani, 0, "F2", 0.4, 0.5).chord(brass, 0, "F3 A3 C4", 0.3, 0.45)
    band.chord(timpani, 0.46, "Ab2", 0.4, 0.5).chord(brass, 0.46, "Ab3 C4 Eb4", 0.3, 0.55)
    for at, root, horns in ((0.92, "Db2", "F4 Ab4 Db5 F5"), (1.1, "Eb2", "G4 Bb4 Eb5 G5")):
        band.chord(brass, at, horns, 0.11, 0.72).chord(bass, at, root, 0.15, 0.7).taps(at)
    _tutti(band, 1.3, "F4 A4 C5 F5 A5", 0.95)
    return band.run(bell, 1.42, "C6 F6 G6 A6 C7 D7 F7 D7 C7 F7", 0.065, 0.6, 0.42).done()


def plain_sequence(rng):
    """The sequence's five steps, without the horns that trumps earn."""
    band = (
        Band(rng, 1.6)
        .run(marimba, 0, "C5 F5 G5 A5 C6", 0.08, 0.2, 0.75)
        .run(piano, 0, "C4 F4 G4 A4 C5", 0.08, 0.08, 0.6)
    )
    band.chord(piano, 0.42, "F2 C3 A3 D4 A4 F5", 0.7, 0.62).chord(vibes, 0.42, "A5 D6", 0.6, 0.6)
    band.chord(timpani, 0.42, "F2", 0.6, 0.5).crash(0.42, 0.3, 0.04)
    return band.run(bell, 0.52, "F6 A6 C7 F7", 0.07, 0.5, 0.4).done()


def _couples(band, count):
    """The signature once for each couple, a minor third higher each time, and then D♭ and E♭ to lead home."""
    steps = (("F2", "F3 A3 C4"), ("Ab2", "Ab3 C4 Eb4"), ("B2", "B3 D#4 F#4"), ("D2", "D4 F#4 A4"))
    for couple, (drum, horns) in enumerate(steps[:count]):
        at = 0.46 * couple
        _signature(band, at, 3 * couple).chord(timpani, at, drum, 0.4, 0.5).chord(
            brass, at, horns, 0.3, 0.45 + 0.06 * couple
        )
    for after, root, horns in ((0, "Db2", "F4 Ab4 Db5 F5"), (0.18, "Eb2", "G4 Bb4 Eb5 G5")):
        at = 0.46 * count + after
        band.chord(brass, at, horns, 0.11, 0.72).chord(bass, at, root, 0.15, 0.7).taps(at)
    return band


def triple_bezique(rng):
    band = _tutti(_couples(Band(rng, 3.6), 3), 1.76, "F4 A4 C5 F5 A5", 1.05)
    return band.run(bell, 1.88, "C6 F6 G6 A6 C7 D7 F7 D7 C7 A6 C7 F7", 0.065, 0.6, 0.42).done()


def quadruple_bezique(rng):
    """Its big chord comes twice, with a roll of drums between."""
    band = _tutti(_couples(Band(rng, 5.0), 4), 2.22, "F4 A4 C5 F5 A5", 0.5)
    band.run(brass, 2.82, "C5 D5 E5", 0.12, 0.08, 0.75).run(timpani, 2.76, "C2 C2 C2 C2 C2 C2", 0.07, 0.25, 0.32)
    _tutti(band, 3.18, "F4 A4 D5 F5 C6", 1.05).run(piano, 3.3, "F4 A4 C5 D5 F5 A5 C6 D6 F6", 0.055, 0.5, 0.55)
    return band.run(bell, 3.4, "F6 G6 A6 C7 D7 F7 D7 F7", 0.07, 0.6, 0.42).done()


def mended(rng):
    """A suspended fourth that clicks home. It is short, since a game has many."""
    band = Band(rng, 0.95).chord(piano, 0, "C4 F4 Bb4", 0.09, 0.5).chord(marimba, 0, "Bb5", 0.12, 0.7)
    band.chord(piano, 0.12, "F3 C4 A4", 0.35, 0.58).chord(marimba, 0.12, "A5", 0.25, 0.75).taps(0.12)
    return band.run(bell, 0.2, "C6 F6", 0.07, 0.35, 0.4).done()


def carte_blanche(rng):
    """Bare fifths, with no third: a chord with no court in it."""
    band = Band(rng, 1.5).run(vibes, 0, "C5 F5 C6", 0.1, 0.3, 0.55).chord(piano, 0.2, "F3 C4 G4", 0.6, 0.42)
    return band.run(bell, 0.3, "F6 C7 G6 C7", 0.09, 0.55, 0.36).done()


def trumps_made(rng):
    """A herald's call."""
    band = Band(rng, 1.4).run(brass, 0, "C4 C4", 0.09, 0.05, 0.65).chord(timpani, 0, "C2", 0.25, 0.35)
    band.chord(brass, 0.2, "F4 C5", 0.45, 0.72).chord(timpani, 0.2, "F2", 0.6, 0.55)
    return band.chord(piano, 0.2, "F2 F3 C4", 0.6, 0.5).chord(bell, 0.2, "F6", 0.6, 0.35).done()


def crossing(rng):
    """Ripples that rise with the leap, and a chord on the far bank."""
    band = Band(rng, 2.2).run(piano, 0, "C3 G3 Bb3 D4 E4 G4 Bb4 D5 E5 G5 Bb5 D6", 0.07, 0.25, 0.45)
    band.chord(brass, 0.92, "F4 A4 C5 F5", 0.5, 0.68).chord(piano, 0.92, "F2 F3 C4 A4", 0.7, 0.6)
    band.chord(timpani, 0.92, "F2", 0.7, 0.5).crash(0.92, 0.3, 0.035, roll=0.6)
    return band.run(bell, 1.02, "A6 C7 F7", 0.08, 0.5, 0.38).done()


def win(rng):
    """The signature, a strut round the circle of fifths, and a sixth chord with a flourish."""
    band = _signature(Band(rng, 4.2), 0, 0)
    strut = (
        (0.46, 0.28, "D2", "F#4 A4 C5 D5"),
        (0.86, 0.2, "G2", "F4 A4 B4 D5"),
        (1.13, 0.08, "G2", "F4 A4 B4 E5"),
        (1.26, 0.2, "C2", "F4 Bb4 D5 F5"),
        (1.53, 0.16, "C2", "E4 Bb4 D5 G5"),
    )
    for at, held, root, horns in strut:
        band.chord(brass, at, horns, held, 0.62).chord(piano, at, horns, held, 0.45)
        band.chord(bass, at, root, held, 0.7).taps(at)
    band.run(timpani, 1.53, "C2 C2 C2 C2", 0.07, 0.25, 0.3)
    _tutti(band, 1.86, "F4 A4 D5 F5 A5", 1.0).run(piano, 2.05, "F4 A4 C5 D5 F5 A5 C6 D6 F6", 0.06, 0.5, 0.55)
    band.run(bell, 2.3, "F6 A6 C7 D7 F7", 0.08, 0.7, 0.38)
    return band.chord(bass, 3.06, "F2", 0.35, 0.7).chord(vibes, 3.06, "A5 F6", 0.4, 0.55).taps(3.06).done()


def best(rng):
    """A bugle's call that goes one note higher than expected."""
    band = Band(rng, 1.9).run(brass, 0, "C5 C5 C5", 0.085, 0.05, 0.62).run(piano, 0, "A4 A4 A4", 0.085, 0.05, 0.45)
    band.chord(brass, 0.26, "A4 C5 F5", 0.13, 0.66).chord(brass, 0.44, "Bb4 C5 G5", 0.08, 0.62).taps(0.26, 0.44)
    band.chord(brass, 0.58, "C5 F5 A5", 0.5, 0.7).chord(piano, 0.58, "F2 F3 C4 A4", 0.8, 0.6).crash(0.58, 0.3, 0.03)
    return band.chord(timpani, 0.58, "F2", 0.7, 0.5).run(bell, 0.68, "F6 A6 C7 F7", 0.07, 0.55, 0.38).done()


def loss(rng):
    """A falling phrase that passes through the minor subdominant, and ends in the major."""
    band = Band(rng, 3.0).run(vibes, 0, "D5 Db5", 0.5, 0.42, 0.5).chord(vibes, 1.05, "C5", 1.1, 0.45)
    band.run(piano, 0, "Bb2 F3 G4", 0.025, 0.48, 0.38).run(piano, 0.5, "Bb2 Db4 G4", 0.025, 0.52, 0.35)
    return band.run(piano, 1.05, "F2 C3 A3 F4", 0.05, 1.3, 0.36).done()


def phase_two(rng):
    """Two strokes of a clock in the relative minor, for when the stock runs out."""
    band = Band(rng, 1.9).chord(timpani, 0, "A2", 0.4, 0.5).chord(piano, 0, "A2 E3 G3 C#4", 0.26, 0.55)
    band.chord(vibes, 0, "A4 E5", 0.2, 0.55).chord(timpani, 0.32, "D2", 1.0, 0.7).crash(0.32, 0.35, 0.018, roll=0.3)
    band.chord(piano, 0.32, "D2 A2 F3 E4", 1.0, 0.62).chord(vibes, 0.32, "D5 A5", 0.8, 0.65)
    return band.chord(bell, 0.32, "D6", 0.9, 0.3).done()
