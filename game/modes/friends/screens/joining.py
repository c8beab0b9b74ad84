"""Joining a friend's table: from the list, by its address, by a code, or as a friend who has met them."""

from functools import partial

from game.language import Phrase, tr
from game.modes.friends.net.addresses import Address
from game.modes.friends.screens import words
from game.modes.friends.screens.calling import Calling
from game.modes.friends.screens.current_table import CurrentTable
from game.modes.friends.screens.secret_entry import CODE, PIN, Secret, SecretEntry
from game.modes.friends.screens.table_list import TableList
from game.modes.friends.store import Friend, Route, Tables
from game.modes.friends.table import join_table
from game.rules.names import Participant
from game.ui.kit.controls import Action
from game.ui.mode import ModeContext
from game.ui.seating import SeatedPlayer, person
from game.ui.widgets.buttons import Button

_TITLE = Phrase("Join a table")
_NEAR_ADVICE = Phrase("Your friend chooses Two computers, your portrait, and Invite to a new game.")
_FAR_ADVICE = Phrase("Your friend chooses Two computers, Far away, your portrait, and Invite to a new game.")


class Joining:
    def __init__(self, context: ModeContext, current: CurrentTable) -> None:
        self._context, self._go, self._current = context, context.go, current

    def find(self) -> None:
        self._go.show(TableList(self._context, self._current.network, self.call))

    def call(
        self,
        addresses: tuple[Address, ...],
        host: Participant | None = None,
        pin: str = "",
        on_start: Action | None = None,
    ) -> None:
        """With a `pin` it asks nothing. Otherwise it asks for one only if the table does not know this computer."""
        route, expected, current = Route("call", addresses), person(host) if host else None, self._current
        address = words.brief(addresses[0].short, 40)
        if expected:
            aside = tr("The table of {name}, at\n{address}", name=expected.name, address=address)
        else:
            aside = tr("The table at\n{address}", address=address)
        ask_for_pin = partial(self._ask, route, PIN, expected, aside, pin, on_start)
        if pin:
            ask_for_pin()
            return
        door = Calling(self._context, current.left, expected, _TITLE(), aside, ask_for_pin=ask_for_pin)
        current.hold(join_table(current.home, route, ask=True), door, on_start)
        self._go.show(door)

    def ask_for_code(self) -> None:
        self._ask(Route("relay"), CODE, None, self._whose_servers)

    def join_friend(self, friend: Friend, far: bool) -> None:
        """On this network, it calls where they last answered, if they ever have."""
        if far or friend.route.kind == "call":
            self.meet(friend, Route("relay") if far else friend.route)
        else:
            self.find()

    def meet(self, friend: Friend, route: Route) -> None:
        expected, current = person(friend.participant), self._current
        if route.kind == "relay":
            aside, advice, buttons = self._whose_servers, _FAR_ADVICE(), []
        else:
            aside, advice = tr("You have met before, so you need no PIN."), _NEAR_ADVICE()
            buttons = [Button("find", tr("Find the table"), self._find_instead, "F")]
        door = Calling(self._context, current.left, expected, _TITLE(), aside, advice, buttons)
        current.hold(join_table(current.home, route, ask=True, friend=friend), door)
        self._go.show(door)

    @property
    def _whose_servers(self) -> str:
        return words.whose_servers(Tables(self._context.saves.folder).servers)

    def _find_instead(self) -> None:
        self._go.back()
        self.find()

    def _ask(
        self,
        route: Route,
        secret: Secret,
        expected: SeatedPlayer | None,
        aside: str,
        given: str = "",
        on_start: Action | None = None,
    ) -> None:
        current = self._current

        def call(door: SecretEntry) -> None:
            current.hold(join_table(current.home, route, door.digits, ask=not given), door, on_start)

        self._go.show(entry := SecretEntry(self._context, current.left, expected, secret, aside, call))
        entry.digits = given
        entry.join()
