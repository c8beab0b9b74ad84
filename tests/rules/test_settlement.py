"""The end of a Rubicon game. In each case the winner comes first, and has taken the last trick."""

from itertools import pairwise, product

import pytest

from game.rules.settlement import settle


@pytest.mark.parametrize(
    ("bare", "brisques", "scores", "worth"),
    [
        pytest.param((1510, 1240), 16, (1510, 1240), 800, id="Hoffmann's first"),
        pytest.param((1550, 1520), 16, (1550, 1520), 600, id="Hoffmann's second"),
        pytest.param((1320, 620), 16, (1320, 620), 3200, id="Hoffmann's rubicon"),
        pytest.param((1120, 1160), 20, (1320, 1280), 600, id="Cady's"),
        pytest.param((1120, 1430), 32, (1440, 1430), 600, id="brisques close a wide gap"),
        pytest.param((1190, 1190), 26, (1450, 1250), 700, id="level without brisques"),
        pytest.param((1290, 1090), 6, (1350, 1350), 600, id="level with brisques"),
        pytest.param((1290, 1090), 7, (1290, 1090), 700, id="ahead without brisques, and just with them"),
        pytest.param((1500, 840), 16, (1660, 1000), 1100, id="brisques just save the rubicon"),
        pytest.param((1500, 830), 16, (1500, 830), 3600, id="brisques just fail to"),
        pytest.param((1500, 1000), 30, (1500, 1000), 1000, id="on the line without brisques"),
        pytest.param((1500, 90), 16, (1500, 90), 2900, id="a rubiconed loser counts as 100"),
        pytest.param((590, 610), 20, (590, 610), 2400, id="brisques decide, but both are under the line"),
        pytest.param((700, 700), 16, (700, 700), 2700, id="level under the line"),
    ],
)
def test_the_winner_the_scores_and_the_worth_from_either_seat(bare, brisques, scores, worth):
    for seat, order in enumerate((1, -1)):
        settled = settle(bare[::order], (brisques, 32 - brisques)[::order], seat)
        assert (settled.winner, settled.scores, settled.worth) == (seat, scores[::order], worth)
        assert (settled.worth_to(settled.winner), settled.worth_to(1 - settled.winner)) == (worth, -worth)
        assert settled.rubiconed == (worth > 2000)


def test_only_a_level_game_goes_to_the_winner_of_the_last_trick():
    assert settle((1290, 1090), (6, 26), 1).winner == 1
    assert settle((1290, 1090), (7, 25), 1).winner == 0


def test_a_brisque_never_lowers_the_worth_which_the_solver_relies_on():
    for bare, last in product(product((90, *range(670, 1400, 50), 2500), range(660, 1400, 90)), (0, 1)):
        worths = [settle(bare, (taken, 32 - taken), last).worth_to(0) for taken in range(33)]
        assert all(fewer <= more for fewer, more in pairwise(worths)), bare


def test_the_last_trick_can_cost_a_rubiconed_loser():
    assert settle((660 + 50, 1500), (16, 16), 0).worth > settle((660, 1500 + 50), (16, 16), 1).worth
