"""What the reviews of the latest games found: the points lost by kind, and the mistakes worth a drill.

It is a cache, apart from the history's so that a long history opens no slower for it.
"""

from collections import Counter
from collections.abc import Collection, Iterable
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from game.language import Phrase
from game.store.document import Document
from game.store.folder import Folder
from game.store.listing import Amount, Count

STUDIES = "reviews-cache.json"
COACH = 2  # raised when the coach that counts changes its verdicts, so that the stored ones are worked out again

FromOne = Annotated[int, Meta(ge=1)]


class Mistake(NamedTuple):
    game: str  # the identity of its listing
    hand: FromOne
    move: FromOne
    kind: str
    cost: int
    counted: bool  # whether the coach that judged it counted the played cards

    @property
    def place(self) -> tuple[str, int, int]:
        return self.game, self.hand, self.move


class Study(NamedTuple):
    """What a review found in the player's own decisions, over a hand, a game or several games."""

    decisions: int
    lost: dict[str, float]  # points, by kind of loss
    mistakes: list[Mistake]


class _Cache(Struct, kw_only=True):
    coach: int = 1
    # Each game's identity, whether the coach counted, and the fields of its Study.
    games: list[tuple[str, bool, Count, dict[str, Amount], list[Mistake]]]


_CACHE = Document(None, 1, _Cache, large=True)


def together(studies: Iterable[Study]) -> Study:
    """The sum of several studies."""
    decisions, lost, mistakes = 0, Counter[str](), []
    for study in studies:
        decisions += study.decisions
        lost.update(study.lost)
        mistakes += study.mistakes
    return Study(decisions, dict(lost), mistakes)


class Studies:
    """The study of each of the latest games, with and without counting the played cards."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        cache = folder.load(STUDIES, Phrase("The cache of reviews (it will be rebuilt)"), _CACHE.decode) or _Cache(
            games=[]
        )
        self._found = {
            (game, counting): Study(decisions, lost, mistakes)
            for game, counting, decisions, lost, mistakes in cache.games
            if cache.coach == COACH or not counting
        }
        self._changed = False

    def of(self, game: str, counting: bool) -> Study | None:
        return self._found.get((game, counting))

    def note(self, game: str, counting: bool, study: Study, latest: Collection[str]) -> None:
        """Adds a game's study, and drops those of games that are not among the `latest`."""
        found = self._found | {(game, counting): study}
        self._found, self._changed = {key: each for key, each in found.items() if key[0] in latest}, True

    def save(self) -> None:
        if self._changed:
            cache = _Cache(coach=COACH, games=[(*key, *study) for key, study in self._found.items()])
            self._folder.save(STUDIES, _CACHE.encode(cache), optional=True)
            self._changed = False
