"""What holds in every position of seeded random games."""

import random
from collections import Counter
from itertools import combinations

import pytest

from game.rules.cards import FACES, PACK, Card, read_cards
from game.rules.errors import Illegal
from game.rules.events import Seven, Trick
from game.rules.hand import apply, fault, legal_moves
from game.rules.moves import PASS, SEVEN, declare, play, read_move
from game.rules.record import Notes, Record, read_record, write_record
from game.rules.switches import END_OF_HAND, Rules
from game.rules.tally import tally
from game.rules.view import view_of
from tests.positions import HOUSE, after, position, random_game, rearranged

SWITCHES = [Rules(500), Rules(500, True), Rules(300, True, END_OF_HAND)]
SEVENS = Rules(seven_of_trumps=True)


@pytest.fixture(scope="module")
def games():
    return [random_game(seed, rules) for seed, rules in enumerate((*SWITCHES * 4, *HOUSE))]


@pytest.fixture(scope="module")
def states(games):
    return [state for game in games for hand in game.hands for state in (*(s for s, _ in hand.steps()), hand.state)]


def test_there_are_always_64_cards(states):
    for state in states:
        played = [card for event in state.history if isinstance(event, Trick) for card in (event.led, event.answer)]
        if state.led and state.history and isinstance(last := state.history[-1], Seven) and state.turn is None:
            played += [Card("7", state.trumps)] * (len(state.cards[last.seat]) == len(state.cards[1 - last.seat]))
        cards = [*state.cards[0], *state.cards[1], *state.stock, *played, state.turn_up, state.led]
        assert Counter(card.plain for card in cards if card) == Counter(PACK)


def test_every_legal_move_applies_and_no_other_does(states):
    chance = random.Random(1)
    for state in [*chance.sample(states, 150), *(state for state in states if state.declaring)]:
        legal, held = set(legal_moves(state)), state.cards[state.turn or 0]
        melds = (declare(cards) for size in (2, 4, 5) for cards in combinations(held, size))
        tried = {PASS, SEVEN, *map(play, (*FACES, *state.cards[0], *state.cards[1])), *melds}
        assert {move for move in tried if fault(state, move) is None} == legal
        for move in legal:
            assert apply(state, move)[0] != state
            assert read_move(str(move)) == move
        with pytest.raises(Illegal):
            apply(state, chance.choice(sorted(tried - legal)))


def test_scores_are_the_sum_of_their_items(games):
    for hand in (hand for game in games for hand in game.hands if hand.state.played_out):
        made = [tally(hand.state.history, seat, hand.state.form) for seat in (0, 1)]
        assert sum(each.trick_points for each in made) == 170
        assert sum(each.closing_points for each in made) == 170 * (not hand.state.rules.as_taken)
    for game in games:
        totals = [sum(tally(hand.state.history, seat, hand.state.form).total for hand in game.hands) for seat in (0, 1)]
        assert tuple(totals) == game.state.scores


def test_records_round_trip_finished_or_not(games):
    for seed, game in enumerate(games):
        notes = Notes("20260101-120000-0123abcd", "club", seed, "2026-01-01T12:00:00+01:00", 2, 1, foreseen=True)
        for record in (Record(game, notes), Record(game.rewound(0, 4 * seed))):
            assert read_record(write_record(record)) == record


def test_a_view_is_the_same_whatever_the_hidden_cards_are(states):
    changed = 0
    for number, state in enumerate(states[::3]):
        seat = number % 2
        other = rearranged(state, seat, number)
        changed += other != state
        assert view_of(other, seat) == view_of(state, seat)
        assert view_of(other, seat, counting=False) == view_of(state, seat, counting=False)
    assert changed > len(states) // 6


def test_a_view_is_the_same_whether_or_not_a_meld_was_declined():
    declined = after(position("7C 8S", "AC KD QD", turn_up="9H", stock="7S 7D JD"), "7C", "AC", "pass")
    had_none = after(position("7C 8S", "AC KD JD", turn_up="9H", stock="7S 7D QD"), "7C", "AC")
    assert view_of(declined, 0) == view_of(had_none, 0)


def test_a_view_offers_its_seat_the_legal_moves_and_the_other_none(states):
    for state in (state for state in states[::2] if state.turn is not None):
        assert view_of(state, state.turn).legal_moves() == legal_moves(state)
        assert view_of(state, state.turn, counting=False).legal_moves() == legal_moves(state)
        waiting = view_of(state, 1 - state.turn)
        assert (waiting.legal_moves(), waiting.declaring) == ((), False)


def test_known_cards_are_truly_in_the_other_hand(states):
    early = 0
    for state in states:
        for seat in (0, 1):
            view = view_of(state, seat)
            known, concealed = Counter(view.known()), Counter(card for card in state.cards[1 - seat] if not card.marks)
            assert known == concealed if state.phase == 2 else known <= concealed
            early += state.phase == 1 and bool(known)
    assert early


def test_an_exchanged_turn_up_is_known_until_its_like_leaves_the_hand():
    state = position("7C 8S", "7H KH QH", turn_up="KH", stock="7S 7D", turn=1, declaring=True, rules=SEVENS)
    state = after(state, "seven")
    assert view_of(state, 0).known() == read_cards("KH")
    assert view_of(after(state, "KH"), 0).known() == ()
    assert view_of(after(state, "7S", "7C", "meld KH QH"), 0).known() == ()


def test_a_player_who_does_not_count_knows_no_history():
    state = position("7C 8S", "7H AS", turn_up="7H", stock="7S 7D", turn=1, declaring=True, rules=SEVENS)
    shown = after(state, "seven")
    assert view_of(shown, 0).known() == read_cards("7H")
    assert view_of(shown._replace(scores=(0, 0)), 0, counting=False) == view_of(after(state, "pass"), 0, counting=False)
