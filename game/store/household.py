"""The people who share a data folder. The first one's files lie at its top, and each other's in a folder below."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from game import language
from game.language import Phrase, tr
from game.rules.errors import Refused
from game.rules.names import Participant, tidy_name
from game.rules.record import Record, write_record
from game.store import settings
from game.store.disk import cause
from game.store.folder import Folder
from game.store.kept_aside import PLAYER_ID, PLAYERS, UNNAMED, KeptAside, list_kept_aside, play_in
from game.store.lock import LOCKS, Lock, held_elsewhere
from game.store.renames import Renames
from game.store.saves import fresh_id, history_name
from game.store.settings import PERSONAL, SettingsFile

FIRST = "first"  # the id of the first player
HOUSEHOLD_LOCK = "household"  # a window holds it while it opens, moves or renames a player
_IN_USE = "in-use-"  # begins the name of the lock that each window holds on each player that it has open
_PATIENCE = 2.0  # seconds to wait for another window's change, which takes a few thousandths


@dataclass(frozen=True)
class Profile:
    """One player of the household."""

    id: str
    folder: Folder
    settings: SettingsFile

    @property
    def name(self) -> str:
        return self.settings.now.name or (UNNAMED() if self.id == FIRST else tr("Player"))

    @property
    def participant(self) -> Participant:
        return Participant(self.name, self.settings.now.portrait, self.id)

    @property
    def on_record(self) -> Participant:
        """As a record names them, which is the same in every language."""
        with language.speaking(language.ENGLISH):
            return self.participant


def last_language(home: Path) -> str:
    """The language setting of whoever played last, found without changing any file."""
    top = settings.peek(home)
    player = str(top.get("player"))
    own = settings.peek(home / PLAYERS / player) if PLAYER_ID.fullmatch(player) else {}
    return str((own or top).get("language", "")).strip().lower()


class Household:
    """Lists, adds and renames the players. Removing and resetting them is in removals.py."""

    def __init__(self, top: Folder) -> None:
        self.top = top
        self.renames = Renames(top.path)
        if self.renames.interrupted:
            with self.locked():  # taking the lock undoes them, before anything is read
                pass
        self.machine = SettingsFile(top)
        self._profiles = {FIRST: Profile(FIRST, top, self.machine)}

    def players(self) -> list[Profile]:
        """Every player, the oldest first. There is always at least one."""
        ids = sorted(name for name in self.top.names_in(PLAYERS) if PLAYER_ID.fullmatch(name))
        ids = [each for each in ids if each != FIRST and self._has_files(each)]
        return [self.profile(each) for each in (ids if ids and self.machine.now.first_removed else [FIRST, *ids])]

    def find(self, player: str) -> Profile | None:
        """The listed player with this id."""
        return next((profile for profile in self.players() if profile.id == player), None)

    def named(self, name: str) -> Profile | None:
        return next((each for each in self.players() if each.name.casefold() == name.casefold()), None)

    def profile(self, player: str) -> Profile:
        """The one profile for this id, whether or not that player is listed."""
        if player not in self._profiles:
            folder = self.top.subfolder(f"{PLAYERS}/{player}")
            self._profiles[player] = Profile(player, folder, SettingsFile(folder, PERSONAL))
        return self._profiles[player]

    def forget(self, profile: Profile) -> None:
        """Drops what is known of a player whose folder has been moved away."""
        del self._profiles[profile.id]

    def last_to_play(self) -> Profile:
        return self.find(self.machine.now.player) or self.players()[0]

    def unsaved(self) -> list[Profile]:
        """The players with play or settings that the disk has refused."""
        return [profile for profile in self._profiles.values() if not profile.folder.safe]

    def kept_aside(self) -> list[KeptAside]:
        """Every removal and reset that can be undone, the latest first."""
        return list_kept_aside(self.top)

    def mark_in_use(self, profile: Profile) -> Lock:
        """No window can remove or reset the player until this lock is released. Refuses one who has been removed."""
        with self.locked():
            self.check_listed(profile)
            profile.settings.reread(PERSONAL)
            for name in profile.folder.names_in(LOCKS):
                if name.startswith(_IN_USE):
                    held_elsewhere(profile.folder.path / LOCKS / name)  # clears away those of windows that were killed
            return Lock(profile.folder.path / LOCKS / f"{_IN_USE}{secrets.token_hex(8)}")

    def reload(self) -> None:
        """Takes in the players that another window has renamed, removed or brought back."""
        self.machine.reread(("first_removed",))
        for profile in self.players():
            profile.settings.reread(("name", "portrait"))

    def up_to_date(self, participant: Participant) -> Participant:
        """The participant with the name and portrait that they have today, if they are still listed."""
        profile = self.find(participant.id)
        return profile.participant if profile else participant

    def newcomer(self) -> Participant:
        """A name that nobody has and the least used portrait, to offer to a new player."""
        players, portraits = self.players(), settings.ALLOWED["portrait"]
        names = (tr("Player {n}", n=number) for number in count(len(players) + 1))
        taken = [profile.settings.now.portrait for profile in players]
        return Participant(next(name for name in names if not self.named(name)), min(portraits, key=taken.count))

    def add(self, name: str, portrait: str) -> Profile:
        """The new player starts in the language that is on the screen."""
        name, profile = self._checked_name(name, None), self.profile(fresh_id())
        try:
            profile.folder.path.mkdir(parents=True)
        except OSError as error:
            raise Refused(Phrase("No folder could be made for a new player ({cause}).", cause=cause(error))) from None
        profile.settings.change(name=name, portrait=portrait, language=language.current())
        return profile

    def rename(self, profile: Profile, name: str, portrait: str) -> None:
        with self.locked():
            self.check_listed(profile)
            profile.settings.change(name=self._checked_name(name, profile), portrait=portrait)
            profile.folder.wait_for(settings.FILE)

    def share(self, record: Record) -> bool:
        """Puts a finished game in the history of the player in seat 1, and returns False if the disk refused.

        If they have been removed it goes with their old files. This is called on the writer's thread.
        """
        if not (guest := record.notes.players[1].id if record.notes.players else ""):
            return True
        folder: Folder | None = self.top.subfolder("" if guest == FIRST else f"{PLAYERS}/{guest}")
        if self.machine.now.first_removed if guest == FIRST else not os.path.isdir(self.top.path / PLAYERS / guest):
            folder = next((each.folder for each in self.kept_aside() if each.player == guest and each.removed), None)
        return folder is None or folder.write_now(history_name(record), write_record(record))

    def check_listed(self, profile: Profile) -> None:
        """Refuses a player whom another window has removed."""
        self.machine.reread(("first_removed",))
        if not self.find(profile.id):
            raise Refused(Phrase("{name} has been removed, in another window.", name=profile.name))

    @contextmanager
    def locked(self) -> Iterator[bool]:
        """Keeps other windows from changing the players. Gives False if one has held the lock for too long."""
        lock = Lock(self.top.path / LOCKS / HOUSEHOLD_LOCK, _PATIENCE)
        try:
            if lock.held and self.renames.interrupted:
                self._undo_interrupted_renames()
            yield lock.held
        finally:
            lock.release()

    def _undo_interrupted_renames(self) -> None:
        try:
            self.renames.undo()
        except OSError as error:
            self.top.tell(
                "interrupted",
                Phrase(
                    "A change to a player was interrupted, and some of their files could not be put back "
                    "({cause}). None is lost, and Bezique will try again. The folder is {folder}",
                    cause=cause(error),
                    folder=self.top.path,
                ),
            )

    def _has_files(self, player: str) -> bool:
        """False for the empty folder that is left if a player is added on a full disk and never saved."""
        folder = self.top.subfolder(f"{PLAYERS}/{player}")
        return settings.FILE in folder.names_in("") or bool(play_in(folder))

    def _checked_name(self, name: str, owner: Profile | None) -> str:
        """Tidies a name, and refuses one that is blank or that a player other than its `owner` has."""
        self.reload()
        if not (name := tidy_name(name)):
            raise Refused(Phrase("A name needs at least one letter."))
        if self.named(name) not in (None, owner):
            raise Refused(Phrase("Another player has that name."))
        return name
