"""Draws how a table stands: the chips against the quota, the pot, the multiplier, the charms and the house rule."""

import math
from functools import cache

from pygame import FRect

from game.language import Phrase, tr
from game.modes.night.bill import next_tip
from game.modes.night.charms import CHARMS
from game.modes.night.figures import chips_text
from game.modes.night.schedule import table_name
from game.modes.night.screens.table import places
from game.modes.night.terms import Terms
from game.modes.night.till import Totals
from game.ui.kit import plates, theme
from game.ui.kit.canvas import CENTRE, TOP, Canvas
from game.ui.table.geometry import TableGeometry
from game.ui.table.markers import MARKER, draw_lamps, lamps_lit
from game.ui.table.picture import NEAR
from game.ui.widgets.charm import draw_charm
from game.ui.widgets.drums import ScoreDrums, drums

CHIPS = plates.Plate((38, 104, 176), (20, 56, 110), (190, 220, 255), edge_width=2, cut=12)
TIMES = plates.Plate((186, 44, 60), (112, 18, 38), (255, 206, 170), edge_width=2, cut=12)
RULE = plates.Plate((70, 26, 84), (34, 12, 48), (214, 170, 240), edge_width=1.6, cut=9)
FIGURE = theme.Type("bold", 40, fixed=True)
_MADE = MARKER._replace(edge=theme.MINT, edge_width=3)
_SOCKET = '<circle cx="28" cy="28" r="25" fill="#000" fill-opacity=".3" stroke="#c39a45" stroke-dasharray="3 4"/>'
_SHUT = '<path d="M8 8L68 68M68 8L8 68" stroke="#d6aaf0" stroke-width="9" stroke-linecap="round"/>'
_POP = 0.3  # seconds
_ON_THE_DRUMS = 999_999
_STACK, _STACKS = 7, (0, -1, 1, -0.5, 0.5)  # chips in a stack of the pot, and where each stack stands

Part = int | str  # a charm's slot, "rule", "pot" or "multiplier"


class Hud:
    def __init__(self, terms: Terms, totals: Totals, title: Phrase | None = None) -> None:
        self.terms, self.totals = terms, totals  # the totals as far as they have been shown
        self.stirring: set[Part] = set()  # what would act on the move that the player is pointing at
        self._title = title or table_name(terms.booking.number)
        self._drums = ScoreDrums((totals.chips, 0))
        self._popped: dict[Part, float] = {}
        self._clock = 0.0

    def pop(self, part: Part) -> None:
        self._popped[part] = _POP

    def update(self, step: float, pace: float) -> bool:
        moving = bool(self._popped or (self.stirring and pace))
        self._clock += step
        self._popped = {part: left - step for part, left in self._popped.items() if left > step}
        self._drums.goal = self.totals.chips, 0
        return self._drums.update(step, pace / 3) or moving

    def draw(self, canvas: Canvas, frame: TableGeometry) -> None:
        self._draw_chips(canvas, frame)
        self._draw_pot(canvas, frame)
        self._draw_charms(canvas, frame)
        if rule := self.terms.rule:
            room = places.plaque(frame).inflate(-20, -12)
            head = canvas.measure(rule.title(), theme.LABEL, room.w)[1]
            body = min(room.h - head, canvas.measure(rule.line(), theme.SMALL, room.w)[1] + 2)
            box = FRect(room.topleft, (room.w, head + body)).inflate(20, 12)
            canvas.plate(box, RULE._replace(edge_width=5) if "rule" in {*self._popped, *self.stirring} else RULE)
            canvas.text(rule.title(), FRect(room.topleft, (room.w, head + 1)), theme.LABEL, theme.PALE_GOLD, CENTRE)
            canvas.text(rule.line(), FRect(room.x, room.y + head, room.w, body), theme.SMALL, align=CENTRE, down=TOP)

    def _jump(self, canvas: Canvas, part: Part) -> float:
        """From 1 down to 0, after it has acted."""
        return 0 if canvas.settings.reduced_motion else self._popped.get(part, 0) / _POP

    def _draw_chips(self, canvas: Canvas, frame: TableGeometry) -> None:
        chips, quota, box = self._drums.shown[0], self.terms.booking.quota, frame.markers[0]
        made, tip = round(chips) >= quota, next_tip(self.terms, round(chips))
        canvas.plate(box, _MADE if made else MARKER)
        canvas.text(self._title(), FRect(box.x + 12, box.y + 9, box.w - 24, 32), theme.LABEL, theme.PALE_GOLD, CENTRE)
        face = FRect(box.x + 18, box.y + 42, box.w - 36, 64)
        if self.totals.chips <= _ON_THE_DRUMS:
            drums(canvas, face, chips)
        else:
            canvas.plate(face, plates.GOLDEN)
            canvas.text(chips_text(chips), face.inflate(0, 20), theme.Type("serif", 48, fixed=True), theme.INK, CENTRE)
        if not made:
            foot = tr("Quota {chips}", chips=chips_text(quota))
        else:
            foot = tr("Next tip at {chips}", chips=chips_text(tip)) if tip else tr("Every tip is yours")
        line = FRect(box.x + 12, box.y + 108, box.w - 24, 36)
        canvas.text(foot, line, theme.LABEL if made else theme.LEAD, theme.MINT if made else theme.CREAM, CENTRE)
        for side in (0, 1):
            lamps = frame, side, lamps_lit(chips, quota), NEAR
            canvas.again(lamps, draw_lamps, *lamps)

    def _draw_pot(self, canvas: Canvas, frame: TableGeometry) -> None:
        x, y = places.pile(frame)
        if chips := min(_STACK * len(_STACKS), round(math.sqrt(self.totals.pot * 0.8))):
            canvas.shape(FRect(x - 66, y - 68, 132, 80), _pile(chips))
        for part, box, style, figure, name in (
            ("pot", places.pot(frame), CHIPS, chips_text(self.totals.pot), tr("Pot")),
            ("multiplier", places.multiplier(frame), TIMES, f"×{self.totals.multiplier}", tr("Multiplier")),
        ):
            face = box.move(0, -round(10 * self._jump(canvas, part)))
            canvas.plate(face, style)
            canvas.text(name, FRect(face.x, face.y + 3, face.w, 24), theme.EMBLEM, align=CENTRE)
            canvas.text(figure, FRect(face.x, face.y + 21, face.w, 56), fitted(figure, face.w), align=CENTRE)

    def _draw_charms(self, canvas: Canvas, frame: TableGeometry) -> None:
        canvas.plate(places.tray(frame), plates.TRAY)
        kit = self.terms.kit
        for slot, cell in enumerate(places.sockets(frame)):
            if slot >= len(kit.charms):
                canvas.shape(FRect(cell.centerx - 28, cell.centery - 28, 56, 56), _SOCKET)
                continue
            charm, stirs = CHARMS[kit.charms[slot].id], slot in self.stirring
            bob = 4 * math.sin(self._clock * 11 + slot) if stirs and not canvas.settings.reduced_motion else 0
            centre = cell.centerx, cell.centery + bob
            draw_charm(
                canvas,
                charm.id,
                centre,
                places.CHARM,
                stirs or slot in self._popped,
                1 + 0.45 * self._jump(canvas, slot),
            )
            if slot == self.terms.shut_off:
                canvas.shape(FRect(cell.centerx - 38, cell.centery - 38, 76, 76), _SHUT)
            elif charm.badge:
                words = charm.badge(charm.n, self.totals.grown[slot], self.totals, kit)
                badge = FRect(0, cell.bottom - 17, canvas.measure(words, theme.EMBLEM, 200)[0] + 14, 23)
                badge.centerx = cell.centerx
                canvas.plate(badge, plates.PLAQUE._replace(cut=5))
                canvas.text(words, badge, theme.EMBLEM, theme.PALE_GOLD, CENTRE)


def fitted(figure: str, width: float) -> theme.Type:
    """The largest type in which a figure fits a plate."""
    return FIGURE._replace(size=min(FIGURE.size, int((width - 14) / (0.59 * max(1, len(figure))))))


@cache
def _pile(chips: int) -> str:
    """The SVG of so many chips in stacks, the back ones first."""
    parts = []
    for stack, across in sorted(enumerate(_STACKS), key=lambda each: -each[0] * (abs(each[1]) == 0.5)):
        x, foot = 66 + 43 * across, 54 if abs(across) == 0.5 else 68
        side, top = (("#17407e", "#2f78c8"), ("#701226", "#c23a4c"), ("#14503a", "#2c9468"))[stack % 3]
        for level in range(max(0, min(_STACK, chips - _STACK * stack))):
            y = foot - 6 * level
            parts.append(
                f'<ellipse cx="{x}" cy="{y + 3}" rx="20" ry="8" fill="{side}" stroke="#0b131d" stroke-width=".8"/>'
                f'<ellipse cx="{x}" cy="{y - 1}" rx="20" ry="8" fill="{top}"/>'
                f'<ellipse cx="{x}" cy="{y - 1}" rx="17.500" ry="6.600" fill="none" stroke="#fbf6e9" '
                'stroke-width="2.400" stroke-dasharray="6 7"/>'
            )
    return "".join(parts)
