"""The corridor, where an opponent is chosen at their door, and the switches for a new game."""

from functools import cache, partial

from pygame import FRect

from game.ai.levels import DESCRIPTIONS, LEVELS
from game.rules.cards import Card
from game.rules.switches import AT_ONCE, END_OF_HAND
from game.ui.art.hotel.brush import flat, line, oval, placed
from game.ui.art.hotel.places import DOORWAYS
from game.ui.audio import Audio
from game.ui.kit import plates, theme
from game.ui.kit.canvas import CENTRE, TOP, Canvas
from game.ui.phrases import plural
from game.ui.preferences import Preferences
from game.ui.scene import Scene
from game.ui.scenes.code_entry import CodeEntry
from game.ui.table.room import draw_room_ahead
from game.ui.ways import Ways
from game.ui.widgets.buttons import Button, columns
from game.ui.widgets.cards import Look, draw_card
from game.ui.widgets.choices import option, segments, selector, walk
from game.ui.widgets.doorway import FRIEND, doorway
from game.ui.widgets.place import place
from game.ui.widgets.switches import SWITCH_WIDTH, switch

DOORS = [*LEVELS, FRIEND]
A_HAND = 270  # points, about, for a winner
SWING = 0.35  # seconds
CHIPS = {500: "#27609a", 1000: "#a82a3c", 1500: "#1b7050", 2000: "#62388c"}
FINISHES = {AT_ONCE: "At once", END_OF_HAND: "At the hand's end"}
FINISH_NOTES = {AT_ONCE: "A meld that reaches the target wins.", END_OF_HAND: "The last hand is played out."}


class NewGame(Scene):
    def __init__(self, go: Ways, preferences: Preferences, audio: Audio, displaces: bool) -> None:
        self._go, self._preferences, self._audio = go, preferences, audio
        self._displaces = displaces  # a game in progress
        self.ajar = {door: float(door == self._chosen) for door in DOORS}

    @property
    def _chosen(self) -> str:
        return FRIEND if self._preferences.now.two_people else self._preferences.now.level

    def prepare(self, canvas: Canvas) -> None:
        draw_room_ahead(canvas, "friends" if self._chosen == FRIEND else self._chosen)

    def update(self, step: float) -> bool:
        before, swing = self.ajar, 1 if self._preferences.now.reduced_motion else step / SWING
        self.ajar = {
            door: min(1, ajar + swing) if door == self._chosen else max(0, ajar - swing)
            for door, ajar in before.items()
        }
        return self.ajar != before

    def hurry(self) -> bool:
        self.update(SWING)
        return False

    def draw(self, canvas: Canvas) -> None:
        settings = self._preferences.now
        buttons = [
            Button("back", "Back", self._go.back, "Esc"),
            Button("use a deal code", "Use a deal code", lambda: self._go.show(CodeEntry(self._go, self._audio)), "D"),
            Button("deal", "Next" if settings.two_people else "Deal", self._go.deal, "Enter", primary=True),
        ]
        corner = place(canvas, "corridor", "New game", buttons)
        walk(canvas, ("level", "target", "seven", "finish", "deal"))
        self._draw_doors(canvas, corner)
        about = "Two people take turns at this screen." if settings.two_people else DESCRIPTIONS[settings.level]
        canvas.text(about, FRect(40, 478, 1286, 44).move(corner), theme.LEAD, theme.CREAM, CENTRE)
        stands = columns(FRect(36, 534, 1294, 138).move(corner), 3, 14)
        for stand, draw in zip(stands, (self._draw_target, self._draw_seven, self._draw_finish), strict=True):
            canvas.plate(stand, plates.BOARD)
            draw(canvas, stand.inflate(-36, -20))
        if self._displaces:
            note = "Your game in progress will be kept under Progress, where you can continue it."
            canvas.text(note, FRect(40, 676, 1286, 28).move(corner), theme.SMALL, theme.CREAM, CENTRE)

    def _draw_doors(self, canvas: Canvas, corner: theme.Point) -> None:
        reaches = [FRect(box.x - 16, box.y - 80, box.w + 32, box.h + 84).move(corner) for box in DOORWAYS]
        selector(canvas, "level", reaches[0].unionall(reaches), DOORS, self._chosen, self._choose)
        for key, (door, box, reach) in enumerate(zip(DOORS, DOORWAYS, reaches, strict=True), 1):
            control = canvas.add(option("level", door, reach, partial(self._choose, door)))
            control.keys = (str(key),)
            doorway(
                canvas,
                door,
                box.move(corner),
                self.ajar[door],
                door == self._chosen,
                canvas.controls.hot == control.name,
            )

    def _draw_target(self, canvas: Canvas, box: FRect) -> None:
        current, choose = self._preferences.now.target, partial(self._change, "target")
        canvas.text("Play to", FRect(box.x, box.y, 90, 88), theme.LABEL, theme.PALE_GOLD)
        row = FRect(box.x + 84, box.y + 6, box.w - 84, 78)
        selector(canvas, "target", row, list(CHIPS), current, choose)
        for spot, (target, colour) in zip(columns(row, len(CHIPS), 0), CHIPS.items(), strict=True):
            control = canvas.add(option("target", target, spot, partial(choose, target)))
            chosen = target == current
            canvas.shape(
                spot, placed(_chip(colour, chosen, canvas.controls.hot == control.name), spot.w / 2, spot.h / 2)
            )
            canvas.text(str(target), spot, theme.SMALL_BOLD, theme.INK if chosen else theme.CREAM, CENTRE)
        hands = max(1, round(current / A_HAND))
        _note(canvas, box, plural(hands, "That takes about one hand.", "That takes about {n} hands."))

    def _draw_seven(self, canvas: Canvas, box: FRect) -> None:
        on = self._preferences.now.seven_of_trumps
        draw_card(canvas, Look(Card("7", "H"), 96, "lit" if on else "plain"), (box.x + 34, box.centery), 5)
        words = FRect(box.x + 84, box.y + 8, box.w - 84, 50)
        label = FRect(words.x, box.y, words.w - SWITCH_WIDTH, 64)
        canvas.text("Seven of trumps", label, theme.LABEL, theme.PALE_GOLD)
        switch(
            canvas, "seven", FRect(label.right, words.y, SWITCH_WIDTH, 48), on, partial(self._change, "seven_of_trumps")
        )
        note = "In place of a meld, exchange it for the turn-up and score 10."
        canvas.text(note, FRect(words.x, box.y + 64, words.w, 54), theme.SMALL, theme.MIST)

    def _draw_finish(self, canvas: Canvas, box: FRect) -> None:
        finish = self._preferences.now.finish
        canvas.text("The game ends", FRect(box.x, box.y + 2, box.w, 34), theme.LABEL, theme.PALE_GOLD, CENTRE, TOP)
        segments(
            canvas, "finish", FRect(box.x, box.y + 38, box.w, 44), FINISHES, finish, partial(self._change, "finish")
        )
        _note(canvas, box, FINISH_NOTES[finish])

    def _change(self, setting: str, value: object) -> None:
        self._preferences.change(**{setting: value})

    def _choose(self, door: str) -> None:
        if door == FRIEND:
            self._preferences.change(two_people=True)
        else:
            self._preferences.change(two_people=False, level=door)


def _note(canvas: Canvas, box: FRect, note: str) -> None:
    canvas.text(note, FRect(box.x, box.bottom - 30, box.w, 28), theme.SMALL, theme.MIST, CENTRE)


@cache
def _chip(colour: str, chosen: bool, hot: bool) -> str:
    spots = "".join(placed(flat("M-4 -35h8v7h-8Z", "#fbf6e9"), 0, 0, 1, turn) for turn in range(0, 360, 45))
    ring = line(oval(0, 0, 36), "#ffd86a" if chosen else "#fbf6e9", 3) if chosen or hot else ""
    return flat(oval(0, 0, 35), colour) + spots + flat(oval(0, 0, 27), "#f6de9e" if chosen else "#14161e") + ring
