"""What a game between two computers is played under: one player proposes it, and the other agrees."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from pygame import FRect

from game.language import Phrase, sentences, tr
from game.modes.friends.screens.words import DISTANCES, STAY_KNOWN, rules_of, whose_servers
from game.modes.friends.store import Tables
from game.modes.friends.table import Terms
from game.rules.switches import TWO_PACK
from game.ui.kit import plates, theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.controls import Action
from game.ui.phrases import LENGTHS, TERMS
from game.ui.preferences import Preferences
from game.ui.scene import Scene
from game.ui.seating import SeatedPlayer, Seating
from game.ui.widgets.buttons import Button
from game.ui.widgets.chips import TARGETS, chips
from game.ui.widgets.choices import labelled, segments, walk
from game.ui.widgets.form_choice import form_choice
from game.ui.widgets.frames import dialog, medallion
from game.ui.widgets.switches import SWITCH_WIDTH, switch

_ROW = 76
_TWO_PACK_ONLY = "target", "house rules", "head start"


class TermsDialog(Scene):
    """`aids` has the setting of each that may be chosen. `rules` is asked at every drawing, since they may change."""

    overlay = True
    rows = 2

    def __init__(
        self,
        title: str,
        sitters: Sequence[SeatedPlayer],
        rules: Callable[[], str],
        aids: Mapping[str, bool],
        note: str,
        buttons: Sequence[Button],
    ) -> None:
        self._title, self._sitters, self._rules, self._note, self._buttons = title, sitters, rules, note, buttons
        self.aids = dict(aids)

    def draw(self, canvas: Canvas) -> None:
        box = dialog(canvas, self._title, (1240, 468 + _ROW * self.rows), self._buttons)
        card = FRect(box.x + 40, box.y + 6, box.w - 80, 190)
        canvas.plate(card, plates.BAIZE)
        for sitter, x in zip(self._sitters, (card.x + 94, card.right - 94), strict=False):
            medallion(canvas, sitter.portrait, "pleased", (x, card.centery - 4), 156)
        words = FRect(card.x + 190, card.y + 8, card.w - 190 - (190 if len(self._sitters) > 1 else 30), card.h - 16)
        rules = self._rules()
        kinds = (theme.HEADING, theme.LEAD)
        kind = next((each for each in kinds if canvas.measure(rules, each, words.w)[1] < words.h - 30), theme.BODY)
        canvas.text(rules, words, kind, align=CENTRE)
        self._draw_rows(canvas, FRect(card.x + 20, card.bottom + 16, card.w - 40, 68))
        canvas.text(self._note, FRect(box.x, box.bottom - 66, box.w, 68), theme.BODY, theme.MIST, CENTRE)

    def _draw_rows(self, canvas: Canvas, first: FRect) -> None:
        for row, (term, label, note) in enumerate(TERMS):
            line = first.move(0, _ROW * row)
            if term == "take_backs_agreed" and self.aids.get(term):
                note = sentences(Phrase("Either of you may undo your last move."), STAY_KNOWN)
            place = labelled(canvas, line, label, note, SWITCH_WIDTH)
            if term in self.aids:
                switch(canvas, term, line, self.aids[term], partial(self.aids.__setitem__, term))
            else:
                canvas.text(tr("Not offered"), place, theme.LABEL, theme.MIST, CENTRE)


class Proposal(TermsDialog):
    """For a new game. It also chooses the form, the target and the length of the match."""

    rows = 3

    def __init__(self, preferences: Preferences, *terms: Any) -> None:
        super().__init__(*terms)
        self._preferences, self._all_buttons = preferences, self._buttons

    def draw(self, canvas: Canvas) -> None:
        self._buttons = [each for each in self._all_buttons if self._offers(each.name)]
        super().draw(canvas)

    def _offers(self, control: str) -> bool:
        return self._preferences.now.form == TWO_PACK or control not in _TWO_PACK_ONLY

    def _draw_rows(self, canvas: Canvas, line: FRect) -> None:
        now, change = self._preferences.now, self._preferences.change
        choices = filter(self._offers, ("form", "target", "rubber"))
        walk(canvas, (*choices, *self.aids, *(each.name for each in self._buttons)))
        form_choice(canvas, FRect(line.x, line.centery - 22, 340, 44), self._preferences)
        if self._offers("target"):
            row = FRect(line.centerx - 170, line.centery - 39, 340, 78)
            chips(canvas, "target", row, TARGETS, now.target, lambda target: change(target=target))
        row = FRect(line.right - 340, line.centery - 22, 340, 44)
        segments(canvas, "rubber", row, LENGTHS, now.rubber, lambda rubber: change(rubber=rubber))
        super()._draw_rows(canvas, line.move(0, _ROW))


class CarryingOn(TermsDialog):
    """For a game that goes on at a new table. It also chooses where the friend is."""

    rows = 3

    def __init__(self, tables: Tables, terms: Terms, seating: Seating, buttons: Sequence[Button]) -> None:
        aids = {term: getattr(terms.game.notes, term) for term, *_ in TERMS}
        sitters, rules = [seating.sitters[seat] for seat in seating.seats], partial(rules_of, terms, seating)
        super().__init__(tr("Carry on at a new table"), sitters, rules, aids, "", buttons)
        self._tables = tables
        self._choose(far=False)

    def resume(self) -> None:
        self._choose(self.far)

    def _choose(self, far: bool) -> None:
        self.far = far
        near = tr("An unfinished hand does not count, and stays under Progress with the game so far.")
        self._note = whose_servers(self._tables.servers) if far else near

    def _draw_rows(self, canvas: Canvas, line: FRect) -> None:
        walk(canvas, ("far", *self.aids, *(each.name for each in self._buttons)))
        segments(
            canvas,
            "far",
            labelled(canvas, line, tr("Where is your friend?"), "", 480),
            DISTANCES,
            self.far,
            self._choose,
        )
        super()._draw_rows(canvas, line.move(0, _ROW))


def offered(terms: Terms, seating: Seating, agree: Callable[[bool, bool], object], decline: Action) -> TermsDialog:
    """To the player who joins, who may turn off what the other has turned on."""

    def sit_down() -> None:
        hints, take_backs = (offer.aids.get(term, False) for term, *_ in TERMS)
        agree(hints, take_backs)

    buttons = [
        Button("back", tr("Not now"), decline, Act.BACK),
        Button("agree", tr("Sit down"), sit_down, Act.CONFIRM, primary=True),
    ]
    aids = {term: True for term, *_ in TERMS if getattr(terms.game.notes, term)}
    note = tr("Each holds for both of you, and only if you both want it.") if aids else ""
    sitters, rules = [seating.sitters[seat] for seat in seating.seats], partial(rules_of, terms, seating)
    offer = TermsDialog(tr("At the table of {name}", name=seating.opponent.name), sitters, rules, aids, note, buttons)
    return offer
