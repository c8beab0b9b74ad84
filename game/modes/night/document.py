"""A night as it is stored. The file holds each table's quota and chips, so rebalancing changes no finished night."""

import re
from collections.abc import Container
from dataclasses import replace
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from game.language import Phrase
from game.modes.night.charms import CHARMS
from game.modes.night.deeds import Deeds
from game.modes.night.kit import FAMILIES, FEWEST_CARDS, MOST_CARDS, MOST_CHARMS, Kit
from game.modes.night.long_nights import from_version_1
from game.modes.night.night import LongFloor, LongHand, Night, Setup, Stage, TableResult
from game.modes.night.schedule import FLOORS, LAST_TABLE, TABLES, TIERS
from game.modes.night.services import SERVICES
from game.modes.night.shop import Shop
from game.modes.night.starting_packs import STARTING_PACKS
from game.modes.night.table import Choice
from game.rules.cards import FACES, FINISHES, Cards
from game.rules.errors import Illegal, Unreadable
from game.rules.moves import Move
from game.rules.names import tidy_name
from game.rules.record import record_data, record_from
from game.rules.shuffle import SEEDS
from game.store.document import Document, Fields

ID = re.compile(r"\A\d{8}-\d{6}-[0-9a-f]{8}\Z")
_GOODS: dict[str, Container[str]] = {"charm": CHARMS, "service": SERVICES, "improvement": FAMILIES}
_MOST = 10**6  # of francs, of a charm's count and of a level; no night comes near it
_MOST_CHIPS = 10**300  # past the last quota, and within a float


class _StoredNight(Struct):
    id: Annotated[str, Meta(pattern=ID.pattern)]
    date: str
    name: str
    seed: Annotated[int, Meta(ge=0, lt=SEEDS)]
    tier: Annotated[int, Meta(ge=min(TIERS), le=max(TIERS))]
    pack: str
    pool: tuple[str, ...]
    foreseen: bool
    stage: Stage
    number: Annotated[int, Meta(ge=0, le=LAST_TABLE + 1)]
    kit: Kit
    shop: Shop
    second_chance: bool
    shown: tuple[str, ...] = ()
    moves: tuple[tuple[Literal["play", "meld", "pass", "change", "leave"], Cards], ...] = ()
    results: tuple[TableResult, ...] = ()
    deeds: dict[str, int] = {}
    opened: tuple[str, ...] = ()
    long_floors: tuple[LongFloor, ...] = ()
    long_hands: tuple[tuple[int, Fields], ...] = ()


_NIGHT = Document("bezique-night", 2, _StoredNight, {1: from_version_1}, large=True)
# The fields that a Night has just as they are stored.
_PLAIN = (
    "id",
    "foreseen",
    "stage",
    "number",
    "kit",
    "shop",
    "second_chance",
    "shown",
    "results",
    "long_floors",
)


class Summary(NamedTuple):
    """What the lists, the album and the trophies need of a finished night."""

    id: str
    date: str
    name: str
    score: int
    setup: Setup
    number: int  # how many tables were won
    cleared: bool
    foreseen: bool
    deeds: Deeds
    opened: tuple[str, ...]
    has_code: bool

    @property
    def tier_won(self) -> int:
        return self.setup.tier if self.cleared and not self.foreseen else 0


def summary_of(night: Night) -> Summary:
    return Summary(*(getattr(night, field) for field in Summary._fields))


def write_night(night: Night) -> bytes:
    stored = _StoredNight(
        **{name: getattr(night, name) for name in (*_PLAIN, "date", "name", "opened")},
        **night.setup._asdict(),
        moves=night.table.moves if night.table else (),  # type: ignore[arg-type]
        deeds=dict(night.deeds),
        long_hands=tuple((floor, record_data(record)) for floor, record in night.long_hands),
    )
    return _NIGHT.encode(stored)


def read_night(raw: bytes) -> Night:
    stored = _NIGHT.decode(raw)
    hands = tuple(LongHand(floor, record_from(record)) for floor, record in stored.long_hands)
    night = replace(_night(stored), long_hands=hands)
    if night.stage == "shop" and not night.shop.items:
        return night.stocked(night.shop)
    if night.stage not in ("lesson", "table"):
        return night
    night = replace(night, table=night.dealt())
    for number, (kind, cards) in enumerate(stored.moves, 1):
        try:
            night = night.play(Choice(kind, cards) if kind == "change" or kind == "leave" else Move(kind, cards))[0]
        except (Illegal, IndexError):
            raise Unreadable(Phrase("move {n} of its table cannot be made", n=number)) from None
    return night


def read_summary(raw: bytes) -> Summary:
    """Replays nothing, since there may be a thousand nights to list."""
    return summary_of(_night(_NIGHT.decode(raw)))


def _night(stored: _StoredNight) -> Night:
    if wrong := next((key for key, sound in _soundness(stored).items() if not sound), None):
        raise Unreadable(Phrase('its "{key}" has a value that it cannot have', key=wrong))
    return Night(
        **{name: getattr(stored, name) for name in _PLAIN},
        date=stored.date[:64],
        name=tidy_name(stored.name),
        setup=Setup(stored.seed, stored.tier, stored.pack, tuple(charm for charm in CHARMS if charm in stored.pool)),
        deeds=stored.deeds,
        opened=tuple(name for name in stored.opened if name in CHARMS or name in STARTING_PACKS),
    )


def _soundness(stored: _StoredNight) -> dict[str, bool]:
    """For each key that the schema cannot check, whether a night could have come to its value."""
    failed = bool(stored.results) and stored.results[-1].number == stored.number
    stages = {"lesson": stored.number == 0, "second chance": failed, "won": stored.number == TABLES, "over": True}
    return {
        "kit": _is_sound_kit(stored.kit),
        "shop": _is_sound_shop(stored.shop, stored.kit),
        "pack": stored.pack in STARTING_PACKS,
        "stage": stages.get(stored.stage, stored.number <= LAST_TABLE),
        "results": all(0 <= at <= LAST_TABLE and _are_chips(*figures) for at, *figures in stored.results),
        "deeds": all(0 <= count <= _MOST_CHIPS for count in stored.deeds.values()),
        "long_floors": len(stored.long_floors) <= FLOORS and all(_are_chips(*each) for each in stored.long_floors),
        "long_hands": all(0 <= floor < FLOORS for floor, _ in stored.long_hands),
    }


def _are_chips(quota: int, *made: int) -> bool:
    return quota > 0 and all(0 <= chips <= _MOST_CHIPS for chips in (quota, *made))


def _is_sound_shop(shop: Shop, kit: Kit) -> bool:
    unsold = [item.id for item in shop.items if item.kind == "charm" and not item.sold]
    return (
        len(set(shop.items)) == len(shop.items) <= 6
        and all(item.id in _GOODS[item.kind] for item in shop.items)
        and not any(map(kit.holds, unsold))
        and all(0 <= count <= _MOST for count in (shop.offers, shop.discount))
    )


def _is_sound_kit(kit: Kit) -> bool:
    counts = kit.francs, *kit.levels, *(held.grown for held in kit.charms)
    return (
        FEWEST_CARDS <= len(kit.pack) <= MOST_CARDS
        and all(card.face in FACES and not card.marks and card.finish in ("", *FINISHES) for card in kit.pack)
        and len({held.id for held in kit.charms} & CHARMS.keys()) == len(kit.charms) <= MOST_CHARMS
        and len(kit.levels) == len(FAMILIES)
        and all(0 <= count <= _MOST for count in counts)
    )
