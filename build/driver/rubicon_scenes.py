"""Rubicon's table: its crowded cases, each of its moments, the curtain and the settlement."""

from dataclasses import replace
from functools import cache

from build.driver.games import random_game
from game.language import tr
from game.play.new_games import new_record
from game.rules.cards import read_cards, without
from game.rules.events import Declared, Trick
from game.rules.form import RUBICON
from game.rules.game import Game
from game.rules.hand import State
from game.rules.melds import Meld
from game.rules.moves import read_move
from game.rules.names import Participant
from game.rules.settlement import settle
from game.rules.switches import RUBICON_RULES
from game.store.saves import with_notes
from game.ui.hand.summary import HandSummary
from game.ui.kit.actions import Act
from game.ui.results.settlement_page import SettlementPage
from game.ui.widgets.buttons import Button
from game.ui.widgets.fan import EXAMPLES

PLAIN = "7C 8C 9C TC AC 7D 8D 9D"
NO_COURT = ("AS TS 9S 8H 7H AD 9D TC 7C", "AH TH 9H 8S 7S TD 8D AC 9C")


def rubicon_position(mine, theirs=PLAIN, trumps="H", broken=("", ""), stock=60, **more):
    """Seat 0 is to move, and to declare if it holds eight cards. The cards that are not named count as played."""
    cards = tuple(tuple(sorted(read_cards(each))) for each in (mine, theirs))
    rest = without(RUBICON.pack, (card.plain for card in (*cards[0], *cards[1])))
    played = rest[stock:]
    history = tuple(Trick(n % 2, *pair, n % 2) for n, pair in enumerate(zip(played[::2], played[1::2], strict=True)))
    state = State(RUBICON_RULES, 1, trumps, cards, rest[:stock], None, (230, 310), 0, False, form=RUBICON)
    breaks = tuple(tuple(sorted(read_cards(each))) for each in broken)
    return state._replace(declaring=len(cards[0]) == 8, history=history, broken=breaks, **more)


def stacked_game(first, second, stock=""):
    """A record in which seat 0 is dealt the first hand and leads, and the stock begins with these cards."""
    hands, top = [iter(read_cards(each)) for each in (first, second)], read_cards(stock)
    dealt = (*(next(hands[seat]) for seat in RUBICON.deal_order(1)), *top)
    game = Game(RUBICON_RULES).dealt(dealt + without(RUBICON.pack, dealt), 1)
    return replace(new_record("club", RUBICON_RULES, 1), game=game)


@cache
def finished_rubicon(seed=4):
    record = replace(new_record("club", RUBICON_RULES, seed), game=random_game(seed, RUBICON_RULES))
    return with_notes(record, id=f"20260302-200000-{seed:08x}", date="2026-03-02T12:00:00+00:00")


def _games(driver):
    """A stacked pack is not its seed's, so from here on nothing is stored."""
    driver.router.saves.begin = driver.router.saves.save = lambda record: record
    driver.router.play(stacked_game("KS QS JD AH TH 9C 8C 7D AD", NO_COURT[1]))
    until(driver, lambda table: table.prompt_hidden and len(table.effects) > 1).wait(0.6)
    yield "rubicon-carte-blanche"
    driver.settle()
    yield "rubicon-first-lead"
    people = Participant("Al", "poet"), Participant("Marguerite-Wilhelmina", "flapper")
    record = stacked_game(*NO_COURT)
    driver.router.play(
        with_notes(replace(record, game=record.game.after(read_move("7C"))[0]), players=people, level="")
    )
    driver.settle()
    yield "rubicon-curtain"
    driver.router.play(finished_rubicon())
    driver.router.game_over(finished_rubicon())
    driver.wait(6)
    yield "rubicon-game-over"
    driver.press("s")
    yield "rubicon-score-sheet"


def rubicon_table(driver):
    driver.change(reach=False, tips=False, warnings=False)  # the coach has scenes of its own
    yield from _games(driver)
    yield from _crowds(driver)
    yield from _moments(driver)
    yield from _settlements(driver)


def until(driver, found):
    for _ in range(200):
        if found(driver.session.table):
            return driver
        driver.wait(0.1)
    raise AssertionError("the moment never came")


def _crowds(driver):
    mine, theirs = (
        "QS:bdfmqst QS:bdfq QS:fq QS:fq JD:bdfqt JD:dqt JD:qt KS:ms 9C",
        "AS:fs TS:s KS:fms JS:s AD:f AC:f KD:fm KC:f 8C",
    )
    broken = "JD:q JD:f AS:s", "QS:s AH:f KH:f QD:m"
    driver.sit_at(rubicon_position(mine, theirs, "S", broken, scores=(13_540, 10_980)), "expert")
    yield "rubicon-long-melds"
    driver.press("escape")
    yield "rubicon-pause"
    driver.sit_at(
        rubicon_position("QS:bfm AH TH KD QD 9C 8C 7S TS", f"KH:m {PLAIN}", broken=("JD:b QH:f KS:m", "QH:m"))
    )
    driver.point(driver.spot("card 8")).wait(0.3)
    yield "rubicon-gaps"
    driver.sit_at(rubicon_position("KS KH QH QS QS:b QD QC:f JD", trumps="", broken=("JD:b QD:f", "")), "master")
    driver.press("right")
    yield "rubicon-offers"
    driver.sit_at(rubicon_position("QS:bdt QS:dt QS:t QS JD:bdt JD:dt JD:t JD"), "master")
    yield "rubicon-great-offers"


def _moments(driver):
    def declare(mine, meld, **more):
        driver.sit_at(rubicon_position(mine, **more)).session.attempt(read_move(f"meld {meld}"))
        return driver

    declare("KH QH 9S 8S 7S AD TD 7H", "KH QH", trumps="")
    until(driver, lambda table: len(table.effects) == 3).wait(0.5)
    yield "rubicon-trumps-made"
    declare("AS:f AH AD:f AD:f 7S KD TD 7H", "AS:f AH AD:f AD:f", broken=("AC:f", ""), scores=(940, 310)).wait(0.35)
    yield "rubicon-mending"
    driver.wait(0.6)
    yield "rubicon-mended"
    until(driver, lambda table: table.counter.goal[0] > 1000).wait(1.1)
    yield "rubicon-crossing"
    for name, cards, seconds in (("triple", "QS QS QS JD JD JD", 2.5), ("quadruple", "QS QS QS QS JD JD JD JD", 3)):
        declare(cards if name == "quadruple" else f"{cards} 7S 8S", cards).wait(seconds)
        yield f"rubicon-{name}"


def _settlements(driver):
    router, hand = driver.router, finished_rubicon().sheet()[0]
    seating = driver.sit_at(rubicon_position(NO_COURT[0], NO_COURT[1]), "expert").session.table.seating
    services = driver.session.services
    every = tuple(Declared(0, meld, cards) for meld, cards in EXAMPLES.items() if meld is not Meld.FOUR_TENS)
    rich = replace(hand.tallies[0], melds=every + every[-3:] * 2, carte_blanche=150)
    settled = settle((rich.total, hand.tallies[1].total), (20, 12), 0)
    hand = hand._replace(tallies=(rich, hand.tallies[1]), settlement=settled)
    onward = Button("continue", tr("Continue"), router.back, Act.CONFIRM, primary=True)
    router.show(HandSummary(services, "", hand, seating, [driver.session.menu_button, onward]))
    driver.settle().wait(2)
    yield "rubicon-scores"
    driver.press("return").wait(2)
    yield "rubicon-settlement"
    for name, bare, brisques in (
        ("rubiconed", (60, 1320), (9, 23)),
        ("by-brisques", (1120, 1160), (20, 12)),
        ("level", (1550, 1520), (16, 16)),
    ):
        router.show(SettlementPage(router, services, settle(bare, brisques, 0), seating))
        driver.settle().wait(2)
        yield f"rubicon-{name}"
