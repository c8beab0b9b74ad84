"""Buttons, and rows of them."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.language import Phrase
from game.ui.kit import plates, theme
from game.ui.kit.actions import Act, pad_button
from game.ui.kit.canvas import CENTRE, LEFT, Canvas
from game.ui.kit.controls import Action, Control
from game.ui.kit.keys import key_label
from game.ui.widgets.signs import draw_sign, sign_width

GAP = 12
NARROW = 150
_RING_GROUND = plates.FOCUS._replace(edge=theme.NIGHT, edge_width=7.5, cut=10)


class Button(NamedTuple):
    """Describes a button. `key` is its action or its letter, which is shown on it."""

    name: str  # the name of its control, which does not depend on the wording
    label: str | Phrase  # a Phrase, if the button is kept while the language may change
    action: Action | None  # None disables the button
    key: str = ""
    primary: bool = False
    repeats: bool = False
    pad: Act | None = None  # its action on a pad, if that is not its key


def button(canvas: Canvas, box: FRect, spec: Button, style: theme.Type = theme.LABEL, centre: bool = False) -> None:
    # Beside a key, centred labels in a column of narrow buttons would look ragged.
    align = LEFT if box.w < NARROW and not centre else CENTRE
    if spec.action is None:
        canvas.plate(box, plates.BUTTON_OFF)
        canvas.text(str(spec.label), box.inflate(-22, -6), style, (140, 154, 160), align)
        return
    # Enter works the focused control, which is the primary one at first.
    keys = (spec.key,) if spec.key not in ("", Act.CONFIRM) else ()
    control = Control(spec.name, box, spec.action, keys, str(spec.label), primary=spec.primary, repeats=spec.repeats)
    control.shows_enter, control.pad = spec.key == Act.CONFIRM, spec.pad
    face = pressable(canvas, control, golden=spec.primary)
    room = face.inflate(-22, -6)
    if shown := _shown_key(canvas, spec):
        cap = key_cap(canvas, shown, (face.right - 7, face.centery), spec.primary)
        # A label stays in the middle of its button while there is room on both sides.
        centred = align == CENTRE and canvas.measure(str(spec.label), style, 2000)[0] <= room.w - 2 * cap - 8
        indent = cap if centred else 0
        room = FRect(room.x + indent, room.y, room.w - (cap + indent), room.h)
    canvas.text(str(spec.label), room, style, theme.INK if spec.primary else theme.CREAM, align)


def _shown_key(canvas: Canvas, spec: Button) -> str:
    """A pad's confirm works whatever has the focus, so from elsewhere the way to go on is its pause button."""
    controls = canvas.controls
    if not controls.pad:
        return spec.key
    if spec.key == Act.CONFIRM and controls.focus != spec.name:
        return "" if controls.pauses else Act.PAUSE
    return spec.pad or (spec.key if pad_button(spec.key) else "")


def pressable(canvas: Canvas, control: Control, golden: bool = False) -> FRect:
    """Adds a control and draws its plate. Returns where its face is, which sinks while it is pressed."""
    canvas.add(control)
    controls = canvas.controls
    hot = controls.hot == control.name
    face = control.box.move(0, 2) if controls.pressed and controls.pressed.name == control.name else control.box
    plain, lit = (plates.GOLDEN, plates.GOLDEN_HOT) if golden else (plates.BUTTON, plates.BUTTON_HOT)
    canvas.plate(face, lit if hot else plain)
    focus_ring(canvas, control.name, face)
    return face


def focus_ring(canvas: Canvas, name: str, box: FRect) -> None:
    if canvas.controls.focus_shown and canvas.controls.focus == name:
        if canvas.controls.pad:  # it must be found from across a room, on gold and on paper too
            canvas.plate(box.inflate(14, 14), _RING_GROUND)
        canvas.plate(box.inflate(10, 10), plates.FOCUS)


def ring_for_pad(canvas: Canvas) -> None:
    """Shows a pad's focus on a control that the keyboard never stops at, and which so may not show it by itself."""
    controls = canvas.controls
    if controls.pad and (focused := controls.named(controls.focus)) and not focused.focusable:
        focus_ring(canvas, focused.name, focused.box)


def key_cap(canvas: Canvas, key: str, mid_right: theme.Point, on_gold: bool = False) -> float:
    """Draws the name of a key on a small plate or, for a pad, its button's sign if it has one. Returns the width."""
    cap = FRect(0, 0, cap_width(canvas, key), 22)
    cap.midright = mid_right
    if not canvas.controls.pad:
        canvas.plate(cap, plates.KEY_ON_GOLD if on_gold else plates.KEY)
        canvas.text(key_label(key), cap.inflate(-2, 0), theme.EMBLEM, theme.INK if on_gold else theme.PALE_GOLD, CENTRE)
    elif sign := pad_button(key):
        draw_sign(canvas, sign, cap.center)
    return cap.w


def cap_width(canvas: Canvas, key: str) -> float:
    if canvas.controls.pad:
        return sign_width(sign) if (sign := pad_button(key)) else 0
    return max(22, canvas.measure(key_label(key), theme.EMBLEM, 200)[0] + 10) if key else 0


def pad_shortcut(canvas: Canvas, act: Act, action: Action) -> None:
    """Binds an action for a pad alone."""
    canvas.add(Control(f"key {act} by pad", FRect(), action, focusable=False, pad=act))  # English only: a name


def shortcut(canvas: Canvas, key: str, action: Action) -> None:
    """Binds a key that has no button."""
    canvas.add(Control(f"key {key}", FRect(), action, (key,), sound="", focusable=False))


def columns(box: FRect, count: int, gap: float = GAP) -> list[FRect]:
    width = (box.w - gap * (count - 1)) / count
    return [FRect(box.x + place * (width + gap), box.y, width, box.h) for place in range(count)]


def rows(box: FRect, count: int, gap: float = GAP) -> list[FRect]:
    height = (box.h - gap * (count - 1)) / count
    return [FRect(box.x, box.y + place * (height + gap), box.w, height) for place in range(count)]


def button_row(canvas: Canvas, box: FRect, specs: Sequence[Button], widest: float = 260) -> None:
    """Draws buttons side by side. All have one width, except any whose label needs more."""
    needs, room = [button_width(canvas, spec) for spec in specs], box.w - GAP * (len(specs) - 1)
    even = min(widest, room / max(1, len(specs)))
    while even > 0 and sum(max(even, need) for need in needs) > room:
        even -= 4
    squeeze = min(1, room / max(1, sum(needs)))
    widths = [max(even, need) * squeeze for need in needs]
    x = box.x + (room - sum(widths)) / 2
    for width, spec in zip(widths, specs, strict=True):
        button(canvas, FRect(x, box.y, width, box.h), spec)
        x += width + GAP


def button_width(canvas: Canvas, spec: Button, style: theme.Type = theme.LABEL) -> float:
    """The least width that holds the button's label at full size."""
    cap = cap_width(canvas, spec.pad if canvas.controls.pad and spec.pad else spec.key)
    return canvas.measure(str(spec.label), style, 2000)[0] + (cap + 6 if cap else 0) + 28
