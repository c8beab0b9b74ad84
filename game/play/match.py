"""A game between the player (seat 0) and the computer. Every change is saved as it is made."""

import zlib
from concurrent.futures import Future
from dataclasses import replace
from datetime import datetime

from game.ai.levels import LEVELS
from game.play.jobs import computer_turn
from game.play.thinker import Thinker
from game.rules.errors import Illegal
from game.rules.events import Event
from game.rules.game import Game
from game.rules.hand import State
from game.rules.moves import Move
from game.rules.record import Notes, Record
from game.rules.shuffle import SEEDS, fresh_seed
from game.rules.switches import Rules
from game.store.saves import Saves, fresh_id, noted

FIRST_LEVEL = "casual"


def known_level(name: str) -> str:
    return name if name in LEVELS else FIRST_LEVEL


def new_record(
    level: str, rules: Rules, seed: int | None = None, swapped: bool = False, start: tuple[int, int] = (0, 0)
) -> Record:
    """A chosen seed makes a game whose cards could have been known."""
    deals = fresh_seed() if seed is None else seed % SEEDS
    date = datetime.now().astimezone().isoformat(timespec="seconds")
    notes = Notes(id=fresh_id(), level=level, seed=deals, date=date, swapped=swapped, foreseen=seed is not None)
    return Record(Game(rules, start).dealt_from(deals, swapped), notes)


class Match:
    def __init__(self, record: Record, saves: Saves, thinker: Thinker) -> None:
        self.record = saves.begin(noted(record, level=known_level(record.notes.level)))
        self.level = known_level(self.record.notes.level)
        self._saves = saves
        self._thinker = thinker
        self._thought: Future[list[Move]] | None = None
        self._seed = zlib.crc32(record.notes.id.encode())  # the computer's own, which tells nothing of the shuffle

    @property
    def state(self) -> State:
        return self.record.game.state

    @property
    def thinking(self) -> bool:
        return self.state.turn == 1 and not self.record.notes.resigned

    def play(self, move: Move) -> tuple[Event, ...]:
        game, events = self.record.game.after(move)
        self._commit(replace(self.record, game=game))
        return events

    def poll(self) -> tuple[Event, ...]:
        """Sets the computer thinking when it is to move, and plays its moves when they come."""
        if not self.thinking:
            return ()
        if self._thought is None:
            self._thought = self._thinker.submit(computer_turn, self.level, self.state, self._seed)
        if not self._thought.done():
            return ()
        if error := self._thought.exception():
            # It would fail again at every Continue, and the game would be as good as lost.
            notice = f"The computer's thinking failed ({type(error).__name__}), so a simpler player is standing in."
            self._saves.folder.tell("thinking", notice)
        moves = computer_turn(FIRST_LEVEL, self.state, self._seed) if error else self._thought.result()
        return tuple(event for move in moves for event in self.play(move))

    def next_hand(self) -> None:
        seed = self.record.notes.seed
        game = self.record.game.dealt_from(fresh_seed() if seed is None else seed)
        self._commit(replace(self.record, game=game))

    @property
    def can_take_back(self) -> bool:
        # Seat 0 has moved once it has played a card, which shows in the state without a replay.
        state = self.state
        playing = state.turn is not None and not self.record.notes.resigned
        return playing and (len(state.cards[0]) < 8 or len(state.stock) < 47)

    def take_back(self) -> None:
        """To just before the player's last move of this hand."""
        if not self.can_take_back:
            raise Illegal("There is no move to take back.")
        game = self.record.game
        last = max(index for index, (state, _) in enumerate(game.hands[-1].steps()) if state.turn == 0)
        record = replace(self.record, game=game.rewound(len(game.hands) - 1, last))
        self._commit(noted(record, take_backs=record.notes.take_backs + 1))

    def count_hint(self) -> None:
        if self.record.winner is None:  # a hint may arrive late
            self._commit(noted(self.record, hints=self.record.notes.hints + 1))

    def resign(self) -> None:
        self._commit(noted(self.record, resigned=True))

    def _commit(self, record: Record) -> None:
        if self.record.winner is not None:
            raise Illegal("The game is over.")
        if self._thought and record.game is not self.record.game:
            self._thought.cancel()
            self._thought = None
        self.record = record
        self._saves.save(record)
