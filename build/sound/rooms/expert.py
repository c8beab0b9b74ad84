"""“Behind the Fan”: a habanera in D minor, 2/4 at 62, in sixteenths. The violin answers in F major."""

from build.sound.instruments import bass
from build.sound.orchestra import bandoneon, guitar, violin, woodblock
from build.sound.piece import Piece

_GLANCE = "Dm | -:2 A4 D5 F5:2 E5 D5"
_MINOR = [
    _GLANCE,
    "Dm | A5:3 G#5 A5:4",
    "Gm | -:2 Bb5 A5 G5:2 F5 E5",
    "Dm | F5:3 E5 D5:4",
    "A7 | -:2 A4 C#5 E5:2 D5 C#5",
    "A7 | G5:3 F#5 G5:4",
    "Bb | -:2 F5 E5 D5:2 Bb4 D5",
    "A7 | C#5:3 D5 E5:2 -:2",
    f"{_GLANCE} | F4:8",
    "D7 | A5:3 G5 F#5:4 | F#4:4 A4:2 C5:2",
    "Gm | -:2 G5 A5 Bb5:2 A5 G5 | Bb4:8",
    "Eb/G | G5:3 F5 Eb5:4 | Bb4:4 G4:4",
    "Dm/A | -:2 D5 E5 F5:2 E5 D5 | A4:8",
    "A7 | E5:3 D5 C#5:2 A4:2 | G4:8",
    "Dm | D5:6 -:2 | F4:3 A4 D5:2 A4:2",
    "Dm C7 | -:8 | F4:2 A4:2 C5:2 Bb4:2",
]
_MAJOR = [
    "F | A4:4 C5:3 F5",
    "C7/G | E5:6 D5 C5 | -:2 G4 A4 Bb4:2 G4:2",
    "C7 | Bb4:4 C5:3 G5",
    "F | F5:6 -:2 | -:2 F4 A4 C5:2 A4:2",
    "D7 | F#5:4 A5:3 C6",
    "Gm | Bb5:6 A5 G5 | -:2 G4 Bb4 D5:2 Bb4:2",
    "C7 | E5:3 G5 C5:2 Bb4:2",
    "F | A4:6 -:2 | -:2 C4 F4 A4:2 C5:2",
    "Bb | D5:4 F5:3 Bb5 | Bb4:4 D5:4",
    "F/A | A5:6 G5 F5 | C5:6 Bb4 A4",
    "Gm | G5:4 D5:3 E5 | Bb4:7 G4",
    "Dm | F5:6 E5 D5 | A4:6 G4 F4",
    "E7 | B4:3 D5 E5:2 G#5:2 | G#4:4 B4:4",
    "A7 | A5:3 G5 E5:2 C#5:2 | C#5:4 G4:4",
    "Dm Bb | D5:4 F5:2 D5:2 | F4:4 Bb4:4",
    "A7 | C#5:2 A4:2 -:4 | E4:2 C#4:2 -:4",
]


def piece():
    tango = Piece([*_MINOR, *_MAJOR], steps=8, bar_seconds=120 / 62, hall=(0.45, 1.2))
    minor, major, whole = range(16), range(16, 32), range(32)
    tango.add("tune", bandoneon, 0, -0.15, tango.tune(minor, up=-12))
    tango.add("tune", violin, -1, 0.2, tango.tune(major))
    tango.add("second", violin, -6, 0.2, tango.second(minor, up=12))
    tango.add("second", bandoneon, -6, -0.15, tango.second(major))
    strokes = [(0, 2), (3, 0.7), (4, 1.1), (6, 1.1)]
    strummed = tango.chords(minor, strokes, "Bb3", strum=0.012) + tango.chords(major, strokes[1:], "E4", strum=0.012)
    tango.add("chords", guitar, -6.5, 0.3, strummed)
    tango.add("bass", bass, -4.5, 0, tango.bass(whole, [(0, 2.7), (3, 0.8), (4, 1.6), (6, 1.4)]))
    tango.add("drum", woodblock, -23, -0.3, tango.taps(major, [(3, 0.4), (3.5, 0.3), (4, 0.5)], "A6"))
    return tango
