"""The beats for carte blanche, for making trumps, and for crossing the Rubicon."""

from functools import partial

from game.language import Phrase, tr
from game.rules.events import CarteBlanche, TrumpsMade
from game.ui.phrases import ARE_TRUMPS
from game.ui.table import furniture
from game.ui.table.effects import Glow, ScoreBanner
from game.ui.table.grouping import arranged
from game.ui.table.picture import FAR, NEAR, Staged
from game.ui.table.room import LAMPS_A_SIDE, lamp_spot
from game.ui.table.rubicon_effects import FLIES_AT, LANDS_AT, Crossing, TrumpsSeal
from game.ui.table.table import Table
from game.ui.table.timeline import Beat

_TRUMPS, _CROSSING = 1.6, 2.3  # seconds
_NO_COURT = {
    True: (Phrase("You were dealt no king, queen or jack"), Phrase("{name} was dealt no king, queen or jack")),
    False: (
        Phrase("You have still drawn no king, queen or jack"),
        Phrase("{name} has still drawn no king, queen or jack"),
    ),
}


def carte_blanche(table: Table, event: CarteBlanche) -> list[Beat]:
    """The cards are turned up in the middle one by one, lie there to be read, and go back to the hand."""
    side, dealt = table.picture.side(event.seat), len(event.cards) > 1
    cards = tuple(arranged(event.cards, table.settings.sort, ""))
    # The opponent's cards are news, and so they lie there at any speed.
    seconds, least = ((1.6, 0.6), (2.8, 2.0))[side] if dealt else ((0.8, 0.3), (1.1, 0.7))[side]

    def turn_up(count: int) -> None:
        if count == 1 and table.pace and not table.timeline.rushing:
            table.effects.append(Glow(60, side=side))
        table.caption = ("", "")
        table.services.audio.play("flip")
        table.show(table.picture._replace(staged=Staged(event.seat, len(cards), cards[:count])))

    def claim() -> None:
        table.services.audio.play("carte_blanche" if dealt else "seven")
        why = table.seating.says(event.seat, *_NO_COURT[dealt])
        banner = ScoreBanner(
            table.time_to_read(seconds, least), title=tr("Carte blanche"), points=event.points, side=side, below=why
        )
        table.effects.append(banner)
        table.react("pleased" if side == FAR else "rueful")
        table.sparkle((table.frame.centre, table.frame.middle), 4 * len(cards) if side == NEAR else 0, 800)

    def take_back() -> None:
        table.remove_effects(Glow)
        table.show(table.picture._replace(staged=None).after(event))

    turning = [Beat(partial(turn_up, count), 0.1 if count < len(cards) else 0.3) for count in range(1, len(cards) + 1)]
    return [*turning, Beat(claim, seconds, least), Beat(take_back)]


def trumps_made(table: Table, event: TrumpsMade) -> list[Beat]:
    side = table.picture.side(event.seat)

    def strike() -> None:
        table.caption = (ARE_TRUMPS[event.suit](), "")
        table.services.audio.play("trumps_made")
        if table.pace and not table.timeline.rushing:
            seconds, goal = _TRUMPS * table.pace, furniture.trumps_spot(table.frame, table.picture.view)
            table.effects += [
                Glow(seconds * FLIES_AT, side=side),
                TrumpsSeal(seconds, suit=event.suit, goal=goal),
                ScoreBanner(seconds * FLIES_AT, title=ARE_TRUMPS[event.suit](), points=0, side=side),
            ]

    def land() -> None:
        table.services.audio.play("stamp", pan=-0.5)
        table.show(table.picture.after(event))
        table.sparkle(furniture.trumps_spot(table.frame, table.picture.view), 14, 420, 0.6)

    return [Beat(strike, _TRUMPS), Beat(land, 0.25, 0.6 if not table.pace else 0)]


def crossing(table: Table, seat: int) -> list[Beat]:
    side, says = table.picture.side(seat), partial(table.seating.says, seat)

    def leap() -> None:
        table.services.audio.play("crossing")
        effect = Crossing(
            table.time_to_read(_CROSSING, 1.0),
            title=says(Phrase("You cross the Rubicon"), Phrase("{name} crosses the Rubicon")),
            below=says(
                Phrase("Win or lose, you cannot now be rubiconed."), Phrase("Your opponent cannot now be rubiconed.")
            ),
            portrait=table.seating.sitters[seat].portrait,
            side=side,
        )
        table.effects.append(effect)

    def land() -> None:
        table.react("pleased" if side == FAR else "rueful")
        for lamp in range(0, LAMPS_A_SIDE, 4) if side == NEAR else ():
            table.sparkle(lamp_spot(table.frame, side, lamp), 7, 520)

    return [Beat(leap, _CROSSING * LANDS_AT, LANDS_AT), Beat(land, _CROSSING * (1 - LANDS_AT), 1 - LANDS_AT)]
