"""Sound effects and music. The rest of the interface needs only `Audio`."""

from game.ui.audio.player import Audio

__all__ = ["Audio"]  # English only: a class's name
