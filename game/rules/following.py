"""Updates a seat's view from events alone, for code that has no access to the state."""

from game.rules.cards import Card, together, without
from game.rules.declaring import breaks_after_meld, breaks_after_play, breaks_left
from game.rules.events import (
    CarteBlanche,
    Declared,
    Drew,
    Event,
    PhaseTwo,
    Played,
    Public,
    Removed,
    Seven,
    Trick,
    TrumpsMade,
    scorer,
)
from game.rules.moves import SEVEN, SEVEN_POINTS, Move, cards_after, declare, play, seven_offered
from game.rules.view import View


def move_of(event: Played | Declared | Seven) -> Move:
    if isinstance(event, Seven):
        return SEVEN
    return play(event.card) if isinstance(event, Played) else declare(event.cards)


def view_after(view: View, event: Event) -> View:
    """The view after the event. Its `my_turn` is reliable only while a card is led."""
    match event:
        case Played(seat, card):
            return _after_move(view, event)._replace(led=view.led or card, my_turn=seat != view.seat)
        case Trick():
            return _after_scoring(view._replace(led=None, my_turn=False), event, event.points)
        case Declared(meld=meld):
            return _after_scoring(_after_move(view, event), event, meld.points)
        case Seven(how="exchanged"):
            seven = Card("7", view.trumps)
            exchanged = _after_move(view, event)._replace(turn_up=seven, seven_open=seven_offered(view.rules, seven))
            return _after_scoring(exchanged, event, SEVEN_POINTS)
        case Seven():
            return _after_scoring(view, event, SEVEN_POINTS)
        case CarteBlanche():
            return _after_scoring(view, event, event.points)
        case TrumpsMade(suit=suit):
            return view._replace(trumps=suit)
        case Drew(seat, card) if card and seat == view.seat:
            own_stock = without(view.own_stock, [card]) if view.form.own_packs else ()
            return view._replace(cards=together(view.cards, [card]), stock=view.stock - 1, own_stock=own_stock)
        case Drew():
            stock = view.stock if view.form.own_packs else view.stock - 1
            return view._replace(their_concealed=view.their_concealed + 1, stock=stock)
        case Removed():
            return _after_removal(view, event)
        case PhaseTwo():
            cards, theirs = tuple(sorted(card.plain for card in view.cards)), _their_count(view)
            view = view._replace(phase=2, turn_up=None, broken=((), ()))
            return view._replace(cards=cards, their_table=(), their_concealed=theirs)
    return view


def undealt(view: View) -> View:
    """The view before this hand's first card was dealt, with the whole pack in the stock."""
    first, second = (
        score - SEVEN_POINTS if Seven(seat, "turned up") in (view.history or ()) else score  # English only: a code
        for seat, score in enumerate((0, 0) if view.form.settled else view.scores)
    )
    pack = view.form.packs[view.seat if view.form.own_packs else 0]
    own_stock = tuple(sorted(pack)) if view.form.own_packs else ()
    view = view._replace(cards=(), their_concealed=0, stock=len(pack), own_stock=own_stock)
    return view._replace(scores=(first, second), history=(), led=None)


def tricks_to_meld(view: View) -> int:
    """The same as `View.tricks_to_meld`, but also correct while dealing and between a trick and its draws."""
    if view.form.own_packs:
        return view.tricks_to_meld
    held = len(view.cards) + _their_count(view) + bool(view.led)
    size = view.form.hand_size
    return min(view.form.tricks, max(0, (view.stock + min(held, 2 * size)) // 2 - size))


def _their_count(view: View) -> int:
    return view.their_concealed + len(view.their_table)


def _after_move(view: View, event: Played | Declared | Seven) -> View:
    move, seat, melds = move_of(event), event.seat, view.melds_of(event.seat)
    if seat == view.seat:
        view = view._replace(cards=cards_after(view.cards, move, view.trumps, view.turn_up, melds))
    elif move != SEVEN:  # the exchange swaps one concealed card for another
        brought = [card for card in move.cards if not card.marks]
        table = cards_after((*view.their_table, *brought), move, view.trumps, view.turn_up, melds)
        view = view._replace(their_table=table, their_concealed=view.their_concealed - len(brought))
    if move.kind == "play":
        breaks = breaks_after_play(view.broken[seat], move.card, view.table(seat), view.trumps, melds)
    else:
        breaks = breaks_after_meld(view.broken[seat], move.cards, view.trumps, melds)
    return view.with_breaks(seat, breaks)


def _after_removal(view: View, event: Removed) -> View:
    seat, cards = event.seat, event.cards
    if seat == view.seat:
        own_stock = together(view.own_stock, cards if event.kept else ())
        view = view._replace(cards=without(view.cards, cards), stock=len(own_stock), own_stock=own_stock)
    else:
        table = without(view.their_table, (card for card in cards if card.marks))
        view = view._replace(their_table=table, their_concealed=_their_count(view) - len(cards) - len(table))
    return view.with_breaks(seat, breaks_left(view.broken[seat], view.table(seat), view.trumps, view.melds_of(seat)))


def _after_scoring(view: View, event: Public, points: int) -> View:
    first, second = (score + points if seat == scorer(event) else score for seat, score in enumerate(view.scores))
    return view._replace(scores=(first, second), history=(*(view.history or ()), event))
