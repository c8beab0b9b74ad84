"""The rules and controls, for players. The words are in assets/pages.json."""

import json
from functools import cache, partial
from typing import Any

from pygame import FRect

from game.resources import ASSETS
from game.rules.cards import read_cards
from game.ui.kit import theme
from game.ui.kit.canvas import CENTRE, RIGHT, TOP, Canvas
from game.ui.kit.keys import FULL_SCREEN, OTHER_FULL_SCREEN
from game.ui.scene import Scene
from game.ui.ways import Ways
from game.ui.widgets.buttons import Button
from game.ui.widgets.cards import Look, draw_card
from game.ui.widgets.choices import segments
from game.ui.widgets.frames import dialog, page_buttons
from game.ui.widgets.grid import Column, cells, headed_rows

CARD = 150
_WIDTH = CARD * 5 / 7
_STEP = 50
_GAP = 40


@cache
def pages() -> list[dict[str, Any]]:
    """Each has a title and a text, and may have groups of cards or a table."""
    text = (ASSETS / "pages.json").read_text(encoding="utf-8")
    return list(json.loads(text.replace("{full screen keys}", f"{FULL_SCREEN}, {OTHER_FULL_SCREEN}")))


class Pages(Scene):
    overlay = True

    def __init__(self, go: Ways) -> None:
        self._go = go
        self.page = 0

    def draw(self, canvas: Canvas) -> None:
        turn_to, page = partial(setattr, self, "page"), pages()[self.page]
        previous, following = page_buttons(canvas, self.page, len(pages()), turn_to, ("Previous", "Next"))
        close = Button("close", "Close", self._go.back, "Esc", primary=following.action is None)
        box = dialog(canvas, "How to play", (1240, 744), [close, previous, following._replace(primary=True)])
        titles = {number: each["title"] for number, each in enumerate(pages())}
        segments(canvas, "page", FRect(box.x, box.y, box.w, 44), titles, self.page, turn_to)
        body = FRect(box.x + 30, box.y + 62, box.w - 60, box.h - 62)
        if "cards" in page:
            self._draw_cards(canvas, FRect(body.x, body.bottom - 192, body.w, 188), page["cards"])
            body.h -= 204
        if "table" in page:
            self._draw_table(canvas, FRect(body.x + 420, body.y - 6, body.w - 420, body.h), page["table"])
            body.w = 390
        canvas.text("\n\n".join(page["text"]), body, theme.READING, down=TOP)

    def _draw_cards(self, canvas: Canvas, box: FRect, groups: dict[str, str]) -> None:
        hands = {caption: read_cards(cards) for caption, cards in groups.items()}
        step = 112 if len(hands) == 1 else _STEP
        widths = [max(200, _WIDTH + step * (len(cards) - 1)) for cards in hands.values()]
        x = box.centerx - (sum(widths) + _GAP * (len(widths) - 1)) / 2
        for width, (caption, cards) in zip(widths, hands.items(), strict=True):
            for place, card in enumerate(cards):
                draw_card(
                    canvas, Look(card, CARD), (x + width / 2 + step * (place - (len(cards) - 1) / 2), box.y + CARD / 2)
                )
            canvas.text(
                caption, FRect(x - 16, box.bottom - 28, width + 32, 28), theme.SMALL_BOLD, theme.PALE_GOLD, CENTRE
            )
            x += width + _GAP

    def _draw_table(self, canvas: Canvas, box: FRect, table: list[list[str]]) -> None:
        heads, *lines = table
        columns = [
            Column(head, 1, RIGHT) if all(line[place].isdigit() for line in lines) else Column(head, 2 + place)
            for place, head in enumerate(heads)
        ]
        for row, line in zip(headed_rows(canvas, box, columns, len(lines)), lines, strict=True):
            cells(canvas, row, columns, line)
