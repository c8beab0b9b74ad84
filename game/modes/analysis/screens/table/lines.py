"""The strip of moves under the analysis table: the game's line, the lines tried, and a solved ending's best."""

from functools import partial

from pygame import FRect

from game.coach.words import aim_named
from game.language import Phrase, tr, trc
from game.modes.analysis.positions import Position
from game.modes.analysis.screens.grades import COLOURS
from game.modes.analysis.study import Study
from game.ui.kit import plates, theme
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.controls import Control
from game.ui.widgets.buttons import Button, button
from game.ui.widgets.chart import diamond

_COLUMNS, _STEP, _ROW = 17, 51, 40
_TILES = (plates.TILE, theme.INK), (plates.BUTTON._replace(edge=theme.SKY, cut=3), theme.CREAM)  # by side
_FACE = theme.Type("bold", 18, fixed=True)
_POINTER = '<path d="M0 0H15L10 9V41L15 50H0L5 41V9Z" fill="#ffc83c" stroke="#0b131d"/>'
_HOW = Phrase("Click a card to ask about it, and again to try it in a line of your own.")
_HOW_BY_PAD = Phrase("Choose a card to ask about it, and again to try it in a line of your own.")


def draw_lines(canvas: Canvas, box: FRect, study: Study) -> None:
    canvas.plate(box, plates.TRAY)
    at, best, (main, *branches) = study.at, study.best_line, study.at.path[0].lines()
    first = max(1, min(at.index - (2 if best else 7), max(at.line[-1].index, len(main) - 1) - _COLUMNS + 3))
    spots = {each: (each.index, 0) for each in main}
    # Each line takes the highest row that has room, beginning with the one that this position is on.
    for whole in ((*at.earlier, *at.line), *branches):
        line = [each for each in whole if each not in spots]
        taken = {row for column, row in spots.values() if line and line[0].index - 1 <= column <= line[-1].index + 1}
        free = [row for row in range(1, 3 - bool(best)) if row not in taken]
        spots |= {each: (each.index, free[0]) for each in line if free}
    spots |= {each: (each.index, 2) for each in best}

    def tile(each: Position) -> FRect:
        column, row = spots[each]
        return FRect(box.x + 170 + (column - first) * _STEP, box.y + 9 + row * _ROW, _STEP - 5, _ROW - 6)

    shown = [each for each in spots if first <= each.index < first + _COLUMNS]
    for each in (each for each in shown if each.earlier[-1] in spots or each in best):
        to, start = tile(each), tile(best[best.index(each) - 1] if each in best[1:] else each.earlier[-1])
        x = max(start.centerx, box.x + 160)
        canvas.fill(FRect(x, min(start.centery, to.centery), 2, abs(to.y - start.y)), theme.MIST)
        canvas.fill(FRect(x, to.centery, to.x - x, 2), theme.MIST)
    for each in shown:
        go = partial(study.follow, each) if each in best else partial(study.go, each.earlier[-1], each.move)
        name = canvas.add(Control(f"step {spots[each]}", tile(each), go, focusable=False, repeats=True)).name
        if canvas.controls.hot == name or (each in at.onward and each.move == study.chosen):
            canvas.plate(tile(each).inflate(8, 8), plates.FOCUS)
        _draw_tile(canvas, tile(each), study, each)
    if at in spots:  # a pointer stands between the last move made and the next
        canvas.shape(FRect(tile(at).right - 5, tile(at).y - 9, 15, _ROW + 10), _POINTER)
    home = partial(study.go, study.left_at) if study.left_at is not at else None
    labels = {
        0: Button("game's line", trc("a line of play", "The game") if study.review else tr("The start"), home, "G")
    }
    labels |= (
        {2: Button("best line", tr("Best line"), partial(study.follow, best[0]), "B", repeats=True)} if best else {}
    )
    for row, spec in labels.items():
        button(canvas, FRect(box.x + 8, box.y + 9 + row * _ROW, 148, _ROW - 6), spec, theme.SMALL_BOLD)
    if not (branches or best or study.opponent or (study.given and main[1:])):
        how = _HOW_BY_PAD if canvas.controls.pad else _HOW
        canvas.text(how(), FRect(box.x + 170, box.y + 9 + _ROW, box.w - 180, _ROW - 6), theme.SMALL, theme.MIST)


def _draw_tile(canvas: Canvas, box: FRect, study: Study, position: Position) -> None:
    """A tile is the move that led to a position: a card, or the points of a declaration in four characters."""
    move, before = position.move, position.earlier[-1]
    assert move
    plate, ink = _TILES[before.state.turn != study.seat]
    canvas.plate(box, plate)
    aim = aim_named(move, before.state.trumps)
    # Translators: Declaring nothing, on a tile with room for four letters.
    others = {"pass": trc("a move", "Pass"), "seven": "+10"}
    words = f"{aim.meld.points:+}"[-4:] if aim else others.get(move.kind) or move.card.label
    canvas.text(words, box, _FACE, ink, CENTRE)
    if position.in_game and (decision := study.decision_at(before)) and decision.is_fault:
        diamond(canvas, (box.centerx, box.y - 1), 15, COLOURS[decision.grade])
