"""How loud each sound is, and where its files go."""

from pathlib import Path

from game.ui.audio.cues import CUES, MUSIC_FILE, files

ROOT = Path(__file__).resolve().parents[2]
SOUNDS = ROOT / "sounds"
FILES = {name: files(name) for name in CUES} | {"music": [MUSIC_FILE]}

# LUFS: of the loudest 400 ms for an effect, and of the whole for the music.
MELDS = {
    "seven": -23,
    "marriage": -21.5,
    "four_jacks": -20.5,
    "royal_marriage": -20,
    "bezique": -19.5,
    "four_queens": -19,
    "four_kings": -18.3,
    "four_aces": -17.5,
    "sequence": -16.3,
    "double_bezique": -15.3,
}
LOUDNESS = MELDS | {
    "shuffle": -26,
    "deal": -30,
    "slide": -31,
    "snap": -27,
    "gather": -29,
    "flip": -30,
    "hover": -44,
    "click": -33,
    "refuse": -28,
    "hint": -26,
    "warn": -25,
    "tick": -39,
    "count": -25,
    "brisque": -27,
    "correct": -22,
    "phase_two": -20,
    "win": -15.5,
    "loss": -22,
    "music": -23,
}
