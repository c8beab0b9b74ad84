"""The shop: its shelves, its prices and its services."""

from dataclasses import replace

import pytest

from game.modes.night.charms import CHARMS
from game.modes.night.document import read_night, write_night
from game.modes.night.kit import FAMILIES, FEWEST_CARDS, MOST_CARDS, MOST_CHARMS
from game.modes.night.schedule import TABLES, TABLES_A_FLOOR, booking
from game.modes.night.services import SERVICES
from game.modes.night.shop import _FAVOURITE, REMEMBERED, Item, Shop, pays_at_once, stock
from game.modes.night.unlocks import career_of
from game.modes.night.usefulness import is_of_use
from game.rules.cards import together, without
from game.rules.errors import Illegal
from tests.night.tables import HOUSE, cards, kit, night, won

FIRST = booking(0, 1, 0)


def offering(*items, holding=(), **more):
    return replace(night(), kit=kit(*holding, **{"francs": 99} | more), shop=Shop(tuple(Item(*each) for each in items)))


@pytest.mark.parametrize(
    ("service", "chosen", "made"),
    [
        ("remove", "9S", ""),
        ("copy", "QS", "QS QS"),
        ("suit", "KS QC", "KH QH"),
        ("promote", "9S KS", "JS TS"),
        ("promote", "QS TS", "KS AS"),
        ("gilt", "AS", "AS-gilt"),
        ("glass", "AS", "AS-glass"),
        ("wild", "AS", "AS-wild"),
    ],
)
def test_a_service_changes_the_cards_chosen_at_its_price(service, chosen, made):
    served = offering(("service", service)).buy(0, cards(chosen), "H")
    assert served.kit[:2] == (together(without(HOUSE, cards(chosen)), cards(made)), 99 - SERVICES[service].price)
    with pytest.raises(Illegal, match="sold"):
        served.buy(0, cards("JC"), "H")


@pytest.mark.parametrize("service", SERVICES.values(), ids=SERVICES)
def test_a_service_takes_as_many_cards_as_its_line_says(service):
    assert f"{('one', 'two', 'three', 'four')[service.most - 1]} card" in service.line().lower()
    assert service.fault(HOUSE, cards("9S JS QS KS TS")[: service.most], "H") is None
    for wrong in ((), cards("9S JS QS KS TS")[: service.most + 1], cards("7S"), cards("9S 9S")):
        assert service.fault(HOUSE, wrong, "H")().startswith("Choose")
    assert Shop().price(Item("service", service.id), kit("ticket")) >= 0


@pytest.mark.parametrize(
    ("service", "size", "chosen", "suit", "reason"),
    [
        ("remove", FEWEST_CARDS, "AS", "", "A pack has from"),
        ("copy", MOST_CARDS, "AS", "", "A pack has from"),
        ("suit", 24, "AS", "", "Choose a suit"),
        ("suit", 24, "AS", "S", "would not change"),
        ("promote", 24, "AS", "", "would not change"),
        ("gilt", 24, "AS-gilt", "", "would not change"),
    ],
)
def test_a_service_that_cannot_be_done_is_refused(service, size, chosen, suit, reason):
    with pytest.raises(Illegal, match=reason):
        offering(("service", service), pack=cards(chosen) * size).buy(0, cards(chosen), suit)


def test_a_charm_costs_its_price_and_sells_for_half():
    price = CHARMS["mirror"].price
    bought = offering(("charm", "mirror"), holding=["ring", "fan"], francs=price).buy(0)
    assert bought.kit == kit("ring", "fan", "mirror")
    assert bought.move_charm(2, 0).kit == kit("mirror", "ring", "fan")
    assert bought.sell(2).kit == kit("ring", "fan", francs=price // 2)
    with pytest.raises(Illegal, match="too few francs"):
        offering(("charm", "mirror"), francs=price - 1).buy(0)
    with pytest.raises(Illegal, match="Sell one first"):
        offering(("charm", "mirror"), holding=list(CHARMS)[:MOST_CHARMS]).buy(0)


def test_an_improvement_raises_its_family():
    shop = offering(("improvement", "fours"))
    price = shop.shop.price(shop.shop.items[0], shop.kit)
    assert price > 0 and shop.buy(0).kit == kit(francs=99 - price).improved("fours")


def test_an_improvement_costs_a_franc_more_for_every_two_levels_of_its_own_family():
    def prices(family):
        kits = (kit(levels=tuple(level * (each == family) for each in FAMILIES)) for level in range(6))
        return [Shop().price(Item("improvement", "fours"), each) for each in kits]

    first = prices("fours")[0]
    assert prices("fours") == [first + more for more in (0, 0, 1, 1, 2, 2)] and prices("beziques") == [first] * 6


def test_the_shop_favours_the_family_that_is_improved_most():
    def shares(held):
        offered = [item.id for key in range(500) for item in stock(("ring", "fan"), held, FIRST, False, (), key)]
        return {family: offered.count(family) / 500 for family in FAMILIES}

    even, found = 2 / len(FAMILIES), shares(kit().improved("marriages").improved("fours").improved("fours"))
    assert shares(kit()) == pytest.approx(dict.fromkeys(FAMILIES, even), abs=0.07)
    assert found.pop("fours") == pytest.approx(_FAVOURITE + (1 - _FAVOURITE) * even, abs=0.07)
    assert 0 < min(found.values()) <= max(found.values()) < even


def charms_offered(held, number, pool=tuple(CHARMS), visits=300):
    shelves = (stock(pool, held, booking(0, 1, number), False, (), key) for key in range(visits))
    return [item.id for items in shelves for item in items if item.kind == "charm"]


def test_charms_are_rarer_on_each_floor():
    floors = [charms_offered(kit(), number, visits=150) for number in range(0, TABLES, TABLES_A_FLOOR)]
    commons = [sum(CHARMS[charm].rarity == "common" for charm in offered) for offered in floors]
    assert commons == sorted(commons, reverse=True) and commons[0] > 2 * commons[-1]


def test_no_charm_is_offered_that_can_do_nothing_for_the_pack_or_in_the_time_left():
    def useless(held, number=3):
        return {charm for charm in CHARMS if not is_of_use(charm, held, booking(0, 1, number))}

    spades = kit(pack=cards("KS QS AS TS") * 5)
    assert useless(kit()) == useless(kit(), TABLES) == set()
    assert useless(spades) == {
        *("rose", "brooch", "locket", "fan", "accordion", "gloves", "horseshoe"),
        *("veil", "calling_card", "tiara", "ladder", "spectacles", "cat", "compass"),
    }
    assert {"purse", "guest_book"} <= useless(kit(), TABLES - 3) and not useless(kit(), TABLES - 4)
    no_diamonds = cards("QS JH") * 10
    assert "brooch" in useless(kit(pack=no_diamonds)) - useless(kit("calling_card", pack=no_diamonds))
    assert not useless(spades, TABLES - 1) & set(charms_offered(spades, TABLES - 1, visits=60))


def test_a_charm_is_not_offered_again_for_five_shops_even_after_a_restart():
    shop, offered = won(night(pool=career_of(()).pool)), []
    for _ in range(9):
        offered += [item.id for item in shop.shop.items if item.kind == "charm"]
        restarted, shop = read_night(write_night(shop)), won(shop)
        assert won(restarted) == shop
    assert all(charm not in offered[place + 1 : place + REMEMBERED] for place, charm in enumerate(offered))


def test_a_copy_is_plain():
    pack = (*HOUSE, *cards("KS-glass"))
    bought = offering(("service", "copy"), pack=pack).buy(0, cards("KS-glass"))
    assert bought.kit.pack == together(pack, cards("KS"))


def test_a_new_offer_never_repeats_a_charm_of_the_last():
    shop = replace(won(night(pool=tuple(CHARMS)[:4])), kit=kit(francs=9999))
    for _ in range(20):
        last, shop = shop, shop.new_offer()
        both = [item.id for item in (*last.shop.items, *shop.shop.items) if item.kind == "charm"]
        assert sorted(both) == sorted(shop.setup.pool)


@pytest.mark.parametrize(("size", "useless"), [(FEWEST_CARDS, "remove"), (MOST_CARDS, "copy")])
def test_a_service_that_the_pack_has_no_room_for_is_not_offered(size, useless):
    shelves = (stock(("ring", "fan"), kit(pack=cards("AS") * size), FIRST, False, (), key) for key in range(200))
    assert {item.id for items in shelves for item in items if item.kind == "service"} == set(SERVICES) - {useless}


def test_one_charm_of_the_first_shop_is_a_gift():
    first = replace(night(pool=career_of(()).pool), kit=kit(francs=99))
    assert [pays_at_once(item.id) for item in first.shop.items if item.kind == "charm"] == [True] * 3
    assert first.new_offer().shop.gift and first.buy(5).shop.gift
    assert first.buy(0).kit.francs == 99 and not first.buy(0).new_offer().shop.gift
    assert first.buy(0).buy(1).kit.francs == 99 - CHARMS[first.shop.items[1].id].price
    assert not won(first).shop.gift


def test_new_offers_rise_in_price_until_the_next_shop():
    first = replace(won(night()), kit=kit(francs=99))
    price, third = first.shop.new_offer_price, first.new_offer().new_offer()
    assert third.kit.francs == 99 - price - (price + 1) and third.shop.items != first.shop.items
    assert won(third).shop.new_offer_price == price
    with pytest.raises(Illegal, match="too few francs"):
        replace(first, kit=kit(francs=price - 1)).new_offer()


def test_the_shelves_hold_six_different_things_and_in_time_all_of_the_pool():
    pool, seen = career_of(()).pool, set()
    for key in range(300):
        items = stock(pool, kit(pool[0]), FIRST, False, (), key)
        assert len(set(items)) == 6
        seen |= {item.id for item in items if item.kind != "improvement"}
    assert seen == {*pool[1:], *SERVICES}


def test_there_is_no_shopping_at_a_table():
    seated = offering(("charm", "fan"), holding=["ring"]).sit_down()
    for act in (lambda: seated.buy(0), lambda: seated.sell(0), lambda: seated.move_charm(0, 0), seated.new_offer):
        with pytest.raises(Illegal):
            act()
