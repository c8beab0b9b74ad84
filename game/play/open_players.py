"""The players whose files this window holds: the one playing, and any whose play is still unsaved."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from game.language import Phrase
from game.play.player_files import PlayerFiles
from game.play.worker import Worker
from game.rules.errors import Refused
from game.rules.record import Record
from game.store.household import Household, Profile
from game.store.lock import Lock

T = TypeVar("T")


class OpenPlayers:
    def __init__(self, household: Household, worker: Worker) -> None:
        self._household, self._worker = household, worker
        self._earlier: dict[str, PlayerFiles] = {}  # by id, those who played before and still have something unsaved
        self._guests: list[Lock] = []
        self.current = self._open_any(household.last_to_play())

    def switch_to(self, profile: Profile) -> None:
        """Makes this the current player. Raises Refused if another window has removed them."""
        if profile.id == self.current.profile.id:
            return
        files = self._earlier.pop(profile.id, None) or PlayerFiles(self._household, profile, self._worker)
        before, self.current = self.current, files
        before.rest()
        self._earlier[before.profile.id] = before
        self.retry()

    def seat(self, record: Record | None) -> None:
        """Marks the players of this game as in use, in place of those of the last game."""
        before, self._guests = self._guests, []
        for player in record.notes.players if record else ():
            if guest := self._household.find(player.id):
                with suppress(Refused):
                    self._guests.append(self._household.mark_in_use(guest))
        if before:
            self.current.saves.flush()  # a finished game is on its way to the guest's history
        for lock in before:
            lock.release()

    def while_closed(self, player: str, change: Callable[[], T]) -> T:
        """Makes a change that moves the files of the player with this id. Afterwards `current` may be someone else."""
        for profile in self.unsaved():
            if profile.id == player:
                raise Refused(
                    Phrase(
                        "The latest play of {name} cannot be saved just now, so nothing has changed.", name=profile.name
                    )
                )
        if player != self.current.profile.id:
            return change()
        self.current.close()
        try:
            return change()
        finally:
            self.current = self._open_any(self._household.find(player) or self._household.last_to_play())

    def retry(self) -> None:
        """Tries again whatever the disk has refused, and lets go of earlier players once all of theirs is saved."""
        self._household.top.writer.retry()
        for files in (self.current, *self._earlier.values()):
            files.retry_lock()
        for player in [player for player, files in self._earlier.items() if files.safe]:
            self._earlier.pop(player).close()

    def unsaved(self) -> list[Profile]:
        """The players who would lose something if the game closed now, after one more try."""
        self._household.top.save_pending()
        self.retry()
        return self._household.unsaved()

    def close(self) -> None:
        self.seat(None)
        for files in (self.current, *self._earlier.values()):
            files.close()

    def _open_any(self, wanted: Profile) -> PlayerFiles:
        """Opens the player wanted, or whoever played last if another window has just removed that one."""
        while True:
            with suppress(Refused):
                return self._earlier.pop(wanted.id, None) or PlayerFiles(self._household, wanted, self._worker)
            wanted = self._household.last_to_play()
