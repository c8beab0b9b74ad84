"""The night's album: every charm, pack, tier and meld, found or not."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.language import Phrase, tr, trc, trn
from game.modes.night.charms import CHARMS
from game.modes.night.figures import chips_text
from game.modes.night.screens import collectibles
from game.modes.night.screens.collectibles import (
    Collectible,
    draw_collectible,
    draw_collectible_ahead,
    draw_feat_bar,
    how_to_open,
    is_found,
)
from game.modes.night.unlocks import Career
from game.ui.kit import plates, theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, TOP, Canvas
from game.ui.kit.controls import Control
from game.ui.navigator import Navigator
from game.ui.scene import Scene
from game.ui.widgets.buttons import Button, columns, focus_ring, rows
from game.ui.widgets.frames import flourish
from game.ui.widgets.place import draw_places_ahead, place
from game.ui.widgets.tabs import tabs


class _Page(NamedTuple):
    tab: Phrase
    items: tuple[Collectible, ...]
    abreast: int
    size: float


_PAGES = {
    "charms": _Page(Phrase("Charms: {found} of {all}"), collectibles.CHARM_LIST, 9, 60),
    "packs": _Page(Phrase("Packs: {found} of {all}"), collectibles.PACK_LIST, 3, 124),
    "tiers": _Page(Phrase("Tiers: {found} of {all}"), collectibles.TIER_LIST, 3, 150),
    "melds": _Page(Phrase("Melds: {found} of {all}"), collectibles.MELD_LIST, 4, 94),
}
_COSTS = {
    "common": Phrase("It is common, and costs {n} francs."),
    "uncommon": Phrase("It is uncommon, and costs {n} francs."),
    "rare": Phrase("It is rare, and costs {n} francs."),
}
_MOUNT = plates.BAIZE._replace(cut=6)
_LARGE = 220
_SEPIA = (98, 76, 44)


class Album(Scene):
    """The left leaf has them all, and the right the one that was last pointed at."""

    def __init__(self, go: Navigator, career: Career) -> None:
        self._go, self._career = go, career
        self._turn_to("charms")

    def prepare(self, canvas: Canvas) -> None:
        """Asks for the large pictures that the next step of the keys may need."""
        page = _PAGES[self.tab]
        at = page.items.index(self.chosen)
        for step in (1, -1, page.abreast, -page.abreast):
            item = page.items[(at + step) % len(page.items)]
            draw_collectible_ahead(canvas, item, _LARGE, is_found(self._career, item))

    def draw(self, canvas: Canvas) -> None:
        corner = place(
            canvas, "book", tr("The album"), [Button("back", tr("Back"), self._go.back, Act.BACK, primary=True)]
        )
        labels = {
            name: page.tab(found=sum(is_found(self._career, item) for item in page.items), all=len(page.items))
            for name, page in _PAGES.items()
        }
        tabs(canvas, "tab", FRect(128, 84, 1110, 44).move(corner), labels, self.tab, self._turn_to)
        self._draw_grid(canvas, FRect(70, 144, 580, 516).move(corner), _PAGES[self.tab])
        self._draw_chosen(canvas, FRect(730, 148, 556, 512).move(corner))

    def _turn_to(self, tab: str) -> None:
        self.tab, self.chosen = tab, _PAGES[tab].items[0]

    def _draw_grid(self, canvas: Canvas, box: FRect, page: _Page) -> None:
        self.chosen = next((item for item in page.items if canvas.controls.hot == f"album {item.id}"), self.chosen)
        lines = rows(box, -(-len(page.items) // page.abreast), 0)
        for item, cell in zip(page.items, (c for row in lines for c in columns(row, page.abreast, 0)), strict=False):
            control = canvas.add(Control(f"album {item.id}", cell, partial(setattr, self, "chosen", item)))
            found, captioned = is_found(self._career, item), item.kind != "charm"
            if item == self.chosen:
                canvas.plate(cell, plates.SHEEN)
            centre = cell.centerx, cell.centery - 15 * captioned
            draw_collectible(canvas, item, centre, page.size, found)
            if captioned:
                caption = FRect(cell.x, centre[1] + page.size / 2, cell.w, 30)
                canvas.text(self._caption(item), caption, theme.SMALL_BOLD, theme.INK if found else _SEPIA, CENTRE)
            focus_ring(canvas, control.name, cell.inflate(-8, -8))

    def _caption(self, item: Collectible) -> str:
        if item.kind != "meld":
            return item.title()
        return (
            f"×{chips_text(count)}" if (count := self._career.deeds.get(item.id)) else trc("meld declared", "Not yet")
        )

    def _draw_chosen(self, canvas: Canvas, box: FRect) -> None:
        item, found = self.chosen, is_found(self._career, self.chosen)
        canvas.plate(mount := FRect(box.x + 60, box.y, box.w - 120, 250), _MOUNT)
        draw_collectible(canvas, item, mount.center, _LARGE, found or item.kind == "meld")  # to show how it is made
        canvas.text(item.title(), FRect(box.x, box.y + 256, box.w, 52), theme.HEADING, theme.RUBY, CENTRE)
        flourish(canvas, (box.centerx, box.y + 316), 300)
        hidden = item.kind == "charm" and not found
        words = tr("What it does is a secret until it is yours.") if hidden else item.line()
        canvas.text(
            words, FRect(box.x, box.y + 328, box.w, 98), theme.BODY, _SEPIA if hidden else theme.INK, CENTRE, TOP
        )
        canvas.plate(foot := FRect(box.x, box.bottom - 84, box.w, 84), plates.PLAQUE)
        inside = foot.inflate(-36, -12)
        if found or item.kind in ("tier", "meld"):
            canvas.text(self._standing(item, found), inside, theme.LABEL, theme.MINT if found else theme.CREAM, CENTRE)
        else:
            canvas.text(how_to_open(item), FRect(inside.x, inside.y, inside.w, 38), theme.LABEL, align=CENTRE)
            draw_feat_bar(canvas, FRect(inside.x, inside.y + 40, inside.w, 28), item.id, self._career.progress(item.id))

    def _standing(self, item: Collectible, found: bool) -> str:
        if item.kind == "meld":
            count = self._career.deeds.get(item.id, 0)
            if count:
                return trn("You have declared it once.", "You have declared it {n:,} times.", count)
            return tr("You have yet to declare it in a night.")
        if item.kind == "charm":
            charm = CHARMS[item.id]
            return _COSTS[charm.rarity](n=charm.price)
        if not found:
            return how_to_open(item)
        return (
            tr("It keeps the rules of the tiers below it.")
            if item.kind == "tier" and item.id != "1"
            else tr("It is yours to choose.")
        )


def draw_album_ahead(canvas: Canvas, career: Career) -> None:
    draw_places_ahead(canvas, ["book"])
    for charm in collectibles.CHARM_LIST:
        draw_collectible_ahead(canvas, charm, _PAGES["charms"].size, is_found(career, charm))
