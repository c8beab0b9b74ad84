"""A box to type a line in, and letters on the screen for a player who has only a mouse or a pad."""

# English only: the names of keys.

import unicodedata
from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import FRect

from game.ui.kit import plates, theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.controls import Action, Control, Controls
from game.ui.kit.keys import COMMAND, MAC, PASTE, WORD
from game.ui.kit.text_line import TextLine
from game.ui.system import clipboard
from game.ui.widgets.buttons import columns, pad_shortcut, pressable, rows, shortcut

NAME = "text box"
SHIFT = "\x0e"  # among the keys on the screen
_DRAWN_KEYS = {" ": "M3 13V20H25V13", SHIFT: "M14 4L25 15H19V23H9V15H3Z"}
_LONGEST_PASTE = 2000
_PADDING = 18
_UNWRAPPED = 100_000


class TextBox:
    """A box that shows and edits a line. It takes the keyboard's focus at first and after any typing.

    `whole_value` may pick the wanted value out of a pasted message, and that value then replaces the whole line.
    """

    def __init__(
        self,
        line: TextLine,
        submit: Action,
        whole_value: Callable[[str], str | None] = lambda pasted: None,
    ) -> None:
        self.line = line
        self.composing = ""  # what an input method has not yet committed
        self._submit, self._whole_value = submit, whole_value
        self._refused: tuple[str, str] | None = None  # the text that was refused, and why
        self._wants_focus = True
        self._scroll = 0.0
        self._dragged: Control | None = None  # the press that the selection is following

    @property
    def text(self) -> str:
        return self.line.text

    @property
    def problem(self) -> str:
        """Why the text was refused, until it is changed."""
        return self._refused[1] if self._refused and self._refused[0] == self.text else ""

    def refuse(self, why: str) -> None:
        self._refused, self._wants_focus = (self.text, why), True

    def type(self, text: str) -> None:
        self.composing = ""
        self._edit(self.line.insert, text)

    def erase(self) -> None:
        self._edit(self.line.erase, -1)

    def paste(self) -> None:
        pasted = clipboard.paste()[:_LONGEST_PASTE]
        if whole := self._whole_value(pasted):
            self.line.select_all()
        if pasted:
            self.type(whole or pasted.strip("\r\n"))

    def draw(self, canvas: Canvas, box: FRect) -> None:
        line, room, (start, end) = self.line, box.inflate(-2 * _PADDING, -8), self.line.span
        composing = "".join(filter(str.isprintable, self.composing))
        shown = line.text[:start] + composing + line.text[end:] if composing else line.text
        caret = start + len(composing) if composing else line.caret
        whole = _width(canvas, shown)

        def along(place: int) -> float:
            before = _width(canvas, shown[:place])
            return whole - before if _reads_leftwards(shown) else before

        # A line that fits is centred. A longer one slides just far enough to keep the caret in sight.
        self._scroll = min(max(self._scroll, along(caret) - room.w), along(caret), max(0, whole - room.w))
        left = room.x + max(0, room.w - whole) / 2 - self._scroll
        focused = self.add_controls(canvas, box, lambda x: min(line.stops, key=lambda at: abs(left + along(at) - x)))
        canvas.plate(box, plates.PAPER)
        with canvas.within(room.inflate(8, 8)):
            first, last = sorted((left + along(start), left + along(caret if composing else end)))
            if composing:
                canvas.fill(FRect(first, box.bottom - 12, last - first, 2), theme.INK)
            elif line.selected:
                canvas.fill(FRect(first, box.y + 9, last - first, box.h - 18), theme.SKY if focused else theme.MIST)
            canvas.text(_unbroken(shown), FRect(left, room.y, whole + 4, room.h), theme.HEADING, theme.INK)
            if focused and (composing or not line.selected):
                canvas.fill(FRect(left + along(caret) - 1, box.y + 12, 2, box.h - 24), theme.RUBY)
        pygame.key.set_text_input_rect(canvas.rect(FRect(left + along(start), box.y, 2, box.h)))

    def add_controls(self, canvas: Canvas, box: FRect, place_at: Callable[[float], int]) -> bool:
        """Adds the mouse and key controls, and returns whether the box has the focus.

        `place_at` gives the caret's position for a pointer's x.
        """
        controls = canvas.controls
        control = Control(NAME, box, partial(self._click, controls, place_at), sound="", primary=True, repeats=True)
        control.drag, control.drop = partial(self._drag, controls, place_at), lambda point: None
        control.pad_skips = True
        controls.drawn.insert(0, control)  # ahead of the dialog's own primary button
        if self._wants_focus and not controls.pad:
            controls.focus, self._wants_focus = NAME, False
        focused = controls.focus in (NAME, None) or controls.pad is not None
        for act, way in ((Act.MOVE_LEFT, -1), (Act.MOVE_RIGHT, 1)):
            pad_shortcut(canvas, act, partial(self.line.step, way))
        for key, action in (self._editing_keys() | (self._moving_keys() if focused else {})).items():
            # While an input method is composing, the keys belong to it.
            shortcut(canvas, key, action if not self.composing else lambda: None)
        return focused

    def _editing_keys(self) -> dict[str, Action]:
        line, edit = self.line, self._edit
        return {
            "Space": lambda: None,  # it arrives as typing
            Act.ERASE: self.erase,
            "Delete": partial(edit, line.erase, 1),
            f"{WORD}+Backspace": partial(edit, line.erase, -1, True),
            f"{WORD}+Delete": partial(edit, line.erase, 1, True),
            f"{COMMAND}+A": partial(edit, line.select_all),
            f"{COMMAND}+C": self._copy,
            f"{COMMAND}+X": self._cut,
            PASTE: self.paste,
            f"{COMMAND}+Z": partial(edit, line.undo),
            f"{COMMAND}+Shift+Z": partial(edit, line.redo),
            f"{COMMAND}+Y": partial(edit, line.redo),
        }

    def _moving_keys(self) -> dict[str, Action]:
        line, forwards = self.line, -1 if _reads_leftwards(self.text) else 1
        keys: dict[str, Action] = {Act.CONFIRM: self._submit}
        for shift, selecting in (("", False), ("Shift+", True)):
            for arrow, edge, way in (("Left", "Home", -1), ("Right", "End", 1)):
                keys[f"{shift}{arrow}"] = partial(line.step, way * forwards, False, selecting)
                keys[f"{WORD}+{shift}{arrow}"] = partial(line.step, way * forwards, True, selecting)
                to_the_edge = partial(line.move_to, len(line.text) if way > 0 else 0, selecting)
                keys[f"{shift}{edge}"] = keys[f"{COMMAND}+{shift}{arrow if MAC else edge}"] = to_the_edge
        return keys

    def _edit(self, change: Callable[..., object], *details: object) -> None:
        change(*details)
        self._wants_focus = True

    def _copy(self) -> bool:
        return bool(self.line.selected) and clipboard.copy(self.line.selected)

    def _cut(self) -> None:
        if self._copy():
            self.erase()

    def _click(self, controls: Controls, place_at: Callable[[float], int]) -> None:
        extending = bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)
        self._edit(self.line.move_to, place_at(controls.pressed_at[0]), extending)
        if controls.double_click:
            self.line.select_word()

    def _drag(self, controls: Controls, place_at: Callable[[float], int], point: theme.Point) -> None:
        if controls.pressed is not self._dragged:
            self._dragged = controls.pressed
            self._edit(self.line.move_to, place_at(controls.pressed_at[0]))
        self.line.move_to(place_at(point[0]), selecting=True)


def letter_keys(
    canvas: Canvas, box: FRect, lines: Sequence[str], typed: Callable[[str], object], small: bool = False
) -> None:
    """Draws a keyboard. `small` shows its capitals as small letters."""
    for row, letters in zip(rows(box, len(lines), 6), lines, strict=True):
        for place, letter in zip(columns(row, len(letters), 6), letters, strict=True):
            key = Control(f"letter {letter}", place, partial(typed, letter), focusable=False, repeats=True)
            key.primary = letter == lines[0][0]
            face = pressable(canvas, key)
            if path := _DRAWN_KEYS.get(letter):
                cream = plates.hex_of(theme.CREAM)
                paint = f'fill="{cream if letter == SHIFT and not small else "none"}" stroke="{cream}" stroke-width="2"'
                canvas.shape(face.inflate(28 - face.w, 28 - face.h), f'<path d="{path}" {paint}/>')
            else:
                canvas.text(letter.lower() if small else letter, face, theme.LABEL, align=CENTRE)


def _width(canvas: Canvas, text: str) -> float:
    return canvas.measure(_unbroken(text), theme.HEADING, _UNWRAPPED)[0]


def _unbroken(text: str) -> str:
    """Makes the spaces non-breaking, since plain ones would be wrapped, and dropped at the ends."""
    return text.replace(" ", "\xa0")


def _reads_leftwards(text: str) -> bool:
    directions = map(unicodedata.bidirectional, text)
    return next((each for each in directions if each in ("L", "R", "AL")), "L") != "L"
