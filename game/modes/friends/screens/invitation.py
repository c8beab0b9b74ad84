"""An open table, waiting for a friend: its PIN and address, or its code. A friend who is expected needs neither."""

from collections.abc import Callable

from pygame import FRect

from game.language import Phrase, tr
from game.modes.friends.net.addresses import CODE_DIGITS, PIN_DIGITS, Address
from game.modes.friends.screens import words
from game.modes.friends.screens.digit_cards import TURNED, digit_cards, digit_places, in_threes
from game.modes.friends.screens.door import Door
from game.modes.friends.screens.waiting_room import beat, waiting_for, waiting_room
from game.modes.friends.sitting import Notice
from game.modes.friends.store import Tables
from game.modes.friends.table import Table
from game.ui.dialogs.message import Message
from game.ui.kit import plates, theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.mode import ModeContext
from game.ui.system import clipboard
from game.ui.widgets.buttons import Button
from game.usage import either

_ADDRESS = theme.Type("bold", 46, fixed=True)
_WRONG_PIN = Phrase("Somebody has tried a wrong PIN. This is the right one:")
_WRONG_CODE = Phrase("A wrong guess has spent the last code. Tell your friend this new one.")
_USED_CODE = Phrase("The last code has been used, and serves only once. Tell your friend this new one.")


class Invitation(Door):
    """Over a game whose friend is away, it only shows where this computer is."""

    held_table: Table

    def __init__(self, context: ModeContext, left: Callable[[Door], object], table: Table, terms: str) -> None:
        super().__init__(context, left)
        self.held_table, self._terms, self._servers = (
            table,
            terms,
            words.whose_servers(Tables(context.saves.folder).servers),
        )
        self._far = table.connection.dialler.route.kind == "relay"
        self._dealt = ""  # the secret whose cards were last dealt
        self._guessed = False  # since then
        self._remark: Phrase | None = None  # on those cards

    @property
    def secret(self) -> str:
        """A code is not shown until the servers know it."""
        return "" if self._far and self.held_table.stage == "opening" else self.held_table.connection.secret

    @property
    def _expects_friend(self) -> bool:
        """Also after a cut in the first deal, by when the code has been spent."""
        return not self.held_table.connection.secret

    @property
    def _addresses(self) -> list[Address] | None:
        return self.held_table.connection.dialler.addresses

    def moved_on(self, table: Table) -> None:
        super().moved_on(table)
        if table.stage == "closed":
            self._go.dismiss(self)
            self._go.show(Message(self._go, tr("The table is closed"), words.TROUBLES[table.trouble]))

    def tell(self, notice: Notice) -> None:
        if notice.kind == "wrong guess" and not self._expects_friend:
            self._guessed, self._remark = True, _WRONG_CODE if self._far else _WRONG_PIN
            self._audio.play("refuse")

    def update(self, step: float) -> bool:
        if self.secret and self.secret != self._dealt:
            self._remark = _WRONG_CODE if self._guessed else _USED_CODE if self._dealt else None
            self._dealt, self._guessed, self._age = self.secret, False, 0.0
        turning = bool(self.secret) and self._age < TURNED
        return super().update(step) or turning

    def hurry(self) -> bool:
        self._age = max(self._age, TURNED)
        return False

    def _picture(self) -> object:
        return self._status(), self._addresses, self.secret or beat(self._age)

    def _draw_waiting(self, canvas: Canvas) -> None:
        across = self.friend if self.held_table.stage == "agreeing" else None
        felt = waiting_room(canvas, tr("Your table"), self._me, self._terms, self._buttons(), across)
        status, colour = self._status()
        canvas.text(status, FRect(felt.x, felt.y - 6, felt.w, 76 if self._far else 50), theme.LEAD, colour, CENTRE)
        centre = felt.centerx, felt.y + (172 if self._far else 162)
        if self.secret:
            places = digit_places(centre, 164, CODE_DIGITS) if self._far else digit_places(centre, 220, PIN_DIGITS)
            digit_cards(canvas, places, self.secret, self._age if self.secret == self._dealt else 0)
        else:
            waiting_for(canvas, centre, self._age, self.friend if self._expects_friend and not across else None)
        box = FRect(felt.x + 60, felt.y + 288, felt.w - 120, 130)
        canvas.plate(box, plates.TRAY)
        if self.held_table.stage == "agreeing":
            canvas.text(tr("The cards are dealt when they sit down."), box, theme.LEAD, theme.PALE_GOLD, CENTRE)
        else:
            (self._draw_servers if self._far else self._draw_addresses)(canvas, box)

    def _draw_servers(self, canvas: Canvas, box: FRect) -> None:
        if self._expects_friend:
            steps = tr("Your friend chooses Two computers, Far away, your portrait, and Join their table.")
        else:
            steps = tr("Your friend chooses Two computers, Far away, and Join a table.")
        canvas.text(steps, FRect(box.x + 16, box.y + 10, box.w - 32, 44), theme.LEAD, theme.PALE_GOLD, CENTRE)
        canvas.text(self._servers, FRect(box.x + 30, box.y + 56, box.w - 60, 66), theme.SMALL, theme.MIST, CENTRE)

    def _draw_addresses(self, canvas: Canvas, box: FRect) -> None:
        top, middle, foot = (FRect(box.x + 16, box.y + y, box.w - 32, h) for y, h in ((6, 34), (38, 58), (96, 28)))
        if addresses := self._addresses:
            if self.held_table.seat:
                steps = tr("Your friend chooses Meet another way, Find their table, and your name or this address:")
            else:
                steps = tr("Your friend chooses Join a table, and picks your name or types this address:")
            canvas.text(steps, top, align=CENTRE)
            canvas.text(addresses[0].short, middle, _ADDRESS, theme.PALE_GOLD, CENTRE)
            if others := [each.short for each in addresses[1:3]]:
                elsewhere = tr("On another network, or over a VPN:   {addresses}", addresses=either(others))
                canvas.text(elsewhere, foot, theme.SMALL, theme.MIST, CENTRE)
        elif addresses is not None:
            advice = tr("This computer is not on a network. Connect it to the same Wi-Fi or cable as your friend's.")
            canvas.text(advice, box.inflate(-60, -12), theme.LEAD, theme.ROSE, CENTRE)

    def _buttons(self) -> list[Button]:
        back = Button(
            "close table",
            tr("Back to the game") if self.held_table.seat else tr("Close the table"),
            self._go.back,
            Act.BACK,
        )
        copy = self._copy if (self.secret if self._far else self._addresses) else None
        if self._expects_friend:
            return [back] if self._far else [back, Button("copy", tr("Copy the address"), copy, "C")]
        renew = Button(
            "renew", tr("New code") if self._far else tr("New PIN"), self._renew if self.secret else None, "N"
        )
        return [back, renew, Button("copy", tr("Copy") if self._far else tr("Copy both"), copy, "C")]

    def _status(self) -> tuple[str, theme.Colour]:
        table, name = self.held_table, self.friend.name if self.friend else ""
        if table.stage == "agreeing":
            return tr("{name} has come, and is reading the terms.", name=name), theme.MINT
        if not table.seat and (trouble := words.unless_silence(table.trouble)):
            return trouble, theme.ROSE
        if self._far and table.stage == "opening":
            return tr("Calling the servers…"), theme.CREAM
        if self._expects_friend:
            if self._far:
                return tr("Waiting for {name}, who needs no code.", name=name), theme.CREAM
            return tr("Waiting for {name}, who needs no PIN.", name=name), theme.CREAM
        if self._remark:
            return self._remark(), theme.ROSE
        if self._far:
            return tr("Tell your friend this code. The cards are dealt when they sit down."), theme.CREAM
        return tr("Tell your friend this PIN. The cards are dealt when they sit down."), theme.CREAM

    def _renew(self) -> None:
        self.held_table.replace_secret()
        self._dealt, self._guessed = "", False

    def _copy(self) -> None:
        """The message is in this player's language. Whoever pastes it reads only its numbers."""
        at = either(self._addresses) if self._addresses else ""
        if self._far:
            message = tr("Join my Bezique table, far away, with the code {code}", code=in_threes(self.secret))
            done = tr("The code is copied")
        elif self.secret:
            message = tr("Join my Bezique table at {at} with the PIN {pin}", at=at, pin=self.secret)
            done = tr("The address and the PIN are copied")
        else:
            message, done = tr("My Bezique table is at {at}", at=at), tr("The address is copied")
        self._go.toast(done if clipboard.copy(message) else tr("There is no clipboard here"))
