"""The menu of puzzles."""

import secrets
from concurrent.futures import Future
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.coach.puzzles import DIFFICULTIES, Puzzle, puzzle
from game.coach.puzzles.terms import Kind
from game.language import Phrase, PhraseIn, tr, trn
from game.play.puzzle_seat import PuzzleSeat
from game.rules.cards import Card, read_cards
from game.rules.switches import TWO_PACK
from game.ui.kit import plates, theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.mode import ModeContext
from game.ui.scene import Scene
from game.ui.seating import computer
from game.ui.widgets.buttons import Button, button, columns, rows
from game.ui.widgets.fan import fan
from game.ui.widgets.frames import picture_frame
from game.ui.widgets.place import NAME, place


class _PuzzleTile(NamedTuple):
    """How one kind of puzzle is shown. `labels` and `keys` have an entry for each difficulty."""

    title: Phrase
    about: Phrase
    theirs: tuple[Card | None, ...]
    mine: tuple[Card, ...]
    labels: tuple[Phrase, ...]
    keys: str


OPEN_KEYS = "EDH"
_LEVELS = PhraseIn("puzzle", "Easy"), PhraseIn("puzzle", "Medium"), PhraseIn("puzzle", "Hard")
_TILES: dict[Kind, _PuzzleTile] = {
    "choice": _PuzzleTile(
        Phrase("Find the move"),
        Phrase("A moment in phase 1 of a real hand, where one move stands out"),
        read_cards("TS"),
        read_cards("QS JD AS 7H"),
        _LEVELS,
        "123",
    ),
    "open": _PuzzleTile(
        Phrase("Open endings"),
        Phrase("Both hands lie face up, and only one order of play takes the most"),
        read_cards("TC KC 9H"),
        read_cards("AC QC TH"),
        _LEVELS,
        OPEN_KEYS,
    ),
    "counted": _PuzzleTile(
        Phrase("Counted endings"),
        Phrase("Their cards lie face down: work them out from the play"),
        (None,) * 4,
        read_cards("AD TD KH JC"),
        (Phrase("Four cards"), Phrase("Six cards"), Phrase("Eight cards")),
        "468",
    ),
}


class PuzzleMenu(Scene):
    """Shows the three kinds of puzzle, and has the chosen one made in the background."""

    def __init__(self, context: ModeContext) -> None:
        self._go, self._preferences, self._worker = context.go, context.services.preferences, context.worker
        self._last: tuple[Kind, str] = "choice", DIFFICULTIES[0]
        self._puzzle_job: Future[Puzzle] | None = None

    def update(self, step: float) -> bool:
        if not (self._puzzle_job and self._puzzle_job.done()):
            return False
        made, self._puzzle_job = self._puzzle_job.result(), None
        onward = [
            Button("all puzzles", Phrase("All puzzles"), self._go.back, "N"),
            Button("another", PhraseIn("puzzle", "Another"), self._another, Act.CONFIRM, primary=True),
        ]
        self._go.show_puzzle(PuzzleSeat(made, self._worker, self._count_solved), computer("club"), onward)
        return True

    def leave(self) -> None:
        if self._puzzle_job:
            self._puzzle_job.cancel()

    def set(self, kind: Kind, difficulty: str) -> None:
        self.leave()
        self._last, counting = (kind, difficulty), self._preferences.now.count_played
        self._puzzle_job = self._worker.submit(puzzle, secrets.randbits(32), difficulty, kind, counting)

    def draw(self, canvas: Canvas) -> None:
        title = tr("Puzzles") if self._preferences.now.form == TWO_PACK else tr("Two-pack puzzles")
        corner = place(canvas, "library", title, [Button("back", tr("Back"), self._go.back, Act.BACK)])
        told = self._last[0]
        for spot, kind in zip(columns(FRect(150, 94, 1066, 484).move(corner), 3, 26), _TILES, strict=True):
            if self._draw_kind(canvas, spot, kind):
                told = kind
        about = tr("Setting a puzzle…") if self._puzzle_job else _TILES[told].about()
        canvas.text(about, FRect(170, 608, 1026, 44).move(corner), theme.LEAD, theme.CREAM, CENTRE)
        solved = trn(
            "{n} puzzle solved. Only those with no wrong card and no help count.",
            "{n} puzzles solved. Only those with no wrong card and no help count.",
            self._preferences.now.puzzles_solved,
        )
        canvas.text(solved, FRect(170, 658, 1026, 34).move(corner), theme.SMALL_BOLD, theme.PALE_GOLD, CENTRE)

    def _draw_kind(self, canvas: Canvas, box: FRect, kind: Kind) -> bool:
        """Draws one kind of puzzle with its buttons, and returns whether one of those is highlighted."""
        picture, names = _TILES[kind], [f"{kind} {difficulty}" for difficulty in DIFFICULTIES]
        hot, frame = canvas.controls.hot in names, FRect(box.x + 8, box.y, box.w - 16, 290)
        picture_frame(canvas, frame, hot)
        fan(canvas, picture.theirs, (frame.centerx, frame.y + 76), 96)
        fan(canvas, picture.mine, (frame.centerx, frame.y + (196 if hot else 202)), 126, "lit" if hot else "plain")
        plate = FRect(box.x, frame.bottom - 6, box.w, 42)
        canvas.plate(plate, plates.PLAQUE)
        canvas.text(picture.title(), plate.inflate(-10, -4), NAME, theme.CREAM, CENTRE)
        spots = rows(FRect(box.x + 34, plate.bottom + 8, box.w - 68, box.bottom - plate.bottom - 6), 3, 6)
        for spot, name, label, key, difficulty in zip(
            spots, names, picture.labels, picture.keys, DIFFICULTIES, strict=True
        ):
            start = partial(self.set, kind, difficulty)
            button(canvas, spot, Button(name, label(), start, key, primary=self._last == (kind, difficulty)))
        return hot

    def _another(self) -> None:
        self._go.back()
        self.set(*self._last)

    def _count_solved(self, solved: bool) -> None:
        if solved:
            self._preferences.change(puzzles_solved=self._preferences.now.puzzles_solved + 1)
