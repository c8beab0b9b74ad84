"""One hand, from the deal to the last trick, as a value: applying a move gives a new state and its events."""

from collections import Counter
from typing import NamedTuple, TypeVar

from game.language import Phrase, tr
from game.rules.cards import FACES, UNSEEN, Card, Cards, together, without
from game.rules.declaring import breaks_after_meld, breaks_after_play, breaks_left, meld_fault
from game.rules.errors import Illegal
from game.rules.events import (
    CarteBlanche,
    Declared,
    Drew,
    Event,
    HandOver,
    PhaseTwo,
    Played,
    Public,
    Removed,
    Seven,
    Trick,
    TrumpsMade,
    scorer,
    tricks_in,
)
from game.rules.form import CLASSIC, Form
from game.rules.melds import meld_of, trumps_made
from game.rules.moves import (
    PASS,
    SEVEN,
    SEVEN_POINTS,
    Move,
    cards_after,
    declarations,
    legal_plays,
    scores_when_played,
    seven_offered,
)
from game.rules.switches import AT_ONCE, Rules
from game.rules.tally import settlement, tally
from game.rules.tricks import broken_duty, trick_points

T = TypeVar("T")
_NOT_HELD = {  # by the copies that a move names
    1: Phrase("The player does not hold {notation}."),
    2: Phrase("The player does not hold {notation} twice."),
    3: Phrase("The player does not hold {notation} three times."),
    4: Phrase("The player does not hold {notation} four times."),
    5: Phrase("The player does not hold {notation} so many times."),
}


class State(NamedTuple):
    """Everything about a hand at one moment, hidden cards included. A player gets only a `View` of it."""

    rules: Rules
    dealer: int
    trumps: str  # empty if there are none, or none yet
    cards: tuple[Cards, Cards]  # each seat's cards, sorted; the marked ones lie on the table
    stock: Cards  # the face-down cards, from the top
    turn_up: Card | None
    scores: tuple[int, int]
    turn: int | None  # None once the hand is over
    ends_at_once: bool = True  # whether reaching the target wins the game before this hand is played out
    led: Card | None = None
    declaring: bool = False  # whether the seat to move has just won a trick, and must declare or pass
    seven_shown: bool = False
    winner: int | None = None  # of the game
    history: tuple[Public, ...] = ()
    phase: int = 1
    form: Form = CLASSIC
    own_stocks: tuple[Cards, Cards] = ((), ())  # in place of the stock, where each seat draws from its own pack
    broken: tuple[Cards, Cards] = ((), ())  # each seat's melds that may be mended, as `declaring` keeps them

    @property
    def must_answer(self) -> Card | None:
        """The card led, if there is a duty to follow it."""
        return self.led if self.phase == 2 or self.form.strict else None

    @property
    def seven_open(self) -> bool:
        """Whether the rules now allow the move that exchanges or shows the seven of trumps."""
        return seven_offered(self.rules, self.turn_up) and not self.seven_shown

    @property
    def played_out(self) -> bool:
        return self.phase == 2 and not any(self.cards)

    def concealed(self, seat: int) -> Cards:
        return tuple(card for card in self.cards[seat] if not card.marks)


StateAndEvents = tuple[State, tuple[Event, ...]]


def deal(pack: Cards, dealer: int, rules: Rules, scores: tuple[int, int] = (0, 0)) -> StateAndEvents:
    form = rules.played_as
    _check_pack(pack, form)
    dealt = list(zip(pack, form.deal_order(dealer), strict=False))
    first, second = (tuple(sorted(card for card, to in dealt if to == seat)) for seat in (0, 1))
    if form.trumps != "turn-up":
        state = State(
            rules, dealer, "", (first, second), pack[len(dealt) :], None, scores, 1 - dealer, False, form=form
        )
        return _claim_carte_blanche(state, [(seat, state.cards[seat]) for seat in (1 - dealer, dealer)])
    if pack[len(dealt)] == UNSEEN:
        raise Illegal(Phrase("the turn-up is missing"))
    # Only a tie leaves a score at the target, and then hands are played out in full.
    at_once = rules.finish == AT_ONCE and max(scores) < rules.target
    turn_up, stock = pack[len(dealt)], pack[len(dealt) + 1 :]
    state = State(rules, dealer, turn_up.suit, (first, second), stock, turn_up, scores, 1 - dealer, at_once)
    if turn_up.rank == "7":
        return _score(state, Seven(dealer, "turned up"), SEVEN_POINTS)  # English only: a code
    return state, ()


def deal_own_packs(form: Form, stocks: tuple[Cards, Cards], dealer: int, rules: Rules) -> State:
    """Deals each seat its hand from its own pack, which `stocks` has in its shuffled order."""
    if any(Counter(stock) != Counter(pack) for stock, pack in zip(stocks, form.packs, strict=True)):
        raise Illegal(Phrase("the cards are not those of the packs"))
    first, second = (seat.hand_size for seat in form.seats)
    hands = tuple(sorted(stocks[0][:first])), tuple(sorted(stocks[1][:second]))
    state = State(rules, dealer, form.own_trumps(stocks[0]), hands, (), None, (0, 0), 1 - dealer, ends_at_once=False)
    return state._replace(form=form, own_stocks=(stocks[0][first:], stocks[1][second:]))


def redraw(state: State, seat: int, cards: Cards, keep: bool) -> StateAndEvents:
    """Replaces some of a seat's cards from its own stock. If they are to be kept, they go under it."""
    stock = state.own_stocks[seat] + (cards if keep else ())
    drawn, left = stock[: len(cards)], without(state.cards[seat], cards)
    breaks = breaks_left(state.broken[seat], left, state.trumps, state.form.seats[seat].melds)
    state = state._replace(
        broken=_with_seat(state.broken, seat, breaks),
        cards=_with_seat(state.cards, seat, together(left, drawn)),
        own_stocks=_with_seat(state.own_stocks, seat, stock[len(cards) :]),
    )
    return state, (Removed(seat, cards, keep), *(Drew(seat, card) for card in drawn))


def legal_moves(state: State) -> tuple[Move, ...]:
    if state.turn is None:
        return ()
    if state.declaring:
        return (*_declarations(state, state.turn), PASS)
    return legal_plays(state.cards[state.turn], state.trumps, state.must_answer)


def fault(state: State, move: Move) -> Phrase | None:
    """The rule that this move would break, in a player's words, or None if the move is legal."""
    if state.turn is None:
        return Phrase("The hand is over.") if state.winner is None else Phrase("The game is over.")
    cards = state.cards[state.turn]
    if move.kind == "seven" and not state.rules.seven_of_trumps:
        if state.form.trumps != "turn-up":
            return Phrase("In this game there is no turn-up, and a seven scores nothing.")
        if state.rules.seven_when_played:
            return Phrase("In this game the seven of trumps scores when it is played, and is not exchanged.")
        return Phrase("The seven of trumps is switched off in this game.")
    for card in move.cards:
        if cards.count(card) < move.cards.count(card):
            named = min(move.cards.count(card), len(_NOT_HELD)) if card in cards else 1
            return _NOT_HELD[named].filled(notation=card)
    if move.kind == "play":
        if state.declaring:
            return Phrase("The trick's winner must declare or pass first.")
        return broken_duty(move.card, cards, led, state.trumps) if (led := state.must_answer) else None
    if move.kind == "meld" and state.phase == 1:
        table, breaks = state.form.seats[state.turn].melds, state.broken[state.turn]
        if broken := meld_fault(move.cards, state.trumps, state.rules.table_melds, table, breaks):
            return broken
    if not state.declaring:
        return (
            Phrase("Melding is over in phase 2.")
            if state.phase == 2
            else Phrase("There is nothing to declare now: a card is due.")
        )
    if move.kind == "seven" and Card("7", state.trumps) not in cards:
        return Phrase("The player does not hold the seven of trumps.")
    if move.kind == "seven" and state.seven_shown:
        return Phrase("The seven of trumps can be shown only once.")
    if move.kind == "seven" and not state.seven_open:
        return Phrase("In this game the seven of trumps is never shown: it scores when it is played.")
    return None


def apply(state: State, move: Move) -> StateAndEvents:
    if broken := fault(state, move):
        raise Illegal(broken)
    seat = state.turn
    assert seat is not None
    if move.kind == "play":
        return _play(state, seat, move.card)
    events: tuple[Event, ...] = ()
    if move.kind != "pass":
        state, events = _meld(state, seat, move) if move.kind == "meld" else _seven(state, seat)
    if state.turn is None or (move.kind == "meld" and _may_declare_again(state, seat)):
        return state, events
    state, drawn = _draw(state, seat)
    return state, events + drawn


def wrong_size(cards: int, size: int) -> Phrase:
    return Phrase("the pack has {n} cards, not {size}", n=cards, size=size)


def _check_pack(pack: Cards, form: Form) -> None:
    if len(pack) != len(form.pack):
        raise Illegal(wrong_size(len(pack), len(form.pack)))
    copies = Counter(pack)
    allowed = range(0 if UNSEEN in copies else form.copies, form.copies + 1)
    if wrong := [face for face in FACES if copies[face] not in allowed]:
        found = ", ".join(tr("{n} of {notation}", n=copies[face], notation=face) for face in wrong[:4])
        if form.copies == 2:
            raise Illegal(Phrase("the pack must hold two of each card, but has {found}", found=found))
        raise Illegal(Phrase("the pack must hold four of each card, but has {found}", found=found))


def _with_seat(pair: tuple[T, T], seat: int, value: T) -> tuple[T, T]:
    return (pair[0], value) if seat else (value, pair[1])


def _declarations(state: State, seat: int) -> tuple[Move, ...]:
    table, cards = state.form.seats[seat].melds, state.cards[seat]
    return declarations(cards, state.trumps, state.seven_open, state.rules.table_melds, table, state.broken[seat])


def _may_declare_again(state: State, seat: int) -> bool:
    allowed = state.form.seats[seat].melds_a_trick
    return any(isinstance(event, Trick) for event in state.history[-allowed:]) and bool(_declarations(state, seat))


def _play(state: State, seat: int, card: Card) -> StateAndEvents:
    led, cards = state.led, _with_seat(state.cards, seat, without(state.cards[seat], [card]))
    state = state._replace(cards=cards, led=led or card, turn=1 - seat)
    if card.marks:
        breaks = breaks_after_play(state.broken[seat], card, cards[seat], state.trumps, state.form.seats[seat].melds)
        state = state._replace(broken=_with_seat(state.broken, seat, breaks))
    events: tuple[Event, ...] = (Played(seat, card),)
    if scores_when_played(card, state.rules, state.turn_up):
        state, scored = _score(state, Seven(seat, "played"), SEVEN_POINTS)
        events += scored
    if led is None or state.turn is None:
        return state, events
    winner = seat if state.form.answer_wins(seat, card, led, state.trumps) else 1 - seat
    points = trick_points((led, card), state.played_out) if state.rules.as_taken else 0
    state, taken = _take_trick(state._replace(led=None, turn=winner), Trick(1 - seat, led, card, winner, points))
    return state, events + taken


def _take_trick(state: State, trick: Trick) -> StateAndEvents:
    if state.played_out:
        return _count_up(_add_to_history(state, trick, trick.points)), (trick, HandOver(True))
    state, events = _score(state, trick, trick.points)
    if state.phase == 2 or state.turn is None:
        return state, events
    if _declarations(state, trick.winner):
        return state._replace(declaring=True), events
    state, drawn = _draw(state, trick.winner)
    return state, events + drawn


def _meld(state: State, seat: int, move: Move) -> StateAndEvents:
    table = state.form.seats[seat].melds
    meld, breaks = meld_of(move.cards, state.trumps, table), state.broken[seat]
    assert meld is not None
    state = state._replace(
        broken=_with_seat(state.broken, seat, breaks_after_meld(breaks, move.cards, state.trumps, table))
    )
    state, events = _score(_holding_after(state, seat, move), Declared(seat, meld, move.cards), meld.points)
    if suit := trumps_made(move.cards, state.trumps, table):
        return state._replace(trumps=suit), (*events, TrumpsMade(seat, suit))
    return state, events


def _seven(state: State, seat: int) -> StateAndEvents:
    seven = Card("7", state.trumps)
    if state.turn_up == seven:
        return _score(state._replace(seven_shown=True), Seven(seat, "shown"), SEVEN_POINTS)
    exchanged = _holding_after(state, seat, SEVEN)._replace(turn_up=seven)
    return _score(exchanged, Seven(seat, "exchanged", state.turn_up), SEVEN_POINTS)


def _holding_after(state: State, seat: int, move: Move) -> State:
    cards = cards_after(state.cards[seat], move, state.trumps, state.turn_up, state.form.seats[seat].melds)
    return state._replace(cards=_with_seat(state.cards, seat, cards))


def _add_to_history(state: State, event: Public, points: int) -> State:
    seat = scorer(event)
    scores = _with_seat(state.scores, seat, state.scores[seat] + points)
    return state._replace(scores=scores, history=(*state.history, event))


def _score(state: State, event: Public, points: int) -> StateAndEvents:
    """Adds the event and its points, and ends the game if they reach the target."""
    state, seat = _add_to_history(state, event, points), scorer(event)
    if points and state.ends_at_once and state.scores[seat] >= state.rules.target:
        return state._replace(turn=None, declaring=False, winner=seat), (event, HandOver(False))
    return state, (event,)


def _draw(state: State, winner: int) -> StateAndEvents:
    if not state.form.phase_two and tricks_in(state.history) == state.form.tricks:
        return state._replace(turn=None, declaring=False), (HandOver(True),)
    if state.form.own_packs:
        return _draw_from_own_packs(state, winner)
    top, next_down, *rest = (*state.stock, state.turn_up) if state.turn_up else state.stock
    cards, draws = state.cards, ((winner, top), (1 - winner, next_down))
    for seat, new in draws:
        held = cards[seat] if rest else [card.plain for card in cards[seat]]
        cards = _with_seat(cards, seat, together(held, [new]))
    state = state._replace(cards=cards, stock=state.stock[2:], declaring=False)
    state, claimed = _claim_carte_blanche(state, [(seat, (new,)) for seat, new in draws])
    events = (*(Drew(*draw) for draw in draws), *claimed)
    if rest:
        return state, events
    return state._replace(turn_up=None, phase=2, broken=((), ())), (*events, PhaseTwo())


def _claim_carte_blanche(state: State, received: list[tuple[int, Cards]]) -> StateAndEvents:
    """Scores for each seat that has still had no court card, with the cards that it has just been dealt or drawn."""
    events: tuple[Event, ...] = ()
    if not state.form.carte_blanche:
        return state, events
    for seat, cards in received:
        if may_claim_carte_blanche(state, seat) and not any(card.is_court or card == UNSEEN for card in cards):
            claim = CarteBlanche(seat, cards, state.form.carte_blanche)
            state, events = _add_to_history(state, claim, claim.points), (*events, claim)
    return state, events


def may_claim_carte_blanche(state: State, seat: int) -> bool:
    """Whether the seat has scored for the deal and for every draw before the one that the last trick brings."""
    claims = sum(isinstance(event, CarteBlanche) and event.seat == seat for event in state.history)
    return claims == tricks_in(state.history)


def _draw_from_own_packs(state: State, winner: int) -> StateAndEvents:
    """A seat whose pack has run out draws nothing."""
    (first, second), stocks = state.cards, state.own_stocks
    cards = together(first, stocks[0][:1]), together(second, stocks[1][:1])
    drawn = tuple(Drew(seat, stocks[seat][0]) for seat in (winner, 1 - winner) if stocks[seat])
    return state._replace(cards=cards, own_stocks=(stocks[0][1:], stocks[1][1:]), declaring=False), drawn


def _count_up(state: State) -> State:
    """Scores the brisques and the last trick at the end of the hand, and decides whether the game is won."""
    if settled := settlement(state.history, state.form):
        return state._replace(scores=settled.scores, turn=None, winner=settled.winner)
    first, second = (state.scores[seat] + tally(state.history, seat, state.form).closing_points for seat in (0, 1))
    decided = max(first, second) >= state.rules.target and first != second
    return state._replace(scores=(first, second), turn=None, winner=int(second > first) if decided else None)
