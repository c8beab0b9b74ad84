"""The settings screen. Each setting takes effect, and is stored, as it is changed."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from game import language
from game.language import Phrase, PhraseIn, tr, trc, trn
from game.rules.cards import read_cards
from game.store.settings import ALLOWED
from game.store.trophies import Prize
from game.ui.art.hotel import props
from game.ui.art.hotel.places import COUNTER, SWITCHBOARD
from game.ui.kit import plates, theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import RIGHT, Canvas
from game.ui.kit.keys import FULL_SCREEN, OTHER_FULL_SCREEN
from game.ui.mode import ModeContext
from game.ui.scene import Scene
from game.ui.table.grouping import arranged
from game.ui.widgets import samples
from game.ui.widgets.buttons import Button
from game.ui.widgets.choices import labelled, segments, walk
from game.ui.widgets.fan import fan
from game.ui.widgets.felt_and_back_names import CHOICES
from game.ui.widgets.frames import picture_frame, rule
from game.ui.widgets.place import place, prop, stand
from game.ui.widgets.switches import SWITCH_WIDTH, slider, switch
from game.ui.widgets.tabs import tabs
from game.ui.widgets.trophies import STORIES


class SettingRow(NamedTuple):
    setting: str
    label: Phrase
    note: Phrase | str = ""
    options: Mapping[Any, str | Phrase] | None = None  # without any, it is a switch or a slider
    sample: Callable[[Canvas, FRect, Any], None] | None = None  # draws a picture of an option


TAB_NAMES = {
    "play": PhraseIn("a tab of Settings", "Play"),
    "coach": Phrase("Coach"),
    "cards": Phrase("Cards"),
    "screen": Phrase("Screen"),
    "sound": Phrase("Sound"),
}
_SPEEDS = {
    "relaxed": Phrase("Relaxed"),
    "normal": PhraseIn("speed", "Normal"),
    "fast": Phrase("Fast"),
    "instant": Phrase("Instant"),
}
_SORTS = {"suit": Phrase("By suit"), "rank": Phrase("By rank"), "manual": PhraseIn("order of cards", "My own")}
_SIZES = dict(
    zip(ALLOWED["text_size"], (PhraseIn("text size", "Normal"), Phrase("Large"), Phrase("Largest")), strict=True)
)
_PAINTERS = {"auto": Phrase("Automatic"), "gpu": Phrase("Graphics card"), "software": Phrase("Basic")}
_NOTES_FOR_PAD: dict[str, Phrase | str] = {
    "speed": Phrase("Any button also hurries an animation."),
    "wait_for_click": Phrase("The trick stays until you press a button."),
    "sort": Phrase("The shoulder buttons also move a card."),
    "full_screen": "",
    "muted": "",
}

TABS = {
    "play": (
        SettingRow("speed", Phrase("Speed"), Phrase("Any click or key also hurries an animation."), _SPEEDS),
        SettingRow(
            "wait_for_click", Phrase("Wait after each trick"), Phrase("The trick stays until you click or press a key.")
        ),
        SettingRow(
            "confirm",
            Phrase("Pick a card, then confirm it"),
            Phrase("The first press lifts the card, and a second plays it."),
        ),
        SettingRow(
            "sort", Phrase("Order of your hand"), Phrase("Dragging a card sideways also sets your own order."), _SORTS
        ),
        SettingRow("tips", Phrase("Tips"), Phrase("A few words on each rule, the first time that it comes up.")),
        SettingRow(
            "reactions", Phrase("Opponent's remarks"), Phrase("They are only ever about cards that you have both seen.")
        ),
    ),
    "coach": (
        SettingRow(
            "count_played",
            Phrase("Count played cards"),
            Phrase("Off: hints and the tracker use only the cards in view."),
        ),
        SettingRow("tracker", Phrase("Cards unseen"), Phrase("In phase 2 this works out your opponent's hand.")),
        SettingRow("reach", Phrase("Melds within reach"), Phrase("What each one is still missing.")),
        SettingRow(
            "warnings", Phrase("Warn before a costly slip"), Phrase("Such as a sequence before its royal marriage.")
        ),
        SettingRow("tutor", Phrase("Tutor"), Phrase("Stops any blunder, and offers another try.")),
        SettingRow("take_back", Phrase("Allow take-backs"), Phrase("A game with one is not rated.")),
    ),
    "cards": (
        SettingRow("felt", PhraseIn("its cloth", "Table"), "", CHOICES["felt"], samples.swatch),
        SettingRow("back", Phrase("Card backs"), "", CHOICES["back"], samples.back),
        SettingRow("large_index", Phrase("Large indices"), Phrase("Bigger letters and numbers in the cards' corners.")),
        SettingRow("four_colour", Phrase("Four-colour suits"), Phrase("Diamonds are blue, and clubs are green.")),
    ),
    "screen": (
        SettingRow(
            "full_screen",
            Phrase("Full screen"),
            Phrase("{key} or {other_key} switches at any time.", key=FULL_SCREEN, other_key=OTHER_FULL_SCREEN),
        ),
        SettingRow("text_size", Phrase("Text size"), "", _SIZES, samples.letters),
        SettingRow(
            "reduced_motion",
            Phrase("Reduced motion"),
            Phrase("Cards appear in place, with no sparks, shaking or fades."),
        ),
        SettingRow(
            "painter",
            Phrase("How the picture is drawn"),
            Phrase("If it ever flickers or stutters, try Basic."),
            _PAINTERS,
        ),
    ),
    "sound": (
        SettingRow("effects", Phrase("Effects"), Phrase("Cards, coins and fanfares.")),
        SettingRow("music", Phrase("Music"), Phrase("At 0 it is off.")),
        SettingRow("muted", Phrase("Mute"), Phrase("M switches at any time.")),
    ),
}
_ATTENDANTS = {"coach": "professor", "sound": "singer"}  # otherwise Pip minds the desk
_GLOBE = (
    f'<g fill="none" stroke="{plates.hex_of(theme.PALE_GOLD)}" stroke-width="1.8"><circle cx="18" cy="18" r="16"/>'
    '<ellipse cx="18" cy="18" rx="7.5" ry="16"/><path d="M2 18H34M5 9Q18 13 31 9M5 27Q18 23 31 27"/></g>'
)
_HAND = read_cards("TH QS AC JD KH")


class SettingsScreen(Scene):
    interruptible = False

    def __init__(self, context: ModeContext) -> None:
        self._preferences = context.services.preferences
        self._go = context.go
        self.tab = "play"
        self._trophy_case = context.files.trophy_case
        self._in_use = {Prize(name, getattr(self._preferences.now, name)) for name in CHOICES}  # never locked
        self._asked: dict[str, str] = {}  # in each row, the locked choice that was last tried
        self._unread = len(context.files.history_index.unread)

    def update(self, step: float) -> bool:
        if self.tab == "cards":
            self._trophy_case.history_index.read()
        before, self._unread = self._unread, len(self._trophy_case.history_index.unread)
        return before != self._unread

    def draw(self, canvas: Canvas) -> None:
        corner = place(
            canvas,
            "desk",
            tr("Settings"),
            [Button("done", trc("closes Settings", "Done"), self._go.back, Act.BACK, primary=True)],
        )
        board, lines = SWITCHBOARD.move(corner), TABS[self.tab]
        walk(canvas, ("tab", *(row.setting for row in lines), "language", "done"))
        top = FRect(board.x, board.y - 66, board.w, 52).inflate(-64 if canvas.controls.pad else 0, 0)  # for its signs
        tabs(canvas, "tab", top, TAB_NAMES, self.tab, partial(setattr, self, "tab"))
        box, weights = board.inflate(-52, -12), [2.4 if row.sample else 1 for row in lines]
        y = box.y
        for row, weight in zip(lines, weights, strict=True):
            if y > box.y:
                rule(canvas, box, y, theme.mix(theme.GOLD, theme.NIGHT, 0.6))
            height = box.h * weight / sum(weights)
            self._draw_row(canvas, FRect(box.x, y + 6, box.w, height - 12), row)
            y += height
        self._draw_counter(canvas, COUNTER.move(corner))
        self._draw_languages(canvas, FRect(COUNTER.x, SWITCHBOARD.y - 66, COUNTER.w - 24, 52).move(corner))

    def _draw_languages(self, canvas: Canvas, box: FRect) -> None:
        """It stands beside the tabs, so that it can be found without reading them."""
        canvas.plate(box, plates.PLAQUE)
        canvas.shape(FRect(box.x + 10, box.centery - 18, 36, 36), _GLOBE)
        row = FRect(box.x + 54, box.y + 4, box.w - 58, box.h - 8)
        segments(canvas, "language", row, language.languages(), language.current(), partial(self._change, "language"))

    def _draw_row(self, canvas: Canvas, box: FRect, row: SettingRow) -> None:
        name, current = row.setting, getattr(self._preferences.now, row.setting)
        change = partial(self._change, name)
        if canvas.controls.pad:
            row = row._replace(note=_NOTES_FOR_PAD.get(name, row.note))
        if name in CHOICES:
            self._draw_prizes(canvas, box, row)
        elif row.options and row.sample:
            labelled(canvas, box, row.label, row.note, 660)
            shelf = FRect(box.right - 660, box.y, 660, box.h)
            samples.samples(canvas, name, shelf, row.options, current, change, row.sample)
        elif row.options:
            segments(canvas, name, labelled(canvas, box, row.label, row.note, 440), row.options, current, change)
        elif isinstance(current, bool):
            labelled(canvas, box, row.label, row.note, SWITCH_WIDTH)
            switch(canvas, name, box, current, change)
        else:
            slider(canvas, name, labelled(canvas, box, row.label, row.note, 540), max(ALLOWED[name]), current, change)

    def _draw_prizes(self, canvas: Canvas, box: FRect, row: SettingRow) -> None:
        """Draws a row in which some choices must be won."""
        name, locked = row.setting, self._locked(row.setting)
        pointed = next((choice for choice in locked if canvas.controls.hot == f"{name}: {choice}"), None)
        asked = self._asked.get(name) if self._asked.get(name) in locked else None
        note = trn(
            "A trophy opens the last. Choose it to see which.",
            "Trophies open {n} more. Choose one to see how.",
            len(locked),
        )
        if shown := pointed or asked:
            note = tr("{title}: {line}", **STORIES[locked[shown]]._asdict())
        head = FRect(box.x, box.y - 2, box.w, 32)
        canvas.text(row.label(), head, theme.LABEL)
        canvas.text(note if locked else "", head, theme.SMALL, theme.PALE_GOLD if shown else theme.MIST, RIGHT)

        def draw(canvas: Canvas, spot: FRect, choice: str) -> None:
            samples.PICTURES[name](canvas, spot, choice)
            if choice in locked:
                samples.lock(canvas, spot, locked[choice])

        shelf, current = FRect(box.x, box.y + 34, box.w, box.h - 34), getattr(self._preferences.now, name)
        samples.samples(canvas, name, shelf, CHOICES[name], current, partial(self._choose, name), draw, asked)

    def _locked(self, setting: str) -> dict[str, str]:
        """Maps each locked choice to the trophy that opens it."""
        locked = self._trophy_case.locked().items()
        return {prize.choice: name for prize, name in locked if prize.setting == setting and prize not in self._in_use}

    def _choose(self, setting: str, choice: str) -> None:
        if choice in self._locked(setting):
            self._asked[setting] = choice
        else:
            self._asked.pop(setting, None)
            self._change(setting, choice)

    def _change(self, setting: str, value: object) -> None:
        self._preferences.change(**{setting: value})

    def _draw_counter(self, canvas: Canvas, box: FRect) -> None:
        """Draws the counter, whose cards look as they will at the table."""
        settings = self._preferences.now
        stand(canvas, _ATTENDANTS.get(self.tab, "beginner"), "pleased", (box.centerx, box.y), 270)
        cloth = FRect(box.x + 12, box.y + 14, box.w - 30, box.h - 42)
        picture_frame(canvas, cloth)
        fan(canvas, [None, *arranged(_HAND, settings.sort, "H", _HAND)], (cloth.centerx, cloth.centery - 6), 132)
        if self.tab == "sound":
            prop(canvas, props.gramophone(), (box.x + 74, box.y + 10), (180, 210), 0.86)
        prop(canvas, props.bell(), (box.right - 56, box.y + 10), (100, 70))
