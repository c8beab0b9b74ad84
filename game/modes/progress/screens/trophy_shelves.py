"""The Trophies tab."""

from functools import partial

from pygame import FRect

from game.language import Phrase, tr, trc
from game.play.trophy_case import TrophyCase
from game.rules.switches import TWO_PACK
from game.store.trophies import PRIZES, TROPHIES, Occasion
from game.ui.characters import opponent_name
from game.ui.kit import plates, theme
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.controls import Control
from game.ui.phrases import day
from game.ui.widgets import samples
from game.ui.widgets.buttons import columns, focus_ring, rows
from game.ui.widgets.felt_and_back_names import describe_prize
from game.ui.widgets.frames import progress_bar
from game.ui.widgets.trophies import STORIES, TrophyText, draw_medal
from game.usage import percent

_ABREAST = 11
_SO_FAR, _SO_FAR_IN_TWO_PACKS = Phrase("{n:,} of {goal:,}"), Phrase("{n:,} of {goal:,}, in two-pack games")
_LIT = plates.SHEEN._replace(opacity=0.2, edge=theme.PALE_GOLD, cut=10)


class TrophyShelves:
    """Draws the trophies on shelves, with the details of the one that was last pointed at."""

    def __init__(self, trophy_case: TrophyCase) -> None:
        self._trophy_case = trophy_case
        self.stories = {name: STORIES[name] for name in TROPHIES}
        self.stories |= {name: TrophyText(each.title, each.line) for name, each in trophy_case.mode_trophies().items()}
        self.chosen = next(iter(TROPHIES))

    def draw(self, canvas: Canvas, box: FRect) -> None:
        canvas.plate(box, plates.BOARD)
        shelves = rows(FRect(box.x + 18, box.y + 14, box.w - 36, 348), -(-len(self.stories) // _ABREAST), 5)
        for shelf in shelves:
            canvas.fill(FRect(shelf.x, shelf.bottom, shelf.w, 3), theme.GOLD)
        self.chosen = next((name for name in self.stories if canvas.controls.hot == f"trophy {name}"), self.chosen)
        spots = (spot for shelf in shelves for spot in columns(shelf, _ABREAST, 0))
        for spot, name in zip(spots, self.stories, strict=False):
            self._draw_trophy(canvas, spot, name)
        self._draw_details(canvas, FRect(box.x + 18, box.y + 368, box.w - 36, 128))

    def _draw_trophy(self, canvas: Canvas, box: FRect, name: str) -> None:
        control = canvas.add(Control(f"trophy {name}", box, partial(setattr, self, "chosen", name)))
        if name == self.chosen:
            canvas.plate(box.inflate(0, -2), _LIT)
        won, (_, reached, goal) = self._trophy_case.has(name), self._trophy_case.exhibits()[name]
        draw_medal(canvas, name, box.center, round(box.h - 2), won)
        if goal > 1 and not won:
            tag = FRect(box.centerx - 30, box.bottom - 22, 60, 23)
            canvas.plate(tag, plates.PLAQUE)
            figures = f"{reached}/{goal}" if goal < 100 else percent(100 * reached // goal / 100)
            canvas.text(figures, tag, theme.EMBLEM, align=CENTRE)
        focus_ring(canvas, control.name, box.inflate(-8, -8))

    def _draw_details(self, canvas: Canvas, box: FRect) -> None:
        name, trophy_case = self.chosen, self._trophy_case
        (first, reached, goal), won = trophy_case.exhibits()[name], trophy_case.has(name)
        canvas.plate(box, plates.PLAQUE._replace(inlay=True, cut=14))
        draw_medal(canvas, name, (box.x + 70, box.centery), 112)
        x, width = box.x + 142, 660
        canvas.text(str(self.stories[name].title), FRect(x, box.y + 6, width, 50), theme.HEADING, theme.PALE_GOLD)
        canvas.text(str(self.stories[name].line), FRect(x, box.y + 54, width, 34))
        foot = FRect(x, box.y + 88, width, 30)
        two_pack = name in TROPHIES and TROPHIES[name].forms == (TWO_PACK,) and name != "full-album"
        if won:
            canvas.text(_when(first), foot, theme.SMALL_BOLD, theme.MINT)
        elif goal > 1:
            progress_bar(canvas, FRect(x, foot.centery - 5, 300, 10), reached / goal)
            so_far = (_SO_FAR_IN_TWO_PACKS if two_pack else _SO_FAR)(n=reached, goal=goal)
            canvas.text(so_far, FRect(x + 314, foot.y, 340, foot.h), theme.SMALL_BOLD, theme.MIST)
        else:
            canvas.text(
                tr("Still to be won, in a two-pack game.") if two_pack else tr("Still to be won."),
                foot,
                theme.SMALL_BOLD,
                theme.MIST,
            )
        if prize := PRIZES.get(name):
            samples.PICTURES[prize.setting](canvas, FRect(box.right - 266, box.y + 18, 104, 92), prize.choice)
            canvas.text(
                describe_prize(prize), FRect(box.right - 150, box.y + 10, 138, 108), theme.SMALL_BOLD, theme.PALE_GOLD
            )


def _when(first: Occasion | None) -> str:
    if first and first.place:
        return tr("Won on {day}, at {place}.", day=day(first.began), place=first.place)
    return (
        tr("Won on {day}, against {name}.", day=day(first.began), name=opponent_name(first.level))
        if first
        else trc("a trophy", "Won.")
    )
