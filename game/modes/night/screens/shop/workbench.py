"""A dialog in which the cards for a service are picked, and are then seen to change."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from game.language import Phrase, tr, trn
from game.modes.night.screens.shop import spread
from game.modes.night.screens.shop.labels import small_print
from game.modes.night.services import Service
from game.rules.cards import SUIT_SIGNS, Card, Cards
from game.ui.art.hotel.brush import GILT, flat, line
from game.ui.kit import plates, theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.controls import ANY_KEY, Control
from game.ui.kit.easing import clamp, ease_in_out
from game.ui.navigator import Navigator
from game.ui.scene import Scene
from game.ui.services import Services
from game.ui.widgets.buttons import Button, button, columns, focus_ring, key_cap, pressable
from game.ui.widgets.cards import CardLook, draw_ahead, draw_card
from game.ui.widgets.charm import draw_charm
from game.ui.widgets.frames import dialog

_PICTURE = 84
_TURN, _SLIDE, _SHOWN = 0.35, 0.3, 1.15  # seconds
_SMALL = 0.8  # the zoom of a card in the preview
_ARROW = flat("M7 0H17V8H24L12 20L0 8H7Z", GILT)
_CROSS = line("M6 6L38 38M38 6L6 38", plates.hex_of(theme.ROSE), 5)
_SIGN = theme.Type("serif", 28, fixed=True)


class Workbench(Scene):
    """`buy` is called with the cards and the suit. Until then nothing has been paid."""

    overlay = True

    def __init__(
        self,
        go: Navigator,
        services: Services,
        service: Service,
        price: int,
        pack: Cards,
        buy: Callable[[Cards, str], object],
    ) -> None:
        self._go, self._audio, self._service, self._price, self._buy = go, services.audio, service, price, buy
        self._pack, self._suit = spread.in_order(pack), ""
        self._picked: list[int] = []  # places in the pack, since it may hold a card twice
        self._age: float | None = None  # since it was bought

    @property
    def _cards(self) -> Cards:
        return tuple(self._pack[place] for place in self._picked)

    @property
    def _fault(self) -> Phrase | None:
        return self._service.fault(self._pack, self._cards, self._suit)

    def update(self, step: float) -> bool:
        if self._age is None:
            return False
        self._age += step
        if self._age >= _SHOWN:
            self._go.dismiss(self)
        return True

    def prepare(self, canvas: Canvas) -> None:
        changed = (new for card in self._pack for new in self._changed(card))
        draw_ahead(canvas, (CardLook(card, spread.HEIGHT, "lit") for card in dict.fromkeys((*self._pack, *changed))))

    def draw(self, canvas: Canvas) -> None:
        cards, side = spread.split(dialog(canvas, self._service.title(), spread.DIALOG_SIZE))
        done = self._age is not None
        spread.draw_rows(canvas, cards, self._service.done(self._pack, self._cards, self._suit) if done else self._pack)
        if self._age is None:
            for place, spot in enumerate(spread.spots(cards, self._pack)):
                self._draw_choice(canvas, place, spot)
        else:
            self._draw_change(canvas, cards, _SHOWN if canvas.settings.reduced_motion else self._age)
        draw_charm(canvas, f"service_{self._service.id}", (side.x + _PICTURE / 2, side.y + 52), _PICTURE)
        small_print(canvas, self._service.line(), FRect(side.x + 96, side.y, side.w - 96, 106), theme.BODY)
        if self._service.needs_suit:
            self._draw_suits(canvas, FRect(side.x, side.y + 110, side.w, 46))
        self._draw_preview(canvas, FRect(side.x, side.y + (164 if self._service.needs_suit else 140), side.w, 250))
        if done:
            canvas.controls.drawn = [Control("onward", canvas.box, self._go.back, (ANY_KEY, Act.BACK), focusable=False)]
            canvas.text(tr("Done!"), FRect(side.x, side.bottom - 160, side.w, 120), theme.TITLE, align=CENTRE)
        else:
            self._draw_buttons(canvas, side)

    def _changed(self, card: Card) -> Cards:
        return (card,) if self._service.needs_suit and not self._suit else self._service.change(card, self._suit)

    def _draw_choice(self, canvas: Canvas, place: int, spot: spread.Spot) -> None:
        name, picked, pick = f"pick {place}", place in self._picked, partial(self._pick, place)
        canvas.add(Control(name, spot.strip, pick, label=spot.card.label, sound="pick", repeats=True))
        hot = canvas.controls.hot == name
        box = spot.box.move(0, -8 * picked - 4 * hot)
        draw_card(canvas, CardLook(spot.card, spread.HEIGHT, "lit" if picked else "plain"), box.center)
        focus_ring(canvas, name, box)

    def _draw_change(self, canvas: Canvas, box: FRect, age: float) -> None:
        """The picked cards turn over, and then every card slides to its place in the new pack."""
        turned, slid = clamp(age / _TURN), ease_in_out((age - _TURN) / _SLIDE)
        free = spread.spots(box, self._service.done(self._pack, self._cards, self._suit))
        swell, drawn = 1 + 0.25 * math.sin(math.pi * turned), []
        for place, old in enumerate(spread.spots(box, self._pack)):
            picked = place in self._picked
            for card in self._changed(old.card) if picked and turned > 0.5 else (old.card,):
                end = old.box
                if slid:
                    free.remove(new := next(spot for spot in free if spot.card == card))
                    end = new.box
                drawn.append((Vector2(old.box.center).lerp(end.center, slid), card, picked))
        for (x, y), card, picked in sorted(drawn, key=lambda each: (each[2] and slid < 1, each[0].x)):
            zoom = (swell * math.cos(math.pi * turned), swell) if picked else (1, 1)
            draw_card(
                canvas, CardLook(card, spread.HEIGHT, "lit" if picked else "plain"), (x, y - 8 * picked), zoom=zoom
            )

    def _draw_suits(self, canvas: Canvas, box: FRect) -> None:
        for (suit, sign), place in zip(SUIT_SIGNS.items(), columns(box, len(SUIT_SIGNS), 6), strict=True):
            chosen = suit == self._suit
            face = pressable(canvas, Control(f"suit {suit}", place, partial(self._choose_suit, suit), (suit,)), chosen)
            key_cap(canvas, suit, (face.right - 7, face.centery), chosen)
            colour = theme.INK if chosen else theme.CREAM
            canvas.text(sign, FRect(face.topleft, (face.w - 28, face.h)), _SIGN, colour, CENTRE)

    def _draw_preview(self, canvas: Canvas, box: FRect) -> None:
        """Each card that may be picked has a column, with the card above what it becomes."""
        for number, place in enumerate(columns(box, self._service.most, 6)):
            canvas.plate(place, plates.WELL)
            x, before, after = place.centerx, place.y + 60, place.bottom - 60
            canvas.shape(FRect(x - 12, place.centery - 10, 24, 20), _ARROW)
            if number >= len(self._picked):
                for y in (before, after):
                    canvas.plate(FRect(x - 35, y - 49, 70, 98), plates.MAT._replace(cut=4))
                continue
            card = self._cards[number]
            draw_card(canvas, CardLook(card, spread.HEIGHT), (x, before), zoom=(_SMALL, _SMALL))
            for copy, new in enumerate(changed := self._changed(card)):
                centre = x + 82 * (copy - (len(changed) - 1) / 2), after
                draw_card(canvas, CardLook(new, spread.HEIGHT, "lit"), centre, zoom=(_SMALL, _SMALL))
            if not changed:
                canvas.shape(FRect(x - 22, after - 22, 44, 44), _CROSS)

    def _draw_buttons(self, canvas: Canvas, side: FRect) -> None:
        fault, size = self._fault, len(self._service.done(self._pack, self._cards, self._suit))
        words, colour = (
            fault() if fault else tr("Your pack will have {n} cards.", n=size),
            theme.ROSE if fault and self._picked else theme.CREAM,
        )
        canvas.text(words, FRect(side.x, side.y + 418, side.w, 96), theme.BODY, colour, CENTRE)
        # It has a key of its own, since Enter picks the card that has the focus.
        price = trn("Pay {n} franc", "Pay {n} francs", self._price)
        pay = Button("pay", price, None if fault else self._pay, "Y", primary=True)
        button(canvas, FRect(side.x, side.bottom - 104, side.w, 48), pay)
        button(
            canvas, FRect(side.x, side.bottom - 48, side.w, 48), Button("close", tr("Cancel"), self._go.back, Act.BACK)
        )

    def _pick(self, place: int) -> None:
        """One card too many takes the place of the first."""
        if place in self._picked:
            self._picked.remove(place)
        else:
            self._picked = [*self._picked, place][-self._service.most :]

    def _choose_suit(self, suit: str) -> None:
        self._suit = suit

    def _pay(self) -> None:
        if self._age is None and not self._fault:
            self._age = 0.0
            self._audio.play("flip")
            self._buy(self._cards, self._suit)
