"""The keyboard's state between events: which keys are held, and whether text is being typed."""

import pygame

from game.ui.kit.actions import DIRECTIONS, REPEAT_AFTER, REPEAT_EVERY, Act
from game.ui.kit.keys import is_command, key_name

REPEATING = (*DIRECTIONS, Act.ERASE, "Delete")  # English only: the name of a key


class Keyboard:
    """Turns key events into key names, and switches SDL's text input on and off."""

    def __init__(self) -> None:
        self._held: set[int] = set()
        self._typing = False  # whether SDL's text input is on
        self._shortcut_held = False  # whether the last key was a shortcut
        pygame.key.set_repeat(round(1000 * REPEAT_AFTER), round(1000 * REPEAT_EVERY))

    @property
    def types(self) -> bool:
        """Whether a text event counts as typing. On some layouts X11 sends a letter for Ctrl+V."""
        return self._typing and not self._shortcut_held

    def down(self, event: pygame.Event) -> str | None:
        """Returns the key's name, or None for a lone modifier or for the repeat of a key that should not repeat."""
        name, self._shortcut_held = key_name(event), is_command(event)
        if name is None or (event.key in self._held and name.rpartition("+")[2] not in REPEATING):
            return None
        self._held.add(event.key)
        return name

    def up(self, event: pygame.Event) -> None:
        self._held.discard(event.key)
        self._shortcut_held = False

    def let_go(self) -> None:
        self._held.clear()

    def allow_typing(self, allowed: bool) -> None:
        """Call between batches of events, so that the key which opened a text box is not typed into it."""
        if self._typing != allowed:
            self._typing = allowed
            if allowed:
                pygame.key.start_text_input()
            else:
                pygame.key.stop_text_input()
