"""The gap in a broken meld: which cards would fill it, and the outline that lies in their place."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import Surface

from game.rules.cards import RANKS, Card, Cards, index_of
from game.rules.declaring import is_broken
from game.rules.melds import Meld, recipes
from game.rules.view import View
from game.ui.kit import lettering, plates, theme
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.table.geometry import card_width
from game.ui.table.grouping import Group
from game.ui.widgets.cards import BADGES, badge

STRIP = 40  # the width of a gap that the next card leaves in sight
_BADGE = 19


class Break(NamedTuple):
    """A meld that may be mended."""

    meld: Meld
    left: Cards  # its cards that are still on the table
    wanted: Cards  # a card that may be of any suit has none

    def home(self, groups: Sequence[Group]) -> int:
        """The group that shows its gap: its own, or else the one that has taken most of its cards."""

        def claim(place: int) -> tuple[bool, int, int]:
            shared = sum(card in self.left for card in groups[place].cards)
            return bool(shared) and groups[place].meld is self.meld, shared, place

        return max(range(len(groups)), key=claim)

    def position(self, group: Group) -> int:
        """How many of the group's cards lie to the left of its gap.

        It is never the last, which lies in full view, and it stands beside another meld's cards and not among them.
        """
        if group.meld is not self.meld:
            return 0
        higher = sum(RANKS.index(card.rank) <= RANKS.index(self.wanted[0].rank) for card in group.cards)
        return higher % len(group.cards)


def breaks(view: View, seat: int) -> list[Break]:
    """A seat's broken melds, the greatest first."""
    found, broken = [], view.broken[seat]
    for aim, recipe in recipes(view.trumps, view.melds_of(seat)).items() if broken else ():
        if is_broken(aim, recipe, broken):
            marked = [card for card in view.table(seat) if aim.meld.mark in card.marks]
            faces = {need: need.faces[0] if len(need.faces) == 1 else Card(need.faces[0].rank, "") for need in recipe}
            wanted = [faces[need] for need in recipe for _ in range(need.number - sum(map(need.takes, marked)))]
            # A spare card with the meld's mark may be lying there already.
            played = [faces[need] for need in recipe if is_broken(aim, (need,), broken)]
            left = tuple(card for card in marked if any(need.takes(card) for need in recipe))
            found.append(Break(aim.meld, left, tuple(wanted or played[:1])))
    return sorted(found, key=lambda each: -each.meld.points)


def draw_gap(canvas: Canvas, wanted: Cards, mark: str, centre: theme.Point, height: float) -> None:
    look = wanted, mark, height, canvas.settings.four_colour
    canvas.picture(("gap", look, canvas.deck.language), partial(_outline, *look, canvas.scale), centre)


def _outline(wanted: Cards, mark: str, height: float, four_colour: bool, scale: float) -> Surface:
    width = card_width(height)
    body = (
        f'<rect x="1.200" y="1.200" width="{width - 2.4}" height="{height - 2.4}" rx="6" fill="#16222f" '
        f'fill-opacity="{1 if wanted else 0.35}" '
        'stroke="#ffd65c" stroke-width="2" stroke-dasharray="6 4"/>'
    )
    sheet = plates.shape((round(width * scale), round(height * scale)), body, (width, height)).copy()
    lines, size = _index(wanted)
    for row, line in enumerate(lines):
        pixels = round(size * scale)
        word = lettering.render(
            lettering.set_text(line, "bold", pixels, pixels, 9 * pixels, 4 * pixels),
            theme.PALE_GOLD,
            CENTRE,
            four_colour,
            False,
        )
        word = word.subsurface(word.get_bounding_rect())
        sheet.blit(word, word.get_rect(center=((STRIP / 2 + 1) * scale, (8 + (row + 0.5) * (size + 4)) * scale)))
    if mark:
        disc = badge(mark, BADGES[mark](), _BADGE * scale)
        sheet.blit(disc, disc.get_rect(center=((STRIP / 2 + 1) * scale, (height - 14) * scale)))
    return sheet


def _index(wanted: Cards) -> tuple[list[str], int]:
    """The lines down the gap's edge, and their size. One kind of card is written as a card's own index is."""
    kinds, lines = dict.fromkeys(wanted), []
    for card in kinds:
        name = card.label if card.suit else index_of(card.rank)
        lines += [name[:-1], name[-1]] if card.suit and len(kinds) == 1 else [name]
        lines += [f"×{wanted.count(card)}"] if wanted.count(card) > 1 else []
    return lines, 25 if len(kinds) == 1 else 17
