"""The people who share a data folder. The first one's files lie at its top, and each other's in a folder below."""

import os
import re
import shutil
import time
from contextlib import suppress
from dataclasses import dataclass
from itertools import count

from game.rules.errors import Refused
from game.rules.names import Participant, tidy_name
from game.rules.record import Record, write_record
from game.store import nights, settings
from game.store.days import DAYS
from game.store.drills import DRILLS
from game.store.folder import Folder, cause
from game.store.history import CACHE
from game.store.saves import AUTOSAVE, HISTORY, autosave_lock, fresh_id, history_name
from game.store.settings import PERSONAL, PROGRESS, SettingsFile
from game.store.studies import STUDIES
from game.store.tables import TABLES

FIRST = "first"
PLAYERS = "players"
KEPT_ASIDE = "kept-aside"
# A folder is never named for its player, so no name can reach the file system.
_ID = re.compile(r"[0-9a-z-]{1,64}")


@dataclass(frozen=True)
class Profile:
    id: str
    folder: Folder
    settings: SettingsFile

    @property
    def name(self) -> str:
        return self.settings.now.name or ("Player 1" if self.id == FIRST else "Player")

    @property
    def participant(self) -> Participant:
        return Participant(self.name, self.settings.now.portrait, self.id)


class Household:
    def __init__(self, top: Folder) -> None:
        self.top = top
        self.machine = SettingsFile(top)
        self._known = {FIRST: Profile(FIRST, top, self.machine)}

    def players(self) -> list[Profile]:
        """At least one, the oldest first."""
        ids: list[str] = []
        with suppress(OSError), os.scandir(self.top.path / PLAYERS) as entries:
            ids = sorted(each.name for each in entries if each.is_dir() and _ID.fullmatch(each.name))
        ids = [each for each in ids if each != FIRST]
        return [self._profile(each) for each in (ids if ids and self.machine.now.first_removed else [FIRST, *ids])]

    def find(self, player: str) -> Profile | None:
        return next((profile for profile in self.players() if profile.id == player), None)

    def last_to_play(self) -> Profile:
        return self.find(self.machine.now.player) or self.players()[0]

    def as_now(self, participant: Participant) -> Participant:
        """With the name and portrait that they have today, if they are still here."""
        profile = self.find(participant.id)
        return profile.participant if profile else participant

    def newcomer(self) -> Participant:
        """A name and a portrait that nobody has, to start from."""
        players, portraits = self.players(), settings.ALLOWED["portrait"]
        names = (f"Player {number}" for number in count(len(players) + 1))
        taken = [profile.settings.now.portrait for profile in players]
        return Participant(next(name for name in names if not self.named(name)), min(portraits, key=taken.count))

    def add(self, name: str, portrait: str) -> Profile:
        name, profile = self._free(name, None), self._profile(fresh_id())
        try:
            profile.folder.path.mkdir(parents=True)
        except OSError as error:
            raise Refused(f"No folder could be made for a new player ({cause(error)}).") from None
        profile.settings.change(name=name, portrait=portrait)
        return profile

    def rename(self, profile: Profile, name: str, portrait: str) -> None:
        profile.settings.change(name=self._free(name, profile), portrait=portrait)

    def reset(self, profile: Profile) -> Folder:
        """Starts their games and lessons again, and gives the folder where the old ones are kept."""
        return self._put_aside(profile, PROGRESS)

    def remove(self, profile: Profile) -> Folder:
        if len(self.players()) == 1:
            raise Refused("The only player cannot be removed.")
        if profile.id != FIRST:
            return self._put_aside(profile, None)
        aside = self._put_aside(profile, PERSONAL)
        self.machine.change(first_removed=True)
        return aside

    def share(self, record: Record) -> bool:
        """Puts a finished game in the history of the person who sat in seat 1. It may be called from any thread."""
        guest = record.notes.players[1].id if record.notes.players else ""
        folder = self.top.below("" if guest == FIRST else f"{PLAYERS}/{guest}")
        gone = self.machine.now.first_removed if guest == FIRST else not (guest and os.path.isdir(folder.path))
        return gone or folder.save(history_name(record), write_record(record))

    def _profile(self, player: str) -> Profile:
        if player not in self._known:
            folder = self.top.below(f"{PLAYERS}/{player}")
            self._known[player] = Profile(player, folder, SettingsFile(folder, PERSONAL))
        return self._known[player]

    def named(self, name: str) -> Profile | None:
        return next((each for each in self.players() if each.name.casefold() == name.casefold()), None)

    def _free(self, name: str, owner: Profile | None) -> str:
        if not (name := tidy_name(name)):
            raise Refused("A name needs at least one letter.")
        if self.named(name) not in (None, owner):
            raise Refused("Another player has that name.")
        return name

    def _put_aside(self, profile: Profile, forgotten: tuple[str, ...] | None) -> Folder:
        """Their games, with a copy of their settings; or, with None, their whole folder."""
        lock = autosave_lock(profile.folder)
        playing = not lock.held
        lock.release()
        if playing:
            raise Refused(f"{profile.name} is playing in another window. Close that one first.")
        names = (f"{KEPT_ASIDE}/{time.strftime('%Y%m%d-%H%M%S')}-{number}" for number in count(1))
        aside = self.top.below(next(name for name in names if not os.path.lexists(self.top.path / name)))
        home = profile.folder.path
        try:
            aside.path.parent.mkdir(exist_ok=True)
            if forgotten is None:
                home.rename(aside.path)
                return aside
            aside.path.mkdir()
            with suppress(FileNotFoundError):
                shutil.copy(home / settings.FILE, aside.path)
            for name in (HISTORY, CACHE, AUTOSAVE, nights.CURRENT, nights.FINISHED, DAYS, DRILLS, STUDIES, TABLES):
                with suppress(FileNotFoundError):
                    (home / name).rename(aside.path / name)
        except OSError as error:
            raise Refused(f"The files could not all be moved ({cause(error)}) to {aside.path}. None is lost.") from None
        profile.settings.forget(forgotten)
        return aside
