"""All that nights open or count, as the album, the entrance and a night's end show it."""

from collections.abc import Sequence
from functools import partial
from typing import Literal, NamedTuple

import pygame
from pygame import FRect, Surface

from game.language import Phrase, tr
from game.modes.night.charms import CHARMS
from game.modes.night.deeds import meld_deed
from game.modes.night.figures import chips_text
from game.modes.night.schedule import TIERS
from game.modes.night.starting_packs import STARTING_PACKS
from game.modes.night.unlocks import FEATS, Career
from game.rules.melds import Meld
from game.ui.art import charms
from game.ui.art.hotel.brush import BRASS, drawn, flat, line, oval, shaded
from game.ui.kit import plates, theme
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.widgets.cards import CardLook, draw_ahead, draw_card
from game.ui.widgets.charm import draw_charm, draw_charms_ahead
from game.ui.widgets.fan import EXAMPLES
from game.ui.widgets.trophies import draw_medal, draw_medal_ahead

_MELDS = {meld_deed(meld): meld for meld in sorted(Meld, key=lambda meld: meld.points)}
_TRACK = plates.Plate((4, 8, 14), (16, 26, 38), theme.SLATE, cut=5)
_FILLED = plates.Plate((160, 104, 16), (112, 62, 6), theme.PALE_GOLD, cut=5)
_ENAMELS = ("#3aa58a", "#3f83c4", "#8a55c4", "#d0384f", "#4a4a58")
_NUMERALS = (
    "M50 42V72",
    "M43 42V72M57 42V72",
    "M39 42V72M50 42V72M61 42V72",
    "M37 42V72M46 42L55 72L64 42",
    "M38 42L50 72L62 42",
)


class Collectible(NamedTuple):
    kind: Literal["charm", "pack", "tier", "meld", "trophy"]
    id: str  # a tier's is its number, and a meld's is its deed
    title: Phrase
    line: Phrase


CHARM_LIST = tuple(Collectible("charm", each.id, each.title, each.line) for each in CHARMS.values())
PACK_LIST = tuple(Collectible("pack", each.id, each.title, each.line) for each in STARTING_PACKS.values())
TIER_LIST = tuple(Collectible("tier", str(number), *tier) for number, tier in TIERS.items())
MELD_LIST = tuple(
    Collectible("meld", deed, meld.phrase, Phrase("It is worth {n:,} chips before the multiplier.", n=meld.points))
    for deed, meld in _MELDS.items()
)
COLLECTIBLES = {each.id: each for each in (*CHARM_LIST, *PACK_LIST, *TIER_LIST, *MELD_LIST)}


def is_found(career: Career, item: Collectible) -> bool:
    if item.kind == "tier":
        return int(item.id) <= career.top_tier
    return item.id in career.deeds if item.kind == "meld" else career.is_open(item.id)


def how_to_open(item: Collectible) -> str:
    if item.kind == "tier":
        return tr("Win the penthouse at tier {tier}.", tier=int(item.id) - 1)
    return FEATS[item.id].line()


def draw_collectible(
    canvas: Canvas, item: Collectible, centre: theme.Point, size: float, found: bool = True, zoom: float = 1
) -> None:
    """One that is not `found` is in shadow. Cards spread wider than `size`, by up to a half."""
    if item.kind == "trophy":
        draw_medal(canvas, item.id, centre, size, found, zoom)
    elif item.kind in ("pack", "meld"):
        _draw_fan(canvas, _card_looks(item, size, found), centre, zoom)
        if not found and item.kind == "pack":
            draw_charm(canvas, "locked", centre, round(size * 0.5), zoom=zoom)
    elif item.kind == "charm" and found:
        draw_charm(canvas, item.id, centre, size, zoom=zoom)
    else:
        look = item, canvas.px(size), found
        canvas.sprite(canvas.art(look, partial(_picture, *look)), centre, zoom=(zoom, zoom))


def draw_collectible_ahead(canvas: Canvas, item: Collectible, size: float, found: bool = True) -> None:
    if item.kind == "trophy":
        draw_medal_ahead(canvas, item.id, size, found)
    elif item.kind in ("pack", "meld"):
        draw_ahead(canvas, _card_looks(item, size, found))
    elif item.kind == "charm" and found:
        draw_charms_ahead(canvas, [item.id], size)
    else:
        look = item, canvas.px(size), found
        canvas.ahead(look, partial(_picture, *look))


def draw_feat_bar(canvas: Canvas, box: FRect, name: str, reached: float) -> None:
    """How far the feat that opens this charm or pack has got, as a bar with its figures on it."""
    goal = FEATS[name].goal
    canvas.plate(box, _TRACK)
    with canvas.within(FRect(box.x, box.y, box.w * reached / goal, box.h)):
        canvas.plate(box, _FILLED)
    canvas.text(
        tr("{reached} of {goal}", reached=chips_text(reached), goal=chips_text(goal)),
        box,
        theme.SMALL_BOLD,
        theme.CREAM,
        CENTRE,
    )


def _card_looks(item: Collectible, size: float, found: bool) -> list[CardLook]:
    cards = STARTING_PACKS[item.id].shown if item.kind == "pack" else EXAMPLES[_MELDS[item.id]]
    height = round(size * 0.82)
    return [CardLook(card, height) if found else CardLook(None, height, "dim") for card in cards]


def _draw_fan(canvas: Canvas, looks: Sequence[CardLook], centre: theme.Point, zoom: float) -> None:
    step = min(0.27, 0.81 / max(1, len(looks) - 1))  # of the height; a long meld closes up
    for place, look in enumerate(looks):
        at, height = (place - (len(looks) - 1) / 2) * step, look.height * zoom
        draw_card(canvas, look, (centre[0] + at * height, centre[1] + at * at * height * 0.19), -22 * at, (zoom, zoom))


def _picture(item: Collectible, size: int, found: bool) -> Surface:
    if item.kind == "tier":
        picture = drawn(_key_tag(int(item.id)), FRect(0, 0, 100, 100), (size, size))
    else:
        picture = charms.charm(item.id, size)
    if not found:
        picture = pygame.transform.grayscale(picture)
        picture.fill((70, 78, 96), special_flags=pygame.BLEND_RGB_MULT)
        picture.fill((26, 30, 46), special_flags=pygame.BLEND_RGB_ADD)
    return picture


def _key_tag(tier: int) -> str:
    """The tag of a room's key, with the tier in Roman numerals."""
    outer = "M50 2Q58 2 63 10L85 50Q88 56 84 62L59 93Q50 102 41 93L16 62Q12 56 15 50L37 10Q42 2 50 2Z"
    inner = "M36 26H64L78 52Q80 56 78 59L55 88Q50 93 45 88L22 59Q20 56 22 52Z"
    return (
        shaded(outer, BRASS, (20, 0), (80, 100))
        + line(outer, "#3d2608", 1.5)
        + shaded(inner, (_ENAMELS[tier - 1], "#10121c"), (50, 26), (50, 130))
        + line(inner, "#3d2608", 1.2)
        + flat(oval(50, 15, 5.5), "#241505")
        + line(_NUMERALS[tier - 1], "#241505", 7)
        + line(_NUMERALS[tier - 1], "#fff3cc", 4.5)
    )
