"""The menu of melds that can be put on the analysis table, and the cards of the chosen one. It replaces the pack."""

from functools import partial

from pygame import FRect

from game.language import tr, trc
from game.modes.analysis.board.melding import Melding
from game.modes.analysis.screens.table.editor import PositionEditor
from game.modes.analysis.screens.table.layout import SUIT_ROWS
from game.rules.cards import Card, Cards
from game.rules.melds import FOURS, Aim, Meld, recipes
from game.ui.kit import theme
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.controls import Control
from game.ui.table.geometry import card_width
from game.ui.widgets.buttons import columns, pressable
from game.ui.widgets.cards import CardLook, draw_card
from game.ui.widgets.fan import fan
from game.ui.widgets.frames import rule

_TILE, _SAMPLE, _CANDIDATE = 102, 62, 86
_NAME = theme.Type("bold", 15, fixed=True)


def draw_meld_menu(canvas: Canvas, panel: FRect, editor: PositionEditor) -> None:
    trumps = editor.board.trumps
    marriages = [Aim(Meld.ROYAL_MARRIAGE) if suit == trumps else Aim(Meld.MARRIAGE, suit) for suit in SUIT_ROWS]
    others = [Aim(meld) for meld in (Meld.BEZIQUE, Meld.DOUBLE_BEZIQUE, Meld.SEQUENCE)]
    for row, aims in enumerate((marriages, others, [Aim(meld) for meld in FOURS.values()])):
        strip = FRect(panel.x + 14, panel.y + 44 + row * (_TILE + 6), panel.w - 28, _TILE)
        for box, aim in zip(columns(strip, len(aims), 6), aims, strict=True):
            name = f"meld {aim.meld.name} {aim.suit}".strip().lower()  # English only: a control's name
            current = editor.melding is not None and editor.melding.aim == aim
            face = pressable(canvas, Control(name, box, partial(editor.declare, aim), sound="slide"), current)
            fan(canvas, _sample(aim, trumps), (face.centerx, face.y + 39), _SAMPLE)
            words = FRect(face.x + 1, face.bottom - 26, face.w - 2, 22)
            canvas.text(aim.meld.title, words, _NAME, theme.INK if current else theme.CREAM, CENTRE)
    foot = FRect(panel.x + 14, panel.y + 372, panel.w - 28, panel.h - 382)
    rule(canvas, foot, foot.y)
    if editor.melding:
        _draw_candidates(canvas, foot, editor, editor.melding)
    else:
        canvas.text(tr("Its cards will be shown here."), foot, theme.SMALL, theme.MIST, CENTRE)


def _sample(aim: Aim, trumps: str) -> Cards:
    recipe = recipes(trumps)[aim]
    if aim.meld in FOURS.values():
        return tuple(Card(recipe[0].faces[0].rank, suit) for suit in SUIT_ROWS)
    return tuple(need.faces[0] for need in recipe for _ in range(need.number))


def _draw_candidates(canvas: Canvas, box: FRect, editor: PositionEditor, melding: Melding) -> None:
    count, width = len(melding.candidates), card_width(_CANDIDATE)
    step = min(width + 10, (box.w - width) / max(1, count - 1))
    for place, (card, source) in enumerate(melding.candidates):
        x, chosen = box.centerx + step * (place - (count - 1) / 2), place in melding.chosen
        reach = FRect(x - width / 2, box.y + 6, width if place == count - 1 else min(step, width), _CANDIDATE + 8)
        control = canvas.add(Control(f"candidate {place}", reach, partial(editor.toggle, place), sound="slide"))
        look = CardLook(card, _CANDIDATE, "lit" if chosen else "dim", canvas.controls.hot == control.name)
        draw_card(canvas, look, (x, box.y + (50 if chosen else 56)))
        if look.focused and chosen:
            canvas.fill(FRect(reach.x, box.y + 1, reach.w, 3), theme.CREAM)
        if source and not card.marks:
            canvas.text(
                trc("where a card is", "hand"), FRect(reach.x, box.bottom - 15, reach.w, 20), _NAME, theme.MIST, CENTRE
            )
