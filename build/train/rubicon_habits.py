"""Measures the constants that go with the shipped Rubicon network: `python3 -m build.train.rubicon_habits`.

They are the odds in game/ai/rubicon/worlds.py, the spread of the chance of winning in appraise.py, and the network's
error in game/ai/evaluate.py, which is found as in noise.py.
"""

from collections import Counter

import numpy as np

from game.ai.bitboard.sampling import Dice
from game.ai.levels import choose
from game.ai.rubicon.appraise import appraise, move_worths, play_out
from game.rules.cards import POWER
from game.rules.game import Game
from game.rules.hand import apply
from game.rules.melds import JACK_OF_DIAMONDS, QUEEN_OF_SPADES
from game.rules.switches import RUBICON_RULES
from game.rules.view import view_of

GAMES, SETTLED_IN, WORLDS, TRICKS = 200, 25, 96, 3
KINDS = [*((trump, power) for trump in (False, True) for power in range(8)), "bezique"]


def main() -> None:
    places, forecasts, squares = Counter(), [], []
    for seed in range(GAMES):
        state, moves, expected = Game(RUBICON_RULES).dealt_from(seed).state, seed, []
        while state.turn is not None:
            view, moves = view_of(state, state.turn), moves + 1
            if state.phase == 1 and moves % 5 == 0:
                expected.append((view.stock // 2 - 1, max(each.lead for each in appraise(view).values()), view.seat))
                if view.stock // 2 <= SETTLED_IN and view.trumps:
                    _count_places(state, view, places)
                if moves % 95 == 0:
                    squares += _squared_error(view, seed)
            state, _ = apply(state, choose("expert", view, 0))
        forecasts += [(tricks, worth, seat == state.winner) for tricks, worth, seat in expected]
    for place in ("held", "played"):
        odds = np.array([places[kind, place] / places[kind, "stock"] for kind in KINDS])
        print(f"odds of being {place}:", np.round(odds / np.median(odds), 2).tolist())
    _show_spreads(np.array(forecasts))
    size, error = np.mean(squares) ** 0.5, np.std(squares) / len(squares) ** 0.5
    print(f"root mean square error of a gap: {size:.0f} +/- {error / size / 2:.0f} points in {len(squares)} positions")


def _count_places(state, view, places: Counter) -> None:
    played = view.uncounted().out_of_sight() - view.out_of_sight()
    for place, cards in (
        ("held", state.concealed(1 - view.seat)),
        ("stock", state.stock),
        ("played", played.elements()),
    ):
        for card in cards:
            bezique = card in (QUEEN_OF_SPADES, JACK_OF_DIAMONDS)
            places["bezique" if bezique else (card.suit == view.trumps, POWER[card.rank]), place] += 1


def _squared_error(view, seed: int) -> list[float]:
    values = move_worths(view)
    moves = sorted(values, key=values.__getitem__, reverse=True)[:2]
    gaps = np.subtract(*play_out(view, moves, WORLDS, TRICKS, Dice(seed))) if len(moves) == 2 else None
    return (
        [] if gaps is None else [(gaps.mean() - values[moves[0]] + values[moves[1]]) ** 2 - gaps.var(ddof=1) / WORLDS]
    )


def _show_spreads(forecasts) -> None:
    spreads = np.arange(100, 5000, 50)[:, None]
    for low, high in ((0, 3), (3, 8), (8, 16), (16, 30), (30, 55)):
        _, worths, won = forecasts[(forecasts[:, 0] >= low) & (forecasts[:, 0] < high)].T
        chances = 0.5 + 0.5 * worths / np.sqrt(worths**2 + spreads**2)
        best = np.log(np.where(won, chances, 1 - chances)).sum(axis=1).argmax()
        print(f"spread with {low} to {high - 1} tricks left: {spreads[best, 0]}")


if __name__ == "__main__":
    main()
