"""What the master infers of the other hand, and the tells that it infers it from."""

import numpy as np
import pytest

from game.ai.bitboard.bits import FACE, Copies, count, count_each, face_numbers
from game.ai.bitboard.board import FRESH, HELD, SHOWN, TELLS
from game.ai.bitboard.sampling import HELD_ODDS, Dice
from game.ai.bitboard.seat_board import SeatBoard
from game.ai.bitboard.tells import LET_GO, PARTED, age
from game.ai.levels import choose
from game.ai.network.belief_features import FEATURES, features
from game.ai.network.threat import threat
from game.ai.search import belief
from game.rules.game import Game
from game.rules.hand import apply
from game.rules.switches import Rules
from game.rules.view import view_of
from tests.positions import after, position, random_states


def board_of(state):
    return SeatBoard(view_of(state, state.turn)).board


def with_hands(board, hands):
    worlds = board.pick(np.zeros(len(hands), np.intp))
    worlds.them[HELD] = hands
    return worlds


@pytest.mark.parametrize(
    ("led", "answer", "tells"),
    [
        ("7C", "7D", {"C"}),
        ("7C", "KD", {"C", PARTED}),
        ("TS", "7D", {"S", LET_GO}),
        ("AS", "TC", {LET_GO, PARTED}),  # nothing in its suit could have taken the ace
        ("9H", "7D", {"H"}),
    ],
)
def test_an_answer_tells(led, answer, tells):
    state = after(position("7C TS AS 9H 8C 8C 9C 9C", "7D KD TC 8D 8D 9D 9D 7S", turn_up="7H"), led, answer)
    places = {suit: face_numbers("H")[card] // 8 for card in face_numbers("H") for suit in card.suit}
    told = board_of(state).them[TELLS]
    assert {name for name, tell in (places | {LET_GO: LET_GO, PARTED: PARTED}).items() if age(told, tell)} == tells


def test_supposed_hands_fit_what_is_known_and_stay_within_their_tables():
    sizes = [each.rows for each in FEATURES.features for _ in range(each.slots)]
    for state in (state for state in random_states(3, Rules(10_000, True))[::2] if state.phase == 1):
        board = board_of(state)
        hands = belief.Belief(board, Dice(1)).hands(20)
        assert (count(hands) == len(state.cards[1 - state.turn])).all()
        assert (hands & ~board.unseen == board.them[SHOWN]).all()
        rows = features(with_hands(board, hands)) - FEATURES.offsets(0)[1]
        assert ((rows >= 0) & (rows < np.array(sizes)[:, None])).all()


@pytest.fixture(scope="module")
def played():
    """Late positions from hands between club players, whom the network has never met."""
    states = []
    for seed in range(12):
        state = Game(Rules(10_000)).dealt_from(seed).state
        while state.phase == 1:
            states += [state] * (len(state.stock) <= 24 and not state.declaring)
            state, _ = apply(state, choose("club", view_of(state, state.turn), 0))
    return states


def drawn_blind(board, size):
    unseen = int(board.unseen[0])
    return board.them[SHOWN] | Dice(1).subsets(unseen, unseen.bit_count() - 2 * board.tricks - 1, size, HELD_ODDS)


def test_it_guesses_the_hand_better_than_fixed_odds(played):
    errors = np.zeros(2)
    for state in played:
        board = board_of(state)
        real = count_each(np.array([Copies(state.trumps).take_all(state.cards[1 - state.turn])], np.uint64), FACE)
        for way, hands in enumerate((belief.Belief(board, Dice(1)).hands(200), drawn_blind(board, 200))):
            errors[way] += np.square(count_each(hands, FACE).mean(axis=1) - real[:, 0]).sum()
    assert errors[0] < errors[1]


def test_a_player_who_won_a_trick_and_declared_nothing_is_unlikely_to_hold_a_meld(played):
    threats = np.zeros(2)
    for board in (board_of(state) for state in played if state.led):
        for declared in (0, 1):
            board.them[FRESH] = declared
            threats[declared] += threat(with_hands(board, belief.Belief(board, Dice(1)).hands(200))).mean()
    assert threats[0] < 0.8 * threats[1]


def test_worlds_that_differ_only_in_concealed_cards_have_one_key(played):
    board = board_of(played[0])
    worlds = with_hands(board, drawn_blind(board, 30))
    assert len(set(worlds.them[HELD].tolist())) > 1
    assert len(set(worlds.view_keys().tolist())) == 1
    assert len(set(worlds.turned().view_keys().tolist())) == len(set(worlds.them[HELD].tolist()))
