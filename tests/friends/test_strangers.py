"""Who is let in, and what a stranger or a false table learns."""

import json

import pytest

from build.driver.sandbox import HERE
from game.modes.friends.net.addresses import Address
from game.modes.friends.net.guesses import LONGEST_WAIT, Guesses
from game.modes.friends.net.targets import Call, Listen
from tests.friends.computers import PIN, RELAY, SHORT, terms


def raw_line(pair, target):
    line = pair.network.line(lambda: None)
    line.open(target)
    return line


def heard(line):
    return [json.loads(each.text) for each in line.arrivals if each.kind == "text"]


def link_of(line):
    return next(each.link for each in line.arrivals if each.kind == "opened")


def test_guesses_are_slowed_for_the_guesser_alone():
    guesses = Guesses()
    assert sum(guesses.allows("10.0.0.1", tick / 10) for tick in range(36_000)) <= 4 + 3600 / LONGEST_WAIT
    assert guesses.allows("10.0.0.2", 3600) and guesses.allows("10.0.0.1", 3600 + LONGEST_WAIT)
    assert [guesses.allows(peer, 0) for peer in ("fd00::1", "fd00::2%eth0", "::ffff:10.0.0.3")] == [True, False, True]


@pytest.mark.parametrize("same_address", [False, True])
def test_wrong_pins_learn_nothing_and_never_lock_the_friend_out(pair, same_address):
    pair.ada.open()
    eve = pair.computer("Eve")
    for guess in range(6):
        eve.join(f"{guess:06}")
        assert (pair.settle(LONGEST_WAIT).ada.table.stage, eve.table.trouble) == ("waiting", "wrong pin")
    assert pair.ada.notices == ["wrong guess"] * 6 and not (eve.table.friend or pair.ada.home.tables.friends())
    assert "Adalbertine" not in "".join(pair.network.traffic)
    pair.network.caller = HERE if same_address else "192.0.2.99"
    pair.bob.join()
    assert pair.settle(LONGEST_WAIT if same_address else 0).bob.table.stage == "playing"


@pytest.mark.parametrize("hangs_up", [False, True])
def test_a_false_table_gets_one_guess_and_no_name(pair, hangs_up):
    eve = pair.computer("Eve")
    eve.open(pin="111111")
    pair.settle()
    pair.bob.join()
    while hangs_up and not any('"welcome"' in text for text in pair.network.traffic):
        pair.bob.poll()
        eve.poll()
    if hangs_up:
        pair.bob.poll()
        pair.network.cut()
    assert (pair.settle(30).bob.table.stage, pair.bob.table.trouble) == ("closed", "wrong pin")
    assert sum('"hello"' in text for text in pair.network.traffic) == 1 and not eve.table.friend


def test_a_stranger_with_the_pin_cannot_take_a_seat_that_is_held(pair):
    pair.seat().bob.leave()
    eve = pair.computer("Eve")
    eve.join(PIN)
    assert (pair.settle(2).ada.table.stage, eve.table.trouble, eve.table.friend) == ("apart", "taken", None)
    pair.bob.resume()
    assert pair.settle(2).bob.table.stage == "playing"


def test_a_connection_that_was_recorded_cannot_be_played_again(pair):
    pair.seat().network.traffic.clear()
    pair.network.cut()
    hello, _, confirmation = list(pair.settle(2).network.traffic)[1:4]
    pair.bob.leave()
    eve = raw_line(pair, Call((Address(HERE),)))
    link_of(eve).send(hello)
    link_of(eve).send(confirmation)
    assert pair.settle().ada.table.stage == "apart" and heard(eve)[-1] == {"type": "refused", "why": "taken"}


def test_a_message_that_is_altered_or_repeated_is_only_a_cut(pair):
    view = pair.seat().play(3).ada.seat.view
    for text in (pair.network.traffic[-1], "AAAA", "é"):
        for link in pair.network.links:
            link.send(text)
        assert pair.settle().ada.table.stage == "apart"
        assert pair.settle(2).ada.table.stage == "playing" and pair.ada.seat.view == view


def test_friends_need_no_pin_for_a_new_game_and_anybody_else_does(pair):
    for each in pair.seat(terms(SHORT)).play_game().both:
        each.restart()
    pair.ada.open(pin="")
    eve = pair.computer("Eve")
    eve.join("")
    assert pair.settle(1) and eve.table.trouble == "pin needed"
    pair.bob.join("")
    assert pair.settle(1).bob.table.stage == "playing" and len(pair.ada.home.tables.friends()) == 1


def test_a_friend_who_is_forgotten_needs_the_pin_again(pair):
    for each in pair.seat().both:
        each.leave()
    pair.ada.home.tables.forget_friend(pair.ada.home.tables.friends()[0])
    pair.ada.open()
    pair.bob.join("")
    assert pair.settle(1).bob.table.trouble == "pin needed" and not pair.ada.home.tables.waiting()


@pytest.mark.parametrize(("protocol", "trouble"), [(1, "older version"), (4, "newer version"), ("x", "not a table")])
def test_a_table_of_another_version_is_named_as_one_and_sent_nothing(pair, protocol, trouble):
    old = raw_line(pair, Listen(Address(HERE)))
    pair.bob.join()
    pair.settle()
    link_of(old).send(json.dumps({"type": "table", "protocol": protocol, "nonce": "0" * 32, "stubs": []}))
    assert pair.settle().bob.table.trouble == trouble and not heard(old)


def test_an_old_copy_is_greeted_in_the_words_that_make_it_ask_for_an_upgrade(pair):
    pair.ada.open()
    pair.settle()
    old = raw_line(pair, Call((Address(HERE),)))
    pair.settle()
    assert heard(old)[0].items() >= {"type": "table", "protocol": 2}.items()


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[" * 5000,
        '{"type": "hello"}',
        json.dumps({"type": "hello", "key": "A" * 43 + "=", "proofs": [], "pake": "A" * 44}),
    ],
)
def test_nonsense_or_silence_from_a_caller_leaves_the_table_open(pair, text):
    pair.ada.open()
    pair.settle()
    noisy, silent = (link_of(raw_line(pair, Call((Address(HERE),)))) for _ in range(2))
    noisy.send(text)
    pair.settle(20).bob.join()
    assert not (noisy.open or silent.open) and pair.settle().bob.table.stage == "playing"


def test_a_name_is_only_text(pair):
    pair.bob.home = pair.bob.home._replace(me=pair.bob.home.me._replace(name="{0}\n\x1b" + "x" * 99, portrait="../x"))
    friend = pair.seat().ada.home.saves.current.notes.players[1]
    assert friend == ("{0} " + "x" * 20, "", "")


def test_a_code_that_a_wrong_guess_has_spent_is_replaced(pair):
    pair.ada.open(route=RELAY, pin="")
    code, eve = pair.settle().ada.table.connection.secret, pair.computer("Eve")
    eve.join(code[:-1] + str(9 - int(code[-1])), RELAY)
    new = pair.settle(2).ada.table.connection.secret
    assert (eve.table.trouble, pair.ada.notices, len(new)) == ("wrong code", ["wrong guess"], 9) and new != code
    pair.bob.join(code, RELAY)
    assert pair.settle(2).bob.table.stage == "closed"
    pair.bob.join(pair.ada.table.connection.secret, RELAY)
    assert pair.settle(1).bob.table.stage == "playing"


def test_friends_meet_again_at_the_relay_with_no_code_though_the_servers_were_down(pair):
    pair.ada.open(route=RELAY, pin="")
    pair.bob.join(pair.settle().ada.table.connection.secret, RELAY)
    view = pair.settle(1).play(5).bob.seat.view
    pair.network.servers_trouble = "servers down"
    for each in pair.both:
        each.restart()
        each.resume()
    assert [each.table.trouble for each in pair.settle(2).both] == ["servers down"] * 2
    pair.network.servers_trouble = ""
    assert pair.settle(6).bob.table.stage == "playing" and pair.bob.seat.view == view
    for each in pair.both:
        each.leave()
    pair.bob.open(terms(SHORT), RELAY, friend=pair.bob.home.tables.friends()[0])
    pair.ada.join("", RELAY, friend=pair.ada.home.tables.friends()[0])
    assert pair.settle(2).ada.seat.view.rules == SHORT
