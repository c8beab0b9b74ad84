"""Whether a pad alone can work every control of a frame, and leave the screen."""

from contextlib import contextmanager
from copy import copy

from game.ui.kit.actions import PAD_DIRECTIONS, Act
from game.ui.kit.controls import ANY_KEY

# How the name of a control that a pad skips begins, and how that of the control which does the same begins.
SAME_JOB = {"mat ": "place ", "curve": ("graph", "next"), "text box": ("letter ", "digit ")}


def routes(controls, start):
    """The shortest way by the arrows from a control to each that it leads to."""
    found, queue = {start: []}, [controls.named(start)] if start else []
    for control in queue:
        for button, direction in PAD_DIRECTIONS.items():
            if not (control.adjust and direction[0]):
                neighbour = controls.pad_neighbour(control, direction)
                if neighbour.name not in found:
                    found[neighbour.name] = [*found[control.name], button]
                    queue.append(neighbour)
    return found


def pad_faults(controls):
    """A frame has the same controls whatever is in use, so this needs no pad and draws nothing."""
    controls = copy(controls)
    controls.pad, controls.focus = "xbox", None
    controls.settle()
    reached = set(routes(controls, controls.focus)) - {None}
    reached |= {control.name for act in Act if (control := controls.bound(act.button))}
    reached |= {control.name for control in controls.drawn if ANY_KEY in control.keys}
    if not controls.bound(Act.BACK.button):
        yield "no way out by pad"
    for control in controls.drawn:
        if control.pad_skips:
            row = control.name.partition(":")[0]  # a choice is worked by its options, and a slider by its row
            same = next((job for start, job in SAME_JOB.items() if control.name.startswith(start)), row)
            if not any(name.startswith(same) for name in reached):
                yield f"nothing does its job by pad: {control.name}"
        elif control.pad_stops and control.name not in reached:
            yield f"out of a pad's reach: {control.name}"


@contextmanager
def holding_pad(driver, layout):
    """Has the screen drawn as it is for a pad, and then puts the focus back as it was."""
    controls, stack = driver.app.controls, driver.app.stack
    before = controls.pad, controls.focus_shown, controls.focus
    controls.pad, controls.focus_shown = layout, True
    driver.app.render()
    yield
    controls.pad, controls.focus_shown, controls.focus = before
    stack.changed = True
    driver.app.render()
