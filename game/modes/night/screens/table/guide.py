"""The guide at a night's table: the change of cards, what each move would pay, and the first table's lesson."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game import language
from game.language import Phrase, tr, trn
from game.modes.night.bill import tips_for_leaving
from game.modes.night.charms import CHARMS
from game.modes.night.lesson import lesson_trick
from game.modes.night.previews import CardPreview, NearMeld, card_preview, meld_barred, meld_preview, near_melds
from game.modes.night.screens.shop.pack_view import PackView
from game.modes.night.screens.table import aids, places
from game.modes.night.screens.table.effects import FLYING_CHIP
from game.modes.night.screens.table.hud import Hud, Part
from game.modes.night.screens.table.receipt import COIN
from game.modes.night.screens.table.what_pays import WhatPays
from game.modes.night.screens.table.words import about_card, about_marrying, about_turn
from game.modes.night.seat import NightSeat
from game.modes.night.table import LEAVE, Choice, NightTable
from game.modes.night.till import Payment
from game.rules.cards import Card, Cards
from game.rules.melds import Meld
from game.rules.moves import PASS, Move, play
from game.ui.hand.guide import Guide
from game.ui.hand.reminders import last_trick_button
from game.ui.hand.session import Session
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Action, Control
from game.ui.table.furniture import fuse_box
from game.ui.table.geometry import MELDED, TableGeometry, card_width
from game.ui.table.note import Note, Prompt, draw_prompt
from game.ui.table.sprites import Sprite
from game.ui.table.timeline import Beat
from game.ui.widgets.buttons import Button
from game.ui.widgets.charm import draw_charms_ahead

_POINTED_AT = {
    "pot": (
        Phrase("The pot"),
        Phrase("Tricks that you win fill it, and your next meld cashes it. A meld against you takes half."),
    ),
    "multiplier": (Phrase("Multiplier"), Phrase("It multiplies each payment, and every meld of yours raises it by 1.")),
}


class NightGuide(Guide):
    """`done` leaves the table when it is over. Only the lesson has `skip_lesson`."""

    def __init__(self, session: Session[NightSeat], hud: Hud, done: Action, skip_lesson: Action | None) -> None:
        self._session, self._seat, self._table = session, session.seat, session.table
        self._hud, self._done, self._skip_lesson = hud, done, skip_lesson
        self._ended = False
        self._studied: NightTable | None = None  # the table that the previews are of
        self._previews: dict[Card, CardPreview] = {}
        self._barred: dict[Move, Meld | None] = {}
        self._near: list[NearMeld] = []
        self.chosen = [] if self._seat.table.changing else None

    @property
    def takes_cards(self) -> bool:
        return self._seat.table.turn is not None

    @property
    def lit(self) -> Cards:
        if not (self._skip_lesson and self._session.my_turn):
            return ()
        return () if self._session.offers else (lesson_trick(self._seat.table).mine,)

    def update(self, step: float) -> bool:
        session, table, stirring = self._session, self._table, self._hud.stirring
        session.director.stage(self._seat.news())
        if session.my_turn and self._studied is not self._seat.table:
            self._study()
        elif not (table.timeline.busy or self.takes_cards):
            self._end()
        self._hud.stirring = _acting_in(self._pointed_payments())
        return stirring != self._hud.stirring

    def consider(self, move: Move, sprite: Sprite | None) -> None:
        self._session.show_move(self._seat.play(move), sprite)

    def choose(self, sprite: Sprite) -> None:
        assert self.chosen is not None
        if sprite.place.zone != "hand":
            self._session.refuse(tr("Melded cards cannot be changed: pick from your hand"), sprite)
            return
        if sprite in self.chosen:
            self.chosen.remove(sprite)
        else:  # one too many lets go of the first
            self.chosen = [*self.chosen, sprite][-self._seat.table.changes_left :]
        self._session.services.audio.play("pick")

    def note(self) -> Note | None:
        session, hovered = self._session, self._session.services.controls.hovered or ""
        charms = {_charm_name(slot): CHARMS[held.id] for slot, held in enumerate(self._hud.terms.kit.charms)}
        choosing = session.my_turn and self.chosen is not None
        if hovered in charms:
            return Note(
                charms[hovered].title(), charms[hovered].line(), buttons=self._changing()[1] if choosing else ()
            )
        if choosing:  # the prompt holds the button that confirms, and tells of any refusal
            return None
        if hovered in _POINTED_AT and not session.offers:
            title, words = _POINTED_AT[hovered]
            return Note(title(), words())
        if self._skip_lesson and session.my_turn and not session.refusal:
            trick = lesson_trick(self._seat.table)
            return Note("", trick.declaring() if session.offers and trick.declaring else trick.before())
        tried = session.refused.place.card if session.refusal and session.refused and session.offers else None
        if tried and (when := about_marrying(self._seat.table, tried)):
            refusal = tr("{card!c} is in no meld that you can declare now.", card=tried.named)
            return Note("", f"{refusal} {when}", theme.RUBY)
        return session.advice_note()

    def buttons(self) -> tuple[Sequence[Button], Sequence[Button]]:
        session = self._session
        more = [
            Button("pack", tr("Your pack"), self._show_pack, "P"),
            Button("what pays", tr("What pays"), self._show_terms, "V"),
            last_trick_button(session),
            Button("sort", tr("Sort hand"), session.sort_hand, "O"),
        ]
        if self._skip_lesson:
            return [Button("skip lesson", tr("Skip lesson"), self._skip_lesson)], more
        made = self._hud.totals.chips >= self._hud.terms.booking.quota and self.takes_cards
        leave = partial(self._make, LEAVE) if session.my_turn and self._seat.table.may_leave else None
        francs = tips_for_leaving(self._hud.terms, self._hud.totals.tricks_left)
        label = tr("Leave: +{n} F", n=francs) if francs else tr("Leave now")
        leaving = Button("leave", label, leave if self.chosen is None else None, "X")
        left = self._seat.table.changes_left if self.chosen is None and self.takes_cards else 0
        begin = partial(setattr, self, "chosen", []) if session.my_turn and not session.offers else None
        changing = [Button("change later", tr("Change: {n}", n=left), begin, "C")] if left else []
        return ([leaving], [*changing, *more]) if made else (changing, more)

    def draw(self, canvas: Canvas) -> None:
        table, frame, kit = self._table, self._table.frame, self._hud.terms.kit
        draw_charms_ahead(canvas, (held.id for held in kit.charms), places.CHARM)
        draw_charms_ahead(canvas, ["chip"], FLYING_CHIP)
        draw_charms_ahead(canvas, ["franc"], COIN)
        stock = FRect(0, 0, card_width(MELDED), MELDED)
        stock.center = frame.stock
        canvas.add(Control("stock", stock, self._show_pack, focusable=False))
        parts = [(_charm_name(slot), cell) for slot, cell in enumerate(places.sockets(frame)[: len(kit.charms)])]
        for name, box in (*parts, ("pot", places.pot(frame)), ("multiplier", places.multiplier(frame))):
            canvas.add(Control(name, box, self._show_terms, focusable=False))
        if self.takes_cards and not self._skip_lesson:
            top = fuse_box(frame).bottom + 10
            room = FRect(frame.left, top, frame.aside.w, frame.size[1] - 10 - top)
            held = table.picture.view.cards
            near = [each for each in self._near if all(card in held for card in each.held)]
            taken = canvas.again(
                (table.cache_key, id(self._near), language.current()), aids.draw_near_melds, room, near
            )
            canvas.add(Control("near melds", taken or FRect(), self._show_terms, focusable=False))

    def draw_prompt(self, canvas: Canvas, frame: TableGeometry, prompt: Prompt, buttons: Sequence[Button]) -> None:
        session = self._session
        if session.my_turn and self.chosen is not None:
            prompt, buttons = self._changing()
        elif session.offers:
            if barred := self._barred.get(self._pointed_offer()):
                prompt = Prompt(tr("{title} cannot be declared after this", title=barred.title), colour=theme.ROSE)
        elif session.my_turn:
            self._draw_tags(canvas)  # with the prompt, so that they lie over a raised card
            card, preview = session.hand.hot and session.hand.hot.place.card, self._preview_of(session.hand.hot)
            prompt = prompt._replace(
                aside=about_card(self._seat.table, card, preview) if card and preview else about_turn(self._seat.table)
            )
        draw_prompt(canvas, frame, *prompt, buttons)

    def _draw_tags(self, canvas: Canvas) -> None:
        for sprite in () if self._table.sprites.travelling else self._table.mine:
            if (preview := self._preview_of(sprite)) and preview.wins and not sprite.held_at:
                aids.draw_card_tag(canvas, self._table, sprite, preview)

    def _end(self) -> None:
        if not self._ended:
            self._ended = True
            self._table.timeline.add(*self._table.scoreboard.finale(self._seat.score, self._table), Beat(self._done))

    def _changing(self) -> tuple[Prompt, list[Button]]:
        cards = tuple(sorted(sprite.place.card for sprite in self.chosen or () if sprite.place.card))
        label = trn("Change {n} card", "Change {n} cards", len(cards)) if cards else tr("Keep them all")
        left, first = self._seat.table.changes_left, self._seat.table.changing
        words = trn("Pick a card to change for a new one", "Pick up to {n} cards to change for new ones", left)
        label = tr("Keep them, and change later") if first and not cards else label
        prompt = Prompt(self._session.refusal, colour=theme.ROSE) if self._session.refusal else Prompt(words)
        return prompt, [Button("change", label, partial(self._make, Choice("change", cards)), "C")]

    def _study(self) -> None:
        table = self._studied = self._seat.table
        moves = () if table.changing else self._seat.view.legal_moves()
        self._previews = {move.card: card_preview(table, move.card) for move in moves if move.kind == "play"}
        offers = self._session.offers
        self._barred = {move: meld_barred(table, move) for move in offers.moves} if offers else {}
        self._near = near_melds(table)
        if self._skip_lesson and not self._session.offers:
            self._session.focus_on(play(lesson_trick(table).mine))

    def _preview_of(self, sprite: Sprite | None) -> CardPreview | None:
        current = self._session.my_turn and self._studied is self._seat.table
        return self._previews.get(sprite.place.card) if current and sprite and sprite.place.card else None

    def _pointed_offer(self) -> Move:
        """The first, if none is pointed at."""
        offers = self._session.offers
        assert offers
        return offers.pointed_at(self._session.services.controls.hot) or offers.moves[0]

    def _pointed_payments(self) -> Sequence[Payment]:
        if self._session.offers:
            move = self._pointed_offer()
            return () if move == PASS else (meld_preview(self._seat.table, move.cards),)
        preview = self._preview_of(self._session.hand.hot)
        return preview.payments if preview else ()

    def _make(self, choice: Choice) -> None:
        if not self._session.my_turn:
            return
        if self._seat.fault(choice):  # no card was picked after all
            self.chosen = None
            self._session.dismiss_refusal()
            return
        for sprite in self.chosen or ():
            sprite.place = sprite.place._replace(zone="trick")  # of two equal cards, the chosen one must go
        self.chosen, self._session.services.controls.focus = None, None
        self._session.show_move(self._seat.play(choice), None)

    def _show_pack(self) -> None:
        go = self._session.go
        go.show(PackView(go, self._hud.terms.kit.pack, self._table.picture.view.own_stock))

    def _show_terms(self) -> None:
        self._session.go.show(WhatPays(self._session.go, self._hud.terms))


def _charm_name(slot: int) -> str:
    return f"charm {slot}"  # English only: a control's name


def _acting_in(payments: Sequence[Payment]) -> set[Part]:
    sources = [step.source for payment in payments for step in payment.steps]
    return {"rule" if source.slot is None else source.slot for source in sources if source.cause in ("charm", "rule")}
