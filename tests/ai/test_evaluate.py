import numpy as np
import pytest

from game.ai.bitboard.seat_board import SeatBoard
from game.ai.evaluate import best_move, move_values
from game.ai.network.model import DENSE_SCALE, FOLDER, POINTS, ROW_SCALE, load_network
from game.ai.network.value_features import features
from game.ai.search.lookahead import options
from game.rules.moves import read_move
from game.rules.switches import END_OF_HAND, Rules
from game.rules.view import view_of
from tests.positions import position, random_states

THEIRS = "7D 8D 9D 7S 8S 9S TD"


def values(state, counting=True):
    return {str(move): value for move, value in move_values(view_of(state, 0, counting)).items()}


@pytest.mark.parametrize("counting", [True, False])
def test_every_legal_move_has_a_value(counting):
    for state in random_states(4, Rules(1000, True)):
        view = view_of(state, state.turn, counting)
        found = move_values(view)
        assert tuple(found) == view.legal_moves()
        assert all(abs(value) < 1200 for value in found.values())


def test_a_seat_that_is_not_to_move_has_no_values():
    assert values(position("AS", "7S", turn=1)) == {}


def test_phase_two_is_exact():
    assert values(position("AS 9H", "7H TC")) == {"9H": 30, "AS": 10}


@pytest.mark.parametrize("counting", [True, False])
def test_a_meld_at_the_last_chance_is_worth_its_points(counting):
    state = position("AH TH KH QH JH 7C 8C", THEIRS, turn_up="7H", face_down=1, declaring=True)
    found = values(state, counting)
    assert found["meld AH JH KH QH TH"] - found["pass"] == pytest.approx(250, abs=30)


@pytest.mark.parametrize("counting", [True, False])
def test_breaking_up_a_double_bezique_costs_most_of_it(counting):
    found = values(position("QS QS JD JD AH 9H 7C 8C", THEIRS + " TS", turn_up="7H"), counting)
    assert found["7C"] - found["JD"] > 300


def test_copies_whose_marks_differ_to_no_effect_have_one_value():
    found = values(position("QS:bd QS:d JD:bd JD:d KH:ms KH:s 7C 8C", THEIRS + " TS", turn_up="7H"))
    assert (found["QS:bd"], found["KH:ms"]) == (found["QS:d"], found["KH:s"])


def test_the_royal_marriage_comes_before_the_sequence_unless_time_is_short():
    early, last = (
        position("AH TH KH QH JH 9H 8H", THEIRS, turn_up="7H", face_down=left, declaring=True) for left in (41, 1)
    )
    assert best_move(view_of(early, 0)) == read_move("meld KH QH")
    assert best_move(view_of(last, 0)) == read_move("meld AH TH KH QH JH")


@pytest.mark.parametrize(("rules", "move"), [(Rules(), "AH TH KH QH JH"), (Rules(finish=END_OF_HAND), "KH QH")])
def test_a_meld_that_wins_the_game_comes_first(rules, move):
    state = position(
        "AH TH KH QH JH 9H 8H", THEIRS, turn_up="7H", face_down=41, declaring=True, scores=(800, 0), rules=rules
    )
    assert best_move(view_of(state, 0)) == read_move(f"meld {move}")


def test_the_seven_is_exchanged_for_a_card_that_makes_a_sequence():
    state = position(
        "7H TH KH:m QH:m JH 9C 8C", THEIRS, turn_up="AH", face_down=31, declaring=True, rules=Rules(1000, True)
    )
    assert best_move(view_of(state, 0)) == read_move("seven")


def test_the_network_does_exact_arithmetic():
    """Python's integers cannot round or overflow, so agreeing with them to the bit holds on any machine."""
    with np.load(FOLDER / "value.npz") as saved:
        table, middle, bias, top = (saved[name].astype(np.int64) for name in ("rows", "middle", "bias", "top"))
    for state in random_states(6)[:45]:
        rows = features(options(SeatBoard(view_of(state, state.turn)).board, state.declaring).after)
        sums = table[rows].sum(axis=0)
        assert np.abs(sums).max() < 2**14
        hidden = np.maximum(sums, 0) @ middle + bias
        hidden[:, :-1] = np.maximum(hidden[:, :-1], 0)
        exact = [total * (POINTS / (ROW_SCALE * DENSE_SCALE**2)) for total in (hidden @ top).tolist()]
        assert load_network("value").values(rows).tolist() == exact
