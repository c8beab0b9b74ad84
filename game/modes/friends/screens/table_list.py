"""The tables found on the local network, or what to try when there are none."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.language import Phrase, tr
from game.modes.friends.net.addresses import Address
from game.modes.friends.net.discovery import Advert
from game.modes.friends.net.network import Network
from game.modes.friends.screens.address_entry import AddressEntry
from game.modes.friends.screens.waiting_room import ROOM, beat, waiting_cards, waiting_room
from game.rules.names import Participant
from game.ui.art.hotel.brush import GILT, flat, line, oval, placed
from game.ui.kit import plates, theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, TOP, Canvas
from game.ui.kit.controls import Control
from game.ui.mode import ModeContext
from game.ui.scene import Scene
from game.ui.seating import person
from game.ui.widgets import player_tiles
from game.ui.widgets.buttons import Button, columns
from game.ui.widgets.frames import page_buttons

PATIENCE = 4.0  # seconds of looking, before advice is given
_ADVICE = (
    (
        line("M-36 -8Q0 -40 36 -8M-24 5Q0 -17 24 5M-12 17Q0 6 12 17", GILT, 6) + flat(oval(0, 28, 5), GILT),
        Phrase("The same network"),
        Phrase("Both computers must be on the same Wi-Fi or cable. A guest network often keeps them apart."),
    ),
    (
        line("M0 -28L27 -19C27 8 18 24 0 33C-18 24 -27 8 -27 -19ZM-11 1L-3 10L12 -9", GILT, 5),
        Phrase("The firewall"),
        Phrase("If either computer asks whether Bezique may use the local network, allow it."),
    ),
    (
        line("M-38 -20H38V26H-38ZM-38 -20L0 8L38 -20", GILT, 5),
        Phrase("The address"),
        Phrase("Type the one that is on your friend's screen. Over a VPN, that is the only way."),
    ),
)


class TableList(Scene):
    """`chosen` is given a table's addresses, and whose table it is if that is known."""

    room = ROOM

    def __init__(
        self,
        context: ModeContext,
        network: Network,
        chosen: Callable[[tuple[Address, ...], Participant | None], object],
        aside: str = "",
    ) -> None:
        self._go, self._network, self._chosen = context.go, network, chosen
        self._aside = aside or tr("On the other computer, your friend chooses Two computers, and then Open a table.")
        self._me = person(context.files.profile.participant)
        self._browser = network.browse()
        self._looking = True
        self.tables: list[Advert] = []
        self.page = 0
        self._listed = False
        self._age = 0.0

    def update(self, step: float) -> bool:
        if not self._looking:
            self._browser, self._looking, self._age = self._network.browse(), True, 0.0
        before, self._age = (self.tables, beat(self._age)), self._age + step
        if self._age > PATIENCE or self._browser.tables:
            # A newcomer goes last, so that no table moves from under the pointer.
            found = self._browser.tables
            self.tables = [each for each in dict.fromkeys([*self.tables, *found]) if each in found]
        return before != (self.tables, beat(self._age))

    def leave(self) -> None:
        if self._looking:
            self._browser.close()
        self._looking = False

    def draw(self, canvas: Canvas) -> None:
        pages = max(1, -(-len(self.tables) // player_tiles.PAGE))
        self.page = min(self.page, pages - 1)
        buttons = [
            Button("back", tr("Back"), self._go.back, Act.BACK),
            Button("address", tr("Type an address"), self._type, "A", primary=not self.tables),
            *page_buttons(canvas, self.page, pages, partial(setattr, self, "page"), (tr("Previous"), tr("More"))),
        ]
        felt = waiting_room(canvas, tr("Join a table"), self._me, self._aside, buttons)
        if self.tables and not self._listed:
            canvas.controls.focus = None  # so that Enter joins the first
        self._listed = bool(self.tables)
        if self.tables:
            self._draw_tables(canvas, felt)
        elif self._age < PATIENCE:
            waiting_cards(canvas, (felt.centerx, felt.centery - 50), self._age, 168)
            _heading(canvas, felt.move(0, 280), tr("Looking for tables on your network"))
        else:
            self._draw_advice(canvas, felt)

    def _draw_tables(self, canvas: Canvas, felt: FRect) -> None:
        _heading(canvas, felt.move(0, 16), tr("Whose table will you join?"))
        shown = self.tables[self.page * player_tiles.PAGE :][: player_tiles.PAGE]
        places = player_tiles.places(FRect(felt.x, felt.y + 90, felt.w, 280), len(shown))
        for key, (place, (host, addresses)) in enumerate(zip(places, shown, strict=True), 1):
            control = Control(f"table {key}", place, partial(self._choose, addresses, host), (str(key),), host.name)
            control.primary = key == 1
            first = addresses[0].host
            where = first if canvas.measure(first, theme.SMALL_BOLD, 900)[0] < place.w - 8 else ""
            player_tiles.tile(canvas, control, person(host), canvas.controls.hot == control.name, where)

    def _draw_advice(self, canvas: Canvas, felt: FRect) -> None:
        failed = self._browser.failed
        words = tr("This computer cannot look for tables. Is it on a network?") if failed else tr("No table found yet")
        _heading(canvas, felt, words)
        cards = columns(FRect(felt.x + 20, felt.y + 58, felt.w - 40, 286), len(_ADVICE), 22)
        for box, (sign, title, advice) in zip(cards, _ADVICE, strict=True):
            canvas.plate(box, plates.BOARD)
            canvas.shape(FRect(box.centerx - 50, box.y + 18, 100, 76), placed(sign, 50, 38))
            canvas.text(title(), FRect(box.x, box.y + 96, box.w, 42), theme.LEAD, theme.PALE_GOLD, CENTRE)
            canvas.text(advice(), FRect(box.x + 20, box.y + 144, box.w - 40, 132), align=CENTRE, down=TOP)
        waiting_cards(canvas, (felt.centerx - 96, felt.bottom - 34), self._age, 48)
        canvas.text(tr("Still looking"), FRect(felt.centerx - 30, felt.bottom - 54, 300, 40), theme.LABEL)

    def _type(self) -> None:
        self.leave()  # nothing is looked for while the list is out of sight
        self._go.show(AddressEntry(self._go, self._network, partial(self._choose, host=None)))

    def _choose(self, addresses: tuple[Address, ...], host: Participant | None) -> None:
        self.leave()
        self._chosen(addresses, host)


def _heading(canvas: Canvas, felt: FRect, words: str) -> None:
    canvas.text(words, FRect(felt.x, felt.y, felt.w, 50), theme.HEADING, theme.CREAM, CENTRE)
