"""A night at a glance: how high it has got, its score, and what the player carries."""

from itertools import groupby

from pygame import FRect

from game.language import trc
from game.modes.night.figures import chips_text
from game.modes.night.kit import FAMILIES, MOST_CHARMS, Kit
from game.modes.night.night import Night
from game.modes.night.opponents import HOSTS
from game.modes.night.schedule import FLOORS, TABLES, TABLES_A_FLOOR
from game.rules.cards import Card
from game.ui.art.hotel.brush import GILT, flat, line, oval
from game.ui.kit import plates, theme
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.easing import overshoot
from game.ui.widgets.buttons import columns
from game.ui.widgets.cards import CardLook, draw_card
from game.ui.widgets.charm import draw_charm
from game.ui.widgets.drums import drums
from game.ui.widgets.frames import draw_medallion_ahead, medallion

_MOST_ON_DRUMS = 99_999_999
_PORTRAIT = 74
_SOCKET = flat(oval(36, 36, 30), "#000000", 0.35) + line(oval(36, 36, 30) + "M36 26l7 10l-7 10l-7 -10Z", GILT, 1.2, 0.6)
_LOZENGE = "M10 1L19 10L10 19L1 10Z"
_WON, _UNWON = flat(_LOZENGE, "#ffe08a"), flat(_LOZENGE, "#000000", 0.4) + line(_LOZENGE, GILT, 1.2, 0.6)
_LOST = flat(_LOZENGE, "#e0485e") + line(_LOZENGE, "#ffbeb2", 1.2)
_SHADE = flat(oval(38, 38, 38), "#000000", 0.68)


def draw_score(canvas: Canvas, box: FRect, score: int, rolled: float = 1) -> None:
    """`rolled` is the share of it that has been counted up."""
    if score > _MOST_ON_DRUMS:
        canvas.text(chips_text(score * rolled), box, theme.Type("serif", box.h * 0.72, gilt=True), align=CENTRE)
        return
    shown = score * rolled
    width = min(box.w, max(4, len(str(round(shown)))) * box.h * 0.82)
    drums(canvas, FRect(box.centerx - width / 2, box.y, width, box.h), shown)


def draw_climb(canvas: Canvas, box: FRect, night: Night, climbed: float = 1) -> None:
    """The five hosts, each over a mark for every table of their floor. `climbed` is the share that is shown so far."""
    won = round(min(night.number, TABLES) * climbed)
    for floor, (host, cell) in enumerate(zip(HOSTS, columns(box, FLOORS, 0), strict=True)):
        first = floor * TABLES_A_FLOOR
        medallion(
            canvas,
            host,
            "rueful" if won >= first + TABLES_A_FLOOR else "pleased",
            (cell.centerx, cell.y + 38),
            _PORTRAIT,
        )
        if won < first:
            canvas.shape(FRect(cell.centerx - 38, cell.y, 76, 76), _SHADE)
        for number in range(first, first + TABLES_A_FLOOR):
            lost = night.stage == "over" and number == won == night.number
            mark = FRect(cell.centerx - 10 + 24 * (number - first - 1), cell.y + 82, 20, 20)
            canvas.shape(mark, _WON if number < won else _LOST if lost else _UNWON)


def draw_climb_ahead(canvas: Canvas) -> None:
    for host in HOSTS:
        draw_medallion_ahead(canvas, host, "rueful", _PORTRAIT)


def draw_held_charms(canvas: Canvas, box: FRect, kit: Kit, shown: float = 1) -> None:
    """They spring up one after another as `shown` goes from 0 to 1."""
    canvas.plate(box, plates.LEATHER)
    for slot, cell in enumerate(columns(box.inflate(-12, 0), MOST_CHARMS, 0)):
        canvas.shape(FRect(cell.centerx - 36, cell.centery - 36, 72, 72), _SOCKET)
        if slot < len(kit.charms):
            draw_charm(canvas, kit.charms[slot].id, cell.center, 82, zoom=overshoot(shown * MOST_CHARMS - slot, 2))


def draw_kit(canvas: Canvas, box: FRect, kit: Kit, shown: float = 1) -> None:
    """The charms, under them the improved melds, and at the foot the pack."""
    draw_held_charms(canvas, FRect(box.x, box.y, box.w, 94), kit, shown)
    for family, cell in zip(
        FAMILIES, columns(FRect(box.x + 6, box.y + 100, box.w - 12, 52), len(FAMILIES), 0), strict=True
    ):
        level = kit.level(family)
        draw_charm(canvas, f"improve_{family}", (cell.x + 21, cell.centery), 42)
        words = FRect(cell.x + 43, cell.y, cell.w - 43, cell.h)
        canvas.text(
            trc("of a family of melds", "Level {n}", n=level + 1),
            words,
            theme.SMALL_BOLD,
            theme.PALE_GOLD if level else theme.MIST,
        )
    height = min(92, box.h - 162)
    _draw_pack(canvas, FRect(box.x, box.bottom - height, box.w, height), kit, shown)


def _draw_pack(canvas: Canvas, box: FRect, kit: Kit, spread: float) -> None:
    """One card of each kind, in a ribbon, with its copies stacked behind it."""
    kinds = [(card, len(list(copies))) for card, copies in groupby(sorted(kit.pack, key=_by_suit))]
    height = box.h - 10
    step = min(height * 0.5, (box.w - height * 5 / 7) / max(1, len(kinds) - 1)) * spread
    for place, (card, copies) in enumerate(kinds):
        x = box.centerx + step * (place - (len(kinds) - 1) / 2)
        for behind in reversed(range(min(copies, 3))):
            draw_card(canvas, CardLook(card, height), (x, box.bottom - height / 2 - 5 * behind))


def _by_suit(card: Card) -> tuple[int, int, str]:
    return "SHCD".index(card.suit), "ATKQJ987".index(card.rank), card.finish
