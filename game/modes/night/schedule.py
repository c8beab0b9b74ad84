"""The tables of a night, in order: who sits at each, for what quota, and under which house rule."""

from functools import lru_cache
from typing import NamedTuple

from game.language import Phrase
from game.modes.night import draws
from game.modes.night.effects import Effect
from game.modes.night.host_rules import HOST_RULES, RULES_OF_HOST
from game.modes.night.opponents import GUESTS, HOSTS, OPPONENTS, Opponent

FLOORS = len(HOSTS)
TABLES_A_FLOOR = 3  # two guests, then the host
TABLES = FLOORS * TABLES_A_FLOOR  # the roof lies beyond these
LAST_TABLE = 199  # where a night ends; the roof's quotas pass any score long before it
QUOTAS = (500, 900, 1400, 3000, 4600, 6800, 10000, 14000, 19000, 27000, 36000, 46000, 62000, 80000, 100000)
_HIGH_SEASON, _ITS_CLIMB = 1.6, 1.07  # times the quota, and times that for each table
_ROOF = 1.5  # each table's quota over the last, at first


class Tier(NamedTuple):
    title: Phrase
    line: Phrase


# Each tier keeps the rules of those below it.
TIERS = {
    1: Tier(Phrase("Off season"), Phrase("The house's usual terms.")),
    2: Tier(Phrase("High season"), Phrase("Quotas rise, but each meld pays double once a table.")),
    3: Tier(Phrase("Hard times"), Phrase("Guests' tables pay a franc less.")),
    4: Tier(Phrase("Card sharps"), Phrase("The second guest on each floor has a house rule too.")),
    5: Tier(Phrase("No credit"), Phrase("There is no second chance.")),
}
HIGH_SEASON, HARD_TIMES, CARD_SHARPS, NO_CREDIT = 2, 3, 4, 5


class Booking(NamedTuple):
    number: int  # from 0
    opponent: Opponent
    quota: int
    rule: Effect | None
    tier: int = min(TIERS)

    @property
    def floor(self) -> int:
        """From 0. The roof is `FLOORS`."""
        return min(self.number // TABLES_A_FLOOR, FLOORS)

    @property
    def with_host(self) -> bool:
        return self.opponent.id in HOSTS

    @property
    def room(self) -> str:
        return list(HOSTS)[min(self.floor, FLOORS - 1)]


@lru_cache(maxsize=256)
def booking(seed: int, tier: int, number: int) -> Booking:
    round_, place = divmod(number, TABLES_A_FLOOR)
    host = list(HOSTS)[round_ % FLOORS]
    rules = draws.by_name(RULES_OF_HOST[host], seed, "rule", round_)
    if place == TABLES_A_FLOOR - 1:
        return Booking(number, OPPONENTS[host], _quota(tier, number), HOST_RULES[rules[0]], tier)
    guest = draws.by_name(GUESTS, seed, "guest")[(2 * round_ + place) % len(GUESTS)]
    rule = HOST_RULES[rules[1]] if place and tier >= CARD_SHARPS else None
    return Booking(number, OPPONENTS[guest], _quota(tier, number), rule, tier)


def table_name(number: int) -> Phrase:
    floor, table = divmod(number, TABLES_A_FLOOR)
    if floor >= FLOORS:
        return Phrase("The roof, table {n}", n=number - TABLES + 1)
    return Phrase("Floor {floor}, table {n} of {all}", floor=floor + 1, n=table + 1, all=TABLES_A_FLOOR)


def _quota(tier: int, number: int) -> int:
    last = min(number, TABLES - 1)
    quota = QUOTAS[last] * (_HIGH_SEASON * _ITS_CLIMB**last if tier >= HIGH_SEASON else 1)
    for beyond in range(number - last):
        quota *= _ROOF + beyond / 10
    return round(round(quota), 2 - len(str(round(quota))))
