"""The title screen."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import cycle

from pygame import FRect

from game import VERSION
from game.app.screens import experience, ticket
from game.app.screens.more_menu import MoreMenu
from game.language import current, languages, tr, trc
from game.store.settings import ALLOWED
from game.ui.art.portraits import star
from game.ui.dialogs.message import Message
from game.ui.kit import theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, RIGHT, Canvas
from game.ui.kit.controls import Action
from game.ui.kit.easing import ease_out
from game.ui.kit.keys import FULL_SCREEN
from game.ui.mode import MenuEntry, Mode, ModeContext
from game.ui.phrases import saving
from game.ui.scene import Scene
from game.ui.seating import SeatedPlayer, person
from game.ui.widgets import sunburst
from game.ui.widgets.buttons import Button, button, button_row, button_width, shortcut
from game.ui.widgets.frames import flourish, medallion
from game.ui.widgets.place import draw_places_ahead
from game.ui.widgets.signs import legend

ENTRANCE = 0.9  # seconds
LEFT_ALONE = 45.0  # seconds before the demonstration
_REFRESH = 0.5  # seconds between looks at the menu, which midnight or another window may change
_TICKET, _QUESTION_HEIGHT, _GAP = (540, 88), 114, 10
STAR_HEIGHT = 540
_WIDEST_NAME = 340  # of its button, which keeps clear of the game's own name
LARGE_PRINT = {"text_size": max(ALLOWED["text_size"]), "large_index": True}
USUAL_PRINT = {"text_size": min(ALLOWED["text_size"]), "large_index": False}


class TitleScreen(Scene):
    def __init__(
        self, context: ModeContext, modes: Sequence[Mode], entries: Callable[[], list[MenuEntry]], demonstrate: Action
    ) -> None:
        self._context, self._go, self._preferences = context, context.go, context.services.preferences
        self._modes, self._list_entries, self._demonstrate = modes, entries, demonstrate
        self._last_input: object = None
        self._idle = 0.0
        self._age = ENTRANCE if self._preferences.now.reduced_motion else 0.0
        self._asked_here = experience.is_unasked(self._preferences.now)
        self._entries: list[MenuEntry] = []
        self._player: SeatedPlayer | None = None
        self._refresh()

    def update(self, step: float) -> bool:
        entering, self._age = self._age < ENTRANCE, self._age + step
        controls = self._context.services.controls
        last_input, self._last_input = self._last_input, (controls.presses, controls.pointer)
        before, self._idle = self._idle, self._idle + step if last_input == self._last_input else 0.0
        if before < LEFT_ALONE <= self._idle and not self._preferences.now.reduced_motion:
            self._demonstrate()  # once, until somebody is there again
        self._since_refresh += step
        return (self._since_refresh >= _REFRESH and self._refresh()) or entering

    def resume(self) -> None:
        self._refresh()

    def hurry(self) -> bool:
        self._age = ENTRANCE
        return False

    def draw(self, canvas: Canvas) -> None:
        x, y = canvas.box.center
        arrived = ease_out(self._age / ENTRANCE)
        sunburst.sunburst(canvas, sunburst.PEACOCK, 0.12 * (arrived - 1))
        height, reach = canvas.px(STAR_HEIGHT), min(560, canvas.box.w / 2 - 208)
        for name, side in (("queen", -1), ("jack", 1)):
            spot = x + side * (reach + 90 * (1 - arrived)), y + 62
            canvas.picture((name, height), partial(star, name, height), spot)
        canvas.text(tr("Bezique"), FRect(x - 400, y - 368, 800, 170), theme.LOGO, align=CENTRE)
        flourish(canvas, (x, y - 182), 440)
        canvas.text(tr("The great game of the card rooms"), FRect(x - 240, y - 171, 480, 40), theme.LEAD, align=CENTRE)
        self._draw_menu(canvas, FRect(x - _TICKET[0] / 2, y - 122, _TICKET[0], 480))
        self._offer_large_print(canvas, FRect(22, 22, 250, 56))
        self._offer_language(canvas, FRect(22, 88, 190, 44))
        if self._player:
            self._draw_player(canvas, FRect(canvas.box.right - 272, 22, 250, 50), self._player)
        for entry in self._entries:
            if not canvas.controls.named(entry.name):
                shortcut(canvas, entry.key, entry.open)
        shortcut(canvas, Act.BACK, self._ask_quit)
        foot = FRect(24, canvas.box.bottom - 37, canvas.box.w - 48, 28)
        if canvas.controls.pad:
            legend(canvas, foot, {Act.UP: trc("the focus", "Move"), Act.CONFIRM: tr("Choose")})
        else:
            canvas.text(tr("{key} full screen   ·   M sound", key=FULL_SCREEN), foot, theme.SMALL, theme.MIST)
        canvas.text(tr("Version {version}", version=VERSION), foot, theme.SMALL, theme.MIST, RIGHT)

    def prepare(self, canvas: Canvas) -> None:
        for mode in self._modes:
            mode.prepare(canvas)
        draw_places_ahead(canvas)

    def _refresh(self) -> bool:
        """True if what it shows has changed."""
        before, profile = (self._player, [each.about for each in self._entries]), self._context.files.profile
        anonymous = len(self._context.household.players()) == 1 and not profile.settings.now.name
        self._player = None if anonymous else person(profile.participant)
        self._entries, self._since_refresh = self._list_entries(), 0.0
        return before != (self._player, [each.about for each in self._entries])

    def _draw_menu(self, canvas: Canvas, room: FRect) -> None:
        resume, suggestion, front = (self._shown_as(kind) for kind in ("resume", "suggestion", "front"))
        asking = experience.is_unasked(self._preferences.now) and not resume
        answered = self._asked_here and experience.has_reply(self._preferences.now) and not resume
        shown = front if asking or answered else (resume + suggestion)[:1] + front
        colours = dict(zip((each.name for each in front), cycle((ticket.BLUE, ticket.PURPLE, ticket.RED))))
        height = len(shown) * (_TICKET[1] + _GAP) + (_QUESTION_HEIGHT + _GAP if asking or answered else 0) + 48
        y = room.y + (room.h - height) / 3
        if asking or answered:
            panel = FRect(room.x, y, room.w, _QUESTION_HEIGHT)
            if asking:
                experience.draw_question(canvas, panel, self._go, self._preferences)
            else:
                experience.draw_answer(canvas, panel, self._preferences.now, suggestion)
            y = panel.bottom + _GAP
        for entry in shown:
            primary = entry is shown[0] and not asking
            style = ticket.GOLD if primary else colours[entry.name]
            ticket.draw_ticket(canvas, FRect((room.x, y), _TICKET), entry, style, large=True, primary=primary)
            y += _TICKET[1] + _GAP
        buttons = [
            Button("more", trc("menu", "More"), self._show_more, "E", pad=Act.MORE),
            Button("quit", tr("Quit"), self._go.quit, "Q"),
        ]
        button_row(canvas, FRect(room.x, y, room.w, 48), buttons, room.w)

    def _show_more(self) -> None:
        self._go.show(MoreMenu(self._go, self._shown_as("more")))

    def _shown_as(self, kind: str) -> list[MenuEntry]:
        return [each for each in self._entries if each.shown == kind]

    def _offer_large_print(self, canvas: Canvas, box: FRect) -> None:
        settings = self._preferences.now
        large = settings.large_index and settings.text_size == LARGE_PRINT["text_size"]
        change = partial(self._preferences.change, **(USUAL_PRINT if large else LARGE_PRINT))
        offer = Button("large print", tr("Usual print") if large else tr("Large print"), change, "A")
        # Whoever needs it must be able to read it first.
        button(canvas, box, offer, theme.LEAD if large else theme.Type("serif", 28))

    def _offer_language(self, canvas: Canvas, box: FRect) -> None:
        """Offers the next language by its own name, for whoever cannot read the way to Settings."""
        codes = list(languages())
        other = codes[(codes.index(current()) + 1) % len(codes)]
        button(canvas, box, Button("language", languages()[other], partial(self._speak, other)))

    def _speak(self, code: str) -> None:
        self._preferences.change(language=code)
        self._refresh()

    def _draw_player(self, canvas: Canvas, box: FRect, player: SeatedPlayer) -> None:
        spec = Button("players", player.name, next(each.open for each in self._entries if each.name == "players"), "W")
        wider = max(0, min(button_width(canvas, spec), _WIDEST_NAME) - box.w)
        box = FRect(box.x - wider, box.y, box.w + wider, box.h)
        button(canvas, box, spec)
        medallion(canvas, player.portrait, "calm", (box.x - 32, box.centery + 4), 76)

    def _ask_quit(self) -> None:
        saves = self._context.saves
        text = saving(saves.safe) if saves.current else tr("Come back soon.")
        self._go.show(
            Message(self._go, tr("Quit Bezique?"), text, [Button("quit", tr("Quit"), self._go.quit, "Q")], tr("Stay"))
        )
