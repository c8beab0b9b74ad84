"""The gallery's screens around the tables of a night, with the longest lines and the largest figures."""

from dataclasses import replace
from functools import partial
from itertools import count

from build.driver.games import random_game
from build.driver.night_shop import largest_pack
from game.modes.night.charms import CHARMS
from game.modes.night.deeds import meld_deed
from game.modes.night.in_play import NightInPlay
from game.modes.night.kit import MOST_CHARMS, HeldCharm
from game.modes.night.night import LongFloor, LongHand, Setup, TableResult, new_night
from game.modes.night.schedule import CARD_SHARPS, FLOORS, TABLES, TABLES_A_FLOOR, TIERS
from game.modes.night.screens.cleared import Cleared
from game.modes.night.screens.collectibles import COLLECTIBLES
from game.modes.night.screens.entrance import Entrance
from game.modes.night.screens.farewell import Farewell
from game.modes.night.screens.hand_list import HandList
from game.modes.night.screens.lift import Lift
from game.modes.night.screens.second_chance import SecondChance
from game.modes.night.starting_packs import STARTING_PACKS
from game.modes.night.store import NightStore
from game.modes.night.unlocks import FEATS
from game.rules.cards import FACES
from game.rules.melds import Meld
from game.rules.record import Notes, Record
from game.store.folder import Folder

LONG_NAME = "Marguerite-Wilhelmina W"
_WORDIEST = sorted(FEATS, key=lambda name: -len(COLLECTIBLES[name].line()))
_NUMBERS = count(1)


def night_at(number, stage, tier=1, short=None, charms=(), pack="house", seed=7, **changes):
    """A night that has won this many tables by no legal route, and has perhaps fallen `short` at the next."""
    night = new_night(Setup(seed, tier, pack, tuple(CHARMS)))
    quotas = [night.booking_at(table).quota for table in range(number + 1)]
    results = [TableResult(table, quota, quota + quota // 3) for table, quota in enumerate(quotas[:-1])]
    results += [TableResult(number, quotas[-1], max(0, quotas[-1] - short))] if short else []
    kit = night.kit._replace(charms=tuple(map(HeldCharm, charms)))
    values = {"id": f"20260101-200000-{next(_NUMBERS):08x}", "kit": kit, "results": tuple(results), **changes}
    night = replace(night, number=number, **values)
    return replace(night.stocked(night.shop._replace(gift=False)), stage=stage)


def long_night(floors, stage="over", hands=(1, 2, 1, 4, 2)):
    """A night from when floors were whole classic hands. It fell short on the last of these floors."""
    record = Record(random_game(1, hands=1), Notes("20250101-200000-00000001", "beginner", 1))
    made = [LongFloor(1000 * floor, 1000 * floor + 340, 50) for floor in range(1, floors)]
    return night_at(
        (floors - 1) * TABLES_A_FLOOR,
        stage,
        results=(),
        long_floors=(*made, LongFloor(1000 * floors, 640, 0)),
        long_hands=tuple(LongHand(floor, record) for floor in range(floors) for _ in range(hands[floor])),
    )


def nothing(*_):
    pass


def night_screens(driver):
    store = NightStore(Folder(driver.router.folder.path / "gallery nights"))
    won = driver.settings.won
    for part in (_first_night, _between_tables, _later_nights):
        yield from part(driver, store)
    store.close()
    driver.change(won=won)
    driver.router.title()


def _show(driver, screen, *values):
    driver.router.title()
    driver.router.show(screen(driver.router.context, *values))
    return driver.settle().wait(1.5)


def _farewell(driver, store, night):
    return _show(driver, Farewell, NightInPlay(store, night), nothing, nothing)


def _first_night(driver, store):
    _show(driver, Entrance, store, nothing, nothing, nothing)
    yield "night-entrance"
    driver.click("pack: high_society").press("4")
    yield "night-entrance-locked"
    driver.press("c").scene.typed("-".join(["WWWW"] * 6))
    driver.press("return")
    yield "night-code"
    deeds = {"tables played": 3, "tricks": 19, "marriages": 7, "melds": 9, "best height": 2, "best payment": 240}
    _farewell(driver, store, night_at(2, "over", short=35, charms=("ring", "cat"), name="Ada", deeds=deeds))
    yield "night-farewell"


def _between_tables(driver, _):
    show = partial(_show, driver)
    show(Lift, night_at(TABLES_A_FLOOR, "shop"), nothing, driver.router.title)
    yield "night-lift"
    third_floors = (night_at(2 * TABLES_A_FLOOR, "shop", CARD_SHARPS, seed=seed) for seed in range(8))
    show(Lift, max(third_floors, key=lambda night: len(night.booking_at(8).rule.line())), nothing, nothing)
    yield "night-lift-crowded"
    show(Lift, night_at(TABLES - TABLES_A_FLOOR, "shop", max(TIERS)), nothing, nothing)
    yield "night-lift-penthouse"
    show(SecondChance, night_at(TABLES + 5, "second chance", short=104_440), nothing, nothing)
    yield "night-second-chance"
    show(Cleared, night_at(TABLES, "won", charms=tuple(CHARMS)[:MOST_CHARMS]), nothing, nothing)
    yield "night-cleared"


def _later_nights(driver, store):
    deeds = {meld_deed(meld): 3 + 1200 // meld.points for meld in Meld if meld is not Meld.QUADRUPLE_BEZIQUE}
    deeds |= {feat.deed: feat.goal * 3 // 5 for feat in sorted(FEATS.values(), key=lambda feat: -feat.goal)} | {
        "best payment": 888_888
    }
    night = night_at(TABLES + 30, "over", short=1, charms=tuple(CHARMS)[-MOST_CHARMS:], name=LONG_NAME, deeds=deeds)
    kit = night.kit._replace(levels=(12, 3, 0, 1, 10), pack=largest_pack(FACES))
    _farewell(driver, store, replace(night, kit=kit, opened=(*_WORDIEST[:7], "crimson")))
    yield "night-farewell-crowded"
    driver.click(f"reward {[each.item.id for each in driver.scene.board.rewards].index(_WORDIEST[0]) + 1}")
    yield "night-farewell-wordiest"
    driver.press("n")
    yield "night-name"
    driver.press("escape", "a").click(f"album {_WORDIEST[0]}")
    yield "night-album"
    driver.click("album gramophone")
    yield "night-album-locked"
    for tab, item in (("packs", list(STARTING_PACKS)[-1]), ("tiers", 4), ("melds", meld_deed(Meld.TRIPLE_BEZIQUE))):
        driver.click(f"tab: {tab}").click(f"album {item}")
        yield f"night-album-{tab}"
    for number in range(8):
        store.save(night_at(2 * number, "over", 1 + number % 2, 90, foreseen=number % 3 == 0, pack="crimson"))
    store.save(old := long_night(FLOORS))
    store.mark_taught()
    store.save(night_at(7, "shop", 2, charms=("fan", "dice", "ring"), pack="crimson"))
    _show(driver, Entrance, store, nothing, nothing, nothing)
    yield "night-entrance-waiting"
    driver.press("n")
    yield "night-entrance-again"
    driver.press("h")
    yield "night-scores"
    driver.router.show(HandList(driver.router, old, nothing))
    driver.settle()
    yield "night-hands"
