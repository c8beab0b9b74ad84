"""A player's time at the table: how a move travels from a click to the rules, and how play is paused and ended."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import replace
from functools import lru_cache, partial
from typing import Generic, TypeVar, final

from game.coach.hints import Hint, hint
from game.language import Phrase, tr
from game.play.seat import Seat
from game.rules.cards import Card, Cards
from game.rules.events import Event
from game.rules.moves import Move, play
from game.rules.view import View
from game.store.settings import Settings
from game.ui.dialogs.message import Message
from game.ui.dialogs.pause import Pause
from game.ui.hand.config import SessionConfig
from game.ui.hand.guide import Guide
from game.ui.hand.hint_details import HintDetails
from game.ui.kit import theme
from game.ui.kit.actions import Act
from game.ui.kit.controls import Action
from game.ui.mode import ModeContext
from game.ui.seating import Seating
from game.ui.table.director import Director
from game.ui.table.hand_input import HandInput
from game.ui.table.note import Note, Notepad
from game.ui.table.offers import MeldOffers
from game.ui.table.picture import Picture
from game.ui.table.sprites import Sprite
from game.ui.table.table import Scoreboard, Table
from game.ui.table.timeline import Beat
from game.ui.widgets.buttons import Button

SETTLE = 0.15  # seconds; a press meant to hurry an animation may arrive just after its end

SeatT = TypeVar("SeatT", bound=Seat, covariant=True)


@final
class Session(Generic[SeatT]):
    """Every mode plays through this class, and differs only in the parts that it hands in."""

    def __init__(
        self,
        context: ModeContext,
        seat: SeatT,
        seating: Seating,
        scoreboard: Scoreboard,
        make_guide: Callable[["Session[SeatT]"], Guide],
        config: SessionConfig,
    ) -> None:
        self.go, self.services, self.worker = context.go, context.services, context.worker
        self.seat = seat
        self.config = config
        self.table = Table(self.services, seating, Picture(seat.view), scoreboard, config.table)
        self.director = Director(self.table, lambda: seat.kept_waiting, config.remote)
        self.hand = HandInput(self.table, self.pick)
        self.notepad = Notepad()
        self.picked: list[Sprite] = []  # a card that awaits confirming, or the cards chosen so far for a meld
        self._refusal: str | Phrase = ""  # why the last move that the player tried was not made
        self.refused: Sprite | None = None
        self.hint: Hint | None = None
        self.hint_wanted = False
        self.thinking = False  # whether the table is still, and waiting for the opponent
        self._offers: MeldOffers | None = None
        self._hinting: Future[Hint] | None = None
        self._on_hint: Action | None = None
        self._hint_counts_played = self.settings.count_played
        self._busy_at = 0.0
        self.guide = make_guide(self)

    @property
    def settings(self) -> Settings:
        settings, fixed = self.services.preferences.now, self.config.fixed_settings
        return _overridden(settings, *fixed.items()) if fixed else settings

    @property
    def refusal(self) -> str:
        return str(self._refusal)

    @property
    def my_turn(self) -> bool:
        """Whether a move would be taken now."""
        waiting = self.table.timeline.busy or self.seat.kept_waiting
        return not waiting and self.guide.takes_cards and self.seat.view.my_turn

    @property
    def offers(self) -> MeldOffers | None:
        """The declarations to choose from, while the player has that choice."""
        view = self.seat.view
        if not (view.declaring and self.my_turn):
            self._offers = None
        elif self._offers is None or self._offers.view != view:
            self._offers, self.services.controls.focus = MeldOffers(view, self.config.price), None
        return self._offers

    @property
    def pointed_at(self) -> Cards:
        return (self.hint.move.cards if self.hint else ()) or self.guide.lit

    @property
    def picked_cards(self) -> list[Card]:
        return [sprite.place.card for sprite in self.picked if sprite.place.card]

    @property
    def menu_button(self) -> Button:
        return Button("menu", Phrase("Menu"), self.pause, Act.BACK, pad=Act.PAUSE)

    def counted(self, view: View) -> View:
        """The view without its memory of the cards played, unless the settings let the coach count them."""
        return view if self.settings.count_played else view.uncounted()

    def note(self) -> Note | None:
        return self.config.note() or self.guide.note()

    def advice_note(self) -> Note | None:
        """The refusal or the hint, for a guide that has no words of its own for them."""
        if self.refusal:
            return Note("", self.refusal, theme.RUBY)
        if not self.hint:
            return None
        why = partial(self.go.show, HintDetails(self.go, self.hint, self.seat.view.trumps))
        return Note(tr("Hint"), self.hint.why, buttons=[Button("why", tr("Why?"), why, "W")])

    def update(self, step: float) -> bool:
        """Returns whether the picture has changed."""
        table, controls, was_thinking = self.table, self.services.controls, self.thinking
        changed = self.guide.update(step) | bool(self.config.on_update())
        self.thinking = self.seat.kept_waiting and not table.timeline.busy
        hot = self.hand.hot if table.picture.view.cards and not table.timeline.busy else None
        moved_away = controls.focus_shown and self.picked != [hot] and controls.focus != "confirm"
        if self.picked and moved_away and not self.offers:
            self.picked, changed = [], True  # otherwise Enter would mean two things
        changed |= table.update(step, self.thinking, hot)
        if not self.my_turn:
            self._busy_at = table.clock
        return self._follow_hint() or changed or self.thinking != was_thinking

    def hurry(self) -> bool:
        """Called for every press. Returns True if the press must make no move."""
        if self.table.timeline.busy:
            self.table.hurry()
            return True
        self.table.confetti.clear()
        settling = self.table.clock - self._busy_at < SETTLE
        return self.guide.deciding or (settling and self.guide.takes_cards)

    def deal(self) -> None:
        self._start_afresh()
        self.director.deal(self.seat.view)

    def resume(self) -> None:
        """Lays the table for a player who comes back to it after another person's turn."""
        news = self.seat.news()
        self._start_afresh()
        self.director.resume(self.seat.view, news)

    def catch_up(self) -> None:
        """Shows the seat's view at once, when no events lead to it, as after a take-back."""
        self._start_afresh()
        self.table.jump(Picture(self.seat.view))

    def pause(self) -> None:
        self.config.on_pause()
        self.go.show(Pause(self.go, self.config.pause_menu))

    def sum_up(self) -> None:
        if self.config.summary:
            self.go.show(self.config.summary())
            self.config.on_summary()

    def pick(self, sprite: Sprite, sure: bool) -> None:
        """Takes a card that the player has chosen. One that is `sure` needs no confirming."""
        if not (self.my_turn and (card := sprite.place.card)):
            return
        self._refusal = ""
        if self.guide.chosen is not None:
            self.guide.choose(sprite)
        elif offers := self.offers:
            self._pick_for_meld(offers, sprite, card)
        elif sure or not self.settings.confirm or self.picked == [sprite] or self.seat.fault(play(card)):
            self.attempt(play(card), sprite)
        else:
            self.picked = [sprite]
            self.services.audio.play("pick")

    def attempt(self, move: Move, sprite: Sprite | None = None) -> None:
        """Refuses a move that breaks a rule, and passes any other to the guide."""
        if not self.my_turn:
            return
        if broken := self.seat.fault(move):
            self.refuse(broken, sprite)
        else:
            self.guide.consider(move, sprite)

    def refuse(self, why: str | Phrase, sprite: Sprite | None) -> None:
        self._refusal, self.refused, self.picked = why, sprite, []
        self.services.audio.play("refuse")
        if sprite:
            sprite.shake()

    def dismiss_refusal(self) -> None:
        self._refusal = ""

    def question(self, title: str, why: str, make_move: Action) -> None:
        """Warns against a move, and lets the player make it anyway."""
        self.services.audio.play("warn")
        anyway = Button("anyway", tr("Do it anyway"), make_move, "Y")
        self.go.show(Message(self.go, title, why, [anyway], close=tr("Try again")))

    def show_move(
        self, events: Sequence[Event], sprite: Sprite | None, brisk: bool = False, hold_trick: bool = False
    ) -> list[Beat]:
        """Shows a move that the rules have taken. The options and the result are those of `Director.stage`."""
        if sprite:
            self.table.let_go(sprite)
        self._forget_advice()
        held = self.director.stage(events, brisk, hold_trick)
        self.table.timeline.update(0, self.table.pace)
        return held

    def ask_hint(self, on_hint: Action | None = None) -> None:
        """Asks for a hint, now or on the player's next turn. `on_hint` is called when it is shown."""
        self.hint_wanted, self._on_hint, self._refusal = True, on_hint, ""

    def sort_hand(self) -> None:
        sort, said = ("rank", tr("Sorted by rank")) if self.settings.sort == "suit" else ("suit", tr("Sorted by suit"))
        self.services.preferences.change(sort=sort)
        self.go.toast(said)

    def focus_on(self, move: Move) -> None:
        """Puts the keyboard's focus on a move, so that Enter makes it."""
        if offers := self.offers:
            offers.turn_to(move)
            self.services.controls.focus = offers.name(move)
        else:
            self.services.controls.focus = self.hand.name(self.table.holding([move.card])[0])

    def _start_afresh(self) -> None:
        self._forget_advice()
        self.guide.reset()

    def _forget_advice(self) -> None:
        if self._hinting:
            self._hinting.cancel()
        self.hint = self._hinting = None
        self.hint_wanted, self._refusal, self.picked = False, "", []

    def _pick_for_meld(self, offers: MeldOffers, sprite: Sprite, card: Card) -> None:
        if not offers.using([card]):
            self.refuse(Phrase("First declare: pick a meld's glowing cards, or choose Declare nothing."), sprite)
            return
        self.services.audio.play("pick")
        if sprite in self.picked:
            self.picked.remove(sprite)
        else:
            self.picked = [*self.picked, sprite] if offers.using([*self.picked_cards, card]) else [sprite]
        # Cards that make a meld and might yet make a larger one wait for the player to say which.
        possible = offers.using(self.picked_cards)
        if whole := [move for move in possible if len(offers.cards_of(move)) == len(self.picked)]:
            offers.turn_to(whole[0])
            if len(possible) == 1:
                self.attempt(whole[0])

    def _follow_hint(self) -> bool:
        """Starts work on a hint that is wanted. Returns True when one arrives."""
        if self._hint_counts_played != self.settings.count_played:
            self._hint_counts_played = self.settings.count_played
            self._forget_advice()
        if self.hint_wanted and self.my_turn and not (self.hint or self._hinting):
            self._hinting = self.worker.submit(hint, self.counted(self.seat.view))
        if not (self._hinting and self._hinting.done()):
            return False
        self.hint, self._hinting = self._hinting.result(), None
        self._refusal, self.picked = "", []
        self.focus_on(self.hint.move)
        if self._on_hint:
            self._on_hint()
        return True


@lru_cache(maxsize=2)  # it is asked for several times in a step
def _overridden(settings: Settings, *fixed: tuple[str, bool]) -> Settings:
    return replace(settings, **dict(fixed))  # type: ignore[arg-type]
