from game.coach.slips import blunders, slip
from game.rules.moves import read_move
from game.rules.view import view_of
from tests.coach.played import played_states
from tests.positions import position

THEIRS = "9D 8S 9C 7C JS JC 8D"
SEQUENCE = "meld AH JH KH QH TH"


def warning(move, mine, theirs=THEIRS, counting=True, **rest):
    found = slip(view_of(position(mine, theirs, turn_up="9H", **rest), 0, counting), read_move(move))
    return found and found()


def test_sequence_before_royal_marriage():
    cards = "AH TH KH QH JH 8C 7D"
    assert "290" in warning(SEQUENCE, cards, declaring=True)
    assert warning("meld KH QH", cards, declaring=True) is None
    assert warning(SEQUENCE, cards, declaring=True, face_down=3) is None
    assert warning(SEQUENCE, cards, declaring=True, scores=(750, 0)) is None


def test_no_warning_when_the_marriage_is_made_or_cannot_come_first():
    assert warning("meld AH JH KH:m QH:m TH", "AH TH KH:m QH:m JH 8C 7D", declaring=True) is None
    assert warning("meld AH:f JH:f KH QH TH:f", "AH:f TH:f KH QH JH:f 8C 7D", declaring=True) is None
    assert warning(SEQUENCE, "AH TH KH QH JH KH QH", declaring=True) is None


def test_breaking_a_bezique_with_the_double_alive():
    cards = "QS:b JD:b 7H 8H 7D 8C 9S TS"
    assert "500" in warning("QS:b", cards, THEIRS + " 7S")
    assert warning("7D", cards, THEIRS + " 7S") is None
    assert warning("QS:b", cards, THEIRS + " JD:f") is None


def test_only_counting_knows_that_the_double_has_gone():
    cards = "QS:b JD:b 7H 8H 7D 8C 9S TS"
    assert warning("QS:b", cards, THEIRS + " 7S", face_down=19) is None
    assert "No card in view" in warning("QS:b", cards, THEIRS + " 7S", face_down=19, counting=False)


def test_no_warning_when_the_last_trick_to_meld_in_is_lost_anyway():
    cards = "QS:b JD:b QS JD 7D 8C 9S 7H"
    assert warning("QS", cards, led="AH", face_down=1) is None
    assert "all four" in warning("QS", cards, led="AC", face_down=1)


def test_a_second_single_bezique():
    assert "second single" in warning("meld JD QS", "QS:b JD:b QS JD 7D 8C 9S", declaring=True)
    assert warning("meld JD QS", "QS JD QS JD 7D 8C 9S", declaring=True) is None
    assert warning("meld JD QS", "QS:b QS JD 7H 7D 8C 9S", declaring=True) is None


def test_in_real_play_some_move_always_escapes_the_warnings():
    warned = 0
    for state in played_states(range(10)):
        view = view_of(state, state.turn)
        texts = [slip(view, move) for move in view.legal_moves()]
        assert None in texts and all(len(text()) <= 200 for text in texts if text)
        warned += any(texts)
    assert warned


def test_the_tutor_gives_the_cost_but_not_the_answer():
    [(move, why)] = blunders(view_of(position("AD 9D", "TD 7S"), 0)).items()
    assert (move, why()) == (read_move("9D"), "That costs 60 points against the best move here.")


def test_one_brisque_is_not_a_blunder():
    assert blunders(view_of(position("AH AS", "9H 7C"), 0)) == {}


def test_letting_a_sure_win_go_is_a_blunder():
    state = position("KC QC 7H 8C 7D 9S 8S", THEIRS, turn_up="9H", declaring=True, face_down=41, scores=(980, 0))
    assert list(blunders(view_of(state, 0))) == [read_move("pass")]
