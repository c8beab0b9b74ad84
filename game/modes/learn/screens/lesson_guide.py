"""The guide in a lesson or the guided hand, which speaks in callouts."""

from collections.abc import Sequence
from concurrent.futures import Future
from functools import lru_cache, partial

from pygame import FRect

from game.coach.hints import Hint, hint
from game.coach.reach import standings
from game.language import Later, tr
from game.modes.learn.lesson_seat import LessonSeat
from game.rules.cards import Cards
from game.rules.moves import PASS, Move, play
from game.rules.view import View
from game.ui.hand.guide import Guide
from game.ui.hand.reminders import last_trick_button, melds_button, name_their_pile
from game.ui.hand.session import Session
from game.ui.hand.steps import ExerciseSteps
from game.ui.kit import theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control
from game.ui.table import aids, landmarks
from game.ui.table.bubble import CalloutBubble
from game.ui.table.effects import Banner
from game.ui.table.geometry import TableGeometry
from game.ui.table.note import Note, Prompt, draw_prompt
from game.ui.table.offers import MeldOffers
from game.ui.table.picture import FAR
from game.ui.table.rank_strip import draw_order, order_box
from game.ui.table.sprites import Sprite
from game.ui.table.timeline import wait
from game.ui.widgets.buttons import Button, shortcut

_NEW_DEAL = 1.6  # seconds
_standings = lru_cache(maxsize=2)(standings)


class LessonGuide(Guide):
    """`onward` are the buttons offered at the end of a lesson that is not played out."""

    def __init__(self, session: Session[LessonSeat], onward: Sequence[Button]) -> None:
        self._session, self._pupil, self._table = session, session.seat, session.table
        self.steps = ExerciseSteps(
            session, onward, lambda: self._pupil.exercise.callout.at == "trick" and not self.takes_cards
        )
        self.callout, self.unshown = self._pupil.exercise.callout, self._pupil.exercise.unshown
        self._callout_cue = self.steps.shown  # the cue that `callout` belongs to
        self._reach_taught = self._hint_taught = False
        self._advice: tuple[View, Future[Hint]] | None = None
        self._best: Move | None = None  # the hint's move in free play, which the guide never speaks against

    @property
    def takes_cards(self) -> bool:
        return self.steps.takes_cards

    @property
    def lit(self) -> Cards:
        if not self._speaking:
            return ()
        return self.steps.shown.lit or (self.callout.cards if self._callout_cue == self.steps.shown else ())

    @property
    def deciding(self) -> bool:
        return self._free_choice and self._best is None

    @property
    def _free_choice(self) -> bool:
        return self._pupil.cue.free and self._pupil.cue.wants == "move"

    @property
    def _speaking(self) -> bool:
        return self.steps.caught_up and not self.deciding and self.steps.shown.wants != "reply"

    def update(self, step: float) -> bool:
        changed, before, pupil = self.steps.update(), self._best, self._pupil
        self._best = self._best_move() if self._free_choice else None
        if self.steps.shown == pupil.cue:
            if self._callout_cue != pupil.cue or self._best != before:
                self._callout_cue = pupil.cue
                self.callout = pupil.exercise.advised(self._best) if self._best else pupil.exercise.callout
                self.steps.suggest(self._suggestions())
            self.unshown = pupil.exercise.unshown
            self._reach_taught |= self.callout.at == "reach"
            self._hint_taught |= self.callout.at == "hint"
        return changed or self._best != before

    def consider(self, move: Move, sprite: Sprite | None) -> None:
        if move != self._best and (caution := self._pupil.exercise.caution(move)):
            self._session.question(tr("Before you do"), caution(), partial(self.steps.make, move, sprite))
        else:
            self.steps.consider(move, sprite)

    def note(self) -> Note | None:
        """A hint is shown on a note. Everything else, a refusal included, is said in a callout."""
        return None if self._session.refusal else self._session.advice_note()

    def buttons(self) -> tuple[Sequence[Button], Sequence[Button]]:
        hints = self._hint_taught and not self.steps.finished
        more = [last_trick_button(self._session), melds_button(self._session)]
        return [Button("hint", tr("Hint"), self._ask_hint, Act.HINT)] if hints else [], more

    def draw(self, canvas: Canvas) -> None:
        session, table = self._session, self._table
        draw_order(canvas, table)
        if self._reach_taught and table.picture.view.phase == 1 and self.callout.at not in ("coins", "fuse"):
            taken = canvas.again((table.cache_key, session.settings.count_played), self._draw_reach)
            canvas.add(Control("reach", taken or FRect(), melds_button(session).action, focusable=False))

    def draw_prompt(self, canvas: Canvas, frame: TableGeometry, prompt: Prompt, buttons: Sequence[Button]) -> None:
        """The callout takes the place of the prompt."""
        if not self._speaking:
            return
        if self._session.offers:  # inside the callout, Declare nothing would be taken for Continue
            draw_prompt(canvas, frame, "", "", theme.CREAM, [spec for spec in buttons if self._shows(canvas, spec)])
            self._draw_callout(canvas, [])
        else:
            onward = self.steps.buttons(self._go_on)
            if self._pupil.exercise.goes_back:
                onward = [spec._replace(label=tr("Try again")) for spec in onward]
            self._draw_callout(canvas, [*buttons, *onward])

    def _draw_callout(self, canvas: Canvas, buttons: list[Button]) -> None:
        session, table, callout = self._session, self._table, self.callout
        heading, tint = callout.heading or (tr("Well done") if self.steps.finished else ""), theme.TEAL
        if self._pupil.exercise.astray:
            heading, tint = tr("What that costs"), theme.RUBY
        if session.refusal:
            callout, heading, tint = callout._replace(words=Later(str, session.refusal), exhibits=()), "", theme.RUBY
            buttons = [*buttons, Button("try again", tr("Try again"), session.dismiss_refusal)]
        bubble, target = CalloutBubble(canvas, callout, heading, buttons), landmarks.target(canvas, table, callout)
        needed = landmarks.needed(canvas, table, slot=session.my_turn and not session.offers)
        needed.append(order_box(canvas, table.frame))
        pile = [landmarks.their_pile(table)] if table.tricks(FAR) else []
        spot = bubble.spot(target, needed, pile)
        if not spot.clear and callout.exhibits and callout.cards:  # the lit cards can stand for the picture
            bubble = CalloutBubble(canvas, callout._replace(exhibits=()), heading, buttons)
            spot = bubble.spot(target, needed, pile)
        if spot.box.collidelist(pile) < 0:
            name_their_pile(canvas, session)
        bubble.draw(spot, target, tint)

    def _shows(self, canvas: Canvas, spec: Button) -> bool:
        """Declare nothing is not shown where the lesson would refuse it. It is given only its key."""
        if spec.name != MeldOffers.name(PASS) or not spec.action or not self._pupil.objection(PASS):
            return True
        shortcut(canvas, spec.key, spec.action)
        return False

    def _draw_reach(self, canvas: Canvas) -> FRect:
        view = self._table.picture.view
        return aids.draw_reach(canvas, self._table.frame.aside, _standings(self._session.counted(view)), view.trumps)

    def _best_move(self) -> Move | None:
        """The hint's move for this turn, or None while it is being worked out."""
        view = self._session.counted(self._pupil.view)
        if self._advice is None or self._advice[0] != view:
            self._advice = view, self._session.worker.submit(hint, view)
        return self._advice[1].result().move if self._advice[1].done() else None

    def _suggestions(self) -> Cards:
        """In free play: the best card if it is lit, then lit cards that need no caution, and then the best card."""
        if not self._best:
            return () if self._free_choice else self.callout.cards
        lit = sorted(self.callout.cards, key=lambda card: play(card) != self._best)
        safe = (card for card in lit if play(card) == self._best or not self._pupil.exercise.caution(play(card)))
        return (*safe, *self._best.cards)

    def _ask_hint(self) -> None:
        if self._speaking and self.steps.shown.wants == "read":
            self._pupil.hurry()
            self._go_on()
        self._session.ask_hint()

    def _go_on(self) -> None:
        table, goes_back = self._table, self._pupil.exercise.goes_back
        if self.steps.go_on() and not goes_back:
            seconds = table.time_to_read(_NEW_DEAL, 1.0)
            table.services.audio.play("shuffle")
            table.effects.append(Banner(seconds, title=tr("New deal"), above=tr("Those cards are put away")))
            table.timeline.add(wait(0, seconds))
