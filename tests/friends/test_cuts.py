"""Cuts, kills, backups and full disks: the game goes on from its last move."""

import errno
import shutil
from pathlib import Path

import pytest

from game.modes.friends.net.addresses import Address
from game.modes.friends.store import Route
from game.modes.friends.table import resume_table, terms_of
from game.modes.friends.troubles import Stopped
from game.rules.moves import PASS
from game.rules.rubber import Rubber
from game.rules.switches import Rules
from tests.friends.computers import CALL, LISTEN, RELAY, SHORT, terms

FIXTURES = Path(__file__).parents[1] / "fixtures"


def refuse(path, contents):
    raise OSError(errno.ENOSPC, "No space left on device")


def stages(pair):
    return [each.table.stage for each in pair.both]


def test_no_move_is_lost_or_made_twice(pair):
    pair.seat(terms(Rules(300)))
    chance, made = pair.chance, []
    chance.seed(1)
    while not all(each.history() for each in pair.both):
        each, pair.now = chance.choice(pair.both), pair.now + 0.5
        each.poll()
        if each.seat and each.seat.hand_over and not each.table.sitting.result:
            each.table.sitting.go_on()
        made += filter(None, [each.move(chance)])
        if chance.random() < 0.03:
            pair.network.cut()
        elif chance.random() < 0.015 and each.home.tables.waiting():
            each.restart()
            each.resume()
        assert "closed" not in stages(pair)
    (ours,), (theirs,) = (each.history() for each in pair.both)
    assert ours.game == theirs.game
    assert [move for hand in ours.game.hands for move in hand.moves] == made


@pytest.mark.parametrize("steps", range(2, 12))
def test_a_cut_at_any_step_of_sitting_down_ends_in_one_game(pair, steps):
    pair.ada.open()
    pair.bob.join()
    for _ in range(steps):
        pair.ada.poll()
        pair.bob.poll()
    pair.network.cut()
    if pair.settle(3).bob.table.stage == "closed":  # the PIN had been risked, so it is not offered again unasked
        pair.bob.join()
    assert stages(pair.settle(3)) == ["playing"] * 2
    assert [len(each.home.tables.waiting()) for each in pair.both] == [1, 1]


def test_each_is_told_that_the_other_has_gone_and_come_back_and_nobody_moves_meanwhile(pair):
    mover = pair.seat().play(3).mover
    pair.other(mover).leave()
    assert (pair.settle(2).mover.table.trouble, mover.notices[-1]) == ("left", "apart")
    assert mover.seat.fault(mover.seat.view.legal_moves()[0])
    pair.other(mover).resume()
    assert stages(pair.settle(2)) == ["playing"] * 2 and mover.notices[-1] == "together"


@pytest.mark.parametrize(("who", "hands"), [(1, 0), (0, 1), (1, 2)])
def test_an_end_that_comes_back_with_fewer_moves_is_brought_up_to_date(pair, who, hands):
    behind = pair.seat().play(4).both[who]
    backup = behind.backup()
    for _ in range(hands):
        pair.play().go_on()
    views = [each.seat.view for each in pair.play(10).both]
    behind.restart(backup)
    behind.resume()
    assert [each.seat.view for each in pair.settle(2).both] == views
    assert behind.home.saves.current.scores == views[0].scores
    assert not pair.play(2).resign().ada.table.sitting.record.hidden


def test_a_backup_from_before_the_end_of_a_game_is_sent_its_end(pair):
    backup = pair.seat(terms(SHORT, rubber=Rubber(""))).play(2).bob.backup()
    pair.play_game().bob.restart(backup)
    pair.bob.resume()
    assert pair.settle(2).bob.history()[0].game == pair.ada.history()[0].game


def test_so_is_one_whose_friend_has_left_the_table(pair):
    backup = pair.seat(terms(SHORT)).play(2).bob.backup()
    pair.play_game().ada.restart()
    pair.bob.restart(backup)
    pair.bob.resume(LISTEN)
    pair.ada.join("")
    assert pair.settle(2).bob.history()[0].game == pair.ada.history()[0].game


def test_a_resignation_outlasts_being_brought_up_to_date(pair):
    backup = pair.seat().play(2).bob.backup()
    pair.play().go_on().play(2).bob.restart(backup)
    pair.ada.leave()
    pair.bob.resume()
    pair.settle().bob.table.sitting.resign()
    pair.settle().ada.resume()
    (ours,), (theirs,) = (each.history() for each in pair.settle(2).both)
    assert ours.game == theirs.game and ours.winner == theirs.winner == 0


@pytest.mark.parametrize("resigns", [False, True])
def test_a_cut_at_the_relay_when_only_one_has_been_dealt_to_is_mended(pair, resigns):
    pair.ada.open(route=RELAY, pin="")
    pair.bob.join(pair.settle().ada.table.connection.secret, RELAY)
    while not pair.ada.seat:
        pair.bob.poll()
        pair.ada.poll()
    pair.network.cut()
    if resigns:
        pair.ada.table.sitting.resign()
    assert stages(pair.settle(3)) == ["playing"] * 2 and len(pair.bob.history()) == resigns


def test_a_hand_that_has_not_been_checked_is_not_carried_on(pair):
    pair.seat().play(until=lambda: sum(len(each.seat.view.cards) for each in pair.both) == 1)
    mover = pair.mover
    mover.move(pair.chance)
    assert not terms_of(mover.home.saves.current).game.game.hands


def test_a_pass_that_has_been_answered_is_stored_on_leaving(pair):
    winner = pair.seat().play(until=lambda: pair.mover.seat.view.declaring).mover
    winner.seat.play(PASS)
    pair.settle().other(winner).leave()
    assert pair.other(winner).home.tables.waiting()[0].updates[-1].entries == winner.log.hand.entries


def test_a_seat_whose_moves_are_damaged_accuses_nobody(pair):
    pair.seat().play(2).ada.restart()
    file = next(pair.ada.path.glob("tables/seat-*.json"))
    file.write_text(file.read_text().replace('"move": "', '"move": " ', 1))
    pair.ada.resume()
    assert pair.settle().ada.table.trouble == "damaged seat" and not pair.ada.home.tables.waiting()


def test_a_disk_that_is_full_as_the_game_ends_keeps_the_seat(pair, monkeypatch):
    pair.seat(terms(SHORT, (90, 90))).play(2)
    monkeypatch.setattr("game.store.folder.write_atomically", refuse)
    pair.play_game().bob.restart()
    assert pair.bob.home.tables.waiting()


def test_a_disk_that_is_full_at_sitting_down_loses_nothing_once_it_is_freed(pair, monkeypatch):
    with monkeypatch.context() as full:
        full.setattr("game.store.folder.write_atomically", refuse)
        views = [each.seat.view for each in pair.seat().play(5).both]
    for each in pair.both:
        each.home.saves.folder.save_pending()
        each.restart()
        assert each.home.tables.table_of(each.home.saves.current)
        each.resume()
    assert [each.seat.view for each in pair.settle(2).both] == views


def test_both_can_go_on_after_quitting_between_the_games_of_a_rubber(pair):
    for each in pair.seat(terms(SHORT, (90, 90), rubber=Rubber(""))).play_game().both:
        each.restart()
        assert not each.home.saves.current
        each.resume()
    assert all(each.table.sitting.result for each in pair.settle(2).both)
    assert all(len(each.home.saves.current.notes.rubber.earlier) == 1 for each in pair.go_on().both)


@pytest.mark.parametrize("who", [(0,), (1,), (0, 1)])
def test_a_resignation_while_the_friend_is_away_counts_at_once_and_is_completed_later(pair, who):
    pair.seat().play(7).network.cut()
    for each in (pair.both[seat] for seat in who):
        each.poll()
        each.table.sitting.resign()
        each.poll()
        (game,) = each.history()
        assert game.hidden and game.winner == 1 - game.notes.seat
    for each in pair.both:
        each.restart()
        each.resume()
    (ours,), (theirs,) = (each.history() for each in pair.settle(2).both)
    assert ours.game == theirs.game and not ours.hidden and ours.winner == theirs.winner == 1 - who[0]
    assert not any(each.home.tables.waiting() or each.home.saves.current for each in pair.both)


@pytest.mark.parametrize("cards_left", [0, 1])
def test_a_resignation_that_crosses_with_the_last_card_gives_both_the_same_game(pair, cards_left):
    pair.seat().play(until=lambda: sum(len(each.seat.view.cards) for each in pair.both) == cards_left)
    resigner = pair.other(pair.mover) if cards_left else pair.bob
    pair.other(resigner).move(pair.chance)
    resigner.table.sitting.resign()
    (ours,), (theirs,) = (each.history() for each in pair.settle().both)
    assert ours.game == theirs.game and ours.notes.resigned_by == pair.both.index(resigner)


def test_a_friend_at_a_new_table_is_told_of_it_and_can_join_it_with_no_pin(pair):
    old = pair.seat().play(3).bob.home.saves.current
    pair.ada.leave()
    pair.ada.open(terms(SHORT), pin="111111")
    assert (pair.settle(2).bob.table.trouble, stages(pair)) == ("new table", ["waiting", "apart"])
    pair.bob.leave()
    pair.bob.join("")
    assert pair.settle(2).bob.seat.view.rules == SHORT
    assert pair.bob.home.tables.table_of(old)


def test_a_game_goes_on_when_the_address_that_it_was_begun_at_has_gone(pair):
    pair.seat().play(3).ada.leave()
    pair.ada.resume(Route("listen", (Address("10.0.0.9", 24999),)))
    assert stages(pair.settle(3)) == ["playing"] * 2  # the friend finds it on the list
    assert pair.bob.home.tables.friends()[0].route.addresses[0].port == 24999


@pytest.mark.parametrize("routes", [(CALL, LISTEN), (RELAY, RELAY)])
def test_either_end_can_take_either_part_in_meeting_again(pair, routes):
    pair.seat().play(3)
    assert not pair.network.servers_called
    for each, route in zip(pair.both, routes, strict=True):
        each.table.reroute(route)
    assert stages(pair.settle(3)) == ["playing"] * 2


def test_joining_takes_up_the_game_that_is_there_whatever_the_pin(pair):
    view = pair.seat().play(3).bob.seat.view
    pair.bob.restart()
    pair.bob.join("000000")
    assert pair.settle(2).bob.seat.view == view and stages(pair) == ["playing"] * 2


def test_both_are_told_when_one_has_nothing_of_the_game(pair):
    pair.seat().play(3).bob.leave()
    pair.bob.home.tables.forget_table(pair.bob.home.tables.waiting()[0])
    pair.bob.join()
    assert [each.table.trouble for each in pair.settle(2).both] == ["game unknown"] * 2


def test_a_second_window_is_refused_the_table(pair):
    pair.seat()
    with pytest.raises(Stopped, match="other window"):
        resume_table(pair.ada.home, pair.ada.home.tables.waiting()[0])


@pytest.mark.parametrize("kind", ["seat", "friend"])
@pytest.mark.parametrize("damage", [b"", b"[]", b'{"format": "bezique-seat", "version": 1, "id": "../x"}'])
def test_a_damaged_file_is_set_aside_with_a_notice_and_the_game_stays(pair, kind, damage):
    pair.seat().ada.restart()
    next(pair.ada.path.glob(f"tables/{kind}-*.json")).write_bytes(damage)
    assert not pair.ada.home.tables.waiting()
    assert pair.ada.home.saves.current and "kept as" in pair.ada.home.saves.folder.notices[0]()


def test_the_stored_seats_of_version_1_go_on(pair):
    for each, name in zip(pair.both, ("ada", "bob"), strict=True):
        shutil.copytree(FIXTURES / "v1-seats" / name, each.path, dirs_exist_ok=True)
        each.restart()
        each.resume()
    record = pair.settle(2).play().ada.table.sitting.record
    assert len(record.game.hands) == 2 and not record.hidden and record.notes.take_backs == 1
