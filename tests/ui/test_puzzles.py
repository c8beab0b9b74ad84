"""Puzzles through the real scenes."""

import pytest

from build.driver.puzzle_scenes import make, set_puzzle, wrong_moves
from tests.ui.ways import by_keyboard


@pytest.fixture
def room(player):
    player.change(speed="instant")
    return player.press("l", "p")


def finish(player):
    attempt = player.session.seat
    while not attempt.over:
        make(player, attempt.puzzle.right[0])
    return player


def places(player):
    return [sprite.place for sprite in player.session.table.sprites.all]


@pytest.mark.parametrize("kind", ["open", "counted", "choice"])
def test_a_wrong_card_is_played_out_and_taken_back_and_nothing_is_solved(room, kind):
    attempt = set_puzzle(room, kind, "easy")
    before, wrong = places(room), wrong_moves(attempt.puzzle)[0]
    make(room, wrong)
    assert attempt.refutation.text() in room.text() and places(room) != before
    assert places(room.press("return")) == before
    assert room.press("h").session.pointed_at == attempt.puzzle.right[0].cards
    assert finish(room).settings.puzzles_solved == 0


def test_a_clean_solution_counts_once_and_leads_to_another(player):
    player.change(speed="instant")
    attempt = player.press("l", "e").session.seat
    while not attempt.over:
        by_keyboard(player, player.name_of(attempt.puzzle.right[0]))
    assert player.settings.puzzles_solved == 1
    assert player.press("return").session.my_turn


def test_their_hand_stays_face_down_until_help_is_asked_for(room):
    attempt = set_puzzle(room, "counted", "easy")

    def theirs():
        return [place.card for place in places(room) if place.zone == "their hand"]

    room.press("p", "2", "3", "escape")
    assert theirs() == [None] * 4 and attempt.clean
    room.press("p", "h")
    assert sorted(theirs()) == list(attempt.view.known())
    assert "With help" in finish(room).text() and room.settings.puzzles_solved == 0


def test_no_second_card_is_taken_while_the_first_is_thought_about(room):
    attempt = set_puzzle(room, "open", "easy")
    room.router.worker.stalled = True
    for move in (attempt.puzzle.right[0], wrong_moves(attempt.puzzle)[0]):
        room.click_at(room.spot(room.name_of(move)), 0.6)
    room.router.worker.release()
    assert attempt.clean and len(room.settle().session.seat.view.cards) == 2


def test_learn_leads_to_the_board(player):
    assert player.press("l", "b").shows("board")
