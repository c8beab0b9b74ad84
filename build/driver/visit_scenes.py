"""The gallery's games between two computers, with the widest name and the longest terms."""

from dataclasses import replace
from unittest.mock import patch

from build.driver.friend import FAR, PIN, Friend, terms
from game.modes.friends import store
from game.modes.friends.net.addresses import Address
from game.modes.friends.screens.mode import FriendsMode
from game.modes.friends.store import OldVisit, Tables
from game.rules.names import LONGEST_NAME, Participant
from game.rules.rubber import Rubber
from game.rules.switches import END_OF_HAND, TRADITIONAL
from game.store.saves import with_notes

WIDEST = "W" * LONGEST_NAME
_DEALT = 6.5  # seconds
_LONGEST_RULES = replace(TRADITIONAL, target=2000, finish=END_OF_HAND, table_melds=False)


def visit_scenes(driver):
    with Friend(driver, driver.router.folder.path / "gallery friend", WIDEST) as friend:
        yield from _opening(driver)
        yield from _far_away(driver, friend)
        yield from _joining(driver, friend)
        yield from _playing(driver, friend)
        yield from _apart(driver, friend)
        yield from _carrying_on(driver, friend)
        yield from _friends(driver, friend)
    tables = Tables(driver.router.profile.folder)
    for each in tables.friends():
        tables.forget_friend(each)


def _opening(driver):
    driver.press("t")
    if driver.shows("name and portrait"):
        driver.press("escape")
    yield "two-computers"
    driver.press("o")
    yield "table-terms"
    driver.click("form: rubicon")
    yield "table-terms-rubicon"
    driver.click("form: two-pack")
    with patch("game.modes.friends.connection.fresh_digits", lambda count: PIN):
        driver.press("return").wait(2)
    yield "table-open"
    driver.press("escape")


def _far_away(driver, friend):
    driver.press("f")
    yield "far-away"
    driver.press("s")
    yield "far-servers"
    driver.press("1").scene.typed("example.org")
    driver.press("return")
    yield "far-server-entry"
    driver.network.servers_trouble = "servers down"
    driver.press("escape", "escape", "o", "return")
    yield "far-servers-down"
    driver.network.servers_trouble = ""
    driver.wait(5).wait(2)
    yield "far-code"
    friend.join(driver.scene.secret[:3] + "x" * len(PIN)).leave()
    driver.wait(2)
    yield "far-code-spent"
    driver.press("escape", "j", *"4822048")
    yield "far-code-entry"
    driver.press("escape", "f")


def _joining(driver, friend):
    driver.press("j").wait(4)
    yield "no-tables"
    driver.press("a")
    driver.scene.typed("192.168.1")
    driver.press("return")
    yield "table-address"
    others = [
        driver.network.announce(Participant(name, portrait), Address(host))
        for name, portrait, host in (("Zoë", "flapper", "192.0.2.144"), ("Дмитрий", "professor", "192.0.2.7"))
    ]
    friend.open(terms(_LONGEST_RULES, (400, 0), rubber=Rubber("")))
    driver.press("escape")
    yield "tables"
    driver.press("3")
    yield "table-knocking"
    friend.meet()
    driver.press(*"2048")
    for other in others:
        other.close()
    yield "table-pin"
    driver.press("1", "6", "return")
    friend.meet()
    yield "table-offer"


def _playing(driver, friend):
    driver.tap("return").wait(0.55)
    yield "visit-shuffle"
    friend.meet()
    driver.wait(_DEALT)
    assert driver.session.table.effects, "the terms should be on show"
    yield "visit-terms"
    driver.settle().press("t")
    yield "visit-remarks"
    friend.table.say("one moment")
    driver.tap("2")
    friend.meet()
    yield "visit-table"
    driver.wait(3).press("escape")
    yield "visit-pause"
    driver.press("escape")
    friend.play_hand().table.sitting.go_on()
    friend.meet(1)
    driver.settle().wait(2)
    yield "visit-summary"
    driver.press("return")
    friend.meet(1).meet()
    driver.settle()


def _apart(driver, friend):
    friend.leave()
    driver.wait(0.1)
    yield "visit-away"
    driver.press("a")
    yield "visit-other-ways"
    driver.press("w")
    yield "visit-waiting-here"
    driver.press("escape")


def _carrying_on(driver, friend):
    record = driver.router.saves.current
    driver.router.title()
    driver.router.play(with_notes(record, id="20260301-220000-00000003"))
    driver.settle()
    yield "carry-on-asked"
    driver.press("return").click("far: True")
    yield "carry-on-terms"
    driver.press("return").wait(2)
    yield "carry-on-open"
    friend.join().table.sitting.resign()
    friend.meet().table.sitting.go_on()
    friend.meet(3)
    driver.settle()
    yield "visit-over"


def _friends(driver, friend):
    driver.router.title()
    tables = Tables(driver.router.profile.folder)
    for number, (name, portrait) in enumerate((("Zoë", "flapper"), ("Дмитрий", "professor"), ("Ada", "poet"))):
        tables.keep_friend(store.Friend(bytes([number]) * 32, True, FAR, name, portrait, met=str(-number)))
    driver.wait(1).press("t")
    if driver.shows("name and portrait"):
        driver.press("escape")
    yield "friends-met"
    driver.press("f", "1")
    yield "friend-choices"
    driver.press("o", "return")
    yield "friend-invited"
    driver.press("escape", "1", "j")
    yield "friend-calling"
    driver.press("escape")
    visit = OldVisit("old", friend.home.me, Address("192.0.2.7"))
    driver.router.mode(FriendsMode).lobby.explain_visit(visit)
    driver.settle()
    yield "old-visit"
