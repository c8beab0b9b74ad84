"""The wiring: the one place that knows every scene, and gives each the few services that it uses."""

from functools import cached_property, partial
from pathlib import Path
from typing import Any

from game.coach.lessons import Lesson, guided_hand, lessons
from game.play.archivist import Archivist
from game.play.jobs import warm_up
from game.play.practice import Practice
from game.play.review import Review
from game.play.starting import new_record, start_match
from game.play.thinker import Thinker
from game.rules.errors import Refused
from game.rules.record import Record
from game.rules.switches import Rules
from game.store.folder import Folder
from game.store.history import History
from game.store.saves import Saves, noted
from game.store.settings import SettingsFile
from game.ui.app import App
from game.ui.company import Sitter, company_of, computer, facing
from game.ui.kit.controls import Action
from game.ui.preferences import Preferences
from game.ui.scene import Scene
from game.ui.scenes.game_over import GameOver
from game.ui.scenes.hand.phases import scene_for
from game.ui.scenes.hand.practice_session import PracticeSession
from game.ui.scenes.learn import Learn
from game.ui.scenes.message import Message
from game.ui.scenes.new_game import NewGame
from game.ui.scenes.progress.progress import Progress
from game.ui.scenes.review.report import Report
from game.ui.scenes.settings import SettingsDialog
from game.ui.scenes.title import Title
from game.ui.sitting import Sitting
from game.ui.table.services import Services
from game.ui.widgets.buttons import Button


class Routes:
    def __init__(self, home: Path, thinker: Thinker, size: tuple[int, int] | None = None, **for_this_run: Any) -> None:
        self.folder = Folder(home)
        self.preferences = Preferences(SettingsFile(self.folder), for_this_run)
        self.saves = Saves(self.folder)
        self.thinker = thinker
        self.app = app = App(self.preferences, size)
        self.sitting: Sitting | None = None
        self._stage = app.stage
        self._services = Services(self.preferences, app.audio, app.controls, self.toast, lambda: app.canvas.box.size)
        app.each_step, app.now_and_then, app.dropped = self._give_notice, self._look_again, self.open_file

    @cached_property
    def archivist(self) -> Archivist:
        return Archivist(History(self.folder), self.thinker)

    def run(self) -> None:
        self.app.run(partial(self.thinker.submit, warm_up))

    def close(self) -> None:
        self.saves.close()
        self.app.close()
        self.thinker.close()

    def quit(self) -> None:
        self.app.quit()

    def back(self) -> None:
        self._stage.pop()

    def show(self, scene: Scene) -> None:
        self._stage.push(scene)

    def instead(self, old: Scene, new: Scene) -> None:
        if self._stage.top is old:
            self._stage.hand_over(new)

    def toast(self, text: str) -> None:
        self.app.toast.show(text)

    def title(self) -> None:
        self.sitting = None
        self._stage.start_over(Title(self, self.preferences, self.saves))

    def new_game(self) -> None:
        self.show(NewGame(self, self.preferences, self.app.audio, displaces=self.saves.current is not None))

    def learn(self) -> None:
        self.show(Learn(self, self.preferences, self.thinker))

    def progress(self) -> None:
        self.show(Progress(self, self.preferences, self.saves, self.archivist))

    def settings(self) -> None:
        self.show(SettingsDialog(self, self.preferences))

    def deal(self, seed: int | None = None, rules: Rules | None = None) -> None:
        chosen = self.preferences.now
        self.play(new_record(chosen.level, rules or Rules(chosen.target, chosen.seven_of_trumps, chosen.finish), seed))

    def play(self, record: Record) -> None:
        try:
            match = start_match(record, self.saves, self.thinker)
        except Refused as refusal:
            self.show(Message(self, "Not now", str(refusal)))
            return
        self.preferences.change(welcomed=True)
        self.sitting = Sitting(self, self._stage, self._services, self.thinker, self.saves, match, self.game_over)

    def game_over(self, record: Record) -> None:
        self.sitting = None
        self._stage.start_over(GameOver(self, self._services, self.saves, self.archivist, record, fresh=True))

    def stored_game(self, record: Record) -> None:
        self.show(GameOver(self, self._services, self.saves, self.archivist, record, fresh=False))

    def review(self, record: Record, hand: int | None = None) -> None:
        company = company_of(record)
        review = Review(record, company.near, self.thinker, self.preferences.now.count_played, hand)
        self.show(Report(self, self._services, review, company))

    def open_file(self, path: Path) -> None:
        """Continues an unfinished game, or reviews a finished one."""
        try:
            record = self.saves.open(path)
        except Refused as refusal:
            self.show(Message(self, "That file cannot be opened", str(refusal)))
            return
        if record.winner is None:
            level = self.preferences.for_this_run.get("level")
            self.play(noted(record, level=level) if level and record.notes.foreseen else record)
        else:
            self.saves.keep(record)
            self.title()
            self.review(record)

    def practise(self, practice: Practice, other: Sitter, onward: list[Button], done: Action | None = None) -> None:
        self.show(scene_for(self._practice_session(practice, other, onward, done)))

    def lesson(self, lesson: Lesson) -> None:
        def done() -> None:
            self.preferences.change(
                welcomed=True, lessons_done=tuple(dict.fromkeys((*self.preferences.now.lessons_done, lesson.name)))
            )

        session = self._practice_session(Practice(lesson.start()), computer("beginner"), self._after(lesson), done)
        if lesson is guided_hand():
            session.director.deal(session.seat.view)
        self.show(scene_for(session))

    def _after(self, lesson: Lesson) -> list[Button]:
        def leave_for(place: Action, and_learn: bool = False) -> None:
            self.back()
            if and_learn and isinstance(self._stage.top, Learn):
                self.back()
            place()

        if lesson is guided_hand():
            return [
                Button("lessons", "More lessons", partial(leave_for, self.learn, True), "N"),
                Button("play", "Play a game", partial(leave_for, self.new_game, True), "Enter", True),
            ]
        later = lessons()[lessons().index(lesson) + 1 :]
        onward = [Button("lessons", "All lessons", self.back, "N" if later else "Enter", primary=not later)]
        if later:
            onward.append(
                Button("next", "Next lesson", partial(leave_for, partial(self.lesson, later[0])), "Enter", True)
            )
        return onward

    def _practice_session(
        self, practice: Practice, other: Sitter, onward: list[Button], done: Action | None
    ) -> PracticeSession:
        return PracticeSession(self, self._services, self.thinker, practice, facing(other), onward, done)

    def _give_notice(self) -> None:
        if self.folder.notices and not isinstance(self._stage.top, Message):
            self.show(Message(self, "Please note", self.folder.notices.popleft()))

    def _look_again(self) -> None:
        self.preferences.look_again()
        self._stage.changed |= self.saves.look_again()
