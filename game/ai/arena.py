"""Two players meet on the same deals from both seats, so that most of the luck cancels."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from math import sqrt

from game.rules.game import Game
from game.rules.moves import Move
from game.rules.shuffle import SEEDS
from game.rules.switches import ONE_HAND, Rules
from game.rules.tally import settlement, tally
from game.rules.view import View, view_of

Strategy = Callable[[View, int], Move]


@dataclass(frozen=True, slots=True)
class Pair:
    """The totals of one deal played from both seats. Each tuple has the first player's figure, then the second's."""

    hands: int
    points: tuple[int, int]
    melds: tuple[int, int]
    won: int  # games won by the first player
    lead: int  # the first player's: in points, or in what the games were worth where they are settled


@dataclass(frozen=True, slots=True)
class ArenaResult:
    """Averages over many pairs, with their standard errors. The errors are 0 if there is only one pair."""

    pairs: int
    hands: int
    lead: float
    error: float
    points: tuple[float, float]
    melds: tuple[float, float]
    won: float
    won_error: float


def play_pair(first: Strategy, second: Strategy, rules: Rules, seed: int, number: int, games: bool) -> Pair:
    """Plays one hand, or one whole game if `games` is set, from both seats."""
    if not (games or rules.played_as.settled):
        # A single hand is played out for its points, so no score may end it or sway a player.
        rules = replace(rules, target=ONE_HAND.target, finish=ONE_HAND.finish)
    deal_seed, player_seed = (_seed(purpose, seed, number) for purpose in ("deals", "players"))
    hands, points, melds, won, worth = 0, [0, 0], [0, 0], 0, 0
    for seat in (0, 1):
        game = _play((second, first) if seat else (first, second), rules, deal_seed, player_seed, games)
        hands += len(game.hands)
        won += game.state.winner == seat
        if settled := settlement(game.state.history, game.state.form):
            worth += settled.worth_to(seat)
        for side in (0, 1):
            points[side] += game.state.scores[seat ^ side]
            melds[side] += sum(
                tally(hand.state.history, seat ^ side, hand.state.form).meld_points for hand in game.hands
            )
    lead = worth if rules.played_as.settled else points[0] - points[1]
    return Pair(hands, (points[0], points[1]), (melds[0], melds[1]), won, lead)


def summarize(pairs: Sequence[Pair]) -> ArenaResult:
    hands = [pair.hands for pair in pairs]
    total = sum(hands)
    lead, error = _ratio([pair.lead for pair in pairs], hands)
    won, won_error = _ratio([pair.won for pair in pairs], [2] * len(pairs))
    points = [sum(pair.points[side] for pair in pairs) / total for side in (0, 1)]
    melds = [sum(pair.melds[side] for pair in pairs) / total for side in (0, 1)]
    return ArenaResult(len(pairs), total, lead, error, (points[0], points[1]), (melds[0], melds[1]), won, won_error)


def _play(players: tuple[Strategy, Strategy], rules: Rules, deal_seed: int, player_seed: int, whole_game: bool) -> Game:
    game = Game(rules)
    while not game.hands or (whole_game and game.state.winner is None):
        game = game.dealt_from(deal_seed)
        while (seat := game.state.turn) is not None:
            game, _ = game.after(players[seat](view_of(game.state, seat), player_seed + len(game.hands)))
    return game


def _seed(purpose: str, seed: int, number: int) -> int:
    """A hashed seed, so that nearby seeds share no deals and a player's seed says nothing of the shuffle."""
    return int.from_bytes(hashlib.sha256(f"arena/{purpose}/{seed}/{number}".encode()).digest()[:8]) % SEEDS


def _ratio(amounts: Sequence[int], sizes: Sequence[int]) -> tuple[float, float]:
    """The amount for each unit of size, and its standard error with each pair as one sample."""
    count, mean = len(amounts), sum(amounts) / sum(sizes)
    squares = sum((amount - mean * size) ** 2 for amount, size in zip(amounts, sizes, strict=True))
    return mean, sqrt(squares * count / (count - 1)) / sum(sizes) if count > 1 else 0.0
