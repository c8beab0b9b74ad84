"""The scale on which a day's result is shown."""

from collections.abc import Mapping

from pygame import FRect

from game.ai.levels import LEVELS
from game.language import tr, trn
from game.modes.daily.screens import awards
from game.modes.daily.stars import HURDLES, cleared
from game.modes.daily.store import Rating
from game.ui.art.hotel.brush import BRASS, GILT, LACQUER, flat, glow, line, oval, slab
from game.ui.characters import opponent_name
from game.ui.kit import plates, theme
from game.ui.kit.canvas import CENTRE, LEFT, RIGHT, Canvas
from game.ui.kit.easing import between
from game.ui.widgets.buttons import columns
from game.ui.widgets.frames import medallion

_APART = 176  # the least distance between two opponents
_MARGIN = 110
_RAIL = 240  # the distance from the board's top to the rail
_BULB = 20  # the distance between two bulbs
_LIT = glow(14, 14, 14, "#ffd24a", 1) + flat(oval(14, 14, 4.5), "#fff3c4")
_UNLIT = flat(oval(14, 14, 3.5), "#4d4030")
_COST = theme.Type("serif", 34, fixed=True)


class CostScale:
    """Places the five opponents and the player by the points that their mistakes cost.

    The scale goes by the square root of the cost, since the better players crowd its end.
    """

    def __init__(self, board: FRect, rating: Rating) -> None:
        self._board, self._rating = board, rating
        self._marks = {level: rating.marks[level] for level in LEVELS if level in rating.marks}

    @staticmethod
    def cost_at(rating: Rating, travelled: float) -> float:
        """The cost that the player's pointer shows once it has `travelled` that share of its way."""
        return rating.cost if travelled >= 1 else between(_worst(rating) ** 0.5, rating.cost**0.5, travelled) ** 2

    def draw(self, canvas: Canvas, travelled: float, portrait: str) -> None:
        board, cost, spots = self._board, self.cost_at(self._rating, travelled), self._spots()
        self._draw_rail(canvas, spots)
        self._draw_bulbs(canvas, self._x(cost) - board.x)
        for level, x in spots.items():
            mood = "rueful" if cost <= self._marks[level] else "pleased" if travelled >= 1 else "calm"
            _draw_opponent(canvas, level, mood, (x, board.y), self._marks[level])
        won = cleared(cost, self._marks)
        for levels in HURDLES:
            if xs := [spots[level] for level in levels if level in spots]:
                # A star for two opponents hangs between them, unless a third has come between.
                shared = len(xs) > 1 and max(xs) - min(xs) < 1.5 * _APART
                x = sum(xs) / len(xs) if shared else max(xs) + 56
                awards.star(canvas, (x, board.y + 40), 40, levels in won)
        self._draw_player(canvas, cost, portrait, "calm" if travelled < 1 else "pleased" if won else "rueful")

    def _x(self, cost: float) -> float:
        return between(self._board.right - _MARGIN, self._board.x + _MARGIN, (cost / _worst(self._rating)) ** 0.5)

    def _spots(self) -> dict[str, float]:
        """The x of each opponent, as near to their mark as their neighbours allow."""
        order = sorted(self._marks, key=lambda level: -self._marks[level])
        xs = [self._x(self._marks[level]) for level in order]
        for place in reversed(range(len(xs) - 1)):
            xs[place] = min(xs[place], xs[place + 1] - _APART)
        return {
            level: max(x, self._x(_worst(self._rating)) + place * _APART)
            for place, (level, x) in enumerate(zip(order, xs, strict=True))
        }

    def _draw_rail(self, canvas: Canvas, spots: dict[str, float]) -> None:
        board = self._board
        strip = FRect(board.x, board.y + _RAIL - 52, board.w, 76)
        body = slab(50, 42, board.w - 100, 20, BRASS) + slab(50, 44, board.w - 100, 16, LACQUER)
        body += flat(oval(50, 52, 13) + oval(board.w - 50, 52, 13), GILT)
        for level, x in spots.items():
            mark, x = self._x(self._marks[level]) - board.x, x - board.x
            body += line(f"M{x:.1f} 0C{x:.1f} 36 {mark:.1f} 8 {mark:.1f} 38", GILT, 2)
            body += flat(f"M{mark - 7:.1f} 33h14l-7 11Z", BRASS[0])
        canvas.shape(strip, body)
        ends = FRect(board.x + 30, board.bottom - 38, board.w - 60, 28)
        canvas.text(tr("More points given away"), ends, theme.SMALL, theme.MIST, LEFT)
        canvas.text(tr("None given away"), ends, theme.SMALL, theme.MIST, RIGHT)

    def _draw_bulbs(self, canvas: Canvas, reached: float) -> None:
        """Draws the bulbs along the rail, lit as far as the player has come."""
        board = self._board
        for x in range(_MARGIN - _BULB, int(board.w) - _MARGIN + _BULB + 1, _BULB):
            lit = x <= reached + _BULB / 2 or reached >= board.w - _MARGIN
            canvas.shape(FRect(board.x + x - 14, board.y + _RAIL - 14, 28, 28), _LIT if lit else _UNLIT)

    def _draw_player(self, canvas: Canvas, cost: float, portrait: str, mood: str) -> None:
        x, y = self._x(cost), self._board.y + _RAIL
        canvas.shape(FRect(x - 14, y + 10, 28, 20), flat("M14 0L27 20H1Z", BRASS[0]))
        plate = FRect(x - 92, y + 28, 184, 76)
        canvas.plate(plate, plates.GOLDEN)
        medallion(canvas, portrait, mood, (plate.x + 42, plate.centery), 68)
        words = FRect(plate.x + 80, plate.y + 3, 98, 28)
        canvas.text(tr("You"), words, theme.SMALL_BOLD, theme.INK, CENTRE)
        canvas.text(str(round(cost)), FRect(words.x, plate.y + 26, words.w, 48), _COST, theme.INK, CENTRE)


def draw_waiting(canvas: Canvas, board: FRect, marks: Mapping[str, int]) -> None:
    for spot, level in zip(columns(board.inflate(-120, 0), len(LEVELS)), LEVELS, strict=True):
        mood = "calm" if level in marks else "thinking"
        _draw_opponent(canvas, level, mood, (spot.centerx, board.y + 90), marks.get(level))


def _draw_opponent(canvas: Canvas, level: str, mood: str, top: theme.Point, cost: int | None) -> None:
    x, y = top
    medallion(canvas, level, mood, (x, y + 76), 116)
    plate = FRect(x - _APART / 2 + 2, y + 128, _APART - 4, 60)
    canvas.plate(plate, plates.PLAQUE)
    name = FRect(plate.x + 2, plate.y + 3, plate.w - 4, 28)
    canvas.text(opponent_name(level), name, theme.SMALL_BOLD, align=CENTRE)
    told = tr("Playing…") if cost is None else trn("{n} point", "{n} points", cost)
    canvas.text(told, name.move(0, 26), theme.SMALL_BOLD, theme.PALE_GOLD, CENTRE)


def _worst(rating: Rating) -> float:
    """The cost at the scale's start."""
    return 1.25 * max(40, rating.cost, *rating.marks.values())
