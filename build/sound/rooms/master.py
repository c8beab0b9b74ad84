"""“The Lights Below”: a slow waltz in G minor, 3/4 at 84, in eighths. A falling bass, then a circle of fifths."""

from build.sound.instruments import piano
from build.sound.orchestra import celesta, cello
from build.sound.piece import Piece

_LAMENT = [
    "Gm | D4:4 G4:2 | -:2 Bb5:2 D6:2",
    "D/F# | A4:4 F#4:2 | D6:4 A5:2",
    "G7/F | G4:4 D4:2 | B5:6",
    "C/E | E4:6 | - G5 C6 E6 C6 G5",
]
_CELLO = [
    *_LAMENT,
    "Cm/Eb | Eb4:4 G4:2",
    "Gm/D | Bb4:3 A4 G4:2",
    "A7 | E4:2 G4:2 C#4:2",
    "D7 | D4:4 -:2 | - F#5 A5 C6 A5 F#5",
    *_LAMENT,
    "Ab/C | Eb4:2 Ab4:2 C5:2 | C6:4 Eb6:2",
    "Gm/D | Bb4:3 A4 G4:2 | D6:3 C6 Bb5:2",
    "D7 | A4:2 D4:2 F#4:2 | C6:4 A5:2",
    "Gm | G4:4 -:2 | Bb5 D6 G6:2 -:2",
]
_FIFTHS = [
    "Cm | - C5 Eb5 G5 C6:2 | Eb4:6",
    "F7 | A5:3 G5 F5:2 | Eb4:4 C4:2",
    "Bb | - Bb4 D5 F5 Bb5:2 | D4:6",
    "Eb | G5:3 F5 Eb5:2 | Eb4:2 Bb3:2 G3:2",
]
_PIANO = [
    *_FIFTHS,
    "Am7b5 | - A4 C5 Eb5 A5:2 | C4:6",
    "D7 | F#5:3 A5 D5:2 | C4:4 A3:2",
    "Gm | Bb4:2 D5:2 G5:2 | Bb3:6",
    "G7 | F5:4 D5 B4 | B3:4 D4:2",
    *_FIFTHS,
    "Cm/Eb | G5:2 Eb5:2 C5:2 | G3:2 C4:2 Eb4:2",
    "A7 | C#5:2 E5:2 G5:2 | E4:4 C#4:2",
    "D | F#5:4 A5:2 | D4:6",
    "D7 | D5:4 -:2 | F#3:2 A3:2 C4:2",
]


def piece():
    waltz = Piece([*_CELLO, *_PIANO], steps=6, bar_seconds=180 / 84, hall=(0.6, 1.9))
    low, high = range(16), range(16, 32)
    waltz.add("tune", cello, 0, 0.2, waltz.tune(low))
    waltz.add("tune", piano, 0, -0.1, waltz.tune(high))
    waltz.add("second", celesta, -9, -0.3, waltz.second([3, *low[7:]]))
    waltz.add("second", cello, -5, 0.2, waltz.second(high[4:]))
    waltz.add("double", celesta, -13, -0.3, waltz.tune(high[8:], up=12))
    sway = waltz.chords(low, [(2, 1.6), (4, 1.4)], "D4", strum=0.01)
    waltz.add("chords", piano, -6.5, -0.15, sway + waltz.broken(high, [None, 0, 1, 2, 1, 0], "G4"))
    waltz.add("bass", piano, -6, -0.15, waltz.bass(range(32), [(0, 5.8)]))
    return waltz
