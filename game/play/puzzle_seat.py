"""The player's seat in a puzzle."""

from collections.abc import Callable
from concurrent.futures import Future

from game.coach.puzzles import Puzzle
from game.coach.puzzles.terms import PuzzleStep, Refutation
from game.language import Phrase
from game.play.worker import Worker
from game.rules.cards import Cards
from game.rules.events import Event
from game.rules.hand import fault
from game.rules.moves import Move
from game.rules.sheet import HandScore, hand_score
from game.rules.view import View, view_of


class PuzzleSeat:
    """`keep` is told once whether it was solved. A wrong card or a peek tells it at once, so leaving undoes nothing."""

    def __init__(self, puzzle: Puzzle, worker: Worker, keep: Callable[[bool], object]) -> None:
        self.puzzle, self._worker, self._keep = puzzle, worker, keep
        self.view: View = view_of(puzzle.state, puzzle.seat)
        self.slips = 0
        self.peeked = False
        self.refutation: Refutation | None = None  # of the last move, until the player goes back
        self._answer: Future[PuzzleStep[Puzzle]] | Future[Refutation] | None = None
        self._right_move: Move | None = None  # while its answer is awaited
        self._reported = False

    @property
    def score(self) -> HandScore:
        return hand_score(self.puzzle.state)

    @property
    def kept_waiting(self) -> bool:
        return self._answer is not None

    @property
    def over(self) -> bool:
        return not self.puzzle.right

    @property
    def is_ending(self) -> bool:
        """Whether the puzzle is the last tricks of a hand, and not a single choice."""
        return self.puzzle.kind != "choice"

    @property
    def clean(self) -> bool:
        """Whether there has been no wrong move and no peek."""
        return not (self.slips or self.peeked)

    @property
    def their_hand(self) -> Cards | None:
        """The opponent's hand if it lies face up, and otherwise None."""
        shown = self.puzzle.kind == "open" or self.peeked
        return self.puzzle.state.concealed(1 - self.puzzle.seat) if shown else None

    def fault(self, move: Move) -> Phrase | None:
        return fault(self.puzzle.state, move)

    def play(self, move: Move) -> tuple[Event, ...]:
        """Returns nothing yet: the move comes later as news, with its answer or its refutation."""
        if move in self.puzzle.right:
            after: Callable[[Move], PuzzleStep[Puzzle]] = self.puzzle.after
            self._answer, self._right_move = self._worker.submit(after, move), move
        else:
            self._report(False)
            self.slips += 1
            self._answer = self._worker.submit(self.puzzle.refuted, move)
        return ()

    def news(self) -> tuple[Event, ...]:
        if not (self._answer and self._answer.done()):
            return ()
        answer, self._answer, self._right_move = self._answer.result(), None, None
        if isinstance(answer, Refutation):
            self.refutation = answer
        else:
            self.puzzle, self.view = answer.puzzle, view_of(answer.puzzle.state, self.puzzle.seat)
            if self.over:
                self._report(True)
        return answer.events

    def settle(self) -> None:
        """Called on leaving. Counts the puzzle as solved if its last move has been made but not yet answered."""
        if self._right_move and not self.puzzle.after(self._right_move).puzzle.right:
            self._report(True)

    def go_back(self) -> None:
        self.refutation = None

    def peek(self) -> None:
        """Turns the opponent's hand face up, after which the puzzle does not count as solved."""
        self._report(False)
        self.peeked = True

    def _report(self, solved: bool) -> None:
        if not self._reported:
            self._reported = True
            self._keep(solved)
