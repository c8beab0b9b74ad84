"""Rubicon at the table: its offers, its gaps, its moments, the curtain and the settlement."""

from dataclasses import replace

import pytest

from build.driver.games import random_game
from build.driver.rubicon_scenes import NO_COURT, rubicon_position, stacked_game
from game.rules.cards import read_cards
from game.rules.events import PhaseTwo, as_seen
from game.rules.hand import apply
from game.rules.moves import read_move
from game.rules.names import Participant
from game.rules.settlement import settle
from game.rules.switches import RUBICON_RULES
from game.rules.view import view_of
from game.store.saves import with_notes
from game.ui.results.settlement_count import reason, terms_of
from game.ui.seating import YOU, Seating, computer
from game.ui.table.director import Director
from game.ui.table.geometry import TableGeometry
from game.ui.table.layout import lay_out
from game.ui.table.offers import MeldOffers
from game.ui.table.picture import Picture
from game.ui.table.rubicon_effects import Crossing, TrumpsSeal
from game.ui.table.scoreboard import PointsScoreboard
from game.ui.table.table import Table

AGAINST_CLUB = Seating((YOU, computer("club")), 0)
FIVE_ACES = {"mine": "AS:f AD:f AD:f AH AC:s 7S KD TD", "broken": ("AC:f", "")}


@pytest.fixture
def unaided(player):
    player.change(reach=False, tips=False, speed="instant")
    return player


def test_a_meld_is_offered_once_and_mends_with_cards_from_the_table():
    offers = MeldOffers(view_of(rubicon_position(**FIVE_ACES), 0))
    assert offers.moves == [read_move("meld AS:f AD:f AD:f AC:s")]
    assert len(offers.using([])) == 4


def test_its_other_cards_are_reached_by_mouse_by_key_and_by_a_hint(unaided):
    session = unaided.sit_at(rubicon_position(**FIVE_ACES)).session
    shown = {*session.offers.moves, *unaided.click("other way 1").session.offers.moves}
    for _ in range(2):
        shown.update(unaided.tap("a").session.offers.moves)
    assert shown == set(session.offers.using([]))
    session.focus_on(hinted := read_move("meld AS:f AD:f AD:f AH"))
    unaided.app.render()
    unaided.tap("1")
    assert unaided.moves[1] == str(hinted)


def test_each_players_broken_melds_show_what_they_lack():
    state = rubicon_position(
        "AH:s KH:s JH:s 7S 8S 9S 7H 8H 9H", "JS:f JC:f 7C 8C 9C 7D 8D 9D TD", broken=("TH:s QH:s", "JD:f")
    )
    view = view_of(state, 0)
    layout = lay_out(Picture(view), read_cards("7S 8S 9S 7H 8H 9H"), TableGeometry((1366, 768)))
    assert [[str(card) for card in gap.wanted] for gap in layout.meld_gaps] == [["J", "J"], ["TH", "QH"]]
    assert [label.wordings[0] for label in layout.labels] == ["Mend for 40", "Mend for 250"]


def test_a_click_on_a_gap_plays_nothing(unaided):
    unaided.sit_at(rubicon_position("AH:s KH:s QH:s JH:s 7S 8S 9S 7H 8H", NO_COURT[1], broken=("TH:s", "")))
    assert unaided.click("card gap").moves == ["pass"]


@pytest.mark.parametrize("trumps", ["H", ""])
def test_phase_two_speaks_of_trumping_only_if_there_are_trumps(unaided, trumps):
    unaided.sit_at(rubicon_position("AS KD TD", "7S 8S 9S", trumps, stock=0))
    table = unaided.session.table
    unaided.session.director.stage([PhaseTwo()])
    table.timeline.update(0, table.pace)
    assert ("you must trump" in table.effects[-1].below) == bool(trumps)
    said = unaided.wait(2).text()
    assert "Follow suit." in said and ("Out of the suit? Trump." in said) == bool(trumps)


def test_the_picture_follows_a_game_and_each_moment_comes_once(unaided):
    hand, services = random_game(4, RUBICON_RULES).hands[0], unaided.start().session.services
    unaided.change(speed="fast")
    opening = hand.opening._replace(scores=(960, 0))
    table = Table(services, AGAINST_CLUB, Picture(view_of(opening, 0)), PointsScoreboard())
    director, state, effects = Director(table), opening, {}
    for move in hand.moves[:90]:
        state, events = apply(state, move)
        director.stage([as_seen(event, 0) for event in events])
    while table.timeline.busy:
        table.update(0.25)
        effects |= {id(each): each for each in table.effects}
    shown, view = table.picture.view, view_of(state, 0)
    assert (shown.cards, shown.scores, shown.trumps, shown.broken) == (
        view.cards,
        view.scores,
        view.trumps,
        view.broken,
    )
    assert [sum(isinstance(each, kind) for each in effects.values()) for kind in (TrumpsSeal, Crossing)] == [1, 1]


@pytest.mark.parametrize("winners_hand", ["AS KS JS 8H 7H AD 9D TC 7C", "AS KS QS 8H 7H AD 9D TC 7C"])
def test_the_curtain_is_the_same_whether_or_not_the_winner_has_a_meld(unaided, winners_hand):
    """The loser's next card scores for carte blanche, at once if the winner has nothing to declare."""
    record = stacked_game(winners_hand, NO_COURT[1], "7D 7D")
    for move in ("AS", "7S"):
        record = replace(record, game=record.game.after(read_move(move))[0])
    unaided.router.play(with_notes(record, level="", players=(Participant("Ada"), Participant("Bo"))))
    text = unaided.wait(0.5).text()
    assert "Bo: 50" in text and "carte blanche" not in text


def test_the_winner_is_shown_the_card_that_the_curtain_kept_back(unaided):
    record = stacked_game("AS KS JS 8H 7H AD 9D TC 7C", NO_COURT[1], "7D 8C")
    record = replace(record, game=record.game.after(read_move("AS"))[0])
    unaided.router.play(with_notes(record, level="", players=(Participant("Ada"), Participant("Bo"))))
    assert "Bo has carte blanche, for 50" in unaided.settle().text()
    unaided.press("return").click(unaided.name_of(read_move("7S"))).tap("return").wait(0.9)
    table = unaided.session.table
    assert table.picture.staged.cards == read_cards("8C") and table.picture.view.scores == (0, 50)
    assert unaided.settle().session.table.picture.history == unaided.state.history


@pytest.mark.parametrize(
    ("bare", "brisques", "figures", "why"),
    [
        ((1510, 1240), (16, 16), "1500 −1200 +500", "do not count"),
        ((1550, 1520), (16, 16), "1500 −1500 +100 +500", "do not count"),
        ((1320, 620), (16, 16), "1300 +600 +1300", "only 780"),
        ((1320, 60), (16, 16), "1300 +100 +1300", "only 220"),
        ((1120, 1160), (20, 12), "1300 −1200 +500", "decide the game"),
        ((1400, 900), (16, 16), "1500 −1000 +500", "carry Colonel Ashby across"),
        ((1200, 1120), (12, 20), "1300 −1300 +100 +500", "level"),
    ],
)
def test_the_settlement_is_a_sum_that_comes_to_the_games_worth(bare, brisques, figures, why):
    settlement = settle(bare, brisques, 0)
    terms = terms_of(settlement)
    assert " ".join(f"{term.sign}{term.figure}" for term in terms) == figures
    assert sum(-term.figure if term.sign == "−" else term.figure for term in terms) == settlement.worth
    assert why in reason(settlement, AGAINST_CLUB)
