"""The night's passing effects: a figure that pops up beside its cause, the sum being counted, and a stamp."""

from dataclasses import dataclass
from typing import ClassVar

from pygame import FRect

from game.language import Phrase, PluralPhrase, number
from game.modes.night.charms import CHARMS
from game.modes.night.figures import chips_text, times_text
from game.modes.night.screens.table import places
from game.modes.night.screens.table.hud import CHIPS, TIMES, fitted
from game.modes.night.till import Step
from game.ui.kit import plates, theme
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.easing import ease_out, overshoot
from game.ui.table.effects import Flight, TableEffect
from game.ui.table.geometry import TableGeometry
from game.ui.widgets.charm import draw_charm
from game.ui.widgets.stamp import stamp

FLYING_CHIP = 34
_JUMP = 0.16  # seconds
_POPUP = theme.Type("bold", 24, fixed=True)
_SPOILED = plates.Plate((60, 66, 86), (28, 32, 46), theme.ICE, edge_width=2, cut=12)
_GROWN = plates.Plate((34, 116, 92), (14, 60, 48), theme.MINT, edge_width=2, cut=12)


def step_figure(step: Step) -> tuple[Phrase | str, plates.Plate]:
    """What a step does, in a few characters, on a plate in the colour of what it changes."""
    amount = step.amount
    signed = ("+" if amount > 0 else "−") + times_text(abs(amount))
    match step.effect:
        case "product":
            return f"×{number(amount, 'g')}", TIMES._replace(edge=theme.PALE_GOLD, edge_width=3)
        case "multiplier":
            return signed, TIMES if amount > 0 else _SPOILED
        case "francs":
            return PluralPhrase("+{n} franc", "+{n} francs", n=round(amount)), _GROWN
        case "again":
            return Phrase("Again!"), _GROWN
        case "grown":
            return Phrase("Grows"), _GROWN
    return signed, CHIPS if amount > 0 else _SPOILED


@dataclass(kw_only=True)
class Popup(TableEffect):
    """One that starts with a negative age waits its turn."""

    words: Phrase | str
    style: plates.Plate
    spot: theme.Point
    rise: float = -26

    def draw(self, canvas: Canvas, frame: TableGeometry) -> None:
        if self.age >= 0:
            box = FRect(0, 0, canvas.measure(str(self.words), _POPUP, 400)[0] + 26, 38)
            moved = 1 if canvas.settings.reduced_motion else overshoot(self.age / 0.25, 2)
            box.center = self.spot[0], round(self.spot[1] + self.rise * moved)
            canvas.plate(box, self.style)
            canvas.text(str(self.words), box, _POPUP, align=CENTRE)


@dataclass(kw_only=True)
class FlyingChip(Flight):
    def draw(self, canvas: Canvas, frame: TableGeometry) -> None:
        if self.age >= 0:
            draw_charm(canvas, "chip", self.spot, FLYING_CHIP)


@dataclass(kw_only=True)
class Sum(TableEffect):
    """A payment as far as it has been counted. It stays until it is removed."""

    cause: Phrase
    charm: str  # the id of the charm that is acting, if one is
    chips: int
    times: float
    changed: str  # "chips", "times" or "paid"
    paid: int
    hides_prompt: ClassVar[bool] = True

    def draw(self, canvas: Canvas, frame: TableGeometry) -> None:
        box = places.sum_box(frame)
        canvas.plate(box, plates.DIALOG._replace(cut=16))
        jump = 0 if canvas.settings.reduced_motion else round(14 * (1 - ease_out(self.age / _JUMP)))
        words = FRect(box.x + 14, box.y + 6, 236, box.h - 12)
        if self.charm in CHARMS:
            draw_charm(canvas, self.charm, (words.x + 32, box.centery), places.CHARM, zoom=0.8)
            words = FRect(words.x + 68, words.y, words.w - 68, words.h)
        canvas.text(self.cause(), words, theme.LABEL, theme.PALE_GOLD, CENTRE)
        done = self.changed == "paid"
        for part, left, width, style, figure in (
            ("chips", 256, 146, CHIPS, chips_text(self.chips)),
            ("times", 430, 136, TIMES, times_text(self.times)),
            ("paid", 594, 190, plates.GOLDEN if done else plates.WELL, chips_text(self.paid) if done else ""),
        ):
            face = FRect(box.x + left, box.y + 12 - jump * (part == self.changed), width, 60)
            canvas.plate(face, style)
            canvas.text(
                figure, face.inflate(0, 20), fitted(figure, width), theme.INK if part == "paid" else theme.CREAM, CENTRE
            )
        for sign, left in (("×", 402), ("=", 566)):
            canvas.text(sign, FRect(box.x + left, box.y, 28, box.h), theme.Type("bold", 30, fixed=True), align=CENTRE)


@dataclass(kw_only=True)
class Slam(TableEffect):
    """A payment's figure, large, over the cards that made it."""

    figure: str
    size: int

    def draw(self, canvas: Canvas, frame: TableGeometry) -> None:
        drop = 0 if canvas.settings.reduced_motion else round(50 * (1 - overshoot(self.age / 0.22, 2)))
        style = theme.Type("serif", self.size, gilt=True, fixed=True)
        box = FRect(0, 0, canvas.measure(self.figure, style, 1200)[0] + 70, self.size * 1.22)
        box.center = frame.centre, frame.middle + 20 - drop
        canvas.plate(box, plates.Plate((112, 26, 48), (52, 10, 26), (255, 200, 84), edge_width=3, cut=20, inlay=True))
        canvas.text(self.figure, box.inflate(0, 40), style, align=CENTRE)


@dataclass(kw_only=True)
class Stamp(TableEffect):
    words: Phrase
    colour: theme.Colour
    spot: theme.Point
    size: int

    def draw(self, canvas: Canvas, frame: TableGeometry) -> None:
        stamp(canvas, self.words(), self.spot, self.colour, self.age, self.size)
