import pickle

import pytest

from game.coach.puzzles import DIFFICULTIES, puzzle
from game.rules.hand import legal_moves
from tests.coach.facts import best_play


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize("seed", range(4))
def test_a_puzzle_has_one_best_line(seed, difficulty):
    exercise = pickle.loads(pickle.dumps(puzzle(seed, difficulty)))
    goal = exercise.goal
    assert exercise.open_handed and exercise.wants == "move" and str(goal) in exercise.text
    while (seat := exercise.state.turn) is not None:
        state = exercise.state
        assert len(exercise.text) <= 230
        hands = state.cards[seat], state.cards[1 - seat]
        leads = {move: best_play(*hands, state.trumps, state.led, move.card)[0] for move in legal_moves(state)}
        top = max(leads.values())
        if exercise.wants == "reply":
            move = exercise.reply()
        else:
            (move,) = (each for each in leads if exercise.objection(each) is None)
            for wrong in leads.keys() - {move}:
                assert leads[wrong] < top
                assert f"costs you {(top - leads[wrong]) // 2} points" in exercise.objection(wrong)
        assert leads[move] == top
        exercise, _ = exercise.after(move)
    assert exercise.wants == "done" and exercise.state.scores == (goal, exercise.total - goal)


def test_the_seed_decides_the_puzzle():
    assert puzzle(5, "medium") == puzzle(5, "medium")
    assert len({puzzle(seed, "easy").state for seed in range(20)}) == 20
