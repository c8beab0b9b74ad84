"""Choosing the servers through which a friend far away is met."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.language import Phrase, tr
from game.modes.friends.net.servers import PUBLIC, read_servers
from game.modes.friends.net.targets import Servers
from game.modes.friends.screens import words
from game.modes.friends.screens.address_entry import LineEntry
from game.modes.friends.store import Tables
from game.ui.kit import theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.navigator import Navigator
from game.ui.scene import Scene
from game.ui.widgets.buttons import Button, button
from game.ui.widgets.choices import labelled
from game.ui.widgets.frames import dialog, rule

_ABOUT = Phrase("Anybody can run magic-wormhole's two servers. You and your friend must choose the same ones.")


class ServersDialog(Scene):
    """It contacts none of them."""

    overlay = True

    def __init__(self, go: Navigator, tables: Tables) -> None:
        self._go, self._tables, self._servers = go, tables, tables.servers

    def draw(self, canvas: Canvas) -> None:
        servers = self._servers
        buttons = [
            Button("back", tr("Done"), self._go.back, Act.BACK, primary=True),
            Button(
                "public", tr("Use the public ones"), None if servers == PUBLIC else partial(self._choose, PUBLIC), "P"
            ),
        ]
        box = dialog(canvas, tr("Servers"), (1060, 580), buttons)
        canvas.text(words.whose_servers(servers), FRect(box.x, box.y, box.w, 110), align=CENTRE)
        rows = (
            (tr("Mailbox server"), servers.mailbox, Button("mailbox", tr("Change"), self._ask_mailbox, "1")),
            (tr("Relay"), str(servers.relay), Button("relay", tr("Change"), self._ask_relay, "2")),
        )
        for row, (label, address, change) in enumerate(rows):
            line = FRect(box.x + 40, box.y + 120 + 90 * row, box.w - 80, 90)
            rule(canvas, line, line.y)
            button(canvas, labelled(canvas, line, label, words.brief(address, 48), 200), change)
        rule(canvas, line, line.bottom)
        canvas.text(_ABOUT(), FRect(box.x, line.bottom + 8, box.w, 70), theme.BODY, theme.MIST, CENTRE)

    def _choose(self, servers: Servers) -> None:
        self._tables.choose_servers(servers)
        self._servers = servers

    def _ask_mailbox(self) -> None:
        mailbox, relay = self._servers
        about = tr("It begins with wss:// or ws://, such as wss://example.org/v1.")
        self._ask(tr("The mailbox server"), about, mailbox, lambda text: read_servers(text, str(relay)))

    def _ask_relay(self) -> None:
        mailbox, relay = self._servers
        about = tr("Its name and its port, such as example.org:4001.")
        self._ask(tr("The relay"), about, str(relay), partial(read_servers, mailbox))

    def _ask(self, title: str, about: str, now: str, read: Callable[[str], Servers]) -> None:
        self._go.show(_ServerEntry(self._go, title, about, now, lambda text: self._choose(read(text))))


class _ServerEntry(LineEntry):
    onward = Phrase("Use it")

    def __init__(self, go: Navigator, title: str, about: str, now: str, choose: Callable[[str], object]) -> None:
        super().__init__(go)
        self.title, self.about, self._choose = title, about, choose
        self.box.type(now)
        self.box.line.select_all()

    def accept(self, text: str) -> None:
        self._choose(text)
        self._go.back()
