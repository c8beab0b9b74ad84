"""Editing the position on the analysis table."""

from collections.abc import Callable
from dataclasses import replace

from game.language import Phrase
from game.modes.analysis.board.flaws import Flaw, flaw
from game.modes.analysis.board.melding import Melding
from game.modes.analysis.board.notation import read_boards, write_boards
from game.modes.analysis.board.position import TABLES, ZONES, BoardPosition, TableCard, Turn, Zone
from game.rules.cards import Card
from game.rules.errors import Illegal, Refused
from game.rules.melds import Aim
from game.ui.preferences import Preferences


class PositionEditor:
    """The position being set up, with its undo history and the zone for the next card. It is kept in the settings."""

    def __init__(self, preferences: Preferences, board: BoardPosition | None = None) -> None:
        self._preferences, chosen = preferences, preferences.now
        self.refusal: Phrase | None = None  # why the last edit was refused
        try:
            kept = read_boards(chosen.board) if chosen.board else []
        except Refused as refusal:
            kept, self.refusal = [], Phrase("Your last position could not be read: {why}.", why=refusal.phrase)
        self.board = kept[0] if kept else BoardPosition(rules=chosen.rules)
        self._cleared = kept[1:2]  # the board last cleared or replaced, stored so that Undo works next time
        self._undo_stack = list(self._cleared)
        self.flaw: Flaw | None = flaw(self.board)
        self.melding: Melding | None = None
        self.zone: Zone = "hand"  # where the next card goes
        self.load(board, keep=False) if board else self._select_next_zone()

    @property
    def can_undo(self) -> bool:
        return bool(self._undo_stack)

    def change(self, board: BoardPosition, keep: bool = True) -> None:
        if board != self.board:
            self._undo_stack.append(self.board)
        self._show(board, keep)

    def undo(self) -> None:
        self._show(self._undo_stack.pop())
        if self.zone not in TABLES and self.zone != "played":
            self._select_next_zone()

    def load(self, board: BoardPosition, keep: bool = True) -> None:
        """Replaces the whole board. One that is only being looked at is not kept until it is changed."""
        if self.board.laid and board != self.board:
            self._cleared = [self.board]
        self.change(board, keep)
        self._select_next_zone()

    def read(self, text: str) -> bool:
        """Takes a board that has been pasted, and returns whether there was one."""
        try:
            self.load(read_boards(text)[0])
        except Refused as refusal:
            self.refusal = Phrase("The clipboard holds no position that can be read: {why}.", why=refusal.phrase)
        return not self.refusal

    def choose(self, zone: Zone) -> None:
        if zone in TABLES and not self.board.trumps:
            self.zone, self.refusal = "turn-up", Phrase("Pick the turn-up first: the melds depend on trumps.")
        else:
            self.zone, self.melding, self.refusal = zone, None, None

    def put(self, card: Card, zone: Zone, source: TableCard | None = None) -> None:
        """Puts a card in a zone, taking it from `source` or else from the pack."""
        if self._try(lambda: (self.board.without(source) if source else self.board).with_card(zone, card)):
            filled = zone in ("turn-up", "led") or (zone == "hand" and len(self.board.mine) >= self.board.holdings[0])
            if filled and zone == self.zone:
                self._select_next_zone()

    def take_back(self, laid: TableCard) -> None:
        self.change(self.board.without(laid))
        self.zone = laid.zone

    def declare(self, aim: Aim) -> None:
        melding = Melding.of(self.board, TABLES.index(self.zone), aim)
        self._meld(melding)
        if not melding.candidates:
            self.melding, self.refusal = None, Phrase("Every card of that meld is in use elsewhere.")

    def toggle(self, candidate: int) -> None:
        if self.melding:
            self._meld(self.melding.toggled(candidate))

    def set_turn(self, turn: Turn) -> None:
        self._switch(self.board.with_turn(turn), lambda earlier: earlier.with_turn(self.board.turn), turn=turn)

    def set_phase(self, phase: int) -> None:
        self._switch(self.board.in_phase(phase), lambda earlier: earlier.in_phase(self.board.phase), phase=phase)

    def show_flaw(self) -> None:
        """Shows why the position cannot be asked about yet, and selects the zone at fault."""
        if self.flaw:
            self.melding, self.refusal = None, self.flaw.text
            self.zone = next((zone for zone in ZONES[self.board.phase] if zone == self.flaw.about), self.zone)

    def set(self, **changes: object) -> None:
        self.change(replace(self.board, **changes))  # type: ignore[arg-type]

    def _switch(self, board: BoardPosition, forth: Callable[[BoardPosition], BoardPosition], **wanted: object) -> None:
        """Changes the turn or the phase. Switching straight back undoes the switch, and so restores what it removed."""
        last = self._undo_stack[-1] if self._undo_stack else None
        if last and forth(last) == self.board and all(getattr(last, name) == wanted[name] for name in wanted):
            self._show(self._undo_stack.pop())
        else:
            self.change(board)
        self._select_next_zone()

    def _meld(self, melding: Melding) -> None:
        if self._try(melding.board):
            self.melding = melding

    def _try(self, edit: Callable[[], BoardPosition]) -> bool:
        try:
            self.change(edit())
        except Illegal as refusal:
            self.refusal = refusal.phrase
            return False
        return True

    def _show(self, board: BoardPosition, keep: bool = True) -> None:
        if keep and board != self.board:
            self._preferences.change(board=write_boards([board, *self._cleared]))
        self.board, self.flaw, self.melding, self.refusal = board, flaw(board), None, None
        if self.zone not in ZONES[board.phase] or (self.zone in TABLES and not board.trumps):
            self._select_next_zone()

    def _select_next_zone(self) -> None:
        """Selects the zone that still lacks a card."""
        wanted = self.flaw.about if self.flaw and self.flaw.unfinished else "hand"
        self.zone = next((zone for zone in ZONES[self.board.phase] if zone == wanted), "hand")
