"""The table in French, and a change of language in mid-hand."""

import pygame
import pytest

from game.rules.position import position
from game.ui.art import deck


@pytest.mark.parametrize("large", [False, True])
def test_a_court_card_shows_the_letter_that_it_is_given(large):
    style = deck.DeckStyle(large_index=large)
    corners = [deck.face("K", "H", 140, style, letter).subsurface((0, 0, 32, 36)) for letter in ("", "K", "R", "Д")]
    plain, english, french, unknown = (pygame.image.tobytes(corner, "RGB") for corner in corners)
    assert plain == english == unknown != french


def test_a_table_changes_its_language_at_once(player):
    player.change(tips=False, reach=False)
    state = position("KS:m QS:m KH QH JD 7C 8C", "7H 8H 9H TC AC 7S 8D", turn_up="9H", face_down=21, declaring=True)
    player.sit_at(state, "master").click(player.session.hand.name(player.session.table.mine[2]))
    english, style = player.text(), player.app.canvas.deck
    player.change(language="fr")
    french = player.wait(0.1).text()
    for before, after in (
        ("Royal marriage", "Mariage d’atout"),
        ("Marriage", "Mariage"),
        ("First declare", "Annoncez"),
    ):
        assert before in english and before not in french and after in french
    assert "le Baron" in french and player.app.canvas.deck != style
