"""Typing or pasting a friend's code, to play their night."""

from collections.abc import Callable
from contextlib import suppress

from game.language import Phrase
from game.modes.night.code import night_code, read_night_code
from game.modes.night.night import Setup
from game.rules.errors import Refused
from game.ui.audio import Audio
from game.ui.dialogs.code_entry import CodeEntry
from game.ui.navigator import Navigator


class NightCodeEntry(CodeEntry):
    title = Phrase("A friend's night")
    about = Phrase(
        "A code gives you the same cards, hosts and shops as your friend had. It opens no tier and wins no trophy."
    )
    longest = 32
    onward = Phrase("Begin")

    def __init__(self, go: Navigator, audio: Audio, begin: Callable[[Setup], object]) -> None:
        super().__init__(go, audio)
        self._begin = begin

    def _within(self, pasted: str) -> str | None:
        with suppress(Refused):
            return night_code(read_night_code(pasted))
        return None

    def accept(self, text: str) -> None:
        setup = read_night_code(text)
        self._go.back()
        self._begin(setup)
