"""Every way to a table between two computers, from the menus or the command line."""

from functools import partial

from game.language import Phrase, tr
from game.modes.friends.net.network import Network
from game.modes.friends.screens import words
from game.modes.friends.screens.absence import Absence
from game.modes.friends.screens.calling import Calling
from game.modes.friends.screens.current_table import CurrentTable
from game.modes.friends.screens.first_screen import Choices, FirstScreen
from game.modes.friends.screens.friend_dialog import FriendChoices, FriendDialog
from game.modes.friends.screens.joining import Joining
from game.modes.friends.screens.opening import Opening
from game.modes.friends.store import Friend, OldVisit, Route, StoredTable, Tables
from game.modes.friends.table import Table, resume_table
from game.modes.friends.troubles import Stopped
from game.rules.record import Record
from game.ui.dialogs.message import Message
from game.ui.dialogs.player_editor import PlayerEditor
from game.ui.kit.actions import Act
from game.ui.mode import ModeContext
from game.ui.seating import person
from game.ui.widgets.buttons import Button

_OLD_VISIT = Phrase(
    "This game was begun with an earlier version of Bezique, and only {name}'s computer has it.\n\n"
    "To carry it on, {name} upgrades Bezique, presses Continue, and chooses At a new table. "
    "You then join that table, with its PIN or its code."
)


class Lobby:
    def __init__(self, context: ModeContext, network: Network) -> None:
        self._context, self._go, self._profile = context, context.go, context.files.profile
        self._network, self._tables = network, Tables(context.saves.folder)
        self.current: CurrentTable = CurrentTable(context, network, self._absence)
        self.opening, self.joining = Opening(context, self.current), Joining(context, self.current)

    def show(self) -> None:
        choices = Choices(self.opening.propose, self._join, self._show_friend, self.explain_visit, self._ask_name)
        self._go.show(FirstScreen(self._context, choices))
        if not self._profile.settings.now.name:
            self._ask_name()

    def host(self, pin: str = "") -> None:
        """Listens with no questions: at the latest table that is waiting, or else at a new one."""
        if waiting := self._tables.waiting():
            self.resume(waiting[0], Route("listen", (self._network.listen_at(),)))
        else:
            self.opening.open(pin=pin)

    def resume(self, stored: StoredTable, route: Route | None = None) -> None:
        if not (friend := self._tables.friend(stored.friend)):  # another window has forgotten them
            return
        if not route and friend.route.kind == "listen":
            route = Route("listen", (self._network.listen_at(friend.route.addresses[0]),))
        # Another window may have played on since the menu was drawn.
        stored = next((each for each in self._tables.waiting() if each.id == stored.id), stored)
        try:
            table = resume_table(self.current.home, stored, route)
        except Stopped as stopped:
            self._go.show(Message(self._go, tr("Not now"), words.TROUBLES[stopped.why]))
            return
        expected = person(friend.participant)
        aside = tr("Ask {name} to start Bezique and press Continue.", name=expected.name)
        other_ways = Button("other ways", tr("Meet another way"), self._absence(table).show_ways, "A")
        door = Calling(self._context, self.current.left, expected, tr("Your game"), aside, buttons=[other_ways])
        self.current.hold(table, door)
        self._go.show(door)

    def explain_record(self, record: Record) -> None:
        """Of a game between two computers, at whose table this one has no seat."""
        if record.notes.foreseen:
            why = tr("This is a copy of a game between two computers. Its last hand can go on only at its own table.")
        elif record.notes.seat is None:
            why = tr("This game was begun with an earlier version of Bezique, whose tables this one cannot open.")
        else:
            why = tr("This computer no longer has its seat at this game's table.")
        offer = tr("You can carry the game on at a new table, with a fresh deal. The finished hands count.")
        carry_on = Button(
            "carry on", tr("At a new table"), partial(self.opening.carry_on, record), Act.CONFIRM, primary=True
        )
        self._go.show(Message(self._go, tr("Carry this game on?"), f"{why}\n\n{offer}", [carry_on], tr("Not now")))

    def explain_visit(self, visit: OldVisit) -> None:
        text = _OLD_VISIT(name=person(visit.host).name)
        choices = [
            Button("forget", tr("Forget it"), partial(self._forget_visit, visit)),
            Button("join", tr("Join their table"), partial(self._join_visit, visit), "J", primary=True),
        ]
        self._go.show(Message(self._go, tr("A game from an earlier version"), text, choices, tr("Not now")))

    def _join_visit(self, visit: OldVisit) -> None:
        self.joining.call((visit.address,), visit.host, on_start=partial(self._tables.forget_visit, visit))

    def _forget_visit(self, visit: OldVisit) -> None:
        self._tables.forget_visit(visit)
        self._context.stack.top.resume()

    def _absence(self, table: Table) -> Absence:
        return Absence(self._context, self.current, self.opening, self.joining, table)

    def _join(self, far: bool) -> None:
        (self.joining.ask_for_code if far else self.joining.find)()

    def _show_friend(self, friend: Friend, far: bool) -> None:
        choices = FriendChoices(
            self.resume, partial(self.opening.propose, far, friend), partial(self.joining.join_friend, friend, far)
        )
        self._go.show(FriendDialog(self._go, self._tables, friend, far, choices))

    def _ask_name(self) -> None:
        def named(name: str, portrait: str) -> None:
            self._context.household.rename(self._profile, name, portrait)
            self._context.services.preferences.change()
            self._go.back()

        self._go.show(PlayerEditor(self._go, tr("How will your friend see you?"), self._profile.participant, named))
