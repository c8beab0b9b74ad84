"""The gallery's scenes in the night's shop, with the wordiest wares and the largest packs."""

from dataclasses import replace
from itertools import count, cycle, islice

from game.modes.night.charms import CHARMS
from game.modes.night.in_play import NightInPlay
from game.modes.night.kit import MOST_CARDS, MOST_CHARMS, HeldCharm
from game.modes.night.night import Setup, new_night
from game.modes.night.schedule import CARD_SHARPS, TABLES
from game.modes.night.screens.shop.pack_view import PackView
from game.modes.night.screens.shop.scene import ShopScreen
from game.modes.night.shop import Item, Shop
from game.modes.night.store import NightStore
from game.rules.cards import FACES, FINISHES
from game.store.folder import Folder

_WORDIEST = sorted(CHARMS, key=lambda charm: -len(CHARMS[charm].line()))
_NUMBERS = count(1)


def first_shop(tier=1):
    return new_night(Setup(7, tier, "house", tuple(CHARMS)))


def shop_with(wares, charms=(), number=1, tier=1, **kit):
    """A night in a shop that offers these two charms, two services and two improvements."""
    night, kinds = first_shop(tier), ("charm", "charm", "service", "service", "improvement", "improvement")
    held = night.kit._replace(charms=tuple(HeldCharm(charm, 12) for charm in charms), **kit)
    return replace(night, number=number, kit=held, shop=Shop(tuple(map(Item, kinds, wares.split()))))


def open_shop(driver, night, sit_down=lambda: None):
    """Shows the shop, with a store of its own. It has only just appeared."""
    router = driver.router
    play = NightInPlay(NightStore(Folder(router.folder.path / f"shop {next(_NUMBERS)}")), night)
    router.title()
    router.show(ShopScreen(router.context, play, sit_down, router.title))
    driver.app.render()
    return play


def largest_pack(faces):
    cards = zip(cycle(faces), cycle(("", "", "", "", *FINISHES)))
    return tuple(sorted(card._replace(finish=finish) for card, finish in islice(cards, MOST_CARDS)))


def night_shop(driver):
    def visit(night):
        open_shop(driver, night)
        driver.settle().wait(3)

    visit(first_shop())
    yield "shop-first"
    driver.press("return")
    yield "shop-gift-left"
    visit(shop_with("locket mirror copy suit beziques fours", ("brooch", "piggy_bank"), 4, 1, francs=14))
    driver.press("5").point(driver.spot("item 1")).wait(1)
    yield "shop"
    driver.press("4")
    for name in ("pick 3", "pick 10", "pick 21"):
        driver.click(name)
    driver.press("d")
    yield "shop-service"
    driver.tap("y").wait(0.8)
    yield "shop-service-done"
    wares = " ".join((*_WORDIEST[:2], "glass gilt brisques sequences"))
    held, kit = _WORDIEST[2 : 2 + MOST_CHARMS], {"levels": (12, 3, 0, 1, 10), "pack": largest_pack(FACES)}
    visit(shop_with(wares, held, 7, CARD_SHARPS, francs=128, **kit))
    driver.press("1")
    yield "shop-crowded"
    driver.click(f"charm {held[0]}")
    yield "shop-charm"
    driver.press("escape", "p")
    yield "shop-pack"
    visit(shop_with("needle spectacles remove promote marriages fours", held[:3], TABLES + 23, francs=2))
    yield "shop-roof"
    pack = largest_pack([face for face in FACES if face.suit == "H"])
    driver.router.show(PackView(driver.router, pack, pack[::3]))
    driver.settle()
    yield "shop-pack-left"
