"""The five house rules as tiles, each with a switch and with cards that act the rule out."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.language import Phrase, PhraseIn
from game.rules.cards import read_card
from game.rules.switches import Rules
from game.store.rule_sets import SWITCHES, switches_on
from game.ui.kit import plates, theme
from game.ui.kit.canvas import CENTRE, TOP, Canvas
from game.ui.kit.easing import between, ease_in_out, overshoot
from game.ui.widgets.buttons import columns, key_cap
from game.ui.widgets.cards import CardLook, Tone, draw_card
from game.ui.widgets.choices import option
from game.ui.widgets.coins import token
from game.ui.widgets.frames import picture_frame
from game.ui.widgets.switches import SWITCH_WIDTH, switch

ANIMATION_SECONDS = 0.7  # seconds for a tile's cards to act their rule out
_CARD = 118
_PICTURE = 196

CardPosition = tuple[float, float, float]  # across and down from the picture's middle, and the angle


class RuleTileContent(NamedTuple):
    """What a house rule's tile shows. `reward` appears over the cards when the rule is on."""

    title: Phrase
    does: Phrase  # what the rule does when it is on
    cards: tuple[
        tuple[str, CardPosition, CardPosition], ...
    ]  # each card, with where it lies when off and on; "?" is a back
    reward: str | Phrase


TILES = {
    "brisques": RuleTileContent(
        Phrase("Brisques as taken"),
        Phrase("Each ace and ten scores 10 as soon as you win it."),
        (("TS", (-50, 0, 6), (-24, 0, 8)), ("AS", (50, 0, -6), (24, 0, -8))),
        "+20",
    ),
    "seven_of_trumps": RuleTileContent(
        Phrase("Seven's exchange"),
        Phrase("In place of a meld, the trump seven takes the turn-up, for 10."),
        (("AH", (24, 6, 90), (-58, 0, 6)), ("7H", (-58, 0, 6), (24, 6, 90)), ("?", (62, 0, 0), (62, 0, 0))),
        "+10",
    ),
    "seven_when_played": RuleTileContent(
        Phrase("Played seven"),
        Phrase("The trump seven scores 10 if played in phase 1."),
        (("9C", (-50, 0, 6), (-24, 0, 8)), ("7H", (50, 8, -10), (24, 0, -8))),
        "+10",
    ),
    "table_melds": RuleTileContent(
        Phrase("Table melds"),
        Phrase("Table cards may meld again, with none from your hand."),
        (("KC:f", (-52, 0, 0), (-36, 0, -7)), ("QC:f", (52, 0, 0), (36, 0, 7))),
        "+20",
    ),
    "finish": RuleTileContent(
        Phrase("Hands played out"),
        Phrase("Totals are compared only when a hand is over."),
        (("?", (44, 0, 0), (20, 0, -4)), ("?", (46, 2, 0), (50, 4, -14)), ("JD", (-46, 0, 4), (-46, 0, 8))),
        PhraseIn("a house rule's token", "Play on"),
    ),
}


class RuleTiles:
    """Draws the row of tiles, and animates each as its switch is thrown."""

    def __init__(self, rules: Rules) -> None:
        self._acted = {name: float(name in switches_on(rules)) for name in SWITCHES}

    def update(self, step: float, rules: Rules) -> bool:
        before, on = self._acted, switches_on(rules)
        self._acted = {
            name: min(1, acted + step / ANIMATION_SECONDS)
            if name in on
            else max(0, acted - 2 * step / ANIMATION_SECONDS)
            for name, acted in before.items()
        }
        return self._acted != before

    def draw(self, canvas: Canvas, box: FRect, rules: Rules, throw: Callable[[str, bool], object]) -> None:
        for key, (name, spot) in enumerate(zip(SWITCHES, columns(box, len(SWITCHES), 10), strict=True), 1):
            tile, on = TILES[name], name in switches_on(rules)
            control = canvas.add(option(name, "tile", spot, partial(throw, name, not on)))
            control.keys, control.pad_skips = (str(key),), True
            canvas.plate(spot, plates.TRAY)
            picture = FRect(spot.x, spot.y, spot.w, _PICTURE)
            picture_frame(canvas, picture, lit=on or canvas.controls.hot == control.name)
            _act(canvas, tile, picture.center, float(on) if canvas.settings.reduced_motion else self._acted[name])
            head = FRect(spot.x + 6, picture.bottom + 6, spot.w - 12, 40)
            canvas.text(tile.title(), head, theme.LEAD, theme.PALE_GOLD, CENTRE)
            words = FRect(spot.x + 10, head.bottom, spot.w - 20, spot.bottom - head.bottom - 60)
            canvas.text(tile.does(), words, theme.BODY, theme.CREAM if on else theme.MIST, CENTRE, TOP)
            lever = FRect(spot.centerx - SWITCH_WIDTH / 2 - 14, spot.bottom - 58, SWITCH_WIDTH, 48)
            switch(canvas, name, lever, on, partial(throw, name))
            key_cap(canvas, str(key), (spot.right - 12, lever.centery))


def draw_emblem(canvas: Canvas, name: str, centre: theme.Point, height: float) -> None:
    """Draws the card that stands for a house rule: the second on its tile."""
    written, _, (*_, angle) = TILES[name].cards[1]
    draw_card(canvas, _look(written, height), centre, angle)


def _look(written: str, height: float, tone: Tone = "plain") -> CardLook:
    return CardLook(None if written == "?" else read_card(written), height, tone)


def _act(canvas: Canvas, tile: RuleTileContent, centre: theme.Point, acted: float) -> None:
    for written, off, on in tile.cards:
        x, y, angle = (between(here, there, ease_in_out(acted / 0.7)) for here, there in zip(off, on, strict=True))
        draw_card(
            canvas, _look(written, _CARD, "plain" if acted else "dim"), (centre[0] + x, centre[1] - 14 + y), angle
        )
    if acted > 0.7:
        token(canvas, str(tile.reward), (centre[0], centre[1] + 62 + 14 * (1 - overshoot((acted - 0.7) / 0.3, 2))))
