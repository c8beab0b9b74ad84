"""The shop's screen: what its choices do."""

from functools import partial
from typing import cast

from game.language import Phrase, tr, trc, trn
from game.modes.night.in_play import NightInPlay
from game.modes.night.kit import FAMILIES, Family
from game.modes.night.screens.scenery import set_scene
from game.modes.night.screens.shop import layout, purse, rack, shelves
from game.modes.night.screens.shop.boutique_art import boutique
from game.modes.night.screens.shop.caption import Caption, caption_of, draw_caption, item_caption
from game.modes.night.screens.shop.coming import draw_coming
from game.modes.night.screens.shop.held_charm import HeldCharmDialog
from game.modes.night.screens.shop.motion import COIN, Flight, Motion
from game.modes.night.screens.shop.pack_view import PackView
from game.modes.night.screens.shop.spread import draw_pack_ahead
from game.modes.night.screens.shop.wares import ware_of
from game.modes.night.screens.shop.workbench import Workbench
from game.modes.night.services import SERVICES
from game.modes.night.shop import selling_price
from game.rules.cards import SUIT_SIGNS, Cards
from game.ui.dialogs.message import Message
from game.ui.kit import theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.controls import Action
from game.ui.mode import ModeContext
from game.ui.scene import Scene
from game.ui.table.room import draw_room_ahead
from game.ui.widgets.buttons import Button, button
from game.ui.widgets.charm import draw_charms_ahead

DEAF = 0.5  # seconds after the shop comes into view, when a press may have been meant for the screen before
_FIRST_VISIT = Phrase("Take one free charm, spend your francs if you like, and then sit down.")
_GIFT = Phrase("One charm is on the house: take your pick.")


class ShopScreen(Scene):
    def __init__(self, context: ModeContext, play: NightInPlay, sit_down: Action, pause: Action) -> None:
        self._go, self._services, self._sound = context.go, context.services, context.services.audio.play
        self._play, self._sit_down, self._pause = play, sit_down, pause
        night = play.night
        self.room, self._newcomer = night.booking.room, night.shop.gift and not play.store.finished
        self._motion = Motion(lambda: context.services.preferences.now.reduced_motion)
        self._rack = rack.Rack(self._motion, self._show_charm, self._move)
        self._deaf, self._arriving = DEAF, True
        self._refusal: Caption | None = None  # until the next press, or until something else is pointed at
        self._hot: str | None = None
        # A pointer that rests where the last screen left it has not asked about anything.
        self._resting = context.services.controls.pointer

    def update(self, step: float) -> bool:
        deaf, self._deaf = self._deaf > 0, self._deaf - step
        self._arriving &= deaf
        return self._motion.update(step) or deaf

    def hurry(self) -> bool:
        """Somebody who is still hammering at the last table's show stays here until they stop."""
        self._motion.hurry()
        self._refusal = None
        if self._arriving:
            self._deaf = DEAF
        return self._deaf > 0

    def resume(self) -> None:
        self._deaf, self._arriving = DEAF, False

    def prepare(self, canvas: Canvas) -> None:
        night = self._play.night
        draw_charms_ahead(canvas, ["franc"], COIN)
        draw_charms_ahead(canvas, (ware_of(item, night.kit).picture for item in night.shop.items), shelves.SIZE)
        draw_charms_ahead(canvas, (item.id for item in night.shop.items if item.kind == "charm"), rack.CHARM_SIZE)
        draw_charms_ahead(canvas, (f"improve_{family}" for family in FAMILIES), rack.ROSETTE_SIZE)
        draw_room_ahead(canvas, night.booking.room)
        draw_pack_ahead(canvas, night.kit.pack)

    def draw(self, canvas: Canvas) -> None:
        night = self._play.night
        set_scene(canvas, boutique)
        canvas.text(tr("The Boutique"), layout.staged(canvas, layout.SIGN), theme.TITLE, align=CENTRE)
        purse.draw_purse(canvas, night, self._motion)
        shelves.draw_shelves(canvas, night, self._motion, self._choose)
        if self._hot != canvas.controls.hot:
            self._hot, self._refusal = canvas.controls.hot, None
        asked = self._hot if canvas.controls.focus_shown or canvas.controls.pointer != self._resting else None
        draw_caption(canvas, self._refusal or caption_of(night, asked) or self._greeting())
        draw_coming(canvas, night)
        rack.draw_levels(canvas, night, self._motion)
        self._draw_buttons(canvas)
        self._rack.draw(canvas, night.terms)
        self._motion.draw(canvas)
        for control in canvas.controls.drawn:
            # A key of its own is never pressed by accident, but a click or Enter may be.
            guarded = control.name == "sit down" or (self._arriving and control.focusable and not control.keys)
            control.commits = guarded and self._deaf > 0

    def _greeting(self) -> Caption:
        night = self._play.night
        if night.shop.gift:
            return Caption(_FIRST_VISIT() if self._newcomer else _GIFT())
        opponent = night.booking.opponent
        return Caption(tr("{name} is waiting: “{remark}”", name=opponent.name, remark=opponent.greeting))

    def _draw_buttons(self, canvas: Canvas) -> None:
        night = self._play.night
        offer = trn("New offer: {n} franc", "New offer: {n} francs", night.shop.new_offer_price)
        suits = (f"{sign} {sum(card.suit == suit for card in night.kit.pack)}" for suit, sign in SUIT_SIGNS.items())
        pack = "     ".join((tr("Your pack: {n} cards", n=len(night.kit.pack)), *suits))
        for box, spec in (
            (layout.NEW_OFFER, Button("new offer", offer, self._new_offer, "N")),
            (layout.MENU, Button("menu", tr("Menu"), self._pause, Act.BACK, pad=Act.PAUSE)),
            (layout.PACK, Button("pack", pack, self._show_pack, "P")),
            (layout.SIT_DOWN, Button("sit down", tr("Sit down"), self._leave, Act.CONFIRM, primary=True)),
        ):
            button(canvas, layout.staged(canvas, box), spec)

    def _refuse(self, caption: Caption) -> None:
        self._sound("refuse")
        self._hot, self._refusal = self._services.controls.hot, caption

    def _choose(self, place: int) -> None:
        night = self._play.night
        item = night.shop.items[place]
        if night.shop.fault(place, night.kit):
            self._motion.stir(("refused", place))
            self._refuse(item_caption(night, place))
        elif item.kind == "service":
            price, buy = night.shop.price(item, night.kit), partial(self._buy, place)
            self._sound("click")
            self._go.show(Workbench(self._go, self._services, SERVICES[item.id], price, night.kit.pack, buy))
        else:
            self._buy(place)

    def _buy(self, place: int, cards: Cards = (), suit: str = "") -> None:
        before = self._play.night
        item, start = before.shop.items[place], layout.item_spot(layout.ALCOVES[place])
        self._play.save(before.buy(place, cards, suit))
        self._sound("buy")
        purse.pay_out(self._motion, start, before.shop.price(item, before.kit))
        if item.kind == "charm":
            goal, end = rack.charm_name(item.id), layout.charm_spot(layout.CHARMS[len(before.kit.charms)])
        elif item.kind == "improvement":
            level = layout.LEVELS[FAMILIES.index(cast(Family, item.id))]
            goal, end = rack.level_name(item.id), layout.rosette_spot(level)
        else:
            goal, end = "pack", layout.PACK.center
        picture, landed = ware_of(item, before.kit).picture, partial(self._sound, "snap")
        self._motion.fly(Flight(picture, shelves.SIZE, start, end, goal, 0.5, landed=landed))

    def _new_offer(self) -> None:
        night = self._play.night
        if (price := night.shop.new_offer_price) > night.kit.francs:
            self._refuse(Caption(tr("A new offer fills every shelf afresh."), tr("You have too few francs."), True))
            return
        self._play.save(night.new_offer())
        self._sound("shuffle")
        purse.pay_out(self._motion, layout.NEW_OFFER.center, price)
        for place in range(len(layout.ALCOVES)):
            self._motion.stir(("stocked", place), 0.04 * place)

    def _show_pack(self) -> None:
        self._go.show(PackView(self._go, self._play.night.kit.pack))

    def _show_charm(self, slot: int) -> None:
        self._go.show(HeldCharmDialog(self._go, self._play.night, slot, self._sell, self._move))

    def _sell(self, slot: int) -> None:
        night = self._play.night
        self._play.save(night.sell(slot))
        self._sound("sell")
        charm, start = night.kit.charms[slot].id, layout.charm_spot(layout.CHARMS[slot])
        self._motion.fly(Flight(charm, rack.CHARM_SIZE, start, layout.SIGN.center, "till", 0.2))
        purse.pay_in(self._motion, start, selling_price(charm), partial(self._sound, "coin"))

    def _move(self, slot: int, to: int) -> None:
        self._motion.stir(rack.charm_name(self._play.night.kit.charms[slot].id))
        self._play.save(self._play.night.move_charm(slot, to))
        self._sound("snap")

    def _leave(self) -> None:
        if self._play.night.shop.gift:
            text = tr("One charm is on the house, at this visit only.")
            leave = Button("leave", tr("Go without"), self._sit_down, "Y")
            self._go.show(Message(self._go, tr("Leave your free charm?"), text, [leave], trc("charm", "Choose one")))
        else:
            self._sit_down()
