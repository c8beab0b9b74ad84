"""Removing a player or starting them again, and undoing either. Files are moved aside, and never deleted."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

from game.language import Phrase
from game.rules.errors import Refused
from game.store import settings
from game.store.disk import cause
from game.store.folder import Folder
from game.store.folder_marks import MARKS
from game.store.history import CACHE
from game.store.household import FIRST, HOUSEHOLD_LOCK, Household, Profile
from game.store.kept_aside import LABEL, KeptAside, encode_label, play_in, unused_folder
from game.store.lock import LOCKS, held_elsewhere
from game.store.renames import Rename
from game.store.saves import AUTOSAVE, HISTORY, fresh_id
from game.store.settings import PERSONAL, PROGRESS, Settings


class Removals:
    """Each change is made whole or not at all, and raises Refused if it is not made.

    `mode_files` names what the modes keep in a player's folder. The data folder may be one that the player chose, so
    nothing else in it is moved.
    """

    def __init__(self, household: Household, mode_files: Iterable[str] = ()) -> None:
        self._play = {AUTOSAVE, HISTORY, CACHE, *mode_files}
        self._household = household
        self._renames = household.renames

    def reset(self, profile: Profile) -> Folder:
        """Starts a player's games and lessons again, and gives the folder where the old ones are kept."""
        with self._moving_files():
            self._household.check_listed(profile)
            return self._replace_play(profile, profile.settings.encoded_with(Settings(), PROGRESS), [])

    def remove(self, profile: Profile) -> Folder:
        """Takes a player off the list, and gives the folder where their files are kept."""
        with self._moving_files():
            self._household.check_listed(profile)
            if len(self._household.players()) == 1:
                raise Refused(Phrase("The only player cannot be removed."))
            if profile.id == FIRST:
                blank = profile.settings.encoded_with(Settings(), PERSONAL, first_removed=True)
                return self._replace_play(profile, blank, [], removed=True)
            self._make_ready_to_move(profile)
            aside, label = unused_folder(self._household.top), self._renames.workspace / LABEL
            renames = [(profile.folder.path, aside.path), (label, aside.path / LABEL)]
            self._renames.make(renames, {label: encode_label(profile.id, removed=True)})
            self._household.forget(profile)
            return aside

    def owner_of(self, kept: KeptAside) -> Profile | None:
        """The player whose files these were, if that player is still listed."""
        return self._household.find(kept.player) if kept.player else self._household.named(kept.name)

    def bring_back(self, kept: KeptAside) -> Profile:
        """Undoes a removal or a reset. Whatever the player has played since a reset is kept aside in its turn."""
        household = self._household
        with self._moving_files():
            household.reload()
            if kept.folder.path not in [each.folder.path for each in household.kept_aside()]:
                raise Refused(Phrase("Those files have been brought back already, in another window."))
            if owner := self.owner_of(kept):
                self._swap_play(owner, kept, owner.settings.encoded_with(kept.settings, PROGRESS))
                return owner
            player = kept.player or kept.id_in_games()
            profile = household.profile(player if player and not household.find(player) else fresh_id())
            if household.named(kept.name):
                raise Refused(Phrase("Another player is now called {name}. Change that name first.", name=kept.name))
            if profile.id == FIRST or os.path.lexists(profile.folder.path):
                restored = profile.settings.encoded_with(kept.settings, PERSONAL, first_removed=False)
                self._swap_play(profile, kept, restored)
            else:
                self._renames.make([*self._discarding(kept, LABEL), (kept.folder.path, profile.folder.path)], {})
                profile.settings.reread(PERSONAL)
            return profile

    @contextmanager
    def _moving_files(self) -> Iterator[None]:
        with self._household.locked() as held:
            if not held:
                raise Refused(Phrase("Another window is changing the players. Try again in a moment."))
            try:
                yield
            except OSError as error:
                raise Refused(
                    Phrase("The files could not be moved ({cause}), so nothing has changed.", cause=cause(error))
                ) from None

    def _make_ready_to_move(self, profile: Profile) -> None:
        """Refuses a player who is in use or has unsaved settings, and drops any unwritten cache of theirs."""
        folder = profile.folder
        if any(held_elsewhere(folder.path / LOCKS / name) for name in folder.names_in(LOCKS) if name != HOUSEHOLD_LOCK):
            raise Refused(Phrase("{name} is playing in another window. Close that one first.", name=profile.name))
        if not folder.safe:
            raise Refused(
                Phrase("The settings of {name} cannot be saved just now, so nothing has changed.", name=profile.name)
            )
        folder.cancel_pending()

    def _swap_play(self, profile: Profile, kept: KeptAside, new_settings: bytes) -> None:
        """Puts play that was kept aside in the place of what the player has now."""
        home, old = profile.folder.path, kept.folder.path
        # A game in progress stays rated only beside the mark of the folder that wrote it.
        marks = [f"{MARKS}/{name}" for name in set(kept.folder.names_in(MARKS)) - set(profile.folder.names_in(MARKS))]
        arriving = [(old / name, home / name) for name in (*play_in(kept.folder), *marks)]
        self._replace_play(profile, new_settings, [*arriving, *self._discarding(kept, LABEL, settings.FILE)])
        with suppress(OSError):
            old.rmdir()

    def _replace_play(
        self, profile: Profile, new_settings: bytes, arriving: list[Rename], removed: bool = False
    ) -> Folder:
        """Keeps a player's play and settings aside, makes the `arriving` renames, and gives them the new settings."""
        self._make_ready_to_move(profile)
        home, aside, work = profile.folder.path, unused_folder(self._household.top), self._renames.workspace
        play = sorted(self._play.intersection(profile.folder.names_in("")))
        profile.settings.reread(PERSONAL)
        earned = any(getattr(profile.settings.now, name) for name in PROGRESS)
        # Bringing files back to a player who has done nothing since leaves nothing to keep.
        kept = aside.path if play or earned or not arriving else work / "unplayed"
        # The settings are copied, and replaced by the last rename, since other windows write to the first player's.
        copies = {
            LABEL: encode_label(profile.id, removed),
            settings.FILE: profile.settings.encoded_with(Settings(), ()),
        }
        renames = [*((home / name, kept / name) for name in play), *((work / name, kept / name) for name in copies)]
        new_files = {work / name: data for name, data in copies.items()} | {work / "new-settings": new_settings}
        self._renames.make([*renames, *arriving, (work / "new-settings", home / settings.FILE)], new_files)
        profile.settings.reread((*PERSONAL, "first_removed"))
        return aside

    def _discarding(self, kept: KeptAside, *names: str) -> list[Rename]:
        """The renames that get rid of these files, by moving them into the workspace."""
        present = (name for name in names if os.path.lexists(kept.folder.path / name))
        return [(kept.folder.path / name, self._renames.workspace / f"old-{name}") for name in present]
