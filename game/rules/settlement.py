"""The end of a Rubicon game: who wins, whether brisques count, and what the game is worth."""

from typing import NamedTuple

from game.rules.tricks import BRISQUE

RUBICON_LINE = 1000  # a loser under this, even with brisques, is rubiconed
GAME_BONUS = 500
RUBICON_BONUS = 1300
LEAST_STAKE = 100  # the least that the margin, or a rubiconed loser's score, counts for


class Settlement(NamedTuple):
    """How a game came out. Each pair is by seat."""

    winner: int
    bare: tuple[int, int]  # the scores without brisques, but with the last trick
    brisques: tuple[int, int]  # how many
    brisques_count: bool  # whether they are added to the scores
    rubiconed: bool

    @property
    def with_brisques(self) -> tuple[int, int]:
        return self.bare[0] + BRISQUE * self.brisques[0], self.bare[1] + BRISQUE * self.brisques[1]

    @property
    def scores(self) -> tuple[int, int]:
        """The scores as they stand at the end."""
        return self.with_brisques if self.brisques_count else self.bare

    @property
    def hundreds(self) -> tuple[int, int]:
        """The winner's score and then the loser's, each rounded down to hundreds."""
        return self.scores[self.winner] // 100 * 100, self.scores[1 - self.winner] // 100 * 100

    @property
    def worth(self) -> int:
        won, lost = self.hundreds
        if self.rubiconed:
            return won + max(lost, LEAST_STAKE) + RUBICON_BONUS
        return max(won - lost, LEAST_STAKE) + GAME_BONUS

    def worth_to(self, seat: int) -> int:
        """Negative for the loser."""
        return self.worth if seat == self.winner else -self.worth


def settle(bare: tuple[int, int], brisques: tuple[int, int], last_trick: int) -> Settlement:
    """`last_trick` is the seat that won it, and its points are already in `bare`."""
    full = [score + BRISQUE * taken for score, taken in zip(bare, brisques, strict=True)]
    level = full[0] == full[1]
    winner = last_trick if level else int(full[1] > full[0])
    rubiconed = full[1 - winner] < RUBICON_LINE
    needed = bare[1 - winner] < RUBICON_LINE or bare[winner] <= bare[1 - winner] or level
    return Settlement(winner, bare, brisques, needed and not rubiconed, rubiconed)
