"""A walk through the positions of a reviewed game or of a board, with the coach's answer about each."""

import random
from collections import Counter
from concurrent.futures import Future
from dataclasses import replace
from functools import reduce
from itertools import accumulate
from typing import NamedTuple

from game.coach.answers import Answer, answer
from game.coach.judge import Grade, grade
from game.coach.playouts import Finding, leading_moves
from game.coach.review import Decision
from game.coach.words import aim_named
from game.language import tr
from game.modes.analysis.board.dealing import board_of_state, dealt
from game.modes.analysis.board.past import all_counted, brisques_won, known_played, view_from
from game.modes.analysis.board.position import BoardPosition
from game.modes.analysis.positions import Position
from game.modes.analysis.review import Review
from game.play.deeper_look import DeeperLook
from game.play.players import ComputerPlayer
from game.play.worker import Worker
from game.rules.cards import Card, Cards, without
from game.rules.hand import fault, legal_moves
from game.rules.moves import Move, play
from game.rules.view import View, view_of


class Merit(NamedTuple):
    cost: float
    chance: float  # of winning the game
    grade: Grade
    error: float = 0  # of the cost, once it has been played out

    def after(self, found: Finding, noise: float, stakes: int) -> "Merit":
        """A fault stands for as long as its cost is within the play-outs' margin."""
        margin = 2 * found.cost_error
        stands = self.cost and abs(found.cost - self.cost) < margin
        verdict = self.grade if stands else grade(found.cost, max(margin, noise), stakes)
        return Merit(found.cost, found.chance, verdict, found.cost_error)


class Study:
    def __init__(self, worker: Worker, counting: bool, source: Review | BoardPosition, at: Position | None = None):
        """A board must have no flaw. It has no position to start `at`, since its unknown cards are dealt here."""
        self.review = source if isinstance(source, Review) else None
        self.given = source if isinstance(source, BoardPosition) else None
        self.seat, self._worker, self.counting = self.review.seat if self.review else 0, worker, counting
        self.looks: dict[Position, DeeperLook] = {}
        self._jobs: dict[Position, Future[Answer]] = {}
        self._forgotten: Cards = ()
        if self.given:
            at = Position(dealt(self.given, random.Random()))
            self._forgotten = without(board_of_state(at.state, 0).cards("played"), known_played(self.given))
        assert at
        self.for_a_game = not self.review or self.review.for_a_game
        self.guessed = bool(self.given and (self._forgotten or self.given.stock))  # some cards were dealt at random
        self.at = at
        self.go(at)

    def go(self, to: Position, picked: Move | None = None, opponent: ComputerPlayer | None = None) -> None:
        """While there is an `opponent`, the position is being played out against that level, and the coach is quiet."""
        self.stop()
        self.at, self.picked, self.opponent, self._answered = to, picked, opponent, False
        # The next position is asked about too, so that its answer is there when it is stepped to.
        for each in () if opponent else to.line[:2]:
            if each.state.turn is not None and each not in self._jobs:
                self._jobs[each] = self._worker.submit(answer, self.view(each), each.state)

    def make(self, move: Move) -> None:
        self.go(self.at.after(move), opponent=self.opponent)

    def jump(self, number: int, index: int = 0) -> None:
        assert self.review
        self.go(self.review.position(number, index))

    def step(self, by: int) -> None:
        """Goes along the line, or into the branch that is picked. Past the end of a line it makes the best move."""
        at = self.at
        ahead = next((each for each in at.onward if each.move == self.picked), at.following)
        if to := (ahead if by > 0 else at.earlier[-1] if at.earlier else None):
            self.go(to)
        elif self.review and at.in_game and at.hand + by in self.review.numbers:
            self.jump(at.hand + by, min(by, 0))
        elif by > 0 and self.merits:
            self.make(self.moves[0])

    def to_slip(self, by: int) -> None:
        assert self.review
        here = self.left_at.hand, self.left_at.index
        slips = [(number, each.index) for number, each in self.review.slips() if each.is_fault][::by]
        self.jump(*next(iter([slip for slip in slips if (slip > here if by > 0 else slip < here)] or slips), here))

    def stop(self) -> None:
        if self.at in self.looks:
            self.looks[self.at].stop()

    def poll(self) -> bool:
        """Returns whether there is anything new to show."""
        answered, self._answered = self._answered, self.at in self._jobs and self._jobs[self.at].done()
        looked = self.at in self.looks and self.looks[self.at].poll()
        return bool(self.review and self.review.poll()) or looked or answered != self._answered

    def look_deeper(self) -> None:
        assert self.answer
        moves = leading_moves(self.answer.judgement, self.made, self.chosen)
        self.looks[self.at] = DeeperLook(self._worker, self.view(self.at), self.answer.judgement, moves)

    def follow(self, to: Position) -> None:
        """Goes down the best line as far as one of its positions."""
        self.go(reduce(Position.after, filter(None, (each.move for each in to.path[self.at.index + 1 :])), self.at))

    def play_against(self, level: str) -> None:
        self.go(self.at, opponent=ComputerPlayer(level, 0, self._worker, lambda error: None))

    def why_barred(self, card: Card) -> str:
        return tr("It is in no meld.") if self.at.state.declaring else str(fault(self.at.state, play(card)) or "")

    def unseen(self) -> Cards:
        """The cards that the player has not seen. Of a board's played cards, that is those not given."""
        cards = view_of(self.at.state, self.seat, self.counting or bool(self.given)).out_of_sight()
        return (*cards.elements(), *self._forgotten)

    def decision_at(self, at: Position) -> Decision | None:
        hands = [self.review.hands[at.hand]] if self.review and at.in_game else []
        return next((each for hand in hands for each in hand.decisions + hand.theirs if each.index == at.index), None)

    def reply(self) -> Move | None:
        return self.opponent.move(view_of(self.at.state, 1)) if self.opponent and self.at.state.turn == 1 else None

    @property
    def chosen(self) -> Move | None:
        """The move that is being asked about: at first the game's own, or else the best."""
        return self.picked or self.made or (self.answer.judgement.best if self.answer else None)

    @property
    def made(self) -> Move | None:
        return self.at.following.move if self.at.in_game and self.at.following else None

    @property
    def left_at(self) -> Position:
        """Where this line leaves the game's, or else the board that it began from."""
        return next(each for each in reversed(self.at.path) if each.in_game or not each.index)

    @property
    def moves(self) -> list[Move]:
        return list(self.merits or self.legal_moves)

    @property
    def legal_moves(self) -> list[Move]:
        return list(legal_moves(self.at.state))

    @property
    def can_look(self) -> bool:
        return bool(self.answer and not (self.answer.best_line or self.answer.judgement.appraisals.layouts))

    @property
    def best_line(self) -> list[Position]:
        moves = self.answer.best_line if self.answer else ()
        return list(accumulate(moves, Position.peek, initial=self.at))[1:]

    @property
    def failed(self) -> bool:
        return self._answered and self._jobs[self.at].exception() is not None

    @property
    def answer(self) -> Answer | None:
        job = self._jobs.get(self.at)
        return job.result() if job and job.done() and not (self.opponent or job.exception()) else None

    @property
    def merits(self) -> dict[Move, Merit]:
        """The legal moves, the best first. Those that have been played out come before the rest."""
        decision, look = self.decision_at(self.at), self.looks.get(self.at)
        # The review's own figures need no wait for the worker, which may be busy with its checks.
        if not (judged := decision or (self.answer.judgement if self.answer else None)):
            return {}
        chances, scale = judged.chances, (judged.noise, judged.stakes)
        merits = {move: Merit(cost, chances[move], grade(cost, *scale)) for move, cost in judged.costs.items()}
        if decision:
            merits[decision.move] = merits[decision.move]._replace(grade=decision.grade)
        findings = look.findings if look else {}
        deeper = {move: merits[move].after(found, *scale) for move, found in findings.items()}
        return self._one_way_each(deeper | merits | deeper)

    def _one_way_each(self, merits: dict[Move, Merit]) -> dict[Move, Merit]:
        """The ways of declaring one meld share a name, so only the best stays, with any that is spoken of."""
        trumps, decision = self.at.state.trumps, self.decision_at(self.at)
        best = {aim_named(move, trumps) or move: move for move in reversed(merits)}
        coach = self.answer.judgement.best if self.answer else decision and decision.best
        kept = {*best.values(), self.made, self.picked, coach}
        return {move: merit for move, merit in merits.items() if move in kept}

    def view(self, at: Position) -> View:
        """What the seat to move knows. The opponent in a game is taken to count cards, as in its review."""
        seat = at.state.turn or 0
        return view_from(self.known(at)) if self.given else view_of(at.state, seat, self.counting or seat != self.seat)

    def known(self, at: Position) -> BoardPosition:
        """What the seat to move knows, as a board."""
        seat, given = at.state.turn or 0, self.given
        if given and not at.index:
            return given
        board = self._board(at, seat)
        counts = self.counting or (given.phase == 2 and all_counted(given) if given else seat != self.seat)
        if counts and board.phase == 2 and not self._forgotten:
            return board.with_cards("played", ())
        board = board.with_cards("their hand", () if seat else self._held(at))
        if not counts:
            board = board.with_cards("played", known_played(given) if given else ())
        return board if counts and (not given or brisques_won(given)) else replace(board, brisques=(None, None))

    def picture(self, revealed: bool) -> tuple[BoardPosition, int]:
        """The cards that lie face up, with the last trick still out, and how many of the opponent's do not."""
        at, board = self.at, self._board(self.at, self.seat)
        theirs = board.cards("their hand")
        if self.given and not at.index:
            board = replace(board, brisques=self.given.brisques)
        if at.last_trick:
            trick = at.last_trick.led.plain, at.last_trick.answer.plain
            board = board.with_cards("played", without(board.cards("played"), trick)).with_cards("led", trick)
        shown = theirs if revealed else self._held(at)
        return board.with_cards("their hand", shown), len(theirs) - len(shown)

    def _board(self, at: Position, seat: int) -> BoardPosition:
        board = board_of_state(at.state, seat)
        return board.with_cards("played", without(board.cards("played"), self._forgotten))

    def _held(self, at: Position) -> Cards:
        """The opponent's cards that the board gave, and that have not been played since."""
        gone = Counter(at.path[0].state.cards[1]) - Counter(at.state.cards[1])
        return tuple((Counter(self.given.cards("their hand") if self.given else ()) - gone).elements())
