"""Tips for a new player in a real game. Each is shown for one turn, where it covers nothing that is needed."""

from collections.abc import Sequence

from pygame import FRect

from game.coach.tips import Tip, tip
from game.language import tr
from game.play.seat import Seat
from game.rules.view import View
from game.ui.hand.session import Session
from game.ui.kit.canvas import Canvas
from game.ui.table import landmarks
from game.ui.table.bubble import CalloutBubble
from game.ui.table.note import Prompt
from game.ui.table.picture import FAR
from game.ui.table.rank_strip import order_box
from game.ui.widgets.buttons import Button

READ = 1.0  # seconds on view, after which a tip counts as given


class Tips:
    def __init__(self, session: Session[Seat]) -> None:
        self._session, self._preferences = session, session.services.preferences
        self.tip: Tip | None = None
        self._chosen_for: View | None = None
        self._crowded_out: set[str] = set()  # tips that have found no room in this turn
        self._drawn = False
        self._on_view = 0.0

    def update(self, step: float) -> bool:
        session, settings, before = self._session, self._session.settings, self.tip
        if not (settings.tips and session.my_turn):
            self.tip = self._chosen_for = None
            self._crowded_out.clear()
        elif (view := session.seat.view) != self._chosen_for:
            self.tip = tip(view, session.table.coins, {*settings.tips_seen, *self._crowded_out})
            self._chosen_for, self._drawn, self._on_view = view, False, 0.0
        elif self.tip and self._drawn and not session.note():
            self._on_view += step
            if self._on_view >= READ:
                self._mark_given()
        return self.tip != before

    def draw(self, canvas: Canvas, prompt: Prompt, buttons: Sequence[Button]) -> None:
        """Draws the tip. One that finds no clear room is put off until another turn."""
        session, table = self._session, self._session.table
        if not self.tip or self._chosen_for != session.seat.view:
            return
        callout, frame = self.tip[1], table.frame
        needed = landmarks.needed(canvas, table, slot=not session.offers)
        needed.append(landmarks.prompt_box(canvas, table, prompt.main, prompt.aside, bool(buttons)))
        if table.tricks(FAR) and not session.offers:
            needed.append(landmarks.their_pile(table))
        if session.settings.tracker:
            needed.append(FRect(frame.markers[0].right, 0, frame.centre - frame.markers[0].right, 230))
        else:
            needed.append(order_box(canvas, frame))
        target = landmarks.target(canvas, table, callout)
        own = [Button("got it", tr("Got it"), self._dismiss), Button("no tips", tr("No more tips"), self._stop, "X")]
        for count in (2, 1, 0):  # in a tight corner the buttons give way
            bubble = CalloutBubble(canvas, callout, tr("Tip"), own[:count])
            if spot := bubble.clear_spot(target, needed):
                bubble.draw(spot, target)
                for control in canvas.controls.drawn[len(canvas.controls.drawn) - count :]:
                    control.focusable = False  # the arrows stay among the cards
                self._drawn = True
                return
        self._crowded_out.add(self.tip[0])
        self._chosen_for = None

    def _mark_given(self) -> None:
        seen = self._preferences.now.tips_seen
        if self.tip and self.tip[0] not in seen:
            self._preferences.change(tips_seen=(*seen, self.tip[0]))

    def _dismiss(self) -> None:
        self._mark_given()
        self.tip = None

    def _stop(self) -> None:
        self._preferences.change(tips=False)
        self._session.go.toast(tr("Tips are off. Settings turns them on again."))
