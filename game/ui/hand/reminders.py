"""What a player may be reminded of during any hand: the last trick, the melds, and whose pile is whose."""

from functools import partial

from pygame import FRect

from game.coach.meld_reach import MeldReach
from game.coach.reach import standings
from game.language import Phrase, tr
from game.play.seat import Seat
from game.rules.cards import Card
from game.rules.events import Trick
from game.rules.melds import MARK_NAMES, Meld
from game.rules.view import View
from game.ui.hand.session import Session
from game.ui.kit import plates, theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, TOP, Canvas
from game.ui.navigator import Navigator
from game.ui.scene import Scene
from game.ui.seating import Seating
from game.ui.table import furniture
from game.ui.table.director import verdict
from game.ui.table.picture import FAR
from game.ui.widgets.buttons import Button, button_row, columns, rows, shortcut
from game.ui.widgets.cards import BADGES, CardLook, draw_card
from game.ui.widgets.fan import EXAMPLES
from game.ui.widgets.frames import dialog, page_buttons, picture_frame
from game.ui.widgets.place import NAME

CARD = 200
_SMALLEST_CARD, _LARGEST_CARD = 84, 124  # in the table of melds
_ROOM = 540  # for the rows of melds
_READY = plates.MAT._replace(opacity=0.45, edge_opacity=1, edge_width=2.5)
_REUSE = {
    False: Phrase("Each meld needs a new card from your hand, and no card serves in two of one kind."),
    True: Phrase("In this game a meld may be made from table cards alone, but no card serves in two of one kind."),
}
_MENDING = Phrase(
    "A meld that has lost a card scores again once you mend it. Table cards alone may make a meld.\n"
    "Badges: {b} bezique, {d} double, {t} triple, {q} quadruple, {f} four of a kind, {m} marriage, {s} sequence.",
    **BADGES,
)
_INKS = {"ready": theme.MINT, "near": theme.PALE_GOLD}


def last_trick_button(session: Session[Seat]) -> Button:
    go, table, trick = session.go, session.table, session.table.last_trick
    show = partial(go.show, LastTrick(go, trick, table.seating, table.last_trick_trumps)) if trick else None
    return Button("last trick", tr("Last trick"), show, "L")


def melds_button(session: Session[Seat]) -> Button:
    go = session.go
    return Button("melds", tr("Melds"), lambda: go.show(MeldReminder(go, session.counted(session.seat.view))), "V")


def name_their_pile(canvas: Canvas, session: Session[Seat]) -> None:
    if session.table.tricks(FAR) and not session.offers:
        furniture.name_their_pile(canvas, session.table.frame)


class LastTrick(Scene):
    overlay = True

    def __init__(self, go: Navigator, trick: Trick, seating: Seating, trumps: str) -> None:
        self._go, self._trick, self._seating, self._trumps = go, trick, seating, trumps

    def draw(self, canvas: Canvas) -> None:
        trick, close = self._trick, self._go.back
        box = dialog(
            canvas, tr("The last trick"), (760, 600), [Button("close", tr("Close"), close, Act.BACK, primary=True)]
        )
        shortcut(canvas, "L", close)
        picture_frame(canvas, FRect(box.x, box.y, box.w, 300))
        for side, seat in ((-1, trick.leader), (1, 1 - trick.leader)):
            x = box.centerx + 160 * side
            words = (
                (Phrase("You led"), Phrase("{name} led"))
                if seat == trick.leader
                else (Phrase("You answered"), Phrase("{name} answered"))
            )
            look = CardLook(trick.card_of(seat).plain, CARD, "lit" if seat == trick.winner else "plain")
            draw_card(canvas, look, (x - 50 * side, box.y + 170), -5 * side)
            canvas.text(
                self._seating.says(seat, *words), FRect(x - 158, box.y + 22, 316, 32), theme.LABEL, align=CENTRE
            )
        winner = self._seating.says(trick.winner, Phrase("You won it"), Phrase("{name} won it"))
        canvas.text(winner, FRect(box.x, box.y + 304, box.w, 40), theme.LEAD, theme.PALE_GOLD, CENTRE)
        canvas.text(verdict(trick, self._trumps), FRect(box.x, box.y + 344, box.w, 62), align=CENTRE)


class MeldReminder(Scene):
    """Shows every meld as its cards. Those that are held are bright, and those still wanted are dim."""

    overlay = True

    def __init__(self, go: Navigator, view: View) -> None:
        self._go, self._standings, self._trumps = go, standings(view), view.trumps
        badges = ", ".join(f"{BADGES[mark]} {MARK_NAMES[mark]}" for mark in "bdfms")
        note = f"{_REUSE[view.rules.table_melds]}\n" + tr(
            "Badges show what a card has been in: {badges}.", badges=badges
        )
        self._note = _MENDING() if view.melds_of(view.seat).mending else note
        self.page = 0

    def draw(self, canvas: Canvas) -> None:
        close, box = self._go.back, FRect(0, 0, 1330, 740)
        box.center = canvas.box.center
        canvas.plate(box.inflate(20, 20), plates.SURROUND)
        canvas.plate(box, plates.BAIZE)
        canvas.text(tr("Melds"), FRect(box.x, box.y + 10, box.w, 54), theme.TITLE, align=CENTRE)
        shortcut(canvas, "V", close)
        body = FRect(box.x + 22, box.y + 68, box.w - 44, _ROOM)
        width = columns(body, 3, 8)[0].w - 20
        text_height = max(canvas.measure(each.text, theme.SMALL, width)[1] for each in self._standings)
        lines = max(1, min(3, int(_ROOM // (_SMALLEST_CARD + 32 + text_height))))
        height = min(_LARGEST_CARD, _ROOM // lines - 32 - round(text_height))
        spots = [cell for row in rows(body, lines, 6) for cell in columns(row, 3, 8)]
        pages = -(-len(self._standings) // len(spots))
        self.page = min(self.page, pages - 1)
        for spot, standing in zip(spots, self._standings[self.page * len(spots) :], strict=False):
            self._draw_meld(canvas, spot, standing, height)
        canvas.text(self._note, FRect(body.x, body.bottom + 6, body.w, 56), theme.SMALL, theme.CREAM, CENTRE)
        turns = page_buttons(
            canvas, self.page, pages, partial(setattr, self, "page"), (tr("Greater melds"), tr("Lesser melds"))
        )
        foot = FRect(body.x, box.bottom - 66, body.w, 48)
        button_row(canvas, foot, [Button("close", tr("Close"), close, Act.BACK, primary=True), *turns])

    def _draw_meld(self, canvas: Canvas, box: FRect, standing: MeldReach, height: float) -> None:
        meld, looks = standing.meld, self._looks(standing, height)
        canvas.plate(box, _READY if standing.status == "ready" else plates.MAT)
        width = height * 5 / 7
        step = min(width + 4, (214 - width) / (len(looks) - 1))
        for at, look in enumerate(looks):
            sunk = 8 if look.tone == "dim" else 0
            draw_card(canvas, look, (box.x + 12 + width / 2 + step * at, box.y + 9 + height / 2 + sunk))
        words = FRect(box.x + 234, box.y + height / 2 - 34, box.w - 240, 34)
        canvas.text(tr("Quadruple") if meld is Meld.QUADRUPLE_BEZIQUE else meld.title, words, NAME, align=CENTRE)
        canvas.text(str(meld.points), FRect(words.x, words.bottom, words.w, 54), theme.TITLE, align=CENTRE)
        text_box = FRect(box.x + 10, box.y + height + 22, box.w - 20, box.h - height - 24)
        canvas.text(standing.text, text_box, theme.SMALL, _INKS.get(standing.status, theme.MIST), down=TOP)

    def _looks(self, standing: MeldReach, height: float) -> list[CardLook]:
        held = [CardLook(card, height, "lit" if standing.status == "ready" else "plain") for card in standing.held]
        if held or standing.needs:
            # Any suit will do for a four, so it is shown with those that are not held.
            fresh = partial(sorted, key=lambda face: face in [card.plain for card in standing.held])
            wanted = [card for faces, number in standing.needs for card in (fresh(faces) * number)[:number]]
        else:
            swap = {"H": self._trumps, self._trumps: "H"} if self._trumps and standing.meld.mark in "ms" else {}
            wanted = [Card(card.rank, swap.get(card.suit, card.suit)) for card in EXAMPLES[standing.meld]]
        return held + [CardLook(card, height, "dim") for card in wanted]
