"""The trainer's C copies of the rules, the features, the network and the solver, against the game's own."""

import platform
import random
from itertools import product

import numpy as np
import pytest

from build.train import belief as belief_trainer
from build.train import native
from build.train.export import export
from build.train.parts import compared, fit_parts
from build.train.positions import SIDE_FIELDS, decisions, native_boards
from build.train.threat import fit_threat
from build.train.value import VALUE
from game.ai.bitboard import board as fields
from game.ai.bitboard import race
from game.ai.bitboard.bits import Copies, count
from game.ai.bitboard.seat_board import SeatBoard
from game.ai.network import race_features
from game.ai.network.model import FOLDER, Network, load_network
from game.ai.network.sevens import sevens_to_play
from game.ai.network.threat import threat
from game.ai.network.value_features import FEATURES, features
from game.ai.search import belief
from game.ai.search.chances import in_the_race
from game.ai.search.lookahead import appraise, options
from game.ai.solver import solve
from game.rules.cards import PACK
from game.rules.switches import TRADITIONAL, Rules
from game.rules.view import view_of
from tests.positions import position, random_states

pytestmark = pytest.mark.skipif(
    not native.compiler() or platform.machine() != "x86_64", reason="the trainer needs gcc on x86-64"
)

RECIPE = native.Recipe(trace=0.5, level=0.3, temperature=6, wander=0.03, sevens=0.5, focus=15, tried=3)


def trained(steps):
    trainee = native.Trainee(FEATURES, 128, seed=1)
    for step in range(steps):
        native.library().learn(trainee, RECIPE, step, 2)
        native.library().update(trainee, 1e-3, 2e-3, 1e-3)
    return trainee


@pytest.fixture(scope="module")
def trainee():
    return trained(300)


@pytest.mark.parametrize(
    ("rules", "hands"),
    [
        (Rules(10_000), 6),
        (Rules(10_000, True), 6),
        (Rules(10_000, seven_when_played=True), 2),
        (Rules(10_000, table_melds=True), 4),
        (TRADITIONAL, 4),
    ],
)
def test_moves_features_and_values_match(trainee, tmp_path, rules, hands):
    export(trainee, tmp_path / "value.npz")
    judge = Network(tmp_path / "value.npz")
    rows, values, boards = np.zeros((512, FEATURES.slots), np.uint16), np.zeros(512, "f4"), np.zeros(512, native.BOARD)
    piles = np.zeros((2, 24), np.uint64)
    states = [state for seed in range(hands) for state in random_states(seed, rules) if state.phase == 1]
    for cards in ("QS:b QS:b JD:b JD:b KS:f 8C 7H 7H", "AH:f TH KH:m QH:m JH:f KS:m KD:m KC:m"):
        states.append(position(cards, "9C 9D 9S 8S 8D 7S 7C", turn_up="9H", led="8H", rules=rules))
    for state in states:
        board = SeatBoard(view_of(state, state.turn)).board
        found = native.library().expand(trainee, native_boards(board), piles, rows, values, boards)
        after = options(board, state.declaring).after
        assert sorted(features(after).T.tolist()) == sorted(rows[:found].tolist())
        assert np.sort(appraise(after, judge) - sevens_to_play(after)) == pytest.approx(np.sort(values[:found]), abs=2)
        if board.tricks:
            # Where the mover has won the trick, the trainer's board has gone on to the draw.
            drawn, nothing = after.pick(np.arange(found)), np.zeros(found, np.uint64)
            drawn.draw(nothing, nothing)
            after.fields[:] = np.where(after.me[fields.WON], drawn.fields, after.fields)
            expected = np.vstack([after.me[SIDE_FIELDS], after.them[SIDE_FIELDS], after.fields[fields.GONE :]])
            made = boards[:found].view(np.uint64).reshape(found, -1)[:, : len(expected)]
            assert sorted(made.tolist()) == sorted(expected.T.tolist())


@pytest.mark.parametrize("finish", [fields.BY_COUNT, fields.BY_MELD, fields.BY_TRICK])
def test_the_races_features_and_chances_match(finish):
    racer = native.Trainee.from_export(race_features.FEATURES, FOLDER / "race.npz")
    rows, values = np.zeros((512, race_features.FEATURES.slots), np.uint16), np.zeros(512, "f4")
    piles, boards, chance = np.zeros((2, 24), np.uint64), np.zeros(512, native.BOARD), np.random.default_rng(finish)
    for state in (state for seed in range(4) for state in random_states(seed, Rules(10_000, True)) if state.phase == 1):
        board = SeatBoard(view_of(state, state.turn)).board
        board.fields[fields.FINISH] = finish
        board.me[fields.NEED], board.them[fields.NEED] = 10 * chance.integers(1, chance.choice([10, 60]), 2)
        found = native.library().expand(racer, native_boards(board), piles, rows, values, boards)
        after = options(board, state.declaring).after
        going = race.verdicts(after) == 0
        theirs = [row for row, value in zip(rows[:found].tolist(), values, strict=False) if row[-1]]
        assert sorted(race_features.features(after).T[going].tolist()) == sorted(theirs)
        assert in_the_race(after).max() == pytest.approx(values[:found].max() / 400, abs=0.01)


def test_a_played_seven_or_a_trick_ends_the_game_alike():
    racer = native.Trainee.from_export(race_features.FEATURES, FOLDER / "race.npz")
    rows, values = np.zeros((512, race_features.FEATURES.slots), np.uint16), np.zeros(512, "f4")
    piles, boards = np.zeros((2, 24), np.uint64), np.zeros(512, native.BOARD)
    for led, scores in product(("AH", "AS", "9S"), product((980, 990), repeat=2)):
        cards = "7H 8C KC QC TS AD 9D 9D", "9C 8D 7D 8S 8D 7S 7C"
        state = position(*cards, turn_up="9H", led=led, scores=scores, rules=TRADITIONAL)
        board = SeatBoard(view_of(state, 0)).board
        found = native.library().expand(racer, native_boards(board), piles, rows, values, boards)
        after, made = options(board, False).after, boards[:found]["side"]
        points = [side[field] for field in (fields.MELDED, fields.TAKEN) for side in (after.me, after.them)]
        assert sorted(np.hstack([made["melded"], made["taken"]]).tolist()) == sorted(np.array(points).T.tolist())


def test_fitted_parts_add_up_to_the_gaps_between_moves(tmp_path):
    player = native.Trainee.from_export(FEATURES, FOLDER / "value.npz")
    fit_parts(VALUE, player, compared(VALUE, player, seed=1, hands=300), tmp_path / "parts.npz")
    weights, network = np.load(tmp_path / "parts.npz")["weights"], load_network("value")
    views = [view_of(state, state.turn) for seed in range(8) for state in random_states(seed, Rules(10_000))]
    gaps = []
    for view in (view for view in views if view.phase == 1 and view.stock <= 8):
        after = options(SeatBoard(view).board, view.declaring).after
        rows = features(after)
        both = np.array([network.values(rows), network.units(rows) @ weights[after.tricks, :-1].sum(1)])
        gaps.append(both - both.mean(1, keepdims=True))
    assert np.corrcoef(np.hstack(gaps))[0, 1] > 0.7


def test_recorded_positions_hold_the_real_hands_and_the_same_threat(trainee):
    threats = []
    for board, _ in decisions(trainee, seed=1, hands=20, carelessness=4):
        theirs = board.them[fields.HELD]
        assert (count(theirs | board.them[fields.PLAYED]) == 8).all()
        assert (count(board.unseen & ~theirs) == 2 * board.tricks + 1).all()
        first = board.pick(np.zeros(1, np.intp))
        threats.append(native.library().threat(native_boards(first), 0))
        assert threat(first)[0] == pytest.approx(threats[-1])
    assert max(threats) >= 40


def test_the_fitted_threat_is_right_on_average(trainee, tmp_path):
    export(trainee, tmp_path / "value.npz", fit_threat(trainee, seed=1, hands=60))
    judge = Network(tmp_path / "value.npz")
    afters = [options(*batch).after for batch in decisions(trainee, seed=1, hands=60, carelessness=0)]
    real = sum(threat(after).sum() for after in afters)
    assert sum(judge.mean_threat(features(after)) * len(after) for after in afters) == pytest.approx(real, rel=0.1)


def test_a_little_training_picks_the_real_hand_better_than_chance(trainee, tmp_path, monkeypatch):
    monkeypatch.setattr(belief_trainer, "HANDS", 150)
    reader = belief_trainer.train_belief(trainee, tmp_path, rounds=1, seed=1)
    chance = np.random.default_rng(2)
    line_ups = np.concatenate([belief_trainer.line_ups(board, chance) for board, _ in decisions(trainee, 2, 20, 0)])
    surprise = native.library().fit_choices(reader, line_ups, len(line_ups), belief_trainer.LINE_UP, belief.NATS)
    assert surprise / len(line_ups) < 0.95 * np.log(belief_trainer.LINE_UP)


def test_solver_matches():
    chance = random.Random(1)
    for _ in range(40):
        cards, copies = chance.sample(PACK, 16), Copies("H")
        leader, other = (np.array([copies.take_all(hand)], np.uint64) for hand in (cards[:8], cards[8:]))
        lead = np.zeros(1, np.float32)
        native.library().solve_all(leader, other, 1, lead)
        assert lead[0] == max(solve(tuple(cards[:8]), tuple(cards[8:]), "H", None).values())


def test_a_little_training_beats_none(trainee):
    lead, error = native.match(trainee, trained(0), seed=1, pairs=200)
    assert lead > 5 * error


def test_training_resumes_exactly(tmp_path):
    first = trained(5)
    first.save(tmp_path / "saved.npz")
    second = native.Trainee.load(FEATURES, tmp_path / "saved.npz")
    for trainee in (first, second):
        native.library().learn(trainee, RECIPE, 5, 2)
        native.library().update(trainee, 1e-3, 2e-3, 1e-3)
    assert np.array_equal(first.arrays["rows"], second.arrays["rows"])
