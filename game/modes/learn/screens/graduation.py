"""The screen at the end of the guided hand."""

from collections.abc import Sequence

from pygame import FRect

from game.language import tr, trc, trn
from game.rules.cards import Cards, read_cards
from game.rules.events import Trick
from game.rules.sheet import HandScore
from game.rules.tally import Tally
from game.ui.kit import plates, theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, TOP, Canvas
from game.ui.kit.easing import overshoot
from game.ui.scene import Scene
from game.ui.services import Services
from game.ui.table.grouping import arranged
from game.ui.widgets import sunburst
from game.ui.widgets.buttons import Button, button_row, columns
from game.ui.widgets.confetti import Confetti
from game.ui.widgets.fan import fan
from game.ui.widgets.frames import flourish, medallion
from game.ui.widgets.stamp import FALL, stamp

_FIRST, _APART = 0.55, 0.45  # seconds before the first feat appears, and between two feats
_SEALED = _FIRST + 3 * _APART + 0.2
_DIPLOMA = plates.PAGE._replace(edge=theme.GOLD, edge_width=5, cut=22, inlay=True)
_NAME = theme.Type("serif", 46, fixed=True)
_FAN = 132


class Graduation(Scene):
    """Fills in and stamps a diploma, while Pip offers a real game."""

    def __init__(self, services: Services, hand: HandScore, first: Trick, buttons: Sequence[Button], note: str) -> None:
        """`first` is the hand's first trick, and `note` is shown above the buttons."""
        self._services, self._buttons, self._note = services, buttons, note
        self._made, theirs = hand.tallies
        self._won = self._made.total > theirs.total
        self._feats = _feats(self._made, first, hand.trumps)
        self._confetti = Confetti()
        settings = services.preferences.now
        self._age = _SEALED + FALL if settings.reduced_motion or settings.speed == "instant" else 0.0
        services.audio.play("win")

    def update(self, step: float) -> bool:
        before, self._age = self._age, min(_SEALED + FALL, self._age + step)
        if any(before < _FIRST + _APART * place <= self._age for place in range(len(self._feats))):
            self._services.audio.play("snap")
        if before < _SEALED <= self._age:
            self._services.audio.play("stamp")
            width, height = self._services.size()
            for share in (0.2, 0.5, 0.8):
                self._confetti.burst((width * share, height * 0.4), 44, 1000, 1.7)
        return self._confetti.update(step) | (before != self._age)

    def hurry(self) -> bool:
        running, self._age = self._age < _SEALED, _SEALED + FALL
        self._confetti.clear()
        return running

    def draw(self, canvas: Canvas) -> None:
        x, y = canvas.box.center
        sunburst.sunburst(canvas, sunburst.CRIMSON)
        canvas.text(tr("You can play Bezique!"), FRect(x - 600, y - 372, 1200, 70), theme.TITLE, align=CENTRE)
        self._draw_diploma(canvas, FRect(x - 640, y - 286, 920, 530))
        self._draw_pip(canvas, FRect(x + 316, y - 286, 330, 530))
        canvas.text(self._note, FRect(x - 640, y + 258, 1280, 32), theme.SMALL, theme.CREAM, CENTRE)
        button_row(canvas, FRect(x - 520, y + 298, 1040, 58), self._buttons, 330)
        for control in canvas.controls.drawn:
            control.commits = self._age < _SEALED and Act.BACK not in control.keys
        self._confetti.draw(canvas)

    def _draw_diploma(self, canvas: Canvas, box: FRect) -> None:
        canvas.plate(box.inflate(16, 16), plates.SURROUND)
        canvas.plate(box, _DIPLOMA)
        line = FRect(box.x + 30, box.y + 22, box.w - 60, 44)
        canvas.text(tr("The card room of the Grand Hotel admits"), line, theme.LEAD, theme.TEAL, CENTRE)
        name = self._services.preferences.now.name or tr("Our newest player")
        canvas.text(name, FRect(line.x, line.bottom, line.w, 66), _NAME, theme.INK, CENTRE)
        flourish(canvas, (box.centerx, box.y + 146), 520)
        cells = columns(FRect(box.x + 40, box.y + 176, box.w - 80, 230), len(self._feats))
        for place, ((cards, title, words), cell) in enumerate(zip(self._feats, cells, strict=True)):
            if (age := self._age - _FIRST - _APART * place) > 0:
                fan(canvas, cards, (cell.centerx, cell.y + _FAN / 2 - 30 * (1 - overshoot(age / 0.3, 2.2))), _FAN)
                canvas.text(title, FRect(cell.x, cell.y + 150, cell.w, 42), theme.LEAD, theme.RUBY, CENTRE)
                canvas.text(words, FRect(cell.x, cell.y + 192, cell.w, 66), theme.BODY, theme.INK, CENTRE, TOP)
        total = tr("{points} points in a first hand", points=self._made.total)
        canvas.text(total, FRect(box.x + 56, box.bottom - 86, 480, 56), theme.HEADING, theme.INK)
        if self._age >= _SEALED:
            stamp(
                canvas,
                trc("stamp", "Graduated"),
                (box.right - 180, box.bottom - 56),
                theme.RUBY,
                self._age - _SEALED,
                38,
            )

    def _draw_pip(self, canvas: Canvas, box: FRect) -> None:
        said = (
            tr("Cor, you beat me! Now a real game: first to 1000. I'll be ready this time.")
            if self._won
            else tr("That was only one hand. Now a real game: first to 1000. You'll soon catch me!")
        )
        medallion(canvas, "beginner", "pleased", (box.centerx, box.bottom - 150), 290)
        height = canvas.measure(said, theme.LABEL, box.w - 40)[1] + 30
        bubble = FRect(box.x, box.bottom - 322 - height, box.w, height)
        canvas.plate(bubble, plates.PAPER._replace(bottom=theme.CREAM))
        tail = f'<path d="M0 0H30L15 22Z" fill="{plates.hex_of(theme.CREAM)}"/>'
        canvas.shape(FRect(bubble.centerx - 15, bubble.bottom - 3, 30, 22), tail)
        canvas.text(said, bubble.inflate(-36, -20), theme.LABEL, theme.INK, CENTRE)


def _feats(made: Tally, first: Trick, trumps: str) -> list[tuple[Cards, str, str]]:
    """The diploma's entries, as cards, a title and a line. The script ensures a trick and a meld, but no brisque."""
    best = max(made.melds, key=lambda each: each.meld.points)
    brisques = tuple(dict.fromkeys(made.brisques))[:4] or read_cards("AS TS")
    return [
        ((first.answer, first.led), trn("{n} trick", "{n} tricks", made.tricks), tr("This was your first")),
        (
            tuple(arranged([card.plain for card in best.cards], "rank", trumps)),
            trn("{n} meld", "{n} melds", len(made.melds)),
            tr("Best: {title}, {points}", title=best.meld.title, points=best.meld.points),
        ),
        (brisques, trn("{n} brisque", "{n} brisques", len(made.brisques)), tr("Aces and tens won")),
    ]
