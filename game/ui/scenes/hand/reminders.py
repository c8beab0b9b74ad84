"""Two things that a player may look at during a hand: the last trick, and the table of melds."""

from functools import partial

from pygame import FRect

from game.coach.reach import standings
from game.rules.events import Trick
from game.rules.melds import MARK_NAMES, Meld
from game.ui.kit import theme
from game.ui.kit.canvas import CENTRE, RIGHT, Canvas
from game.ui.kit.controls import Action
from game.ui.scene import Scene
from game.ui.scenes.hand.session import Session
from game.ui.table.director import verdict
from game.ui.table.layout import CARD_HEIGHT
from game.ui.widgets.buttons import Button, shortcut
from game.ui.widgets.cards import BADGES, Look, draw_card
from game.ui.widgets.frames import dialog, rule
from game.ui.widgets.grid import Column, cells, headed_rows

MELD_CARDS = {
    Meld.DOUBLE_BEZIQUE: "Q♠ Q♠ J♦ J♦",
    Meld.SEQUENCE: "A 10 K Q J of trumps",
    Meld.FOUR_ACES: "Any four aces",
    Meld.FOUR_KINGS: "Any four kings",
    Meld.FOUR_QUEENS: "Any four queens",
    Meld.FOUR_JACKS: "Any four jacks",
    Meld.ROYAL_MARRIAGE: "K Q of trumps",
    Meld.BEZIQUE: "Q♠ J♦",
    Meld.MARRIAGE: "K Q of one plain suit",
}


def reminder_buttons(session: Session) -> list[Button]:
    return [
        Button("last trick", "Last trick", LastTrick.opener(session), "L"),
        Button("melds", "Melds", lambda: session.go.show(MeldTable(session)), "V"),
    ]


class LastTrick(Scene):
    overlay = True

    def __init__(self, session: Session, trick: Trick) -> None:
        self._go = session.go
        self._trick = trick
        self._company = session.table.company
        self._trumps = session.table.picture.view.trumps

    @classmethod
    def opener(cls, session: Session) -> Action | None:
        """None until a trick has been played."""
        trick = session.table.last_trick
        return partial(session.go.show, cls(session, trick)) if trick else None

    def draw(self, canvas: Canvas) -> None:
        trick, close = self._trick, self._go.back
        box = dialog(canvas, "The last trick", (620, 500), [Button("close", "Close", close, "Esc", primary=True)])
        shortcut(canvas, "L", close)
        for side, seat in ((-1, trick.leader), (1, 1 - trick.leader)):
            x = box.centerx + 120 * side
            words = ("You led", "{name} led") if seat == trick.leader else ("You answered", "{name} answered")
            draw_card(
                canvas,
                Look(trick.card_of(seat).plain, CARD_HEIGHT, "lit" if seat == trick.winner else "plain"),
                (x, box.y + 128),
            )
            canvas.text(self._company.says(seat, *words), FRect(x - 118, box.y, 236, 30), theme.LABEL, align=CENTRE)
        winner = self._company.says(trick.winner, "You won it", "{name} won it")
        canvas.text(winner, FRect(box.x, box.y + 228, box.w, 36), theme.LEAD, theme.PALE_GOLD, CENTRE)
        canvas.text(verdict(trick, self._trumps), FRect(box.x, box.y + 264, box.w, 36), align=CENTRE)


class MeldTable(Scene):
    overlay = True
    COLUMNS = (Column("Meld", 17), Column("Points", 8, RIGHT), Column("Cards", 20), Column("In your hand now", 62))

    def __init__(self, session: Session) -> None:
        self._go = session.go
        self._standings = standings(session.coached_view())

    def draw(self, canvas: Canvas) -> None:
        close = self._go.back
        box = dialog(canvas, "Melds", (1200, 740), [Button("close", "Close", close, "Esc", primary=True)])
        shortcut(canvas, "V", close)
        rows = headed_rows(canvas, FRect(box.x, box.y - 6, box.w, box.h - 44), self.COLUMNS, len(Meld))
        for row, standing in zip(rows, self._standings, strict=True):
            meld, ready = standing.meld, standing.status == "ready"
            rule(canvas, row, row.bottom)
            cells(canvas, row, self.COLUMNS, (meld.title, str(meld.points), "", ""), theme.LABEL)
            colour = theme.MINT if ready else theme.PALE_GOLD if standing.status == "near" else theme.MIST
            cells(
                canvas, row.inflate(0, -6), self.COLUMNS, ("", "", MELD_CARDS[meld], standing.text), theme.SMALL, colour
            )
        badges = ", ".join(f"{BADGES[mark]} {name}" for mark, name in MARK_NAMES.items())
        note = (
            "Each meld needs a new card from your hand, and no card serves in two of one kind.\n"
            f"Badges show what a card has been in: {badges}."
        )
        canvas.text(note, FRect(box.x, box.bottom - 44, box.w, 48), theme.SMALL, theme.PALE_GOLD, CENTRE)
