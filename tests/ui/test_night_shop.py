"""The night's shop, by mouse and by keys."""

from dataclasses import replace

import pygame
import pytest

from build.driver.layout_check import faults
from build.driver.night_shop import first_shop, open_shop, shop_with
from game.modes.night.charms import CHARMS
from game.modes.night.host_rules import HOST_RULES
from game.modes.night.schedule import LAST_TABLE
from game.modes.night.screens.shop.pack_view import PackView
from game.modes.night.services import FINISH_LINES, SERVICES
from game.modes.night.shop import selling_price
from game.rules.cards import GILT, GLASS, Card, read_cards

WARES = "ring brooch copy suit beziques fours"
FIVE = ("clover", "fan", "rose", "cane", "bouquet")


def visit(player, night, sit_down=lambda: None):
    play = open_shop(player, night, sit_down)
    player.settle().wait(3)
    return play


def held(play):
    return tuple(charm.id for charm in play.night.kit.charms)


def test_a_click_buys_a_charm_and_a_key_an_improvement_and_each_only_once(player):
    play = visit(player, night := shop_with(WARES, francs=30))
    player.click("item 2").press("5").click("item 2").press("5")
    assert play.night == night.buy(1).buy(4) == play.store.current
    assert CHARMS["brooch"].line() in player.text()


def test_what_cannot_be_bought_says_why(player):
    play = visit(player, night := shop_with(WARES, francs=0))
    for key in "13n":
        assert "too few francs" in player.press(key).text()
    assert play.night == night
    play = visit(player, shop_with(WARES, FIVE, francs=30))
    assert "Sell one first" in player.click("item 1").text()
    assert held(play) == FIVE


def test_a_new_offer_is_paid_for(player):
    play = visit(player, night := shop_with(WARES, francs=30))
    player.press("n").click("new offer")
    assert play.night == night.new_offer().new_offer()


def test_a_service_by_mouse_changes_the_cards_picked_and_cancelling_is_free(player):
    play = visit(player, night := shop_with(WARES, francs=30))
    player.click("item 3").click("Q♠").click("close")
    assert play.night == night
    player.click("item 3").click("J♦").click("Q♠").click("pay").wait(1)
    assert play.night == night.buy(2, read_cards("QS"))
    assert player.offers("sit down")


def test_a_service_by_keys_refuses_until_it_would_change_something(player):
    play = visit(player, night := shop_with(WARES, francs=30))
    player.press("4", "right", "return", "right", "space", "y")
    assert "Choose a suit." in player.text()
    assert "would not change the A♠" in player.press("s", "y").text()
    player.press("h").tap("y").tap("y").settle()
    assert play.night == night.buy(3, read_cards("AS TS"), "H")


@pytest.mark.parametrize("service", SERVICES)
def test_every_service_can_be_bought(player, service):
    play = visit(player, night := shop_with(f"ring brooch {service} copy beziques fours", francs=30))
    player.press("3").click("9♣").press("h")
    assert not list(faults(player))
    player.press("y")
    assert play.night == night.buy(2, read_cards("9C"), "H")


def test_selling_takes_a_second_and_different_press(player):
    play = visit(player, shop_with(WARES, FIVE, francs=0))
    spot = player.spot("charm fan")
    player.click_at(spot).click_at(spot).settle().press("return", "s")
    assert held(play) == FIVE
    player.click("charm fan").click("sell")
    assert "fan" not in held(play)
    assert play.night.kit.francs == selling_price("fan")


def test_charms_are_moved_by_dragging_and_by_keys(player):
    play = visit(player, shop_with(WARES, FIVE[:3]))
    player.drag(player.spot("charm clover"), player.spot("sit down"))
    assert held(play) == ("fan", "rose", "clover")
    for _ in range(30):
        if player.app.controls.hot != "charm clover":
            player.tap("tab")
    for _ in range(3):
        player.tap("left", pygame.KMOD_LSHIFT).settle()
    assert held(play) == ("clover", "fan", "rose")
    player.press("return", "r")
    assert held(play) == ("fan", "clover", "rose")


def test_presses_left_over_from_the_table_neither_buy_nor_leave(player):
    sat = []
    play = open_shop(player, night := shop_with(WARES, francs=30), lambda: sat.append(True))
    for _ in range(5):
        player.tap("return", then=0.35).click_at(player.spot("item 1"), then=0.35)
    assert (play.night, sat) == (night, [])
    player.settle().press("return")
    assert sat


def test_enter_twice_on_an_item_does_not_leave(player):
    sat = []
    play = visit(player, shop_with(WARES, francs=30), lambda: sat.append(True))
    while player.app.controls.hot != "item 1":
        player.tap("tab")
    player.press("return", "return")
    assert (held(play), sat) == (("ring",), [])


def test_leaving_the_gift_asks_first(player):
    sat = []
    play = visit(player, night := first_shop(), lambda: sat.append(True))
    assert "Take one free charm" in player.text()
    player.press("return", "return", "1")
    assert (len(held(play)), play.night.kit.francs, sat) == (1, night.kit.francs, [])
    assert "On the house" not in player.text()
    player.press("return")
    assert sat


def test_a_pointer_left_resting_on_a_rule_does_not_have_it_said_twice(player):
    visit(player, night := shop_with(WARES))
    spot, line = player.spot("rule 5"), night.booking_at(5).rule.line()
    assert player.point(spot).wait(0.1).text().count(line) == 2
    visit(player, night)
    assert player.text().count(line) == 1


@pytest.mark.parametrize("number", [0, 2, 14, LAST_TABLE])
def test_the_next_opponent_and_the_next_hosts_rule_are_shown(player, number):
    visit(player, night := shop_with(WARES, number=number))
    assert (night.booking.opponent.about() if number < 6 else "more aces and tens of trumps") in player.text()
    for host in range(number - number % 3 + 2, LAST_TABLE + 1, 3)[:2]:
        assert night.booking_at(host).rule.line() in player.text()


@pytest.mark.parametrize("text_size", [100, 130])
def test_the_words_of_every_charm_fit_on_the_shelf_in_the_rack_and_in_the_caption(player, text_size):
    player.change(text_size=text_size, reduced_motion=True)
    for charm in CHARMS:
        open_shop(player, shop_with(f"{charm} ring copy suit beziques fours", [charm], francs=30))
        player.point(player.spot("item 1"))
        assert not list(faults(player)), charm


def test_the_words_of_every_house_rule_fit(player):
    player.change(text_size=130, reduced_motion=True)
    unseen = set(HOST_RULES)
    for seed in range(12):
        for number in range(0, 15, 3):
            night = replace(night := shop_with(WARES, number=number), setup=night.setup._replace(seed=seed))
            if (rule := night.booking_at(number + 2).rule.id) in unseen:
                unseen.remove(rule)
                open_shop(player, night)
                player.point(player.spot(f"rule {number + 2}"))
                assert not list(faults(player)), rule
    assert not unseen


def test_the_pack_explains_the_finishes_that_it_has_and_counts_what_is_left(player):
    pack = (*first_shop().kit.pack, Card("Q", "S", finish=GILT))
    player.router.show(PackView(player.router, pack, pack[:7]))
    text = player.settle().text()
    assert f"7 of {len(pack)} still to draw" in text
    assert FINISH_LINES[GILT]() in text
    assert FINISH_LINES[GLASS]() not in text
    assert player.press("p").shows("title")
