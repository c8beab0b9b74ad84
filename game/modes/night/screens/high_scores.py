"""The high-score table, in the hotel's register."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.language import tr, trc
from game.modes.night.code import night_code
from game.modes.night.document import Summary
from game.modes.night.figures import chips_text
from game.modes.night.opponents import HOSTS
from game.modes.night.schedule import FLOORS, TABLES, TABLES_A_FLOOR
from game.modes.night.store import NightStore
from game.ui.kit import plates, theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, RIGHT, Canvas
from game.ui.kit.controls import Control
from game.ui.kit.lettering import shortened
from game.ui.navigator import Navigator
from game.ui.scene import Scene
from game.ui.system import clipboard
from game.ui.widgets.buttons import Button
from game.ui.widgets.frames import medallion, page_buttons, rule
from game.ui.widgets.grid import Column, cells, headed_rows
from game.ui.widgets.place import place

A_PAGE = 10
_RULED = (214, 198, 160)
_HEADINGS = (150, 32, 50)  # darker than ruby, for the shade at the page's edge


def _who() -> tuple[Column, ...]:
    """The columns of the book's left leaf."""
    return (
        Column("", 70, RIGHT),
        Column(tr("Name"), 290),
        Column(tr("Score"), 130, RIGHT),
        Column(tr("Tier"), 80, CENTRE),
    )


def _how() -> tuple[Column, ...]:
    """The columns of its right leaf."""
    return Column("", 50), Column(trc("floor", "Reached"), 130), Column(tr("Code"), 420)


class HighScores(Scene):
    """It opens at the night whose id is `marked`."""

    def __init__(self, go: Navigator, nights: NightStore, review: Callable[[str], object], marked: str = "") -> None:
        self._go, self._review, self._marked = go, review, marked
        self._nights = nights.best(len(nights.finished))
        self.page = next((rank for rank, each in enumerate(self._nights) if each.id == marked), 0) // A_PAGE

    def draw(self, canvas: Canvas) -> None:
        pages, turn_to = -(-len(self._nights) // A_PAGE), partial(setattr, self, "page")
        turns = page_buttons(canvas, self.page, pages, turn_to, (trc("scores", "Higher"), trc("scores", "Lower")))
        corner = place(
            canvas, "book", tr("High scores"), [Button("back", tr("Back"), self._go.back, Act.BACK, True), *turns]
        )
        left, right = FRect(72, 142, 580, 496).move(corner), FRect(714, 142, 590, 496).move(corner)
        rows = (
            headed_rows(canvas, left, _who(), A_PAGE, _HEADINGS),
            headed_rows(canvas, right, _how(), A_PAGE, _HEADINGS),
        )
        for rank, (who, how) in enumerate(zip(*rows, strict=True), self.page * A_PAGE):
            for row in (who, how):
                rule(canvas, row, row.bottom, _RULED)
            if rank < len(self._nights):
                self._draw_night(canvas, rank, self._nights[rank], who, how)
        note = (
            tr("Choose a night to copy its code for a friend.")
            if self._nights
            else tr("Finish a night, and it is written here.")
        )
        canvas.text(note, FRect(left.x, left.bottom + 4, left.w, 32), theme.SMALL, theme.INK, CENTRE)
        if any(night.foreseen for night in self._nights[self.page * A_PAGE :][:A_PAGE]):
            canvas.text(
                tr("* It was played from a code."),
                FRect(right.x, right.bottom + 4, right.w, 32),
                theme.SMALL,
                theme.INK,
                CENTRE,
            )

    def _draw_night(self, canvas: Canvas, rank: int, night: Summary, who: FRect, how: FRect) -> None:
        code = night_code(night.setup) if night.has_code else ""
        action = partial(copy_code, self._go, code) if code else partial(self._review, night.id)
        control = canvas.add(Control(f"night {rank + 1}", who.union(how), action))
        if canvas.controls.hot == control.name:
            canvas.plate(control.box.inflate(0, -2), plates.SHEEN)
        ink = theme.RUBY if night.id == self._marked else theme.INK
        texts = str(rank + 1), shortened(night.name or tr("A guest")), chips_text(night.score), str(night.setup.tier)
        cells(canvas, who, _who(), texts, theme.LABEL, ink)
        host = list(HOSTS)[min(night.number // TABLES_A_FLOOR, FLOORS - 1)]
        medallion(canvas, host, "rueful" if night.cleared else "pleased", (how.x + 28, how.centery), 42)
        cells(canvas, how, _how(), ("", _reached(night), code or tr("Review its long hands")), theme.SMALL, ink)


def _reached(night: Summary) -> str:
    if night.number > TABLES:
        reached = tr("Roof {n}", n=night.number - TABLES + 1)
    else:
        reached = (
            trc("a night", "Cleared")
            if night.cleared
            else tr("Floor {floor}", floor=night.number // TABLES_A_FLOOR + 1)
        )
    return f"{reached}*" if night.foreseen else reached


def copy_code(go: Navigator, code: str) -> None:
    go.toast(tr("Code copied") if clipboard.copy(code) else tr("There is no clipboard here"))
