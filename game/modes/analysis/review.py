"""The coach's review of a stored game, from one seat. Only a review may see both hands."""

from concurrent.futures import Future

from game.coach.checking import checked
from game.coach.own_moves import own_decisions
from game.coach.retry import retry
from game.coach.review import Decision, HandReview, biggest_mistakes, review_hand
from game.language import tr
from game.modes.analysis.positions import Position
from game.play.exercise_seat import ExerciseSeat
from game.play.new_games import new_record
from game.play.worker import Worker
from game.rules.game import Game
from game.rules.record import Record
from game.rules.switches import END_OF_HAND, ONE_HAND, Rules
from game.rules.view import view_of
from game.store.saves import with_notes

MOST_CHECKS = 9  # by play-outs, so that a review whose verdicts keep falling still comes to an end
_FROM_ONE_HAND = Game(Rules(finish=END_OF_HAND))


class Review:
    """Analyses a game's finished hands in the background, or just hand `only`.

    A hand that is still being played is left out, since its review would reveal cards to come.
    """

    def __init__(
        self, record: Record, seat: int, worker: Worker, counting: bool, only: int | None = None, ended: bool = False
    ) -> None:
        """`ended` treats an unfinished last hand as finished, for a game that will never be continued."""
        self.seat = seat
        self.only = only
        self.counting = counting
        self.record = record
        self.settled = record.rules.played_as.settled  # one hand is the game, and every figure is its worth
        # A hand played on its own has no target in reach, so the chance of winning means nothing.
        self.for_a_game = not (record.rules == ONE_HAND and len(record.game.hands) == 1)
        hands, ended = record.game.hands, ended or record.winner is not None
        over = [number for number, hand in enumerate(hands) if ended or hand.state.turn is None]
        self.numbers = [number for number in over if only in (None, number)]
        self.hands: dict[int, HandReview] = {}  # by hand number; filled in as each analysis ends
        self._worker = worker
        self._checking: tuple[int, Future[Decision]] | None = None  # with its hand's number
        self._checks = 0
        self._lines: dict[int, list[Position]] = {}
        self._jobs: list[Future[HandReview]] = [
            worker.submit(review_hand, hands[number], seat, counting, ended) for number in self.numbers
        ]

    @property
    def ready(self) -> bool:
        return len(self.hands) == len(self.numbers)

    @property
    def checking(self) -> bool:
        """Whether the biggest mistakes are still being played out. That begins once the review is ready."""
        return self._checking is not None

    def biggest(self) -> list[tuple[int, Decision]]:
        """The costliest faults, each with its hand's number. One is not to be held up until it has a `check`."""
        numbers, reviews = list(self.hands), list(self.hands.values())
        return [(numbers[place], decision) for place, decision in biggest_mistakes(reviews)]

    def poll(self) -> bool:
        """Takes in the next hand's analysis or the next check, and returns whether there was one."""
        if not self.ready:
            if not (job := self._jobs[len(self.hands)]).done():
                return False
            self.hands[self.numbers[len(self.hands)]] = job.result()
        elif self._checking and self._checking[1].done():
            number, check = self._checking
            self.hands[number] = self.hands[number].corrected(check.result())
        else:
            return False
        self._check_next()
        return True

    def cancel(self) -> None:
        for job in (*self._jobs, *(self._checking[1:] if self._checking else ())):
            job.cancel()
        self._checking = None

    def _check_next(self) -> None:
        unchecked = [each for each in self.biggest() if not each[1].check] if self.ready else []
        self._checking = None
        if unchecked and self._checks < MOST_CHECKS:
            number, decision = unchecked[0]
            view = view_of(self.position(number, decision.index).state, self.seat, self.counting)
            self._checking, self._checks = (number, self._worker.submit(checked, view, decision)), self._checks + 1

    def position(self, number: int, index: int = 0) -> Position:
        """The position after so many moves of a reviewed hand, or after the last for -1."""
        assert number in self.numbers
        if number not in self._lines:
            hand = self.record.game.hands[number]
            self._lines[number] = line = [Position(hand.opening, number, in_game=True)]
            for move in hand.moves:
                line.append(line[-1].after(move, in_game=True))
        return self._lines[number][index]

    def when(self, at: Position) -> str:
        if self.settled:
            return tr("Trick {n}", n=at.trick)
        return tr("Hand {hand}, trick {n}", hand=at.hand + 1, n=at.trick)

    def slips(self) -> list[tuple[int, Decision]]:
        """The seat's faults in the order of play, with those that a check has withdrawn."""
        return [(n, each) for n, hand in self.hands.items() for each in hand.decisions if each.is_fault or each.check]

    def retry(self, number: int, decision: Decision) -> ExerciseSeat:
        return ExerciseSeat(retry(self.position(number, decision.index).state, decision), real=True)

    def own(self, number: int) -> list[Decision]:
        """The seat's decisions in a hand, less those made with the coach's help."""
        return own_decisions(self.record.notes, number, self.hands[number].decisions)

    def played_on(self, at: Position, level: str) -> Record:
        """A new game that goes on from a position: against a level, or with none between the same two people.

        It has no seed, which would give away the coming hands of a game that is still being played.
        """
        old, swap = self.record, self.seat if level else 0  # against a level, the person has seat 0
        # A hand played on its own becomes the first of a game.
        game = Game(old.rules, (old.start[swap], old.start[1 - swap])) if self.for_a_game else _FROM_ONE_HAND
        for number, hand in enumerate(old.game.hands[: at.hand + 1]):
            game = game.dealt(hand.pack, hand.opening.dealer ^ swap)
            for move in hand.moves if number < at.hand else filter(None, (each.move for each in at.path)):
                game, _ = game.after(move)
        new = with_notes(Record(game, new_record(level, game.rules).notes), seed=None, foreseen=True, played_on=True)
        agreed = {"hints_agreed": old.notes.hints_agreed, "take_backs_agreed": old.notes.take_backs_agreed}
        return new if level else with_notes(new, players=old.notes.players, **agreed)
