"""The coach in a game of Rubicon: its aids at the table, a hint in full, and the review."""

from dataclasses import replace
from functools import cache

from game.ai.levels import choose
from game.play.new_games import new_record
from game.rules.cards import read_cards, without
from game.rules.events import CarteBlanche
from game.rules.form import RUBICON
from game.rules.hand import State
from game.rules.switches import RUBICON_RULES
from game.rules.view import view_of
from game.store.saves import with_notes

_SEED = 5
_MOVES = 45  # a game that is cut short is quicker to review


@cache
def _short_game():
    record = new_record("casual", RUBICON_RULES, _SEED)
    game = record.game
    for _ in range(_MOVES):
        game, _ = game.after(choose("beginner", view_of(game.state, game.state.turn), _SEED))
    return with_notes(replace(record, game=game), id="20260301-200000-0000c0ac", foreseen=False)


def _position(mine, declaring=False):
    """Seat 0 is to move, against a hand that was shown as a carte blanche."""
    cards, theirs = tuple(sorted(read_cards(mine))), tuple(sorted(read_cards("AH TH TH 9C 9C 8D 7S 7S AD")))
    shown, theirs = CarteBlanche(1, theirs, 50), theirs[declaring:]
    stock = without(RUBICON.pack, (card.plain for card in (*cards, *theirs)))[-60:]
    state = State(RUBICON_RULES, 1, "H", (cards, theirs), stock, None, (540, 50), 0, False, declaring=declaring)
    return state._replace(form=RUBICON, history=(shown,))


def rubicon_coach_scenes(driver):
    before = driver.settings
    driver.change(tracker=True, reach=True)
    driver.sit_at(_position("QS:d QS:d JD:d JD:d QS KS KH KC 9D"))
    driver.press("h").settle()
    yield "rubicon-aids"
    driver.press("v")
    yield "rubicon-melds"
    driver.press("escape").sit_at(_position("QS:t QS:t QS:t JD:t JD:t JD:t QS JD", declaring=True))
    driver.press("h").settle().press("w")
    yield "rubicon-hint-details"
    driver.press("escape").change(tracker=before.tracker, reach=before.reach)
    driver.router.review(_short_game(), ended=True)
    driver.wait(1)
    yield "rubicon-review"
    study = driver.click("step through it").scene.study
    hand = study.review.hands[0]
    study.jump(0, hand.decisions[0].index)
    driver.wait(0.1).wait(2)
    yield "rubicon-table-opening"
    declared = max((each for each in hand.decisions if each.move.kind == "meld"), key=lambda each: len(each.move.cards))
    study.jump(0, declared.index)
    driver.press("t").wait(0.1).wait(2)
    yield "rubicon-table-declarations"
    study.jump(0, max(hand.decisions, key=lambda each: each.cost).index)
    driver.wait(0.1).wait(2).tap("d")
    study.looks[study.at].stop()
    driver.wait(1)
    yield "rubicon-table-play-outs"
    driver.press("escape", "1")
    yield "rubicon-retry"
