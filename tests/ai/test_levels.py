import hashlib
import subprocess
import sys
from collections import Counter
from functools import partial
from pathlib import Path

import pytest

from game.ai.arena import play_pair, summarize
from game.ai.levels import DESCRIPTIONS, LEVELS, YARDSTICKS, choose, description
from game.rules.cards import read_cards
from game.rules.errors import Refused
from game.rules.form import FORMS
from game.rules.game import Game
from game.rules.hand import legal_moves
from game.rules.switches import RUBICON_RULES, Rules
from game.rules.view import view_of
from tests.positions import position, random_states

THEIRS = "7D 8D 9D 7S 8S 9S TD"


def move(level, state, seed=1):
    return str(choose(level, view_of(state, 0), seed))


def test_each_level_has_a_short_description():
    assert tuple(DESCRIPTIONS) == LEVELS
    lines = [description(level, form) for level in LEVELS for form in FORMS.values()]
    assert all(len(line) < 70 for line in lines)


def test_importing_the_levels_does_not_import_numpy():
    code = "import sys, game.ai.levels; sys.exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[2], check=True)


def test_an_unknown_level_and_a_move_out_of_turn_are_refused():
    with pytest.raises(Refused, match='unknown level "wizard"'):
        move("wizard", position("AS", "7S"))
    with pytest.raises(Refused, match="not this seat's turn"):
        move("club", position("AS", "7S", turn=1))


@pytest.mark.parametrize(("level", "digest"), [("random", "0b75fdfe6aa0b9eb"), ("maxims", "2885130da8f49a7b")])
def test_the_yardsticks_never_change(level, digest):
    states = [state for seed in range(30) for state in random_states(seed, Rules(10_000, seed % 2 == 1))]
    moves = " ".join(str(choose(level, view_of(state, state.turn), 7)) for state in states)
    assert hashlib.sha256(moves.encode()).hexdigest()[:16] == digest


@pytest.mark.parametrize(("level", "digest"), [("random", "3c401be9daf625d1"), ("maxims", "a3027304714c57f1")])
def test_the_yardsticks_never_change_at_rubicon(level, digest):
    moves = " ".join(str(choose(level, view_of(state, state.turn), 7)) for state in random_states(1, RUBICON_RULES))
    assert hashlib.sha256(moves.encode()).hexdigest()[:16] == digest


def test_random_favours_no_move():
    state = position("AS KS 7C 8C", "7D 8D 9D TD")
    times = Counter(move("random", state, seed) for seed in range(400))
    assert len(times) == 4
    assert min(times.values()) > 70


@pytest.mark.parametrize(
    ("mine", "led", "expected"),
    [
        ("AS 7H KC 8C JS TS QD AC", None, "8C"),  # a low plain card
        ("AS 7H KC 8C JS TS QD AC", "7C", "8C"),
        ("AS 7H KC 7D JS TS QD AC", "9C", "7D"),  # nothing to win for
        ("AS 7H KC 7D JS TS QD AC", "TD", "7H"),  # a brisque
        ("AS 7H KC 7D JS TS QC AD", "9C", "7H"),  # a marriage to declare, and not with one of its cards
    ],
)
def test_the_maxims(mine, led, expected):
    theirs = "8D 8D 9D 9D 7S 8S 9S" + ("" if led else " 9S")
    assert move("maxims", position(mine, theirs, turn_up="9H", led=led)) == expected


def test_the_beginner_throws_a_card_that_the_others_keep_for_a_meld():
    state = position("JD KH AH TH KS TS KC TC", THEIRS + " 7C", turn_up="9H")
    assert move("beginner", state) == "JD"
    assert "JD" not in {move(level, state) for level in LEVELS[1:]}


def test_only_the_higher_levels_time_their_declarations():
    state = position("AH TH KH QH JH 9H 8H", THEIRS, turn_up="7H", face_down=41, declaring=True)
    assert [move(level, state) for level in LEVELS] == ["meld AH JH KH QH TH"] * 2 + ["meld KH QH"] * 3


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_takes_a_meld_that_wins_the_game(level):
    state = position("AH TH KH QH JH 9H 8H", THEIRS, turn_up="7H", face_down=41, declaring=True, scores=(800, 0))
    assert move(level, state) == "meld AH JH KH QH TH"


@pytest.mark.parametrize("level", LEVELS + YARDSTICKS)
def test_every_level_can_play_from_an_uncounted_view(level):
    for state in random_states(5)[::6]:
        assert choose(level, view_of(state, state.turn, counting=False), 1) in legal_moves(state)


@pytest.mark.parametrize(("stronger", "weaker"), [("beginner", "random"), ("expert", "beginner")])
def test_wide_gaps_in_the_ladder_show_in_a_few_hands(stronger, weaker):
    players = partial(choose, stronger), partial(choose, weaker)
    result = summarize([play_pair(*players, Rules(), 1, number, games=False) for number in range(14)])
    assert result.lead > 2 * result.error


def rubicon_move(level, cards, trumps="H", tricks=40, **changes):
    view = view_of(Game(RUBICON_RULES).dealt_from(1).state, 0)
    view = view._replace(cards=tuple(sorted(read_cards(cards))), trumps=trumps, stock=2 * tricks, my_turn=True)
    return str(choose(level, view._replace(**changes), 1))


def test_club_declares_beziques_in_rising_order_until_tricks_run_short():
    cards = "QS QS QS JD JD JD 7H 8C"
    assert rubicon_move("club", cards, declaring=True) == "meld JD QS"
    assert rubicon_move("club", cards, declaring=True, tricks=1) == "meld JD JD JD QS QS QS"
    assert rubicon_move("casual", cards, declaring=True) == "meld JD JD JD QS QS QS"


def test_club_makes_trumps_of_the_suit_that_is_nearest_a_sequence():
    assert rubicon_move("club", "KH QH KC QC AC TC 7D 8D", trumps="", declaring=True) == "meld KC QC"
    assert rubicon_move("club", "KH QH KC QC AH TH 7D 8D", trumps="", declaring=True) == "meld KH QH"


@pytest.mark.parametrize("level", ["casual", "club"])
def test_a_meld_is_broken_to_be_mended(level):
    assert rubicon_move(level, "AH:s TH:s KH:s QH:s JH:s JH 7C 8C 9D", led=read_cards("9S")[0]) == "JH:s"
