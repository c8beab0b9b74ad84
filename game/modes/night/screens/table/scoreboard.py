"""The night's scoreboard: it counts out each payment, and stages it by its share of the quota."""

from functools import partial
from itertools import takewhile

from game.language import Phrase, PhraseIn, tr
from game.modes.night.bill import bill_for
from game.modes.night.charms import CHARMS
from game.modes.night.figures import chips_text
from game.modes.night.kit import FEWEST_CARDS, IMPROVEMENTS, family_of
from game.modes.night.schedule import TABLES
from game.modes.night.screens.table import places
from game.modes.night.screens.table.effects import FlyingChip, Popup, Slam, Stamp, Sum, step_figure
from game.modes.night.screens.table.hud import CHIPS, RULE, Hud
from game.modes.night.screens.table.receipt import Receipt
from game.modes.night.seat import NightSeat
from game.modes.night.table import PLAYER
from game.modes.night.till import Payment, Step
from game.rules.cards import GLASS
from game.rules.events import Declared, Public
from game.rules.sheet import HandScore
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.table.effects import Glow, ScoreBanner
from game.ui.table.full_screen_effects import GreatMeld
from game.ui.table.grouping import arranged
from game.ui.table.picture import FAR, NEAR, Staged
from game.ui.table.table import Table
from game.ui.table.timeline import Beat, wait
from game.ui.widgets import sunburst

GOOD, GREAT, _GRAND = 0.2, 0.5, 2  # shares of the quota
_STEP = 0.34  # seconds for the first step of a sum; a long one gathers speed
_SHOW, _SHOW_CHORD = 2.4, 0.58  # seconds
_PAUSES = {"grown": 0.1, "product": 0.26, "again": 0.5}  # seconds, for steps that keep their own pace
_A_COIN, _ALL_COINS = 0.11, 1.6  # seconds
_AGHAST = (
    Phrase("Good heavens!"),
    Phrase("Somebody fetch the manager!"),
    Phrase("That cannot be allowed."),
    Phrase("My poor nerves!"),
)


class ChipsScoreboard:
    """A `Scoreboard`."""

    def __init__(self, seat: NightSeat, lesson: bool) -> None:
        self._seat, self._terms, self._lesson = seat, seat.table.terms, lesson
        self.hud = Hud(self._terms, seat.table.totals, Phrase("A first lesson") if lesson else None)
        self._shown = len(seat.table.payments)

    def update(self, step: float, table: Table) -> bool:
        return self.hud.update(step, 0 if table.reduced_motion else table.pace)

    def draw(self, canvas: Canvas, table: Table) -> None:
        self.hud.draw(canvas, table.frame)

    def brisque_caption(self, table: Table) -> str:
        return ""

    def scoring(self, event: Public, table: Table) -> list[Beat]:
        payment = self._seat.table.payments[self._shown]
        self._shown += 1
        if isinstance(event, Declared):
            return (
                self._meld(table, event, payment) if event.seat == PLAYER else self._their_meld(table, event, payment)
            )
        broke = payment.kind == "lost" and payment.cards[0].finish == GLASS
        beats = [
            Beat(partial(self._trick, table, payment, broke), 0.9 if broke else 0.45, 0.25, click=table.waits_for_click)
        ]
        return beats + self._pots_cashed(table)

    def finale(self, hand: HandScore, table: Table) -> list[Beat]:
        beats = self._pots_cashed(table)
        if self._lesson or not self._seat.table.made:
            return [*beats, Beat(partial(self._verdict, table), 1.5, 0.8)]
        bill = bill_for(self._seat.table)
        receipt, gap = Receipt(60, bill=bill, purse=self._terms.kit.francs), min(_A_COIN, _ALL_COINS / sum(bill))
        beats.append(Beat(partial(self._verdict, table, receipt), 0.45))
        for francs in filter(None, bill):
            beats += [Beat(partial(self._count_coin, table, receipt), gap) for _ in range(francs)]
            beats.append(wait(0.12))
        return [*beats, wait(0.9, 1.2)]

    def _pots_cashed(self, table: Table) -> list[Beat]:
        """The payments next in line that have no event of their own."""
        beats = []
        for payment in self._seat.table.payments[self._shown :]:
            if payment.kind != "cash" or payment.meld:
                break
            self._shown += 1
            beats += self._counting(table, payment)
        return beats

    def _trick(self, table: Table, payment: Payment, broke: bool) -> None:
        """A trick's steps overlap, so that charms do not slow the play."""
        frame, steps = table.frame, [step for step in payment.steps if step.source.cause in ("charm", "rule", "level")]
        for place, step in enumerate(steps):
            self._point_out(table, step, 0.1 * place)
        if (gain := payment.after.pot - self.hud.totals.pot) > 0:
            table.services.audio.play("pot", pan=-0.4)
            self._fly_chips(table, (frame.centre, frame.middle), places.pile(frame), min(6, 1 + gain // 20))
            self._popup(table, f"+{chips_text(gain)}", places.beside_pot(frame))
        if broke:
            table.services.audio.play("shatter")
            table.sparkle(frame.trick_spot(NEAR), 24, 500, 0.5)
            plain = len(self._terms.kit.pack) - len(self._seat.table.shattered) < FEWEST_CARDS
            words = Phrase("Broken: it will be a plain card") if plain else Phrase("Broken: it leaves your pack")
            table.effects.append(Popup(1.8, words=words, style=RULE, spot=frame.trick_spot(NEAR)))
        self._settle(payment)

    def _their_meld(self, table: Table, event: Declared, payment: Payment) -> list[Beat]:
        def show() -> None:
            self._stage(table, event)
            table.services.audio.play("strike_cold", 2)
            table.react("pleased", "own meld" if self.hud.totals.pot >= 60 else None)
            table.effects.append(ScoreBanner(table.time_to_read(0.9), title=event.meld.title, points=0, side=FAR))

        def spoil() -> None:
            for place, step in enumerate(payment.steps):
                self._point_out(table, step, 0.1 * place)
            if (lost := self.hud.totals.pot - payment.after.pot) > 0:
                table.services.audio.play("spoil")
                self._fly_chips(table, places.pile(table.frame), places.sinks(table.frame)[FAR], min(6, 1 + lost // 20))
            self._settle(payment)

        return [Beat(show, 0.45, 0.2), Beat(spoil, 0.45, 0.2), Beat(partial(self._lay_down, table, event))]

    def _meld(self, table: Table, event: Declared, payment: Payment) -> list[Beat]:
        def show() -> None:
            self._stage(table, event)
            table.services.audio.play("slide")

        return [Beat(show, 0.28), *self._counting(table, payment), Beat(partial(self._lay_down, table, event))]

    def _stage(self, table: Table, event: Declared) -> None:
        cards = tuple(arranged(event.cards, "rank", table.picture.view.trumps))
        table.caption = ("", "")
        table.show(table.picture._replace(staged=Staged(event.seat, len(cards), cards, event.meld.mark == "m")))
        if table.pace and not table.timeline.rushing:
            table.effects.append(Glow(60, side=table.picture.side(event.seat)))

    def _lay_down(self, table: Table, event: Declared) -> None:
        table.remove_effects(Glow)
        table.show(table.picture._replace(staged=None).after(event))

    def _counting(self, table: Table, payment: Payment) -> list[Beat]:
        share = payment.paid / self._terms.booking.quota
        # A small sum is counted briskly, and so is one that only adds to a quota already made.
        beats, spare = [], payment.after.chips - payment.paid >= self._terms.booking.quota
        haste = 0.5 if spare else 0.7 if share < GOOD else 1
        for place, step in enumerate(payment.steps):
            cards = len(payment.cards) if step.source.cause == "meld" else 0
            beats += [
                Beat(partial(self._strike, table, payment, step, card), 0.22 / cards + 0.03) for card in range(cards)
            ]
            seconds = _PAUSES.get(step.effect) or max(0.15, _STEP * 0.9**place) * haste
            beats.append(Beat(partial(self._count, table, payment, step, place), seconds, 0.05))
        booking, earlier = self._terms.booking, self._seat.table.payments[: self._shown - 1]
        grand = share >= _GRAND and all(each.paid < max(_GRAND * booking.quota, payment.paid / 3) for each in earlier)
        clinches = booking.number == TABLES - 1 and not spare and payment.after.chips >= booking.quota
        if payment.meld and (grand or clinches):
            times = tr("Twice the quota") if share < 3 else tr("{many} times the quota", many=chips_text(int(share)))
            words = tr("The night is yours") if clinches else times
            beats += [Beat(partial(self._fill_screen, table, payment, words), _SHOW, 0.4)]
        else:
            beats += [
                Beat(
                    partial(self._total, table, payment, share),
                    (0.45, 0.8, 1.3)[(share >= GOOD) + (share >= GREAT)],
                    0.3,
                )
            ]
        return [*beats, Beat(partial(self._bank, table, payment))]

    def _strike(self, table: Table, payment: Payment, step: Step, card: int) -> None:
        """A meld's points are counted in card by card."""
        staged = [sprite for sprite in table.sprites.all if sprite.place.zone == "stage"]
        if table.pace and not table.timeline.rushing:
            staged[card].strike()
            table.services.audio.play("strike", min(card, 4))
        self._show_sum(table, payment, step._replace(chips=step.chips * (card + 1) // len(staged)), "chips")

    def _count(self, table: Table, payment: Payment, step: Step, place: int) -> None:
        times = step.effect in ("multiplier", "product")
        self._show_sum(table, payment, step, "times" if times else "chips" if step.effect == "chips" else "")
        if step.source.cause == "pot":
            box = places.sum_box(table.frame)
            self._fly_chips(table, places.pile(table.frame), (box.x + 330, box.centery), 5)
            self.hud.totals = self.hud.totals._replace(pot=step.pot)
        elif step.source.cause != "meld":
            self._point_out(table, step)
        if step.effect == "multiplier":
            self.hud.totals = self.hud.totals._replace(multiplier=step.multiplier)
            self.hud.pop("multiplier")
        if step.effect == "grown" and step.source.slot is not None:
            self.hud.totals = self.hud.totals._replace(grown=payment.after.grown)
        if not table.timeline.rushing and step.effect != "grown":
            table.services.audio.play("times" if times else "count", min(place, 7) if times else min(2 * place, 16))

    def _total(self, table: Table, payment: Payment, share: float) -> None:
        self._show_sum(table, payment, payment.steps[-1], "paid")
        audio, middle = table.services.audio, (table.frame.centre, table.frame.middle)
        if share < GOOD:
            audio.play("coin")
            return
        great = share >= GREAT
        audio.play("pay_great" if great else "pay_good")
        table.effects.append(Slam(60, figure=f"+{chips_text(payment.paid)}", size=min(150, 56 + round(90 * share))))
        table.sparkle(middle, 60 if great else 20, 1200 if great else 700, 1.2 if great else 0.7)
        table.react("wincing" if great else "rueful", "your meld" if great and share < 2 else None)
        if great:
            table.shake()
        if share >= 2:
            table.fireworks(min(40, round(8 * share)))
        if share >= 2 and table.settings.reactions:
            table.opponent.speak("wincing", _AGHAST[self._shown % len(_AGHAST)])

    def _fill_screen(self, table: Table, payment: Payment, words: str) -> None:
        """For a meld that clears the night or doubles the quota by itself. A second must dwarf the first."""
        assert payment.meld
        self._total(table, payment, GREAT)
        if table.pace and not table.timeline.rushing:
            table.effects.clear()  # a figure or a chip would float over it
            effect = GreatMeld(
                _SHOW * table.pace,
                title=payment.meld.title,
                colour=sunburst.CRIMSON,
                who=words,
                figure=chips_text(payment.paid),
                cards=tuple(arranged(payment.cards, "rank", table.picture.view.trumps)),
                strike=_SHOW_CHORD / _SHOW,
            )
            table.effects.append(effect)
            table.fireworks(40)

    def _bank(self, table: Table, payment: Payment) -> None:
        frame, before, quota = table.frame, self.hud.totals.chips, self._terms.booking.quota
        table.remove_effects(Sum)
        table.remove_effects(Slam)
        box = places.sum_box(frame)
        self._fly_chips(
            table, (box.right - 110, box.centery), frame.markers[NEAR].center, min(9, 2 + 8 * payment.paid // quota)
        )
        self._settle(payment)
        if before < quota <= payment.after.chips:
            table.services.audio.play("quota")
            spot = frame.markers[NEAR].centerx + 30, frame.markers[NEAR].bottom + 36
            table.effects.append(Stamp(1.8, words=Phrase("Quota made"), colour=theme.TEAL, spot=spot, size=30))

    def _verdict(self, table: Table, receipt: Receipt | None = None) -> None:
        made = self._seat.table.made
        table.caption = ("", "")
        table.services.audio.play("best" if made else "loss")
        table.react("rueful" if made else "gloating", "lost" if made else "won")
        words, colour = (Phrase("Table won"), theme.TEAL) if made else (Phrase("Short of the quota"), theme.RUBY)
        spot = table.frame.centre, table.frame.middle + 40
        table.effects = [receipt or Stamp(60, words=words, colour=colour, spot=spot, size=64)]

    def _count_coin(self, table: Table, receipt: Receipt) -> None:
        receipt.counted, receipt.age = receipt.counted + 1, 0
        if table.pace and not table.timeline.rushing:
            table.services.audio.play("coin")

    def _settle(self, payment: Payment) -> None:
        before, self.hud.totals = self.hud.totals, payment.after
        for part in ("pot", "multiplier"):
            if getattr(before, part) != getattr(payment.after, part):
                self.hud.pop(part)

    def _show_sum(self, table: Table, payment: Payment, step: Step, changed: str) -> None:
        table.remove_effects(Sum)
        slot, title = step.source.slot, payment.meld.phrase if payment.meld else Phrase("The pot")
        charm = "" if slot is None or changed == "paid" else self._terms.kit.charms[slot].id
        family = family_of(payment.meld)
        causes = {
            "meld": Phrase("{title}, mended", title=title) if payment.mended else title,
            "level": Phrase(
                "{family}, level {n}", family=IMPROVEMENTS[family].title, n=self._terms.kit.level(family) + 1
            ),
            "pot": Phrase("The pot"),
            "gilt": PhraseIn("a card's finish", "Gilt"),
            "glass": PhraseIn("a card's finish", "Glass"),
            "novelty": Phrase("First at this table"),
            "rule": self._terms.rule.title if self._terms.rule else title,
            "charm": CHARMS[charm].title if charm else title,
        }
        cause = title if changed == "paid" else causes.get(step.source.cause, title)
        if charm and any(each.effect == "again" for each in takewhile(lambda each: each is not step, payment.steps)):
            cause = Phrase("{charm}, again", charm=cause)
        table.effects.append(
            Sum(60, cause=cause, charm=charm, chips=step.chips, times=step.times, changed=changed, paid=payment.paid)
        )

    def _point_out(self, table: Table, step: Step, delay: float = 0.0) -> None:
        """Pops the step's figure up beside its cause."""
        frame, (cause, slot, card), rise = table.frame, step.source, -26
        if slot is not None:
            self.hud.pop(slot)
            spot, rise = (places.sockets(frame)[slot].centerx, places.tray(frame).bottom + 6), 26
        elif card:
            staged = (each for each in table.sprites.all if each.place.zone == "stage" and each.place.card == card)
            if not (sprite := next(staged, None)):
                return
            sprite.strike()
            spot = sprite.place.x, sprite.place.y - 90
        elif cause == "level" and step.effect == "multiplier" and not step.chips:  # for a trick's brisques
            spot = places.under_multiplier(frame)
        elif cause in ("level", "novelty"):
            spot = places.sum_box(frame).x + (330 if step.effect == "chips" else 498), places.sum_box(frame).y
        else:
            self.hud.pop("rule" if cause == "rule" else "pot")
            spot = places.beside_pot(frame)
        if table.pace and not table.timeline.rushing:
            words, style = step_figure(step)
            table.effects = [each for each in table.effects if not (isinstance(each, Popup) and each.spot == spot)]
            table.effects.append(Popup(0.8 * table.pace, -delay, words=words, style=style, spot=spot, rise=rise))

    def _popup(self, table: Table, words: str, spot: theme.Point) -> None:
        if table.pace and not table.timeline.rushing:
            table.effects.append(Popup(0.8 * table.pace, words=words, style=CHIPS, spot=spot))

    def _fly_chips(self, table: Table, start: theme.Point, goal: theme.Point, count: int) -> None:
        if table.pace and not table.reduced_motion and not table.timeline.rushing:
            table.effects += [
                FlyingChip(0.36 * table.pace, -0.04 * chip, start=start, goal=goal) for chip in range(count)
            ]
