"""A match: a game's rules and record, and two seats, each with its player. Every change is kept as it is made."""

from collections.abc import Callable
from dataclasses import replace

from game.language import Phrase
from game.play.players import Player
from game.play.seat_feed import SeatFeed
from game.rules.deal_code import fingerprint
from game.rules.errors import Illegal
from game.rules.events import Event, Trick
from game.rules.hand import State, fault, legal_moves
from game.rules.moves import Move
from game.rules.record import FREE_HINTS, Record
from game.rules.sheet import HandScore, hand_score
from game.rules.shuffle import fresh_seed
from game.rules.view import View
from game.store.listing import why_unrated
from game.store.saves import with_notes


class Match:
    def __init__(
        self, record: Record, players: tuple[Player, Player], keep: Callable[[Record], object], aided: bool = True
    ) -> None:
        """`keep` stores the record. Unless `aided`, there are no hints and no take-backs, whatever the settings."""
        self.record = record
        self.aided = aided
        self.players = players
        self.seats = MatchSeat(self, 0), MatchSeat(self, 1)
        self._keep = keep
        self._start_afresh()

    @property
    def state(self) -> State:
        return self.record.game.state

    @property
    def turn(self) -> int | None:
        return self.state.turn if self.record.winner is None else None

    def view(self, seat: int) -> View:
        return self._news[seat].view(self.state)

    def news(self, seat: int) -> tuple[Event, ...]:
        return self._news[seat].take()

    def play(self, seat: int, move: Move) -> None:
        before = self.state
        if self.turn not in (seat, None):
            raise Illegal(Phrase("It is the other player's turn."))
        game, events = self.record.game.after(move)
        record = replace(self.record, game=game)
        if self._stopped and move not in self._stopped and self.record.turn_due not in record.notes.warned:
            record = with_notes(record, warned=(*record.notes.warned, self.record.turn_due))
        self._commit(record)
        self._stopped.clear()
        for news in self._news:
            news.add(before, events)

    def poll(self) -> None:
        """Plays the moves that the players have ready."""
        while (seat := self.turn) is not None and (move := self.players[seat].move(self.view(seat))):
            self.play(seat, move)

    def next_hand(self) -> None:
        seed = self.record.notes.seed
        self._commit(replace(self.record, game=self.record.game.dealt_from(fresh_seed() if seed is None else seed)))
        self._start_afresh()

    def can_take_back(self, seat: int) -> bool:
        state = self.state
        has_played = len(state.cards[seat]) < state.form.hand_size or any(
            isinstance(event, Trick) for event in state.history
        )
        notes = self.record.notes
        allowed = notes.take_backs_agreed if notes.players else self.aided
        return self.turn is not None and has_played and allowed

    def take_back(self, seat: int) -> None:
        """Goes back to just before the seat's last move of this hand."""
        if not self.can_take_back(seat):
            raise Illegal(Phrase("There is no move to take back."))
        game = self.record.game
        last = max(index for index, (state, _) in enumerate(game.hands[-1].steps()) if state.turn == seat)
        record = replace(self.record, game=game.rewound(len(game.hands) - 1, last))
        self._commit(with_notes(record, take_backs=record.notes.take_backs + 1))
        self._start_afresh()

    def count_hint(self, seat: int) -> None:
        """A hint is noted when it is shown and not with the move, so that quitting in between hides nothing."""
        if self.turn == seat:  # a hint may arrive late
            notes, new = self.record.notes, () if self._hint_is_free() else (self.record.turn_due,)
            self._commit(with_notes(self.record, hints=notes.hints + 1, hinted=(*notes.hinted, *new)))

    def hint_would_assist(self, seat: int) -> bool:
        """Whether a hint, now or on the seat's next turn, would be the one too many."""
        return len(self.record.notes.hinted) == FREE_HINTS and not (self.turn == seat and self._hint_is_free())

    def count_warning(self, move: Move) -> None:
        """Notes that the coach warned against this move. If the player makes it anyway, it counts as their own."""
        self._stopped.add(move)

    def resign(self, seat: int) -> None:
        self._commit(with_notes(self.record, resigned_by=seat))

    def _hint_is_free(self) -> bool:
        return self.record.turn_due in self.record.notes.hinted or len(legal_moves(self.state)) == 1

    def _start_afresh(self) -> None:
        self._stopped: set[Move] = set()
        self._news = [SeatFeed(seat, self.record.game.hands[-1]) for seat in (0, 1)]

    def _commit(self, record: Record) -> None:
        if self.record.winner is not None:
            raise Illegal(Phrase("The game is over."))
        self.record = record
        self._keep(record)


class MatchSeat:
    """A `GameSeat` at the computer that runs the match."""

    def __init__(self, match: Match, number: int) -> None:
        self._match = match
        self._number = number

    @property
    def view(self) -> View:
        return self._match.view(self._number)

    @property
    def score(self) -> HandScore:
        return hand_score(self._match.state)

    @property
    def kept_waiting(self) -> bool:
        other = 1 - self._number
        return self._match.turn == other and not self._match.players[other].at_this_screen

    @property
    def hand_number(self) -> int:
        return len(self._match.record.game.hands)

    @property
    def hand_over(self) -> bool:
        return self._match.state.turn is None

    @property
    def just_dealt(self) -> bool:
        return not self._match.record.game.hands[-1].moves

    @property
    def fingerprint(self) -> str:
        seed = self._match.record.notes.seed
        return "" if seed is None else fingerprint(seed)

    @property
    def rated(self) -> bool:
        return not why_unrated(self._match.record)

    @property
    def hint_would_cost(self) -> bool:
        """Whether the next hint would lose the game its rating or, after a take-back, its trophies."""
        at_stake = why_unrated(self._match.record) in ("", "taken back")  # English only: a code
        return at_stake and self._match.hint_would_assist(self._number)

    @property
    def between_people(self) -> bool:
        return bool(self._match.record.notes.players)

    @property
    def may_be_coached(self) -> bool:
        return self._match.record.notes.hints_agreed if self.between_people else self._match.aided

    @property
    def can_take_back(self) -> bool:
        return self._match.can_take_back(self._number)

    def sheet(self) -> tuple[HandScore, ...]:
        return self._match.record.sheet()

    def news(self) -> tuple[Event, ...]:
        self._match.poll()
        return self._match.news(self._number)

    def fault(self, move: Move) -> Phrase | None:
        return fault(self._match.state, move)

    def play(self, move: Move) -> tuple[Event, ...]:
        self._match.play(self._number, move)
        return self._match.news(self._number)

    def take_back(self) -> None:
        self._match.take_back(self._number)

    def count_hint(self) -> None:
        self._match.count_hint(self._number)

    def count_warning(self, move: Move) -> None:
        self._match.count_warning(move)
