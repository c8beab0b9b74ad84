"""How loud each sound is, and where its files go."""

from pathlib import Path

from game.ui.audio.cues import CUES, LOOPS, files

ROOT = Path(__file__).resolve().parents[2]
SOUNDS = ROOT / "sounds"
MUSIC = {room or "music": [file] for room, file in LOOPS.items()}
FILES = {name: files(name) for name in CUES} | MUSIC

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
    "plain_sequence": -17,
    "sequence": -16.3,
    "double_bezique": -15.3,
    "triple_bezique": -15.1,
    "quadruple_bezique": -14.9,
}
_EFFECTS = {
    "shuffle": -26,
    "deal": -30,
    "slide": -31,
    "snap": -27,
    "gather": -29,
    "flip": -30,
    "pick": -34,
    "coin": -29,
    "pour": -25,
    "stamp": -25,
    "curtain": -29,
    "strike": -24.5,
    "strike_cold": -26,
    "pot": -29,
    "times": -24,
    "pay_good": -21,
    "pay_great": -17,
    "quota": -19,
    "spoil": -25,
    "shatter": -25,
    "buy": -24,
    "sell": -26,
    "unlock": -22,
    "mended": -21,
    "carte_blanche": -21.5,
    "trumps_made": -20,
    "crossing": -18.5,
    "best": -18,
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
}
LOUDNESS = MELDS | _EFFECTS | dict.fromkeys(MUSIC, -23)
