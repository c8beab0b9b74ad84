"""The declarations open to a trick's winner, as buttons in the middle of the table."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.rules.cards import Card, Cards, without
from game.rules.melds import Meld, meld_of
from game.rules.moves import PASS, SEVEN_POINTS, Move
from game.rules.view import View
from game.ui.kit import plates, theme
from game.ui.kit.canvas import CENTRE, RIGHT, Canvas
from game.ui.kit.controls import Control
from game.ui.table.grouping import arranged
from game.ui.widgets.buttons import Button, button, columns, key_cap, pressable
from game.ui.widgets.cards import BADGES

PAGE = 6
_ROW = 62


class Offers:
    def __init__(self, view: View) -> None:
        self.view = view
        self.page = 0
        moves = sorted((move for move in view.legal_moves() if move != PASS), key=self._order)
        # Each meld once, before any other choice of cards for one of them.
        seen: Counter[tuple[Meld | None, str]] = Counter()
        repeat = {}
        for move in moves:
            meld = meld_of(move.cards, view.trumps)
            kind = meld, move.card.suit if meld is Meld.MARRIAGE else ""
            repeat[move] = seen[kind] if len(moves) > PAGE else 0
            seen[kind] += 1
        self.moves = sorted(moves, key=repeat.__getitem__)

    @staticmethod
    def name(move: Move) -> str:
        return f"offer {move}"

    def turn_to(self, move: Move) -> None:
        if move in self.moves:
            self.page = self.moves.index(move) // PAGE

    def lit(self, hot: str | None, advised: Move | None) -> Cards:
        """The cards of the offer pointed at, or else advised, or else of them all."""
        chosen = next((move for move in (*self.moves, PASS) if self.name(move) == hot), advised)
        union: Counter[Card] = Counter()
        for move in [chosen] if chosen else self.moves:
            union |= Counter([Card("7", self.view.trumps)] if move.kind == "seven" else move.cards)
        return tuple(union.elements())

    def draw(
        self, canvas: Canvas, stage: FRect, choose: Callable[[Move], object], advised: Move | None, note: str
    ) -> None:
        shown = self.moves[self.page * PAGE :][:PAGE]
        rows = (len(shown) + 1) // 2
        box = FRect(stage.x, 0, stage.w, 116 + rows * (_ROW + 4))
        box.bottom = min(stage.bottom, stage.centery + box.h / 2 + 10)
        canvas.plate(box, plates.TRAY)
        inside = box.inflate(-28, 0)
        head = FRect(inside.x, box.y + 6, inside.w, 46)
        if note:
            canvas.text(note, head, theme.BODY, theme.ROSE, CENTRE)
        else:
            canvas.text("Your trick: declare one meld", head, theme.LEAD, align=CENTRE)
        for place, move in enumerate(shown):
            row = FRect(inside.x, box.y + 54 + place // 2 * (_ROW + 4), inside.w, _ROW - 4)
            cell = row.inflate(-row.w * 0.4, 0) if len(shown) == 1 else columns(row, 2, 8)[place % 2]
            control = Control(
                self.name(move), cell, partial(choose, move), (str(place + 1),), primary=not place, commits=True
            )
            self._offer(canvas, control, move, move == advised)
        foot = FRect(inside.x, box.bottom - 56, inside.w, 42)
        if len(self.moves) > PAGE:
            foot, more = columns(foot, 2, 8)
            pages = -(-len(self.moves) // PAGE)
            turn = partial(setattr, self, "page", (self.page + 1) % pages)
            button(canvas, more, Button("other cards", "Other cards", turn, "PgDn", repeats=True))
        else:
            foot = foot.inflate(-foot.w * 0.4, 0)
        golden = advised == PASS
        face = pressable(canvas, Control(self.name(PASS), foot, partial(choose, PASS), ("N",), commits=True), golden)
        key_cap(canvas, "N", (face.right - 8, face.centery), golden)
        canvas.text("Declare nothing", face.inflate(-72, -6), theme.LABEL, theme.INK if golden else theme.CREAM, CENTRE)

    def _offer(self, canvas: Canvas, control: Control, move: Move, golden: bool) -> None:
        face = pressable(canvas, control, golden)
        title, points = self._named(move)
        ink = theme.INK if golden else theme.CREAM
        key_cap(canvas, control.keys[0], (face.x + 32, face.y + 18), golden)
        canvas.text(title, FRect(face.x + 40, face.y + 4, face.w - 108, 27), theme.LABEL, ink)
        number = FRect(face.right - 68, face.y + 2, 58, 30)
        canvas.text(str(points), number, theme.LEAD, theme.INK if golden else theme.PALE_GOLD, RIGHT)
        canvas.text(self._detail(move), FRect(face.x + 10, face.y + 31, face.w - 18, 24), theme.BODY, ink, CENTRE)

    def _named(self, move: Move) -> tuple[str, int]:
        meld = meld_of(move.cards, self.view.trumps)
        return (meld.title, meld.points) if meld else ("Seven of trumps", SEVEN_POINTS)

    def _order(self, move: Move) -> tuple[int, str, int]:
        meld = meld_of(move.cards, self.view.trumps)
        return -self._named(move)[1], meld.name if meld else "", sum(not card.marks for card in move.cards)

    def _detail(self, move: Move) -> str:
        turn_up = self.view.turn_up
        if move.kind == "seven" and turn_up:
            return "Show it, and keep it" if turn_up.rank == "7" else f"Exchange it for the {turn_up.label}"
        cards = arranged(move.cards, "rank", self.view.trumps)
        spare = [card for card in without(self.view.cards, move.cards) if card.marks]
        hand = " ".join(card.label for card in cards if not card.marks)
        # Only the badges tell apart two copies that both lie on the table.
        table = " ".join(
            card.label + _badges(card) * any(twin != card and twin.plain == card.plain for twin in spare)
            for card in cards
            if card.marks
        )
        return f"{hand} + table {table}" if table else hand


def _badges(card: Card) -> str:
    return f"({''.join(BADGES[mark] for mark in card.marks)})"
