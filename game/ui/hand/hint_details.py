"""A hint in full: its move beside the natural alternative, and where the gap between them comes from."""

from pygame import FRect

from game.ai.evaluate import PARTS, Part
from game.coach.hints import Contrast, Hint
from game.coach.stakes import stakes_of
from game.coach.words import describe
from game.language import Phrase, tr
from game.rules.cards import Card
from game.rules.form import Form
from game.rules.moves import Move
from game.ui.kit import theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, TOP, Canvas
from game.ui.navigator import Navigator
from game.ui.scene import Scene
from game.ui.widgets.buttons import Button, columns, rows, shortcut
from game.ui.widgets.cards import CardLook, draw_card
from game.ui.widgets.frames import MARGIN, dialog, picture_frame
from game.usage import percent

WIDTH = 1280
CARD = 150
_SPREAD = 214  # from the first card of a meld to the last, at most
_STAGE = 226  # the height of a move's frame
_NAMES: dict[Part, Phrase] = {
    "my melds": Phrase("Your melds"),
    "their melds": Phrase("Their melds"),
    "brisques": Phrase("Brisques"),
    "phase 2": Phrase("Last 8 tricks"),
    "race": Phrase("The score"),
}
_SETTLED: dict[Part, Phrase] = {"phase 2": Phrase("Settlement")}
_SHORTEST_SCALE = 20  # points, so that a small gap looks small


class HintDetails(Scene):
    overlay = True

    def __init__(self, go: Navigator, hint: Hint, trumps: str) -> None:
        self._go, self._hint, self._trumps = go, hint, trumps

    def draw(self, canvas: Canvas) -> None:
        hint, close = self._hint, self._go.back
        words = hint.besides
        lead = canvas.measure(hint.why, theme.LABEL, WIDTH - 2 * MARGIN)[1]
        rest = canvas.measure(words, theme.BODY, WIDTH - 2 * MARGIN)[1] if words else 0
        line = 1.4 * canvas.type_size(theme.LABEL)
        stage = _STAGE + 2 * line + 6
        size = WIDTH, 218 + stage + lead + rest
        box = dialog(canvas, tr("Why this move"), size, [Button("close", tr("Close"), close, Act.BACK, primary=True)])
        shortcut(canvas, "W", close)
        left, middle, right = FRect(box.x, box.y, 340, stage), FRect(0, box.y, 470, stage), FRect(0, box.y, 340, stage)
        middle.centerx, right.right = box.centerx, box.right
        self._draw_move(canvas, left if hint.rival else middle, hint.move, hint.chance, lit=True)
        if hint.rival:
            self._draw_move(canvas, right, hint.rival.move, hint.rival.chance, lit=False)
            _draw_parts(canvas, middle, hint.rival, hint.form)
        top = box.y + stage + 10
        canvas.text(hint.why, FRect(box.x, top, box.w, lead + 2), theme.LABEL, theme.PALE_GOLD, CENTRE, TOP)
        canvas.text(words, FRect(box.x, top + lead + 6, box.w, rest + 2), theme.BODY, theme.CREAM, CENTRE, TOP)

    def _draw_move(self, canvas: Canvas, box: FRect, move: Move, chance: float, lit: bool) -> None:
        frame = FRect(box.x, box.y, box.w, _STAGE)
        picture_frame(canvas, frame, lit)
        cards = (Card("7", self._trumps),) if move.kind == "seven" else move.cards
        step = min(46, _SPREAD / max(1, len(cards) - 1))
        for place, card in enumerate(cards):
            off = place - (len(cards) - 1) / 2
            draw_card(
                canvas, CardLook(card, CARD, "lit" if lit else "plain"), (frame.centerx + step * off, frame.centery)
            )
        name, odds = rows(FRect(box.x - 20, frame.bottom + 6, box.w + 40, box.h - _STAGE - 6), 2, 0)
        canvas.text(describe(move, self._trumps), name, theme.LABEL, theme.PALE_GOLD if lit else theme.CREAM, CENTRE)
        if self._hint.for_a_game:
            canvas.text(tr("Wins {percent} of games", percent=percent(chance, 1)), odds, theme.BODY, theme.MIST, CENTRE)


def _draw_parts(canvas: Canvas, box: FRect, rival: Contrast, form: Form) -> None:
    """Draws a bar for each part of the gap, pointing towards the move that it favours."""
    amounts = {part: round(amount) for part, amount in rival.parts if round(amount)}
    scale = max([_SHORTEST_SCALE * stakes_of(form), *map(abs, amounts.values())])
    names = _NAMES | _SETTLED if form.settled else _NAMES
    head, *lines = rows(box, len(PARTS) + 1, 2)
    title = tr("Points that each gains, on average") if amounts else tr("There is nothing between them")
    canvas.text(title, head, theme.SMALL, theme.MIST, CENTRE)
    for (part, points), line in zip(amounts.items(), lines, strict=False):
        ours, name, theirs = columns(line, 3, 0)
        canvas.text(names[part](), name, theme.SMALL_BOLD, theme.CREAM, CENTRE)
        for side, sign, colour in ((ours, 1, theme.PALE_GOLD), (theirs, -1, theme.ICE)):
            canvas.fill(FRect(side.right if sign > 0 else side.x - 2, side.y, 2, side.h + 2), theme.SLATE)
            if sign * points > 0:
                length = (side.w - 50) * abs(points) / scale
                bar = FRect(side.right - length if sign > 0 else side.x, side.centery - 11, length, 22)
                canvas.fill(bar, colour)
                figure = FRect(bar.x - 50 if sign > 0 else bar.right, side.y, 50, side.h)
                canvas.text(str(abs(points)), figure, theme.SMALL_BOLD, colour, CENTRE)
