import random
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path

import pytest

from build.driver.board_scenes import board_of
from build.driver.driver import InstantWorker
from game.coach.answers import answer
from game.coach.judge import judge
from game.modes.analysis.board.dealing import board_of_state, dealt
from game.modes.analysis.board.flaws import flaw
from game.modes.analysis.board.melding import Melding
from game.modes.analysis.board.notation import read_boards, write_boards
from game.modes.analysis.board.past import assumed, brisques_won, known_played, view_from
from game.modes.analysis.board.position import BoardPosition, TableCard
from game.modes.analysis.study import Study
from game.rules.cards import FACES, PACK, Card, read_cards
from game.rules.errors import Illegal, Refused
from game.rules.events import Trick
from game.rules.hand import apply, deal, legal_moves
from game.rules.melds import Aim, Meld, recipes
from game.rules.switches import TRADITIONAL, Rules
from game.rules.tally import tally
from game.rules.view import view_of
from game.store.folder import Folder
from game.store.settings import SettingsFile
from tests.coach.played import played_states
from tests.positions import HOUSE

RUBBISH = "7S 8S 9S 7C 8C 9C 7D 8D"
SHOWN = {"turn_up": "7H", "rules": Rules(seven_of_trumps=True), "seven_shown": True}


def rubbish(count):
    return " ".join(RUBBISH.split()[:count])


def played_in(state):
    return [card.plain for event in state.history if isinstance(event, Trick) for card in (event.led, event.answer)]


def copied(state, remembers):
    """The board of the player to move, who remembers each thing as `remembers` says."""
    view = view_of(state, state.turn)
    sides = view.seat, 1 - view.seat
    laid = [TableCard("melds" if card.marks else "hand", card) for card in view.cards]
    laid += [TableCard("their melds", card) for card in view.their_table]
    laid += [TableCard(zone, card.plain) for zone, card in (("turn-up", view.turn_up), ("led", view.led)) if card]
    laid += [TableCard("played", card) for card in played_in(state) if remembers()]
    laid += [TableCard("their hand", card) for card in view.known() if view.phase == 2 and remembers()]
    board = BoardPosition(
        trumps=view.trumps,
        stock=view.stock,
        turn="declare" if view.declaring else "answer" if view.led else "lead",
        scores=tuple(view.scores[seat] for seat in sides),
        brisques=tuple(len(tally(state.history, seat, state.form).brisques) if remembers() else None for seat in sides),
        rules=view.rules,
        seven_shown=state.seven_shown,
    )
    return board.holding(*laid)


def scribbled(chance):
    """Whatever the screen allows, with no regard for sense."""
    rules = Rules(chance.choice((500, 1000, 2000)), chance.random() < 0.5, chance.choice(("at-once", "end-of-hand")))
    board = BoardPosition(
        rules=rules, stock=chance.choice((2, 2, 4, 48, *range(2, 48, 2))), seven_shown=chance.random() < 0.5
    )
    faces = chance.choice((FACES, [face for face in FACES if face.rank in "ATKQJ"]))
    board = board.with_card("turn-up", chance.choice(FACES)).with_turn(chance.choice(("lead", "answer", "declare")))
    for _ in range(chance.randrange(6)):
        melding = Melding.of(board, chance.randrange(2), chance.choice(list(recipes(board.trumps))))
        for _ in range(chance.randrange(5) if melding.candidates else 0):
            melding = melding.toggled(chance.randrange(len(melding.candidates)))
        with suppress(Illegal):
            board = melding.board()
    board = board.in_phase(chance.choice((1, 1, 2)))
    wanted = board.holdings[0] if board.stock else chance.randint(1, 8)

    def add(zone, among=FACES):
        spare = sorted(board.spare.elements())
        with suppress(Illegal):
            return board.with_card(zone, chance.choice([card for card in spare if card in among] or spare))
        return board

    while len(board.mine) < wanted:
        board = add("hand", faces)
    board = add("led") if board.turn == "answer" else board
    for _ in range(0 if board.stock else chance.randint(0, max(0, board.holdings[1] - len(board.theirs)))):
        board = add("their hand")
    for _ in range(chance.choice((0, chance.randint(0, board.gone), board.gone))):
        board = add("played") if board.spare and len(known_played(board)) < board.gone else board
    for side in (0, 1):
        score = chance.choice((0, rules.target - 10, rules.target + 40, chance.randrange(0, rules.target, 10)))
        board = board.with_score(side, max(score, board.scores[side]))
        board = board.with_brisques(side, chance.choice((None, None, chance.randrange(9))))
    return board


def check_answered(board):
    view = view_from(board)
    judgement, reasons, _ = answer(view)
    assert sorted(judgement.costs) == sorted(reasons) == sorted(view.legal_moves())
    assert all(0 <= judgement.chances[move] <= 1 and cost >= 0 for move, cost in judgement.costs.items())
    assert all(each.move == judgement.best and each.why for each in reasons.values()) and assumed(board)


def check_dealt(board, chance):
    """The deal keeps all that the board gives, and can be played to the end of the hand."""
    state = dealt(board, chance)
    whole = board_of_state(state, 0)
    assert Counter(board.laid) <= Counter(whole.laid) and (whole.stock, whole.turn) == (board.stock, board.turn)
    assert sorted((*(card.plain for _, card in whole.laid), *state.stock)) == sorted(PACK)
    assert legal_moves(state) == view_from(board).legal_moves()
    assert board.rules.as_taken or all(
        won in (None, made) for won, made in zip(board.brisques, whole.brisques, strict=True)
    )
    while state.turn is not None:
        state, _ = apply(state, chance.choice(legal_moves(state)))
    assert state.played_out or state.winner is not None


def test_any_board_without_a_flaw_is_answered_and_can_be_stored():
    chance, kinds = random.Random(1), Counter()
    for board in (scribbled(chance) for _ in range(130)):
        assert read_boards(write_boards([board])) == [board]
        if not flaw(board):
            check_dealt(board, chance)
        if not flaw(board) and kinds[board.phase, board.turn] < 9:
            kinds[board.phase, board.turn] += 1
            check_answered(board)
    assert len(kinds) == 5


def test_a_real_position_is_never_refused_and_nothing_false_is_made_of_it():
    chance = random.Random(2)
    for state in played_states(range(5)):
        share = chance.choice((0, 0.5, 1))
        board = copied(state, lambda share=share: chance.random() < share)
        assert flaw(board) is None
        assert Counter(known_played(board)) <= Counter(played_in(state))
        made, real = view_from(board), view_of(state, state.turn)
        assert (made.legal_moves(), made.their_concealed) == (real.legal_moves(), real.their_concealed)
        assert made.out_of_sight() >= real.out_of_sight()
        assert share < 1 or made.out_of_sight() == real.out_of_sight()


def hurried_hand(rules, seed):
    """From any scores, a tie at the target included. Melds and sevens come early, where the checks are tightest."""
    chance = random.Random(f"{rules}/{seed}")
    pack = sorted(PACK, key=lambda card: chance.random() * (0.4 if card.rank in "AKQJ7" else 1))
    scores = chance.choice(((0, 0), (0, 0), (rules.target - 10, 0), (rules.target + 10,) * 2))
    state = deal(tuple(pack), seed % 2, rules, scores)[0]
    while state.turn is not None:
        yield state
        moves = legal_moves(state)
        state, _ = apply(state, chance.choice(moves[:-1] if state.declaring else moves))


@pytest.mark.parametrize("rules", [Rules(), Rules(seven_of_trumps=True), TRADITIONAL, *HOUSE])
def test_no_position_of_real_play_is_refused_under_any_rule(rules):
    chance = random.Random(3)
    for seed in range(25):
        for state in islice(hurried_hand(rules, seed), None if seed < 2 else 9):
            share = chance.choice((0, 0.5, 1, 1))
            board = copied(state, lambda share=share: chance.random() < share)
            assert flaw(board) is None
            assert view_from(board).ends_at_once == state.ends_at_once


def test_brisques_that_are_not_given_go_to_whoever_can_have_won_them():
    given = {"turn_up": "9H", "hand": RUBBISH, "stock": 46, "played": "AS AC"}
    assert (brisques_won(board_of(**given)), brisques_won(board_of(**given, led="9D"))) == ((2, 0), (0, 2))


@pytest.mark.parametrize("forgotten", ["played", "their hand"])
def test_phase_two_is_exact_from_the_cards_played_or_from_the_other_hand(forgotten):
    for state in [state for state in played_states([0]) if state.phase == 2][4::3]:
        board = copied(state, lambda: True)
        board = board.with_cards(forgotten, ())
        assert judge(view_from(board)).costs == pytest.approx(judge(view_of(state, state.turn)).costs)
        assert "exact" in assumed(board)


def test_what_is_remembered_reaches_the_answer():
    def costs(board):
        return {str(move): cost for move, cost in judge(view_from(board)).costs.items()}

    hopeful = board_of(turn_up="9H", hand="QS QS JD AH AH TH KC QC", stock=24)
    hopeless = hopeful.with_card("played", Card("J", "D"))
    assert costs(hopeless)["QS"] < costs(hopeful)["QS"] - 10
    ending = board_of("C", hand="AH 7S", stock=0)
    assert view_from(ending.with_card("their hand", Card("7", "C"))).known() == read_cards("7C")
    assert view_from(replace(hopeful, brisques=(5, 1))).recalled.brisques == (5, 1)


@pytest.mark.parametrize(
    ("given", "about", "words"),
    [
        ({"hand": rubbish(6)}, "hand", "two more cards"),
        ({"turn": "answer"}, "led", "has led"),
        ({"turn": "declare"}, "hand", "seven cards"),
        ({"turn": "declare", "hand": rubbish(7)}, "hand", "nothing to declare"),
        ({"their_melds": "AS:s KS:s"}, "their melds", "With hearts as trumps, the A♠"),
        ({"their_melds": "KC:m", "hand": f"QC QC {rubbish(6)}"}, "their melds", "a marriage in clubs"),
        ({"their_melds": "QS:d", "melds": "QS:b JD:b", "hand": rubbish(6)}, "their melds", "in use elsewhere"),
        ({"their_melds": "AS:f", "hand": "AS AC AC AD AD 7S 8S 9S"}, "their melds", "four aces"),
        ({"their_melds": "QS:bd QS:bd JD:bd JD:bd"}, "their melds", "No double bezique"),
        ({"their_melds": "KC:m QC:m", "stock": 48}, "stock", "follows a trick"),
        ({"played": "AS AS AC", "stock": 46}, "stock", "hold 2"),
        ({"their_melds": "KC:m QC:m", "scores": (0, 10)}, "score 1", "made 20"),
        ({"scores": (1000, 0)}, "score 0", "is over"),
        ({"scores": (645, 0)}, "score 0", "in tens"),
        ({"brisques": (3, None), "stock": 46}, "brisques 0", "no more than 2"),
        ({"brisques": (0, 0), "played": "AS"}, "brisques 1", "at least 1"),
        ({"stock": 46, "their_melds": "KC:m QC:m"}, "turn", "it is their lead"),
        ({"stock": 44, "their_melds": "KC:m QC:m KS:m QS:m"}, "turn", "it is their lead"),
        ({"stock": 46, "melds": "KC:m QC:m", "hand": rubbish(6), "led": "AS"}, "turn", "it is your lead"),
        ({"stock": 46, "their_melds": "KC:m", "led": "AS"}, "stock", "opponent's melds lack more cards"),
        ({"stock": 42, "melds": "AS:f", "hand": rubbish(7)}, "stock", "Your melds lack more cards"),
        (SHOWN | {"stock": 48}, "stock", "A seven is shown after a trick"),
        (SHOWN | {"stock": 46}, "turn", "it is their lead"),
        (SHOWN | {"stock": 46, "hand": f"7H {rubbish(7)}", "led": "AS"}, "turn", "it is your lead"),
        (SHOWN | {"hand": f"7H {rubbish(7)}", "scores": (0, 600)}, "score 0", "A seven of trumps"),
        ({"turn_up": "7H", "stock": 48, "scores": (10, 0)}, "score 1", "A seven of trumps"),
        ({"rules": TRADITIONAL, "led": "7H", "scores": (600, 0)}, "score 1", "A seven of trumps"),
        ({"rules": TRADITIONAL, "stock": 46, "played": "AS", "scores": (0, 600)}, "score 0", "score as taken"),
        ({"rules": TRADITIONAL, "played": "AS AC TD", "scores": (10, 10)}, "score 0", "30 points"),
        ({"brisques": (None, 1), "stock": 46}, "brisques 1", "Your opponent cannot have a brisque"),
        ({"brisques": (3, None), "stock": 44, "led": "9D"}, "brisques 0", "no more than 2"),
        ({"brisques": (3, 1), "stock": 44}, "brisques 1", "go to its winner"),
        ({"brisques": (1, None), "stock": 46, "played": "AS AC"}, "brisques 0", "go to its winner"),
        ({"scores": (1020, 1000), "stock": 48}, "score 0", "is over"),
        ({"scores": (0, 1000), "stock": 48, "rules": Rules(finish="end-of-hand")}, "score 1", "is over"),
    ],
)
def test_an_impossible_position_is_named(given, about, words):
    found = flaw(board_of(**{"turn_up": "9H", "hand": RUBBISH, "stock": 20, "scores": (600, 600)} | given))
    assert found.about == about and words in found.text()


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({"turn_up": "9H", "hand": "9H", "played": "9H"}, "only two"),
        ({"hand": f"{RUBBISH} AS"}, "eight cards"),
        ({"their_melds": "AS"}, "in a meld"),
        ({"melds": "AS:f AS:f AH:f AH:f AD:f AD:f AC:f AC:f"}, "No more than seven"),
    ],
)
def test_a_card_too_many_cannot_be_laid(given, words):
    with pytest.raises(Illegal, match=words):
        board_of("H", **given)


def test_a_meld_uses_the_cards_at_hand_and_any_other_copy_on_request():
    board = board_of(turn_up="9H", hand="KS", melds="KH:m QH:m", scores=(40, 0))
    melding = Melding.of(board, 0, Aim(Meld.FOUR_KINGS))
    assert melding.board().mine == read_cards("KH:fm KS:f QH:m")
    assert melding.board().scores == (120, 0)
    sequence = Melding.of(board, 0, Aim(Meld.SEQUENCE))
    other_king = sequence.candidates.index((Card("K", "H"), None))
    assert sequence.toggled(other_king).board().cards("melds") == read_cards("AH:s JH:s KH:m KH:s QH:ms TH:s")
    assert known_played(sequence.toggled(0).board()) == read_cards("AH")


def test_a_stored_board_opens_whole_and_a_damaged_one_is_refused():
    text = SettingsFile(Folder(Path(__file__).parents[1] / "fixtures" / "v1-board")).now.board
    board, cleared = read_boards(text)
    assert (board.cards("melds"), board.brisques, board.rules.target) == (read_cards("KD:fm QD:m"), (3, None), 1500)
    assert (cleared.phase, cleared.theirs) == (2, read_cards("TC"))
    assert write_boards([board, cleared]) == text
    swaps = (("1,", "2,"), ("20", "21"), ("7s 8s", "7s 7s 7s"), ("860", '"x"'), ("cards", "c"), ('"led"', '"lid"'))
    for damaged in (text[:-9], "[]", "7", *(text.replace(*swap) for swap in swaps)):
        with pytest.raises(Refused):
            read_boards(damaged)


def test_a_real_position_is_dealt_again_around_what_is_remembered():
    chance = random.Random(4)
    for state in list(played_states([1]))[::3]:
        check_dealt(copied(state, lambda: chance.random() < 0.5), chance)


@pytest.mark.parametrize("counting", [True, False])
def test_in_a_line_from_a_board_the_coach_learns_nothing_from_the_cards_dealt_at_random(counting):
    board = board_of(turn_up="9H", hand="AH 7H QS TC 8C 9D KD QD", played="7S 8S", stock=6)
    study, seen = Study(InstantWorker(), counting, board), Counter(board.cards("played"))
    while all(study.at.state.cards):
        known, trick = study.known(study.at), study.at.last_trick
        if trick and counting and study.at.move.kind == "play":
            seen += Counter((trick.led.plain, trick.answer.plain))
        assert known.mine == study.at.state.cards[study.at.state.turn] and study.view(study.at).history is None
        assert (Counter(known.cards("played")), known.cards("their hand")) == (seen, ())
        study.step(1)
    assert study.at.trick == 32


def test_a_solved_ending_has_a_best_line_that_makes_the_lead_that_is_promised():
    board = board_of("C", hand="AC 9C TH KH 8S", their_hand="TC AH 7H AS 9D", stock=0)
    study = Study(InstantWorker(), False, board)
    judgement, first, last = study.answer.judgement, study.at.state, study.best_line[-1].state
    made = [
        tally(last.history, seat, last.form).total - 10 * len(tally(first.history, seat, first.form).brisques)
        for seat in (0, 1)
    ]
    assert last.played_out and made[0] - made[1] == judgement.values[judgement.best]
    assert not Study(InstantWorker(), True, board.with_cards("their hand", ())).best_line


def test_a_position_is_found_in_a_message_however_it_was_wrapped():
    board = board_of(turn_up="9H", hand="AH 7H", their_melds="KC:m QC:m", stock=20)
    message = f"What would you do?\n{write_boards([board])}\nAnn".replace(" ", "\n> ")
    assert read_boards(message) == [board]
