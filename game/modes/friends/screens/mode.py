"""Where play between two computers stands in the menus. Its screens are imported at first use, for a quick start."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.language import Phrase, tr
from game.modes.friends.net.network import Network
from game.modes.friends.store import TABLES, StoredTable, Tables
from game.rules.record import Record
from game.ui.kit.controls import Action
from game.ui.mode import MenuEntry, Mode, ModeContext
from game.ui.seating import person

if TYPE_CHECKING:
    from game.modes.friends.screens.lobby import Lobby

_STANDING = Phrase("{mine} to {theirs}, against {name}")


class FriendsMode(Mode):
    stored = (TABLES,)

    def __init__(self, context: ModeContext, network: Network) -> None:
        super().__init__(context)
        self._network = network
        self._tables = Tables(context.files.profile.folder)
        self._lobby: Lobby | None = None

    @property
    def lobby(self) -> "Lobby":
        from game.modes.friends.screens.lobby import Lobby

        self._lobby = self._lobby or Lobby(self.context, self._network)
        return self._lobby

    def entries(self) -> list[MenuEntry]:
        about = tr("Play a friend, near or far")
        entries = [MenuEntry("two computers", tr("Two computers"), about, "T", "gloves", lambda: self.lobby.show())]
        saved, waiting = self.context.saves.current, self._tables.waiting()
        other_game = saved if saved and not any(table.has(saved) for table in waiting) else None
        if other_game and other_game.played_apart:
            entries.append(self._continue_without_a_seat(other_game))
        entry: Callable[[str, Action], MenuEntry] = _rejoin if other_game else _continue
        if waiting:
            entries.append(entry(self._standing(waiting[0]), lambda: self.lobby.resume(waiting[0])))
        elif visits := self._tables.old_visits():
            about = tr("Your game with {name}", name=person(visits[0].host).name)
            entries.append(entry(about, lambda: self.lobby.explain_visit(visits[0])))
        return entries

    def update(self) -> None:
        if self._lobby:
            self._lobby.current.update()

    def play(self, record: Record) -> bool:
        if not record.played_apart:
            return False
        if stored := self._tables.table_of(record):
            self.context.go.title()
            self.lobby.resume(stored)
        else:
            self.lobby.explain_record(record)
        return True

    def carry_on(self, record: Record) -> Action | None:
        if record.winner is None and record.notes.players:
            return lambda: self.lobby.opening.carry_on(record)
        return None

    def clear_table(self) -> None:
        if self._lobby:
            self._lobby.current.close()

    def _standing(self, stored: StoredTable) -> str:
        friend, (mine, theirs) = self._tables.friend(stored.friend), stored.scores[:: -1 if stored.seat else 1]
        return _STANDING(mine=mine, theirs=theirs, name=person(friend.participant).name if friend else "?")

    def _continue_without_a_seat(self, record: Record) -> MenuEntry:
        seating = self.context.seating(record, record.seat_of(self.context.files.profile.id))
        mine, theirs = (record.scores[seat] for seat in seating.seats)
        about = _STANDING(mine=mine, theirs=theirs, name=seating.opponent.name)
        return _continue(about, lambda: self.play(record))


def _continue(about: str, action: Action) -> MenuEntry:
    return MenuEntry("continue", tr("Continue"), about, "C", "watch", action, "resume")


def _rejoin(_: str, action: Action) -> MenuEntry:
    return MenuEntry("rejoin", tr("Rejoin a friend"), tr("Your game is waiting"), "J", "ring", action)
