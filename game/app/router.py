"""The navigator that every scene is given. It opens the screens that belong to no mode, and passes on the rest."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from game.app.loop import App
from game.app.screens.demonstration import Demonstration
from game.app.screens.file_chooser import FileChooser
from game.app.screens.players import PlayersDialog
from game.app.screens.settings import SettingsScreen
from game.app.screens.title import TitleScreen
from game.app.screens.unsaved_warning import ask_before_losing
from game.language import tr
from game.play.exercise_seat import ExerciseSeat
from game.play.open_players import OpenPlayers
from game.play.player_files import PlayerFiles
from game.play.puzzle_seat import PuzzleSeat
from game.play.warm_up import warm_up
from game.play.worker import Worker
from game.rules.errors import Refused
from game.rules.record import Record
from game.store.folder import Folder
from game.store.household import Household, Profile
from game.store.removals import Removals
from game.store.saves import Saves, with_notes
from game.ui.dialogs.message import Message
from game.ui.dialogs.rule_book import RuleBook
from game.ui.hand.exercise_guide import exercise_session
from game.ui.hand.phases import scene_for
from game.ui.kit.controls import Action
from game.ui.mode import MenuEntry, Mode, ModeContext, ModeMaker
from game.ui.phrases import NOT_SHOWN
from game.ui.preferences import Preferences
from game.ui.puzzle.guide import puzzle_session
from game.ui.results.game_over import GameOver
from game.ui.scene import Scene
from game.ui.seating import SeatedPlayer
from game.ui.services import Services
from game.ui.widgets.buttons import Button

T = TypeVar("T")
M = TypeVar("M", bound=Mode)

RETRY = 5.0  # seconds between tries at whatever the disk has refused


class Router:
    """`for_this_run` are settings from the command line, which are not stored."""

    def __init__(
        self,
        home: Path,
        worker: Worker,
        modes: Sequence[ModeMaker],
        size: tuple[int, int] | None = None,
        **for_this_run: Any,
    ) -> None:
        self.folder = Folder(home)
        self.household = Household(self.folder)
        self.worker = worker
        self.open_players = OpenPlayers(self.household, worker)
        self.preferences = Preferences(self.household.machine, self.profile.settings, for_this_run)
        self.app = app = App(self.preferences, size)
        self._stack = app.stack
        self._services = Services(self.preferences, app.audio, app.controls, self.toast, lambda: app.canvas.box.size)
        self._mode_makers = modes
        self._modes = self._make_modes()
        self.removals = Removals(self.household, (name for mode in self._modes for name in mode.stored))
        self._retried_at = 0.0
        self._quit_question: Scene | None = None
        app.each_step, app.now_and_then, app.dropped = self._each_step, self._check_disk, self.open_file
        app.close_requested = self.quit

    @property
    def files(self) -> PlayerFiles:
        return self.open_players.current

    @property
    def profile(self) -> Profile:
        return self.files.profile

    @property
    def saves(self) -> Saves:
        return self.files.saves

    @property
    def context(self) -> ModeContext:
        return ModeContext(self, self._stack, self._services, self.worker, self.household, self.files)

    def mode(self, kind: type[M]) -> M:
        return next(mode for mode in self._modes if isinstance(mode, kind))

    def run(self) -> None:
        self.folder.writer.start_thread()
        self.app.run(partial(self.worker.submit, warm_up))

    def close(self) -> None:
        self._clear_modes()
        try:
            self.app.close()  # first, since a scene may store something as it is left
        finally:
            self.open_players.close()
            self.worker.close()

    def quit(self) -> None:
        for scene in self._stack.scenes:
            scene.save()
        if not (unsaved := self.open_players.unsaved()):
            self.app.quit()
        elif self._quit_question not in self._stack.scenes:
            self._quit_question = ask_before_losing(self, unsaved, self.folder.path, self.app.quit)
            self.show(self._quit_question)
            self.app.ask_for_attention()

    def show(self, scene: Scene) -> None:
        self._stack.push(scene)

    def back(self) -> None:
        self._stack.back()

    def back_to(self, scene: Scene) -> None:
        while scene in self._stack.scenes[:-1]:
            self.back()

    def dismiss(self, scene: Scene) -> None:
        while scene in self._stack.scenes:
            self.back()

    def swap(self, old: Scene, new: Scene) -> None:
        if self._stack.top is old:
            self._stack.hand_over(new)

    def toast(self, text: str) -> None:
        self.app.toast.show(text)

    def title(self) -> None:
        self.clear_table()
        self._stack.replace_all(TitleScreen(self.context, self._modes, self._entries, self.demonstration))

    def opener(self, entry: str) -> Action | None:
        return next((each.open for each in self._entries() if each.name == entry), None)

    def clear_table(self, next_game: Record | None = None) -> None:
        self._clear_modes()
        self.open_players.seat(next_game)
        self.preferences.switch_player(self.profile.settings)

    def play(self, record: Record) -> None:
        # The classic game is listed first and takes any record, so it is asked last.
        any(mode.play(record) for mode in reversed(self._modes))

    def carry_on(self, record: Record) -> Action | None:
        return next(filter(None, (mode.carry_on(record) for mode in self._modes)), None)

    def game_over(self, record: Record) -> None:
        self.clear_table()
        self._stack.replace_all(self._result(record, fresh=True))

    def stored_game(self, record: Record) -> None:
        self.show(self._result(record, fresh=False))

    def review(self, record: Record, hand: int | None = None, ended: bool = False) -> None:
        shown = record.keeping(len(record.game.hands) - record.hidden)
        if shown.game.hands:
            any(mode.review(shown, hand, ended) for mode in self._modes)
        else:
            self.show(Message(self, tr("Not yet"), NOT_SHOWN))

    def show_exercise(self, exercise: ExerciseSeat, other: SeatedPlayer, onward: list[Button]) -> None:
        self.show(scene_for(exercise_session(self.context, exercise, other, onward)))

    def show_puzzle(self, attempt: PuzzleSeat, other: SeatedPlayer, onward: list[Button]) -> None:
        self.show(scene_for(puzzle_session(self.context, attempt, other, onward)))

    def demonstration(self) -> None:
        self.show(Demonstration(self.context))

    def settings(self) -> None:
        self.show(SettingsScreen(self.context))

    def choose_file(self) -> None:
        self.show(FileChooser(self.context, self.open_file))

    def open_file(self, path: Path) -> None:
        """Continues an unfinished game, or reviews a finished one."""
        try:
            record = self.saves.open(path)
        except Refused as refusal:
            self.show(Message(self, tr("That file cannot be opened"), refusal.phrase))
            return
        if record.winner is None:
            level = self.preferences.for_this_run.get("level")
            displaced = self.saves.current
            self.play(with_notes(record, level=level) if level and record.notes.foreseen else record)
            if displaced and displaced.notes.id != (self.saves.current or displaced).notes.id:
                self.toast(tr("Your other game is kept under Progress."))
        else:
            self.saves.keep(record)
            self.title()
            self.review(record)

    def players(self) -> None:
        self.household.reload()
        self.show(PlayersDialog(self, self.household, self.removals, self.profile))

    def play_as(self, profile: Profile) -> None:
        """Goes to the title, as that player."""
        self._clear_modes()
        try:
            self.open_players.switch_to(profile)
        except Refused as refusal:
            self.title()
            self.players()
            self.show(Message(self, tr("Not now"), refusal.phrase))
            return
        self._modes = self._make_modes()
        self.preferences.change(player=profile.id)
        self.title()

    def move_files(self, player: str, change: Callable[[], T]) -> T:
        """Makes a change that moves a player's files, with those files closed, and then lists the players again."""
        self._clear_modes()
        try:
            return self.open_players.while_closed(player, change)
        finally:
            self.play_as(self.profile)
            self.players()

    def _make_modes(self) -> list[Mode]:
        modes = [make(self.context) for make in self._mode_makers]
        self.files.collections = lambda: [found for mode in modes if (found := mode.collection())]
        return modes

    def _entries(self) -> list[MenuEntry]:
        return [
            *(entry for mode in self._modes for entry in mode.entries()),
            MenuEntry("open", tr("Open a game"), tr("One that a friend sent"), "O", "pen", self.choose_file),
            MenuEntry("rules", tr("Rules"), tr("The rule book and the controls"), "R", "candle", self._show_rules),
            MenuEntry("players", tr("Players"), tr("Who is playing"), "W", "mask", self.players),
            MenuEntry("settings", tr("Settings"), tr("Play, coach, look and sound"), "S", "bell", self.settings),
        ]

    def _show_rules(self) -> None:
        self.show(RuleBook(self, self.preferences.now.two_pack_rules))

    def _result(self, record: Record, fresh: bool) -> GameOver:
        seating = self.context.seating(record, record.seat_of(self.profile.id)).together()
        return GameOver(self, self._services, self.saves, self.files.trophy_case, record, seating, fresh)

    def _clear_modes(self) -> None:
        for mode in self._modes:
            mode.clear_table()

    def _each_step(self) -> None:
        for mode in self._modes:
            mode.update()
        self.app.audio.enter(next((scene.room for scene in reversed(self._stack.scenes) if scene.room), ""))
        if self.folder.notices and not self._stack.top.awaits_answer:
            self.show(Message(self, tr("Please note"), self.folder.notices.popleft()))

    def _check_disk(self) -> None:
        self.preferences.retry_reading()
        self.saves.retry_reading()
        if self.app.clock - self._retried_at >= RETRY:
            self._retried_at = self.app.clock
            self.open_players.retry()
