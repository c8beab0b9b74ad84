"""The shop between two tables: what it offers, at what price, and what buying does to the player's kit."""

from typing import Literal, NamedTuple, cast

from game.language import Phrase
from game.modes.night import draws
from game.modes.night.charms import CHARMS
from game.modes.night.effects import PRICES
from game.modes.night.kit import FAMILIES, FEWEST_CARDS, MOST_CARDS, MOST_CHARMS, Family, HeldCharm, Kit
from game.modes.night.schedule import Booking
from game.modes.night.services import SERVICES
from game.modes.night.usefulness import is_of_use
from game.rules.cards import Cards
from game.rules.errors import Illegal

# In a hundred offers, by floor and then for the roof.
_ODDS = ((72, 26, 2), (58, 38, 4), (44, 50, 6), (32, 60, 8), (22, 66, 12), (20, 60, 20))
REMEMBERED = 10  # how many offers of other charms come before one is offered again, if the pool allows
_IMPROVEMENT = 3  # francs, and one more for every two levels
_FAVOURITE = 0.4  # how often the shop makes sure of offering the family that has been improved most
_NEW_OFFER = 2  # francs, at first


class Item(NamedTuple):
    kind: Literal["charm", "service", "improvement"]
    id: str  # of a charm or a service, or a family
    sold: bool = False


class Shop(NamedTuple):
    items: tuple[Item, ...] = ()
    offers: int = 0  # how many new offers have been bought at this visit
    gift: bool = False  # one of its charms is on the house
    discount: int = 0  # off the price of a new offer

    @property
    def new_offer_price(self) -> int:
        return max(1, _NEW_OFFER + self.offers - self.discount)

    def price(self, item: Item, kit: Kit) -> int:
        if item.kind == "charm":
            return 0 if self.gift else CHARMS[item.id].price
        if item.kind == "service":
            listed = SERVICES[item.id].price
        else:
            listed = _IMPROVEMENT + kit.level(cast(Family, item.id)) // 2
        return listed - round(CHARMS["ticket"].n) * kit.holds("ticket")

    def fault(self, place: int, kit: Kit) -> Phrase | None:
        """Why the item in this place cannot be bought, if it cannot."""
        item = self.items[place]
        if item.sold:
            return Phrase("That has been sold.")
        if self.price(item, kit) > kit.francs:
            return Phrase("You have too few francs.")
        if item.kind == "charm" and len(kit.charms) >= MOST_CHARMS:
            return Phrase("You have room for five charms. Sell one first.")
        return None

    def buy(self, place: int, kit: Kit, cards: Cards = (), suit: str = "") -> tuple["Shop", Kit]:
        """A service is done to the `cards` given."""
        item = self.items[place]
        if refusal := self.fault(place, kit) or (
            item.kind == "service" and SERVICES[item.id].fault(kit.pack, cards, suit)
        ):
            raise Illegal(refusal)
        kit = kit._replace(francs=kit.francs - self.price(item, kit))
        if item.kind == "charm":
            kit = kit._replace(charms=(*kit.charms, HeldCharm(item.id)))
        elif item.kind == "improvement":
            kit = kit.improved(cast(Family, item.id))
        else:
            charms = tuple(held._replace(grown=held.grown + (held.id == "suitcase")) for held in kit.charms)
            kit = kit._replace(pack=SERVICES[item.id].done(kit.pack, cards, suit), charms=charms)
        items = tuple(each._replace(sold=each.sold or at == place) for at, each in enumerate(self.items))
        return self._replace(items=items, gift=self.gift and item.kind != "charm"), kit


def selling_price(charm: str) -> int:
    return CHARMS[charm].price // 2


def stock(
    pool: tuple[str, ...], kit: Kit, booking: Booking, gift: bool, shown: tuple[str, ...], *key: object
) -> tuple[Item, ...]:
    """Two charms, two services and two improvements. With a gift there is a third charm for an improvement.

    A charm that has been `shown` comes after all that have not, and the latest comes last.
    """
    charms: list[str] = []
    free = [charm for charm in draws.by_name(pool, *key, "charm") if not kit.holds(charm)]
    free = [charm for charm in free if is_of_use(charm, kit, booking) and (pays_at_once(charm) or not gift)]
    lately = {charm: place for place, charm in enumerate(shown, 1)}
    odds = dict(zip(PRICES, _ODDS[booking.floor], strict=True))
    for place in range(2 + gift):
        rarity = "common" if gift else draws.weighted(odds, *key, "rarity", place)
        left = (charm for charm in free if charm not in charms)
        charms += sorted(left, key=lambda charm: (lately.get(charm, 0), abs(CHARMS[charm].price - PRICES[rarity])))[:1]
    weights = {name: service.weight for name, service in SERVICES.items()}
    weights |= {"remove": 0} if len(kit.pack) <= FEWEST_CARDS else {"copy": 0} if len(kit.pack) >= MOST_CARDS else {}
    first = draws.weighted(weights, *key, "service", 0)
    second = draws.weighted(weights | {first: 0}, *key, "service", 1)
    families = draws.by_name(FAMILIES, *key, "improvement")
    if any(kit.levels) and draws.drawn(*key, "favourite") < _FAVOURITE:
        families.sort(key=lambda family: family != kit.favourite)
    return (
        *(Item("charm", charm) for charm in charms),
        *(Item("service", service) for service in (first, second)),
        *(Item("improvement", family) for family in families[: 2 - gift]),
    )


def pays_at_once(charm: str) -> bool:
    """Whether it shows a newcomer what a charm is for, at their first table."""
    return any((CHARMS[charm].cash, CHARMS[charm].won, CHARMS[charm].lost)) and not CHARMS[charm].after_table
