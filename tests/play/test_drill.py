"""Losses sorted by kind, and the drills made of them."""

import json
import random
import shutil
from datetime import date, timedelta
from pathlib import Path
from types import SimpleNamespace

import pytest

from build.driver.driver import InstantWorker
from game.coach.likeness import levels_losses
from game.modes.progress import drill
from game.modes.progress.drill import DrillRound, queue
from game.modes.progress.drill_store import DRILLS, TO_MASTER, DrillStore
from game.modes.progress.grader import Grader
from game.modes.progress.jobs import posed, study_hand
from game.modes.progress.loss_kinds import KINDS, kind_of
from game.modes.progress.study_store import STUDIES, Mistake, Studies
from game.play.history_index import HistoryIndex
from game.rules.moves import read_move
from game.rules.position import position
from game.rules.record import write_record
from game.rules.view import view_of
from game.store.folder import Folder
from game.store.history import History
from game.store.household import Household
from game.store.removals import Removals
from game.store.saves import history_name, with_notes
from game.store.statistics import LEVEL_RATINGS
from tests.rules.spoiled import spoiled
from tests.store.games import fill_disk, hold, set_aside, unfinished

V1 = Path(__file__).parents[1] / "fixtures" / "v1-drills"
V2 = V1.with_name("v2-drills")
MONDAY = date(2026, 3, 2)
# Written by the last release whose coach went by the network at trick 24. Moves 53 and 55 are its false mistakes.
TRICK_24 = V1.with_name("v1-drills-trick-24")
GAME = with_notes(unfinished(3, 24), resigned_by=0)
ONE, TWO = (Mistake("a", 1, move, "trumps", 20, True) for move in (1, 2))


def store(home, record):
    (path := home / history_name(record)).parent.mkdir(exist_ok=True)
    path.write_bytes(write_record(record))
    return path


def grader_of(history, worker):
    return Grader(HistoryIndex(history, worker), DrillStore(history.folder))


def reviewed(home):
    grader = grader_of(History(Folder(home)), InstantWorker())
    while grader.index.read() or grader.grade(True):
        pass
    grader.rest()
    return grader


@pytest.fixture(scope="module")
def studied(tmp_path_factory):
    store(home := tmp_path_factory.mktemp("studied"), GAME)
    reviewed(home)
    return home


@pytest.fixture
def home(studied, tmp_path):
    return shutil.copytree(studied, tmp_path, dirs_exist_ok=True)


def play_round(grader, mistakes, wrong=()):
    """With a wrong first answer at those askings. Returns how many there were."""
    drills, asked = DrillRound(grader, mistakes), 0
    while drills.ready() and (due := drills.take()):
        attempt, asked = due[0], asked + 1
        if asked in wrong:
            assert attempt.objection(attempt.exercise.decision.move)
        attempt.play(attempt.exercise.decision.best)
    return asked


def on_day(drills, day):
    drills.today = lambda: MONDAY + timedelta(day)
    return drills


@pytest.mark.parametrize(
    ("move", "best", "part", "kind"),
    [
        ("QS", "7C", "my melds", "melds-broken"),
        ("KH", "7C", "my melds", "melds-broken"),
        ("7C", "8H", "my melds", "melds-missed"),
        ("TC", "7C", "brisques", "brisques"),
        ("8H", "7C", "brisques", "trumps"),
        ("8H", "7C", "phase 2", "trumps"),
        ("TC", "7C", "phase 2", "phase-2"),
        ("7C", "8H", "their melds", "defence"),
        ("7C", "8H", "race", "defence"),
    ],
)
def test_a_loss_is_filed_by_its_cause(move, best, part, kind):
    view = view_of(position("QS JD KH QH 8H TC 7C 8D", "7S 8S 9S TS 7D 9D 8C 9C", turn_up="9H"), 0)
    assert kind_of(view, SimpleNamespace(move=read_move(move), best=read_move(best), part=part)) == kind


@pytest.mark.parametrize("counting", [True, False])
def test_every_level_has_a_figure_of_every_kind(counting):
    levels = levels_losses(counting)
    assert {level: tuple(lost) for level, lost in levels.items()} == dict.fromkeys(LEVEL_RATINGS, KINDS)
    assert sum(levels["beginner"].values()) > sum(levels["club"].values()) > sum(levels["master"].values())


def test_the_kinds_add_up_to_the_accuracy_and_are_worked_out_once(home):
    grader = grader_of(History(Folder(home)), None)
    study, [game] = grader.study(True), grader.index.figures.games
    assert (study.decisions, sum(study.lost.values())) == pytest.approx(game.counted)
    assert (grader.ungraded(True), grader.study(False).decisions) == ([], 0)


def test_moves_made_with_help_are_neither_charted_nor_drilled(home):
    study = reviewed(home).study(True)
    first, second, *rest = study.mistakes
    path = store(home, with_notes(GAME, hinted=((1, first.move),), warned=((1, second.move),)))
    own = study_hand(path, first.game, 0, True)
    assert (own.decisions, own.mistakes) == (study.decisions - 2, rest)


def test_a_figure_charted_by_an_earlier_release_stands(home):
    history = History(Folder(home))
    [(name, game)] = history.games()
    history.note(name, game.with_review(True, 12, 34.5))
    history.save_cache()
    (home / STUDIES).unlink()
    grader = reviewed(home)
    assert (grader.index.figures.games[0].counted, bool(queue(grader, True))) == ((12, 34.5), True)


def test_a_drill_is_mastered_after_one_day_then_three_then_seven(home):
    grader = reviewed(home)
    first, asked = queue(grader, True)[0], []
    for day in range(30):
        on_day(grader.drills, day)
        if first in queue(grader, True):
            assert not grader.drills.mastered()
            grader.drills.answered(first, right=True)
            asked.append(day)
    assert (asked, DrillStore(Folder(home)).mastered()) == ([0, 1, 4, 11], [first])


def test_a_miss_is_asked_until_it_is_right_and_then_starts_over(home, monkeypatch):
    monkeypatch.setattr(drill, "posed_and_checked", posed)
    grader = reviewed(home)
    first = queue(grader, True)[0]
    for day in (0, 1, 4):
        on_day(grader.drills, day).answered(first, right=True)
    on_day(grader.drills, 11)
    assert (play_round(grader, [first], wrong=(1, 2)), queue(grader, True)[0]) == (2, first)
    assert play_round(grader, [first]) == 1
    assert (grader.drills.days_left(first), grader.drills.asked[first.place].owed) == (1, TO_MASTER - 1)


def test_a_clock_set_back_buries_nothing(tmp_path):
    drills = DrillStore(Folder(tmp_path))
    on_day(drills, 3650).answered(ONE, right=True)
    assert on_day(drills, 0).days_left(ONE) == 0
    drills.answered(ONE, right=True)
    assert drills.days_left(ONE) == 3


def test_after_a_long_absence_the_due_ones_come_first_and_have_lost_nothing(home):
    grader = reviewed(home)
    *rest, last = queue(grader, True)
    for day in (0, 1):
        on_day(grader.drills, day).answered(last, right=True)
    on_day(grader.drills, 900)
    assert (queue(grader, True)[0], set(queue(grader, True)[1:])) == (last, set(rest))
    grader.drills.answered(last, right=True)
    assert grader.drills.days_left(last) == 7


def test_the_same_answer_in_two_windows_counts_once(tmp_path):
    for drills in [on_day(DrillStore(Folder(tmp_path)), 0) for _ in range(2)]:
        drills.answered(ONE, right=True)
    assert drills.asked[ONE.place].owed == TO_MASTER - 1


def test_a_miss_is_kept_at_once_and_a_second_one_shows_the_answer(home):
    grader = reviewed(home)
    (drills := DrillRound(grader, waiting := queue(grader, True)[:1])).ready()
    attempt = drills.take()[0]
    decision = attempt.exercise.decision
    attempt.objection(decision.move)
    assert (DrillStore(Folder(home)).returning(), attempt.cue.lit) == (waiting, ())
    attempt.objection(decision.move)
    assert (attempt.cue.text, attempt.cue.lit) == (decision.why(), decision.best.cards)


def test_a_miss_outlasts_its_games_place_among_the_latest(home):
    grader = reviewed(home)
    grader.drills.answered(missed := queue(grader, True)[0], right=False)
    (home / STUDIES).unlink()
    assert queue(grader_of(History(Folder(home)), None), True) == [missed]


def test_a_mistake_that_the_coach_takes_back_is_dropped_but_an_unreadable_one_waits(home, monkeypatch):
    grader = reviewed(home)
    first = queue(grader, True)[0]
    with monkeypatch.context() as patch:
        hold(patch, f"{GAME.notes.id}.json")
        assert (play_round(grader, [first]), first in queue(grader, True)) == (0, True)
    monkeypatch.setattr(drill, "posed_and_checked", lambda *_: (None, SimpleNamespace(is_fault=False)))
    assert (play_round(grader, [first]), first in queue(grader, True)) == (0, False)
    assert grader.drills.mastered() == []


def test_stored_drills_that_solving_trick_24_shows_to_be_false_are_dropped(tmp_path):
    def moves(mistakes):
        return [each.move for each in mistakes]

    home = shutil.copytree(TRICK_24, tmp_path, dirs_exist_ok=True)
    before = DrillStore(folder := Folder(home))
    assert (moves(before.mastered()), moves(before.returning())) == ([13, 15, 46, 53], [11, 55])
    assert (grader_of(History(folder), None).study(True).mistakes, list(folder.notices)) == ([], [])
    grader, after = reviewed(home), DrillStore(folder)
    assert (after.mastered(), after.returning()) == (before.mastered()[:3], before.returning()[:1])
    assert (moves(queue(grader, True)), after.outdated()) == ([11], [])
    assert moves(grader_of(History(folder), None).study(True).mistakes) == [13, 15, 46, 11]


def test_a_false_drill_is_not_asked_even_before_the_others_are_judged_again(tmp_path):
    grader = grader_of(History(Folder(shutil.copytree(TRICK_24, tmp_path, dirs_exist_ok=True))), InstantWorker())
    while grader.index.read():
        pass
    true, false = queue(grader, True)
    assert (play_round(grader, [false]), queue(grader, True)) == (0, [true])


def test_an_outdated_drill_whose_game_will_not_open_is_kept_for_another_time(tmp_path, monkeypatch):
    home = shutil.copytree(TRICK_24, tmp_path, dirs_exist_ok=True)
    grader = grader_of(History(Folder(home)), InstantWorker())
    while grader.index.read():
        pass
    hold(monkeypatch, "00000001.json")
    grader.grade(True)
    assert grader.drills.outdated() == grader.drills.returning() != []


def test_version_1_opens_whole(tmp_path):
    shutil.copy(V1 / DRILLS, tmp_path)
    drills = DrillStore(Folder(tmp_path))
    assert drills.returning() == [Mistake("5c1d0e7a9b3f2468", 2, 17, "melds-broken", 41, True)]
    assert ([each.move for each in drills.mastered()], len(drills.asked)) == ([55], 3)
    assert drills.days_left(drills.returning()[0]) == 0
    drills.answered(ONE, right=True)
    assert json.loads((tmp_path / DRILLS).read_bytes())["version"] == 2
    assert [each.owed for each in DrillStore(Folder(tmp_path)).asked.values()] == [4, 0, None, 3]


def test_a_right_answer_since_a_miss_in_version_1_still_counts(tmp_path):
    (tmp_path / DRILLS).write_text((V1 / DRILLS).read_text().replace('"owed": 2', '"owed": 1'))
    drills = DrillStore(Folder(tmp_path))
    [back] = drills.returning()
    assert (drills.asked[back.place].owed, drills.days_left(back)) == (TO_MASTER - 1, 0)


def test_version_2_opens_whole(tmp_path):
    shutil.copy(V2 / DRILLS, tmp_path)
    drills = on_day(DrillStore(Folder(tmp_path)), 0)
    assert {each.move: drills.days_left(each) for each in drills.returning()} == {17: 0, 9: 5, 21: 2, 33: 1}
    assert [each.move for each in drills.mastered()] == [55]
    drills.answered(ONE, right=True)
    assert (
        json.loads((tmp_path / DRILLS).read_bytes())["drills"][:-1] == json.loads((V2 / DRILLS).read_bytes())["drills"]
    )


def test_two_copies_keep_each_others_answers(tmp_path):
    one, other = DrillStore(Folder(tmp_path)), DrillStore(Folder(tmp_path))
    one.answered(ONE, right=True)
    other.answered(TWO, right=True)
    assert DrillStore(Folder(tmp_path)).returning() == [ONE, TWO]


@pytest.mark.parametrize("trouble", [fill_disk, lambda patch: hold(patch, DRILLS)])
def test_an_answer_that_cannot_be_written_is_written_later(tmp_path, monkeypatch, trouble):
    drills = DrillStore(folder := Folder(tmp_path))
    drills.answered(ONE, right=True)
    with monkeypatch.context() as patch:
        trouble(patch)
        drills.answered(TWO, right=True)
    assert (drills.returning(), bool(folder.notices)) == ([ONE, TWO], True)
    folder.save_pending()
    assert DrillStore(Folder(tmp_path)).returning() == [ONE, TWO]


@pytest.mark.parametrize(
    ("name", "opened", "version"), [(DRILLS, DrillStore, V1), (DRILLS, DrillStore, V2), (STUDIES, Studies, V1)]
)
def test_a_damaged_file_is_set_aside_or_read_soundly(home, name, opened, version):
    shutil.copy(version / DRILLS, home)
    data, chance = json.loads((home / name).read_bytes()), random.Random(1)
    for raw in (b"", json.dumps(data | {"version": 99}).encode(), *(spoiled(data, chance) for _ in range(60))):
        (home / name).write_bytes(raw)
        opened(folder := Folder(home))
        assert bool(folder.notices) != (home / name).exists()
        assert all(each.cost + each.move for each in queue(grader_of(History(folder), None), True))
    assert b"" in set_aside(home)


def test_a_reset_puts_the_drills_aside(home):
    shutil.copy(V1 / DRILLS, home)
    household = Household(Folder(home))
    aside = Removals(household, [DRILLS, STUDIES]).reset(household.players()[0])
    assert all((aside.path / name).exists() and not (home / name).exists() for name in (DRILLS, STUDIES))
