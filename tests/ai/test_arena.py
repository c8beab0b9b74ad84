import argparse
import json

import pytest

from game.ai.arena import Pair, play_pair, summarize
from game.cli import arena
from game.rules.errors import Refused
from game.rules.switches import Rules


def run(*words):
    parser = argparse.ArgumentParser()
    arena.add_arguments(parser)
    return arena.run(parser.parse_args(words))


def figures(capsys, *words):
    assert run(*words, "--json") == 0
    return json.loads(capsys.readouterr().out)


def test_a_level_ties_with_itself(capsys):
    result = figures(capsys, "casual", "casual", "--pairs", "3", "--games")
    assert (result["pairs"], result["lead"], result["error"], result["won"]) == (3, 0, 0, 0.5)
    assert result["hands"] > 6


def test_swapping_the_players_negates_the_lead_and_the_seed_fixes_the_deals(capsys):
    first = figures(capsys, "maxims", "random", "--pairs", "5", "--seed", "3")
    assert first["lead"] > 0
    assert "won" not in first
    assert figures(capsys, "Random", "maxims", "--pairs", "5", "--seed", "3")["lead"] == -first["lead"]
    assert figures(capsys, "maxims", "random", "--pairs", "5", "--seed", "4")["lead"] != first["lead"]


def test_each_player_gets_both_sides_of_the_deal():
    openings = {"first": [], "second": []}

    def player(name):
        def move(view, seed):
            if view.stock == 48 and not view.declaring:
                openings[name].append(view.cards)
            return view.legal_moves()[0]

        return move

    play_pair(player("first"), player("second"), Rules(), 1, 0, games=False)
    assert openings["first"] == openings["second"][::-1]
    assert len(set(openings["first"])) == 2


def test_single_hands_are_played_out_under_the_switches_given(capsys):
    plain = figures(capsys, "casual", "beginner", "--pairs", "5", "--rules", '{"target": 100}')
    assert sum(plain["points"]) - sum(plain["melds"]) >= 170
    sevens = figures(capsys, "casual", "beginner", "--pairs", "5", "--rules", '{"seven_of_trumps": true}')
    assert sum(sevens["points"]) - sum(sevens["melds"]) > sum(plain["points"]) - sum(plain["melds"])


def test_a_rubicon_deal_is_a_game_and_the_lead_is_its_worth(capsys):
    words = "beginner", "random", "--pairs", "1", "--rules", '{"form": "rubicon"}'
    result = figures(capsys, *words)
    assert result == figures(capsys, *words, "--games")
    assert (result["hands"], result["won"]) == (2, 1)
    assert result["lead"] > 1300 + result["points"][0] - 320 - 100  # both games were rubicons
    assert result["lead"] % 50 == 0


def test_the_standard_error_is_over_pairs():
    result = summarize([Pair(2, (300, 280), (0, 0), 2, 20), Pair(2, (300, 240), (0, 0), 1, 60)])
    assert (result.lead, result.error, result.won, result.won_error) == (20, 10, 0.75, 0.25)


def test_the_report_goes_to_stdout_and_progress_to_stderr(capsys):
    run("casual", "beginner", "--pairs", "1", "--games")
    out, err = capsys.readouterr()
    assert all(words in out for words in ("Lead a hand", "Meld points a hand", "Games won"))
    assert err.startswith("1 of 1 pairs")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("club", "wizard"), 'unknown level "wizard"'),
        (("club", "club", "--pairs", "0"), "--pairs must be 1 or more"),
        (("club", "club", "--rules", "{"), "--rules: it is cut short"),
        (("club", "club", "--rules", '{"dix": true}'), 'unknown rule "dix"'),
    ],
)
def test_bad_input_is_refused_with_its_cause(words, cause):
    with pytest.raises(Refused, match=cause):
        run(*words)
