"""The choice of the next game's form, for any screen that sets a game up."""

from functools import partial

from pygame import FRect

from game.ui.kit import theme
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.phrases import FORM_NAMES
from game.ui.preferences import Preferences
from game.ui.widgets.buttons import columns, pressable, rows
from game.ui.widgets.choices import option, selector


def form_choice(canvas: Canvas, box: FRect, preferences: Preferences, stacked: bool = False) -> None:
    """Its control is named "form". Only the two-pack form has a target, house rules and a head start to offer."""

    def choose(form: str) -> None:
        preferences.change(form=form)

    selector(canvas, "form", box, list(FORM_NAMES), preferences.now.form, choose)
    places = rows(box, len(FORM_NAMES), 16) if stacked else columns(box, len(FORM_NAMES), 4)
    for place, (form, label) in zip(places, FORM_NAMES.items(), strict=True):
        chosen = form == preferences.now.form
        face = pressable(canvas, option("form", form, place, partial(choose, form)), golden=chosen)
        canvas.text(label(), face.inflate(-8, -6), theme.LABEL, theme.INK if chosen else theme.CREAM, CENTRE)
