"""The bill for a table that is won, counted out coin by coin in the middle of the table."""

from dataclasses import dataclass
from typing import ClassVar

from pygame import FRect

from game.language import Phrase, PhraseIn, tr
from game.modes.night.bill import Bill
from game.ui.kit import plates, theme
from game.ui.kit.canvas import CENTRE, RIGHT, Canvas
from game.ui.kit.easing import ease_out
from game.ui.table.effects import TableEffect
from game.ui.table.geometry import TableGeometry
from game.ui.widgets.charm import draw_charm

COIN = 34
_ENTRIES = (
    Phrase("The table"),
    PhraseIn("money", "Tips"),
    Phrase("Interest"),
    Phrase("Charms"),
)  # in the order of a bill
_WIDTH, _ROW, _HEAD, _COINS_END = 600, 42, 72, 480
_DROP = 0.14  # seconds
_WORDS, _FIGURE = theme.Type("bold", 24, fixed=True), theme.Type("serif", 44, gilt=True, fixed=True)


@dataclass(kw_only=True)
class Receipt(TableEffect):
    """Its age is that of the latest coin. It stays until it is removed."""

    bill: Bill
    purse: int  # the francs that were brought to the table
    counted: int = 0
    hides_prompt: ClassVar[bool] = True

    def draw(self, canvas: Canvas, frame: TableGeometry) -> None:
        entries = [(name(), francs) for name, francs in zip(_ENTRIES, self.bill, strict=True) if francs]
        box = FRect(frame.centre - _WIDTH / 2, frame.rail + 10, _WIDTH, 2 * _HEAD + _ROW * len(entries))
        canvas.plate(box, plates.DIALOG._replace(cut=16))
        canvas.text(tr("Table won"), FRect(box.x, box.y + 6, box.w, _HEAD - 8), _FIGURE, align=CENTRE)
        row, left = FRect(box.x + 30, box.y + _HEAD, box.w - 60, _ROW), self.counted
        drop = 0 if canvas.settings.reduced_motion else 1 - ease_out(self.age / _DROP)
        indent = max(130, *(canvas.measure(name, _WORDS, row.w)[0] for name, _ in entries)) + 20
        for name, francs in entries:
            coins = max(0, min(francs, left))
            canvas.text(name, row, _WORDS, theme.CREAM if coins else theme.MIST)
            for coin in range(coins):
                x = row.x + indent + coin * min(COIN + 4, (_COINS_END - indent) / francs)
                draw_charm(canvas, "franc", (x, row.centery - 24 * drop * (coin == left - 1)), COIN)
            canvas.text(f"+{coins}" if coins else "", row, _WORDS, theme.PALE_GOLD, RIGHT)
            row, left = row.move(0, _ROW), left - francs
        foot = FRect(row.x - 12, row.y + 4, row.w + 24, _HEAD - 18)
        canvas.plate(foot, plates.WELL)
        canvas.text(tr("Your francs"), foot.inflate(-24, 0), _WORDS, theme.PALE_GOLD)
        canvas.text(str(self.purse + self.counted), foot.inflate(-24, 8), _FIGURE, align=RIGHT)
