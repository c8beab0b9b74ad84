"""What can be done about a friend who is away from a game, or whose computer has stopped it."""

from game.language import tr
from game.modes.friends.net.addresses import Address
from game.modes.friends.screens import words
from game.modes.friends.screens.current_table import CurrentTable
from game.modes.friends.screens.invitation import Invitation
from game.modes.friends.screens.joining import Joining
from game.modes.friends.screens.opening import Opening
from game.modes.friends.screens.other_ways import OtherWays, Ways
from game.modes.friends.screens.table_list import TableList
from game.modes.friends.store import Route, Tables
from game.modes.friends.table import Table
from game.rules.names import Participant
from game.ui.dialogs.message import Message
from game.ui.mode import ModeContext
from game.ui.scene import Scene
from game.ui.seating import person
from game.ui.widgets.buttons import Button


class Absence:
    def __init__(
        self, context: ModeContext, current: CurrentTable, opening: Opening, joining: Joining, table: Table
    ) -> None:
        self._context, self._go, self._tables = context, context.go, Tables(context.saves.folder)
        self._current, self._opening, self._joining, self._table = current, opening, joining, table
        self._shown: Scene | None = None

    @property
    def reason(self) -> str:
        table = self._table
        return "" if table.stage == "playing" else words.absence(table.trouble, self._route, self._name)

    def remedy(self) -> Button:
        if self._table.trouble == "new table":
            return Button("join new table", tr("Join the new table"), self._join_new_table, "J")
        if self._table.trouble == "game unknown" and (carry_on := self._carry_on()):
            return carry_on
        return Button("other ways", tr("Meet another way"), self.show_ways, "A")

    def show_ways(self) -> None:
        ways = Ways(self._wait_here, self._find, self._go_far, self._ask_to_forget)
        self._show(OtherWays(self._go, self._tables, lambda: self.reason, self._route.kind, ways))

    def ended(self) -> None:
        if self._shown:
            self._go.dismiss(self._shown)

    def stopped(self) -> None:
        why, carry_on = words.TROUBLES[self._table.trouble](), None
        if self._table.trouble in words.CAUGHT_OUT and (carry_on := self._carry_on()):
            why += "\n\n" + tr("The hands before this one stand. If you wish, carry the game on at a new table.")
        self._go.title()
        self._go.show(Message(self._go, tr("The game has stopped"), why, [carry_on] if carry_on else []))

    @property
    def _route(self) -> Route:
        return self._table.connection.dialler.route

    @property
    def _name(self) -> str:
        assert self._table.friend
        return person(self._table.friend.participant).name

    def _show(self, scene: Scene) -> None:
        self.ended()
        self._shown = scene
        self._go.show(scene)

    def _carry_on(self) -> Button | None:
        """None if nothing is left to play."""
        sitting = self._table.sitting
        if not (sitting and sitting.seat):
            return None
        if (result := sitting.result) and not (result.standing and result.standing.winner is None):
            return None
        return Button("carry on", tr("At a new table"), lambda: self._opening.carry_on(sitting.record), "N")

    def _join_new_table(self) -> None:
        assert self._table.friend
        self._go.title()
        self._joining.meet(self._table.friend, self._route)

    def _wait_here(self) -> None:
        if self._route.kind != "listen":
            self._table.reroute(Route("listen", (self._current.network.listen_at(),)))
        aside = tr("The game goes on from the same move when {name} is back.", name=self._name)
        self._show(Invitation(self._context, lambda _: None, self._table, aside))

    def _find(self) -> None:
        aside = tr("On the other computer, your friend chooses Meet another way, and then Wait here.")
        self._show(TableList(self._context, self._current.network, self._call, aside))

    def _call(self, addresses: tuple[Address, ...], _: Participant | None) -> None:
        self.ended()
        self._table.reroute(Route("call", addresses))

    def _go_far(self) -> None:
        self.ended()
        self._table.reroute(Route("relay"))

    def _ask_to_forget(self) -> None:
        assert self._table.sitting
        text = tr("You will not be able to take this seat again. What has been played stays under Progress.")
        forget = Button("forget", tr("Give it up"), self._forget, "Y")
        self._go.show(Message(self._go, tr("Give up this table?"), text, [forget], tr("Keep it")))

    def _forget(self) -> None:
        assert self._table.sitting
        self._current.close()
        self._tables.forget_table(self._table.sitting.keeper.stored)
        self._go.title()
