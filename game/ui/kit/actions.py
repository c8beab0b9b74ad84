"""The named actions, and the key and the gamepad's button for each."""

# English only: these are the names that `keys.key_name` gives, and `keys.key_label` has the player's words for them.

from enum import StrEnum
from typing import Literal, Self

# As on an Xbox pad, which is how SDL names the buttons of every pad. The left stick counts as the four arrows.
PadButton = Literal["a", "b", "x", "y", "start", "lb", "rb", "lt", "rt", "left", "right", "up", "down"]


class Act(StrEnum):
    """An action is equal to the name of its key, so it can stand wherever a letter's shortcut can.

    One that only a pad has is named in lower case, as no key is. Of two on one button, a screen binds one.
    """

    button: PadButton

    def __new__(cls, key: str, button: PadButton) -> Self:
        act = str.__new__(cls, key)
        act._value_, act.button = key, button
        return act

    CONFIRM = "Enter", "a"
    BACK = "Esc", "b"
    PAUSE = "pause", "start"  # where nothing pauses, it works the button that goes on
    HINT = "H", "y"
    ERASE = "Backspace", "x"
    MORE = "more", "x"
    LEFT = "Left", "left"
    RIGHT = "Right", "right"
    UP = "Up", "up"
    DOWN = "Down", "down"
    PREVIOUS_PAGE = "PgUp", "lt"
    NEXT_PAGE = "PgDn", "rt"
    PREVIOUS_TAB = "previous tab", "lb"
    NEXT_TAB = "next tab", "rb"
    MOVE_LEFT = "Shift+Left", "lb"
    MOVE_RIGHT = "Shift+Right", "rb"


DIRECTIONS: dict[str, tuple[int, int]] = {Act.LEFT: (-1, 0), Act.RIGHT: (1, 0), Act.UP: (0, -1), Act.DOWN: (0, 1)}
PAD_DIRECTIONS = {act.button: DIRECTIONS[act] for act in Act if act in DIRECTIONS}
PAGES = Act.PREVIOUS_PAGE, Act.NEXT_PAGE
REPEAT_AFTER, REPEAT_EVERY = 0.4, 0.07  # seconds, for a key, a button or a stick that is held


def pad_button(key: str | None) -> PadButton | None:
    """The button that does as this key does. A letter has none, and a pad's arrows only ever move the focus."""
    return key.button if isinstance(key, Act) and key not in DIRECTIONS else None
