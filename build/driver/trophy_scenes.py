"""The gallery's album, trophies, prizes and announcements."""

from build.driver.games import random_game
from build.driver.night_screens import night_at
from game.modes.night.schedule import TABLES
from game.modes.night.screens.mode import NightMode
from game.play.trophy_case import NewTrophies
from game.rules.record import Notes, Record
from game.store.settings import FILE, Settings
from game.store.trophies import ALBUM, PRIZES, TROPHIES
from game.ui.results.trophy_announcement import TrophyAnnouncement
from game.ui.widgets.trophies import STORIES


def counted_game(seed, level="expert", hands=None):
    """A game that counts for trophies, or so many hands of one."""
    notes = Notes(f"20260301-120000-{seed:08x}", level, seed, f"2026-03-{seed % 28 + 1:02}T12:00:00+00:00")
    return Record(random_game(seed, hands=hands), notes)


def first_win():
    return next(record for record in map(counted_game, range(1, 28)) if record.winner == 0)


def trophy_scenes(driver):
    """It stores a game, so it comes after the scenes that need an empty history."""
    router, record = driver.router, first_win()
    settings = router.profile.settings
    router.profile.folder.save(FILE, settings.encoded_with(Settings(), ("won",)))
    settings.reread(("won",))
    router.title()
    driver.settle().press("s").click("tab: cards").click("back: moonlight")
    yield "settings-locked"
    router.saves.keep(record)
    router.game_over(record)
    driver.wait(1).settle().wait(2).wait(3)
    yield "game-over-trophies"
    driver.press("return").wait(3)
    yield "trophies-won"
    driver.press("escape", "escape", "p").click("tab: album")
    yield "album"
    driver.click("tab: trophies").click("trophy hat-trick")
    yield "trophy-shelves"
    driver.click("trophy rainy-day")
    yield "trophy-longest"
    melds = {"meld-double-bezique": 2, "meld-four-queens": 1, "meld-sequence": 1, "meld-quadruple-bezique": 1}
    router.mode(NightMode).nights.save(night_at(TABLES + 3, "over", deeds={**melds, "best payment": 640_000}))
    driver.click("trophy break-the-bank")
    yield "trophy-of-nights"
    driver.click("tab: album")
    yield "album-with-nights"
    crowded = ["beat-casual", "rainy-day", "in-order", "meld-sequence"]
    router.show(TrophyAnnouncement(router, router.context.services, NewTrophies(crowded, [*TROPHIES, *ALBUM])))
    driver.wait(4)
    yield "announcement"
    driver.press("return").wait(2)
    yield "announcement-earlier"
    wordiest = sorted(TROPHIES, key=lambda name: (name not in PRIZES, -len(str(STORIES[name].line))))
    router.show(TrophyAnnouncement(router, router.context.services, NewTrophies([*wordiest[:8], "meld-sequence"], [])))
    driver.wait(4)
    yield "announcement-crowded"
    router.title()
    driver.settle()
