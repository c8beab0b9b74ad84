"""“The Queen of Spades Waits Up”: 32 bars, AABA, in F. Each bar is (two chords, bass line, tune).

A note of the tune is name:beats, with half a beat implied, and "-" is a rest.
"""

# Close voicings under the tune, chosen so that each voice moves by step or stays wherever it can.
VOICINGS = {
    "F6": "F3 A3 D4",
    "F7": "F3 A3 Eb4",
    "Am7": "G3 C4 E4",
    "Abdim": "F3 B3 D4",
    "Gm7": "F3 Bb3 D4",
    "C9": "E3 Bb3 D4",
    "C7b9": "E3 Bb3 Db4",
    "Bb6": "G3 Bb3 D4",
    "Bbm6": "G3 Bb3 Db4",
    "D7": "F#3 C4 D4",
    "Cm7": "G3 Bb3 Eb4",
    "Dm7": "F3 A3 C4",
    "G13": "F3 B3 E4",
    "G7": "F3 B3 D4",
}

_A = [
    ("F6 F6", "F2 C2", "- G#4 A4 C5 D5:1 C5:1"),
    ("Am7 Abdim", "A2 Ab2", "E5:1.5 C5 D5:1 B4:1"),
    ("Gm7 Gm7", "G2 D2", "- A4 Bb4 D5 F5:1 D5:1"),
    ("C9 C9", "C2 E2", "E5:1.5 D5 G4:2"),
    ("F6 F7", "F2 A2", "- G#4 A4 C5 F5:1 Eb5:1"),
    ("Bb6 Bbm6", "Bb2 Bb1", "D5:1.5 F5 Db5:1 Bb4:1"),
]
_OPEN = [
    ("Am7 D7", "A1 D2", "C5:1.5 E5 D5 C5 A4 F#4"),
    ("Gm7 C9", "G2 D2 C2 E2", "G4:3 -:1"),
]
_CLOSE = ("Gm7 C9", "G1 C2", "A4 Bb4 D5:1 A4:1 G4:1")
_BRIDGE = [
    ("Cm7 Cm7", "C2 D2 Eb2 G2", "G5:1.5 F5 Eb5:1 Bb4:1"),
    ("F7 F7", "F2 Eb2 C2 A1", "D5:1.5 C5:2.5"),
    ("Bb6 Bb6", "Bb1 D2 F2 G2", "F5:1.5 D5 C5:1 Bb4:1"),
    ("Bb6 Bb6", "Bb2 G2 F2 E2", "G4:3 -:1"),
    ("Dm7 Dm7", "D2 E2 F2 A2", "A5:1.5 G5 F5:1 C5:1"),
    ("G13 G7", "G2 D2 B1 D2", "E5:1.5 D5:2.5"),
    ("Gm7 Gm7", "G2 F2 D2 Bb1", "D5:1 F5 D5 Bb4:1 A4:1"),
    ("C9 C7b9", "C2 G1 C2 E2", "G4:3 -:1"),
]

BARS = [
    *_A,
    *_OPEN,
    *_A,
    _CLOSE,
    ("F6 F6", "F2 C2 A1 B1", "F4:3 -:1"),
    *_BRIDGE,
    *_A,
    _CLOSE,
    ("F6 C9", "F2 D2 C2 E2", "F4:2 -:2"),
]

# Answers in the tune's long notes, by bar, for whichever player does not have the tune.
FILLS = {
    7: "-:1.5 D5 F5 E5:1.5",
    11: "-:2.5 Bb5 A5 G5",
    15: "-:1 A4 C5 D5 F5:1.5",
    17: "-:2 A5 C6 Eb6 D6",
    19: "-:1 D5 F5 G5 Bb5:1.5",
    21: "-:2 B5 A5 G5 F5",
    23: "-:1.5 E5 G5 Bb5 Db6 C6",
    27: "-:2.5 E6 D6 Bb5",
    31: "-:1 A5 F5 D5 Bb4:1 -",
}
