"""A dialog for one of the player's charms, where it is sold or moved."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.language import tr, trn
from game.modes.night.night import Night
from game.modes.night.screens.shop.rack import count_of
from game.modes.night.screens.shop.wares import charm_ware
from game.modes.night.shop import selling_price
from game.ui.kit import theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import TOP, Canvas
from game.ui.navigator import Navigator
from game.ui.scene import Scene
from game.ui.widgets.buttons import Button
from game.ui.widgets.charm import draw_charm
from game.ui.widgets.frames import dialog


class HeldCharmDialog(Scene):
    overlay = True

    def __init__(
        self, go: Navigator, night: Night, slot: int, sell: Callable[[int], object], move: Callable[[int, int], object]
    ) -> None:
        self._go, self._night, self._slot, self._sell, self._move = go, night, slot, sell, move

    def draw(self, canvas: Canvas) -> None:
        kit, slot = self._night.kit, self._slot
        ware = charm_ware(kit.charms[slot].id, kit)
        price = trn("Sell for {n} franc", "Sell for {n} francs", selling_price(kit.charms[slot].id))
        moves = [
            Button(name, label, partial(self._close, self._move, to) if 0 <= to < len(kit.charms) else None, key)
            for name, label, key, to in (
                ("left", tr("Move left"), "L", slot - 1),
                ("right", tr("Move right"), "R", slot + 1),
            )
        ]
        sell = Button("sell", price, partial(self._close, self._sell), "S")
        keep = Button("close", tr("Keep"), self._go.back, Act.BACK, primary=True)
        box = dialog(canvas, ware.title, (960, 410), [*moves, sell, keep])
        draw_charm(canvas, ware.picture, (box.x + 110, box.centery), 150, lit=True)
        words = FRect(box.x + 240, box.y + 10, box.w - 250, 36)
        count = count_of(self._night.terms, slot)
        canvas.text(
            tr("{kind}, now at {count}", kind=ware.kind, count=count) if count else ware.kind,
            words,
            theme.LABEL,
            ware.colour,
        )
        used = canvas.text(ware.line, FRect(words.x, words.bottom + 2, words.w, 114), theme.READING, down=TOP)
        canvas.text(ware.hint, FRect(words.x, used.bottom + 6, words.w, 56), theme.SMALL, theme.MIST, down=TOP)

    def _close(self, action: Callable[..., object], *more: int) -> None:
        self._go.back()
        action(self._slot, *more)
