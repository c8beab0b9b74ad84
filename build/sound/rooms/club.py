"""“The Colonel Remembers”: a slow march in E♭, 2/2 at 46, in eighths. ABA, with the middle in C minor."""

from build.sound.instruments import bass
from build.sound.orchestra import bassoon, harmonium, horn, side_drum
from build.sound.piece import Piece

_CALL = "Eb | Eb4:2 G4:1.5 Ab4:.5 Bb4:3 G4 | G3:4 Eb3:2 G3:2"
_A = [
    _CALL,
    "Ab Eb | C5:2 Ab4:1.5 C5:.5 Bb4:4 | Ab3:2 C4:2 G3:2 Eb3:2",
    "Fm Bb7 | Ab4:2 F4:1.5 Eb4:.5 D4:2 F4:2 | F3:2 Ab3:2 Bb3:2 Ab3:2",
    "Eb Bb | G4:3 Eb4 F4:2 - Bb3 | G3:2 Bb3:2 D4:1.5 Bb3:.5 F3:2",
    _CALL,
]
_OPEN = [
    "Cm Gm | C5:2 Eb5:1.5 C5:.5 Bb4:2 G4:2",
    "Cm F7 | G4:2 C5:1.5 Bb4:.5 A4:2 C5:2",
    "Bb G7 | Bb4:4 -:4 | -:2 F3:1.5 Bb3:.5 B3:2 G3:2",
]
_MIDDLE = [
    "Cm | G4:3 C5 Eb5:2 C5:2",
    "G7 | D5:3 B4 G4:4 | -:4 B4:1.5 D5:.5 B4:2",
    "Fm | Ab4:3 C5 F5:2 C5:2 | C5:4 Ab4:4",
    "Cm | Eb5:3 C5 G4:4 | G4:4 Eb4:1.5 G4:.5 C5:2",
    "Ab | Ab4:2 C5:1.5 Db5:.5 Eb5:3 C5",
    "Eb/G Cm | Bb4:2 Eb5:1.5 D5:.5 C5:4 | G4:4 Eb4:2 G4:2",
    "Fm F7 | C5:2 Ab4:2 A4:2 C5:2 | Ab4:2 F4:2 F4:2 Eb4:2",
    "Bb7 | Bb4:3 Ab4 F4:2 -:2 | D4:6 - Bb3",
]
_CLOSE = [
    "Ab Adim | C5:2 Eb5:1.5 C5:.5 C5:2 A4:2 | Ab3:4 Gb3:4",
    "Eb/Bb Bb7 | Bb4:2 G4:1.5 Eb4:.5 F4:3 D4 | G3:4 Ab3:4",
    "Eb | Eb4:6 - Bb3 | G3:2 Bb3:1.5 G3:.5 Eb3:2 -:2",
]


def piece():
    march = Piece([*_A, *_OPEN, *_MIDDLE, *_A, *_CLOSE], steps=8, bar_seconds=120 / 46, hall=(0.4, 1.0))
    first, middle, last = range(8), range(8, 16), range(16, 24)
    march.add("tune", horn, 0, 0.15, march.tune([*first, *last]))
    march.add("tune", bassoon, -0.5, -0.2, march.tune(middle, up=-12))
    march.add("second", bassoon, -6, -0.2, march.second([7, *last]))
    march.add("second", horn, -6, 0.15, march.second(middle))
    tread = march.chords([*first, *last], [(2, 1.5), (6, 1.5)], "Eb4")
    march.add("chords", harmonium, -9, -0.3, tread + march.chords(middle, [(0, 3.8), (4, 3.8)], "Eb5"))
    march.add("bass", bass, -5, 0, march.bass(range(24), [(0, 2.6), (4, 2.6)]))
    ruff = [(0, 0.5), (4, 0.45), (6, 0.35), (7.5, 0.25)]
    march.add("drum", side_drum, -20, 0.3, march.taps([*first[4:], *last], ruff, "Eb3"))
    return march
