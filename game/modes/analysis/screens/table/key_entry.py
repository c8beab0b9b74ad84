"""Setting up the analysis table from the keyboard."""

from functools import partial

from game.language import tr, trc
from game.modes.analysis.screens.table.dials import is_dial, with_dial_set
from game.modes.analysis.screens.table.editor import PositionEditor
from game.rules.cards import RANKS, SUITS, Card, index_of
from game.ui.kit.canvas import Canvas
from game.ui.widgets.buttons import shortcut


def _suit_keys() -> dict[str, str]:
    # Translators: Typed after a rank. None may be a letter that the cards show, or a key of "Set up a position".
    keys = trc("keys for spades, hearts, diamonds and clubs", "S H D C")
    return dict(zip(keys.split(), SUITS, strict=True))


def _rank_keys() -> dict[str, str]:
    """What the cards show in their corners. A ten is either of its figures, or T where no suit has that key."""
    shown = {key: rank for rank in RANKS for key in index_of(rank)}
    return shown if "T" in _suit_keys() else {"T": "T"} | shown


class KeyEntry:
    """Takes a rank and then a suit as a card, and digits as the value of the focused dial."""

    def __init__(self, editor: PositionEditor) -> None:
        self._editor = editor
        self.rank = ""  # typed, and waiting for its suit
        self._figures = ""
        self._presses = -1  # the count of presses at the last key typed; any other press cancels the typing

    @property
    def prompt(self) -> str:
        spades, hearts, diamonds, clubs = _suit_keys()
        keys = {"spades": spades, "hearts": hearts, "diamonds": diamonds, "clubs": clubs}
        return tr(
            "Now the suit of the {rank}: {spades}, {hearts}, {clubs} or {diamonds}.", rank=index_of(self.rank), **keys
        )

    def add_keys(self, canvas: Canvas, cards: bool) -> None:
        """Adds the keys. Call it before other controls are added, so that H means hearts after a rank."""
        controls = canvas.controls
        if controls.presses != self._presses:
            self.rank = self._figures = ""
        if controls.focus_shown and controls.focus and is_dial(controls.focus):
            for figure in "0123456789":
                shortcut(canvas, figure, partial(self._type_figure, controls.presses + 1, controls.focus, figure))
        if cards:
            for key, rank in _rank_keys().items():
                shortcut(canvas, key, partial(self._type_rank, controls.presses + 1, rank))
        if self.rank:
            for key, suit in _suit_keys().items():
                shortcut(canvas, key, partial(self._editor.put, Card(self.rank, suit), self._editor.zone))
                controls.drawn[-1].sound = "slide"

    def _type_rank(self, presses: int, rank: str) -> None:
        self.rank, self._presses = rank, presses

    def _type_figure(self, presses: int, dial: str, figure: str) -> None:
        longest = 4 if dial.startswith("score") else 2
        self._figures, self._presses = (self._figures + figure)[-longest:], presses
        self._editor.change(with_dial_set(self._editor.board, dial, int(self._figures)))
