"""The usual scoreboard: each player's points, on a marker and as lamps along the rail."""

from functools import partial

from game.language import Phrase, tr
from game.rules.events import CarteBlanche, Declared, Public, Seven
from game.rules.moves import SEVEN_POINTS
from game.rules.settlement import RUBICON_LINE, Settlement
from game.rules.sheet import HandScore
from game.rules.tricks import BRISQUE
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import Point
from game.ui.table import markers, moments
from game.ui.table.celebrations import MeldCelebration
from game.ui.table.effects import FlyingPoints, ScoreBanner
from game.ui.table.full_screen_effects import COLD, Finale
from game.ui.table.picture import FAR, NEAR
from game.ui.table.room import lamp_spot
from game.ui.table.table import Table
from game.ui.table.timeline import Beat, wait
from game.ui.widgets import sunburst

_FINALE, _FINAL_CHORD = 3.6, 1.86  # seconds: the length of the winner's music, and when its last chord lands


class PointsScoreboard:
    """A `Scoreboard` of points. A hand that is played for its own sake does not `show_target`."""

    def __init__(self, show_target: bool = True) -> None:
        self._show_target = show_target

    def update(self, step: float, table: Table) -> bool:
        moved = table.counter.update(step, 0 if table.reduced_motion else table.pace)
        if moved:
            table.services.audio.play("tick")
        return moved

    def draw(self, canvas: Canvas, table: Table) -> None:
        view, frame, seating, target = table.picture.view, table.frame, table.seating, self._target(table)
        counted = view.rules.as_taken or (table.counter.goal != view.scores and not view.cards)
        for side, seat in enumerate(seating.seats):
            score, sitter = table.counter.shown[seat], seating.sitters[seat]
            pending = BRISQUE * table.coins_landed if side == NEAR and not counted else 0
            marker = (
                side,
                sitter.name,
                score,
                target,
                pending,
                sitter.portrait if side == NEAR else "",
                view.form.settled and bool(target),
            )
            canvas.again((frame, marker), markers.draw_marker, frame.markers[side], *marker)
            if seating.rubber:
                markers.draw_games_won(canvas, frame.markers[side], side, seating.rubber.won[seat])
            lamps = frame, side, markers.lamps_lit(score, target), side
            canvas.again(lamps, markers.draw_lamps, *lamps)

    def brisque_caption(self, table: Table) -> str:
        view, points = table.picture.view, BRISQUE * table.coins_landed
        if view.form.settled:
            return tr("{n} if needed", n=points)
        return tr("{n} scored", n=points) if view.rules.as_taken else tr("{n} at the end", n=points)

    def scoring(self, event: Public, table: Table) -> list[Beat]:
        if isinstance(event, Declared):
            return [*MeldCelebration(table).beats(event), *self._fly(table, event.seat, event.meld.points)]
        if isinstance(event, Seven):
            return self._fly(table, event.seat, SEVEN_POINTS)
        if isinstance(event, CarteBlanche):
            return self._fly(table, event.seat, event.points)
        if not event.points:
            return []
        pan = 0.6 if table.picture.side(event.winner) == FAR else -0.6
        landed = Beat(partial(table.services.audio.play, "coin", pan=pan), 0.3, 0.3, click=table.waits_for_click)
        return [wait(0.3), *self._fly(table, event.winner, event.points), landed]

    def finale(self, hand: HandScore, table: Table) -> list[Beat]:
        if (winner := hand.winner) is None:
            return []
        if hand.settlement:
            return self._last_trick(table, hand, hand.settlement)
        seating = table.seating.together()
        lost = seating.spoken_to and winner == seating.far

        def begin() -> None:
            table.services.audio.play("loss" if lost else "win")
            table.roll_scores(hand.scores)
            shown = seating.opponent if seating.spoken_to else seating.sitters[winner]
            effect = Finale(
                title=seating.says(winner, Phrase("You win!"), Phrase("{name} wins")),
                colour=COLD if lost else sunburst.CRIMSON,
                cold=lost,
                scores=tr("{won} to {lost}", won=hand.scores[winner], lost=hand.scores[1 - winner]),
                portrait=shown.portrait,
                mood="wincing" if seating.is_you(winner) else "gloating",
            )
            table.effects.append(effect)
            table.fireworks(0 if lost else 30)

        return [
            Beat(begin, _FINAL_CHORD, 0.6),
            Beat(partial(table.fireworks, 0 if lost else 50), _FINALE - _FINAL_CHORD, 0.6),
        ]

    def _last_trick(self, table: Table, hand: HandScore, settlement: Settlement) -> list[Beat]:
        """Scores the last trick, and leaves the winner for the settlement to name."""
        if table.picture.view.scores == hand.scores:  # the game was over when it was opened
            return []
        seat = int(not hand.tallies[0].last_trick)
        points, side = hand.tallies[seat].last_trick, table.picture.side(seat)

        def announce() -> None:
            table.services.audio.play("seven")
            table.effects.append(ScoreBanner(table.time_to_read(1.0), title=tr("Last trick"), points=points, side=side))
            table.show(table.picture._replace(view=table.picture.view._replace(scores=settlement.bare)))

        return [Beat(announce, 1.0, 0.3), *self._fly(table, seat, points), wait(0.6)]

    def _target(self, table: Table) -> int:
        view = table.picture.view
        return 0 if not self._show_target else RUBICON_LINE if view.form.settled else view.rules.target

    def _fly(self, table: Table, seat: int, points: int) -> list[Beat]:
        """Sends the points from the middle of the table to the seat's last lit lamp."""
        side, seconds = table.picture.side(seat), 0.35 if table.long_game else 0.45

        def lamp() -> Point:
            lit = markers.lamps_lit(table.picture.view.scores[seat], self._target(table))
            return lamp_spot(table.frame, side, max(0, lit - 1))

        def take_off() -> None:
            if table.pace and not table.reduced_motion:
                start = table.frame.centre, table.frame.middle + 120
                table.effects.append(
                    FlyingPoints(seconds * table.pace, start=start, goal=lamp(), points=points, side=side)
                )

        def land() -> None:
            table.roll_scores(table.picture.view.scores)
            table.sparkle(lamp(), 0 if side == FAR else 10, 300, life=0.6)
            view = table.picture.view
            if view.form.settled and view.scores[seat] - points < RUBICON_LINE <= view.scores[seat]:
                table.timeline.cut_in(*moments.crossing(table, seat))

        return [Beat(take_off, seconds), Beat(land)]
