"""All that a seat may know, as a plain value with no way back to the state."""

from collections import Counter
from typing import NamedTuple

from game.rules.cards import Card, Cards
from game.rules.events import CarteBlanche, Declared, Public, Seven, Trick, tricks_in
from game.rules.form import CLASSIC, Form
from game.rules.hand import State
from game.rules.melds import MeldTable
from game.rules.moves import PASS, Move, declarations, legal_plays, seven_offered
from game.rules.switches import Rules


class Recalled(NamedTuple):
    """Facts about the past that a view carries in place of a full history."""

    played: Cards = ()
    held: Cards = ()  # cards known to be in the opponent's concealed hand, in phase 2
    brisques: tuple[int, int] | None = None  # how many each seat has won


class View(NamedTuple):
    """A hand as one seat sees it. "Their" means the opponent's."""

    seat: int
    rules: Rules
    trumps: str
    cards: Cards  # the seat's own, sorted; the marked ones lie on the table
    their_table: Cards
    their_concealed: int  # how many cards
    turn_up: Card | None
    stock: int  # how many cards are left to draw, the turn-up included
    scores: tuple[int, int]  # by seat
    ends_at_once: bool
    led: Card | None
    my_turn: bool
    declaring: bool  # whether this seat must declare or pass; never the opponent, as that would reveal a meld
    seven_open: bool  # whether the seven of trumps may now be exchanged or shown
    history: tuple[Public, ...] | None  # None for a player who does not count cards
    dealer: int
    phase: int
    recalled: Recalled = Recalled()
    form: Form = CLASSIC
    own_stock: Cards = ()  # what is left of the seat's own pack, sorted; `stock` then counts these
    broken: tuple[Cards, Cards] = ((), ())  # by seat: the melds that may be mended

    @property
    def must_answer(self) -> Card | None:
        """The card led, if there is a duty to follow it."""
        return self.led if self.phase == 2 or self.form.strict else None

    def melds_of(self, seat: int) -> MeldTable:
        return self.form.seats[seat].melds

    @property
    def tricks_to_meld(self) -> int:
        """Phase 1 tricks not yet won, the one being played included."""
        if self.form.own_packs:
            return self.form.tricks - tricks_in(self.history or ())
        return self.stock // 2 - self.declaring

    @property
    def on_first_trick(self) -> bool:
        return self.stock == 2 * self.form.tricks

    def table(self, seat: int) -> Cards:
        return tuple(card for card in self.cards if card.marks) if seat == self.seat else self.their_table

    def with_breaks(self, seat: int, breaks: Cards) -> "View":
        return self._replace(broken=(self.broken[0], breaks) if seat else (breaks, self.broken[1]))

    def declarations(self, cards: Cards) -> tuple[Move, ...]:
        """What a trick's winner could score with these cards, under the rules in force."""
        table, broken = self.melds_of(self.seat), self.broken[self.seat]
        return declarations(cards, self.trumps, self.seven_open, self.rules.table_melds, table, broken)

    def legal_moves(self) -> tuple[Move, ...]:
        if not self.my_turn:
            return ()
        if self.declaring:
            return (*self.declarations(self.cards), PASS)
        return legal_plays(self.cards, self.trumps, self.must_answer)

    def uncounted(self) -> "View":
        """The same position for a player who remembers nothing."""
        # Whether the opponent has shown its seven is forgotten too.
        holds_seven = Card("7", self.trumps) in self.cards
        seven_open = self.seven_open if holds_seven else seven_offered(self.rules, self.turn_up)
        return self._replace(history=None, seven_open=seven_open)

    def known(self) -> Cards:
        """The cards that counting proves to be in the opponent's concealed hand. In phase 2 that is all of them."""
        if self.history is None:
            return self.recalled.held
        if self.phase == 2:
            return tuple(sorted(self.out_of_sight().elements()))
        them = 1 - self.seat
        known: Counter[Card] = Counter()
        for event in self.history:
            if isinstance(event, Trick):
                known -= Counter([event.card_of(them)])
            elif event.seat == them:
                known = _known_after(known, event, Card("7", self.trumps))
        if self.led and self.my_turn:
            known -= Counter([self.led])
        return tuple(sorted(known.elements()))

    def out_of_sight(self) -> Counter[Card]:
        """The opponent's concealed cards and the face-down stock; without counting, the played cards as well."""
        seen = [*self.cards, *self.their_table, *self.recalled.played]
        seen += [card for card in (self.turn_up, self.led) if card]
        for event in self.history or ():
            if isinstance(event, Trick):
                seen += (event.led, event.answer)
        return Counter(self.form.pack) - Counter(card.plain for card in seen)

    def unseen(self) -> Counter[Card]:
        """The cards out of sight, less those known to be the opponent's."""
        return self.out_of_sight() - Counter(self.known())


def _known_after(known: Counter[Card], event: Declared | Seven | CarteBlanche, seven: Card) -> Counter[Card]:
    if isinstance(event, CarteBlanche):
        return known + Counter(event.cards)
    if isinstance(event, Declared):
        return known - Counter(event.cards)
    if event.gained:
        return known + Counter([event.gained])
    return known | Counter([seven]) if event.how == "shown" else known


def view_of(state: State, seat: int, counting: bool = True) -> View:
    theirs = state.cards[1 - seat]
    table = tuple(card for card in theirs if card.marks)
    view = View(
        seat=seat,
        rules=state.rules,
        trumps=state.trumps,
        cards=state.cards[seat],
        their_table=table,
        their_concealed=len(theirs) - len(table),
        turn_up=state.turn_up,
        stock=len(state.own_stocks[seat]) if state.form.own_packs else len(state.stock) + bool(state.turn_up),
        scores=state.scores,
        ends_at_once=state.ends_at_once,
        led=state.led,
        my_turn=state.turn == seat,
        declaring=state.declaring and state.turn == seat,
        seven_open=state.seven_open,
        history=state.history,
        dealer=state.dealer,
        phase=state.phase,
        form=state.form,
        own_stock=tuple(sorted(state.own_stocks[seat])),
        broken=state.broken,
    )
    return view if counting else view.uncounted()
