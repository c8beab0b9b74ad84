"""Results, a rating and high scores, all derived from the listings of stored games, oldest first.

Each form has its own figures. `Statistics` keeps them apart, and gives the functions here the games of one form.
"""

# English only: these are codes, which the screens put into words.

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, partial
from typing import Literal, NamedTuple

from game.rules.melds import Meld
from game.rules.switches import TWO_PACK
from game.store.listing import COUNTED_MELDS, Listing

# Elo ratings, spaced by each level's share of whole games against the one below (docs/benchmarks.md).
# The master's step is an estimate from its lead a hand.
LEVEL_RATINGS = {"beginner": 810, "casual": 1000, "club": 1165, "expert": 1270, "master": 1285}
RUBICON_RATINGS = {"beginner": 855, "casual": 1000, "club": 1215, "expert": 1270, "master": 1290}
RATINGS = {TWO_PACK: LEVEL_RATINGS, "rubicon": RUBICON_RATINGS}
FIRST_RATING = 1000
FEWEST_OWN = 20  # an assisted game needs this many unaided decisions to count towards accuracy


def of_form(games: Iterable[Listing], form: str) -> list[Listing]:
    return [game for game in games if game.form == form]


def own_games(games: Iterable[Listing]) -> list[Listing]:
    """The games that the player has ended against the computer, from their beginning."""
    return [game for game in games if is_own(game)]


def is_own(game: Listing) -> bool:
    return game.result != "unfinished" and not (game.imported or game.friend) and game.unrated != "played on"


def tally_with(games: Iterable[Listing], friend_id: str) -> tuple[int, int]:
    """The games won and lost against another player of the household."""
    ended = (game for game in games if game.friend_id == friend_id and game.result != "unfinished")
    return _won_and_lost(game for game in ended if game.unrated != "played on")


def rated_games(games: Iterable[Listing]) -> list[Listing]:
    return [game for game in own_games(games) if not game.unrated and game.level in LEVEL_RATINGS]


def rating(games: Iterable[Listing]) -> int:
    elo = float(FIRST_RATING)
    for played, game in enumerate(rated_games(games)):
        expected = 1 / (1 + 10 ** ((RATINGS[game.form][game.level] - elo) / 400))
        # Early games move it further, since less is known.
        elo += max(24, 80 - 4 * played) * ((game.result == "won") - expected)
    return round(elo)


def suggested_level(elo: int, last: Listing | None = None) -> str:
    """The level nearest the rating, but no weaker than one beaten in the `last` game, nor stronger than one lost to."""
    levels, ratings = list(LEVEL_RATINGS), RATINGS[last.form if last else TWO_PACK]
    if last:
        place = levels.index(last.level)
        levels = levels[place:] if last.result == "won" else levels[: place + 1]
    return min(levels, key=lambda level: abs(ratings[level] - elo))


def results(games: Iterable[Listing], level: str) -> tuple[int, int]:
    """The games won and lost against a level. A resigned game is lost."""
    return _won_and_lost(game for game in own_games(games) if game.level == level)


def _won_and_lost(games: Iterable[Listing]) -> tuple[int, int]:
    outcomes = [game.result == "won" for game in games]
    return sum(outcomes), len(outcomes) - sum(outcomes)


def meld_counts(games: Iterable[Listing]) -> Counter[Meld]:
    counts = Counter[Meld]()
    for game in own_games(games):
        counts.update(dict(zip(COUNTED_MELDS[game.form], game.melds, strict=True)))
    return counts


class RubiconRecords(NamedTuple):
    """A best is 0 until there is one."""

    best_worth: int
    best_score: int
    given: int  # rubicons
    suffered: int


def rubicon_records(games: Iterable[Listing]) -> RubiconRecords:
    own = own_games(games)
    unhelped = [game for game in own if not game.helped]
    return RubiconRecords(
        max((game.worth for game in unhelped if game.result == "won"), default=0),
        max((game.mine for game in unhelped), default=0),
        *_won_and_lost(game for game in own if game.rubiconed),
    )


def best_hands(games: Iterable[Listing], count: int) -> list[Listing]:
    scored = (game for game in own_games(games) if game.best_hand and not game.helped)
    return sorted(scored, key=lambda game: -game.best_hand)[:count]


def arcade_score(game: Listing) -> int:
    """Points plus any winning margin, for each 1000 of the target, times the level's place from 1 to 5.

    In Rubicon, a won game's worth stands for the points and the margin.
    """
    won, times = game.result == "won", list(LEVEL_RATINGS).index(game.level) + 1
    if game.form != TWO_PACK:
        return game.worth * times if won else 0
    return (game.mine + (game.mine - game.theirs if won else 0)) * 1000 // game.target * times


def high_scores(games: Iterable[Listing], count: int) -> list[Listing]:
    played_out = (game for game in rated_games(games) if game.result != "resigned")
    scored = (game for game in played_out if game.form == TWO_PACK or arcade_score(game))
    return sorted(scored, key=arcade_score, reverse=True)[:count]


def new_best(games: Iterable[Listing], game: Listing) -> Literal["score", "hand", "first win", ""]:
    """The best record that a game sets against the player's others of its form. A first game has nothing to beat."""
    if game.helped or not is_own(game):
        return ""
    others = [
        other for other in own_games(of_form(games, game.form)) if other.identity != game.identity and not other.helped
    ]
    if (top := high_scores(others, 1)) and high_scores([game], 1) and arcade_score(game) > arcade_score(top[0]):
        return "score"
    if others and game.best_hand > max(other.best_hand for other in others):
        return "hand"
    return "first win" if game.result == "won" and not results(others, game.level)[0] else ""


def accuracy(games: Iterable[Listing], counting: bool) -> list[float]:
    """Points lost per decision, for each game that has been reviewed in this way."""
    reviews = ((game, review) for game in games if (review := game.reviewed(counting)) and is_own(game))
    return [
        lost / decisions for game, (decisions, lost) in reviews if decisions >= (FEWEST_OWN if game.assisted else 1)
    ]


def other_seat(games: Sequence[Listing], game: Listing) -> Listing | None:
    """The latest finished game with the same deals, rules and start, played from the other seat."""
    twins = [other for other in games if other.deals == game.deals and other.swapped != game.swapped]
    return next((other for other in reversed(twins) if other.deals and other.result != "unfinished"), None)


class Statistics:
    """What the screens show of one form's games. Each figure is worked out once, and not at every frame."""

    def __init__(self, every_game: Sequence[Listing], form: str = TWO_PACK) -> None:
        self.games, self.form = every_game, form
        self.of = cache(partial(Statistics, every_game))  # the figures of any form
        games = of_form(every_game, form)
        self.played = bool(games)
        self.rating = cache(partial(rating, games))
        self.rated = cache(lambda: len(rated_games(games)))
        self.suggested = cache(lambda: suggested_level(self.rating(), *rated_games(games)[-1:]))
        self.results = cache(partial(results, games))
        self.tally_with = cache(partial(tally_with, games))
        self.meld_counts = cache(partial(meld_counts, games))
        self.rubicon_records = cache(partial(rubicon_records, games))
        self.best_hands = cache(partial(best_hands, games))
        self.high_scores = cache(partial(high_scores, games))
        self.accuracy = cache(partial(accuracy, games))
