"""Rubicon as a whole game: the deal, trumps, carte blanche, its records, and what holds in seeded random games."""

import hashlib
from collections import Counter

import pytest

from game.rules.cards import read_cards, without, write_cards
from game.rules.deal_code import deal_code, read_deal_code
from game.rules.errors import Refused
from game.rules.events import CarteBlanche, Declared, Trick, TrumpsMade, as_seen
from game.rules.following import view_after
from game.rules.form import RUBICON
from game.rules.game import Game
from game.rules.hand import apply, legal_moves
from game.rules.moves import PASS, read_move
from game.rules.record import Notes, Record, read_record, record_data, record_from, write_record
from game.rules.shuffle import shuffled
from game.rules.switches import RUBICON_RULES
from game.rules.tally import settlement, tally
from game.rules.view import view_of
from tests.positions import after, random_game

BLANK = "AS TS 9S 8S 7S AD TD 9D 8D"
SEQUENCE = "AH TH KH QH JH KC QC AC AC"
LOW = "JS 7C 7C 7C 7C 8C 8C 7H 7D"


def pack_of(first, second, stock=""):
    """Deals `first` to seat 0, who leads, and `second` to seat 1. `stock` is the top of the stock."""
    hands = iter(read_cards(first)), iter(read_cards(second))
    top = (*(next(hands[seat]) for seat in RUBICON.deal_order(1)), *read_cards(stock))
    return top + without(RUBICON.pack, top)


def dealt(first, second, stock=""):
    return Game(RUBICON_RULES).dealt(pack_of(first, second, stock), 1)


@pytest.fixture(scope="module")
def games():
    blank = dealt(BLANK, LOW, "9H 9H 8H 8H")
    while blank.state.turn is not None:
        blank, _ = blank.after(legal_moves(blank.state)[0])
    return [blank, *(random_game(seed, RUBICON_RULES) for seed in range(3))]


def test_nine_cards_are_dealt_in_threes_with_no_turn_up():
    state = Game(RUBICON_RULES).dealt(pack := shuffled(1, 1, RUBICON.pack), 1).state
    assert state.cards[0] == tuple(sorted(pack[0:3] + pack[6:9] + pack[12:15]))
    assert (state.stock, state.turn_up, state.trumps, state.turn) == (pack[18:], None, "", 0)


def test_a_seed_gives_the_same_four_packs_in_every_release():
    pack = write_cards(Game(RUBICON_RULES).dealt_from(1).hands[0].pack)
    assert pack.startswith("JD KS KH 8S 9H TH TH QD")
    assert hashlib.sha256(pack.encode()).hexdigest()[:16] == "4000773edde8bdf3"


def test_a_deal_code_carries_the_form():
    assert deal_code(1, RUBICON_RULES) == "0000-0000-01HF+0012"
    for seed in (0, 1, 2**50 - 1):
        assert read_deal_code(deal_code(seed, RUBICON_RULES)) == (seed, RUBICON_RULES)


@pytest.mark.parametrize(("meld", "trumps", "points"), [("KC QC", "C", 40), ("AH TH KH QH JH", "H", 250)])
def test_the_first_marriage_or_sequence_makes_trumps_and_scores_as_trumps(meld, trumps, points):
    state = after(dealt(SEQUENCE, LOW).state, "AC", "7H")
    assert state.turn == 0  # a card of another suit cannot win yet
    state, events = apply(state, read_move(f"meld {meld}"))
    assert (state.trumps, state.scores) == (trumps, (points, 0))
    assert TrumpsMade(0, trumps) in events


def test_later_marriages_and_sequences_are_plain_and_trumps_then_win():
    state = after(dealt(SEQUENCE, LOW, "9D 9D").state, "AC", "7C", "meld KC QC")
    assert after(state, "9D", "7C").turn == 1
    state = after(state, "AC", "7C")
    for meld, points in (("KH QH", 20), ("AH TH KH QH JH", 150)):
        later = after(state, f"meld {meld}")
        assert (later.trumps, later.scores[0]) == ("C", 40 + points)


def test_another_meld_makes_no_trumps():
    state = after(dealt("AC QS JD 9H 9H 9H 9D 9D 9D", LOW).state, "AC", "7C", "meld JD QS")
    assert (state.trumps, state.scores) == ("", (40, 0))


def test_a_hand_with_no_marriage_is_played_out_without_trumps():
    state = Game(RUBICON_RULES).dealt_from(2).state
    while state.turn is not None:
        state, _ = apply(state, PASS if state.declaring else legal_moves(state)[0])
    assert (state.trumps, len(state.history)) == ("", 64)
    assert all(trick.winner == trick.leader for trick in state.history if trick.led.suit != trick.answer.suit)


def test_carte_blanche_scores_at_the_deal_and_for_each_draw_before_a_court_card_with_no_trick_won():
    state = dealt(LOW, BLANK, "9H 9H 9H 8H 8H KD 8H 7H").state
    assert state.history == (CarteBlanche(1, tuple(sorted(read_cards(BLANK))), 50),)
    scores = [state.scores]
    for answer in ("AS", "TS", "9S", "8S"):
        state = after(state, "7C", answer)
        scores.append(state.scores)
    assert scores == [(0, 50), (0, 100), (0, 150), (0, 150), (0, 150)]
    assert view_of(state, 0).known() == tuple(sorted(read_cards("7S AD TD 9D 8D 9H 8H")))


def test_playing_the_only_court_card_earns_no_carte_blanche():
    assert after(dealt(LOW, SEQUENCE, "9H 9H").state, "JS", "AC").scores == (0, 0)


MARRIED = ["AC", "7C", "meld KH QH", "AC", "7C"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"moves": ["AC", "7C", "seven"]}, r'hand 1, move 3 \("seven"\): .*a seven scores nothing'),
        ({"moves": ["AC", "7C", "meld KH QC"]}, "move 3 .*not a meld"),
        ({"moves": ["AC", "7C", "meld KH QH", "meld KC QC"]}, "move 4 .*a card is due"),
        ({"moves": [*MARRIED, "meld KH:m QH:m"]}, "move 6 .*in a marriage, and serves again only once that is broken"),
        ({"moves": [*MARRIED, "meld KH QH:m"]}, "move 6 .*Q♥ has been in a marriage"),
        (
            {"moves": [*MARRIED, "meld AH TH KH:m QH:m JH", "KC", "7C", "meld KH QH:ms"]},
            "move 9 .*Q♥ has been in a sequence: the royal marriage had to come first",
        ),
        ({"pack": write_cards(RUBICON.pack[:64])}, "hand 1: the pack has 64 cards, not 128"),
        ({"pack": write_cards((*RUBICON.pack[1:], RUBICON.pack[1]))}, "four of each card, but has 3 of AS, 5 of TS"),
        ({"start": [100, 0]}, r"one hand, so start must be \[0, 0\]"),
        ({"rules": {"form": "rubicon", "target": 2000}}, "no switches, so target cannot be changed"),
        ({"rules": {"form": "chinese"}}, 'form must be "two-pack" or "rubicon"'),
    ],
)
def test_a_bad_record_is_refused_with_its_place_and_its_rule(change, cause):
    data = record_data(Record(dealt(SEQUENCE, LOW, "KH 9D")))
    with pytest.raises(Refused, match=cause):
        record_from(data | change | {"hands": [data["hands"][0] | change]})


def test_a_second_hand_is_refused(games):
    data = record_data(Record(games[0]))
    with pytest.raises(Refused, match="hand 2: the game is already over"):
        record_from(data | {"hands": 2 * data["hands"]})


def test_there_are_always_128_cards_and_known_cards_are_truly_in_the_other_hand(games):
    early = 0
    for state, _ in (step for game in games for step in game.hands[0].steps()):
        played = [card for event in state.history if isinstance(event, Trick) for card in (event.led, event.answer)]
        cards = [*state.cards[0], *state.cards[1], *state.stock, *played, state.led]
        assert Counter(card.plain for card in cards if card) == Counter(RUBICON.pack)
        known, concealed = Counter(view_of(state, state.turn).known()), Counter(state.concealed(1 - state.turn))
        assert known == concealed if state.phase == 2 else known <= concealed
        early += state.phase == 1 and bool(known)
    assert early


def test_events_alone_give_each_seat_its_view(games):
    mended = 0
    for hand in (game.hands[0] for game in games):
        views = [view_of(hand.opening, seat) for seat in (0, 1)]
        for state, move in hand.steps():
            for view in views:
                true = view_of(state, view.seat)
                assert view._replace(my_turn=true.my_turn, declaring=true.declaring) == true
            for event in apply(state, move)[1]:
                views = [view_after(view, as_seen(event, view.seat)) for view in views]
                mended += isinstance(event, Declared) and any(event.meld.mark in card.marks for card in event.cards)
    assert mended


def test_scores_are_the_sum_of_their_items_after_55_tricks_and_nine(games):
    for game in games:
        history, settled = game.state.history, settlement(game.state.history, RUBICON)
        made = [tally(history, seat, RUBICON) for seat in (0, 1)]
        assert tuple(each.total for each in made) == game.state.scores == settled.scores
        assert settled.bare == tuple(each.meld_points + each.carte_blanche + each.last_trick for each in made)
        assert (sum(settled.brisques), sum(each.last_trick for each in made)) == (32, 50)
        assert settled.winner == game.state.winner
        cards = Counter(state.phase for state, move in game.hands[0].steps() if move.kind == "play")
        assert cards == {1: 110, 2: 18}


def test_records_round_trip_finished_or_not(games):
    for seed, game in enumerate(games[1:]):
        for record in (Record(game, Notes(seed=seed)), Record(game.rewound(0, 33 * seed))):
            assert read_record(write_record(record)) == record
