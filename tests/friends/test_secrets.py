"""What a watcher, a friend's computer and its disk can learn."""

import gc
import json
from base64 import b64decode, b64encode

import pytest

from game.rules.cards import UNSEEN
from game.rules.moves import PASS
from game.rules.switches import Rules
from tests.friends.computers import PIN, RELAY, terms

TURN_UP = 16  # its place in the pack


def secrets_of(computer, places):
    """All by which the other end could open those places."""
    keys = computer.log.hand.keys
    return [computer.log.hand.signers.secret, keys.secret, keys.key("whole pack"), *map(keys.key, places)]


def assert_absent(needles, text):
    for needle in needles:
        assert needle not in text and b64encode(needle)[:-1] not in text and needle.hex().encode() not in text


@pytest.mark.parametrize("relayed", [False, True])
def test_a_whole_game_leaves_no_pin_name_or_hidden_card_on_the_connection_or_in_either_folder(pair, relayed):
    if relayed:
        pair.ada.open(terms(Rules(250)), RELAY, pin="")
        code = pair.settle().ada.table.connection.secret
        pair.bob.join(code, RELAY)
        pair.settle(1)
    else:
        code = PIN
        pair.seat(terms(Rules(250)))
    keys, saved = [], []

    def look():
        for each in pair.both if pair.ada.log.hand.game else ():
            friend, files, hand = pair.other(each), each.backup(), each.log.hand
            shown = sum(not card.marks for _, move in hand.course.moves if _ != each.log.seat for card in move.cards)
            own = hand.course.drawn(hand.game, each.log.seat)
            pack = json.loads(files["game.json"])["hands"][-1]["pack"].split()
            known = {place for place, card in enumerate(hand.pack) if card != UNSEEN}
            assert {place for place, card in enumerate(pack) if card != "??"} <= known
            assert known - own <= hand.course.drawn(hand.game, friend.log.seat) and len(known - own) <= shown
            assert TURN_UP in known
            hidden = secrets_of(friend, set(range(64)) - known)
            assert_absent(hidden, b"".join(files.values()))
            keys.extend(hidden[:3])
            saved.extend(files.values())

    while not pair.play(until=look).ada.table.sitting.result:
        pair.go_on()
    assert len(saved) > 200 and not any(code[-6:].encode() in file or b'"seed"' in file for file in saved)
    said = list(pair.network.traffic)
    clear = [text for text in said if text.startswith("{")]
    assert [json.loads(text)["type"] for text in clear] == ["table", "hello", "welcome"]
    wire = "".join(clear).encode() + b"".join(b64decode(text) for text in said if text not in clear)
    assert_absent([code[-6:].encode(), b"Adalbertine", b"Bobbington", b"singer", b"bezique", b'"move"', *keys], wire)


def test_memory_holds_no_key_to_the_friends_hand_or_the_stock(pair):
    pair.seat().play(20)
    unseen = [place for place, card in enumerate(pair.bob.log.hand.pack) if card == UNSEEN]
    reached, waiting = {}, [pair.bob.log, pair.bob.table.sitting.keeper.stored]
    while waiting:
        if id(each := waiting.pop()) not in reached and not isinstance(each, type):
            reached[id(each)] = each
            waiting += gc.get_referents(each)
    held = b"".join(each for each in reached.values() if isinstance(each, bytes))
    assert len(unseen) > 25 and pair.ada.log.hand.keys.key(TURN_UP) in held
    assert_absent(secrets_of(pair.ada, unseen), held)


def test_a_declined_meld_changes_nothing_on_the_other_screen_or_disk(pair):
    pair.seat()
    for _ in range(2):
        winner = pair.play(until=lambda: pair.mover.seat.view.declaring).mover
        loser = pair.other(winner)

        def seen(loser=loser):
            times = [file.stat().st_mtime_ns for file in sorted(loser.path.rglob("*.json"))]
            return loser.seat.view, loser.seat.kept_waiting, len(loser.news), len(loser.notices), loser.backup(), times

        before = seen()
        winner.seat.count_hint()
        winner.seat.play(PASS)
        assert pair.settle().mover is winner and seen() == before
        pair.network.cut()
        assert pair.settle(2).mover is winner and seen()[:3] == before[:3]
        pair.play(1)
    moves = json.loads(loser.backup()["game.json"])["hands"][0]["moves"]
    own = [move for seat, move in loser.log.hand.course.moves if seat == loser.log.seat]
    assert moves.count("pass") <= own.count(PASS) and moves[-2] != "pass"


def test_the_winner_of_a_trick_cannot_open_its_draw_until_it_has_declared(pair):
    winner = pair.seat().play(until=lambda: pair.mover.seat.view.declaring).mover
    hand = winner.log.hand
    known = {place for place, card in enumerate(hand.pack) if card != UNSEEN}
    assert max(known) <= max(hand.course.drawn(hand.game, 0) | hand.course.drawn(hand.game, 1))
    assert len(winner.seat.view.cards) == 7
    winner.seat.play(PASS)
    assert len(pair.settle().mover.seat.view.cards) == 8
