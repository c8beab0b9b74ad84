"""A seat's view holds nothing hidden, and nothing decided for a seat depends on a card that it cannot place."""

import gc
import json
import random
from functools import cache

import pytest

from game.ai.evaluate import move_values
from game.ai.levels import LEVELS, YARDSTICKS
from game.cli.engine import answer
from game.rules.cards import Card, without
from game.rules.events import CarteBlanche, Declared, Drew, Seven, Trick
from game.rules.form import FORMS, Form
from game.rules.game import Game
from game.rules.hand import apply
from game.rules.melds import Meld
from game.rules.moves import PASS
from game.rules.record import Record, record_data
from game.rules.switches import RUBICON_RULES, Rules
from game.rules.view import Recalled, View, view_of
from tests.positions import random_game, rearranged

GAMES = [random_game(seed, rules, hands=1) for seed, rules in enumerate((Rules(), Rules(1000, True), Rules(100)) * 2)]
RUBICON_GAME = random_game(33, RUBICON_RULES)  # it begins with carte blanche
STATES = [state for game in (*GAMES, RUBICON_GAME) for state, _ in game.hands[0].steps()]


def contents(value):
    """Everything that can be reached from a value, whether or not equality looks at it."""
    if value is None or type(value) in (bool, int, str, Meld):
        return value
    if type(value) is Form:
        assert value in FORMS.values(), "a view has a form of its own, which could tell of the deal"
        return value
    assert type(value) in (View, Recalled, Card, Rules, Trick, Declared, Seven, CarteBlanche, tuple), (
        f"a view leads to a {type(value)}"
    )
    return type(value), [contents(part) for part in gc.get_referents(value) if part is not type(value)]


def hidden_places(hand, seat):
    """Where in the pack the cards lay that the seat cannot now place: the stock, and most of the other hand."""
    dealt = hand.state.form.deal_order(hand.state.dealer)
    theirs = [place for place, to in enumerate(dealt) if to != seat]
    draws = [event for state, move in hand.steps() for event in apply(state, move)[1] if isinstance(event, Drew)]
    stock = range(len(dealt) + bool(hand.opening.turn_up), len(hand.pack))
    theirs += [place for place, draw in zip(stock, draws, strict=False) if draw.seat != seat]
    places = list(stock[len(draws) :])
    concealed = (card for card in hand.state.cards[1 - seat] if not card.marks)
    for card in without(concealed, view_of(hand.state, seat).known()):
        places.append(max(place for place in theirs if hand.pack[place] == card and place not in places))
    return places


def redealt(game, seed):
    """The same play, as the mover saw it, from a pack with the hidden cards shuffled.

    The other seat may now hold melds that it did not, or lack some that it did. It declines all but those it showed.
    """
    hand, seat = game.hands[0], game.state.turn
    places, pack = hidden_places(hand, seat), list(hand.pack)
    for place, source in zip(places, random.Random(seed).sample(places, len(places)), strict=True):
        pack[place] = hand.pack[source]
    other = Game(game.rules).dealt(tuple(pack), hand.state.dealer)
    for move in (move for state, move in hand.steps() if move != PASS or state.turn == seat):
        if other.state.declaring and move.kind == "play":
            other, _ = other.after(PASS)
        other, _ = other.after(move)
    return other.after(PASS)[0] if other.state.declaring and not game.state.declaring else other


@cache
def lookalikes():
    """Pairs of games in phase 1 that look the same to the seat to move."""
    games = [game.rewound(0, moves) for game in GAMES for moves in range(0, len(game.hands[0].moves), 7)]
    return [(game, redealt(game, seed)) for seed, game in enumerate(games) if game.state.phase == 1]


@cache
def rubicon_lookalikes():
    """The last is so near the end of the stock that `master` searches."""
    last = sum(state.phase == 1 for state, _ in RUBICON_GAME.hands[0].steps())
    games = [RUBICON_GAME.rewound(0, moves) for moves in (0, 1, 34, 71, last - 4)]
    return [(game, redealt(game, seed)) for seed, game in enumerate(games)]


def ask(game, **request):
    reply = answer(json.dumps({"record": record_data(Record(game)), **request}).encode())
    assert "move" in reply, reply
    return reply


@pytest.mark.parametrize("counting", [True, False])
def test_nothing_within_reach_of_a_view_depends_on_hidden_cards(counting):
    moved = 0
    for state in STATES:
        other = rearranged(state, state.turn)
        moved += other.cards != state.cards
        assert contents(view_of(other, state.turn, counting)) == contents(view_of(state, state.turn, counting))
    assert moved > len(STATES) / 2


def test_a_seat_is_not_told_that_the_other_could_declare():
    choosing = [state for state in STATES if state.declaring]
    assert choosing
    for state in choosing:
        assert view_of(state, 1 - state.turn) == view_of(state._replace(declaring=False), 1 - state.turn)


def test_lookalike_games_differ_in_hidden_cards_and_declined_melds_but_not_in_the_view():
    pairs = lookalikes() + rubicon_lookalikes()
    for game, other in pairs:
        assert contents(view_of(game.state, game.state.turn)) == contents(view_of(other.state, game.state.turn))
    assert sum(game.state.cards != other.state.cards for game, other in pairs) > 0.9 * len(pairs)
    assert sum(game.hands[0].moves.count(PASS) != other.hands[0].moves.count(PASS) for game, other in pairs) >= 10


@pytest.mark.parametrize("level", LEVELS + YARDSTICKS)
def test_every_level_makes_the_same_move_from_either_record(level):
    for game, other in lookalikes():
        assert ask(game, ask="move", level=level, seed=5) == ask(other, ask="move", level=level, seed=5)


@pytest.mark.parametrize("level", LEVELS + YARDSTICKS)
def test_every_level_makes_the_same_move_from_either_rubicon_record(level):
    for game, other in rubicon_lookalikes():
        assert ask(game, ask="move", level=level, seed=5) == ask(other, ask="move", level=level, seed=5)


@pytest.mark.parametrize("counting", [True, False])
def test_the_hint_is_the_same_from_either_record(counting):
    for game, other in lookalikes():
        assert ask(game, ask="hint", count_played=counting) == ask(other, ask="hint", count_played=counting)


@pytest.mark.parametrize("counting", [True, False])
def test_the_hint_is_the_same_from_either_rubicon_record(counting):
    for game, other in rubicon_lookalikes():
        assert ask(game, ask="hint", count_played=counting) == ask(other, ask="hint", count_played=counting)


def test_without_counting_the_cards_already_played_are_hidden_too():
    state = next(state for state in STATES if state.phase == 2 and len(state.cards[0]) > 4)
    seat, trick = state.turn, next(event for event in state.history if isinstance(event, Trick))
    theirs = state.cards[1 - seat]
    given = next(card for card in theirs if card != trick.led.plain)
    cards = {seat: state.cards[seat], 1 - seat: tuple(sorted((*without(theirs, [given]), trick.led.plain)))}
    history = tuple(Trick(trick.leader, given, trick.answer, trick.winner) if e is trick else e for e in state.history)
    other = state._replace(cards=(cards[0], cards[1]), history=history)
    assert view_of(other, seat).known() != view_of(state, seat).known()
    assert move_values(view_of(other, seat, False)) == move_values(view_of(state, seat, False))
