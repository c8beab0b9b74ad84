"""The room, its opponent, and every score as an event."""

import pygame
import pytest

from build.driver.driver import Driver
from build.driver.scenes import LONGEST_ASIDE, LONGEST_WHY, finished_game
from game.ai.levels import LEVELS
from game.app.loop import STEP
from game.coach.hints import Hint
from game.language import Phrase
from game.rules.moves import read_move
from game.store.trophies import ALBUM, TROPHIES
from game.ui.table.effects import FlyingCoin, FlyingPoints, ScoreBanner
from game.ui.table.full_screen_effects import Finale
from game.ui.table.geometry import card_width
from game.ui.table.markers import lamps_lit
from game.ui.table.room import light_for
from tests.positions import position, rearranged
from tests.ui.test_table import THEIRS, declaring

EIGHT = "KS QS 9S 8S 7S AD TD JH"


def pick(player, card):
    return player.click(player.name_of(read_move(card)))


def film(player, seconds, look):
    return [look(player.wait(2 * STEP)) for _ in range(round(seconds / STEP / 2))]


def stage(player):
    return [sprite.place for sprite in player.session.table.sprites.all if sprite.place.zone == "stage"]


def test_picking_the_glowing_cards_declares(player):
    pick(player.sit_at(declaring("KS QS JD 8S 7S AD TD")), "QS")
    assert {str(each.place.card) for each in player.session.table.mine if each.tone == "lit"} == {"KS", "QS", "JD"}
    assert player.state.scores == (0, 0)
    assert pick(player, "JD").state.scores == (40, 0)


def test_a_card_of_no_meld_is_refused_and_a_second_pick_puts_one_back(player):
    pick(player.sit_at(declaring("KS QS 9S 8S 7S AD TD")), "9S")
    assert "First declare" in player.text() and player.state.declaring
    assert pick(pick(pick(player, "KS"), "KS"), "QS").state.declaring


def test_cards_that_may_yet_make_a_larger_meld_wait(player):
    player.sit_at(declaring("AH TH KH QH JH 7C 8C"))
    assert pick(pick(player, "KH"), "QH").state.declaring
    assert player.click("offer meld KH QH").state.scores == (40, 0)


def test_a_card_can_be_picked_and_then_confirmed(tmp_path):
    with Driver(tmp_path, confirm=True, warnings=False) as player:
        player.sit_at(position(EIGHT, THEIRS + " QH", turn_up="9H"))
        assert "Play the 8♠" in pick(pick(player, "9S"), "8S").text()
        assert player.state.history == ()
        assert str(pick(player, "8S").state.history[0].led) == "8S"


def test_enter_plays_only_the_card_that_its_button_names(tmp_path):
    with Driver(tmp_path, confirm=True, warnings=False) as player:
        pick(player.sit_at(position(EIGHT, THEIRS + " QH", turn_up="9H")), "9S")
        assert "Play the" not in player.press("right", "right").text()
        assert str(pick(player, "8S").press("return").state.history[0].led) == "8S"


def test_the_keys_rest_only_on_cards_that_may_be_played(player):
    player.sit_at(position("KC 9C 7H 8S AD", "TC AS 9S 9H", led="QC"))
    assert str(player.press("right").session.hand.hot.place.card) == "KC"


def test_a_meld_just_declared_is_no_longer_within_reach(player):
    assert "20, ready" in player.sit_at(declaring("KS QS 9S 8S 7S AD TD")).text()
    assert "20, ready" not in player.tap("1").wait(2).text()


def test_only_a_meld_that_wins_the_game_says_so(player):
    assert player.sit_at(declaring("KH QH KS QS 7S AD TD", scores=(970, 0))).text().count("Wins the game!") == 1
    assert "Wins the game!" not in player.sit_at(declaring("KH QH KS QS 7S AD TD", scores=(950, 0))).text()


def test_a_melds_cards_strike_one_by_one_and_a_greater_one_takes_longer(player):
    lasted = []
    for mine in ("JS JH JC JD 7S 8S 9S", "AS AH AC AD 7S 8S 9S"):
        counts = film(player.sit_at(declaring(mine)).tap("1"), 4, lambda each: len(stage(each)))
        assert list(dict.fromkeys(counts)) == [1, 2, 3, 4, 0]
        lasted.append(sum(map(bool, counts)))
    assert lasted[0] < lasted[1]


def test_king_and_queen_lean_together(player):
    table = player.sit_at(declaring("KS QS 9S 8S 7S AD TD")).tap("1").wait(1).session.table
    king, queen = stage(player)
    assert any(isinstance(show, ScoreBanner) for show in table.effects)
    assert king.x < queen.x and king.angle < 0 < queen.angle


def test_flying_points_keep_clear_of_the_markers(player):
    table = player.sit_at(declaring("KS QS 9S 8S 7S AD TD")).tap("1").session.table
    seen = []
    for _ in range(40):
        if any(isinstance(show, FlyingPoints) for show in player.wait(0.07).session.table.effects):
            seen += [each.rect for each in player.drawn_texts() if each.layout.lines == ("+20",)]
    assert seen and not any(player.app.canvas.rect(box).collidelistall(seen) for box in table.frame.markers)


def test_a_brisque_drops_a_coin_and_is_pending(player):
    player.sit_at(position(EIGHT, THEIRS, turn_up="9H", led="TS"))
    table = player.session.table
    assert "to add" not in player.text()
    player.click_at(player.spot(player.name_of(read_move("JH"))))
    assert any(film(player, 2.5, lambda _: any(isinstance(show, FlyingCoin) for show in table.effects)))
    assert "10 to add" in player.settle().text() and table.counter.goal == (0, 0)


def test_the_rest_of_the_hand_lies_still_when_a_card_is_played(player):
    table = player.sit_at(position(EIGHT, THEIRS + " QH", turn_up="9H")).session.table
    before = {each.place for each in table.mine}
    player.click_at(player.spot(player.name_of(read_move("9S")))).wait(0.5)
    assert len(table.mine) == 7 and {each.place for each in table.mine} < before


def test_the_card_just_drawn_is_marked(player):
    player.sit_at(position(EIGHT, THEIRS, turn_up="9H", led="7H"))
    before = set(player.state.cards[0])
    drawn = pick(player, "7S").session.table.just_drawn.place.card
    assert {drawn} == set(player.state.cards[0]) - before


def test_winning_bursts_out_before_any_ledger(player):
    table = player.sit_at(declaring("KS QS 9S 8S 7S AD TD", scores=(990, 0))).tap("1").session.table
    shown = film(
        player, 9, lambda each: (each.shows("hand summary"), any(isinstance(show, Finale) for show in table.effects))
    )
    assert shown.index((False, True)) < [summed_up for summed_up, _ in shown].index(True)


def test_the_tally_has_no_empty_rows(player):
    text = player.sit_at(declaring("KS QS 9S 8S 7S AD TD", scores=(990, 0))).press("1").wait(3).text()
    assert "Marriage" in text and "Last trick" not in text and "Seven" not in text


def test_a_new_best_is_announced(player):
    record = finished_game(3)
    player.change(won=(*TROPHIES, *ALBUM))
    player.router.saves.save(record)
    player.router.game_over(record)
    assert player.wait(3).wait(0.5).scene.best == "first win"


def test_the_light_changes_for_phase_two_and_a_close_game(player):
    walls = {}
    for state in (
        position(EIGHT, THEIRS + " QH", turn_up="9H"),
        position(EIGHT, THEIRS + " QH", turn_up="9H", scores=(0, 900)),
        position("KS QS", "7C 8C"),
    ):
        light = light_for(player.sit_at(state).session.seat.view)
        player.drawn_texts()
        walls[light] = tuple(pygame.transform.average_color(player.app.canvas.surface, (250, 60, 100, 80)))
    assert len(set(walls.values())) == 3


def test_the_lamps_race_to_the_target():
    assert [lamps_lit(score, 1000) for score in (0, 39, 40, 999, 1000, 1500)] == [0, 0, 1, 24, 25, 25]


def test_each_opponent_has_a_room_and_its_music(player, monkeypatch):
    entered = []
    monkeypatch.setattr(player.app.audio, "enter", entered.append)
    for level in LEVELS:
        player.sit_at(position("KS QS", "7C 8C"), level)
        assert entered[-1] == player.session.table.room.name == level


def test_the_opponent_blinks_and_never_by_hidden_cards(player):
    state, looks = position(EIGHT, THEIRS + " QH", turn_up="9H"), []
    for seed in (1, 2, 3):
        opponent = player.sit_at(rearranged(state, 0, seed), "expert").session.table.opponent
        looks.append(film(player, 12, lambda _, opponent=opponent: (opponent.look, opponent.saying)))
    assert looks[0] == looks[1] == looks[2]
    assert (("calm", "shut"), "") in looks[0]


@pytest.mark.parametrize("size", [(1024, 600), (1024, 768), (2560, 1080)])
def test_the_hand_is_the_largest_thing_and_a_hint_points_at_its_card(tmp_path, size):
    with Driver(tmp_path, size, tracker=True) as player:
        session = player.sit_at(position(EIGHT, THEIRS, turn_up="9H", led="TS")).press("h").session
        hand = [each.place for each in session.table.mine]
        assert hand[0].height > max(each.height for each in session.table.layout.places if each not in hand)
        meant = session.table.holding(session.hint.move.cards)[0].place
        assert abs(player.scene._note_target()[0] - meant.x) < card_width(meant.height) / 2
        assert "Cards unseen" in player.text()


def test_a_long_note_in_large_text_is_read_in_pages(tmp_path):
    with Driver(tmp_path, (1366, 768), text_size=130) as player:
        session = player.sit_at(position(EIGHT, THEIRS, turn_up="9H", led="TS")).session
        session.hint = Hint(read_move("JH"), Phrase(f"{LONGEST_WHY * 2} {LONGEST_ASIDE}"))
        assert "120 points less" not in player.text() and session.notepad.pages > 1
        assert "points less" in player.press(*["page down"] * (session.notepad.pages - 1)).text()


@pytest.mark.parametrize(("key", "button"), [("v", "Melds"), ("s", "Scores"), ("l", "Last trick")])
def test_a_lesser_button_works_by_its_key_and_from_the_menu(player, key, button):
    player.sit_at(position(EIGHT, THEIRS + " QH", turn_up="9H", face_down=21))
    opened = player.press(key).text()
    assert not player.shows("table")
    assert player.press("escape").click("More").click(button).text() == opened
    assert player.press("escape").shows("table")
