"""Who is playing, and the changes that can be made to a player."""

from collections.abc import Callable
from functools import partial
from typing import Protocol, TypeVar

from pygame import FRect

from game.app.screens.removed_players import RemovedPlayersDialog
from game.language import Phrase, tr, trc
from game.rules.errors import Refused
from game.store.folder import Folder
from game.store.household import Household, Profile
from game.store.kept_aside import KeptAside
from game.store.removals import Removals
from game.ui.dialogs.message import Message
from game.ui.dialogs.player_editor import PlayerEditor, add_player
from game.ui.kit import theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.controls import Control
from game.ui.navigator import Navigator
from game.ui.scene import Scene
from game.ui.seating import person
from game.ui.widgets import player_tiles
from game.ui.widgets.buttons import Button, button
from game.ui.widgets.frames import dialog, page_buttons

_UNDOING = Phrase("You can undo this now, or later with Bring back.\nThe old files are kept in {folder}")

T = TypeVar("T")


class PlayersNavigator(Navigator, Protocol):
    def players(self) -> None: ...

    def play_as(self, profile: Profile) -> None: ...

    def move_files(self, player: str, change: Callable[[], T]) -> T: ...


class PlayersDialog(Scene):
    overlay = True

    def __init__(self, go: PlayersNavigator, household: Household, removals: Removals, current: Profile) -> None:
        self._go, self._household, self._current, self._removals = go, household, current, removals
        self._any_kept = bool(household.kept_aside())
        self._players = household.players()
        self.page = next((place for place, each in enumerate(self._players) if each is current), 0) // player_tiles.PAGE

    def draw(self, canvas: Canvas) -> None:
        go, pages = self._go, -(-len(self._players) // player_tiles.PAGE)
        turns = page_buttons(
            canvas, self.page, pages, partial(setattr, self, "page"), (trc("page", "Previous"), trc("page", "More"))
        )
        add = Button(
            "add", tr("Add a player"), partial(add_player, go, self._household, tr("New player"), go.play_as), "A"
        )
        kept = [Button("kept aside", trc("a player", "Bring back"), self._show_kept, "B")] if self._any_kept else []
        buttons = [Button("back", tr("Back"), go.back, Act.BACK), add, *kept, *turns]
        box = dialog(canvas, tr("Who is playing?"), (1220, 560), buttons)
        about = tr("Each player has their own games, rating, lessons and preferences.")
        canvas.text(about, FRect(box.x, box.y, box.w, 44), align=CENTRE)
        shown = self._players[self.page * player_tiles.PAGE :][: player_tiles.PAGE]
        places = player_tiles.places(FRect(box.x, box.y + 62, box.w, 222), len(shown))
        for key, (place, profile) in enumerate(zip(places, shown, strict=True), 1):
            current = profile is self._current
            choose = Control(f"player {key}", place, partial(go.play_as, profile), (str(key),), profile.name)
            choose.primary = current
            player_tiles.tile(
                canvas, choose, person(profile.participant), current, tr("Playing now") if current else ""
            )
            edit = Button(f"edit {key}", trc("a player", "Change"), partial(self._edit, profile))
            button(canvas, FRect(place.x, place.bottom + 12, place.w, 42), edit, theme.SMALL_BOLD)

    def _edit(self, profile: Profile) -> None:
        def save(name: str, portrait: str) -> None:
            self._household.rename(profile, name, portrait)
            self._go.play_as(self._current)
            self._go.players()

        more = [Button("reset", trc("a player", "Start again"), partial(self._ask_reset, profile))]
        if len(self._players) > 1:
            more.append(Button("remove", trc("a player", "Remove"), partial(self._ask_remove, profile)))
        self._go.show(PlayerEditor(self._go, tr("Name and portrait"), profile.participant, save, more))

    def _ask_reset(self, profile: Profile) -> None:
        text = tr(
            "{name} will have no games, no rating and no lessons done. "
            "The name and the preferences stay, and the rest can be brought back.",
            name=profile.name,
        )
        reset = partial(
            self._put_aside, self._removals.reset, profile, Phrase("{name} has started again.", name=profile.name)
        )
        choice = Button("reset", trc("a player", "Start again"), reset, "Y")
        self._go.show(Message(self._go, trc("a player", "Start again?"), text, [choice], tr("Keep everything")))

    def _ask_remove(self, profile: Profile) -> None:
        text = tr("{name} will no longer be listed. Their games and settings can be brought back.", name=profile.name)
        remove = partial(
            self._put_aside, self._removals.remove, profile, Phrase("{name} has been removed.", name=profile.name)
        )
        choice = Button("remove", trc("a player", "Remove"), remove, "Y")
        self._go.show(Message(self._go, tr("Remove this player?"), text, [choice], tr("Keep them")))

    def _put_aside(self, change: Callable[[Profile], Folder], profile: Profile, done: Phrase) -> None:
        if folder := self._move(profile.id, partial(change, profile)):
            kept = next(each for each in self._household.kept_aside() if each.folder.path == folder.path)
            undo = Button("undo", tr("Undo"), partial(self._bring_back, kept), "U")
            self._go.show(
                Message(
                    self._go, trc("a change has been made", "Done"), f"{done} {_UNDOING(folder=folder.path)}", [undo]
                )
            )

    def _show_kept(self) -> None:
        self._go.show(RemovedPlayersDialog(self._go, self._household, self._bring_back))

    def _bring_back(self, kept: KeptAside) -> None:
        owner = self._removals.owner_of(kept)
        if back := self._move(owner.id if owner else "", partial(self._removals.bring_back, kept)):
            if back.id == self._current.id:  # whoever undoes their own removal is playing again
                self._go.play_as(back)
                self._go.players()
            self._go.toast(
                tr("The games of {name} are back.", name=back.name) if owner else tr("{name} is back.", name=back.name)
            )

    def _move(self, player: str, change: Callable[[], T]) -> T | None:
        try:
            return self._go.move_files(player, change)
        except Refused as refusal:
            self._go.show(Message(self._go, tr("Not done"), str(refusal)))
            return None
