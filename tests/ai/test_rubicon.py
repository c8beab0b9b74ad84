"""Rubicon's boards against the rules, and the trainer's C against both."""

import random
from collections import Counter
from functools import cache

import numpy as np
import pytest

from build.train import native
from build.train import rubicon as trainer
from game.ai.bitboard.sampling import Dice
from game.ai.evaluate import appraisals
from game.ai.levels import choose
from game.ai.network.model import FOLDER
from game.ai.phase_two import worths as solved_worths
from game.ai.playouts import play_out
from game.ai.rubicon import codes
from game.ai.rubicon.board import BROKEN, LOST, SCORE, TAKEN, TRICKS, TRUMPS, WINNER, Board, options
from game.ai.rubicon.features import FEATURES
from game.ai.rubicon.value import rows_of, threat, worths
from game.ai.rubicon.worlds import after_moves, board_of, sample_worlds
from game.rules.events import Drew
from game.rules.game import Game
from game.rules.hand import apply, legal_moves
from game.rules.switches import RUBICON_RULES
from game.rules.view import view_of

needs_compiler = pytest.mark.skipif(not native.compiler(), reason="there is no C compiler")


@cache
def steps(games=3):
    """Each state of some games with its move. A few are random, so that odd marks and breaks come up."""
    found, chance = [], random.Random(1)
    for seed in range(games):
        state = Game(RUBICON_RULES).dealt_from(seed).state
        while state.phase == 1:
            odd = chance.random() < (0.4 if state.declaring else 0.05)
            move = chance.choice(legal_moves(state)) if odd else choose("expert", view_of(state, state.turn), 0)
            found.append((state, move))
            state, _ = apply(state, move)
        found.append((state, None))
    return found


def whole_board(state, seat):
    board = board_of(view_of(state, seat))
    theirs = [codes.code_of(card) for card in state.cards[1 - seat]]
    board.sides[0, 1, : codes.HAND] = theirs + [codes.NO_CARD] * (codes.HAND - len(theirs))
    return board


def sides(board):
    return [(sorted(side[: codes.HAND]), *side[[BROKEN, SCORE, TAKEN]]) for side in board.sides[0]]


def test_a_move_and_the_draw_leave_the_board_as_the_rules_do():
    for state, move in (step for step in steps() if step[1]):
        seat, (after, events) = state.turn, apply(state, move)
        board = after_moves(view_of(state, seat), whole_board(state, seat), [move])
        if drawn := {event.seat ^ seat: codes.code_of(event.card) for event in events if isinstance(event, Drew)}:
            board.draw(np.array([[drawn[0], drawn[1]]]))
        wanted = whole_board(after, seat)
        assert sides(board) == sides(wanted)
        assert (board.rows[0, [TRUMPS, TRICKS]] == wanted.rows[0, [TRUMPS, TRICKS]]).all()
        assert board.mover[0] == after.turn ^ seat
        assert not drawn or (board.sides[0, :, LOST] == wanted.sides[0, :, LOST]).all()


def test_the_options_are_legal_and_leave_out_no_kind_of_meld():
    declaring = [state for state, _ in steps() if state.declaring]
    assert any(state.broken[state.turn] for state in declaring)
    for state in declaring:
        view = view_of(state, state.turn)
        board = board_of(view)
        found, legal = options(board).after, after_moves(view, board, view.legal_moves())
        assert all(sides(found.pick([at])) in [sides(legal.pick([to])) for to in legal.each] for at in found.each)
        assert set(found.sides[:, 0, SCORE]) == set(legal.sides[:, 0, SCORE])


@pytest.mark.parametrize("counting", [True, False])
def test_a_world_has_four_of_each_card_and_keeps_what_is_in_view(counting):
    for state, _ in steps()[::23]:
        view = view_of(state, state.turn, counting)
        boards, piles = sample_worlds(view, 3, Dice(5))
        for row, both, pile in zip(boards.rows, boards.sides, piles, strict=True):
            cards = Counter(code >> 7 for code in (*both[:, : codes.HAND].ravel(), *pile.ravel()))
            assert [cards[face] + row[2 * both.shape[1] + face] for face in range(32)] == [4] * 32
            assert sorted(code for code in both[1, : codes.HAND] if code & 127) == sorted(
                map(codes.code_of, view.their_table)
            )


def test_play_outs_repeat_and_parts_add_up():
    state = next(state for state, _ in steps() if state.declaring and len(state.stock) > 2)
    view = view_of(state, state.turn)
    leads = appraisals(view).moves
    found = play_out(view, list(leads), 8, seed=1)
    assert found == play_out(view, list(leads), 8, seed=1)
    assert all(0 < chance < 1 for chances in found.chances for chance in chances)
    assert all(sum(each.parts) == pytest.approx(each.lead) for each in leads.values())


@needs_compiler
def test_the_trainer_has_the_same_options_features_and_values():
    library, player = trainer.library(), native.Trainee.from_export(FEATURES, FOLDER / "rubicon.npz")
    rows, values = np.zeros((300, FEATURES.slots), np.uint16), np.zeros(300, np.float32)
    for state, _ in (step for step in steps() if step[1]):
        board = whole_board(state, state.turn)
        boards, after = np.zeros((300, TRICKS + 1), np.int32), options(board).after
        found = library.expand(player, board.rows, np.zeros((2, 55), np.uint16), rows, values, boards)
        seats = np.zeros(len(after), np.int32)
        assert sorted(rows[:found].tolist()) == sorted(rows_of(after, seats).T.tolist())
        assert sorted(values[:found]) == pytest.approx(sorted(worths(after, seats)), abs=0.5)
        assert library.threat(board.rows, 0) == pytest.approx(threat(board, seats[:1])[0], abs=0.01)
        won = after.pick(np.flatnonzero(after.rows[:, WINNER] == 0))
        if len(won):
            won.draw(np.zeros((len(won), 2), np.int32))
            assert all(row in boards[:found].tolist() for row in won.rows.tolist())


@needs_compiler
def test_the_trainer_solves_an_ending_as_the_game_does():
    chance = random.Random(2)
    for state in (state for state, move in steps() if move is None):
        for scores in [state.scores, *((low, low + 10 * chance.randrange(-9, 9)) for low in (780, 850, 1500))]:
            view = view_of(state._replace(scores=scores), state.turn)
            board = Board(whole_board(state._replace(scores=scores), state.turn).rows)
            assert trainer.library().solve_for_worth(board.rows) == max(solved_worths(view, view.known()).values())
