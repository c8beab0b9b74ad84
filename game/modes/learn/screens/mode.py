"""Where the guided hand, the lessons and the puzzles stand in the menus."""

from functools import partial

from game.language import tr
from game.modes.learn.lessons import Lesson, guided_hand
from game.modes.learn.screens.flow import PIP, LessonFlow
from game.modes.learn.screens.lesson_menu import LessonMenu, draw_pictures_ahead
from game.modes.learn.screens.puzzle_menu import PuzzleMenu
from game.ui.kit.canvas import Canvas
from game.ui.mode import MenuEntry, Mode
from game.ui.table.room import draw_room_ahead


class LearnMode(Mode):
    def entries(self) -> list[MenuEntry]:
        entries = [
            MenuEntry("learn", tr("Learn"), tr("A guided hand, and lessons"), "L", "feather", self._show_lessons),
            MenuEntry("puzzles", tr("Puzzles"), tr("Best moves, and endings"), "Z", "dice", self._show_puzzles),
        ]
        if self._newcomer:
            about, start = tr("Learn by playing, with Pip"), partial(self.lesson, guided_hand())
            entries.append(MenuEntry("guided hand", tr("Guided hand"), about, "G", "feather", start, "suggestion"))
        return entries

    def prepare(self, canvas: Canvas) -> None:
        if self._newcomer:
            draw_room_ahead(canvas, PIP)
        draw_pictures_ahead(canvas)

    def lesson(self, lesson: Lesson) -> None:
        LessonFlow(self.context).lesson(lesson)

    @property
    def _newcomer(self) -> bool:
        return not self.context.services.preferences.now.welcomed

    def _show_lessons(self) -> None:
        self.context.go.show(LessonMenu(self.context, self.lesson))

    def _show_puzzles(self) -> None:
        self.context.go.show(PuzzleMenu(self.context))
