"""Every sound that the game can ask for. The recipe in build/sound makes exactly these files."""

from dataclasses import dataclass

ROOMS = ("beginner", "casual", "club", "expert", "master", "friends")
LOOPS = {"": "music.ogg"} | {room: f"music_{room}.ogg" for room in ROOMS}  # "" is the title and the menus


@dataclass(frozen=True)
class SoundCue:
    """How a named sound is played. `takes` is the number of its recordings, one of which is picked each time."""

    takes: int = 1
    stepped: bool = False  # the caller picks the take, as a pitch
    fanfare: bool = False  # only one fanfare plays at a time, and it can be cut short
    duck: float = 1.0  # the music's gain while it plays
    gap: float = 0.025  # seconds before it may sound again, since a skipped animation fires all its cues at once


CUES = {
    "shuffle": SoundCue(3, gap=0.2),
    "deal": SoundCue(4),
    "slide": SoundCue(4),
    "snap": SoundCue(4),
    "gather": SoundCue(3),
    "flip": SoundCue(3),
    "pick": SoundCue(3, gap=0.04),
    "coin": SoundCue(3, gap=0.04),
    "pour": SoundCue(gap=0.2),
    "stamp": SoundCue(gap=0.1),
    "curtain": SoundCue(gap=0.2),
    "strike": SoundCue(5, stepped=True, gap=0.04),
    "strike_cold": SoundCue(5, stepped=True, gap=0.04),
    "pot": SoundCue(3, gap=0.04),
    "times": SoundCue(8, stepped=True, gap=0.04),
    "pay_good": SoundCue(gap=0.1, duck=0.6),
    "pay_great": SoundCue(fanfare=True, duck=0.2),
    "quota": SoundCue(gap=0.2, duck=0.4),
    "spoil": SoundCue(gap=0.15),
    "shatter": SoundCue(gap=0.1),
    "buy": SoundCue(gap=0.1),
    "sell": SoundCue(gap=0.1),
    "unlock": SoundCue(gap=0.2, duck=0.6),
    "hover": SoundCue(3, gap=0.045),
    "click": SoundCue(2),
    "refuse": SoundCue(gap=0.15),
    "hint": SoundCue(gap=0.15),
    "warn": SoundCue(gap=0.15),
    "tick": SoundCue(3, gap=0.03),
    "count": SoundCue(17, stepped=True),
    "brisque": SoundCue(2),
    "correct": SoundCue(gap=0.15, duck=0.6),
    "phase_two": SoundCue(fanfare=True, duck=0.35),
    "seven": SoundCue(fanfare=True),
    "marriage": SoundCue(fanfare=True, duck=0.6),
    "royal_marriage": SoundCue(fanfare=True, duck=0.5),
    "bezique": SoundCue(fanfare=True, duck=0.4),
    "four_jacks": SoundCue(fanfare=True, duck=0.5),
    "four_queens": SoundCue(fanfare=True, duck=0.4),
    "four_kings": SoundCue(fanfare=True, duck=0.4),
    "four_aces": SoundCue(fanfare=True, duck=0.3),
    "sequence": SoundCue(fanfare=True, duck=0.15),
    "double_bezique": SoundCue(fanfare=True, duck=0.1),
    "plain_sequence": SoundCue(fanfare=True, duck=0.25),
    "triple_bezique": SoundCue(fanfare=True, duck=0.1),
    "quadruple_bezique": SoundCue(fanfare=True, duck=0.05),
    "mended": SoundCue(fanfare=True, duck=0.6),
    "carte_blanche": SoundCue(fanfare=True, duck=0.5),
    "trumps_made": SoundCue(fanfare=True, duck=0.4),
    "crossing": SoundCue(fanfare=True, duck=0.3),
    "best": SoundCue(fanfare=True, duck=0.3),
    "win": SoundCue(fanfare=True, duck=0.1),
    "loss": SoundCue(fanfare=True, duck=0.15),
}


def files(name: str) -> list[str]:
    """The file of each take of a cue."""
    takes = CUES[name].takes
    return [f"{name}.ogg"] if takes == 1 else [f"{name}_{take:02}.ogg" for take in range(takes)]
