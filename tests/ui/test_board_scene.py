import json
import random
from collections import Counter
from pathlib import Path

import pygame
import pytest

from build.driver.board_scenes import board_of, open_board
from build.driver.driver import Driver
from game.rules.cards import Card, read_cards
from game.ui.kit.actions import Act
from game.ui.system import clipboard

ENDING = board_of("C", hand="AC TH 8S", their_hand="TC AH 7H", stock=0, scores=(500, 500))


@pytest.fixture
def player(sitting):
    sitting.router.title()
    sitting.change(board="")
    return open_board(sitting)


def click(player, *names):
    for name in names:
        player.click_at(player.spot(name), then=0.55)


def keys(player, names):
    for key in names.split():
        player.tap(key)


def test_a_position_is_set_up_and_asked_about_by_mouse(player):
    editor = player.scene.editor
    click(player, "ask")
    assert "Pick the turn-up" in player.text()
    click(player, *(f"pick {card}" for card in read_cards("9H AH 7H QS TC 8C 8C 8C")))
    assert "only two of the 8♣" in player.text()
    click(player, "place melds", "meld marriage d", "the pack", "stock -10", "score 1 +100")
    player.drag(player.spot("pick TD"), player.spot("mat led"))
    player.drag(player.spot("laid hand TC"), player.spot("mat played"))
    click(player, "laid hand 7H", "pick 9D", "pick 9D", "ask")
    given = {"turn_up": "9H", "hand": "AH QS 8C 8C 9D 9D", "melds": "KD:m QD:m", "led": "TD", "played": "TC"}
    assert editor.board == board_of(**given, stock=38, scores=(20, 100))
    assert len(player.scene.study.merits) == 6
    assert "1 of the 10 known" in player.text()
    assert all(sprite.pose[:2] == sprite.place[2:4] for sprite in player.scene.cards.sprites.all if not sprite.raised)


def test_a_position_is_set_up_and_asked_about_by_keys(player):
    editor = player.scene.editor
    keys(player, "9 h a h 1 0 h t c k d q s 7 s 8 s 8 s l j c")
    while player.app.controls.focus != "score 0":
        player.tap("tab")
    keys(player, "8 7 0 right h")
    wanted = board_of(turn_up="9H", hand="AH TH TC KD QS 7S 8S 8S", led="JC", scores=(880, 0))
    assert editor.board == wanted and player.wait(0.1).scene.study.merits


def ask(player, board):
    player.scene.editor.change(board)
    return player.wait(0.1).tap("h").wait(0.1).scene.study


def test_a_position_is_changed_and_asked_about_again(player):
    level = ask(player, ENDING).answer.judgement.chances
    click(player, "edit", "score 0 +100", "ask")
    assert all(chance > level[move] for move, chance in player.scene.study.answer.judgement.chances.items())
    click(player.tap("h"), "score 0 +1000", "ask")
    assert player.shows("board") and "is over" in player.text()


def test_a_solved_endings_best_line_is_shown_and_stepped_through(player):
    study = ask(player, ENDING)
    line = [each.move for each in study.best_line]
    assert len(line) == 6 and player.offers("step (6, 2)") and not player.offers("deeper")
    click(player, "step (2, 2)")
    keys(player, "b right right right")
    assert [each.move for each in study.at.path[1:]] == line and "The end of the hand" in player.text()
    assert player.tap("g").scene.study.at.index == 0


def test_a_card_that_may_not_be_played_says_why(player):
    study = ask(player, board_of("C", hand="AC TH 8S", their_hand="TC AH", led="7H", stock=0))
    click(player, "laid hand AC")
    assert study.why_barred(Card("A", "C")) in player.text() and study.picked is None


def test_a_position_is_played_out_against_a_level_with_no_advice_and_no_sight_of_its_hand(player):
    study = ask(player, board_of(turn_up="9H", hand="AH 7H QS TC 8C 9D KD QD", stock=4))
    assert "dealt at random" in player.tap("p").text()
    click(player, "opponent: club", "play on")
    assert "Colonel Ashby" in player.text()
    for _ in range(40):
        assert not study.merits and all(
            not spot.card for spot, *_ in player.scene.cards.each() if spot.zone == "their hand"
        )
        if study.at.state.turn == 0:
            player.tap("down").tap("return")
        player.app.render()
        assert study.at.state.turn == 0 or not (player.offers("edit") or player.offers("copy"))
        player.wait(0.1)
    assert study.at.state.played_out
    assert player.tap("left").wait(0.1).scene.study.merits and "dealt at random" in player.text()


def test_a_position_is_copied_and_pasted_and_undo_brings_back_the_one_before(player, monkeypatch):
    held = ["a shopping list"]
    monkeypatch.setattr(clipboard, "copy", lambda text: not held.append(text))
    monkeypatch.setattr(clipboard, "paste", lambda: held[-1])
    assert "holds no position" in player.tap("v", pygame.KMOD_LCTRL).text()
    ask(player, ENDING)
    keys(player, "c e x 9 h")
    assert player.tap("v", pygame.KMOD_LCTRL).scene.study.given == ENDING
    assert player.tap("e").tap("u").scene.editor.board == board_of(turn_up="9H")


def test_a_stored_board_opens_whole(player):
    stored = json.loads(Path(__file__).parents[1].joinpath("fixtures/v1-board/settings.json").read_text())["board"]
    player.tap("escape").change(board=stored)
    board = open_board(player).tap("h").wait(0.1).scene.study.given
    assert (len(board.laid), board.scores, player.settings.board) == (14, (860, 910), stored)
    assert player.tap("h").tap("u").scene.editor.board.cards("their hand") == read_cards("TC")


def test_nothing_is_lost_by_leaving_by_clear_or_by_a_look_at_the_other_phase(player):
    board = board_of(turn_up="9H", hand="AS", melds="KD:m QD:m", led="TD", stock=30)
    player.scene.editor.change(board)
    click(player.wait(0.1), "phase: 2", "phase: 1", "turn: lead", "turn: answer", "back")
    assert open_board(player).scene.editor.board == board
    keys(player, "x escape")
    assert open_board(player).scene.editor.board.laid == ()
    assert player.tap("u").scene.editor.board == board


def test_a_damaged_board_is_named_and_left_alone(player):
    player.tap("escape").change(board='{"version": 2}')
    assert "from a newer Bezique" in open_board(player).text()
    assert player.tap("escape").settings.board == '{"version": 2}'


def test_random_work_keeps_the_cards_on_the_table_those_of_the_position(player):
    chance, setting_up = random.Random(3), player.scene
    for number in range(100):
        if number == 50:
            setting_up.editor.change(board_of(turn_up="9H", hand="KS QS KH QH JD 7H AC TC", stock=6))
            player.tap("h")
        ways_off = {"clear", "close", "rules", "deeper", "copy", "paste", "play", "edit", "key"}
        drawn = [each for each in player.app.controls.drawn if each.action and Act.BACK not in each.keys]
        kind = chance.choice(sorted({each.name.split()[0] for each in drawn} - ways_off))
        chance.choice([each for each in drawn if each.name.split()[0] == kind]).action()
        player.app.stack.changed = True
        scene = player.wait(1 / 60).scene
        shown = Counter(
            (spot.zone, sprite.place.card) for spot, sprite, *_ in scene.cards.each() if spot.zone and spot.card
        )
        if scene is setting_up:
            assert shown == Counter(scene.editor.board.laid)
        else:
            assert sorted(card for zone, card in shown.elements() if zone in ("hand", "melds")) == list(
                scene.study.at.state.cards[0]
            )


def test_cards_are_typed_with_the_letters_that_they_show_in_french(tmp_path):
    with Driver(tmp_path, language="fr", reduced_motion=True) as player:
        editor = open_board(player).scene.editor
        keys(player, "9 c r p d k v t 1 0 t a p j 7 p s 8 t r")
        wanted = board_of(turn_up="8C", hand="KS QD JC TC AS", played="7S")
        assert editor.board == wanted and "K pour carreau" in player.text()
        taken = [key for control in player.app.controls.drawn for key in control.keys]
        assert len(set(taken)) == len(taken) and "ks" in player.settings.board


def test_one_way_to_declare_each_meld_is_listed_until_another_is_asked_about(player):
    kings = board_of(turn_up="9H", hand="KS KH KD KC 7D", melds="KH:m QH:m", stock=30, scores=(40, 0), turn="declare")
    study = ask(player, kings)
    assert len(study.legal_moves) > 3 and sorted(move.kind for move in study.moves) == ["meld", "pass"]
    [listed] = [move for move in study.moves if move.cards]
    left_out = next(card for card in read_cards("KS KH KD KC KH:m") if card not in listed.cards)
    click(player, f"laid {'melds' if left_out.marks else 'hand'} {left_out}")
    assert left_out in study.chosen.cards and {listed, study.chosen} < set(study.moves)
