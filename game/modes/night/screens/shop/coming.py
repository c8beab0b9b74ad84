"""What is coming: the next table, the rest of this floor, and the house rules of the next two hosts."""

from pygame import FRect

from game.language import Phrase, tr
from game.modes.night.figures import chips_text
from game.modes.night.night import Night
from game.modes.night.opponents import honours
from game.modes.night.schedule import FLOORS, LAST_TABLE, TABLES, TABLES_A_FLOOR, Booking
from game.modes.night.screens.shop import layout
from game.modes.night.screens.shop.labels import small_print
from game.modes.night.terms import Terms
from game.ui.art.hotel.brush import line
from game.ui.kit import plates, theme
from game.ui.kit.canvas import CENTRE, RIGHT, Canvas
from game.ui.kit.controls import Control
from game.ui.widgets.buttons import columns, focus_ring
from game.ui.widgets.frames import medallion

_QUOTA = theme.Type("serif", 40, gilt=True)
_NOW, _THIS_FLOOR = Phrase("House rule at the next table"), Phrase("{name}, on this floor")
_NEXT_FLOOR, _LATER = Phrase("{name}, on the next floor"), Phrase("{name}, later")
_TICK = line("M3 12l6 6L20 5", plates.hex_of(theme.MINT), 3.5)


def floor_tables(night: Night) -> list[Booking]:
    first = night.number - night.number % TABLES_A_FLOOR
    return [night.booking_at(number) for number in range(first, min(first + TABLES_A_FLOOR, LAST_TABLE + 1))]


def rules_ahead(night: Night) -> dict[str, tuple[Booking, str]]:
    """The tables with a house rule, up to the next floor's host, by their controls' names. Each says when it comes."""
    ahead = [booking for booking in floor_tables(night) if booking.number >= night.number and booking.rule]
    found = [(booking, _NOW if booking.number == night.number else _THIS_FLOOR) for booking in ahead]
    if (number := night.number - night.number % TABLES_A_FLOOR + 2 * TABLES_A_FLOOR - 1) <= LAST_TABLE:
        found.append((night.booking_at(number), _NEXT_FLOOR if number < TABLES else _LATER))
    return {_rule_name(booking): (booking, when(name=booking.opponent.name)) for booking, when in found}


def _rule_name(booking: Booking) -> str:
    return f"rule {booking.number}"  # English only: a control's name


def rule_words(night: Night, booking: Booking) -> str:
    assert booking.rule
    return tr("Your mask keeps this rule off.") if night.kit.holds("mask") else booking.rule.line()


def draw_coming(canvas: Canvas, night: Night) -> None:
    canvas.plate(box := layout.staged(canvas, layout.COMING), plates.DIALOG._replace(cut=12, inlay=False))
    inside = box.inflate(-24, -12)
    _draw_next(canvas, FRect(inside.x, inside.y, inside.w, 96), night.terms)
    places = columns(FRect(inside.x, inside.y + 100, inside.w, 38), TABLES_A_FLOOR, 6)
    for booking, place in zip(floor_tables(night), places, strict=False):
        _draw_table(canvas, place, booking, night.number)
    rules = rules_ahead(night)
    # Of three rules, the later two have room only for their titles. The caption has their words.
    heights = (66, 29, 29) if len(rules) > 2 else (62, 62)
    for row, (name, (booking, when)) in enumerate(rules.items()):
        place = FRect(inside.x, inside.y + 142 + sum(heights[:row]), inside.w, heights[row])
        canvas.add(Control(name, place))
        focus_ring(canvas, name, place.inflate(-2, -8))
        _draw_rule(canvas, place, night, booking, when)


def _draw_next(canvas: Canvas, box: FRect, terms: Terms) -> None:
    booking = terms.booking
    medallion(canvas, booking.opponent.id, "calm", (box.x + 46, box.centery), 92)
    words = FRect(box.x + 102, box.y + 2, box.w - 102, 22)
    where = (
        tr("Next, on floor {floor} of {all}", floor=booking.floor + 1, all=FLOORS)
        if booking.floor < FLOORS
        else tr("Next, on the roof")
    )
    small_print(canvas, where, FRect(words.topleft, (220, 24)), colour=theme.MIST)
    small_print(canvas, tr("Quota"), FRect(words.right - 100, words.y, 100, 24), colour=theme.MIST, align=RIGHT)
    quota = canvas.text(chips_text(booking.quota), FRect(words.x, words.y + 20, words.w, 50), _QUOTA, align=RIGHT)
    name = FRect(words.x, words.y + 28, quota.x - words.x - 8, 36)
    small_print(canvas, booking.opponent.name(), name, theme.LEAD, theme.PALE_GOLD)
    brought = honours(booking.floor) * (terms.form.trumps != "none")
    about = tr("Brings {n} more aces and tens of trumps", n=brought) if brought else booking.opponent.about()
    small_print(canvas, about, FRect(words.x, words.y + 68, words.w, 24))


def _draw_table(canvas: Canvas, box: FRect, booking: Booking, due: int) -> None:
    now, done = booking.number == due, booking.number < due
    canvas.plate(box, plates.BUTTON_HOT if now else plates.WELL)
    medallion(canvas, booking.opponent.id, "rueful" if done else "calm", (box.x + 22, box.centery), 34)
    figure = FRect(box.x + 42, box.y, box.w - 46 - 22 * done, box.h)
    small_print(canvas, chips_text(booking.quota), figure, theme.LABEL, theme.CREAM if now else theme.MIST, CENTRE)
    if done:
        canvas.shape(FRect(box.right - 28, box.centery - 12, 24, 24), _TICK)


def _draw_rule(canvas: Canvas, box: FRect, night: Night, booking: Booking, when: str) -> None:
    assert booking.rule
    medallion(canvas, booking.opponent.id, "pleased", (box.x + 22, box.centery), min(40, box.h - 2))
    x, width = box.x + 50, box.w - 50
    words = rule_words(night, booking) if box.h > 40 else ""
    height = min(box.h - 21, canvas.measure(words, theme.SMALL, width)[1]) if words else 0
    top, colour = box.centery - (21 + height) / 2, theme.ROSE if booking.number == night.number else theme.PALE_GOLD
    heading = tr("{when}: {rule}", when=when, rule=booking.rule.title)
    small_print(canvas, heading, FRect(x, top, width, 21), theme.SMALL_BOLD, colour)
    if words:
        small_print(canvas, words, FRect(x, top + 21, width, height))
