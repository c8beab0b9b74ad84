"""“Dolly's Last Dance but One”: a charleston in B♭, 4/4 at 132, in swung eighths. AABA."""

from build.sound.orchestra import banjo, clarinet, saxophone, side_drum, tuba
from build.sound.piece import Piece

_A = [
    "Bb | D5:3 F5:3 G5 F5 | Bb3:3 D4:5",
    "Bb G7 | D5:2 Bb4:2 B4 D5:3 | F4:4 G4:2 F4:2",
    "C7 | E5:3 G5:3 A5 G5 | E4:3 Bb3:5",
    "C7 | E5:2 C5:4 -:2 | -:3 C4 E4 G4 A4 G4",
]
_OPEN = [
    "F7 | Eb5:3 C5:3 D5 Eb5",
    "F7 | F5:2 A4:2 C5 Eb5:3",
    "Bb G7 | D5:3 F5:3 D5:2",
    "C7 F7 | C5:4 -:2 C5 C#5 | -:2 G4 E4 Eb4 C4 A3:2",
]
_CLOSE = [
    "Eb Ebm | G5:3 Eb5 Gb5:3 Eb5 | Bb4:3 G4 Bb4:3 Gb4",
    "Bb/F G7 | F5:3 D5 B4 D5:3 | D4:4 F4:4",
    "C7 F7 | E5 G5 E5 C5 Eb5 C5 A4:2 | E4:4 Eb4:4",
    "Bb | Bb4:5 -:3 | D4:3 F4 G4 F4 D4:2",
]
_BRIDGE = [
    "D7 | A4:3 D5:5",
    "D7 | F#5:2 E5 D5 C5:2 A4:2",
    "Gm | Bb4:3 D5:5",
    "Gm | G5:6 -:2 | -:2 Bb4 D5 G5 D5 Bb4:2",
    "C7 | G4:3 C5:5 | E5:8",
    "C7 | E5:2 D5 C5 Bb4:2 G4:2 | G5:4 E5:4",
    "F7 | A4:3 C5:3 Eb5:2 | F5:3 Eb5:3 C5:2",
    "F7 | F5:4 -:4 | A4:4 -:2 C5 Eb5",
]


def piece():
    bars = [*_A, *_OPEN, *_A, *_CLOSE, *_BRIDGE, *_A, *_CLOSE]
    dance = Piece(bars, steps=8, bar_seconds=240 / 132, hall=(0.45, 1.3), swing=0.61)
    first, again, bridge, last = (range(start, start + 8) for start in (0, 8, 16, 24))
    dance.add("tune", clarinet, 0, 0.2, dance.tune([*first, *again, *last]))
    dance.add("tune", saxophone, 0, -0.2, dance.tune(bridge, up=-12))
    dance.add("second", saxophone, -5.5, -0.2, dance.second([7, *again[3:], *last]))
    dance.add("second", clarinet, -5, 0.2, dance.second(bridge))
    kick = dance.chords([*first, *last], [(0, 1.6), (3, 1), (6, 1)], "G4", strum=0.009)
    four = dance.chords([*again, *bridge], [(0, 0.7), (2, 1.3), (4, 0.7), (6, 1.3)], "G4", strum=0.009)
    dance.add("chords", banjo, -6.5, -0.3, kick + four)
    dance.add("bass", tuba, -5.5, 0, dance.bass(range(32), [(0, 1.6), (4, 1.6)]))
    dance.add("drum", side_drum, -20, 0.25, dance.taps(range(32), [(2, 0.5), (6, 0.5), (7, 0.25)], "G3"))
    return dance
