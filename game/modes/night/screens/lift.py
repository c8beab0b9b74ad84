"""The ride between two floors, which introduces the new one and then goes on by itself."""

from functools import partial

from pygame import FRect

from game.language import tr
from game.modes.night.figures import chips_text
from game.modes.night.night import Night
from game.modes.night.schedule import FLOORS, TABLES_A_FLOOR
from game.modes.night.screens import lift_art
from game.modes.night.screens.animated_scene import AnimatedScene, Sound
from game.modes.night.screens.night_summary import draw_score
from game.modes.night.screens.scenery import NAME, ROOM_NAMES, draw_room, set_scene
from game.ui.art.felt import FELTS
from game.ui.art.hotel.brush import drawn, flat, oval
from game.ui.kit import plates, theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.controls import ANY_KEY, Action, Control
from game.ui.kit.easing import between, ease_in_out, ease_out, overshoot
from game.ui.mode import ModeContext
from game.ui.table.room import draw_room_ahead
from game.ui.widgets.buttons import Button, rows
from game.ui.widgets.fan import fan
from game.ui.widgets.frames import medallion
from game.ui.widgets.place import stand

RISE, OPEN = 1.1, 0.6  # seconds
RIDE = 7.0  # until it goes on, which leaves time to read
_QUOTA = theme.Type("serif", 38, gilt=True)
_NUMERAL = theme.Type("serif", 26, fixed=True)


class Lift(AnimatedScene):
    def __init__(self, context: ModeContext, night: Night, done: Action, pause: Action) -> None:
        self._night, self._done, self._pause, self._floor = night, done, pause, night.booking.floor
        climb = [Sound(0.15 + 0.14 * step, "count", 2 * self._floor + step) for step in range(6)]
        super().__init__(context.services, RISE + OPEN, [*climb, Sound(RISE - 0.1, "correct"), Sound(RISE, "curtain")])
        self._tables = [night.booking_at(self._floor * TABLES_A_FLOOR + place) for place in range(TABLES_A_FLOOR)]
        self._left, self.room = RIDE, night.booking.room

    def update(self, step: float) -> bool:
        before, self._left = self._left, self._left - step
        if self._left <= 0 < before:
            self._done()
        return super().update(step)

    def hurry(self) -> bool:
        return self.deaf > 0  # any later press leaves, so there is nothing to skip to

    def prepare(self, canvas: Canvas) -> None:
        draw_room_ahead(canvas, self.room)

    def draw(self, canvas: Canvas) -> None:
        canvas.add(Control("ride", canvas.box, self._done, (ANY_KEY,), focusable=False, commits=True))
        buttons = [
            Button("menu", tr("Menu"), self._pause, Act.BACK, pad=Act.PAUSE),
            Button("step out", tr("Step out"), self._done, Act.CONFIRM, True),
        ]
        corner = set_scene(canvas, lift_art.car, buttons)
        for x, title in (
            (14, tr("Floor {floor} of {all}", floor=self._floor + 1, all=FLOORS)),
            (1020, ROOM_NAMES[self.room]()),
        ):
            canvas.plate(sign := FRect(x, 36, 332, 76).move(corner), plates.PLAQUE)
            canvas.text(title, sign, theme.TITLE, align=CENTRE)
        self._draw_dial(canvas, corner)
        self._draw_opening(canvas, lift_art.OPENING.move(corner))
        self._draw_quotas(canvas, FRect(14, 126, 332, 402).move(corner))
        self._draw_host(canvas, FRect(1020, 126, 332, 402).move(corner))
        self._draw_score(canvas, FRect(14, 546, 332, 150).move(corner))
        self._draw_rule(canvas, FRect(358, 546, 650, 150).move(corner))
        self._draw_next_floor(canvas, FRect(1020, 546, 332, 150).move(corner))

    def _draw_dial(self, canvas: Canvas, corner: theme.Point) -> None:
        floor = self._floor
        for number, mark in enumerate(lift_art.BEARINGS):
            lamp = FRect(0, 0, 36, 36)
            lamp.center = lift_art.on_dial(mark, 86)
            lit = number == floor and self.age >= RISE - 0.1
            if lit:
                canvas.shape(lamp.move(corner), flat(oval(18, 18, 17), "#ffe9a8"))
            canvas.text(str(number + 1), lamp.move(corner), _NUMERAL, theme.INK if lit else theme.PALE_GOLD, CENTRE)
        swing = overshoot(ease_in_out(self.share(0.1, RISE)), 1.2)
        bearing = between(lift_art.BEARINGS[floor - 1] if floor else -90, lift_art.BEARINGS[floor], swing)
        square = FRect(0, 0, 2 * lift_art.NEEDLE, 2 * lift_art.NEEDLE)
        needle = canvas.art(
            ("needle", canvas.scale), partial(drawn, lift_art.needle(), square, canvas.rect(square).size)
        )
        canvas.sprite(needle, (lift_art.PIVOT[0] + corner[0], lift_art.PIVOT[1] + corner[1]), -bearing)

    def _draw_opening(self, canvas: Canvas, box: FRect) -> None:
        # The floor comes down into view as the car rises to it.
        view, host = box.move(0, -box.h * (1 - ease_in_out(self.share(0, RISE)))), self.room
        canvas.fill(box, theme.NIGHT)
        with canvas.within(box):
            draw_room(canvas, host, FRect(view.x, view.y, view.w, view.h - 44))
            stand(canvas, host, "pleased", (view.centerx, view.bottom - 56), 290)
            cloth = plates.hex_of(FELTS[canvas.settings.felt])
            canvas.shape(FRect(view.x, view.bottom - 70, view.w, 70), lift_art.rail(cloth))
            fan(canvas, [None] * 5, (view.centerx, view.bottom - 24), 70)
        half = FRect(0, 0, box.w / 2, box.h)
        gate = canvas.art(("gate", canvas.scale), partial(drawn, lift_art.gate(), half, canvas.rect(half).size))
        folded = 1 - 0.86 * ease_in_out(self.share(RISE, OPEN))
        for x in (box.x + half.w * folded / 2, box.right - half.w * folded / 2):
            canvas.sprite(gate, (x, box.centery), zoom=(folded, 1))

    def _draw_quotas(self, canvas: Canvas, board: FRect) -> None:
        canvas.plate(board, plates.BOARD)
        canvas.text(tr("Quotas"), FRect(board.x, board.y + 12, board.w, 48), theme.HEADING, theme.CREAM, CENTRE)
        lines = rows(FRect(board.x + 16, board.y + 62, board.w - 30, 324), TABLES_A_FLOOR, 0)
        for place, (table, row) in enumerate(zip(self._tables, lines, strict=True)):
            medallion(canvas, table.opponent.id, "calm", (row.x + 44, row.centery), 86)
            ruled = table.rule and not table.with_host
            words = FRect(row.x + 96, row.y + (2 if ruled else 12), row.w - 96, 30)
            canvas.text(table.opponent.name(), words, theme.SMALL_BOLD)
            quota = chips_text(table.quota * ease_out(self.share(0.2 * place, RISE)))
            canvas.text(quota, FRect(words.x, words.y + 26, words.w, 52), _QUOTA)
            if ruled and table.rule:
                canvas.text(table.rule.title(), words.move(0, 74), theme.SMALL, theme.ROSE)

    def _draw_host(self, canvas: Canvas, board: FRect) -> None:
        host, box = self._tables[-1].opponent, board.inflate(-36, -24)
        canvas.plate(board, plates.BOARD)
        canvas.text(host.name(), FRect(box.x, box.y, box.w, 48), theme.HEADING, theme.CREAM, CENTRE)
        canvas.plate(card := FRect(box.x, box.y + 54, box.w, 84), plates.PAPER)
        canvas.text(tr("“{remark}”", remark=host.greeting), card.inflate(-20, -6), NAME, theme.INK, CENTRE)
        canvas.text(tr("The host's pack"), FRect(box.x, box.y + 144, box.w, 28), theme.SMALL_BOLD, theme.MIST, CENTRE)
        fan(canvas, host.extra, (box.centerx, box.y + 244), 130)
        canvas.text(host.about(), FRect(box.x - 6, box.y + 320, box.w + 12, 50), theme.BODY, theme.PALE_GOLD, CENTRE)

    def _draw_score(self, canvas: Canvas, board: FRect) -> None:
        canvas.plate(board, plates.TRAY)
        canvas.text(tr("Your score"), FRect(board.x, board.y + 12, board.w, 40), theme.LEAD, theme.PALE_GOLD, CENTRE)
        draw_score(canvas, FRect(board.x + 16, board.y + 66, board.w - 32, 54), self._night.score)

    def _draw_rule(self, canvas: Canvas, board: FRect) -> None:
        table, box = self._tables[-1], board.inflate(-70, -20)
        assert table.rule
        canvas.plate(board, plates.LEATHER._replace(cut=12, inlay=True, edge_width=2))
        title = tr("{host}'s rule: {rule}", host=table.opponent.name, rule=table.rule.title)
        canvas.text(title, FRect(box.x, box.y + 2, box.w, 52), theme.HEADING, theme.PALE_GOLD, CENTRE)
        canvas.text(table.rule.line(), FRect(box.x, box.y + 54, box.w, 70), align=CENTRE)

    def _draw_next_floor(self, canvas: Canvas, board: FRect) -> None:
        table, box = self._night.booking_at(self._tables[-1].number + TABLES_A_FLOOR), board.inflate(-28, -16)
        canvas.plate(board, plates.TRAY)
        title, words = tr("Upstairs: the roof"), tr("Win here, and the night is yours.")
        if table.floor < FLOORS and table.rule:
            title, words = tr("Upstairs: {host}", host=table.opponent.name), table.rule.line()
        canvas.text(title, FRect(box.x, box.y, box.w, 40), NAME, theme.PALE_GOLD, CENTRE)
        canvas.text(words, FRect(box.x, box.y + 40, box.w, box.h - 44), theme.SMALL, theme.MIST, CENTRE)
