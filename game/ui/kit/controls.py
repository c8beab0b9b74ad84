"""Routes the pointer, the keys and a gamepad to the controls of the last frame drawn, and keeps the focus."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect

from game.ui.kit import neighbours
from game.ui.kit.actions import DIRECTIONS, PAD_DIRECTIONS, PAGES, Act, PadButton, pad_button
from game.ui.kit.theme import Point
from game.ui.system.gamepads import PadLayout

ANY_KEY = "any"
DOUBLE_CLICK = 0.5  # seconds
DOUBLE_PRESS = 0.3
DRAG_DISTANCE = 18  # units; an unsteady hand's click is still a click

_TABS = {"Tab": 1, "Shift+Tab": -1}  # English only: names of keys
_CHOOSING = Act.CONFIRM, "Space"  # English only: the name of a key

Action = Callable[[], object]


@dataclass
class Control:
    """Something that can be clicked, dragged or worked by a key. Widgets add theirs afresh in every frame."""

    name: str  # identifies the control from frame to frame
    box: FRect
    action: Action | None = None
    keys: tuple[str, ...] = ()
    label: str = ""  # the words that the player sees on it
    sound: str = "click"
    focusable: bool = True
    primary: bool = False  # takes the focus when nothing has it
    shows_enter: bool = False  # its button shows the Enter key, so Enter works it even from a row of choices
    commits: bool = False  # makes a move, so it ignores input during an animation and the second of two quick presses
    repeats: bool = False  # may be clicked twice quickly
    adjust: Callable[[int], object] | None = None  # called with -1 for Left and 1 for Right
    drag: Callable[[Point], object] | None = None
    drop: Callable[[Point | None], object] | None = None  # called with None if the drag was abandoned
    pad: Act | None = None  # works it from a pad, ahead of any control that has the action among its keys
    pad_skips: bool = False  # a pad does the same by other controls

    @property
    def pad_stops(self) -> bool:
        """Whether a pad's focus stops here. Having neither pointer nor letters, it stops at more than Tab does."""
        for_pointer = self.action is not None and not self.commits and ANY_KEY not in self.keys
        return bool(self.box) and not self.pad_skips and (self.focusable or for_pointer)


class Controls:
    """The controls of the last frame, and which of them is focused, hovered or pressed.

    `press`, `key` and `pad_press` take `hurry`, which skips any running animation and returns whether there was one.
    """

    def __init__(self, sound: Callable[[str], None]) -> None:
        self._sound = sound
        self.drawn: list[Control] = []
        self.focus: str | None = None
        self.focus_shown = False  # the keyboard or a pad is in use, and not the pointer
        self.pad: PadLayout | None = None  # that of the pad in use
        self.pauses = False  # whether a pad's pause button has a control of its own
        self.pointer: Point = (-1, -1)
        self.hovered: str | None = None
        self.pressed: Control | None = None
        self.double_click = False  # whether the last press was the second of a pair
        self.presses = 0  # counts every press of a key or button, even an ignored one
        self._dragging = False
        self._last_click: tuple[float, Point, str | None] = (-math.inf, (0, 0), None)
        self._last_key = -math.inf
        self._adjusted: str | None = None  # the row of choices that the last key stepped through
        self._stopgap: str | None = None  # has the focus only because a pad needs one and no control is primary

    @property
    def hot(self) -> str | None:
        """The name of the highlighted control: the focused one if the focus is shown, or else the hovered one."""
        return self.focus if self.focus_shown else self.hovered

    @property
    def pressed_at(self) -> Point:
        return self._last_click[1]

    def named(self, name: str | None) -> Control | None:
        return next((control for control in self.drawn if control.name == name), None)

    def under(self, point: Point) -> Control | None:
        return next((control for control in reversed(self.drawn) if control.box.collidepoint(point)), None)

    def settle(self) -> bool:
        """Keeps the focus and the hover on controls that still exist. Returns whether either changed."""
        before = self.focus, self.hovered, self.pauses
        focused = self.named(self.focus)
        if self.pad:
            if not (focused and focused.pad_stops) or self.focus == self._stopgap:
                self._focus_for_pad()
            self.hovered, self.pauses = self.focus, self.bound(Act.PAUSE.button) is not None
        else:
            if not (focused and focused.focusable):
                self.focus = next((control.name for control in self.drawn if control.primary), None)
            if not self._dragging:
                under = self.under(self.pointer)
                self.hovered = under.name if under else None
        return before != (self.focus, self.hovered, self.pauses)

    def point(self, point: Point) -> bool:
        """Handles a move of the pointer. Returns whether the picture may have changed."""
        before = self.hot
        if self.focus_shown and not ((focused := self.named(self.focus)) and focused.commits):
            self.focus = None  # so that Enter goes back to the primary button
        self.pointer, self.focus_shown = point, False
        if self.pressed and self.pressed.drag:
            self._dragging |= math.dist(point, self.pressed_at) > DRAG_DISTANCE
            if self._dragging:
                self.pressed.drag(point)
        self.settle()
        if self.hot and self.hot != before:
            self._sound("hover")
        return self._dragging or self.hot != before

    def press(self, point: Point, now: float, hurry: Callable[[], bool]) -> None:
        self.presses += 1
        self.abandon()
        self.point(point)
        control = self.under(point)
        then, there, before = self._last_click
        second = now - then < DOUBLE_CLICK and math.dist(point, there) <= DRAG_DISTANCE
        # The second click of a double click must not land on a control that has replaced the first.
        if second and not (control and control.repeats and control.name == before):
            return  # not recorded as a click, or every click of a quick player would be ignored
        self._last_click, self.double_click = (now, point, control.name if control else None), second
        busy = hurry()
        if control and not (busy and control.commits):
            self.pressed = control
            if control.focusable and control.commits:
                self.focus = control.name

    def release(self, point: Point) -> None:
        control, dragged = self.pressed, self._dragging
        self.pressed, self._dragging = None, False
        if control and dragged and control.drop:
            control.drop(point)
        elif control and control.box.inflate(DRAG_DISTANCE, DRAG_DISTANCE).collidepoint(point):
            self._activate(self.named(control.name))

    def abandon(self) -> None:
        if self.pressed and self._dragging and self.pressed.drop:
            self.pressed.drop(None)
        self.pressed, self._dragging = None, False

    def key(self, name: str, now: float, hurry: Callable[[], bool]) -> None:
        self.presses += 1
        self.abandon()
        busy, focused, shown = hurry(), self.named(self.focus), self.focus_shown
        adjusted, self._adjusted = self._adjusted, None
        control = next((control for control in self.drawn if name in control.keys), None)
        if control is None and name not in PAGES and "+" not in name:  # neither the wheel nor a shortcut
            control = next((control for control in self.drawn if ANY_KEY in control.keys), None)
        if control is None and (name in DIRECTIONS or name in _TABS):
            self.focus_shown = True
            if shown or not (focused and focused.commits):
                self._move(name, focused)
            return
        if control is None and name in _CHOOSING:
            self.focus_shown = True
            # Enter makes a move only if the focus was already visible.
            control = focused if shown or not (focused and focused.commits) else None
            if name == Act.CONFIRM and control and control.adjust:
                # Enter confirms what the arrows have chosen; it must not step past it.
                stepped = None if adjusted == control.name else control
                control = next((each for each in self.drawn if each.shows_enter), stepped)
        self._work(control, now, busy, name in _CHOOSING)

    def pad_press(self, button: PadButton, now: float, hurry: Callable[[], bool], repeated: bool = False) -> None:
        """Call it with `pad` set, and the frame drawn for that."""
        self.presses += 1
        self.abandon()
        busy, focused, shown = hurry(), self.named(self.focus), self.focus_shown
        self.focus_shown, confirming = True, button == Act.CONFIRM.button
        unseen = not shown and focused is not None and focused.commits  # the first press only shows where the focus is
        if button in PAD_DIRECTIONS:
            if not unseen:
                self._move_for_pad(PAD_DIRECTIONS[button], focused)
            return
        if confirming:
            control = None if unseen or (busy and self.focus == self._stopgap) else focused
        else:
            control = self.bound(button) or (self.onward() if button == Act.PAUSE.button else None)
        control = control or next((each for each in self.drawn if ANY_KEY in each.keys), None)
        if not repeated or (control and control.repeats):
            self._work(control, now, busy, confirming)

    def bound(self, button: PadButton) -> Control | None:
        """The control that this button of a pad works, wherever the focus is."""
        own = (control for control in self.drawn if pad_button(control.pad) == button)
        keyed = (control for control in self.drawn if button in map(pad_button, control.keys))
        return next(own, None) or next(keyed, None)

    def onward(self) -> Control | None:
        """The button that goes on: the one that shows Enter, or a primary one that closes the screen."""
        closing = (control for control in self.drawn if control.primary and Act.BACK in control.keys)
        return next((control for control in self.drawn if control.shows_enter), None) or next(closing, None)

    def pad_neighbour(self, start: Control, direction: neighbours.Direction) -> Control:
        others = [control for control in self.drawn if control.pad_stops and control is not start]
        place = neighbours.for_pad(start.box, [other.box for other in others], direction)
        return start if place is None else others[place]

    def _focus_for_pad(self) -> None:
        """Only a screen that any button dismisses may be without a focus."""
        stops = [control for control in self.drawn if control.pad_stops]
        # One that is primary but not focusable is so for a pad alone.
        primary = sorted((control for control in stops if control.primary), key=lambda control: control.focusable)
        self.focus, self._stopgap = primary[0].name if primary else None, None
        if stops and self.focus is None and not any(ANY_KEY in control.keys for control in self.drawn):
            self.focus = self._stopgap = min(stops, key=lambda each: (Act.BACK in each.keys, not each.focusable)).name

    def _move_for_pad(self, direction: neighbours.Direction, start: Control | None) -> None:
        if start and start.adjust and direction[0]:
            self._sound("click")
            start.adjust(direction[0])
        elif start:
            self.focus, self._stopgap = self.pad_neighbour(start, direction).name, None
            self._sound("hover")

    def _work(self, control: Control | None, now: float, busy: bool, choosing: bool) -> None:
        commits = control is not None and control.commits
        if commits and now - self._last_key < DOUBLE_PRESS:
            return
        if commits or choosing:
            self._last_key = now
        if not (commits and busy):
            self._activate(control)

    def _activate(self, control: Control | None) -> None:
        if control and control.action:
            if control.sound:
                self._sound(control.sound)
            control.action()

    def _move(self, key: str, start: Control | None) -> None:
        stops = [control for control in self.drawn if control.focusable]
        if start and start.adjust and key in (Act.LEFT, Act.RIGHT):
            self._sound("click")
            start.adjust(DIRECTIONS[key][0])
            self._adjusted = start.name
            return
        if not stops:
            return
        if start is None or start not in stops:
            target = stops[0]
        elif key in DIRECTIONS:
            others = [stop for stop in stops if stop is not start]
            place = neighbours.for_keys(start.box, [other.box for other in others], DIRECTIONS[key])
            target = start if place is None else others[place]
        else:
            target = stops[(stops.index(start) + _TABS[key]) % len(stops)]
        self.focus = target.name
        self._sound("hover")
