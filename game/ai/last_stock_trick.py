"""Solves trick 24 for a seat that counts cards. One card lies face down, and each candidate for it is a "layout".

In each layout the opponent answers and declares as if it saw all the cards. The seat declares before it sees the
face-down card, so a move is valued with one declaration for all the layouts. The chance and the lead are each solved
against the play that is worst for them, the lead as if no target could cut the hand short.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.ai.appraisal import Appraisal, mean
from game.ai.bitboard.race import chance_between_hands
from game.ai.scoring import (
    points_for_playing,
    points_of,
    points_to_target,
    tricks_can_end_game,
    unscored_brisque_points,
)
from game.ai.solver import SHARE, EndgameSolver, ShapedEnding, shares_for
from game.rules.cards import Card, Cards, together, without
from game.rules.moves import PASS, SEVEN, Move
from game.rules.tricks import beats, trick_points
from game.rules.view import View


class _Line(NamedTuple):
    """One way for the trick and its declaration to go in one layout. Pairs have the seat first."""

    ending: ShapedEnding
    won: bool  # whether the seat won the trick, and so leads to phase 2
    points: tuple[int, int, int]  # the first three of `Appraisal.parts`
    needs: tuple[int, int]  # points short of the target, with the brisques won so far
    result: float | None  # 1 or 0 if the game ends before phase 2


def appraise_by_layout(view: View) -> dict[Move, list[Appraisal]]:
    """Each legal move's value for every card that may be the face-down one. Two copies of a card count twice."""
    trick = _TrickSolver(view)
    return {
        move: max((trick.values(card, each) for each in declarations), key=lambda values: mean(values)[:2])
        for move, card, declarations in trick.choices()
    }


class _TrickSolver:
    def __init__(self, view: View) -> None:
        assert view.turn_up is not None
        self._view, self._turn_up, self._solver = view, view.turn_up, EndgameSolver(view.trumps)
        self._seats, self._unseen = (view.seat, 1 - view.seat), view.unseen()
        self._banked = [unscored_brisque_points(view, seat) for seat in self._seats]
        # For each face-down card, what the opponent could play and keep. One that has played already has no choice.
        theirs = together((*view.their_table, *view.known()), self._unseen.elements())
        self._answers = {face_down: list(self._their_plays(without(theirs, [face_down]))) for face_down in self._unseen}

    def choices(self) -> Iterator[tuple[Move, Card | None, list[Move]]]:
        """Each legal move, with the card that it plays, if any, and the declarations worth trying after it."""
        view = self._view
        for move in view.legal_moves():
            if view.declaring:
                yield move, None, [move]
            else:
                yield move, move.card, self._declarations(without(view.cards, move.cards))

    def values(self, card: Card | None, declaration: Move) -> list[Appraisal]:
        values = []
        for face_down, copies in self._unseen.items():
            lines = list(dict.fromkeys(self._lines(card, declaration, face_down)))
            lead, line = self._worst_line(lines, _leads)
            chance, _ = self._worst_line([line, *lines], self._chances)
            values += [Appraisal(chance, lead, (*line.points, lead - sum(line.points)))] * copies
        return values

    def _their_plays(self, cards: Cards) -> Iterator[tuple[Card | None, Cards, list[Move]]]:
        """The opponent's card, the cards that it keeps, and what it may then declare."""
        view = self._view
        if view.led or view.declaring:
            yield view.led, _unmarked(cards), self._declarations(cards)
            return
        for card in sorted(dict.fromkeys(cards), key=lambda card: (card.suit == view.trumps, card.is_brisque)):
            kept = without(cards, [card])
            yield card, _unmarked(kept), self._declarations(kept)

    def _declarations(self, cards: Cards) -> list[Move]:
        """The declarations worth trying: the richest meld, since no other can follow, and the seven."""
        offered = self._view.declarations(cards)
        melds = (move for move in offered if move != SEVEN)
        richest = max(melds, key=lambda move: points_of(move, self._view), default=PASS)
        return [richest, SEVEN] if SEVEN in offered else [richest]

    def _lines(self, card: Card | None, declaration: Move, face_down: Card) -> Iterator[_Line]:
        """One line for each card and declaration that the opponent could choose."""
        view = self._view
        mine = _unmarked(without(view.cards, [card] if card else []))
        for answer, theirs, their_declarations in self._answers[face_down]:
            won, sevens, brisques = True, (0, 0), 0
            if card and answer:
                won = beats(card, answer, view.trumps) if view.led else not beats(answer, card, view.trumps)
                sevens = points_for_playing(card, view), 0 if view.led else points_for_playing(answer, view)
                brisques = trick_points((card, answer))
            for declared in [declaration] if won else their_declarations:
                ending = self._ending(*((mine, theirs) if won else (theirs, mine)), declared, face_down)
                yield self._line(ending, won, sevens, brisques, points_of(declared, view))

    def _ending(self, winner: Cards, loser: Cards, declared: Move, face_down: Card) -> ShapedEnding:
        turn_up, seven = self._turn_up, Card("7", self._view.trumps)
        if declared == SEVEN:
            winner, turn_up = (*without(winner, [seven]), turn_up), seven
        return self._solver.ending((*winner, face_down), (*loser, turn_up))

    def _line(self, ending: ShapedEnding, won: bool, sevens: tuple[int, int], brisques: int, declared: int) -> _Line:
        view, winner = self._view, int(not won)
        to_go, unscored, result = [points_to_target(view, seat) for seat in self._seats], [*self._banked], None
        scored = brisques if view.rules.as_taken else 0
        # The points are applied in the order in which they score. A seven that was led is in the score already.
        for side, points in ((0, sevens[0]), (1, sevens[1]), (winner, scored + declared)):
            to_go[side] -= points
            if result is None and view.ends_at_once and to_go[side] <= 0:
                result = float(side == 0)
        unscored[winner] += brisques - scored
        own, other = (sevens[0] + declared, sevens[1]) if won else (sevens[0], sevens[1] + declared)
        parts = own, -other, brisques if won else -brisques
        return _Line(ending, won, parts, (to_go[0] - unscored[0], to_go[1] - unscored[1]), result)

    def _chances(self, line: _Line) -> Sequence[float]:
        """The chance of winning the game, for each number of shares that the seat may take in phase 2."""
        total, result = line.ending.total, line.result
        own, other = map(shares_for, line.needs)
        # If enough points are left for both to reach the target in phase 2, whoever gets there first wins.
        if result is None and tricks_can_end_game(self._view) and own + other <= total:
            needs = (own, other) if line.won else (other, own)
            result = float(self._solver.gets_there_first(line.ending, *needs) == line.won)
        return _chances_after_count(*line.needs, total) if result is None else [result] * (total + 1)

    def _worst_line(self, lines: list[_Line], worth: Callable[[_Line], Sequence[float]]) -> tuple[float, _Line]:
        """The line that is worst for the seat, and its worth. Most other lines are ruled out by one search."""
        worst, chosen = float("inf"), lines[0]
        for line in lines:
            by_shares = worth(line)
            while (shares := bisect_left(by_shares, worst)) and not self._takes(line, shares):
                worst, chosen = by_shares[shares - 1], line
        return worst, chosen

    def _takes(self, line: _Line, shares: int) -> bool:
        """Whether the seat can take this many shares in phase 2."""
        if line.won:
            return self._solver.takes(line.ending, shares)
        return not self._solver.takes(line.ending, line.ending.total - shares + 1)


def _unmarked(cards: Cards) -> Cards:
    return tuple(card.plain for card in cards)


def _leads(line: _Line) -> Sequence[float]:
    """The seat's lead in points, for each number of shares that it may take in phase 2."""
    points, left = sum(line.points), SHARE * line.ending.total
    return range(points - left, points + left + 1, 2 * SHARE)


@lru_cache(maxsize=256)
def _chances_after_count(own: int, other: int, total: int) -> Sequence[float]:
    taken = range(0, SHARE * total + 1, SHARE)
    chances = chance_between_hands([own - each for each in taken], [other - each for each in reversed(taken)])
    return tuple(chances.tolist())
