"""A game between two computers, as its screens show it. The friend has a real table, on the driver's network."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from msgspec import structs

from build.driver.driver import Driver
from build.driver.friend import FAR, NEAR, PIN, THERE, Friend, terms
from build.driver.monkey import Monkey
from game.ai.levels import choose
from game.language import speaking
from game.modes.friends.messages import REMARKS
from game.modes.friends.net.addresses import PORT, Address, pin_within, read_addresses
from game.modes.friends.net.servers import PUBLIC, read_servers
from game.modes.friends.screens import words
from game.modes.friends.screens.mode import FriendsMode
from game.modes.friends.store import Route, Tables
from game.modes.friends.troubles import Stopped, Trouble
from game.rules.rubber import Rubber
from game.rules.switches import Rules
from game.store.saves import read_file, with_notes
from game.ui.system import clipboard
from tests.store.games import unfinished

ROOT = Path(__file__).parents[2]
FIXTURES = ROOT / "tests" / "fixtures"
SIZE = 640, 360
SETTINGS = {"name": "Bertie", "speed": "instant", "warnings": False, "tips": False, "reduced_motion": True}
NEARLY_WON = terms(Rules(target=100), (90, 90))


@pytest.fixture
def player(tmp_path):
    with Driver(tmp_path / "here", SIZE, **SETTINGS) as seated:
        yield seated


@pytest.fixture
def friend(player, tmp_path):
    with Friend(player, tmp_path / "there") as other:
        yield other


@pytest.fixture
def copied(monkeypatch):
    texts = [""]
    monkeypatch.setattr(clipboard, "copy", lambda text: texts.append(text) or True)
    monkeypatch.setattr(clipboard, "paste", lambda: texts[-1])
    return texts


def lobby(player):
    return player.router.mode(FriendsMode).lobby


def tables(player):
    return Tables(player.router.profile.folder)


def tap(player, *keys):
    for key in keys:
        player.tap(key, then=0.35 if key == "return" else 1 / 60)
    return player


def title(player):
    player.router.title()
    return player.wait(0.1)


def history(player):
    player.router.saves.flush()
    return [read_file(path) for path in sorted((player.router.profile.folder.path / "history").glob("*.json"))]


def play_until(player, friend, done):
    for _ in range(40):
        if done():
            return
        if not friend.move() and player.shows("table") and player.session.my_turn:
            player.session.attempt(choose("casual", player.session.seat.view, 0))
        friend.meet()
        player.wait(1)
    raise AssertionError(f"stuck in {player.showing}")


def test_every_trouble_and_remark_has_its_words():
    assert set(words.TROUBLES) == set(Trouble.__args__) and tuple(words.SAYINGS) == REMARKS


def test_the_title_loads_no_library_of_the_network(player, friend):
    friend.invite()
    title(player).router.saves.flush()
    script = (
        "import sys, pathlib; from build.driver.driver import Driver\n"
        "assert Driver(pathlib.Path(sys.argv[1]), (640, 360)).offers('continue')\n"
        "assert not {'nacl', 'spake2', 'websockets', 'zeroconf'} & set(sys.modules)"
    )
    copy = shutil.copytree(player.router.folder.path, friend.home.saves.folder.path / "copy")
    assert subprocess.run([sys.executable, "-c", script, copy], cwd=ROOT, check=False).returncode == 0


def test_a_player_finds_the_table_gives_its_pin_agrees_and_has_a_rematch(player, friend):
    friend.open()
    assert tap(player, "t").network.browsers == 0
    assert tap(player, "j").wait(0.1).network.browsers == 1
    assert tap(player, "return").shows("calling") and player.network.browsers == 0
    friend.meet()
    tap(player, *"111111", "return")
    friend.meet()
    assert (player.scene.digits, player.scene.problem) == ("", words.TROUBLES["wrong pin"]())
    tap(player.wait(2), *PIN, "return")
    assert friend.meet() and words.STAY_KNOWN() in player.text()
    assert "Shuffling" in player.click("hints_agreed: switch").click("agree").text()
    notes = friend.meet().table.sitting.record.notes
    assert (notes.hints_agreed, notes.take_backs_agreed, notes.players[1].name) == (False, True, "Bertie")

    friend.table.sitting.resign()
    friend.meet()
    player.wait(2).click("rematch").click("review")
    friend.meet().table.sitting.go_on()
    friend.meet()
    assert player.shows("review")  # the deal waits until it is closed
    assert player.press("escape").session.seat.just_dealt and player.network.servers_called == 0


def test_remarks_take_backs_an_absence_and_a_resignation_are_shown(player, friend):
    player.change(take_backs_agreed=True)
    assert tap(player, "t", "o", "return").scene.secret in player.text().replace(" ", "")
    friend.join().table.say("hello")
    assert friend.meet() and player.session.table.opponent.saying == "Hello!"
    play_until(player, friend, lambda: friend.table.seat.can_take_back)
    friend.table.seat.take_back()
    friend.meet()
    assert player.app.toast.text == "Anne took back a move."
    assert player.session.table.picture.view == player.session.seat.view

    friend.leave()
    assert "Anne has left the table" in player.wait(0.1).session.note().text
    view = player.session.seat.view
    assert (title(player).network.listening, player.network.adverts) == ({}, [])
    player.router.stored_game(player.router.saves.current)
    assert tap(player.wait(0.1), "e").scene.title == "Not yet"
    tap(player, "escape", "return")
    assert player.session.seat.view == view and player.session.table.opponent.away
    friend.resume()
    assert player.session.note() is None
    friend.table.sitting.resign()
    friend.meet()
    assert player.shows("result") and player.scene.record.winner == 0
    assert player.scene.readiness.check == "Every hand has been checked."


def test_each_end_puts_what_the_other_sends_into_its_own_language(player, friend, copied):
    player.change(language="fr")
    invitation = tap(player, "t", "o", "return").wait(0.1).click("copy").scene
    assert copied[-1].startswith("Rendez-vous") and pin_within(copied[-1]) == invitation.secret
    assert list(read_addresses(copied[-1])) == invitation.held_table.connection.dialler.addresses

    refused = friend.join("111111").table
    assert "mauvais PIN" in player.text()
    with speaking("en"):
        assert words.trouble(refused.trouble, NEAR).startswith("That is not the PIN.")
        friend.meet(2).join().table.say("good luck")
    assert friend.meet() and player.session.table.opponent.saying == "Bonne chance\xa0!"

    assert friend.drivers_table.say("hello")
    player.router.saves.flush()
    with speaking("en"):
        assert [words.SAYINGS[notice.remark][0]() for notice in friend.table.poll()] == ["Hello!"]
        friend.leave()
    assert "Anne a quitté la table" in player.wait(0.1).session.note().text
    player.change(language="en")
    assert "Anne has left the table" in player.session.note().text


def test_far_away_says_whose_servers_first_and_replaces_a_code_that_is_spent(player, friend, copied):
    assert "public servers of the magic-wormhole project" in tap(player, "t", "f").text()
    player.network.servers_trouble = "servers down"
    assert tap(player, "o").network.servers_called == 0
    assert "Nothing is lost" in tap(player, "return").text() and not player.scene.secret
    player.network.servers_trouble = ""
    first = player.wait(5.1).scene.secret
    friend.join(first[:3] + ("111111" if first[3] != "1" else "222222")).leave()
    second = tap(player.wait(0.1), "c").scene.secret
    assert "A wrong guess has spent" in player.text() and len(second) == 9 and second != first
    assert copied[-1].endswith(f"{second[:3]} {second[3:6]} {second[6:]}")
    assert friend.join(second, ask=True) and "Anne has come" in player.text()
    friend.leave()
    assert "The last code has been used" in player.wait(1.2).text() and player.scene.secret != second
    assert friend.join().table.stage == "playing" and player.shows("table")


def test_two_servers_on_one_computer_are_named_once():
    assert words.whose_servers(read_servers("ws://example.org:4000", "example.org")).count("example.org") == 1


def test_a_code_is_pasted_and_other_servers_are_chosen(player, friend, copied):
    tap(player, "t", "f", "s", "2").scene.typed("relay.example.org")
    assert "relay.example.org. They see" in tap(player, "return", "escape").text()
    assert tap(player, "s", "p", "escape") and tables(player).servers == PUBLIC
    copied.append(f"with the code {friend.open(route=FAR).secret}")
    tap(tap(player, "j").click("paste"), "return")
    assert friend.meet() and player.shows("terms offered")
    assert tap(player, "escape").shows("two computers") and lobby(player).current.table is None


def test_a_copied_invitation_has_every_address_and_can_be_pasted(player, friend, copied, monkeypatch):
    tap(player, "t", "o", "return")
    dialler = friend.drivers_table.connection.dialler
    monkeypatch.setattr(type(dialler), "addresses", [Address("192.0.2.99"), THERE])
    tap(player, "c", "escape", "j", "a")
    friend.open()
    assert player.click("paste").scene.box.text == "192.0.2.99 or 192.0.2.20"
    assert tap(player, "return") and friend.meet() and player.shows("pin or code")


def test_friends_who_have_met_need_no_pin_or_code_until_they_are_forgotten(player, friend):
    friend.invite().open()
    tap(title(player), "t", "j").wait(0.1)
    assert tap(player, "return") and friend.meet() and player.shows("terms offered")
    assert not tap(title(player), "t", "f", "1", "o", "return").scene.secret
    assert friend.join(friend=friend.known).table.stage == "playing" and player.shows("table")
    friend.open(route=FAR, friend=friend.known)
    tap(title(player), "t", "f", "1", "j")
    assert friend.meet() and player.shows("terms offered")
    tap(tap(player, "escape", "1").click("forget"), "y")
    assert not (player.offers("friend 1") or tables(player).waiting())


def test_a_friend_who_has_moved_is_met_in_each_of_the_other_ways(player, friend):
    friend.invite().play_hand(5)
    view, moved = player.session.seat.view, Route("listen", (Address("192.0.2.21"),))

    def away(*keys):
        friend.leave()
        return tap(player.wait(0.1), "a", *keys)

    assert "magic-wormhole" in away().text() and player.network.servers_called == 0
    tap(player, "i")
    assert friend.resume(FAR).table.stage == "playing"
    assert "192.0.2.10" in away("w").wait(0.1).text()
    assert friend.resume(Route("call", (Address("192.0.2.10"),))).table.stage == "playing" and player.shows("table")
    away("f")
    friend.resume(moved)
    tap(player, "1")
    assert friend.meet().table.stage == "playing" and player.session.seat.view == view
    tap(away().click("give up"), "y")
    assert tap(player.wait(0.1), "c").scene.title == "Carry this game on?" and player.network.browsers == 0


def test_a_friends_new_table_is_offered_and_the_old_game_kept(player, friend):
    old = friend.invite().play_hand(0).drivers_table.sitting.record
    friend.open().meet(1.1)
    assert "Anne has opened a new table" in player.session.note().text
    assert tap(player, "j") and friend.meet() and tap(player, "return") and friend.meet().table.stage == "playing"
    assert [each.notes.id for each in history(player)] == [old.notes.id] and len(tables(player).waiting()) == 2


@pytest.mark.parametrize("why", ["game unknown", "false card"])
def test_a_game_that_cannot_go_on_is_carried_on_from_its_score(player, friend, monkeypatch, why):
    friend.invite(terms(start=(300, 40))).play_hand(0)
    old = friend.drivers_table.sitting.record
    if why == "game unknown":
        friend.leave()
        friend.home.tables.forget_table(friend.home.tables.waiting()[0])
        tap(player.wait(0.1), "a", "w").wait(0.1)
        friend.join()
        tap(player, "escape")
    else:

        def caught():
            raise Stopped(why)

        monkeypatch.setattr(friend.drivers_table.sitting, "poll", caught)
        assert words.TROUBLES[why]() in player.wait(0.1).text()
    assert "fresh deal: you have 40, and Anne has 300" in tap(player, "n").text()
    tap(player, "return")
    assert friend.join().table.terms.carried_on and player.router.saves.current.scores == (300, 40)
    assert [each.notes.id for each in history(player)] == [old.notes.id] and len(tables(player).waiting()) == 1


def test_a_hand_resigned_while_the_friend_is_away_counts_and_is_shown_once_they_have_met(player, friend):
    friend.invite(terms(rubber=Rubber(""))).play_hand(9).leave()
    tap(tap(player.wait(0.1), "escape").click("resign"), "y").wait(0.1)
    (resigned,) = history(player)
    assert resigned.hidden and resigned.winner == 0 and "will be checked" in player.scene.readiness.check
    tap(title(player), "p").settle()
    assert [game.result for game in player.router.files.history_index.figures.games] == ["resigned"]
    player.router.stored_game(resigned)
    assert [tap(player.wait(0.1), *keys).scene.title for keys in ("e", ("escape", "r"))] == ["Not yet"] * 2

    assert tap(title(player), "c").wait(0.1).shows("result") and player.offers("other ways")
    friend.resume().meet(1.1)
    assert not (history(player)[0].hidden or player.scene.record.hidden)
    assert tap(title(player), "c").wait(0.1).shows("result")  # between the games of the rubber
    friend.meet(1.1).table.sitting.go_on()
    assert player.click("next game") and friend.meet() and player.session.seat.just_dealt


def test_a_hand_is_not_called_checked_until_the_friends_keys_have_come(player, friend, monkeypatch):
    sitting = friend.invite(NEARLY_WON).drivers_table.sitting
    receive, held = sitting.receive, []

    def without_keys(updates):
        held.append(updates)
        receive([structs.replace(each, secret=None) for each in updates if each.game == 0])

    monkeypatch.setattr(sitting, "receive", without_keys)
    friend.play_hand()
    assert "is being checked" in player.wait(0.5).settle().scene.readiness.check and not player.offers("continue")
    assert player.click("review").scene.title == "Not yet"
    receive(next(updates for updates in held if updates[0].secret))
    assert tap(player, "escape") and friend.meet() and "has been checked" in player.scene.readiness.check
    assert player.click("continue").scene.record.game == friend.table.sitting.result.game


def test_continue_is_from_the_players_own_seat_and_gives_way_to_another_game(player, friend):
    friend.invite(terms(start=(300, 40)))
    assert "40 to 300, against Anne" in title(player).text()
    player.start()
    assert tap(title(player), "c").router.saves.current.notes.level == "casual"
    assert tap(title(player), "j").wait(0.1).session.table.seating.opponent.name == "Anne"


def test_a_damaged_seat_is_told_of_and_the_game_can_be_carried_on(player, friend):
    friend.invite().leave()
    stored = tables(title(player)).waiting()[0]
    tables(player).keep_table(structs.replace(stored, their_key=bytes(32)))
    tap(player, "c").wait(0.1)
    while not player.shows("title"):
        tap(player, "escape")
    assert tap(player, "c").scene.title == "Carry this game on?"


def test_a_second_window_is_shown_no_hand_of_the_game(player, friend):
    friend.invite().play_hand(3)
    player.router.saves.flush()
    home = player.router.folder.path
    stored, live = tables(player).waiting()[0], friend.drivers_table
    with Driver(home, SIZE) as second:
        for path in (home / "game.json", FIXTURES / "v1-tables/ada/game.json"):
            second.router.open_file(path)
            assert second.scene.title == "Carry this game on?" and "a copy" in second.scene.text
        lobby(second).resume(stored)
        assert second.scene.text == words.TROUBLES["other window"]() and live.stage == "playing"


def test_a_game_at_one_screen_is_carried_on_at_two(player, friend):
    router = player.router
    players = router.household.add("Anne", "singer").participant, router.profile.participant
    router.stored_game(old := router.saves.begin(with_notes(unfinished(1, 5), players=players)))
    tap(tap(player.wait(0.1), "t").click("far: True"), "return")
    assert friend.join().table.stage == "playing" and router.saves.current.notes.seat == 1
    assert [each.game for each in history(player)] == [old.game]
    assert router.carry_on(unfinished(2)) is None


def test_both_ends_of_a_game_of_protocol_1_are_told_how_it_goes_on(tmp_path):
    home = shutil.copytree(FIXTURES / "v1-household", tmp_path / "home")
    with Driver(home, SIZE) as player, Friend(player, tmp_path / "there") as friend:
        router = player.router
        router.play_as(router.household.named("Bob"))
        assert "earlier version" in tap(player.wait(1), "c").scene.text
        assert tap(player, "return").shows("carrying on") and tap(player, "return").shows("invitation")
        assert friend.join().table.terms.game.rules.target == 100 and player.shows("table")
        router.play_as(router.household.named("Ann"))
        assert "only Bob's computer has it" in tap(player.wait(1), "j").scene.text
        assert tap(player, "j").shows("calling") and tables(player).old_visits()
        assert not tap(player, "escape", "j").click("forget").offers("rejoin") and not tables(player).old_visits()


def test_host_goes_on_with_a_waiting_table_and_join_asks_nothing(player, friend):
    view = friend.invite().drivers_table.seat.view
    assert player.shows("table")
    title(player)
    lobby(player).host("999999")
    player.wait(0.1)
    assert friend.join().table.stage == "playing" and player.session.seat.view == view


def test_a_table_takes_another_port_if_the_usual_one_is_in_use(player, friend):
    friend.open(route=Route(NEAR.kind, (player.network.listen_at(),)))
    assert tap(player, "t", "o", "return").network.adverts[-1].addresses[0].port == PORT + 1
    assert tap(player, "escape").shows("two computers") and len(player.network.listening) == 1


def test_a_monkey_and_a_meddling_friend_break_nothing(player, friend, monkeypatch, tmp_path):
    monkeypatch.setenv("BEZIQUE_HOME", str(tmp_path))
    monkey = Monkey(player, 1, spree=35, friend=friend.invite())
    for _ in range(70):
        monkey.act()
    monkey.check_not_stuck()
    monkey.check_records()
    assert monkey.moves > 3
