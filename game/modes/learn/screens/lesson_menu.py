"""The menu of lessons."""

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from pygame import FRect

from game.coach.puzzles import DIFFICULTIES
from game.language import tr, trn
from game.modes.learn.lessons import Lesson, beyond_the_rules, guided_hand, lessons, rubicon_lesson
from game.modes.learn.screens.puzzle_menu import OPEN_KEYS, PuzzleMenu
from game.rules.cards import Card, read_cards
from game.ui.art.hotel.brush import flat, line, oval, placed
from game.ui.kit import plates, theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.controls import Control
from game.ui.mode import ModeContext
from game.ui.scene import Scene
from game.ui.table.room import draw_room_ahead
from game.ui.widgets.buttons import Button, button_row, columns, focus_ring, key_cap, rows, shortcut
from game.ui.widgets.cards import CardLook, draw_ahead
from game.ui.widgets.fan import fan
from game.ui.widgets.frames import page_buttons, picture_frame
from game.ui.widgets.place import NAME, place

PAGE = 8
_CARD = 126
_BACKS = (None, None, None)
PICTURES: dict[str, tuple[Card | None, ...]] = {
    "guided-hand": read_cards("9C JD QS AH"),
    "tricks": read_cards("KS TS"),
    "brisques": read_cards("AD TC AS"),
    "melds": read_cards("KH QH"),
    "reuse": read_cards("KS:m QS:bm JD:b"),
    "big-melds": read_cards("QS QS JD JD"),
    "phase-two": read_cards("QC KC 7H"),
    "counting": (None, None, Card("A", "C")),
    "duck": read_cards("9C 7D"),
    "give-up": (*read_cards("KH QH JH"), None),
    "order": read_cards("KH:m QH:m AH TH"),
    "last-stock-trick": (None, Card("A", "H")),
    "race": read_cards("KC JH"),
    "rubicon": read_cards("QS QS QS JD JD JD"),
}


def _height(cards: tuple[Card | None, ...]) -> float:
    return _CARD if len(cards) <= 4 else _CARD * 0.72


def draw_pictures_ahead(canvas: Canvas) -> None:
    draw_ahead(canvas, (CardLook(card, _height(cards)) for cards in PICTURES.values() for card in cards))


class _Page(NamedTuple):
    heading: str
    lessons: tuple[Lesson, ...]


def _pages() -> list[_Page]:
    courses = {
        tr("The rules"): (guided_hand(), *lessons()),
        tr("Beyond the rules"): (*beyond_the_rules(), rubicon_lesson()),
    }
    return [
        _Page(heading, course[first : first + PAGE])
        for heading, course in courses.items()
        for first in range(0, len(course), PAGE)
    ]


def _due(done: tuple[str, ...]) -> Lesson:
    return next((lesson for page in _pages() for lesson in page.lessons if lesson.name not in done), guided_hand())


def _page_of(lesson: Lesson) -> int:
    return next(number for number, page in enumerate(_pages()) if lesson in page.lessons)


def _spots(wall: FRect, count: int) -> list[FRect]:
    """Where so many pictures hang: in two rows, each centred."""
    spots = []
    for row, number in zip(rows(wall, 2, 16), (count - count // 2, count // 2), strict=True):
        cells = columns(row, PAGE // 2, 14)[:number]
        spots += [cell.move((row.right - cells[-1].right) / 2, 0) for cell in cells]
    return spots


class LessonMenu(Scene):
    """The library, where the lessons hang as pictures above buttons for the puzzles and the analysis board."""

    def __init__(self, context: ModeContext, start: Callable[[Lesson], object]) -> None:
        self._context, self._preferences = context, context.services.preferences
        self._go, self._start = context.go, start
        self._open_board = context.go.opener("board")
        self._due = _due(self._preferences.now.lessons_done)
        self.page = _page_of(self._due)

    def resume(self) -> None:
        """Finishing the last lesson that was left on a page turns to the next."""
        before, self._due = self._due, _due(self._preferences.now.lessons_done)
        if _page_of(self._due) > _page_of(before):
            self.page = _page_of(self._due)

    def prepare(self, canvas: Canvas) -> None:
        draw_room_ahead(canvas, "beginner")  # lessons are given in the beginner's room

    def draw(self, canvas: Canvas) -> None:
        pages, done = _pages(), self._preferences.now.lessons_done
        heading, shown = pages[self.page]
        labels = pages[max(0, self.page - 1)].heading, pages[min(len(pages) - 1, self.page + 1)].heading
        turns = page_buttons(canvas, self.page, len(pages), partial(setattr, self, "page"), labels)
        buttons = [Button("back", tr("Back"), self._go.back, Act.BACK), *(each for each in turns if each.action)]
        corner = place(canvas, "library", heading if self.page else tr("Learn"), buttons)
        spots = _spots(FRect(134, 94, 1098, 484).move(corner), len(shown))
        told = due = next((lesson for lesson in shown if lesson.name not in done), shown[0])
        for key, (spot, lesson) in enumerate(zip(spots, shown, strict=True), 1):
            start = partial(self._start, lesson)
            control = canvas.add(Control(f"lesson {lesson.name}", spot, start, (str(key),), primary=lesson is due))
            self._draw_lesson(canvas, control, lesson)
            if canvas.controls.hot == control.name:
                told = lesson
        canvas.text(told.summary(), FRect(190, 604, 986, 42).move(corner), theme.LEAD, theme.CREAM, CENTRE)
        self._draw_desk(canvas, FRect(190, 652, 986, 46).move(corner))

    def _draw_lesson(self, canvas: Canvas, control: Control, lesson: Lesson) -> None:
        box, golden, hot = control.box, control.primary, canvas.controls.hot == control.name
        picture = FRect(box.x + 8, box.y, box.w - 16, box.h - 36)
        picture_frame(canvas, picture, hot or golden)
        cards = PICTURES.get(lesson.name, _BACKS)
        fan(
            canvas,
            cards,
            (picture.centerx, picture.centery - (8 if hot else 2)),
            _height(cards),
            "lit" if hot else "plain",
        )
        key_cap(canvas, control.keys[0], (picture.x + 42, picture.y + 30))
        if lesson.name in self._preferences.now.lessons_done:
            canvas.shape(FRect(picture.right - 52, picture.y - 6, 60, 80), _rosette())
        plate = FRect(box.x, box.bottom - 42, box.w, 42)
        canvas.plate(plate, plates.GOLDEN if golden else plates.BUTTON_HOT if hot else plates.PLAQUE)
        canvas.text(lesson.title(), plate.inflate(-10, -4), NAME, theme.INK if golden else theme.CREAM, CENTRE)
        focus_ring(canvas, control.name, box)

    def _draw_desk(self, canvas: Canvas, box: FRect) -> None:
        solved = self._preferences.now.puzzles_solved
        label = trn("Puzzles: {n} solved", "Puzzles: {n} solved", solved) if solved else tr("Puzzles")
        buttons = [
            Button("puzzles", label, self._puzzles, "P"),
            Button("board", tr("Set up a position"), self._open_board, "B"),
        ]
        button_row(canvas, box, buttons, widest=340)
        for key, difficulty in zip(OPEN_KEYS, DIFFICULTIES, strict=True):
            shortcut(canvas, key, partial(self._puzzles, difficulty))

    def _puzzles(self, open_ending: str = "") -> None:
        """Opens the puzzle menu. Given a difficulty, it goes straight on to an open ending."""
        self._go.show(room := PuzzleMenu(self._context))
        if open_ending:
            room.set("open", open_ending)


@cache
def _rosette() -> str:
    """The SVG of the rosette that marks a finished lesson."""
    pleats = "".join(placed(flat(oval(0, -20, 6), "#a82a3c"), 0, 0, 1, turn) for turn in range(0, 360, 24))
    ribbons = flat("M-14 10L-20 48L-10 42L-3 50L0 10L3 50L10 42L20 48L14 10Z", "#7a1a2a")
    return placed(ribbons + pleats + flat(oval(0, 0, 18), "#f6de9e") + line("M-9 1L-3 8L9 -7", "#14502e", 4.5), 30, 28)
