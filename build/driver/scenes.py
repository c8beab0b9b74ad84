"""Every scene and the crowded cases, for build.look.gallery to draw and for the layout test to check."""

from dataclasses import replace
from functools import cache
from itertools import islice
from pathlib import PurePath
from unittest.mock import patch

from build.driver.analysis_scenes import analysis_scenes
from build.driver.board_scenes import board_scenes
from build.driver.daily_scenes import daily_scenes
from build.driver.house_scenes import house_scenes, scoring_scenes
from build.driver.lesson_scenes import lesson_scenes
from build.driver.menu_scenes import menus
from build.driver.night_screens import night_screens
from build.driver.night_shop import night_shop
from build.driver.night_table import night_table
from build.driver.progress_scenes import progress_scenes
from build.driver.puzzle_scenes import puzzle_scenes
from build.driver.rubicon_coach_scenes import rubicon_coach_scenes
from build.driver.rubicon_house_scenes import rubicon_house_scenes
from build.driver.rubicon_scenes import rubicon_table
from build.driver.trophy_scenes import trophy_scenes
from build.driver.visit_scenes import visit_scenes
from game.ai.evaluate import PARTS
from game.ai.levels import LEVELS, choose
from game.app.screens.unsaved_warning import ask_before_losing
from game.coach.hints import Contrast, Hint
from game.language import Phrase
from game.modes.progress.screens.progress import TABS as PROGRESS_TABS
from game.play.new_games import new_record
from game.rules.cards import read_cards
from game.rules.events import Declared
from game.rules.melds import Meld
from game.rules.moves import read_move
from game.rules.names import LONGEST_NAME
from game.rules.position import position
from game.rules.switches import Rules
from game.rules.view import view_of
from game.store.saves import with_notes
from game.store.trophies import ALBUM, TROPHIES

# The coach's own limits, filled with wide words.
LONGEST_WHY = (
    "Win with the Q♠ from the table: you have a double bezique worth 500 to declare and only two tricks remain, "
    "and your opponent cannot hold more than one of the missing A♦."
)
LONGEST_ASIDE = "Next best: the marriage in diamonds from the table, worth about 120 points less."

WIDEST_NAME = "W" * LONGEST_NAME
FRIENDS = {
    "Marguerite-Wilhelmina": "flapper",
    "Дмитрий": "professor",
    "Zoë": "singer",
    "Αλέξανδρος": "sailor",
    "Al": "poet",
}

SEVEN_MELDED = {
    "mine": "KH:ms AH:fs KC:f KD:m JC:f QS:bfm JD:bd 9C",
    "theirs": "QH:fms TH:s KS:m AD:f JS:f QD:f JD:b 8C",
    "turn_up": "9H",
    "face_down": 7,
}
SIX_OFFERS = {"mine": "KS KH:f KH QH QS:f QS JD", "theirs": "7C 8C 9C TC AC 7D 8D", "turn_up": "9H", "face_down": 21}


@cache
@cache
def finished_game(seed, level="expert", mine="casual", target=1000):
    record = new_record(level, Rules(target, seven_of_trumps=True), seed)
    game = record.game
    while game.state.winner is None:
        if (turn := game.state.turn) is None:
            game = game.dealt_from(seed)
        else:
            game, _ = game.after(choose("beginner" if turn else mine, view_of(game.state, turn), seed))
    name, date = f"20260301-200000-{seed:08x}", f"2026-03-{seed % 28 + 1:02}T12:00:00+00:00"
    return with_notes(replace(record, game=game), id=name, foreseen=False, date=date)


def scenes(driver, reach="all"):
    """Brings each scene up in turn, and yields its name. `reach` is "art" (every set of pictures) or "all"."""
    # Set-up positions go last: after the first of them, nothing is stored.
    arcade = (_demonstration, night_screens, night_shop, night_table, daily_scenes, trophy_scenes)
    stored = (_afterwards, _two_people, _kept_aside, progress_scenes, house_scenes, visit_scenes, rubicon_house_scenes)
    elsewhere = {
        "art": (menus, *arcade, _two_people),
        "all": (menus, lesson_scenes, puzzle_scenes, board_scenes, *arcade, *stored),
    }[reach]
    last = (rubicon_table, rubicon_coach_scenes) if reach == "all" else ()
    for part in (*elsewhere, _table, _crowds, _celebrations, scoring_scenes, _rooms, *last):
        driver.router.title()
        driver.wait(1)
        yield from part(driver)


def sample_scenes(driver):
    """A few that between them have every way of painting: opaque, blurred, faded, turned, clipped and glowing."""
    for part, count in ((menus, 3), (night_shop, 1), (_crowds, 3), (_celebrations, 2)):
        driver.router.title()
        driver.wait(1)
        yield from islice(part(driver), count)


def _demonstration(driver):
    with patch("random.sample", lambda *_: ("club", "casual")):
        driver.router.demonstration()
    driver.wait(5)
    yield "demonstration"


def _two_people(driver):
    router, host = driver.router, driver.router.profile
    driver.press("w")
    yield "players-alone"
    driver.click("edit 1")
    yield "player-editor"
    router.household.rename(host, WIDEST_NAME, "dowager")
    look = {name: getattr(driver.settings, name) for name in ("text_size", "large_index", "four_colour", "felt")}
    with patch("game.store.household.fresh_id", iter("abcde").__next__):
        friend, *_ = [router.household.add(name, portrait) for name, portrait in FRIENDS.items()]
    friend.settings.change(**look)
    router.title()
    driver.wait(1)
    yield "title-with-players"
    driver.press("w")
    yield "players"
    driver.click("edit 1").click("remove")
    yield "player-removal"
    router.title()
    driver.press("n").click("level: friend").press("return")
    yield "two-people"
    record = finished_game(3, "")
    record = with_notes(record, id="20260301-210000-00000003", players=(host.participant, friend.participant))
    hand = record.game.hands[0]
    meld = max(
        (place for place, move in enumerate(hand.moves) if move.kind == "meld"), key=lambda n: len(hand.moves[n].cards)
    )
    for name, moves in (("curtain-first", 0), ("curtain", meld + 2)):
        router.play(replace(record, game=record.game.rewound(0, moves)))
        driver.wait(1)
        yield name
    driver.press("return")
    yield "two-people-table"
    driver.press("escape").click("resign")
    yield "two-people-resign"
    router.play(replace(record, game=record.game.rewound(0, len(hand.moves))))
    driver.settle().wait(2)
    yield "two-people-summary"
    router.saves.save(record)
    router.game_over(record)
    driver.wait(6).wait(1)
    yield "two-people-over"
    driver.press("r", "o").wait(1)
    yield "two-people-review"
    router.title()
    driver.press("p").click("tab: friends")
    yield "progress-friends"
    driver.change(two_people=False)


def _kept_aside(driver):
    """These show the time and the folder, so they differ from run to run."""
    router = driver.router
    driver.press("w").click("edit 3").click("reset").press("y")
    yield "player-reset"
    driver.press("escape").click("edit 4").click("remove").press("y", "escape", "b")
    yield "players-kept-aside"
    driver.press("2")
    yield "player-swap"
    driver.press("escape", "1")
    router.show(
        ask_before_losing(
            router, router.household.players()[:2], PurePath("C:/Users/Wilhelmina/AppData/Roaming/Bezique"), None
        )
    )
    driver.wait(1)
    yield "not-saved"


def _table(driver):
    driver.router.play(with_notes(new_record("expert", Rules(), 11), id=f"20260301-200000-{11:08x}"))
    driver.wait(1.9)
    yield "deal"
    driver.settle()
    session = driver.session
    while len(driver.state.stock) > 21 or driver.state.declaring:
        session.attempt(choose("club", view_of(driver.state, 0), 0))
        driver.settle()
    driver.press("right", "right")
    yield "phase-one"
    for key, name in (("h", "hint"), ("l", "last-trick"), ("v", "meld-table"), ("escape", "pause")):
        driver.press(key)
        yield name
        driver.press(*["escape"][: key != "h"])
    driver.click("more buttons")
    yield "more"
    driver.press("escape").change(confirm=True)
    driver.click("card 2")
    yield "confirm"
    driver.change(confirm=False)
    driver.press("escape", "t").wait(1)
    yield "title-with-a-game"
    driver.sit_at(position("KC 9C 7H 8S AD", "TC AS 9S 9H", led="QC"), "club")
    driver.click(driver.name_of(read_move("9C")))
    yield "phase-two"
    driver.click_at(driver.spot(driver.name_of(read_move("KC")))).wait(0.7)
    yield "trick"
    driver.sit_at(position("KC 9C 7H 8S AD QS JD:b 7D", "TC AS 9S 9H 8D 8D JS", turn_up="TH", face_down=1, led="AC"))
    driver.session.attempt(read_move("7D"))
    driver.wait(3)
    yield "phase-two-announced"


def _crowds(driver):
    driver.change(tracker=True)
    driver.sit_at(position(**SEVEN_MELDED, scores=(9870, 9990), rules=Rules(10_000)), "expert")
    driver.session.table.react("pleased", "greeting")
    driver.point(driver.spot("card 3")).wait(0.3)
    yield "seven-melded"
    rival = Contrast(read_move("AH:fs"), 0.455, 120, tuple(zip(PARTS, (128, 14, -31, 0, 9), strict=True)))
    driver.session.hint = Hint(read_move("QS:bfm"), Phrase(LONGEST_WHY), (), (Phrase(LONGEST_WHY),), 0.999, rival)
    driver.point((5, 5)).wait(0.3)
    yield "longest-hint"
    driver.press("w")
    yield "longest-reasoning"
    driver.press("escape")
    driver.change(tracker=False)
    driver.sit_at(position(**SIX_OFFERS, declaring=True), "master").wait(0.5)
    yield "six-offers"
    driver.sit_at(
        position("KS:m KS KH:m KH KD KC:m KC", SIX_OFFERS["theirs"], turn_up="9H", face_down=21, declaring=True)
    )
    driver.press("down")
    yield "many-offers"
    driver.sit_at(position("AH TH KH QH JH 7C 8C", "7S 8S 9C TC AC 7D 8D", turn_up="9H", declaring=True, face_down=21))
    driver.press("1")
    yield "warning"


def _celebrations(driver):
    theirs = "7C 8C 9C TC AC 7D 8D"
    for name, mine, meld, seconds in (
        ("marriage", "KS QS 9S 8S 7S AD TD", "KS QS", 1.1),
        ("four-aces", "AS AH AD AD 7S KD TD", "AS AH AD AD", 1.7),
        ("sequence", "AH TH KH:m QH:m JH AD TD", "AH TH KH:m QH:m JH", 1.4),
        ("double-bezique", "QS:b JD:b QS JD 7S AD TD", "QS:b JD:b QS JD", 2.1),
    ):
        driver.sit_at(position(mine, theirs, turn_up="9H", face_down=21, declaring=True, scores=(230, 310)))
        driver.session.attempt(read_move(f"meld {meld}"))
        driver.wait(seconds)
        yield name
    kings = position(
        "9S 8S 7S AD TD 7H QC 8H", "KS KH KD KC 7C 8C 9C 8D", turn_up="9H", face_down=21, scores=(230, 310)
    )
    driver.sit_at(kings, "club").session.director.stage([Declared(1, Meld.FOUR_KINGS, read_cards("KS KH KD KC"))])
    driver.wait(1.7)
    yield "their-meld"
    driver.sit_at(
        position("KH QH KS QS 7S AD TD", theirs, turn_up="9H", face_down=9, declaring=True, scores=(970, 880))
    )
    yield "winning-offer"
    driver.tap("1").wait(4.6)
    yield "finale"


def _rooms(driver):
    for level in LEVELS:
        driver.sit_at(
            position(
                "KS QS AH TD 9C 7H JD 8S",
                "7C 8C 9C TC AC 7D 8D",
                turn_up="9H",
                face_down=21,
                led="AD",
                scores=(340, 520),
            ),
            level,
        )
        yield f"room-{level}"


def _afterwards(driver):
    driver.change(won=(*TROPHIES, *ALBUM))  # so that nothing is announced
    saves, record = driver.router.saves, finished_game(3)
    driver.router.play(replace(record, game=record.game.rewound(0, len(record.game.hands[0].moves))))
    driver.settle().wait(2)
    yield "summary"
    saves.save(record)
    for seed, level in enumerate(LEVELS[:3], 7):
        saves.keep(finished_game(seed, level, target=300))  # short, since the progress screen reviews every hand
    driver.router.game_over(record)
    driver.wait(2.2)
    yield "game-over"
    driver.wait(4).press("s")
    yield "score-sheet"
    driver.press("escape", "r").wait(1)
    yield "review"
    yield from analysis_scenes(driver, record)
    driver.press("1")
    yield "retry"
    again = replace(finished_game(7, "beginner", target=300), game=record.game)  # whose hands have been reviewed
    saves.keep(with_notes(again, id="file-" + "0" * 16, seed=3, swapped=True, foreseen=True))
    driver.router.title()
    driver.wait(1).press("p").wait(1)
    for tab in PROGRESS_TABS:
        driver.click(f"tab: {tab}")
        yield f"progress-{tab}"
    driver.click("tab: history").click("game 4")
    yield "both-seats"
