"""A choice among a few values, all in sight. The keyboard treats the row as one control, and a pad stops at each."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from pygame import FRect

from game.language import Phrase
from game.ui.kit import theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.controls import Control
from game.ui.widgets.buttons import focus_ring, pressable

T = TypeVar("T")


def selector(
    canvas: Canvas, name: str, box: FRect, values: list[T], current: T, choose: Callable[[T], object]
) -> Control:
    """Adds the keyboard control of a choice: Left and Right step through the values, and Space cycles them."""
    place = values.index(current) if current in values else -1

    def adjust(by: int) -> None:
        choose(values[max(0, min(len(values) - 1, place + by))])

    row = canvas.add(
        Control(name, box, partial(choose, values[(place + 1) % len(values)]), adjust=adjust, pad_skips=True)
    )
    focus_ring(canvas, name, box)
    # A click between two options must not count as Enter.
    canvas.add(Control(f"{name}: gaps", box, focusable=False))
    return row


def option(name: str, value: object, box: FRect, choose: Callable[[], object]) -> Control:
    return Control(f"{name}: {value}", box, choose, focusable=False, repeats=True)


def label_boxes(canvas: Canvas, box: FRect, labels: Iterable[str | Phrase]) -> list[FRect]:
    """Divides the box into one place for each label, with the same room to spare in all."""
    needs = [canvas.measure(str(label), theme.LABEL, 2000)[0] for label in labels]
    spare, x, places = (box.w + 4 - sum(needs)) / len(needs), box.x, []
    for need in needs:
        places.append(FRect(x, box.y, need + spare - 4, box.h))
        x += need + spare
    return places


def segments(
    canvas: Canvas, name: str, box: FRect, options: Mapping[T, str | Phrase], current: T, choose: Callable[[T], object]
) -> None:
    selector(canvas, name, box, list(options), current, choose)
    for place, (value, label) in zip(label_boxes(canvas, box, options.values()), options.items(), strict=True):
        chosen = value == current
        face = pressable(canvas, option(name, value, place, partial(choose, value)), golden=chosen)
        canvas.text(str(label), face.inflate(-8, -6), theme.LABEL, theme.INK if chosen else theme.CREAM, CENTRE)


def labelled(canvas: Canvas, box: FRect, label: str | Phrase, note: str | Phrase, width: float) -> FRect:
    """Writes a row's label and note, and returns the place of that width left for its choice."""
    label, note, room = str(label), str(note), box.w - width - 20
    first = canvas.measure(label, theme.LABEL, room)[1]
    second = canvas.measure(note, theme.SMALL, room)[1] if note else 0
    top = box.centery - (first + second) / 2
    canvas.text(label, FRect(box.x, top, room, first), theme.LABEL)
    canvas.text(note, FRect(box.x, top + first, room, second), theme.SMALL, theme.MIST)
    return FRect(box.right - width, box.centery - 22, width, 44)


def walk(canvas: Canvas, names: Sequence[str]) -> None:
    """Makes Up and Down move the focus through these controls, since Left and Right cannot leave a choice."""
    controls = canvas.controls

    def step(by: int) -> None:
        place = names.index(controls.focus) if controls.focus in names else -1
        controls.focus, controls.focus_shown = names[(place + by) % len(names)], True

    for key, by in ((Act.UP, -1), (Act.DOWN, 1)):
        canvas.add(Control(f"key {key}", FRect(), partial(step, by), (key,), sound="hover", focusable=False))
