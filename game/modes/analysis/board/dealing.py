"""Turns a board into a state by dealing the cards that it leaves unknown, and a state into a board."""

import random

from game.modes.analysis.board.past import as_tricks, brisques_gone, brisques_won, known_played, unplaced, view_from
from game.modes.analysis.board.position import BoardPosition, TableCard
from game.rules.cards import Card, together
from game.rules.events import Trick
from game.rules.hand import State
from game.rules.tally import tally


def dealt(board: BoardPosition, chance: random.Random) -> State:
    """One of the states that a board without a flaw may stand for. The player has seat 0."""
    view, cards, known = view_from(board), sorted(unplaced(board).elements()), known_played(board)
    chance.shuffle(cards)
    # The tricks that are forgotten must hold the brisques that each side is said to have won.
    gone, forgotten = round(brisques_gone(board)[1]), board.gone - len(known)
    won = brisques_won(board) or (gone // 2, gone - gone // 2)
    brisques, others = ([card for card in cards if card.is_brisque == kind] for kind in (True, False))
    taken = min(max(0, sum(won) - sum(card.is_brisque for card in known), forgotten - len(others)), forgotten)
    lost = (brisques[:taken] + others)[:forgotten]
    for card in lost:
        cards.remove(card)
    chance.shuffle(cards)
    drawn = board.holdings[1] - len(board.theirs)
    hands = board.mine, together(board.theirs, cards[:drawn])
    state = State(board.rules, view.dealer, board.trumps, hands, tuple(cards[drawn:]), view.turn_up, board.scores, 0)
    return state._replace(
        ends_at_once=view.ends_at_once,
        led=view.led,
        declaring=view.declaring,
        seven_shown=board.seven_shown and view.turn_up == Card("7", board.trumps),
        history=as_tricks(together(known, lost), won[0], board.rules),
        phase=board.phase,
    )


def board_of_state(state: State, seat: int) -> BoardPosition:
    """Every card but those of the stock, from one seat's side of the table."""
    tricks, sides = [event for event in state.history if isinstance(event, Trick)], (seat, 1 - seat)
    return BoardPosition(
        trumps=state.trumps,
        stock=len(state.stock) + bool(state.turn_up),
        turn="declare" if state.declaring else "answer" if state.led else "lead",
        scores=(state.scores[seat], state.scores[1 - seat]),
        brisques=tuple(len(tally(state.history, side, state.form).brisques) for side in sides),  # type: ignore[arg-type]
        rules=state.rules,
        seven_shown=state.seven_shown,
    ).holding(
        *(TableCard("melds" if card.marks else "hand", card) for card in state.cards[seat]),
        *(TableCard("their melds" if card.marks else "their hand", card) for card in state.cards[1 - seat]),
        *(TableCard("played", card.plain) for trick in tricks for card in (trick.led, trick.answer)),
        *([TableCard("turn-up", state.turn_up)] if state.turn_up else ()),
        *([TableCard("led", state.led.plain)] if state.led else ()),
    )
