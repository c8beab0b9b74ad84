"""Typing or pasting an address."""

from collections.abc import Callable
from contextlib import suppress

from pygame import FRect

from game.language import Phrase
from game.modes.friends.net.addresses import LONGEST, Address, read_addresses
from game.modes.friends.net.network import Network
from game.rules.errors import Refused
from game.ui.dialogs.code_entry import CodeEntry, EntryLayout
from game.ui.navigator import Navigator
from game.usage import either


class LineEntry(CodeEntry):
    """With room and keys for the address of a table or a server."""

    longest = LONGEST
    keys = "1234567890.:-/", "abcdefghijklm", "nopqrstuvwxyz"
    layout = EntryLayout(
        (1120, 580), FRect(0, 0, 1040, 48), FRect(40, 56, 960, 64), FRect(0, 124, 1040, 96), FRect(40, 224, 960, 150)
    )

    def _clean(self, text: str) -> str:
        return "".join(" " if c.isspace() else c for c in text if c.isspace() or c.isprintable())

    def _within(self, pasted: str) -> str | None:
        return None


class AddressEntry(LineEntry):
    title = Phrase("The table's address")
    about = Phrase("It is at the foot of your friend's screen. Their computer's name will do too.")
    onward = Phrase("Next")

    def __init__(self, go: Navigator, network: Network, entered: Callable[[tuple[Address, ...]], object]) -> None:
        super().__init__(go)
        self._network, self._entered = network, entered

    def accept(self, text: str) -> None:
        addresses = read_addresses(text)
        for address in addresses:
            self._network.check_call(address)
        self._go.back()
        self._entered(addresses)

    def _within(self, pasted: str) -> str | None:
        """Finds the addresses in pasted text. Text with no dot or colon is taken to be only part of one."""
        if "." in pasted or ":" in pasted:
            with suppress(Refused):
                return either([each.short for each in read_addresses(pasted)])
        return None
