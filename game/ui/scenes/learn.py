"""The guided hand, the lessons and the puzzles."""

import secrets
from concurrent.futures import Future
from functools import partial

from pygame import FRect

from game.coach.exercise import Exercise
from game.coach.lessons import Lesson, guided_hand, lessons
from game.coach.puzzles import DIFFICULTIES, puzzle
from game.play.practice import Practice
from game.play.thinker import Thinker
from game.ui.company import computer
from game.ui.kit import theme
from game.ui.kit.canvas import CENTRE, RIGHT, Canvas
from game.ui.kit.controls import Control
from game.ui.preferences import Preferences
from game.ui.scene import Scene
from game.ui.ways import Ways
from game.ui.widgets.buttons import Button, button_row, columns, key_cap, pressable, rows
from game.ui.widgets.frames import dialog, page_buttons, rule

PAGE = 8
PUZZLES = {"easy": ("Easy", "E"), "medium": ("Medium", "D"), "hard": ("Hard", "H")}  # with their keys


def _course() -> list[Lesson]:
    return [guided_hand(), *lessons()]


def _due(done: tuple[str, ...]) -> Lesson:
    return next((lesson for lesson in _course() if lesson.name not in done), guided_hand())


class Learn(Scene):
    overlay = True

    def __init__(self, go: Ways, preferences: Preferences, thinker: Thinker) -> None:
        self._preferences, self._thinker = preferences, thinker
        self._go = go
        self._setting: tuple[str, Future[Exercise]] | None = None  # the puzzle being made
        self.page = _course().index(_due(self._preferences.now.lessons_done)) // PAGE

    def update(self, step: float) -> bool:
        if self._setting and self._setting[1].done():
            (difficulty, made), self._setting = self._setting, None
            self._start_puzzle(difficulty, made.result())
        return False

    def draw(self, canvas: Canvas) -> None:
        course, due = _course(), _due(self._preferences.now.lessons_done)
        pages = -(-len(course) // PAGE)
        turns = page_buttons(canvas, self.page, pages, partial(setattr, self, "page"), ("Earlier", "Later"))
        box = dialog(canvas, "Learn", (1120, 720), [Button("back", "Back", self._go.back, "Esc"), *turns])
        places = [cell for half in columns(FRect(box.x, box.y + 4, box.w, 356), 2) for cell in rows(half, PAGE // 2)]
        for key, (place, lesson) in enumerate(zip(places, course[self.page * PAGE :], strict=False), 1):
            start = partial(self._go.lesson, lesson)
            self._draw_lesson(
                canvas, Control(f"lesson {lesson.name}", place, start, (str(key),), primary=lesson is due), lesson
            )
        rule(canvas, box, box.y + 380)
        solved = self._preferences.now.puzzles_solved
        about = (
            "Setting a puzzle…"
            if self._setting
            else f"Phase 2 puzzles, each with one best line: {solved} solved so far"
        )
        canvas.text(about, FRect(box.x, box.y + 392, box.w, 44), theme.LEAD, theme.PALE_GOLD, CENTRE)
        puzzles = [
            Button(each, PUZZLES[each][0], partial(self._set_puzzle, each), PUZZLES[each][1]) for each in DIFFICULTIES
        ]
        button_row(canvas, FRect(box.x, box.y + 446, box.w, 50), puzzles)

    def _draw_lesson(self, canvas: Canvas, control: Control, lesson: Lesson) -> None:
        golden, done = control.primary, lesson.name in self._preferences.now.lessons_done
        face, ink = pressable(canvas, control, golden), theme.INK if golden else theme.CREAM
        key_cap(canvas, control.keys[0], (face.x + 38, face.centery), golden)
        canvas.text(lesson.title, FRect(face.x + 54, face.y + 8, face.w - 130, 34), theme.LEAD, ink)
        canvas.text(lesson.summary, FRect(face.x + 54, face.y + 44, face.w - 62, 26), theme.SMALL, ink)
        if done:
            canvas.text(
                "Done",
                FRect(face.right - 74, face.y + 10, 60, 28),
                theme.SMALL_BOLD,
                ink if golden else theme.MINT,
                RIGHT,
            )

    def _set_puzzle(self, difficulty: str) -> None:
        self._setting = difficulty, self._thinker.submit(puzzle, secrets.randbits(32), difficulty)

    def _start_puzzle(self, difficulty: str, exercise: Exercise) -> None:

        def another() -> None:
            self._go.back()
            self._set_puzzle(difficulty)

        def solved() -> None:
            self._preferences.change(puzzles_solved=self._preferences.now.puzzles_solved + 1)

        onward = [
            Button("all lessons", "All lessons", self._go.back, "N"),
            Button("another", "Another", another, "Enter", primary=True),
        ]
        self._go.practise(Practice(exercise), computer("club"), onward, solved)
