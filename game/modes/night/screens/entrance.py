"""The hotel from the street, where a night is begun or continued."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.language import tr, trn
from game.modes.night.charms import CHARMS
from game.modes.night.figures import chips_text
from game.modes.night.night import Night, Setup
from game.modes.night.schedule import FLOORS, TABLES_A_FLOOR, booking, table_name
from game.modes.night.screens import street_art
from game.modes.night.screens.album import Album, draw_album_ahead
from game.modes.night.screens.animated_scene import AnimatedScene, Sound
from game.modes.night.screens.high_scores import HighScores
from game.modes.night.screens.night_code_entry import NightCodeEntry
from game.modes.night.screens.night_summary import draw_climb, draw_kit, draw_score
from game.modes.night.screens.scenery import set_scene
from game.modes.night.screens.setup_picker import SetupPicker
from game.modes.night.screens.tower import draw_tower
from game.modes.night.store import NightStore
from game.rules.shuffle import fresh_seed
from game.ui.dialogs.message import Message
from game.ui.kit import plates, theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.controls import Action
from game.ui.mode import ModeContext
from game.ui.widgets.buttons import Button
from game.ui.widgets.frames import flourish

A_FLOOR = 0.2  # seconds, for its lights to come on


class Entrance(AnimatedScene):
    """`begin` takes the setup, whether it came from a code, and whether the lesson was asked for."""

    def __init__(
        self,
        context: ModeContext,
        store: NightStore,
        begin: Callable[[Setup, bool, bool], object],
        resume: Action,
        review: Callable[[str], object],
    ) -> None:
        sounds = [Sound(A_FLOOR * (floor + 1), "count", 2 * floor) for floor in range(FLOORS)]
        super().__init__(context.services, A_FLOOR * (FLOORS + 1), sounds)
        self._go, self._audio, self._store = context.go, context.services.audio, store
        self._begin, self._resume, self._review = begin, resume, review
        self._waiting = store.current  # None while a new night is being chosen
        own = (night.setup for night in (store.current, *store.finished) if night and not night.foreseen)
        self.picker = SetupPicker(store.career, next(own, None))
        self._best = store.best(1)

    def update(self, step: float) -> bool:
        return super().update(step) | self.picker.update(step)

    def prepare(self, canvas: Canvas) -> None:
        self.picker.prepare(canvas)
        draw_album_ahead(canvas, self._store.career)

    def draw(self, canvas: Canvas) -> None:
        night, corner = self._waiting, set_scene(canvas, street_art.street, self._buttons())
        tier = night.setup.tier if night else self.picker.tier
        quotas = [booking(0, tier, TABLES_A_FLOOR * (floor + 1) - 1).quota for floor in range(FLOORS)]
        lit = FLOORS * self.share(A_FLOOR, A_FLOOR * FLOORS)
        draw_tower(canvas, corner, quotas, lit, night.booking.floor if night else None)
        canvas.plate(board := FRect(780, 20, 570, 676).move(corner), plates.DIALOG)
        box = board.inflate(-52, -36)
        title = tr("Your night is waiting") if night else tr("A night at the hotel")
        canvas.text(title, FRect(box.x, box.y, box.w, 58), theme.TITLE, align=CENTRE)
        flourish(canvas, (box.centerx, box.y + 66), 380)
        if night:
            self._draw_waiting(canvas, FRect(box.x, box.y + 80, box.w, box.h - 80), night)
        else:
            canvas.text(self._welcome(), FRect(box.x, box.y + 78, box.w, 66), align=CENTRE)
            self.picker.draw(canvas, FRect(box.x, box.y + 150, box.w, box.h - 150))

    def _welcome(self) -> str:
        if not self._best:
            return tr("Make each table's quota to climb the hotel. Between tables, buy charms and better cards.")
        found = tr("You have found {n} of the {all} charms.", n=len(self._store.career.pool), all=len(CHARMS))
        best = tr("Your best night scored {score}.", score=chips_text(self._best[0].score))
        return f"{best}\n{found}"

    def _buttons(self) -> list[Button]:
        go, store = self._go, self._store
        back = partial(setattr, self, "_waiting", store.current) if store.current and not self._waiting else go.back
        buttons = [
            Button("back", tr("Back"), back, Act.BACK),
            Button("album", tr("Album"), lambda: go.show(Album(go, store.career)), "A"),
            Button("scores", tr("High scores"), lambda: go.show(HighScores(go, store, self._review)), "H"),
            Button("use a code", tr("Use a code"), self._ask_code, "C"),
        ]
        if self._waiting:
            choose = Button("new night", tr("New night"), partial(setattr, self, "_waiting", None), "N")
            return [*buttons, choose, Button("continue", tr("Continue"), self._resume, Act.CONFIRM, primary=True)]
        ready = self.picker.is_open
        if store.taught:
            buttons.append(Button("lesson", tr("Lesson"), partial(self._begin_chosen, True) if ready else None, "L"))
        return [
            *buttons,
            Button("begin", tr("Begin"), partial(self._begin_chosen, False) if ready else None, Act.CONFIRM, True),
        ]

    def _draw_waiting(self, canvas: Canvas, box: FRect, night: Night) -> None:
        canvas.text(table_name(night.number)(), FRect(box.x, box.y, box.w, 40), theme.LEAD, theme.CREAM, CENTRE)
        draw_climb(canvas, FRect(box.x, box.y + 48, box.w, 104), night)
        draw_score(canvas, FRect(box.x + 40, box.y + 172, box.w - 80, 72), night.score)
        francs = trn(
            "You are at tier {tier}, with one franc.",
            "You are at tier {tier}, with {n} francs.",
            night.kit.francs,
            tier=night.setup.tier,
        )
        canvas.text(francs, FRect(box.x, box.y + 252, box.w, 36), theme.BODY, theme.PALE_GOLD, CENTRE)
        draw_kit(canvas, FRect(box.x, box.y + 300, box.w, 250), night.kit)

    def _begin_chosen(self, lesson: bool) -> None:
        self._ask(Setup(fresh_seed(), self.picker.tier, self.picker.pack, self._store.career.pool), False, lesson)

    def _ask_code(self) -> None:
        self._go.show(NightCodeEntry(self._go, self._audio, lambda setup: self._ask(setup, True, False)))

    def _ask(self, setup: Setup, foreseen: bool, lesson: bool) -> None:
        begin = partial(self._begin, setup, foreseen, lesson)
        if self._store.current is None:
            begin()
            return
        text = tr("The night in progress will end here, with the score that it has.")
        self._go.show(
            Message(
                self._go,
                tr("Give up your night?"),
                text,
                [Button("give up", tr("Begin anew"), begin, "Y")],
                tr("Keep it"),
            )
        )
