"""The dialog for a head start: points given to one player before the first card."""

from itertools import cycle

from pygame import FRect

from game.language import Phrase, tr, trc
from game.store.settings import LEAST_TO_GO, Settings
from game.ui.characters import CHARACTERS
from game.ui.kit import theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.navigator import Navigator
from game.ui.preferences import Preferences
from game.ui.scene import Scene
from game.ui.seating import own_player
from game.ui.table.geometry import MARKER
from game.ui.table.markers import draw_marker
from game.ui.widgets.buttons import Button
from game.ui.widgets.chips import TARGETS, chips
from game.ui.widgets.choices import segments, walk
from game.ui.widgets.drums import ScoreDrums
from game.ui.widgets.frames import dialog

POINTS = (50, 100, 200, 300, 400, 500, 750, 1000)
USUAL = 200
NOBODY, PLAYER, OPPONENT = 0, 1, -1  # the sign of the `head_start` setting
_NOTE = Phrase("A game with a head start is not rated, and wins no high score or trophy.")


def opponent_label(settings: Settings) -> str:
    return tr("Your friend") if settings.two_people else CHARACTERS[settings.level].name


class HeadStart(Scene):
    overlay = True

    def __init__(self, go: Navigator, preferences: Preferences, other: str = "") -> None:
        self._other = other or opponent_label(preferences.now)
        self._go, self._preferences = go, preferences
        self._points = max(self._start) or USUAL
        self._counter = ScoreDrums(self._start)

    @property
    def _start(self) -> tuple[int, int]:
        return self._preferences.now.start(self._preferences.now.target)

    @property
    def _favoured(self) -> int:
        mine, theirs = self._start
        return PLAYER if mine else OPPONENT if theirs else NOBODY

    def update(self, step: float) -> bool:
        self._counter.goal = self._start
        return self._counter.update(step, 0 if self._preferences.now.reduced_motion else 0.4)

    def draw(self, canvas: Canvas) -> None:
        settings = self._preferences.now
        box = dialog(
            canvas, tr("Head start"), (960, 580), [Button("done", tr("Done"), self._go.back, Act.BACK, primary=True)]
        )
        walk(canvas, ("favoured", "points", "done"))
        for side, name in enumerate((own_player(settings).name, self._other)):
            marker = FRect((0, box.y + 4), MARKER)
            marker.centerx = box.centerx + (-230, 230)[side]
            draw_marker(canvas, marker, side, name, self._counter.shown[side], settings.target)
        who = {PLAYER: tr("For you"), NOBODY: trc("a head start", "None"), OPPONENT: tr("For your opponent")}
        segments(canvas, "favoured", FRect(box.centerx - 366, box.y + 176, 732, 48), who, self._favoured, self._favour)
        offered = [points for points in POINTS if points <= max(POINTS[0], settings.target - LEAST_TO_GO)]
        row = FRect(box.centerx - 45 * len(offered), box.y + 246, 90 * len(offered), 78)
        colours = dict(zip(offered, cycle(TARGETS.values())))
        chips(canvas, "points", row, colours, max(self._start), self._give)
        canvas.text(_NOTE(), FRect(box.x, box.bottom - 44, box.w, 40), theme.BODY, theme.MIST, CENTRE)

    def _favour(self, who: int) -> None:
        self._preferences.change(head_start=who * self._points)

    def _give(self, points: int) -> None:
        self._points = points
        self._favour(self._favoured or PLAYER)
