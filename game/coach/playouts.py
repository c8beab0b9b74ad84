"""A deeper look at a position: its leading moves are played out, batch by batch, and each gets a margin of error."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import fsum, sqrt
from typing import NamedTuple

from game.ai.evaluate import HORIZON
from game.ai.scoring import MIN_SLOPE
from game.coach.judge import Judgement, is_exact
from game.rules.moves import Move
from game.rules.view import View

LEADING = 4  # moves
_BATCH = 2500  # tricks played out in one job, which takes under half a second
_FEWEST, _MOST = 16, 1000  # worlds in a batch
_SOLVING = 60  # tricks that take as long as solving one hand of phase 2


class Finding(NamedTuple):
    """What came of one move, on average."""

    lead: float  # in points, to the end of the hand
    chance: float  # of winning the game
    error: float  # the standard error of its lead against the best move's
    cost: float  # in points against the best move; in a race, those that would change the chance as much
    cost_error: float


@dataclass(frozen=True, slots=True)
class PlayOuts:
    """Some moves of a position, and what each came to in the same worlds."""

    moves: tuple[Move, ...]
    leads: tuple[tuple[float, ...], ...]  # by move, and then by world
    chances: tuple[tuple[float, ...], ...]

    @property
    def worlds(self) -> int:
        return len(self.leads[0])

    def __add__(self, more: "PlayOuts") -> "PlayOuts":
        leads = tuple(old + new for old, new in zip(self.leads, more.leads, strict=True))
        chances = tuple(old + new for old, new in zip(self.chances, more.chances, strict=True))
        return PlayOuts(self.moves, leads, chances)

    def gap(self, judgement: Judgement, move: Move, rival: Move) -> tuple[float, float]:
        """How much better the move did than its rival, in the points of `Finding.cost`, and the standard error."""
        first, second = self.moves.index(move), self.moves.index(rival)
        if not judgement.appraisals.racing:
            return _difference(self.leads[first], self.leads[second])
        between = (_mean(self.chances[first]) + _mean(self.chances[second])) / 2
        points = judgement.appraisals.scale / max(between * (1 - between), MIN_SLOPE)
        gap, error = _difference(self.chances[first], self.chances[second])
        return points * gap, points * error

    def findings(self, judgement: Judgement) -> dict[Move, Finding]:
        """The best move first."""
        leads, chances = (dict(zip(self.moves, rows, strict=True)) for rows in (self.leads, self.chances))
        first = chances if judgement.appraisals.racing else leads
        order = sorted(self.moves, key=lambda move: (_mean(first[move]), _mean(leads[move])), reverse=True)
        return {
            move: Finding(
                _mean(leads[move]),
                _mean(chances[move]),
                _difference(leads[order[0]], leads[move])[1],
                *self.gap(judgement, order[0], move),
            )
            for move in order
        }


def is_solved(view: View, judgement: Judgement) -> bool:
    """Whether the values leave play-outs nothing to add: with the cards counted, at trick 24 and in phase 2."""
    return is_exact(view) or bool(judgement.appraisals.layouts)


def judged_findings(judgement: Judgement) -> dict[Move, Finding]:
    """The judgement's own figures, with no error."""
    leads, chances = judgement.values, judgement.chances
    return {move: Finding(leads[move], chances[move], 0.0, cost, 0.0) for move, cost in judgement.costs.items()}


def leading_moves(judgement: Judgement, *also: Move | None) -> tuple[Move, ...]:
    """The best few, and any others that the player has asked about."""
    return tuple(dict.fromkeys((*list(judgement.costs)[:LEADING], *filter(None, also))))


def worlds_in(work: int, view: View, moves: int) -> int:
    """How many worlds so many tricks make. Work is counted, not timed, so that every machine gets the same figures."""
    length = min(view.stock // 2, HORIZON) if view.form.settled else view.stock // 2
    tricks = _SOLVING if view.phase == 2 else moves * length
    return max(_FEWEST, min(_MOST, work // tricks))


def play_batch(view: View, moves: Sequence[Move], worlds: int, seed: int) -> PlayOuts:
    """It loads the networks, so call it in the worker."""
    from game.ai.playouts import play_out

    leads, chances = play_out(view, moves, worlds, seed)
    return PlayOuts(tuple(moves), tuple(map(tuple, leads)), tuple(map(tuple, chances)))


def batches(view: View, moves: Sequence[Move], worlds: int, seed: int = 0) -> list[tuple[int, int]]:
    """The size and the seed of each batch, for so many worlds in all."""
    size = worlds_in(_BATCH, view, len(moves))
    return [(min(size, worlds - done), seed * 2**20 + done) for done in range(0, worlds, size)]


def played_out(view: View, moves: Sequence[Move], worlds: int, seed: int = 0) -> PlayOuts:
    first, *rest = (play_batch(view, moves, *batch) for batch in batches(view, moves, worlds, seed))
    return sum(rest, first)


def _mean(figures: Sequence[float]) -> float:
    return fsum(figures) / len(figures)


def _difference(first: Sequence[float], second: Sequence[float]) -> tuple[float, float]:
    """The mean of the differences world by world, in which much of the luck cancels, and its standard error."""
    gaps = [one - other for one, other in zip(first, second, strict=True)]
    mean = _mean(gaps)
    return mean, sqrt(fsum((gap - mean) ** 2 for gap in gaps) / (len(gaps) * max(1, len(gaps) - 1)))
