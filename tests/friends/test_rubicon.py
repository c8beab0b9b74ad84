"""Rubicon between two computers, where each end reports its own carte blanche."""

from dataclasses import replace
from functools import reduce

import pytest

from game.modes.friends import table
from game.modes.friends.net import handshake
from game.modes.friends.sealed import hand_log
from game.modes.friends.sealed.entries import Report
from game.modes.friends.sealed.pack import PackKeys
from game.modes.friends.sealed.signing import Signers
from game.rules.cards import UNSEEN, read_cards
from game.rules.events import CarteBlanche
from game.rules.following import view_after
from game.rules.form import RUBICON
from game.rules.moves import PASS, read_move
from game.rules.switches import RUBICON_RULES
from game.rules.view import view_of
from tests.friends.computers import RELAY, SHORT, terms

ACES, LOW, COURT = "AS AS AH AD AC 7S 8H 9D 9C", "7S 7H 7D 7C 8S 8H 8D 8C 9S", "KS 7H 7D 7C 8S 8H 8D 8C 9S"
DRAWS = "TS TH TD KH QH JH"  # the winner's and the loser's, for three tricks


@pytest.fixture
def deal(pair, monkeypatch):
    """Opens a table with a stacked pack: seat 0 shuffles it into that order, and seat 1 leaves it so and deals."""

    def deal(adas=ACES, bobs=LOW):
        hands, left = [iter(read_cards(adas)), iter(read_cards(bobs))], list(RUBICON.pack)
        order = []
        for card in (*(next(hands[seat]) for seat in RUBICON.deal_order(1)), *read_cards(DRAWS)):
            order.append(left.index(card))
            left[order[-1]] = None
        orders = order + [place for place, card in enumerate(left) if card], list(range(len(left)))
        seats, pack_keys = {}, Signers.pack_keys

        def noted(signers, *hand):
            seats[(keys := pack_keys(signers, *hand)).secret] = signers.seat
            return keys

        monkeypatch.setattr(Signers, "pack_keys", noted)
        monkeypatch.setattr(PackKeys, "order", property(lambda keys: orders[seats[keys.secret]]))
        monkeypatch.setattr(hand_log, "first_dealer", lambda _: 1)
        pair.ada.open(terms(RUBICON_RULES))
        pair.bob.join()
        return pair

    return deal


def play(pair, *moves):
    for move in moves:
        mover = pair.mover
        mover.news += mover.seat.play(read_move(move))
        pair.settle()
    return pair


def scores(pair):
    (agreed,) = {each.seat.view.scores for each in pair.both} | {each.home.saves.current.scores for each in pair.both}
    return agreed


def lie(monkeypatch, seat, lies):
    """From now on this seat's end reports the opposite of the truth, of the places that it `lies` about."""
    own_step, with_pack = hand_log.HandLog.own_step, hand_log.HandLog._with_pack

    def step(log):
        entry, places = own_step(log), log._unreported(seat)
        false = isinstance(entry, Report) and log.signers.seat == seat and lies(places)
        return Report(log._own_keys(() if entry.keys else places)) if false else entry

    def unchecked(log, pack):
        return replace(log, pack=pack) if log.signers.seat == seat else with_pack(log, pack)

    monkeypatch.setattr(hand_log.HandLog, "own_step", step)
    monkeypatch.setattr(hand_log.HandLog, "_with_pack", unchecked)


def test_a_whole_game_that_begins_with_carte_blanche_and_its_rematch(deal):
    pair, views = deal().settle(1), []
    opening = [each.seat.view for each in pair.both]
    assert scores(pair) == (50, 50) and opening[1].known() == tuple(sorted(read_cards(ACES)))
    pair.play(until=lambda: views.extend(each.seat.view for each in pair.both if each.seat.view.my_turn))
    (ours,), (theirs,) = (each.history() for each in pair.both)
    assert ours.game == theirs.game and ours.settlement and not ours.hidden
    hand = ours.game.hands[0]
    assert views == [view_of(state, state.turn) for state, _ in hand.steps()]
    assert sum(isinstance(event, CarteBlanche) for event in hand.state.history) == 5
    for view, each in zip(opening, pair.both, strict=True):
        assert reduce(view_after, each.news, view).history == hand.state.history and "moved on" not in each.notices
    assert all(each.seat.just_dealt and each.seat.view.rules == RUBICON_RULES for each in pair.go_on().both)


def test_a_hand_with_a_court_card_shows_nothing_and_makes_no_more_reports(deal):
    pair = play(deal(bobs=COURT).settle(1), "9C", "7C", "pass", "9D", "7D", "pass", "7S")
    assert scores(pair) == (150, 0)
    reports = [len(each.entry.keys) for each in pair.ada.log.hand.entries if isinstance(each.entry, Report)]
    assert reports == [9, 0, 1, 1] and not pair.ada.seat.view.known()
    assert sum(card != UNSEEN for card in pair.ada.log.hand.pack) == 9 + 2 + 2


def test_the_reports_of_a_draw_do_not_tell_of_a_declined_meld(deal):
    pair = play(deal().settle(1), "9C", "7C")
    ada, bob = pair.both

    def seen():
        return bob.seat.view, bob.seat.sheet(), bob.home.saves.current.scores, bob.backup()["game.json"]

    before, files, news = seen(), bob.backup(), len(bob.news)
    ada.seat.play(PASS)
    assert pair.settle().ada.seat.view.scores == (100, 100)  # she leads knowing what the rules show her
    assert (seen(), bob.backup(), len(bob.news)) == (before, files, news)
    bob.leave()
    bob.resume()
    assert pair.settle(2).mover is ada and seen() == before and bob.home.tables.waiting()[0].scores == (50, 50)
    assert scores(play(pair, "9D")) == (100, 100)


def test_a_take_back_that_changes_who_draws_a_card_changes_who_scores(deal):
    pair = play(deal().settle(1), "9C", "7C", "meld AS AH AD AC", "7S", "7H")
    assert scores(play(pair, "AS")) == (250, 100)
    for asker in pair.bob, pair.bob:
        asker.seat.take_back()
        pair.settle()
    assert scores(pair) == (50, 50)
    assert scores(play(pair, "7C", "pass", "7S", "8S", "8H")) == (100, 150)
    assert [each.history()[0].scores for each in pair.resign().both] == [(100, 150)] * 2


@pytest.mark.parametrize("who", [0, 1])
def test_a_kill_at_any_step_of_the_reports_is_harmless(deal, who):
    pair = deal()
    victim = pair.both[who]

    def kill_at_each_step(done):
        killed_at = None
        for _ in range(200):
            for each in pair.both:
                each.poll()
                logs = [each.log if each.table.sitting else None for each in pair.both]
                step = all(logs) and [len(log.hand.entries) for log in logs]
                if step and step != killed_at and all(each.home.tables.waiting() for each in pair.both):
                    killed_at = step
                    victim.restart()
                    victim.resume()
            pair.now += 0.5
            if all(each.table.stage == "playing" for each in pair.both) and done():
                return
        pytest.fail("the reports never end")

    kill_at_each_step(lambda: pair.ada.seat.view.my_turn)
    play(pair, "9C", "7C").ada.seat.play(read_move("meld AS AH AD AC"))
    kill_at_each_step(lambda: pair.ada.seat.view.my_turn)
    assert scores(pair) == (200, 100)


def test_a_false_claim_is_refused_at_once(deal, monkeypatch):
    lie(monkeypatch, 1, lambda places: True)
    ada = deal(bobs=COURT).settle(1).ada
    assert ada.table.trouble == "false report" and not ada.seat


@pytest.mark.parametrize("cards", [9, 1])
def test_a_claim_that_is_withheld_is_caught_when_the_keys_are_shown(deal, monkeypatch, cards):
    lie(monkeypatch, 1, lambda places: len(places) == cards)
    pair = play(deal().settle(1), "9C", "7C", "pass")
    assert pair.ada.seat.view.scores == (100, 0 if cards == 9 else 50)
    pair.bob.table.sitting.resign()
    assert pair.settle().ada.table.trouble == "false report"


@pytest.mark.parametrize(("rules", "trouble"), [(SHORT, ""), (RUBICON_RULES, "newer version")])
def test_a_caller_who_has_only_two_packs_is_told_to_upgrade_only_for_rubicon(pair, monkeypatch, rules, trouble):
    monkeypatch.setattr(handshake, "PROTOCOL", 2)
    pair.ada.open(terms(rules))
    pair.bob.join()
    assert pair.settle(1).bob.table.trouble == trouble


def test_a_host_is_told_of_a_friend_who_has_only_two_packs(pair, monkeypatch):
    pair.ada.open(terms(RUBICON_RULES), RELAY, pin="")
    monkeypatch.setattr(table, "PROTOCOL", 2)
    pair.bob.join(pair.settle().ada.table.connection.secret, RELAY, ask=True)
    assert pair.settle(2).ada.table.trouble == "older version" and not pair.ada.table.sitting
