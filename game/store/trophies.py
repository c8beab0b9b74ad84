"""The album, the trophies and the prizes, all derived from the listings of games, oldest first."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import accumulate, compress
from operator import attrgetter, itemgetter, or_
from typing import NamedTuple

from game.language import Phrase
from game.rules.form import FORMS
from game.rules.melds import TWO_PACK_MELDS
from game.rules.switches import TWO_PACK
from game.store.feats import MARRIAGES, Feat
from game.store.listing import Listing
from game.store.statistics import LEVEL_RATINGS, of_form

Games = Sequence[Listing]


class TrophyRule(NamedTuple):
    """What wins a trophy."""

    running: Callable[[Games], Iterable[int]]  # how far the player had got after each game
    goal: int = 1
    forms: tuple[str, ...] = (TWO_PACK,)  # games of any other form are passed over


class TrophyProgress(NamedTuple):
    """How far the player has got with a trophy, or with a meld in the album."""

    first: Listing | None  # the game that won it
    reached: int


class Occasion(NamedTuple):
    """When a trophy was won, or a meld first declared: against a level, or else at a mode's place."""

    began: int  # seconds since 1970, or 0 if unknown
    identity: object  # of the game
    level: str = ""
    place: Phrase | None = None


class Exhibit(NamedTuple):
    """A trophy or a meld as the trophy room shows it, wherever it was won."""

    first: Occasion | None
    reached: int
    goal: int = 1


class ModeTrophy(NamedTuple):
    title: Phrase
    line: Phrase
    exhibit: Exhibit


class Collection(NamedTuple):
    """What a mode has won in play that the history does not hold. A trophy's medal is in assets/trophies."""

    trophies: Mapping[str, ModeTrophy]
    melds: Mapping[str, Exhibit]  # by the names in ALBUM


class Prize(NamedTuple):
    """A choice in the settings that a trophy unlocks."""

    setting: str
    choice: str


def counts(game: Listing) -> bool:
    """Whether a game can win trophies: it was against the computer, on unknown cards, with no head start."""
    return game.unrated in ("", "taken back", "assisted")  # English only: codes


def _once(happened: Callable[[Listing], bool]) -> TrophyRule:
    return TrophyRule(lambda games: map(happened, games))


def _feat(feat: Feat) -> TrophyRule:
    bit = int(feat)
    return TrophyRule(lambda games: (game.feats & bit != 0 for game in games))


def _beaten(level: str) -> TrophyRule:
    return _once(lambda game: game.level == level and game.result == "won")


def _total(goal: int, each: Callable[[Listing], int]) -> TrophyRule:
    return TrophyRule(lambda games: accumulate(map(each, games)), goal)


def _different(goal: int, bits: Callable[[Listing], int]) -> TrophyRule:
    """A rule that counts different things over all the games. Each thing is one bit."""
    return TrophyRule(lambda games: map(int.bit_count, accumulate(map(bits, games), or_)), goal)


def _in_any_form(rule: TrophyRule) -> TrophyRule:
    return rule._replace(forms=tuple(FORMS))


def _in_rubicon(rule: TrophyRule) -> TrophyRule:
    return rule._replace(forms=("rubicon",))


def _wins_in_a_row(games: Games) -> Iterable[int]:
    run = 0
    for place, game in enumerate(games, 1):
        in_progress = place == len(games) and game.result == "unfinished"
        run = 0 if _ends_a_run(game) and not in_progress else run + (game.result == "won")
        yield run


def _ends_a_run(game: Listing) -> bool:
    """Leaving a game unfinished ends a run as losing it does, or any run could be saved by starting a new game."""
    return game.result != "won" and not (game.result == "unfinished" and game.unplayed)


def _played_out(game: Listing) -> bool:
    return game.result in ("won", "lost")


_BEGAN = attrgetter("began")
_LEVEL_BITS = {level: 1 << place for place, level in enumerate(LEVEL_RATINGS)}
_MARRIAGE, _ROYAL = map(TWO_PACK_MELDS.index, MARRIAGES)

# The names are stored in the settings, so none may change. They are shown in this order.
TROPHIES = {
    "checked-in": _in_any_form(_once(_played_out)),
    **{f"beat-{level}": _in_any_form(_beaten(level)) for level in LEVEL_RATINGS},
    "grand-tour": _in_any_form(
        _different(len(_LEVEL_BITS), lambda game: _LEVEL_BITS.get(game.level, 0) if game.result == "won" else 0)
    ),
    "hat-trick": TrophyRule(_wins_in_a_row, 3),
    "resident": _in_any_form(_total(25, _played_out)),
    "comeback": _feat(Feat.COMEBACK),
    "early-bird": _feat(Feat.EARLY_BIRD),
    "midnight": _feat(Feat.MIDNIGHT),
    "wedding-season": _feat(Feat.WEDDING_SEASON),
    "holding-court": _feat(Feat.HOLDING_COURT),
    "merry-widow": _feat(Feat.MERRY_WIDOW),
    "fireworks": _feat(Feat.FIREWORKS),
    "in-order": _feat(Feat.IN_ORDER),
    "five-forty": _feat(Feat.FIVE_FORTY),
    "matchmaker": _total(50, lambda game: game.melds[_MARRIAGE] + game.melds[_ROYAL]),
    "full-album": _different(
        len(TWO_PACK_MELDS), lambda game: sum(1 << place for place, n in enumerate(game.melds) if n)
    ),
    "giant-killer": _feat(Feat.GIANT_KILLER),
    "lucky-seven": _feat(Feat.LUCKY_SEVEN),
    "last-eight": _feat(Feat.LAST_EIGHT),
    "bakers-dozen": _feat(Feat.BAKERS_DOZEN),
    "clean-sweep": _feat(Feat.CLEAN_SWEEP),
    "rainy-day": _feat(Feat.RAINY_DAY),
    "champagne": _once(lambda game: game.best_hand >= 500),
    "crown-jewel": _once(lambda game: game.best_hand >= 800),
    "photo-finish": _once(lambda game: game.result == "won" and game.mine - game.theirs <= 20),
    "out-of-sight": _once(lambda game: game.result == "won" and 2 * game.theirs < game.target),
    "die-is-cast": _in_rubicon(_once(lambda game: game.result == "won")),
    "high-water": _in_rubicon(_once(lambda game: game.result == "won" and game.rubiconed)),
    "just-across": _in_rubicon(_feat(Feat.JUST_ACROSS)),
    "carte-blanche": _in_rubicon(_feat(Feat.CARTE_BLANCHE)),
    "mender": _in_rubicon(_feat(Feat.MENDER)),
    "triple": _in_rubicon(_feat(Feat.TRIPLE_BEZIQUE)),
}
# These are for playing and collecting, as the album is. The rest are for skill, so an assisted game wins none.
KEEPSAKES = ("checked-in", "resident", "matchmaker", "full-album")
ALBUM = {f"meld-{meld.name.lower().replace('_', '-')}": meld for meld in TWO_PACK_MELDS}
PRIZES = {
    "checked-in": Prize("back", "fans"),
    "in-order": Prize("back", "moonlight"),
    "beat-master": Prize("back", "ivory"),
    "beat-casual": Prize("felt", "plum"),
    "bakers-dozen": Prize("felt", "lagoon"),
    "hat-trick": Prize("felt", "cognac"),
}


def standings(listings: Iterable[Listing]) -> dict[str, TrophyProgress]:
    """The standing of each name in TROPHIES and in ALBUM."""
    games, unaided = [], []
    for game in listings:
        if counts(game):
            games.append(game)
        if counts(game) and not game.assisted:
            unaided.append(game)
        elif _ends_a_run(game) and (counts(game) or _counted_until_exported(game)):
            unaided.append(game._replace(feats=0, best_hand=0))  # so neither hints nor an export can save a run
    kinds = {rule.forms for rule in TROPHIES.values()}
    pools = {
        (forms, keepsake): [game for game in (games if keepsake else unaided) if game.form in forms]
        for forms in kinds
        for keepsake in (False, True)
    }
    found = {name: _standing(rule, pools[rule.forms, name in KEEPSAKES]) for name, rule in TROPHIES.items()}
    games = of_form(games, TWO_PACK)  # the album is of that game's melds
    melds = [game.melds for game in games]
    for place, name in enumerate(ALBUM):
        times = list(map(itemgetter(place), melds))
        found[name] = TrophyProgress(next(compress(games, times), None), sum(times))
    return found


def exhibits(of_games: Mapping[str, TrophyProgress], collections: Iterable[Collection]) -> dict[str, Exhibit]:
    """The standings of the games, with the modes' own trophies and their melds added."""
    found = {
        name: Exhibit(first and Occasion(first.began, first.identity, first.level), reached, _goal(name))
        for name, (first, reached) in of_games.items()
    }
    for trophies, melds in collections:
        found |= {name: trophy.exhibit for name, trophy in trophies.items()}
        for name, meld in melds.items():
            first = min(filter(None, (found[name].first, meld.first)), key=_BEGAN, default=None)
            found[name] = Exhibit(first, found[name].reached + meld.reached)
    firsts = [first for name in ALBUM if (first := found[name].first)]
    found["full-album"] = Exhibit(
        max(firsts, key=_BEGAN) if len(firsts) == len(ALBUM) else None, len(firsts), len(ALBUM)
    )
    return found


def _goal(name: str) -> int:
    return TROPHIES[name].goal if name in TROPHIES else 1


def _counted_until_exported(game: Listing) -> bool:
    return game.exported and game.unrated == "foreseen" and not game.head_start


def _standing(rule: TrophyRule, games: Games) -> TrophyProgress:
    reached, goal = 0, rule.goal
    for game, reached in zip(games, rule.running(games), strict=True):
        if reached >= goal:
            return TrophyProgress(game, goal)
    return TrophyProgress(None, int(reached))
