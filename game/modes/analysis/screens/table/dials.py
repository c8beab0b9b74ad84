"""The dials for a position's scores, brisques and stock, which are turned by their arrows or typed into."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial

from pygame import FRect

from game.language import tr
from game.modes.analysis.board.flaws import BRISQUE_DIALS, SCORES
from game.modes.analysis.board.position import BRISQUES, BoardPosition
from game.rules.dealing import STOCK_SIZE
from game.ui.kit import plates, theme
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.controls import Control
from game.ui.kit.lettering import shortened
from game.ui.table.markers import MARKER, SIDE_COLOURS
from game.ui.widgets.buttons import columns, focus_ring
from game.ui.widgets.drums import drums

WRONG = plates.FOCUS._replace(edge=(255, 128, 112), cut=8)
FIGURE = theme.Type("serif", 36, fixed=True)
_ARROW = 22  # units; the height of the strip that holds an arrow

Change = Callable[[BoardPosition], object] | None  # None for a dial that is only read


def with_dial_set(board: BoardPosition, name: str, value: int) -> BoardPosition:
    """The board with the named dial set as near to `value` as it goes. Brisques below 0 mean "not known"."""
    if name == "stock":
        return replace(board, stock=max(2, min(STOCK_SIZE, value + value % 2)))
    kind, side = name.split()
    if kind == "score":
        return board.with_score(int(side), value)
    return board.with_brisques(int(side), min(value, BRISQUES) if value >= 0 else None)


def is_dial(name: str | None) -> bool:
    return name in ("stock", "score 0", "score 1", "brisques 0", "brisques 1")


def draw_marker(
    canvas: Canvas, box: FRect, board: BoardPosition, side: int, name: str, shown: float, change: Change
) -> None:
    canvas.plate(box, MARKER)
    score, won = FRect(box.x + 14, box.y + 58, 160, 46), FRect(box.x + 200, box.y + 58, 52, 46)
    name = shortened(name, score.w)
    canvas.text(name, FRect(score.x - 4, box.y + 9, score.w + 8, 28), theme.SMALL_BOLD, SIDE_COLOURS[side], CENTRE)
    drums(canvas, score, shown)
    _dial(canvas, SCORES[side], score, board, board.scores[side] // 10 * 10, (1000, 100, 10, 0), change)
    canvas.text(tr("Brisques"), FRect(won.x - 22, box.y + 9, won.w + 44, 28), theme.SMALL, theme.MIST, CENTRE)
    count = board.brisques[side]
    _figure(canvas, won, "?" if count is None else str(count))
    if not board.rules.as_taken:  # or else the score includes them
        _dial(canvas, BRISQUE_DIALS[side], won, board, -1 if count is None else count, (1,), change)


def draw_stock_dial(canvas: Canvas, box: FRect, board: BoardPosition, change: Change) -> None:
    digits = f"{board.stock:02}"
    for drum, digit in zip(columns(box, len(digits), 5), digits, strict=True):
        _figure(canvas, drum, digit)
    _dial(canvas, "stock", box, board, board.stock, (10, 2), change)


def _figure(canvas: Canvas, box: FRect, text: str) -> None:
    canvas.plate(box, plates.TILE)
    canvas.text(text, box.inflate(0, 8), FIGURE, theme.INK, CENTRE)


def _dial(
    canvas: Canvas, name: str, box: FRect, board: BoardPosition, value: int, steps: Sequence[int], change: Change
) -> None:
    """Adds a dial's controls and arrows. `steps` are what each drum adds; to the keyboard, all are one control."""
    if not change:
        return

    def turn(by: int) -> None:
        change(with_dial_set(board, name, value + by))

    least, reach = min(filter(None, steps)), box.inflate(0, 2 * _ARROW)
    canvas.add(Control(name, reach, adjust=lambda by: turn(by * least), pad_skips=True))
    focus_ring(canvas, name, reach.inflate(0, -6))
    for drum, step in zip(columns(reach, len(steps), 5), steps, strict=True):
        if not step:
            continue
        for by, top in ((step, drum.y), (-step, drum.centery)):
            half = FRect(drum.x - 2, top, drum.w + 4, drum.h / 2)
            arrow = Control(f"{name} {by:+}", half, partial(turn, by), sound="tick", focusable=False, repeats=True)
            hot = canvas.controls.hot == canvas.add(arrow).name
            y = drum.y + 3 if by > 0 else drum.bottom - 19
            canvas.shape(FRect(drum.centerx - 14, y, 28, 16), _arrow(by > 0, hot))


@cache
def _arrow(up: bool, hot: bool) -> str:
    path = "M2 14L14 2L26 14Z" if up else "M2 2L14 14L26 2Z"
    fill = "#fff8dc" if hot else "#d9b25e"
    return f'<path d="{path}" fill="{fill}" stroke="#3d2608" stroke-linejoin="round"/>'
