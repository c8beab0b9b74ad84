"""Names for key presses that hold on any keyboard layout, and what the player calls them."""

# English only: the names are the same in every language, but for those that are marked.

import sys

import pygame

from game.language import Phrase, PhraseIn

MAC = sys.platform == "darwin"
# The keys as they are shown to the player. On a Mac, F11 belongs to the system.
FULL_SCREEN = "Ctrl+Cmd+F" if MAC else "F11"
OTHER_FULL_SCREEN = Phrase("the green button") if MAC else PhraseIn("key", "Alt+Enter")
COMMAND, WORD = ("Cmd", "Alt") if MAC else ("Ctrl", "Ctrl")  # the modifiers for the clipboard and for whole words
PASTE = f"{COMMAND}+V"
FULL_SCREEN_KEYS = ("F11", "Alt+Enter", "Ctrl+Cmd+F")

_NAMED = {
    pygame.K_RETURN: "Enter",
    pygame.K_KP_ENTER: "Enter",
    pygame.K_SPACE: "Space",
    pygame.K_ESCAPE: "Esc",
    pygame.K_TAB: "Tab",
    pygame.K_BACKSPACE: "Backspace",
    pygame.K_DELETE: "Delete",
    pygame.K_LEFT: "Left",
    pygame.K_RIGHT: "Right",
    pygame.K_UP: "Up",
    pygame.K_DOWN: "Down",
    pygame.K_PAGEUP: "PgUp",
    pygame.K_PAGEDOWN: "PgDn",
    pygame.K_HOME: "Home",
    pygame.K_END: "End",
    pygame.K_F1: "F1",
    pygame.K_F11: "F11",
}
# The keypad's keys while Num Lock is off. A Mac has no Num Lock, and its keypad is always digits.
_KEYPAD = dict(
    enumerate(("End", "Down", "PgDn", "Left", "Other", "Right", "Home", "Up", "PgUp", "Other"), pygame.KSCAN_KP_1)
)
_MODIFIERS = range(pygame.KSCAN_LCTRL, pygame.KSCAN_RGUI + 1)
_LABELS = {
    "Enter": PhraseIn("key", "Enter"),
    "Esc": PhraseIn("key", "Esc"),
    "Left": PhraseIn("key", "Left"),
    "Right": PhraseIn("key", "Right"),
    "PgDn": PhraseIn("key", "PgDn"),
}


def key_label(name: str) -> str:
    """What a button's cap says for this key."""
    return _LABELS[name]() if name in _LABELS else str(name)


def key_name(event: pygame.Event) -> str | None:
    """A name such as "H", "Shift+Left" or "Ctrl+V". It is "Other" for an unnamed key, and None for a lone modifier."""
    key, scancode, held = event.key, getattr(event, "scancode", 0), getattr(event, "mod", 0)
    if scancode in _MODIFIERS:
        return None
    name = _NAMED.get(key) or _character(key, scancode)
    if scancode in _KEYPAD and not (MAC or held & pygame.KMOD_NUM):
        name = _KEYPAD[scancode]
    commanding = held & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
    # AZERTY's digits need Shift, so it counts only with the keys that move, and for Redo.
    if held & pygame.KMOD_SHIFT and (name in ("Tab", "Left", "Right", "Home", "End") or (commanding and name == "Z")):
        name = f"Shift+{name}"
    if held & pygame.KMOD_ALT:
        return f"Alt+{name}"
    if held & pygame.KMOD_GUI:
        name = f"Cmd+{name}"
    return f"Ctrl+{name}" if held & pygame.KMOD_CTRL else name


def is_command(event: pygame.Event) -> bool:
    """Whether a key was pressed as a shortcut, and not to type. Ctrl with Alt is AltGr, which types."""
    held = getattr(event, "mod", 0)
    return bool(held & (pygame.KMOD_CTRL | pygame.KMOD_GUI)) and not held & pygame.KMOD_ALT


def _character(key: int, scancode: int) -> str:
    """Names a Latin letter by its label, and a digit or another script's letter by the key's position."""
    if pygame.K_a <= key <= pygame.K_z or pygame.K_0 <= key <= pygame.K_9:
        return chr(key).upper()
    for first in (pygame.KSCAN_1, pygame.KSCAN_KP_1):
        if first <= scancode < first + 10:
            return str((scancode - first + 1) % 10)
    if key > 127 and pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z:
        return chr(ord("A") + scancode - pygame.KSCAN_A)
    return "Other"
