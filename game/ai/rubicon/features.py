"""What the Rubicon network is told of a position, just after the seat's own move.

The trainer turns this same code into C by tracing it (build/train/tracing.py). So it has no branch on a position,
and keeps to arithmetic, comparisons, sums, maxima and `np.take_along_axis`. Every array is [item, position].
"""

from functools import cache, cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from game.ai.network.feature_set import FeatureSet
from game.ai.rubicon import codes
from game.ai.rubicon.codes import AIM_OF_NEED, FIRST_NEED, MARRIAGES, NUMBER, OF_A_KIND, OF_BEZIQUE, SEQUENCES

Counts = NDArray[np.int16]

# Where the seat stands. The last two are after the stock's last draw, when the unseen cards are the other hand.
LED, LOST, WON, TO_LEAD, TO_ANSWER = range(5)

FEW = (0, 2, 9)
SOME = (0, 1, 3, 8, 20)
MANY = (0, 1, 2, 3, 5, 8, 12, 18, 26, 38)


class SideSight(NamedTuple):
    """What the seat sees of one player."""

    counts: Counts  # `codes.COUNTS` summed over the cards in view
    broken: Counts  # by meld
    score: Counts  # in tens
    brisques: Counts
    lost: Counts  # tricks in a row


class Sight(NamedTuple):
    """All that the features are worked out from."""

    me: SideSight
    them: SideSight
    unseen: Counts  # by face
    beating: Counts  # by face: 1 if it beats the card that the seat has led
    led: Counts  # that card's face
    trumps: Counts
    situation: Counts


def _column(numbers: ArrayLike) -> Counts:
    return np.array(numbers, np.int16)[:, None]


def _case(first: ArrayLike, *counts: tuple[ArrayLike, int]) -> Counts:
    """As `feature_set.case`, but in small numbers, which is faster, and in a way that can be traced."""
    number: Counts = np.add(first, np.int16(0))
    for value, most in counts:
        number = number * np.int16(most + 1) + np.minimum(value, np.int16(most))
    return number


def _band(numbers: Counts, *starts: int) -> Counts:
    """How many of these thresholds each number has reached."""
    return np.take_along_axis(_bands(starts), np.minimum(numbers, starts[-1]), 0)


@cache
def _bands(starts: tuple[int, ...]) -> Counts:
    return _column(np.searchsorted(starts, np.arange(starts[-1] + 1), side="right"))


def _worth(tens: Counts) -> Counts:
    """A meld's points as a rank from 0 to 10."""
    return _band(tens, 2, 4, 6, 8, 10, 15, 25, 50, 150, 450)


def _sum(rows: Counts) -> Counts:
    total: Counts = np.add.reduce(rows, axis=0, keepdims=True, dtype=np.int16)
    return total


def _most(rows: Counts) -> Counts:
    most: Counts = np.maximum.reduce(rows, axis=0, keepdims=True)
    return most


def _in_groups(rows: Counts, groups: NDArray[np.intp], join: np.ufunc = np.add) -> Counts:
    """Joins the rows that each column of `groups` names."""
    joined: Counts = join.reduce(rows[groups], axis=0, dtype=np.int16)
    return joined


def _by_meld(needs: Counts, join: np.ufunc = np.add) -> Counts:
    return np.concatenate([_in_groups(needs, groups, join) for groups in _NEEDS_BY_CLASS])


_SIZES = np.bincount(AIM_OF_NEED)
_NEEDS_BY_CLASS = [
    np.arange(_SIZES[each.start])[:, None] + FIRST_NEED[each] for each in (MARRIAGES, SEQUENCES, OF_A_KIND, OF_BEZIQUE)
]
_KINGS, _QUEENS = _NEEDS_BY_CLASS[0]
_RUN = _NEEDS_BY_CLASS[1].ravel()  # the needs of the sequences: four aces, then four tens, and so on
_FOURS = _NEEDS_BY_CLASS[2][0]
_PAIR = _NEEDS_BY_CLASS[3][:, 0]  # the needs of a single bezique
_FACE_OF_NEED = codes.TAKES.argmax(axis=1)
_FACES_OF_FOURS = np.array([np.flatnonzero(codes.TAKES[need]) for need in _FOURS]).T
_SUITS = np.arange(32).reshape(4, 8).T  # [power, suit]
_FOUR = _column(range(4))
_TENS = _column(codes.POINTS.ravel() // 10)


class _Side:
    """How near one player is to each meld, by the cards in view."""

    def __init__(self, side: SideSight, facts: "Facts") -> None:
        self.sight, self.broken, self.held = side, side.broken, side.counts[codes.HELD]
        self.fresh, self.marked = side.counts[codes.FRESH] * facts.melding, side.counts[codes.MARKED] * facts.melding
        number, able = _column(NUMBER), self.fresh + self.marked
        short = np.maximum(number - self.fresh - self.marked * side.broken[AIM_OF_NEED], 0)
        lacking = np.maximum(number - able, 0)  # even if the meld were broken
        self.missing, self.lacking = _by_meld(short), _by_meld(lacking)
        self.ready, declared = self.missing == 0, _by_meld(self.marked) > 0
        self.state = np.maximum(declared, 2 * side.broken)  # never declared, whole or broken
        # Playing a marked card would break the meld, and a spare would mend it.
        spare = _by_meld(self.marked * (able > number)) > 0
        self.primed = spare * (self.lacking == 0) * (1 - side.broken)
        self.spares = _by_meld(np.maximum(able - number, 0))
        # 0 if a card that it lacks is not to be had, and up to 4 if each is plentiful.
        supply = np.maximum(facts.supply - lacking + 1, 0) + 4 * (lacking == 0).astype(np.int16)
        self.supply = np.minimum(_by_meld(supply, np.minimum), 4)
        self.best_ready = _worth(_most(self.ready * facts.points))
        self.all_ready = _band(_sum(self.ready * facts.points), 2, 5, 9, 14, 22, 35, 55, 100, 180, 400)
        self.best_primed = _worth(_most(self.primed * facts.points))
        self.best_near = _worth(_most((self.missing == 1) * (self.supply > 0) * facts.points))
        self.pair = self.held[_FACE_OF_NEED[_PAIR]] * facts.melding
        self.suits = _in_groups(self.held, _SUITS)
        self.trumps = _sum(self.suits * facts.is_trumps)
        self.trump_aces, self.trump_tens = (_sum(self.held[_SUITS[power]] * facts.is_trumps) for power in (7, 6))
        self.total = side.score + side.brisques


class Facts:
    """What several features share."""

    def __init__(self, sight: Sight) -> None:
        self.sight, self.unseen, self.situation = sight, sight.unseen, sight.situation
        self.melding = sight.situation < TO_LEAD
        self.is_trumps = sight.trumps == _FOUR
        self.open = sight.trumps == codes.NO_TRUMPS
        self.role = self.is_trumps + 2 * self.open.astype(np.int16)  # by suit: plain, trumps or undecided
        self.points = np.take_along_axis(_TENS, 16 * sight.trumps + _column(range(16)), 0)
        fours = _in_groups(sight.unseen, _FACES_OF_FOURS)
        by_face = sight.unseen[_FACE_OF_NEED]
        self.supply = np.concatenate([by_face[: _FOURS[0]], fours, by_face[_FOURS[-1] + 1 :]])  # by need
        self.pair_supply = self.supply[_PAIR]
        self.me, self.them = _Side(sight.me, self), _Side(sight.them, self)
        self.unseen_suits = _in_groups(sight.unseen, _SUITS)
        self.unseen_trumps = _sum(self.unseen_suits * self.is_trumps)
        self.lead = self.me.total - self.them.total

    @cached_property
    def led(self) -> Counts:
        """From 1 to 24 for the power and the role of the card that the seat has led, or 0."""
        face = self.sight.led
        role = (face >> 3 == self.sight.trumps) + 2 * self.open.astype(np.int16)
        led: Counts = (self.situation == LED) * (1 + (face & 7) + 8 * role)
        return led

    @cached_property
    def stage(self) -> Counts:
        """The situation, with the two that follow the stock as one."""
        return np.minimum(self.situation, TO_LEAD)

    @cached_property
    def ahead(self) -> Counts:
        """From 0 for far behind to 4 for far ahead."""
        return _band(np.maximum(self.lead + 100, 0), 1, 85, 116, 200)


FEATURES: FeatureSet[Facts] = FeatureSet()
feature = FEATURES.feature


@feature(3 * 6 * 4, FEW, slots=4)
def my_suits(at: Facts) -> Counts:
    return _case(at.role, (at.me.suits, 5), (at.me.held[_SUITS[7]], 3))


@feature(3 * 5 * 3 * 2 * 5, SOME, slots=20)
def my_high_cards(at: Facts) -> Counts:
    me, role = at.me, at.role[np.tile(np.arange(4), 5)]
    rank = _column(np.repeat(np.arange(5), 4))
    return _case(role, (rank, 4), (me.fresh[_RUN], 2), (me.marked[_RUN], 1), (at.supply[_RUN], 4))


@feature(3 * 9 * 4 * 2 * 4, FEW, slots=4)
def my_marriages(at: Facts) -> Counts:
    me = at.me
    fresh = (me.fresh[_KINGS], 2), (me.fresh[_QUEENS], 2)
    marked = (me.marked[_KINGS], 1), (me.marked[_QUEENS], 1)
    return _case(at.role, *fresh, *marked, (me.broken[MARRIAGES], 1), (at.supply[_KINGS], 1), (at.supply[_QUEENS], 1))


def _sequences(at: Facts, side: _Side) -> Counts:
    return _case(at.role, (side.lacking[SEQUENCES], 4), (side.state[SEQUENCES], 2), (side.supply[SEQUENCES], 4))


@feature(3 * 5 * 3 * 5 * 3, MANY, slots=4)
def my_sequences(at: Facts) -> Counts:
    return _case(_sequences(at, at.me), (at.me.spares[SEQUENCES], 2))


@feature(3 * 4 * 3 * 8, SOME, slots=4)
def my_sequences_to_come(at: Facts) -> Counts:
    supply = _band(_in_groups(at.supply, _NEEDS_BY_CLASS[1]), 1, 2, 4, 6, 8, 11, 14)
    return _case(at.role, (at.me.lacking[SEQUENCES], 3), (at.me.state[SEQUENCES], 2), (supply, 7))


def _four_supply(at: Facts) -> Counts:
    return _band(at.supply[_FOURS], 1, 2, 4, 6, 9, 12)


@feature(4 * 6 * 3 * 3 * 7, SOME, slots=4)
def my_fours(at: Facts) -> Counts:
    me = at.me
    cards = (me.fresh[_FOURS] + me.marked[_FOURS], 5), (me.fresh[_FOURS], 2)
    return _case(_FOUR, *cards, (me.state[OF_A_KIND], 2), (_four_supply(at), 6))


def _bezique_cards(at: Facts, side: _Side) -> Counts:
    """Of each of the two faces, those held and those unseen are four at most, which makes 15 cases."""
    known = side.pair + at.pair_supply
    cases = (known * (known + 1) >> 1) + side.pair
    return _case(cases[:1], (cases[1:], 14))


@feature(225, MANY)
def my_bezique_cards(at: Facts) -> Counts:
    return _bezique_cards(at, at.me)


@feature(4 * 5 * 3 * 2 * 4, SOME, slots=4)
def my_beziques(at: Facts) -> Counts:
    me = at.me
    standing = (me.lacking[OF_BEZIQUE], 4), (me.state[OF_BEZIQUE], 2), (me.primed[OF_BEZIQUE], 1)
    return _case(_FOUR, *standing, (me.supply[OF_BEZIQUE], 3))


def _bezique_reached(side: _Side) -> Counts:
    """Twice the largest bezique on the table, and one more if that is broken."""
    state = side.state[OF_BEZIQUE]
    return _most((state > 0) * (2 * _FOUR + 1 + state))


@feature(10 * 25 * 4, FEW)
def my_bezique_reached(at: Facts) -> Counts:
    cards = (at.me.pair[:1], 4), (at.me.pair[1:], 4)
    return _case(_bezique_reached(at.me), *cards, (at.pair_supply[:1], 1), (at.pair_supply[1:], 1))


@feature(5 * 4 * 3, SOME)
def my_cheap_cards(at: Facts) -> Counts:
    low, tens = _in_groups(at.me.held, _SUITS[:3]), _sum(at.me.held[_SUITS[6]])
    low_trumps = _sum(low * at.is_trumps)
    return _case(np.minimum(_sum(low) - low_trumps, 4), (low_trumps, 3), (tens - at.me.trump_tens, 2))


@feature(2 * 8 * 3 * 3, MANY)
def my_trumps(at: Facts) -> Counts:
    return _case(at.open, (at.me.trumps, 7), (at.me.trump_aces, 2), (at.me.trump_tens, 2))


@feature(7 * 9 * 5, SOME)
def trumps_about(at: Facts) -> Counts:
    return _case(
        np.minimum(at.me.trumps, 6), (_band(at.unseen_trumps, 1, 2, 3, 4, 6, 9, 14, 20), 8), (at.them.trumps, 4)
    )


@feature(3 * 8 * 8 * 3)
def trumps_for_the_last_tricks(at: Facts) -> Counts:
    ending = np.maximum(at.situation - WON, 0)
    return _case(0, (ending, 2), (at.me.trumps, 7), (at.unseen_trumps, 7), (at.me.trump_aces, 2)) * (ending > 0)


@feature(11 * 4 * 4 * 3, SOME)
def my_ready_melds(at: Facts) -> Counts:
    return _case(at.me.best_ready, (_sum(at.me.ready), 3), (at.stage, 3), (at.me.trumps, 2))


@feature(11 * 11, MANY)
def my_waiting_melds(at: Facts) -> Counts:
    return _case(at.me.all_ready, (at.me.best_primed, 10))


@feature(11 * 4 * 3, MANY)
def my_near_melds(at: Facts) -> Counts:
    return _case(at.me.best_near, (at.stage, 3), (at.me.trumps, 2))


@feature(3 * 3 * 3, FEW, slots=4)
def their_marriages(at: Facts) -> Counts:
    return _case(at.role, (at.them.missing[MARRIAGES], 2), (at.them.state[MARRIAGES], 2))


@feature(3 * 5 * 3 * 5, SOME, slots=4)
def their_sequences(at: Facts) -> Counts:
    return _sequences(at, at.them)


@feature(4 * 4 * 3 * 7, SOME, slots=4)
def their_fours(at: Facts) -> Counts:
    return _case(_FOUR, (at.them.lacking[OF_A_KIND], 3), (at.them.state[OF_A_KIND], 2), (_four_supply(at), 6))


@feature(225, MANY)
def their_bezique_cards(at: Facts) -> Counts:
    return _bezique_cards(at, at.them)


@feature(4 * 5 * 3 * 4, SOME, slots=4)
def their_beziques(at: Facts) -> Counts:
    them = at.them
    return _case(_FOUR, (them.lacking[OF_BEZIQUE], 4), (them.state[OF_BEZIQUE], 2), (them.supply[OF_BEZIQUE], 3))


@feature(11 * 4 * 2, MANY)
def their_ready_melds(at: Facts) -> Counts:
    return _case(at.them.best_ready, (at.stage, 3), (at.them.best_primed, 1))


@feature(11 * 4 * 4, MANY)
def their_near_melds(at: Facts) -> Counts:
    return _case(at.them.best_near, (at.stage, 3), (at.them.sight.lost, 3))


@feature(10 * 4, SOME)
def their_table(at: Facts) -> Counts:
    return _case(_sum(at.them.suits), (at.stage, 3))


@feature(25 * 11, SOME)
def led_for_my_meld(at: Facts) -> Counts:
    return _case(at.led, (at.me.best_ready, 10))


@feature(25 * 11, FEW)
def led_against_their_meld(at: Facts) -> Counts:
    return _case(at.led, (np.maximum(at.them.best_ready, at.them.best_near - 2), 10))


@feature(25 * 3 * 7, FEW)
def led_and_what_beats_it(at: Facts) -> Counts:
    on_table, unseen = (_sum(at.sight.beating * cards) for cards in (at.them.held, at.unseen))
    return _case(at.led, (on_table, 2), (_band(unseen, 1, 3, 6, 11, 19, 30), 6))


@feature(19, MANY)
def lead(at: Facts) -> Counts:
    size = _band(np.maximum(at.lead, -at.lead), 2, 6, 12, 20, 35, 60, 100, 170, 300)
    return _case(9 + size - 2 * size * (at.lead < 0))


def _to_the_line(at: Facts, side: _Side) -> Counts:
    short = _band(np.maximum(100 - side.total, 0), 1, 3, 5, 7, 9, 12, 16, 20, 26, 33, 42, 52, 65, 80)
    return _case(short, (at.ahead, 4))


@feature(15 * 5, MANY)
def my_way_to_the_line(at: Facts) -> Counts:
    return _to_the_line(at, at.me)


@feature(15 * 5, MANY)
def their_way_to_the_line(at: Facts) -> Counts:
    return _to_the_line(at, at.them)


@feature(2 * 10, (0, 1, 2, 4), slots=2)
def odd_tens(at: Facts) -> Counts:
    """Scores are rounded down to hundreds."""
    return _case(_column((0, 1)), (np.concatenate([at.me.sight.score, at.them.sight.score]) % 10, 9))
