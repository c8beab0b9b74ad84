"""“Pip Takes the Stairs”: a rag in C, 2/4 at 88, in sixteenths. Two strains, then the first one's close again."""

from build.sound.instruments import marimba, piano
from build.sound.orchestra import celesta, woodblock
from build.sound.piece import Piece

_UP = "C | G4 C5:2 E5 G5:2 E5:2"
_SKIP = "A5 G5:2 E5:2 C5 D5 E5"
_LANDING = "F | F5 A4:2 C5 F5:2 A5:2"
_OPEN = [
    _UP,
    f"C | {_SKIP}",
    _LANDING,
    "C | G5:5 E5 F5 F#5",
    "C A7 | G5 E5:2 C5 C#5 E5 A5:2",
    "D7 | F#5 D5:2 A4:2 C5 D5 E5",
    "D7 | F#5:2 E5 D5:2 C5 A4:2",
    "G7 | B4 D5:2 F5:3 -:2 | -:5 B5 A5 G5",
]
_CLOSE = [
    _UP,
    f"C7 | {_SKIP}",
    _LANDING,
    "F#dim | A5 F#5:2 Eb5:2 C5 Eb5 F#5",
    "C/G A7 | G5 E5:2 C5 C#5 E5 A5:2",
    "D7 G7 | F#5 D5:2 A4 B4 D5 F5:2",
    "C G7 | E5 C5:2 E5 D5 B4:2 D5",
    "C | C5:4 -:4 | -:2 G5 A5 C6:2 G5:2",
]
_BELL = [
    "G7 | D5:2 F5:2 A5 G5:2 F5",
    "G7 | ~:2 D5:2 B4:2 G4:2",
    "C | C5:2 E5:2 A5 G5:2 E5",
]
_SECOND_STRAIN = [
    *_BELL,
    "C | ~:4 - E5 F5 G5",
    "E7 | G#5:2 E5:2 B5 G#5:2 E5",
    "Am | A5:2 E5:2 C5 B4 A4:2",
    "D7 | F#4 A4 C5 E5:2 D5 F#5:2",
    "G7 | G5:4 -:4 | -:3 B5 D6 B5 G5:2",
    *_BELL,
    "C7 | ~:2 G5:2 Bb5:2 G5:2",
    "F Fm | A5 F5:2 C5 Ab5 F5:2 C5",
    "C/G A7 | G5 E5:2 C5 C#5 E5 G5:2",
    "D7 G7 | F#5 A5:2 F#5 G5 F5 D5 B4",
    "C G7 | C5:4 -:4 | -:4 G5 F5 D5 B4",
]


def piece():
    rag = Piece(
        [*_OPEN, *_CLOSE, *_SECOND_STRAIN, *_CLOSE], steps=8, bar_seconds=120 / 88, hall=(0.35, 0.9), swing=0.53
    )
    whole = range(40)
    rag.add("tune", piano, 0, 0.1, rag.tune([*range(16), *range(32, 40)]))
    rag.add("tune", marimba, -0.5, 0.25, rag.tune(range(16, 32)))
    rag.add("double", piano, -6, 0.1, rag.tune(range(24, 32)))
    rag.add("double", celesta, -11, 0.3, rag.tune(range(32, 40), up=12))
    rag.add("second", celesta, -6, 0.3, rag.second(whole))
    rag.add("chords", piano, -6, -0.2, rag.chords(whole, [(2, 1.2), (6, 1.2)], "F4"))
    rag.add("bass", piano, -5.5, -0.15, rag.bass(whole, [(0, 1.7), (4, 1.7)]))
    rag.add("drum", woodblock, -21, -0.3, rag.taps(range(16, 40), [(2, 0.5), (5, 0.3), (6, 0.5)], "G5"))
    return rag
