"""The line on the counter, which says in full, and at the player's text size, whatever is pointed at."""

from typing import NamedTuple

from game.language import tr
from game.modes.night.bill import FRANCS_A_FRANC
from game.modes.night.kit import FAMILIES
from game.modes.night.night import Night
from game.modes.night.screens.shop import layout
from game.modes.night.screens.shop.coming import rule_words, rules_ahead
from game.modes.night.screens.shop.purse import PURSE, interest_line
from game.modes.night.screens.shop.rack import charm_name, level_name
from game.modes.night.screens.shop.shelves import item_name
from game.modes.night.screens.shop.wares import charm_ware, family_ware, ware_of
from game.ui.kit import plates, theme
from game.ui.kit.canvas import CENTRE, Canvas


class Caption(NamedTuple):
    words: str
    aside: str = ""
    refusal: bool = False  # the aside is one


def item_caption(night: Night, place: int) -> Caption:
    item, fault = night.shop.items[place], night.shop.fault(place, night.kit)
    ware = ware_of(item, night.kit)
    if item.sold:
        return Caption(str(fault or ""))
    return Caption(ware.line, str(fault or ware.hint), bool(fault))


def caption_of(night: Night, control: str | None) -> Caption | None:
    kit = night.kit
    for place, item in enumerate(night.shop.items):
        if control == item_name(place) and not item.sold:
            return item_caption(night, place)
    for held in kit.charms:
        if control == charm_name(held.id):
            return Caption(
                charm_ware(held.id, kit).line, tr("Choose it to sell it. Shift with Left or Right moves it.")
            )
    for family in FAMILIES:
        if control == level_name(family):
            ware = family_ware(family, kit, kit.level(family))
            return Caption(ware.line, ware.hint)
    if control in (rules := rules_ahead(night)):
        booking, when = rules[control]
        return Caption(when, rule_words(night, booking))
    if control == PURSE:
        words = tr("Every {n} francs that you keep earn interest when you win the next table.", n=FRANCS_A_FRANC)
        return Caption(words, interest_line(night))
    return None


def draw_caption(canvas: Canvas, caption: Caption) -> None:
    canvas.plate(box := layout.staged(canvas, layout.CAPTION), plates.PLAQUE)
    room = box.inflate(-20, -4)
    if not caption.aside:
        one_line = canvas.measure(caption.words, theme.BODY, 10_000)[0] <= room.w
        canvas.text(caption.words, room, theme.BODY if one_line else theme.SMALL, theme.PALE_GOLD, CENTRE)
        return
    room.h /= 2
    canvas.text(caption.words, room.move(0, 1), theme.SMALL, theme.CREAM, CENTRE)
    colour = theme.ROSE if caption.refusal else theme.PALE_GOLD
    canvas.text(caption.aside, room.move(0, room.h - 1), theme.SMALL_BOLD, colour, CENTRE)
