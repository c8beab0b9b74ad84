"""The window: its size and place, and full screen without ever changing the display's mode."""

import os
import time
from typing import Any

import pygame
from pygame import Rect

from game.language import Phrase, tr
from game.resources import ASSETS
from game.rules.errors import Refused
from game.store.settings import Settings
from game.ui.system import sdl
from game.ui.system.heap import keep_heap_small
from game.ui.system.placement import first_position, fitted, monitor_of

SMALLEST = (800, 480)
MAC_TITLE_BAR = 28
SETTLING_TIME = 0.8  # seconds after placing the window in which its position is still corrected


def start_display() -> None:
    keep_heap_small()
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS", "0")
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "bezique"  # importing pygame has set it already
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # an input method's list of candidates
    os.environ.setdefault("SDL_ENABLE_SCREEN_KEYBOARD", "0")  # a Steam Deck's would cover the game's own
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    os.environ.setdefault("SDL_RENDER_SCALE_QUALITY", "linear")
    try:
        pygame.display.init()
        # With no display SDL falls back on a driver that shows nothing, and the game would wait unseen for ever.
        unseen = pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER")
    except pygame.error:
        unseen = True
    if unseen:
        raise Refused(
            Phrase("there is no display to play on; start it from a desktop (`arena` and `engine` need none)")
        )
    if pygame.display.get_driver() == "x11":  # stops the software painter's frames from going through the GPU
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.font.init()
    pygame.key.stop_text_input()  # SDL starts it by itself, and an input method would swallow the letter keys


class Window:
    """The game's window. A given `size` is for this run alone, so its position is then neither restored nor saved."""

    def __init__(self, settings: Settings, size: tuple[int, int] | None) -> None:
        self.full_screen = settings.full_screen
        self._remembers = size is None
        self._maximized = settings.maximized and self._remembers
        self._work_areas = sdl.monitors(usable=True)
        monitor = settings.monitor if settings.monitor < len(self._work_areas) else 0
        place = first_position(self._work_areas[monitor], size)
        if settings.window and self._remembers:
            left, top, width, height = settings.window
            place = Rect(left, top, max(width, SMALLEST[0]), max(height, SMALLEST[1]))
        self._place = fitted(place, self._work_areas)  # where it is when neither full screen nor maximized
        self._monitor = monitor
        self._settling_until = 0.0
        self._make()

    def show(self) -> None:
        """Shows the window. Call it once there is a painter, since getting a surface or renderer may recreate it."""
        self.sdl.minimum_size = min(SMALLEST[0], self._place.w), min(SMALLEST[1], self._place.h)
        if self.full_screen:
            self.sdl.set_fullscreen(desktop=True)
        self.sdl.show()
        if not self.full_screen:
            self._go_to_place()
        self._seen, self._shown = self._frame(), True

    def renew(self) -> None:
        """Replaces the window with a hidden one. A window that has had one painter cannot be trusted with the other."""
        if self._shown:
            self._monitor = monitor_of(self._frame(), sdl.monitors())
            if not self.full_screen and time.monotonic() > self._settling_until:
                self._note_place()
        self.sdl.destroy()
        self._make()

    def _make(self) -> None:
        start = sdl.monitors()[self._monitor] if self.full_screen else self._place
        self.sdl: pygame.Window = pygame.Window(
            tr("Bezique"), start.size, start.topleft, resizable=True, allow_high_dpi=True, hidden=True
        )
        self._seen, self._shown = start, False

    def name(self) -> None:
        """Gives the window its title in the player's language."""
        if self.sdl.title != (title := tr("Bezique")):
            self.sdl.title = title

    def show_icon(self) -> None:
        self.sdl.set_icon(pygame.transform.smoothscale(pygame.image.load(ASSETS / "icon" / "bezique.png"), (128, 128)))

    def set_full_screen(self, full_screen: bool) -> None:
        if full_screen:
            if not self._is_mac_full_screen():
                self._note_place()
            if pygame.display.get_driver() == "x11":  # there may be no window manager to make it cover the screen
                monitors = sdl.monitors()
                self._put(monitors[monitor_of(self._frame(), monitors)])
            self.sdl.set_fullscreen(desktop=True)
        else:
            self.sdl.set_windowed()
        self.full_screen = full_screen
        if not full_screen:
            self._go_to_place()

    def arrive(self) -> None:
        """Corrects the position after a move, since a window manager reports its borders only once drawn."""
        if time.monotonic() < self._settling_until and not self.full_screen:
            self._put(fitted(self._place, sdl.monitors(usable=True), self._borders()))

    def watch(self) -> dict[str, Any]:
        """Keeps the window on a monitor that exists, and returns the settings that have changed. Call it regularly."""
        work_areas, frame = sdl.monitors(usable=True), self._frame()
        moved, self._seen = frame != self._seen, frame
        if work_areas != self._work_areas:
            self._work_areas = work_areas
            if not (self.full_screen or self._maximized):
                self._put(fitted(frame, work_areas, self._borders()))
        if not moved:
            return {}
        changes: dict[str, Any] = {}
        if pygame.display.get_driver() == "cocoa" and self._is_mac_full_screen() != self.full_screen:
            self.set_full_screen(not self.full_screen)
            changes["full_screen"] = self.full_screen
        if not self.full_screen and time.monotonic() > self._settling_until:
            self._note_place()
        return changes | ({"window": tuple(self._place), "maximized": self._maximized} if self._remembers else {})

    def _is_mac_full_screen(self) -> bool:
        """Whether a Mac's green button has made it full screen. SDL does not say, so this goes by the size."""
        frame, work_areas = self._frame(), sdl.monitors(usable=True)
        work_area = work_areas[monitor_of(frame, work_areas)]
        return (
            pygame.display.get_driver() == "cocoa"
            and frame.w >= work_area.w
            and frame.h > work_area.h - MAC_TITLE_BAR / 2
        )

    def _frame(self) -> Rect:
        return Rect(self.sdl.position, self.sdl.size)

    def _borders(self) -> tuple[int, int, int, int]:
        return (MAC_TITLE_BAR, 0, 0, 0) if pygame.display.get_driver() == "cocoa" else sdl.borders(self.sdl)

    def _note_place(self) -> None:
        self._maximized = sdl.is_maximized(self.sdl)
        if not self._maximized:
            self._place = self._frame()

    def _go_to_place(self) -> None:
        self.sdl.restore()
        self._settling_until = time.monotonic() + SETTLING_TIME
        self.arrive()
        if self._maximized:
            self._settling_until = 0.0
            self.sdl.maximize()

    def _put(self, place: Rect) -> None:
        # Each assignment waits for the window manager, which never answers if nothing changes.
        if self.sdl.size != place.size:
            self.sdl.size = place.size
        if self.sdl.position != place.topleft:
            self.sdl.position = place.topleft
