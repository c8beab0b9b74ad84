"""The settings, which take effect and are stored as they are changed."""

from collections.abc import Mapping
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from game.rules.cards import read_cards
from game.store.settings import ALLOWED
from game.ui.art.felt import felt
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import FULL_SCREEN, OTHER_FULL_SCREEN
from game.ui.preferences import Preferences
from game.ui.scene import Scene
from game.ui.table.layout import CARD_HEIGHT
from game.ui.ways import Ways
from game.ui.widgets.buttons import Button
from game.ui.widgets.cards import Look, draw_card
from game.ui.widgets.choices import ON_OFF, labelled, segments
from game.ui.widgets.frames import dialog, rule


class Row(NamedTuple):
    setting: str
    label: str
    note: str = ""
    options: Mapping[Any, str] = ON_OFF


TAB_NAMES = {"play": "Play", "coach": "Coach", "cards": "Cards", "screen": "Screen", "sound": "Sound"}
_SPEEDS = {"relaxed": "Relaxed", "normal": "Normal", "fast": "Fast", "instant": "Instant"}
_FELTS = {"green": "Green", "blue": "Blue", "burgundy": "Burgundy", "charcoal": "Charcoal"}
_BACKS = {"sunburst": "Sunburst", "peacock": "Peacock", "skyline": "Skyline", "lattice": "Lattice"}
_TENTHS = {tenth: str(tenth) for tenth in range(11)}

TABS = {
    "play": (
        Row("speed", "Speed", "Any click or key also hurries an animation.", _SPEEDS),
        Row("wait_for_click", "Wait after each trick", "The trick stays until you click or press a key."),
        Row(
            "sort",
            "Order of your hand",
            "Dragging a card sideways also sets your own order.",
            {"suit": "By suit", "rank": "By rank", "manual": "My own"},
        ),
        Row("reactions", "Opponent's remarks", "They are only ever about cards that you have both seen."),
    ),
    "coach": (
        Row("count_played", "Count played cards", "Off: hints and the tracker use only the cards in view."),
        Row("tracker", "Cards unseen", "In phase 2 this works out your opponent's hand."),
        Row("reach", "Melds within reach", "What each one is still missing."),
        Row("warnings", "Warn before a costly slip", "Such as a sequence before its royal marriage."),
        Row("tutor", "Tutor", "Stops any blunder, and offers another try."),
        Row("take_back", "Allow take-backs", "A game with one is not rated."),
    ),
    "cards": (
        Row("felt", "Table", options=_FELTS),
        Row("back", "Card backs", options=_BACKS),
        Row("large_index", "Large indices"),
        Row("four_colour", "Four-colour suits"),
    ),
    "screen": (
        Row("full_screen", "Full screen", f"{FULL_SCREEN} or {OTHER_FULL_SCREEN} switches at any time."),
        Row("text_size", "Text size", "", dict(zip(ALLOWED["text_size"], ("Normal", "Large", "Largest"), strict=True))),
        Row("reduced_motion", "Reduced motion", "Cards appear in place, with no sparks, shaking or fades."),
    ),
    "sound": (
        Row("effects", "Effects", options=_TENTHS),
        Row("music", "Music", "At 0 it is off.", _TENTHS),
        Row("muted", "Mute", "M switches at any time."),
    ),
}
_SAMPLE = (*read_cards("QS JD TH AC"), None)


class SettingsDialog(Scene):
    overlay = True

    def __init__(self, go: Ways, preferences: Preferences) -> None:
        self._preferences = preferences
        self._go = go
        self.tab = "play"

    def draw(self, canvas: Canvas) -> None:
        box = dialog(canvas, "Settings", (1080, 720), [Button("done", "Done", self._go.back, "Esc", primary=True)])
        segments(canvas, "tab", FRect(box.x, box.y, box.w, 46), TAB_NAMES, self.tab, partial(setattr, self, "tab"))
        y = box.y + 68
        for row in TABS[self.tab]:
            height = 58 if self.tab == "cards" else 76
            place = labelled(canvas, FRect(box.x, y, box.w, height - 16), row.label, row.note, 480)
            current = getattr(self._preferences.now, row.setting)
            segments(canvas, row.setting, place, row.options, current, partial(self._change, row.setting))
            y += height
            rule(canvas, box, y - 7 if self.tab == "cards" else y - 13, theme.mix(theme.SLATE, theme.NIGHT, 0.4))
        if self.tab == "cards":
            self._draw_sample(canvas, FRect(box.x, y + 6, box.w, box.bottom - y - 8))

    def _change(self, setting: str, value: object) -> None:
        self._preferences.change(**{setting: value})

    def _draw_sample(self, canvas: Canvas, box: FRect) -> None:
        size, colour = canvas.rect(box).size, canvas.settings.felt
        canvas.picture(("sample", size, colour), partial(felt, size, colour), box.center)
        for place, card in enumerate(_SAMPLE):
            draw_card(canvas, Look(card, CARD_HEIGHT), (box.centerx + 140 * (place - 2), box.centery))
