"""Starts a lesson at the table, and says where each one leads."""

from functools import partial

from game.language import Phrase, tr
from game.modes.learn.lesson_seat import LessonSeat
from game.modes.learn.lessons import Lesson, beyond_the_rules, guided_hand, lessons, rubicon_lesson
from game.modes.learn.screens.graduation import Graduation
from game.modes.learn.screens.lesson_guide import LessonGuide
from game.play.new_games import new_record
from game.rules.events import Trick
from game.rules.switches import RUBICON_RULES, Rules
from game.ui.hand.config import SessionConfig
from game.ui.hand.phases import scene_for
from game.ui.hand.session import Session
from game.ui.hand.steps import exercise_pause_menu
from game.ui.hand.summary import HandSummary
from game.ui.kit.actions import Act
from game.ui.mode import ModeContext
from game.ui.seating import Seating, computer, facing
from game.ui.table.scoreboard import PointsScoreboard
from game.ui.widgets.buttons import Button

PIP = "beginner"


class LessonFlow:
    def __init__(self, context: ModeContext) -> None:
        self._context, self._go, self._preferences = context, context.go, context.services.preferences

    def lesson(self, lesson: Lesson) -> None:
        def done() -> None:
            finished = (*self._preferences.now.lessons_done, lesson.name)
            self._preferences.change(welcomed=True, lessons_done=tuple(dict.fromkeys(finished)))

        pupil = LessonSeat(lesson.start(), done)
        config = SessionConfig(
            heading=lesson.title,
            pause_menu=partial(exercise_pause_menu, self._go, pupil),
            summary=partial(self._summary, pupil),
        )
        guide = partial(LessonGuide, onward=self._buttons_after(lesson))
        session = Session(self._context, pupil, self._against_pip(), PointsScoreboard(), guide, config)
        if lesson is guided_hand():
            session.deal()
        self._go.show(scene_for(session))

    def _buttons_after(self, lesson: Lesson) -> list[Button]:
        def leave_for(following: Lesson) -> None:
            self._go.back()
            self.lesson(following)

        if lesson is guided_hand():
            return []
        courses = lessons(), beyond_the_rules(), (rubicon_lesson(),)
        course = next(each for each in courses if lesson in each)
        onward = self._play_pip(RUBICON_RULES if lesson is rubicon_lesson() else Rules())
        if later := course[course.index(lesson) + 1 :]:
            onward = Button("next", Phrase("Next lesson"), partial(leave_for, later[0]), Act.CONFIRM, primary=True)
        elif self._context.saves.current or course is beyond_the_rules():
            # A new game would displace one in progress, with no room here to say so. And Pip is for newcomers.
            return [Button("lessons", Phrase("All lessons"), self._go.back, Act.CONFIRM, primary=True)]
        return [Button("lessons", Phrase("All lessons"), self._go.back, "N"), onward]

    def _summary(self, pupil: LessonSeat) -> HandSummary:
        score, outcome = pupil.score, ""
        if score.winner is None:
            outcome = tr(
                "That was one hand. A game is several, until one of you reaches {target}.", target=score.rules.target
            )
        onward = [Button("continue", tr("Continue"), partial(self._graduate, pupil), Act.BACK, primary=True)]
        return HandSummary(
            self._context.services, tr("How the hand scored"), score, self._against_pip(), onward, outcome
        )

    def _graduate(self, pupil: LessonSeat) -> None:
        def learn() -> None:
            self._go.title()
            if show_lessons := self._go.opener("learn"):
                show_lessons()

        buttons = [
            Button("title", tr("Title screen"), self._go.title, Act.BACK),
            Button("lessons", tr("More lessons"), learn, "N"),
            self._play_pip(Rules()),
        ]
        note = ""
        if self._context.saves.current:
            note = tr("Your game in progress will be kept under Progress, where you can continue it.")
        first = next(event for event in pupil.view.history or () if isinstance(event, Trick))
        self._context.stack.replace_all(Graduation(self._context.services, pupil.score, first, buttons, note))

    def _against_pip(self) -> Seating:
        return facing(computer(PIP), self._preferences.now)

    def _play_pip(self, rules: Rules) -> Button:
        """Starts a game by the rules that were taught, whatever was last chosen in New game."""
        return Button(
            "play", Phrase("Play Pip"), lambda: self._go.play(new_record(PIP, rules)), Act.CONFIRM, primary=True
        )
