"""The guided hand, the lessons and the puzzles."""

import secrets
from concurrent.futures import Future
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.coach.exercise import Exercise
from game.coach.lessons import Lesson, guided_hand, lessons
from game.coach.puzzles import DIFFICULTIES, puzzle
from game.ui.kit import theme
from game.ui.kit.canvas import CENTRE, RIGHT, Canvas
from game.ui.kit.controls import Control
from game.ui.scene import Scene
from game.ui.scenes.hand.practice_session import PracticeSession
from game.ui.scenes.new_game import NewGame
from game.ui.widgets.buttons import Button, button_row, columns, key_cap, pressable, rows
from game.ui.widgets.frames import dialog, page_buttons, rule

if TYPE_CHECKING:
    from game.ui.app import App

PAGE = 8


def start_guided_hand(app: "App") -> None:
    def then(scene: type[Scene]) -> None:
        app.stage.pop()
        if isinstance(app.stage.top, Learn):
            app.stage.pop()
        app.stage.push(scene(app))

    lesson = guided_hand()
    onward = [
        Button("More lessons", partial(then, Learn), "N"),
        Button("Play a game", partial(then, NewGame), "Enter", True),
    ]
    session = PracticeSession(app, lesson.start(), onward, partial(_mark_done, app, lesson))
    session.director.deal(session.state)
    app.stage.push(session.scene())


def start_lesson(app: "App", lesson: Lesson) -> None:
    def go_on(following: Lesson) -> None:
        app.stage.pop()
        start_lesson(app, following)

    later = lessons()[lessons().index(lesson) + 1 :]
    onward = [Button("All lessons", app.stage.pop, "N" if later else "Enter", primary=not later)]
    if later:
        onward.append(Button("Next lesson", partial(go_on, later[0]), "Enter", primary=True))
    app.stage.push(PracticeSession(app, lesson.start(), onward, partial(_mark_done, app, lesson)).scene())


def _mark_done(app: "App", lesson: Lesson) -> None:
    app.change(welcomed=True, lessons_done=tuple(dict.fromkeys((*app.settings.lessons_done, lesson.name))))


def _course() -> list[Lesson]:
    return [guided_hand(), *lessons()]


def _due(app: "App") -> Lesson:
    return next((lesson for lesson in _course() if lesson.name not in app.settings.lessons_done), guided_hand())


class Learn(Scene):
    overlay = True

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._setting: tuple[str, Future[Exercise]] | None = None  # the puzzle being made
        self.page = _course().index(_due(app)) // PAGE

    def update(self, step: float) -> bool:
        if self._setting and self._setting[1].done():
            (difficulty, made), self._setting = self._setting, None
            self._start_puzzle(difficulty, made.result())
        return False

    def draw(self, canvas: Canvas) -> None:
        app = self.app
        course, due = _course(), _due(app)
        pages = -(-len(course) // PAGE)
        turns = page_buttons(canvas, self.page, pages, partial(setattr, self, "page"), ("Earlier", "Later"))
        box = dialog(canvas, "Learn", (1120, 720), [Button("Back", app.stage.pop, "Esc"), *turns])
        places = [cell for half in columns(FRect(box.x, box.y + 4, box.w, 356), 2) for cell in rows(half, PAGE // 2)]
        for key, (place, lesson) in enumerate(zip(places, course[self.page * PAGE :], strict=False), 1):
            start = partial(start_guided_hand, app) if lesson is course[0] else partial(start_lesson, app, lesson)
            self._draw_lesson(canvas, Control(lesson.title, place, start, (str(key),), primary=lesson is due), lesson)
        rule(canvas, box, box.y + 380)
        solved = f"{app.settings.puzzles_solved} solved so far"
        about = "Setting a puzzle…" if self._setting else f"Phase 2 puzzles, each with one best line: {solved}"
        canvas.text(about, FRect(box.x, box.y + 392, box.w, 44), theme.LEAD, theme.PALE_GOLD, CENTRE)
        puzzles = [
            Button(each.capitalize(), partial(self._set_puzzle, each), key)
            for each, key in zip(DIFFICULTIES, "EDH", strict=True)
        ]
        button_row(canvas, FRect(box.x, box.y + 446, box.w, 50), puzzles)

    def _draw_lesson(self, canvas: Canvas, control: Control, lesson: Lesson) -> None:
        golden, done = control.primary, lesson.name in self.app.settings.lessons_done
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
        self._setting = difficulty, self.app.thinker.submit(puzzle, secrets.randbits(32), difficulty)

    def _start_puzzle(self, difficulty: str, exercise: Exercise) -> None:
        app = self.app

        def another() -> None:
            app.stage.pop()
            self._set_puzzle(difficulty)

        def solved() -> None:
            app.change(puzzles_solved=app.settings.puzzles_solved + 1)

        onward = [Button("All lessons", app.stage.pop, "N"), Button("Another", another, "Enter", primary=True)]
        app.stage.push(PracticeSession(app, exercise, onward, solved, level="club").scene())
