"""Where things lie on the table, so that a callout can point at one and keep off the rest."""

from collections.abc import Iterable

from pygame import FRect

from game.coach.callout import Callout
from game.rules.moves import PASS
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.table import furniture
from game.ui.table.geometry import BACKS, MELDED, TRICK, card_width
from game.ui.table.layout import Place, Zone
from game.ui.table.offers import MeldOffers
from game.ui.table.picture import FAR, NEAR
from game.ui.table.rank_strip import order_box
from game.ui.table.sprites import LIFT
from game.ui.table.table import Table

_UNDRAWN_CONTROLS = ("card ", "key ", "pile ")  # these have no button of their own to keep in sight


def target(canvas: Canvas, table: Table, callout: Callout) -> FRect:
    """The box that a callout points at."""
    frame, (x, y) = table.frame, table.frame.stock
    match callout.at:
        case "cards":
            lit = table.holding(callout.cards)
            sprite = lit[len(lit) // 2]
            box = _card(sprite.place)
            return FRect(table.in_sight(sprite)[0] - 12, box.y, 24, box.h)
        case "hand":
            hand = _around(_cards(table, "hand") + _cards(table, "table"))
            return FRect(hand.topleft, (hand.w, 6))
        case "trick":
            return _around(_cards(table, "trick") or [_centred(frame.trick_spot(NEAR), card_width(TRICK), TRICK)])
        case "offer":
            offers = (each for each in canvas.controls.drawn if each.name.startswith("offer ") and each.box)
            return _around(each.box for each in offers if each.name != MeldOffers.name(PASS))
        case "stock":
            return _centred((x + 2, y + 3), card_width(MELDED) + 6, MELDED + 8)
        case "turn-up":
            return FRect(x + card_width(MELDED) / 2 + 6, y - card_width(MELDED) / 2, 81, card_width(MELDED))
        case "trumps":
            return _trumps(table)
        case "fuse":
            return furniture.fuse_box(frame)
        case "duties":
            return furniture.duties_box(canvas, frame.aside, table.picture.view.trumps)
        case "order":
            return order_box(canvas, frame)
        case "score" | "their score":
            return frame.markers[NEAR if callout.at == "score" else FAR]
        case "their hand":
            return _around(_cards(table, "their hand"))
        case "their melds":
            return _around(_cards(table, "their table"))
        case "coins":
            return _coins(table)
        case "hint" | "reach":
            return next(each.box for each in canvas.controls.drawn if each.name == callout.at)


def needed(canvas: Canvas, table: Table, slot: bool) -> list[FRect]:
    """The boxes that no callout may cover, including the controls drawn so far and, if it is shown, the `slot`."""
    frame, (x, y), view = table.frame, table.frame.stock, table.picture.view
    boxes = [_card(place) for place in table.layout.places if place.zone != "turn-up"]
    boxes += [label.box for label in table.layout.labels] + [gap.box for gap in table.layout.meld_gaps]
    boxes += [each.box for each in canvas.controls.drawn if each.box and not each.name.startswith(_UNDRAWN_CONTROLS)]
    # The opponent, and the wall beside them, where the heading hangs and they speak.
    left = frame.centre - 105 * frame.stature
    boxes += [*frame.markers, FRect(left, 0, frame.markers[FAR].x - left, frame.rail * 0.6 + 45), _trumps(table)]
    if view.phase == 1:
        boxes += [FRect(frame.left, y - MELDED / 2, x + 140 - frame.left, MELDED + 8), furniture.fuse_box(frame)]
    else:
        boxes.append(furniture.duties_box(canvas, frame.aside, table.picture.view.trumps))
    if table.tricks(NEAR):
        boxes.append(_coins(table))
    if slot:
        boxes.append(_centred(frame.trick_spot(NEAR), card_width(TRICK) + 12, TRICK * 0.6))
    return boxes


def their_pile(table: Table) -> FRect:
    """The box around the opponent's tricks and their label."""
    x, y = table.frame.piles[FAR]
    return FRect(x - 80, y - BACKS / 2 - 4, 160, BACKS + 38)


def prompt_box(canvas: Canvas, table: Table, main: str, aside: str, buttons: bool) -> FRect:
    frame = table.frame
    room = 2 * (frame.centre - frame.strip.x)
    under = (420, 50) if buttons else canvas.measure(aside, theme.SMALL, room) if aside else (0, 0)
    width = max(canvas.measure(main, theme.LEAD, room)[0], under[0])
    return FRect(frame.centre - width / 2, frame.strip.centery - 48, width, 40 + under[1])


def _card(place: Place) -> FRect:
    """The box around a card. One of the player's includes the room in which it rises."""
    box = _centred((place.x, place.y), card_width(place.height) + 10, place.height + 8)
    return box.union(box.move(0, 4 - LIFT)) if place.zone in ("hand", "table") else box


def _cards(table: Table, zone: Zone) -> list[FRect]:
    return [_card(place) for place in table.layout.places if place.zone == zone]


def _trumps(table: Table) -> FRect:
    view = table.picture.view
    x, y = furniture.trumps_spot(table.frame, view)
    width = 176 if not view.trumps and view.phase == 1 and view.form.trumps == "first marriage" else 104  # its label
    return FRect(x - width / 2, y - 39, width, 110)


def _coins(table: Table) -> FRect:
    frame = table.frame
    return FRect(frame.left, frame.coins[1] - 58, frame.aside.w, 76)


def _centred(centre: theme.Point, width: float, height: float) -> FRect:
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


def _around(boxes: Iterable[FRect]) -> FRect:
    first, *rest = boxes
    return first.unionall(rest)
