"""What the scenes of a hand share: the table, the hint, and the way a move travels from a click to the rules."""

from abc import ABC, abstractmethod
from concurrent.futures import Future
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.coach.hints import Hint, hint
from game.coach.words import describe
from game.rules.cards import Card, Cards
from game.rules.events import Event
from game.rules.hand import State, fault
from game.rules.moves import Move
from game.rules.view import View, view_of
from game.ui.kit.canvas import Canvas
from game.ui.scene import Scene
from game.ui.scenes.message import Message
from game.ui.table import panel
from game.ui.table.director import Director
from game.ui.table.hand_input import HandInput
from game.ui.table.picture import Picture
from game.ui.table.sprites import Sprite
from game.ui.table.table import Table
from game.ui.widgets.buttons import Button

if TYPE_CHECKING:
    from game.ui.app import App

SETTLE = 0.15  # seconds; a press meant to hurry an animation may arrive just after its end


class Session(ABC):
    def __init__(self, app: "App", level: str, picture: Picture) -> None:
        self.app = app
        self.table = Table(app, level, picture)
        self.director = Director(self.table, lambda: self.thinking)
        self.hand = HandInput(self.table, self._pick)
        self.refusal = ""
        self.hint: Hint | None = None
        self._hinting: Future[Hint] | None = None
        self._hint_wanted = False
        self._counted_hint = app.settings.count_played
        self._busy_at = app.clock

    @property
    @abstractmethod
    def state(self) -> State: ...

    @property
    @abstractmethod
    def thinking(self) -> bool: ...

    @property
    @abstractmethod
    def heading(self) -> str: ...

    @abstractmethod
    def advance(self) -> bool:
        """Lets the other side move, and whatever is due happen. True if the picture has changed."""

    @abstractmethod
    def consider(self, move: Move, sprite: Sprite | None) -> None:
        """Given a legal move: makes it, or questions it."""

    @abstractmethod
    def make(self, move: Move, sprite: Sprite | None) -> None: ...

    @abstractmethod
    def draw_side(self, canvas: Canvas, room: FRect) -> None:
        """The panel below the scores."""

    @abstractmethod
    def pause(self) -> None: ...

    @property
    def my_turn(self) -> bool:
        return self.state.turn == 0 and not self.table.timeline.busy

    @property
    def takes_cards(self) -> bool:
        """Whether the keyboard's focus belongs among the cards."""
        return True

    @property
    def pointed_at(self) -> Cards:
        return self.hint.move.cards if self.hint else ()

    @property
    def footnote(self) -> str:
        return ""

    def draw_prompt(self, canvas: Canvas) -> bool:
        """True if the session has put something of its own where the prompt goes."""
        return False

    def view(self) -> View:
        """What the coach may use."""
        return view_of(self.state, 0, self.app.settings.count_played)

    def scene(self) -> Scene:
        from game.ui.scenes.hand.phases import scene_for

        return scene_for(self)(self)

    def update(self, step: float) -> bool:
        changed = self.advance()
        thinking = self.thinking and not self.table.timeline.busy
        changed |= thinking != self.table.thinking
        self.table.thinking = thinking
        self.hand.lean()
        changed |= self.table.update(step)
        if not self.my_turn:
            self._busy_at = self.app.clock
        return self._follow_hint() or changed

    def hurry(self) -> bool:
        if self.table.timeline.busy:
            self.table.hurry()
            return True
        self.table.confetti.clear()
        return self.app.clock - self._busy_at < SETTLE

    def attempt(self, move: Move, sprite: Sprite | None = None) -> None:
        if not self.my_turn:
            return
        if self.state.declaring and move.kind == "play":
            self.refuse("First choose a meld, or Declare nothing.", sprite)
        elif broken := fault(self.state, move):
            self.refuse(broken, sprite)
        else:
            self.consider(move, sprite)

    def refuse(self, why: str, sprite: Sprite | None) -> None:
        self.refusal = why
        self.app.audio.play("refuse")
        if sprite:
            sprite.shake()

    def question(self, title: str, why: str, move: Move, sprite: Sprite | None) -> None:
        self.app.audio.play("warn")
        anyway = Button("Do it anyway", partial(self.make, move, sprite), "Y")
        self.app.stage.push(Message(self.app, title, why, [anyway], close="Try again"))

    def show_move(self, events: tuple[Event, ...], sprite: Sprite | None) -> None:
        """Shows the player's move, which the rules have taken."""
        table = self.table
        if sprite and sprite in table.mine:
            # Of two twins, the one that was chosen is the one that goes.
            if sprite.place.zone == "hand":
                del table.order[table.mine.index(sprite)]
            sprite.place = sprite.place._replace(zone="trick")
        self.forget_advice()
        self.director.stage(events)
        table.timeline.update(0, table.pace)

    def ask_hint(self) -> None:
        self._hint_wanted = True

    def draw_hint(self, canvas: Canvas, room: FRect) -> FRect:
        if self.hint is None:
            return room
        title = f"Hint: {describe(self.hint.move, self.state.trumps)}".removesuffix(" from the table")
        return panel.draw_note(canvas, room, title, self.hint.why, self.hint.aside)

    def focus_on(self, card: Card) -> None:
        self.app.controls.focus = self.hand.name(self.table.holding([card])[0])

    def forget_advice(self) -> None:
        if self._hinting:
            self._hinting.cancel()
        self.hint = self._hinting = None
        self._hint_wanted, self.refusal = False, ""

    def hinted(self, advice: Hint) -> None:
        """Puts the focus on the move, so that Enter makes it."""
        if advice.move.kind == "play":
            self.focus_on(advice.move.card)

    def _pick(self, sprite: Sprite) -> None:
        if sprite.place.card:
            self.attempt(Move("play", (sprite.place.card,)), sprite)

    def _follow_hint(self) -> bool:
        if self._counted_hint != self.app.settings.count_played:
            self._counted_hint = self.app.settings.count_played
            self.forget_advice()
        if self._hint_wanted and self.my_turn and not (self.hint or self._hinting):
            self._hinting = self.app.thinker.submit(hint, self.view())
        if not (self._hinting and self._hinting.done()):
            return False
        self.hint, self._hinting = self._hinting.result(), None
        self.hinted(self.hint)
        return True
