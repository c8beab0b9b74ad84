"""The dialog that says how a table pays, what each meld and charm is worth, and how the classic game differs."""

from functools import partial

from pygame import FRect

from game.language import Phrase, tr
from game.modes.night.charms import CHARMS
from game.modes.night.kit import IMPROVEMENTS, family_of
from game.modes.night.terms import Terms
from game.rules.melds import Meld, recipes
from game.ui.kit import plates, theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, RIGHT, TOP, Canvas
from game.ui.navigator import Navigator
from game.ui.scene import Scene
from game.ui.widgets.buttons import Button, columns, rows, shortcut
from game.ui.widgets.charm import draw_charm
from game.ui.widgets.fan import EXAMPLES, fan
from game.ui.widgets.frames import dialog

_TABS = {
    "melds": Phrase("Melds"),
    "charms": Phrase("Your charms"),
    "table": Phrase("The table"),
    "classic": Phrase("Classic game"),
}
_WORDS = {
    "table": (
        Phrase(
            "Cards rank A, 10, K, Q, J, 9. The higher card of the suit led wins, unless it is trumped. "
            "You need not follow suit."
        ),
        Phrase("A trick that you win puts 10 in the pot, and 10 for each ace or ten in it. Those are called brisques."),
        Phrase(
            "After winning a trick you may declare a meld. "
            "It pays its points and the pot, times the multiplier, which then rises by 1."
        ),
        Phrase(
            "Melded cards can still be played, and can serve in another kind of meld. "
            "Play one, replace it, and the mended meld pays again."
        ),
        Phrase(
            "A meld against you takes half of the pot, and the last trick takes what is left. "
            "The first card of your pack makes trumps."
        ),
    ),
    "classic": (
        Phrase("Tricks, trumps, brisques and declaring are the same in the classic game. These things differ."),
        Phrase(
            "Both players draw from one stock of 64 cards, and race to 1000 points. There is no pot and no multiplier."
        ),
        Phrase("After 24 tricks come eight more, in which you must follow suit and there is no melding."),
        Phrase(
            "A sequence must be in trumps, and a bezique is at most double. "
            "No meld is mended, and each needs a card from your hand."
        ),
    ),
}


class WhatPays(Scene):
    overlay = True

    def __init__(self, go: Navigator, terms: Terms) -> None:
        self._go, self._terms = go, terms
        self.tab = "melds"

    def draw(self, canvas: Canvas) -> None:
        tabs = [
            Button(tab, title(), partial(setattr, self, "tab", tab), str(number))
            for number, (tab, title) in enumerate(_TABS.items(), 1)
        ]
        box = dialog(
            canvas,
            _TABS[self.tab](),
            (1320, 730),
            [Button("close", tr("Close"), self._go.back, Act.BACK, primary=True), *tabs],
        )
        shortcut(canvas, "V", self._go.back)
        if self.tab == "melds":
            self._draw_melds(canvas, box)
        elif self.tab == "charms":
            self._draw_charms(canvas, box)
        else:
            for words, row in zip(_WORDS[self.tab], rows(box, 5, 6), strict=False):
                canvas.plate(row, plates.WELL)
                canvas.text(words(), row.inflate(-40, -6), theme.READING)

    def _draw_melds(self, canvas: Canvas, box: FRect) -> None:
        allowed = {aim.meld for aim in recipes("H", self._terms.form.seats[0].melds)}
        melds = sorted(allowed, key=lambda meld: (family_of(meld), meld.points))
        lines = 5 if Meld.FOUR_TENS in allowed else 4
        beziques, fours, others = (iter(rows(column, lines, 6)) for column in columns(box, 3, 8))
        spots = {"beziques": beziques, "fours": fours, "marriages": others, "sequences": others}
        for meld in melds:
            self._draw_meld(canvas, next(spots[family_of(meld)]), meld)

    def _draw_meld(self, canvas: Canvas, cell: FRect, meld: Meld) -> None:
        improvement, level = IMPROVEMENTS[family_of(meld)], self._terms.kit.level(family_of(meld))
        canvas.plate(cell, plates.WELL)
        fan(canvas, EXAMPLES[meld], (cell.x + 104, cell.centery - 2), 84 if meld.size < 6 else 66)
        words = FRect(cell.x + 176, cell.y + 4, cell.w - 188, cell.h / 2 - 4)
        canvas.text(meld.title, words, theme.SMALL_BOLD, theme.PALE_GOLD, RIGHT)
        chips, times = meld.points + improvement.chips * level, improvement.times * level
        figure = tr("{chips}, multiplier +{times}", chips=chips, times=times) if times else str(chips)
        canvas.text(figure, words.move(0, words.h), theme.SMALL_BOLD if times else theme.LEAD, align=RIGHT)

    def _draw_charms(self, canvas: Canvas, box: FRect) -> None:
        held = self._terms.kit.charms
        if not held:
            canvas.text(tr("You have no charms yet. The shop sells them."), box, theme.READING, align=CENTRE)
        for slot, ((name, _), row) in enumerate(zip(held, rows(box, 5, 6), strict=False)):
            canvas.plate(row, plates.WELL)
            draw_charm(canvas, name, (row.x + 56, row.centery), 84)
            words = FRect(row.x + 116, row.y + 8, row.w - 130, 40)
            canvas.text(CHARMS[name].title(), words, theme.LEAD, theme.PALE_GOLD)
            line = (
                tr("The house rule shuts it off at this table.")
                if slot == self._terms.shut_off
                else CHARMS[name].line()
            )
            canvas.text(line, FRect(words.x, words.bottom, words.w, row.h - 50), theme.BODY, down=TOP)
