"""A night as a value: shop and table by turns, up five floors and on to the roof."""

import secrets
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Literal, NamedTuple

from game.language import Phrase
from game.modes.night import draws
from game.modes.night.bill import bill_for, kit_after
from game.modes.night.deeds import Deeds, deeds_at, merged
from game.modes.night.kit import Kit
from game.modes.night.lesson import lesson_table, lesson_trick
from game.modes.night.opponent_play import opponent_move
from game.modes.night.schedule import LAST_TABLE, NO_CREDIT, TABLES, Booking, booking
from game.modes.night.shop import REMEMBERED, Shop, selling_price, stock
from game.modes.night.starting_packs import STARTING_PACKS
from game.modes.night.table import OPPONENT, PLAYER, NightTable, TableMove, deal_table
from game.modes.night.terms import Terms, terms_for
from game.rules.cards import Cards
from game.rules.errors import Illegal
from game.rules.events import Event
from game.rules.moves import Move, play
from game.rules.names import tidy_name
from game.rules.record import Record

# At "won" the player chooses between going home and the roof.
Stage = Literal["lesson", "shop", "table", "second chance", "won", "over"]


class Setup(NamedTuple):
    """All that decides a night's cards and offers, which is what a code holds."""

    seed: int
    tier: int
    pack: str
    pool: tuple[str, ...]  # the charms that the shop may offer, in the order of CHARMS


class TableResult(NamedTuple):
    number: int
    quota: int
    chips: int


class LongHand(NamedTuple):
    """A whole classic hand, from a night that was begun when nights were made of those."""

    floor: int
    record: Record


class LongFloor(NamedTuple):
    """A floor of such a night."""

    quota: int
    chips: int
    bonus: int


@dataclass(frozen=True)
class Night:
    id: str
    date: str
    setup: Setup
    foreseen: bool  # it came from a code, so its cards could have been known
    kit: Kit  # as it was when the table in play began
    stage: Stage = "shop"
    number: int = 0  # of the table in play, or else of the next
    table: NightTable | None = None  # only while one is in play
    shop: Shop = field(default_factory=Shop)
    shown: tuple[str, ...] = ()  # the charms that the shop has offered lately
    second_chance: bool = True
    results: tuple[TableResult, ...] = ()  # with any try that failed
    deeds: Deeds = field(default_factory=dict)
    opened: tuple[str, ...] = ()  # what the night has unlocked, once it is over
    name: str = ""
    long_floors: tuple[LongFloor, ...] = ()
    long_hands: tuple[LongHand, ...] = ()

    @property
    def booking(self) -> Booking:
        return self.booking_at(self.number)

    @property
    def terms(self) -> Terms:
        """Of the table in play, or else of the next."""
        return self.table.terms if self.table else terms_for(self.kit, self.booking)

    @property
    def score(self) -> int:
        """The chips of every table. One that was tried twice counts its second try."""
        latest = {result.number: result.chips for result in self.results}
        return sum(latest.values()) + sum(floor.chips + floor.bonus for floor in self.long_floors)

    @property
    def cleared(self) -> bool:
        return self.number >= TABLES

    @property
    def has_code(self) -> bool:
        """No code gives a night that began with long hands."""
        return not self.long_floors

    @property
    def _visit(self) -> tuple[object, ...]:
        """Each table and its shop have their own draws, whatever happened before."""
        return self.setup.seed, self.number, sum(result.number == self.number for result in self.results)

    def booking_at(self, number: int) -> Booking:
        return booking(self.setup.seed, self.setup.tier, number)

    def buy(self, place: int, cards: Cards = (), suit: str = "") -> "Night":
        self._expect("shop")
        item, (shop, kit) = self.shop.items[place], self.shop.buy(place, self.kit, cards, suit)
        done = {f"{item.kind}s": 1, "best level": max(kit.levels), "best pack": len(kit.pack)}
        return replace(self, shop=shop, kit=kit, deeds=merged(self.deeds, done))

    def sell(self, slot: int) -> "Night":
        self._expect("shop")
        charms = list(self.kit.charms)
        kit = self.kit._replace(francs=self.kit.francs + selling_price(charms.pop(slot).id))
        return replace(self, kit=kit._replace(charms=tuple(charms)), deeds=merged(self.deeds, {"sold": 1}))

    def move_charm(self, slot: int, to: int) -> "Night":
        self._expect("shop")
        charms = list(self.kit.charms)
        charms.insert(to, charms.pop(slot))
        return replace(self, kit=self.kit._replace(charms=tuple(charms)))

    def new_offer(self) -> "Night":
        self._expect("shop")
        if (francs := self.kit.francs - self.shop.new_offer_price) < 0:
            raise Illegal(Phrase("You have too few francs."))
        night = replace(self, kit=self.kit._replace(francs=francs), deeds=merged(self.deeds, {"new offers": 1}))
        return night.stocked(self.shop._replace(offers=self.shop.offers + 1))

    def stocked(self, shop: Shop) -> "Night":
        """The night in this shop, with its shelves filled."""
        items = stock(self.setup.pool, self.kit, self.booking, shop.gift, self.shown, *self._visit, "shop", shop.offers)
        shown = (*self.shown, *(item.id for item in items if item.kind == "charm"))[-REMEMBERED:]
        return replace(self, stage="shop", table=None, shop=shop._replace(items=items), shown=shown)

    def sit_down(self) -> "Night":
        self._expect("shop")
        return replace(self, stage="table", table=self.dealt(), shop=Shop())

    def dealt(self) -> NightTable:
        """The table that is due, before its first move."""
        if self.stage == "lesson":
            return lesson_table()
        return deal_table(terms_for(self.kit, self.booking), *self._visit, "deal")

    def fault(self, move: TableMove) -> Phrase | None:
        if not self.table:
            return Phrase("The table is over.")
        if (broken := self.table.fault(move)) or self.stage != "lesson" or self.table.turn != PLAYER:
            return broken
        if move.kind == "play" and move.cards[0] != (due := lesson_trick(self.table).mine):
            if due.marks:
                return Phrase("This time, play the married {label}.", label=due.label)
            return Phrase("This time, play {card}.", card=due.named)
        return Phrase("This time, declare the marriage.") if move.kind == "pass" else None

    def play(self, move: TableMove) -> tuple["Night", NightTable, tuple[Event, ...]]:
        """Makes the move of whoever is to play. The table is returned too, since a night drops one that is over."""
        if broken := self.fault(move):
            raise Illegal(broken)
        assert self.table
        table, events = self.table.play(move)
        night = replace(self, table=table)
        if table.turn is None:
            night = night.skip_lesson() if self.stage == "lesson" else night._settled()
        return night, table, events

    def opponent_move(self) -> Move:
        assert self.table
        if self.stage == "lesson":
            return play(lesson_trick(self.table).theirs)
        chance = draws.drawn(*self._visit, "care", self.table.totals.tricks)
        return opponent_move(self.table.view(OPPONENT), self.table.totals.pot, self.booking.floor, chance)

    def skip_lesson(self) -> "Night":
        self._expect("lesson")
        return self.stocked(Shop(gift=True))

    def try_again(self) -> "Night":
        """The same table with new cards, after a visit to the shop."""
        self._expect("second chance")
        return replace(self, second_chance=False).stocked(Shop())

    def to_the_roof(self) -> "Night":
        self._expect("won")
        return self.stocked(Shop())

    def give_up(self) -> "Night":
        """At any stage. The score stands, with what a table in play has paid so far."""
        night = self._recorded() if self.stage == "table" else self
        return replace(night, stage="over", table=None, shop=Shop())

    def signed(self, name: str) -> "Night":
        self._expect("over")
        return replace(self, name=tidy_name(name))

    def _expect(self, stage: Stage) -> None:
        if self.stage != stage:
            raise Illegal(Phrase("That cannot be done at this point of the night."))

    def _recorded(self) -> "Night":
        """The night with its table's result and deeds, and on to the next if the quota was made."""
        assert self.table
        result = TableResult(self.number, self.booking.quota, self.table.totals.chips)
        deeds, number = merged(self.deeds, deeds_at(self.table)), self.number + self.table.made
        return replace(self, table=None, results=(*self.results, result), deeds=deeds, number=number)

    def _settled(self) -> "Night":
        assert self.table
        night, kit = self._recorded(), kit_after(self.table, bill_for(self.table))
        night = replace(night, kit=kit, deeds=merged(night.deeds, {"best francs": kit.francs}))
        if not self.table.made:
            return replace(night, stage="second chance" if self.second_chance else "over")
        if night.number > LAST_TABLE:
            return replace(night, stage="over")
        return replace(night, stage="won") if night.number == TABLES else night.stocked(Shop())


def new_night(setup: Setup, foreseen: bool = False, lesson: bool = False) -> Night:
    now = datetime.now().astimezone()
    name = f"{now:%Y%m%d-%H%M%S}-{secrets.token_hex(4)}"
    night = Night(name, now.isoformat(timespec="seconds"), setup, foreseen, STARTING_PACKS[setup.pack].kit)
    night = replace(night, stage="lesson", table=lesson_table(), second_chance=setup.tier < NO_CREDIT)
    return night if lesson else night.skip_lesson()
