"""Turns the rules' events into beats: what moves, what sounds and what is said, in what order."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import zip_longest

from game.language import Phrase, tr
from game.rules.cards import Card, without
from game.rules.events import CarteBlanche, Declared, Drew, Event, PhaseTwo, Played, Removed, Seven, Trick, TrumpsMade
from game.rules.following import undealt
from game.rules.moves import SEVEN_POINTS
from game.rules.tricks import BRISQUE, beats
from game.rules.view import View
from game.ui.phrases import ARE_TRUMPS
from game.ui.table import moments
from game.ui.table.effects import Banner, FlyingCoin, Riffle, ScoreBanner
from game.ui.table.furniture import MOST_COINS
from game.ui.table.grouping import arranged
from game.ui.table.picture import FAR, NEAR, Picture
from game.ui.table.table import Table
from game.ui.table.timeline import Beat, wait
from game.ui.widgets.coins import coin_spot

_RESUMING = 0.45  # seconds after the table comes back, in which a second press must play nothing
_FORETHOUGHT = 0.22  # seconds before the computer's card, which it may have chosen in no time
_PLAYED_SEVEN = 0.9  # seconds
_LONG_GAME_TEMPO = 0.7
_LAST_TRICKS = {8: Phrase("The last eight tricks"), 9: Phrase("The last nine tricks")}
_LEADS = (Phrase("You lead {card}"), Phrase("{name} leads {card}"))
_SEVEN_SCORES = (Phrase("You score {n} for the seven"), Phrase("{name} scores {n} for the seven"))
_DUTIES = Phrase(
    "Melds return to the hand, and melding is over. Now you must follow suit and win the trick if you can."
)
_MUST_TRUMP = Phrase("With no card of the suit, you must trump.")
# By the number of brisques in a trick.
_BRISQUES = {1: Phrase("One brisque."), 2: Phrase("Two brisques.")}
_AS_TAKEN = {1: Phrase("One brisque scores {n}."), 2: Phrase("Two brisques score {n}.")}
_WITH_THE_LAST = {
    0: Phrase("The last trick scores {n}."),
    1: Phrase("With its brisque it scores {n}."),
    2: Phrase("With two brisques it scores {n}."),
}


class Director:
    """Queues the beats for events on a table's timeline.

    `thinking` tells whether the opponent's next move is still awaited. A `remote` opponent is a person at another
    computer, whose moves are shown as soon as they come.
    """

    def __init__(self, table: Table, thinking: Callable[[], bool] = lambda: False, remote: bool = False) -> None:
        self._table = table
        self._thinking = thinking
        self._remote = remote
        self._last: Event | None = None
        self._sound = table.services.audio.play
        self._tempo = table.config.tempo * (_LONG_GAME_TEMPO if table.long_game else 1)

    @property
    def awaits_remote_move(self) -> bool:
        """Whether a trick that a remote opponent has won is waiting for their meld or their next card."""
        won = isinstance(self._last, Trick) and self._far(self._last.winner)
        return self._remote and won and self._thinking()

    def deal(self, view: View) -> None:
        table = self._table
        # A new table has no cards to gather.
        table.jump(Picture(undealt(view), dealing=True), at_once=not table.clock, order=())
        table.caption = (self._says(view.dealer, Phrase("You deal"), Phrase("{name} deals")), "")
        mine = iter(arranged(view.cards, table.settings.sort, view.trumps))
        table.timeline.add(Beat(self._shuffle, 0.9 * self._tempo))
        order = view.form.deal_order(view.dealer)
        for place, seat in enumerate(order):
            packet_ends = order[place + 1 : place + 2] != (seat,)
            dealt = Drew(seat, next(mine) if seat == view.seat else None)
            table.timeline.add(Beat(partial(self._draw, dealt, "deal"), (0.2 if packet_ends else 0.07) * self._tempo))
        table.timeline.add(Beat(self._turn_up, 0.7))
        self.stage(view.history or ())

    def resume(self, view: View, news: Sequence[Event]) -> None:
        """Lays the table as it stands, and shows of the news only what was private: the card drawn."""
        table = self._table
        drawn = [event.card for event in news if isinstance(event, Drew) and event.card]
        # A trick's winner has yet to see the cards shown for carte blanche, which the curtain kept from the loser.
        claims = [] if view.led else [event for event in news if isinstance(event, CarteBlanche)]
        view = _before(view, claims)
        table.jump(Picture(view._replace(cards=without(view.cards, drawn))), at_once=True)
        table.caption = (tr("You drew {card}", card=drawn[0].named) if drawn else "", "")
        table.timeline.add(
            wait(_RESUMING, _RESUMING),
            Beat(partial(table.show, Picture(view), drawn=next(iter(drawn), None)), 0.5 if drawn else 0, 0.25),
        )
        self.stage(claims)
        if PhaseTwo() in news:
            self.stage([PhaseTwo()])

    def stage(self, events: Sequence[Event], brisk: bool = False, hold_trick: bool = False) -> list[Beat]:
        """Queues the events. If they are `brisk`, tricks go by sooner and melds are not celebrated.

        With `hold_trick` the last trick is announced and left lying on the table. The beats that would have followed
        are returned instead of being queued.
        """
        beats: list[Beat] = []
        held: list[Beat] = []
        last_trick = next((event for event in reversed(events) if isinstance(event, Trick)), None)
        for event, following in zip_longest(events, events[1:]):
            if hold_trick and isinstance(event, Trick) and event is last_trick:
                beats.append(Beat(partial(self._announce, event)))
                held += [*self._table.scoreboard.scoring(event, self._table), self._gathering(event)]
            else:
                (held or beats).extend(self._beats(event, following, brisk))
            self._last = event
        self._table.timeline.add(*beats)
        return held

    def _beats(self, event: Event, following: Event | None, brisk: bool) -> list[Beat]:
        table = self._table
        match event:
            case Played(seat):
                outcome = following if isinstance(following, Trick | Seven) else None
                played = [
                    Beat(partial(self._play, event, outcome), 0.24 * self._tempo),
                    Beat(partial(self._sound, "snap")),
                ]
                return [wait(_FORETHOUGHT * self._tempo), *played] if self._far(seat) and not self._remote else played
            case Trick():
                reading = wait(0.55 if brisk or table.long_game else 0.9, 0.3)._replace(click=table.waits_for_click)
                scoring = table.scoreboard.scoring(event, table)
                return [Beat(partial(self._announce, event)), *(scoring or [reading]), self._gathering(event)]
            case Drew():
                return [
                    Beat(
                        partial(self._draw, event, "slide"),
                        (0.12 if isinstance(following, Drew) else 0.2) * self._tempo,
                    )
                ]
            case Declared() if brisk:
                return [Beat(partial(self._apply, event), 0.7)]
            case Declared():
                return table.scoreboard.scoring(event, table)
            case CarteBlanche():
                return [*moments.carte_blanche(table, event), *table.scoreboard.scoring(event, table)]
            case TrumpsMade():
                return moments.trumps_made(table, event)
            case Removed():
                return [Beat(partial(self._remove, event), 0.35 if event.kept else 1.2, 0 if event.kept else 0.3)]
            case Seven(_, "played"):
                decided = [Beat(partial(self._apply, following))] if isinstance(following, Trick) else []
                scoring = table.scoreboard.scoring(event, table)
                return [Beat(partial(self._played_seven, event), _PLAYED_SEVEN, 0.3), *scoring, *decided]
            case Seven():
                return [Beat(partial(self._declared_seven, event), 1.2, 0.3), *table.scoreboard.scoring(event, table)]
            case PhaseTwo():
                return [Beat(self._phase_two, 3.4, least=1.0)]
        return [wait(0.5)]

    def _gathering(self, trick: Trick) -> Beat:
        """The opponent's trick lies there until they have decided on a meld, so that no pause gives one away."""

        def decided() -> bool:
            deciding = self.awaits_remote_move if self._remote else self._thinking()
            return not (self._far(trick.winner) and deciding)

        return Beat(partial(self._gather, trick), 0.24 * self._tempo, ready=decided)

    def _apply(self, event: Event) -> None:
        self._table.show(self._table.picture.after(event))

    def _far(self, seat: int) -> bool:
        return self._table.picture.side(seat) == FAR

    def _says(self, seat: int, of_you: Phrase, of_another: Phrase, **details: object) -> str:
        return self._table.seating.says(seat, of_you, of_another, **details)

    def _draw(self, event: Drew, sound: str) -> None:
        self._sound(sound, pan=-0.4)
        self._table.show(self._table.picture.after(event), drawn=None if self._table.picture.dealing else event.card)

    def _remove(self, event: Removed) -> None:
        table = self._table
        self._sound("gather", pan=-0.4)
        taken = (
            self._says(
                1 - event.seat,
                Phrase("You take {card}"),
                Phrase("{name} takes your {label}"),
                card=event.cards[0].named,
                label=event.cards[0].label,
            )
            if not event.kept
            else ""
        )
        table.caption = (taken, "")
        table.show(table.picture.after(event), pile=None if event.kept else FAR)

    def _shuffle(self) -> None:
        table = self._table
        self._sound("shuffle", pan=-0.4)
        if table.pace and not table.reduced_motion:
            table.effects.append(Riffle(0.9 * self._tempo * table.pace))

    def _turn_up(self) -> None:
        table = self._table
        if table.picture.view.form.trumps == "first marriage":
            table.caption = (tr("There is no turn-up"), tr("The first marriage or sequence makes trumps."))
        else:
            self._sound("flip", pan=-0.5)
            table.caption = (ARE_TRUMPS[table.picture.view.trumps](), "")
        table.show(table.picture._replace(dealing=False))

    def _play(self, event: Played, outcome: Trick | Seven | None) -> None:
        """The card's `outcome` goes into the picture with it, since that says where the card lies."""
        table = self._table
        backs = [sprite for sprite in table.sprites.all if sprite.place[:2] == ("their hand", None)]
        if self._far(event.seat) and backs and not event.card.marks:
            # The middle back is always the one that moves, so its place tells nothing.
            table.sprites.all.remove(middle := backs[len(backs) // 2])
            table.sprites.all.append(middle)
        words = (Phrase("You play {card}"), Phrase("{name} plays {card}")) if table.picture.view.led else _LEADS
        table.caption = (self._says(event.seat, *words, card=event.card.named), "")
        picture = table.picture.after(event)
        table.show(picture.after(outcome) if outcome else picture)

    def _announce(self, trick: Trick) -> None:
        table = self._table
        table.caption = (
            self._says(trick.winner, Phrase("You win the trick"), Phrase("{name} wins the trick")),
            verdict(trick, table.picture.view.trumps),
        )
        if trick.brisques:
            lost = self._far(trick.winner)
            table.react((("rueful", "wincing"), ("pleased", "gloating"))[lost][len(trick.brisques) - 1])
            if not lost:
                self._sound("brisque")

    def _gather(self, trick: Trick) -> None:
        table, side = self._table, self._table.picture.side(trick.winner)
        self._sound("gather", pan=-0.4)
        table.show(table.picture._replace(taken=None), pile=side)
        if side == NEAR and table.pace and not (table.reduced_motion or table.config.sinks):
            first = table.coins - len(trick.brisques)
            for number in range(len(trick.brisques)):
                start = table.frame.centre, table.frame.middle
                goal = coin_spot(table.frame.coins, min(first + number, MOST_COINS - 1))
                landed = partial(self._sound, "coin", pan=-0.6)
                table.effects.append(
                    FlyingCoin(0.6 * table.pace, -0.14 * number, start=start, goal=goal, landed=landed)
                )

    def _declared_seven(self, event: Seven) -> None:
        table = self._table
        if self._far(event.seat) and event.gained and table.picture.their_hand is None:
            self._swap_with_turn_up()
        if event.how == "turned up":
            said = self._says(
                event.seat, Phrase("A seven is turned up: you dealt"), Phrase("A seven is turned up: {name} dealt")
            )
        elif event.gained:
            words = Phrase("You exchange it for {card}"), Phrase("{name} exchanges it for {card}")
            said = self._says(event.seat, *words, card=event.gained.named)
        else:
            said = self._says(event.seat, Phrase("You show it"), Phrase("{name} shows it"))
        self._apply(event)
        self._sound("seven")
        table.caption = (self._says(event.seat, *_SEVEN_SCORES, n=SEVEN_POINTS), "")
        seven, title = Card("7", table.picture.view.trumps), f"{tr('Seven of trumps')}  {SEVEN_POINTS}"
        table.effects.append(Banner(table.time_to_read(1.2), title=title, above=said, card=seven))

    def _played_seven(self, event: Seven) -> None:
        table, side = self._table, self._table.picture.side(event.seat)
        self._sound("seven")
        table.caption = (self._says(event.seat, *_SEVEN_SCORES, n=SEVEN_POINTS), "")
        seconds = table.time_to_read(_PLAYED_SEVEN)
        table.effects.append(ScoreBanner(seconds, title=tr("Seven of trumps"), points=SEVEN_POINTS, side=side))
        table.sparkle(table.frame.trick_spot(side), 14 if side == NEAR else 0, 620, 0.6)

    def _swap_with_turn_up(self) -> None:
        """The opponent has as many backs after an exchange as before, so one must be told to leave."""
        sprites = self._table.sprites.all
        back = next(sprite for sprite in sprites if sprite.place.zone == "their hand")
        back.place = back.place._replace(zone="trick")

    def _phase_two(self) -> None:
        self._apply(PhaseTwo())
        self._sound("phase_two")
        self._table.caption = ("", "")
        seconds, above = self._table.time_to_read(3.4, 1.0), tr("The stock is gone: phase 2")
        view = self._table.picture.view
        title, duties = _LAST_TRICKS[view.form.hand_size](), f"{_DUTIES} {_MUST_TRUMP}" if view.trumps else _DUTIES()
        self._table.effects.append(Banner(seconds, title=title, above=above, below=duties))


def _before(view: View, claims: Sequence[CarteBlanche]) -> View:
    """The view before these claims, which are the last things in its history."""
    if not (claims and view.history):
        return view
    first, second = (view.scores[seat] - sum(each.points for each in claims if each.seat == seat) for seat in (0, 1))
    return view._replace(scores=(first, second), history=view.history[: -len(claims)])


def verdict(trick: Trick, trumps: str) -> str:
    """Says why the trick was won, and what it is worth."""
    won, lost = trick.card_of(trick.winner), trick.card_of(1 - trick.winner)
    if beats(trick.answer, trick.led, trumps) == (trick.winner == trick.leader):
        why = tr("At this table, {card} beats any card.", card=won.named)
    elif won.face == lost.face:
        why = tr("Of two equal cards, the one led wins.")
    elif won.suit == lost.suit:
        why = tr("{card!c} beats {other_card}.", card=won.named, other_card=lost.named)
    elif won.suit == trumps:
        why = tr("{card!c} is a trump.", card=won.named)
    elif not trumps:
        why = tr("{card!c} is not of the suit led.", card=lost.named)
    else:
        why = tr("{card!c} is neither the suit led nor a trump.", card=lost.named)
    last = trick.points > BRISQUE * len(trick.brisques)
    worth = _WITH_THE_LAST if last else _AS_TAKEN if trick.points else _BRISQUES
    said = worth.get(len(trick.brisques))
    return f"{why} {said(n=trick.points)}" if said else why
