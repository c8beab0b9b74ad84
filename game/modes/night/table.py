"""One table of a night as a value: a hand in the night's form, and what it has paid."""

from typing import Literal, NamedTuple

from game.language import Phrase
from game.modes.night import draws, ledger
from game.modes.night.opponents import with_honours
from game.modes.night.terms import Terms
from game.modes.night.till import Payment, Totals
from game.rules import hand
from game.rules.cards import GLASS, Cards
from game.rules.errors import Illegal
from game.rules.events import Declared, Event, HandOver, Trick
from game.rules.moves import Move
from game.rules.switches import END_OF_HAND, Rules
from game.rules.view import View, view_of

PLAYER, OPPONENT = 0, 1
_RULES = Rules(10_000, finish=END_OF_HAND, table_melds=True)


class Choice(NamedTuple):
    """The moves that only a night has: changing cards, and leaving once the quota is made."""

    kind: Literal["change", "leave"]
    cards: Cards = ()


LEAVE = Choice("leave")
TableMove = Move | Choice


class NightTable(NamedTuple):
    terms: Terms
    state: hand.State
    totals: Totals
    changing: bool  # the player has yet to say which cards to change before the first trick
    moves: tuple[TableMove, ...] = ()
    payments: tuple[Payment, ...] = ()
    left: bool = False

    @property
    def made(self) -> bool:
        return self.totals.chips >= self.terms.booking.quota

    @property
    def turn(self) -> int | None:
        return None if self.left else self.state.turn

    @property
    def may_leave(self) -> bool:
        return self.made and self.turn == PLAYER and not self.state.declaring

    @property
    def changes_left(self) -> int:
        """Those not used before the first trick can be used later, while the pack has cards to give."""
        used = sum(len(move.cards) for move in self.moves if move.kind == "change")
        return min(self.terms.changes - used, len(self.state.own_stocks[PLAYER]))

    @property
    def shattered(self) -> Cards:
        """The player's glass cards that have been captured."""
        lost = (event for event in self.state.history if isinstance(event, Trick) and event.winner == OPPONENT)
        return tuple(card.plain for trick in lost if (card := trick.card_of(PLAYER)).finish == GLASS)

    @property
    def their_hand(self) -> Cards | None:
        """The opponent's concealed cards, if a charm shows them."""
        return self.state.concealed(OPPONENT) if "opera_glasses" in self.terms.in_force else None

    def view(self, seat: int) -> View:
        return view_of(self.state, seat)

    def fault(self, move: TableMove) -> Phrase | None:
        if self.turn is None:
            return Phrase("The table is over.")
        if self.changing and move.kind != "change":
            return Phrase("First choose which cards to change.")
        if isinstance(move, Move):
            return hand.fault(self.state, move)
        if move.kind == "leave":
            return None if self.may_leave else Phrase("You may leave on your turn to play, once the quota is made.")
        if self.turn != PLAYER or self.state.declaring or not (self.changing or move.cards):
            return Phrase("Cards are changed on your turn to play.")
        held = self.state.concealed(PLAYER)
        if len(move.cards) > self.changes_left or any(move.cards.count(c) > held.count(c) for c in move.cards):
            return Phrase("You may change up to {n} more of the cards in your hand.", n=self.changes_left)
        return None

    def play(self, move: TableMove) -> tuple["NightTable", tuple[Event, ...]]:
        if broken := self.fault(move):
            raise Illegal(broken)
        table = self._replace(moves=(*self.moves, move), changing=False)
        if move.kind == "leave":
            return table._replace(left=True), (HandOver(False),)
        if isinstance(move, Choice):
            state, events = hand.redraw(self.state, PLAYER, move.cards, keep=True)
            return table._replace(state=state), events if move.cards else ()
        state, events = hand.apply(self.state, move)
        table = table._replace(state=state)
        for event in events:
            if paid := table._payments_for(event):
                table = table._replace(payments=(*table.payments, *paid), totals=paid[-1].after)
        if "cutting_in" in self.terms.in_force and any(_lost_trick(event) for event in events):
            return table._queen_taken(events)
        return table, events

    def _payments_for(self, event: Event) -> tuple[Payment, ...]:
        standing = self.terms, self.state.trumps, self.totals
        match event:
            case Trick():
                return ledger.trick(*standing, event.card_of(PLAYER), event.card_of(OPPONENT), event.winner == PLAYER)
            case Declared(seat, meld, cards):
                return (ledger.cash(*standing, meld, cards) if seat == PLAYER else ledger.their_meld(*standing),)
            case HandOver() if self.totals.pot and self.totals.run:  # the last trick takes what is left
                return (ledger.cash(*standing),)
        return ()

    def _queen_taken(self, events: tuple[Event, ...]) -> tuple["NightTable", tuple[Event, ...]]:
        """It is replaced from the pack, and breaks no meld. None is taken once the pack is nearly out."""
        queens = [card for card in self.state.cards[PLAYER] if card.rank == "Q" and card.marks]
        if not queens or self.turn is None or len(self.state.own_stocks[PLAYER]) < 2:
            return self, events
        state, taken = hand.redraw(self.state, PLAYER, (queens[0],), keep=False)
        return self._replace(state=state), events + taken


def _lost_trick(event: Event) -> bool:
    return isinstance(event, Trick) and event.winner == OPPONENT


def lay_table(terms: Terms, stocks: tuple[Cards, Cards]) -> NightTable:
    """The opponent deals, so the player leads."""
    state = hand.deal_own_packs(terms.form, stocks, OPPONENT, _RULES)
    return NightTable(terms, state, ledger.opening(terms, state.trumps), changing=terms.changes > 0)


def deal_table(terms: Terms, *key: object) -> NightTable:
    """The `key` decides the shuffle. The opponent's pack is made up once trumps are known."""
    form, mine = terms.form, tuple(draws.shuffled(terms.kit.pack, *key, PLAYER))
    theirs = with_honours(form.packs[OPPONENT], terms.booking.floor, form.own_trumps(mine))
    terms = terms._replace(form=form._replace(packs=(terms.kit.pack, theirs)))
    return lay_table(terms, (mine, tuple(draws.shuffled(theirs, *key, OPPONENT))))
