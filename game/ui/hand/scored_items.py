"""Draws what one player scored in a hand: melds as their cards, and brisques as coins."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.language import Phrase, PluralPhrase
from game.rules.cards import Card, read_cards
from game.rules.moves import SEVEN_POINTS
from game.rules.tally import Tally
from game.rules.tricks import BRISQUE
from game.ui.kit import theme
from game.ui.kit.canvas import CENTRE, TOP, Canvas
from game.ui.kit.easing import clamp, overshoot
from game.ui.table.grouping import arranged
from game.ui.widgets.coins import A_STACK, coin_spot, lying_coin
from game.ui.widgets.fan import fan, fan_width

POUR = 0.06  # seconds between coins
_MOST_KINDS = 6  # of meld in a long hand, beyond which the least are put together
_NO_COURT = read_cards("AH 9S 7D")
_VALUE = theme.Type("serif", 34, fixed=True)


class ScoredItem(NamedTuple):
    name: Phrase
    points: int
    cards: Sequence[Card | None] = ()
    coins: int = 0
    times: int = 1

    @property
    def title(self) -> str:
        return f"{self.name} ×{self.times}" if self.times > 1 else self.name()


def takings(made: Tally, trumps: str, long: bool = False) -> list[ScoredItem]:
    """Lists everything in the tally that scored."""
    cards = {each.meld: arranged([card.plain for card in each.cards], "rank", trumps) for each in made.melds}
    times = Counter(each.meld for each in made.melds)
    found = [ScoredItem(meld.phrase, meld.points * n, cards[meld], times=n) for meld, n in times.items()]
    if long and len(found) > _MOST_KINDS:
        greatest = sorted(found, key=lambda each: -each.points)
        rest = greatest[_MOST_KINDS - 1 :]
        others = ScoredItem(
            Phrase("Other melds"), sum(each.points for each in rest), [each.cards[0] for each in rest[:3]]
        )
        found = [*(each for each in found if each not in rest), others]
    found.append(ScoredItem(Phrase("Carte blanche"), made.carte_blanche, _NO_COURT))
    found.append(
        ScoredItem(Phrase("Seven of trumps"), SEVEN_POINTS * made.sevens, [Card("7", trumps)], times=made.sevens)
    )
    coins = made.brisque_points // BRISQUE
    found.append(ScoredItem(PluralPhrase("{n} brisque", "{n} brisques", n=coins), BRISQUE * coins, coins=coins))
    found.append(ScoredItem(Phrase("Last trick"), made.last_trick, [None, None]))
    return [each for each in found if each.points]


def draw_takings(
    canvas: Canvas, box: FRect, items: Sequence[ScoredItem], ages: Sequence[float], long: bool = False
) -> None:
    """Draws the items that have been given an age so far: in one row if all fit, and otherwise smaller, in two."""
    for wrap, gap in ((190, 30), (120, 14)):
        widths = [max(_width(each, 104), canvas.measure(each.title, theme.SMALL, wrap)[0]) + gap for each in items]
        if sum(widths) <= box.w:
            for place, (item, age) in enumerate(zip(items, ages, strict=False)):
                cell = FRect(box.centerx - sum(widths) / 2 + sum(widths[:place]), box.y, widths[place], box.h)
                _draw_taking(
                    canvas, item, age, (cell.centerx, cell.y + 58), 104, FRect(cell.x, cell.y + 118, cell.w, 42)
                )
                canvas.text(
                    item.title, FRect(cell.x + 4, cell.y + 160, cell.w - 8, 56), theme.SMALL, theme.MIST, CENTRE, TOP
                )
            return
    for item, age, cell in zip(items, ages, _cells(canvas, box, items, long), strict=False):
        left = cell.centerx - (_width(item, 64) + _value_width(item) + 2) / 2
        middle, value = (
            (left + _width(item, 64) / 2, cell.y + 38),
            FRect(left + _width(item, 64) + 2, cell.y + 16, _value_width(item), 42),
        )
        _draw_taking(canvas, item, age, middle, 64, value)
        if canvas.measure(item.title, theme.SMALL, 1000)[0] < cell.w - 8:
            canvas.text(item.title, FRect(cell.x, cell.y + 76, cell.w, 28), theme.SMALL, theme.MIST, CENTRE)


def _cells(canvas: Canvas, box: FRect, items: Sequence[ScoredItem], uneven: bool) -> list[FRect]:
    """Two rows of cells. If they are `uneven`, each is as wide as its item needs, and the rows are balanced."""
    needs = [
        max(_width(each, 64) + _value_width(each), canvas.measure(each.title, theme.SMALL, 1000)[0]) for each in items
    ]
    half, cells = (len(items) + 1) // 2, []
    if uneven:
        half = min(range(1, len(items)), key=lambda count: max(sum(needs[:count]), sum(needs[count:])))
    for row, these in enumerate((needs[:half], needs[half:])):
        widths = [need + (box.w - sum(these)) / len(these) if uneven else box.w / half for need in these]
        top = box.y + row * box.h / 2
        cells += [FRect(box.x + sum(widths[:place]), top, wide, box.h / 2) for place, wide in enumerate(widths)]
    return cells


def _value_width(item: ScoredItem) -> float:
    return max(66, 20 * len(str(item.points)))


def _draw_taking(
    canvas: Canvas, item: ScoredItem, age: float, middle: theme.Point, height: float, value: FRect
) -> None:
    drop = 0 if canvas.settings.reduced_motion else 22 * (1 - overshoot(age / 0.25, 2))
    fan(canvas, item.cards, (middle[0], middle[1] - drop), height)
    coins = _pour(canvas, item.coins, middle, height / 80, age)
    canvas.text(str(BRISQUE * coins if item.coins else item.points), value, _VALUE, align=CENTRE)


def _width(item: ScoredItem, height: float) -> float:
    return fan_width(len(item.cards), height) if item.cards else height * 0.6 * -(-item.coins // A_STACK)


def _pour(canvas: Canvas, count: int, middle: theme.Point, size: float, age: float) -> int:
    """Draws coins falling into stacks. Returns how many have begun to fall."""
    foot = middle[0] - 23 * size * ((count - 1) // A_STACK), middle[1] + 24 * size
    fallen = count if canvas.settings.reduced_motion else min(count, int(age / POUR) + 1)
    for number in range(fallen):
        x, y = coin_spot(foot, number, size)
        above = 0 if canvas.settings.reduced_motion else 1 - clamp((age - number * POUR) / 0.2) ** 2
        lying_coin(canvas, (x, y - 70 * above), size)
    return fallen
