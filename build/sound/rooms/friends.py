"""“Two Chairs Among the Ferns”: a duet in F, 6/8 at 52, in eighths. The two take turns, then play together."""

from build.sound.orchestra import clarinet, flute, harp
from build.sound.piece import Piece

_IN_TURN = [
    "F | C5:2 A4 C5:2 F5",
    "Bb F | F5 E5 D5 C5:3",
    "Gm | -:6 | Bb4:2 G4 Bb4:2 D5",
    "C7 | -:6 | C5 Bb4 A4 G4:3",
    "F | C5:2 A4 C5:2 F5 | A4:2 F4 A4:3",
    "Dm Am | A5 G5 F5 E5:3 | F4:3 C5:3",
    "Bb G7 | D5:2 F5 D5:2 B4 | Bb4:3 F4:3",
    "C | C5:5 - | E4:2 G4 E4:2 -",
]
_MIDDLE = [
    "Dm | -:6 | D4:2 F4 A4:2 D5",
    "Am | -:3 C5 E5 A5 | C5:3 A4:3",
    "Bb | F5:6 | Bb3:2 D4 F4:2 Bb4",
    "F | -:3 A4 C5 F5 | A4:3 F4:3",
    "Gm | G5:2 F5 G5:2 D5 | Bb4:2 A4 G4:3",
    "F/A Dm | C5:2 F5 A5:3 | A4:3 F4:3",
    "Gm G7 | Bb5 A5 G5 F5:2 D5 | D5 C5 Bb4 B4:3",
    "C C7 | E5:3 G5 E5 D5 | C5:3 Bb4:3",
]
_TOGETHER = [
    "F | C5:2 A4 C5:2 F5 | A4:2 F4 A4:2 C5",
    "Bb F | F5 E5 D5 C5:3 | D5 C5 Bb4 A4:3",
    "Gm | D5:2 Bb4 D5:2 G5 | Bb4:2 G4 Bb4:2 D5",
    "C7 | G5 F5 E5 C5:3 | Bb4 A4 G4 E4:3",
    "F F7 | C5:2 F5 A5:2 F5 | F4:2 A4 C5:2 Eb5",
    "Bb Bbm | Bb5:2 F5 F5:3 | D5:3 Db5:3",
    "F/C C7 | A5:2 F5 G5:2 E5 | C5:2 A4 Bb4:2 G4",
    "F | F5:5 - | A4:5 -",
]


def piece():
    duet = Piece([*_IN_TURN, *_MIDDLE, *_TOGETHER], steps=6, bar_seconds=120 / 52, hall=(0.5, 1.5))
    whole = range(24)
    duet.add("tune", flute, 0, -0.3, duet.tune(whole))
    duet.add("tune", clarinet, -1.5, 0.3, duet.second(whole))
    duet.add("chords", harp, -4, 0.1, duet.broken(whole, [None, 0, 2, None, 1, 2], "D4"))
    duet.add("bass", harp, -4.5, -0.05, duet.bass(whole, [(0, 3), (3, 3)]))
    return duet
