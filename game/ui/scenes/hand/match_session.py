"""A real game at the table."""

from concurrent.futures import Future
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.coach.hints import Hint
from game.coach.reach import standings
from game.coach.slips import blunders, slip
from game.play.match import Match
from game.rules.deal_code import fingerprint
from game.rules.hand import State
from game.rules.moves import Move
from game.rules.view import View
from game.store.listing import why_unrated
from game.ui import routes
from game.ui.kit.canvas import Canvas
from game.ui.scenes.game_over import GameOver
from game.ui.scenes.hand.reminders import reminder_buttons
from game.ui.scenes.hand.session import Session
from game.ui.scenes.hand.summary import HandSummary
from game.ui.scenes.message import Message
from game.ui.scenes.pause import Pause
from game.ui.scenes.score_sheet import ScoreSheet
from game.ui.table import panel
from game.ui.table.picture import picture_of
from game.ui.table.sprites import Sprite
from game.ui.widgets.buttons import Button

if TYPE_CHECKING:
    from game.ui.app import App

_standings = lru_cache(maxsize=2)(standings)


class MatchSession(Session):
    def __init__(self, app: "App", match: Match) -> None:
        self.match = match
        super().__init__(app, match.level, picture_of(match.state))
        self._tutor: tuple[View, Future[dict[Move, str]]] | None = None
        self._awaiting_tutor: tuple[Move, Sprite | None] | None = None
        self._coached = self.view()  # held still while cards are moving
        self._position = self.state, app.settings.count_played
        if not match.record.game.hands[-1].moves:
            self.director.deal(match.state)
            self.table.react("pleased", "greeting")

    @property
    def state(self) -> State:
        return self.match.state

    @property
    def thinking(self) -> bool:
        return self.match.thinking

    @property
    def heading(self) -> str:
        return f"Hand {len(self.match.record.game.hands)}  ·  First to {self.state.rules.target}"

    @property
    def footnote(self) -> str:
        seed, first = self.match.record.notes.seed, len(self.match.record.game.hands) == 1
        return (
            f"Fair play: all the deals are sealed, with fingerprint {fingerprint(seed)}"
            if first and seed is not None
            else ""
        )

    def advance(self) -> bool:
        if events := self.match.poll():
            self.director.stage(events)
        if self.table.timeline.busy:
            return False
        if self.state.turn is None:
            self._sum_up()
        elif self.my_turn:
            return self._coach()
        return False

    def consider(self, move: Move, sprite: Sprite | None) -> None:
        settings = self.app.settings
        advised = self.hint is not None and self.hint.move == move
        if settings.warnings and not advised and (warning := slip(self.view(), move)):
            self.question("Before you do", warning, move, sprite)
        elif settings.tutor and not advised:
            self._awaiting_tutor = move, sprite
        else:
            self.make(move, sprite)

    def hinted(self, advice: Hint) -> None:
        super().hinted(advice)
        self.app.audio.play("hint")
        self.match.count_hint()

    def pause(self) -> None:
        self.app.stage.push(Pause(self.app, self.match))

    def draw_side(self, canvas: Canvas, room: FRect) -> None:
        app, settings = self.app, self.app.settings
        buttons = [
            Button("Hint", self.ask_hint, "H"),
            Button("Take back", self._ask_take_back if settings.take_back and self.match.can_take_back else None, "U"),
            *reminder_buttons(self),
            Button("Unseen", partial(app.change, tracker=not settings.tracker), "C", repeats=True),
            Button("Sort hand", self._sort, "O", repeats=True),
            Button("Scores", lambda: app.stage.push(ScoreSheet(app, self.match.record)), "S"),
            Button("Menu", self.pause, "Esc"),
        ]
        room = panel.draw_buttons(canvas, room, buttons)
        room = self.draw_hint(canvas, room)
        picture = self.table.picture
        if picture.dealing:
            return
        if settings.tracker and room.h >= panel.TRACKER_HEIGHT:
            room = panel.draw_tracker(canvas, room, picture.view if settings.count_played else picture.view.uncounted())
        if settings.reach and picture.view.phase == 1:
            panel.draw_reach(canvas, room, _standings(self._coached))

    def _coach(self) -> bool:
        # This runs at every idle step, so the view is made again only when it may differ.
        position = self.state, self.app.settings.count_played
        changed = position != self._position
        if changed:
            self._position, self._coached = position, self.view()
        view = self._coached
        if self.app.settings.tutor and (self._tutor is None or self._tutor[0] != view):
            self._tutor = view, self.app.thinker.submit(blunders, view)
        if self._awaiting_tutor and self._tutor and self._tutor[1].done():
            (move, sprite), self._awaiting_tutor = self._awaiting_tutor, None
            if objection := self._tutor[1].result().get(move):
                self.question("The tutor stops you", objection, move, sprite)
            else:
                self.make(move, sprite)
            return True
        return changed

    def make(self, move: Move, sprite: Sprite | None) -> None:
        self._awaiting_tutor = None
        self.show_move(self.match.play(move), sprite)

    def _sort(self) -> None:
        sort = "rank" if self.app.settings.sort == "suit" else "suit"
        self.app.change(sort=sort)
        self.app.toast.show(f"Sorted by {sort}")

    def _ask_take_back(self) -> None:
        if why_unrated(self.match.record):
            self._take_back()
            return
        text = "A take-back shows you cards that were still to come, so this game will no longer count for your rating."
        choice = Button("Take it back", self._take_back, "Y")
        self.app.stage.push(Message(self.app, "Take back your move?", text, [choice], close="Play on"))

    def _take_back(self) -> None:
        self.match.take_back()
        self.forget_advice()
        self._awaiting_tutor = None
        self.app.audio.play("slide")
        self.table.jump(picture_of(self.state))

    def _sum_up(self) -> None:
        app, record = self.app, self.match.record
        hand = len(record.game.hands) - 1
        if record.winner is None:
            onward = Button("Next hand", self._next_hand, "Enter", primary=True)
        else:
            onward = Button("Continue", lambda: app.stage.start_over(GameOver(app, record)), "Enter", primary=True)
        buttons = [
            Button("Menu", self.pause, "Esc"),
            Button("Scores", lambda: app.stage.push(ScoreSheet(app, record)), "S"),
            Button("Review", partial(routes.review, app, record, hand), "R"),
            onward,
        ]
        app.stage.push(HandSummary(app, f"Hand {hand + 1}", self.state, self.table.name, buttons))

    def _next_hand(self) -> None:
        self.match.next_hand()
        self.director.deal(self.state)
        self.app.stage.start_over(self.scene())
