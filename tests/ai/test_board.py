"""The search's batched copy of the rules, against the rules themselves."""

from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest

from game.ai.bitboard import board as fields
from game.ai.bitboard.bits import FACE, count_each, face_numbers
from game.ai.bitboard.meld_table import barred_by
from game.ai.bitboard.race import to_go, verdicts
from game.ai.bitboard.seat_board import SeatBoard, move_key
from game.ai.scoring import points_of
from game.ai.search.lookahead import options
from game.rules.events import Drew, Seven, Trick
from game.rules.hand import apply, legal_moves
from game.rules.switches import END_OF_HAND, TRADITIONAL, Rules
from game.rules.view import view_of
from tests.positions import HOUSE, after, position, random_states


def phase_one(seed):
    switches = (Rules(1000, False, END_OF_HAND), Rules(1000, True, END_OF_HAND), TRADITIONAL, *HOUSE)
    return [state for state in random_states(seed, switches[seed % len(switches)]) if state.phase == 1]


def faces_of(board):
    """All that the mover knows, with the two copies of a card told apart no longer."""
    me, them, common = board.me, board.them, board.fields
    sets = [me[fields.HELD], me[fields.SHOWN] & fields.on_table(me), them[fields.SHOWN], common[fields.GONE]]
    sets += [side[kind] & side[fields.HELD] for side in (me, them) for kind in range(5)] + [common[fields.TURN_UP]]
    sets += [me[fields.EARLIER], them[fields.EARLIER]]
    numbers = [
        side[field] for side in (me, them) for field in (fields.STREAK, fields.FRESH, fields.LEADS, fields.TELLS)
    ]
    numbers.append(common[fields.SEVEN_OPEN])
    return count_each(np.concatenate(sets), FACE).tolist(), np.concatenate(numbers).tolist(), board.tricks


@pytest.mark.parametrize("seed", range(16))
def test_the_board_offers_the_legal_moves(seed):
    for state in phase_one(seed):
        seat_board = SeatBoard(view_of(state, state.turn))
        cards = options(seat_board.board, state.declaring).cards
        assert {move_key(seat_board.move(bits)) for bits in cards.tolist()} == set(map(move_key, legal_moves(state)))


@pytest.mark.parametrize("seed", range(24))
def test_a_board_played_through_a_hand_keeps_step_with_the_rules(seed):
    states = phase_one(seed)
    first, numbers = states[0], face_numbers(states[0].trumps)
    board = SeatBoard(view_of(first, first.turn)).board

    def fresh_bit(card):
        bit = 1 << numbers[card]
        taken = (
            board.me[fields.HELD] | board.them[fields.HELD] | board.fields[fields.GONE] | board.fields[fields.TURN_UP]
        )
        return np.array([bit << 32 if int(taken[0]) & bit else bit], np.uint64)

    def cards_of(bits):
        """As faces with the kinds of meld that they are barred from."""
        places = [place for place in range(64) if int(bits) >> place & 1]
        return sorted(
            (place % 32, [kind for kind in range(5) if int(board.me[kind, 0]) >> place & 1]) for place in places
        )

    for card in first.cards[1 - first.turn]:
        board.them[fields.HELD] |= fresh_bit(card)
    for state, following in pairwise(states):
        seat = state.turn
        assert faces_of(board) == faces_of(SeatBoard(view_of(state, seat)).board)
        move = next(move for move in legal_moves(state) if apply(state, move)[0] == following)
        events = apply(state, move)[1]
        wanted = sorted((numbers[card.plain], barred_by(card.marks)) for card in move.cards)
        wanted = [(0, [])] if move.kind == "seven" else wanted
        lead, points = board.lead[0], points_of(move, view_of(state, seat))
        if state.declaring:
            _, kinds, cards = board.declarations()
            pick = [cards_of(bits) for bits in cards].index(wanted)
            board.declare(kinds[[pick]], cards[[pick]])
        else:
            cards = board.plays()[1]
            board.play(cards[[[cards_of(bits) for bits in cards].index(wanted)]])
            for trick in (event for event in events if isinstance(event, Trick)):
                points = 10 * len(trick.brisques) * (1 if trick.winner == seat else -1)
            points += 10 * any(isinstance(event, Seven) for event in events)
        assert board.lead[0] - lead == points
        board = board.turned(following.turn != seat)
        if drawn := [event.card for event in events if isinstance(event, Drew)]:
            if not state.declaring:
                board.declare(*board.declarations()[1:])
            winners = fresh_bit(drawn[0])
            board.me[fields.HELD] |= winners
            board.draw(winners, fresh_bit(drawn[1]))


@pytest.mark.parametrize("rules", HOUSE[:4])
def test_the_board_ends_the_game_when_the_rules_do(rules):
    ended = set()
    for number, state in enumerate(state for seed in range(3) for state in random_states(seed, rules)):
        if state.phase == 2:
            continue
        state = state._replace(scores=(rules.target - 10 - 10 * (number % 2), rules.target - 10 - 10 * (number % 3)))
        seat_board = SeatBoard(view_of(state, state.turn))
        _, cards, board = options(seat_board.board, state.declaring)
        # A card's first option is the one that declares nothing.
        for bits, first, times in zip(*np.unique(cards, return_index=True, return_counts=True), strict=True):
            following = apply(state, seat_board.move(int(bits)))[0]
            ended.add(verdict := {None: 0, state.turn: 1}.get(following.winner, -1))
            assert verdicts(board)[first] == verdict and (times == 1 or not verdict)
            if rules.as_taken:
                assert to_go(board.me)[first] == rules.target - following.scores[state.turn]
    assert ended == {0, 1, -rules.as_taken}


def test_a_seven_that_wins_the_game_leaves_its_trick_unscored():
    state = position("7H 8C", "9C", turn_up="9H", led="AH", scores=(990, 990), rules=TRADITIONAL)
    assert after(state, "7H").winner == 0 and after(state, "8C").winner == 1
    assert verdicts(options(SeatBoard(view_of(state, 0)).board, False).after).tolist() == [1, -1]


@pytest.mark.parametrize("table_melds", [False, True])
def test_the_board_melds_from_the_table_only_under_that_rule(table_melds):
    rules = replace(Rules(), table_melds=table_melds)
    state = position(
        "QS:b QS:b JD:b JD:b KS:f 8C 7D",
        "9C 9D 9S 8S 8D 7S 7C",
        turn_up="9H",
        declaring=True,
        face_down=41,
        rules=rules,
    )
    seat_board = SeatBoard(view_of(state, 0))
    moves = [seat_board.move(bits) for bits in options(seat_board.board, True).cards.tolist()]
    assert sorted(moves) == sorted(legal_moves(state)) and len(moves) == 1 + 2 * table_melds
