"""Endless puzzles of three kinds. A seed always gives the same one. Making one is slow, so do it in the worker."""

from game.coach.puzzles.choices import ChoicePuzzle, choice
from game.coach.puzzles.counted_endings import counted_ending
from game.coach.puzzles.ending import EndingPuzzle
from game.coach.puzzles.open_endings import open_ending
from game.coach.puzzles.terms import DIFFICULTIES, Kind

__all__ = ["DIFFICULTIES", "Puzzle", "puzzle"]  # English only: names in the program

# A puzzle in progress, as an immutable, picklable value. Its methods are slow, so call them in the worker.
Puzzle = ChoicePuzzle | EndingPuzzle


def puzzle(seed: int, difficulty: str, kind: Kind = "open", counting: bool = True) -> Puzzle:
    """Makes a puzzle. Without `counting`, a phase 1 choice is judged only by the cards in view."""
    if kind == "choice":
        return choice(seed, difficulty, counting)
    return (open_ending if kind == "open" else counted_ending)(seed, difficulty)
