"""Trick 24 by brute force from the rules. Only the estimate of the chance between hands is the game's own."""

import random
from dataclasses import replace
from functools import cache
from statistics import fmean

from game.ai.evaluate import chance_after_count
from game.rules.cards import read_cards, together, without, write_cards
from game.rules.events import Seven
from game.rules.hand import apply, legal_moves
from game.rules.moves import PASS
from game.rules.position import position
from game.rules.tally import tally
from game.rules.view import view_of

MOST_CARDS = 5  # in a hand; beyond this the brute force takes seconds
_POOL = read_cards("AH TH KH QH 7H 7H KS QS QS JD JD AD TD KC QC 8C")
_chance_after_count = cache(chance_after_count)


def short_tricks(rules, number, seed):
    """Seeded leads, answers and declarations of trick 24 for seat 0, in short hands that are rich in melds."""
    chance = random.Random(f"{rules}/{seed}")
    while number:
        turn = ("lead", "answer", "declare")[number % 3]
        size = 3 if turn == "lead" else 4
        turn_up = chance.choice(read_cards("7H 9H AH KH JH"))
        pool = chance.sample(without(_POOL, [turn_up] if turn_up.rank == "7" else []), 2 * size + 1)
        cards = [card.marked("m") if card.rank in "KQ" and chance.random() < 0.25 else card for card in pool[1:]]
        mine, theirs = cards[:size], cards[size:]
        led = theirs.pop() if turn == "answer" else None
        if turn == "declare":
            mine, theirs = mine[1:], theirs[1:]
        far, near = (0, 0), tuple(rules.target - chance.choice((10, 20, 30, 50, 90, 120)) for _ in range(2))
        tied = (rules.target + 20,) * 2
        state = position(
            write_cards(mine),
            write_cards(theirs),
            turn_up=str(turn_up),
            stock=str(pool[0]),
            face_down=1,
            led=led and str(led),
            declaring=turn == "declare",
            scores=(scores := chance.choice((far, near, near, near, tied))),
            rules=rules,
        )
        state = state._replace(ends_at_once=state.ends_at_once and scores != tied)
        if turn_up.rank == "7" and (trumps := [card for card in state.concealed(1) if card.suit == "H"]):
            state = state._replace(history=(Seven(1, "exchanged", trumps[0]), *state.history))
        if len(legal_moves(state)) > 1:
            number -= 1
            yield state


def layouts(state):
    """One for each card that the seat to move cannot place, with that card face down."""
    seat = state.turn
    theirs = state.cards[1 - seat]
    hidden = (*without(state.concealed(1 - seat), view_of(state, seat).known()), *state.stock)
    for card in hidden:
        other = without(together(theirs, state.stock), [card])
        yield state._replace(cards=(other, state.cards[1]) if seat else (state.cards[0], other), stock=(card,))


@cache
def by_brute_force(state):
    """For each move, its (chance, lead) in every layout. After a card, one declaration must serve for all of them."""
    seat, found = state.turn, {}
    for move in legal_moves(state):
        plans = [PASS]
        if move.kind == "play":
            kept = without(state.cards[seat], move.cards)
            plans = legal_moves(state._replace(cards=(kept, kept), declaring=True))
        options = [[_values(each, move, plan) for each in layouts(state)] for plan in plans]
        found[move] = max(options, key=lambda values: [round(each, 9) for each in means(values)])
    return found


def means(values):
    return tuple(map(fmean, zip(*values, strict=True)))


def _values(state, move, plan):
    seat = state.turn
    endless = state._replace(rules=replace(state.rules, target=10_000))
    counted = 0 if state.rules.as_taken else 10
    before = _difference(
        seat, [state.scores[s] + counted * len(tally(state.history, s, state.form).brisques) for s in (0, 1)]
    )

    def chance(end):
        if end.winner is not None:
            return float(end.winner == seat)
        return _chance_after_count((end.scores[seat], end.scores[1 - seat]), end.rules.target)

    def lead(end):
        return _difference(seat, end.scores) - before

    return tuple(_minimax(apply(s, move)[0], seat, plan, worth) for s, worth in ((state, chance), (endless, lead)))


def _difference(seat, scores):
    return scores[seat] - scores[1 - seat]


def _minimax(state, seat, plan, worth, low=-9999, high=9999):
    if state.turn is None:
        return worth(state)
    for move in [plan] if state.declaring and state.turn == seat else legal_moves(state):
        value = _minimax(apply(state, move)[0], seat, plan, worth, low, high)
        low, high = (max(low, value), high) if state.turn == seat else (low, min(high, value))
        if low >= high:
            break
    return low if state.turn == seat else high
